import { isSecretName, type ProjectContent, suiteOf, type Variable, type Variables } from '../../domain/project.ts';
import type { KnownVariable, Vocabulary } from '../../recorder/wording.ts';
import type { Engine } from '../engine.ts';
import { variablesOf } from '../environments.ts';
import { contentOf } from '../projects.ts';
import type { Seat } from './seat.ts';

/** What a seat's project and environment define. */
export interface Definitions {
  content: ProjectContent;
  environment: Variable[];
}

function layerOf(variables: Variables = {}): Variable[] {
  return Object.entries(variables).map(([key, value]) => ({ key, value, secret: isSecretName(key) }));
}

/** Also teaches the seat's masker the secrets of its environment and of every flow and suite, as any of them may turn up on the screen. */
export function readDefinitions(engine: Engine, { projectId, environment: name, masker }: Seat): Definitions {
  const content = contentOf(engine, projectId);
  const environment = variablesOf(engine, projectId, name ?? undefined).variables;
  const own = [...content.suites, ...content.flows].flatMap(({ variables }) => layerOf(variables));
  for (const { value, secret } of [...environment, ...own]) if (secret) masker.add(value);
  return { content, environment };
}

/** The variables that a flow would have on this seat. With no flow, those that any new flow would. */
export function vocabularyOf(
  seat: Seat,
  { content, environment }: Definitions,
  flowId: string | undefined,
  unsaved: Variable[],
): Vocabulary {
  const flow = content.flows.find(({ id }) => id === flowId);
  const suite = flow && suiteOf(content, flow);
  const known = new Map<string, KnownVariable>();
  for (const variable of [...unsaved, ...environment, ...layerOf(suite?.variables), ...layerOf(flow?.variables)])
    known.set(variable.key, { ...variable, isBound: true });
  for (const [key, value] of flow ? seat.pool.snapshot() : [])
    known.set(key, {
      key,
      value,
      secret: seat.masker.isSecret(value),
      isBound: seat.bound?.[key] === value,
      isOfThisRun: true,
    });
  return {
    variables: [...known.values()],
    taughtSteps: content.taughtSteps,
    holdsSecret: (text) => seat.masker.holdsSecret(text),
  };
}
