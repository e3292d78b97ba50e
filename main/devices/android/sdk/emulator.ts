import { execFile, spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DeviceError, messageOf } from '../../../domain/errors.ts';
import { accelerationProblem } from './acceleration.ts';
import type { Avd } from './avds.ts';
import { assertDiskSpace } from './disk-space.ts';
import { emulatorIn, ownFolder } from './locations.ts';
import { readSettings } from './settings-file.ts';

/** The emulator refuses to make its 6 GB data disk with less free. */
const FIRST_BOOT_BYTES = 7.8e9;

export interface EmulatorProcess {
  ended: Promise<void>;
  /** Its last words, once it has ended. */
  failure(): string | undefined;
  /** For one whose console is not up yet. */
  end(): void;
}

/** Starts an emulator with no window. It resumes from its quick-boot snapshot, and can outlive this process. */
export async function startEmulator(home: string, avd: Avd): Promise<EmulatorProcess> {
  const { name, sdk } = avd;
  if (!sdk)
    throw new DeviceError(
      'unavailable',
      `${name} needs the emulator, the platform tools and ${avd.image}, and no SDK here has all three.`,
    );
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
  const ended = once(child, 'exit')
    .then(() => `${reasonIn(readFileSync(logPath, 'utf8'))}\nIts log is ${logPath}`)
    .catch(messageOf)
    .then((words) => void (failure = words));
  return { ended, failure: () => failure, end: () => end(child) };
}

/** An emulator refuses a flag that it does not know, and newer ones are to ask for consent without this one. */
function knowsNoMetrics(sdk: string): boolean {
  return Number.parseInt(readSettings(join(sdk, 'emulator', 'source.properties')).get('Pkg.Revision') ?? '') >= 35;
}

/** The emulator goes on logging after its reason for giving up. */
function reasonIn(log: string): string {
  const lines = log.trim().split(/\r?\n/);
  const errors = lines.filter((line) => /\b(error|fatal|panic)\b/i.test(line));
  return (errors.length > 0 ? errors : lines).slice(-5).join('\n');
}

/** On Windows the program that was started only waits for QEMU, which would outlive it. */
function end(child: ChildProcess): void {
  if (process.platform === 'win32') execFile('taskkill', ['/T', '/F', '/PID', String(child.pid)], () => {});
  else child.kill();
}
