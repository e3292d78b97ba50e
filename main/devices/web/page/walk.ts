// One pass over the drawn DOM that turns it into a tree of items.
import { areaOf, intersect, type Rect } from '../../../domain/geometry.ts';
import type { Band } from '../../../domain/screen.ts';
import { watchRoot } from './changes.ts';
import { describe } from './describe.ts';
import { hasTapHandler } from './handlers.ts';
import type { Drawn, Item, Piece, Surroundings, Walk } from './item.ts';
import { itemsOf, widenToTrack } from './listing.ts';
import { collectLabels, generatedText, idOf, isLigatureIcon } from './names.ts';
import { firstChildOf, styleOf } from './natives.ts';
import { isControl, isEditor, roleOf } from './roles.ts';
import { joinSentences } from './sentences.ts';
import { disablesContent } from './states.ts';
import { boxOf, childrenOf, is, isElement, isText, shadowOf, viewport } from './tree.ts';
import { overlaps, pageView, pinnedView, viewInside } from './view.ts';
import { frameOfCodeInput, frameOfCombobox, isUnderFloatingLabel } from './widgets.ts';

const OPAQUE = new Set(['input', 'textarea', 'select', 'svg', 'img', 'canvas', 'video', 'iframe', 'progress', 'meter']);
const NEVER_DRAWN = new Set(['head', 'script', 'style', 'template', 'noscript']);
const STYLED_INPUTS = new Set(['checkbox', 'radio', 'file', 'range']);
const BANDS = new Map<string, Band>([
  ['header', 'header'],
  ['banner', 'header'],
  ['footer', 'footer'],
  ['tfoot', 'footer'],
  ['contentinfo', 'footer'],
]);
const POPUP_Z_INDEX = 1000;
const WORD_GAP_PX = 3;
const BUTTONS = 'a, button, [role=button]';
const LONGEST_ACTIONS = 25;

export function walkDocument(): Walk {
  const walk: Walk = { items: [], roots: [], labels: new Map(), backdrops: [], framedInputs: new Map() };
  if (!document.documentElement) return walk;
  enterRoot(walk, document);
  const view = pageView();
  const flags = { pointer: false, disabled: false, inert: false, struck: false, inDialog: false, inControl: false };
  const pieces: Piece[] = [];
  const around = { view, absoluteView: view, layer: undefined, band: undefined, ...flags };
  for (const element of [document.documentElement, document.body ?? []].flat()) {
    const style = styleOf(element);
    if (style.display === 'none' || style.opacity === '0') return walk;
  }
  addContent(walk, document.documentElement, styleOf(document.documentElement), around, pieces);
  walk.items = joinSentences(pieces);
  return walk;
}

/** Landing pages fade a block in when enough of it is in the window. */
function awaitsScroll(element: Element): boolean {
  const [, top, , bottom] = boxOf(element);
  const { length } = element.textContent.trim();
  // A row's buttons wait for the pointer instead.
  const isActions = length < LONGEST_ACTIONS && (element.matches(BUTTONS) || element.querySelector(BUTTONS) !== null);
  return bottom > innerHeight && bottom > top && length > 0 && !isActions;
}

function enterRoot(walk: Walk, root: Document | ShadowRoot): void {
  walk.roots.push(root);
  collectLabels(root, walk.labels);
  watchRoot(root);
}

function addContent(
  walk: Walk,
  holder: Element,
  style: CSSStyleDeclaration,
  around: Surroundings,
  pieces: Piece[],
): void {
  const shadow = shadowOf(holder);
  if (shadow) enterRoot(walk, shadow);
  for (const node of childrenOf(holder)) {
    if (isElement(node)) visit(walk, node, around, pieces);
    else if (isText(node) && (!node.data.trim() || (style.visibility === 'visible' && style.fontSize !== '0px')))
      pieces.push({ text: node.data, node, holder, around });
  }
}

