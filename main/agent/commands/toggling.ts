import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { CommandOf } from '../../domain/step.ts';
import type { Reading } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { titleOf } from '../../grounding/context.ts';
import { ground, type Grounding } from '../../grounding/ground.ts';
import { labelOf, layoutOf } from '../../grounding/layout.ts';
import { locate } from '../../grounding/locator.ts';
import { rowOf } from '../../grounding/members.ts';
import { titleIn } from '../../grounding/parts.ts';
import { seriesWith } from '../../grounding/series.ts';
import { widthOf } from '../../grounding/space.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAt, findAgain, reach, type Aim, type Reached } from '../reach.ts';
import { selectsRow } from '../widgets/boxes.ts';
import { questionOn } from './dialogs.ts';
import { looksOf } from './effects.ts';

/** What a row that has no switch may have in its place. */
const BUTTONS = {
  on: [
    'Enable',
    'Turn on',
    'Activate',
    'Mark as done',
    'Mark done',
    'Done',
    'Complete',
    'Mark as complete',
    'Mark complete',
    'Mark as completed',
    'Mark completed',
  ],
  off: ['Disable', 'Turn off', 'Deactivate', 'Mark as not done', 'Mark as incomplete', 'Mark incomplete'],
};

const SWITCHES = {
  on: /^((turn|switch)( .+)? on\b|(enable|activate)\b)/i,
  off: /^((turn|switch)( .+)? off\b|(disable|deactivate)\b)/i,
};

export async function switchTo(context: StepContext, aim: Aim, to: boolean | undefined): Promise<void> {
  const reached = await reach(context, aim, (element) =>
    to !== undefined && element.checked === to && !element.mixed ? undefined : { kind: 'tap', element },
  );
  const { element, screen: before } = reached;
  const name = describeElement(element);
  if (element.mixed) {
    // Which way the first tap takes it is the app's choice.
    await context.stage.until((screen) =>
      findAgain(reached, screen)?.mixed
        ? new StepFailure('failed', `Tapped the ${name}, but it is still neither on nor off`)
        : { value: true },
    );
    return to === undefined ? context.note('action', `Tapped the ${name}`) : switchTo(context, aim, to);
  }
  const wanted = to ?? !element.checked;
  const state = wanted ? 'on' : 'off';
  if (element.checked === wanted) return context.note('action', `The ${name} was already ${state}`);
  const evidence = await context.stage.until((screen) => {
    if (element.checked !== undefined && findAgain(reached, screen)?.checked === wanted)
      return { value: `The ${name} is ${state}` };
    // A ticked row may leave the list, and a list may hand its control to the next row.
    const hasNoState =
      element.checked === undefined || ground(locate(element, before), screen, 'read').kind === 'missing';
    if (hasNoState && looksOf(screen) !== looksOf(before))
      return { value: `Tapped the ${name}, and the screen changed` };
    return new StepFailure('failed', `Tapped the ${name}, but it did not turn ${state}`);
  });
  // A row that only leads to its switch has switched nothing yet.
  if (element.checked === undefined && to !== undefined) {
    const after = await context.stage.settle();
    const inner = aim.find(after);
    if (inner.kind === 'found' && inner.element.checked !== undefined) return switchTo(context, aim, to);
    if (hasOnlyOpened(reached, after))
      throw new StepFailure('error', `The ${name} has no switch, and a tap on it opened another screen`);
  }
  context.note('action', evidence);
}

/** Whether what was tapped is a row of a list that has since given way to a screen with its title, and not to a question. */
function hasOnlyOpened({ element, screen: before }: Reached, after: Screen): boolean {
  const layout = layoutOf(before);
  const control = layout.ownerOf(element) ?? element;
  const row = rowOf(layout, control) ?? control;
  const others = (seriesWith(layout, row)?.members ?? []).filter((member) => member !== row);
  const isWholeRow = widthOf(control.bounds) > widthOf(row.bounds) / 2;
  const title = labelOf(titleIn(layout, row) ?? row);
  const shown = new Set(after.elements.map(labelOf));
  return (
    isWholeRow &&
    others.length > 0 &&
    !SWITCHES.on.test(title) &&
    shown.has(title) &&
    !others.some((other) => shown.has(labelOf(titleIn(layout, other) ?? other))) &&
    !questionOn(after, before)
  );
}

/** A button that has no state says which way it goes: "Turn sound on" does not turn it off. */
function doesOpposite(screen: Screen, element: Element, to: boolean | undefined): boolean {
  const layout = layoutOf(screen);
  const control = layout.ownerOf(element) ?? element;
  const isButton = control.checked === undefined && control.role !== 'row' && layout.labelsIn(control) <= 2;
  return to !== undefined && isButton && SWITCHES[to ? 'off' : 'on'].test(titleOf(layout, control));
}

/** Ticking a row that has no box does not follow its link. "Check availability" is a link's own label. */
function isMereLink(screen: Screen, element: Element): boolean {
  const control = layoutOf(screen).ownerOf(element);
  return control?.role === 'link' && control.checked === undefined && !/^(check|mark)\b/i.test(control.name);
}

export function toggle({ target, to, isMeant }: CommandOf<'toggle'>, context: StepContext): Promise<void> {
  const filled = context.values.fill(target);
  const named = aimAt(filled, 'toggle');
  const readings = BUTTONS[to ? 'on' : 'off'].map((name): Filled<Reading> => ({
    name,
    exact: true,
    roles: ['button'],
    relations: [{ kind: 'row', anchor: filled }],
  }));
  const aim: Aim = {
    ...named,
    find(screen) {
      const box = named.find(screen);
      const isUnfit =
        box.kind === 'found' &&
        ((isMeant ? selectsRow(screen, box.element) : isMeant === false && isMereLink(screen, box.element)) ||
          doesOpposite(screen, box.element, to));
      const found: Grounding = isUnfit ? { kind: 'missing', candidates: [box.element] } : box;
      if (
        to === undefined ||
        found.kind === 'ambiguous' ||
        (found.kind === 'found' && found.element.checked !== undefined)
      )
        return found;
      const button = ground({ kind: 'phrase', words: named.words, readings }, screen, 'tap');
      return button.kind === 'found' ? button : found;
    },
  };
  return switchTo(context, aim, to);
}
