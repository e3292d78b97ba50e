import { existsSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { UserError } from '../../../domain/errors.ts';
import { HOST_ABI, sdkWithImage } from './images.ts';
import type { SystemImage } from './images.ts';
import { findSdks, ownFolder, usersAvdFolder } from './locations.ts';

/** The snapshot that quick boot keeps for itself. */
const QUICK_BOOT = 'default_boot';

/** Windows keeps an emulator's disks locked for a moment after it has stopped. */
const WHOLE = { recursive: true, maxRetries: 10 };

/** An Android Virtual Device: an emulator's settings and disks. */
export interface Avd {
  name: string;
  title: string;
  /** The folder that holds its `.ini`. */
  registry: string;
  folder: string;
  /** Its system image, relative to an SDK. */
  image: string;
  /** Missing where no SDK has both the emulator and that image. */
  sdk: string | undefined;
  /** Tapdeck made it. */
  own: boolean;
}

/** AVDs and snapshots are folders, and their names go to the emulator's console. */
export function checkName(name: string, of: string): void {
  if (!/^\w[\w.-]{0,63}$/.test(name))
    throw new UserError(`"${name}" cannot name ${of}. Use up to 64 letters, digits, dots, dashes and underscores.`);
}

export function findAvds(home: string): Avd[] {
  const sdks = findSdks(home);
  const own = ownFolder(home, 'avd');
  return [own, usersAvdFolder()].flatMap((registry) =>
    globSync('*.ini', { cwd: registry })
      .toSorted()
      .flatMap((file) => {
        const name = basename(file, '.ini');
        const beside = join(registry, `${name}.avd`);
        // The path goes stale when a home folder is moved.
        const stated = registry === own ? undefined : readSettings(join(registry, file)).get('path');
        const folder = stated && existsSync(stated) ? stated : beside;
        const config = readSettings(join(folder, 'config.ini'));
        const image = config.get('image.sysdir.1');
        if (!image) return [];
        const title = config.get('avd.ini.displayname') ?? name;
        return { name, title, registry, folder, image, sdk: sdkWithImage(sdks, image), own: registry === own };
      }),
  );
}

/** Writes the two files that avdmanager would, which spares the user Java. */
export async function createAvd(home: string, name: string, image: SystemImage): Promise<void> {
  checkName(name, 'an emulator');
  if (name === 'web' || findAvds(home).some((avd) => avd.name.toLowerCase() === name.toLowerCase()))
    throw new UserError(`There is already a device called ${name}.`, 'conflict');
  const registry = ownFolder(home, 'avd');
  const folder = join(registry, `${name}.avd`);
  await mkdir(folder, { recursive: true });
  await writeSettings(join(folder, 'config.ini'), {
    AvdId: name,
    'avd.ini.displayname': `${name} (API ${image.apiLevel})`,
    'abi.type': HOST_ABI,
    'hw.cpu.arch': HOST_ABI.replace('-v8a', ''),
    'hw.cpu.ncore': 2,
    'hw.ramSize': 2560,
    'vm.heapSize': 256,
    'disk.dataPartition.size': '6G',
    'hw.lcd.width': 1080,
    'hw.lcd.height': 2400,
    'hw.lcd.density': 420,
    'hw.gpu.enabled': 'yes',
    'hw.gpu.mode': 'auto',
    // With one, newer images show a floating bar in place of the keyboard that a phone's owner sees.
    'hw.keyboard': 'no',
    'hw.mainKeys': 'no',
    'hw.gps': 'yes',
    'hw.audioInput': 'no',
    'hw.camera.back': 'emulated',
    'hw.camera.front': 'emulated',
    'image.sysdir.1': `${image.folder}/`,
    'tag.id': image.tag.replace(/_ps16k$/, ''),
    'PlayStore.enabled': image.tag.includes('playstore'),
  });
  await writeSettings(join(registry, `${name}.ini`), { path: folder, target: image.target });
}

export function snapshotsOf(avd: Avd): string[] {
  return globSync('*/snapshot.pb', { cwd: join(avd.folder, 'snapshots') })
    .map((file) => file.replace(/[\\/].*/, ''))
    .filter((name) => name !== QUICK_BOOT)
    .toSorted();
}

/** The emulator makes new disks when it finds none. Snapshots live in those disks, and go with them. */
export async function wipeAvd(avd: Avd): Promise<void> {
  for (const entry of readdirSync(avd.folder)) if (entry !== 'config.ini') await rm(join(avd.folder, entry), WHOLE);
}

export async function deleteAvd(avd: Avd): Promise<void> {
  await rm(join(avd.registry, `${avd.name}.ini`));
  await rm(avd.folder, WHOLE);
}

/** The emulator's files only look like INI: they have no sections, quotes, escapes or trailing comments. */
export function readSettings(path: string): Map<string, string> {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').matchAll(/^\s*([\w.]+) *= *(.*?)\s*$/gm) : [];
  return new Map(Array.from(lines, ([, key = '', value = '']) => [key, value]));
}

function writeSettings(path: string, settings: Record<string, string | number | boolean>): Promise<void> {
  const lines = Object.entries({ 'avd.ini.encoding': 'UTF-8', ...settings }).map(([key, value]) => `${key}=${value}\n`);
  return writeFile(path, lines.join(''));
}
