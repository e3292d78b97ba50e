// Clauses that are commands by their form, and so are never read as claims.
import { fits } from './rule.ts';
import { findFiniteVerb } from './verification.ts';
import {
  ARTICLES,
  AUXILIARIES,
  PLAIN_VERBS,
  PREPOSITIONS,
  baseVerbOf,
  isAny,
  isIn,
  isPlainly,
  isVerbatim,
  keyOf,
  wordSet,
} from './words.ts';
import type { Tokens } from './words.ts';

const CHECKING_VERBS = wordSet('note observe check confirm verify ensure assert expect validate');
const SEEN = wordSet('visible shown displayed listed appears');

/** "Revert the changes", but not "Note the error" or `Message "Hi" sent`. */
const takesObject = ([verb, next]: Tokens): boolean =>
  baseVerbOf(verb) === keyOf(verb) &&
  isPlainly(ARTICLES, next) &&
  !isIn(CHECKING_VERBS, verb) &&
  !isAny(verb, 'view find watch get');

const endsInLevel = fits('{words} (up | down) to {words}');

/** "Bring the bill down to 43" has a verb before its article, where "the bill down to 43" is a note of what is so. */
const bringsTo = (tokens: Tokens): boolean =>
  endsInLevel(tokens) &&
  findFiniteVerb(tokens) < 0 &&
  tokens.some((token, at) => at > 0 && isPlainly(ARTICLES, token) && !isIn(PREPOSITIONS, tokens[at - 1]));

const beginsWithParticle = fits('(back | up | out | away | off | down) (the | a | an | my | this) {words}');

/** "Manage which alerts I get", "Bring back the profile". `main` is the clause up to any relative word. */
function isOpenEnded([verb, ...object]: Tokens, main: Tokens): boolean {
  const leadsToObject =
    main.length === 1
      ? object.length > 0 && !isAny(object[0], 'that')
      : isAny(object[0], 'these those my rid only') || beginsWithParticle(object);
  return (
    leadsToObject &&
    baseVerbOf(verb) === keyOf(verb) &&
    !isIn(CHECKING_VERBS, verb) &&
    !isIn(SEEN, main.at(-1)) &&
    findFiniteVerb(main) < 0
  );
}

/** "Mark Diya absent" and "Set the alarm for 7 AM" are commands, whether or not they can be read. */
export function soundsLikeCommand(tokens: Tokens): boolean {
  const [verb, ...object] = tokens;
  const hasObject = isPlainly(ARTICLES, object[0]) || object.slice(0, 2).some(isVerbatim);
  const isCommand = isAny(verb, 'mark make turn flick crank')
    ? findFiniteVerb(tokens) < 0 && !isIn(SEEN, tokens.at(-1))
    : hasObject && (isIn(PLAIN_VERBS, verb) ? !isAny(verb, 'input toggle') : takesObject(tokens));
  // The verb of "the post that has two likes" only says which post.
  const relativeAt = tokens.findIndex((token) =>
    isAny(token, 'that which who whose whatever whichever whoever what how i'),
  );
  const main = relativeAt > 0 ? tokens.slice(0, relativeAt) : tokens;
  return (
    (isCommand || isOpenEnded(tokens, main) || bringsTo(tokens)) && !main.some((token) => isPlainly(AUXILIARIES, token))
  );
}
