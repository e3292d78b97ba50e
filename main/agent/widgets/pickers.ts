// The three forms of a date or time picker: a calendar, inputs for each part, and columns that turn.
import { centerOf } from '../../domain/geometry.ts';
import type { Element, Screen } from '../../domain/screen.ts';
import { isEntry, labelOf, layoutOf } from '../../grounding/layout.ts';
import { heightOf } from '../../grounding/space.ts';
import { monthIn, type Part } from './moments.ts';

/** How far before a month's first day, in document order, its name and its arrows may be. */
const HEAD_REACH = 60;
const FEWEST_DAYS = 28;
const YEAR = /\b(?:19|20)\d\d\b/;

/** 2027/3, 2027年3月, 03/2027. */
const NUMBERED_MONTH = /^\d{4} ?[-/.年년] ?(\d\d?) ?[月월]?$|^(\d\d?)[-/.]\d{4}$/;

export interface Month {
  year: number;
  month: number;
  /** From the first. */
  days: Element[];
  /** What comes before the days, the nearest first. */
  head: Element[];
}

const shownOn = (element: Element): string =>
  isEntry(element) ? (element.value ?? '') : (element.text ?? element.name);

function dayOn(element: Element): number {
  if (isEntry(element)) return NaN;
  const words = shownOn(element);
  const spoken = monthIn(words) && element.clickable ? /\b(\d\d?)(?:st|nd|rd|th)?\b/.exec(words)?.[1] : undefined;
  return Number(/^\d\d?$/.test(words) ? words : spoken);
}

/** The months of a calendar: each is a run of numbers from 1, under a month's name. */
export function monthsOn(screen: Screen): Month[] {
  const runs: Element[][] = [];
  const shown = screen.elements.filter(({ covered }) => !covered);
  for (const element of shown) {
    const [run = [], day] = [runs.at(-1), dayOn(element)];
    if (day === run.length + 1 && run.length > 0) run.push(element);
    else if (day === 1 && (run.length !== 1 || element.clickable)) runs.push([element]);
  }
  return runs.flatMap((days) => {
    const [first, second, eighth] = [days[0], days[1], days[7]];
    // A week later is straight below, which it is not in a list of minutes.
    if (days.length < FEWEST_DAYS || !first || !second || !eighth || first.bounds[0] === second.bounds[0]) return [];
    const head = shown.filter(({ index }) => index < first.index && index >= first.index - HEAD_REACH).toReversed();
    const titles = [first.name, ...head.filter((element) => Number.isNaN(dayOn(element))).map(shownOn)];
    const month = titles
      .map((title) => monthIn(title) ?? Number(NUMBERED_MONTH.exec(title)?.slice(1).join('')))
      .find(Boolean);
    const year = titles.map((title) => YEAR.exec(title)?.[0]).find(Boolean);
    return month ? { year: Number(year ?? new Date().getFullYear()), month, days, head } : [];
  });
}

const WAYS = { 1: /next|forward|right|[›>»→]/i, [-1]: /prev|last|back|left|[‹<«←]/i };
const BY_YEAR = /year|super|double|d-arrow|[«»]|<<|>>/i;

/** The arrow that turns a calendar on or back by a month, or by a year. */
export function arrowOf(
  screen: Screen,
  { head, days }: Month,
  way: 1 | -1,
  unit: 'month' | 'year',
): Element | undefined {
  const layout = layoutOf(screen);
  const end = days.at(-1)?.index ?? 0;
  const near = [...head, ...screen.elements.slice(end, end + HEAD_REACH)].filter(
    (element) =>
      layout.ownerOf(element) === element &&
      !element.covered &&
      !element.offscreen &&
      layout.labelsIn(element) <= 1 &&
      Number.isNaN(dayOn(element)),
  );
  const fits = (words: string): boolean => WAYS[way].test(words) && BY_YEAR.test(words) === (unit === 'year');
  // The form around a calendar may have a plain Next or Back.
  const isArrow = (element: Element): boolean => head.includes(element) || /month|year/i.test(element.name);
  return near.find((element) => {
    const said = `${element.name} ${element.hint ?? ''}`;
    return (
      isArrow(element) &&
      !monthIn(said) &&
      fits(/month|year/i.test(said) ? said : `${said} ${element.id} ${element.clues}`)
    );
  });
}

