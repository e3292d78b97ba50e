import { globSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../../../domain/errors.ts';
import { type Avd, checkName } from './avds.ts';

/** The snapshot that quick boot keeps for itself. */
const QUICK_BOOT = 'default_boot';

export function snapshotsOf(avd: Avd): string[] {
  return globSync('*/snapshot.pb', { cwd: join(avd.folder, 'snapshots') })
    .map((file) => dirname(file))
    .filter((name) => name !== QUICK_BOOT)
    .toSorted();
}

export function checkSnapshotName(name: string): void {
  checkName(name, 'a snapshot');
  if (name.toLowerCase() === QUICK_BOOT)
    throw new UserError(`The emulator overwrites the snapshot "${name}" each time it stops. Choose another name.`);
  // QEMU numbers its snapshots, and would overwrite the one that has this number.
  if (/^\d+$/.test(name)) throw new UserError(`A snapshot's name needs a letter, as in "v${name}".`);
}
