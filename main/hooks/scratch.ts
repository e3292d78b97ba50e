import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  statfsSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../domain/errors.ts';
import { EXPORT_NAME, EXPORT_PATH } from './exports.ts';

const WINDOWS = process.platform === 'win32';
const LEAST_ROOM_BYTES = 1024 * 1024;
const IN_MEMORY = '/dev/shm';
/** The export file's path goes into scripts unquoted, so it must need no quoting. */
const PLAIN_PATH = /^[\w/.:~-]+$/;

function parentFolder(): string {
  const usual = WINDOWS || PLAIN_PATH.test(tmpdir()) ? tmpdir() : '/tmp';
  // Teardown must still run when the disk has filled up.
  const { bavail, bsize } = statfsSync(usual);
  return bavail * bsize < LEAST_ROOM_BYTES && existsSync(IN_MEMORY) ? IN_MEMORY : usual;
}

function sharedFileVersion(): string {
  const stats = statSync(EXPORT_PATH, { throwIfNoEntry: false, bigint: true });
  return `${stats?.ino} ${stats?.mtimeNs} ${stats?.size}`;
}

/** The folder of one execution: its script, its home and its export file. */
export class Scratch {
  readonly path: string;
  /** The folder as the hook sees it. */
  readonly seenAs: string;
  readonly exportFile: string;
  readonly #warnings: string[];
  readonly #sharedFileBefore = sharedFileVersion();

  constructor(isPrivateTmp: boolean, warnings: string[]) {
    this.#warnings = warnings;
    const folder = mkdtempSync(join(parentFolder(), 'tapdeck-hook-'));
    // A sandbox goes by real paths. On Windows, the real path of C:\Users\AMYLEE~1 may hold a space.
    this.path = WINDOWS ? folder : realpathSync.native(folder);
    this.seenAs = isPrivateTmp ? '/tmp' : this.path.replaceAll('\\', '/');
    this.exportFile = join(this.path, EXPORT_NAME);
    this.write(EXPORT_NAME, '');
  }

  /** Returns the file's path as the hook sees it. */
  write(name: string, content: string | Uint8Array): string {
    writeFileSync(join(this.path, name), content);
    return `${this.seenAs}/${name}`;
  }

  /** Puts a program on the hook's PATH. On Windows the host's PATH is used as it is. */
  link(name: string, program: string): void {
    if (WINDOWS) return;
    mkdirSync(join(this.path, '.bin'), { recursive: true });
    symlinkSync(program, join(this.path, '.bin', name));
  }

  /** The script with the export file's usual path pointing at this execution's own. */
  redirectExports(script: string): string {
    // The hook starts in this folder.
    const folder = PLAIN_PATH.test(this.seenAs) ? this.seenAs : '.';
    return script.replace(/(?<![\w.])\/tmp\/autosana\.env/g, `${folder}/${EXPORT_NAME}`);
  }

  /** Whether the machine's own export file, which nothing reads, was written during this execution. */
  sharedFileChanged(): boolean {
    return sharedFileVersion() !== this.#sharedFileBefore;
  }

  [Symbol.dispose](): void {
    try {
      // The exports go first, since they may be secret and the hook may have locked the rest.
      for (const path of [this.exportFile, this.path]) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    } catch (error) {
      this.#warnings.push(`The hook's folder ${this.path} could not be removed: ${messageOf(error)}`);
    }
  }
}
