// What an element is called, and the developer's words that hint at what it is.
import { inputOf, isCodeEditor } from './code-editors.ts';
import { queryAll, styleOf } from './natives.ts';
import { childrenOf, is, isElement, isText } from './tree.ts';

const NO_LABEL_TEXT = new Set(['select', 'textarea', 'script', 'style', 'svg', 'button']);
const TEST_IDS = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa', 'id'];
const ICON_ATTRIBUTES = ['name', 'icon', 'data-icon', 'data-lucide', 'data-action'];
/** Bootstrap moves a title to an attribute of its own. */
const HINTS = [
  'placeholder',
  'aria-placeholder',
  'data-placeholder',
  'title',
  'data-bs-original-title',
  'data-original-title',
];
const ICONS = 'svg, use, img, i, [class*=icon i], [data-icon], [icon], ion-icon, mat-icon, md-icon, sl-icon';
const ICON_FONT = /material-(icons|symbols)/;
const LONGEST_CLUES = 200;

export type Labels = Map<Element, HTMLLabelElement[]>;

export function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Mantine marks every button as active, to style it while it is pressed. */
export function classesOf(element: Element): string {
  return element.getAttribute('class')?.replace('mantine-active', '') ?? '';
}

export function hasLetters(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** `element.labels` searches the whole document for each control, which is quadratic on a long form. */
export function collectLabels(root: ParentNode, labels: Labels): void {
  for (const label of queryAll<HTMLLabelElement>(root, 'label')) {
    const { control } = label;
    if (control) labels.set(control, [...(labels.get(control) ?? []), label]);
  }
}

/** An icon font draws a word as a picture. */
export function isLigatureIcon(element: Element): boolean {
  return ICON_FONT.test(element.getAttribute('class') ?? '');
}

/** The words in an element as a screen reader has them, whether or not the element itself is drawn. */
function spokenText(element: Element): string {
  const parts = childrenOf(element).map((child) => {
    if (isText(child)) return child.data;
    if (!isElement(child)) return '';
    if (child.localName === 'svg') return ` ${child.ariaLabel ?? child.querySelector('title')?.textContent ?? ''} `;
    if (NO_LABEL_TEXT.has(child.localName) || child.ariaHidden === 'true' || isLigatureIcon(child)) return '';
    const { display } = styleOf(child);
    if (display === 'none') return '';
    const text = child.ariaLabel ?? (is(child, 'img') ? child.alt : spokenText(child));
    return display === 'inline' && !is(child, 'br') ? text : ` ${text} `;
  });
  return parts.join('');
}

function textOfIds(element: Element, attribute: string): string {
  const ids = element.getAttribute(attribute);
  if (!ids) return '';
  const root = element.getRootNode() as Document | ShadowRoot;
  const sources = ids.split(/\s+/).flatMap((id) => root.getElementById(id) ?? []);
  // A dropdown lists itself, or its choice, beside its label only to have its value read out.
  const labels = element.hasAttribute('aria-haspopup') ? sources.filter((source) => !element.contains(source)) : [];
  return tidy((labels.length > 0 ? labels : sources).map((source) => source.ariaLabel ?? spokenText(source)).join(' '));
}

/** The name that markup gives an element, apart from the words drawn on it. */
export function labelOf(element: Element, labels: Labels): string {
  const given = textOfIds(element, 'aria-labelledby') || element.getAttribute('aria-label')?.trim();
  // A label that only repeats the role says less than the words or the icon do.
  if (given === 'button' && is(element, 'button')) return '';
  return tidy(given || labels.get(element)?.map(spokenText).join(' ') || builtInLabel(element) || '');
}

function builtInLabel(element: Element): string | null | undefined {
  if (is(element, 'img')) return element.alt;
  if (is(element, 'iframe')) return element.title;
  if (is(element, 'table')) return element.caption?.textContent;
  if (is(element, 'fieldset')) return element.querySelector(':scope > legend')?.textContent;
  if (element.localName === 'svg') return element.querySelector('title')?.textContent;
  if (element.role === 'combobox') return element.querySelector('label')?.textContent;
  if (element.localName.endsWith('-select'))
    return element.getAttribute('label') ?? (element as HTMLOptionElement).label;
  // Ace adds where the cursor is.
  if (isCodeEditor(element)) return inputOf(element)?.ariaLabel?.replace(/(^|, )Cursor at row.*/, '');
  if (!is(element, 'input')) return undefined;
  if (element.type === 'image') return element.alt;
  if (element.type === 'submit') return element.value || 'Submit';
  if (element.type === 'reset') return element.value || 'Reset';
  return element.type === 'button' ? element.value : undefined;
}

/** For a control that shows only a symbol or a picture: its screen-reader text or its picture's description. */
export function unseenLabelOf(element: Element, symbol: string): string {
  const spoken = tidy(spokenText(element));
  return hasLetters(spoken) ? tidy(spoken.replace(symbol, '')) : '';
}

export function hintOf(element: Element): string {
  const hint = HINTS.map((name) => element.getAttribute(name)).find(Boolean);
  return tidy(hint ?? '');
}

/** A floating label keeps the placeholder, but makes it transparent. */
export function drawsPlaceholder(field: Element): boolean {
  if (!is(field, 'input') && !is(field, 'textarea'))
    return field.hasAttribute('data-placeholder') || field.hasAttribute('placeholder');
  if (!field.placeholder || !field.matches(':placeholder-shown')) return false;
  const { color, opacity, visibility } = getComputedStyle(field, '::placeholder');
  return opacity !== '0' && visibility === 'visible' && !/^rgba\(.*, 0\)$|\/ 0\)$/.test(color);
}

