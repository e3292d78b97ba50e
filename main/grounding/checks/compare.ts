import type { Comparison, ValueComparison } from '../../domain/check.ts';
import { isSameMoment } from '../dates.ts';
import { plain } from '../words.ts';

/** Letters and digits of the scripts that put spaces between words. */
const WORD_CHARACTER = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー])[\p{L}\p{M}\p{N}]/u;
const isWordy = (character: string): boolean => WORD_CHARACTER.test(character);
/** A grade or a blood type: O+ is neither O nor O-. */
export const GRADE_WITH_SIGN = String.raw`(?<![\p{L}\d])(?:ab|[a-fo])[-+]+(?![\p{L}\d\p{Sc}])`;
const GRADE_HERE = new RegExp(GRADE_WITH_SIGN, 'uy');
const NEGATED = /(?:\bnot|n't|\bnever|\bno)(?: yet| been| be| longer)* $|\b(?:non|un)-$/;

/** Whether a word, a number or an address goes on across the edge of a match. */
function runsOn(edge: string, next: string, afterNext: string): boolean {
  if (!isWordy(edge)) return false;
  if (isWordy(next)) return true;
  return /\d/.test(edge) && /\d/.test(afterNext) ? /[.,:/]/.test(next) : /[._@]/.test(next) && isWordy(afterNext);
}

/** Where `phrase` stands in `text` as whole words, or -1. "1 item" is not in "11 items", nor "$5" in "$5.50". */
export function indexOfPhrase(text: string, phrase: string): number {
  if (!phrase) return -1;
  for (let at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1)) {
    const end = at + phrase.length;
    const before = text.slice(Math.max(0, at - 16), at);
    const after = text
      .slice(end, end + 6)
      .replace(/\d$/.test(phrase) && !/[.,]\d+$/.test(phrase) ? /^[.,]00(?![\d.,]\d|\d)/ : /^$/, '');
    if (runsOn(phrase.charAt(0), before.slice(-1), before.slice(-2, -1))) continue;
    if (runsOn(phrase.slice(-1), after.charAt(0), after.charAt(1)) || /^('t|-free)\b/.test(after)) continue;
    GRADE_HERE.lastIndex = at + phrase.lastIndexOf(' ') + 1;
    if (GRADE_HERE.test(text) && GRADE_HERE.lastIndex > end) continue;
    if (/\w\.\p{L}/u.test(phrase) && !phrase.includes(' ') && /\w-$/.test(before)) continue;
    const isNegative = /^\p{Sc}?\d/u.test(phrase) && /(?:^|[\s(])-\p{Sc}?$/u.test(before);
    if (!isNegative && !NEGATED.test(before)) return at;
  }
  // Between two numbers, a sign keeps its spaces: "Order 7 $ 30".
  const spaced = phrase.replace(/(?<=\p{Sc})(?=\d)|(?<=\d)(?=\p{Sc})/u, ' ');
  return spaced === phrase ? -1 : indexOfPhrase(text, spaced);
}

export function containsPhrase(text: string, phrase: string): boolean {
  return indexOfPhrase(plain(text), plain(phrase)) >= 0;
}

/** Whole words, also those of an address: "example.com" is part of "ada@example.com", but "ab" is not of "crab". */
export function containsPart(text: string, part: string): boolean {
  const apart = (words: string): string => words.replace(/[._@]/g, ' $& ');
  return containsPhrase(apart(text), apart(part));
}

const PART_OF = /(?<![\d-] ?|\bshowing )(\p{Sc}?\d[\d.,]*)(?: ?\p{L}{1,7})?(?: (?:out )?of | ?\/ ?)$/u;

const BOUND = /\b(?:up to|at (?:least|most)|(?:more|less|fewer) than|over|under|min|max|minimum|maximum)\.? $/;

/** Whether the figure that follows `before` is only a limit: neither "2 of 3 taken" nor "up to 3 taken" says that 3 are. */
export function isLimitAfter(before: string, figure: string): boolean {
  const lead = plain(before) + (before.endsWith(' ') ? ' ' : '');
  const [, part] = PART_OF.exec(lead) ?? [];
  const isLimit = part === undefined ? BOUND.test(lead) && !/\d min $/.test(lead) : part !== figure.split(' ')[0];
  return isLimit && /^\p{Sc}?\d/u.test(figure);
}

/** "3 of 10 tasks completed" does not say that 10 are. */
export function takesWholeForPart(claim: string, text: string): boolean {
  const [, part = '', whole] = /(\d+) ?(?:(?:out )?of|\/) ?(\d+)/.exec(text) ?? [];
  const figures: string[] = claim.match(/\d+/g) ?? [];
  return whole !== undefined && figures.includes(whole) && !figures.includes(part);
}

const CURRENCY = String.raw`(?:(?:[a-z]{1,2} ?)?\p{Sc}|usd|eur|gbp|chf|inr|rs\.?)`;
const DIGITS = String.raw`\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d{1,3}(?:[. ]\d{3})+,\d\d?|\d+,\d\d?|(?:0|[1-9]\d*)(?:\.\d+)?`;
const AMOUNT = new RegExp(String.raw`^([-+]?) ?(${CURRENCY}?) ?(-?)(${DIGITS}) ?(\p{Sc}|%|°?\p{L}*)$`, 'u');
/** A sum in brackets may be a debt, so only a bare count loses them. */
const BRACKETED_COUNT = /^\( ?(\d+) ?\)$/;
const SIGNS: Record<string, string> = {
  usd: '$',
  dollar: '$',
  eur: '€',
  euro: '€',
  gbp: '£',
  percent: '%',
  minute: 'min',
  hour: 'h',
  hr: 'h',
  second: 'sec',
};

interface Amount {
  size: number;
  unit: string;
  /** A word after a sum of money, such as the "each" of "$45 each". */
  remark?: string;
}

const NAMES_MONEY = /^(dollars?|euros?|pounds?|usd|eur|gbp|total|[kmb]|)$/;

function amountIn(text: string): Amount | undefined {
  const [, sign, before, innerSign, digits, after = ''] = AMOUNT.exec(text.replace(BRACKETED_COUNT, '$1')) ?? [];
  // Longer runs of digits are codes, and a number cannot hold them exactly.
  if (!digits || digits.length >= 15) return undefined;
  const size = /,\d\d?$/.test(digits) ? digits.replace(/[. ]/g, '').replace(',', '.') : digits.replaceAll(',', '');
  // $5k is not $5.
  const unit = (before && /^[kmb]$/.test(after) ? before + after : before || after).replace(
    /^us ?(?=\$)|(?<=..)s$/,
    '',
  );
  return {
    size: Number(size) * (sign === '-' || innerSign ? -1 : 1),
    unit: SIGNS[unit] ?? unit,
    remark: before && !NAMES_MONEY.test(after) ? after : undefined,
  };
}

/** NaN if the text is not one amount. */
export function numberIn(text: string): number {
  return amountIn(plain(text))?.size ?? Number.NaN;
}

/** Both are amounts, and not of different things. */
export function areComparable(actual: string, expected: string): boolean {
  const [a, b] = [amountIn(plain(actual)), amountIn(plain(expected))];
  return a !== undefined && b !== undefined && (!b.unit || a.unit === b.unit || (!a.unit && !/\p{Sc}/u.test(b.unit)));
}

/** "24" is "$24.00" and "2" is "2 items", but "€24" is not "$24", and "$24" does not say "$24 each". */
function isSameAmount(actual: string, expected: string): boolean {
  const [a, b] = [amountIn(actual), amountIn(expected)];
  if (!a || a.size !== b?.size || (b.remark && b.remark !== a.remark)) return false;
  return b.unit ? a.unit === b.unit : !/^\p{Sc}?[km]$/u.test(a.unit);
}

/** A closing full stop, an arrow that leads on, an emoji before the words, the cross of a chip. */
const TRIMMINGS = /(?<=\p{L}) [×✕]$|^[#•\p{Extended_Pictographic} ]+|[.!›>▸▾▼⌄\p{Extended_Pictographic} ]+$/gu;

const perUnit = (text: string): string =>
  text.replace(/(?<=\d)(?:\.00)? ?(?:\/ ?|per |an? |(?=\w+ly$))(mo|y|w|n|d|h)\p{L}*$/u, '/$1');

/** Compares text as it is read: letter case, spacing and trimmings aside, and amounts and dates by what they mean. */
export function compare(actual: string, comparison: Comparison, expected: string): boolean {
  const [text, phrase] = [plain(actual), plain(expected)];
  if (text === phrase) return true;
  if (!phrase) return false;
  // A viewer of data puts its strings in quotes.
  const bare = text.replace(/^"(.*)"$/s, '$1').replace(TRIMMINGS, '');
  const isSame = (): boolean =>
    bare === phrase ||
    `${bare} ago` === phrase ||
    perUnit(bare) === perUnit(phrase) ||
    isSameAmount(bare, phrase) ||
    isSameMoment(bare, phrase);
  switch (comparison) {
    case 'equals':
      return isSame();
    case 'contains':
      return indexOfPhrase(text, phrase) >= 0 || isSame();
    case 'startsWith':
      return text.startsWith(phrase);
    case 'endsWith':
      return text.endsWith(phrase) || bare.endsWith(phrase);
  }
}

export function compareValue(actual: string, comparison: ValueComparison, expected: string): boolean {
  if (comparison !== 'moreThan' && comparison !== 'lessThan') return compare(actual, comparison, expected);
  return Math.sign(numberIn(actual) - numberIn(expected)) === (comparison === 'moreThan' ? 1 : -1);
}

/** Units that measure one thing, by how many of the smallest they are. */
const SCALES: Record<string, number>[] = [
  { b: 1, byte: 1, kb: 2 ** 10, mb: 2 ** 20, gb: 2 ** 30, tb: 2 ** 40 },
  { sec: 1, min: 60, h: 3600, day: 86_400 },
  { cm: 1, m: 100, km: 100_000 },
  { g: 1, kg: 1000 },
];

/** Numbers that put amounts in order of size. Undefined unless all are amounts of one kind. */
export function sizesOf(texts: readonly string[]): number[] | undefined {
  const inMinutes = (text: string): string =>
    text.replace(
      /^(\d+) ?h\w* ?(\d+) ?m\w*$/,
      (_, hours: string, minutes: string) => `${Number(hours) * 60 + Number(minutes)} min`,
    );
  const amounts = texts
    .map((text) => amountIn(inMinutes(plain(text)).replace(/^free$/, '0')))
    .filter((amount) => amount !== undefined);
  const units = [...new Set(amounts.filter(({ size }) => size !== 0).map(({ unit }) => unit))];
  const scale = units.length > 1 ? SCALES.find((each) => units.every((unit) => unit in each)) : {};
  return scale && amounts.length === texts.length && texts.length > 0
    ? amounts.map(({ size, unit }) => size * (scale[unit] ?? 1))
    : undefined;
}
