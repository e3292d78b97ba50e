import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, isAbsolute, join } from 'node:path';
import type { LaunchOptions } from '../../domain/device.ts';
import { DeviceError } from '../../domain/errors.ts';
import { readBundle } from './bundle.ts';
import type { Bundle } from './bundle.ts';
import type { Simulator } from './simulator.ts';

/** Installs a build over the one that is there, which keeps its data. iOS clears an app's data only by uninstalling it. */
export async function prepareApp(simulator: Simulator, options: LaunchOptions, signal: AbortSignal): Promise<Bundle> {
  const { app, reset } = options;
  const isBuild = isAbsolute(app.source);
  const path = isBuild ? app.source : await simulator.pathOf(app.source, signal);
  if (!path) throw new DeviceError('launchFailed', `${simulator.name} has no app ${app.source}.`);
  const bundle = readBundle(path);
  const uninstall = (): Promise<string> =>
    simulator.simctl('uninstall', [bundle.bundleId], { purpose: `clear the data of ${bundle.bundleId}`, signal });

  if (isBuild) {
    if (reset) await uninstall();
    await simulator.install(path, signal);
  } else if (reset && !bundle.bundleId.startsWith('com.apple.')) {
    const folder = await mkdtemp(join(tmpdir(), 'tapdeck-app-'));
    const copy = join(folder, basename(path));
    await cp(path, copy, { recursive: true, verbatimSymlinks: true });
    await uninstall();
    // The copy is now the only one: a cancel must not stop this, and a refusal leaves it, and names it.
    await simulator.install(copy, new AbortController().signal);
    await rm(folder, { recursive: true });
  }
  return bundle;
}
