import { addApp } from '../app/apps.ts';
import { parsePolicy } from '../app/cache-policies.ts';
import type { Engine } from '../app/engine.ts';
import { contentOf, openFolder, problemsOf, refuseErrors } from '../app/projects.ts';
import { startBatch, type RunRequest } from '../app/runs.ts';
import { listMissedTeardowns } from '../app/teardowns.ts';
import { isAppiumServer, platformIn } from '../devices/remote/address.ts';
import type { App, Project } from '../domain/project.ts';
import type { Platform } from '../domain/screen.ts';
import { selectGroups } from '../runner/selection.ts';
import { buildVariables, type VariableFlags } from './build-variables.ts';
import { capabilitiesOf, type DeviceFlags } from './capabilities.ts';
import { endpointOf, type EndpointFlags } from './endpoint.ts';
import { progressPrinter } from './progress.ts';
import { onStopSignal } from './stop-signals.ts';
import { withEngine } from './with-engine.ts';
import { writeReports, type ReportFlags } from './write-reports.ts';

export interface RunFlags
  extends
    VariableFlags,
    DeviceFlags,
    EndpointFlags,
    ReportFlags,
    Pick<RunRequest, 'viewport' | 'trust' | 'retries' | 'bail' | 'workers' | 'shard'> {
  project?: string;
  url?: string;
  app?: string;
  suite?: string[];
  noSuite?: boolean;
  label?: string[];
  env?: string;
  reset?: boolean;
  keepData?: boolean;
  stepTimeout?: number;
  cache?: boolean;
  cachePolicy?: string;
  updateRecordings?: boolean;
}

function requestOf(project: Project, app: App | undefined, flows: string[], flags: RunFlags): RunRequest {
  const { device, viewport, trust, retries, bail, workers, shard, noSuite } = flags;
  return {
    projectId: project.id,
    app,
    flows,
    suites: flags.suite,
    labels: flags.label,
    environment: flags.env,
    variables: buildVariables(flags),
    model: endpointOf(flags),
    cache: flags.cache,
    policy: flags.cachePolicy === undefined ? undefined : parsePolicy(flags.cachePolicy),
    updateRecordings: flags.updateRecordings,
    reset: flags.keepData ? false : flags.reset,
    stepTimeoutMs: flags.stepTimeout && flags.stepTimeout * 1000,
    device,
    capabilities: capabilitiesOf(flags),
    viewport,
    trust,
    retries,
    bail,
    workers,
    shard,
    noSuite,
  };
}

/** A flow with no steps is an invalid file, but only to a run that would include it. */
function refuseEmptyFlows(engine: Engine, request: RunRequest): void {
  const errors = problemsOf(engine, request.projectId).filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return;
  const selected = selectGroups(contentOf(engine, request.projectId), request).flatMap(({ flows }) => flows);
  refuseErrors(errors.filter((error) => selected.some(({ file }) => file === error.file)));
}

export async function runAndReport(
  engine: Engine,
  project: Project,
  app: App | undefined,
  flows: string[],
  flags: RunFlags,
): Promise<void> {
  for (const { groupName } of listMissedTeardowns(engine, project.id)) {
    console.warn(
      `warning: A run of "${groupName}" died before its teardown. Run "tapdeck teardown" to clean up after it.`,
    );
  }
  const print = progressPrinter(flags.json ? process.stderr : process.stdout);
  // On a phone, a web app runs in the phone's browser.
  const phone = app?.platform === 'web' ? await platformOf(engine, flags) : undefined;
  const tested = app && phone ? { ...app, platform: phone } : app;
  const request = requestOf(project, tested, flows, flags);
  refuseEmptyFlows(engine, request);
  engine.events.on('run', print);
  const { finished, cancel } = await startBatch(engine, request).catch((error: unknown) => {
    engine.events.off('run', print);
    throw error;
  });
  const stop = (): void => {
    console.error('\nStopping. Teardown hooks still run; press Ctrl-C again to skip them.');
    cancel();
  };
  const stopListening = onStopSignal(stop, cancel);
  const batch = await finished;
  stopListening();
  engine.events.off('run', print);
  process.exitCode = batch.status === 'passed' ? 0 : 1;
  await writeReports(engine, batch, flags);
}

/** An installed app's id does not say which platform it is for, but the chosen device does. */
async function platformOf(engine: Engine, flags: DeviceFlags): Promise<Platform | undefined> {
  const { device } = flags;
  if (device && isAppiumServer(device)) return platformIn(capabilitiesOf(flags));
  if (device === undefined || device === 'web' || device.includes('://')) return undefined;
  return (await engine.devices.find(device))?.platform;
}

/** The app that `--url` or `--app` names, added to the project if it is new. */
export async function appOf(engine: Engine, project: Project, flags: RunFlags): Promise<App | undefined> {
  const source = flags.url ?? flags.app;
  const platform = flags.url === undefined ? await platformOf(engine, flags) : 'web';
  return source === undefined ? undefined : addApp(engine, project.id, { source, platform });
}

export function run(flows: string[], flags: RunFlags): Promise<void> {
  return withEngine(async (engine) => {
    // The browser starts while the project is read.
    if (flags.url !== undefined && flags.device === undefined) (await engine.devices.provider('web')).prepare?.(flags);
    const project = openFolder(engine, flags.project);
    await runAndReport(engine, project, await appOf(engine, project, flags), flows, flags);
  });
}
