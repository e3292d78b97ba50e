import type { HookOutput } from '../../agent/values.ts';
import { UserError } from '../../domain/errors.ts';
import { type App, type ProjectContent, suiteOf } from '../../domain/project.ts';
import { type PlannedFlow, type PlannedGroup, planGroup } from '../../runner/plan.ts';
import { findIn } from '../edit.ts';
import type { Engine } from '../engine.ts';
import { mirrorOf } from './mirror.ts';
import { handBack, runOnSeat } from './run-on-seat.ts';

function withoutTeardown(planned: PlannedFlow): PlannedFlow {
  return { ...planned, flow: { ...planned.flow, teardownHooks: [] } };
}

function planSetup(flowId: string, app: App, content: ProjectContent): PlannedGroup {
  const flow = findIn(content, 'flows', flowId);
  const suite = suiteOf(content, flow) ?? null;
  const { auth, flows } = planGroup({ suite, flows: [flow], snoozed: new Set() }, content, app);
  return {
    app,
    suite: suite && { ...suite, teardownHooks: [], parallel: false },
    auth: auth && auth.flow.id !== flowId ? withoutTeardown(auth) : null,
    flows: flows.map((planned) => ({ ...withoutTeardown(planned), steps: [], fault: undefined })),
  };
}

/** Brings the mirror to where a run of the flow is before its first step: hooks run, app started, suite signed in. */
export async function runSetup(engine: Engine, flowId: string): Promise<void> {
  const { seat } = mirrorOf(engine).needHand();
  if (seat.pause) throw new UserError('The paused run has had its setup.', 'conflict');
  let printed: HookOutput[] = [];
  const group = await runOnSeat(engine, {
    plan: (content) => planSetup(flowId, seat.app, content),
    asItIs: false,
    control: {
      watch: ({ outputs }) => void (printed = outputs),
      hold: () => undefined,
      async leave(session) {
        handBack(session, printed, seat);
        seat.bound = session.pool.values();
      },
    },
  });
  const fault = group?.error ?? group?.runs[0]?.error;
  if (fault) throw new UserError(fault);
}
