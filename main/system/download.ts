import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { causeOf } from '../domain/errors.ts';
import { renamePatiently } from './atomic-file.ts';

export interface Download {
  url: string;
  /** Where the file ends up. It appears only when whole and verified. */
  path: string;
  size: number;
  checksum: { algorithm: 'sha1' | 'sha256'; hex: string };
}

export interface DownloadOptions {
  signal?: AbortSignal;
  onProgress?(receivedBytes: number, totalBytes: number): void;
}

/** Attempts in a row that may bring nothing new before the download gives up. */
const FRUITLESS_ATTEMPTS = 3;

export async function hashFile(path: string, algorithm: Download['checksum']['algorithm']): Promise<string> {
  const hash = createHash(algorithm);
  await pipeline(createReadStream(path, { highWaterMark: 1024 ** 2 }), hash);
  return hash.digest('hex');
}

/** Fetches a file, carrying on from where a dropped connection, a cancel or an earlier process left it. */
export async function download(file: Download, options: DownloadOptions = {}): Promise<void> {
  const { algorithm, hex } = file.checksum;
  const isIntact = async (path: string): Promise<boolean> => (await hashFile(path, algorithm)) === hex.toLowerCase();
  if (existsSync(file.path) && (await isIntact(file.path))) return;

  // The checksum in the name keeps the start of one version from being joined to the end of another.
  const partial = `${file.path}.${hex.slice(0, 12)}.part`;
  await mkdir(dirname(partial), { recursive: true });
  let have = await sizeOf(partial);
  for (let fruitless = 0, most = have; have < file.size;) {
    const failure = await fetchFrom(have, file, partial, options).then(() => 'the file ended early', causeOf);
    options.signal?.throwIfAborted();
    have = await sizeOf(partial);
    fruitless = have > most ? 0 : fruitless + 1;
    most = Math.max(most, have);
    if (fruitless === FRUITLESS_ATTEMPTS)
      throw new Error(`Could not download ${file.url}: ${failure}. Try again to carry on from where it stopped.`);
  }

  if (!(await isIntact(partial))) {
    await rm(partial);
    throw new Error(`${file.url} does not match its checksum, so it was discarded. Try again.`);
  }
  renamePatiently(partial, file.path);
}

async function fetchFrom(offset: number, file: Download, partial: string, options: DownloadOptions): Promise<void> {
  const response = await fetch(file.url, {
    headers: { 'accept-encoding': 'identity', ...(offset > 0 && { range: `bytes=${offset}-` }) },
    signal: options.signal,
  });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  // A server that ignores the range sends the whole file again.
  const resumed = response.status === 206;
  let received = resumed ? offset : 0;
  await pipeline(
    response.body,
    async function* (chunks: AsyncIterable<Uint8Array>) {
      for await (const chunk of chunks) {
        yield chunk;
        received += chunk.length;
        options.onProgress?.(Math.min(received, file.size), file.size);
        if (received > file.size) return;
      }
    },
    createWriteStream(partial, { flags: resumed ? 'a' : 'w' }),
  );
}

async function sizeOf(path: string): Promise<number> {
  return existsSync(path) ? (await stat(path)).size : 0;
}
