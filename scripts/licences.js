import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying|notice)/i;

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  if (texts.length === 0 && !license) throw new Error(`${name} is bundled, but states no licence.`);
  const heading = [`${name} ${version}`, license, author?.name ?? author].filter(Boolean).join(', ');
  return [heading, ...texts].join('\n\n');
}

/** Writes the licences of the packages that `inputs`, the absolute paths of bundled files, belong to, and `others`. */
export function writeLicences(file, inputs, others = []) {
  const folders = new Set(inputs.flatMap((path) => PACKAGE_FOLDER.exec(path.replaceAll('\\', '/'))?.[0] ?? []));
  const notices = [...new Set([...folders].map(noticeOf))].sort().concat(others);
  writeFileSync(file, ['The files in this folder include these packages.', ...notices].join(`\n\n${'-'.repeat(80)}\n`));
}
