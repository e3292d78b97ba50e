// However it was read, a claim that is only a label and a value ("a score of 60%") must agree with that label's value.
import type { Check, Phrase } from '../../domain/check.ts';
import type { Element } from '../../domain/screen.ts';
import type { Filled } from '../../domain/text.ts';
import { type Layout, once } from '../layout.ts';
import { set } from '../vocabulary.ts';
import { compare, containsPhrase } from './compare.ts';
import { type Holding, labelledBy, sayingsOf } from './labelled-values.ts';
import { listedRowOf } from './passages.ts';
import { LIGHT_VERBS, PIECE_NOUNS } from './statements/lexicon.ts';
import { claimedTermsOf, type Term, termsOf } from './statements/terms.ts';
import { quoted, type Verdict, wordsOfTarget } from './verdict.ts';

const IDLE = set('user next beside longer anymore matches field');
const SUMS = /\b(balance|total|subtotal|profit)$/;
const BOUND = /[<>≤≥≠]|!=/;
const SEVERAL = new RegExp(`${BOUND.source}|\\b(and|or)\\b|[,&](?!\\d)`);
const LONGEST_LABEL = 30;

interface Measure {
  name: string;
  expected: string;
  isDenied: boolean;
}

const nameOf = (terms: Term[]): string => terms.map(({ text }) => text).join(' ');

function measureIn(phrases: readonly Filled<Phrase>[]): Measure | undefined {
  if (phrases.some(({ text, isVerbatim }) => (isVerbatim ? BOUND : SEVERAL).test(text))) return undefined;
  const terms = claimedTermsOf(phrases);
  const isIdle = ({ text, key }: Term): boolean =>
    key === 'no' || [IDLE, LIGHT_VERBS, PIECE_NOUNS].some((words) => words.has(text));
  const telling = terms.filter((term) => term.quote !== undefined || !isIdle(term));
  const figures = telling.filter(({ isFigure }) => isFigure);
  const isPlacing = terms.some(({ text }) => text === 'next' || text === 'beside');
  const [value, other] =
    figures.length > 0 || isPlacing ? figures : telling.slice(1).filter(({ isCapitalised }) => isCapitalised);
  const name = nameOf(telling.filter((term) => term !== value));
  const denials = terms.filter(({ key, quote }) => key === 'no' && !quote).length;
  return value && name && !other && denials < 2 ? { name, expected: value.text, isDenied: denials === 1 } : undefined;
}

/** Texts that are surely labels: they have a colon, or a block to themselves and their value. */
const labelsOn = once((layout: Layout): Map<string, Element[]> => {
  const isLabel = (text: Element): boolean =>
    !text.covered &&
    (text.role === 'text' || text.role === 'heading') &&
    (text.name.slice(0, LONGEST_LABEL).includes(':') ||
      (text.name.length < LONGEST_LABEL && layout.labelsIn(layout.parentOf(text) ?? text) === 2));
  return Map.groupBy(layout.elements.filter(isLabel), ({ name }) => nameOf(termsOf(name.replace(/:.*/s, ''))));
});

function valuesOf(layout: Layout, { name, expected }: Measure): Holding[] {
  const isLike = ({ value }: Holding): boolean =>
    /\d/.test(value) === /\d/.test(expected) &&
    [/\p{Sc}/u, /%/].every((sign) => sign.test(value) || !sign.test(expected));
  return (labelsOn(layout).get(name) ?? []).flatMap((label) => labelledBy(layout, label, name)).filter(isLike);
}

/** A list may show fewer things than its label counts. */
const isCounting = (check: Filled<Check>, { expected }: Measure): boolean =>
  check.kind === 'count' ||
  (check.kind === 'traits' && typeof check.quantity === 'object' && check.quantity.expected === expected);

/** Undefined unless the screen contradicts a claim that was found to hold. */
export function refuteMeasure(check: Filled<Check>, layout: Layout, { element: found }: Verdict): Verdict | undefined {
  if (!['present', 'value', 'traits', 'order'].includes(check.kind)) return undefined;
  const own = check.kind === 'present' && !check.negated ? [{ text: wordsOfTarget(check.target) }] : [];
  const measure = measureIn(check.sentence ?? []) ?? measureIn(own);
  if (!measure || (!measure.isDenied && (check.negated || isCounting(check, measure)))) return undefined;
  const { name, expected, isDenied } = measure;
  const holdings = valuesOf(layout, measure);
  const [first] = holdings;
  if (!first) return undefined;
  const evidence = `${quoted(name)} reads ${quoted(first.value)}`;
  const refutation: Verdict = { kind: 'fails', evidence, element: first.element };
  if (isDenied) return holdings.every(({ value }) => compare(value, 'equals', expected)) ? refutation : undefined;

  const agrees = ({ value, remark }: Holding): boolean =>
    [value, value.replace(/\/.*/, ''), ...sayingsOf(value, remark, name)].some((said) =>
      compare(said, 'contains', expected),
    );
  const says = (words: string): boolean => containsPhrase(found?.value ?? found?.name ?? '', words);
  const isOwnText = says(expected) && (!/\d/.test(expected) || found?.value !== undefined || says(name));
  // "A payment of $22" may be one of those that are listed.
  const row = found && !SUMS.test(name) ? listedRowOf(layout, found) : undefined;
  const isListed = row !== undefined && !layout.contains(row, first.element);
  const isRead =
    found?.checked !== undefined || (check.kind === 'value' && holdings.some(({ element }) => element === found));
  return !found || isRead || isOwnText || isListed || holdings.some(agrees) ? undefined : refutation;
}
