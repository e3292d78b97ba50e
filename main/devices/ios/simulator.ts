import { DeviceError } from '../../domain/errors.ts';
import type { DeviceFault } from '../../domain/errors.ts';
import { ToolError, xcrun } from './xcode.ts';
import type { ToolOptions } from './xcode.ts';

const GONE = /current state: (Shutdown|Shutting Down)|Invalid device:|device is not booted/i;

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

  async install(path: string, signal: AbortSignal): Promise<void> {
    await this.simctl('install', [path], { purpose: `install ${path}`, fault: 'installRefused', signal });
  }

  /** An app that runs is ended first, or it would keep its old environment. */
  async launch(bundleId: string, variables: Record<string, string>, signal: AbortSignal): Promise<void> {
    const env = Object.fromEntries(Object.entries(variables).map(([name, value]) => [`SIMCTL_CHILD_${name}`, value]));
    const options = { purpose: `start ${bundleId}`, fault: 'launchFailed', env, signal } as const;
    await this.simctl(['launch', '--terminate-running-process'], [bundleId], options);
  }

  async terminate(bundleId: string, signal?: AbortSignal): Promise<void> {
    const tolerate = /found nothing to terminate|not currently running/i;
    await this.simctl('terminate', [bundleId], { purpose: `end ${bundleId}`, tolerate, signal });
  }

  /** A folder of an installed app: `app`, `data` or a group's id. Empty if the app is not installed. */
  containerOf(bundleId: string, container: string, signal: AbortSignal): Promise<string> {
    const options = { purpose: `find ${bundleId}`, tolerate: /No such file or directory/, signal };
    return this.simctl('get_app_container', [bundleId, container], options);
  }

  async assertRunning(): Promise<void> {
    await this.simctl('getenv', ['HOME'], { purpose: 'answer', fault: 'offline' });
  }
}
