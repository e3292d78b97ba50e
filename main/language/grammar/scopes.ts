// The place that a sentence begins or ends with: "In the Milk row, …", "…, the one next to Milk".
import { tokenize } from '../tokenize.ts';
import { cutAtJoints } from './boundaries.ts';
import type { Discourse } from './discourse.ts';
import { applyRules, fits, wordRule } from './rule.ts';
import { findFiniteVerb } from './verification.ts';
import { PLAIN_VERBS, PREPOSITIONS, isAny, isCapitalised, isIn, word } from './words.ts';
import type { Tokens } from './words.ts';

export const isScope =
  fits(`(in | into | on | from | at | under | inside | within | for | next to | beside | below | beneath | above
  | to the (left | right) of) {words}`);

const SCOPE_LEADS = [
  wordRule('(while | still | back | once) [@person (am | is | are)] [still | back] {words}', ({ words }) =>
    isScope(words) ? words : undefined,
  ),
  wordRule('(in | on | for) the row (where the | whose) (name | title) is {words}', ({ words }) => [
    word('in'),
    word('the'),
    ...words,
    word('row'),
  ]),
  wordRule('using {words}', ({ words }) => [word('in'), ...words]),
];

/** "While on the Cart page" as "on the Cart page". */
export const asScope = (lead: Tokens, discourse: Discourse): Tokens => applyRules(SCOPE_LEADS, lead, discourse) ?? lead;

/** "Verify that in the Milk row, 2 is shown" has its place before the claim. */
const PLACED_CHECK = wordRule(
  '((verify | assert | ensure | expect | make sure) [that] | @verify that) {words}',
  ({ words }) => (isScope(words) && findFiniteVerb(words) < 0 && !isAny(words[1], 'least most') ? words : undefined),
);

/** A capital shows a label: "Verify On hold, Paid and Sent are shown". */
export const placeOfCheck = (lead: Tokens, discourse: Discourse): Tokens | undefined =>
  isCapitalised(lead.find((token) => isIn(PREPOSITIONS, token)))
    ? undefined
    : applyRules([PLACED_CHECK], lead, discourse);

const isClaimStart = fits('(there (is | are) | it (says | shows) | @person [can | should] see) {words}');

/** "In the Milk row there is no badge" may leave out the comma after its place. */
function withCommaAfterPlace(tokens: Tokens, discourse: Discourse): Tokens {
  const at = tokens.findIndex(
    (token, index) => index > 1 && isAny(token, 'there it i') && isClaimStart(tokens.slice(index)),
  );
  const lead = tokens.slice(0, Math.max(0, at));
  const isPlace = isScope(lead) ? findFiniteVerb(lead) < 0 : placeOfCheck(lead, discourse);
  return isPlace &&
    cutAtJoints([...lead, word('x')]).length === 1 &&
    !lead.slice(1).some((token) => isIn(PLAIN_VERBS, token))
    ? [...lead, ...tokenize(','), ...tokens.slice(at)]
    : tokens;
}

const isApposition = fits('(, | - | – | —) the one (for | next to | beside | under | in | on | at) {words}');

/** "Tap Edit, the one next to Milk" is one tap. */
function withoutApposition(tokens: Tokens): Tokens {
  const at = tokens.findIndex((_, index) => isAny(tokens[index + 2], 'one') && isApposition(tokens.slice(index)));
  return at > 1 &&
    isAny(tokens[0], 'tap click press hit select choose open') &&
    !tokens.slice(0, at).some((token) => isAny(token, 'one'))
    ? tokens.toSpliced(at, 3)
    : tokens;
}

/** The sentence with a comma after each place that leads it, and none before one that follows. */
export const withPlacesMarked = (tokens: Tokens, discourse: Discourse): Tokens =>
  withCommaAfterPlace(withoutApposition(tokens), discourse);
