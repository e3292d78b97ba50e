import type { Rect, Size } from './geometry.ts';

export type Platform = 'web' | 'android' | 'ios';

export type Role =
  | 'button'
  | 'link'
  | 'field'
  | 'checkbox'
  | 'radio'
  | 'switch'
  | 'slider'
  /** A dropdown, spinner or picker wheel. */
  | 'select'
  | 'option'
  | 'tab'
  | 'menuitem'
  | 'heading'
  | 'text'
  | 'image'
  | 'list'
  /** A list item, table row or collection cell. */
  | 'row'
  | 'dialog'
  /** A toast, snackbar, banner or live message. */
  | 'alert'
  | 'progress'
  | 'navigation'
  | 'form'
  | 'group';

/** The roles of what a person operates. */
export const CONTROL_ROLES: ReadonlySet<Role> = new Set<Role>([
  'button',
  'link',
  'field',
  'checkbox',
  'radio',
  'switch',
  'slider',
  'select',
  'option',
  'tab',
  'menuitem',
]);

export type Band = 'header' | 'footer';

/** One thing that the app has drawn. What is hidden (`display: none`, a closed menu) is not an element. */
export interface Element {
  /** Its position in `Screen.elements`. */
  index: number;
  /** The index of its nearest listed ancestor; -1 at the top. */
  parent: number;
  role: Role;
  /** What it is called: its label or description, else its own text. Never what was typed into it. Empty if none. */
  name: string;
  /** The words drawn on it, where they differ from `name`. */
  text?: string;
  /** A field's content, a select's choice, a slider's position. */
  value?: string;
  /** Placeholder, tooltip or accessibility hint. */
  hint?: string;
  /** A field's hint is not drawn even while the field is empty: it is a tooltip, or a transparent placeholder. */
  hintUnseen?: boolean;
  /** Test id, resource id (without the package), accessibility identifier or DOM id. */
  id?: string;
  /** Developer's words that may say what an unnamed control is: CSS classes, `name`, icon names, the widget class. */
  clues?: string;
  /** Relative to the viewport; outside it for what is scrolled away. */
  bounds: Rect;
  /** Takes taps itself. */
  clickable?: boolean;
  disabled?: boolean;
  /** Present only on what can be ticked or switched. */
  checked?: boolean;
  /** Neither on nor off yet, whatever `checked` says. */
  mixed?: boolean;
  selected?: boolean;
  focused?: boolean;
  /** Present only on what can be opened and closed. */
  expanded?: boolean;
  invalid?: boolean;
  required?: boolean;
  readOnly?: boolean;
  struckThrough?: boolean;
  scrollable?: boolean;
  /** It is, or is in, what a page's markup calls so. */
  band?: Band;
  /** A page's scroller that draws only the rows near its window, as a phone's lists all do. */
  virtual?: boolean;
  /** Outside the viewport or its scroller's window. Scrolling may bring it in. */
  offscreen?: boolean;
  /** Behind a modal dialog or another window. */
  covered?: boolean;
  /** A field's kind in HTML's words: `password`, `email`, `search`, `date`, `file`, `textarea`… */
  inputType?: string;
  /** The choices of a native select. */
  options?: string[];
  range?: { min: number; max: number };
  href?: string;
  /** The device's own handle. Equal across reads for as long as the same element lives, where the platform can tell. */
  ref?: string;
}

/** What every platform produces, and all that the rest of Tapdeck knows about an app. */
export interface Screen {
  platform: Platform;
  size: Size;
  /** In document order, parents first. The keys of a soft keyboard are never listed. */
  elements: Element[];
  /** False while the app is still loading, animating or waiting for a request. */
  settled: boolean;
  /** Not yet settled, but just as the same action left it before. Enough to act on, and no proof that something is absent. */
  familiar?: boolean;
  /** Further down the page is something transparent, which may fade in once it is scrolled to. */
  hasMoreBelow?: boolean;
  /** The page's URL, or the foreground package or bundle id. */
  location?: string;
  title?: string;
  /** Where the soft keyboard is, if it is up. */
  keyboard?: Rect;
  /** True when something other than the app under test is in front (launcher, browser error page). */
  outsideApp?: boolean;
}

export function ancestorsOf(screen: Screen, element: Element): Element[] {
  const ancestors: Element[] = [];
  for (let above = screen.elements[element.parent]; above; above = screen.elements[above.parent]) ancestors.push(above);
  return ancestors;
}

export function descendantsOf(screen: Screen, element: Element): Element[] {
  let end = element.index + 1;
  while ((screen.elements[end]?.parent ?? -1) >= element.index) end++;
  return screen.elements.slice(element.index + 1, end);
}

/** How messages refer to an element: `button "Buy"`. */
export function describeElement(element: Element): string {
  const label = element.name || element.text || element.hint || element.id;
  return label ? `${element.role} "${label}"` : `unnamed ${element.role}`;
}

/** The elements that are worth listing for a model. What is in view comes first. */
export function tellingElements(elements: readonly Element[]): Element[] {
  return elements
    .filter(
      ({ name, text, value, clickable, role, covered }) =>
        !covered && (name || text || value || clickable || role === 'field'),
    )
    .toSorted((a, b) => Number(a.offscreen ?? false) - Number(b.offscreen ?? false));
}
