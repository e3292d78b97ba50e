import { styleOf } from './natives.ts';
import { holds, shadowOf } from './tree.ts';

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

export function durationOf({ effect }: Animation): number {
  return Number(effect?.getComputedTiming().endTime);
}

export function shortAnimations(roots: DocumentOrShadowRoot[]): Animation[] {
  return roots
    .flatMap((root) => root.getAnimations())
    .filter((each) => each.playState === 'running' && each.playbackRate !== 0 && durationOf(each) <= LONGEST_MS);
}

/** Whether it moves, shows or hides something. */
export function isMotion(animation: Animation): boolean {
  return changedProperties(animation).length > 0 && !isFlourish(animation);
}

export function runningAnimations(roots: DocumentOrShadowRoot[]): Animation[] {
  return shortAnimations(roots).filter(isMotion);
}

export function isMoving(element: Element): boolean {
  return runningAnimations([document, element.getRootNode() as Document | ShadowRoot]).some((animation) => {
    const { target, pseudoElement } = animation.effect as KeyframeEffect;
    const moves = changedProperties(animation).some((name) => name !== 'opacity' && name !== 'visibility');
    return moves && target && !pseudoElement && holds(target, element);
  });
}
