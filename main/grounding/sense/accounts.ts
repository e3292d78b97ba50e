// The words of a step that a label lacks.
import type { Element } from '../../domain/screen.ts';
import { CONTENT_NOUNS } from '../../language/target-lexicon.ts';
import { labelOf, type Layout, once } from '../layout.ts';
import { isKin } from '../overlap.ts';
import { CHOICE_NOUNS, DETAIL_NOUNS, GRAVE_VERBS } from '../paraphrases.ts';
import { EMPTY_NOUNS } from '../related/verbs.ts';
import { isListed, keysRound, topicOf } from '../surroundings.ts';
import { indexOfRun, wordingOf } from '../words.ts';
import type { Manner } from './manner.ts';
import type { Request } from './requests.ts';

const MOST_PARTS = 12;
const MEANS = / (?:by|with|via|using) (.+)$/;

export const hasKin = (keys: Iterable<string>, key: string): boolean => [...keys].some((other) => isKin(key, other));

/** The screen's title counts even where it is part of the button that leads back. */
const subjectsOf = once((layout: Layout): Set<string> => {
  const headings = layout.elements.filter(
    (text) => text.role === 'heading' && !text.covered && !isListed(layout, text),
  );
  return new Set([...topicOf(layout), ...headings.slice(0, 2).flatMap(({ name }) => wordingOf(name).keys)]);
});

/** Whether a word that the label lacks is shown round it, or says nothing that could tell it from another control. */
export function isAccounted(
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
