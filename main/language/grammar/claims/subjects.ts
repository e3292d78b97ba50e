// What a claim is about, and how many: "all questions", "none of the boxes", "the latest email from Ann".
import type { Bound, Listing, Rank, Trait } from '../../../domain/check.ts';
import type { Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import type { Text } from '../../../domain/text.ts';
import { ORDINALS } from '../../target-lexicon.ts';
import { parseTarget } from '../../targets.ts';
import { textOf } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import type { Meanings } from '../lexicon.ts';
import { applyRules, fits, rulesWith } from '../rule.ts';
import type { Rule } from '../rule.ts';
import { readSubject } from '../things.ts';
import { readAmount, readReference } from '../values.ts';
import {
  ARTICLES,
  FIELD_NOUNS,
  isAny,
  isCapitalised,
  isIn,
  isPlainly,
  isVerbatim,
  keyOf,
  PREPOSITIONS,
  word,
  wordSet,
} from '../words.ts';
import type { Tokens } from '../words.ts';

import { inside } from './parts.ts';
import { readPredicate } from './predicates.ts';
import { isQuality } from './qualities.ts';
import { isPlainWord, readComplement, readStated } from './traits.ts';

export interface Quantifier {
  quantity?: 'all' | Bound;
  negated?: boolean;
  /** "All 3 boxes" also says how many there are. */
  total?: Text;
}

export interface Subject extends Quantifier {
  target: Target;
  listing?: Listing;
}

const MOST_WORDS = 20;

export const NONE: Bound = { comparison: 'exactly', expected: literal('0') };
export const SOME: Bound = { comparison: 'atLeast', expected: literal('1') };

export function quantifierOf(bound: Meanings['bound'], expected: Text): { quantity: Bound; negated?: boolean } {
  if (bound === 'moreThan') return { quantity: { comparison: 'atMost', expected }, negated: true };
  if (bound === 'fewerThan') return { quantity: { comparison: 'atLeast', expected }, negated: true };
  return { quantity: { comparison: bound, expected } };
}

const rule = rulesWith({ words: (tokens: Tokens) => tokens, amount: readAmount });

const OF_THE = '[of] [@the | these | those]';

const QUANTIFIERS: Rule<[Quantifier, Tokens]>[] = [
  rule(`all ${OF_THE} {amount} {words}`, ({ amount, words }) => [{ quantity: 'all', total: amount }, words]),
  rule(`both ${OF_THE} {words}`, ({ words }) => [{ quantity: 'all', total: literal('2') }, words]),
  rule(`[not] (all | (each | every) [single | one]) ${OF_THE} {words}`, ({ words }, _, [first]) => [
    { quantity: 'all', negated: isAny(first, 'not') },
    words,
  ]),
  rule(`(no | (none | neither | not one) of | not a single | not one) [@the] {words}`, ({ words }) => [
    { quantity: NONE },
    words,
  ]),
  rule('nothing | none | none of them', () => [{ quantity: NONE }, [word('option')]]),
  rule('(nothing | none) {words}', ({ words }) =>
    isIn(PREPOSITIONS, words[0]) ? [{ quantity: NONE }, [word('option'), ...words]] : undefined,
  ),
  rule(`(several | multiple) ${OF_THE} {words}`, ({ words }) => [quantifierOf('atLeast', literal('2')), words]),
  rule(`(one or more | some | any) ${OF_THE} {words}`, ({ words }) => [{ quantity: SOME }, words]),
  rule('{amount} or (more | fewer | less) {words}', ({ amount, words }, _, [, , side]) => [
    quantifierOf(isAny(side, 'more') ? 'atLeast' : 'atMost', amount),
    words,
  ]),
  rule('{bound} {amount} [out] of [the] {total:amount} {words}', ({ bound, amount, total, words }) => [
    { ...quantifierOf(bound, amount), total },
    words,
  ]),
  rule(`{bound} {amount} ${OF_THE} {words}`, ({ bound, amount, words }) => [quantifierOf(bound, amount), words]),
  rule('(a | an) {words}', ({ words }) => [{ quantity: SOME }, words]),
];

const extremes = (by: string, most: string, least: string): [string, Rank][] =>
  [most, least].flatMap((phrases, side) =>
    phrases.split(', ').map((phrase): [string, Rank] => [phrase, { by, sign: side ? -1 : 1 }]),
  );

/** An empty `by` is the noun itself: "the highest price". */
const RANKS = new Map<string, Rank>([
  ...ORDINALS,
  ...extremes(
    'date',
    'newest, latest, most recent, most recently added, most recently created, most recently modified, most recently updated, last added',
    'oldest, earliest',
  ),
  ...extremes(
    'price',
    'most expensive, priciest, highest priced, highest-priced',
    'cheapest, least expensive, lowest priced, lowest-priced',
  ),
  ...extremes('rating', 'top rated, top-rated, highest rated, highest-rated, best rated', 'lowest rated, lowest-rated'),
  ...extremes('', 'highest, largest, biggest', 'lowest, smallest'),
  ...extremes('duration', 'longest, slowest', 'shortest, fastest, quickest'),
  ...extremes('distance', 'farthest, furthest', 'nearest, closest'),
]);

function splitRank(tokens: Tokens): { rank?: Rank; rest: Tokens } {
  for (const length of [3, 2, 1]) {
    const phrase = tokens.slice(0, length).map(keyOf).join(' ');
    const rank = RANKS.get(phrase) ?? Number(/^(\d+)(?:st|nd|rd|th)$/.exec(phrase)?.[1]);
    const isField = isAny(tokens[length], 'name') && isIn(FIELD_NOUNS, tokens[length + 1]);
    const isLabel = isField || (isCapitalised(tokens[0]) && isCapitalised(tokens[length]));
    if (rank && tokens.length > length && !isLabel) return { rank, rest: tokens.slice(length) };
  }
  return { rest: tokens };
}

const SCOPES = wordSet('in on under inside within among');
const ENDS_NOUN =
  wordSet(`that which titled named called labelled labeled containing showing saying mentioning marked tagged priced costing dated
  about regarding among`);
const isShownWord = fits('shown | displayed | listed | visible | (of | for) the (day | list | page)');
const isBareState = fits('{state}');

/** "Unread email", `"Trip ideas" note`, "note Books". */
function readCore(tokens: Tokens, discourse: Discourse): Pick<Listing, 'noun' | 'label'> | undefined {
  const isNoun = (token: Tokens[number], at: number): boolean =>
    isPlainWord(token) &&
    (!isCapitalised(token) || (tokens.length === 1 && at === 0 && token.kind === 'word' && token.raw.endsWith('s')));
  const from = tokens.findIndex((token, at) => !isNoun(token, at));
  const to = tokens.findLastIndex((token, at) => !isNoun(token, at)) + 1;
  const nouns = from < 0 ? tokens : [...tokens.slice(0, from), ...tokens.slice(to)];
  if (nouns.length === 0 || nouns.length > 4) return undefined;
  // "The new note Books" is the note Books.
  const noun = nouns
    .filter((token, at) => from < 0 || at >= from || !isAny(token, 'new newly added created'))
    .map(keyOf)
    .join(' ');
  const label = from < 0 ? undefined : readStated(tokens.slice(from, to), discourse);
  return noun && (from < 0 || label) ? { noun, label } : undefined;
}

/** What follows the noun: which of them, and where. */
function readTail(tokens: Tokens, discourse: Discourse): { traits: Trait[]; place?: Target } | undefined {
  if (tokens.length === 0 || isShownWord(tokens)) return { traits: [] };
  if (isShownWord(tokens.slice(0, 1))) return readTail(tokens.slice(1), discourse);
  const isScope =
    isIn(SCOPES, tokens[0]) && !(isAny(tokens[0], 'on') && tokens.some((token) => /\d/.test(keyOf(token))));
  if (isScope && !isQuality(tokens.map(keyOf).join(' '))) {
    const place = readSubject(tokens.slice(1), discourse);
    return isHere(tokens) ? { traits: [] } : place && { traits: [], place };
  }
  const scopeAt = tokens.findIndex((token, at) => at > 0 && isIn(SCOPES, token) && isPlainly(ARTICLES, tokens[at + 1]));
  for (const end of scopeAt > 0 ? [scopeAt, tokens.length] : [tokens.length]) {
    const own = tokens.slice(0, end);
    const traits = isAny(own[0], 'that which')
      ? readPredicate(own.slice(1), discourse)?.traits
      : readComplement(own, discourse);
    const rest = traits?.length ? readTail(tokens.slice(end), discourse) : undefined;
    if (traits && rest) return { traits, place: rest.place };
  }
  return undefined;
}

const isHere = fits('@here');

function readListing(tokens: Tokens, discourse: Discourse): { listing: Listing; target: Target } | undefined {
  const { rank, rest } = splitRank(tokens);
  const cut = rest.findIndex(
    (token, at) =>
      at > 0 &&
      !isCapitalised(token) &&
      (isIn(PREPOSITIONS, token) ||
        isIn(ENDS_NOUN, token) ||
        isShownWord([token]) ||
        (keyOf(rest[at - 1]).endsWith('s') && isBareState(rest.slice(at)))),
  );
  const core = readCore(cut < 0 ? rest : rest.slice(0, cut), discourse);
  const tail = core && readTail(cut < 0 ? [] : rest.slice(cut), discourse);
  const placeAt = tail?.place
    ? tokens.findLastIndex((token, at) => isIn(SCOPES, token) && at >= tokens.length - rest.length + cut)
    : tokens.length;
  const named = tail && parseTarget(tokens.slice(0, placeAt));
  return (
    core && tail && named && { listing: { ...core, traits: tail.traits, rank }, target: inside(named, tail.place) }
  );
}

export function isPlural({ noun }: Listing): boolean {
  return /[^sui]s$|\b(people|children)$/.test(noun);
}

export function readAbout(tokens: Tokens, discourse: Discourse): Subject | undefined {
  if (tokens.length > MOST_WORDS) return undefined;
  // "All Mail" and "No Limit" are labels.
  const isLabel = tokens.length > 1 && tokens.every(isCapitalised);
  const [quantifier, counted] = (isLabel ? undefined : applyRules(QUANTIFIERS, tokens, discourse)) ?? [];
  if (quantifier && counted) {
    const read = readListing(counted, discourse);
    return read?.listing.rank === undefined ? read && { ...quantifier, ...read } : undefined;
  }
  const isDefinite = tokens.length > 1 && isIn(ARTICLES, tokens[0]);
  const value = tokens.length === 1 && isVerbatim(tokens[0]) ? textOf(tokens) : readReference(tokens, discourse);
  const target =
    value && keyOf(tokens[0]) !== 'it'
      ? parseTarget([{ kind: 'quote', text: value, spaceBefore: false }])
      : readSubject(tokens, discourse);
  const read =
    value || keyOf(tokens[0]) === 'it' ? undefined : readListing(isDefinite ? tokens.slice(1) : tokens, discourse);
  if (!read || (!target && read.listing.traits.length === 0)) return target && { target };
  const isWhole = target && read.target.kind === 'phrase' && !read.target.readings.every(({ relations }) => relations);
  return { listing: read.listing, target: isWhole ? target : read.target };
}
