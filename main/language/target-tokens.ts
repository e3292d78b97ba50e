import { DETERMINERS } from './target-lexicon.ts';
import type { Token } from './token.ts';

export type Tokens = readonly Token[];

interface Phrases {
  has(phrase: string): boolean;
}

interface Cut {
  phrase: string;
  rest: Tokens;
}

const LONGEST_PHRASE = 6;

/** The tokens as the lexicon would spell them. A quote or a slot is in no lexicon. */
export function spell(tokens: Tokens): string {
  let spelled = '';
  for (const token of tokens) {
    if (spelled && token.spaceBefore) spelled += ' ';
    spelled += token.kind === 'word' ? token.norm : token.kind === 'mark' ? token.raw : '\0';
  }
  return spelled;
}

function cuts(tokens: Tokens, phrases: Phrases, cut: (length: number) => [Tokens, Tokens]): Cut[] {
  const found: Cut[] = [];
  for (let length = Math.min(LONGEST_PHRASE, tokens.length); length > 0; length--) {
    const [words, rest] = cut(length);
    const phrase = spell(words);
    if (phrases.has(phrase)) found.push({ phrase, rest });
  }
  return found;
}

/** The phrases that the tokens begin with, longest first, each with what follows it. */
export function beginnings(tokens: Tokens, phrases: Phrases): Cut[] {
  return cuts(tokens, phrases, (length) => [tokens.slice(0, length), tokens.slice(length)]);
}

/** The phrases that the tokens end with, longest first, each with what comes before it. */
export function endings(tokens: Tokens, phrases: Phrases): Cut[] {
  return cuts(tokens, phrases, (length) => [tokens.slice(-length), tokens.slice(0, -length)]);
}

export function withoutDeterminer(tokens: Tokens): Tokens {
  const [determiner] = beginnings(tokens, DETERMINERS);
  // With a capital, "My" and "This" are likely to begin a label.
  const isLabel = /^(my|your|their|our|this)$/.test(determiner?.phrase ?? '') && !isLowerCase(tokens.slice(0, 1));
  return determiner && !isLabel ? determiner.rest : tokens;
}

/** Grammar is written in lower case; a capital suggests a label. */
export function isLowerCase(tokens: Tokens): boolean {
  return tokens.every((token) => token.kind === 'word' && token.raw === token.raw.toLowerCase());
}

/** Quoted, or filled in from a variable. */
export function isData(token: Token): boolean {
  return token.kind === 'quote' || token.kind === 'slot';
}
