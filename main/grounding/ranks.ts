// "The most recent order", "the cheapest flight": rows in the order of what they show.
import type { Element } from '../domain/screen.ts';
import type { Order } from '../domain/target.ts';
import type { Match } from './casting.ts';
import { isTimestamp, timesOf } from './dates.ts';
import { flatRowOf } from './flat-rows.ts';
import { isWording, labelOf, type Layout } from './layout.ts';
import { rowOf } from './members.ts';
import { transcriptOf } from './transcript.ts';

const REACH = 60;
const PRICE = /\p{Sc}\s?(\d[\d.,]*)|(\d[\d.,]*)\s?(?:\p{Sc}|(?:USD|EUR|GBP)\b)/u;

function priceIn(text: string): number | undefined {
  if (/^free$/i.test(text)) return 0;
  const [, before, after] = PRICE.exec(text) ?? [];
  const digits = (before ?? after)?.replace(/[.,]$/, '');
  return digits === undefined ? undefined : Number(digits.replace(/[.,](?=\d{3}(\D|$))/g, '').replace(',', '.'));
}

function textsOf(layout: Layout, element: Element): string[] {
  const parts = flatRowOf(layout, element)?.parts ?? layout.subtreeOf(rowOf(layout, element) ?? element, REACH);
  // A message may mention a day or a sum, but what a row is listed by stands alone.
  return parts
    .filter((part) => isWording(part) && !part.struckThrough)
    .map(labelOf)
    .sort((a, b) => a.length - b.length);
}

/** For each row, a number that is least for the newest or the cheapest. Undefined unless every row tells. */
function measuresOf(rows: string[][], order: Order): number[] | undefined {
  if (order === 'newest') {
    const stamps = rows.flatMap((texts) => texts.find(isTimestamp) ?? texts.find((text) => timesOf([text])) ?? []);
    return stamps.length === rows.length ? timesOf(stamps)?.map((time) => -time) : undefined;
  }
  const prices = rows.flatMap((texts) => texts.map(priceIn).find((price) => price !== undefined) ?? []);
  return prices.length === rows.length ? prices : undefined;
}

/**
 * The matches, which are in the order they are drawn, with the newest or the cheapest first. None unless the screen
 * tells which is at `ordinal`.
 */
export function ranked(layout: Layout, matches: Match[], order: Order, ordinal: number): Match[] {
  if (matches.length < 2) return matches;
  const bubbles = order === 'newest' ? transcriptOf(layout) : undefined;
  if (bubbles && matches.every(({ subject }) => bubbles.some((bubble) => layout.contains(bubble, subject))))
    return matches.toReversed();
  const rows = matches.map(({ subject }) => textsOf(layout, subject));
  const values = measuresOf(rows, order) ?? [];
  const steps = new Set(values.slice(1).map((value, at) => Math.sign(value - (values[at] ?? 0))));
  // A list that runs one way in time also orders the rows that show the same day.
  if (order === 'newest' && steps.has(1) !== steps.has(-1)) return steps.has(1) ? matches : matches.toReversed();
  const sorted = matches.map((match, at) => ({ match, value: values[at] ?? 0 })).sort((a, b) => a.value - b.value);
  const wanted = sorted.at(ordinal > 0 ? ordinal - 1 : ordinal);
  return sorted.filter(({ value }) => value === wanted?.value).length === 1 ? sorted.map(({ match }) => match) : [];
}
