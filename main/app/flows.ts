import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import { UserError } from '../domain/errors.ts';
import type { Flow, ProjectContent, Suite } from '../domain/project.ts';
import type { FlowVersion } from '../store/flow-versions.ts';
import { suiteKeyOf } from '../store/folder/layout.ts';
import { deleteDefinition } from './delete-definition.ts';
import { editContent, findIn, getDefinition, patched, projectIdOf, put, type UpdateOptions } from './edit.ts';
import type { Engine } from './engine.ts';
import { id, name, parseInput, steps } from './inputs.ts';
import { contentOf } from './projects.ts';
import { newTest, testFields } from './test-definitions.ts';
import type { Deletion } from './undo.ts';

export const flowPatch = z.partial(
  z.object({
    ...testFields,
    instructions: steps,
    type: z.enum(['single-prompt', 'step-by-step']),
    app: z.nullable(name),
    caching: z.boolean(),
  }),
);
export const flowInput = z.extend(flowPatch, { name, suiteId: z.nullish(id) });

export function getFlow(engine: Engine, flowId: string): Flow {
  return getDefinition(engine, 'flows', flowId);
}

/** With `suiteId` it joins the end of that suite, and its file goes in the suite's folder. */
export function createFlow(engine: Engine, projectId: string, input: z.input<typeof flowInput>): Flow {
  const { suiteId, ...fields } = parseInput(flowInput, input);
  const flowId = randomUUID();
  editContent(engine, projectId, (content) => {
    const suite = suiteId ? findIn(content, 'suites', suiteId) : undefined;
    const blank = newTest(flowId, fields.name, content.flows, suite?.key);
    const flow: Flow = {
      ...blank,
      instructions: '',
      type: 'single-prompt',
      app: null,
      caching: true,
      version: 1,
      ...fields,
    };
    return withMembers(put(content, 'flows', flow), (each) =>
      each === suite ? [...each.flows, flow.key] : each.flows,
    );
  });
  return getFlow(engine, flowId);
}

/** The key stays when the name changes, since suites and scripts refer to it. */
export function updateFlow(
  engine: Engine,
  flowId: string,
  patch: z.input<typeof flowPatch>,
  options: UpdateOptions<Flow> = {},
): Flow {
  const fields = parseInput(flowPatch, patch);
  const change = (content: ProjectContent): ProjectContent =>
    put(content, 'flows', patched(findIn(content, 'flows', flowId), fields, options.base));
  editContent(engine, projectIdOf(engine, 'flows', flowId), change, options);
  return getFlow(engine, flowId);
}

/** The copy follows the original in each of its suites. */
export function duplicateFlow(engine: Engine, flowId: string): Flow {
  const copyId = randomUUID();
  editContent(engine, projectIdOf(engine, 'flows', flowId), (content) => {
    const { file: _file, fileLines: _lines, ...original } = findIn(content, 'flows', flowId);
    const copyName = `${original.name} copy`;
    const { key } = newTest(copyId, copyName, content.flows, suiteKeyOf(original.key));
    return withMembers(put(content, 'flows', { ...original, id: copyId, key, name: copyName }), (suite) =>
      suite.flows.flatMap((member) => (member === original.key ? [member, key] : [member])),
    );
  });
  return getFlow(engine, copyId);
}

/** Takes the flow out of its other suites and puts it at the end of this one (null: in none). Its file stays where it is. */
export function moveFlow(engine: Engine, flowId: string, suiteId: string | null): void {
  editContent(engine, projectIdOf(engine, 'flows', flowId), (content) => {
    const { key } = findIn(content, 'flows', flowId);
    const target = suiteId === null ? undefined : findIn(content, 'suites', suiteId);
    if (target?.setupFlow === key)
      throw new UserError(`This flow signs in for "${target.name}", so it cannot also be a member.`);
    return withMembers(content, (suite) => {
      const others = suite.flows.filter((member) => member !== key);
      return suite === target ? [...others, key] : others;
    });
  });
}

/** It leaves its suites, and keeps its run history. */
export function deleteFlow(engine: Engine, flowId: string): Deletion {
  const { key, name: flowName } = getFlow(engine, flowId);
  const { suites } = contentOf(engine, projectIdOf(engine, 'flows', flowId));
  const signsIn = suites.filter(({ setupFlow }) => setupFlow === key).map((suite) => `"${suite.name}"`);
  if (signsIn.length > 0)
    throw new UserError(
      `"${flowName}" signs in for ${signsIn.join(', ')}. Choose another flow there first.`,
      'conflict',
    );

  const positions = new Map(suites.map((suite) => [suite.id, suite.flows.indexOf(key)]));
  return deleteDefinition(engine, 'flows', flowId, {
    detach: (content) => withMembers(content, (suite) => suite.flows.filter((member) => member !== key)),
    reattach: (content) =>
      withMembers(content, (suite) => {
        const position = positions.get(suite.id) ?? -1;
        return position < 0 ? suite.flows : suite.flows.toSpliced(position, 0, key);
      }),
  });
}

/** The newest first. To go back to one, save its instructions. */
export function flowVersions(engine: Engine, flowId: string): FlowVersion[] {
  projectIdOf(engine, 'flows', flowId);
  return engine.store.library.versions.list(flowId);
}

function withMembers(content: ProjectContent, membersOf: (suite: Suite) => string[]): ProjectContent {
  const suites = content.suites.map((suite) => {
    const flows = membersOf(suite);
    return flows.join('\n') === suite.flows.join('\n') ? suite : { ...suite, flows };
  });
  return { ...content, suites };
}
