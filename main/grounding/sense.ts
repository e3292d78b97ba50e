// The last try of all: the control whose words, in any order and form, are those that carry the step's meaning.
import type { Element } from '../domain/screen.ts';
import { CONTENT_NOUNS } from '../language/target-lexicon.ts';
import { isInNavigation } from './bars.ts';
import { castAs, type Match } from './casting.ts';
import { contradicts } from './codes.ts';
import { titleOf } from './context.ts';
import { hasOtherObject, isVerb, isWeighty } from './gaps.ts';
import { type Icon, ICONS } from './icons.ts';
import { looksLikeIcon } from './kinds.ts';
import { seriesWith } from './members.ts';
import type { NameQuery } from './labels.ts';
import { isEntry, isToggle, isWording, labelOf, type Layout, once } from './layout.ts';
import { GRADE, sieveFor } from './names.ts';
import { isAboutPerson } from './objects.ts';
import { isKin, overlapOf, relatedTo } from './overlap.ts';
import { CHOICE_NOUNS, DETAIL_NOUNS, GRAVE_VERBS } from './paraphrases.ts';
import {
  CHOSEN_DEEDS,
  DOING_VERBS,
  EMPTY_NOUNS,
  GRAMMAR_WORDS,
  LEADING_VERBS,
  LIGHT_VERBS,
  SHOWING,
} from './related/verbs.ts';
import { isListed, keysRound, topicOf } from './surroundings.ts';
import { CODE_WORDS, ENABLING_WORDS, PLACING_WORDS, REVERSING_VERBS } from './vocabulary.ts';
import { indexOfRun, isReversed, type Wording, wordingOf, wordingOfCode } from './words.ts';

const MOST_WORDS = 7;
const MOST_PARTS = 12;
/** The rows of a long list are told apart by their own words, which other ways have tried. */
const MOST_CANDIDATES = 40;
const LED = /^(\S+) (?:it (?!an? )|to |(?=\p{Ll}+ing\b))(.+)$/u;
const MEANS = / (?:by|with|via|using) (.+)$/;
const PARTICLE_AT_END = /^(\S+) (.+) (aloud|again|up|out|back)$/;

/** What a step asks for, as keys. */
interface Request {
  text: string;
  keys: string[];
  /** Where its verbs are. A phrase that only names a thing has none. */
  verbs: number[];
}

interface Titled {
  control: Element;
  label: Wording;
}

/** Which words of a request and of a label have a counterpart in the other. */
interface Pairing {
  shown: boolean[];
  said: boolean[];
}

/** "Read it aloud" is also "read aloud it", and "Make it repeat" is also "repeat". */
function requestsIn(text: string, isClause: boolean): Request[] {
  if (!isClause) return [{ text, keys: wordingOf(text).keys, verbs: [] }];
  const [, lead = '', led = ''] = LED.exec(text) ?? [];
  const texts = [text, text.replace(PARTICLE_AT_END, '$1 $3 $2'), LEADING_VERBS.has(lead.toLowerCase()) ? led : text];
  return [...new Set(texts)].map((each) => {
    const { keys } = wordingOf(each);
    const [aim = ''] = wordingOf(/ (?:to|as) (\p{Ll}.*)/u.exec(each)?.[1] ?? '').keys;
    return { text, keys, verbs: [0, ...(keys.includes(aim) ? [keys.lastIndexOf(aim)] : [])] };
  });
}

function pair(keys: string[], label: string[]): Pairing {
  const overlap = overlapOf(keys, label, 'keys');
  // A scanner is what scans, but a poster is no post.
  const isForm = (key: string, at: number, other: string): boolean =>
    isKin(key, other) && (at === 0 || !other.endsWith('er'));
  return {
    shown: keys.map((key, at) => overlap.name[at] === true || label.some((other) => isForm(key, at, other))),
    said: label.map((other, place) => overlap.label[place] === true || keys.some((key, at) => isForm(key, at, other))),
  };
}

const beginAlike = (keys: string[], label: string[]): boolean =>
  [1, 2, 3].some((length) => {
    const { shown, said } = pair(keys.slice(0, length), label.slice(0, 3));
    return !shown.includes(false) && said[0];
  });

const hasKin = (keys: Iterable<string>, key: string): boolean => [...keys].some((other) => isKin(key, other));

/** The screen's title counts even where it is part of the button that leads back. */
const subjectsOf = once((layout: Layout): Set<string> => {
  const headings = layout.elements.filter(
    (text) => text.role === 'heading' && !text.covered && !isListed(layout, text),
  );
  return new Set([...topicOf(layout), ...headings.slice(0, 2).flatMap(({ name }) => wordingOf(name).keys)]);
});

