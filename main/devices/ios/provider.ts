import { join } from 'node:path';
import type { DeviceProvider } from '../../domain/device.ts';
import { FamiliarScreens } from '../mobile/familiar-screens.ts';
import type { KeptServer } from '../mobile/kept-server.ts';
import type { AgentLauncher } from './agent.ts';
import { Fleet, simulatorOf } from './fleet.ts';

export interface IosProvider extends DeviceProvider {
  readonly fleet: Fleet;
}

export function createIosProvider(home: string): IosProvider {
  const fleet = new Fleet(home);
  /** By simulator. WebDriverAgent stays up between sessions, since starting it takes seconds. */
  const agents = new Map<string, { launcher: AgentLauncher; agent: KeptServer }>();

  return {
    fleet,

    list: () => fleet.list(),

    async open(id, _options, signal) {
      const [info, { AgentLauncher }, { KeptServer }, { MobileDevice }, { IosControls }, { SimulatorHost }] =
        await Promise.all([
          fleet.ready(id, signal),
          import('./agent.ts'),
          import('../mobile/kept-server.ts'),
          import('../mobile/device.ts'),
          import('./controls.ts'),
          import('./host.ts'),
        ]);
      const simulator = simulatorOf(info);
      const launcher = agents.get(info.id)?.launcher ?? new AgentLauncher(home, simulator);
      const agent = agents.get(info.id)?.agent ?? new KeptServer(launcher);
      agents.set(info.id, { launcher, agent });
      // This starts the agent, which covers the screen for a moment and so has to come before the app.
      const { scale } = await agent.ask<{ scale: number }>('/wda/screen', signal);
      const undoFile = join(home, 'ios', 'undo', `${info.id}.json`);
      const host = new SimulatorHost({ simulator, agent, launcher, own: info.disposable, scale, undoFile });
      await host.open();
      return new MobileDevice(info, agent, new IosControls(agent), host, new FamiliarScreens(home, info.id));
    },

    async dispose() {
      await Promise.all([...agents.values()].map(({ agent }) => agent.stop()));
      await fleet.stopStarted();
    },
  };
}
