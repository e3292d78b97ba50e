import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { named } from '../../main/devices/contract/probe.ts';
import { readBundle } from '../../main/devices/ios/bundle.ts';
import { environmentOf } from '../../main/devices/ios/environment.ts';
import { keystrokeFor } from '../../main/devices/ios/keys.ts';
import { readSettled } from '../../main/devices/read-settled.ts';
import { DEMO_USER, startShop } from '../../resources/shop/server.js';
import { providerOnMac } from '../support/ios.ts';
import { writeApp } from '../support/stand-in/ios/xcrun.ts';
import { tempFolder } from '../support/temp.ts';

const SHOP = 'dev.tapdeck.shop';
const signal = new AbortController().signal;

test('a .app gives its bundle id from either form of Info.plist, and any other build is refused with the reason', () => {
  const folder = tempFolder({
    'Mac.app/Contents/Info.plist': '',
    'Empty.app/readme': '',
    'Broken.app/Info.plist': 'bplist00',
  });
  for (const binary of [true, false])
    expect(readBundle(writeApp(folder, 'Shop', SHOP, { binary })).bundleId).toBe(SHOP);
  expect(() => readBundle(writeApp(folder, 'Phone', SHOP, { platform: 'iPhoneOS' }))).toThrow(
    /built for a real iPhone.*-sdk iphonesimulator/,
  );
  expect(() => readBundle(join(folder, 'Mac.app'))).toThrow('is a Mac app');
  expect(() => readBundle(join(folder, 'Empty.app'))).toThrow('has no Info.plist');
  expect(() => readBundle(join(folder, 'Broken.app'))).toThrow('cannot be read');
});

test('launch values become text that gives them back, and what no environment can hold is refused', async () => {
  await fc.assert(
    fc.property(
      fc.jsonValue().filter((value) => typeof value !== 'string'),
      (value) => {
        expect(environmentOf({ key: value }).key).toBe(JSON.stringify(value));
      },
    ),
  );
  expect(() => environmentOf({ 'a=b': 1 })).toThrow('"a=b"');
  expect(() => environmentOf({ key: 'a\0b' })).toThrow('NUL');
});

test('keys are typed where a soft keyboard has them, and struck otherwise', () => {
  expect(['Enter', 'é', 'Escape', 'Meta+Shift+Z'].map(keystrokeFor)).toEqual([
    '\n',
    'é',
    { key: 'XCUIKeyboardKeyEscape', modifierFlags: 0 },
    { key: 'z', modifierFlags: 18 },
  ]);
  for (const key of ['VolumeUp', 'Hyper+A']) expect(() => keystrokeFor(key)).toThrow('iOS has no key');
});

