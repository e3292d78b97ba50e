// Puts a claim's words in order for the rules: a subject and a verb where there are none, and one way to deny.
import { CONTENT_NOUNS } from '../../target-lexicon.ts';
import type { Token } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import { withOwner } from '../pronouns.ts';
import { applyRules, fits } from '../rule.ts';
import { closesName, isAny, isCapitalised, keyOf, spell, word } from '../words.ts';
import type { Tokens } from '../words.ts';
import { REWRITES } from './rewrites.ts';
import { CONTRACTION, findFiniteVerb, isNegation } from './verbs.ts';

const isOnlooker = fits('{words} [should | can | must | does | is] [not] (see~ | (logged | signed) (in | out))');

/** "Alice should see X" is about the user. */
function withUser(tokens: Tokens): Tokens {
  const isNamed = isCapitalised(tokens[0]) && [2, 3, 4, 5].some((length) => isOnlooker(tokens.slice(0, length)));
  return isNamed && findFiniteVerb(tokens) === 1 ? [word('user'), ...tokens.slice(1)] : tokens;
}

export const spoken = (text: string): Token[] => text.split(' ').map(word);

/** Spells out the start of a claim: "you're" as "you are", and "it shows" as "the page shows" if "it" is nothing else. */
export function withSubject(tokens: Tokens, discourse: Discourse): Tokens {
  const [, pronoun] = CONTRACTION.exec(keyOf(tokens[0])) ?? [];
  if (pronoun)
    return withSubject(
      [word(pronoun), word(keyOf(tokens[0]).endsWith('ll') ? 'will' : 'is'), ...tokens.slice(1)],
      discourse,
    );
  if (
    discourse.predicate &&
    isUnfinished(tokens) &&
    findFiniteVerb(tokens) > 0 &&
    !tokens.some((token) => isAny(token, 'and but ,'))
  )
    return [...tokens, word(discourse.predicate)];
  // After "the brand is Acme", it is still the product that costs something.
  if (isCosting(tokens) && !isAboutProduct(discourse)) return [...spoken('the price is'), ...tokens.slice(2)];
  const owned = withOwner(tokens, discourse);
  if (owned) return owned;
  const reordered = applyRules(REWRITES, tokens, discourse);
  // One sentence may have two turns of phrase: "I have 3 loans in total".
  if (reordered) return applyRules(REWRITES, reordered, discourse) ?? reordered;
  const { topic } = discourse;
  // It is the app that says something, not what was just typed, added or removed.
  const isImpersonal = !topic || ((isAfterEntering(discourse) || discourse.isTopicGone) && isSaying(tokens));
  const predicate = isAny(tokens[0], 'it') && isImpersonal ? tokens.slice(1) : isAny(tokens[0], 'should') ? tokens : [];
  return isShowing(predicate) ? [word('page'), ...predicate] : tokens;
}

const isUnfinished = fits("{words} (should [not] be | shouldn't be | is not | isn't)");

const isCosting = fits('it costs {words}');
const isAboutProduct = ({ topic }: Discourse): boolean => {
  const [, noun] = (topic?.kind === 'phrase' && /^the (\p{Ll}+)$/u.exec(spell(topic.words))) || [];
  return noun ? CONTENT_NOUNS.has(noun) : topic !== undefined;
};
const isSaying = fits('it (says | should say) {words}');
const isAfterEntering = ({ lastAction }: Discourse): boolean =>
  lastAction?.kind === 'type' ||
  (lastAction?.kind === 'goal' && ['search', 'add', 'remove'].includes(lastAction.goal.kind));

const isShowing = fits('{does} @show {words}');

const isTersePredicate = fits('[not] ({state} | @visible | @hidden) | not in {words}');
const isTerseState = fits(
  '[not] [still | both] (visible | displayed | shown | listed | present | gone | hidden | on screen | enabled | disabled | checked | unchecked | selected | empty)',
);

/** A terse claim leaves out its verb: `"Saved" not visible`. */
export function withCopula(tokens: Tokens): Tokens {
  const at = tokens.findIndex((_, index) =>
    closesName(tokens[index - 1])
      ? isTersePredicate(tokens.slice(index))
      : index > 0 && !/^(\d+|no|none|nothing)$/.test(keyOf(tokens[0])) && isTerseState(tokens.slice(index)),
  );
  return at < 0 || (findFiniteVerb(tokens) >= 0 && findFiniteVerb(tokens) < at)
    ? tokens
    : tokens.toSpliced(at, 0, word('is'));
}

/** "Neither A nor B" and "not A or B" deny each of the two. */
function withPlainNegation(tokens: Tokens): Tokens {
  const norAt = isAny(tokens[0], 'neither') ? tokens.findIndex((token) => isAny(token, 'nor')) : -1;
  const verbAt = norAt < 0 ? -1 : tokens.findIndex((token, at) => at > norAt && isAny(token, 'is are'));
  if (verbAt > 0)
    return tokens
      .toSpliced(verbAt, 1, ...spoken('are not'))
      .with(norAt, word('and'))
      .slice(1);
  const neitherAt = tokens.findIndex((token) => isAny(token, 'neither no') && !isCapitalised(token));
  const isList = tokens.some(
    (token, at) =>
      isAny(token, 'nor') || (isAny(token, 'or') && (isCapitalised(tokens[at + 1]) || closesName(tokens[at - 1]))),
  );
  if (isList && isAny(tokens[neitherAt - 1], 'contains shows has lists includes displays'))
    return withPlainNegation(tokens.toSpliced(neitherAt - 1, 2, ...spoken('does not contain')));
  const negationAt = tokens.findIndex((token) => isNegation(token) || isAny(token, 'neither'));
  return tokens.map((token, at) => {
    if (negationAt < 0 || at < negationAt) return token;
    if (isAny(token, 'neither')) return word('no');
    const joinsNames = closesName(tokens[at - 1]) || (isCapitalised(tokens[at + 1]) && !isCapitalised(token));
    return isAny(token, 'nor') || (isAny(token, 'or') && joinsNames) ? word('and') : token;
  });
}

/** One claim, with a verb, a plain subject and a plain denial. */
export const inPlainForm = (tokens: Tokens): Tokens => withPlainNegation(withUser(withCopula(tokens)));
