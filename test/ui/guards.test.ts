import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { createApiKey } from '../../main/app/api-keys.ts';
import { servePages } from '../support/web.ts';
import { sharedApp } from '../support/ui.ts';

const app = sharedApp();
const token = () => new URL(app.server.url).hash.replace('#token=', '');

async function statusOf(path, headers = {}) {
  const [response] = await once(get(app.server.origin + path, { headers }), 'response');
  response.resume();
  return response.statusCode;
}

function socketStatus(query, headers = {}) {
  const socket = new WebSocket(`${app.server.origin.replace('http', 'ws')}/socket${query}`, { headers });
  onTestFinished(() => socket.terminate());
  return new Promise((resolve) => {
    socket.on('open', () => resolve(101)).on('error', () => {});
    socket.on('unexpected-response', (_request, response) => resolve(response.statusCode));
  });
}

describe('the connection', () => {
  test('needs the token', async () => {
    expect(await socketStatus('')).toBe(403);
    expect(await socketStatus('?token=wrong')).toBe(403);
    expect(await socketStatus(`?token=${token()}`, { origin: app.server.origin })).toBe(101);
    expect(await statusOf('/files/runs/x/steps/0')).toBe(403);
    expect(await statusOf(`/files/runs/x/steps/0?token=${token()}`)).toBe(400);
  });

  test.each([
    { origin: 'http://shop.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { host: 'shop.test' },
  ])('refuses %o on every route, even with the token and a key', async (foreign) => {
    app.storedProject();
    const key = { 'x-api-key': createApiKey(app.engine, { name: 'Script' }).key };
    expect(await statusOf('/api/v1/hooks', key)).toBe(200);
    for (const path of ['/', '/runs', '/api/v1/hooks', `/files/runs/x/steps/0?token=${token()}`])
      expect(await statusOf(path, { ...key, ...foreign }), path).toBe(403);
    expect(await socketStatus(`?token=${token()}`, foreign)).toBe(403);
  });

  test('cannot be reached by a page under test', async () => {
    const site = await servePages({ '/': '<h1>Shop</h1>' });
    await app.page.goto(site);
    const outcome = await app.page.evaluate(
      (url) =>
        new Promise((resolve) =>
          Object.assign(new window.WebSocket(url), {
            onopen: () => resolve('open'),
            onerror: () => resolve('refused'),
          }),
        ),
      `${app.server.origin.replace('http', 'ws')}/socket?token=${token()}`,
    );
    expect(outcome).toBe('refused');
  });
});

describe('the page', () => {
  test('runs only its own scripts, and cannot be framed', async () => {
    const policy = (await fetch(app.server.origin)).headers.get('content-security-policy');
    expect(policy.split('; ')).toEqual(
      expect.arrayContaining([
        "default-src 'none'",
        "script-src 'self'",
        "connect-src 'self'",
        "frame-ancestors 'none'",
      ]),
    );
  });

  test('keeps the token out of the address bar, and says what to do without one', async () => {
    const page = await app.open();
    expect(page.url()).not.toContain(token());
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await page.getByText('Not connected to Tapdeck').waitFor();
  });
});
