// The headline's flows through Midscene's cached replay, beside Tapdeck: whole processes, on the same browser.
// Usage: node bench/midscene.ts [FLOWS] [ROUNDS]      The headline has ten flows. Fewer favour Midscene: start-up weighs more.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import playwright from 'playwright-core/package.json' with { type: 'json' };
import { findBrowser } from '../main/devices/web/find-browser.ts';
import { serveOnLoopback } from './support/loopback.ts';
import { writeProject } from './support/beside-playwright.ts';
import { inTurns, median, report } from './support/measure.ts';
import { installPeer } from './support/peers.ts';
import { passNode, passTapdeck, scratchFolder } from './support/processes.ts';
import { serveTodoMvc, todoFlow, type TodoStep } from './support/todo-flows.ts';

const VERSION = '1.13.1';
const VIEWPORT = { width: 412, height: 915 };

const [flowCount = 2, rounds = 2] = process.argv.slice(2).map(Number);
const flows = Array.from({ length: flowCount }, (_, number) => todoFlow(number));
const checkCount = flows.flat().filter(({ check }) => check).length;
const peer = installPeer('midscene', [`@midscene/web@${VERSION}`, `playwright@${playwright.version}`]);
const project = scratchFolder();
const app = await serveTodoMvc('vanillajs');
writeProject(project, flows);

const asked = { checks: 0, others: 0 };
let targetBox: number[] = [];

/** It cannot see. It calls every claim true, and places an element where the recording run has just said that it is. */
function scriptedModel(path: string, body: string): string {
  if (path === '/target') {
    const { x, y, width, height } = JSON.parse(body);
    const thousandths = (pixels: number, of: number): number => Math.min(1000, Math.round((1000 * pixels) / of));
    targetBox = [x, y, x + width, y + height].map((at, side) =>
      thousandths(at, side % 2 ? VIEWPORT.height : VIEWPORT.width),
    );
    return '{}';
  }
  const isCheck = body.includes('StatementIsTruthy');
  asked[isCheck ? 'checks' : 'others']++;
  const content = isCheck
    ? '<data-json>{"StatementIsTruthy": true}</data-json>'
    : JSON.stringify({ bbox: targetBox, isOrderSensitive: false });
  return JSON.stringify({ choices: [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content } }] });
}
const model = await serveOnLoopback(scriptedModel, 'application/json');

function codeOf({ midscene, target, check }: TodoStep): string {
  if (check) return `${midscene}; await confirm(page, ${JSON.stringify(check)})`;
  return target ? `if (isRecording) await pointOut(${target}); ${midscene}` : midscene;
}

const client = join(peer, 'client.js');
writeFileSync(
  client,
  `import { PlaywrightAgent } from '@midscene/web/playwright/agent';
import { chromium } from 'playwright';
const { isRecording, options } = JSON.parse(process.argv[2]);
let confirmingMs = 0;
async function confirm(page, { text, state }) {
  const start = performance.now();
  await page.getByText(text).waitFor({ state, timeout: 5000 });
  confirmingMs += performance.now() - start;
}
const pointOut = async (target) => fetch('${model}/target', { method: 'POST', body: JSON.stringify(await target.boundingBox()) });
const browser = await chromium.launch({ executablePath: ${JSON.stringify(findBrowser())} });
${flows
  .map(
    (steps, index) => `{
  const page = await browser.newPage({ viewport: ${JSON.stringify(VIEWPORT)} });
  await page.goto('${app.url}');
  const agent = new PlaywrightAgent(page, { cache: { id: 'todos-${index}' }, ...options });
  ${steps.map(codeOf).join(';\n  ')};
  await agent.destroy();
  await page.close();
}`,
  )
  .join('\n')}
await browser.close();
console.log(confirmingMs);`,
);

const env = {
  MIDSCENE_MODEL_BASE_URL: model,
  MIDSCENE_MODEL_API_KEY: 'unused',
  MIDSCENE_MODEL_NAME: 'scripted',
  MIDSCENE_MODEL_FAMILY: 'qwen3-vl',
};
const confirmingMs: number[] = [];
let isRecording = true;

/** The first run, in the round that only warms up, fills the cache. Every later one must find all its elements there. */
async function midscene(options: object): Promise<void> {
  asked.checks = asked.others = 0;
  const { stdout } = await passNode([client, JSON.stringify({ isRecording, options })], { cwd: project, env });
  if (asked.checks !== checkCount) throw new Error(`Midscene asked about ${asked.checks} of ${checkCount} checks.`);
  if (!isRecording && asked.others > 0) throw new Error(`Midscene missed its cache: ${asked.others} requests.`);
  confirmingMs.push(Number(stdout.trim().split('\n').at(-1)));
  isRecording = false;
}

try {
  const samples = await inTurns(rounds, {
    Tapdeck: () => passTapdeck(join(project, 'home'), ['run', '--url', app.url], { cwd: project }),
    'Midscene, default settings': () => midscene({}),
    'Midscene, no report, no pause after actions': () => midscene({ generateReport: false, waitAfterAction: 0 }),
  });
  report(`${flowCount} 21-step flows on TodoMVC, replayed, whole process (Midscene ${VERSION})`, samples);
  console.log(`  Midscene found every element in its cache. It caches no check: each of the ${checkCount} sends a screenshot to the model,
  which here says "true" at once. Playwright confirmed each, in ${median(confirmingMs).toFixed(0)} ms of a run. Tapdeck's checks read the page.`);
} finally {
  app.close();
}
