// A label that says what a name says in other words, or says part of it where the screen says the rest.
import type { Element } from '../domain/screen.ts';
import { CONTENT_NOUNS } from '../language/target-lexicon.ts';
import { captionsOf } from './captions.ts';
import { castAs, isLooking, type Match } from './casting.ts';
import { codeKeysOf, contradicts } from './codes.ts';
import { type Bearer, type Gap, gapsBetween, hasOtherObject, isOtherPartOfSpeech, isVerb } from './gaps.ts';
import { looksLikeIcon } from './kinds.ts';
import { captionTest, isAside, type NameQuery, nearNameTest } from './labels.ts';
import { isEntry, isInput, isToggle, labelOf, type Layout } from './layout.ts';
import { mentions } from './members.ts';
import { GRADE, MARGIN, sieveFor } from './names.ts';
import { isKin, relatedTo } from './overlap.ts';
import { GRAVE_VERBS, IDLE_WORDS, MAKING_VERBS, PLACE_NOUNS, SORT_NOUNS } from './paraphrases.ts';
import { isListed, keysRound, mayShow, topicOf } from './surroundings.ts';
import { CATEGORY_NOUNS, CODE_WORDS, IMPLIED_OBJECTS } from './vocabulary.ts';
import { remembering, wordingOf, wordingOfCode } from './words.ts';

/** What each doubt about a paraphrase costs it: enough to lose to one without. */
export const DOUBT = MARGIN + 1;

const LONGEST_NAME = 8;
/** "My Shop" and `test_repo` are names, which mean nothing; "next to" is for a relation to check. */
const UNPARAPHRASED = /^(My|Your|This) |\w[_./@]\w| next to |^floating /;
const KIND_AT_END = / (option|button|tab|row|icon)$/;
const LISTS_THINGS = /ed$|^(sent|junk|unread|recent|favorite)$/;
const INITIALS = /^[A-Z]{2,4}$/;

/** Whether the last word of a name may be left out. "Mobile plan" is a label, and "the Pro plan" is Pro. */
export function isSortNoun(word: string, { isDescription, purpose }: NameQuery): boolean {
  if (purpose === 'type' && word === 'name') return true;
  return isDescription || purpose === 'type' ? SORT_NOUNS.has(word) || CATEGORY_NOUNS.has(word) : PLACE_NOUNS.has(word);
}

export function matchParaphrase(layout: Layout, query: NameQuery): Match[] {
  const { wanted, roles, purpose } = query;
  const { length } = wanted.stems;
  if (wanted.exact || length === 0 || length > LONGEST_NAME || UNPARAPHRASED.test(wanted.text)) return [];
  // The reading with that noun for a kind has the same words, and does not take "option" for Settings.
  if (!roles && query.isDescription && KIND_AT_END.test(wanted.text)) return [];
  const sieve = sieveFor([wanted, ...relatedTo(wanted)], 3);
  const mayBeName = (text: string): boolean => sieve.test(text) || INITIALS.test(text);
  const labelsOf = labelReader(layout, query, mayBeName);
  // The rows of a list repeat their labels.
  const gapsOf = remembering((bearer) =>
    remembering((label) =>
      contradicts(wanted, label) || isOtherPartOfSpeech(wanted, label) || hasOtherObject(wanted.text, label)
        ? []
        : gapsBetween(wanted.text, label, bearer as Bearer),
    ),
  );

  const matches: Match[] = [];
  for (const element of layout.elements) {
    if (!mayBeMeant(layout, query, element)) continue;
    let grade = 0;
    for (const label of labelsOf(element)) {
      if (!label || !mayBeName(label)) continue;
      for (const gap of gapsOf(bearerOf(layout, element))(label))
        grade = Math.max(grade, gradeGap(layout, query, element, gap));
    }
    const match = grade > 0 && !isAside(layout, element, GRADE.icon) && castAs(layout, element, grade, roles, purpose);
    if (match && match.score > 0) matches.push(match);
  }
  return matches;
}

