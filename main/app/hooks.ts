import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import { UserError } from '../domain/errors.ts';
import {
  callTo,
  type Hook,
  type HookKind,
  type HookPosition,
  type ProjectContent,
  slugOf,
  type TestDefinition,
} from '../domain/project.ts';
import { HOOK_EXTENSIONS, MAX_FILE_BYTES } from '../store/folder/layout.ts';
import { hookSlugFor } from '../store/folder/place.ts';
import { deleteDefinition } from './delete-definition.ts';
import { editContent, findIn, getDefinition, patched, projectIdOf, put, type UpdateOptions } from './edit.ts';
import type { Engine } from './engine.ts';
import { description, id, linesUpTo, name, parseInput } from './inputs.ts';
import { contentOf } from './projects.ts';
import type { Deletion } from './undo.ts';

const HOOK_CALL = /\$\{\s*hooks?\s*:([^{}\n]*)\}/gi;

export const hookInput = z.object({
  name: name.check(z.refine((text) => slugOf(text) !== '', 'must hold a letter or a digit')),
  kind: z.enum(Object.keys(HOOK_EXTENSIONS) as HookKind[]),
  script: linesUpTo(MAX_FILE_BYTES),
  description: z.optional(description),
});
export const hookPatch = z.partial(hookInput);

/** A list of a flow or a suite, which a new hook joins. */
export const hookPlace = z.object({ ownerId: id, position: z.enum(['setup', 'teardown']) });
export type HookPlace = z.infer<typeof hookPlace>;

export interface HookUse {
  kind: 'flow' | 'suite' | 'taughtStep';
  id: string;
  name: string;
  position: HookPosition;
}

export function getHook(engine: Engine, hookId: string): Hook {
  return getDefinition(engine, 'hooks', hookId);
}

export function createHook(
  engine: Engine,
  projectId: string,
  input: z.input<typeof hookInput>,
  place?: HookPlace,
): Hook {
  const fields = parseInput(hookInput, input);
  const hook = { id: randomUUID(), slug: hookSlugFor(fields.name), description: '', createdAt: Date.now(), ...fields };
  editContent(engine, projectId, (content) => putHook(place ? attached(content, hook, place) : content, hook));
  return getHook(engine, hook.id);
}

/** A new name is carried into every flow, suite and taught step that uses the hook. */
export function updateHook(
  engine: Engine,
  hookId: string,
  patch: z.input<typeof hookPatch>,
  options: UpdateOptions<Hook> = {},
): Hook {
  const fields = parseInput(hookPatch, patch);
  editContent(engine, projectIdOf(engine, 'hooks', hookId), (content) => {
    const old = findIn(content, 'hooks', hookId);
    const hook = patched(old, fields, options.base);
    if (hook.name !== old.name) hook.slug = hookSlugFor(hook.name);
    return putHook(hook.slug === old.slug ? content : renameUses(content, old.slug, hook), hook);
  });
  return getHook(engine, hookId);
}

export function deleteHook(engine: Engine, hookId: string): Deletion {
  return deleteDefinition(engine, 'hooks', hookId, {
    detach(content) {
      const hook = findIn(content, 'hooks', hookId);
      const users = new Set(usesOf(content, hook.slug).map((use) => `"${use.name}"`));
      if (users.size === 0) return content;
      throw new UserError(
        `The hook "${hook.name}" is used by ${[...users].join(', ')}. Remove it there first.`,
        'conflict',
      );
    },
  });
}

export function hookUses(engine: Engine, hookId: string): HookUse[] {
  const content = contentOf(engine, projectIdOf(engine, 'hooks', hookId));
  return usesOf(content, findIn(content, 'hooks', hookId).slug);
}

function usesOf({ flows, suites, taughtSteps }: ProjectContent, slug: string): HookUse[] {
  const users = [
    ...flows.map((flow) => ({ ...flow, kind: 'flow' as const })),
    ...suites.map((suite) => ({ ...suite, kind: 'suite' as const, instructions: suite.authInstructions })),
    ...taughtSteps.map((step) => ({
      ...step,
      kind: 'taughtStep' as const,
      name: step.phrase,
      setupHooks: [],
      teardownHooks: [],
    })),
  ];
  return users.flatMap((user) => {
    const called = [...user.instructions.matchAll(HOOK_CALL)].map(([, hookName = '']) => hookSlugFor(hookName));
    const slugs: [HookPosition, string[]][] = [
      ['setup', user.setupHooks],
      ['runtime', called],
      ['teardown', user.teardownHooks],
    ];
    return slugs
      .filter(([, list]) => list.includes(slug))
      .map(([position]) => ({ kind: user.kind, id: user.id, name: user.name, position }));
  });
}

function attached(content: ProjectContent, { slug }: Hook, { ownerId, position }: HookPlace): ProjectContent {
  const list = `${position}Hooks` as const;
  const kind = content.suites.some((suite) => suite.id === ownerId) ? 'suites' : 'flows';
  const owner = findIn(content, kind, ownerId);
  return put(content, kind, { ...owner, [list]: [...owner[list], slug] });
}

function putHook(content: ProjectContent, hook: Hook): ProjectContent {
  const rival = content.hooks.find(({ id, slug }) => slug === hook.slug && id !== hook.id);
  if (rival) throw new UserError(`There is already a hook "${rival.name}".`, 'conflict');
  return put(content, 'hooks', hook);
}

function renameUses(content: ProjectContent, oldSlug: string, hook: Hook): ProjectContent {
  const users = new Set(usesOf(content, oldSlug).map(({ id }) => id));

  const inText = (text: string): string =>
    text.replace(HOOK_CALL, (call, called: string) => (hookSlugFor(called) === oldSlug ? callTo(hook) : call));
  const inList = (slugs: string[]): string[] => slugs.map((slug) => (slug === oldSlug ? hook.slug : slug));
  const inLists = <Test extends TestDefinition>(test: Test): Test => ({
    ...test,
    setupHooks: inList(test.setupHooks),
    teardownHooks: inList(test.teardownHooks),
  });
  return {
    ...content,
    flows: content.flows.map((flow) =>
      users.has(flow.id) ? { ...inLists(flow), instructions: inText(flow.instructions) } : flow,
    ),
    suites: content.suites.map((suite) =>
      users.has(suite.id) ? { ...inLists(suite), authInstructions: inText(suite.authInstructions) } : suite,
    ),
    taughtSteps: content.taughtSteps.map((step) =>
      users.has(step.id) ? { ...step, instructions: inText(step.instructions) } : step,
    ),
  };
}
