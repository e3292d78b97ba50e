import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { listApps } from '../../main/app/apps.ts';
import { createEnvironment, setVariable, variablesOf } from '../../main/app/environments.ts';
import { createFlow } from '../../main/app/flows.ts';
import { createHook } from '../../main/app/hooks.ts';
import { contentOf, getProject, updateProject } from '../../main/app/projects.ts';
import { availableConfinement } from '../../main/hooks/sandbox/confinement.ts';
import { tempFolder } from '../support/temp.ts';
import { sharedApp } from '../support/ui.ts';
import { servePages } from '../support/web.ts';

vi.mock('../../main/hooks/sandbox/confinement.ts', { spy: true });

const app = sharedApp();
const { button, link, field, tab, answer, choose } = app;

function trustedProject() {
  return updateProject(app.engine, app.storedProject(), { trusted: true }).id;
}

describe('hooks', () => {
  test('with no sandbox, nothing runs until the project is trusted', async () => {
    const projectId = app.storedProject();
    createHook(app.engine, projectId, { name: 'Greet', kind: 'bash', script: 'echo hello $WHO' });
    createFlow(app.engine, projectId, { name: 'Buy', setupHooks: ['greet'], variables: { WHO: 'Zoe' } });
    const page = await app.open('/hooks');
    await button('Add the variables of: Buy').waitFor();
    for (const [reply, trusted] of [
      ['Cancel', false],
      ['Trust and run', true],
    ]) {
      expect(await page.getByRole('log').count()).toBe(0);
      vi.mocked(availableConfinement).mockResolvedValueOnce('none');
      await button('Test Hook').click();
      await button(reply).click();
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      expect(getProject(app.engine, projectId).trusted).toBe(trusted);
    }
    await page.getByRole('log').getByText('hello Zoe').waitFor();
  });

  test('one is made from a template, given a variable and tested', async () => {
    const projectId = trustedProject();
    setVariable(app.engine, createEnvironment(app.engine, projectId, { name: 'Local' }).id, {
      key: 'CITY',
      value: 'Oslo',
    });
    const page = await app.open('/hooks');
    await button(/^Bash/).click();
    await answer('Seed');
    await field('Script').click();
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type('echo in ');
    await choose('Insert Variable', /CITY/);
    await page.keyboard.press('ControlOrMeta+Enter');

    await page.getByRole('log').getByText('in Oslo').waitFor();
    await page.getByLabel('Exports').getByText('TEST_EMAIL').waitFor();
    expect(contentOf(app.engine, projectId).hooks[0].script).toMatch(/echo in "\$CITY"$/);
    await app.expectAccessible();
  });

  test('output shows while the hook still runs, and its users are named', async () => {
    const projectId = trustedProject();
    const held = Promise.withResolvers();
    const url = await servePages({ '/': (_request, response) => held.promise.then(() => response.end()) });
    createHook(app.engine, projectId, {
      name: 'Wait',
      kind: 'javascript',
      script: `console.log('waiting'); await fetch('${url}'); process.exit(3);`,
    });
    createFlow(app.engine, projectId, { name: 'Buy', teardownHooks: ['wait'] });
    const page = await app.open('/hooks');
    await page.getByRole('main').getByText('Buy (teardown)').waitFor();
    await button('Test Hook').click();
    await page.getByRole('log').getByText('waiting').waitFor();
    held.resolve();
    await page.getByRole('status').getByText('Failed').waitFor();
  });
});

test('an environment takes a .env file, keeps secrets write-only, and is duplicated', async () => {
  const projectId = app.storedProject();
  const page = await app.open('/environments');
  await button('New environment').click();
  await answer('Local');
  await button('Import .env').click();
  await page.locator('input[type=file]').setInputFiles({
    name: '.env',
    mimeType: 'text/plain',
    buffer: Buffer.from('\uFEFFCITY=Oslo\r\nDB_PASSWORD=hunter2\r\n', 'utf16le'),
  });
  await expect.poll(() => field('Variables').inputValue()).toContain('Oslo');
  await button('Import').click();

  expect(await field('Value of DB_PASSWORD').inputValue()).toBe('');
  await field('Value of DB_PASSWORD').fill('hunter3');
  await page.keyboard.press('Enter');
  await expect.poll(() => field('Value of DB_PASSWORD').inputValue()).toBe('');
  await button('Delete CITY').click();
  await button('Undo').click();
  await field('Value of CITY').waitFor();
  await app.expectAccessible();

  await button('Environment actions').click();
  await page.getByRole('menuitem', { name: 'Duplicate' }).click();
  await answer('Staging');
  await link('Staging').waitFor();
  expect(variablesOf(app.engine, projectId, 'Staging').variables).toEqual([
    { key: 'CITY', value: 'Oslo', secret: false },
    { key: 'DB_PASSWORD', value: 'hunter3', secret: true },
  ]);
});

test('an app is added from an .apk or a web address, and a broken file leaves nothing behind', async () => {
  const projectId = app.storedProject();
  const page = await app.open('/apps');
  const upload = (name, buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
  await upload('broken.apk', Buffer.from('not a zip'));
  await page.getByRole('alert').waitFor();
  expect(readdirSync(join(app.engine.home, 'builds'))).toEqual([]);

  await upload(
    'server.apk',
    readFileSync('node_modules/appium-uiautomator2-server/apks/appium-uiautomator2-server-debug-androidTest.apk'),
  );
  await button('App: server').waitFor();
  await field('URL, path or bundle id').fill('shop.example.test');
  await button('Add app').click();
  await button('App: shop.example.test').waitFor();
  expect(listApps(app.engine, projectId)).toMatchObject([
    { platform: 'android', bundleId: 'io.appium.uiautomator2.server.test' },
    { platform: 'web', source: 'http://shop.example.test/' },
  ]);
  await app.expectAccessible();
});

test('settings keep the theme, make a working API key and export the project', async () => {
  createFlow(app.engine, app.storedProject(), { name: 'Buy', instructions: 'Tap Buy' });
  const page = await app.open('/settings');
  await page.getByRole('radio', { name: 'Dark' }).click();
  await tab('API keys').click();
  await button('New key').click();
  await answer('Script');
  const key = await page.getByRole('status').locator('code').textContent();
  const response = await fetch(`${app.server.origin}/api/v1/flows`, { headers: { 'x-api-key': key } });
  expect(await response.json()).toMatchObject({ flows: [{ name: 'Buy' }] });

  await page.reload();
  await tab('This project').click();
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe('dark');
  await app.expectAccessible();
  const folder = tempFolder();
  await button('Export to a folder…').click();
  await answer(folder);
  await page.getByText('Exported 1 file').waitFor();
  expect(readFileSync(join(folder, '.autosana', 'buy.flow.yaml'), 'utf8')).toContain('Tap Buy');
});
