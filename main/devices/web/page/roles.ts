import { CONTROL_ROLES, type Role } from '../../../domain/screen.ts';
import { isCodeEditor } from './code-editors.ts';
import { styleOf } from './natives.ts';
import { boxOf, is } from './tree.ts';

function byName(names: Partial<Record<Role, string>>): Map<string, Role> {
  const entries = Object.entries(names) as [Role, string][];
  return new Map(entries.flatMap(([role, list]) => list.split(' ').map((name) => [name, role] as const)));
}

const ARIA_ROLES = byName({
  button: 'button',
  link: 'link',
  field: 'textbox searchbox spinbutton',
  checkbox: 'checkbox menuitemcheckbox',
  radio: 'radio menuitemradio',
  switch: 'switch',
  slider: 'slider',
  select: 'combobox',
  option: 'option treeitem',
  tab: 'tab',
  menuitem: 'menuitem',
  heading: 'heading',
  image: 'img image',
  list: 'list listbox menu table grid tree feed',
  row: 'listitem row article',
  dialog: 'dialog alertdialog',
  alert: 'alert status',
  progress: 'progressbar meter',
  navigation: 'navigation tablist menubar',
  form: 'form search',
  group: 'group radiogroup region tabpanel toolbar',
});

const TAG_ROLES = byName({
  button: 'button summary',
  field: 'textarea',
  select: 'select',
  heading: 'h1 h2 h3 h4 h5 h6',
  image: 'img svg canvas video',
  list: 'ul ol menu table',
  row: 'li tr article',
  dialog: 'dialog',
  progress: 'progress meter',
  navigation: 'nav',
  form: 'form',
  group: 'fieldset iframe',
});

const INPUT_ROLES = byName({
  button: 'button submit reset image',
  checkbox: 'checkbox',
  radio: 'radio',
  slider: 'range',
});

const TOAST_CLASS = /(^|[\s_-])(toast|snackbar)(\s|$)/i;
/** Vuetify's `v-sheet` is any surface, such as its top bar. */
const DIALOG_CLASS = /(^|[\s_-])(modal|dialog|popup|(?<!\bv-)sheet)(\s|$)/i;
const OPTION_CLASS = /(select|dropdown)[\w-]*[_-]option(\s|$)/i;
const SPINNER_CLASS = /(^|[\s_-])(spinner|loader)(\s|$)/i;
const SWITCH_CLASS = /^(toggle|switch|sw|tgl)( (on|off|active))?$/;
const LOOK_CLASS = /:|^(bg|text|font|border-\w+|opacity|ring|shadow|line-through|active|selected|done|completed)\b/;
const CELL_ROLES = new Set<string | null>(['cell', 'gridcell', 'columnheader', 'rowheader']);
const CARD_CLASS = /(^|[\s_-])(card|item|tile)(\s|$)/i;

export function isControl(role: Role | undefined): boolean {
  return role !== undefined && CONTROL_ROLES.has(role);
}

export function isEditor(element: Element): boolean {
  return element.hasAttribute('contenteditable') && (element as HTMLElement).isContentEditable;
}

/** The role that markup gives an element, or that its class plainly names. */
export function roleOf(element: Element, floats: boolean): Role | undefined {
  const declared = ARIA_ROLES.get(element.getAttribute('role') ?? '');
  if (is(element, 'input')) {
    const native = INPUT_ROLES.get(element.type) ?? 'field';
    if (native === 'field') return declared === 'select' && element.readOnly ? 'select' : 'field';
    return element.hasAttribute('switch') ? 'switch' : (declared ?? native);
  }
  if (isEditor(element) || is(element, 'textarea') || isCodeEditor(element)) return 'field';
  if ((!declared || declared === 'button') && isDropdown(element)) return 'select';
  // Semantic UI calls a closed dropdown a list box, and the choice that it shows an alert.
  if (
    element.role === 'listbox' &&
    element.hasAttribute('aria-expanded') &&
    element.querySelector(':scope > [role=alert]')
  )
    return 'select';
  if (declared === 'alert' && element.parentElement?.matches('[role=listbox], [role=combobox]')) return undefined;
  if (declared === 'row' && element.querySelector(':scope > [role=columnheader]')) return 'group';
  if (declared === 'row' && holdsAllRows(element)) return 'group';
  if (declared) return declared;
  if (is(element, 'a')) return element.hasAttribute('href') ? 'link' : undefined;
  if (is(element, 'tr') && isHeaderRow(element)) return 'group';
  if (isDrawnSwitch(element)) return 'switch';
  return TAG_ROLES.get(element.localName) ?? roleByClass(element.getAttribute('class'), floats);
}

/** A button that opens a list of choices or a labelled picker, or a web component that is named as a select and has no input of its own. */
function isDropdown(element: Element): boolean {
  if (element.localName.endsWith('-select'))
    return element.shadowRoot?.querySelector('[role=combobox], select') === null;
  if (!is(element, 'button')) return false;
  const popup = element.getAttribute('aria-haspopup');
  return popup === 'listbox' || (popup === 'dialog' && element.labels.length > 0);
}

