// Choosing in a dropdown, an autocomplete or a wheel that the app draws itself.
import { centerOf } from '../../domain/geometry.ts';
import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { Grounding } from '../../grounding/ground.ts';
import { isEntry, isWording, labelOf, layoutOf } from '../../grounding/layout.ts';
import { wordingOf } from '../../grounding/words.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAgain, findAgain, oneOf, reach, type Aim } from '../reach.ts';
import { appearanceOf } from '../stage.ts';
import { orderIn } from '../widgets/orders.ts';
import { confirmPopup, type Popup } from './popups.ts';

const MOST_TURNS = 80;

const wordsOf = (text: string): string => wordingOf(text).words.join(' ');

/** A language names itself, and then says in brackets what it is in English. */
const inOtherScript = (label: string): string => /^[^a-z]+\((.+)\)$/i.exec(label)?.[1] ?? '';

/** The labels that `wanted` names: the same words, or else those words with only a remark beside them. */
export function labelsNaming(labels: string[], wanted: string): string[] {
  const isSame = (label: string): boolean =>
    label.trim().localeCompare(wanted.trim(), undefined, { sensitivity: 'accent' }) === 0;
  // "London" is "(UTC+00:00) London", and "Viewer" is "Viewer: can only look", but "Guinea" is not "New Guinea".
  const isNear = (label: string): boolean =>
    [label, label.replace(/\(.*?\)/g, ''), label.split(/ [-–—] |: |, /)[0] ?? '', inOtherScript(label)].some(
      (form) => /\p{L}/u.test(form) && wordsOf(form) === wordsOf(wanted),
    );
  const order = orderIn(wanted);
  const isSameOrder = (label: string): boolean => order !== undefined && orderIn(label) === order;
  return (
    [(label: string) => label === wanted, isSame, isNear, isSameOrder]
      .map((test) => labels.filter(test))
      .find(([first]) => first !== undefined) ?? []
  );
}

/** The one among `parts` that is the choice. An option and the words in it are one. */
export function choiceAmong(screen: Screen, parts: Element[], wanted: string): Grounding {
  const layout = layoutOf(screen);
  const worded = parts.filter((part) => !isEntry(part) && labelOf(part));
  const labels = labelsNaming(
    worded.flatMap(({ name, text }) => (text ? [name, text] : name)),
    wanted,
  );
  const named = worded.filter(({ name, text = name }) => labels.includes(name) || labels.includes(text));
  const options = named.filter((part) =>
    ['option', 'menuitem', 'radio', 'checkbox'].includes(layout.ownerOf(part)?.role ?? ''),
  );
  const best = options.length > 0 ? options : named;
  const distinct = best.filter((part) => !best.some((outer) => outer !== part && layout.contains(outer, part)));
  return oneOf(distinct, worded);
}

/** The entries in view of a wheel: a short column that is cut off, does not scroll, and marks its middle. */
function wheelIn(screen: Screen, popup: Popup): Element[] {
  const parts = popup.partsOn(screen);
  const current = parts.find(({ selected }) => selected);
  const isWheel = current && /pick|wheel/i.test(current.clues ?? '') && !parts.some(({ scrollable }) => scrollable);
  return isWheel
    ? parts.filter(
        (part) =>
          isWording(part) && part.parent === current.parent && centerOf(part.bounds).x === centerOf(current.bounds).x,
      )
    : [];
}

/** A tap on a wheel's furthest entry turns that to the middle. */
async function turnWheel(context: StepContext, popup: Popup, choice: Aim): Promise<void> {
  for (const end of [-1, 0]) {
    for (let turns = 0; turns < MOST_TURNS; turns++) {
      const screen = await context.stage.settle();
      const entry = wheelIn(screen, popup).at(end);
      if (choice.find(screen).kind !== 'missing') return;
      if (!entry || entry.selected) break;
      await context.stage.perform({ kind: 'tap', element: entry });
    }
  }
}

