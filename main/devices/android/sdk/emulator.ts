import { execFile, spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DeviceError, messageOf } from '../../../domain/errors.ts';
import { accelerationProblem } from './acceleration.ts';
import { type Avd, readSettings } from './avds.ts';
import { assertDiskSpace } from './disk-space.ts';
import { emulatorIn, ownFolder } from './locations.ts';

/** The emulator refuses to make its 6 GB data disk with less free. */
const FIRST_BOOT_BYTES = 7.8e9;

export interface EmulatorProcess {
  child: ChildProcess;
  /** Its last words, once it has ended. */
  failure(): string | undefined;
}

/** Starts an emulator with no window. It resumes from its quick-boot snapshot, and can outlive this process. */
export async function startEmulator(home: string, avd: Avd): Promise<EmulatorProcess> {
  const { name, sdk } = avd;
  if (!sdk)
    throw new DeviceError('unavailable', `${name} needs the emulator and ${avd.image}, and no SDK here has both.`);
  const problem = await accelerationProblem(sdk);
  if (problem) throw new DeviceError('unavailable', problem);
  if (!existsSync(join(avd.folder, 'userdata-qemu.img')))
    assertDiskSpace(avd.folder, FIRST_BOOT_BYTES, `The first boot of ${name}`);

  mkdirSync(ownFolder(home, 'logs'), { recursive: true });
  const logPath = join(ownFolder(home, 'logs'), `${name}.log`);
  const log = openSync(logPath, 'w');
  const flags = ['-no-window', '-no-audio', '-no-boot-anim', ...(knowsNoMetrics(sdk) ? ['-no-metrics'] : [])];
  const child = spawn(emulatorIn(sdk), ['-avd', name, ...flags], {
    env: { ...process.env, ANDROID_HOME: sdk, ANDROID_SDK_ROOT: sdk, ANDROID_AVD_HOME: avd.registry },
    stdio: ['ignore', log, log],
    detached: true,
    windowsHide: true,
  });
  closeSync(log);
  child.unref();
  let failure: string | undefined;
  child.on('error', (error) => (failure = error.message));
  child.on('exit', () => {
    const lines = existsSync(logPath) ? readFileSync(logPath, 'utf8').trim().split('\n') : [];
    failure = `${lines.slice(-5).join('\n')}\nIts log is ${logPath}`;
  });
  return { child, failure: () => failure };
}

/** An emulator refuses a flag that it does not know, and newer ones are to ask for consent without this one. */
function knowsNoMetrics(sdk: string): boolean {
  return Number.parseInt(readSettings(join(sdk, 'emulator', 'source.properties')).get('Pkg.Revision') ?? '') >= 35;
}

/** Sends one command to a running emulator's console, which answers OK or KO. */
export async function tellEmulator(adb: string, serial: string, command: string[]): Promise<void> {
  const said = await promisify(execFile)(adb, ['-s', serial, 'emu', ...command]).then(
    ({ stdout }) => stdout,
    (error: unknown) => `KO: ${messageOf(error)}`,
  );
  const refusal = /^KO:?(.*)/ms.exec(said)?.[1];
  if (refusal !== undefined)
    throw new DeviceError('unavailable', `${serial} refused "${command.join(' ')}": ${refusal.trim()}`);
}
