// The apps that bench/recorder.ts walks through, each served with a script that reports where input lands.
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { proxy } from 'hono/proxy';
import type { Size } from '../../main/domain/geometry.ts';
import { DEMO_USER, startShop } from '../../resources/shop/server.js';
import { installPeer } from './peers.ts';
import { OWN_FILES_ONLY, serveApp } from './static-site.ts';

interface Served {
  url: string;
  close(): Promise<void>;
}

export interface Subject {
  name: string;
  viewport?: Size;
  /** Steps that bring a new copy to where the walk begins. */
  opening: string;
  serve(): Promise<Served>;
}

export const PROBE_PREFIX = 'probe ';

/** Names the control that got a click, a value or Enter by its place in the DOM. It also keeps the walk on this site. */
const PROBE = `<script>
for (const type of ['click', 'input', 'keydown']) addEventListener(type, (event) => {
  if (type === 'keydown' && event.key !== 'Enter') return;
  const control = event.target.closest('a, button, input, select, textarea, label, summary') ?? event.target;
  if (control.href && (control.origin !== location.origin || control.target)) event.preventDefault();
  const path = [];
  for (let node = control; node.parentElement; node = node.parentElement)
    path.unshift(node.localName + [...node.parentElement.children].indexOf(node));
  console.log('${PROBE_PREFIX}' + type + ' ' + path.join('/') + (type === 'input' ? '=' + control.value : ''));
}, true);
</script>`;

async function probed(route: (app: Hono) => void, path: string): Promise<Served> {
  const app = new Hono().use(async (context, next) => {
    await next();
    if (!context.res.headers.get('content-type')?.includes('html')) return;
    const page = (await context.res.text()).replace(/<head[^>]*>|<title/i, (tag) =>
      /head/i.test(tag) ? tag + PROBE : PROBE + tag,
    );
    context.res = new Response(page, context.res);
    context.res.headers.delete('content-length');
    context.res.headers.set('content-security-policy', OWN_FILES_ONLY);
  });
  route(app);
  const { origin, close } = await serveApp(app);
  return { url: origin + path, close: async () => close() };
}

function fromNpm(name: string, version: string, path: string): () => Promise<Served> {
  return () => {
    const root = join(installPeer(name, [`${name}@${version}`]), 'node_modules', name);
    return probed((app) => app.use(serveStatic({ root })), path);
  };
}

export const SUBJECTS: Subject[] = [
  {
    name: 'Corner Shop',
    opening: `Log in with "${DEMO_USER.email}" and "${DEMO_USER.password}"`,
    async serve() {
      const shop = await startShop();
      const forward = (app: Hono): unknown =>
        app.all('*', ({ req }) => proxy(shop.url + req.url.replace(new URL(req.url).origin, ''), { raw: req.raw }));
      const { url, close } = await probed(forward, '/');
      return { url, close: () => close().then(() => shop.close()) };
    },
  },
  {
    name: 'TodoMVC (Backbone)',
    viewport: { width: 800, height: 700 },
    opening: ['Walk the dog', 'Pay rent', 'Pay rent'].map((todo) => `Type "${todo}"\nPress Enter`).join('\n'),
    serve: fromNpm('todomvc', '0.1.1', '/examples/backbone/index.html'),
  },
  {
    name: 'SB Admin 2',
    viewport: { width: 1200, height: 800 },
    opening: '',
    serve: fromNpm('startbootstrap-sb-admin-2', '4.1.4', '/tables.html'),
  },
];
