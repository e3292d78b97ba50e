// What a thing may be or have, whatever the thing is: "sold out", "from Ann", "a fee of $2 and a Cancel button".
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
  keyOf,
  spell,
  word,
  wordSet,
} from '../words.ts';
import type { Tokens } from '../words.ts';
import { isName, readGist } from './parts.ts';
import { isQuality } from './qualities.ts';

const GRAMMAR = wordSet(
  'and or but than no none only more less fewer it them there here both either first last next to about one two three four five',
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
    !words.some((token) => isAny(token, 'contains shows includes says displays lists reads showing reading saying')) &&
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

export const traitRule = rulesWith({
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
  /^(text|words?|phrase|string|message|content|chip|label)$/.test(name) ||
  (name === 'badge' && /\p{L}/u.test(spell(expected)));

export function valueTrait(
  name: string | undefined,
  expected: Text,
  limit?: Meanings['exceeding'],
  comparison: ValueComparison = 'equals',
): Trait {
  if (limit) return deny({ kind: 'value', name, comparison: limit[0], expected }, limit[1]);
  // A tag is all that its chip says, where a sentence may have the word among others.
  if (name === 'tag') return { kind: 'value', comparison, expected };
  return name && isWordsNoun(name, expected)
    ? { kind: 'value', comparison: 'contains', expected }
    : { kind: 'value', name, comparison, expected };
}

/** What a thing may show or have. */
const OBJECTS: Rule<Trait>[] = [
  traitRule('(no | any) {words}', ({ words }, discourse, [first]) => {
    const target = readPart(words, discourse) ?? readPart([word('a'), ...words], discourse);
    return target && deny({ kind: 'part', target }, keyOf(first) === 'no');
  }),
  traitRule('[an] unread (message~ | badge | indicator | marker | dot)', () => ({
    kind: 'quality',
    words: literal('unread'),
  })),
  traitRule('{part}', ({ part }) => ({ kind: 'part', target: part })),
  // In "Ann as Admin", the second is a value too.
  traitRule('{stated} as [@the] {property}', ({ stated, property }, _, tokens) =>
    isCapitalised(tokens[tokens.findLastIndex((token) => isAny(token, 'as')) + 1])
      ? undefined
      : valueTrait(property, stated),
  ),
  traitRule('{value} (in | under) [the] {words} column', ({ value, words }) =>
    valueTrait(readProperty(words) ?? spell(textOf(words)), value),
  ),
  traitRule(
    '[a | an | the] {stated} (priority | status | severity | badge | tag | label | plan | role)',
    ({ stated }, _, tokens) => valueTrait(keyOf(tokens.at(-1)), stated),
  ),
  traitRule('[@the] [{exceeding?}] {datum} {property}', ({ exceeding, datum, property }, _, tokens) =>
    // "2 min" and "5 Main Street" are values as they stand.
    isIn(ARTICLES, tokens[0]) || (/^\d/.test(spell(datum)) && !isCapitalised(tokens.at(-1)) && property.length > 3)
      ? valueTrait(property, datum, exceeding)
      : undefined,
  ),
  traitRule(
    '[@the] {property} [of | : | as | set to | = | reading | saying | showing] [{exceeding?}] {stated}',
    ({ property, exceeding, stated }, _, tokens) =>
      (isCapitalised(tokens[0]) ||
        (property.includes(' ') && !isIn(ARTICLES, tokens[0]) && !/\d/.test(spell(stated)))) &&
      !tokens.some((token) => isAny(token, ': of ='))
        ? undefined
        : valueTrait(property, stated, exceeding),
  ),
  traitRule(
    '(the | a | an) (status | state | role | category | priority | type) [of] {quality}',
    ({ quality }, _, [, name]) => valueTrait(keyOf(name), quality),
  ),
  traitRule('{exceeding} {datum}', ({ exceeding, datum }) => valueTrait(undefined, datum, exceeding)),
  traitRule('[the] {stated}', ({ stated }) => valueTrait(undefined, stated, undefined, 'contains')),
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
  traitRule(`[${MARKED}] {quality}`, ({ quality }) => [{ kind: 'quality', words: quality }]),
  traitRule(`[${MARKED} | left] {state}`, ({ state: [state, opposite] }) => [deny({ kind: 'state', state }, opposite)]),
  traitRule(`${MARKED} {stated}`, ({ stated }) => [valueTrait(undefined, stated)]),
  traitRule('in [the | a | an] ({quality?} | {stated?}) (state | status)', ({ quality, stated }) => [
    quality ? { kind: 'quality', words: quality } : valueTrait(undefined, stated as Text),
  ]),
  traitRule('a (favorite | favourite)', () => [{ kind: 'quality', words: literal('favorite') }]),
  traitRule('(a | an) {words}', ({ words }) =>
    words.length === 1 && words.every(isPlainWord) ? [valueTrait(undefined, textOf(words))] : undefined,
  ),
  traitRule('(titled | named | called | entitled) {value}', ({ value: name }) => [valueTrait(undefined, name)]),
  traitRule('(dated | due) [on] {stated}', ({ stated }) => [valueTrait('date', stated, undefined, 'contains')]),
  traitRule('(priced [at] | costing | worth) [{exceeding?}] {datum}', ({ exceeding, datum }) => [
    valueTrait('price', datum, exceeding),
  ]),
  traitRule('rated [{exceeding?}] {datum} [star~]', ({ exceeding, datum }) => [valueTrait('rating', datum, exceeding)]),
  traitRule('(about | regarding) {gist}', ({ gist }) => [{ kind: 'gist', expected: gist }]),
  traitRule(
    '(with | containing | showing | saying | mentioning | having | reading) {objects}',
    ({ objects }) => objects,
  ),
  traitRule('{exceeding} {datum}', ({ exceeding, datum }) => [valueTrait(undefined, datum, exceeding)]),
  traitRule('between {least:datum} and {most:datum}', ({ least, most }) => [
    valueTrait(undefined, least, ['lessThan', true]),
    valueTrait(undefined, most, ['moreThan', true]),
  ]),
  traitRule('(from | to | by | for | of | at | on) {stated}', ({ stated }, _, [link]) => [
    valueTrait(keyOf(link), stated),
  ]),
  traitRule(
    '(sent | written | posted | assigned | addressed | scheduled | booked | set | connected | owned | created | placed | paid | sung | performed | hosted | reserved | received | requested | reported | approved | reviewed | managed | taught) (from | to | by | for | at | on) {stated}',
    ({ stated }, _, [deed, link]) => [
      { kind: 'value', name: keyOf(link), deed: keyOf(deed), comparison: 'equals', expected: stated },
    ],
  ),
  // A handle is in lower case.
  traitRule('[written | posted] by {words}', ({ words }) =>
    words.length === 1 && words.every(isPlainWord) && !isAny(words[0], 'me you us him her them default someone hand')
      ? [valueTrait('by', textOf(words))]
      : undefined,
  ),
  traitRule('(booked | scheduled) with {stated}', ({ stated }) => [valueTrait('with', stated)]),
  traitRule('[in] (size | color | colour | version | level | priority) {stated}', ({ stated }, _, tokens) => [
    valueTrait(keyOf(tokens[Number(isAny(tokens[0], 'in'))]), stated),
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
