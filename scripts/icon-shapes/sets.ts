// Installs icon sets, and takes their fingerprints in Chromium with the page script's own code.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { installPeer } from '../../bench/support/peers.ts';
import { findBrowser } from '../../main/devices/web/find-browser.ts';
import { clueFor } from './everyday.ts';

export interface SetIcon {
  /** As in `mdi:menu`. */
  name: string;
  /** Empty if it is no everyday icon. */
  clue: string;
  svg: string;
}

export interface IconSet {
  prefix: string;
  /** Its name, author and licence. */
  credit: string;
  icons: SetIcon[];
}

const BATCH = 500;

/** `sets` are Iconify's packages, as in `mdi@1.2.3`. */
export function installSets(folderName: string, sets: string[]): IconSet[] {
  const packages = sets.map((set) => `@iconify-json/${set}`);
  const folder = join(installPeer(folderName, packages), 'node_modules', '@iconify-json');
  return sets.map((set) => {
    const [prefix = ''] = set.split('@');
    const read = (file: string) => JSON.parse(readFileSync(join(folder, prefix, file), 'utf8'));
    const { name: title, author, license } = read('info.json');
    const all = read('icons.json');
    // A hidden icon is one that its set has withdrawn.
    const icons = Object.entries<{ body: string; hidden?: true }>(all.icons)
      .filter(([, { hidden }]) => !hidden)
      .map(([key, icon]) => {
        const { left = 0, top = 0, width = 16, height = 16, body } = { ...all, ...icon };
        const name = `${prefix}:${key}`;
        const svg = `<svg width="24" height="24" viewBox="${left} ${top} ${width} ${height}">${body}</svg>`;
        return { name, clue: clueFor(name), svg };
      });
    return { prefix, credit: `${title}, by ${author.name} (${author.url}), ${license.spdx} (${license.url})`, icons };
  });
}

/** The fingerprint is empty for an icon that cannot be painted. */
export async function fingerprinted(icons: SetIcon[]): Promise<(SetIcon & { fingerprint: string })[]> {
  const entryPoints = [join(import.meta.dirname, '../../main/devices/web/page/fingerprint.ts')];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: 'product' });
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0]?.text });
    const fingerprints: string[] = [];
    for (let at = 0; at < icons.length; at += BATCH) {
      const svgs = icons.slice(at, at + BATCH).map(({ svg }) => svg);
      const taken = await page.evaluate((html) => {
        document.body.innerHTML = html;
        return [...document.body.children].map<string>(Reflect.get(window, 'product').fingerprintOfSvg).join();
      }, svgs.join(''));
      fingerprints.push(...taken.split(','));
    }
    return icons.map((icon, at) => ({ ...icon, fingerprint: fingerprints[at] ?? '' }));
  } finally {
    await browser.close();
  }
}
