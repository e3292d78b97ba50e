// The values that a step gives for a form: `name "Ada", a random email and Paris as the city`.
import type { FormEntry } from '../../../domain/step.ts';
import { literal } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import { rule } from '../readers.ts';
import { applyRules } from '../rule.ts';
import type { Rule } from '../rule.ts';
import { everyOf, readTarget } from '../things.ts';
import { namesData, readReference } from '../values.ts';
import {
  isAny,
  isIn,
  isListSeparator,
  isPlainly,
  isVerbatim,
  keyOf,
  spell,
  splitAt,
  VAGUE_WORDS,
  word,
  wordSet,
} from '../words.ts';
import type { Tokens } from '../words.ts';

const ANY_OLD =
  wordSet(`any anything whatever some random valid test sample fake dummy default defaults mock made-up placeholder required
  mandatory necessary needed correct strong secure realistic plausible appropriate suitable arbitrary reasonable generic saved`);
const ANY_DATA =
  wordSet(`a an the my all of is are that as for in filling entering using shipping delivery billing payment card credit user personal
  contact customer data values details information info credentials input inputs options settings choices answers address method
  password fields text content`);

/** Words that leave the values to Tapdeck: "any valid details", "a strong password". */
function isLeftOpen(tokens: Tokens): boolean {
  return (
    tokens.some((token) => isIn(ANY_OLD, token)) &&
    tokens.every((token) => isIn(ANY_OLD, token) || isIn(ANY_DATA, token))
  );
}

const LEVELS = 'high highest medium normal low lowest urgent critical';

const ENTRY: Rule<FormEntry>[] = [
  rule('{value:datum}', ({ value }) => ({ value })),
  rule('[a | an] (new | valid | test | unused) [new | valid | test] {generator}', ({ generator }) => ({
    value: { parts: [{ kind: 'generated' as const, generator }] },
  })),
  rule('due [date] [on | by | of | :] {words}', ({ words }, discourse) => ({
    field: readTarget([word('due')], discourse),
    value: textOf(words),
  })),
  rule('(priced [at] | costing) {words}', ({ words }, discourse) => {
    const amount = /^\p{Sc}?(\d[\d.,]*)$/u.exec(spell(textOf(words)))?.[1];
    return amount ? { field: readTarget([word('price')], discourse), value: literal(amount) } : undefined;
  }),
  // A card's or a phone's number is written in groups.
  rule('{field:target} [:] {words}', ({ field, words }, _, tokens) => {
    const isDigits = (token: Tokens[number] | undefined): boolean => /^\+?\d+$/.test(keyOf(token));
    return words.length > 1 && words.every(isDigits) && !isDigits(tokens.at(-words.length - 1))
      ? { field, value: textOf(words) }
      : undefined;
  }),
  rule(
    [
      '{field:target} (: | = | - | set to) {value:datum}',
      '{value:marked} (as | for | in) {field:target}',
      '{field:target} (as | of | set to) {value:marked}',
      '{field:target} {value:datum}',
    ],
    ({ field, value }) => ({ field, value }),
  ),
  rule('{field:target} (: | = | -) {words}', ({ field, words }) => ({ field, value: textOf(words) })),
  rule('{words} {value:marked}', ({ words, value }, discourse) => {
    const field = namesData(words) ? readTarget(words, discourse) : undefined;
    return field && { field, value };
  }),
  // Nothing else can follow these nouns, so a word in lower case is their value.
  rule('[the] (name | username) {words}', ({ words }, discourse, tokens) => {
    const isValue =
      words.length === 1 &&
      !isPlainly(VAGUE_WORDS, words[0]) &&
      !namesData(words) &&
      !/^(field|blank|empty|left|out|only|.{3,}(ed|ing))$/.test(keyOf(words[0]));
    return isValue ? { field: readTarget(tokens.slice(-2, -1), discourse), value: textOf(words) } : undefined;
  }),
  // "6 copies", "2 guests".
  rule('{value:datum} {words}', ({ value, words }, discourse) => {
    const isCounted = /^\d+$/.test(spell(value)) && words.length === 1 && /^\p{Ll}+s$/u.test(spell(textOf(words)));
    return isCounted ? { field: readTarget(words, discourse), value } : undefined;
  }),
  rule(['[a | the] {words} (priority | severity)', '(priority | severity) {words}'], ({ words }, discourse, tokens) => {
    const field = readTarget(
      tokens.filter((token) => isAny(token, 'priority severity')),
      discourse,
    );
    return words.length === 1 && isAny(words[0], LEVELS) ? { field, value: literal(keyOf(words[0])) } : undefined;
  }),
  rule(
    '[a | the] {value:marked} (role | category | status | type | tag | label | plan | column)',
    ({ value }, discourse, tokens) => ({
      field: readTarget(tokens.slice(-1), discourse),
      value,
    }),
  ),
];

/** A value may also be followed by "in category Food" or "due tomorrow", with no comma. */
function membersIn(list: Tokens): Tokens[] {
  const marked = list.flatMap((token, at) => {
    const isAfterValue = isVerbatim(list[at - 1]) || /\d$|^(priority|today|tomorrow)$/.test(keyOf(list[at - 1]));
    if (isAfterValue && isAny(token, 'due')) return [word('and'), token];
    const beginsField =
      namesData(list.slice(at + 1, at + 2)) && at + 2 < list.length && !isListSeparator(list[at + 2] ?? token);
    return isAfterValue &&
      (isAny(token, 'with') || (isAny(token, 'in under') && beginsField && !isAny(list[at + 2], 'field')))
      ? word('and')
      : token;
  });
  return splitAt(marked, isListSeparator);
}

/** No entries at all for "valid test data". */
export function readEntries(list: Tokens, discourse: Discourse): FormEntry[] | undefined {
  const members = membersIn(list);
  // In "a random name and email", the second is random too.
  const shared =
    members[0]?.slice(0, members[0].findIndex((token) => /^(random|unique|valid)$/.test(keyOf(token))) + 1) ?? [];
  const read = (member: Tokens): FormEntry[] | undefined => {
    if (isLeftOpen(member) && !readReference(member, discourse)) return [];
    const entry = applyRules(ENTRY, member, discourse);
    return entry && [entry];
  };
  return everyOf(
    members.map((member) => read(member) ?? (shared.length > 0 ? read([...shared, ...member]) : undefined)),
  )?.flat();
}
