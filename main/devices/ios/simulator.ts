import { DeviceError } from '../../domain/errors.ts';
import type { DeviceFault } from '../../domain/errors.ts';
import { poll } from '../../system/poll.ts';
import { ToolError, xcrun } from './xcode.ts';
import type { ToolOptions } from './xcode.ts';

const GONE = /current state: (Shutdown|Shutting Down)|Invalid device:|device is not booted/i;
/** The home screen learns of an app a moment after its install has returned. */
const NOT_REGISTERED = /unknown to FrontBoard|is installing or uninstalling/;
const REGISTERING_MS = 5000;
/** A first boot migrates the system's data. */
const BOOT_TIMEOUT_MS = 600_000;

export interface SimctlOptions extends ToolOptions {
  /** Completes "NAME would not …". */
  purpose: string;
  fault?: DeviceFault;
  /** A refusal in these words counts as success with no output. */
  tolerate?: RegExp;
}

/** One simulator, as simctl reaches it. A refusal gives a `DeviceError` that says why. */
export class Simulator {
  readonly udid: string;
  readonly name: string;
  readonly iosVersion: string;

  constructor(udid: string, name: string, iosVersion: string) {
    this.udid = udid;
    this.name = name;
    this.iosVersion = iosVersion;
  }

  /** The simulator is named after `command` and its flags, and before `args`. */
  async simctl(command: string | string[], args: string[], options: SimctlOptions): Promise<string> {
    try {
      return await xcrun(['simctl', command, this.udid, args].flat(), options);
    } catch (cause) {
      if (!(cause instanceof ToolError)) throw cause;
      if (options.tolerate?.test(cause.message)) return '';
      if (GONE.test(cause.message))
        throw new DeviceError('disconnected', `${this.name} is no longer running.`, { cause });
      const message = `${this.name} would not ${options.purpose}: ${cause.message}`;
      throw new DeviceError(options.fault ?? 'unsupported', message, { cause });
    }
  }

  /** Returns when the home screen is up, which is well after the simulator is listed as booted. */
  async boot(signal?: AbortSignal): Promise<void> {
    const options = { purpose: 'boot', fault: 'unavailable', timeoutMs: BOOT_TIMEOUT_MS, signal } as const;
    // This refusal comes when a boot has begun since simctl looked. It then remains to wait for that one.
    const said = await this.simctl('bootstatus', ['-b'], { ...options, tolerate: /current state: Boot/ });
    if (!said) await this.simctl('bootstatus', [], options);
  }

  async install(path: string, signal: AbortSignal): Promise<void> {
    await this.simctl('install', [path], { purpose: `install ${path}`, fault: 'installRefused', signal });
  }

  /** An app that runs is ended first, or it would keep its old environment. */
  async launch(bundleId: string, variables: Record<string, string>, signal: AbortSignal): Promise<void> {
    const env = Object.fromEntries(Object.entries(variables).map(([name, value]) => [`SIMCTL_CHILD_${name}`, value]));
    const options = { purpose: `start ${bundleId}`, fault: 'launchFailed', env, signal } as const;
    const start = (tolerate?: RegExp): Promise<string> =>
      this.simctl(['launch', '--terminate-running-process'], [bundleId], { ...options, tolerate });
    // A start prints the process's id. The last try is for its refusal.
    if (!(await poll(() => start(NOT_REGISTERED), { timeoutMs: REGISTERING_MS, everyMs: 250, signal }))) await start();
  }

  /** Spares links with this scheme iOS's question "Open in …?", as tapping Open once does. */
  async approveScheme(scheme: string, bundleId: string, signal: AbortSignal): Promise<void> {
    const setting = [
      'com.apple.launchservices.schemeapproval',
      `com.apple.CoreSimulator.CoreSimulatorBridge-->${scheme}`,
    ];
    const options = { purpose: `allow ${scheme}: links`, signal };
    await this.simctl('spawn', ['defaults', 'write', ...setting, '-string', bundleId], options);
  }

  async terminate(bundleId: string, signal?: AbortSignal): Promise<void> {
    const tolerate = /found nothing to terminate|not currently running/i;
    await this.simctl('terminate', [bundleId], { purpose: `end ${bundleId}`, tolerate, signal });
  }

  /** The `.app` of an installed app. Empty if it is not installed. */
  pathOf(bundleId: string, signal: AbortSignal): Promise<string> {
    return this.#container(bundleId, 'app', signal);
  }

  /** The folder that an app shares with the others of a group. */
  async groupFolder(bundleId: string, group: string, signal: AbortSignal): Promise<string | undefined> {
    const rows = (await this.#container(bundleId, 'groups', signal)).split('\n').map((line) => line.split('\t'));
    return rows.find(([name]) => name === group)?.[1];
  }

  async assertRunning(): Promise<void> {
    await this.simctl('getenv', ['HOME'], { purpose: 'answer', fault: 'offline' });
  }

  #container(bundleId: string, kind: 'app' | 'groups', signal: AbortSignal): Promise<string> {
    const options = { purpose: `find ${bundleId}`, tolerate: /No such file or directory/, signal };
    return this.simctl('get_app_container', [bundleId, kind], options);
  }
}
