import { describe, expect, test } from 'vitest';
import { addApp } from '../../main/app/apps.ts';
import { createFlow } from '../../main/app/flows.ts';
import { createHook } from '../../main/app/hooks.ts';
import { updateProject } from '../../main/app/projects.ts';
import { startBatch } from '../../main/app/runs.ts';
import { listMissedTeardowns } from '../../main/app/teardowns.ts';
import { runUrl } from '../../main/domain/run.ts';
import { startTapdeck } from '../support/cli.ts';
import { seedRuns } from '../support/history.ts';
import { sharedApp } from '../support/ui.ts';
import { servePages } from '../support/web.ts';

const app = sharedApp();
const { button, link, field, tab, choose } = app;

const SHOP = `<title>Shop</title><h1>Shop</h1>
  <button onclick="console.warn('buying'); fetch('/orders').then(() => (total.textContent = 'Total: $24'))">Buy</button>
  <p id="total"></p>`;

async function shopProject(routes = {}) {
  const projectId = updateProject(app.engine, app.storedProject(), { trusted: true }).id;
  const url = await servePages({ '/': SHOP, '/orders': 'ok', ...routes });
  await addApp(app.engine, projectId, { source: url });
  return { projectId, url };
}

test('on first launch, one click runs the sample to a pass', async () => {
  const page = await app.open();
  await button('Run the sample project').click();
  const verdict = page
    .getByRole('main')
    .locator('header')
    .getByText(/^(Passed|Failed|Error)$/);
  expect(await verdict.textContent({ timeout: 100_000 })).toBe('Passed');
  await page.getByRole('navigation').getByRole('link', { name: 'Passed Buy with a discount' }).waitFor();
  // The mirror has shown the run, and keeps its app.
  await field('App screen').waitFor();
  await app.expectAccessible();
});

