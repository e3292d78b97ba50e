import { existsSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { UserError } from '../../../domain/errors.ts';
import { HOST_ABI, phoneImageIn, sdkWithImage } from './images.ts';
import type { SystemImage } from './images.ts';
import { findSdks, ownFolder, usersAvdFolders } from './locations.ts';
import { readSettings, writeSettings } from './settings-file.ts';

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
  /** Missing where no SDK can run that image. */
  sdk: string | undefined;
  /** Tapdeck made it. */
  own: boolean;
}

/** AVDs and snapshots are folders, and their names go to the emulator's console. */
export function checkName(name: string, of: string): void {
  if (!/^\w[\w.-]{0,63}$/.test(name))
    throw new UserError(`"${name}" cannot name ${of}. Use up to 64 letters, digits, dots, dashes and underscores.`);
}

/** Tapdeck's own first, and those that it cannot drive or run last. Of two with one name, the first counts. */
export function findAvds(home: string): Avd[] {
  const sdks = findSdks(home);
  const own = ownFolder(home, 'avd');
  const all = [own, ...usersAvdFolders()].flatMap((registry) =>
    globSync('*.ini', { cwd: registry })
      .toSorted()
      .flatMap((file): Avd | [] => {
        const name = basename(file, '.ini');
        const folder = registry === own ? join(own, `${name}.avd`) : folderNamedIn(join(registry, file));
        if (!folder) return [];
        const config = readSettings(join(folder, 'config.ini'));
        const image = config.get('image.sysdir.1');
        if (!image) return [];
        const title = config.get('avd.ini.displayname') ?? name;
        return { name, title, registry, folder, image, sdk: sdkWithImage(sdks, image), own: registry === own };
      }),
  );
  return all
    .filter((avd) => all.find(({ name }) => name === avd.name) === avd)
    .toSorted((a, b) => Number(isRunnablePhone(b)) - Number(isRunnablePhone(a)));
}

/** A user's AVDs may be watches, televisions or very old phones, or have lost their image. */
export function isRunnablePhone(avd: Avd, apiLevel?: number): boolean {
  const image = phoneImageIn(avd.image);
  return avd.sdk !== undefined && image !== undefined && image.apiLevel === (apiLevel ?? image.apiLevel);
}

/** The emulator tries the relative path first, since the other goes stale when a home folder is moved. */
function folderNamedIn(ini: string): string | undefined {
  const settings = readSettings(ini);
  const way = settings.get('path.rel');
  const nearby = way && join(dirname(ini), '..', way);
  return nearby && existsSync(nearby) ? nearby : settings.get('path');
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
    // These default to yes, as on the first Android phone.
    'hw.mainKeys': 'no',
    'hw.dPad': 'no',
    'hw.trackBall': 'no',
    'hw.gps': 'yes',
    'hw.audioInput': 'no',
    'hw.camera.back': 'emulated',
    'hw.camera.front': 'emulated',
    'image.sysdir.1': `${image.folder}/`,
    'tag.id': image.tag.replace(/_ps16k$/, ''),
    'PlayStore.enabled': image.tag.includes('playstore'),
  });
  await writeSettings(join(registry, `${name}.ini`), {
    path: folder,
    'path.rel': relative(dirname(registry), folder),
    target: image.target,
  });
}

/** The emulator process that has the AVD's disks open, by the lock that emulators keep against each other. */
export function holderOf(avd: Avd): { pid: number; lock: string } | undefined {
  const lock = join(avd.folder, 'hardware-qemu.ini.lock');
  try {
    const pid = Number.parseInt(readFileSync(process.platform === 'win32' ? join(lock, 'pid') : lock, 'utf8'));
    return pid > 0 && process.kill(pid, 0) ? { pid, lock } : undefined;
  } catch {
    return undefined;
  }
}

/** The emulator makes new disks when it finds none. Snapshots live in those disks, and go with them. */
export async function wipeAvd(avd: Avd): Promise<void> {
  for (const entry of readdirSync(avd.folder)) if (entry !== 'config.ini') await rm(join(avd.folder, entry), WHOLE);
}

export async function deleteAvd(avd: Avd): Promise<void> {
  await rm(join(avd.registry, `${avd.name}.ini`));
  await rm(avd.folder, WHOLE);
}
