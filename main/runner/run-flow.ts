import { StepFailure } from '../agent/failure.ts';
import { Stage } from '../agent/stage.ts';
import { Values } from '../agent/values.ts';
import { isOutOfReach, messageOf } from '../domain/errors.ts';
import type { FlowRun, HookResult, RunGroup } from '../domain/run.ts';
import { RunArtifacts } from './artifacts.ts';
import type { BatchContext } from './context.ts';
import { verdictOf } from './failures.ts';
import { awaitMessage } from './messages.ts';
import type { PlannedFlow } from './plan.ts';
import { begin, endRun } from './records.ts';
import { type Outcome, runSteps } from './run-steps.ts';
import { describeHookFault, type SessionHooks } from './session-hooks.ts';
import type { Session } from './session.ts';
import { findUnbound } from './unbound.ts';
import { WrittenPasswords } from './written-passwords.ts';

export interface SessionContext {
  batch: BatchContext;
  group: RunGroup;
  session: Session;
  hooks: SessionHooks;
}

async function setUpAndRun(
  planned: PlannedFlow,
  run: FlowRun,
  { batch, session, hooks }: SessionContext,
): Promise<Outcome> {
  const setUp = (): Promise<HookResult | undefined> =>
    hooks.setUp(run, planned.flow.setupHooks, planned.flow.teardownHooks);
  const device = await session.device().catch(async (error: unknown) => {
    // Teardown is still due, and counts on what setup exports.
    if (isOutOfReach(error)) await setUp();
    throw error;
  });
  batch.control?.watch({ session, masker: batch.masker, outputs: hooks.outputs }, device, run);
  const passwords = new WrittenPasswords(planned.steps);
  const artifacts = new RunArtifacts(run, device, batch, passwords.all);
  const stage = new Stage(device, batch.options.stepTimeoutMs, batch.cancelled);
  try {
    const failedHook = await setUp();
    if (failedHook) throw new StepFailure('error', describeHookFault(failedHook));
    const values = new Values({
      pool: session.pool,
      masker: batch.masker,
      outputs: hooks.outputs,
      awaitMessage: (slot) => awaitMessage(slot, session.pool, batch),
    });
    const unbound = findUnbound(planned.steps, values.bound);
    if (unbound) throw new StepFailure('error', unbound);
    await session.ensureRunning();
    return await runSteps(planned, {
      batch,
      session,
      hooks,
      run,
      stage,
      values,
      artifacts,
      passwords,
      guidance: planned.guidance,
    });
  } finally {
    stage.close();
    await artifacts.close();
  }
}

/** One attempt at one flow: setup hooks, the app's start, the steps, and teardown whatever came before. */
export async function runFlow(planned: PlannedFlow, run: FlowRun, context: SessionContext): Promise<void> {
  const { batch, group, session, hooks } = context;
  const announce = (): void => batch.emit({ kind: 'run', run, isAuth: group.auth.includes(run) });
  begin(run);
  let outcome: Outcome;
  try {
    session.pool.beginFlow(planned.flow.variables);
    for (const step of run.steps) step.text = batch.masker.mask(step.text);
    announce();
    outcome = await setUpAndRun(planned, run, context);
  } catch (error) {
    outcome = {
      verdict: verdictOf(error, batch.cancelled),
      error: batch.cancelled.aborted ? 'Cancelled' : batch.masker.mask(messageOf(error)),
    };
    await session.recoverFrom(error);
  }
  const failedTeardown = await hooks.tearDown(run);
  if (failedTeardown) group.error ??= describeHookFault(failedTeardown);
  session.pool.endFlow();
  run.flaky = run.attempt > 1 && outcome.verdict === 'passed';
  run.retried =
    ['failed', 'error'].includes(outcome.verdict) && run.attempt <= batch.options.retries && !batch.cancelled.aborted;
  endRun(run, outcome.verdict, outcome.error);
  announce();
}
