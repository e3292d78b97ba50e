// Steps in many wordings on the pages of web apps from npm, with no model. The DOM says what is right, not a label.
// Usage: node bench/pages.ts [PACKAGE@VERSION...] [--misses]
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { explainStep } from '../main/app/explain.ts';
import { findBrowser } from '../main/devices/web/find-browser.ts';
import { PAGE_API } from '../main/devices/web/tab.ts';
import { areaOf, intersect } from '../main/domain/geometry.ts';
import type { Screen } from '../main/domain/screen.ts';
import { fill } from '../main/domain/text.ts';
import { evaluateCheck } from '../main/grounding/checks.ts';
import { parseFlow } from '../main/language/parse.ts';
import { shippedPath } from '../main/system/paths.ts';
import { type Case, casesOf } from './pages/cases.ts';
import { survey, type Survey } from './pages/survey.ts';
import { installPeer } from './support/peers.ts';
import { serveFolder } from './support/static-site.ts';

type Outcome = 'right' | 'missed' | 'wrong';

const APPS = ['admin-lte@4.0.0-rc4', 'blk-design-system@1.0.2', 'purple-admin@1.0.0', 'vali-admin@4.1.0'];
/** Tall, so that no step needs to scroll. */
const VIEWPORTS = [1280, 412].map((width) => ({ width, height: 5000 }));
const FEWEST_ELEMENTS = 10;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { misses: { type: 'boolean' } } });
const browser = await chromium.launch({
  executablePath: findBrowser(),
  args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
});

/** Each page as Tapdeck reads it, and as its DOM has it. */
async function visit(app: string): Promise<{ file: string; screen: Screen; facts: Survey }[]> {
  const name = app.replace(/(?<=.)@.*/, '');
  const root = join(installPeer(app.replace('/', '-'), [app]), 'node_modules', name);
  const site = await serveFolder(root);
  const tab = await browser.newPage();
  await tab.addInitScript({ path: shippedPath('dist', 'web-page.js') });
  const pages = [];
  for (const [at, file] of globSync('**/*.html', { cwd: root, exclude: ['**/node_modules'] })
    .sort()
    .entries()) {
    await tab.setViewportSize(VIEWPORTS[at % VIEWPORTS.length]);
    await tab.goto(`${site.origin}/${file}`);
    const read = `${PAGE_API}.call('read', [true])`;
    await tab.waitForFunction(`Promise.resolve(${read}).then((json) => JSON.parse(json).settled)`);
    const screen: Screen = { ...JSON.parse(await tab.evaluate(read)), platform: 'web' };
    if (screen.elements.length >= FEWEST_ELEMENTS) pages.push({ file, screen, facts: await tab.evaluate(survey) });
  }
  await tab.close();
  site.close();
  return pages;
}

function holds(step: string, screen: Screen): boolean {
  const commands = parseFlow(step).flatMap((each) => each.commands);
  return commands.every(
    (command) =>
      command.kind === 'check' &&
      command.checks.every((check) => evaluateCheck(fill(check, String), { screen, events: [] }).kind === 'holds'),
  );
}

async function outcomeOf({ step, right }: Case, screen: Screen): Promise<Outcome> {
  if (typeof right === 'boolean') return holds(step, screen) === right ? 'right' : right ? 'missed' : 'wrong';
  const { target } = await explainStep(step, screen);
  if (!target) return right.length > 0 ? 'missed' : 'right';
  return right.some((box) => areaOf(intersect(box, target.bounds)) > 0) ? 'right' : 'wrong';
}

const results: (Case & { outcome: Outcome })[] = [];
for (const app of positionals.length > 0 ? positionals : APPS) {
  const pages = await visit(app);
  const seen = new Set<string>();
  for (const [at, { file, screen, facts }] of pages.entries()) {
    for (const each of casesOf(facts, pages.at(at - 1)?.facts.controls ?? [])) {
      // An app's menu is on all its pages.
      if (seen.has(each.step)) continue;
      seen.add(each.step);
      const outcome = await outcomeOf(each, screen);
      results.push({ ...each, outcome });
      if (values.misses && outcome !== 'right') console.log(`${outcome}: ${each.step}  [${app} ${file}]`);
    }
  }
}
await browser.close();

function summarise(title: string, cases: typeof results): void {
  const count = (outcome: Outcome, among = cases): number => among.filter((each) => each.outcome === outcome).length;
  const doable = cases.filter(({ right }) => right === true || (right && right.length > 0));
  const chances = cases.filter(({ right }) => right !== true);
  const found = `${count('right', doable)}/${doable.length}`;
  console.log(`  ${title.padEnd(12)} right ${found.padEnd(12)} wrong ${count('wrong')}/${chances.length}`);
}

for (const [kind, cases] of Map.groupBy(results, (each) => each.kind)) summarise(kind, cases);
for (const [title, cases] of Map.groupBy(results, ({ right }) => (Array.isArray(right) ? 'All actions' : 'All claims')))
  summarise(title, cases);
