// Whether a screen has what a guess at a step's meaning needs.
import type { Element, Screen } from '../domain/screen.ts';
import type { Command, Guess, Need } from '../domain/step.ts';
import type { Intent, Target } from '../domain/target.ts';
import { describeSlot, fill, type Filled } from '../domain/text.ts';
import { dialogOn } from '../grounding/checks/overlays.ts';
import { ground } from '../grounding/ground.ts';
import { isEntry, isInput, isToggle, type Layout, layoutOf } from '../grounding/layout.ts';
import { rowOf } from '../grounding/members.ts';
import { speaksOfTerms } from '../grounding/objects.ts';
import { seriesWith } from '../grounding/series.ts';
import { orChooser } from './commands/choosers.ts';
import { optionOf } from './commands/choosing.ts';
import { isForNumbers, isSearchField } from './commands/entering.ts';
import { findHiding } from './commands/hidden.ts';
import { openChoice } from './commands/open-choices.ts';
import { aimAt, aimAtCaption } from './reach.ts';
import { controlsOf, isWayfinder, mayChangeData } from './skills/seeing/controls.ts';
import type { Values } from './values.ts';
import { isExtra, isSwitch, selectsRow } from './widgets/boxes.ts';
import { controlFor } from './widgets/captioned.ts';
import { stepperNamed } from './widgets/steppers.ts';

const INTENTS: Partial<Record<Command['kind'], Intent>> = { type: 'type', clear: 'type', toggle: 'toggle', set: 'set' };

/** What an element must be, given the control that a tap on it would work. */
const TESTS: Partial<Record<Need, (control: Element, screen: Screen) => boolean>> = {
  control: takesTaps,
  deed: isDeed,
  consent: (control, screen) => isDeed(control, screen) && speaksOfTerms(screen),
  place: (control, screen) => takesTaps(control, screen) && !mayChangeData(screen, control),
  choice(control, screen) {
    if (['radio', 'option', 'tab'].includes(control.role)) return true;
    const isChip = seriesWith(layoutOf(screen), control)?.isBar === true || isAmongChips(control, screen);
    const isSegment = control.role === 'button' && (control.checked ?? control.selected) !== undefined;
    return (isSegment || (isChip && !isInput(control))) && !mayChangeData(screen, control);
  },
  field: ({ role }) => role === 'field',
  editor: (field, screen) =>
    field.role === 'field' &&
    !isSearchField(field) &&
    Boolean(field.value && (field.focused ?? dialogOn(layoutOf(screen)))),
  switch: (control, screen) => isSwitch(screen, control),
  box: (control, screen) => isToggle(control) && !selectsRow(screen, control),
  extra: (control, screen) => isExtra(screen, control),
};

function isDeed(control: Element, screen: Screen): boolean {
  const isPressed = control.role === 'radio' || takesTaps(control, screen);
  return isPressed && !isWayfinder(screen, control) && !isAmongRows(layoutOf(screen), control);
}

function isAmongRows(layout: Layout, control: Element): boolean {
  const row = rowOf(layout, control);
  return row !== undefined && (seriesWith(layout, row)?.members.length ?? 0) > 1;
}

function takesTaps(control: Element, screen: Screen): boolean {
  const layout = layoutOf(screen);
  return !isInput(control) && (layout.hidesControls || layout.ownerOf(control) === control);
}

function isAmongChips(control: Element, screen: Screen): boolean {
  const isAlike = ({ parent, role, bounds }: Element): boolean =>
    parent === control.parent && role === control.role && bounds[1] === control.bounds[1];
  return controlsOf(screen).filter(isAlike).length > 2;
}

/** The control that the target names, if it can be seen to take the value. A dropdown of the app's own shows that later. */
function settingFor(target: Filled<Target>, value: string, screen: Screen): Element | undefined {
  const tries = [ground(target, screen, 'set'), aimAtCaption(target).find(screen)].filter(
    (one) => one.kind === 'found',
  );
  const found = tries.find(({ loose }) => !loose) ?? tries[0];
  if (!found) return undefined;
  const control = controlFor(layoutOf(screen), found.element);
  if (control.options) return optionOf(control, value) === undefined ? undefined : control;
  const isDrawn = /select|dropdown|picker/i.test(`${control.clues} ${layoutOf(screen).ownerOf(control)?.clues}`);
  if (!isEntry(control))
    return found.loose ? undefined : (openChoice(screen, found.element, value) ?? (isDrawn ? control : undefined));
  const isNumber = /^(\p{Sc}?\d[\d.,]*%?|(min|max)imum)$/u.test(value);
  if (control.role === 'slider') return isNumber ? control : undefined;
  // What a dropdown shows is no name for it.
  const isByValue = target.kind === 'phrase' && Boolean(control.value && target.words.includes(control.value));
  const isDropdown = !found.loose && !isByValue && (control.role === 'select' || control.expanded !== undefined);
  return isDropdown || (isNumber && isForNumbers(control)) ? control : undefined;
}

