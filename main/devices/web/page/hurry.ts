// Cuts short the waits that exist for a person's sake: animations and debounces. Any other may be waiting for a server.
import { durationOf, isMotion, shortAnimations } from './motion.ts';
import { awaitedWork, awaitFrame, type Timer } from './work.ts';

/** How much longer than its animation a library sets the timer that stands for it. */
const MARGIN_MS = { least: -10, most: 100 };

function standsFor({ delay, followsAnswer }: Timer, animation: Animation): boolean {
  const margin = delay - durationOf(animation);
  return !followsAnswer && margin >= MARGIN_MS.least && margin <= MARGIN_MS.most;
}

/** Does nothing while the page waits for anything else, so that things still happen in their order. */
export function hurry(roots: DocumentOrShadowRoot[]): void {
  const animations = shortAnimations(roots);
  const awaited = awaitedWork();
  for (const { timer } of awaited) if (timer) timer.isForPerson ||= animations.some((each) => standsFor(timer, each));
  if (!awaited.every(({ timer }) => timer?.isForPerson)) return;

  const isMoving = animations.some(isMotion);
  for (const animation of animations) animation.finish();
  // The app hears with the next frame that they have ended.
  if (isMoving) awaitFrame();
  else awaited[0]?.timer?.fireNow();
}