function visit(walk: Walk, element: Element, outer: Surroundings, pieces: Piece[]): void {
  if (NEVER_DRAWN.has(element.localName)) return;
  if (is(element, 'br')) return void pieces.push(breakOf(element, outer));
  const style = styleOf(element);
  const { display, position } = style;
  // An editor in a frame may be the frame's whole body.
  if ((element === document.body && !isEditor(element)) || display === 'contents')
    return addContent(walk, element, style, outer, pieces);
  if (is(element, 'select') || (is(element, 'input') && STYLED_INPUTS.has(element.type)))
    return addStyledInput(walk, element, style, outer, pieces);
  if (display === 'none') return;
  if (is(element, 'input')) {
    const frame =
      element.role === 'combobox' ? frameOfCombobox(element) : style.opacity === '0' && frameOfCodeInput(element);
    if (frame) return void walk.framedInputs.set(frame, element);
  }
  const floats = position === 'fixed' || position === 'absolute';
  if (style.opacity === '0' && !isUnderFloatingLabel(element, walk.labels)) {
    walk.hasMoreBelow ||= !floats && !outer.layer && display !== 'inline' && awaitsScroll(element);
    return;
  }
  if (floats && isPutBehind(element, style)) return;
  const box = boxOf(element);
  if (floats && isForScreenReaders(box, style)) {
    const input = element.firstElementChild;
    if (input && is(input, 'input') && STYLED_INPUTS.has(input.type))
      addStyledInput(walk, input, styleOf(input), outer, pieces, element);
    return;
  }
  if (floats && areaOf(intersect(box, viewport())) >= areaOf(viewport()) * 0.9) walk.backdrops.push(element);
  const around = surroundingsOf(element, style, position, outer);
  // React Native raises a menu over its backdrop by their order alone.
  if (floats && element.previousElementSibling === walk.backdrops.at(-1)) around.layer = element;
  let role = roleOf(element, floats || !!outer.layer);
  // A closed drawer may wait beside the page.
  if (floats && element.hasAttribute('inert') && areaOf(intersect(box, viewport())) === 0) return;
  if (role === 'dialog' && outer.inDialog && !element.hasAttribute('role') && !is(element, 'dialog')) role = undefined;
  // A data grid listens to each cell only to move its focus there.
  const listens = hasTapHandler(element) && (around.pointer || element.role !== 'gridcell');
  const clickable = isControl(role) || (around.pointer && !outer.pointer && !outer.inControl) || listens;
  const drawn = { element, style, box, role, clickable, around };

  const inline = !floats && display.startsWith('inline');
  const spaced = inline && parseFloat(style.marginLeft) + parseFloat(style.marginRight) >= WORD_GAP_PX;
  // An old price is no part of the new one beside it.
  const isStruckOut = around.struck && !outer.struck;
  const plain = display === 'inline' && !spaced && !isStruckOut && !role && !clickable && !idOf(element);
  if (plain && (firstChildOf(element) || shadowOf(element)) && !isLigatureIcon(element))
    return addContent(walk, element, style, around, pieces);

  const items = itemsOf(walk, drawn, contentOf(walk, drawn, position));
  const source = inline ? (element.textContent ?? '') : '';
  const addEdge = (hasSpace: boolean): void => {
    if (!floats)
      pieces.push(
        inline ? { text: spaced || hasSpace ? ' ' : '', node: undefined, holder: element, around } : undefined,
      );
  };
  addEdge(/^\s/.test(source));
  for (const item of items) {
    item.flow =
      !inline || items.length > 1 || isStruckOut ? 'block' : display === 'inline' && !spaced ? 'word' : 'inline';
    pieces.push(item);
  }
  addEdge(/\s/.test(source.slice(-1)));
}

/** The lines of an address are facts of their own. Those of a label or a heading are one name, unless the first is a bold title. */
function breakOf(element: Element, around: Surroundings): Piece {
  const isInName = around.pointer || around.inControl || element.closest('h1, h2, h3, h4, h5, h6, th, [onclick]');
  const endsTitle = element.previousSibling instanceof HTMLElement && element.previousSibling.matches('b, strong');
  return isInName && (around.inControl || !endsTitle)
    ? { text: ' ', node: undefined, holder: element, around }
    : undefined;
}

function isForScreenReaders(box: Rect, style: CSSStyleDeclaration): boolean {
  return (areaOf(box) <= 1 && style.overflow !== 'visible') || /^rect\((\dpx,? ?){4}\)$/.test(style.clip);
}

