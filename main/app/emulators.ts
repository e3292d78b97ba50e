import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Fleet } from '../devices/android/fleet.ts';
import type { AndroidProvider } from '../devices/android/provider.ts';
import { accelerationProblem } from '../devices/android/sdk/acceleration.ts';
import { createAvd, deleteAvd, findAvds, isRunnablePhone, wipeAvd } from '../devices/android/sdk/avds.ts';
import type { Avd } from '../devices/android/sdk/avds.ts';
import { findImages, OLDEST_API_LEVEL, phoneImageIn } from '../devices/android/sdk/images.ts';
import type { SystemImage } from '../devices/android/sdk/images.ts';
import { findAdb, findSdks } from '../devices/android/sdk/locations.ts';
import type { Job } from '../devices/android/sdk/provision.ts';
import type { Licence, SdkPackage } from '../devices/android/sdk/repository.ts';
import { checkSnapshotName, snapshotsOf } from '../devices/android/sdk/snapshots.ts';
import type { DeviceInfo } from '../domain/device.ts';
import { UserError } from '../domain/errors.ts';
import { shippedPath } from '../system/paths.ts';
import type { Engine } from './engine.ts';
import { found } from './inputs.ts';
import { asSoleSetup } from './sole-setup.ts';

export type { Job, Progress } from '../devices/android/sdk/provision.ts';

const DEFAULT_API_LEVEL = 35;
const FIRST_EMULATOR = 'tapdeck';
/** Where an installer may carry a bundle. */
const SHIPPED_BUNDLE = shippedPath('resources', 'android', 'emulator-bundle.zip');

export interface AndroidStatus {
  adb: string | null;
  /** The system images that new emulators can be made from, the newest first. */
  images: SystemImage[];
  /** Why emulators cannot run on this machine, and the fix. */
  accelerationProblem: string | null;
  /** `own`: Tapdeck made it, and may wipe or delete it. `runnable`: an SDK here can run its image. */
  emulators: { id: string; own: boolean; runnable: boolean; snapshots: string[] }[];
}

export interface SetupPlan {
  /** `installed`: nothing needs fetching. `bundle`: it comes with Tapdeck. `repository`: it is downloaded. */
  source: 'installed' | 'bundle' | 'repository';
  packages: SdkPackage[];
  downloadBytes: number;
  /** To be shown in full before `setUpAndroid` is called. */
  licences: Licence[];
  accelerationProblem: string | null;
}

const bundles = (): Promise<typeof import('../devices/android/sdk/bundle.ts')> =>
  import('../devices/android/sdk/bundle.ts');

function imagesOf(engine: Engine, apiLevel?: number): SystemImage[] {
  return findImages(findSdks(engine.home)).filter((image) => image.apiLevel === (apiLevel ?? image.apiLevel));
}

function imageFor(engine: Engine, apiLevel?: number): SystemImage {
  const [image] = imagesOf(engine, apiLevel);
  if (image) return image;
  const [which, option] = apiLevel ? [` for API ${apiLevel}`, ` --api ${apiLevel}`] : ['', ''];
  throw new UserError(`There is no Android system image${which} yet. Run: tapdeck devices setup${option}`, 'notFound');
}

export async function androidFleetOf(engine: Engine): Promise<Fleet> {
  return ((await engine.devices.provider('android')) as AndroidProvider).fleet;
}

export async function androidStatus(engine: Engine): Promise<AndroidStatus> {
  const images = imagesOf(engine);
  const avds = findAvds(engine.home);
  return {
    adb: findAdb(engine.home) ?? null,
    images,
    accelerationProblem: (await accelerationProblem(images[0]?.sdk ?? avds.find(({ sdk }) => sdk)?.sdk)) ?? null,
    emulators: avds.map((avd) => ({
      id: avd.name,
      own: avd.own,
      runnable: avd.sdk !== undefined,
      snapshots: snapshotsOf(avd),
    })),
  };
}

/** What setting up would fetch, and under which licences. It changes nothing. */
export async function planAndroidSetup(
  engine: Engine,
  { apiLevel, signal }: { apiLevel?: number; signal?: AbortSignal } = {},
): Promise<SetupPlan> {
  if (apiLevel !== undefined && apiLevel < OLDEST_API_LEVEL)
    throw new UserError(`Tapdeck needs API ${OLDEST_API_LEVEL} (Android 8) or later.`);
  const { adb, accelerationProblem: problem } = await androidStatus(engine);
  const nothing = { packages: [], downloadBytes: 0, licences: [], accelerationProblem: problem };
  if (adb && imagesOf(engine, apiLevel).length > 0) return { ...nothing, source: 'installed' };
  if (existsSync(SHIPPED_BUNDLE)) {
    const { folders, licences } = await (await bundles()).readBundle(SHIPPED_BUNDLE);
    if (!apiLevel || folders.some((folder) => phoneImageIn(folder)?.apiLevel === apiLevel))
      return { ...nothing, source: 'bundle', licences };
  }
  const [{ fetchPackages }, { isInstalled }] = await Promise.all([
    import('../devices/android/sdk/repository.ts'),
    import('../devices/android/sdk/provision.ts'),
  ]);
  const packages = (await fetchPackages(apiLevel ?? DEFAULT_API_LEVEL, signal)).filter(
    ({ folder }) => !isInstalled(engine.home, folder),
  );
  return {
    ...nothing,
    source: 'repository',
    packages,
    downloadBytes: packages.reduce((sum, { size }) => sum + size, 0),
    licences: [...new Map(packages.map(({ licence }) => [licence.id, licence])).values()],
  };
}

