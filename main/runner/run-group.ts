import { isOutOfReach, messageOf } from '../domain/errors.ts';
import { finalRuns, type FlowRun, type RunGroup, type Verdict, worstOf } from '../domain/run.ts';
import type { BatchContext } from './context.ts';
import type { PlannedFlow, PlannedGroup } from './plan.ts';
import { begin, end, endRun, queuedRun } from './records.ts';
import { runFlow, type SessionContext } from './run-flow.ts';
import { describeHookFault, SessionHooks } from './session-hooks.ts';
import { Session } from './session.ts';

interface Member {
  planned: PlannedFlow;
  run: FlowRun;
}

/** What the groups of a batch share while they run. */
export interface Schedule {
  /** Runs `work` when a worker is free. */
  inTurn(work: () => Promise<void>): Promise<void>;
  hasBailed: boolean;
}

/** Runs a flow until it passes or its retries are used up, keeping every attempt in `runs`. */
async function runWithRetries(
  { planned, run: first }: Member,
  runs: FlowRun[],
  context: SessionContext,
): Promise<FlowRun> {
  const { session, hooks, group } = context;
  const pool = session.pool.snapshot();
  const outputCount = hooks.outputs.length;
  const wasUntouched = !session.hasLaunched;
  let run = first;
  for (;;) {
    await runFlow(planned, run, context);
    if (!run.retried) return run;
    session.pool.restore(pool);
    hooks.outputs.length = outputCount;
    // What a failed attempt left in the app must not help the next one pass, unless earlier flows' state is in there too.
    if (wasUntouched) session.startOver();
    else session.needRelaunch();
    const retry = queuedRun(group, planned, run.platform, run.attempt + 1);
    runs.splice(runs.indexOf(run) + 1, 0, retry);
    run = retry;
  }
}

/** Runs the suite's setup hooks and its sign-in. Returns why its flows cannot run, if they cannot. */
async function prepare({ suite, auth, app }: PlannedGroup, context: SessionContext): Promise<string | undefined> {
  const { group, hooks } = context;
  if (auth?.fault) return `The sign-in cannot run: ${auth.fault}`;
  const failedHook = suite && (await hooks.setUp(group, suite.setupHooks, suite.teardownHooks));
  if (failedHook) return describeHookFault(failedHook);
  if (!auth) return undefined;
  const run = queuedRun(group, auth, app.platform);
  group.auth.push(run);
  const { status, error } = await runWithRetries({ planned: auth, run }, group.auth, context);
  const wasHelpedThrough = status === 'terminated' && context.session.help !== undefined;
  return status === 'passed' || wasHelpedThrough ? undefined : `The sign-in did not pass. ${error}`;
}

/** Runs one suite, or one flow alone. */
export async function runGroup(
  plan: PlannedGroup,
  group: RunGroup,
  batch: BatchContext,
  schedule: Schedule,
): Promise<void> {
  const settle = (members: Member[], verdict: Verdict, reason: string): void => {
    for (const { run } of members.filter((member) => member.run.status === 'queued')) {
      endRun(run, batch.cancelled.aborted ? 'terminated' : verdict, batch.cancelled.aborted ? 'Cancelled' : reason);
      batch.emit({ kind: 'run', run, isAuth: false });
    }
    schedule.hasBailed ||= batch.options.bail && (verdict === 'error' || group.error !== null);
  };
  const isStopped = (): boolean => batch.cancelled.aborted || schedule.hasBailed;

  async function runSession(members: Member[]): Promise<void> {
    if (isStopped()) return;
    const session = new Session(batch, plan.app, plan.suite?.variables ?? {});
    const context = { batch, group, session, hooks: new SessionHooks(batch, session) };
    try {
      await session.device().catch((error: unknown) => {
        // Each flow tries again, and reports it.
        if (!isOutOfReach(error)) throw error;
      });
      begin(group);
      batch.emit({ kind: 'group', group });
      const fault = await prepare(plan, context);
      if (fault) {
        group.error ??= fault;
        return settle(members, 'skipped', fault);
      }
      for (const member of members) {
        if (isStopped()) return;
        const { status } = await runWithRetries(member, group.runs, context);
        schedule.hasBailed ||= batch.options.bail && status !== 'passed';
      }
    } finally {
      const failedTeardown = await context.hooks.tearDown(group);
      if (failedTeardown) group.error ??= describeHookFault(failedTeardown);
      await batch.control?.leave(session);
      await session.close();
    }
  }

  const members = group.runs.flatMap((run, index) => (plan.flows[index] ? [{ planned: plan.flows[index], run }] : []));
  for (const member of members) {
    if (member.planned.snoozed) settle([member], 'skipped', 'Snoozed');
    else if (member.planned.fault) settle([member], 'error', member.planned.fault);
  }
  const runnable = members.filter(({ run }) => run.status === 'queued');
  const sessions = plan.suite?.parallel
    ? runnable.map((member) => [member])
    : [runnable].filter(({ length }) => length > 0);
  await Promise.all(
    sessions.map((own) =>
      schedule.inTurn(() =>
        runSession(own).catch((error: unknown) => settle(own, 'error', batch.masker.mask(messageOf(error)))),
      ),
    ),
  );
  settle(members, 'skipped', 'Another flow did not pass');
  const verdict = worstOf(finalRuns(group).map(({ status }) => status));
  end(group, group.error !== null && verdict !== 'terminated' ? 'error' : verdict);
  batch.emit({ kind: 'group', group });
}
