import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type DeviceInfo, isCalled } from '../../domain/device.ts';
import { DeviceError, messageOf, UserError } from '../../domain/errors.ts';
import { poll } from '../../system/poll.ts';
import { unlessInUse } from '../mobile/device-lock.ts';
import { Simulator } from './simulator.ts';
import { xcodeProblem, xcrun } from './xcode.ts';

const CHANGE_TIMEOUT_MS = 60_000;
/** The others are "Creating" and "Shutting Down". */
const STATES: Record<string, DeviceInfo['state']> = { Booted: 'ready', Booting: 'booting', Shutdown: 'stopped' };

interface DeviceListing {
  devices: Record<string, { udid: string; name: string; state: string; isAvailable: boolean }[]>;
}

interface Runtime {
  identifier: string;
  version: string;
  isAvailable: boolean;
  supportedDeviceTypes?: { identifier: string; name: string }[];
}

const versionOf = (runtime: string): string | undefined => /\.iOS-([\d-]+)$/.exec(runtime)?.[1]?.replaceAll('-', '.');
const newestFirst = (a: string, b: string): number => b.localeCompare(a, 'en', { numeric: true });

/** The iOS simulators of this machine. */
export class Fleet {
  readonly #home: string;
  /** The simulators that this process has booted and not let go. */
  readonly #started = new Set<string>();

  constructor(home: string) {
    this.#home = home;
  }

  /** iPhones first, on the newest iOS first. It throws where there is no Xcode. */
  async list(): Promise<DeviceInfo[]> {
    const { devices } = await this.#listing<DeviceListing>('devices');
    const usable = Object.keys(devices)
      .filter(versionOf)
      .toSorted(newestFirst)
      .flatMap((runtime) => devices[runtime]?.map((device) => ({ ...device, version: versionOf(runtime) })) ?? [])
      .filter(({ isAvailable }) => isAvailable)
      .toSorted((a, b) => Number(a.name.startsWith('iPad')) - Number(b.name.startsWith('iPad')));
    return usable.map(({ udid, name, state, version }) => ({
      id: udid,
      ...(usable.filter((each) => each.name === name).length === 1 && { serial: name }),
      name: `${name} (iOS ${version})`,
      platform: 'ios',
      kind: 'simulator',
      state: STATES[state] ?? 'offline',
      disposable: existsSync(this.#markOf(udid)),
    }));
  }

  async find(id: string): Promise<DeviceInfo> {
    const found = (await this.list()).find((each) => isCalled(each, id));
    if (!found) throw new UserError(`There is no iOS simulator "${id}". See: tapdeck devices`, 'notFound');
    return found;
  }

  /** Makes a simulator on the newest iOS that has the model; with none named, the newest plain iPhone. */
  async create(name: string, model?: string): Promise<DeviceInfo> {
    if (!/^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,63}$/u.test(name))
      throw new UserError(
        'Name a simulator with letters, digits, spaces, ".", "_" and "-", starting with a letter or digit.',
      );
    if ((await this.list()).some((each) => each.name.startsWith(`${name} (iOS `)))
      throw new UserError(`There is a simulator "${name}" already.`, 'conflict');
    const { runtimes } = await this.#listing<{ runtimes: Runtime[] }>('runtimes');
    const offered = runtimes
      .filter(({ identifier, isAvailable }) => isAvailable && versionOf(identifier))
      .toSorted((a, b) => newestFirst(a.version, b.version))
      .flatMap(({ identifier: runtime, supportedDeviceTypes = [] }) =>
        supportedDeviceTypes.toSorted((a, b) => newestFirst(a.name, b.name)).map((type) => ({ ...type, runtime })),
      );
    if (offered.length === 0)
      throw new UserError('Xcode has no iOS runtime. Run: xcodebuild -downloadPlatform iOS', 'notFound');
    const type = offered.find((each) =>
      model ? each.name.toLowerCase() === model.toLowerCase() : /^iPhone \d+$/.test(each.name),
    );
    if (!type) {
      const models = [...new Set(offered.map((each) => each.name))].join(', ');
      throw new UserError(`Xcode has no model "${model ?? 'iPhone'}". It has: ${models}.`, 'notFound');
    }
    const udid = await xcrun(['simctl', 'create', name, type.identifier, type.runtime]);
    mkdirSync(dirname(this.#markOf(udid)), { recursive: true });
    writeFileSync(this.#markOf(udid), name);
    return this.#findSteady(udid);
  }

  /** Boots the simulator, with no window, if it is stopped, and waits until it can be used. */
  async ready(id: string, signal?: AbortSignal): Promise<DeviceInfo> {
    const info = await this.#findSteady(id, signal);
    if (info.state === 'stopped') this.#started.add(info.id);
    await simulatorOf(info).boot(signal);
    return { ...info, state: 'ready' };
  }

  /** Lets a simulator run on after this process has ended. */
  release(udid: string): void {
    this.#started.delete(udid);
  }

  async stop(id: string): Promise<void> {
    const info = await this.find(id);
    await simulatorOf(info).simctl('shutdown', [], { purpose: 'stop', tolerate: /current state: Shut/ });
    await this.#findSteady(info.id);
    this.#started.delete(info.id);
  }

  async destroy(id: string, how: 'erase' | 'delete'): Promise<void> {
    const info = await this.find(id);
    if (!info.disposable)
      throw new UserError(`Tapdeck wipes and deletes only the simulators that it made, and ${id} is not one.`);
    await this.stop(info.id);
    await simulatorOf(info).simctl(how, [], { purpose: `be ${how}d` });
    if (how === 'erase') return;
    rmSync(agentBuildsOf(this.#home, info.id), { recursive: true, force: true });
    rmSync(this.#markOf(info.id));
  }

  async stopStarted(): Promise<void> {
    await Promise.allSettled([...this.#started].map((udid) => unlessInUse(udid, () => this.stop(udid))));
  }

  /** simctl refuses a simulator that is still being created or shut down. */
  async #findSteady(id: string, signal?: AbortSignal): Promise<DeviceInfo> {
    const unlessChanging = (): Promise<DeviceInfo | false> =>
      this.find(id).then((info) => info.state !== 'offline' && info);
    const steady = await poll(unlessChanging, { timeoutMs: CHANGE_TIMEOUT_MS, everyMs: 250, signal });
    if (!steady) throw new DeviceError('notResponding', `${id} has been neither running nor stopped for a minute.`);
    return steady;
  }

  async #listing<T>(kind: string): Promise<T> {
    const problem = await xcodeProblem();
    if (problem) throw new DeviceError('unavailable', problem);
    try {
      return JSON.parse(await xcrun(['simctl', 'list', kind, '--json'])) as T;
    } catch (cause) {
      throw new DeviceError('unavailable', `simctl could not list its ${kind}: ${messageOf(cause)}`, { cause });
    }
  }

  /** This file says that Tapdeck made the simulator. */
  #markOf(udid: string): string {
    return join(this.#home, 'ios', 'made', udid);
  }
}

export function simulatorOf({ id, name }: DeviceInfo): Simulator {
  return new Simulator(id, name, /\(iOS ([\d.]+)\)$/.exec(name)?.[1] ?? '');
}

/** Appium wants a build of WebDriverAgent for each simulator that may run beside another. */
export function agentBuildsOf(home: string, udid: string): string {
  return join(home, 'ios', 'agent', udid);
}
