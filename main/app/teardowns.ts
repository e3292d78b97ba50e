import { findHook } from '../domain/project.ts';
import type { HookResult } from '../domain/run.ts';
import { RUN_TIMEOUT_MS, runHook } from '../hooks/run-hook.ts';
import type { BatchContext } from '../runner/context.ts';
import { maskedHookResult, type OwedTeardown } from '../runner/session-hooks.ts';
import { Masker } from '../variables/masker.ts';
import type { Engine } from './engine.ts';
import { hookSurroundings } from './hook-surroundings.ts';
import { found } from './inputs.ts';
import { contentOf } from './projects.ts';

/** A group whose process died before its teardown had run. */
export interface MissedTeardown {
  groupId: string;
  groupName: string;
  hooks: string[];
}

/** Keeps in the store what each group of one batch still owes. */
export function teardownKeeper(engine: Engine): BatchContext['oweTeardown'] {
  const groups = new Map<string, Map<object, OwedTeardown>>();
  return (groupId, owner, owed) => {
    const debts = groups.get(groupId) ?? new Map<object, OwedTeardown>();
    groups.set(groupId, debts);
    if (owed) debts.set(owner, owed);
    else debts.delete(owner);
    // The latest first: a flow's teardown comes before its suite's.
    engine.store.runs.setPendingTeardown(groupId, debts.size > 0 ? [...debts.values()].toReversed() : null);
  };
}

export function listMissedTeardowns(engine: Engine, projectId: string): MissedTeardown[] {
  return engine.store.runs
    .pendingTeardowns<OwedTeardown[]>(projectId)
    .map(({ groupId, groupName, note }) => ({ groupId, groupName, hooks: note.flatMap(({ hooks }) => hooks) }));
}

export function dismissTeardown(engine: Engine, projectId: string, groupId: string): void {
  engine.store.runs.setPendingTeardown(groupId, null);
  engine.events.emit('change', { projectId });
}

/** Runs the teardown hooks with the variables that the dead run last had. It is still offered until all have passed. */
export async function runMissedTeardown(
  engine: Engine,
  projectId: string,
  groupId: string,
  trust = false,
): Promise<HookResult[]> {
  const pending = engine.store.runs
    .pendingTeardowns<OwedTeardown[]>(projectId)
    .find((each) => each.groupId === groupId);
  const { hooks } = contentOf(engine, projectId);
  const masker = new Masker();
  const results: HookResult[] = [];
  for (const { hooks: slugs, variables, secretNames, metadata } of found(pending, 'missed teardown', groupId).note) {
    for (const name of secretNames) masker.add(variables[name] ?? '');
    for (const slug of slugs) {
      const hook = found(findHook(hooks, slug), 'hook', slug);
      const outcome = await runHook(hook, {
        variables,
        metadata,
        masker,
        timeoutMs: RUN_TIMEOUT_MS,
        ...hookSurroundings(engine, projectId, trust),
        signal: new AbortController().signal,
        onOutput: () => {},
      });
      results.push(maskedHookResult(hook.name, 'teardown', outcome, masker));
    }
  }
  if (results.every(({ status }) => status === 'passed')) dismissTeardown(engine, projectId, groupId);
  return results;
}