function mayBeMeant(layout: Layout, { wanted, roles, purpose }: NameQuery, element: Element): boolean {
  const owner = layout.ownerOf(element);
  if (purpose === 'type') return owner?.role === 'field';
  // What is done is done by a button, whatever a field's caption, a tab or a title says.
  const isDeed =
    purpose === 'tap' && !roles && wanted.stems.length > 1 && [wanted.keys[0], wanted.stems[0]].some(isVerb);
  if (isDeed && (owner?.role === 'field' || owner?.role === 'tab' || element.role === 'heading')) return false;
  const isAnchor = isLooking(purpose) && (element.role === 'text' || element.role === 'heading');
  return owner !== undefined || layout.hidesControls || isAnchor;
}

/** All that an element may go by: its own words, an icon's id, an input's caption. */
function labelReader(
  layout: Layout,
  query: NameQuery,
  mayBeName: (text: string) => boolean,
): (element: Element) => (string | undefined)[] {
  const hasCaption = captionTest(query);
  const isNearName = nearNameTest(layout, mayBeName);
  return (element) => {
    const { name, text, hint, value, id } = element;
    const labels = [name, text, hint];
    const isCoded = id !== undefined && layout.ownerOf(element) === element && mayBeName(id);
    if (isCoded && (layout.labelsIn(element) === 0 || looksLikeIcon(layout, element)))
      labels.push(wordsOfId(layout, element));
    if (isEntry(element) && !name && !hint && element.inputType !== 'password') labels.push(value);
    if (!name && hasCaption(element) && isNearName(element))
      labels.push(...captionsOf(layout, element, true).slice(0, 1).map(labelOf));
    return labels;
  };
}

/** What an id says beyond its wrapper's: `search_go_btn` in `search_bar` says "go". */
function wordsOfId(layout: Layout, element: Element): string {
  const parent = layout.parentOf(element);
  const shared = parent ? codeKeysOf(parent) : [];
  const { words } = wordingOfCode(element.id ?? '');
  return words.filter((word) => !CODE_WORDS.has(word) && !shared.includes(word) && word !== 'top').join(' ');
}

function bearerOf(layout: Layout, element: Element): Bearer {
  if (isInput(element)) return isToggle(element) ? 'toggle' : 'entry';
  const owner = layout.ownerOf(element);
  return owner && layout.inputsIn(owner) > 0 ? 'setting' : 'control';
}

function gradeGap(layout: Layout, query: NameQuery, element: Element, gap: Gap): number {
  const { name, unshown, contested, doubts } = gap;
  const isAccountable = (at: number): boolean =>
    mayShow(layout)(name[at] ?? '') || isImplied(layout, query, element, gap, at);
  // "The Dark theme" may be Dark mode, but Mobile network is not Mobile plan.
  if (contested.length > 0 && (!query.isDescription || query.roles)) return GRADE.none;
  if (!unshown.every(isAccountable)) return GRADE.none;
  const isGrave = GRAVE_VERBS.has(name[0] ?? '') && !isListed(layout, element);
  if (isGrave && unshown.some((at) => isOnlyPartOfForm(layout, name[at] ?? ''))) return GRADE.none;
  // A word with a capital is one that the user has seen, so an id is no account of it.
  const withIds = contested.length === 0 && !/ \p{Lu}/u.test(query.wanted.text);
  const around = unshown.length > 0 ? [...keysRound(layout, element, withIds)] : [];
  const unseen = unshown.filter((at) => !around.some((key) => isKin(key, name[at] ?? '')));
  // What reads as a label may differ from the real one in one way, not in two.
  if (unseen.length > 0 && doubts > 0 && !query.isDescription && !isVerb(name[0]) && query.purpose !== 'type')
    return GRADE.none;
  // A verb that is only alike needs its object near: Edit does not change just any language.
  if (
    unseen.length > 0 &&
    doubts > 0 &&
    isVerb(name[0]) &&
    !unseen.every((at) => IMPLIED_OBJECTS.has(name[at] ?? '') || mentions(layout, name[at] ?? ''))
  )
    return GRADE.none;
  if (unseen.some((at) => contested.includes(at) || !isImplied(layout, query, element, gap, at))) return GRADE.none;
  return GRADE.paraphrase - DOUBT * (doubts + Number(unseen.length > 0));
}

