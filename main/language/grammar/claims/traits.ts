// What is said of a thing, whatever the thing is: "is sold out", "shows a fee of $2 and a Cancel button".
import type { Trait, ValueComparison } from '../../../domain/check.ts';
import type { Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import type { Text } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import type { Meanings } from '../lexicon.ts';
import { applyRules, fits, rulesWith } from '../rule.ts';
import type { Rule } from '../rule.ts';
import { everyOf, membersOf, readSubject, readThing } from '../things.ts';
import { readDatum, readMarkedValue, readValue } from '../values.ts';
import {
  ARTICLES,
  AUXILIARIES,
  CONTROL_NOUNS,
  PREPOSITIONS,
  VAGUE_WORDS,
  isAny,
  isCapitalised,
  isIn,
  isPlainly,
  isVerbatim,
  keyOf,
  spell,
  word,
  wordSet,
} from '../words.ts';
import type { Tokens } from '../words.ts';

import { isName, readGist } from './parts.ts';
import { isQuality } from './qualities.ts';

export interface Predicate {
  /** None, if it is only said to be there. */
  traits: Trait[];
  place?: Target;
  /** It is said not to be there. */
  isAbsent?: boolean;
  /** "The results show X" is said of them together, not of each. */
  isCollective?: boolean;
}

const GRAMMAR = wordSet(
  'and or but than no only more less fewer it them there here both either first last next to about',
);

export const isPlainWord = (token: Tokens[number]): boolean =>
  token.kind === 'word' &&
  /^\p{L}[\p{L}-]*$/u.test(token.raw) &&
  ![GRAMMAR, ARTICLES, AUXILIARIES, PREPOSITIONS, VAGUE_WORDS].some((set) => isIn(set, token));

/** The name of a value: "price", "due date", "seats left". */
export function readProperty(tokens: Tokens): string | undefined {
  const words = /^(first|last) name$/.test(tokens.map(keyOf).join(' ')) ? tokens.slice(1) : tokens;
  const isControl = isIn(CONTROL_NOUNS, tokens.at(-1)) || CONTROL_NOUNS.has(keyOf(tokens.at(-1)).replace(/e?s$/, ''));
  const isNamed =
    tokens.length <= 3 &&
    words.every(isPlainWord) &&
    !words.some((token) => isAny(token, 'contains shows includes says displays lists reads')) &&
    !/^(?!daily|weekly|monthly|yearly)\w{4,}ly$/.test(keyOf(tokens[0])) &&
    (!isControl || isAny(tokens.at(-1), 'label heading chip'));
  return isNamed ? tokens.map(keyOf).join(' ') : undefined;
}

/** A value that stands out, and stops before the sentence goes on. */
export function readStated(tokens: Tokens, discourse: Discourse): Text | undefined {
  const runsOn = tokens.some(
    (token, at) =>
      isPlainly(AUXILIARIES, token) ||
      (isPlainly(PREPOSITIONS, token) &&
        (at === tokens.length - 1 ||
          isPlainly(ARTICLES, tokens[at + 1]) ||
          (/\d/.test(keyOf(tokens[0])) && !/\d/.test(keyOf(tokens[at + 1]))))) ||
      (at > 0 && isPlainly(GRAMMAR, token) && isAny(token, 'or but than')),
  );
  return runsOn ? undefined : readMarkedValue(tokens, discourse);
}

/** How things look cannot be read off a screen's structure. */
const LOOKS =
  wordSet(`red green blue yellow orange purple pink black white grey gray bold italic underlined large small big long short
  higher lower bigger smaller animated coloured colored styled formatted truncated blurred dimmed faded outlined rounded positioned
  allowed based made used synced supported informed prompted asked logged tapped clicked pressed entered typed scrolled swiped dragged toggled opened marked updated changed refreshed reloaded reset restored preserved retained kept persisted moved reordered affected`);
const isGrammarPredicate = fits('@visible | @hidden | {state}');

function readQuality(tokens: Tokens): Text | undefined {
  const words = tokens.map(keyOf).join(' ');
  const isWord =
    tokens.length === 1 && tokens.every((token) => isPlainWord(token) && !isCapitalised(token) && !isIn(LOOKS, token));
  return (isQuality(words) && !tokens.some(isCapitalised)) ||
    (isWord && !tokens.some((token) => isGrammarPredicate([token])))
    ? textOf(tokens)
    : undefined;
}

function readPart(tokens: Tokens, discourse: Discourse): Target | undefined {
  const isKind =
    tokens.length > 1 &&
    (isPlainly(CONTROL_NOUNS, tokens.at(-1)) || isAny(tokens.at(-1), 'photo picture thumbnail avatar logo'));
  const isValue = isAny(tokens[0], 'a an its their') && readProperty(tokens.slice(1)) !== undefined;
  return (isKind && (isName(tokens) || isIn(ARTICLES, tokens[0]))) || isValue
    ? readThing(tokens, discourse)
    : undefined;
}

const rule = rulesWith({
  words: (tokens: Tokens) => tokens,
  property: readProperty,
  stated: readStated,
  datum: readDatum,
  value: readValue,
  quality: readQuality,
  gist: readGist,
  part: readPart,
  subject: readSubject,
  object: readObject,
  objects: readObjects,
  complement: readComplement,
});

export const deny = (trait: Trait, negated = true): Trait => (negated ? { ...trait, negated: !trait.negated } : trait);

const isWordsNoun = (name: string, expected: Text): boolean =>
  /^(text|words?|phrase|string|message|content|tag|chip|label)$/.test(name) ||
  (name === 'badge' && /\p{L}/u.test(spell(expected)));

function value(
  name: string | undefined,
  expected: Text,
  limit?: Meanings['exceeding'],
  comparison: ValueComparison = 'equals',
): Trait {
  if (limit) return deny({ kind: 'value', name, comparison: limit[0], expected }, limit[1]);
  return name && isWordsNoun(name, expected)
    ? { kind: 'value', comparison: 'contains', expected }
    : { kind: 'value', name, comparison, expected };
}

/** What a thing may show or have. */
const OBJECTS: Rule<Trait>[] = [
  rule('(no | any) {words}', ({ words }, discourse, [first]) => {
    const target = readPart(words, discourse) ?? readPart([word('a'), ...words], discourse);
    return target && deny({ kind: 'part', target }, keyOf(first) === 'no');
  }),
  rule('[an] unread (message~ | badge | indicator | marker | dot)', () => ({
    kind: 'quality',
    words: literal('unread'),
  })),
  rule('{part}', ({ part }) => ({ kind: 'part', target: part })),
  rule('{stated} (as [@the] {property} | (in | under) [the] {property} column)', ({ stated, property }) =>
    value(property, stated),
  ),
  rule('[a | an | the] {stated} (priority | status | severity | badge | tag | label)', ({ stated }, _, tokens) =>
    value(keyOf(tokens.at(-1)), stated),
  ),
  rule('[@the] [{exceeding?}] {datum} {property}', ({ exceeding, datum, property }, _, tokens) =>
    // "2 min" and "5 Main Street" are values as they stand.
    isIn(ARTICLES, tokens[0]) || (/^\d/.test(spell(datum)) && !isCapitalised(tokens.at(-1)) && property.length > 3)
      ? value(property, datum, exceeding)
      : undefined,
  ),
  rule(
    '[@the] {property} [of | : | as | set to | = | reading | saying] [{exceeding?}] {stated}',
    ({ property, exceeding, stated }, _, tokens) =>
      (isCapitalised(tokens[0]) ||
        (property.includes(' ') && !isIn(ARTICLES, tokens[0]) && !/\d/.test(spell(stated)))) &&
      !tokens.some((token) => isAny(token, ': of ='))
        ? undefined
        : value(property, stated, exceeding),
  ),
  rule(
    '(the | a | an) (status | state | role | category | priority | type) [of] {quality}',
    ({ quality }, _, [, name]) => value(keyOf(name), quality),
  ),
  rule('{exceeding} {datum}', ({ exceeding, datum }) => value(undefined, datum, exceeding)),
  rule('[the] {stated}', ({ stated }) => value(undefined, stated, undefined, 'contains')),
];

function readObject(tokens: Tokens, discourse: Discourse): Trait | undefined {
  return applyRules(OBJECTS, tokens, discourse);
}

export function readObjects(tokens: Tokens, discourse: Discourse): Trait[] | undefined {
  const members = membersOf(tokens);
  const traits = everyOf(members.map((member) => readObject(member, discourse)));
  return (
    traits ?? (members.length > 1 && isCapitalised(tokens[0]) ? everyOf([readObject(tokens, discourse)]) : undefined)
  );
}

const MARKED =
  '(marked | tagged | flagged | labelled | labeled | shown | showing | listed | displayed | categorised | categorized | reported | set) [as | with | to]';

/** What may follow "is", or the noun itself: "a flight [is] from Oslo". */
const COMPLEMENTS: Rule<Trait[]>[] = [
  rule(`[${MARKED}] {quality}`, ({ quality }) => [{ kind: 'quality', words: quality }]),
  rule(`[${MARKED} | left] {state}`, ({ state: [state, opposite] }) => [deny({ kind: 'state', state }, opposite)]),
  rule(`${MARKED} {stated}`, ({ stated }) => [value(undefined, stated)]),
  rule('in [the | a | an] ({quality?} | {stated?}) (state | status)', ({ quality, stated }) => [
    quality ? { kind: 'quality', words: quality } : value(undefined, stated as Text),
  ]),
  rule('(a | an) {words}', ({ words }) =>
    words.length === 1 && words.every(isPlainWord) ? [value(undefined, textOf(words))] : undefined,
  ),
  rule('(titled | named | called | entitled) {value}', ({ value: name }) => [value(undefined, name)]),
  rule('(dated | due) [on] {stated}', ({ stated }) => [value('date', stated, undefined, 'contains')]),
  rule('(priced [at] | costing | worth) [{exceeding?}] {datum}', ({ exceeding, datum }) => [
    value('price', datum, exceeding),
  ]),
  rule('rated [{exceeding?}] {datum} [star~]', ({ exceeding, datum }) => [value('rating', datum, exceeding)]),
  rule('(about | regarding) {gist}', ({ gist }) => [{ kind: 'gist', expected: gist }]),
  rule('(with | containing | showing | saying | mentioning | having | reading) {objects}', ({ objects }) => objects),
  rule('{exceeding} {datum}', ({ exceeding, datum }) => [value(undefined, datum, exceeding)]),
  rule('between {least:datum} and {most:datum}', ({ least, most }) => [
    value(undefined, least, ['lessThan', true]),
    value(undefined, most, ['moreThan', true]),
  ]),
  rule('(from | to | by | for | of | at | on) {stated}', ({ stated }, _, [link]) => [value(keyOf(link), stated)]),
  rule(
    '(sent | written | posted | assigned | addressed | scheduled | booked | set | connected | owned | created | placed | paid | sung | performed | hosted | reserved | received) (from | to | by | for | at | on) {stated}',
    ({ stated }, _, [, link]) => [value(keyOf(link), stated)],
  ),
  rule('[in] (size | color | colour | version | level | priority) {stated}', ({ stated }, _, tokens) => [
    value(keyOf(tokens[Number(isAny(tokens[0], 'in'))]), stated),
  ]),
];

const BEGINS_COMPLEMENT = wordSet(
  'from to by for of at on with containing titled named called dated due priced costing marked tagged about and',
);

/** One complement, or a run of them: "from Ann with the subject Hello". */
export function readComplement(tokens: Tokens, discourse: Discourse): Trait[] | undefined {
  for (const [at, token] of tokens.entries()) {
    const first =
      at > 1 && isPlainly(BEGINS_COMPLEMENT, token)
        ? applyRules(COMPLEMENTS, tokens.slice(0, at), discourse)
        : undefined;
    const rest = first && readComplement(tokens.slice(keyOf(token) === 'and' ? at + 1 : at), discourse);
    if (rest) return [...first, ...rest];
  }
  return applyRules(COMPLEMENTS, tokens, discourse);
}

const WHERE = '[@here | (@in | among) {place:subject?}]';

/** Several traits are each denied, unless they are one range. */
function said(traits: Trait[], negated: boolean | undefined, place?: Target): Predicate | undefined {
  const isRange = traits.length > 1 && traits.every((trait) => trait.negated);
  return negated && isRange ? undefined : { traits: traits.map((trait) => deny(trait, negated ?? false)), place };
}

/** Verbs that say which of a thing's figures is meant. */
const MEASURES = {
  duration: 'last~ | take~',
  total: 'totals | come~ to | amount~ to | add~ up to',
  weight: 'weigh~',
  'start time': '(start~ | begin~ | depart~ | leave~ | open~) at',
  'end time': '(end~ | finish~ | arrive~ | land~ | close~) at',
  date: '(arrived | came in | expire~ | take~ place) [on]',
};

const PREDICATES: Rule<Predicate>[] = [
  rule('{is} available', ({ is }) => (is ? undefined : { traits: [{ kind: 'quality', words: literal('available') }] })),
  rule(
    `({is?} [@visible] | {does?} @appear) [(in | on | under) {place:subject?}] with {objects}`,
    ({ is, does, place, objects }) => (is || does ? undefined : { traits: objects, place }),
  ),
  rule(`({is?} @visible | {does?} @appear) [@anymore] ${WHERE} [@anymore]`, ({ is, does, place }) => ({
    traits: [],
    place,
    isAbsent: is || does,
  })),
  rule('{is} (in | inside | under | among) {place:subject}', ({ is, place }, _, tokens) =>
    tokens.some((token) => isPlainly(ARTICLES, token)) && !isAny(tokens.at(-1), 'state status')
      ? { traits: [], place, isAbsent: is }
      : undefined,
  ),
  rule(`{is} @hidden [(from | in) {place:subject?}]`, ({ is, place }) => ({ traits: [], place, isAbsent: !is })),
  rule(`{is} [all] {complement} [@anymore] ${WHERE}`, ({ is, complement, place }) => said(complement, is, place)),
  rule(
    `({is?} @visible | {does?} @appear) [(in | on | under) {place:subject?}] as ({quality?} | {stated?})`,
    ({ is, does, place, quality, stated }) =>
      said([quality ? { kind: 'quality', words: quality } : value(undefined, stated as Text)], is || does, place),
  ),
  rule('{is} {stated} with {objects}', ({ is, stated, objects }) =>
    is ? undefined : { traits: [value(undefined, stated), ...objects] },
  ),
  rule(`{is} [exactly | equal to | at | :] {stated} ${WHERE}`, ({ is, stated, place }, _, tokens) =>
    // No one thing is "A, B and C", so to deny that would say nothing.
    is && tokens.some((token) => isAny(token, 'and ,')) ? undefined : said([value(undefined, stated)], is, place),
  ),
  rule(
    '{does} [all] (@show | has | have | feature~ | offer~ | carry | carries) [:] {objects}',
    ({ does, objects }, _, tokens) => {
      const predicate = said(objects, does);
      return predicate && { ...predicate, isCollective: !tokens.some((token) => isAny(token, 'all have')) };
    },
  ),
  rule('{does} cost~ [{exceeding?}] {datum}', ({ does, exceeding, datum }) =>
    said([value('price', datum, exceeding)], does),
  ),
  ...Object.entries(MEASURES).map(([name, verbs]) =>
    rule(`{does} (${verbs}) {stated}`, ({ does, stated }) =>
      /\d/.test(spell(stated)) ? said([value(name, stated)], does) : undefined,
    ),
  ),
  // "Maya owes $70": the verb must be the figure's label.
  rule('{property} {datum}', ({ property, datum }) =>
    /^\p{L}+s$/u.test(property) && /\p{Sc}\d/u.test(spell(datum)) ? { traits: [value(property, datum)] } : undefined,
  ),
  rule('{does} (give~ | gave | rate~ | rated) [it] {datum} star~', ({ does, datum }) =>
    said([value('rating', datum)], does),
  ),
  rule('{does} (belong~ to | come~ from) {stated}', ({ does, stated }) => said([value('of', stated)], does)),
  rule('{does} {comparing} {value}', ({ does, comparing, value: expected }, discourse, tokens) =>
    // "It does not contain duplicates" is not about the word, and would pass for the lack of it.
    (does || spell(expected).includes(' ')) &&
    !readStated(tokens.slice(-spell(expected).split(' ').length), discourse) &&
    !isVerbatim(tokens.at(-1))
      ? undefined
      : said([value(undefined, expected, undefined, comparing)], does),
  ),
  rule(
    '{does} (@show | confirm~ | explain~ | complain~ | tell~ | inform~ | remind~ | prompt~) [me | us | you | them | the user] [that | to | if | whether | for | about] {gist}',
    ({ does, gist }) => (does ? undefined : { traits: [{ kind: 'gist', expected: gist }] }),
  ),
];

export function readPredicate(tokens: Tokens, discourse: Discourse): Predicate | undefined {
  return applyRules(PREDICATES, tokens, discourse);
}
