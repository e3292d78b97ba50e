// Words round a command that say who, why or how, and change nothing in what is done.
import { fits } from './rule.ts';
import {
  ARTICLES,
  PLAIN_VERBS,
  baseVerbOf,
  isAny,
  isCapitalised,
  isIn,
  isPlainly,
  isVerbatim,
  keyOf,
  word,
  wordSet,
} from './words.ts';
import type { Tokens } from './words.ts';

/** A lead-in may be made of these in any order. None denies, doubts or sets a condition. */
const NARRATION =
  wordSet(`i we you he she they one it it's i'm we're you're i'll we'll you'll the a an our your my this that
  user users customer tester visitor shopper admin person am is are will would should must shall has have had do does
  need needs want wants like likes wish wishes going gonna wanna about ready proceed proceeds go goes on ahead decide decides
  try tries continue continues move moves begin begins start starts finish finishes end ends by with to and then now next
  first last final finally also just again here there after afterwards thing step move action task job time up all what
  necessary supposed let lets let's me us please good great done so for from`);
const LEADS_TO_VERB = wordSet("to and by is will should must shall then now please just let's gonna wanna me us");
const NOT_MANNER = wordSet('optionally possibly only rarely hardly repeatedly reply apply supply');
const AGES = wordSet('existing current old new');
const MANNER =
  wordSet(`gently firmly quickly slowly briefly carefully manually directly simply lightly immediately promptly
  deliberately intentionally explicitly`);

/** "What we do next is gently tap Save" as "tap Save". */
export function withoutNarration(tokens: Tokens): Tokens | undefined {
  const isManner = (at: number): boolean => /^[a-z]+ly$/.test(keyOf(tokens[at])) && !isIn(NOT_MANNER, tokens[at]);
  const at = tokens.findIndex((token, index) => !isIn(NARRATION, token) && !isManner(index));
  const verb = at > 0 ? baseVerbOf(tokens[at]) : undefined;
  const lead = isManner(at - 1) ? at - 2 : at - 1;
  // "Go to press releases" and "Continue to Verify email" lead to places.
  const isPlace =
    isCapitalised(tokens[at]) ||
    (isAny(tokens[lead], 'to') && isAny(tokens[lead - 1], 'go goes move moves continue continues'));
  const isLed = (lead < 0 || isIn(LEADS_TO_VERB, tokens[lead])) && !isPlace;
  const isPlain = verb !== undefined && PLAIN_VERBS.has(verb) && !keyOf(tokens[at]).endsWith('ed');
  // "The page should scroll" has a word that is no narration, but "It should scroll" has none.
  const isOfApp = isAny(tokens[0], 'it this that') && isAny(tokens[1], 'should will must shall');
  return isPlain && isLed && !isOfApp ? [word(verb), ...tokens.slice(at + 1)] : undefined;
}

const isScrollHint = fits(
  '(scroll | scrolling | you may need to scroll) [down | up] [to it | first] [(if | as | when) (needed | necessary | required | you need to | you have to)]',
);
const isForLater = fits(
  'before (continuing | proceeding | moving on | it (disappears | vanishes)) | on each (screen | page | slide) | when (prompted | asked)',
);

/** Without "(scroll down if needed)", since every step scrolls to its target, and the like. Empty if that was all. */
export function withoutHints(tokens: Tokens): Tokens {
  if (!tokens.some((token) => isAny(token, 'scroll scrolling before each when'))) return tokens;
  if (isScrollHint(tokens) && tokens.some((token) => isAny(token, 'if as when'))) return [];
  for (let at = 1; at < tokens.length; at++) {
    const isBracketed = isAny(tokens[at], '(') && isAny(tokens.at(-1), ')');
    const hint = tokens.slice(at + 1, isBracketed ? -1 : undefined);
    if ((isBracketed || (isAny(tokens[at], ',') && isAny(hint[0], 'scrolling'))) && isScrollHint(hint))
      return tokens.slice(0, at);
    const length = [2, 3].find((each) => !isCapitalised(tokens[at]) && isForLater(tokens.slice(at, at + each)));
    if (length && (at + length === tokens.length || isAny(tokens[at + length], 'until')))
      return tokens.toSpliced(at, length);
  }
  return tokens;
}

const PROGRESS =
  wordSet(`i we you they i'm we're you're you've i've am is are has have been all the my your these those this that
  it everything form field fields details data information values edits changes required done finished ready complete completed
  filled entered made making filling entering editing in out up so now with`);

/** "Once all the fields are filled in," and "When you are done," only say that the earlier steps come first. */
export function isProgress([first, ...rest]: Tokens): boolean {
  return (
    isAny(first, 'when once after with now') &&
    rest.some((token) =>
      /^(done|finished|ready|complete|completed|filled|entered|made|making|filling|entering|editing)$/.test(
        keyOf(token),
      ),
    ) &&
    rest.every((token) => isPlainly(PROGRESS, token) || isAny(token, 'i'))
  );
}

const isAside = fits(`[,] (so [that] | because | since) {words}
  | for (a | more | further) [closer | better | quick] (look | details | information | info)
  | [,] [while] leaving {words} (blank | empty | unchecked | unticked | as is) | with (empty | blank | no) {words}
  | (without | w/o) (entering | filling | typing | selecting | choosing | changing | touching) {words}
  | (while | when | with) the (form | fields) [is | are] [still] (empty | blank)
  | (via | from | using | through) (its | the) [options | more | overflow | row | actions | three-dot | kebab] menu
  | (when | once) [you are | you're] (done | finished | ready) | again | too | as well | instead`);
const OBJECT_STARTS = wordSet('it them all some more up down out off back through what whether how which');
const NO_VERBS = wordSet('all another other each every both some any one');

/** "To narrow down the list" has a verb, though no list of words knows it. "To shopping list" has none. */
function isInfinitive([before, to, verb, next]: Tokens): boolean {
  const mayBeVerb =
    verb?.kind === 'word' && /^[a-z-]+$/.test(verb.raw) && !isIn(ARTICLES, verb) && !isIn(NO_VERBS, verb);
  if (keyOf(to) !== 'to' || !mayBeVerb) return false;
  if (next) return isPlainly(ARTICLES, next) || isPlainly(OBJECT_STARTS, next);
  return isVerbatim(before)
    ? !/^(cart|bag|basket|trash|archive)$|list$|[^s]s$/.test(keyOf(verb))
    : isAny(verb, 'sort filter');
}

/** The clause without its manner, and without what may be its purpose. Either may be part of a label, so this comes second. */
export function withoutAsides(tokens: Tokens): Tokens[] {
  // An app may have a field for the current password beside that for the new one.
  const isAge = (at: number): boolean =>
    isPlainly(AGES, tokens[at]) &&
    isIn(ARTICLES, tokens[at - 1]) &&
    !isAny(tokens[at + 1], 'password pin passcode') &&
    isAny(tokens[0], 'replace overwrite enter type');
  const plain = tokens.filter((token, at) => !isPlainly(MANNER, token) && !isAge(at));
  const end = plain.findIndex(
    (_, at) =>
      at > 0 &&
      // "Scan Again" is a label.
      !isCapitalised(plain[at]) &&
      ((at > 1 && isIn(PLAIN_VERBS, plain[0]) && isInfinitive(plain.slice(at - 1))) || isAside(plain.slice(at))),
  );
  // "Toggle Reply to sender off" ends with its direction.
  const isSwitched = isAny(plain[0], 'toggle') && isAny(plain.at(-1), 'on off');
  const bare = end > 0 && !isSwitched ? plain.slice(0, end) : plain;
  return bare.length < tokens.length ? [bare] : [];
}
