import * as z from 'zod/mini';
import { UserError } from '../../domain/errors.ts';
import { type ProjectContent, suiteOf } from '../../domain/project.ts';
import type { FlowRun } from '../../domain/run.ts';
import type { RunControl } from '../../runner/control.ts';
import { bareFlow, planFlow, type PlannedGroup } from '../../runner/plan.ts';
import type { Engine } from '../engine.ts';
import { id, steps } from '../inputs.ts';
import { type Mirror, mirrorOf } from './mirror.ts';
import { copyWritten, handBack, runOnSeat } from './run-on-seat.ts';
import type { Seat } from './seat.ts';
import { isStop, pauseOn } from './steering.ts';

export const trialInput = z.object({
  /** The flow or taught step that is being edited. A flow lends its variables, and its suite's. */
  id,
  /** All of its text, since a step may lean on the ones before it. */
  instructions: steps,
  from: z.int(),
  /** Unset: to the end, pausing as a run would. */
  to: z.optional(z.int()),
});
type Trial = z.infer<typeof trialInput>;

function planTrial(
  { id: flowId, instructions, from, to = Infinity }: Trial,
  seat: Seat,
  content: ProjectContent,
): PlannedGroup {
  const saved = content.flows.find((flow) => flow.id === flowId);
  const suite = (saved && suiteOf(content, saved)) ?? null;
  const flow = bareFlow({ id: flowId, key: saved?.key ?? '', name: saved?.name ?? 'Steps', instructions });
  const whole = planFlow({ ...flow, variables: saved?.variables ?? {} }, suite, content);
  const chosen = whole.steps.filter(({ line }) => line >= from && line <= to);
  if (chosen.length === 0)
    throw new UserError(whole.steps.length > 0 ? 'There is no step on this line.' : `${whole.fault}`);
  return {
    suite: suite && { ...suite, setupHooks: [], teardownHooks: [], parallel: false },
    app: seat.app,
    auth: null,
    flows: [{ ...whole, steps: chosen, fault: undefined }],
  };
}

/** Carries the seat's variables into the trial and back, and leaves its device open. */
function trialControl(mirror: Mirror, seat: Seat, trial: Trial): RunControl {
  const mayPause = trial.to === undefined && !seat.pause;
  let printed = seat.outputs;
  return {
    watch({ session, outputs }) {
      copyWritten(seat.pool, session.pool);
      outputs.push(...seat.outputs);
      printed = outputs;
    },
    hold(halt) {
      const isStart = halt.result.index === 0 && !halt.result.failure;
      const isAsked = seat.isPausing || (!isStart && isStop(halt, trial.id, mirror.stops));
      return mayPause && isAsked && !halt.cancelled.aborted ? pauseOn(seat, halt, mirror) : undefined;
    },
    async leave(session) {
      handBack(session, printed, seat);
    },
  };
}

/**
 * Runs steps on the app as it is, exactly as a run would but with no setup or teardown hooks and no cache.
 * Nothing about it is stored.
 */
export async function trySteps(engine: Engine, trial: Trial): Promise<FlowRun | undefined> {
  const mirror = mirrorOf(engine);
  const { seat } = mirror.needHand();
  const group = await runOnSeat(engine, {
    plan: (content) => planTrial(trial, seat, content),
    control: trialControl(mirror, seat, trial),
    asItIs: true,
  });
  return group?.runs[0];
}
