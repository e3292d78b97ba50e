// What the script in the page and the device in Node agree on.
import type { ActionOutcome } from '../../../domain/action.ts';
import type { Point, Size } from '../../../domain/geometry.ts';
import type { Element } from '../../../domain/screen.ts';

/** The page's API is at `window[Symbol.for(API_KEY)]`. */
export const API_KEY = 'tapdeck';

/** A console message that starts with this is a `Signal`. The console is the one channel that every frame has. */
export const SIGNAL_PREFIX = 'tapdeck-signal:';

export type Signal =
  | { kind: 'changed' | 'lastingEffect' }
  | { kind: 'message'; text: string }
  | { kind: 'sharedWorker'; url: string };

/** A fingerprint is a square of this many cells a side, row by row: a digit from 0 to `FULL_INK` for the ink in each. */
export const FINGERPRINT_SIDE = 20;
export const FULL_INK = 3;

/** An icon that has no words, and the indexes of the elements that show it. */
export interface Shape {
  fingerprint: string;
  indexes: number[];
}

/** One document, without the content of its iframes. */
export interface Reading {
  elements: Element[];
  /** The indexes of the elements that are iframes. */
  frames: number[];
  shapes: Shape[];
  settled: boolean;
  hasMoreBelow?: boolean;
  size: Size;
  location: string;
  title: string;
}

export type Refusal = Exclude<ActionOutcome, { kind: 'done' }>;

/** `leavesField`: a press takes the focus from a field, which may then show an error and push the element away. */
export type Aim = { kind: 'aimed'; point: Point; leavesField?: boolean } | Refusal;

/** The part of an element's ref that names its document. */
export function documentOf(ref: string): string {
  return ref.slice(0, ref.indexOf('.'));
}
