import { copyFileSync, existsSync, rmSync, statSync } from 'node:fs';
import { UserError } from '../domain/errors.ts';
import { renamePatiently } from '../system/atomic-file.ts';
import { type Database, damageMarkerOf } from './database.ts';

const BACKUP_INTERVAL_MS = 60 * 60 * 1000;
/** A database this small is copied in a few milliseconds, so its backup is always kept current. */
const SMALL_BYTES = 2 * 1024 * 1024;

export function backupOf(path: string): string {
  return `${path}.backup`;
}

export function isBackupDue(path: string): boolean {
  const backup = statSync(backupOf(path), { throwIfNoEntry: false });
  return !backup || backup.size < SMALL_BYTES || Date.now() - backup.mtimeMs > BACKUP_INTERVAL_MS;
}

/** The copy reads every row, so a damaged database fails here and never replaces a good backup. */
export function backUp(database: Database): void {
  const partial = `${backupOf(database.path)}.${process.pid}`;
  try {
    // In a container, a process that was killed here may have had the same id.
    rmSync(partial, { force: true });
    database.run('VACUUM INTO ?', partial);
    renamePatiently(partial, backupOf(database.path));
  } finally {
    rmSync(partial, { force: true });
  }
}

/** After a secret was overwritten: the backup and the write-ahead log still hold the rows as they were. */
export function eraseOldCopies(database: Database): void {
  database.outsideTransaction(() => {
    backUp(database);
    database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  });
}

/** Sets the damaged files aside and puts the backup in their place. Returns what to tell the user. */
export function restoreBackup(path: string): string {
  const backup = statSync(backupOf(path), { throwIfNoEntry: false });
  if (!backup) {
    throw new UserError(
      `The database ${path} is damaged, and there is no backup. It has not been changed. Move it away to start with an empty one.`,
    );
  }
  const restored = `${path}.restored`;
  const aside = `${path}.damaged-${new Date().toISOString().replaceAll(':', '-')}`;
  copyFileSync(backupOf(path), restored);
  for (const suffix of ['-wal', '-shm', ''])
    if (existsSync(path + suffix)) renamePatiently(path + suffix, aside + suffix);
  renamePatiently(restored, path);
  rmSync(damageMarkerOf(path), { force: true });
  return `The database ${path} was damaged, so its backup of ${backup.mtime.toLocaleString()} was restored. The damaged file is kept as ${aside}.`;
}
