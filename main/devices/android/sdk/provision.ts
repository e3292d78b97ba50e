import { existsSync, readdirSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { renamePatiently } from '../../../system/atomic-file.ts';
import { download } from '../../../system/download.ts';
import { assertDiskSpace } from './disk-space.ts';
import { ownFolder } from './locations.ts';
import type { Licence, SdkPackage } from './repository.ts';
import { unpack, unpackedSize, withZip } from './zip.ts';

/** Unpacked, the packages take about this many times their download. */
const GROWTH = 4;
const WHOLE = { recursive: true, force: true, maxRetries: 10 };

export interface Progress {
  /** For people: "Downloading Android Emulator 37.2.10". */
  activity: string;
  doneBytes: number;
  totalBytes: number;
}

export interface Job {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export function reporter(
  job: Job,
  activity: string,
): { signal?: AbortSignal; onProgress(done: number, total: number): void } {
  return {
    signal: job.signal,
    onProgress: (doneBytes, totalBytes) => job.onProgress?.({ activity, doneBytes, totalBytes }),
  };
}

export function isInstalled(home: string, folder: string): boolean {
  return existsSync(join(ownFolder(home, 'sdk'), folder));
}

/** Downloads the packages into the private SDK. One that is there is whole, so a later call can carry on. */
export async function installPackages(home: string, packages: SdkPackage[], job: Job): Promise<void> {
  const downloadBytes = packages.reduce((sum, { size }) => sum + size, 0);
  assertDiskSpace(home, downloadBytes * GROWTH, 'Setting up the emulator');
  await keepLicences(
    home,
    packages.map(({ licence }) => licence),
  );
  for (const { url, size, sha1, title, folder } of packages) {
    const path = join(ownFolder(home, 'downloads'), basename(new URL(url).pathname));
    await download(
      { url, path, size, checksum: { algorithm: 'sha1', hex: sha1 } },
      reporter(job, `Downloading ${title}`),
    );
    await withZip(path, (files) =>
      staged(home, unpackedSize(files), async (staging) => {
        await unpack(files, staging, reporter(job, `Unpacking ${title}`));
        // Each of Google's archives holds one folder, whatever its name.
        await moveIn(home, join(staging, readdirSync(staging)[0] ?? ''), folder);
      }),
    );
    await rm(path);
  }
}

/** Lends a scratch folder on the SDK's own disk. A set-up that was killed may have left gigabytes in it. */
export async function staged(
  home: string,
  neededBytes: number,
  work: (staging: string) => Promise<void>,
): Promise<void> {
  const staging = join(ownFolder(home, 'downloads'), 'unpacking');
  await rm(staging, WHOLE);
  assertDiskSpace(home, neededBytes, 'Unpacking the emulator');
  await mkdir(staging, { recursive: true });
  try {
    await work(staging);
  } finally {
    await rm(staging, WHOLE);
  }
}

export async function moveIn(home: string, unpacked: string, folder: string): Promise<void> {
  const sdk = ownFolder(home, 'sdk');
  // Older emulators take a folder for an SDK only if it has "platforms" in it.
  for (const needed of ['platforms', dirname(folder)]) await mkdir(join(sdk, needed), { recursive: true });
  renamePatiently(unpacked, join(sdk, folder));
}

export async function keepLicences(home: string, licences: Licence[]): Promise<void> {
  const folder = join(ownFolder(home, 'sdk'), 'licenses');
  await mkdir(folder, { recursive: true });
  for (const { id, text } of licences) await writeFile(join(folder, `${basename(id)}.txt`), text);
}
