import { MONTHS as MONTH_NAMES } from '../domain/months.ts';
import { plain, type Wording } from './words.ts';

const MONTHS = MONTH_NAMES.map((name) => name.toLowerCase());
const NUMBER_ENDINGS = new Set(['st', 'nd', 'rd', 'th', 'the', 'of']);

const monthOf = (word: string): number => (word.length < 3 ? -1 : MONTHS.findIndex((month) => month.startsWith(word)));

/** A name that is only a month, a day and perhaps a year, as what a label must have to be that date. */
export function dateIn({ words }: Wording): { month: number; numbers: number[] } | undefined {
  const numbers = words.filter((word) => /^\d+$/.test(word)).map(Number);
  const others = words.filter((word) => !/^\d+$/.test(word) && !NUMBER_ENDINGS.has(word));
  const month = others.length === 1 ? monthOf(others[0] ?? '') : -1;
  return month >= 0 && numbers.some((number) => number <= 31) ? { month, numbers } : undefined;
}

/** A label that is only a month and perhaps a year, as the title of a calendar is. */
export function monthIn({ words: [name = '', year, other] }: Wording): { month: number; year?: number } | undefined {
  const month = other === undefined && (year === undefined || /^\d{4}$/.test(year)) ? monthOf(name) : -1;
  return month < 0 ? undefined : { month, year: year ? Number(year) : undefined };
}

/** "May 5th" is "05 May 2026", and "Tuesday, May 5". */
export function showsDate({ words }: Wording, date: NonNullable<ReturnType<typeof dateIn>>): boolean {
  const at = words.findIndex((word) => monthOf(word) === date.month);
  const beside = words.slice(Math.max(0, at - 2), at + 4).map(Number);
  return at >= 0 && date.numbers.every((number) => beside.includes(number));
}

const MONTH = `(${MONTHS.map((month) => `${month.slice(0, 3)}(?:${month.slice(3)})?`).join('|')}|sept)\\.?`;
const DAY = '(\\d\\d?)(?:st|nd|rd|th)?(?![\\d:])';
const YEAR = '(?:,? (\\d{4})\\b)?';
const MONTH_FIRST = new RegExp(`\\b${MONTH} ${DAY}${YEAR}`);
const DAY_FIRST = new RegExp(`(?<![\\d:])${DAY}(?: of)?[ -]${MONTH}\\b${YEAR}`);
const YEAR_FIRST = /\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/;
const NUMERIC = /(?<![\d./])(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?![\d./])/;
const CLOCK = /(?<![\d:])(\d\d?)(?::(\d\d)(?::\d\d)? ?(?:([ap])\.?m\b)?| ?([ap])\.?m\b)/;
const AGO = /\b(\d+|an?) ?(s|mo|m|h|d|w|y)[a-z]* ago\b|(?:^|(?<=[a-z]{2} |· ))(\d+) ?(s|mo|m|h|d|w|y)$/;
const WEEKDAY = /\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?(?:$|,? (?:at )?\d)/;

/** A date or a time of day, anywhere in a text. */
export const MOMENT = new RegExp([YEAR_FIRST, MONTH_FIRST, DAY_FIRST, CLOCK].map(({ source }) => source).join('|'));

const DAY_MINUTES = 24 * 60;
const UNIT_DAYS = { s: 1 / 86_400, m: 1 / DAY_MINUTES, h: 1 / 24, d: 1, w: 7, mo: 30, y: 365 };
/** Later than any date that is written out, since apps write out only what is no longer recent. */
const TODAY = 1e6;

interface Day {
  year?: number;
  month: number;
  day: number;
}

/** `isDayFirst` settles 3/4/26. */
function dayIn(text: string, isDayFirst: boolean): Day | undefined {
  const day = (year: string | undefined, month: number, date = ''): Day | undefined =>
    month >= 0 && month < 12 && Number(date) <= 31
      ? { year: year ? Number(year.padStart(4, '20')) : undefined, month, day: Number(date) }
      : undefined;
  const iso = YEAR_FIRST.exec(text);
  if (iso) return day(iso[1], Number(iso[2]) - 1, iso[3]);
  const [, a, , b, year] = NUMERIC.exec(text) ?? [];
  if (year) return day(year, Number(isDayFirst ? b : a) - 1, isDayFirst ? a : b);
  const early = MONTH_FIRST.exec(text);
  if (early) return day(early[3], monthOf(early[1] ?? ''), early[2]);
  const late = DAY_FIRST.exec(text);
  return late ? day(late[3], monthOf(late[2] ?? ''), late[1]) : undefined;
}

