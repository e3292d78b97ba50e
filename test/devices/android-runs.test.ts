import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { API_DEMOS_APK_PATH } from 'android-apidemos';
import { expect, onTestFinished, test } from 'vitest';
import { shippedPath } from '../../main/system/paths.ts';
import { startShop } from '../../resources/shop/server.js';
import { startTapdeck, tapdeck } from '../support/cli.ts';
import { BROWSER } from '../support/stand-in/android/phone.ts';
import { startAndroid } from '../support/stand-in/android/start.ts';
import { tempFolder } from '../support/temp.ts';

/** The stand-in plays the real ApiDemos APK, once it is installed, as the demo shop. */
async function shopOnAndroid(project) {
  const shop = await startShop();
  const android = await startAndroid({ apps: { 'io.appium.android.apis': shop.url } });
  onTestFinished(() => Promise.all([android.close(), shop.close()]));
  const options = [
    '--app',
    API_DEMOS_APK_PATH,
    '--device',
    android.serial,
    '--var',
    `API_URL=${shop.url}`,
    '--reset',
    '--trust',
  ];
  const home = tempFolder();
  const run = (...args) => tapdeck(['run', '--project', project, ...options, ...args], { home, env: android.env });
  return { ...android, shop, run };
}

test('the whole sample passes on Android, and leaves the device as it was', { timeout: 300_000 }, async () => {
  const project = tempFolder();
  cpSync(shippedPath('resources/sample/.autosana'), join(project, '.autosana'), { recursive: true });
  const { phone, shop, run } = await shopOnAndroid(project);
  const settings = new Map(phone.settings);

  const { code, stdout, stderr } = await run();
  expect([code, stderr], stdout).toEqual([0, '']);
  expect(stdout).toMatch(/(\d+) flows: \1 passed/);
  expect(phone.requests).toContain(`reverse:forward:tcp:${new URL(shop.url).port};tcp:${new URL(shop.url).port}`);
  expect([phone.settings, phone.reversed.size, phone.automation.isRunning]).toEqual([settings, 0, false]);
  expect([...phone.unknown, ...phone.mishaps]).toEqual([]);
});

test(
  'each trouble with the device ends in a named verdict, and teardown still runs',
  { timeout: 300_000 },
  async () => {
    const android = await shopOnAndroid(
      tempFolder({
        '.autosana/hooks/tidy.sh': 'echo "tidied up"',
        '.autosana/tap.flow.yaml':
          'name: Tap\nteardown_hooks: [tidy]\ninstructions:\n  - Tap "Use a one-time code"\n  - Verify "Never there" is visible',
      }),
    );
    const { phone } = android;
    async function expectVerdict(pattern, troubleAtTap) {
      phone.automation.onRequest = (request) => request === 'POST /actions' && troubleAtTap();
      const { code, stdout } = await android.run();
      expect(stdout).toMatch(pattern);
      expect([code, stdout.includes('tidied up')]).toEqual([1, true]);
    }

    phone.installFailure = 'INSTALL_FAILED_INSUFFICIENT_STORAGE';
    await expectVerdict(/Tap: error.*refused to install.*out of space/s);
    phone.installFailure = undefined;
    await expectVerdict(/The app crashed.*IllegalStateException.*Tap: failed/s, () => phone.crash());
    await expectVerdict(/is not responding.*Tap: error/s, () => phone.hang());
    await expectVerdict(/(is offline|no longer connected).*Tap: error/s, android.unplug);
  },
);

test('a device that is unauthorized from the start names that, between setup and teardown', async () => {
  const home = tempFolder({
    '.autosana/hooks/seed.sh': 'echo "USER_ID=7" >> /tmp/autosana.env',
    '.autosana/hooks/tidy.sh': 'echo "removed user $USER_ID"',
    '.autosana/a.flow.yaml': 'name: A\nsetup_hooks: [seed]\nteardown_hooks: [tidy]\ninstructions: Tap "Go"',
  });
  const { env, close } = await startAndroid({ state: 'unauthorized' });
  onTestFinished(close);
  const { code, stdout } = await tapdeck(['run', '--app', API_DEMOS_APK_PATH, '--trust'], { home, cwd: home, env });
  expect([code, stdout]).toEqual([1, expect.stringMatching(/removed user 7.*A: error.*is unauthorized/s)]);
});

test('the automation server, which asks for no password, ends with a killed Tapdeck', async () => {
  const home = tempFolder({ '.autosana/a.flow.yaml': 'name: A\ninstructions: Wait 100 seconds' });
  const { phone, env, close } = await startAndroid();
  onTestFinished(close);
  const { child } = startTapdeck(['run', '--app', API_DEMOS_APK_PATH], { home, cwd: home, env });
  await expect.poll(() => phone.requests, { timeout: 90_000 }).toContain('GET /source');
  child.kill('SIGKILL');
  await expect.poll(() => [phone.automation.isRunning, phone.reversed.size]).toEqual([false, 0]);
});

test('doctor runs the contract on a device, and fails one that cannot open its page', async () => {
  const android = await startAndroid();
  onTestFinished(android.close);
  android.phone.packages.delete(BROWSER);
  const doctor = (id) => tapdeck(['doctor', '--device', id], { home: tempFolder(), env: android.env });
  expect(await doctor(android.serial)).toMatchObject({ code: 1, stdout: expect.stringContaining('has no browser') });
  expect(await doctor('web')).toMatchObject({ code: 0, stdout: expect.stringMatching(/passed (\d\d) of \1 checks/) });
});
