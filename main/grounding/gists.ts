// The last try for a whole command: the one control whose every word the command has, in whatever order.
import type { Element } from '../domain/screen.ts';
import { isInNavigation } from './bars.ts';
import { castAs, type Match } from './casting.ts';
import { contradicts } from './codes.ts';
import { isVerb, isWeighty } from './gaps.ts';
import { isEntry, isToggle, isWording, labelOf, type Layout } from './layout.ts';
import { seriesWith } from './members.ts';
import { GRADE } from './names.ts';
import { isKin, overlapOf } from './overlap.ts';
import { DETAIL_NOUNS, GRAVE_VERBS, IDLE_WORDS } from './paraphrases.ts';
import { isListed, topicOf } from './surroundings.ts';
import { PLACING_WORDS, set } from './vocabulary.ts';
import { isReversed, wordingOf } from './words.ts';

/** With one of these, a command asks for a choice, a setting or a view, whose label is enough. */
const TAKING_VERBS = set('use get make set switch choose pick select show see view display manage activate enable');
/** A label may have these beyond the command's words. */
const LIGHT_WORDS = set('use make start select now in on');
/** So may a command, and they describe nothing. */
const SMALL_WORDS = set('in on up new all when');
const MOST_UNSHOWN = 2;

interface Fit {
  element: Element;
  /** For each word of the command, whether the label has a word for it. */
  shown: boolean[];
}

const isIdle = (word: string): boolean => IDLE_WORDS.has(word);

/** Undefined unless the command has all of the label. */
function shownBy(command: string, label: string): boolean[] | undefined {
  const [said, written] = [wordingOf(command), wordingOf(label)];
  if (contradicts(said, label) || isReversed(said, written)) return undefined;
  const overlap = overlapOf(said.keys, written.keys, 'keys');
  // "Save" is not Saved.
  const isForm = (a: string, b: string): boolean => isKin(a, b) && !a.endsWith('ed') && !b.endsWith('ed');
  const isSaid = written.keys.every(
    (key, at) => overlap.label[at] || isIdle(key) || LIGHT_WORDS.has(key) || said.keys.some((own) => isForm(own, key)),
  );
  const shown = said.keys.map((key, at) => overlap.name[at] || written.keys.some((own) => isForm(own, key)));
  const hasSubstance = said.keys.some((key, at) => shown[at] && !isIdle(key) && !LIGHT_WORDS.has(key));
  return isSaid && hasSubstance ? shown : undefined;
}

/** A radio button, a switch, or one of a strip of chips. */
function isChoice(layout: Layout, control: Element): boolean {
  return isToggle(control) || (seriesWith(layout, control)?.isBar === true && !isInNavigation(layout, control));
}

/** Beside "Does not repeat", "Every week" is a way to repeat. */
function isAmongChoices(layout: Layout, control: Element, key: string): boolean {
  const others = isToggle(control) ? layout.childrenOf(layout.parentOf(control)) : [];
  return others.some((other) => {
    const { keys } = wordingOf(labelOf(other));
    return other.role === control.role && keys.length > 1 && keys.at(-1) === key;
  });
}

/** Whether the words that the label lacks leave the command's sense as it is. */
function losesNothing(layout: Layout, command: string, { element, shown }: Fit): boolean {
  const { keys } = wordingOf(command);
  const [verb = ''] = keys;
  const unshown = [...keys.keys()].filter(
    (at) => at > 0 && !shown[at] && !isIdle(keys[at] ?? '') && !SMALL_WORDS.has(keys[at] ?? ''),
  );
  const control = layout.ownerOf(element) ?? element;
  const isSpoken = (key: string): boolean => topicOf(layout).has(key) || isAmongChoices(layout, control, key);
  const named = wordingOf(command.match(/(?<= )\p{Lu}\S*/gu)?.join(' ') ?? '').keys;
  const isNeeded = (at: number): boolean => {
    const key = keys[at] ?? '';
    if (isSpoken(key) && !/\d/.test(key) && !isWeighty(key)) return false;
    // "Archived orders" are not the orders.
    const narrows = shown[at + 1] === true && !isVerb(keys[at + 1]) && !isIdle(keys[at + 1] ?? '');
    return (
      narrows ||
      named.includes(key) ||
      /\d/.test(key) ||
      isWeighty(key) ||
      DETAIL_NOUNS.has(key) ||
      PLACING_WORDS.has(key)
    );
  };
  if (unshown.length > MOST_UNSHOWN || unshown.some(isNeeded)) return false;

  // A lone verb is done to whatever the screen is about, so the command may say no more than that.
  if (shown.lastIndexOf(true) === 0)
    return /^\S+ (on )?this \p{Ll}+$/u.test(command) && !GRAVE_VERBS.has(verb) && !isChoice(layout, control);
  if (shown[0]) return !GRAVE_VERBS.has(verb) || unshown.every((at) => topicOf(layout).has(keys[at] ?? ''));
  const doesDeed = wordingOf(labelOf(element)).keys.some((key) => isVerb(key) && !LIGHT_WORDS.has(key));
  const isStarted = /^(start|begin|try)$/.test(verb);
  if (isStarted) return doesDeed;
  if (isChoice(layout, control)) return TAKING_VERBS.has(verb) || isSpoken(verb);
  return TAKING_VERBS.has(verb) && !doesDeed;
}

export function matchGist(layout: Layout, command: string): Match[] {
  const fits = layout.elements.flatMap((element): Fit[] => {
    const control = layout.ownerOf(element);
    const isControl = control
      ? !isEntry(control) && element.role !== 'heading'
      : layout.hidesControls && element.role === 'text';
    if (!isControl || element.covered || !(isWording(element) || isToggle(element))) return [];
    const lines = labelOf(element).split('\n').slice(0, 2);
    const shown = lines.map((line) => shownBy(command, line)).find(Boolean);
    return shown ? [{ element, shown }] : [];
  });
  // It must say all that any other says of the command.
  const saysMost = ({ shown }: Fit): boolean =>
    fits.every((other) => other.shown.every((has, at) => !has || shown[at]));
  return fits
    .filter((fit) => saysMost(fit) && !isListed(layout, fit.element) && losesNothing(layout, command, fit))
    .flatMap(({ element }) => castAs(layout, element, GRADE.paraphrase, undefined, 'tap') ?? []);
}
