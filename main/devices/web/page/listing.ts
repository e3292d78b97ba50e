// Whether an element is worth listing, and as what.
import { areaOf } from '../../../domain/geometry.ts';
import type { Role } from '../../../domain/screen.ts';
import { describe } from './describe.ts';
import { hasTapHandler } from './handlers.ts';
import type { Drawn, Item, Walk } from './item.ts';
import { idOf, isLigatureIcon } from './names.ts';
import { isCard, isControl } from './roles.ts';
import { boxOf, is, shadowOf, viewport } from './tree.ts';
import { overlaps, scrollAxes } from './view.ts';
import { drawnIn, stateOfDrawnCheckbox, stateOfDrawnSwitch, trackOf } from './widgets.ts';

const TALLEST_TOGGLE_PX = 44;
const WIDEST_EDGE_PX = 24;

/** The element as an item, or else its content in its place. */
export function itemsOf(walk: Walk, drawn: Drawn, content: Item[]): Item[] {
  const { element, style, box, around } = drawn;
  if (style.visibility !== 'visible') return content;
  if (content.length === 0 && !overlaps(box, around.view.reach)) return [];
  const input = walk.framedInputs.get(element);
  if (input) return [framedItem(walk, input, drawn, content)];
  const axes = content.length > 0 && style.overflow !== 'visible' ? scrollAxes(element, style) : undefined;
  const scrollable = axes?.x || axes?.y;
  const toggle = drawn.role || around.inControl ? undefined : drawnToggle(drawn, content);
  const [only] = content;
  if (
    only &&
    !toggle &&
    content.length === 1 &&
    !drawn.role &&
    !scrollable &&
    !element.hasAttribute('aria-label') &&
    isControl(only.facts.role)
  ) {
    // A wrapper around one control is that control, and a component's id says more than its inner one.
    only.facts.id = (shadowOf(element) && idOf(element)) ?? only.facts.id ?? idOf(element);
    if (only.facts.id === idOf(element) || !idOf(element)) return content;
  }
  const wrapsDialog = drawn.role === 'dialog' && content.some((item) => item.facts.role === 'dialog');
  const role = wrapsDialog ? 'group' : (drawn.role ?? toggle?.role ?? inferRole(drawn, content, !!scrollable));
  if (!role) return content;
  const item = describe({ element, role, clickable: drawn.clickable, box, around, content }, walk.labels);
  if (scrollable) item.facts.scrollable = true;
  if (axes?.y && leavesRowsOut(element, content)) item.facts.virtual = true;
  if (toggle) Object.assign(item.facts, toggle, { clickable: true });
  if (role === 'slider') widenToTrack(item);
  const isEmptyShell = content.length === 0 && ['alert', 'dialog', 'row'].includes(role) && !drawn.clickable;
  return isEmptyShell ? [] : [item];
}

function leavesRowsOut(scroller: Element, content: Item[]): boolean {
  let [top, bottom] = [Infinity, -Infinity];
  const measure = ({ box, children }: Item): void => {
    if (children.length === 0) [top, bottom] = [Math.min(top, box[1]), Math.max(bottom, box[3])];
    for (const child of children) measure(child);
  };
  for (const item of content) measure(item);
  return scroller.scrollHeight - (bottom - top) > scroller.clientHeight;
}

function drawnToggle({ element, box, around }: Drawn, content: Item[]): { role: Role; checked: boolean } | undefined {
  if (content.length > 1 || box[3] - box[1] > TALLEST_TOGGLE_PX || box[2] - box[0] > TALLEST_TOGGLE_PX * 2.6)
    return undefined;
  const isOn =
    !content[0]?.words && (around.pointer || hasTapHandler(element) || content[0]?.facts.clickable)
      ? stateOfDrawnSwitch(element, box)
      : undefined;
  const checked = isOn ?? stateOfDrawnCheckbox(element, box);
  return checked === undefined ? undefined : { role: isOn === undefined ? 'checkbox' : 'switch', checked };
}

export function widenToTrack(slider: Item): void {
  const track = trackOf(slider.node as Element);
  if (!track) return;
  const [left, top, right, bottom] = boxOf(track);
  Object.assign(slider, {
    surface: track,
    box: [left, Math.min(top, slider.box[1]), right, Math.max(bottom, slider.box[3])],
  });
}

function inferRole(
  { element, style, box, clickable, around }: Drawn,
  content: Item[],
  scrollable: boolean,
): Role | undefined {
  const [only] = content;
  const fillsWindow = areaOf(box) > areaOf(viewport()) / 2;
  if (!only) {
    // A strip down the edge is there to be dragged, as a drawer's or a splitter's is.
    const isEdge = box[2] - box[0] < WIDEST_EDGE_PX && box[3] - box[1] > viewport()[3] * 0.9;
    if (isEdge) return undefined;
    if (clickable) return fillsWindow ? 'group' : 'button';
    const isIcon = is(element, 'i') || isLigatureIcon(element) || /icon/i.test(element.getAttribute('class') ?? '');
    return isIcon || element.hasAttribute('aria-label') ? 'image' : undefined;
  }
  if (
    /polite|assertive/.test(element.getAttribute('aria-live') ?? '') &&
    !around.inControl &&
    content.length === 1 &&
    only.facts.role === 'text'
  )
    return 'alert';
  if (content.length > 1 && around.inControl && !clickable && !is(element, 'label')) return undefined;
  if (content.length > 1) return isCard(element, style) ? 'row' : 'group';
  const isPlain = only.facts.role === 'text' && !only.facts.clickable;
  if (clickable && !fillsWindow && !around.inControl && (isPlain || only.facts.role === 'image')) return 'button';
  if (scrollable) return 'group';
  if (only.facts.role === 'group' && isCard(element, style)) return 'row';
  const isMarked = clickable || idOf(element) || element.hasAttribute('aria-label') || element.hasAttribute('title');
  if (isPlain && (only.flow !== 'block' || isMarked) && !only.facts.id) return 'text';
  return isMarked ? 'group' : undefined;
}

/** A bare or unseen input, as the whole of its frame. */
function framedItem(
  walk: Walk,
  input: HTMLInputElement,
  { element: frame, box, around }: Drawn,
  content: Item[],
): Item {
  const role = input.readOnly || input.ariaReadOnly === 'true' || input.inputMode === 'none' ? 'select' : 'field';
  const item = describe({ element: input, role, clickable: true, box, around, content: [] }, walk.labels);
  const { choices, placeholder } = drawnIn(frame);
  if (input.role === 'combobox') item.facts.value ||= choices;
  if (placeholder) item.facts.hint ??= placeholder;
  const children = content.filter(
    ({ facts, words }) => (facts.role !== 'image' || facts.clickable) && !(placeholder && words === placeholder),
  );
  return { ...item, surface: frame, children };
}
