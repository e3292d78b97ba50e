import { styleOf } from './natives.ts';
import { holds, shadowOf } from './tree.ts';
import { awaitFrame } from './work.ts';

/** Changes of these neither move a thing nor hide it. */
const PAINT_ONLY =
  /color|shadow|background|outline|filter|fill|stroke|radius|decoration|^(offset|computedOffset|easing|composite)$/i;
/** Anything longer is decoration, or a toast's countdown. */
const LONGEST_MS = 2000;

function changedProperties(animation: Animation): string[] {
  const keyframes = (animation.effect as KeyframeEffect).getKeyframes();
  return keyframes.flatMap((keyframe) => Object.keys(keyframe)).filter((name) => !PAINT_ONLY.test(name));
}

/** A ripple or a glow: it has no words, and takes no taps. */
function isFlourish(animation: Animation): boolean {
  const { target } = animation.effect as KeyframeEffect;
  return !!target && !target.hasChildNodes() && !shadowOf(target) && styleOf(target).pointerEvents === 'none';
}

function shortAnimations(roots: DocumentOrShadowRoot[]): Animation[] {
  return roots
    .flatMap((root) => root.getAnimations())
    .filter(
      ({ playState, playbackRate, effect }) =>
        playState === 'running' && playbackRate !== 0 && Number(effect?.getComputedTiming().endTime) <= LONGEST_MS,
    );
}

/** The short animations that are moving, showing or hiding something. */
export function runningAnimations(roots: DocumentOrShadowRoot[]): Animation[] {
  return shortAnimations(roots).filter(
    (animation) => changedProperties(animation).length > 0 && !isFlourish(animation),
  );
}

/** Jumps to where they end. The app hears that they have with the next frame. */
export function finishAnimations(roots: DocumentOrShadowRoot[]): void {
  for (const animation of shortAnimations(roots)) animation.finish();
  awaitFrame();
}

export function isMoving(element: Element): boolean {
  return runningAnimations([document, element.getRootNode() as Document | ShadowRoot]).some((animation) => {
    const { target, pseudoElement } = animation.effect as KeyframeEffect;
    const moves = changedProperties(animation).some((name) => name !== 'opacity' && name !== 'visibility');
    return moves && target && !pseudoElement && holds(target, element);
  });
}