/** A tab navigator keeps the screens that were left, under the one that is open. */
function isPutBehind(element: Element, style: CSSStyleDeclaration): boolean {
  const isUnspoken = [element, element.firstElementChild].some((part) => part?.ariaHidden === 'true');
  return Number(style.zIndex) < 0 && style.pointerEvents === 'none' && isUnspoken;
}

function surroundingsOf(
  element: Element,
  style: CSSStyleDeclaration,
  position: string,
  outer: Surroundings,
): Surroundings {
  const around = { ...outer, pointer: style.cursor === 'pointer' };
  if (position === 'fixed' || position === 'absolute') {
    around.view = position === 'fixed' ? pinnedView() : outer.absoluteView;
    // A popup's outer box may let taps through, as a floating label does, but it lies far higher.
    const isRaised = style.pointerEvents === 'none' ? Number(style.zIndex) >= POPUP_Z_INDEX : style.zIndex !== 'auto';
    if (position === 'fixed' || isRaised) around.layer = element;
  }
  const band = BANDS.get(element.role ?? element.localName);
  if (band && !element.closest('blockquote, figure')) around.band = band;
  if (disablesContent(element)) around.disabled = true;
  if (is(element, 'label')) around.inControl = true;
  if (element.hasAttribute('inert')) around.inert = true;
  if (style.textDecorationLine.includes('line-through')) around.struck = true;
  return around;
}

function contentOf(walk: Walk, { element, style, box, role, clickable, around }: Drawn, position: string): Item[] {
  const isChart = element.localName === 'svg' && element.querySelector('text, foreignObject');
  const holdsOnlyValue = isEditor(element) && element !== document.body;
  if ((OPAQUE.has(element.localName) && !isChart) || holdsOnlyValue || isLigatureIcon(element)) return [];
  if (style.contentVisibility === 'hidden') return [];
  const clips = style.overflow !== 'visible' && style.display !== 'inline';
  const view = clips ? viewInside(element, style, box, around.view) : around.view;
  const absoluteView = position !== 'static' || (clips && style.transform !== 'none') ? view : around.absoluteView;
  const inside = { ...around, view, absoluteView, inDialog: around.inDialog || role === 'dialog' };
  inside.inControl ||= isControl(role);
  const pieces: Piece[] = [];
  addContent(walk, element, style, inside, pieces);
  const items = joinSentences(pieces);
  // Asking for generated content is slow, so it is read only where nothing else is drawn.
  if (items.length > 0 || style.visibility !== 'visible' || (!clickable && element.firstElementChild)) return items;
  const text = (generatedText(element, '::before') ?? '') + (generatedText(element, '::after') ?? '');
  return joinSentences([{ text, node: undefined, holder: element, around: inside }]);
}

/**
 * Apps hide these inputs and draw their own, so the label, or the transparent input itself, takes the taps.
 * `hider` is the box that keeps it for screen readers only.
 */
function addStyledInput(
  walk: Walk,
  input: HTMLInputElement | HTMLSelectElement,
  style: CSSStyleDeclaration,
  outer: Surroundings,
  pieces: Piece[],
  hider?: Element,
): void {
  const around = surroundingsOf(input, style, style.position, outer);
  // A library keeps the select that it has replaced, only for the form to send.
  if (is(input, 'select') && input.hidden) return;
  const labels = is(input, 'input') ? (walk.labels.get(input) ?? []) : [];
  const thumb = input.type === 'range' ? hider?.parentElement : undefined;
  for (const surface of hider ? (thumb ? [thumb] : labels) : [input, ...labels]) {
    const box = boxOf(surface);
    const look = surface === input ? style : styleOf(surface);
    if (
      areaOf(box) <= 4 ||
      !overlaps(box, around.view.reach) ||
      look.visibility !== 'visible' ||
      isForScreenReaders(box, look)
    )
      continue;
    const role = roleOf(input, false) ?? 'field';
    const item = {
      ...describe({ element: input, role, clickable: true, box, around, content: [] }, walk.labels),
      surface,
    };
    if (role === 'slider') widenToTrack(item);
    pieces.push(item);
    return;
  }
}