export function idOf(element: Element): string | undefined {
  for (const name of TEST_IDS) {
    const id = element.getAttribute(name);
    if (id) return id;
  }
  return undefined;
}

/** A web component's tag says what it is, and a framework may give it its icon's name as a property only. */
function componentClues(component: Element): string[] {
  const names = ['name', 'icon'].map((key) => (component.hasAttribute(key) ? undefined : Reflect.get(component, key)));
  return [component.localName, ...names.filter((name) => typeof name === 'string' && /^[\w-]+$/.test(name))];
}

function ownClues(element: Element): (string | null | undefined)[] {
  const source =
    element.getAttribute(element.localName === 'use' ? 'href' : 'src') ?? element.getAttribute('xlink:href');
  return [
    classesOf(element),
    ...ICON_ATTRIBUTES.map((name) => element.getAttribute(name)),
    element.getAttribute('autocomplete'),
    ...(element.localName.includes('-') ? componentClues(element) : []),
    source?.startsWith('data:') ? null : source?.match(/([\w-]+)(\.\w+)?(\?.*)?$/)?.[1],
    isLigatureIcon(element) ? element.textContent : null,
  ];
}

/** A tooltip that is not drawn hints at what an icon does. It may be on a wrapper that holds nothing else. */
function tooltipClue(control: Element): string | undefined {
  const wrapper = control.parentElement?.childNodes.length === 1 ? control.parentElement : undefined;
  const tips = [control, wrapper].flatMap((part) => [
    part?.getAttribute('data-title'),
    part?.getAttribute('data-tooltip'),
  ]);
  return tips.find(Boolean)?.replace(/\s+/g, '-');
}

/** With `withIcons`, those of the pictures inside it come first. */
export function cluesOf(element: Element, withIcons: boolean): string {
  const { host } = withIcons && element.querySelector('slot') ? (element.getRootNode() as ShadowRoot) : {};
  // What is slotted into a component's inner button belongs to the component.
  const icons = withIcons ? [...(host ? queryAll(host, ICONS) : []), ...queryAll(element, ICONS)] : [];
  const iconClues = icons.slice(0, 3).flatMap((icon) => [icon.getAttribute('data-testid'), ...ownClues(icon)]);
  return tidy(
    [withIcons ? tooltipClue(element) : '', ...iconClues, host?.localName, ...ownClues(element)].join(' '),
  ).slice(0, LONGEST_CLUES);
}

/** The text that CSS draws before or after an element. Glyphs of icon fonts are not text. */
export function generatedText(element: Element, side: '::before' | '::after'): string | undefined {
  const style = styleOf(element, side);
  const { content } = style;
  if (content === 'none' || content === 'normal' || style.display === 'none') return undefined;
  const quoted = /^"((?:[^"\\]|\\.)*)"/.exec(content)?.[1] ?? '';
  return quoted.replace(/\\[\da-f]+ ?|\p{Co}/gu, '').replace(/\\(.)/g, '$1');
}
