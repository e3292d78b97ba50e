// Finding the verb of a statement, and what denies it.
import type { Token } from '../../token.ts';
import { AUXILIARIES, isAny, isCapitalised, isIn, isPlainly, keyOf, wordSet } from '../words.ts';
import type { Tokens } from '../words.ts';

export const CLAIM_VERBS =
  wordSet(`show display contain include list mention say read appear exist disappear vanish close open load see equal
  match start begin end remain stay become land return go come pop get receive succeed change update redirect navigate cost fail grow drop launch ask warn announce default turn last offer complain confirm explain belong flash owe hold total depart arrive weigh expire respond feature state indicate report tell increase decrease increment decrement climb rise shrink preview`);
const ADVERBS = wordSet('still now also no longer');
const PLURAL_SUBJECT = /^(i|we|you|they|it)$|(?<!alway|thi|s)s$/;
export const CONTRACTION = /^(i|you|we|they|it|there)'(m|re|s|ll)$/;

/** The word before one of these is a subject, though it could be a verb. */
export const isCopula = (token: Token | undefined): boolean =>
  isAny(token, "is are was were should must isn't aren't shouldn't") &&
  !/^\p{Lu}\p{Ll}/u.test(token?.kind === 'word' ? token.raw : '');

/** "The allergies list contains Latex". */
export const isListAsNoun = (tokens: Tokens, at: number): boolean =>
  isAny(tokens[at], 'list') && isAny(tokens[at + 1], 'contains shows has includes displays mentions');

/** Where the verb of a statement is; -1 if there is none. "Open Display" has none, though "display" is a verb of claims. */
export function findFiniteVerb(tokens: Tokens): number {
  return tokens.findIndex((token, at) => {
    if (token.kind !== 'word' || (isCapitalised(token) && at > 0 && token.raw !== token.raw.toUpperCase()))
      return false;
    if (
      (isIn(AUXILIARIES, token) && !(token.norm === 'do' && isAny(tokens[at - 1], 'to'))) ||
      (at > 0 && CONTRACTION.test(token.norm))
    )
      return true;
    // In "Mentions is on" and "these changes", what could be a verb is a noun.
    if (isCopula(tokens[at + 1]) || (isAny(tokens[at - 1], 'these those') && token.norm.endsWith('s'))) return false;
    if (isListAsNoun(tokens, at)) return false;
    if (CLAIM_VERBS.has(token.norm))
      return PLURAL_SUBJECT.test(keyOf(tokens.slice(0, at).findLast((before) => !isPlainly(ADVERBS, before))));
    return CLAIM_VERBS.has(token.norm.replace(/s$/, '')) || CLAIM_VERBS.has(token.norm.replace(/es$/, ''));
  });
}

export const isNegation = (token: Token): boolean =>
  isAny(token, "not no never don't doesn't shouldn't isn't aren't can't cannot") && !isCapitalised(token);
