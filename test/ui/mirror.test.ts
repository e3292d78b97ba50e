import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { addApp } from '../../main/app/apps.ts';
import { createEnvironment, setVariable, variablesOf } from '../../main/app/environments.ts';
import { createFlow, getFlow } from '../../main/app/flows.ts';
import { createHook } from '../../main/app/hooks.ts';
import { contentOf, updateProject } from '../../main/app/projects.ts';
import { startBatch } from '../../main/app/runs.ts';
import { mirrorIn } from '../support/mirror.ts';
import { sharedApp } from '../support/ui.ts';
import { servePages } from '../support/web.ts';

const app = sharedApp();
const { button, field } = app;
const mirror = mirrorIn(app);

async function openFlow(source, instructions = '', variables = {}) {
  const projectId = updateProject(app.engine, app.storedProject(), { trusted: true }).id;
  await addApp(app.engine, projectId, source);
  const environment = createEnvironment(app.engine, projectId, { name: 'Local' });
  for (const [key, value] of Object.entries(variables)) setVariable(app.engine, environment.id, { key, value });
  const { id } = createFlow(app.engine, projectId, { name: 'Buy', instructions });
  await app.open(`/flows/${id}`);
  await field('Steps').waitFor();
  return { projectId, id, saved: () => getFlow(app.engine, id).instructions.split('\n') };
}

const pageOf = async (html, routes = {}) => ({ source: await servePages({ '/': html, ...routes }) });

async function record() {
  await button('Record').click();
  await app.page.getByRole('group', { name: 'Recording' }).waitFor();
}

async function runWithNoCache(projectId, flowId) {
  const request = { projectId, flows: [flowId], environment: 'Local', cache: false, reset: true };
  return (await (await startBatch(app.engine, request)).finished).groups[0].runs[0];
}

describe('by hand', () => {
  test('it takes typing, pasting, choices, dialogs, the wheel and the device’s buttons', async () => {
    const html = `<h1 id="said">Start</h1><input aria-label="Note">
      <select aria-label="Size"><option>Small<option>Large</select>
      <button onclick="said.textContent = confirm('Sure?') ? 'Agreed' : 'Refused'">Ask</button>
      <a href="/next" style="display: block; margin-top: 1500px">Far below</a>`;
    const { projectId, id, saved } = await openFlow(await pageOf(html, { '/next': '<h1>Next</h1>' }));
    await record();
    await mirror.fill('Note', 'Zoë ');
    await app.page.keyboard.insertText('日本語 👍🏽');
    await mirror.see(({ value }) => value === 'Zoë 日本語 👍🏽');
    await mirror.tap('Size');
    await app.page.getByRole('option', { name: 'Large' }).click();
    await mirror.see(({ value }) => value === 'Large');
    await mirror.tap('Ask');
    await app.page.getByRole('complementary').getByText('Sure?').waitFor();
    await mirror.tap('OK');
    await mirror.see('Agreed');
    await app.page.mouse.wheel(0, 3000);
    await mirror.tap('Far below');
    await mirror.see('Next');
    await button('Back').click();
    await mirror.see(({ name }) => name === 'Far below' || name === 'Ask');
    await button('Restart app').click();
    await mirror.see('Start');
    await button('Rotate').click();
    await expect.poll(() => mirror.surface().evaluate((box) => box.clientWidth > box.clientHeight)).toBe(true);
    await button('Stop recording').click();

    await expect
      .poll(saved)
      .toEqual([
        'Enter "Zoë 日本語 👍🏽" in the Note field',
        'Select "Large" in the Size dropdown',
        'Tap "Ask"',
        'Tap "OK"',
        'Scroll down until "Far below" appears',
        'Tap "Far below"',
        'Go back',
        'Restart the app',
        'Rotate to landscape',
      ]);
    expect(await runWithNoCache(projectId, id)).toMatchObject({ status: 'passed', error: null });
  });

  test('the inspector shows an element, and no secret or password reaches the window', async () => {
    const html = `<p>Key: sk-live-98765</p><input type="password" aria-label="PIN" value="prefilled-pin">
      <button class="share" style="width: 40px; height: 40px"></button>`;
    const received = [];
    app.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(String(payload))));
    await openFlow(await pageOf(html), '', { API_KEY: 'sk-live-98765' });
    await button('Inspect').click();
    await app.page.locator('[aria-pressed=true]', { hasText: 'Inspect' }).waitFor();
    const inspector = app.page.getByRole('dialog', { name: 'Inspector' });
    const shown = [
      [({ name }) => name.startsWith('Key'), 'Key: ***'],
      ['PIN', '***'],
      [({ role }) => role === 'button', 'aria-label="Share"'],
    ];
    for (const [element, words] of shown) {
      await mirror.tap(element);
      await inspector.getByText(words).first().waitFor();
      await app.expectAccessible();
      await app.page.keyboard.press('Escape');
    }
    expect(received.join()).toContain('Key: ***');
    expect(received.join()).not.toMatch(/sk-live-98765|prefilled-pin/);
  });

  test('a double click reaches the page as one', async () => {
    await openFlow(await pageOf(`<h1 ondblclick="this.textContent = 'Twice'">Once</h1>`));
    await button('Open the app').click();
    // A busy machine may put too long between the two clicks.
    await expect
      .poll(async () => {
        await app.page.mouse.dblclick(...(await mirror.pointAt(({ role }) => role === 'heading')));
        return (await mirror.see(({ role }) => role === 'heading')).element.name;
      })
      .toBe('Twice');
  });

  test('an app that cannot be opened says why', async () => {
    await openFlow(await pageOf((request) => request.socket.destroy()));
    await button('Open the app').click();
    await app.page
      .getByRole('complementary')
      .getByRole('alert')
      .getByText(/127\.0\.0\.1/)
      .waitFor();
  });
});

