import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Capabilities } from '../domain/device.ts';
import { messageOf } from '../domain/errors.ts';
import type { Size } from '../domain/geometry.ts';
import type { App, ProjectContent, Variable } from '../domain/project.ts';
import type { Batch, RunEvent } from '../domain/run.ts';
import type { Endpoint } from '../models/model.ts';
import type { BatchContext, RunOptions } from '../runner/context.ts';
import type { Watched } from '../runner/control.ts';
import { planGroup, type PlannedGroup } from '../runner/plan.ts';
import { queued, queuedGroup } from '../runner/records.ts';
import { runBatch } from '../runner/run-batch.ts';
import { selectGroups, type Selection } from '../runner/selection.ts';
import { Masker } from '../variables/masker.ts';
import { defaultApp } from './apps.ts';
import { browserDataOf } from './browser-data.ts';
import { cacheAccess, type CacheOptions } from './cache-access.ts';
import type { Engine } from './engine.ts';
import { variablesOf } from './environments.ts';
import { modelFor } from './models.ts';
import { getProject, runnableContentOf } from './projects.ts';
import { teardownKeeper } from './teardowns.ts';

const DEFAULT_STEP_TIMEOUT_MS = 10_000;

export interface RunRequest extends Selection, Partial<RunOptions>, CacheOptions {
  projectId: string;
  /** Unset: each flow's own app, else the project's default. */
  app?: App;
  device?: string;
  capabilities?: Capabilities;
  viewport?: Size;
  /** An environment's name. */
  environment?: string;
  /** Build variables, which outrank the environment's. */
  variables?: Variable[];
  /** Unset: the model chosen in the settings, if any. */
  model?: Endpoint;
  /** Lets hooks run without a sandbox, for this batch alone. */
  trust?: boolean;
  attended?: Watched['attended'];
}

/** For runs other than those of saved flows: what to run, and what differs from an ordinary batch. */
export interface Adaptation {
  plans?(content: ProjectContent): PlannedGroup[];
  context?(ordinary: BatchContext): BatchContext;
}

export interface RunningBatch {
  batch: Batch;
  finished: Promise<Batch>;
  /** Ends the runs and lets their teardown run. A second call ends that too. */
  cancel(): void;
}

const running = new Map<string, RunningBatch>();

/** The ids of the project's batches that this process is running. */
export function activeBatches(projectId: string): string[] {
  return [...running.values()].flatMap(({ batch }) => (batch.projectId === projectId ? [batch.id] : []));
}

/** Cancels a batch of this process, and says whether there was one. */
export function cancelBatch(batchId: string): boolean {
  running.get(batchId)?.cancel();
  return running.has(batchId);
}

async function planSelection(engine: Engine, content: ProjectContent, request: RunRequest): Promise<PlannedGroup[]> {
  const plans: PlannedGroup[] = [];
  for (const group of selectGroups(content, request)) {
    const flowApp = group.flows.find((flow) => flow.app)?.app ?? null;
    plans.push(planGroup(group, content, request.app ?? (await defaultApp(engine, request.projectId, flowApp))));
    // Reading many flows takes a while, in which a browser is starting and a window wants answers.
    await letOthersRun();
  }
  return plans;
}

/** Checks the request, queues its runs and starts them. Their progress comes as the engine's `run` events. */
export async function startBatch(engine: Engine, request: RunRequest, adapt: Adaptation = {}): Promise<RunningBatch> {
  const { projectId, retries = 0, bail = false, stepTimeoutMs = DEFAULT_STEP_TIMEOUT_MS, workers, reset } = request;
  const project = getProject(engine, projectId);
  const content = runnableContentOf(engine, projectId);
  const environment = variablesOf(engine, projectId, request.environment);
  const plans = adapt.plans?.(content) ?? (await planSelection(engine, content, request));
  const appName = [...new Set(plans.map(({ app }) => app.name))].join(', ');
  const batch: Batch = { ...queued(), projectId, appName, environment: environment.name, groups: [] };
  batch.groups = plans.map((plan) => queuedGroup(batch.id, plan));

  // A store that fails, as on a full disk, must not keep teardown from running.
  let storeFault: unknown;
  const tolerant = (write: () => void): void => {
    try {
      write();
    } catch (error) {
      storeFault ??= error;
    }
  };
  const cache = cacheAccess(engine, project, environment.name, request);
  const browserData = browserDataOf(engine, projectId);
  if (reset) browserData.save(undefined);
  const oweTeardown = teardownKeeper(engine);
  const [cancelled, abandoned] = [new AbortController(), new AbortController()];
  const context: BatchContext = {
    project: { ...project, trusted: project.trusted || request.trust === true },
    content,
    variables: [environment.variables, request.variables ?? []],
    masker: new Masker(),
    maskedCopies: [],
    options: { retries, bail, stepTimeoutMs, workers, reset },
    cache: {
      ...cache,
      save: (key, entry) => tolerant(() => cache.save(key, entry)),
      keepFacts: (key, run) => tolerant(() => cache.keepFacts(key, run)),
      maskAgain: (flowId, masker) => tolerant(() => cache.maskAgain(flowId, masker)),
    },
    keptData: { ...browserData, save: (data) => tolerant(() => browserData.save(data)) },
    model: modelFor(engine, request.model),
    cancelled: cancelled.signal,
    abandoned: abandoned.signal,
    home: engine.home,
    inbox: engine.inbox,
    control: engine.controlFor?.({ projectId, environment: environment.name, attended: request.attended }),
    emit(event: RunEvent) {
      tolerant(() => engine.store.runs.record(event));
      engine.events.emit('run', event);
    },
    openDevice: ({ platform }, signal) =>
      engine.devices.open(
        { platform, id: request.device, capabilities: request.capabilities, viewport: request.viewport },
        signal,
      ),
    artifactFolder: (runId) => engine.store.runs.artifactFolder(runId),
    oweTeardown: (...debt) => tolerant(() => oweTeardown(...debt)),
  };

  const cancel = (): void => (cancelled.signal.aborted ? abandoned : cancelled).abort();
  const finished = runBatch(batch, plans, adapt.context?.(context) ?? context).then(() => {
    running.delete(batch.id);
    forget();
    if (storeFault) console.warn(`warning: The run was not stored whole. ${messageOf(storeFault)}`);
    return batch;
  });
  const forget = engine.onClose(() => {
    cancelled.abort();
    return finished;
  });
  const handle = { batch, finished, cancel };
  running.set(batch.id, handle);
  return handle;
}
