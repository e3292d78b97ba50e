import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { addApp } from '../../main/app/apps.ts';
import { createFlow } from '../../main/app/flows.ts';
import { listRuns } from '../../main/app/history.ts';
import { freePorts, sendMail } from '../support/inbox.ts';
import { startRepository } from '../support/stand-in/android/repository.ts';
import { startAndroid } from '../support/stand-in/android/start.ts';
import { tempFolder } from '../support/temp.ts';
import { sharedApp } from '../support/ui.ts';
import { startShop } from '../../resources/shop/server.js';

let android, repository, shop;

beforeAll(async () => {
  [shop, repository] = await Promise.all([startShop(), startRepository()]);
  android = await startAndroid({ apps: { 'dev.tapdeck.shop': shop.url } });
  for (const [name, value] of Object.entries({ ...android.env, TAPDECK_ANDROID_REPOSITORY: repository.url }))
    vi.stubEnv(name, value);
});

afterAll(async () => {
  await Promise.all([android.close(), repository.close(), shop.close()]);
  vi.unstubAllEnvs();
});

const app = sharedApp();
const { button } = app;

test('a flow runs on the Android device that the top bar shows', async () => {
  const projectId = app.storedProject();
  await addApp(app.engine, projectId, { source: 'dev.tapdeck.shop', platform: 'android' });
  createFlow(app.engine, projectId, { name: 'Open', instructions: 'Verify that "Corner Shop" appears' });
  const page = await app.open();
  await button(/^Device: (?!No device)/).waitFor();
  await button('Run flow').click();
  await page.getByRole('navigation').getByRole('link', { name: 'Passed Open' }).waitFor();
  expect(listRuns(app.engine, projectId).items).toMatchObject([{ platform: 'android' }]);
});

test('an emulator is set up after its licences are shown, then started and deleted', async () => {
  // The emulator keeps its console's token in the home folder.
  vi.stubEnv('HOME', tempFolder());
  app.storedProject();
  const page = await app.open('/devices');
  await button('Set up an emulator').click();
  await page.getByText('Terms of the image').waitFor();
  expect(repository.downloads).toEqual([]);
  await app.expectAccessible();
  await button('Accept and set up').click();

  const row = page.getByRole('listitem', { name: 'tapdeck' });
  await row.getByRole('button', { name: 'Start' }).click();
  await row.getByText('ready').waitFor();
  await button('Actions for tapdeck').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await button('Delete emulator').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await row.count()).toBe(0);
});

test('the inbox shows a message as it arrives, as text, with its code', async () => {
  const ports = await freePorts();
  for (const [name, value] of Object.entries(ports.env)) vi.stubEnv(name, value);
  app.storedProject();
  const page = await app.open('/inbox');
  await page.getByText('No messages yet').waitFor();
  await sendMail(ports, { to: 'zoe@example.com', subject: '<b>Welcome</b>', text: 'Your code is 482913' });
  await page.getByText('<b>Welcome</b>').waitFor();
  await button('Copy the code 482913').waitFor();
  await app.expectAccessible();
});
