// Lays out what an installer for this machine holds:
//   app/                the archive's content
//   resources/cli/      the command line's launcher
//   resources/tapdeck/  the package and its dependencies; package.js adds a Node in runtime/
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import sharp from 'sharp';
import { root } from './toolchain.js';

const WINDOWS = process.platform === 'win32';
const INSTALLER = join(root, 'resources', 'installer');
const PACKAGE_FILES = ['package.json', 'LICENSE', 'bin', 'dist', 'resources', 'scripts/toolchain.js'];
/** Types, source maps, build stamps, SQLite's C source, and its binaries for other systems. */
const UNUSED = new RegExp(
  String.raw`\.(?:d\.[cm]?ts|map)$|/\.sources$|/@types/|^resources/installer$|/better-sqlite3/(?:deps|src)$` +
    String.raw`|/better-sqlite3/prebuilds/(?!${process.platform}-${process.arch}\.node)`,
);

const readJson = (file) => JSON.parse(readFileSync(join(root, file), 'utf8'));

/** The folders of the installed packages that are needed at run time. */
function runtimePackages() {
  return Object.entries(readJson('package-lock.json').packages)
    .filter(([path, { dev }]) => path !== '' && !dev && existsSync(join(root, path)))
    .map(([path]) => path);
}

function copyPackage(target) {
  // A nested node_modules may hold development packages too, and its others have entries of their own.
  const filter = (path) =>
    basename(path) !== 'node_modules' && !UNUSED.test(relative(root, path).replaceAll('\\', '/'));
  for (const path of [...PACKAGE_FILES, ...runtimePackages()])
    cpSync(join(root, path), join(target, path), { recursive: true, dereference: true, filter });
}

export async function stage(folder) {
  rmSync(folder, { recursive: true, force: true });
  const { name, version, description, license, author } = readJson('package.json');
  const manifest = { name, productName: 'Tapdeck', version, description, license, author, type: 'module' };
  // On Linux, Electron claims tapdeck:// for the desktop entry of this name, and the dock finds the icon by it.
  const desktopName = 'dev.tapdeck.app.desktop';
  cpSync(join(INSTALLER, 'app'), join(folder, 'app'), { recursive: true });
  writeFileSync(join(folder, 'app', 'package.json'), JSON.stringify({ ...manifest, desktopName, main: 'main.js' }));
  const launcher = WINDOWS ? 'tapdeck.cmd' : 'tapdeck';
  cpSync(join(INSTALLER, 'cli', launcher), join(folder, 'resources', 'cli', launcher));
  copyPackage(join(folder, 'resources', 'tapdeck'));
  await sharp(join(INSTALLER, 'icon.svg')).png().toFile(join(folder, 'icon.png'));
}
