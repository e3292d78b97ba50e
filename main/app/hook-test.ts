import { messageOf, UserError } from '../domain/errors.ts';
import { findHook, type Hook, type Variable, type Variables } from '../domain/project.ts';
import { readLaunchConfig } from '../hooks/launch-config.ts';
import { type HookOutcome, maskOutcome, runHook, TEST_TIMEOUT_MS } from '../hooks/run-hook.ts';
import { Masker } from '../variables/masker.ts';
import { VariablePool } from '../variables/pool.ts';
import type { Engine } from './engine.ts';
import { variablesOf } from './environments.ts';
import { hookSurroundings } from './hook-surroundings.ts';
import { runnableContentOf } from './projects.ts';

export interface HookTestRequest {
  projectId: string;
  /** An id, a name or a slug. */
  hook: string;
  /** Run in place of the saved script: what an editor holds. */
  draft?: Pick<Hook, 'kind' | 'script'>;
  /** By name. Default: as for a run. */
  environment?: string;
  /** Over the environment's. */
  variables?: Variable[];
  /** Trusts the project for this test only. */
  trust?: boolean;
  signal?: AbortSignal;
  onOutput?(maskedText: string): void;
}

/** Every text in it is masked. */
export interface HookTestResult extends HookOutcome {
  name: string;
  environment: string | null;
}

function hookNamed(hooks: Hook[], wanted: string): Hook {
  const hook = hooks.find(({ id }) => id === wanted) ?? findHook(hooks, wanted);
  if (hook) return hook;
  const known = hooks.length > 0 ? ` There are: ${hooks.map(({ slug }) => slug).join(', ')}.` : '';
  throw new UserError(`There is no hook "${wanted}".${known}`, 'notFound');
}

/** Starts no app: it shows the values that one would get. */
function previewLaunchConfig(hook: Hook, variables: Variables, show: (text: string) => void): HookOutcome {
  const nothing = { output: '', exports: {}, warnings: [], error: null, durationMs: 0 };
  try {
    const output = `${JSON.stringify(readLaunchConfig(hook, variables), null, 2)}\n`;
    show(output);
    return { ...nothing, status: 'passed', output };
  } catch (error) {
    return { ...nothing, status: 'error', error: messageOf(error) };
  }
}

/** Runs one hook alone, with no run metadata. Nothing is stored. */
export async function testHook(engine: Engine, request: HookTestRequest): Promise<HookTestResult> {
  const { projectId, onOutput = () => {} } = request;
  const hook = { ...hookNamed(runnableContentOf(engine, projectId).hooks, request.hook), ...request.draft };
  const environment = variablesOf(engine, projectId, request.environment);
  const masker = new Masker();
  const variables = new VariablePool(masker, [environment.variables, request.variables ?? []]).values();

  const closing = new AbortController();
  const running =
    hook.kind === 'launch_args'
      ? previewLaunchConfig(hook, variables, (text) => onOutput(masker.mask(text)))
      : runHook(hook, {
          variables,
          metadata: {},
          masker,
          timeoutMs: TEST_TIMEOUT_MS,
          ...hookSurroundings(engine, projectId, request.trust),
          signal: AbortSignal.any([closing.signal, request.signal ?? closing.signal]),
          onOutput,
        });
  const forget = engine.onClose(() => {
    closing.abort();
    return running;
  });
  const outcome = await running;
  forget();
  return { name: hook.name, environment: environment.name, ...maskOutcome(outcome, masker) };
}
