import type { Rect, Size } from './geometry.ts';
import type { HookPosition, Variables } from './project.ts';
import type { Platform } from './screen.ts';

/** `failed`: the app is wrong. `error`: the test could not be carried out. */
export type Verdict = 'passed' | 'failed' | 'error' | 'terminated' | 'skipped';
export type Status = 'queued' | 'running' | Verdict;
export type StepSource = 'cache' | 'interpreter' | 'model' | 'hook';

// Every text in these records is already masked, so they may be stored, shown and exported as they are.

/** Why a step did not pass, in the parts that a reader needs. */
export interface Failure {
  message: string;
  lookedFor?: string;
  candidates?: string[];
  onScreen?: string[];
  advice?: string;
}

/** One thing that a step did or saw. */
export interface Evidence {
  kind: 'action' | 'check' | 'variable' | 'note';
  text: string;
  bounds?: Rect;
}

export interface StepResult {
  index: number;
  line: number;
  text: string;
  status: Status;
  source: StepSource;
  /** Why it was not replayed. */
  liveReason?: string;
  durationMs: number;
  evidence: Evidence[];
  failure?: Failure;
  screenshot?: { path: string; size: Size };
}

export interface HookResult {
  name: string;
  position: HookPosition;
  status: Verdict;
  output: string;
  warnings: string[];
  exports: Variables;
  error: string | null;
  durationMs: number;
}

export interface Progress {
  id: string;
  status: Status;
  /** Epoch milliseconds; null while queued. */
  startedAt: number | null;
  durationMs: number;
}

/** One attempt at one flow. */
export interface FlowRun extends Progress {
  batchId: string;
  groupId: string;
  flowId: string;
  flowVersion: number;
  key: string;
  name: string;
  platform: Platform;
  /** From 1. */
  attempt: number;
  /** Passed, after an attempt that did not. */
  flaky: boolean;
  /** A later attempt gives the flow's verdict. */
  retried: boolean;
  error: string | null;
  warnings: string[];
  modelCalls: number;
  cache: { mode: 'live' | 'partial' | 'replayed'; reason: string };
  steps: StepResult[];
  hooks: HookResult[];
  /** A file with one `DeviceEvent` a line, each with its `time`. */
  logPath?: string;
}

/** One suite, or one flow alone. */
export interface RunGroup extends Progress {
  batchId: string;
  suiteId: string | null;
  name: string;
  error: string | null;
  hooks: HookResult[];
  /** The suite's sign-in, once for each session. */
  auth: FlowRun[];
  runs: FlowRun[];
}

/** One trigger. */
export interface Batch extends Progress {
  projectId: string;
  appName: string;
  environment: string | null;
  groups: RunGroup[];
}

/** Records are live objects: a listener that keeps one must copy it. Parents are announced before their children. */
export type RunEvent =
  /** `wasMaskedAgain`: earlier events held a value that has since turned out to be a secret. */
  | { kind: 'batch'; batch: Batch; wasMaskedAgain?: boolean }
  | { kind: 'group'; group: RunGroup }
  | { kind: 'run'; run: FlowRun; isAuth: boolean }
  | { kind: 'step'; run: FlowRun; step: StepResult }
  /** `ownerId` is the flow run's id, or the group's for a suite hook. */
  | { kind: 'hookOutput'; batchId: string; ownerId: string; name: string; text: string }
  | { kind: 'hook'; batchId: string; ownerId: string; hook: HookResult };

export function isFinished(status: Status): status is Verdict {
  return status !== 'queued' && status !== 'running';
}

/** The first of these that any part has is the verdict of the whole. */
const WORST_FIRST: Verdict[] = ['terminated', 'failed', 'error', 'passed'];

export function worstOf(statuses: readonly Status[]): Verdict {
  return WORST_FIRST.find((verdict) => statuses.includes(verdict)) ?? 'skipped';
}

export function runUrl(kind: 'flow' | 'groups' | 'batches', id: string): string {
  return `tapdeck://runs/${kind}/${id}`;
}

/** The attempts that give each flow its verdict. */
export function finalRuns(group: RunGroup): FlowRun[] {
  return group.runs.filter((run) => !run.retried);
}

export function failedStep(run: FlowRun): StepResult | undefined {
  return run.steps.find((step) => step.failure);
}

/** Whether a result's text is that of the step, in which `***` may stand for a secret or a password. */
export function isTextOf(result: Pick<StepResult, 'text'>, step: string): boolean {
  const [first = '', ...later] = result.text.split('***');
  if (later.length === 0) return step === first;
  return step.startsWith(first) && step.endsWith(later.at(-1) ?? '') && later.every((part) => step.includes(part));
}

/** `3 passed, 1 failed`. */
export function tallyOf(runs: readonly FlowRun[], nameOf: (status: Status) => string = String): string {
  const byStatus = Map.groupBy(runs, ({ status }) => status);
  return Array.from(byStatus, ([status, { length }]) => `${length} ${nameOf(status)}`).join(', ') || 'nothing to run';
}
