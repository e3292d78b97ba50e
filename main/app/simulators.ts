import { fetchDriver, hasDriver } from '../devices/ios/driver.ts';
import { type Fleet, simulatorOf } from '../devices/ios/fleet.ts';
import type { IosProvider } from '../devices/ios/provider.ts';
import type { DeviceInfo } from '../domain/device.ts';
import { messageOf } from '../domain/errors.ts';
import type { Engine } from './engine.ts';
import { asSoleSetup } from './sole-setup.ts';

export interface IosStatus {
  /** Why this machine has no simulators, and the fix. */
  problem: string | null;
  /** Whether Appium's driver is here, with WebDriverAgent's source, so that nothing more needs a network. */
  hasAgent: boolean;
  simulators: DeviceInfo[];
}

export async function simulatorFleetOf(engine: Engine): Promise<Fleet> {
  return ((await engine.devices.provider('ios')) as IosProvider).fleet;
}

export async function iosStatus(engine: Engine): Promise<IosStatus> {
  const hasAgent = hasDriver(engine.home);
  return (await simulatorFleetOf(engine)).list().then(
    (simulators) => ({ problem: null, hasAgent, simulators }),
    (error: unknown) => ({ problem: messageOf(error), hasAgent, simulators: [] }),
  );
}

/** Fetches Appium's driver, and gives a simulator of Tapdeck's own, for which WebDriverAgent is built. */
export function setUpIos(engine: Engine, signal?: AbortSignal): Promise<DeviceInfo> {
  return asSoleSetup(engine, 'iOS', async () => {
    const fleet = await simulatorFleetOf(engine);
    const simulators = await fleet.list();
    await fetchDriver(engine.home, signal);
    // Simulators belong to the machine, so another data folder may have taken the name.
    const taken = simulators.filter(({ name }) => name.startsWith('Tapdeck')).length;
    const own =
      simulators.find(({ disposable }) => disposable) ??
      (await fleet.create(taken > 0 ? `Tapdeck ${taken + 1}` : 'Tapdeck'));
    const { AgentLauncher } = await import('../devices/ios/agent.ts');
    await new AgentLauncher(engine.home, simulatorOf(own)).build(signal);
    return own;
  });
}

export async function createSimulator(engine: Engine, name: string, model?: string): Promise<DeviceInfo> {
  return (await simulatorFleetOf(engine)).create(name, model);
}
