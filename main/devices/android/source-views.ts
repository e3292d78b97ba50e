import { areaOf, type Rect } from '../../domain/geometry.ts';
import type { Role } from '../../domain/screen.ts';
import { cover, type Draft, isOutside, type SourceNode, unwrap } from '../mobile/source-tree.ts';

/** By how the widget's class name ends. The first that fits counts. */
const CLASS_ROLES: [ending: RegExp, role: Role][] = [
  [/(EditText|AutoCompleteTextView|SearchAutoComplete)$/, 'field'],
  [/CheckBox$/, 'checkbox'],
  [/RadioButton$/, 'radio'],
  [/(Switch|SwitchCompat|SwitchMaterial|ToggleButton)$/, 'switch'],
  [/(SeekBar|RatingBar|Slider)$/, 'slider'],
  [/(Spinner|NumberPicker)$/, 'select'],
  [/CheckedTextView$/, 'option'],
  [/(\$Tab|TabView)$/, 'tab'],
  [/MenuItem$/, 'menuitem'],
  [/(Button|Chip)$/, 'button'],
  [/(ProgressBar|ProgressIndicator)$/, 'progress'],
  [/(ImageView|Image)$/, 'image'],
  [/(ListView|GridView|RecyclerView|Gallery)$/, 'list'],
  [/TableRow$/, 'row'],
  [/Dialog$/, 'dialog'],
  [/(TabWidget|TabLayout|NavigationView)$/, 'navigation'],
];
const NAVIGATION_ID = /^(bottom_?nav|nav(igation)?_?(view|bar|drawer)$|tab_?(layout|bar)|tabs$|sliding_tabs)/i;
const TITLE_BAR_ID = /(tool|action|app|title)_?bar$/i;
const TITLE_ID = /^(alertTitle|(tool|action)_?bar_?title)$/i;
const SCRIM_LABEL = /^(close (navigation menu|sheet|drawer)|dismiss|scrim)$/i;
const SCRIM_ID = /dimmer|scrim|backdrop/i;
/** Compose tells a control's role by an empty child of the matching class. */
const MARKER_ROLES = new Set<Role>(['button', 'checkbox', 'radio', 'switch', 'select']);

export const classOf = ({ tag, attributes }: SourceNode): string => attributes.class ?? tag;

export function idOf({ attributes }: SourceNode): string {
  const id = attributes['resource-id'] ?? '';
  const at = id.indexOf(':id/');
  return at < 0 ? id : id.slice(at + 4);
}

export function boundsOf({ attributes }: SourceNode): Rect {
  const [left = 0, top = 0, right = 0, bottom = 0] = attributes.bounds?.match(/-?\d+/g)?.map(Number) ?? [];
  return [left, top, right, bottom];
}

const rolesByClass = new Map<string, Role | undefined>();

function roleByClass(name: string): Role | undefined {
  if (!rolesByClass.has(name)) rolesByClass.set(name, CLASS_ROLES.find(([ending]) => ending.test(name))?.[1]);
  return rolesByClass.get(name);
}

function roleOf(node: SourceNode, parent: SourceNode | undefined, label: string, bounds: Rect): Role {
  const { checkable, clickable, heading, text } = node.attributes;
  const id = idOf(node);
  const widget = roleByClass(classOf(node));
  if (id === 'snackbar_text') return 'alert';
  if (/\nTab \d+ of \d+$/.test(label)) return 'tab';
  if (widget && (widget !== 'list' || !NAVIGATION_ID.test(id))) return widget;
  if (NAVIGATION_ID.test(id) && node.children.length > 0) return 'navigation';
  if (id === 'design_bottom_sheet') return 'dialog';
  if (checkable === 'true') {
    const isTrack = !label && node.children.length === 0 && bounds[2] - bounds[0] > bounds[3] - bounds[1];
    return isTrack ? 'switch' : 'checkbox';
  }
  if (heading === 'true' || (label && TITLE_ID.test(id))) return 'heading';
  if (!label || (node.children.length > 0 && !text)) return 'group';
  if (clickable === 'true') return 'button';
  return text && parent && TITLE_BAR_ID.test(idOf(parent)) ? 'heading' : 'text';
}

