import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { API_DEMOS_APK_PATH } from 'android-apidemos';
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { readApk } from '../../main/devices/android/apk.ts';
import { AppLog } from '../../main/devices/android/logcat.ts';
import { createAndroidProvider } from '../../main/devices/android/provider.ts';
import { named, Probe } from '../../main/devices/contract/probe.ts';
import { providerOnStandIn } from '../support/android.ts';
import { startPhone } from '../support/stand-in/android/start.ts';
import { tempFolder } from '../support/temp.ts';
import { servePages, signal } from '../support/web.ts';

const APP = 'dev.tapdeck.notes';
const API_DEMOS = 'io.appium.android.apis';
const COUNTER = '<button onclick="this.nextSibling.textContent++">Add</button><p>0</p>';
const launchOf = (source, more) => ({ app: { source }, reset: false, config: {}, hostPorts: [], ...more });

async function sessionOn(android, pages = COUNTER, launch = {}) {
  android.phone.urls[APP] = await servePages(typeof pages === 'string' ? { '/': pages } : pages);
  const device = await android.provider.open(android.id, {}, signal);
  onTestFinished(() => device.close());
  const events = [];
  device.onEvent((event) => events.push(event));
  await device.launch(launchOf(APP, launch), signal);
  return { device, events, probe: new Probe(device, '', signal) };
}

