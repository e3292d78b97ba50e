// A step may tap a control by a looser name than a check may vouch for.
import type { Element, Role } from '../../domain/screen.ts';
import type { PhraseTarget, Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { isToggle, type Layout } from '../layout.ts';
import { mentions, rowOf } from '../members.ts';
import { onSameLine } from '../space.ts';
import { includesAll, plain, wordingOf, wordingOfCode } from '../words.ts';
import { ownersOf } from './cards.ts';
import { textIn } from './passages.ts';

/** Apps write these out, so a cross or a tick that does the same is another button. */
const WRITTEN_OUT = /^(?:(?:the|an?) )?(cancel|ok|apply|accept|confirm)(?: button| link)?$/;
/** After a switch's name, a word for one of these is what it switches. */
const SWITCHED = new Set<Role | undefined>(['alert', 'dialog', 'image', 'list', 'navigation', 'form', 'link', 'tab']);

const keysOn = (layout: Layout, element: Element): string[] =>
  wordingOfCode([element.name, textIn(layout, element), element.hint, element.id, element.clues].join(' ')).keys;

/** The × of a dialog is not its Cancel button. */
export function isMerePicture(layout: Layout, element: Element, words: string): boolean {
  const [, name] = WRITTEN_OUT.exec(plain(words)) ?? [];
  return name !== undefined && !includesAll(keysOn(layout, layout.ownerOf(element) ?? element), wordingOf(name).keys);
}

/** A box with a name of its own is not described by a text that merely stands near it. */
function isNamedByNeighbour(layout: Layout, box: Element, target: Filled<PhraseTarget>): boolean {
  if (!box.name || rowOf(layout, box)) return false;
  const { keys } = wordingOfCode(`${box.name} ${box.id ?? ''}`);
  return (
    target.readings.every(
      ({ name }) => name !== undefined && !wordingOf(name).keys.some((key) => keys.includes(key)),
    ) && /\p{L}{4}/u.test(box.name)
  );
}

/** "The switch next to Dark" is no other line's, where Dark can be switched itself. */
function isOfOtherLine(layout: Layout, box: Element, target: Filled<PhraseTarget>): boolean {
  const isOther = (label: Element): boolean => {
    const own = layout.ownerOf(label);
    return (
      own !== undefined && own !== box && isToggle(own) && (Boolean(box.name) || !onSameLine(own.bounds, box.bounds))
    );
  };
  const labels = ownersOf(
    layout,
    target.readings.filter(({ name }) => !name),
  );
  return labels.length > 0 && labels.every(isOther);
}

/** "Sound alerts" is the switch Sound only on a screen that speaks of alerts. */
function lacksNoun(layout: Layout, { words, readings }: Filled<PhraseTarget>): boolean {
  const isKind = readings.some(({ name, roles, relations }) => name && !relations && SWITCHED.has(roles?.[0]));
  return isKind && !mentions(layout, words.split(' ').at(-1) ?? '');
}

/** Whether a control that was found for a target is another than the one that a claim about its state means. */
export function isMisnamed(layout: Layout, element: Element, target: Filled<Target>): boolean {
  if (target.kind === 'locator') return false;
  return isToggle(element)
    ? isNamedByNeighbour(layout, element, target) || isOfOtherLine(layout, element, target) || lacksNoun(layout, target)
    : isMerePicture(layout, element, target.words);
}
