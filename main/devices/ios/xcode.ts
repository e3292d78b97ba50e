import { execFile, spawn } from 'node:child_process';
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { promisify } from 'node:util';
import which from 'which';
import { DeviceError } from '../../domain/errors.ts';
import { endWithThisProcess } from '../../system/after-exit.ts';

const execute = promisify(execFile);
const DEFAULT_TIMEOUT_MS = 120_000;
/** Each simulator adds to a listing. */
const MOST_OUTPUT_BYTES = 64 * 1024 * 1024;

export interface ToolOptions {
  signal?: AbortSignal;
  timeoutMs?: number;
  env?: Record<string, string>;
}

/** One of Xcode's tools ended with an error. The message is what it said. */
export class ToolError extends Error {}

/** Why this machine has no simulators, and the fix. It is asked first, since `xcrun` with no Xcode puts up a dialog. */
export async function xcodeProblem(): Promise<string | undefined> {
  if (!which.sync('xcode-select', { nothrow: true }))
    return 'iOS simulators run only on a Mac with Xcode. To use those of another Mac, give its Appium server as --device URL.';
  const { stdout } = await execute('xcode-select', ['-p']).catch(() => ({ stdout: '' }));
  if (stdout.includes('.app/')) return undefined;
  return 'iOS simulators need Xcode. Install it, open it once, and run: sudo xcode-select -s /Applications/Xcode.app';
}

/** Runs one of Xcode's tools, and gives what it printed. */
export async function xcrun(args: string[], options: ToolOptions = {}): Promise<string> {
  const { signal, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const env = { ...process.env, ...options.env };
  try {
    return (
      await execute('xcrun', args, { signal, env, timeout: timeoutMs, maxBuffer: MOST_OUTPUT_BYTES })
    ).stdout.trim();
  } catch (error) {
    signal?.throwIfAborted();
    const { killed, stderr = '', message } = error as Error & Partial<Record<string, string>>;
    if (killed)
      throw new DeviceError('notResponding', `${args.slice(0, 2).join(' ')} took over ${timeoutMs / 1000} seconds.`);
    throw new ToolError(stderr.trim().slice(-1500) || message);
  }
}

export function startXcrun(args: string[]): ChildProcessWithoutNullStreams {
  return endWithThisProcess(spawn('xcrun', args));
}
