import { expect, onTestFinished, test } from 'vitest';
import { tryLockDevice } from '../../main/devices/mobile/device-lock.ts';
import { tapdeck } from '../support/cli.ts';
import { providerOnMac } from '../support/ios.ts';
import { startMac } from '../support/stand-in/ios/start.ts';
import { writeApp } from '../support/stand-in/ios/xcrun.ts';
import { tempFolder, tempServer } from '../support/temp.ts';
import { startPlaywrightServer } from '../support/web.ts';

const APP = 'dev.tapdeck.page';
const FLOW = 'instructions:\n  - Tap "Go"\n  - Verify "Arrived" is visible';
const PAGE = `<button onclick="fetch('/go').then(() => this.after('Arrived'))">Go</button>`;

/** An app whose button is answered only once `together` sessions have tapped it. */
async function project(together) {
  const held = [];
  const url = await tempServer((request, response) => {
    if (request.url !== '/go') return response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);
    if (held.push(response) >= together) for (const each of held.splice(0)) each.end();
  });
  const cwd = tempFolder({ '.autosana/a.flow.yaml': `name: A\n${FLOW}`, '.autosana/b.flow.yaml': `name: B\n${FLOW}` });
  const run = (args, env) => tapdeck(['run', '--step-timeout', '60', ...args], { home: tempFolder(), cwd, env });
  return { url, run };
}

async function simulators(count, together) {
  const { url, run } = await project(together);
  const mac = await startMac({ apps: { [APP]: url } });
  onTestFinished(mac.close);
  while (mac.phones.length < count) mac.add({ name: 'iPhone 15', runtime: 'iOS-17-5' });
  for (const phone of mac.phones) phone.state = 'Booted';
  const app = writeApp(mac.folder, 'Page', APP);
  return { mac, run: (...args) => run(['--app', app, ...args], mac.env) };
}

test('--workers runs flows on two devices at once', async () => {
  const { mac, run } = await simulators(2, 2);
  const { code, stdout } = await run('--workers', '2');
  expect(code, stdout).toBe(0);
  expect(mac.phones.map(({ launches, state }) => [launches.length, state])).toEqual([
    [1, 'Booted'],
    [1, 'Booted'],
  ]);
});

test('two processes take turns on one device, and each gets its verdict', async () => {
  const { mac, run } = await simulators(1, 1);
  const results = await Promise.all(['a', 'b'].map((key) => run(key)));
  expect(
    results.map(({ code }) => code),
    results.map(({ stdout }) => stdout).join(),
  ).toEqual([0, 0]);
  const turn = ['POST /session', 'POST /actions'];
  expect(mac.phone.requests.filter((request) => turn.includes(request))).toEqual([...turn, ...turn]);
});

test('a process that ends leaves the simulator that it booted to another that is using it', async () => {
  const { phone, id, provider, finish } = await providerOnMac();
  await (await provider.open(id, {}, new AbortController().signal)).close();
  const unlock = tryLockDevice(id);
  await provider.dispose().finally(unlock);
  expect([phone.state, phone.agent.isRunning]).toEqual(['Booted', false]);
  await finish();
});

test('--device takes a Playwright server, with workers', async () => {
  const { url, run } = await project(2);
  const { address } = await startPlaywrightServer();

  // With no browser of its own, only the server's can have run the flows.
  const { code, stdout } = await run(['--url', url, '--device', address.href, '--workers', '2'], {
    TAPDECK_BROWSER: '/none',
  });
  expect(code, stdout).toBe(0);
});

test('a Playwright server that cannot start its browser is an error, and the command ends', async () => {
  const { url, run } = await project(1);
  const { address } = await startPlaywrightServer();
  address.searchParams.set('launch-options', JSON.stringify({ executablePath: '/none' }));
  expect(await run(['a', '--url', url, '--device', address.href])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('/none'),
  });
});
