import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { chooseNoModel, modelSetting } from '../../main/app/models.ts';
import { DEFAULT_MODEL } from '../../main/models/gguf.ts';
import { startScriptedModel } from '../support/model.ts';
import { tempFolder } from '../support/temp.ts';
import { sharedApp } from '../support/ui.ts';
import { servePages } from '../support/web.ts';

const app = sharedApp();
const send = (body) => (_, response) => response.end(JSON.stringify(body));
const inUse = () => app.page.getByRole('region', { name: 'Model in use' });

beforeEach(async () => {
  const servers = await servePages({
    '/api/tags': send({ models: [{ name: 'sees' }] }),
    '/api/show': send({ capabilities: ['completion', 'vision'] }),
    '/api/v1/models': send({ models: [{ type: 'llm', key: 'reads' }] }),
  });
  vi.stubEnv('TAPDECK_OLLAMA_URL', servers);
  vi.stubEnv('TAPDECK_LM_STUDIO_URL', servers);
  vi.stubEnv('TAPDECK_LLAMA_SERVER', join(tempFolder(), 'absent'));
  chooseNoModel(app.engine);
  app.storedProject();
  await app.open('/settings/models');
});
afterEach(() => vi.unstubAllEnvs());

async function startModel() {
  const model = await startScriptedModel(() => ({ ready: true }));
  onTestFinished(model.close);
  return model;
}

async function editEndpoint(fields) {
  await app.button(/^(Add|Edit) endpoint$/).click();
  for (const [label, text] of Object.entries(fields)) await app.page.getByLabel(label).fill(text);
  await app.page.getByRole('dialog').getByRole('button', { name: 'Use' }).click();
  await app.page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function keySentTo(model, name) {
  await app.button('Test').click();
  await inUse().getByText(`${name} answered in`).waitFor();
  return model.requests.at(-1).headers.authorization;
}

test('a running server’s model is chosen, and then none', async () => {
  await app.button('Use sees').click();
  await inUse().getByText('reads screenshots').waitFor();
  expect(modelSetting(app.engine)).toMatchObject({ name: 'sees', hasVision: true });
  await app.expectAccessible();
  await app.button('Use no model').click();
  await inUse().getByText('No model.').waitFor();
  expect(modelSetting(app.engine)).toBeNull();
});

test('an endpoint’s key is kept through an edit, never reaches the page, and does not follow to another server', async () => {
  const [first, second] = [await startModel(), await startModel()];
  let received = '';
  app.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (received += payload)));
  await app.page.reload();
  await editEndpoint({ 'Base URL': first.endpoint.url, 'Model name': 'small', 'API key': 'sk-hunter2' });
  expect(await keySentTo(first, 'small')).toBe('Bearer sk-hunter2');
  await editEndpoint({ 'Model name': 'large' });
  expect(await keySentTo(first, 'large')).toBe('Bearer sk-hunter2');
  await editEndpoint({ 'Base URL': second.endpoint.url });
  expect(await keySentTo(second, 'large')).toBeUndefined();
  expect([received.includes('large'), received.includes('hunter2')]).toEqual([true, false]);

  second.close();
  await app.button('Test').click();
  await inUse().getByRole('alert').getByText('did not answer').waitFor();
});

test('typing the address of another machine says what would be sent there', async () => {
  await app.button('Add endpoint').click();
  await app.field('Base URL').fill('https://models.example/v1');
  await app.page.getByText('models.example is not on this machine').waitFor();
  await app.expectAccessible();
  await app.field('Base URL').fill('http://localhost/v1');
  expect(await app.page.getByText('is not on this machine').count()).toBe(0);
});

test('a folder with a model is chosen, and one without is refused', async () => {
  await app.button('Choose a folder').click();
  await app.answer(tempFolder({ 'notes.txt': '' }));
  await app.page.getByRole('alert').getByText('holds none').waitFor();
  const folder = tempFolder({ 'tiny.gguf': '' });
  await app.answer(folder);
  await inUse().getByText('llama-server is not installed').waitFor();
  expect(modelSetting(app.engine)).toMatchObject({ kind: 'local', path: join(folder, 'tiny.gguf') });
});

test('the default model’s download shows progress, can be cancelled, and ends with it chosen', async () => {
  const { repository, files } = DEFAULT_MODEL;
  const content = 'x'.repeat(4096);
  const lfs = { oid: createHash('sha256').update(content).digest('hex'), size: content.length };
  const dropped = Promise.withResolvers();
  let serve = (response) => response.on('close', dropped.resolve).write(content.slice(0, 2048));
  const hub = await servePages({
    [`/api/models/${repository}/tree/main`]: send(files.map((path) => ({ path, lfs }))),
    ...Object.fromEntries(
      files.map((name) => [`/${repository}/resolve/main/${name}`, (_, response) => serve(response)]),
    ),
  });
  vi.stubEnv('HF_ENDPOINT', hub);
  await app.button('Download').click();
  await app.page.getByText('2 KiB of 8 KiB').waitFor();
  await app.button('Cancel').click();
  await dropped.promise;
  expect(modelSetting(app.engine)).toBeNull();

  serve = (response) => response.end(content);
  await app.button('Download').click();
  await inUse().getByText(files[0], { exact: true }).waitFor();
});
