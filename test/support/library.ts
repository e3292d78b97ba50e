import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { openEngine } from '../../main/app/engine.ts';
import { createProject, linkFolder } from '../../main/app/projects.ts';
import { makeFolder, removeFolder, tempFolder } from './temp.ts';

export const FLOW = 'name: Buy\ninstructions: Tap Buy\n';

/** A folder whose `.autosana/` holds `files`. */
export function projectFolder(files = {}) {
  const entries = Object.entries({ '.keep': '', ...files });
  return tempFolder(Object.fromEntries(entries.map(([path, content]) => [`.autosana/${path}`, content])));
}

export function tempEngine(home = tempFolder()) {
  const engine = openEngine(home);
  onTestFinished(() => engine.close());
  return engine;
}

/** One engine for a test file. */
export function sharedEngine() {
  const engine = openEngine(makeFolder());
  afterAll(async () => {
    await engine.close();
    removeFolder(engine.home);
  });
  return engine;
}

export function storedProject() {
  const engine = tempEngine();
  return { engine, projectId: createProject(engine, { name: 'Shop' }).id };
}

export function linkedProject(files = {}, engine = tempEngine()) {
  const folder = projectFolder(files);
  const pathOf = (file) => join(folder, '.autosana', file);
  const textOf = (file) => readFileSync(pathOf(file), 'utf8');
  return { engine, projectId: linkFolder(engine, folder).id, folder, pathOf, textOf };
}
