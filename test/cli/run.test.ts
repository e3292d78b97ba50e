import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { BIN, startTapdeck, tapdeck } from '../support/cli.ts';
import { projectFolder } from '../support/library.ts';
import { flowFile } from '../support/runs.ts';
import { tempFolder } from '../support/temp.ts';
import { servePages } from '../support/web.ts';

const PAGE = '<h1>Cart</h1><button onclick="this.textContent = \'Bought\'">Buy</button>';

async function setUp(files, pages = {}) {
  const options = { home: tempFolder(), cwd: projectFolder(files) };
  const url = await servePages({ '/': PAGE, ...pages });
  return { options, url, run: (...args) => tapdeck(['run', '--url', url, ...args], options) };
}

test('a pass exits 0 with one JSON document on standard output, and writes its reports', async () => {
  const { run, options } = await setUp({
    'buy.flow.yaml': flowFile(['Tap Buy', 'Verify "Bought" is visible'], { name: 'Cart / checkout: "guest"' }),
  });
  const { code, stdout } = await run('--json', '--junit', 'out/junit.xml', '--html', 'out/report.html');
  expect(JSON.parse(stdout)).toMatchObject({
    status: 'passed',
    batchId: expect.any(String),
    groups: [
      {
        status: 'passed',
        hooks: [],
        runs: [
          {
            key: 'buy',
            error: null,
            modelCalls: 0,
            cache: { mode: 'live' },
            steps: [{ text: 'Tap Buy', source: 'interpreter' }, {}],
          },
        ],
      },
    ],
  });
  expect(code).toBe(0);
  for (const report of ['junit.xml', 'report.html'])
    expect(readFileSync(join(options.cwd, 'out', report), 'utf8')).toContain('Cart / checkout');
});

test('a failure exits 1 and shows the step, what was looked for, the screen and a screenshot', async () => {
  const { run } = await setUp({ 'buy.flow.yaml': flowFile('Tap "Pay"') });
  const { code, stdout } = await run('--step-timeout', '0.5');
  expect(code).toBe(1);
  expect(stdout).toMatch(/✗ Tap "Pay"[^]*Looked for: "Pay"[^]*On screen: heading "Cart", button "Buy"/);
  expect(existsSync(/Screenshot: (.*)/.exec(stdout)[1])).toBe(true);
});

test.each([
  [['ghost'], 'There is no flow ghost'],
  [['--label', 'none'], 'No tests were selected'],
  [['--retries', 'many'], 'whole number'],
  [['--var', 'NAME'], 'KEY=VALUE'],
  [['--secret', 'TAPDECK_TEST_UNSET'], 'TAPDECK_TEST_UNSET'],
  [['--env', 'Mars'], 'Mars'],
])('bad usage %j exits 2 and names the cause', async (args, cause) => {
  const { run } = await setUp({ 'buy.flow.yaml': flowFile('Tap Buy') });
  expect(await run('--json', ...args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a flow that has no steps yet stops only a run that selects it', async () => {
  const { run } = await setUp({ 'buy.flow.yaml': flowFile('Tap Buy'), 'new.flow.yaml': flowFile('') });
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining('new.flow.yaml') });
  expect((await run('buy')).code).toBe(0);
});

test('validate points at the line of each problem', async () => {
  const flow =
    'name: A\nvariables: { WHO: me }\ninstructions:\n  - Tap Buy\n  - Enter {{WHO}} in Name\n  - ${hooks:Ghost}\n';
  const { options } = await setUp({ 'a.flow.yaml': flow });
  const { code, stdout } = await tapdeck(['validate'], options);
  expect(code).toBe(2);
  expect(stdout).toMatch(/warning: .*a\.flow\.yaml:5.*WHO/);
  expect(stdout).toMatch(/error: .*a\.flow\.yaml:6.*Ghost/);
});

