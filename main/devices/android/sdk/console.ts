import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { DeviceError, messageOf } from '../../../domain/errors.ts';

/** A snapshot is gigabytes of memory. */
const COMMAND_TIMEOUT_MS = 300_000;

/** Sends one command to a running emulator's console, and gives its answer. adb supplies the console's token. */
export async function tellEmulator(
  adb: string,
  serial: string,
  command: string[],
  timeout = COMMAND_TIMEOUT_MS,
): Promise<string> {
  const said = await promisify(execFile)(adb, ['-s', serial, 'emu', ...command], { timeout }).then(
    ({ stdout }) => stdout,
    (error: unknown) => `KO: ${messageOf(error)}`,
  );
  // adb succeeds even when the console refuses.
  const refusal = /^KO:(.*)/m.exec(said)?.[1];
  if (refusal === undefined) return said.replace(/^OK\b.*/m, '').trim();
  throw new DeviceError('unavailable', `${serial} refused "${command.join(' ')}": ${refusal.trim()}`);
}
