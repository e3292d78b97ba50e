import { StepFailure } from '../agent/failure.ts';
import { messageOf } from '../domain/errors.ts';
import type { Failure, Verdict } from '../domain/run.ts';
import { describeElement, type Screen } from '../domain/screen.ts';
import type { Masker } from '../variables/masker.ts';

const MOST_LISTED = 25;
const LONGEST_LINE = 100;

export function verdictOf(error: unknown, cancelled: AbortSignal): Verdict {
  if (cancelled.aborted) return 'terminated';
  return error instanceof StepFailure ? error.status : 'error';
}

function summarize(screen: Screen, masker: Masker): string[] {
  const shown = screen.elements.filter(
    ({ name, text, hint, offscreen, covered }) => (name || text || hint) && !offscreen && !covered,
  );
  const lines = new Set(shown.map((element) => masker.mask(describeElement(element))));
  // Cut after masking, or half a secret would get through.
  return [...lines]
    .slice(0, MOST_LISTED)
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
}

export function maskFailure(failure: Failure, masker: Pick<Masker, 'mask'>): Failure {
  const mask = (text: string): string => masker.mask(text);
  return {
    ...failure,
    message: mask(failure.message),
    lookedFor: failure.lookedFor && mask(failure.lookedFor),
    candidates: failure.candidates?.map(mask),
    onScreen: failure.onScreen?.map(mask),
    advice: failure.advice && mask(failure.advice),
  };
}

/** An error as a reader should see it: masked, and with what was on the screen. */
export function failureOf(error: unknown, screen: Screen | undefined, masker: Masker): Failure {
  const failure = error instanceof StepFailure ? error.failure : { message: messageOf(error) };
  return { ...maskFailure(failure, masker), onScreen: screen && summarize(screen, masker) };
}
