// A claim kept in its own words, for the screen to bear out word by word: "I have 14 days remaining".
import type { Check, Phrase } from '../../../domain/check.ts';
import { textOf } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import { isSpanOfTime } from '../quantities.ts';
import { readReference } from '../values.ts';
import { isAny, isCapitalised, isIn, isPlainly, isVerbatim, keyOf, VAGUE_WORDS, wordSet } from '../words.ts';
import type { Tokens } from '../words.ts';
import { isQuality } from './qualities.ts';
import { findFiniteVerb } from './verbs.ts';

const MOST_WORDS = 20;

/** With one of these, a sentence is about more than what one screen shows. */
const BEYOND_A_SCREEN = wordSet(`when while before after because once until unless if able preserved retained persisted
  persists synced remotely`);
const ABSENT = wordSet('gone hidden absent invisible longer anymore disappears disappeared');

/** "An invalid email" is what an error is about; "the correct message" says nothing. */
export const isImpression = (token: Tokens[number]): boolean =>
  isPlainly(VAGUE_WORDS, token) && !isAny(token, 'invalid valid incorrect wrong all existing');

export function phrasesOf(tokens: Tokens, discourse: Discourse): Phrase[] {
  const phrases: Phrase[] = [];
  let from = 0;
  for (const [at, token] of tokens.entries()) {
    const { topic, variables } = discourse;
    const isTopic = at === 0 && topic?.kind === 'phrase' && isAny(token, 'it its his her their he she which');
    const saved = token.kind === 'word' && variables.has(token.raw) ? readReference([token], discourse) : undefined;
    const text = isTopic ? topic.words : isVerbatim(token) ? textOf([token]) : saved;
    if (!text) continue;
    if (at > from) phrases.push({ text: textOf(tokens.slice(from, at)) });
    phrases.push({ text, isVerbatim: true, ...(isTopic && { isTopic }) });
    from = at + 1;
  }
  return from < tokens.length ? [...phrases, { text: textOf(tokens.slice(from)) }] : phrases;
}

/** Undefined for a sentence that no words on a screen could bear out. */
export function readPhrases(tokens: Tokens, discourse: Discourse): Phrase[] | undefined {
  const isBeyond = (token: Tokens[number]): boolean =>
    token.kind === 'hook' || isImpression(token) || isPlainly(BEYOND_A_SCREEN, token) || isIn(ABSENT, token);
  // What is left of a sentence that was cut in two claims nothing.
  const isCut = isAny(tokens.at(-1), 'is are') && findFiniteVerb(tokens) === tokens.length - 1;
  const isStatable = !isCut && tokens.length > 1 && tokens.length <= MOST_WORDS && !tokens.some(isBeyond);
  return isStatable ? phrasesOf(tokens, discourse) : undefined;
}

/** For a sentence that no rule reads. It must have something to go by: a name, a figure, a quote or a status. */
export function readStatement(tokens: Tokens, discourse: Discourse): Check[] | undefined {
  const isTelling = (token: Tokens[number], at: number): boolean =>
    isVerbatim(token) ||
    discourse.variables.has(keyOf(token)) ||
    (isCapitalised(token) && (at > 0 ? keyOf(token) !== 'i' : !isAny(token, "i we you they i'm"))) ||
    /[\d@]|^(two|three|four|five|no|on|off)$/.test(keyOf(token)) ||
    (/\p{L}{3}ed$/u.test(keyOf(token)) && !isAny(tokens[at - 1], 'not')) ||
    isQuality(keyOf(token)) ||
    isSpanOfTime(tokens.slice(at, at + 2));
  const phrases = tokens.some(isTelling) ? readPhrases(tokens, discourse) : undefined;
  return phrases && [{ kind: 'statement', words: textOf(tokens), phrases }];
}
