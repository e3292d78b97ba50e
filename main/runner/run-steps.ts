import type { StepResult, Verdict } from '../domain/run.ts';
import type { Step } from '../domain/step.ts';
import type { Detour } from './control.ts';
import { FlowCache } from './flow-cache.ts';
import type { MaskedCopy } from './late-secrets.ts';
import type { PlannedFlow } from './plan.ts';
import { queuedStep } from './records.ts';
import { runStep, type FlowContext } from './run-step.ts';

export interface Outcome {
  verdict: Verdict;
  error: string | null;
}

/** Once a person has stepped in, nothing is replayed, and nothing is kept for later runs. */
function cacheFor(planned: PlannedFlow, { batch, session, values }: Omit<FlowContext, 'cache'>): FlowCache {
  const access = session.help === undefined ? batch.cache : { ...batch.cache, isOn: false, keepFacts() {} };
  return new FlowCache(planned, session.app, values, access);
}

function maskedCache(flowId: string, knownSecrets: number, { cache, masker }: FlowContext['batch']): MaskedCopy {
  return { knownSecrets, maskAgain: () => cache.maskAgain(flowId, masker) };
}

function takeDetour({ help, skipped, rest }: Detour, from: number, planned: PlannedFlow, flow: FlowContext): void {
  const { batch, run, session, stage } = flow;
  const results = [...skipped, ...rest].map((step, offset): StepResult => {
    const status = offset < skipped.length ? 'skipped' : 'queued';
    const result = queuedStep(step, from + offset, flow.passwords);
    return { ...result, text: batch.masker.mask(result.text), status };
  });
  run.steps.splice(from, Infinity, ...results);
  session.help ??= help;
  stage.crashLog = undefined;
  flow.cache = cacheFor({ ...planned, steps: rest }, flow);
}

/** A step that could not be carried out has to be rewritten, so further lines say how. */
function describeStepFault({ index, text, status, failure }: StepResult): string {
  const help =
    status === 'error'
      ? [failure?.candidates?.length && `Nearest: ${failure.candidates.join(', ')}`, failure?.advice]
      : [];
  return [`Step ${index + 1} (${text}): ${failure?.message}`, ...help.filter(Boolean)].join('\n');
}

function outcomeOf({ batch, run, session }: FlowContext): Outcome {
  const first = run.steps.find(({ status }) => status !== 'passed' && status !== 'skipped');
  if (first && batch.cancelled.aborted) return { verdict: 'terminated', error: 'Cancelled' };
  if (first) {
    if (session.help !== undefined) run.warnings.push(`Before it ended, ${session.help}`);
    return { verdict: first.status === 'failed' ? 'failed' : 'error', error: describeStepFault(first) };
  }
  if (session.help === undefined) return { verdict: 'passed', error: null };
  return { verdict: 'terminated', error: `It reached its end, but ${session.help}. Run it again for a verdict.` };
}

/** Runs a flow's steps in order, holding wherever the batch's control says. */
export async function runSteps(planned: PlannedFlow, context: Omit<FlowContext, 'cache'>): Promise<Outcome> {
  const flow = { ...context, cache: cacheFor(planned, context) };
  const { batch, run, session, stage, values } = flow;
  const knownSecrets = batch.masker.size;
  let rest: Step[] = planned.steps;
  const nextResult = (): StepResult | undefined => run.steps[run.steps.length - rest.length];

  async function tookDetour(result: StepResult): Promise<boolean> {
    const held = batch.control?.hold({
      planned,
      session,
      run,
      result,
      rest,
      bound: values.bound,
      cancelled: batch.cancelled,
    });
    const detour = await held;
    if (held) stage.forgetScreen();
    if (!detour) return false;
    takeDetour(detour, result.index, planned, flow);
    rest = detour.rest;
    return true;
  }

  let isResuming = false;
  for (let result = nextResult(); result && rest[0]; result = nextResult()) {
    isResuming = !isResuming && (await tookDetour(result));
    if (isResuming) continue;
    const canGoOn = await runStep(rest[0], result, flow);
    isResuming = result.failure !== undefined && (await tookDetour(result));
    if (isResuming) continue;
    if (!canGoOn) break;
    rest = rest.slice(1);
  }
  const outcome = outcomeOf(flow);
  flow.cache.finish(run, outcome.verdict);
  batch.maskedCopies.push(maskedCache(run.flowId, knownSecrets, batch));
  return outcome;
}
