import { createReadStream, createWriteStream } from 'node:fs';
import { lstat, mkdir, open, readlink, symlink } from 'node:fs/promises';
import type { FileHandle } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { configure, Reader, TextReader, TextWriter, ZipReader, ZipWriter } from '@zip.js/zip.js';
import type { FileEntry } from '@zip.js/zip.js';

configure({ useWebWorkers: false });

export interface ZipOptions {
  signal?: AbortSignal;
  onProgress(doneBytes: number, totalBytes: number): void;
}

/** Reads by position, since system images are too large for memory. */
class FileReader extends Reader<FileHandle> {
  readonly #file: FileHandle;

  constructor(file: FileHandle, size: number) {
    super(file);
    this.#file = file;
    this.size = size;
  }

  override async readUint8Array(position: number, length: number): Promise<Uint8Array> {
    const { buffer, bytesRead } = await this.#file.read(new Uint8Array(length), 0, length, position);
    return buffer.subarray(0, bytesRead);
  }
}

export async function withZip<T>(path: string, work: (files: FileEntry[]) => Promise<T>): Promise<T> {
  const file = await open(path);
  try {
    const entries = await new ZipReader(new FileReader(file, (await file.stat()).size)).getEntries();
    return await work(entries.filter((entry) => !entry.directory));
  } finally {
    await file.close();
  }
}

export function textOf(file: FileEntry): Promise<string> {
  return file.getData(new TextWriter());
}

export function unpackedSize(files: FileEntry[]): number {
  return files.reduce((sum, file) => sum + file.uncompressedSize, 0);
}

/** Keeps executable bits and links, which the emulator needs. Links come last, so that nothing is written through one. */
export async function unpack(files: FileEntry[], folder: string, { signal, onProgress }: ZipOptions): Promise<void> {
  const inside = (path: string): string => {
    const way = relative(folder, path);
    if (way.startsWith('..') || isAbsolute(way)) throw new Error(`the archive points outside its folder, at ${path}`);
    return path;
  };
  const total = unpackedSize(files);
  let done = 0;
  for (const file of files.toSorted((a, b) => Number(a.symlink) - Number(b.symlink))) {
    const path = inside(resolve(folder, file.filename));
    await mkdir(dirname(path), { recursive: true });
    if (file.symlink) {
      const target = await textOf(file);
      inside(resolve(dirname(path), target));
      await symlink(target, path);
    } else {
      const output = Writable.toWeb(createWriteStream(path, { mode: file.executable ? 0o755 : 0o644 }));
      const onprogress = (packed: number, of: number): void =>
        onProgress(done + (file.uncompressedSize * packed) / (of || 1), total);
      await file.getData(output, { signal, checkCrc32: true, onprogress });
    }
    onProgress((done += file.uncompressedSize), total);
  }
}

/** Writes `texts` (by name) and `files` (relative to `folder`, with forward slashes) to a new archive. */
export async function pack(
  archive: string,
  content: { texts: Record<string, string>; folder: string; files: string[] },
  { signal, onProgress }: ZipOptions,
): Promise<void> {
  const files = await Promise.all(
    content.files.map(async (name) => ({ name, stats: await lstat(join(content.folder, name)) })),
  );
  const total = files.reduce((sum, { stats }) => sum + stats.size, 0);
  const zip = new ZipWriter(Writable.toWeb(createWriteStream(archive)), { zip64: true, signal });
  for (const [name, text] of Object.entries(content.texts)) await zip.add(name, new TextReader(text));
  let done = 0;
  for (const { name, stats } of files) {
    const path = join(content.folder, name);
    const data = stats.isSymbolicLink()
      ? new TextReader(await readlink(path))
      : (Readable.toWeb(createReadStream(path)) as ReadableStream);
    await zip.add(name, data, {
      unixMode: stats.mode,
      onprogress: (bytes) => onProgress(done + bytes, total),
    });
    onProgress((done += stats.size), total);
  }
  await zip.close();
}
