// Cuts short the waits that exist for a person's sake: animations and debounces. Any other may be waiting for a server.
import { durationOf, isMotion, shortAnimations } from './motion.ts';
import { awaitedWork, awaitFrame, inputCount, type Timer, wasAnsweredSince } from './work.ts';

/** How much longer than its animation a library sets the timer that stands for it. */
const MARGIN_MS = { least: -10, most: 100 };
/** Transitions and most debounces take no longer. */
const BRIEF_MS = 500;
/** Animations that follow one another for longer are a countdown or a slide show. */
const MOST_SKIPPED_MS = 4000;

let skipped = { input: 0, ms: 0 };

function standsFor({ delay, followsAnswer }: Timer, animation: Animation): boolean {
  const margin = delay - durationOf(animation);
  return !followsAnswer && margin >= MARGIN_MS.least && margin <= MARGIN_MS.most;
}

/** A long timer close to a request may be giving the server time to work, or keeping to its rate limit. */
function mayPaceServer({ delay, setAt }: Timer): boolean {
  return delay > BRIEF_MS && wasAnsweredSince(setAt - delay);
}

/** Does nothing while the page waits for anything else, so that things still happen in their order. */
export function hurry(roots: DocumentOrShadowRoot[]): void {
  const animations = shortAnimations(roots);
  const awaited = awaitedWork();
  for (const { timer } of awaited) if (timer) timer.isForPerson ||= animations.some((each) => standsFor(timer, each));
  if (!awaited.every(({ timer }) => timer?.isForPerson && !mayPaceServer(timer))) return;
  if (skipped.input !== inputCount()) skipped = { input: inputCount(), ms: 0 };
  if (skipped.ms >= MOST_SKIPPED_MS) return;

  skipped.ms += Math.max(0, ...animations.map(durationOf));
  const isMoving = animations.some(isMotion);
  for (const animation of animations) animation.finish();
  // The app hears with the next frame that they have ended.
  if (isMoving) awaitFrame();
  else awaited[0]?.timer?.fireNow();
}