describe('recording', () => {
  test('steps go into the middle of a flow, with a hook, a saved value and the variables that they set', async () => {
    const html = `<h1>Order</h1><p>Order number: A-1042</p><input aria-label="Coupon"><input aria-label="Reference">`;
    const { projectId, id, saved } = await openFlow(await pageOf(html), 'Verify "Order" is visible\nPress Escape');
    createHook(app.engine, projectId, {
      name: 'Make coupon',
      kind: 'bash',
      script: 'echo COUPON=HALF-OFF >> /tmp/autosana.env',
    });
    await app.page.locator('.cm-line').first().click();
    await record();
    await app.choose('Insert a hook', 'Make coupon');
    await field('Steps').getByText('Make coupon').waitFor();
    await mirror.fill('Coupon', 'HALF-OFF');
    await button('Add a check').click();
    await mirror.tap('Order number: A-1042');
    await button('Save its value as a variable…').click();
    await button('Add step').last().click();
    await field('Steps').getByText('order_number').waitFor();
    await mirror.fill('Reference', 'A-1042');
    await button('Stop recording').click();

    await expect
      .poll(saved)
      .toEqual([
        'Verify "Order" is visible',
        '${hooks:Make coupon}',
        'Get the variable COUPON and enter it in the Coupon field',
        'Save the order number as a variable called order_number',
        'Get the variable order_number and enter it in the Reference field',
        'Press Escape',
      ]);
    expect(await runWithNoCache(projectId, id)).toMatchObject({ status: 'passed', error: null });
  });

  test('a setup hook, written from the flow, makes the user that is recorded by its variables', async () => {
    const html = `<input id="user" aria-label="User"><input type="password" aria-label="Password">
      <button onclick="said.textContent = 'Hi ' + user.value">Sign in</button><h1 id="said"></h1>`;
    const { projectId, id, saved } = await openFlow(await pageOf(html));
    await app.choose('Add a setup hook', 'Write a new hook…');
    await button(/^Bash/).click();
    await app.answer('Make user');
    await field('Script').fill(
      'echo USERNAME=amy$RANDOM$RANDOM >> /tmp/autosana.env; echo PASSWORD=pw$RANDOM$RANDOM >> /tmp/autosana.env',
    );
    await app.page.getByRole('main').getByRole('link', { name: 'Buy' }).click();
    await record();
    await button('Run the setup').click();
    await button('Run the setup').waitFor({ state: 'detached' });
    for (const [name, key] of Object.entries({ User: 'USERNAME', Password: 'PASSWORD' })) {
      await mirror.tap(name, 'field');
      await app.choose('Type a variable', key);
      await mirror.see((element) => element.name === name && element.value);
    }
    await mirror.tap('Sign in');
    await button('Verify "Hi ${env:USERNAME}" is visible').click();
    await button('Stop recording').click();

    await expect
      .poll(saved)
      .toEqual([
        'Enter ${env:USERNAME} in the User field',
        'Enter ${env:PASSWORD} in the Password field',
        'Tap "Sign in"',
        'Verify "Hi ${env:USERNAME}" is visible',
      ]);
    expect(await runWithNoCache(projectId, id)).toMatchObject({ status: 'passed', error: null });
  });

  test('a control that shows under the pointer, a slider and a drag are recorded so that they replay', async () => {
    const html = `<style>li { height: 60px } li button { display: none; float: right } li:hover button { display: block }</style>
      <ul><li>Milk <button onclick="this.parentNode.remove()">Delete</button><li>Eggs <button>Delete</button></ul>
      <input type="range" aria-label="Volume" min="0" max="2" value="0">
      <p draggable="true">Invoice</p>
      <p ondragover="event.preventDefault()" ondrop="this.textContent = 'Filed'" style="padding: 40px">Archive</p>`;
    const { projectId, id, saved } = await openFlow(await pageOf(html));
    await record();
    await mirror.see('Volume');
    const rests = mirror.watchRests();
    await mirror.tap('Volume');
    await expect.poll(() => rests.some(([screen]) => screen.elements.some(({ value }) => value === '1'))).toBe(true);
    await app.page.mouse.move(...(await mirror.pointAt('Milk')));
    await mirror.tap('Delete');
    await mirror.see(({ name, bounds }) => name === 'Eggs' && bounds[1] < 60);
    await mirror.drag('Invoice', 'Archive');
    await button('Verify "Filed" is visible').click();
    await button('Stop recording').click();

    await expect
      .poll(saved)
      .toEqual([
        'Set the Volume slider to "1"',
        'Hover over "Milk"',
        'Tap Delete in the Milk row',
        'Drag "Invoice" onto "Archive"',
        'Verify "Filed" is visible',
      ]);
    expect(await runWithNoCache(projectId, id)).toMatchObject({ status: 'passed', error: null });
  });

  test('a stretch of the timeline becomes a bug report or a flow', async () => {
    const html = `<button>Warm up</button><input type="password" aria-label="Password" id="secret">
      <button onclick="console.error('refused <b>' + secret.value); fetch('/gone').then(() => (this.textContent = 'Oops'))">Pay</button>`;
    const { projectId } = await openFlow(await pageOf(html));
    await button('Open the app').click();
    await mirror.tap('Warm up');
    await mirror.fill('Password', 'tr0ub4dor');
    await mirror.tap('Pay');
    await mirror.see('Oops');
    await button('Timeline').click();
    const moment = (text) => app.page.getByRole('dialog').getByRole('listitem').filter({ hasText: text });
    await moment('Pay')
      .getByText(/\d errors/)
      .waitFor();
    await moment('Password').getByRole('button', { name: 'Start here' }).click();
    await field('Name').fill('Pay fails');
    await app.expectAccessible();

    const [download] = await Promise.all([app.page.waitForEvent('download'), button('Save a bug report').click()]);
    const report = readFileSync(await download.path(), 'utf8');
    expect(download.suggestedFilename()).toBe('pay-fails.html');
    expect(report).toContain('2. Tap &quot;Pay&quot;');
    expect(report).toContain('error: refused &lt;b&gt;***');
    expect(report).toMatch(/404: GET \S+\/gone/);
    expect(report.match(/<img /g)).toHaveLength(3);
    expect(report).not.toMatch(/tr0ub4dor|Warm up/);
    expect(variablesOf(app.engine, projectId, 'Local').variables).toEqual([]);

    await button('Make a flow').click();
    await app.page.locator('h1 [value="Pay fails"]').waitFor();
    const flow = contentOf(app.engine, projectId).flows.find(({ name }) => name === 'Pay fails');
    expect(flow.instructions).toBe('Enter ${env:PASSWORD} in the Password field\nTap "Pay"');
    expect(variablesOf(app.engine, projectId, 'Local').variables).toEqual([
      { key: 'PASSWORD', value: 'tr0ub4dor', secret: true },
    ]);
  });
});
