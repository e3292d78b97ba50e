import { cpSync, existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as ShopServer from '../../resources/shop/server.js';
import type { App, Project } from '../domain/project.ts';
import { FOLDER_NAME } from '../store/folder/layout.ts';
import { shippedPath } from '../system/paths.ts';
import { addApp, listApps, updateApp } from './apps.ts';
import type { Engine } from './engine.ts';
import { ensureEnvironment, setVariable } from './environments.ts';
import { linkFolder, updateProject } from './projects.ts';

const NAME = 'Corner Shop';

export interface Sample {
  project: Project;
  app: App;
  shop: ShopServer.Shop;
}

const shops = new WeakMap<Engine, Promise<ShopServer.Shop>>();

export function loadShop(): Promise<typeof ShopServer> {
  return import(pathToFileURL(shippedPath('resources', 'shop', 'server.js')).href);
}

/** The user's own copy of the sample project. */
export function sampleFolder(engine: Engine): string {
  return join(realpathSync.native(engine.home), 'sample');
}

async function startShop(engine: Engine): Promise<ShopServer.Shop> {
  const shop = await (await loadShop()).startShop();
  engine.onClose(() => shop.close());
  return shop;
}

/** Starts the demo shop, once, and points the sample project at it. The shop runs until the engine closes. */
export async function openSample(engine: Engine): Promise<Sample> {
  const folder = sampleFolder(engine);
  if (!existsSync(join(folder, FOLDER_NAME))) cpSync(shippedPath('resources', 'sample'), folder, { recursive: true });
  const starting = shops.get(engine) ?? startShop(engine);
  shops.set(engine, starting);
  const shop = await starting;
  const project = updateProject(engine, linkFolder(engine, folder).id, { name: NAME, trusted: true });
  setVariable(engine, ensureEnvironment(engine, project.id, 'Local').id, { key: 'API_URL', value: shop.url });
  const known = listApps(engine, project.id).find(({ name }) => name === NAME);
  const build = { name: NAME, source: shop.url };
  const app = await (known ? updateApp(engine, project.id, known.id, build) : addApp(engine, project.id, build));
  return { project, app, shop };
}
