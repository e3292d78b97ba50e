import type { Client } from '@devicefarmer/adbkit';
import type { DeviceInfo } from '../../domain/device.ts';
import { AdbDevice, unusable } from './adb.ts';
import type { Avd } from './sdk/avds.ts';
import { tellEmulator } from './sdk/console.ts';

/** A device that is slow to say what it is gets listed as booting. */
const ASKING_MS = 3000;
const PROPERTIES = ['ro.boot.qemu.avd_name', 'ro.kernel.qemu.avd_name', 'sys.boot_completed', 'ro.build.version.sdk'];
/** The start of a run lists several times over, and no device restarts this quickly. */
const REMEMBER_MS = 1000;

const booted = new Map<string, string[]>();

export interface Listed {
  info: DeviceInfo;
  avd?: Avd;
  /** Set while adb sees the device. `state` is in adb's words. */
  connection?: { serial: string; state: string; apiLevel: number };
}

/** What adb sees, then the emulators that are stopped. A running emulator keeps its AVD's name as its id. */
export async function listDevices(client: Client, avds: Avd[]): Promise<Listed[]> {
  const connected = await Promise.all(
    (await client.listDevicesWithPaths()).map(async ({ id: serial, type: state, model }): Promise<Listed> => {
      const [avdName, oldAvdName, completed, apiLevel] = state === 'device' ? await propertiesOf(client, serial) : [];
      const isStarting = completed !== '1' && avds.length > 0 && serial.startsWith('emulator-');
      const claimed = avdName || oldAvdName || (isStarting && (await nameOnConsole(client, serial)));
      const avd = avds.find(({ name }) => name === claimed);
      const isEmulator = serial.startsWith('emulator-') || avd !== undefined;
      const info: DeviceInfo = {
        id: avd?.name ?? serial,
        serial,
        name: avd?.title ?? model?.replaceAll('_', ' ') ?? serial,
        platform: 'android',
        kind: isEmulator ? 'emulator' : 'phone',
        state: completed === '1' ? 'ready' : stateBeforeReady(serial, state, avd),
        disposable: avd?.own ?? false,
      };
      return { info, avd, connection: { serial, state, apiLevel: Number(apiLevel) } };
    }),
  );
  // Two read-only copies of one AVD can run at once.
  for (const each of connected)
    if (connected.find(({ info }) => info.id === each.info.id) !== each) each.info.id = each.info.serial ?? '';

  const stopped = avds
    .filter((avd) => !connected.some((each) => each.avd === avd))
    .map((avd): Listed => {
      const { name: id, title: name, own: disposable } = avd;
      return { avd, info: { id, name, platform: 'android', kind: 'emulator', state: 'stopped', disposable } };
    });
  return [...connected, ...stopped];
}

/** To adb, an emulator is offline for the first part of its boot. */
function stateBeforeReady(serial: string, adbState: string, avd: Avd | undefined): DeviceInfo['state'] {
  if (unusable(serial, adbState)?.fault === 'unauthorized') return 'unauthorized';
  return adbState === 'device' || avd ? 'booting' : 'offline';
}

/** The console answers long before Android does. */
function nameOnConsole(client: Client, serial: string): Promise<string | undefined> {
  return tellEmulator(client.bin, serial, ['avd', 'name'], ASKING_MS).catch(() => undefined);
}

async function propertiesOf(client: Client, serial: string): Promise<string[]> {
  const known = booted.get(serial);
  if (known) return known;
  const commands = PROPERTIES.map((name) => ['getprop', name]);
  const results = await new AdbDevice(client, serial)
    .shellAll(commands, AbortSignal.timeout(ASKING_MS))
    .catch(() => []);
  const properties = results.map(({ output }) => output);
  if (properties[PROPERTIES.indexOf('sys.boot_completed')] === '1') {
    booted.set(serial, properties);
    setTimeout(() => booted.delete(serial), REMEMBER_MS).unref();
  }
  return properties;
}
