import type { Rect } from '../../../domain/geometry.ts';
import type { Band, Element as ScreenElement, Role } from '../../../domain/screen.ts';
import type { Labels } from './names.ts';
import type { View } from './view.ts';

/** What an element inherits from those around it. */
export interface Surroundings {
  view: View;
  /** The view of absolutely placed elements, which escape the clipping of unpositioned ancestors. */
  absoluteView: View;
  /** The nearest ancestor that floats over the page. */
  layer: Element | undefined;
  pointer: boolean;
  disabled: boolean;
  inert: boolean;
  struck: boolean;
  inDialog: boolean;
  band: Band | undefined;
  /** What is drawn inside a control or its label is part of it, whatever its cursor. */
  inControl: boolean;
}

/** A screen element before it has its place in the list. */
export interface Item {
  /** What it stands for. */
  node: Element | Text;
  /** What takes its taps: itself, the element around a text, or the label of a hidden input. */
  surface: Element;
  facts: Omit<ScreenElement, 'index' | 'parent' | 'bounds'>;
  box: Rect;
  around: Surroundings;
  /** All the text drawn in it. */
  words: string;
  /** `word`: part of the text around it. `inline`: on the same line, but set apart. */
  flow: 'word' | 'inline' | 'block';
  children: Item[];
}

/** A stretch of text that is not yet part of an item. */
export interface Run {
  text: string;
  /** Missing for text that CSS generates. */
  node: Text | undefined;
  holder: Element;
  around: Surroundings;
}

/** `undefined` ends a line. */
export type Piece = Item | Run | undefined;

export interface Walk {
  items: Item[];
  roots: (Document | ShadowRoot)[];
  labels: Labels;
  /** Floating elements that fill the window. */
  backdrops: Element[];
  /** A transparent block with text keeps its place below the window. */
  hasMoreBelow?: boolean;
  /** Bare and unseen inputs, by the frame that each is to be listed as. */
  framedInputs: Map<Element, HTMLInputElement>;
}

/** An element with what has been measured of it. */
export interface Drawn {
  element: Element;
  style: CSSStyleDeclaration;
  box: Rect;
  role: Role | undefined;
  clickable: boolean;
  around: Surroundings;
}
