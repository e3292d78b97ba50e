// A statement, or a text on the screen, as the words and figures that carry its meaning.
import type { Phrase } from '../../../domain/check.ts';
import type { Filled } from '../../../domain/text.ts';
import { prospectIn } from '../../../language/grammar/claims/prospects.ts';
import { isSameMoment, MOMENT } from '../../dates.ts';
import { IN_SUM, plain, remembering, wordingOf } from '../../words.ts';
import { compare, GRADE_WITH_SIGN } from '../compare.ts';
import { DENIALS, GLUE, LIGHT_VERBS, SAME_WORDS, UNNAMED_VALUES } from './lexicon.ts';

export interface Term {
  /** As written, in lower case. */
  text: string;
  /** Equal for words that mean the same. */
  key: string;
  /** An amount, a date, a code or an address. */
  isFigure: boolean;
  isCapitalised: boolean;
  /** The small words between it and the term before. */
  lead: string[];
  /** In brackets. */
  isAside: boolean;
}

export interface ClaimedTerm extends Term {
  /** The quote, or the variable's value, that it is part of. */
  quote?: string;
  /** It makes one name with the term before. */
  isJoined: boolean;
  /** It comes before the verb, or after it. A note without a verb has neither. */
  side?: 'subject' | 'predicate';
  /** It is part of what the subject is said to be, and so must be the whole of a value. */
  isComplement: boolean;
  /** It says where: "in the cart". */
  isPlace: boolean;
}

const TOKEN = new RegExp(
  [
    String.raw`[^\s@(]+@[^\s@]+\.\w+`,
    String.raw`[\p{L}\d]+(?:[-_][\p{L}\d]+)+\.\p{L}{2,4}\b`,
    MOMENT.source,
    String.raw`\p{Sc}\d[\d.,]* ?[-–—] ?\p{Sc}\d(?:[\d.,]*\d)?`,
    String.raw`#?\p{L}+[-_]?\d[\w-]*`,
    String.raw`(?:(?<![\p{L}\d])[-+])?[#\p{Sc}]?\d(?:[\d.,:]*\d)?(?:[km]\b| ?%| ?\p{Sc}(?!\d))?`,
    GRADE_WITH_SIGN,
    String.raw`[\p{L}\p{M}]+(?:'\p{L}+)?`,
    '[():=/,]',
  ].join('|'),
  'giu',
);

const PHRASES: [RegExp, string][] = [
  [/\b(log|sign)(g?ed)?[ -]?(in|out)\b/gi, '$1$2$3'],
  [/\b(e|wi)-(mail|fi)\b/gi, '$1$2'],
  [/\b(comes?|came) out to\b/gi, 'is'],
  [/\b(?:ending|ends) (?:in|with) (?=\d{4}\b)|[•*·x]{3,} ?(?=\d{4}\b)/gi, 'ending '],
  [/\bgood (morning|afternoon|evening)\b/gi, 'hello'],
  [/\b(to|the user) (?:is|was|should be) (?=told|asked|informed|prompted|greeted|shown)/gi, ''],
  [/[★⭐] ?(?=\d)/gu, 'rating '],
  [/\bunder (?=\p{Lu}|the )/gu, 'in '],
  [/(?<=%) off\b/g, ' discount'],
  [/(?<=\d)(?: ?\/ ?| an? )(?=(?:mo|month|yr|year|week|day|night|hr|hour|person|item)\b)/g, ' per '],
  [/(?<=\d) (month|year|week|night|hour)ly\b/g, ' per $1'],
  [/(?<=\d) (?:each|apiece)\b/g, ' per item'],
  [/\b(grand|overall|final|average|current|new|updated) (?=total|balance|rating|price|count|amount)/gi, ''],
  [/(?<=\b(?:km|mi|miles)) away\b/g, ''],
  [/\b(?:updated|changed) to\b/g, 'is'],
  [/(?<!\b(?:is|are|am) )\b(owe|own)e?d\b/gi, '$1'],
  [/\bto[ -]do\b/gi, 'Todo'],
  [/−/g, '-'],
  [IN_SUM, ''],
  [/’/g, "'"],
  [/→|->/g, ' to '],
];

const SAME_KEYS = new Map(SAME_WORDS.flatMap((words) => words.map((word) => [word, words[0] ?? word])));

function keyOf(word: string): string {
  if (DENIALS.has(word)) return 'no';
  if (/[-+]$/.test(word)) return word;
  const { stems, keys } = wordingOf(word.replace(/^logg?(?=(ed)?(in|out)$)/, 'sign'));
  return SAME_KEYS.get(word) ?? SAME_KEYS.get(stems.join('')) ?? keys.join('');
}

/** A "will" or a "can" that matters becomes a word that does, which the other side must have too. */
function withMood(written: string): string {
  const prospect = prospectIn(written);
  if (!prospect) return written;
  const denial = /not|n't|no longer|never/i.test(prospect) ? 'not ' : '';
  return written.replace(prospect, `${denial}${/^can/i.test(prospect) ? 'may' : 'would'} be`);
}