describe('on one device', () => {
  let android, phone;
  beforeAll(async () => ({ phone } = android = await providerOnStandIn({ apps: { [APP]: undefined } })));
  afterAll(() => android.finish());
  const open = (pages, launch) => sessionOn(android, pages, launch);
  const count = (pattern) => phone.requests.filter((request) => pattern.test(request)).length;

  test('a tap on a settled screen takes two round trips: one read, and the tap', async () => {
    const { device, probe } = await open();
    await probe.find('Add');
    await expect.poll(() => device.screenshot(false)).toMatchObject({ format: 'jpeg' });
    const before = phone.requests.length;
    const screen = await device.read(signal);
    expect(screen.settled).toBe(true);
    await probe.perform({ kind: 'tap', element: named(screen, 'Add') });
    expect(phone.requests.slice(before)).toEqual(['GET /source', 'POST /actions']);
    await probe.find('1');
  });

  test('a sliding button is not settled until it has arrived', async () => {
    const slide = `this.animate({ translate: '200px' }, { duration: 1500, fill: 'forwards' })`;
    const { probe } = await open(`<button onclick="${slide}">Go</button>`);
    const [start] = (await probe.find('Go')).bounds;
    await probe.tap('Go');
    const moved = await probe.expect('a move', (screen) => named(screen, 'Go').bounds[0] > start);
    expect(named(moved, 'Go').bounds[0] - start).toBe(400);
  });

  test('the server stays up between sessions', async () => {
    await (await open()).probe.find('Add');
    const starts = count(/am instrument/);
    await (await open()).probe.find('Add');
    expect(count(/am instrument/)).toBe(starts);
  });

  test('a server that dies is restarted; a read is sent again, and an action never is', async () => {
    const { device, probe } = await open();
    const dieAt = (fatal) => {
      phone.automation.onRequest = (request) => {
        if (request !== fatal) return;
        phone.automation.onRequest = () => {};
        phone.automation.die();
      };
    };
    await probe.find('Add');
    dieAt('GET /source');
    const element = named(await device.read(signal), 'Add');

    const taps = count(/POST \/actions/);
    dieAt('POST /actions');
    await expect(device.perform({ kind: 'tap', element }, signal)).rejects.toMatchObject({ fault: 'disconnected' });
    await probe.find('Add');
    expect(count(/POST \/actions/)).toBe(taps + 1);
  });

  test('a connection that the server closes as idle costs no tap', async () => {
    const { probe } = await open();
    const element = await probe.find('Add');
    phone.automation.closeConnections();
    await android.adb('shell', 'true');
    await probe.perform({ kind: 'tap', element });
    await probe.find('1');
  });

  test('a keyboard that covers the target is hidden, and nothing is tapped until the screen is read again', async () => {
    const { device, probe } = await open(
      `<input aria-label="Note"><div style="position: fixed; bottom: 0">${COUNTER}</div>`,
    );
    await probe.type('Note', 'milk');
    const covered = await probe.expect('the keyboard', (screen) => screen.keyboard);
    expect(named(covered, 'Done')).toBeUndefined();
    expect(await device.perform({ kind: 'tap', element: named(covered, 'Add') }, signal)).toEqual({ kind: 'stale' });
    await probe.expect('no keyboard, and no tap', (screen) => !screen.keyboard && named(screen, '0'));
    await probe.tap('Add');
    await probe.find('1');
  });

  test('a button that has slid under a bar is scrolled clear, and the bar is not tapped', async () => {
    const bar =
      '<nav style="position: fixed; inset: auto 0 0; height: 90px; background: white"><a href="/away">Away</a></nav>';
    const { probe } = await open(
      `<div style="height: calc(100vh - 70px)"></div>${COUNTER}<p style="height: 100vh">End</p>${bar}`,
    );
    await probe.tap('Add');
    await probe.find('1');
  });

  test('a list that has been scrolled is taken back to its top, and then refreshed', async () => {
    let loads = 0;
    const rows = Array.from({ length: 30 }, (_, nth) => `<li style="height: 60px">Row ${nth}</li>`).join('');
    const page = (_request, response) =>
      response.setHeader('content-type', 'text/html').end(`<h1>Load ${++loads}</h1><ul>${rows}</ul>`);
    const { probe } = await open({ '/': page });
    await probe.find('Load 1');
    await probe.perform({ kind: 'scroll', direction: 'down' });
    await probe.find('Row 20');
    await probe.perform({ kind: 'refresh' });
    await probe.find('Load 2');
  });

  test('text is added to a password, which cannot be read', async () => {
    const { probe } = await open(
      '<input type="password" aria-label="Secret" oninput="this.nextSibling.textContent = this.value"><p></p>',
    );
    await probe.type('Secret', 'hunter');
    await probe.find('hunter');
    await probe.type('Secret', '2!', true);
    await probe.find('hunter2!');
  });

  test('a choice that a dropdown lacks is an error', async () => {
    const { probe } = await open('<select aria-label="Size"><option>Small</option></select>');
    await expect(probe.act('Size', (element) => ({ kind: 'setValue', element, value: 'Huge' }))).rejects.toThrow(
      'did not offer "Huge"',
    );
  });

  test('a file to upload is put on the device, chosen by name, and removed afterwards', async () => {
    const picker = `<button onclick="this.nextSibling.hidden = false">Attach</button><button hidden onclick="this.textContent = 'Chosen'">my photo.png</button>`;
    const { device, probe } = await open(picker);
    const path = join(tempFolder({ 'my photo.png': 'pixels' }), 'my photo.png');
    await probe.act('Attach', (element) => ({ kind: 'upload', element, path }));
    await probe.find('Chosen');
    expect([...phone.files].map(([name, data]) => `${name} ${data}`)).toEqual([
      expect.stringMatching(/^\/sdcard\/Download\/.*my photo.png pixels$/),
    ]);
    await device.close();
    expect(phone.files.size).toBe(0);
  });

  test("a toast is reported once, and the app's own log lines come through", async () => {
    const { events, probe } = await open(`<button onclick="console.error('no stock')">Buy</button>`);
    await probe.tap('Buy');
    phone.log(77, 'E', 'OtherApp', 'not ours');
    phone.toast('Saved');
    await probe.find('Saved');
    await expect.poll(() => events).toContainEqual({ kind: 'log', level: 'error', text: 'chromium: no stock' });
    expect(events.filter(({ kind }) => kind === 'message')).toEqual([{ kind: 'message', text: 'Saved' }]);
    expect(JSON.stringify(events)).not.toContain('not ours');
    phone.toast('Saved', 0);
  });

  test("a toast from before a launch is not on the new run's screen", async () => {
    const { device, probe } = await open();
    await probe.find('Add');
    phone.toast('Saved', 700);
    await device.launch(launchOf(APP), signal);
    expect(named(await device.read(signal), 'Saved')).toBeUndefined();
  });

  test('a crash is reported with its stack trace', async () => {
    const { events, probe } = await open();
    await phone.crash();
    await expect
      .poll(() => events)
      .toContainEqual({ kind: 'crash', log: expect.stringMatching(/FATAL EXCEPTION.*boom.*MainActivity.kt:42/s) });
    await probe.expect('the launcher', (screen) => screen.outsideApp);
  });

  test('an app that is not responding fails every read until it is launched again', async () => {
    const { device, probe } = await open();
    phone.hang();
    const readError = () =>
      device.read(signal).then(
        () => undefined,
        ({ fault, message }) => `${fault}: ${message}`,
      );
    await expect
      .poll(readError)
      .toBe(`notResponding: ${APP} is not responding. Android says: Input dispatching timed out`);
    await device.launch(launchOf(APP), signal);
    await probe.find('Add');
  });

  test('a deep link opens in the app, and one that nothing handles is an error', async () => {
    const { probe } = await open({ '/': 'Home', '/note/7': '<p>Note 7</p>' });
    await probe.perform({ kind: 'open', url: "notes://note/7?a=1&b='2'" });
    await probe.find('Note 7');
    expect(phone.intents.at(-1).data).toBe("notes://note/7?a=1&b='2'");
    await expect(probe.perform({ kind: 'open', url: 'other://x' })).rejects.toMatchObject({ fault: 'launchFailed' });
  });

  test('app data lasts through a launch, unless it is reset', async () => {
    const { device, probe } = await open(
      '<p></p><script>document.querySelector("p").textContent = "Visit " + (localStorage.n = +(localStorage.n ?? 0) + 1)</script>',
    );
    await probe.find('Visit 1');
    await device.launch(launchOf(APP), signal);
    await probe.find('Visit 2');
    await device.launch(launchOf(APP, { reset: true }), signal);
    await probe.find('Visit 1');
  });

  test('an APK is installed once, and its launch values keep their types', async () => {
    const { device, events } = await open();
    const config = {
      text: '42',
      int: -7,
      long: 2 ** 31,
      float: 1.5,
      flag: false,
      none: null,
      nested: { list: [1, 'a"b'] },
    };
    await device.launch(launchOf(API_DEMOS_APK_PATH), signal);
    await device.launch(launchOf(API_DEMOS_APK_PATH, { config }), signal);
    expect(count(new RegExp(`pm install .*${API_DEMOS}`))).toBe(1);
    expect(phone.files.size).toBe(0);
    expect(events.map(({ text }) => text)).toContainEqual(expect.stringContaining(`${API_DEMOS} 5.0.0 (25)`));
    expect(phone.intents.at(-1)).toMatchObject({
      component: `${API_DEMOS}/${API_DEMOS}.ApiDemos`,
      extras: {
        text: ['--es', '42'],
        int: ['--ei', '-7'],
        long: ['--el', '2147483648'],
        float: ['--ef', '1.5'],
        flag: ['--ez', 'false'],
        none: ['--esn'],
        nested: ['--es', '{"list":[1,"a\\"b"]}'],
      },
    });
  });

  test("any text reaches the app unchanged through the device's shell", async () => {
    const { device } = await open();
    phone.install('dev.tapdeck.plain', { activity: '.Main' });
    const text = fc.string({
      unit: fc.oneof(
        fc.constantFrom(...`'"\\$\`;&|<>()*?!#~ \n\t-={}`, '<exit 0>\n'),
        fc.string({ unit: 'grapheme', maxLength: 1 }),
      ),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(text, { size: 'medium' }), async (values) => {
        const config = Object.fromEntries(values.map((value, nth) => [`${nth} ${value}`, value]));
        await device.launch(launchOf('dev.tapdeck.plain', { config }), signal);
        expect(Object.entries(phone.intents.at(-1).extras)).toEqual(
          Object.entries(config).map(([key, value]) => [key, ['--es', value]]),
        );
      }),
      { numRuns: 15 },
    );
    await expect(device.launch(launchOf(APP, { config: { big: 'x'.repeat(70_000) } }), signal)).rejects.toThrow(
      'at most 65000 bytes',
    );
  });

  test("a refused install says why, and costs the installed app's data only with a reset", async () => {
    const { device } = await open();
    phone.install(API_DEMOS, { otherSigner: true });
    await expect(device.launch(launchOf(API_DEMOS_APK_PATH), signal)).rejects.toMatchObject({
      fault: 'installRefused',
      message: expect.stringContaining('signed with another key'),
    });
    expect(phone.packages.get(API_DEMOS).otherSigner).toBe(true);
    await device.launch(launchOf(API_DEMOS_APK_PATH, { reset: true }), signal);
    expect(phone.frontPackage).toBe(API_DEMOS);
    await expect(device.launch(launchOf('com.example.absent'), signal)).rejects.toMatchObject({
      fault: 'launchFailed',
    });
  });

  const stateOf = () =>
    structuredClone([
      phone.settings,
      phone.night,
      phone.mockLocation,
      phone.testProviders,
      phone.reversed,
      phone.packages.get(APP).granted,
    ]);
  async function changeEverything({ probe }) {
    await probe.perform({ kind: 'rotate', orientation: 'landscape' });
    for (const scheme of ['dark', 'dark']) await probe.perform({ kind: 'appearance', scheme });
    await probe.perform({ kind: 'location', latitude: 51.5, longitude: -0.1 });
    await probe.perform({ kind: 'permission', name: 'camera', granted: true });
  }

  test('every setting is put back, and a port that the user had reversed stays', async () => {
    phone.reversed.add(3000);
    const before = stateOf();
    const session = await open(COUNTER, { hostPorts: [3000, 4000] });
    await changeEverything(session);
    expect([...phone.reversed].toSorted()).toEqual([3000, 4000, 8081]);
    expect([
      phone.night,
      phone.testProviders.get('gps'),
      phone.settings.get('global transition_animation_scale'),
    ]).toEqual(['yes', '51.5,-0.1', '0']);
    expect(phone.packages.get(APP).granted.get('android.permission.CAMERA')).toBe(true);
    await expect(session.probe.perform({ kind: 'permission', name: 'contacts', granted: true })).rejects.toThrow(
      'does not ask for',
    );
    await session.device.close();
    expect(stateOf()).toEqual(before);
  });

  test('what a session that never closed left behind is put back by the next', async () => {
    const before = stateOf();
    await changeEverything(await open());
    await (await android.provider.open(android.id, {}, signal)).close();
    expect(stateOf()).toEqual(before);
  });
});