/** One of several ways to do what their title, or one of them, says: "Every week", beside "Does not repeat". */
function isWayTo(layout: Layout, verb: string, control: Element): boolean {
  const choices = seriesWith(layout, control)?.members ?? [];
  const isChoice = control.role === 'option' || control.role === 'radio' || choices.length > 2;
  const isDenied = ({ name }: Element): boolean => wordingOf(name).keys.slice(0, 2).join() === `doesnt,${verb}`;
  return isChoice && CHOSEN_DEEDS.has(verb) && (keysRound(layout, control, false).has(verb) || choices.some(isDenied));
}

/** How a control does what a request says: by the same verb, by one that says as little, or by naming the thing. */
type Manner = 'verb' | 'light' | 'name';

function mannerOf(layout: Layout, request: Request, { control, label }: Titled, shown: boolean[]): Manner | undefined {
  const { keys, verbs } = request;
  if (verbs.length === 0 && isToggle(control)) return REVERSING_VERBS.has(label.keys[0] ?? '') ? undefined : 'name';
  const verb = verbs.length > 0 ? (keys[0] ?? '') : 'open';
  const kinds = LIGHT_VERBS.filter(({ said }) => said.has(verb));
  if (isInNavigation(layout, control)) return kinds.includes(SHOWING) ? 'name' : undefined;
  // Saved and Downloads are places, and neither saves nor downloads.
  const written = /(ed|[^s]s)$/.test(label.words[0] ?? '') ? '' : (label.keys[0] ?? '');
  if (written && verbs.some((at) => beginAlike(keys.slice(at), label.keys)))
    return shown[0] || kinds.length > 0 ? 'verb' : undefined;
  if (kinds.some((kind) => kind.written.has(written))) return 'light';
  // "Add to Favorites" favorites, and "Use camera" is a way to scan.
  if (DOING_VERBS.has(written) && beginAlike(keys, label.keys.slice(1)) && kinds.length === 0) return 'light';
  if (written === 'use' && !GRAVE_VERBS.has(verb) && topicOf(layout).has(verb)) return 'light';
  if (isVerb(written) || REVERSING_VERBS.has(written) || GRAVE_VERBS.has(verb)) return undefined;
  if (!written && /^\S+ an? /.test(request.text)) return undefined;
  // The URL Scanner scans.
  const isTool = shown[0] === true && label.keys.length > 1 && written !== '' && kinds.length === 0;
  return isTool || kinds.some(({ isDoneByName }) => isDoneByName) || isWayTo(layout, verb, control)
    ? 'name'
    : undefined;
}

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
  const isTitled = (at: number): boolean => hasKin(keysRound(layout, control, false), keys[at] ?? '');
  // Clear All clears what its title names.
  if (manner === 'verb' && unsaid.join() === 'all')
    return /(s|history)$/.test(text) && unshown.length > 0 && unshown.every(isTitled) ? weight : 0;
  if (unsaid.some(isPinning)) return 0;
  if (unsaid.length === 0)
    return unshown.every((at) => isAccounted(layout, request, control, manner, shown, at)) ? weight : 0;
  // "Save my changes" leaves it to the screen what is saved.
  const isOpen = !GRAVE_VERBS.has(keys[0] ?? '') && /^\S+ (the|my) changes$/.test(text);
  if (manner === 'verb' && (isOpen || isAboutPerson(layout, text, titleOf(layout, control))))
    return isListed(layout, control) || label.words.includes('as') ? 0 : weight;
  // "The delivery fee" is the Delivery partner fee.
  const isShortened = weight > 1 && unsaid.length === 1 && said[0] === true && said.at(-1) === true;
  return isShortened && unshown.every((at) => EMPTY_NOUNS.has(keys[at] ?? '')) ? weight : 0;
}