/** An empty box that is only styled as a switch. Its classes must be so plain that they surely tell its state. */
function isDrawnSwitch(element: Element): boolean {
  if (!SWITCH_CLASS.test(element.classList.value.trim()) || element.hasChildNodes()) return false;
  const isStateless = element.getAttributeNames().every((name) => /^(class|id|onclick)$/.test(name));
  const { width, height } = element.getBoundingClientRect();
  return (
    isStateless &&
    width > height * 1.4 &&
    !element.parentElement?.querySelector('input, [aria-checked]') &&
    !element.closest('[role=switch], label')
  );
}

/** A virtual list may mark as a row the one box in which it places its rows, one under another. */
function holdsAllRows(box: Element): boolean {
  const [first, second] = box.role === 'row' && box.matches(':only-child') ? box.children : [];
  return !!first && !!second && styleOf(first).position === 'absolute' && boxOf(second)[1] > boxOf(first)[1];
}

function isHeaderRow(row: HTMLTableRowElement): boolean {
  return row.parentElement?.localName !== 'tbody' ? row.parentElement?.localName !== 'table' : !row.querySelector('td');
}

function roleByClass(classes: string | null, floats: boolean): Role | undefined {
  if (!classes) return undefined;
  if (TOAST_CLASS.test(classes)) return 'alert';
  if (SPINNER_CLASS.test(classes)) return 'progress';
  if (floats && OPTION_CLASS.test(classes)) return 'option';
  return floats && DIALOG_CLASS.test(classes) ? 'dialog' : undefined;
}

export function isCell(element: Element): boolean {
  return is(element, 'td') || is(element, 'th') || CELL_ROLES.has(element.getAttribute('role'));
}

/** A plain container that is one entry of a collection: named as one, or framed like its twin beside it. */
export function isCard(element: Element, style: CSSStyleDeclaration): boolean {
  const classes = element.getAttribute('class');
  if (classes && CARD_CLASS.test(classes) && !element.querySelector('form, ul, ol, table')) return true;
  const isInCard = CARD_CLASS.test(element.parentElement?.getAttribute('class') ?? '');
  // A card's own lines often share a class too, but one has its title and another its buttons.
  const isOtherLine = (other: Element): boolean =>
    isInCard &&
    other.lastElementChild?.localName !== element.lastElementChild?.localName &&
    (other.firstElementChild?.localName !== element.firstElementChild?.localName ||
      Math.abs(other.childElementCount - element.childElementCount) > 1);
  // A layout's `row` holds anything, where the rows of a list have text in like columns.
  const isOtherBand = (other: Element): boolean =>
    element.classList[0] === 'row' &&
    (other.childElementCount !== element.childElementCount ||
      ![element, other].every(({ textContent }) => /[\p{L}\p{N}]/u.test(textContent)));
  // A comment's replies come between it and the next.
  const past = (way: 'previousElementSibling' | 'nextElementSibling'): Element | null | undefined => {
    const between = element[way];
    if (!classes || !between || between.className === classes) return between;
    const last = between.lastElementChild;
    return last?.className === classes || last?.lastElementChild?.className === classes ? between[way] : between;
  };
  const twins = [past('previousElementSibling'), past('nextElementSibling')].filter(
    (other): other is Element =>
      other?.localName === element.localName &&
      other.classList[0] === element.classList[0] &&
      !isOtherLine(other) &&
      !isOtherBand(other),
  );
  if (twins.length === 0 || isCell(element) || is(element, 'label') || is(element, 'section')) return false;
  if (/row|entry/i.test(classes ?? '') || style.borderBottomWidth !== '0px' || style.boxShadow !== 'none') return true;
  // Tailwind and React Native give every box a border of no width, and most of them the same first class.
  return (
    style.borderBottomStyle !== 'none' && twins.some((other) => isBuiltAlike(element, other) || isInRun(element, other))
  );
}

/** One row of a list may be unlike the rest, as the chosen one is. */
function isInRun(element: Element, twin: Element): boolean {
  const beyond = twin === element.nextElementSibling ? twin.nextElementSibling : twin.previousElementSibling;
  return (
    beyond !== null && Math.abs(element.childElementCount - twin.childElementCount) <= 1 && isBuiltAlike(twin, beyond)
  );
}

function isBuiltAlike(one: Element, other: Element): boolean {
  const [own = [], others = []] = [one, other].map(({ classList }) =>
    [...classList].filter((name) => !LOOK_CLASS.test(name)),
  );
  const ends = ['firstElementChild', 'lastElementChild'] as const;
  return (
    own.filter((name) => others.includes(name)).length >= Math.max(own.length, others.length) * 0.6 &&
    Math.abs(one.childElementCount - other.childElementCount) <= 1 &&
    ends.some((end) => one[end]?.localName === other[end]?.localName)
  );
}
