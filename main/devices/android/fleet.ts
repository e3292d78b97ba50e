import type { Client } from '@devicefarmer/adbkit';
import { isCalled } from '../../domain/device.ts';
import { DeviceError, messageOf, UserError } from '../../domain/errors.ts';
import { tryLock } from '../../system/lock.ts';
import { poll } from '../../system/poll.ts';
import { unlessInUse } from '../mobile/device-lock.ts';
import { AdbDevice, unusable } from './adb.ts';
import { listDevices } from './listing.ts';
import type { Listed } from './listing.ts';
import { findAvds, holderOf } from './sdk/avds.ts';
import type { Avd } from './sdk/avds.ts';
import { tellEmulator } from './sdk/console.ts';
import { startEmulator } from './sdk/emulator.ts';
import type { EmulatorProcess } from './sdk/emulator.ts';
import { findAdb } from './sdk/locations.ts';

const BOOTING = { timeoutMs: 300_000, everyMs: 250 };
/** An emulator saves its memory for quick boot before it ends. */
const STOPPING = { ...BOOTING, timeoutMs: 90_000 };
const UNLOCKING = { ...BOOTING, timeoutMs: 30_000 };

export type Ready = Listed & Required<Pick<Listed, 'connection'>>;

function isReady(listed: Listed): listed is Ready {
  return listed.connection !== undefined && listed.info.state === 'ready';
}

/** The Android devices of this machine, and the starting and stopping of those that are emulators. */
export class Fleet {
  readonly #home: string;
  /** The emulators that this process has started and not let go, by name. */
  readonly #started = new Map<string, Promise<EmulatorProcess>>();

  constructor(home: string) {
    this.#home = home;
  }

