import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';

/** The emulator's files only look like INI: they have no sections, quotes, escapes or trailing comments. */
export function readSettings(path: string): Map<string, string> {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').matchAll(/^\s*([\w.]+) *= *(.*?)\s*$/gm) : [];
  return new Map(Array.from(lines, ([, key = '', value = '']) => [key, value]));
}

export function writeSettings(path: string, settings: Record<string, string | number | boolean>): Promise<void> {
  const lines = Object.entries({ 'avd.ini.encoding': 'UTF-8', ...settings }).map(([key, value]) => `${key}=${value}\n`);
  return writeFile(path, lines.join(''));
}
