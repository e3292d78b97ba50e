import { beforeEach, expect, test, vi } from 'vitest';
import { Session } from '../../../main/devices/web/session.ts';
import { openApp, servePages, sharedBrowser } from '../../support/web.ts';

const { provider } = sharedBrowser();
const newContexts = vi.spyOn(Session, 'open');
beforeEach(() => void newContexts.mockClear());

/** Shows all that a page can find out about earlier visits. */
const PROBE = `<style>html, body { height: 100%; margin: 0 }</style><script src="/cached.js"></script><script type="module">
  const names = async (entries) => Array.fromAsync(await entries);
  const found = {
    cookies: await (await fetch('/cookies')).text(),
    local: { ...localStorage },
    session: { ...sessionStorage },
    databases: await indexedDB.databases(),
    caches: await caches.keys(),
    files: await names((await navigator.storage.getDirectory()).keys()),
    buckets: await navigator.storageBuckets.keys(),
    locks: (await navigator.locks.query()).held,
    workers: (await navigator.serviceWorker.getRegistrations()).length,
    location: (await navigator.permissions.query({ name: 'geolocation' })).state,
    history: [history.length, history.state, navigation.entries().length, document.referrer],
    name,
    view: [innerWidth, innerHeight, scrollY, matchMedia('(prefers-color-scheme: dark)').matches, document.hidden],
    input: [navigator.userActivation.hasBeenActive, document.body.matches(':hover')],
    cached: [window.cachedScript, await (await fetch('/cached.txt')).text()],
  };
  document.body.append(Object.assign(document.createElement('p'), { id: 'found', textContent: JSON.stringify(found) }));
</script>`;

const LITTER = `<script src="/cached.js"></script><script type="module">
  await fetch('/set-cookie');
  await (await fetch('/cached.txt')).text();
  document.cookie = 'script=1; max-age=999';
  localStorage.a = sessionStorage.a = window.name = 'used';
  history.pushState('used', '', '#used');
  await new Promise((resolve) => (indexedDB.open('used').onsuccess = resolve));
  await (await caches.open('used')).put('/x', new Response(''));
  await (await navigator.storage.getDirectory()).getFileHandle('used', { create: true });
  await navigator.storageBuckets.open('used');
  navigator.locks.request('used', () => new Promise(() => {}));
  setInterval(() => (localStorage.b = sessionStorage.b = document.cookie = 'late=1'), 1000 / 8);
  const lastWords = () => {
    sessionStorage.c = window.name = 'left';
    document.cookie = 'left=1';
  };
  for (const type of ['beforeunload', 'pageswap', 'pagehide', 'visibilitychange', 'unload'])
    for (const target of [window, document]) {
      target['on' + type] = lastWords;
      target.addEventListener(type, lastWords, true);
    }
  document.body.innerHTML = '<button id="done" style="margin-bottom:3000px">Littered</button>';
</script>`;

async function serveProbe(extra = {}) {
  const state = { version: 'fresh' };
  const cached = (body) => (_, response) => response.writeHead(200, { 'cache-control': 'max-age=999' }).end(body());
  const url = await servePages({
    '/': PROBE,
    '/litter': LITTER,
    '/cookies': ({ headers }, response) => response.end(`${headers.cookie} ${headers.authorization}`),
    '/set-cookie': (_, response) => response.writeHead(200, { 'set-cookie': 'server=1; HttpOnly; Max-Age=999' }).end(),
    '/cached.js': cached(() => `cachedScript = '${state.version}'`),
    '/cached.txt': cached(() => state.version),
    ...extra,
  });
  const probe = async () => {
    state.version = 'fresh';
    const app = await openApp(provider, url);
    await expect.poll(app.names).toHaveLength(1);
    const [found] = await app.names();
    return { app, found: JSON.parse(found) };
  };
  const litter = async (app, at = url) => {
    state.version = 'stale';
    await app.perform({ kind: 'open', url: `${at}/litter` });
    await expect.poll(app.names).toEqual(['Littered']);
    await app.act('tap', 'Littered');
    await app.perform({ kind: 'scroll', direction: 'down' });
  };
  return { url, probe, litter };
}

test('a reused tab cannot be told from a new context', async () => {
  const { url, probe, litter } = await serveProbe();
  const fresh = await probe();
  expect(newContexts).toHaveBeenCalledTimes(1);
  const used = await openApp(provider, `${url}/blank`);
  await litter(used);
  await used.device.close();
  expect((await probe()).found).toEqual(fresh.found);
  expect(newContexts).toHaveBeenCalledTimes(2);
});

test('the probe does see what a session leaves', async () => {
  const { url, probe, litter } = await serveProbe();
  const fresh = await probe();
  const used = await openApp(provider, `${url}/blank`);
  await litter(used);
  await used.perform({ kind: 'open', url: '/' });
  await expect.poll(used.names).toHaveLength(1);
  const found = JSON.parse((await used.names())[0]);
  for (const key of [
    'cookies',
    'local',
    'session',
    'databases',
    'caches',
    'files',
    'buckets',
    'history',
    'name',
    'cached',
  ])
    expect(found[key], key).not.toEqual(fresh.found[key]);
});

test('an app can tell its server that it is leaving', async () => {
  const freed = Promise.withResolvers();
  const url = await servePages({
    '/': `Editing<script>addEventListener('pagehide', () => navigator.sendBeacon('/free'))</script>`,
    '/free': ({ method }, response) => response.end(() => freed.resolve(method)),
  });
  const app = await openApp(provider, url);
  await app.screen();
  await app.device.close();
  expect(await freed.promise).toBe('POST');
});

const visit = (path) => async (app) => {
  await app.perform({ kind: 'open', url: path });
  await expect.poll(app.names).toEqual(['Ready']);
};

test.each([
  ['a second origin', (app) => app.perform({ kind: 'open', url: app.url.replace('127.0.0.1', 'localhost') })],
  ['a service worker', visit('/worker')],
  ['a web worker', visit('/thread')],
  ['HSTS', visit('/strict')],
  ['a request on leaving', visit('/leaving')],
  ['a request in flight', visit('/hanging')],
  ['a second tab', visit('/opener')],
  ['a permission', (app) => app.perform({ kind: 'permission', name: 'location', granted: true })],
  ['emulation', (app) => app.perform({ kind: 'appearance', scheme: 'dark' })],
])('after %s, the next session gets a new context', async (_, use) => {
  const { url, probe } = await serveProbe({
    '/ready': 'Ready',
    '/worker': `<script>navigator.serviceWorker.register('/worker.js').then(() => document.write('Ready'))</script>`,
    '/thread': `<script>new Worker('data:,postMessage(0)').onmessage = () => document.body.append('Ready')</script><body>`,
    '/strict': (_, response) => response.writeHead(200, { 'strict-transport-security': 'max-age=9' }).end('Ready'),
    '/worker.js': (_, response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(),
    '/leaving': `Ready<script>addEventListener('pagehide', () => navigator.sendBeacon('/set-cookie'))</script>`,
    '/hanging': `Ready<script>navigator.sendBeacon('/never')</script>`,
    '/never': () => {},
    '/opener': `<script>open('/ready')</script>`,
  });
  const used = await openApp(provider, `${url}/ready`);
  await use(used);
  await used.screen();
  const closing = vi.spyOn(Session.prototype, 'close');
  await used.device.close();
  expect(closing).toHaveBeenCalled();
  closing.mockRestore();
  expect((await probe()).found).toMatchObject({ cookies: 'undefined undefined', workers: 0, location: 'prompt' });
});
