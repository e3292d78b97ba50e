import { setTimeout as sleep } from 'node:timers/promises';
import type { Check } from '../domain/check.ts';
import type { Command, CommandOf, Step } from '../domain/step.ts';
import { refuseBlankValues } from './blank-values.ts';
import { check, conditionHolds, Undecidable } from './commands/checking.ts';
import { set } from './commands/choosing.ts';
import { device, open } from './commands/device.ts';
import { answer, tapOutside } from './commands/dialogs.ts';
import { drag } from './commands/dragging.ts';
import { repeatUntil } from './commands/repeating.ts';
import { scroll, scrollTo, swipe } from './commands/scrolling.ts';
import { tap } from './commands/tapping.ts';
import { toggle } from './commands/toggling.ts';
import { clear, press, type } from './commands/typing.ts';
import { upload } from './commands/uploading.ts';
import { getVariable, setVariable } from './commands/variables.ts';
import type { StepContext } from './context.ts';
import { executeOrGuess, mendedByLabels } from './guessing.ts';
import { workOut } from './work-out.ts';

type Handlers = { [Kind in Command['kind']]: (command: CommandOf<Kind>, context: StepContext) => void | Promise<void> };

async function checkOrJudge(command: CommandOf<'check'>, context: StepContext): Promise<void> {
  refuseBlankValues(command.checks, context.values);
  try {
    await check(command, context);
  } catch (error) {
    if (!(error instanceof Undecidable) || !(context.model || context.replay?.hasPassageFor(command))) throw error;
    // The model is asked only about the clauses that the interpreter cannot settle.
    const open: Check[] = [];
    for (const clause of command.checks) {
      await check({ kind: 'check', checks: [clause], timeoutMs: 0 }, context).catch((failure: unknown) => {
        if (!(failure instanceof Undecidable)) throw failure;
        open.push(clause);
      });
    }
    if (open.length > 0) await workOut(command, context, execute, { kind: 'check', checks: open });
  }
}

const HANDLERS: Handlers = {
  tap,
  tapOutside,
  type,
  clear,
  press,
  toggle,
  set: (command, context) =>
    set(command, context, () =>
      execute(
        { kind: 'goal', goal: { kind: 'adjust', target: command.target, amount: command.value } },
        { ...context, replay: undefined },
      ),
    ),
  scroll,
  scrollTo,
  swipe,
  drag,
  upload,
  answer,
  check: checkOrJudge,
  setVariable,
  getVariable,
  open,
  device,
  async wait({ ms }, { stage, signal }) {
    if (ms !== undefined) await sleep(ms, undefined, { signal });
    stage.forgetScreen();
    await stage.settle();
  },
  async hook({ name }, context) {
    // The backend should have seen the last action before the hook asks it anything.
    await context.stage.settle();
    await context.runHook(name);
    context.stage.forgetScreen();
  },
  async if({ conditions, whenTrue, whenFalse }, context) {
    await executeAll((await conditionHolds(conditions, context)) ? whenTrue : whenFalse, context);
  },
  until: (command, context) => repeatUntil(command, context, executeAll),
  taught: ({ commands }, context) => executeAll(commands, context),
  goal: (command, context) => workOut(command, context, execute),
  unknown: (command, context) => workOut(command, context, execute),
};

async function execute(command: Command, context: StepContext): Promise<void> {
  if (command.kind !== 'if' && command.kind !== 'taught') await context.values.prepare(command);
  await (HANDLERS[command.kind] as (command: Command, context: StepContext) => Promise<void>)(command, context);
}

async function executeAll(commands: readonly Command[], context: StepContext): Promise<void> {
  for (const [at, command] of commands.entries()) {
    const mended = await mendedByLabels(command, context);
    if (mended)
      return executeAll(
        [...mended.commands, ...commands.slice(Math.max(at, commands.lastIndexOf(mended.last)) + 1)],
        context,
      );
    context.values.beginCommand();
    await executeOrGuess(command, context, execute);
  }
}

/** Carries out a step, and waits for the app to answer its last action, so that a crash is laid at the right step. */
export async function executeStep(step: Step, context: StepContext): Promise<void> {
  context.stage.beginStep();
  await executeAll(step.commands, { ...context, reread: step.reread });
  await context.stage.settle();
}