/** A view and what is in it, as elements. */
export function draftView(node: SourceNode, parent: SourceNode | undefined, viewport: Rect): Draft[] {
  const { attributes } = node;
  const is = (attribute: string): boolean => attributes[attribute] === 'true';
  const description = attributes['content-desc']?.trim() ?? '';
  const text = attributes.text ?? '';
  const bounds = boundsOf(node);
  const role = roleOf(node, parent, description || text.trim(), bounds);
  const children = node.children.flatMap((child) => draftView(child, node, viewport));
  const draft: Draft = { role, name: description, bounds, children };

  const hint = attributes.hint || attributes['tooltip-text'];
  if (role === 'field') {
    draft.value = is('showing-hint') || text === hint ? '' : text;
    if (description === text) draft.name = '';
    if (is('password')) draft.inputType = 'password';
    if (is('content-invalid') || attributes.error) draft.invalid = true;
  } else if (role === 'slider' || role === 'progress' || role === 'select') {
    const shown = text || (role === 'select' ? children.find(({ name }) => name)?.name : undefined);
    if (shown) draft.value = shown;
  } else if (text.trim() && !(role === 'switch' && /^(on|off)$/i.test(text))) {
    // Some versions add a switch's state to its text.
    if (!description) draft.name = role === 'switch' ? text.trim().replace(/ (ON|OFF)$/, '') : text.trim();
    else if (description !== text.trim()) draft.text = text.trim();
  }
  if (hint && (hint !== draft.name || draft.role === 'field')) draft.hint = hint;
  if (hint && draft.role === 'field' && !attributes.hint) draft.hintUnseen = true;
  if (idOf(node)) draft.id = idOf(node);
  if (classOf(node).endsWith('FloatingActionButton')) draft.clues = 'fab';
  if (classOf(node).endsWith('WebView')) draft.clues = 'webview';
  // This is what a toolbar calls the back arrow of its open search.
  if (role === 'button' && description === 'Collapse' && bounds[0] === 0) draft.clues = 'back';
  if (is('clickable') || is('long-clickable')) draft.clickable = true;
  if (attributes.enabled === 'false') draft.disabled = true;
  if (is('checkable') || is('checked')) draft.checked = is('checked');
  if (is('selected')) draft.selected = true;
  if (is('focused')) draft.focused = true;
  if (is('scrollable')) draft.scrollable = true;
  if (attributes.displayed === 'false' || isOutside(bounds, viewport)) draft.offscreen = true;

  adoptMarker(draft);
  markSelectedTab(draft);
  if (role === 'list') markRows(draft, !classOf(node).endsWith('RecyclerView'));
  if (role === 'navigation') markTabs(draft);
  coverBehindDrawer(node, draft, viewport);
  const isNothing = draft.offscreen && !draft.name && children.length === 0 && !draft.clickable;
  return isNothing
    ? []
    : parent && roleByClass(classOf(parent)) === 'list' && children.length > 0
      ? [draft]
      : unwrap(draft);
}

function adoptMarker(draft: Draft): void {
  if (!draft.clickable || (draft.role !== 'group' && draft.role !== 'checkbox')) return;
  const marker = draft.children.find(
    (child) =>
      MARKER_ROLES.has(child.role) &&
      !child.clickable &&
      !child.name &&
      !child.id &&
      child.children.length === 0 &&
      areaOf(child.bounds) > areaOf(draft.bounds) / 2,
  );
  if (!marker) return;
  draft.role = marker.role;
  draft.children = draft.children.filter((child) => child !== marker);
}

/** A `ListView` takes the taps for its rows, so they do not say that they are clickable. */
function markRows(list: Draft, takesTaps: boolean): void {
  for (const child of list.children) {
    const [only] = child.children;
    const isLoneText = child.role === 'text' || (child.children.length === 1 && only?.role === 'text');
    if (takesTaps && list.clickable && !child.disabled) child.clickable = true;
    if (isLoneText && !child.clickable && list.children.some(({ clickable }) => clickable))
      (only ?? child).role = 'heading';
    else if (child.role === 'group' ? child.children.length > 0 || child.name : child.role === 'text')
      child.role = 'row';
  }
}

function markTabs(bar: Draft): void {
  let strip = bar;
  while (strip.children.length === 1 && strip.children[0]) strip = strip.children[0];
  const [first] = strip.children;
  if (!strip.children.every(({ bounds }) => bounds[1] === first?.bounds[1])) return;
  for (const child of strip.children) if (child.clickable || child.selected) child.role = 'tab';
}

/** The selected one of a strip of tabs does not say that it is clickable. */
function markSelectedTab({ children }: Draft): void {
  const other = children.find(({ clickable }) => clickable);
  for (const child of children) {
    if (child.selected && child.role === other?.role && child.bounds[1] === other.bounds[1]) child.clickable = true;
  }
}

/** An open drawer or sheet shares its window with the content behind it. */
function coverBehindDrawer(node: SourceNode, draft: Draft, viewport: Rect): void {
  const { children } = draft;
  const drawer = children.at(-1);
  if (
    classOf(node).endsWith('DrawerLayout') &&
    children.length > 1 &&
    drawer &&
    !drawer.offscreen &&
    drawer.children.length > 0
  ) {
    cover(children.slice(0, -1));
    if (drawer.role === 'group') drawer.role = 'navigation';
  }
  const scrim = children.findIndex(
    ({ name, bounds }) => SCRIM_LABEL.test(name) && areaOf(bounds) > areaOf(viewport) / 8,
  );
  if (scrim > 0 && scrim < children.length - 1) cover(children.slice(0, scrim));
  // A layer that brings its own scrim is in front, even where a dump lists it first.
  const isLarge = ({ bounds }: Draft): boolean => areaOf(bounds) > areaOf(viewport) / 2;
  const layer = children.find(
    ({ children: [first, sheet] }) =>
      first?.clickable && SCRIM_ID.test(first.id ?? '') && isLarge(first) && sheet?.children.length,
  );
  if (layer) cover(children.filter((child) => child !== layer && isLarge(child)));
}
