// The decisions that skills make, in short.
import type { Element, Screen } from '../../domain/screen.ts';
import type { Gesture } from '../../domain/step.ts';
import type { Locator } from '../../domain/target.ts';
import { literal, type Text } from '../../domain/text.ts';
import { labelOf, layoutOf } from '../../grounding/layout.ts';
import { locate } from '../../grounding/locator.ts';
import { listCandidates } from '../failure.ts';
import type { Decision, Situation, Turn } from '../planner.ts';
import { appearanceOf } from '../stage.ts';

/** `wording` may put slots back into the locator's words, so that a recording follows a variable's new value. */
export function locatorOf(screen: Screen, element: Element, wording: (text: string) => Text = literal): Locator {
  const { name, context, ...rest } = locate(element, screen);
  return { ...rest, name: wording(name), ...(context === undefined ? {} : { context: wording(context) }) };
}

/** Words in which each occurrence of `value`'s present content is `value` itself. */
export function wordingWith({ fill }: Situation, value: Text): (text: string) => Text {
  const content = fill(value).toLowerCase();
  return (text) => {
    const at = text.toLowerCase().indexOf(content);
    if (at < 0) return literal(text);
    const parts = [
      ...literal(text.slice(0, at)).parts,
      ...value.parts,
      ...literal(text.slice(at + content.length)).parts,
    ];
    return { parts: parts.filter((part) => part.kind !== 'literal' || part.text !== '') };
  };
}

/** A wrapper is tapped on its label, since its middle may hold another control. */
export function tap(screen: Screen, control: Element, purpose: string, wording?: (text: string) => Text): Decision {
  const layout = layoutOf(screen);
  const element =
    layout.subtreeOf(control).find((part) => labelOf(part) && layout.ownerOf(part) === layout.ownerOf(control)) ??
    control;
  return gesture(screen, element, 'tap', purpose, wording);
}

export function gesture(
  screen: Screen,
  element: Element,
  kind: Gesture,
  purpose: string,
  wording?: (text: string) => Text,
): Decision {
  return {
    kind: 'act',
    command: { kind: 'tap', gesture: kind, target: locatorOf(screen, element, wording) },
    purpose,
    element,
  };
}

export function type(screen: Screen, element: Element, value: Text, purpose: string): Decision {
  return { kind: 'act', command: { kind: 'type', target: locatorOf(screen, element), value }, purpose, element };
}

export function pressEnter(screen: Screen, element: Element, purpose: string): Decision {
  return {
    kind: 'act',
    command: { kind: 'press', key: 'Enter', target: locatorOf(screen, element) },
    purpose,
    element,
  };
}

export function goBack(purpose: string): Decision {
  return { kind: 'act', command: { kind: 'device', action: { kind: 'back' } }, purpose };
}

/** A phone lists only what is in view, so what is missing may be further down. Nothing once the end is reached. */
export function scrollOn({ screen, history }: Situation): Decision | undefined {
  const last = history.at(-1);
  const isAtEnd = last?.purpose === 'scroll' && appearanceOf(last.before) === appearanceOf(screen);
  if (
    screen.platform === 'web' ||
    isAtEnd ||
    !screen.elements.some(({ scrollable, covered }) => scrollable && !covered)
  )
    return undefined;
  return { kind: 'act', command: { kind: 'scroll', direction: 'down' }, purpose: 'scroll' };
}

export function done(evidence: string, element?: Element): Decision {
  return { kind: 'done', evidence, element };
}

/** The app is wrong, unless it catches up before the time limit. */
export function awaiting(message: string, candidates: readonly Element[] = []): Decision {
  return { kind: 'notYet', status: 'failed', failure: { message, candidates: listCandidates(candidates) } };
}

/** The app is wrong, and waiting will not help. */
export function failed(message: string): Decision {
  return { kind: 'stop', status: 'failed', failure: { message } };
}

/** The step leaves open what to do, so nothing is done. A model, if there is one, may take over. */
export function unclear(message: string, advice: string, candidates: readonly Element[] = []): Decision {
  return { kind: 'stop', status: 'error', failure: { message, advice, candidates: listCandidates(candidates) } };
}

export function lastTurn({ history }: Situation, ...purposes: string[]): Turn | undefined {
  return history.findLast(({ purpose }) => purposes.includes(purpose));
}

/** The situation as if the goal had begun after that turn. */
export function since(turn: Turn, situation: Situation): Situation {
  return { ...situation, history: situation.history.slice(situation.history.indexOf(turn) + 1) };
}
