import { existsSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { messageOf, UserError } from '../../../domain/errors.ts';
import { HOST_ARCH, type SystemImage } from './images.ts';
import { isInstalled, keepLicences, moveIn, reporter, staged } from './provision.ts';
import type { Job } from './provision.ts';
import { pack, textOf, unpack, unpackedSize, withZip } from './zip.ts';

const CONTENTS = 'tapdeck-bundle.json';
const HOST = `${process.platform} on ${HOST_ARCH}`;

const Contents = z.object({
  host: z.string(),
  folders: z.array(z.string().regex(/^(platform-tools|emulator|system-images(\/\w[\w.-]*){3})$/)),
  licences: z.array(z.object({ id: z.string(), text: z.string() })),
});
export type BundleContents = z.infer<typeof Contents>;

/** Packs adb, the emulator and one image, for a machine of the same kind that has no network. */
export async function exportBundle(image: SystemImage, file: string, job: Job): Promise<void> {
  if (existsSync(file)) throw new UserError(`${file} already exists.`, 'conflict');
  if (!existsSync(dirname(file))) throw new UserError(`There is no folder ${dirname(file)}.`, 'notFound');
  const { sdk } = image;
  const folders = ['platform-tools', 'emulator', image.folder];
  const files = folders.flatMap((folder) => filesUnder(sdk, folder));
  const licences = globSync('licenses/*.txt', { cwd: sdk }).map((path) => ({
    id: basename(path, '.txt'),
    text: readFileSync(join(sdk, path), 'utf8'),
  }));
  const texts = { [CONTENTS]: JSON.stringify({ host: HOST, folders, licences } satisfies BundleContents) };
  const partial = `${file}.part`;
  try {
    await pack(partial, { texts, folder: sdk, files }, reporter(job, 'Packing the emulator'));
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Node's own recursive listing goes through links to folders, which would pack their files twice. */
function filesUnder(sdk: string, folder: string): string[] {
  return readdirSync(join(sdk, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(sdk, `${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}

export async function readBundle(file: string): Promise<BundleContents> {
  if (!existsSync(file)) throw new UserError(`There is no file ${file}.`, 'notFound');
  const contents = await withZip(file, async (files) => {
    const entry = files.find(({ filename }) => filename === CONTENTS);
    return Contents.parse(entry && JSON.parse(await textOf(entry)));
  }).catch(() => {
    throw new UserError(`${file} is not a whole emulator bundle. Make one with: tapdeck devices export FILE`);
  });
  if (contents.host !== HOST) throw new UserError(`${file} was made for ${contents.host}, and this is ${HOST}.`);
  return contents;
}

/** Adds to the private SDK what it lacks. */
export async function importBundle(home: string, file: string, job: Job): Promise<void> {
  const { folders, licences } = await readBundle(file);
  const missing = folders.filter((folder) => !isInstalled(home, folder));
  await withZip(file, (all) => {
    const files = all.filter(({ filename }) => missing.some((folder) => filename.startsWith(`${folder}/`)));
    return staged(home, unpackedSize(files), async (staging) => {
      await unpack(files, staging, reporter(job, 'Unpacking the emulator')).catch((error: unknown) => {
        job.signal?.throwIfAborted();
        throw new UserError(`${file} could not be unpacked: ${messageOf(error)}`);
      });
      for (const folder of missing) await moveIn(home, join(staging, folder), folder);
    });
  });
  await keepLicences(home, licences);
}