describe('a device that cannot be used', () => {
  async function standIn(options) {
    const android = await providerOnStandIn({ apps: { [APP]: undefined }, ...options });
    onTestFinished(android.finish);
    return android;
  }

  test.each(['unauthorized', 'offline'])('is listed as %s, and refuses to open under that name', async (state) => {
    const { provider, id } = await standIn({ state });
    expect(await provider.list()).toMatchObject([{ id, state }]);
    await expect(provider.open(id, {}, signal)).rejects.toMatchObject({ fault: state });
  });

  test('is too old', async () => {
    const { provider, id } = await standIn({ properties: { 'ro.build.version.sdk': '25' } });
    await expect(provider.open(id, {}, signal)).rejects.toThrow('older than 8');
  });

  test('is unplugged in a session, which still closes', async () => {
    const android = await standIn();
    const { device, probe } = await sessionOn(android);
    await probe.find('Add');
    android.unplug();
    await expect(device.read(signal)).rejects.toMatchObject({
      fault: expect.stringMatching(/disconnected|offline/),
      message: expect.stringContaining(android.id),
    });
    await device.close();
  });

  test('is not listed where there is no adb', async () => {
    vi.stubEnv('TAPDECK_ADB', 'none');
    const provider = createAndroidProvider(tempFolder());
    expect(await provider.list()).toEqual([]);
    await expect(provider.open('any', {}, signal)).rejects.toThrow('tapdeck devices setup');
  });
});