export const termsOf = remembering((written): Term[] => {
  const tokens = PHRASES.reduce((text, [form, same]) => text.replace(form, same), withMood(written)).match(TOKEN) ?? [];
  const terms: Term[] = [];
  let lead: string[] = [];
  let isAside = false;
  for (const [at, token] of tokens.entries()) {
    const text = plain(token).replace(/'s$|'/g, '');
    // "Wi-Fi on" and "checked in" end in their point.
    // So does "the inside temperature" begin with its own.
    const isParticle =
      (/^(on|in)$/.test(text) && /^(,|and|but|)$/.test(tokens[at + 1] ?? '')) ||
      (text === 'inside' && (lead.at(-1) === 'the' || /^Inside$/.test(token)));
    if (text === '(' || text === ')') isAside = text === '(';
    const isAgent = /^(me|you|us)$/.test(text) && /^(by|to|from)$/.test(lead.at(-1) ?? '');
    // "Plan A", "English (US)" and "the For You tab" too.
    const isName =
      at > 0 &&
      /^(?!I\b)\p{Lu}/u.test(token) &&
      (GLUE.has(text) || /^\p{Lu}{2}$/u.test(token)) &&
      !/^[:=]$/.test(tokens[at - 1] ?? '') &&
      !(GLUE.has(text) && text !== 'a' && tokens[at + 1] === ':') &&
      /\p{Ll}/u.test(written);
    if (!/[\p{L}\d]/u.test(text) || (GLUE.has(text) && !isParticle && !isName && !isAgent)) {
      lead.push(text);
      continue;
    }
    const key = isAgent ? 'you' : /[\d@]/.test(text) || isName ? text : keyOf(text);
    terms.push({ text, key, isFigure: /[\d@]/.test(key), isCapitalised: /^\p{Lu}/u.test(token), lead, isAside });
    lead = [];
  }
  return terms;
});

export const follows = ({ lead }: Term, words: RegExp): boolean => lead.some((word) => words.test(word));

/** "Mentions" and "Contains nuts" are labels. */
export const isLightVerb = ({ text, isCapitalised, lead }: Term, at: number): boolean =>
  LIGHT_VERBS.has(text) &&
  !(text === 'read' && lead.some((word) => /^(as|is|are|was|been)$/.test(word))) &&
  ((!isCapitalised && at + lead.length > 0) || /^(should|shows|showing|says|see)$/.test(text));

/** A small word that ends a claim may be its whole point: "the order is his", "Ann is with us". */
const DANGLING = /\b(is|are|with|for) (his|her|him|them|us|me|you|it|this|that)$/i;

const COPULA = /^(is|are|am|was|were|be|been|im|:|=)$/;

export function claimedTermsOf(phrases: readonly Filled<Phrase>[]): ClaimedTerm[] {
  // A stand-in keeps the place of each quote, so that its words are never read as grammar.
  const written = termsOf(phrases.map(({ text, isVerbatim }) => (isVerbatim ? ' QUOTED ' : text)).join(' '));
  if (DANGLING.test(phrases.at(-1)?.isVerbatim ? '' : (phrases.at(-1)?.text ?? ''))) return [];
  const quotes = phrases.filter(({ isVerbatim }) => isVerbatim).map(({ text }) => text);
  if (quotes.some((quote) => termsOf(quote).length === 0)) return [];
  const verbAt = written.findIndex(
    (term, at) => follows(term, COPULA) || follows(term, /^(has|have|ive)$/) || isLightVerb(term, at),
  );
  let [isPlace, isComplement] = [false, false];
  return written.flatMap((term, at): ClaimedTerm[] => {
    const previous = written[at - 1];
    if (term.lead.length > 0 || isLightVerb(term, at)) {
      isPlace = follows(term, /^(in|on|inside|within|for|of)$/) && !isLightVerb(term, at);
      isComplement = at > 0 && !isPlace && (follows(term, COPULA) || follows(term, /^as$/));
    }
    // "The role Admin" is the whole of a role.
    isComplement ||= term.isCapitalised && term.lead.length === 0 && UNNAMED_VALUES.has(previous?.text ?? '');
    const side = verbAt < 0 ? undefined : at < verbAt ? 'subject' : 'predicate';
    const place = { side, isPlace, isComplement } as const;
    const quote = term.text === 'quoted' && term.isCapitalised ? quotes.shift() : undefined;
    if (quote)
      return termsOf(quote).map((part, nth) => ({
        ...part,
        ...place,
        lead: nth > 0 ? part.lead : term.lead,
        quote,
        isJoined: nth > 0,
      }));
    const isJoined =
      term.lead.length === 0 &&
      (previous?.key === 'no' ||
        (term.isCapitalised && !term.isFigure && Boolean(previous?.isCapitalised) && previous?.text !== 'quoted'));
    return [{ ...term, ...place, isJoined }];
  });
}

/** A name, a figure or a quote: what tells one row, or one value, from another. */
export const isParticular = (term: ClaimedTerm): boolean => term.isFigure || term.isCapitalised || Boolean(term.quote);

export const isBareNumber = ({ key }: Term): boolean => /^\d[\d.,]*[km]?$/.test(key);

/** Figures of one kind could be taken for each other. */
export function kindOf(term: Term): string {
  if (/\p{Sc}/u.test(term.key)) return 'money';
  if (term.key.endsWith('%')) return 'share';
  if (isBareNumber(term) || /^[-+]\d/.test(term.key)) return 'number';
  if (term.key.includes('@')) return 'email';
  return isSameMoment(term.key, term.key) ? (/:|[ap]m$/.test(term.key) ? 'time' : 'date') : 'code';
}

/** `isUnsigned`: the statement speaks of money that goes out, or of a fall. */
export function isSameTerm(shown: Term, claimed: ClaimedTerm, isUnsigned: boolean): boolean {
  if (!claimed.isFigure) return claimed.quote ? shown.text === claimed.text : shown.key === claimed.key;
  const figure = shown.key.replace(isUnsigned ? /^-/ : /^$/, '');
  const isAlike = kindOf(shown) === kindOf(claimed) || /^(money|code)$/.test(kindOf(shown));
  return shown.isFigure && isAlike && compare(figure, 'equals', claimed.key.replace(/^#/, ''));
}
