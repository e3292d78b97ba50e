import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { shippedPath } from '../../main/system/paths.ts';
import { startShop } from '../../resources/shop/server.js';
import { startTapdeck, tapdeck } from '../support/cli.ts';
import { startMac } from '../support/stand-in/ios/start.ts';
import { writeApp } from '../support/stand-in/ios/xcrun.ts';
import { tempFolder } from '../support/temp.ts';

const SHOP = 'dev.tapdeck.shop';

async function shopOnMac(project) {
  const shop = await startShop();
  const mac = await startMac({ apps: { [SHOP]: shop.url } });
  onTestFinished(() => Promise.all([mac.close(), shop.close()]));
  // A Mac's data folder always has a space in its path.
  const home = join(tempFolder(), 'Application Support');
  const command = (...args) => tapdeck(args, { home, env: mac.env });
  const app = writeApp(tempFolder(), 'Shop', SHOP);
  const run = (...args) =>
    command('run', '--project', project, '--app', app, '--var', `API_URL=${shop.url}`, '--reset', '--trust', ...args);
  return { mac, phone: mac.phone, command, run };
}

test(
  'the whole sample passes on iOS, with one build and one start of WebDriverAgent',
  { timeout: 400_000 },
  async () => {
    const project = tempFolder();
    cpSync(shippedPath('resources/sample/.autosana'), join(project, '.autosana'), { recursive: true });
    const { mac, phone, run } = await shopOnMac(project);

    const { code, stdout } = await run('--device', 'iPhone 16');
    expect(code, stdout).toBe(0);
    expect(stdout).toMatch(/(\d+) flows: \1 passed/);
    expect(mac.calls.filter((call) => /build-for-testing|test-without-building/.test(call))).toHaveLength(2);
    expect([phone.state, phone.agent.isRunning]).toEqual(['Shutdown', false]);
    expect([...mac.unknown, ...phone.mishaps]).toEqual([]);
  },
);

test(
  'each trouble with the simulator ends in a named verdict, and teardown still runs',
  { timeout: 300_000 },
  async () => {
    const { mac, phone, run } = await shopOnMac(
      tempFolder({
        '.autosana/hooks/tidy.sh': 'echo "tidied up"',
        '.autosana/tap.flow.yaml':
          'name: Tap\nteardown_hooks: [tidy]\ninstructions:\n  - Tap "Use a one-time code"\n  - Verify "Never there" is visible',
      }),
    );
    async function expectVerdict(pattern, troubleAtTap) {
      phone.agent.onRequest = (request) => request === 'POST /actions' && troubleAtTap();
      const { code, stdout } = await run();
      expect(stdout).toMatch(pattern);
      expect([code, stdout.includes('tidied up')]).toEqual([1, true]);
    }

    mac.buildFailure = 'xcodebuild: error: iOS 18.2 is not installed.';
    // With no device, no setup hook has run, and so there is nothing to tear down.
    expect((await run()).stdout).toMatch(/Tap: error.*could not build WebDriverAgent.*18.2 is not installed/s);
    mac.buildFailure = undefined;
    phone.installFailure = 'This app needs iOS 19.0 or later.';
    await expectVerdict(/Tap: error.*would not install.*needs iOS 19/s);
    phone.installFailure = undefined;
    await expectVerdict(/The app crashed.*SIGTRAP.*Cart\.remove.*Tap: failed/s, () => phone.crash());
    await expectVerdict(/iPhone 16.* is no longer running.*Tap: error/s, () => phone.shutDown());
  },
);

test("simulators are set up, listed, booted and stopped, and only Tapdeck's own are wiped or deleted", async () => {
  const { mac, command } = await shopOnMac();
  const listed = async () =>
    JSON.parse((await command('devices', 'list', '--json')).stdout).filter(({ platform }) => platform === 'ios');

  expect((await command('devices', 'setup', '--ios')).stdout).toContain('The simulator Tapdeck (iOS 18.2) is set up');
  expect(mac.phones[1].deviceType).toMatch(/iPhone-16$/);
  expect((await command('devices', 'create', 'Big', '--model', 'iPhone 99')).stderr).toMatch(
    /no model "iPhone 99".*iPhone 16 Pro/,
  );
  await command('devices', 'boot', 'Tapdeck');
  expect(await listed()).toMatchObject([
    { id: mac.phone.udid, name: 'iPhone 16 (iOS 18.2)', state: 'stopped', disposable: false },
    { name: 'Tapdeck (iOS 18.2)', state: 'ready', disposable: true },
  ]);
  expect((await command('doctor')).stdout).toContain('iOS: ready for offline use');

  expect(await command('devices', 'wipe', 'iPhone 16')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('only the simulators that it made'),
  });
  expect((await command('devices', 'snapshot', 'Tapdeck', 'a')).stderr).toContain('only emulators have snapshots');
  for (const action of ['wipe', 'delete']) expect((await command('devices', action, 'Tapdeck')).code).toBe(0);
  expect([mac.phones, mac.unknown]).toEqual([[mac.phone], []]);
});

test('WebDriverAgent and the log stream end with a killed Tapdeck', async () => {
  const home = tempFolder({ '.autosana/a.flow.yaml': 'name: A\ninstructions: Wait 100 seconds' });
  const mac = await startMac();
  onTestFinished(mac.close);
  const { child } = startTapdeck(['run', '--app', writeApp(home, 'Shop', SHOP)], { home, cwd: home, env: mac.env });
  const running = () => [mac.phone.agent.isRunning, mac.phone.log.listenerCount('line')];
  await expect.poll(running, { timeout: 90_000 }).toEqual([true, 1]);
  child.kill('SIGKILL');
  await expect.poll(running).toEqual([false, 0]);
});

test('with no Xcode, a run, the list and doctor all say why there is no iOS', async () => {
  const home = tempFolder({ '.autosana/a.flow.yaml': 'name: A\ninstructions: Tap Go' });
  const app = writeApp(home, 'Shop', SHOP);
  for (const args of [['run', '--project', home, '--app', app], ['devices'], ['doctor']])
    expect((await tapdeck(args, { home })).stdout).toMatch(/iOS simulators (run only on a Mac|need Xcode)/);
});
