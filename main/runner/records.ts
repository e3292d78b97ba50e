import { randomUUID } from 'node:crypto';
import type { FlowRun, Progress, RunGroup, StepResult, Verdict } from '../domain/run.ts';
import type { Platform } from '../domain/screen.ts';
import type { Step } from '../domain/step.ts';
import type { PlannedFlow, PlannedGroup } from './plan.ts';
import { WrittenPasswords } from './written-passwords.ts';

export function queued(): Progress {
  return { id: randomUUID(), status: 'queued', startedAt: null, durationMs: 0 };
}

export function begin(progress: Progress): void {
  progress.status = 'running';
  progress.startedAt ??= Date.now();
}

export function end(progress: Progress, verdict: Verdict): void {
  progress.status = verdict;
  progress.durationMs = progress.startedAt === null ? 0 : Date.now() - progress.startedAt;
}

export function queuedStep(step: Step, index: number, passwords: WrittenPasswords): StepResult {
  return {
    index,
    line: step.line,
    text: passwords.textOf(step),
    status: 'queued',
    source: 'interpreter',
    durationMs: 0,
    evidence: [],
  };
}

export function queuedRun(group: RunGroup, { flow, steps }: PlannedFlow, platform: Platform, attempt = 1): FlowRun {
  const passwords = new WrittenPasswords(steps);
  return {
    ...queued(),
    batchId: group.batchId,
    groupId: group.id,
    flowId: flow.id,
    flowVersion: flow.version,
    key: flow.key,
    name: flow.name,
    platform,
    attempt,
    flaky: false,
    retried: false,
    error: null,
    warnings: [],
    modelCalls: 0,
    cache: { mode: 'live', reason: 'The flow did not run' },
    steps: steps.map((step, index) => queuedStep(step, index, passwords)),
    hooks: [],
  };
}

export function queuedGroup(batchId: string, { suite, flows, app }: PlannedGroup): RunGroup {
  const group: RunGroup = {
    ...queued(),
    batchId,
    suiteId: suite?.id ?? null,
    name: suite?.name ?? flows[0]?.flow.name ?? '',
    error: null,
    hooks: [],
    auth: [],
    runs: [],
  };
  group.runs = flows.map((flow) => queuedRun(group, flow, app.platform));
  return group;
}

/** Ends a run. Steps that it never reached are skipped. */
export function endRun(run: FlowRun, verdict: Verdict, error: string | null): void {
  end(run, verdict);
  run.error = error;
  for (const step of run.steps) if (step.status === 'queued') step.status = 'skipped';
}