test('a phone is listed as one, and its data is not disposable', async () => {
  const android = await providerOnStandIn();
  const { phone, adbd } = await startPhone({ apps: { [APP]: undefined } });
  onTestFinished(() => android.finish().finally(() => (adbd.close(), phone.close())));
  const id = `127.0.0.1:${adbd.port}`;
  await android.adb('connect', id);
  await expect
    .poll(() => android.provider.list())
    .toContainEqual(expect.objectContaining({ id, kind: 'phone', state: 'ready', disposable: false }));
  await (await sessionOn({ ...android, id, phone })).probe.find('Add');
});

test('the package, activity and version are read from an APK', async () => {
  expect(await readApk(API_DEMOS_APK_PATH)).toMatchObject({
    packageName: API_DEMOS,
    activity: `${API_DEMOS}.ApiDemos`,
    versionName: '5.0.0',
    versionCode: 25,
  });
  const path = join(tempFolder(), 'broken.apk');
  writeFileSync(path, 'not a zip');
  await expect(readApk(path)).rejects.toThrow('is not an Android package');
});

test("a native crash counts, and another app's crash does not", () => {
  const events = [];
  const log = new AppLog((event) => events.push(event));
  log.follow('com.shop');
  log.add('01-02 03:04:05.678  4100  4100 E AndroidRuntime: Process: com.shop.other, PID: 4100');
  log.add('01-02 03:04:05.679  4200  4200 F DEBUG   : pid: 4001, tid: 4001, name: com.shop  >>> com.shop <<<');
  log.add('01-02 03:04:05.679  4200  4200 F DEBUG   : signal 11 (SIGSEGV)');
  log.flush();
  expect(events).toEqual([{ kind: 'crash', log: expect.stringMatching(/^pid: 4001.*SIGSEGV/s) }]);
});
