// Usage: node bench/android.ts [DELAY_MS] [ROUNDS]
// One 20-step flow on the stand-in Android, through Tapdeck and through an Appium server with WebdriverIO.
// The stand-in adds DELAY_MS to each request. It says nothing of how long a real device takes to do the work.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectAdb } from '../main/devices/android/adb-client.ts';
import { AdbDevice } from '../main/devices/android/adb.ts';
import { automationServer } from '../main/devices/android/automation-server.ts';
import { pathOf } from '../main/devices/mobile/elements.ts';
import { poll } from '../main/system/poll.ts';
import { DEMO_USER, startShop } from '../resources/shop/server.js';
import { appiumHome, startAppium } from '../test/support/appium.ts';
import { startAndroid } from '../test/support/stand-in/android/start.ts';
import { inTurns, report } from './support/measure.ts';
import { installPeer } from './support/peers.ts';
import { passNode, passTapdeck, scratchFolder } from './support/processes.ts';

const [delayMs = 20, rounds = 7] = process.argv.slice(2).map(Number);
const APP = 'dev.tapdeck.shop';

const labelled = (label: string): string => `contains(@text, "${label}") or contains(@content-desc, "${label}")`;
const tap = (label: string) => ({
  words: `Tap "${label}"`,
  xpath: `//*[@clickable="true"][${labelled(label)}]`,
  verb: 'tap',
});
const see = (label: string) => ({
  words: `Verify "${label}" is visible`,
  xpath: `//*[${labelled(label)}]`,
  verb: 'see',
});
const type = (field: string, text: string) => ({
  words: `Enter "${text}" in the ${field} field`,
  xpath: `//*[@hint="${field}"]`,
  verb: 'type',
  text,
});
const STEPS = [
  type('Email', DEMO_USER.email),
  type('Password', DEMO_USER.password),
  tap('Sign in'),
  see('Compact Keyboard'),
  tap('Desk Lamp'),
  see('$35.00'),
  tap('Add to cart'),
  tap('Cart'),
  see('Desk Lamp'),
  tap('Increase quantity'),
  see('$70.00'),
  tap('Remove'),
  see('Your cart is empty.'),
  tap('Catalog'),
  tap('Travel Mug'),
  see('$16.00'),
  tap('Profile'),
  see(DEMO_USER.email),
  tap('Catalog'),
  see('Studio Headphones'),
];

/** Appium's waits are off, it skips every preparation that can be skipped, and its client polls quickly. */
const CLIENT = `
import { remote } from 'webdriverio';
const { port, capabilities, steps } = JSON.parse(process.argv[2]);
const driver = await remote({ hostname: '127.0.0.1', port, capabilities, logLevel: 'silent', strictSelectors: false, waitforInterval: 50, waitforTimeout: 10000 });
for (const { xpath, verb, text } of steps) {
  const element = await driver.$(xpath);
  if (element.error) await element.waitForExist();
  if (verb === 'tap') await element.click();
  if (verb === 'type') await element.addValue(text);
}
await driver.deleteSession();`;
const TUNING = {
  'appium:appPackage': APP,
  'appium:appActivity': '.MainActivity',
  'appium:noReset': false,
  'appium:settings[waitForIdleTimeout]': 0,
  'appium:settings[waitForSelectorTimeout]': 0,
  'appium:settings[actionAcknowledgmentTimeout]': 0,
};

const peer = installPeer('appium', ['appium@4', 'appium-uiautomator2-driver@10', 'webdriverio@10']);
writeFileSync(join(peer, 'client.js'), CLIENT);
const folder = scratchFolder();
mkdirSync(join(folder, '.autosana'));
writeFileSync(
  join(folder, '.autosana/shop.flow.yaml'),
  JSON.stringify({ name: 'Shop', instructions: STEPS.map(({ words }) => words) }),
);

const shop = await startShop();
const android = await startAndroid({ apps: { [APP]: shop.url }, delayMs });
const home = appiumHome(peer);
const warmServer = await startAppium(android, home);
const requests: Record<string, string[]> = {};

async function throughTapdeck(data: string): Promise<void> {
  const args = ['run', '--project', folder, '--app', APP, '--device', android.serial, '--reset'];
  await passTapdeck(data, args, { env: android.env });
}

async function throughAppium({ url, capabilities }: typeof warmServer): Promise<void> {
  const job = { port: Number(new URL(url).port), capabilities: { ...capabilities, ...TUNING }, steps: STEPS };
  await passNode(['client.js', JSON.stringify(job)], { cwd: peer });
}

/** What the stand-in costs any tool: start the server and a clean app, look once before each input and once at the end. */
async function floor(): Promise<void> {
  process.env['ANDROID_ADB_SERVER_PORT'] = android.env.ANDROID_ADB_SERVER_PORT;
  const adb = new AdbDevice(connectAdb(android.env.TAPDECK_ADB), android.serial);
  const server = automationServer(adb, 34);
  const { signal } = new AbortController();
  await Promise.all([server.ready(), adb.shell(`pm clear ${APP}; am start -W -n ${APP}/.MainActivity`)]);
  for (const step of STEPS.filter((each) => each.verb !== 'see' || each === STEPS.at(-1))) {
    const find = () => pathOf(server, { strategy: 'xpath', selector: step.xpath }, signal);
    const path = await poll(find, { timeoutMs: 10_000, everyMs: 0 });
    if (!path) throw new Error(`Not found: ${step.words}`);
    if (step.verb === 'tap') await server.act(`${path}/click`, {});
    if ('text' in step) await server.act(`${path}/value`, { text: step.text });
  }
  await server.stop();
}

const contenders = {
  'Tapdeck, cold process': () => throughTapdeck(join(folder, 'home')),
  'Tapdeck, first run in an empty data folder': () => throughTapdeck(scratchFolder()),
  'Appium, cold server and client': async () => {
    const server = await startAppium(android, home);
    await throughAppium(server).finally(server.close);
  },
  'Appium, running server and cold client': () => throughAppium(warmServer),
  'Floor: no process, checks or settling': floor,
};

try {
  const counted = Object.entries(contenders).map(([name, work]) => [
    name,
    async () => {
      shop.reset();
      await work();
      requests[name] = android.phone.requests.splice(0);
    },
  ]);
  report(
    `${STEPS.length} steps, with ${delayMs} ms added to each request`,
    await inTurns(rounds, Object.fromEntries(counted)),
  );
  console.log('\nRequests in the last round');
  for (const [name, all] of Object.entries(requests)) {
    const count = (pattern: RegExp): number => all.filter((request) => pattern.test(request)).length;
    const parts = {
      'screen reads and lookups': /source|elements?$/,
      inputs: /actions|click|value/,
      'adb streams': /^[a-z]/,
    };
    console.log(
      `  ${name.padEnd(44)} ${all.length}: ${Object.entries(parts)
        .map(([what, pattern]) => `${count(pattern)} ${what}`)
        .join(', ')}`,
    );
  }
} finally {
  await Promise.all([warmServer.close(), android.close(), shop.close()]);
  home.remove();
}
