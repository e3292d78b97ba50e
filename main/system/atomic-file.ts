import { randomUUID } from 'node:crypto';
import { chmodSync, mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import stubbornFs from 'stubborn-fs';

const RENAME_PATIENCE_MS = 2000;

/** Windows refuses a rename while a virus scanner, an indexer or another reader has either file open. */
export function renamePatiently(from: string, to: string): void {
  stubbornFs.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(from, to);
}

/** Replaces a file whole or not at all, even when the disk fills up halfway. Keeps its mode and any link to it. */
export function writeFileAtomically(path: string, text: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = existing ? realpathSync(path) : path;
  const partial = join(dirname(target), `.${randomUUID()}.tmp`);
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(partial, text, { flush: true });
    if (existing) chmodSync(partial, existing.mode);
    renamePatiently(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}