test('explain says what a step would touch on a saved screen', async () => {
  const node =
    '<node class="android.widget.Button" package="a.b" text="Buy" clickable="true" enabled="true" bounds="[10,20][110,70]"/>';
  const cwd = tempFolder({
    's.xml': `<hierarchy><node class="android.widget.FrameLayout" package="a.b" bounds="[0,0][400,800]">${node}</node></hierarchy>`,
  });
  const { stdout } = await tapdeck(
    ['explain', '--json', '--screen', 's.xml', 'Tap Buy', 'Tap "Sell"', 'Juggle wildly'],
    { home: cwd, cwd },
  );
  expect(JSON.parse(stdout)).toMatchObject([
    { step: 'Tap Buy', understood: true, target: { bounds: [10, 20, 110, 70], name: 'Buy' } },
    { understood: true, target: null },
    { understood: false, target: null },
  ]);
});

async function startWaiting(teardown) {
  const asked = [];
  const { options, url } = await setUp(
    {
      'a.flow.yaml': flowFile(['Tap Buy', 'Wait 100 seconds'], { setup_hooks: ['up'], teardown_hooks: ['down'] }),
      'hooks/up.sh': 'echo USER_ID=u7 > /tmp/autosana.env',
      'hooks/down.sh': `curl -s "$API/delete?$USER_ID"\n${teardown}`,
    },
    { '/delete': (request, response) => (asked.push(request.url), response.end()) },
  );
  const process = startTapdeck(['run', '--url', url, '--var', `API=${url}`, '--trust'], options);
  await expect.poll(() => process.output.stdout).toContain('✓ Tap Buy');
  return { ...process, asked, options };
}

test('Ctrl-C runs teardown, and a second one ends it', async () => {
  const { child, ended, asked } = await startWaiting('sleep 100');
  child.kill('SIGINT');
  await expect.poll(() => asked).toEqual(['/delete?u7']);
  // One that follows at once would be taken for an echo of the first.
  await setTimeout(200);
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ code: 1, stdout: expect.stringContaining('1 terminated') });
});

test('after kill -9, the teardown is offered and runs with the exports that the run had', async () => {
  const { child, ended, asked, options } = await startWaiting('');
  child.kill('SIGKILL');
  await ended;
  expect((await tapdeck(['run', 'ghost'], options)).stderr).toContain('tapdeck teardown');
  expect(await tapdeck(['teardown', '--trust'], options)).toMatchObject({ code: 0 });
  expect(asked).toEqual(['/delete?u7']);
  expect((await tapdeck(['teardown'], options)).stdout).toContain('No teardown was missed');
});

test('a run whose reader has gone still reaches its teardown', async () => {
  const { options, url } = await setUp({
    'buy.flow.yaml': flowFile('Tap Buy', { teardown_hooks: ['tidy'] }),
    'hooks/tidy.sh': 'echo tidied',
  });
  const { child, ended } = startTapdeck(['run', '--url', url, '--trust', '--junit', 'junit.xml'], options);
  child.stdout.destroy();
  expect((await ended).code).toBe(0);
  expect(readFileSync(join(options.cwd, 'junit.xml'), 'utf8')).toContain('tidied');
});

test('Node does not take --env-file for its own', () => {
  const cwd = projectFolder({ 'hooks/hi.sh': 'echo "$GREETING"' });
  writeFileSync(join(cwd, 'vars.env'), 'GREETING=hello\nNODE_OPTIONS=--require ./missing.cjs');
  const env = { ...process.env, TAPDECK_HOME: tempFolder() };
  const start = (file) =>
    spawnSync(BIN, ['hook', 'test', 'hi', '--trust', '--env-file', file], { cwd, env, encoding: 'utf8' });
  expect(start('vars.env')).toMatchObject({ status: 0, stdout: expect.stringContaining('hello') });
  expect(start('absent.env').status).toBe(2);
});

test(
  "a hook needs trust where the sandbox's program is not on the PATH",
  { skip: process.platform !== 'linux' },
  async () => {
    const options = { home: tempFolder(), cwd: projectFolder({ 'hooks/hi.js': 'console.log(1)' }) };
    const start = (env, ...args) => tapdeck(['hook', 'test', 'hi', '--json', ...args], { ...options, env });
    await start({});
    const bare = { PATH: tempFolder() };
    expect(await start(bare)).toMatchObject({ code: 1, stdout: expect.stringContaining('pass --trust') });
    expect(await start(bare, '--trust')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('without a sandbox'),
    });
  },
);
