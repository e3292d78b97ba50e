import { rehearse } from '../agent/rehearse.ts';
import type { Rect } from '../domain/geometry.ts';
import type { TaughtStep } from '../domain/project.ts';
import type { Screen } from '../domain/screen.ts';
import { isUnderstood } from '../domain/step.ts';
import { describeCommand } from '../language/describe.ts';
import { parseFlow } from '../language/parse.ts';

export interface Explanation {
  step: string;
  /** Every clause can be carried out with no model. */
  understood: boolean;
  /** How each clause is read. */
  reading: string[];
  /** What the first action would touch; null where a run would not act on this screen. */
  target: { bounds: Rect; name: string; role: string } | null;
  candidates: string[];
  /** Why a run would stop at this step on this screen. */
  problem?: string;
}

export async function explainStep(step: string, screen?: Screen, taughtSteps: TaughtStep[] = []): Promise<Explanation> {
  const steps = parseFlow(step, { taughtSteps });
  const commands = steps.flatMap((each) => each.commands);
  const { element, failure, guessed } = screen ? await rehearse(steps, screen) : {};
  const read = guessed && commands.length === 1 ? guessed : commands;
  return {
    step,
    understood: steps.length > 0 && (read === guessed || steps.every(isUnderstood)),
    reading: read.map(describeCommand),
    target: element
      ? {
          bounds: element.bounds,
          name: element.name || (element.text ?? element.hint ?? element.id ?? ''),
          role: element.role,
        }
      : null,
    candidates: failure?.candidates ?? [],
    problem: failure?.message,
  };
}
