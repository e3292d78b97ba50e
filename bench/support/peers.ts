import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Installs npm packages outside the product's dependencies, once, and returns the folder that holds their node_modules. */
export function installPeer(name: string, packages: string[]): string {
  const folder = join(fileURLToPath(new URL('../.peers', import.meta.url)), name);
  if (existsSync(join(folder, 'node_modules', '.package-lock.json'))) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  const { status } = spawnSync('npm', ['install', '--ignore-scripts', '--loglevel=error', ...packages], {
    cwd: folder,
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error(`Could not install ${packages.join(', ')}`);
  return folder;
}
