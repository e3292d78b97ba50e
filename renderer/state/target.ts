import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import type { EnvironmentView } from '../../main/app/environments.ts';
import type { Choices } from '../../main/app/preferences.ts';
import type { DeviceInfo } from '../../main/domain/device.ts';
import type { App } from '../../main/domain/project.ts';
import { api } from '../lib/api.ts';
import { setPreferences, usePreferences } from './preferences.ts';
import { useContent, useScope } from './project.ts';

/** What the top bar's pickers offer and have chosen: where things run. */
export interface Target {
  environments: EnvironmentView[];
  environment: EnvironmentView | undefined;
  apps: App[];
  app: App | undefined;
  /** Those of the app's platform. */
  devices: DeviceInfo[];
  device: DeviceInfo | undefined;
}

/** Listing devices starts programs, so it is not repeated after every edit. */
export const devicesQuery = api.devices.list.queryOptions(undefined, { meta: { slow: true }, staleTime: 5000 });

export function useTarget(): Target {
  const scope = useScope();
  const { config } = useContent();
  const chosen = usePreferences((preferences) => preferences.choices?.[scope.projectId]);
  const environments = useSuspenseQuery(api.environments.list.queryOptions(scope)).data;
  const apps = useSuspenseQuery(api.apps.list.queryOptions(scope)).data;
  const allDevices = useQuery(devicesQuery).data ?? [];

  const environment =
    environments.find(({ id }) => id === chosen?.environmentId) ??
    environments.find(({ name }) => name.toLowerCase() === config.environment?.toLowerCase()) ??
    environments[0];
  const app =
    apps.find(({ id }) => id === chosen?.appId) ??
    apps.findLast(({ platform }) => platform === config.defaultPlatform) ??
    apps.at(-1);
  const devices = allDevices.filter(({ platform }) => platform === app?.platform);
  const device =
    devices.find(({ id }) => id === chosen?.deviceId) ?? devices.find(({ state }) => state === 'ready') ?? devices[0];
  return { environments, environment, apps, app, devices, device };
}

export function choose(projectId: string, changes: Choices): void {
  const { choices } = usePreferences.getState();
  setPreferences({ choices: { ...choices, [projectId]: { ...choices?.[projectId], ...changes } } });
}
