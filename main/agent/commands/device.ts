// Commands for the device and the app as a whole.
import type { Action } from '../../domain/action.ts';
import { describeElement, type Screen } from '../../domain/screen.ts';
import type { Command, CommandOf } from '../../domain/step.ts';
import { layoutOf } from '../../grounding/layout.ts';
import { isListed } from '../../grounding/surroundings.ts';
import { describeCommand } from '../../language/describe.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAt, tapOn } from '../reach.ts';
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
  const { element, screen } = await tapOn(context, BACK_CONTROL);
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

function hasRefreshButton(screen: Screen): boolean {
  const found = screen.platform === 'web' ? undefined : REFRESH_BUTTON.find(screen);
  if (found?.kind !== 'found') return false;
  const { element } = found;
  return !element.covered && !element.disabled && !isListed(layoutOf(screen), element);
}

export async function device(command: CommandOf<'device'>, context: StepContext): Promise<void> {
  if (!command.mayTap || !hasRefreshButton(await context.stage.settle()))
    return performAtRest(command.action, command, context);
  const { element } = await tapOn(context, REFRESH_BUTTON);
  context.note('action', `Tapped the ${describeElement(element)}`);
}
