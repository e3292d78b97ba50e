import { once } from 'node:events';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { createApiKey, deleteApiKey } from '../../main/app/api-keys.ts';
import { updatePreferences } from '../../main/app/preferences.ts';
import { createProject } from '../../main/app/projects.ts';
import { startTapdeck } from '../support/cli.ts';
import { FLOW, projectFolder, tempEngine } from '../support/library.ts';
import { tempFolder, tempServer } from '../support/temp.ts';

const KEY = 'test-key';

/** Starts `tapdeck serve`. `call` also checks each answer against the OpenAPI document. */
async function serve(files = {}, args = []) {
  const [home, folder] = [tempFolder(), projectFolder(files)];
  const server = startTapdeck(['serve', '--project', folder, '--port', '0', ...args], {
    home,
    env: { TAPDECK_API_KEY: KEY },
  });
  onTestFinished(async () => {
    server.child.kill();
    await server.ended;
  });
  await expect.poll(() => server.output.stdout + server.output.stderr).toMatch(/http:\/\/127\.0\.0\.1:\d+\/#/);
  const [origin] = /http:\/\/127\.0\.0\.1:\d+(?=\/#)/.exec(server.output.stdout);

  async function send(method, path, body, headers) {
    const outgoing = request(`${origin}/api/v1${path}`, { method, headers, agent: false });
    const [response] = await once(outgoing.end(typeof body === 'string' ? body : JSON.stringify(body)), 'response');
    return { status: response.statusCode, body: await json(response) };
  }
  const { body: document } = await send('GET', '/openapi.json');

  async function call(method, path, body, headers = { 'X-API-Key': KEY }) {
    const answer = await send(method, path, body, headers);
    const { responses } = document.paths[path.split('?')[0].replace(/[\da-f-]{36}/, '{id}')][method.toLowerCase()];
    z.fromJSONSchema((responses[answer.status] ?? responses['4XX']).content['application/json'].schema).parse(
      answer.body,
    );
    return answer;
  }
  const statusOf = async (...parts) => (await call(...parts)).status;
  const bodyOf = async (...parts) => (await call(...parts)).body;
  return { home, folder, document, call, statusOf, bodyOf };
}

const NO_SUCH_ID = '00000000-0000-0000-0000-000000000000';

test('a request needs a valid key, our own Host and Origin, and a sound body', async () => {
  const { home, statusOf, bodyOf } = await serve({ 'a.flow.yaml': FLOW });
  const get = (headers) => statusOf('GET', '/flows', undefined, headers);
  expect([await get({}), await get({ 'X-API-Key': 'wrong' }), await get()]).toEqual([401, 403, 200]);
  expect(await get({ 'X-API-Key': KEY, Origin: 'http://localhost:1' })).toBe(403);
  expect(await get({ 'X-API-Key': KEY, Host: 'shop.test' })).toBe(403);
  expect(await statusOf('POST', '/flows', '{"name":')).toBe(422);
  expect(await statusOf('POST', '/flows', '[]')).toBe(422);
  expect(await statusOf('POST', '/flows', '', { 'X-API-Key': KEY, 'Content-Length': 3_000_000 })).toBe(413);
  const chunked = { 'X-API-Key': KEY, 'Transfer-Encoding': 'chunked' };
  expect(await statusOf('POST', '/suites', { name: 'A' }, chunked)).toBe(201);
  expect(await statusOf('POST', '/suites', ' '.repeat(2 * 1024 * 1024 + 1), chunked)).toBe(413);

  const engine = tempEngine(home);
  const { id, key } = createApiKey(engine, { name: 'CI' });
  const other = createProject(engine, { name: 'Other' });
  updatePreferences(engine, { projectId: other.id });
  expect((await bodyOf('GET', '/flows', undefined, { 'X-API-Key': key })).count).toBe(1);
  expect((await bodyOf('GET', '/flows', undefined, { 'X-API-Key': key, 'X-Tapdeck-Project': other.id })).count).toBe(0);
  deleteApiKey(engine, id);
  expect(await get({ 'X-API-Key': key })).toBe(403);
});

test('hooks are created, changed, tested and deleted, as files', async () => {
  const { folder, call, statusOf, bodyOf } = await serve();
  const fields = { name: 'Seed DB', script: 'echo "$WHO"', script_type: 'bash', description: 'Fills it' };
  const { status, body: hook } = await call('POST', '/hooks', fields);
  expect([status, hook]).toMatchObject([201, fields]);
  expect(readFileSync(join(folder, '.autosana/hooks/Seed DB.sh'), 'utf8')).toBe(fields.script);
  expect(await statusOf('POST', '/hooks', fields)).toBe(409);
  for (const wrong of [{ name: '' }, { name: 'x'.repeat(256) }, { script_type: 'ruby' }, { script: undefined }]) {
    expect(await statusOf('POST', '/hooks', { ...fields, name: 'New', ...wrong })).toBe(422);
  }
  expect(await statusOf('POST', '/hooks', { ...fields, name: 'я'.repeat(255) })).toBe(201);

  const path = `/hooks/${hook.id}`;
  expect(await statusOf('PATCH', path, { colour: 'red' })).toBe(400);
  const changed = { script: '{"who": "${env:WHO}"}', script_type: 'launch_args', description: null };
  expect(await bodyOf('PATCH', path, changed)).toEqual({ ...hook, ...changed });
  expect(await bodyOf('POST', `${path}/test`, { variables: 'WHO=a,b=,X=1' })).toMatchObject({
    status: 'passed',
    output: expect.stringContaining('"a"'),
  });

  const flow = await bodyOf('POST', '/flows', { name: 'Buy', instructions: 'Tap Buy', setup_hooks: ['seed-db'] });
  expect(await bodyOf('GET', `/hooks?flow_id=${flow.id}`)).toMatchObject({ count: 1, hooks: [{ id: hook.id }] });
  expect(await call('DELETE', path)).toEqual({ status: 409, body: { detail: expect.stringContaining('"Buy"') } });
  await call('DELETE', `/flows/${flow.id}`);
  expect([await statusOf('DELETE', path), await statusOf('GET', path)]).toEqual([200, 404]);
});

test('a secret can be written but not read', async () => {
  const { statusOf, bodyOf } = await serve({ 'hooks/show.json': '{"pin": "${env:PIN}"}' });
  const { id: environment_id } = await bodyOf('POST', '/environments', { name: 'dev' });
  const fields = { environment_id, key: 'PIN', value: 'hunter22', is_secret: true };
  const variable = await bodyOf('POST', '/env-vars', fields);
  const path = `/env-vars/${variable.id}`;
  expect(variable).toMatchObject({ value: '***', is_secret: true });
  expect(await statusOf('POST', '/env-vars', fields)).toBe(409);
  expect(await statusOf('POST', '/env-vars', { ...fields, environment_id: NO_SUCH_ID })).toBe(404);
  expect(await statusOf('PATCH', path, { is_secret: false })).toBe(422);
  expect(await statusOf('PATCH', path, { ...variable, is_secret: false })).toBe(422);
  expect((await bodyOf('GET', '/environments')).environments).toEqual([
    { id: environment_id, name: 'dev', env_vars: [variable] },
  ]);
  const [hook] = (await bodyOf('GET', '/hooks')).hooks;
  expect(JSON.parse((await bodyOf('POST', `/hooks/${hook.id}/test`, { environment_id })).output)).toEqual({
    pin: '***',
  });
  expect([await statusOf('DELETE', path), await statusOf('GET', path)]).toEqual([200, 404]);
});

test('flows and suites are made, run and reported, and changes to files are followed', async () => {
  const page = await tempServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end('<h1>Hello a,b</h1>'),
  );

  const { folder, statusOf, bodyOf } = await serve({}, ['--url', page]);

  const suite = await bodyOf('POST', '/suites', { name: 'Greeting', auth_instructions: 'Verify "Hello" is visible' });
  const flows = { Greets: 'Verify "Hello ${env:WHO}" is visible', Errs: 'Type ${env:UNSET}' };
  for (const [name, instructions] of Object.entries(flows))
    await bodyOf('POST', '/flows', { name, instructions, suite_id: suite.id });
  writeFileSync(join(folder, '.autosana/new.flow.yaml'), `${FLOW}labels: [smoke]`);
  await expect.poll(() => bodyOf('GET', '/labels')).toEqual({ labels: [{ id: 'smoke', name: 'smoke' }], count: 1 });
  expect((await bodyOf('GET', '/suites')).suites).toMatchObject([
    { auth_instructions: 'Verify "Hello" is visible', flow_ids: { length: 2 } },
  ]);

  const [{ id: app_id }] = (await bodyOf('GET', '/apps')).apps;
  const start = { app_id, suite_ids: [suite.id], variables: 'X=1,WHO=a,b' };
  const wrongs = [
    { suite_ids: [] },
    { app_id: null },
    { app_id: NO_SUCH_ID },
    { flow_ids: [NO_SUCH_ID] },
    { environment: 'none' },
  ];
  expect(await Promise.all(wrongs.map((wrong) => statusOf('POST', '/flows/run', { ...start, ...wrong })))).toEqual([
    422, 422, 404, 404, 404,
  ]);

  const { batch_id, flow_run_count } = await bodyOf('POST', '/flows/run', start);
  const progress = () => bodyOf('GET', `/runs/status?batch_id=${batch_id}`);
  await expect.poll(progress, { timeout: 90_000 }).toMatchObject({ is_complete: true });
  const { summary, run_groups } = await progress();
  expect(summary).toMatchObject({
    total_groups: 1,
    failed_groups: 1,
    total_flows: flow_run_count,
    passed_flows: 1,
    error_flows: 1,
  });
  const [passed, erred] = run_groups[0].runs;
  expect(erred.summary).toContain('UNSET');
  expect(await bodyOf('GET', `/runs/${passed.id}`)).toMatchObject({
    flow_name: 'Greets',
    platform: 'web',
    completed_at: expect.any(String),
    actions: [{ status: 'passed' }],
  });
  expect(await bodyOf('GET', '/runs?status=error')).toMatchObject({ runs: [{ id: erred.id }], next_cursor: null });
});

test('the OpenAPI document is valid, and a launch configuration must be a JSON object', async () => {
  const { document, statusOf, bodyOf } = await serve();
  expect(await new Validator().validate(document)).toEqual({ valid: true });
  const hook = { name: 'Flags', script_type: 'launch_args' };
  expect(await statusOf('POST', '/hooks', { ...hook, script: '[1]' })).toBe(422);
  const { id } = await bodyOf('POST', '/hooks', { ...hook, script: '{}' });
  expect(await statusOf('PATCH', `/hooks/${id}`, { script: '{' })).toBe(422);
});

test('a value that is made a secret is at once in no file', async () => {
  const { home, bodyOf } = await serve();
  const { id: environment_id } = await bodyOf('POST', '/environments', { name: 'dev' });
  const { id } = await bodyOf('POST', '/env-vars', { environment_id, key: 'PIN', value: 'Qzplainx' });
  const holders = () => globSync(join(home, 'tapdeck.db*')).filter((file) => readFileSync(file).includes('Qzplainx'));
  expect(holders()).not.toEqual([]);
  await bodyOf('PATCH', `/env-vars/${id}`, { is_secret: true });
  expect(holders()).toEqual([]);
});
