import { once } from 'node:events';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import type { Client, DeviceClient } from '@devicefarmer/adbkit';
import { DeviceError, messageOf, UserError } from '../../domain/errors.ts';
import { afterExit } from '../../system/after-exit.ts';
import { commandLine } from './shell-line.ts';
import type { Command } from './shell-line.ts';

/** adb frames a request with four hexadecimal digits of length. */
const LONGEST_LINE_BYTES = 65_000;
const SHELL_TIMEOUT_MS = 60_000;

export interface ShellResult {
  output: string;
  ok: boolean;
}

/** One device, as adb reaches it. A device that cannot be reached gives a `DeviceError` that says why. */
export class AdbDevice {
  readonly serial: string;
  readonly #client: DeviceClient;
  readonly #adb: string;
  /** For each reversed port, what calls off its removal at this process's death. */
  readonly #removals = new Map<number, () => void>();

  constructor(client: Client, serial: string) {
    this.serial = serial;
    this.#client = client.getDevice(serial);
    this.#adb = client.bin;
  }

  /** Runs the commands one after another in a single round trip, and gives the result of each. */
  async shellAll(commands: Command[], signal?: AbortSignal, timeoutMs = SHELL_TIMEOUT_MS): Promise<ShellResult[]> {
    const deadline = AbortSignal.timeout(timeoutMs);
    const line = commands.map((command) => `${commandLine(command)}; echo "<exit $?>"`).join('; ');
    const stream = await this.stream(line, signal ? AbortSignal.any([signal, deadline]) : deadline);
    const output = await text(stream).catch(() => '');
    signal?.throwIfAborted();
    const parts = output.replaceAll('\r\n', '\n').split(/<exit (\d+)>\n/);
    if (parts.length > 2 * commands.length)
      return commands.map((_, nth) => ({ output: parts[2 * nth]?.trim() ?? '', ok: parts[2 * nth + 1] === '0' }));
    if (deadline.aborted)
      throw new DeviceError('notResponding', `${this.serial} did not answer for ${timeoutMs / 1000} seconds.`);
    throw this.#explain(new Error('closed'));
  }

  async shell(command: Command, signal?: AbortSignal, timeoutMs?: number): Promise<ShellResult> {
    const [result = { output: '', ok: false }] = await this.shellAll([command], signal, timeoutMs);
    return result;
  }

  /** Starts a command and gives its output as it comes. Destroying the stream ends the command. */
  async stream(line: string, signal?: AbortSignal): Promise<Duplex> {
    if (Buffer.byteLength(line) > LONGEST_LINE_BYTES)
      throw new UserError(`Android takes at most ${LONGEST_LINE_BYTES} bytes in one command, launch values included.`);
    const stream = await this.#reach(() => this.#client.shell(line, { signal }), signal);
    // A broken stream also closes, and that is what its readers wait for.
    return stream.on('error', () => {});
  }

  /** A connection to a port on the device. It opens no port on this machine. */
  connect(port: number): Promise<Duplex> {
    return this.#reach(() => this.#client.openTcp(port));
  }

  push(file: string, destination: string, signal: AbortSignal): Promise<void> {
    return this.#reach(async () => {
      const transfer = await this.#client.push(file, destination);
      await once(transfer, 'end', { signal }).catch((error: unknown) => {
        transfer.cancel();
        throw error;
      });
    }, signal);
  }

  async reversedPorts(): Promise<number[]> {
    const reverses = await this.#reach(() => this.#client.listReverses());
    return reverses.map(({ remote }) => Number(remote.replace('tcp:', '')));
  }

  async reverse(port: number): Promise<void> {
    if (!this.#removals.has(port))
      this.#removals.set(
        port,
        afterExit('"$1" -s "$2" reverse --remove "$3"', [this.#adb, this.serial, `tcp:${port}`]),
      );
    await this.#reach(() => this.#client.reverse(`tcp:${port}`, `tcp:${port}`));
  }

  /** adbkit has no call for this request. */
  async removeReverse(port: number): Promise<void> {
    this.#removals.get(port)?.();
    this.#removals.delete(port);
    const request = `reverse:killforward:tcp:${port}`;
    await this.#reach(async () => {
      const connection = await this.#client.transport();
      connection.write(Buffer.from(request.length.toString(16).padStart(4, '0') + request));
      await finished((connection.getSocket() as Duplex).resume());
    });
  }

  /** Throws the reason if the device is gone, offline or unauthorized. */
  async assertConnected(): Promise<void> {
    await this.shell(['true']);
  }

  async #reach<T>(request: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    try {
      return await request();
    } catch (error) {
      signal?.throwIfAborted();
      throw this.#explain(error);
    }
  }

  #explain(cause: unknown): DeviceError {
    const said = messageOf(cause);
    return unusable(this.serial, said) ?? new DeviceError('disconnected', lostMessage(this.serial, said), { cause });
  }
}

function lostMessage(serial: string, said: string): string {
  return /not found|closed|premature/i.test(said)
    ? `${serial} is no longer connected. Check its cable, or that the emulator is still running.`
    : `adb could not reach ${serial}: ${said}`;
}

/** The error for a device that adb lists but cannot use, from adb's words for its state. */
export function unusable(serial: string, said: string): DeviceError | undefined {
  if (/unauthorized|authorizing/.test(said))
    return new DeviceError('unauthorized', `${serial} is unauthorized. Unlock it and allow USB debugging there.`);
  if (/no permissions|insufficient permissions/.test(said))
    return new DeviceError(
      'unauthorized',
      `This user may not open ${serial}. Join the plugdev group, or add a udev rule.`,
    );
  if (/offline|connecting/.test(said))
    return new DeviceError('offline', `${serial} is offline. Plug it in again, or restart it.`);
  return undefined;
}
