import { areaOf, centerOf, containsPoint, type Rect } from '../../domain/geometry.ts';
import type { Role } from '../../domain/screen.ts';
import { type Draft, eachDraft, findNode, isOutside, type SourceNode, unwrap } from '../mobile/source-tree.ts';

const LOWEST_BAR_EDGE = 140;

const ROLES = new Map<string, Role>(
  Object.entries({
    Button: 'button',
    Icon: 'button',
    Link: 'link',
    TextField: 'field',
    SecureTextField: 'field',
    SearchField: 'field',
    TextView: 'field',
    Switch: 'switch',
    Toggle: 'switch',
    CheckBox: 'checkbox',
    RadioButton: 'radio',
    Slider: 'slider',
    PickerWheel: 'select',
    PopUpButton: 'select',
    ComboBox: 'select',
    Tab: 'tab',
    MenuItem: 'menuitem',
    StaticText: 'text',
    Image: 'image',
    Table: 'list',
    CollectionView: 'list',
    Cell: 'row',
    Alert: 'dialog',
    Sheet: 'dialog',
    Dialog: 'dialog',
    Popover: 'dialog',
    ActivityIndicator: 'progress',
    ProgressIndicator: 'progress',
    NavigationBar: 'navigation',
    TabBar: 'navigation',
  } as const),
);
const INPUT_TYPES: Record<string, string> = {
  SecureTextField: 'password',
  SearchField: 'search',
  TextView: 'textarea',
};
const SCROLLERS = new Set(['Table', 'CollectionView', 'ScrollView', 'WebView']);
const TAKES_TAPS = new Set<Role>(['button', 'link', 'field', 'switch', 'checkbox', 'radio', 'tab', 'menuitem', 'row']);
/** iOS has no checkbox, so lists draw one with these symbols. */
const BOX_SYMBOL = /^(circle|square|checkmark\.(circle|square)(\.fill)?)$/;
/** The keyboard, and the strip of suggested words over it. */
const KEYBOARD_PARTS = new Set(['inputView', 'SystemInputAssistantView', 'Typing Predictions']);

export interface Surroundings {
  parent: SourceNode;
  viewport: Rect;
  keyboard: Rect | undefined;
  /** Inside a scroller that can be seen, what is not visible is only scrolled away. */
  inScroller?: boolean;
  inTabBar?: boolean;
  inCell?: boolean;
}

export const typeOf = ({ tag, attributes }: SourceNode): string =>
  (attributes.type ?? tag).replace('XCUIElementType', '');

export function boundsOf({ attributes: { x, y, width, height } }: SourceNode): Rect {
  const [left, top] = [Number(x) || 0, Number(y) || 0];
  return [left, top, left + (Number(width) || 0), top + (Number(height) || 0)];
}

function isSystemPart(node: SourceNode, type: string, { keyboard }: Surroundings): boolean {
  const { name = '' } = node.attributes;
  if (type === 'Keyboard' || type === 'Key' || type === 'StatusBar' || KEYBOARD_PARTS.has(name)) return true;
  if (/^(Vertical|Horizontal) scroll bar/.test(name) || (type === 'Button' && name === 'chevron')) return true;
  // The globe and dictation keys are the keyboard's siblings.
  const holdsKeyboard = (): boolean => findNode(node, (inner) => typeOf(inner) === 'Keyboard') !== undefined;
  return keyboard !== undefined && boundsOf(node)[1] >= keyboard[1] - 1 && holdsKeyboard();
}

/** A sheet's bar may have no type of its own, but is still named after its title. */
function isTitleOf(bar: SourceNode, label: string): boolean {
  const { name, label: own, y, height } = bar.attributes;
  const isAtTop = Number(y) + Number(height) <= LOWEST_BAR_EDGE;
  return typeOf(bar) === 'Other' && name === label && !own && isAtTop && bar.children.length > 1;
}

function roleOf(node: SourceNode, type: string, label: string, { parent, inTabBar }: Surroundings): Role {
  const { traits = '' } = node.attributes;
  const role = ROLES.get(type) ?? (traits.includes('Button') ? 'button' : undefined);
  const parentType = typeOf(parent);
  if (role === 'button' && (inTabBar || parentType === 'SegmentedControl')) return 'tab';
  if (type === 'TextView' && (parentType === 'Link' || node.children.some((child) => typeOf(child) === 'Link')))
    return 'text';
  if (role && role !== 'text') return role;
  if (!label) return 'group';
  if (traits.includes('Header') || parentType === 'NavigationBar' || isTitleOf(parent, label)) return 'heading';
  return role ?? (node.children.length === 0 ? 'text' : 'group');
}

