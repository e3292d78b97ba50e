// Sentences for gestures that stand alone.
import type { DeviceAction } from '../domain/action.ts';
import type { Direction } from '../domain/geometry.ts';
import { ancestorsOf, type Element, type Screen } from '../domain/screen.ts';
import type { Gesture as TapGesture } from '../domain/step.ts';
import { isToggle, layoutOf } from '../grounding/layout.ts';
import { phraseFor } from '../grounding/phrase.ts';
import { adviceOn } from './advice.ts';
import { findsIt, firstSound, type Line, quotings, type Vocabulary } from './wording.ts';

const VERBS: Record<TapGesture, string> = {
  tap: 'Tap',
  doubleTap: 'Double-tap',
  longPress: 'Long-press',
  hover: 'Hover over',
  rightClick: 'Right-click',
};

const DEVICE_SENTENCES: Partial<Record<DeviceAction['kind'], string>> = {
  back: 'Go back',
  home: 'Press the home button',
  reopen: 'Reopen the app',
  restart: 'Restart the app',
};

/** At the end of a quoted label, and likely to be another number next time: "Cart 2", "Clear completed (3)". */
const BADGE = /(?<=\p{L}) \(?\d+\+?\)?"/u;
const COUNT = /(?<=\p{L}) \(\d+\)"/u;

export function controlOf(element: Element, screen: Screen): Element {
  return layoutOf(screen).ownerOf(element) ?? element;
}

/** A line for `text`, or a remark that says what was left out. It names no label, since one may be a secret. */
export function lineOf(text: string | undefined, deed: string, element: Element, screen: Screen): Line {
  return {
    text: text ?? `# Not recorded: ${deed} an element that no words single out`,
    screen,
    advice: adviceOn(element, screen),
  };
}

function toggling(control: Element, screen: Screen, vocabulary: Vocabulary): string | undefined {
  const phrase = phraseFor(control, screen, 'toggle');
  if (!phrase || control.checked === undefined || control.role === 'radio') return undefined;
  const [on, off] = control.role === 'checkbox' ? ['Check', 'Uncheck'] : ['Turn on', 'Turn off'];
  return firstSound(
    [`${control.checked ? off : on} ${phrase}`],
    vocabulary,
    (command) =>
      command.kind === 'toggle' &&
      command.to === !control.checked &&
      findsIt(command.target, control, screen, 'toggle'),
  );
}

export function tapping(
  gesture: TapGesture,
  element: Element,
  screen: Screen,
  vocabulary: Vocabulary,
): string | undefined {
  const phrase = phraseFor(element, screen, 'tap');
  const isInMenu = ancestorsOf(screen, element).some(({ role }) => role === 'navigation');
  const phrases = phrase ? [phrase.replace(isInMenu ? BADGE : COUNT, '"'), phrase] : [];
  return firstSound(
    ['', ' on'].flatMap((on) => phrases.map((each) => `${VERBS[gesture]}${on} ${each}`)),
    vocabulary,
    (command) =>
      command.kind === 'tap' && command.gesture === gesture && findsIt(command.target, element, screen, 'tap'),
  );
}

export function tapLine(gesture: TapGesture, element: Element, screen: Screen, vocabulary: Vocabulary): Line {
  const control = controlOf(element, screen);
  const toggled = gesture === 'tap' && isToggle(control) ? toggling(control, screen, vocabulary) : undefined;
  return lineOf(toggled ?? tapping(gesture, element, screen, vocabulary), 'a tap on', element, screen);
}

/** If the pointer's arrival drew the element, a run has to hover over what holds it too. */
export function hoverLines(element: Element, screen: Screen, earlier: Screen, vocabulary: Vocabulary): Line[] {
  const earlierOf = ({ ref }: Element): Element | undefined => earlier.elements.find((each) => each.ref === ref);
  if (screen.platform !== 'web' || earlierOf(controlOf(element, screen))) return [];
  const holder = ancestorsOf(screen, element).map(earlierOf).find(Boolean);
  const isItem = holder && ['row', 'menuitem', 'group'].includes(holder.role);
  const text = isItem ? tapping('hover', holder, earlier, vocabulary) : undefined;
  return text ? [{ text, screen: earlier }] : [];
}

export function setLine(element: Element, value: string, screen: Screen, vocabulary: Vocabulary): Line {
  const phrase = phraseFor(element, screen, 'set');
  const sentences = quotings(value).flatMap((quoted) => [
    ...(element.role === 'select' ? [`Select ${quoted} in ${phrase}`] : []),
    `Set ${phrase} to ${quoted}`,
  ]);
  const text = firstSound(
    phrase ? sentences : [],
    vocabulary,
    (command) => command.kind === 'set' && command.value === value && findsIt(command.target, element, screen, 'set'),
  );
  return lineOf(text, 'a change to', element, screen);
}

export function swipeLine(
  direction: Direction,
  element: Element | undefined,
  screen: Screen,
  vocabulary: Vocabulary,
): Line {
  const phrase = element && phraseFor(element, screen, 'read');
  const aimed = firstSound(
    phrase ? [`Swipe ${direction} on ${phrase}`] : [],
    vocabulary,
    (command) => command.kind === 'swipe' && !!element && findsIt(command.target, element, screen, 'read'),
  );
  return { text: aimed ?? `Swipe ${direction}`, screen };
}

export function dragLine(element: Element, onto: Element, screen: Screen, vocabulary: Vocabulary): Line {
  const [from, to] = [element, onto].map((each) => phraseFor(each, screen, 'read'));
  const text = firstSound(
    from && to ? [`Drag ${from} onto ${to}`] : [],
    vocabulary,
    (command) =>
      command.kind === 'drag' &&
      findsIt(command.target, element, screen, 'read') &&
      findsIt(command.onto, onto, screen, 'read'),
  );
  return lineOf(text, 'the dragging of', element, screen);
}

export function keyLine(key: string, screen: Screen, vocabulary: Vocabulary): Line {
  const text = firstSound(
    [`Press ${key}`, `Press the ${key} key`],
    vocabulary,
    (command) => command.kind === 'press' && command.key === key,
  );
  return { text: text ?? '# Not recorded: a key that steps have no name for', screen };
}

export function deviceLine(action: DeviceAction, screen: Screen): Line {
  const text = action.kind === 'rotate' ? `Rotate to ${action.orientation}` : DEVICE_SENTENCES[action.kind];
  return { text: text ?? `# Not recorded: ${action.kind}`, screen };
}
