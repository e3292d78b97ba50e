import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import playwright from 'playwright-core/package.json' with { type: 'json' };
import { findBrowser } from '../../main/devices/web/find-browser.ts';
import { inTurns } from './measure.ts';
import { installPeer } from './peers.ts';
import { passNode, passTapdeck, scratchFolder } from './processes.ts';

/** One step, in plain English and as Playwright code. */
export interface PairedStep {
  english: string;
  playwright: string;
}

/** Writes the flows as a Tapdeck project. */
export function writeProject(folder: string, flows: PairedStep[][]): void {
  mkdirSync(join(folder, '.autosana'), { recursive: true });
  for (const [index, steps] of flows.entries()) {
    const flow = { name: `Flow ${index}`, instructions: steps.map((step) => step.english) };
    writeFileSync(join(folder, '.autosana', `flow-${index}.flow.yaml`), JSON.stringify(flow));
  }
}

function writeTests(folder: string, flows: PairedStep[][], url: string): void {
  const use = { viewport: { width: 412, height: 915 }, trace: 'off', launchOptions: { executablePath: findBrowser() } };
  const config = { workers: 1, testMatch: 'flows.spec.js', use };
  writeFileSync(join(folder, 'playwright.config.js'), `export default ${JSON.stringify(config)};`);
  const tests = flows.map(
    (steps, index) => `test('Flow ${index}', async ({ page }) => {
  await page.goto('${url}');
  ${steps.map((step) => step.playwright).join(';\n  ')};
});`,
  );
  writeFileSync(
    join(folder, 'flows.spec.js'),
    ["import { expect, test } from '@playwright/test';", ...tests].join('\n'),
  );
}

/** Times the whole `tapdeck run` process beside Playwright Test, on the same flows and browser. */
export function timeBesidePlaywright(
  flows: PairedStep[][],
  url: string,
  rounds: number,
): Promise<Record<string, number[]>> {
  const peer = installPeer('playwright', [`@playwright/test@${playwright.version}`]);
  const project = scratchFolder();
  writeProject(project, flows);
  writeTests(peer, flows, url);
  const tapdeck = (home: string): Promise<unknown> => passTapdeck(home, ['run', '--url', url], { cwd: project });
  return inTurns(rounds, {
    'Tapdeck, run before': () => tapdeck(join(project, 'home')),
    'Tapdeck, first run': () => tapdeck(join(project, randomUUID())),
    'Playwright Test, no traces': () =>
      passNode([join('node_modules', '@playwright', 'test', 'cli.js'), 'test'], { cwd: peer }),
  });
}
