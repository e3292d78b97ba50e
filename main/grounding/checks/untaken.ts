// Choices that are on offer and not taken. Their words are on the screen, but are nobody's value.
import type { Element, Role } from '../../domain/screen.ts';
import { isQuality } from '../../language/grammar/claims/qualities.ts';
import { isVerb } from '../gaps.ts';
import { isWording, type Layout } from '../layout.ts';
import { markedRowOf } from '../members.ts';
import { plain, wordingOf } from '../words.ts';
import { isMarked } from './element-states.ts';
import { textIn } from './passages.ts';

/** `untold`: none of its set is marked as taken, so it may be. */
export type Standing = 'passedOver' | 'untold';

const CHOICE_ROLES = new Set<Role>(['radio', 'checkbox', 'option', 'button', 'tab', 'menuitem']);
const MOST_PARTS = 8;

/** The choice that an element is, is in, or names. */
export function choiceOf(layout: Layout, element: Element): Element | undefined {
  const owner = layout.ownerOf(element);
  if (owner && CHOICE_ROLES.has(owner.role)) return owner;
  if (element.role !== 'text') return undefined;
  const named = layout.elements
    .slice(Math.max(0, element.index - 1), element.index + 2)
    .find(({ name, checked, role }) => name === element.name && checked !== undefined && CHOICE_ROLES.has(role));
  // A library wraps a radio button and its words in boxes of their own.
  const wrapper = layout.closest(element, (above) => layout.inputsIn(above) > 0);
  const row = markedRowOf(layout, element) ?? (wrapper && layout.labelsIn(wrapper) <= 2 ? wrapper : undefined);
  const parts = row && layout.inputsIn(row) === 1 ? layout.subtreeOf(row, MOST_PARTS) : [];
  return named ?? (parts.find(isWording) === element ? parts.find(({ role }) => role === 'radio') : undefined);
}

/** Radio buttons tell their own state. Any other choice is known by those beside it. */
function setOf(layout: Layout, choice: Element): string {
  if (choice.role === 'radio') return choice.role;
  return `${choice.role} ${layout.closest(choice, (above) => layout.labelsIn(above) > layout.labelsIn(choice))?.index}`;
}

/** How those of `parts` stand that belong to one of several choices, and not to a taken one. */
export function untakenAmong(layout: Layout, parts: Element[]): Map<Element, Standing> {
  const choices = new Map(parts.map((part) => [part, choiceOf(layout, part)]));
  const texts = parts.filter((part) => part.role !== 'group' && isWording(part) && !choices.get(part));
  // A card's title may be the button that opens it.
  const first = texts.length > 0 ? parts.find(isWording) : undefined;
  const controls = new Set(choices.values().flatMap((choice) => (choice && choice !== first ? [choice] : [])));
  const isTaken = (choice: Element): boolean => Boolean(choice.checked) || isMarked(choice);
  const isDeedOrStatus = (choice: Element): boolean =>
    isVerb(wordingOf(textIn(layout, choice)).keys[0]) || isQuality(plain(textIn(layout, choice)));
  const standings = new Map<Element | undefined, Standing>();
  for (const [key, set] of Map.groupBy(controls, (choice) => setOf(layout, choice))) {
    const isTold = key === 'radio' || set.some(isTaken);
    if (set.length < 2 || (!isTold && (texts.length > 1 || set.some(isDeedOrStatus)))) continue;
    for (const choice of set) if (!isTaken(choice)) standings.set(choice, isTold ? 'passedOver' : 'untold');
  }
  const untaken = new Map<Element, Standing>();
  for (const [part, choice] of choices) {
    const standing = standings.get(choice);
    if (standing) untaken.set(part, standing);
  }
  return untaken;
}
