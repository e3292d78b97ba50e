// A rule that puts a sentence in other words, and the kinds of phrase that it can carry over.
import { CONTENT_NOUNS } from '../../target-lexicon.ts';
import type { Token } from '../../token.ts';
import { isSpanOfTime } from '../quantities.ts';
import { fits, rulesWith } from '../rule.ts';
import type { Rule } from '../rule.ts';
import {
  ARTICLES,
  isAny,
  isCapitalised,
  isIn,
  isVerb,
  isVerbatim,
  keyOf,
  PREPOSITIONS,
  spaced,
  word,
  wordSet,
} from '../words.ts';
import type { Tokens } from '../words.ts';
import { isQuality } from './qualities.ts';
import { findFiniteVerb, isNegation } from './verbs.ts';

export const IS = '((is | are | am | was | were | get~ | should [still | now] be) [still | now])';
export const APPEARS = `(${IS} @visible | [should] (@appear | open~))`;

const when = (test: (tokens: Tokens) => boolean) => (tokens: Tokens) => (test(tokens) ? tokens : undefined);
const isThing = (tokens: Tokens): boolean =>
  findFiniteVerb(tokens) < 0 && !tokens.some((token) => isNegation(token) || isAny(token, 'that'));
const isName = (tokens: Tokens): boolean =>
  isThing(tokens) && !isAny(tokens[0], 'thanks thank') && (isVerbatim(tokens[0]) || isCapitalised(tokens[0]));
const isState = fits('{state}');
const ROW_NOUNS = wordSet('row item entry entrie result');
const isBound = fits('{bound}');
const isCounted = (tokens: Tokens): boolean =>
  tokens.some(
    (token, at) =>
      /^(\d[\d,]*|no|one|two|three|four|five|six|seven|eight|nine|ten)$/.test(keyOf(token)) &&
      at < tokens.length - 1 &&
      (at === 0 || isBound(tokens.slice(0, at))),
  );
const hasDigit = (token: Token | undefined): boolean => token?.kind === 'word' && /\d/.test(token.raw);

/** Each capture is the tokens as they stand, if they are of its kind. */
const rule = rulesWith({
  words: (tokens: Tokens) => tokens,
  thing: when((tokens) => isThing(tokens) && !isAny(tokens.at(-1), 'i we you user')),
  /** It ends in its verb. */
  lead: when((tokens) =>
    isAny(tokens.at(-1), 'see sees is are has have show shows contain contains include includes offer offers'),
  ),
  /** With an article, or in quotes. */
  object: when(([first]) => isIn(ARTICLES, first) || isVerbatim(first)),
  name: when(isName),
  single: when((tokens) => isName(tokens) && !tokens.some((token) => isAny(token, ', and'))),
  /** More than "a page". */
  place: when((tokens) => isThing(tokens) && tokens.some((token) => !isAny(token, 'a an the page screen'))),
  /** A name, or a thing with its article. */
  subject: when(
    (tokens) => isThing(tokens) && (isIn(ARTICLES, tokens[0]) || isVerbatim(tokens[0]) || isCapitalised(tokens[0])),
  ),
  names: when(
    (tokens) =>
      isThing(tokens) &&
      tokens.some((token) => isAny(token, 'and')) &&
      (isVerbatim(tokens[0]) || isCapitalised(tokens[0])),
  ),
  field: when((tokens) => isThing(tokens) && isAny(tokens.at(-1), 'field input box textbox textarea')),
  tab: when((tokens) => isThing(tokens) && isAny(tokens.at(-1), 'tab icon')),
  quote: when((tokens) => tokens.every(isVerbatim)),
  label: when(
    (tokens) =>
      tokens.length <= 4 &&
      isThing(tokens) &&
      !isVerb(tokens[0]) &&
      !isAny(tokens[0], 'the a an my') &&
      tokens.every(
        (token) =>
          token.kind !== 'mark' && !isIn(PREPOSITIONS, token) && !isAny(token, 'before after times seconds minutes'),
      ),
  ),
  noun: when(
    (tokens) =>
      tokens.length <= 2 &&
      tokens.every((token) => token.kind === 'word' && !isCapitalised(token) && !isIn(PREPOSITIONS, token)),
  ),
  price: when((tokens) => tokens.length === 1 && /\p{Sc}/u.test(keyOf(tokens[0]))),
  figure: when(
    (tokens) =>
      (hasDigit(tokens[0]) || keyOf(tokens[0]).includes('@')) &&
      (tokens.length === 1 || (tokens.length === 2 && !tokens[1]?.spaceBefore)),
  ),
  span: when((tokens) => hasDigit(tokens[0]) && isSpanOfTime(tokens)),
  value: when(
    (tokens) => isThing(tokens) && (isVerbatim(tokens[0]) || isCapitalised(tokens[0]) || hasDigit(tokens[0])),
  ),
  adjective: when((tokens) => tokens.length === 1 && (isState(tokens) || isQuality(keyOf(tokens[0])))),
  number: when((tokens) => tokens.length === 1 && /^(\d|one|two|three|four|five)$/.test(keyOf(tokens[0]))),
  tally: when((tokens) => tokens.length === 1 && /^(\d+|two|three|four|five|six)$/.test(keyOf(tokens[0]))),
  shown: when(fits('@visible')),
  counted: when(isCounted),
  condition: when(isState),
  /** What a button may be called: "place the order". */
  deed: (tokens: Tokens) =>
    tokens.length <= 4 &&
    isAny(tokens[0], 'place send submit save continue proceed confirm pay book checkout') &&
    !tokens.some((token) => isIn(PREPOSITIONS, token))
      ? tokens.filter((token) => !isIn(ARTICLES, token))
      : undefined,
  measure: when((tokens) => isAny(tokens.at(-1), 'price total subtotal balance count counter quantity score')),
  /** What apps list: "recipe". */
  listed: when(
    (tokens) =>
      tokens.length === 1 && [CONTENT_NOUNS, ROW_NOUNS].some((nouns) => nouns.has(keyOf(tokens[0]).replace(/s$/, ''))),
  ),
  /** "Profile saved". */
  news: when((tokens) => isCapitalised(tokens[0]) && isThing(tokens) && keyOf(tokens.at(-1)).endsWith('ed')),
  count: when((tokens) => tokens.length === 1 && /^\d+$/.test(keyOf(tokens[0]))),
  rank: when((tokens) =>
    /^(first|second|third|last|final|latest|newest|most recent)$/.test(tokens.map(keyOf).join(' ')),
  ),
  owner: (tokens: Tokens) => {
    const last = tokens.at(-1);
    return last?.kind === 'word' && isCapitalised(last) && /'s?$/.test(last.norm)
      ? [...tokens.slice(0, -1), word(last.raw.replace(/['’]s?$/, ''))]
      : undefined;
  },
});

/** In `plain`, `{name}` stands for that capture. */
export function rewrite(pattern: string, plain: string): Rule<Tokens> {
  return rule(pattern, (captures) =>
    plain
      .split(' ')
      .flatMap((part) =>
        part.startsWith('{') ? spaced((captures as Record<string, Tokens>)[part.slice(1, -1)]) : word(part),
      ),
  );
}