  /** Empty where there is no adb. */
  async list(): Promise<Listed[]> {
    if (!findAdb(this.#home)) return [];
    const listed = await listDevices(await this.#client(), findAvds(this.#home)).catch((error: unknown) => {
      throw new DeviceError('unavailable', `adb could not list the devices: ${messageOf(error)}`, { cause: error });
    });
    // adb hears of an emulator only once that has made its disks.
    for (const { info } of listed) if (info.state === 'stopped' && this.#started.has(info.id)) info.state = 'booting';
    return listed;
  }

  async find(id: string): Promise<Listed> {
    this.#adb();
    const found = (await this.list()).find(({ info }) => isCalled(info, id));
    if (!found) throw new UserError(`There is no Android device "${id}". See: tapdeck devices`, 'notFound');
    return found;
  }

  async device(serial: string): Promise<AdbDevice> {
    return new AdbDevice(await this.#client(), serial);
  }

  /** Boots the device if it is a stopped emulator, and waits until it can be used. */
  async ready(id: string, signal?: AbortSignal): Promise<Ready> {
    const found = await this.find(id);
    if (isReady(found)) return found;
    // Another process may be about to start the same emulator, and the second would be refused.
    const unlock = await poll(async () => tryLock(`boot-${found.info.id}`), { ...BOOTING, signal });
    try {
      return await this.#boot(id, signal);
    } finally {
      unlock?.();
    }
  }

  /** Lets an emulator run on after this process has ended. */
  release(id: string): void {
    this.#started.delete(id);
  }

  async tell(id: string, command: string[]): Promise<void> {
    const { info } = await this.find(id);
    if (info.kind !== 'emulator') throw new UserError(`${id} is a phone, not an emulator.`);
    if (!info.serial) throw new UserError(`${id} is not running. Boot it first.`, 'conflict');
    await tellEmulator(this.#adb(), info.serial, command);
  }

  /** Boots the emulator if need be. */
  async restore(id: string, snapshot: string): Promise<void> {
    await this.ready(id);
    await this.tell(id, ['avd', 'snapshot', 'load', snapshot]);
    // adb loses the emulator for a moment.
    const isBack = async (): Promise<boolean> => (await this.find(id)).info.state === 'ready';
    if (!(await poll(isBack, STOPPING)))
      throw new DeviceError('offline', `${id} did not come back after loading "${snapshot}".`);
  }

  /** Waits until the emulator has let go of its disks, which is some time after adb has lost it. */
  async stop(id: string): Promise<void> {
    const { info, avd } = await this.find(id);
    const emulator = await this.#started.get(info.id)?.catch(() => undefined);
    const holder = avd && holderOf(avd);
    if (info.serial) await this.tell(id, ['kill']);
    else if (emulator) emulator.end();
    else if (holder)
      throw new UserError(
        `${id} is open in process ${holder.pid}, which adb does not list. Try again when it has started or ended. ` +
          `If that process is no emulator, delete ${holder.lock}`,
        'conflict',
      );
    const isGone = async (): Promise<boolean> =>
      (!emulator || emulator.failure() !== undefined) &&
      !(avd && holderOf(avd)) &&
      !(await this.list()).some((each) => each.connection && each.connection.serial === info.serial);
    if (!(await poll(isGone, STOPPING)))
      throw new DeviceError('notResponding', `${id} was told to stop, and is still running.`);
  }

  async stopStarted(): Promise<void> {
    await Promise.all([...this.#started.keys()].map((id) => unlessInUse(id, () => this.stop(id))));
  }

  async #boot(id: string, signal?: AbortSignal): Promise<Ready> {
    const { info, avd, connection } = await this.find(id);
    if (connection && info.state !== 'booting' && info.state !== 'ready')
      throw (
        unusable(id, connection.state) ?? new DeviceError('offline', `${id} is in the state "${connection.state}".`)
      );

    const emulator = avd && !connection ? await this.#start(avd) : undefined;
    const booted = async (): Promise<Ready | undefined> => {
      const failure = emulator?.failure();
      if (failure) throw new DeviceError('unavailable', `The emulator ${id} ended while it was booting.\n${failure}`);
      const now = (await this.list()).find((each) => isCalled(each.info, id));
      return now && isReady(now) && (await this.#servicesAnswer(now.connection.serial)) ? now : undefined;
    };
    const ready = await poll(booted, { ...BOOTING, signal });
    if (!ready) throw new DeviceError('notResponding', `${id} did not finish booting in five minutes.`);
    await this.#awaitUnlocking(ready.connection.serial, signal);
    return ready;
  }

  async #start(avd: Avd): Promise<EmulatorProcess> {
    const known = this.#started.get(avd.name);
    if (known) return known;
    const starting = startEmulator(this.#home, avd);
    this.#started.set(avd.name, starting);
    const forget = (): void => this.release(avd.name);
    starting.then(({ ended }) => ended).then(forget, forget);
    return starting;
  }

  /** Android says that it has booted a moment before these are up. */
  async #servicesAnswer(serial: string): Promise<boolean> {
    const commands = [
      ['pm', 'path', 'android'],
      ['settings', 'get', 'global', 'device_provisioned'],
    ];
    const results = await (await this.device(serial)).shellAll(commands).catch(() => undefined);
    return results?.every(({ ok }) => ok) ?? false;
  }

  /** Apps cannot start until their storage is unlocked, some seconds after the boot. With a PIN, that waits for a person. */
  async #awaitUnlocking(serial: string, signal?: AbortSignal): Promise<void> {
    const device = await this.device(serial);
    const isUnlocked = async (): Promise<boolean> =>
      !/BOOTING|RUNNING_LOCKED|UNLOCKING/.test((await device.shell('am get-started-user-state 0', signal)).output);
    await poll(isUnlocked, { ...UNLOCKING, signal });
  }

  #adb(): string {
    const adb = findAdb(this.#home);
    if (!adb)
      throw new DeviceError('unavailable', 'Android needs adb, and there is none here. Run: tapdeck devices setup');
    return adb;
  }

  async #client(): Promise<Client> {
    const adb = this.#adb();
    return (await import('./adb-client.ts')).connectAdb(adb);
  }
}