/** A view and what is in it, as elements. */
export function draftView(node: SourceNode, around: Surroundings): Draft[] {
  const type = typeOf(node);
  if (isSystemPart(node, type, around)) return [];
  const { name = '', label = '', value, placeholderValue, traits = '', ...flags } = node.attributes;
  const bounds = boundsOf(node);
  const isVisible = flags.visible !== 'false';
  const inner: Surroundings = {
    ...around,
    parent: node,
    inScroller: around.inScroller || (SCROLLERS.has(type) && isVisible),
    inTabBar: around.inTabBar || type === 'TabBar',
    inCell: around.inCell || type === 'Cell',
  };
  const children = node.children.flatMap((child) => draftView(child, inner));
  const words = (label || (type === 'StaticText' ? (value ?? name) : '')).trim();
  const role = roleOf(node, type, words, around);
  const draft: Draft = { role, name: words, bounds, children };

  if (name && name !== words) draft.id = name;
  if (role === 'field') {
    draft.value = value === placeholderValue ? '' : (value ?? '');
    if (placeholderValue) draft.hint = placeholderValue;
    if (INPUT_TYPES[type]) draft.inputType = INPUT_TYPES[type];
  } else if (role === 'switch' || role === 'checkbox' || role === 'radio') draft.checked = value === '1';
  else if ((role === 'button' || role === 'tab') && value === '1') draft.selected = true;
  else if (value && value !== words) draft.value = value;
  if (role === 'button' && around.inCell && BOX_SYMBOL.test(name)) draft.checked = name.startsWith('checkmark');
  if (TAKES_TAPS.has(role) || (type === 'Other' && flags.accessible === 'true' && role !== 'heading'))
    draft.clickable = true;
  if (flags.enabled === 'false') draft.disabled = true;
  if (flags.selected === 'true' || traits.includes('Selected')) draft.selected = true;
  if (flags.focused === 'true') draft.focused = true;
  if (SCROLLERS.has(type)) draft.scrollable = true;
  // A back button bears the last screen's title, and is the only one that touches the edge.
  if (role === 'button' && typeOf(around.parent) === 'NavigationBar' && bounds[0] === 0) draft.clues = 'back';
  if (type === 'Other' && !draft.clickable && isSummary(draft)) draft.name = '';
  if (role === 'list') markHeaders(draft);

  const isUnderKeyboard = around.keyboard !== undefined && containsPoint(around.keyboard, centerOf(bounds));
  const isPartOfVisible = role === 'image' && around.parent.attributes.visible === 'true';
  if (isOutside(bounds, around.viewport)) draft.offscreen = true;
  else if (
    !isVisible &&
    !isUnderKeyboard &&
    !isPartOfVisible &&
    !children.some((child) => !child.covered && !child.offscreen)
  ) {
    draft[around.inScroller ? 'offscreen' : 'covered'] = true;
  }
  if (areaOf(bounds) === 0 && children.length === 0 && !around.inScroller) return [];
  return isEcho(draft) ? children : unwrap(draft);
}

/** XCUITest labels a container by joining the labels inside it. */
function isSummary({ name, children }: Draft): boolean {
  let first = '';
  if (name) eachDraft(children.slice(0, 2), (child) => void (first ||= child.name));
  return first !== '' && name.startsWith(first);
}

/** React Native lists each text twice, one inside the other. The outer one has the test id. */
function isEcho(draft: Draft): boolean {
  const [only] = draft.children;
  if (draft.children.length !== 1 || only?.role !== draft.role || only.name !== draft.name || draft.role === 'group')
    return false;
  if (draft.id) only.id ??= draft.id;
  return true;
}

function markHeaders(list: Draft): void {
  for (const child of list.children) {
    const title = child.role === 'group' && child.children.length === 1 ? child.children[0] : child;
    if (title?.role === 'text' && title.name.length < 40) {
      title.role = 'heading';
      delete title.clickable;
    }
  }
}
