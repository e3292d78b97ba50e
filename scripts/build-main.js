// Bundles all but the window's page into dist/. Packages under "dependencies" stay outside; all others are bundled in.
import { globSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { cachedBuild } from './cached-build.js';
import { writeLicences } from './licences.js';
import { root } from './toolchain.js';

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** An `import` of one of Node's own modules also loads all that it would load on demand, such as node:http's WebSocket. */
const lazyBuiltins = {
  name: 'lazy-builtins',
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'builtin' } : undefined,
    );
    build.onLoad({ filter: /^/, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule('${path}');`,
    }));
  },
};

/** Zod's messages in every other language would be loaded by every command. */
const englishZod = {
  name: 'english-zod',
  setup(build) {
    build.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    }));
  },
};

const BUNDLES = [
  {
    entryPoints: {
      cli: 'main/cli/main.ts',
      electron: 'main/electron/main.ts',
      'electron-engine': 'main/electron/engine-entry.ts',
    },
    outdir: 'dist',
    // Chunks let a command load only the code that it uses.
    splitting: true,
    plugins: [lazyBuiltins, englishZod],
    format: 'esm',
    platform: 'node',
    target: 'node24',
    external: ['electron', ...Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies })],
    // Bundled CommonJS packages call require() for Node's own modules.
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  },
  // The script that the web device puts into every page.
  {
    entryPoints: ['main/devices/web/page/main.ts'],
    outfile: 'dist/web-page.js',
    format: 'iife',
    inject: ['main/devices/web/page/globals.ts'],
    minify: true,
  },
  // A sandboxed preload script must be one CommonJS file.
  { entryPoints: ['preload/preload.ts'], outfile: 'dist/preload.cjs', format: 'cjs', external: ['electron'] },
];

function iconCredits() {
  const { sources } = JSON.parse(readFileSync(join(root, 'main/devices/web/shapes/known.json'), 'utf8'));
  return ['The fingerprints of icons are coarse bitmaps, reduced from icons of these sets:', ...sources].join('\n');
}

export function buildMain() {
  return cachedBuild({ sources: ['{main,preload}/**/*.*', 'tsconfig.json'], stamp: 'dist/.sources' }, async () => {
    for (const path of globSync('dist/*', { cwd: root, exclude: ['dist/renderer'] }))
      rmSync(join(root, path), { recursive: true, force: true });
    const { build } = await import('esbuild');
    const common = { absWorkingDir: root, bundle: true, metafile: true, logLevel: 'warning' };
    const results = await Promise.all(BUNDLES.map((bundle) => build({ ...common, ...bundle })));
    const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs)).map((path) => resolve(root, path));
    writeLicences(join(root, 'dist', 'LICENSES.txt'), inputs, [iconCredits()]);
  });
}
