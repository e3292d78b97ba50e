// What can be held against a model's "pass" without asking it anything: the claim's own quotes, figures and negation.

/** `cited` is the whole text of what the model quoted from, and `shown` all that the app has shown during the step. */
export interface Grounds {
  cited: string;
  shown: string[];
  /** A screenshot may show words and figures that no element has. */
  isByEye: boolean;
}

type Guard = (claim: string, grounds: Grounds) => string | undefined;

const QUOTED = /["“]([^"“”]+)["”]|(?<!\w)['‘]([^'‘’]+)['’](?!\w)/g;
const NEGATION =
  /\b(?:not|no|never|none|nothing|nowhere|without|cannot|gone|absent|missing|hidden|disappear\w*)\b|n['’]t\b/;
const DENIED_BEFORE =
  /(?:\b(?:no|without)|(?:\bnot|\bnever|n['’]t|\bno longer|\bnothing|\bnowhere) (?:says?|shows?|sees?|displays?|contains?|mentions?))(?: (?:an?|any|the|text|words?|message))* $/;
const DENIED_AFTER =
  /^ (?:\w+ )?(?:(?:is|are|has|should be) (?:gone|absent|hidden|nowhere|disappeared)|\w+(?: not| no longer|n['’]t) (?:be )?(?:shown|visible|displayed|present|there|appear))\W*$/;
/** The claim offers a choice or a likeness, so no one quote or figure has to be there. */
const LOOSE =
  /\b(?:or|either|unless|if|such as|something like|similar|roughly|approximately|e\.g)\b|\b(?:about|around) \W?\d/;
const ARITHMETIC =
  /\b(?:than|between|sum|adds? up|together|combined|average|difference|by|off|within|half|twice|times)\b/;
const FIGURE = /([$€£¥₹]) ?(\d[\d,]*(?:\.\d+)?)|(?<![\w.:/-])(\d[\d,]*(?:\.\d+)?) ?(%|[a-z]+\b)?/g;
const BOUNDS: [words: RegExp, holds: (actual: number, bound: number) => boolean][] = [
  [/\b(?:at least|no (?:less|fewer) than) $/, (actual, bound) => actual >= bound],
  [/\b(?:at most|up to|no more than) $/, (actual, bound) => actual <= bound],
  [/\b(?:over|above|exceeds?|(?:more|greater|higher) than) $/, (actual, bound) => actual > bound],
  [/\b(?:under|below|(?:less|fewer|lower|cheaper) than) $/, (actual, bound) => actual < bound],
];

export const simplify = (words: string): string => words.toLowerCase().replace(/\s+/g, ' ').trim();
const unquoted = (claim: string): string => claim.replace(QUOTED, '…');

interface Figure {
  words: string;
  amount: number;
  /** Its currency, its percent sign or the word after it. */
  unit: string;
  before: string;
}

function figuresIn(text: string): Figure[] {
  return Array.from(text.matchAll(FIGURE), ({ 0: words, 1: currency, 2: money, 3: plain, 4: unit = '', index }) => ({
    words: words.trim(),
    amount: Number((money ?? plain ?? '').replaceAll(',', '')),
    unit: currency ?? unit.replace(/s$/, ''),
    before: text.slice(0, index),
  }));
}

const byQuotes: Guard = (claim, { shown, isByEye }) => {
  for (const match of claim.matchAll(QUOTED)) {
    const quote = match[1] ?? match[2] ?? '';
    // A secret's placeholder is on no screen.
    if (quote.includes('${')) continue;
    const isThere = shown.some((text) => text.includes(quote)) || shown.join(' ').includes(quote);
    const [before, after] = [claim.slice(0, match.index), claim.slice(match.index + match[0].length)];
    if (isThere && (DENIED_BEFORE.test(before) || DENIED_AFTER.test(after)))
      return `The claim is that "${quote}" is not there, and it is.`;
    if (!isThere && !isByEye && !NEGATION.test(unquoted(claim)))
      return `The claim quotes "${quote}", which is not on the screen.`;
  }
  return undefined;
};

const byFigures: Guard = (claim, { cited, shown, isByEye }) => {
  if (NEGATION.test(unquoted(claim).replace(/\bno \w+ than/g, ''))) return undefined;
  for (const { words, amount, unit, before } of figuresIn(unquoted(claim))) {
    const alike = figuresIn(cited).filter((figure) => unit !== '' && figure.unit === unit);
    const differs = (holds: (actual: number, bound: number) => boolean): boolean =>
      alike.length > 0 && !alike.some((figure) => holds(figure.amount, amount));
    const [, holds] = BOUNDS.find(([lead]) => lead.test(before)) ?? [];
    if (holds && differs(holds)) return `"${cited}" is on the wrong side of ${words}.`;
    if (holds || ARITHMETIC.test(claim)) continue;
    if (differs((actual) => actual === amount)) return `The claim says ${words}, and the screen says "${cited}".`;
    // A whole number may be a count of things, which nothing on the screen need spell out.
    const isMeasure = /[$€£¥₹%]|\d\.\d/.test(words);
    if (isMeasure && !isByEye && !shown.flatMap(figuresIn).some((figure) => figure.amount === amount))
      return `The claim says ${words}, which is not on the screen.`;
  }
  return undefined;
};

/** The words that a text denies: "saved" in "could not be saved". */
function deniedIn(text: string): string[] {
  const denials = /(?:\b(?:not|never|cannot|unable to|failed to)|n['’]t)(?: (?:be|been|yet|get))* (\p{L}{4,})/gu;
  return Array.from(text.matchAll(denials), ([, word = '']) => word);
}

const byNegation: Guard = (claim, { cited }) => {
  const has = (text: string, word: string): boolean => text.split(/\P{L}+/u).includes(word);
  const isDenied = !NEGATION.test(claim) && deniedIn(cited).some((word) => has(claim, word));
  const isAffirmed = !NEGATION.test(cited) && deniedIn(claim).some((word) => word.endsWith('ed') && has(cited, word));
  return isDenied || isAffirmed ? `"${cited}" says the opposite of the claim.` : undefined;
};

/** Why the claim cannot be true on these grounds, if its own words show that. */
export function findContradiction(claim: string, { cited, shown, isByEye }: Grounds): string | undefined {
  const words = simplify(claim);
  if (LOOSE.test(unquoted(words))) return undefined;
  const grounds = { cited: simplify(cited), shown: shown.map(simplify), isByEye };
  return [byQuotes, byFigures, byNegation].map((guard) => guard(words, grounds)).find(Boolean);
}