function minutesIn(text: string): number | undefined {
  const [, hours, minutes = '0', half, bareHalf] = CLOCK.exec(text) ?? [];
  const noon = half ?? bareHalf;
  if (!hours) return undefined;
  return (noon ? (Number(hours) % 12) + (noon === 'p' ? 12 : 0) : Number(hours)) * 60 + Number(minutes);
}

const RECENT = /\b(?:today|yesterday|tomorrow|just now)\b|^now$/;

/** The part of a text that is a date. */
export function dateText(text: string): string | undefined {
  const said = plain(text);
  const form = [YEAR_FIRST, NUMERIC, MONTH_FIRST, DAY_FIRST, RECENT, AGO].find((each) => each.test(said));
  // "Shipped it today" is a sentence, not a date.
  return form === RECENT && said.split(' ').length > 4 ? undefined : form?.exec(said)?.[0];
}

/** The parts of a text that are times of day. */
export function timeTexts(text: string): string[] {
  return plain(text).match(new RegExp(CLOCK, 'g')) ?? [];
}

const isOnlyMoment = (text: string): boolean =>
  [YEAR_FIRST, NUMERIC, MONTH_FIRST, DAY_FIRST, CLOCK]
    .reduce((rest, form) => rest.replace(form, ''), text)
    .split(/[^\p{L}\d]+/u)
    .every((word) => /^(at|on|the|)$/.test(word) || WEEKDAY.test(word));

/** "June 12" is "Fri, 12 June 2026", and "2:20 PM" is "14:20". Digits that could be either day or month must be as written. */
export function isSameMoment(actual: string, expected: string): boolean {
  const [text, wanted] = [plain(actual), plain(expected)];
  if (!/\d/.test(wanted) || !isOnlyMoment(wanted) || !isOnlyMoment(text)) return false;
  const [weekday] = wanted.split(/\W/).filter((word) => WEEKDAY.test(word));
  if (weekday && !text.includes(weekday.slice(0, 3))) return false;
  const minutes = minutesIn(wanted);
  if (minutes !== undefined && minutes !== minutesIn(text)) return false;
  const orders = [false, true].filter((order) => dayIn(text, order) && dayIn(wanted, order));
  if (orders.length === 0) return minutes !== undefined && !dateText(wanted);
  return orders.every((order) => {
    const [a, b] = [dayIn(text, order), dayIn(wanted, order)];
    return a?.month === b?.month && a?.day === b?.day && (b?.year === undefined || a?.year === b.year);
  });
}

function timesBy(texts: string[], isDayFirst: boolean): number[] | undefined {
  let previous: number | undefined;
  const dayOf = (text: string): number => {
    const date = dayIn(text, isDayFirst);
    if (date) {
      const days = Date.UTC(date.year ?? 2000, date.month, date.day) / 86_400_000;
      // With no year, Dec 30 is a few days before Jan 2.
      const years = date.year || previous === undefined ? 0 : Math.round((previous - days) / 366);
      return (previous = days + years * 366);
    }
    if (/\byesterday\b/.test(text)) return TODAY - 1;
    if (/\btomorrow\b/.test(text)) return TODAY + 1;
    if (WEEKDAY.test(text) || NUMERIC.test(text)) return NUMERIC.test(text) ? Number.NaN : TODAY - 2;
    return /\btoday\b/.test(text) || CLOCK.test(text) ? TODAY : Number.NaN;
  };
  const times = texts.map((text) => {
    const [, count, unit, bareCount, bareUnit] = AGO.exec(text) ?? [];
    const days = UNIT_DAYS[(unit ?? bareUnit) as keyof typeof UNIT_DAYS];
    if (days) return TODAY + 1 - (Number(count ?? bareCount) || 1) * days;
    if (/\bjust now\b|^now$/.test(text)) return TODAY + 1;
    return dayOf(text) + (WEEKDAY.test(text) && !dateText(text) ? 0 : (minutesIn(text) ?? 0) / DAY_MINUTES);
  });
  return times.some(Number.isNaN) ? undefined : times;
}

/** Numbers that put the texts of one list in order of time. Undefined unless every one tells its time beyond doubt. */
export function timesOf(texts: readonly string[]): number[] | undefined {
  const [first, second] = [false, true].map((order) => timesBy(texts.map(plain), order)).filter(Boolean);
  const orderOf = (times: number[]): string =>
    [...times.keys()].sort((a, b) => (times[a] ?? 0) - (times[b] ?? 0)).join();
  return first && second && orderOf(first) !== orderOf(second) ? undefined : first;
}

/** Whether the text is nothing but a date or a time, as under a message. */
export function isTimestamp(text: string): boolean {
  const said = plain(text);
  return said.length < 40 && /[\p{L}\d]/u.test(said) && isOnlyMoment(said.replace(RECENT, '').replace(AGO, ''));
}
