import type { DeviceProvider } from '../../domain/device.ts';
import { DeviceError } from '../../domain/errors.ts';
import type { KeptServer } from '../mobile/kept-server.ts';
import { Fleet } from './fleet.ts';
import { OLDEST_API_LEVEL } from './sdk/images.ts';

export interface AndroidProvider extends DeviceProvider {
  readonly fleet: Fleet;
}

export function createAndroidProvider(home: string): AndroidProvider {
  const fleet = new Fleet(home);
  /** By id and serial, which emulators reuse. A server stays up between sessions, since starting one takes seconds. */
  const servers = new Map<string, KeptServer>();

  return {
    fleet,

    list: async () => (await fleet.list()).map(({ info }) => info),

    async open(id, _options, signal) {
      const [{ info, connection }, { automationServer }, { openAndroid }] = await Promise.all([
        fleet.ready(id, signal),
        import('./automation-server.ts'),
        import('./host.ts'),
      ]);
      const { serial, apiLevel } = connection;
      if (apiLevel < OLDEST_API_LEVEL)
        throw new DeviceError('unsupported', `${id} runs an Android older than 8, the oldest that Tapdeck drives.`);
      const adb = await fleet.device(serial);
      const key = `${info.id} ${serial}`;
      const server = servers.get(key) ?? automationServer(adb, apiLevel);
      servers.set(key, server);
      return openAndroid(info, { adb, server, home }, signal);
    },

    async dispose() {
      await Promise.all([...servers.values()].map((server) => server.stop()));
      servers.clear();
      await fleet.stopStarted();
    },
  };
}