/** Installs what is missing, and gives the id of an emulator that can run. After a failure, a second call carries on. */
export function setUpAndroid(
  engine: Engine,
  { apiLevel, acceptedLicences, ...job }: Job & { apiLevel?: number; acceptedLicences: string[] },
): Promise<string> {
  return asSoleSetup(engine, 'Android', async () => {
    const plan = await planAndroidSetup(engine, { apiLevel, signal: job.signal });
    const unaccepted = plan.licences.find(({ id }) => !acceptedLicences.includes(id));
    if (unaccepted) throw new UserError(`The licence "${unaccepted.id}" has to be accepted first.`);
    if (plan.source === 'bundle') await (await bundles()).importBundle(engine.home, SHIPPED_BUNDLE, job);
    if (plan.source === 'repository')
      await (await import('../devices/android/sdk/provision.ts')).installPackages(engine.home, plan.packages, job);
    return ensureEmulator(engine, apiLevel);
  });
}

async function ensureEmulator(engine: Engine, apiLevel?: number): Promise<string> {
  const usable = findAvds(engine.home).find((avd) => isRunnablePhone(avd, apiLevel));
  return usable?.name ?? createEmulator(engine, apiLevel ? `${FIRST_EMULATOR}-${apiLevel}` : FIRST_EMULATOR, apiLevel);
}

export async function createEmulator(engine: Engine, name: string, apiLevel?: number): Promise<string> {
  await createAvd(engine.home, name, imageFor(engine, apiLevel));
  return name;
}

/** The emulator stops when the engine closes, unless `keepRunning`. */
export async function bootEmulator(
  engine: Engine,
  id: string,
  options: { keepRunning?: boolean; signal?: AbortSignal } = {},
): Promise<DeviceInfo> {
  const fleet = await androidFleetOf(engine);
  const { info } = await fleet.ready(id, options.signal);
  if (options.keepRunning) fleet.release(info.id);
  return info;
}

export function stopEmulator(engine: Engine, id: string): Promise<void> {
  return engine.devices.whileFree('android', id, async () => (await androidFleetOf(engine)).stop(id));
}

export async function saveSnapshot(engine: Engine, id: string, name: string): Promise<void> {
  checkSnapshotName(name);
  await (await androidFleetOf(engine)).tell(id, ['avd', 'snapshot', 'save', name]);
}

export function restoreSnapshot(engine: Engine, id: string, name: string): Promise<void> {
  return engine.devices.whileFree('android', id, async () => {
    const fleet = await androidFleetOf(engine);
    const avd = found((await fleet.find(id)).avd, 'emulator', id);
    const snapshots = snapshotsOf(avd);
    if (!snapshots.includes(name))
      throw new UserError(`${id} has no snapshot "${name}". It has: ${snapshots.join(', ') || 'none'}.`, 'notFound');
    await fleet.restore(avd.name, name);
  });
}

/** Back to a new phone: its apps, data and snapshots go. */
export function wipeEmulator(engine: Engine, id: string): Promise<void> {
  return whileStopped(engine, id, wipeAvd);
}

export function deleteEmulator(engine: Engine, id: string): Promise<void> {
  return whileStopped(engine, id, deleteAvd);
}

function whileStopped(engine: Engine, id: string, destroy: (avd: Avd) => Promise<void>): Promise<void> {
  return engine.devices.whileFree('android', id, async () => {
    const fleet = await androidFleetOf(engine);
    const { avd } = await fleet.find(id);
    if (!avd?.own)
      throw new UserError(`Tapdeck wipes and deletes only the emulators that it made, and ${id} is not one.`);
    await fleet.stop(avd.name);
    await destroy(avd);
  });
}

export async function exportEmulatorBundle(
  engine: Engine,
  file: string,
  { apiLevel, ...job }: Job & { apiLevel?: number } = {},
): Promise<void> {
  await (await bundles()).exportBundle(imageFor(engine, apiLevel), resolve(file), job);
}

/** Gives the id of an emulator that can run. */
export function importEmulatorBundle(engine: Engine, file: string, job: Job = {}): Promise<string> {
  return asSoleSetup(engine, 'Android', async () => {
    await (await bundles()).importBundle(engine.home, resolve(file), job);
    return ensureEmulator(engine);
  });
}
