import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { DeviceError } from '../../domain/errors.ts';
import { download } from '../../system/download.ts';

/** Appium's XCUITest driver. Its archive holds every package that it needs, so it is unpacked, and nothing is compiled. */
const DRIVER = {
  name: 'appium-xcuitest-driver',
  version: '13.11.1',
  size: 21_029_063,
  checksum: { algorithm: 'sha256', hex: 'e64d8b39f60962f520822e82f771d7fa5f6b641386d9696ad33c91c3e48bf030' },
} as const;

function driverFolder(home: string): string {
  return resolve(process.env['TAPDECK_XCUITEST'] || join(home, 'ios', `${DRIVER.name}-${DRIVER.version}`));
}

/** The driver's package that holds WebDriverAgent, and the code that builds and runs it. */
export function agentPackage(home: string): string {
  return join(driverFolder(home), 'node_modules', 'appium-webdriveragent');
}

/** With the driver here, nothing more needs a network. */
export function hasDriver(home: string): boolean {
  return existsSync(agentPackage(home));
}

export async function fetchDriver(home: string, signal?: AbortSignal): Promise<void> {
  if (hasDriver(home)) return;
  const folder = driverFolder(home);
  if (process.env['TAPDECK_XCUITEST'])
    throw new DeviceError('unavailable', `TAPDECK_XCUITEST is ${folder}, which is not ${DRIVER.name}'s folder.`);
  const registry = (process.env['npm_config_registry'] || 'https://registry.npmjs.org').replace(/\/$/, '');
  const [archive, unpacked] = [`${folder}.tgz`, `${folder}.new`];
  const url = `${registry}/${DRIVER.name}/-/${DRIVER.name}-${DRIVER.version}.tgz`;
  await download({ ...DRIVER, url, path: archive }, { signal });
  mkdirSync(unpacked, { recursive: true });
  await promisify(execFile)('tar', ['-xzf', archive, '-C', unpacked, '--strip-components', '1'], { signal });
  renameSync(unpacked, folder);
  rmSync(archive);
}
