import type { Device, DeviceInfo, DeviceProvider, OpenOptions } from '../../domain/device.ts';
import { DeviceError } from '../../domain/errors.ts';
import type { Size } from '../../domain/geometry.ts';
import { connectToServer, type RunningBrowser, startBrowser } from './browser.ts';
import { WebDevice } from './device.ts';
import { reasonOf } from './faults.ts';
import { findBrowser } from './find-browser.ts';
import { SessionPool } from './pool.ts';
import type { Session } from './session.ts';

type PooledBrowser = RunningBrowser & { pool: SessionPool };

const LOCAL: DeviceInfo = {
  id: 'web',
  name: 'Browser',
  platform: 'web',
  kind: 'browser',
  state: 'ready',
  disposable: true,
};
const PHONE = { width: 412, height: 915 };

/** True for the address of a Playwright server, which `open` takes as a device id. */
function isPlaywrightServer(id: string): boolean {
  return /^wss?:\/\//.test(id) && URL.canParse(id);
}

async function start(id: string): Promise<PooledBrowser> {
  const running = await (id === LOCAL.id ? startBrowser() : connectToServer(id));
  return { ...running, pool: new SessionPool(running.browser) };
}

export function createWebProvider(): DeviceProvider {
  const browsers = new Map<string, Promise<PooledBrowser>>();

  async function browserFor(id: string): Promise<PooledBrowser> {
    const starting = browsers.get(id) ?? start(id);
    browsers.set(id, starting);
    const forget = (): boolean => browsers.get(id) === starting && browsers.delete(id);
    const running = await starting.catch((error) => {
      forget();
      throw error;
    });
    if (running.browser.isConnected()) return running;
    if (forget()) await running.stop();
    return browserFor(id);
  }

  /** A browser that has just died is found out by the first call to it, and gets one successor. */
  async function firstSession(
    id: string,
    viewport: Size,
    mayRetry = true,
  ): Promise<{ pool: SessionPool; session: Session }> {
    const { pool, browser } = await browserFor(id);
    try {
      return { pool, session: await pool.take(viewport) };
    } catch (error) {
      if (mayRetry && !browser.isConnected()) return firstSession(id, viewport, false);
      throw new DeviceError('unavailable', `The browser could not open a page: ${reasonOf(error)}`, { cause: error });
    }
  }

  return {
    list: async () => (findBrowser() ? [LOCAL] : []),

    prepare({ viewport = PHONE }: OpenOptions): void {
      browserFor(LOCAL.id).then(
        ({ pool }) => pool.prepare(viewport),
        () => {},
      );
    },

    async open(id: string, { viewport = PHONE }: OpenOptions, signal: AbortSignal): Promise<Device> {
      signal.throwIfAborted();
      if (id !== LOCAL.id && !isPlaywrightServer(id))
        throw new DeviceError('unavailable', `There is no web device "${id}".`);
      const { pool, session } = await firstSession(id, viewport);
      const info: DeviceInfo = id === LOCAL.id ? LOCAL : { ...LOCAL, id, name: new URL(id).host, kind: 'remote' };
      return new WebDevice(info, session, pool);
    },

    async dispose(): Promise<void> {
      const all = [...browsers.values()];
      browsers.clear();
      await Promise.allSettled(all.map(async (starting) => (await starting).stop()));
    },
  };
}
