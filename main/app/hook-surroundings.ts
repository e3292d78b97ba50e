import type { HookOptions } from '../hooks/run-hook.ts';
import type { Engine } from './engine.ts';
import { getProject } from './projects.ts';

/** For a hook that runs outside a batch. `trust` trusts the project this once. */
export function hookSurroundings(
  engine: Engine,
  projectId: string,
  trust = false,
): Pick<HookOptions, 'trusted' | 'hiddenPaths' | 'cacheFolder' | 'inbox'> {
  const { home, inbox } = engine;
  return { trusted: trust || getProject(engine, projectId).trusted, hiddenPaths: [home], cacheFolder: home, inbox };
}
