// Kinds of value that are known by how they are written.
import { dateText, isTimestamp, timeTexts } from '../dates.ts';

const MONEY = /[-−+]?\p{Sc} ?\d(?:[\d,.]*\d)?|[-−+]?\d[\d,.]* ?(?:\p{Sc}|USD|EUR|GBP)(?!\d)/gu;
const CODE = /(?<![\w$.])(?=[\w-]*\d)[A-Z\d][\w-]{2,}(?!\w|\.\d)/;
/** Not a piece of a time or a date. */
const COUNT = /(?<!\d|\d[:/])\d+(?!\d|[:/]\d)/;
const EMAIL = /[^\s@]+@[^\s@]+\.\w+/;
const PHONE = /\+?\(?\d[\d ().-]{6,16}\d/;
const DURATION = /\b\d+ ?h(?:ours?|rs?)?(?: ?\d+ ?m(?:in)?)?\b|\b\d+ ?min(?:ute)?s?\b|(?<=· )\d\d?:\d\d$/g;
const DISTANCE = /\b\d[\d.,]* ?(?:km|mi|miles?)\b/g;
const PERCENTAGE = /\b\d[\d.]* ?%/g;
const RATING = /(?<=[★⭐] ?)\d(?:\.\d)?\b|\b\d(?:\.\d)?(?= ?(?:[★⭐]|stars?|\/ ?5\b|out of 5))|^\d\.\d$/gu;

/** The values of one kind that a text holds. */
export type Shape = (text: string) => string[];

const matching =
  (form: RegExp): Shape =>
  (text) => [...(text.match(form) ?? [])];
export const codesIn = matching(CODE);

/** By the last word of a value's name. */
const SHAPES: [noun: RegExp, shape: Shape][] = [
  [/\b(price|cost|amount|balance|fare|rent)$/i, matching(MONEY)],
  [/\bphone( number)?$/i, matching(PHONE)],
  [/\b(number|id|code|reference|otp|pin)$/i, codesIn],
  [/\b(e-?mail|email address)$/i, matching(EMAIL)],
  [/\b(count|counter|badge)$/i, matching(COUNT)],
  [/\bmonth$/i, matching(/^\p{L}{3,9} \d{4}$/u)],
  [/\bdate$/i, (text) => [dateText(text) ?? []].flat()],
  [/\btime$/i, timeTexts],
  [/\btimestamp$/i, (text) => (isTimestamp(text) ? [text] : [])],
  [/\b(duration|length)$/i, matching(DURATION)],
  [/\btemperature$/i, matching(/[-−]?\d[\d.]* ?°[CF]?/g)],
  [/\bdistance$/i, matching(DISTANCE)],
  [/\b(progress|percentage)$/i, matching(PERCENTAGE)],
  [/\brating$/i, matching(RATING)],
];

export const shapeOf = (name: string): Shape | undefined => SHAPES.find(([ending]) => ending.test(name))?.[1];

export const hasShape = (name: string): boolean => shapeOf(name) !== undefined;
