import { areaOf } from '../domain/geometry.ts';
import { CONTROL_ROLES, type Element, type Role, type Screen } from '../domain/screen.ts';

const WORDED = /[\p{L}\p{N}]/u;
const CONTAINER_ROLES = new Set<Role>(['list', 'dialog', 'navigation', 'form']);
/** A clickable container with more texts than this is a backdrop, not one control. */
const MAX_TEXTS_IN_CONTROL = 12;

export const isToggle = (element: Element): boolean =>
  element.checked !== undefined || element.role === 'checkbox' || element.role === 'switch' || element.role === 'radio';

/** Holds a value that is typed, picked or slid. */
export const isEntry = ({ role }: Element): boolean => role === 'field' || role === 'select' || role === 'slider';

export const isInput = (element: Element): boolean => isEntry(element) || isToggle(element);

export const hasControlRole = (element: Element): boolean => CONTROL_ROLES.has(element.role);

export const labelOf = (element: Element): string => element.name || element.text || '';

/** Words that are there to be read, and so may name something else. */
export const isWording = (element: Element): boolean => !isInput(element) && WORDED.test(labelOf(element));

/** A screen's tree, indexed once so that every question about it is cheap. */
export class Layout {
  readonly screen: Screen;
  readonly elements: Element[];
  /** The platform does not tell all that takes taps, so plain text may be a control. */
  readonly hidesControls: boolean;
  /** For each element, the index after its last descendant. */
  private readonly ends: Int32Array;
  private readonly depths: Int32Array;
  private readonly owners: Int32Array;
  /** How many labelled elements, and how many inputs, come before each index. */
  private readonly labelsBefore: Int32Array;
  private readonly inputsBefore: Int32Array;

  constructor(screen: Screen) {
    const { elements } = screen;
    this.screen = screen;
    this.elements = elements;
    this.hidesControls =
      screen.platform === 'ios' ||
      (screen.platform === 'android' &&
        (!elements.some(({ clickable }) => clickable) || elements.some(({ clues }) => clues === 'webview')));
    this.ends = new Int32Array(elements.length);
    this.depths = new Int32Array(elements.length);
    this.owners = new Int32Array(elements.length);
    this.labelsBefore = new Int32Array(elements.length + 1);
    this.inputsBefore = new Int32Array(elements.length + 1);
    for (const { index, parent } of elements.toReversed()) {
      this.ends[index] ||= index + 1;
      if (parent >= 0) this.ends[parent] ||= this.ends[index] ?? 0;
    }
    for (const element of elements) {
      const { index, parent } = element;
      this.depths[index] = (this.depths[parent] ?? -1) + 1;
      this.labelsBefore[index + 1] = (this.labelsBefore[index] ?? 0) + (labelOf(element) ? 1 : 0);
      this.inputsBefore[index + 1] = (this.inputsBefore[index] ?? 0) + (isInput(element) ? 1 : 0);
    }
    for (const element of elements) {
      this.owners[element.index] = this.isControl(element) ? element.index : (this.owners[element.parent] ?? -1);
    }
  }

  private isControl(element: Element): boolean {
    if (hasControlRole(element) || isToggle(element)) return true;
    if (!element.clickable || CONTAINER_ROLES.has(element.role)) return false;
    // A dialog's content takes taps only so that they do not close it.
    const dialog = this.closest(element, ({ role }) => role === 'dialog');
    if (dialog && this.labelsIn(dialog) > 1 && this.labelsIn(element) === this.labelsIn(dialog)) return false;
    const { width, height } = this.screen.size;
    const labels = this.labelsIn(element);
    return labels <= 1 || (labels <= MAX_TEXTS_IN_CONTROL && areaOf(element.bounds) < width * height * 0.6);
  }

  /** The control that a tap on the element would work: itself, or its clickable wrapper. */
  ownerOf(element: Element): Element | undefined {
    const owner = this.owners[element.index] ?? -1;
    // A negative index would take the engine's slow path.
    return owner < 0 ? undefined : this.elements[owner];
  }

  /** A phone gives arbitrary bounds for what it has not drawn. */
  isPlaced(element: Element): boolean {
    return !element.offscreen || this.screen.platform === 'web';
  }

  parentOf(element: Element): Element | undefined {
    return this.elements[element.parent];
  }

  depthOf(element: Element): number {
    return this.depths[element.index] ?? 0;
  }

  endOf(element: Element): number {
    return this.ends[element.index] ?? 0;
  }

  /** Counts the element itself. */
  labelsIn(element: Element): number {
    return (this.labelsBefore[this.endOf(element)] ?? 0) - (this.labelsBefore[element.index] ?? 0);
  }

  inputsIn(element: Element): number {
    return (this.inputsBefore[this.endOf(element)] ?? 0) - (this.inputsBefore[element.index] ?? 0);
  }

  /** True of the element itself too. */
  contains(outer: Element, inner: Element): boolean {
    return inner.index >= outer.index && inner.index < this.endOf(outer);
  }

  /** The element and what is in it, up to `limit` elements. */
  subtreeOf(element: Element, limit = Infinity): Element[] {
    return this.elements.slice(element.index, Math.min(this.endOf(element), element.index + limit));
  }

  /** With no parent, the top level. */
  childrenOf(parent: Element | undefined): Element[] {
    const children: Element[] = [];
    let child = this.elements[(parent?.index ?? -1) + 1];
    for (; child && child.parent === (parent?.index ?? -1); child = this.elements[this.endOf(child)])
      children.push(child);
    return children;
  }

  /** The element itself, or its nearest ancestor, that passes the test. */
  closest(element: Element | undefined, test: (element: Element) => boolean): Element | undefined {
    let current = element;
    while (current && !test(current)) current = this.parentOf(current);
    return current;
  }

  /** The child of `outer` that the element is in. With no `outer`, its ancestor at the top level. */
  branchOf(outer: Element | undefined, element: Element): Element | undefined {
    return this.closest(element, ({ parent }) => parent === (outer?.index ?? -1));
  }

  commonAncestor(a: Element, b: Element): Element | undefined {
    return this.closest(a, (above) => this.contains(above, b));
  }
}

/** Remembers what is worked out about a screen for as long as that screen is in use. */
export function once<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}

export const layoutOf = once((screen: Screen) => new Layout(screen));

/** The titles of two columns. Beside one with nothing in it, the other may look like its one card. */
export const isLevelWith = (title: Element, other: Element): boolean =>
  other !== title &&
  [title, other].every(({ role }) => role === 'heading') &&
  other.bounds[1] === title.bounds[1] &&
  other.bounds[3] === title.bounds[3];
