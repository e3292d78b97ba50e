// Claims about how many things there are, and in which order.
import type { Check } from '../../../domain/check.ts';
import type { PhraseTarget, Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import type { Text } from '../../../domain/text.ts';
import type { Discourse } from '../discourse.ts';
import type { Meanings } from '../lexicon.ts';
import { rule } from '../readers.ts';
import { fits } from '../rule.ts';
import { readSubject } from '../things.ts';
import { AUXILIARIES, PREPOSITIONS, isAny, isIn, isVerbatim, keyOf, spell, withoutArticle, word } from '../words.ts';
import type { Tokens } from '../words.ts';
import { SEEN, SHOWN, inside, negate } from './parts.ts';
import type { ClaimRule } from './parts.ts';
import { quantifierOf } from './subjects.ts';

function count(
  words: Tokens,
  amount: Text,
  bound: Meanings['bound'],
  place: Target | undefined,
  discourse: Discourse,
): (Check & { kind: 'count' }) | undefined {
  const noun = keyOf(words.at(-1));
  const isPlural = /[^s]s$|^(people|children)$/.test(noun);
  const isCounted = isPlural || (spell(amount) === '1' && !/(ed|ing|left)$/.test(noun));
  if (
    !isCounted ||
    isAny(words[0], 'x ×') ||
    words.some(
      (token) =>
        isIn(PREPOSITIONS, token) ||
        isIn(AUXILIARIES, token) ||
        isAny(token, 'and ,') ||
        (isVerbatim(token) && words.length > 2),
    )
  )
    return undefined;
  const counted = readSubject(words, discourse);
  if (!counted) return undefined;
  const target = inside(counted, place);
  const { quantity, negated } = quantifierOf(bound, amount);
  return { kind: 'count', target, ...quantity, negated };
}

const WHERE = '[@here | (in | on | inside | under | within) {place:subject?}]';

export const COUNTS: ClaimRule[] = [
  rule(
    [
      `${SEEN} ({bound?} {amount?} | no) {words} (left | remaining)`,
      '({bound?} {amount?} | no) {words} {is?} (left | remaining)',
    ],
    ({ bound = 'exactly', amount = literal('0'), words, is, does }, discourse) => {
      const check = words.length === 1 ? count(words, amount, bound, undefined, discourse) : undefined;
      return check && [negate({ ...check, isRemainder: true }, is || does)];
    },
  ),
  rule(
    [`[the | some] [search] results ${SHOWN}`, `${SEEN} [the | some] [search] results`],
    ({ is, does }, discourse) => {
      const check = count([word('results')], literal('1'), 'atLeast', undefined, discourse);
      return check && [negate(check, is || does)];
    },
  ),
  rule(
    [
      `${SEEN} {bound} {amount} {words} [@visible] ${WHERE}`,
      `{bound} {amount} {words} (${SHOWN} | remain~ | {is?} [returned]) ${WHERE}`,
      '{place:subject?} {does?} (@show | has | have | offer~) {bound} {amount} {words} [in it]',
      '[the] (search | filter | query) {does?} (return~ | returned | find~ | found | give~ | yield~ | match~) {bound} {amount} {words}',
      `[the] [total] (number | count) of {words} ${WHERE} ({is?} | equals) {bound} {amount}`,
    ],
    ({ bound, amount, words, place, is, does }, discourse) => {
      const check = count(words, amount, bound, place, discourse);
      return check && [negate(check, is || does)];
    },
  ),
  rule(
    [
      `${SEEN} no [more] {words} ${WHERE}`,
      `no {words} (${SHOWN} | remain~ | are left) ${WHERE}`,
      '{place:subject?} [should] (@show | has | have) no [more] {words}',
    ],
    ({ words, place, is, does }, discourse) => {
      const check = isRows(words) && !is && !does ? count(words, literal('0'), 'exactly', place, discourse) : undefined;
      return check && [check];
    },
  ),
  rule(
    `{thing} ${SHOWN} {bound} ({amount} time~ | once | twice) ${WHERE}`,
    ({ thing, bound, amount, place, is, does }, _, tokens) => {
      const expected = amount ?? literal(tokens.some((token) => keyOf(token) === 'twice') ? '2' : '1');
      const target = inside(thing, place);
      const { quantity, negated } = quantifierOf(bound, expected);
      return [negate({ kind: 'count', target, ...quantity, negated, isTimes: true }, is || does)];
    },
  ),
];

const isRows = fits('[{done} | search] @rows');

const ROWS: PhraseTarget = { kind: 'phrase', words: literal('rows'), readings: [{ roles: ['row'] }] };

/** "Only Milk is shown" also says that the list has no other row. */
export const WHOLE_LISTS: ClaimRule[] = [
  rule(
    [
      `only {things} ((is | are | should be) [@adverb] (@visible | left) | [should] (@appear | remain~) | (is | are | should be) [@adverb]) ${WHERE}`,
      `[@person] [should] (only see~ | see~ only) {things} ${WHERE}`,
      '{place:subject?} [should] (only @show | @show (only | exactly | just) | only has | has (only | exactly | just)) {things}',
      `{things} (is | are | should be) the only [remaining | visible] (item~ | row~ | todo~ | task~ | result~ | product~ | one~) [left | @visible] ${WHERE}`,
    ],
    ({ things, place }) => [
      ...things.map((thing): Check => ({ kind: 'present', target: inside(thing, place) })),
      { kind: 'count', target: inside(ROWS, place), comparison: 'exactly', expected: literal(String(things.length)) },
    ],
  ),
];

const SORTED = '(sorted | ordered | listed | arranged | shown | displayed)';
const isAnyList = fits('[@the] [search] (list | table | grid | @rows | they) | [@the] {words} (list | table)');
const isListed = (words: Tokens): boolean =>
  isAnyList(words) || (words.length <= 2 && keyOf(words.at(-1)).endsWith('s'));

export const SORTING: ClaimRule[] = [
  rule(
    `{words} {is} ${SORTED} by [the] {by:noun} [column] [[, | : | -] [in | from] {sorting?} [order]]`,
    ({ words, is, by, sorting }) =>
      isListed(words) && !/,| first$|^(newest|latest|oldest|cheapest)$/i.test(spell(by))
        ? [negate({ kind: 'sorted', by, direction: sorting }, is)]
        : undefined,
  ),
  rule(`{words} {is} [${SORTED}] [in] {sorting} [order] (by | of) [the] {by:noun}`, ({ words, is, by, sorting }) =>
    isListed(words) ? [negate({ kind: 'sorted', by, direction: sorting }, is)] : undefined,
  ),
  rule(
    `{words} {is} [${SORTED}] [by [[the] {by:noun?} [,]]] {ranking}`,
    ({ words, is, by, ranking: [kind, direction] }, _, tokens) =>
      isListed(words) && !/^(is|are|be) (newest|latest|oldest|cheapest)$/.test(tokens.slice(-2).map(keyOf).join(' '))
        ? [negate({ kind: 'sorted', by: by ?? literal(kind), direction }, is)]
        : undefined,
  ),
  rule(`[the] {words} {is} [${SORTED}] [in | from] {sorting} [order]`, ({ words, is, sorting }) => {
    const by = /^(price|name|date|title|amount|rating|score|total|time)s$|^(.+) column$/i.exec(
      words.map(keyOf).join(' '),
    );
    return by ? [negate({ kind: 'sorted', by: literal(by[1] ?? by[2] ?? ''), direction: sorting }, is)] : undefined;
  }),
  rule(
    [
      `${SEEN} no (duplicate | duplicated | repeated) {words}`,
      `no (duplicate | duplicated | repeated) {words} ${SHOWN}`,
      '{words} {is?} [all] (unique | distinct)',
      `(${SEEN} | the list (@show | has)) no duplicates`,
    ],
    ({ words = [word('rows')], is, does }, discourse) => {
      const target = is || does ? undefined : readSubject(withoutArticle(words), discourse);
      return target && [{ kind: 'distinct', target }];
    },
  ),
];

/** "The total is under $5" compares two amounts. */
const isBounded = (tokens: Tokens): boolean =>
  isAny(tokens.at(-2), 'above below under') &&
  isAny(tokens.at(-3), 'is be not stays remains') &&
  /^\p{Sc}?\d[\d.,]*%?$/u.test(keyOf(tokens.at(-1)));

const isUnderHeading = fits('{words} (below | beneath | underneath) {heading:words} (header | heading)');

export const ORDER: ClaimRule[] = [
  rule(
    `{first:thing} ({is?} [@visible] | {does?} (@appear | come~)) {sequence} {second:thing} [in the list]`,
    ({ first, second, sequence, is, does }, _, tokens) =>
      // "After reloading" is a time, not a place.
      (second.kind === 'phrase' && /^[a-z]+ing\b|^(a|the) (reload|refresh|restart)$/.test(spell(second.words))) ||
      isBounded(tokens)
        ? undefined
        : [
            negate(
              {
                kind: 'order',
                targets: sequence === 'before' ? [first, second] : [second, first],
                ...((tokens.some((token) => keyOf(token) === 'under') ||
                  (sequence === 'after' && isUnderHeading(tokens))) && { isUnder: true }),
              },
              is || does,
            ),
          ],
  ),
  rule(
    [
      `{things} (${SHOWN} | {is?}) in [this | that] order`,
      `[the] {words?} (${SHOWN} | {is?}) in (this | the [following]) order [:] {things}`,
      'the order [of {words?}] is [:] {things}',
      `(${SEEN} | the {noun?} @show) {things} [,] in [this | that] order`,
    ],
    ({ things, is, does }) =>
      things.length > 1 ? [negate({ kind: 'order', targets: things }, is || does)] : undefined,
  ),
];
