// Dates and times as people write them, and as fields show them.
import type { ParsedComponents } from 'chrono-node';
import { MONTHS } from '../../domain/months.ts';
import type { Element } from '../../domain/screen.ts';
import { StepFailure } from '../failure.ts';

export type Part = 'year' | 'month' | 'day' | 'hour' | 'minute';

/** Has all of a date's parts, or of a time's, or both. Months count from 1, hours to 23. */
export type Moment = Partial<Record<Part, number>>;

const MONTH_NAME = new RegExp(`\\b(${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join('|')}|Sept)\\b`, 'i');
const FORMAT = /^(?:dd|mm|yyyy)([-/. ])(?:dd|mm)\1(?:dd|yyyy|yy)$/i;

const ABOUT_MOMENTS =
  /(?<!up|vali|candi)date|\btime\b|birth|\bdob\b|\bdue\b|deadline|calendar|picke?r|check-?(in|out)|depart|arriv|\b(dd|yyyy|hh)\b/i;

/** Whether a plain text field, which the step calls `words`, seems to be for a date or a time. */
export function takesMoment({ inputType = 'text', name, hint, clues }: Element, words: string): boolean {
  return (inputType === 'text' || inputType === 'tel') && ABOUT_MOMENTS.test(`${words} ${name} ${hint} ${clues}`);
}

export const twoDigits = (number: number | undefined): string => String(number).padStart(2, '0');

export function monthIn(text: string): number | undefined {
  const start = MONTH_NAME.exec(text)?.[1]?.slice(0, 3).toLowerCase();
  return start ? MONTHS.findIndex((name) => name.toLowerCase().startsWith(start)) + 1 : undefined;
}

/** What the words mean with the month first, and with the day first. With `whole`, they must say nothing else. */
async function readingsOf(words: string, whole: boolean): Promise<Moment[]> {
  if (!/\d|day|tomorrow|noon|midnight|week|month|year/i.test(words)) return [];
  const { casual, GB } = await import('chrono-node/en');
  return [casual, GB].flatMap((parser) => {
    const [result] = parser.parse(words);
    if (!result || (whole && words.replace(result.text, '').replace(/\b(the|on|at)\b|\W/gi, '') !== '')) return [];
    const { start } = result;
    const partsOf = (...parts: Part[]): Moment => Object.fromEntries(parts.map((part) => [part, start.get(part)]));
    const hasDate = (['day', 'weekday', 'month'] as const).some((part) => start.isCertain(part));
    return {
      ...(hasDate && partsOf('year', 'month', 'day')),
      ...(start.isCertain('hour') && partsOf('hour', 'minute')),
    };
  });
}

export async function isMoment(words: string): Promise<boolean> {
  return (await readingsOf(words, true)).length > 0;
}

/** The two ends of "May 3 to May 9" or "3-9 May". Undefined for a single date. */
export async function spanOf(words: string): Promise<[Moment, Moment] | undefined> {
  const { casual } = await import('chrono-node/en');
  const [result] = casual.parse(words);
  const dayOf = (end: ParsedComponents): Moment =>
    Object.fromEntries((['year', 'month', 'day'] as const).map((part) => [part, end.get(part)]));
  return result?.end?.isCertain('day') ? [dayOf(result.start), dayOf(result.end)] : undefined;
}

/** Refuses what is no date or time, and what could be two. */
export async function momentOf(words: string): Promise<Moment> {
  const [monthFirst, dayFirst = monthFirst] = await readingsOf(words, false);
  if (monthFirst && dayFirst && isoOf(monthFirst) === isoOf(dayFirst)) return monthFirst;
  throw new StepFailure('error', {
    message:
      monthFirst && dayFirst
        ? `"${words}" could be ${isoOf(monthFirst)} or ${isoOf(dayFirst)}`
        : `"${words}" is not a date or a time`,
    advice: 'Write it as 2027-03-09, or with the name of the month.',
  });
}

export function isoOf({ year, month, day, hour, minute }: Moment): string {
  const date = year === undefined ? [] : `${year}-${twoDigits(month)}-${twoDigits(day)}`;
  return [date, hour === undefined ? [] : `${twoDigits(hour)}:${twoDigits(minute)}`].flat().join('T');
}

/** The date as a hint such as DD/MM/YYYY asks for it. */
export function inFormat(hint: string | undefined, { year, month, day }: Moment): string | undefined {
  const format = hint?.split(/[\s(),:]+/).find((word) => FORMAT.test(word));
  if (!format || year === undefined) return undefined;
  const parts: Record<string, string> = {
    yyyy: String(year),
    yy: twoDigits(year % 100),
    mm: twoDigits(month),
    dd: twoDigits(day),
  };
  return format.toLowerCase().replace(/y+|mm|dd/g, (code) => parts[code] ?? code);
}

/** Whether a control's words show the moment. They may leave the year out. */
export async function showsMoment(words: string, moment: Moment): Promise<boolean> {
  const parts = (Object.keys(moment) as Part[]).filter((part) => part !== 'year' || /\d{4}/.test(words));
  return (await readingsOf(words, false)).some((shown) => parts.every((part) => shown[part] === moment[part]));
}