/** Whether a word that the label lacks is shown round it, or says nothing that could tell it from another control. */
function isAccounted(
  layout: Layout,
  request: Request,
  control: Element,
  manner: Manner,
  shown: boolean[],
  at: number,
): boolean {
  const { keys, text } = request;
  const key = keys[at] ?? '';
  const own = layout.subtreeOf(control, MOST_PARTS).flatMap((part) => wordingOf(labelOf(part)).keys);
  if (hasKin(own, key)) return true;
  // A word with a capital is one that the user has seen, and what cannot be taken back needs its object named.
  const proper = wordingOf(text.match(/(?<= )\p{Lu}\S*/gu)?.join(' ') ?? '').keys;
  if (GRAVE_VERBS.has(keys[0] ?? '')) return false;
  if (proper.includes(key)) return keysRound(layout, control, false).has(key);
  if (EMPTY_NOUNS.has(key)) return true;
  // How it is to be done is what tells one control from the next.
  if (wordingOf(MEANS.exec(text)?.[1] ?? '').keys.includes(key)) return false;
  const isJoinedTo = (other: number): boolean =>
    other > (request.verbs[0] ?? -1) &&
    shown[other] === true &&
    indexOfRun(
      wordingOf(text).words.map((word) => wordingOf(word).keys[0] ?? ''),
      keys.slice(Math.min(at, other), Math.max(at, other) + 1),
    ) >= 0;
  // The profile picture is not the profile.
  if (isJoinedTo(at - 1) && (DETAIL_NOUNS.has(key) || !(CONTENT_NOUNS.has(key) || CHOICE_NOUNS.has(key)))) return false;
  if (keysRound(layout, control, true).has(key)) return true;
  if (isListed(layout, control)) return false;
  // "Read the reply aloud" names what any Speak button would read.
  const isBareObject =
    at === keys.findLastIndex((_, place) => !shown[place]) &&
    (CONTENT_NOUNS.has(key) || key.endsWith('ing')) &&
    !isJoinedTo(at + 1);
  const isImplied = manner !== 'name' && (/ this \p{Ll}+$/u.test(text) || (manner === 'verb' && isBareObject));
  return isImplied || subjectsOf(layout).has(key);
}

/** What an icon may be taken to say: what its id calls it, and the deed that such a picture stands for. */
function meaningsOf(layout: Layout, control: Element, title: string): string[] {
  if (title && !looksLikeIcon(layout, control)) return [];
  const name =
    title ||
    wordingOfCode(control.id ?? '')
      .words.filter((word) => !CODE_WORDS.has(word))
      .join(' ');
  return [name, picturesByName(ICONS).get(wordingOf(name).keys.join()) ?? ''];
}

const picturesByName = once(
  (icons: Icon[]) =>
    new Map(
      icons.map(({ looks: [look = ''], means: [meaning = ''] }) => [
        wordingOf(look).keys.join(),
        meaning.includes(' ') ? meaning : '',
      ]),
    ),
);

/** Each control with the first line of what it is called, less a remark or a state. */
const titledControls = once((layout: Layout): Titled[] =>
  layout.elements.flatMap((control) => {
    const owner = layout.ownerOf(control);
    const isUntyped =
      layout.hidesControls && isWording(control) && (control.role === 'text' || control.role === 'group');
    if (!(owner ? owner === control : isUntyped) || control.covered || isEntry(control)) return [];
    const [title = ''] = titleOf(layout, control)
      .replace(/^(\P{L}*\n|[^\p{L}\d]+)/u, '')
      .split(/\n|, | \(/);
    // Home & Furniture is either.
    const either = /^\S+ (&|and) \S+$/.test(title) && !isVerb(wordingOf(title).keys[0]) ? title.split(/ & | and /) : [];
    return [...new Set([title, ...either, ...meaningsOf(layout, control, title)])].flatMap((text) =>
      text ? { control, label: wordingOf(text) } : [],
    );
  }),
);

/** With `isClause`, the name is a whole command: "Begin a focus session" for START FOCUSING. */
export function matchSense(layout: Layout, query: NameQuery, isClause = false): Match[] {
  const { wanted, roles, purpose, isDescription } = query;
  const isPhrase =
    isDescription === true && !isVerb(wanted.keys[0]) && !wanted.words.includes('to') && roles?.[0] !== 'field';
  if ((purpose !== 'tap' && purpose !== 'toggle') || wanted.keys.length > MOST_WORDS || !(isClause || isPhrase))
    return [];
  const requests = requestsIn(wanted.text, isClause);
  const sieve = sieveFor([wanted, ...requests.flatMap(({ keys }) => relatedTo(wordingOf(keys.join(' '))))], 3);
  const candidates = titledControls(layout).filter(
    ({ control, label }) => (purpose === 'tap' || isToggle(control)) && sieve.test(label.plain),
  );
  if (candidates.length > MOST_CANDIDATES) return [];
  const isContrary = ({ label }: Titled): boolean =>
    contradicts(wanted, label.plain) || hasOtherObject(wanted.text, label.plain) || isReversed(wanted, label);
  const weights = candidates.map((titled) =>
    isContrary(titled) ? 0 : Math.max(...requests.map((request) => weigh(layout, request, titled))),
  );
  const best = Math.max(1, ...weights);
  return candidates.flatMap(({ control }, at) => {
    const match = weights[at] === best && castAs(layout, control, GRADE.paraphrase, roles, purpose);
    return match ? { ...match, score: GRADE.sense } : [];
  });
}
