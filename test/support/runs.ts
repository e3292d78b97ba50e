import { expect } from 'vitest';
import { stringify } from 'yaml';
import { addApp } from '../../main/app/apps.ts';
import { linkFolder } from '../../main/app/projects.ts';
import { startBatch } from '../../main/app/runs.ts';
import { projectFolder, sharedEngine } from './library.ts';
import { servePages } from './web.ts';

export function flowFile(instructions, more = {}) {
  return stringify({ name: 'Flow', instructions, ...more });
}

/** One engine, and so one browser, for a test file. */
export function sharedRunner() {
  const engine = sharedEngine();

  /** `pages` is a URL, a page's HTML, or routes. */
  async function project(files, pages) {
    const folder = projectFolder(files);
    const projectId = linkFolder(engine, folder).id;
    const isUrl = typeof pages === 'string' && pages.startsWith('http');
    const url = isUrl ? pages : await servePages(typeof pages === 'string' ? { '/': pages } : pages);
    const app = await addApp(engine, projectId, { source: url });
    const start = (request) => startBatch(engine, { projectId, app, stepTimeoutMs: 3000, trust: true, ...request });
    const batch = async (request) => (await start(request)).finished;
    const run = async (request) => (await batch(request)).groups[0].runs.at(-1);
    return { projectId, folder, url, start, batch, run };
  }

  const runSteps = async (pages, steps, request) =>
    (await project({ 'a.flow.yaml': flowFile(steps) }, pages)).run(request);

  /** The steps pass, and the twin then fails. */
  async function expectOnly(page, steps, twin) {
    const run = await runSteps(page, [...steps, twin], IMPATIENT);
    expect(
      run.steps.map(({ status }) => status === 'passed'),
      run.error,
    ).toEqual([...steps.map(() => true), false]);
  }

  /** How many of the steps pass. */
  const passed = async (page, steps) =>
    (await runSteps(page, steps, IMPATIENT)).steps.filter(({ status }) => status === 'passed').length;
  return { engine, home: engine.home, project, runSteps, expectOnly, passed };
}

/** A request that gives up at once, for a step that must fail on a page that is already there. */
export const IMPATIENT = { stepTimeoutMs: 300 };
