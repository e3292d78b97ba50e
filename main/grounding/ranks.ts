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
const RATING = /(?:^[★⭐]?|[★⭐]|\brat(?:ing|ed):?) ?(\d[.,]\d)(?=$| ?[★⭐/(]| stars?| out of)/iu;

function priceIn(text: string): number | undefined {
  if (/^free$/i.test(text)) return 0;
  const [, before, after] = PRICE.exec(text) ?? [];
  const digits = (before ?? after)?.replace(/[.,]$/, '');
  return digits === undefined ? undefined : Number(digits.replace(/[.,](?=\d{3}(\D|$))/g, '').replace(',', '.'));
}

function ratingIn(text: string): number | undefined {
  const [, digits] = RATING.exec(text) ?? [];
  return digits === undefined ? undefined : Number(digits.replace(',', '.'));
}

function textsOf(layout: Layout, element: Element): string[] {
  const parts = flatRowOf(layout, element)?.parts ?? layout.subtreeOf(rowOf(layout, element) ?? element, REACH);
  // A message may mention a day or a sum, but what a row is listed by stands alone.
  return parts
    .filter((part) => isWording(part) && !part.struckThrough)
    .map(labelOf)
    .sort((a, b) => a.length - b.length);
}

/**
 * For each row, a number that grows with time. `dates` are what the rows show, if each shows one. Rows of one moment
 * follow the way that the other dates run, or else `direction`: -1 where the newest is known to come first.
 */
export function recencyOf(
  layout: Layout,
  rows: Element[],
  dates: string[] | undefined,
  direction = 0,
): number[] | undefined {
  const bubbles = transcriptOf(layout);
  if (rows.every((row) => bubbles?.some((bubble) => layout.contains(bubble, row)))) return [...rows.keys()];
  const times = dates?.every((date) => date === '') ? rows.map(() => 0) : dates && timesOf(dates);
  if (!times) return undefined;
  const steps = new Set(times.slice(1).map((time, at) => Math.sign(time - (times[at] ?? 0))));
  const way = steps.has(1) === steps.has(-1) ? direction : steps.has(1) ? 1 : -1;
  return way === 0 && new Set(times).size === 1 ? undefined : times.map((time, at) => time + way * at * 1e-7);
}

/** The items with the nth greatest measure, counted from the least if `nth` is negative. Several, if they tie. */
export function atPlace<Item>(items: Item[], measures: number[], nth: number): Item[] {
  const wanted = measures.toSorted((a, b) => b - a).at(nth > 0 ? nth - 1 : nth);
  return items.filter((_, at) => measures[at] === wanted);
}

/** For each row, a number that is greatest for the newest, the cheapest or the best rated. Undefined unless every row tells. */
function measuresOf(layout: Layout, rows: Element[], order: Order): number[] | undefined {
  const texts = rows.map((row) => textsOf(layout, row));
  if (order === 'newest') {
    const stamps = texts.flatMap((own) => own.find(isTimestamp) ?? own.find((text) => timesOf([text])) ?? []);
    return recencyOf(layout, rows, stamps.length === rows.length ? stamps : undefined);
  }
  const [figureIn, sign] = order === 'cheapest' ? [priceIn, -1] : [ratingIn, 1];
  const figures = texts.flatMap((own) => own.map(figureIn).find((figure) => figure !== undefined) ?? []);
  return figures.length === rows.length ? figures.map((figure) => figure * sign) : undefined;
}

/** The nth by that order of the matches, which come as they are drawn. None unless the screen tells. */
export function ranked(layout: Layout, matches: Match[], order: Order, nth: number): Match[] {
  const rows = matches.map(({ subject }) => subject);
  const measures = rows.length === 1 ? [0] : measuresOf(layout, rows, order);
  const found = measures ? atPlace(matches, measures, nth) : [];
  return found.length === 1 ? found : [];
}