test('the viewer shows a failed run’s screenshots, targets, checks, hooks, variables and logs', async () => {
  const { projectId } = await shopProject();
  createHook(app.engine, projectId, {
    name: 'Seed',
    kind: 'bash',
    script: 'echo seeded; echo ITEM=mouse >> /tmp/autosana.env',
  });
  const instructions = 'Tap Buy\nVerify that "Total: $24" appears\nVerify that "Thank you" appears';
  createFlow(app.engine, projectId, { name: 'Buy', instructions, setupHooks: ['seed'] });
  const { groups } = await (await startBatch(app.engine, { projectId, stepTimeoutMs: 2000 })).finished;

  const page = await app.open(`/runs/groups/${groups[0].id}`);
  await page
    .getByRole('main')
    .getByRole('link', { name: /^Failed Buy/ })
    .click();
  await page
    .getByRole('alert')
    .getByText(/Thank you/)
    .first()
    .waitFor();
  await app.expectAccessible();

  await page.getByRole('slider', { name: 'Filmstrip' }).press('Home');
  const picture = page.getByRole('img', { name: 'The screen at step 1' });
  expect(await picture.locator('rect').textContent()).toContain('Buy');
  const response = await fetch(app.server.origin + (await picture.locator('image').getAttribute('href')));
  expect(response.headers.get('content-type')).toMatch(/^image\//);

  const shown = {
    Review: 'Total: $24',
    Hooks: 'seeded',
    Variables: 'ITEM = mouse',
    'Device log': 'buying',
    Network: '/orders',
    Cache: 'Worked out live',
  };
  for (const [name, text] of Object.entries(shown)) {
    await tab(new RegExp(`^${name}`)).click();
    await page.getByRole('tabpanel').getByText(text).first().waitFor();
  }
});

test('Stop ends a run, and its teardown still runs', async () => {
  const cleaned = Promise.withResolvers();
  const { projectId, url } = await shopProject({ '/clean': (_request, response) => cleaned.resolve(response.end()) });
  createHook(app.engine, projectId, { name: 'Hang', kind: 'bash', script: 'sleep 600' });
  createHook(app.engine, projectId, { name: 'Clean', kind: 'curl', script: `curl ${url}/clean` });
  createFlow(app.engine, projectId, {
    name: 'Buy',
    instructions: 'Tap Buy',
    setupHooks: ['hang'],
    teardownHooks: ['clean'],
  });
  const page = await app.open('/runs');
  await button('Run all').click();
  await page
    .getByRole('main')
    .getByRole('link', { name: /^Running Buy/ })
    .waitFor();
  await button('Stop').click();
  await page
    .getByRole('main')
    .getByRole('link', { name: /^Stopped Buy/ })
    .waitFor();
  await cleaned.promise;
});

test('the teardown of a run whose process died is offered, and runs', async () => {
  const [reached, cleaned] = [Promise.withResolvers(), Promise.withResolvers()];
  const url = await servePages({
    '/': SHOP,
    '/hang': reached.resolve,
    '/clean': (_request, response) => cleaned.resolve(response.end()),
  });
  const { projectId, folder } = app.linkedProject({
    'buy.flow.yaml': 'name: Buy\ninstructions: Tap Buy\nsetup_hooks: [hang]\nteardown_hooks: [clean]\n',
    'hooks/hang.curl': `curl ${url}/hang`,
    'hooks/clean.curl': `curl ${url}/clean`,
  });
  updateProject(app.engine, projectId, { trusted: true });
  const run = startTapdeck(['run', '--url', url], { home: app.engine.home, cwd: folder });
  await reached.promise;
  run.child.kill('SIGKILL');
  await run.ended;

  const page = await app.open('/runs');
  await button('Run teardown').click();
  await cleaned.promise;
  await page.getByText('Cleaned up after Buy').waitFor();
  expect(listMissedTeardowns(app.engine, projectId)).toEqual([]);
});

describe('history', () => {
  function seeded() {
    const projectId = app.storedProject();
    const flows = ['Steady', 'Shaky'].map((name) =>
      createFlow(app.engine, projectId, { name, instructions: 'Tap Buy' }),
    );
    return seedRuns(app.engine, projectId, flows, 60, (flow, round) =>
      flow.name === 'Shaky' && round % 2 ? 'failed' : 'passed',
    );
  }

  test('is paged, filtered, and ranked by flakiness', async () => {
    const [oldest] = seeded();
    const page = await app.open('/runs');
    const rows = page.getByRole('main').getByRole('link');
    await expect
      .poll(async () => {
        await rows.last().scrollIntoViewIfNeeded();
        return rows.last().getAttribute('href');
      })
      .toBe(`/runs/flow/${oldest.groups[0].runs[0].id}`);
    expect(await rows.count()).toBeLessThan(50);
    await app.expectAccessible();

    await choose('Status: Any status', /Failed/);
    await field('Filter by flow name').fill('steady');
    await page.getByText('Nothing matches').waitFor();
    await field('Filter by flow name').clear();
    await page.getByRole('radio', { name: 'Flakiness' }).click();
    await link(/steady$/).waitFor();
    expect(await rows.allTextContents()).toEqual([
      expect.stringMatching(/^Shaky.*90% flaky/),
      expect.stringMatching(/^Steady/),
    ]);
  });

  test('a tapdeck:// link opens its run, also in another project', async () => {
    const [batch] = seeded();
    app.storedProject('Other');
    await app.page.addInitScript(() => (window.desktop = { listen: (listener) => (window.tell = listener) }));
    const page = await app.open();
    await button('Project: Other').waitFor();
    await page.evaluate((url) => window.tell({ kind: 'link', url }), runUrl('flow', batch.groups[0].runs[1].id));
    await page.getByRole('heading', { name: 'Shaky' }).waitFor();
    await button('Project: Shop').waitFor();
  });
});

test('markup in names, values, hook output and the app’s own words stays text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const { projectId } = await shopProject({ '/': `<h1>${markup.replace('<', '&lt;')}</h1>` });
  createHook(app.engine, projectId, { name: markup, kind: 'bash', script: 'echo "$WORDS"' });
  const { id } = createFlow(app.engine, projectId, {
    name: markup,
    labels: [markup],
    variables: { WORDS: markup },
    setupHooks: [markup],
    instructions: `Verify "${markup}" is visible\nTap "Nothing"`,
  });
  const { groups } = await (await startBatch(app.engine, { projectId, stepTimeoutMs: 1000 })).finished;
  const run = `/runs/flow/${groups[0].runs[0].id}`;
  for (const [path, name] of [
    [`/flows/${id}`, 'Variables'],
    [run, 'Review'],
    [run, 'Hooks'],
  ]) {
    const page = await app.open(path);
    await tab(new RegExp(`^${name}`)).click();
    await page.getByRole('tabpanel').getByText(markup).first().waitFor();
    expect(await page.locator('img[src=x]').count()).toBe(0);
  }
});
