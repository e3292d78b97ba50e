import { existsSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '../../../domain/errors.ts';
import { formatBytes } from '../../../domain/format.ts';

export function assertDiskSpace(folder: string, neededBytes: number, purpose: string): void {
  let existing = folder;
  while (!existsSync(existing)) existing = dirname(existing);
  const { bavail, bsize } = statfsSync(existing);
  if (bavail * bsize >= neededBytes) return;
  throw new UserError(
    `${purpose} needs about ${formatBytes(neededBytes)}, and the disk of ${existing} has ${formatBytes(bavail * bsize)} free. ` +
      'Make room, or use a folder on another disk (TAPDECK_HOME moves all of Tapdeck’s data).',
  );
}
