import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

export interface Site {
  origin: string;
  close(): void;
}

/** Keeps a page from fetching its fonts and trackers, so that nothing leaves the machine. */
export const OWN_FILES_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:";

export async function serveApp({ fetch }: Hono): Promise<Site> {
  const server = serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false }) as Server;
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return { origin: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}

/** Serves a folder on loopback. `extra` holds further files by path: HTML, or data that is sent as JSON. */
export async function serveFolder(root: string, extra: Record<string, string | object> = {}): Promise<Site> {
  const app = new Hono().use((context, next) => {
    context.header('content-security-policy', OWN_FILES_ONLY);
    return next();
  });
  for (const [path, body] of Object.entries(extra)) {
    app.get(path, (context) => (typeof body === 'string' ? context.html(body) : context.json(body)));
  }
  return serveApp(app.use(serveStatic({ root })));
}
