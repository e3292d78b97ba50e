// Commands for the device and the app as a whole.
import type { Action } from '../../domain/action.ts';
import { describeElement } from '../../domain/screen.ts';
import type { Command, CommandOf } from '../../domain/step.ts';
import { layoutOf } from '../../grounding/layout.ts';
import { isListed } from '../../grounding/surroundings.ts';
import { describeCommand } from '../../language/describe.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAt, reach } from '../reach.ts';
import { awaitChange } from './effects.ts';

const BACK_CONTROL = aimAt({ kind: 'phrase', words: 'a way back', readings: [{ name: 'back' }] }, 'tap');

const REFRESH_BUTTON = aimAt(
  {
    kind: 'phrase',
    words: 'Refresh',
    readings: [{ name: 'Refresh', exact: true, roles: ['button'] }],
  },
  'tap',
);

/** An app that keeps no history in the browser has a control of its own to go back. */
async function tapBack(context: StepContext): Promise<void> {
  const { element, screen } = await reach(context, BACK_CONTROL, (control) => ({ kind: 'tap', element: control }));
  const done = `Tapped the ${describeElement(element)}`;
  await awaitChange(context, screen, done);
  context.note('action', `${done}, since the browser has no earlier page`);
}

async function performAtRest(action: Action, command: Command, context: StepContext): Promise<void> {
  const screen = await context.stage.settle();
  await context.focus(screen, undefined);
  const outcome = await context.stage.perform(action);
  if (outcome.kind !== 'blocked') return context.note('action', describeCommand(command));
  if (action.kind === 'back' && BACK_CONTROL.find(screen).kind === 'found') return tapBack(context);
  throw new StepFailure('failed', `"${describeCommand(command)}" was stopped by ${outcome.by}`);
}

export function open(command: CommandOf<'open'>, context: StepContext): Promise<void> {
  return performAtRest({ kind: 'open', url: context.values.fill(command.url) }, command, context);
}

export async function device(command: CommandOf<'device'>, context: StepContext): Promise<void> {
  const screen = command.mayTap ? await context.stage.settle() : undefined;
  const button = screen && screen.platform !== 'web' ? REFRESH_BUTTON.find(screen) : undefined;
  const element = button?.kind === 'found' ? button.element : undefined;
  if (screen && element && !element.covered && !element.disabled && !isListed(layoutOf(screen), element)) {
    await reach(context, REFRESH_BUTTON, (control) => ({ kind: 'tap', element: control }));
    return context.note('action', `Tapped the ${describeElement(element)}`);
  }
  return performAtRest(command.action, command, context);
}
