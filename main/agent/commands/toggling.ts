import { describeElement } from '../../domain/screen.ts';
import type { CommandOf } from '../../domain/step.ts';
import { ground } from '../../grounding/ground.ts';
import { locate } from '../../grounding/locator.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAt, findAgain, reach, type Aim } from '../reach.ts';
import { looksOf } from './effects.ts';

export async function switchTo(context: StepContext, aim: Aim, to: boolean | undefined): Promise<void> {
  const reached = await reach(context, aim, (element) =>
    to !== undefined && element.checked === to ? undefined : { kind: 'tap', element },
  );
  const { element, screen: before } = reached;
  const name = describeElement(element);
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
  const inner = element.checked === undefined && to !== undefined ? aim.find(await context.stage.settle()) : undefined;
  if (inner?.kind === 'found' && inner.element.checked !== undefined) return switchTo(context, aim, to);
  context.note('action', evidence);
}

export function toggle({ target, to }: CommandOf<'toggle'>, context: StepContext): Promise<void> {
  return switchTo(context, aimAt(context.values.fill(target), 'toggle'), to);
}