/** Types the choice into the dropdown, or into the search box of its popup, where it is not among those shown. */
async function narrowDown(context: StepContext, popup: Popup, choice: Aim, text: string): Promise<void> {
  const screen = await context.stage.settle();
  if (choice.find(screen).kind !== 'missing') return;
  const fields = [findAgain(popup.opener, screen) ?? [], popup.partsOn(screen)].flat();
  const element = fields.find(({ role, readOnly, covered }) => role === 'field' && !readOnly && !covered);
  if (!element) return turnWheel(context, popup, choice);
  await reach(context, aimAgain({ element, screen }, 'its search box'), (field) => ({
    kind: 'type',
    element: field,
    text,
    append: false,
  }));
}

function mentions(element: Element, wanted: string): boolean {
  return [element.value, element.text, element.name].some(
    (text) => text && ` ${wordsOf(text)} `.includes(` ${wordsOf(wanted)} `),
  );
}

function hasTaken({ opener }: Popup, picked: Element, screen: Screen): boolean {
  const layout = layoutOf(screen);
  const control = findAgain(opener, screen);
  const option = screen.elements.find(
    ({ role, name, covered }) => role === picked.role && name === picked.name && !covered,
  );
  const owner = option && (layout.ownerOf(option) ?? option);
  if (owner?.selected || owner?.checked) return true;
  if (!control) return !option || !screen.elements.some(({ covered }) => covered);
  const around = layout.subtreeOf(layout.ownerOf(control) ?? control);
  if (around.some((part) => part !== option && mentions(part, labelOf(picked))) && control.expanded !== true)
    return true;
  // The control may show the choice in short, or as a chip beside it, or leave it to the page.
  if (isEntry(control) && control.value !== opener.element.value && control.role !== 'field') return true;
  const isClosed = control.expanded !== true && !control.covered;
  const wasShown = opener.screen.elements.some((part) => mentions(part, labelOf(picked)));
  if (isEntry(control)) return isClosed && !wasShown && screen.elements.some((part) => mentions(part, labelOf(picked)));
  return isClosed && appearanceOf(screen) !== appearanceOf(opener.screen);
}

/** Taps the choice in an open popup. One that is ticked already is left so, since a second tap would take it back. */
export async function tapChoice(context: StepContext, popup: Popup, wanted: string): Promise<Element> {
  const choice: Aim = {
    words: `the choice "${wanted}"`,
    find: (screen) => choiceAmong(screen, popup.partsOn(screen), wanted),
  };
  await narrowDown(context, popup, choice, wanted);
  const picked = await reach(context, choice, (element) =>
    element.checked && element.role === 'checkbox' ? undefined : { kind: 'tap', element },
  );
  const { ref, role, name } = picked.element;
  const isSame = (part: Element): boolean =>
    (part.role === role && part.name === name) || (part.ref === ref && part.text === name);
  const isStillOpen = (await context.stage.settle()).elements.some((part) => isSame(part) && !part.covered);
  if (isStillOpen) await confirmPopup(context, popup, picked.screen);
  return picked.element;
}

/** A second tap on a choice would take it back, in a dropdown that takes several. */
export function hasChosen(screen: Screen, dropdown: Element, wanted: string): boolean {
  const { role, value = '', expanded } = dropdown;
  // The text of an open autocomplete may only have been typed.
  const chips = layoutOf(screen).subtreeOf(dropdown).slice(1).map(labelOf);
  const choices = role === 'select' ? value.split(', ') : expanded === undefined ? [] : chips;
  return choices.includes(wanted) && (!expanded || role === 'field' || choices.length > 1);
}

export async function pickInPopup(context: StepContext, popup: Popup, wanted: string): Promise<void> {
  const picked = await tapChoice(context, popup, wanted);
  const name = describeElement(popup.opener.element);
  await context.stage.until((screen) =>
    hasTaken(popup, picked, screen)
      ? { value: true }
      : new StepFailure('failed', `Tapped "${wanted}", but the ${name} does not show it`),
  );
  context.note('action', `Chose "${labelOf(picked)}" in the ${name}`);
}
