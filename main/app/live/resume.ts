import * as z from 'zod/mini';
import { UserError } from '../../domain/errors.ts';
import { isTextOf } from '../../domain/run.ts';
import type { Step } from '../../domain/step.ts';
import { parseFlow } from '../../language/parse.ts';
import type { Halt } from '../../runner/control.ts';
import type { Engine } from '../engine.ts';
import { runnableContentOf } from '../projects.ts';
import { mirrorOf } from './mirror.ts';

export const resumeInput = z.object({
  /** `step` pauses again after one step. `shown` is a skip of a step that was done by hand. `accept` lets a failure stand. */
  how: z.enum(['continue', 'step', 'skip', 'shown', 'accept']),
  /** Where to go on, in the flow as it is now saved. Unset: where it paused. */
  line: z.optional(z.int()),
});

/** Asks the run that is on show to pause before its next step. */
export async function pauseRun(engine: Engine): Promise<void> {
  const mirror = mirrorOf(engine);
  if (mirror.seat?.isBusy) mirror.seat.isPausing = true;
  await mirror.update();
}

/** The steps from a line on, but for those of the paused line that have run already. */
function stepsFrom(steps: Step[], line: number, { run, result }: Halt): Step[] {
  const done = run.steps.filter((each) => each.index < result.index && each.line === result.line);
  const isDone = (step: Step, place: number): boolean =>
    step.line === line && done[place] !== undefined && isTextOf(done[place], step.text);
  return steps.filter((step) => step.line >= line).filter((step, place) => !isDone(step, place));
}

/** Lets the paused run go on, with its flow as it is now saved. */
export async function resumeRun(engine: Engine, { how, line }: z.infer<typeof resumeInput>): Promise<void> {
  const { seat, hand } = mirrorOf(engine).needHand();
  // Input that is still on its way counts as a touch.
  await hand.finishStep();
  if (!seat.pause) throw new UserError('No run is paused.', 'conflict');
  const { halt, wasTouched, release } = seat.pause;
  if (how === 'accept' && halt.result.failure) {
    if (wasTouched) halt.session.help ??= 'the app was used by hand after its last step';
    return release(undefined);
  }

  const { flows, taughtSteps } = runnableContentOf(engine, seat.projectId);
  const { instructions } = flows.find(({ id }) => id === halt.run.flowId) ?? halt.planned.flow;
  const rest = stepsFrom(parseFlow(instructions, { taughtSteps }), line ?? halt.result.line, halt);
  const skipped = how === 'skip' || how === 'shown' ? rest.splice(0, 1) : [];
  const textsOf = (steps: Step[]): string => steps.map(({ text }) => text).join('\n');
  const help = [
    how === 'shown' && 'a step was shown by hand',
    instructions !== halt.planned.flow.instructions && 'its steps were edited on the way',
    textsOf(rest) !== textsOf(halt.rest) && 'steps were skipped or repeated',
    wasTouched && 'the app was used by hand',
    halt.result.failure && 'a step was tried again',
  ].find((reason) => typeof reason === 'string');
  seat.isPausing = how === 'step';
  release(help === undefined ? undefined : { help, skipped, rest });
}