function layerOn({ elements, size }: Screen): Element | undefined {
  const isModal = elements.some(({ covered }) => covered);
  // A drawer may push the page aside, and cover nothing.
  const isPushed = ({ bounds: [left, top, right, bottom] }: Element): boolean =>
    left > size.width / 2 && left < size.width && right - left === size.width && bottom - top === size.height;
  return (
    elements.find(isPushed) ??
    elements.find(
      ({ covered, role, expanded }) => !covered && (isModal || role === 'menuitem' || (role === 'select' && expanded)),
    )
  );
}

/** The one field that is for writing something, and not for finding it. */
function composerOn({ elements }: Screen): Element | undefined {
  const [field, ...others] = elements.filter(
    (element) => element.role === 'field' && !element.covered && !isSearchField(element),
  );
  return others.length === 0 ? field : undefined;
}

function find(command: Filled<Command>, needs: Need, screen: Screen): Element | undefined {
  if (needs === 'layer') return layerOn(screen);
  if (needs === 'question') return dialogOn(layoutOf(screen));
  if (needs === 'focus')
    return screen.elements.find(
      (field) => field.focused && field.role === 'field' && field.value && !isSearchField(field),
    );
  const goal = command.kind === 'goal' ? command.goal : undefined;
  if (goal?.kind === 'adjust') return stepperNamed(screen, goal.target)?.number;
  if (goal?.kind === 'add') return composerOn(screen);
  const target = goal?.kind === 'navigate' ? goal.place : 'target' in command ? command.target : undefined;
  if (!target) return undefined;
  if (command.kind === 'set' && needs === 'setting') return settingFor(target, command.value, screen);

  if (command.kind === 'drag' && ground(command.onto, screen, 'read').kind !== 'found') return undefined;
  const aim = aimAt(target, INTENTS[command.kind] ?? 'tap');
  const found = (needs === 'choice' ? orChooser(aim, target) : aim).find(screen);
  if (found.kind === 'missing' && command.kind === 'tap') {
    const holder = findHiding(target, screen)?.holder;
    return needs === 'target' || needs === (holder?.options ? 'choice' : 'control') ? holder : undefined;
  }
  // A control may do what a verb says under another word for it. A choice must be called what the step calls it.
  if (
    found.kind !== 'found' ||
    (found.loose && !['control', 'sense', 'target', 'field', 'editor', 'place'].includes(needs))
  )
    return undefined;
  // "The search history" is not the search field.
  if (command.kind === 'clear' && found.loose) return undefined;
  const control = layoutOf(screen).ownerOf(found.element) ?? found.element;
  // An unticked box is no evidence that something has been stopped, undone or taken away.
  if (needs !== 'label' && needs !== 'target' && command.kind === 'toggle' && !command.to && !control.checked)
    return undefined;
  return (TESTS[needs]?.(control, screen) ?? true) ? found.element : undefined;
}

/** Whether the command names a control that can take it, even if it names several. */
export function hasControlFor(command: Command, screen: Screen, values: Values): boolean {
  if (!('target' in command) || !command.target) return false;
  const target = fill(command.target, (slot) => values.peek(slot) ?? describeSlot(slot));
  const isLooking = command.kind === 'scrollTo' || command.kind === 'swipe';
  const found = ground(target, screen, isLooking ? 'read' : (INTENTS[command.kind] ?? 'tap'));
  const element = found.kind === 'found' ? found.element : found.kind === 'ambiguous' ? found.candidates[0] : undefined;
  if (!element || isLooking) return element !== undefined;
  const layout = layoutOf(screen);
  const control = layout.ownerOf(command.kind === 'set' ? controlFor(layout, element) : element);
  if (command.kind === 'toggle') return control !== undefined && isToggle(control);
  return control !== undefined || layout.hidesControls;
}

/** The element that the guess would first act on, if the screen has all that it needs. */
export function elementFor({ commands, needs }: Guess, screen: Screen, values: Values): Element | undefined {
  const elements = commands.slice(0, needs === 'target' ? 1 : undefined).map((command) =>
    find(
      fill(command, (slot) => values.peek(slot) ?? describeSlot(slot)),
      needs,
      screen,
    ),
  );
  return elements.every((element) => element && !element.covered) ? elements[0] : undefined;
}
