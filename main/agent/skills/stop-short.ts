// A goal leaves to the next step what that step is there for.
import { describeElement } from '../../domain/screen.ts';
import type { CommandOf } from '../../domain/step.ts';
import { ground, isSameControl } from '../../grounding/ground.ts';
import type { Decision, Situation } from '../planner.ts';
import { done } from './moves.ts';
import { isBusy } from './seeing/page.ts';

const LAST_TAP = /^(send password|submit|save|finish|confirm)$/;
const SENDING = /^(send user|send password|send query|submit|save|add|advance|finish)$/;

export function stopShort(
  { nextTap, mayBeRefused }: CommandOf<'goal'>,
  decision: Decision,
  situation: Situation,
): Decision {
  const { screen, history, fill } = situation;
  if (decision.kind === 'done') return decision;
  if (decision.kind === 'act') {
    const { element, purpose } = decision;
    if (mayBeRefused && history.at(-1)?.purpose === 'save') return done('Tried, for the next step to check');
    const next = nextTap && element && LAST_TAP.test(purpose) ? ground(fill(nextTap), screen, 'tap') : undefined;
    return element && next?.kind === 'found' && !next.loose && isSameControl(screen, next.element, element)
      ? done(`All is ready for the ${describeElement(element)}, which the next step taps`, element)
      : decision;
  }
  const isRefused = decision.status === 'failed' && SENDING.test(history.at(-1)?.purpose ?? '') && !isBusy(screen);
  return mayBeRefused && isRefused ? done(`Tried, for the next step to check. ${decision.failure.message}`) : decision;
}
