import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../domain/decode-text.ts';
import { messageOf, UserError } from '../domain/errors.ts';

export function readTextFile(path: string, maxBytes: number): string {
  return decodeText(readBytes(path, maxBytes), path);
}

function readBytes(path: string, maxBytes: number): Buffer {
  let bytes: Buffer | undefined;
  try {
    // A pipe has no size until it is read.
    if (statSync(path).size <= maxBytes) bytes = readFileSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw new UserError(`${path} does not exist.`, 'notFound');
    throw new UserError(`Cannot read ${path}: ${messageOf(error)}`);
  }
  if (!bytes || bytes.length > maxBytes) {
    throw new UserError(`${path} is larger than the limit of ${Math.round(maxBytes / 1024)} KiB.`);
  }
  return bytes;
}