describe('a session on a simulator', () => {
  let shop, started, phone, device, build;
  const launch = (options) =>
    device.launch(
      { app: { name: 'Shop', source: build }, reset: false, config: {}, hostPorts: [], ...options },
      signal,
    );
  const perform = (action) => device.perform(action, signal);
  const find = async (name) =>
    named(await readSettled(device, signal, { wanted: (screen) => named(screen, name), timeoutMs: 30_000 }), name);
  const type = async (name, text) => perform({ kind: 'type', element: await find(name), text, append: false });
  const listen = (kind) => {
    const events = [];
    device.onEvent((event) => event.kind === kind && events.push(event));
    return events;
  };

  beforeAll(async () => {
    shop = await startShop();
    started = await providerOnMac({ apps: { [SHOP]: shop.url } });
    phone = Object.assign(started.phone, { isBootedByAnother: true });
    build = writeApp(started.mac.folder, 'Shop', SHOP);
  });
  beforeEach(async () => {
    device = await started.provider.open(started.id, {}, signal);
    await launch({ reset: true });
  });
  afterEach(() => device.close());
  afterAll(() => Promise.all([started.finish(), shop.close()]));

  test('the app gets its launch values byte for byte, also when it is reopened', async () => {
    const text = ` "it's" $HOME \`x\` 日本語\n-n `;
    await launch({ config: { text, count: 3, on: true, nested: { list: [1] } } });
    await perform({ kind: 'terminate' });
    await perform({ kind: 'reopen' });
    const environment = { text, count: '3', on: 'true', nested: '{"list":[1]}' };
    expect(phone.launches.slice(-2)).toEqual([1, 2].map(() => ({ bundleId: SHOP, environment })));
  });

  test("a launch waits for the log and for iOS to know the app, and the app's links open with no question", async () => {
    const logs = listen('log');
    Object.assign(phone, { isRegistering: true, logStartMs: 700 });
    await launch();
    phone.logStartMs = 0;
    await expect.poll(() => logs).toContainEqual({ kind: 'log', level: 'info', text: 'Starting' });
    await perform({ kind: 'open', url: 'shop://' });
    expect([...phone.approvedSchemes]).toEqual([['shop', SHOP]]);
  });

  test('data outlasts a new build, and a reset clears it even with only the bundle id to go by', async () => {
    await type('Email', DEMO_USER.email);
    await type('Password', DEMO_USER.password);
    await perform({ kind: 'press', key: 'Enter' });
    expect(await find('Orders')).toBeDefined();
    await launch();
    expect(await find('Orders')).toBeDefined();
    await launch({ app: { name: 'Shop', source: SHOP }, reset: true });
    expect(await find('Password')).toBeDefined();
    await expect(launch({ app: { name: 'X', source: 'dev.absent' } })).rejects.toMatchObject({ fault: 'launchFailed' });
  });

  test('it finds out which field has the focus, and hides the keyboard without submitting', async () => {
    const requests = shop.requests.length;
    await type('Password', 'secret');
    expect([(await find('Email')).focused, (await find('Password')).focused]).toEqual([undefined, true]);
    await perform({ kind: 'hideKeyboard' });
    expect([(await device.read(signal)).keyboard, shop.requests.length]).toEqual([undefined, requests]);
  });

  test('a tap on a settled screen is one request', async () => {
    const element = await find('Use a one-time code');
    const before = phone.requests.length;
    await perform({ kind: 'tap', element });
    expect(phone.requests.slice(before)).toEqual(['POST /actions']);
  });

  test('settings and offered files are put back at the end, and a permission is no crash', async () => {
    const crashes = listen('crash');
    const path = join(tempFolder({ 'receipt.txt': 'paid' }), 'receipt.txt');
    const files = join(phone.dataPath, 'Containers/Shared/AppGroup/FILES/File Provider Storage');
    await expect(perform({ kind: 'upload', element: await find('Use a one-time code'), path })).rejects.toThrow(
      'did not offer "receipt"',
    );
    await perform({ kind: 'permission', name: 'photos', granted: true });
    await perform({ kind: 'appearance', scheme: 'dark' });
    await perform({ kind: 'location', latitude: 51.5, longitude: -1e-7 });
    await perform({ kind: 'rotate', orientation: 'landscape' });
    await expect(perform({ kind: 'permission', name: 'notifications', granted: true })).rejects.toThrow(
      'its own dialog',
    );
    const state = () => [
      phone.appearance,
      phone.location,
      phone.orientation,
      [...phone.permissions],
      readdirSync(files),
    ];
    expect(state()).toEqual(['dark', '51.5000000,-0.0000001', 'LANDSCAPE', [['photos', 'grant']], ['receipt.txt']]);
    expect([(await device.read(signal)).outsideApp, crashes]).toEqual([false, []]);
    await device.close();
    expect([...state(), existsSync(path)]).toEqual(['light', undefined, 'PORTRAIT', [], [], true]);
  });

  test('its log is followed, and a crash is reported once; leaving or ending the app is none', async () => {
    const [logs, crashes] = [listen('log'), listen('crash')];
    await expect
      .poll(() => (phone.say(SHOP, 'Error', 'No network'), logs))
      .toContainEqual({ kind: 'log', level: 'error', text: 'No network' });
    for (const kind of ['home', 'terminate', 'reopen']) await perform({ kind }).then(() => device.read(signal));
    expect(crashes).toEqual([]);
    await phone.crash();
    await device.read(signal).then(() => device.read(signal));
    expect(crashes).toEqual([{ kind: 'crash', log: expect.stringMatching(/EXC_BREAKPOINT.*Shop Cart\.remove/s) }]);
  });

  test('a dead agent is started again for a read, but a tap is never sent twice', async () => {
    phone.agent.die();
    const element = await find('Use a one-time code');
    const before = phone.requests.length;
    phone.agent.onRequest = (request) => request === 'POST /actions' && phone.agent.die();
    await expect(perform({ kind: 'tap', element })).rejects.toMatchObject({ fault: 'disconnected' });
    await device.read(signal);
    expect(phone.requests.slice(before).filter((request) => request === 'POST /actions')).toHaveLength(1);
  });
});