/** What shows a calendar's year and can change it. */
export function yearControlOf(screen: Screen, { head }: Month): Element | undefined {
  const layout = layoutOf(screen);
  return head.find((element) => layout.ownerOf(element) && YEAR.test(shownOn(element)) && Number.isNaN(dayOn(element)));
}

export type Slot = Part | 'period';

const PART_NAMES: [Slot, RegExp][] = [
  ['year', /\b(year|yyyy)\b/i],
  ['month', /\b(month|mm)\b/i],
  ['day', /\b(day(?! period)|dd)\b/i],
  ['hour', /\b(hours?|hh)\b/i],
  ['minute', /\b(minutes?|min)\b/i],
  ['period', /meridiem|am\/pm|\bperiod\b/i],
];

/** The inputs that are each named for one part, or that stand on either side of a clock's colon. */
export function partsAmong(elements: Element[]): Map<Slot, Element> {
  const parts = new Map<Slot, Element>();
  // A wheel may be marked as a slider, and is turned like any column.
  const inputs = elements.filter((each) => isEntry(each) && each.role !== 'slider' && !each.covered);
  for (const element of inputs) {
    const words = element.name || element.hint || (element.id ?? '').replace(/[_-]/g, ' ');
    const slots = PART_NAMES.filter(([, name]) => name.test(words));
    if (slots.length === 1 && slots[0] && !parts.has(slots[0][0])) parts.set(slots[0][0], element);
  }
  const colon = elements.find(({ name }) => name === ':');
  const at = colon && parts.size === 0 ? inputs.findIndex(({ index }) => index === colon.index + 1) : -1;
  const [hour, minute, next] = at > 0 ? inputs.slice(at - 1) : [];
  if (hour && minute) parts.set('hour', hour).set('minute', minute);
  if (next && /^[ap]m$/i.test(next.value ?? '')) parts.set('period', next);
  return parts;
}

/** The number that an entry of a column stands for. AM is 0 and PM is 1. */
export function numberOn(entry: Element): number {
  const words = shownOn(entry).trim();
  if (/^[ap]\.?m\.?$/i.test(words)) return Number(/^p/i.test(words));
  return /^\p{L}+\.?$/u.test(words) ? (monthIn(words) ?? NaN) : Number(/^(\d{1,4})(?: \D*)?$/.exec(words)?.[1]);
}

/** From the left. A native wheel is a column of one entry: itself. */
export function columnsAmong(elements: Element[]): Element[][] {
  const entries = elements.filter((element) => !element.covered && !Number.isNaN(numberOn(element)));
  const columns: Element[][] = [];
  for (const entry of entries) {
    const { x } = centerOf(entry.bounds);
    const column = columns.find(
      ([first]) => first && Math.abs(centerOf(first.bounds).x - x) < heightOf(entry.bounds) / 2,
    );
    if (column) column.push(entry);
    else columns.push([entry]);
  }
  const leftOf = ([first]: Element[]): number => first?.bounds[0] ?? 0;
  return columns
    .filter((column) => column.length > 1 || column[0]?.role === 'select')
    .toSorted((a, b) => leftOf(a) - leftOf(b));
}

/** What each column holds. Undefined where the day cannot be told from the month. */
export function slotsOf(columns: Element[][], isDate: boolean): (Slot | undefined)[] | undefined {
  const evident = columns.map((column): Slot | undefined => {
    const words = column.map((entry) => shownOn(entry) || labelOf(entry));
    if (words.every((word) => /^[ap]\.?m/i.test(word))) return 'period';
    if (words.every((word) => YEAR.test(word))) return 'year';
    return words.every((word) => monthIn(word)) ? 'month' : undefined;
  });
  const open = columns.filter((_, at) => !evident[at]);
  const hasDaysAt = (at: number): boolean => open[at]?.some((entry) => numberOn(entry) > 12) ?? false;
  let rest: Slot[] = ['hour', 'minute'];
  if (isDate && evident.includes('month')) rest = ['day'];
  else if (isDate && (evident[0] === 'year' || hasDaysAt(1))) rest = ['month', 'day'];
  else if (isDate && hasDaysAt(0)) rest = ['day', 'month'];
  else if (isDate) return undefined;
  return open.length < rest.length ? undefined : evident.map((slot) => slot ?? rest.shift());
}
