import type { Direction, Point } from './geometry.ts';
import type { Element } from './screen.ts';

/** Actions that need neither an element nor a value. */
export type DeviceAction =
  | { kind: 'back' | 'forward' | 'home' | 'hideKeyboard' }
  /** Reloads a page; pulls to refresh on a phone. */
  | { kind: 'refresh' }
  | { kind: 'terminate' | 'reopen' | 'restart' }
  /** With no duration the app stays in the background. */
  | { kind: 'background'; ms?: number }
  | { kind: 'rotate'; orientation: 'portrait' | 'landscape' }
  | { kind: 'appearance'; scheme: 'light' | 'dark' }
  | { kind: 'location'; latitude: number; longitude: number }
  /** `name` is a plain word: camera, location, notifications, microphone, photos, contacts. */
  | { kind: 'permission'; name: string; granted: boolean };

/** What a device is asked to do. Elements come from its latest screen. */
export type Action =
  | { kind: 'tap' | 'doubleTap' | 'longPress' | 'hover'; element: Element; holdMs?: number }
  /** Web only: a phone is given a long press. */
  | { kind: 'rightClick'; element: Element }
  /** On no element, as on the backdrop of a dialog. */
  | { kind: 'tapAt'; point: Point }
  /** Focuses the field and replaces its content, unless `append`. Empty text clears it. */
  | { kind: 'type'; element: Element; text: string; append: boolean }
  | { kind: 'press'; key: string }
  /** A native select (one of its `options`), a slider (a number in its `range`), a date field (ISO) or a picker wheel. */
  | { kind: 'setValue'; element: Element; value: string }
  /** By most of a window. `direction` is where the hidden content is. */
  | { kind: 'scroll'; direction: Direction; element?: Element }
  /** Brings an offscreen element into view. */
  | { kind: 'reveal'; element: Element }
  | { kind: 'swipe'; direction: Direction; element?: Element }
  | { kind: 'drag'; element: Element; onto: Element }
  /** `element` is a file field, or a control that opens the file chooser. */
  | { kind: 'upload'; element: Element; path: string }
  /** A relative URL is resolved against the app's. */
  | { kind: 'open'; url: string }
  | DeviceAction;

/** `blocked` and `stale` promise that no input was sent, so the caller may look again and retry. */
export type ActionOutcome = { kind: 'done' } | { kind: 'blocked'; by: string } | { kind: 'stale' };
