// The last try of all: the control whose words, in any order and form, are those that carry the step's meaning.
import { castAs, type Match } from './casting.ts';
import { contradicts } from './codes.ts';
import { titleOf } from './context.ts';
import { hasOtherObject, isVerb, isWeighty } from './gaps.ts';
import type { NameQuery } from './labels.ts';
import { isToggle, type Layout } from './layout.ts';
import { GRADE, sieveFor } from './names.ts';
import { isAboutPerson } from './objects.ts';
import { relatedTo } from './overlap.ts';
import { GRAVE_VERBS } from './paraphrases.ts';
import { EMPTY_NOUNS, GRAMMAR_WORDS, LIGHT_VERBS } from './related/verbs.ts';
import { isAccounted } from './sense/accounts.ts';
import { mannerOf } from './sense/manner.ts';
import { describedControls } from './sense/remarks.ts';
import { type Request, pair, requestsIn } from './sense/requests.ts';
import { type Titled, titledControls } from './sense/titles.ts';
import { isListed, keysRound, topicOf } from './surroundings.ts';
import { ENABLING_WORDS, PLACING_WORDS } from './vocabulary.ts';
import { isReversed, type Wording, wordingOf } from './words.ts';

const MOST_WORDS = 7;

/** The rows of a long list are told apart by their own words, which other ways have tried. */
const MOST_CANDIDATES = 40;

const isTelling = (key: string): boolean => !GRAMMAR_WORDS.has(key) && !EMPTY_NOUNS.has(key);
const isPinning = (key = ''): boolean => isWeighty(key) || /\d/.test(key) || (key !== 'in' && PLACING_WORDS.has(key));

/** How many of the request's words the label has, if every other word of both is accounted for. Otherwise 0. */
function weigh(layout: Layout, request: Request, titled: Titled): number {
  const { keys, verbs, text } = request;
  const { control, label } = titled;
  const { shown, said } = pair(keys, label.keys);
  const isLight = (at: number): boolean => verbs[0] === at && LIGHT_VERBS.some((kind) => kind.said.has(keys[0] ?? ''));
  const isWhole = !said.includes(false) && keys.length === label.keys.length + 1 && isLight(0) && !shown[0];
  const weight = keys.filter((key, at) => shown[at] && (isTelling(key) || isWhole) && !isLight(at)).length;
  const manner = weight > 0 ? mannerOf(layout, request, titled, shown) : undefined;
  if (!manner) return 0;

  const isSpare = (key: string, at: number): boolean => at === 0 && (manner === 'light' || ENABLING_WORDS.has(key));
  const unsaid = label.keys.filter((key, at) => !said[at] && isTelling(key) && !isSpare(key, at));
  const unshown = keys.flatMap((key, at) => (shown[at] || GRAMMAR_WORDS.has(key) || verbs[0] === at ? [] : at));
  if (unshown.some((at) => isPinning(keys[at]))) return 0;
  const isTitled = (at: number): boolean =>
    pair([keys[at] ?? ''], [...keysRound(layout, control, false)]).shown[0] === true;
  // Clear All clears what its title names.
  if (manner === 'verb' && unsaid.join() === 'all')
    return /(s|history)$/.test(text) && unshown.length > 0 && unshown.every(isTitled) ? weight : 0;
  // The previous page is not the previous track, but on the gateway's screen, Stop Service stops the gateway.
  const isTopic = (at: number): boolean => at === 1 && manner === 'verb' && topicOf(layout).has(keys[at] ?? '');
  // "Save my changes" leaves it to the screen what is saved.
  const isAnyChange = /^save (the|my) changes$/i.test(text);
  const isContested =
    !isAnyChange &&
    !said.at(-1) &&
    EMPTY_NOUNS.has(label.keys.at(-1) ?? '') &&
    unshown.some((at) => isTelling(keys[at] ?? '') && shown[at - 1] && !isTopic(at));
  if (isContested || unsaid.some(isPinning)) return 0;
  if (unsaid.length === 0 && unshown.every((at) => isAccounted(layout, request, control, manner, shown, at)))
    return weight;
  const isOpen = isAnyChange || (unsaid.length > 0 && isAboutPerson(layout, text, titleOf(layout, control)));
  if (manner === 'verb' && isOpen && !GRAVE_VERBS.has(keys[0] ?? ''))
    return isListed(layout, control) || label.words.includes('as') ? 0 : weight;
  // "The delivery fee" is the Delivery partner fee.
  const isShortened = weight > 1 && unsaid.length === 1 && said[0] === true && said.at(-1) === true;
  return isShortened && unshown.every((at) => EMPTY_NOUNS.has(keys[at] ?? '')) ? weight : 0;
}

/** With `isClause`, the name is a whole command: "Begin a focus session" for START FOCUSING. */
export function matchSense(layout: Layout, query: NameQuery, isClause = false): Match[] {
  const { wanted, roles, purpose, isDescription } = query;
  const isPhrase =
    isDescription === true && !isVerb(wanted.keys[0]) && !wanted.words.includes('to') && roles?.[0] !== 'field';
  if ((purpose !== 'tap' && purpose !== 'toggle') || wanted.keys.length > MOST_WORDS || !(isClause || isPhrase))
    return [];
  const requests = requestsIn(wanted.text, isClause);
  const sieve = sieveFor([wanted, ...requests.flatMap(({ keys }) => relatedTo(wordingOf(keys.join(' '))))], 3);
  const candidates = titledControls(layout, sieve).filter(({ control }) => purpose === 'tap' || isToggle(control));
  if (candidates.length > MOST_CANDIDATES) return [];
  const isContrary = (label: Wording): boolean =>
    contradicts(wanted, label.plain) || hasOtherObject(wanted.text, label.plain) || isReversed(wanted, label);
  const weights = candidates.map((titled) =>
    isContrary(titled.label) ? 0 : Math.max(...requests.map((request) => weigh(layout, request, titled))),
  );
  const best = Math.max(1, ...weights);
  const titled = candidates.filter((_, at) => weights[at] === best).map(({ control }) => control);
  const mayBeDescribed = titled.length === 0 && purpose === 'tap' && roles?.[0] !== 'image';
  const controls = mayBeDescribed
    ? describedControls(layout, requests, sieve, roles?.[0] === 'alert', MOST_CANDIDATES).filter(
        (control) => !isContrary(wordingOf(titleOf(layout, control))),
      )
    : titled;
  return controls.flatMap((control) => {
    const match = castAs(layout, control, GRADE.paraphrase, roles, purpose);
    return match ? { ...match, score: GRADE.sense } : [];
  });
}
