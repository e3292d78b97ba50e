import type { Failure } from '../domain/run.ts';
import { describeElement, type Element } from '../domain/screen.ts';

const MOST_CANDIDATES = 5;

/** Ends a step. `failed`: the app is wrong. `error`: the step could not be carried out. */
export class StepFailure extends Error {
  readonly status: 'failed' | 'error';
  readonly failure: Failure;
  /** The element at fault, to be marked on the screenshot. */
  readonly element: Element | undefined;

  constructor(status: 'failed' | 'error', failure: Failure | string, element?: Element) {
    const details = typeof failure === 'string' ? { message: failure } : failure;
    super(details.message);
    this.status = status;
    this.failure = details;
    this.element = element;
  }
}

/** A menu was looked in and closed again, so the app is as it was. */
export class NotInMenu extends StepFailure {}

export function listCandidates(elements: readonly Element[] = []): string[] {
  return elements.slice(0, MOST_CANDIDATES).map(describeElement);
}

/** Why a target could not be used: a missing one is the app's fault, an ambiguous one is the step's. */
export function targetFailure(
  lookedFor: string,
  { kind, candidates }: { kind: 'missing' | 'ambiguous'; candidates: Element[] },
): StepFailure {
  const details = { lookedFor, candidates: listCandidates(candidates) };
  if (kind === 'missing') return new StepFailure('failed', { message: `Could not find ${lookedFor}`, ...details });
  return new StepFailure('error', {
    message: `${lookedFor} matches ${candidates.length} elements`,
    advice: 'Say which one: by its place ("the second …") or by its row ("… next to Milk").',
    ...details,
  });
}
