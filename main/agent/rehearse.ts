import { setTimeout as sleep } from 'node:timers/promises';
import type { Action } from '../domain/action.ts';
import type { Variables } from '../domain/project.ts';
import type { Failure } from '../domain/run.ts';
import type { Element, Screen } from '../domain/screen.ts';
import type { Command, Step } from '../domain/step.ts';
import { describeSlot, type Slot } from '../domain/text.ts';
import { Masker } from '../variables/masker.ts';
import { VariablePool } from '../variables/pool.ts';
import { executeStep } from './execute.ts';
import { StepFailure } from './failure.ts';
import { Stage } from './stage.ts';
import { Values } from './values.ts';

/** Thrown in place of the first action. */
class Halt extends Error {
  readonly action: Action;

  constructor(action: Action) {
    super('A rehearsal stops at its first action');
    this.action = action;
  }
}

/** Outside a run only variables have values. Any other slot stands for itself. */
class Placeholders extends Values {
  override peek(slot: Slot): string {
    return ('name' in slot ? this.sources.pool.get(slot.name) : undefined) ?? describeSlot(slot);
  }
}

export interface Rehearsal {
  /** What the first action would touch. */
  element?: Element;
  /** The last element that a check or a saved value rested on. */
  seen?: Element;
  failure?: Failure;
  /** How the first clause was read, if it took the screen to settle that. */
  guessed?: Command[];
}

/** Runs steps on a still screen up to their first action, and says what that would touch, or why there is none. */
export async function rehearse(steps: Step[], screen: Screen, variables: Variables = {}): Promise<Rehearsal> {
  let seen: Element | undefined;
  const { signal } = new AbortController();
  const masker = new Masker();
  const pool = new VariablePool(masker, []);
  pool.beginFlow(variables);
  const commands = steps
    .flatMap((step) => step.commands)
    .filter(({ kind }) => kind !== 'wait' && kind !== 'getVariable');
  let guessed: Command[] | undefined;
  const still = {
    read: async () => ({ ...screen, settled: true }),
    changed: (timeoutMs: number) => sleep(timeoutMs),
    perform: (action: Action) => Promise.reject(new Halt(action)),
    onEvent: () => () => {},
  };
  try {
    await executeStep(
      { text: '', line: 1, commands, reread: steps[0]?.reread },
      {
        stage: new Stage(still, 0, signal),
        values: new Placeholders({
          pool,
          masker,
          outputs: [],
          awaitMessage: async () => '',
        }),
        signal,
        folder: process.cwd(),
        focus: async (_screen, element) => void (seen = element ?? seen),
        picture: () => Promise.reject(new Error('A still screen has no picture')),
        note: () => {},
        onGuess: (guess) => void (guessed ??= guess),
        runHook: async () => {},
      },
    );
    return { seen, guessed };
  } catch (error) {
    if (error instanceof StepFailure) return { failure: error.failure };
    if (!(error instanceof Halt)) throw error;
    const { action } = error;
    return { element: 'element' in action && action.kind !== 'reveal' ? action.element : undefined, guessed };
  }
}