/** The Delete of an expense's form deletes more than its note. */
function isOnlyPartOfForm(layout: Layout, word: string): boolean {
  const inputs = layout.elements.filter(isInput);
  const naming = layout.elements.filter((each) => wordingOf(each.name || (each.hint ?? '')).keys.includes(word));
  const isCaption = ({ role, name, hint = '', bounds }: Element): boolean =>
    role !== 'heading' && bounds[1] > layout.screen.size.height / 10 && wordingOf(name || hint).keys.length === 1;
  return inputs.length > 2 && naming.length > 0 && naming.every(isCaption);
}

/** Whether a word that is nowhere near the control only describes it. A capital makes it part of a label. */
function isImplied(
  layout: Layout,
  query: NameQuery,
  element: Element,
  { name, shown, unshown }: Gap,
  at: number,
): boolean {
  const { text } = query.wanted;
  const word = name[at] ?? '';
  const isAfter = at > shown.indexOf(true);
  const isObject = isAfter && shown[0] === true && isVerb(name[0]) && !isInput(element);
  // "Call Ann", on the screen that is about Ann.
  if (isObject && !isListed(layout, element) && topicOf(layout).has(word)) return true;

  const written = text.split(' ').find((one) => wordingOf(one).stems[0] === word || wordingOf(one).keys[0] === word);
  if (written === undefined || /\P{Ll}/u.test(written)) return false;
  const determiner = new RegExp(`\\b(the|this|these|my|an?|all)( \\S+){0,2} ${written}\\b`).exec(text)?.[1];
  const isThing = CONTENT_NOUNS.has(wordingOf(written).stems[0] ?? '') || IMPLIED_OBJECTS.has(word);
  const isHead = !name[at + 1] || IDLE_WORDS.has(name[at + 1] ?? '') || shown[at + 1] === true;
  // A bare Add makes, and a bare Delete destroys, only what the screen is about.
  const isGrave =
    unshown.length === 1 &&
    determiner !== undefined &&
    determiner !== 'this' &&
    GRAVE_VERBS.has(name[0] ?? '') &&
    !IMPLIED_OBJECTS.has(word) &&
    !SORT_NOUNS.has(word);
  if (isObject && (isGrave || determiner === 'a' || determiner === 'an'))
    return (isThing || isHead) && mentions(layout, written);
  const isBareObject = isObject && name.length === 2 && determiner === undefined;
  if (isAfter && at === name.length - 1 && !isBareObject && isSortNoun(word, query)) return true;
  // "Sent mail" and "Next question", where the screen speaks of such things.
  const isHarmless = isVerb(name[0])
    ? !GRAVE_VERBS.has(name[0] ?? '') && !MAKING_VERBS.has(name[0] ?? '')
    : LISTS_THINGS.test(name[0] ?? '');
  if (isThing && isAfter && at === name.length - 1 && unshown.length === 1 && isHarmless && mentions(layout, written))
    return true;
  // "The event title", where the screen speaks of an event.
  if (!isObject) return isThing && !isAfter && mentions(layout, written);

  // "Finish editing", "Export the logs", "Delete this expense"; but "the jazz playlist" says which.
  if (determiner === undefined)
    return written.endsWith('ing') || (IMPLIED_OBJECTS.has(word) && !MAKING_VERBS.has(name[0] ?? ''));
  return (isHead && (isThing || determiner === 'this')) || ((isThing || isHead) && mentions(layout, written));
}
