import type { StepContext } from '../agent/context.ts';
import { executeStep } from '../agent/execute.ts';
import { StepFailure } from '../agent/failure.ts';
import { modelPlanner } from '../agent/model/model-planner.ts';
import type { StepReplay } from '../agent/replay/step-replay.ts';
import type { Stage } from '../agent/stage.ts';
import type { Values } from '../agent/values.ts';
import { describeReason } from '../cache/reasons.ts';
import type { Rect } from '../domain/geometry.ts';
import type { Evidence, FlowRun, StepResult } from '../domain/run.ts';
import { describeElement } from '../domain/screen.ts';
import type { Step } from '../domain/step.ts';
import { blackOut, type RunArtifacts, type Shot } from './artifacts.ts';
import type { BatchContext } from './context.ts';
import { failureOf, verdictOf } from './failures.ts';
import type { FlowCache } from './flow-cache.ts';
import { describeHookFault, type SessionHooks } from './session-hooks.ts';
import type { Session } from './session.ts';
import type { WrittenPasswords } from './written-passwords.ts';

/** What the steps of one flow run share. */
export interface FlowContext {
  batch: BatchContext;
  session: Session;
  hooks: SessionHooks;
  run: FlowRun;
  stage: Stage;
  values: Values;
  artifacts: RunArtifacts;
  passwords: WrittenPasswords;
  cache: FlowCache;
  /** The project's and the suite's context, for a model. */
  guidance: string;
}

/** The screen as it is after a failure, if the device can still show it. */
function shootFailure({ stage, artifacts }: FlowContext): Promise<Shot | undefined> {
  stage.forgetScreen();
  return stage
    .look()
    .then((screen) => artifacts.shoot(screen, true))
    .catch(() => undefined);
}

function modelOf({ batch: { model }, guidance, run }: FlowContext): StepContext['model'] {
  return model && modelPlanner({ model, guidance, countCall: () => run.modelCalls++ });
}

function originOf(
  step: Step,
  replay: StepReplay | undefined,
  askedModel: boolean,
): Pick<StepResult, 'source' | 'liveReason'> {
  if (step.commands.every(({ kind }) => kind === 'hook')) return { source: 'hook' };
  if (replay && !replay.liveReason) return { source: 'cache' };
  return {
    source: askedModel ? 'model' : 'interpreter',
    liveReason: replay?.liveReason && describeReason(replay.liveReason),
  };
}

/** Runs one step into `result`, and says whether the flow can go on. It can after a runtime hook that failed. */
export async function runStep(step: Step, result: StepResult, flow: FlowContext): Promise<boolean> {
  const { batch, stage, run, artifacts, cache } = flow;
  const start = performance.now();
  const evidence: Evidence[] = [];
  let shot: Shot | undefined;
  let marked: { bounds: Rect; evidenceIndex: number } | undefined;
  let fault: unknown;
  let canGoOn = true;

  const context: StepContext = {
    stage,
    values: flow.values,
    signal: batch.cancelled,
    model: modelOf(flow),
    folder: batch.project.folder ?? process.cwd(),
    async focus(screen, element) {
      shot = await artifacts.shoot(screen);
      marked = element && !element.offscreen ? { bounds: element.bounds, evidenceIndex: evidence.length } : undefined;
    },
    async picture(screen) {
      const exact = await artifacts.shoot(screen, true);
      return { ...exact.picture, data: await blackOut(exact) };
    },
    note: (kind, text) => void evidence.push({ kind, text }),
    async runHook(name) {
      await stage.confirmRest();
      const hook = await flow.hooks.run(run, name, 'runtime');
      cache.afterRuntimeHook(hook.status === 'passed');
      if (hook.status === 'passed') evidence.push({ kind: 'note', text: `The hook "${hook.name}" passed` });
      else if (hook.status === 'failed') fault ??= new StepFailure('failed', describeHookFault(hook));
      else throw new StepFailure('error', describeHookFault(hook));
    },
  };

  result.status = 'running';
  const modelCallsBefore = run.modelCalls;
  batch.emit({ kind: 'step', run, step: result });
  try {
    context.replay = cache.beginStep(step, await stage.settle());
    await executeStep(step, context);
    // No later step would notice a crash.
    if (result === run.steps.at(-1)) await stage.confirmRest();
    if (!shot) await context.focus(await stage.look(), undefined);
  } catch (error) {
    fault ??= error;
    canGoOn = false;
    if (step.commands.some(({ kind }) => kind !== 'check')) context.replay?.goLive({ code: 'screenChanged' });
    const last = await shootFailure(flow);
    if (last) [shot, marked] = [last, undefined];
    if (last && error instanceof StepFailure && error.element && !error.element.offscreen) {
      marked = { bounds: error.element.bounds, evidenceIndex: evidence.length };
      context.note('note', `Looked at the ${describeElement(error.element)}`);
    }
    await flow.session.recoverFrom(error);
  }

  const modelCalls = run.modelCalls - modelCallsBefore;
  Object.assign(result, originOf(step, context.replay, modelCalls > 0));
  result.status = fault ? verdictOf(fault, batch.cancelled) : 'passed';
  if (fault && result.status !== 'terminated') result.failure = failureOf(fault, stage.latest, batch.masker);
  result.evidence = evidence.map(({ kind, text }, index) => ({
    kind,
    text: batch.masker.mask(text),
    bounds: index === marked?.evidenceIndex ? marked.bounds : undefined,
  }));
  flow.passwords.hideIn(result, step, flow.values.typedPasswords.splice(0), batch.masker);
  result.durationMs = Math.round(performance.now() - start);
  cache.endStep(step, result, modelCalls);
  if (shot) artifacts.attach(result, shot);
  if (evidence.some(({ kind }) => kind === 'variable')) flow.hooks.keepOwedTeardown();
  batch.emit({ kind: 'step', run, step: result });
  return canGoOn;
}
