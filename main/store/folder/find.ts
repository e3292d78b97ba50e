import { realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '../../domain/errors.ts';
import { FOLDER_NAME } from './layout.ts';

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The real path of the nearest folder, from `start` upward, that holds `.autosana/`. */
export function findProjectFolder(start: string): string {
  if (!isFolder(start)) throw new UserError(`${resolve(start)} is not a folder.`, 'notFound');
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    // Only the native one mends letter case: c:\app and C:\App must be one project.
    if (isFolder(join(folder, FOLDER_NAME))) return realpathSync.native(folder);
    if (folder === dirname(folder)) {
      throw new UserError(
        `There is no ${FOLDER_NAME}/ in ${resolve(start)} or above it. Start one with "tapdeck init".`,
        'notFound',
      );
    }
  }
}
