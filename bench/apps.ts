// Plain-English flows on web apps from npm, with no model. Each flow has twins: steps that are false on the screen
// where it ends, and so must not pass.
// Usage: node bench/apps.ts [FILE...] [--only PATTERN] [--timeout MS]
import { globSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { parse } from 'yaml';
import { addApp } from '../main/app/apps.ts';
import { openEngine } from '../main/app/engine.ts';
import { linkFolder } from '../main/app/projects.ts';
import { startBatch } from '../main/app/runs.ts';
import type { FlowRun } from '../main/domain/run.ts';
import { installPeer } from './support/peers.ts';
import { scratchFolder } from './support/processes.ts';
import { serveFolder } from './support/static-site.ts';

interface Sheet {
  /** With its version. */
  package: string;
  /** The folder of the package that is served. */
  root?: string;
  files?: Record<string, string | object>;
  /** A flow is run once from each of its pages. */
  flows: { name: string; pages: string[]; steps: string; twins: string[] }[];
}

interface Trial {
  title: string;
  url: string;
  steps: string;
  twins: string[];
}

/** Most of a twin's time is spent waiting for its time limit. */
const AT_ONCE = 4;
const TARGET = 0.9;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', default: '' }, timeout: { type: 'string', default: '4000' } },
});
const home = scratchFolder();
const engine = openEngine(home);
const tally = { flows: 0, passed: 0, twins: 0, falsePasses: 0 };

async function trialsIn(file: string): Promise<Trial[]> {
  const sheet = parse(readFileSync(file, 'utf8')) as Sheet;
  const name = sheet.package.replace(/(?<=.)@.*/, '');
  const root = join(installPeer(name, [sheet.package]), 'node_modules', name, sheet.root ?? '');
  const site = await serveFolder(root, sheet.files);
  engine.onClose(() => site.close());
  return sheet.flows.flatMap(({ name: flow, pages, steps, twins }) =>
    pages.map((page) => ({
      title: `${basename(file, '.yaml')}: ${flow} (${page})`,
      url: site.origin + page,
      steps,
      twins,
    })),
  );
}

/** As one suite, whose later flows go on from the screen that the first has left. */
async function run({ url, steps, twins }: Trial): Promise<FlowRun[]> {
  const folder = mkdtempSync(join(home, 'project-'));
  const suite = join(folder, '.autosana', 'trial');
  const flows = [steps, ...twins].map((instructions, at) => ({ name: `flow-${at}`, instructions }));
  mkdirSync(suite, { recursive: true });
  writeFileSync(join(suite, '_suite.yaml'), JSON.stringify({ name: 'Trial', flows: flows.map(({ name }) => name) }));
  for (const flow of flows) writeFileSync(join(suite, `${flow.name}.flow.yaml`), JSON.stringify(flow));
  const projectId = linkFolder(engine, folder).id;
  const app = await addApp(engine, projectId, { source: url });
  const { finished } = await startBatch(engine, { projectId, app, stepTimeoutMs: Number(options.timeout) });
  return (await finished).groups.flatMap(({ runs }) => runs);
}

function score({ title }: Trial, [flow, ...twins]: FlowRun[]): void {
  tally.flows++;
  if (flow?.status !== 'passed') {
    const step = flow?.steps.find(({ failure }) => failure);
    const why = [step?.text, step?.failure?.message ?? flow?.error, step?.failure?.candidates?.join(', ')];
    return console.log([`${flow?.status}: ${title}`, ...why.filter(Boolean)].join('\n    '));
  }
  tally.passed++;
  tally.twins += twins.length;
  for (const { steps } of twins.filter(({ status }) => status === 'passed')) {
    tally.falsePasses++;
    const told = steps.flatMap(({ text, evidence }) => [text, ...evidence.map((each) => each.text)]);
    console.log([`FALSE PASS: ${title}`, ...told].join('\n    '));
  }
}

try {
  const queue: Trial[] = [];
  for (const file of positionals.length > 0 ? positionals : globSync(join(import.meta.dirname, 'apps', '*.yaml'))) {
    queue.push(...(await trialsIn(file)).filter(({ title }) => new RegExp(options.only).test(title)));
  }
  const work = async (): Promise<void> => {
    for (let trial = queue.shift(); trial; trial = queue.shift()) score(trial, await run(trial));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
} finally {
  await engine.close();
}
console.log(`\n${tally.passed} of ${tally.flows} flows passed, and ${tally.falsePasses} of their ${tally.twins} twins`);
process.exitCode = Number(tally.falsePasses > 0 || tally.passed < tally.flows * TARGET);
