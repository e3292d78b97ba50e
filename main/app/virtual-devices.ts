import { findAdb } from '../devices/android/sdk/locations.ts';
import { type DeviceInfo, isCalled } from '../domain/device.ts';
import { UserError } from '../domain/errors.ts';
import {
  bootEmulator,
  deleteEmulator,
  restoreSnapshot,
  saveSnapshot,
  stopEmulator,
  wipeEmulator,
} from './emulators.ts';
import type { Engine } from './engine.ts';
import { iosStatus, simulatorFleetOf } from './simulators.ts';

// What emulators and simulators both can do, for callers that hold only an id.

async function isSimulator(engine: Engine, id: string): Promise<boolean> {
  const { simulators } = await iosStatus(engine);
  if (simulators.some((each) => isCalled(each, id))) return true;
  if (simulators.length === 0 || findAdb(engine.home)) return false;
  throw new UserError(`There is no emulator or simulator "${id}". See: tapdeck devices`, 'notFound');
}

/** The device stops when the engine closes, unless `keepRunning`. */
export async function bootDevice(
  engine: Engine,
  id: string,
  options: { keepRunning?: boolean; signal?: AbortSignal } = {},
): Promise<DeviceInfo> {
  if (!(await isSimulator(engine, id))) return bootEmulator(engine, id, options);
  const fleet = await simulatorFleetOf(engine);
  const info = await fleet.ready(id, options.signal);
  if (options.keepRunning) fleet.release(info.id);
  return info;
}

export async function stopDevice(engine: Engine, id: string): Promise<void> {
  if (!(await isSimulator(engine, id))) return stopEmulator(engine, id);
  await engine.devices.whileFree('ios', id, async () => (await simulatorFleetOf(engine)).stop(id));
}

export async function snapshotDevice(engine: Engine, id: string, name: string): Promise<void> {
  await refuseSimulator(engine, id);
  await saveSnapshot(engine, id, name);
}

export async function restoreDevice(engine: Engine, id: string, name: string): Promise<void> {
  await refuseSimulator(engine, id);
  await restoreSnapshot(engine, id, name);
}

async function refuseSimulator(engine: Engine, id: string): Promise<void> {
  if (await isSimulator(engine, id)) throw new UserError(`${id} is a simulator, and only emulators have snapshots.`);
}

export async function wipeDevice(engine: Engine, id: string): Promise<void> {
  if (!(await isSimulator(engine, id))) return wipeEmulator(engine, id);
  await engine.devices.whileFree('ios', id, async () => (await simulatorFleetOf(engine)).destroy(id, 'erase'));
}

export async function deleteDevice(engine: Engine, id: string): Promise<void> {
  if (!(await isSimulator(engine, id))) return deleteEmulator(engine, id);
  await engine.devices.whileFree('ios', id, async () => (await simulatorFleetOf(engine)).destroy(id, 'delete'));
}
