// The page's part in typing, choosing, scrolling and gestures.
import type { ActionOutcome } from '../../../domain/action.ts';
import { centerOf, type Direction, type Point } from '../../../domain/geometry.ts';
import { aim, bringIntoView, find, STALE } from './aim.ts';
import { editorOf } from './code-editors.ts';
import type { Aim, Refusal } from './contract.ts';
import { listensFor } from './handlers.ts';
import { onNextFrame, queryAll, styleOf } from './natives.ts';
import { drainTasks } from './read.ts';
import { choicesOf, optionName } from './states.ts';
import { boxOf, focusedElement, holds, is, lineageOf, stackAt, viewport } from './tree.ts';
import { scrollAxes } from './view.ts';
import { isCodeBox } from './widgets.ts';
import { awaitFrame } from './work.ts';

const DONE: ActionOutcome = { kind: 'done' };
const PAGE_SHARE = 0.8;

/** A field that has the focus, with its content selected or the caret at its end. */
export interface ReadyField {
  kind: 'ready';
  empty: boolean;
  /** `boxes` hold one character each; `keys` need an event for every character; `code` keeps its own selection. */
  style: 'boxes' | 'keys' | 'plain' | 'code';
}

/** Where to tap the field, or the field itself if it has the focus already. */
export function aimAtField(ref: string, append: boolean): Aim | ReadyField {
  const aimed = aim(ref);
  return aimed.kind === 'aimed' && find(ref)?.node === focusedElement() ? readyField(append) : aimed;
}

/** After the tap. An app may move the focus on, to a real input behind a drawn one. */
export async function enterField(ref: string, append: boolean): Promise<ReadyField> {
  await drainTasks();
  const focused = focusedElement();
  if (focused && editorOf(focused)) return { kind: 'ready', empty: false, style: 'code' };
  if (!focused?.matches(':read-write')) (find(ref)?.node as HTMLElement | undefined)?.focus?.();
  return readyField(append);
}

function readyField(append: boolean): ReadyField {
  const field = focusedElement() ?? document.body;
  const input = is(field, 'input') || is(field, 'textarea') ? field : undefined;
  if (input) input.select();
  else if (field.matches(':read-write')) getSelection()?.selectAllChildren(field);
  if (append) getSelection()?.modify('move', 'forward', 'documentboundary');
  const isNumeric = !!input && /tel|num|decimal/.test(input.type + input.inputMode);
  const keys =
    !input || isNumeric || [...lineageOf(field), document, window].some((target) => listensFor(target, 'key'));
  const style = isCodeBox(field) ? 'boxes' : keys ? 'keys' : 'plain';
  return { kind: 'ready', empty: !(input ? input.value : field.textContent), style };
}

let lastBox: Element | null = null;

/** Readies the box for the next character of a code. False if the app has not moved the focus on. */
export async function enterBox(first: boolean): Promise<boolean> {
  await drainTasks();
  const box = focusedElement();
  if (!isCodeBox(box) || (!first && box === lastBox)) return false;
  lastBox = box;
  box.select();
  return true;
}

/** Native pickers are drawn outside the page, so their result is entered as the browser would enter it. */
export function setValue(ref: string, value: string): ActionOutcome | { kind: 'refused' } {
  const aimed = aim(ref);
  if (aimed.kind !== 'aimed') return aimed;
  const control = find(ref)?.node as Element;
  if (is(control, 'select')) {
    const option = choicesOf(control).find((choice) => optionName(choice) === value);
    if (!option) return { kind: 'refused' };
    control.focus();
    option.selected = true;
  } else if (is(control, 'input')) {
    const trial = control.cloneNode() as HTMLInputElement;
    trial.value = value;
    if (value && !trial.value) return { kind: 'refused' };
    control.focus();
    // The prototype's setter, since React hides changes that go through the element's own.
    Reflect.set(HTMLInputElement.prototype, 'value', value, control);
  } else return { kind: 'refused' };
  control.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  control.dispatchEvent(new Event('change', { bubbles: true }));
  return DONE;
}

/** A slider that is still at `was` is given until it has been drawn again. */
export async function sliderPosition(ref: string, was: number | null): Promise<number> {
  const position = (): number => Number((find(ref)?.node as Element | undefined)?.getAttribute('aria-valuenow'));
  await drainTasks();
  for (let frame = 0; frame < 2 && position() === was; frame++) await new Promise(onNextFrame);
  return position();
}

/** Where a slider's thumb is, and where on its track it would be for a value. */
export function thumbPath(ref: string, value: number): { from: Point; to: Point } | undefined {
  const item = find(ref);
  const { min, max } = item?.facts.range ?? {};
  if (!item || min === undefined || max === undefined) return undefined;
  const from = centerOf(boxOf(item.node as Element));
  const [left, , right] = boxOf(item.surface);
  const now = Number((item.node as Element).getAttribute('aria-valuenow'));
  return { from, to: { x: from.x + ((value - now) / (max - min)) * (right - left), y: from.y } };
}

/** What putting a phone's keyboard away does to a page. */
export function leaveField(): void {
  const field = focusedElement();
  if (field?.matches(':read-write')) (field as HTMLElement).blur();
}

export function focus(ref: string): ActionOutcome {
  const aimed = aim(ref);
  if (aimed.kind !== 'aimed') return aimed;
  (find(ref)?.node as HTMLElement | undefined)?.focus();
  return DONE;
}

export function reveal(ref: string): ActionOutcome {
  const item = find(ref);
  if (!item) return STALE;
  bringIntoView(item.surface);
  return DONE;
}

function isSideways(direction: Direction): boolean {
  return direction === 'left' || direction === 'right';
}

function scrollerAround(element: Element | null, direction: Direction): Element | undefined {
  return lineageOf(element).find(
    (above) =>
      above !== document.documentElement && scrollAxes(above, styleOf(above))[isSideways(direction) ? 'x' : 'y'],
  );
}

/** With no element, what a finger in the middle of the window would move; failing that, the page or any scroller. */
export function scroll(ref: string | null, direction: Direction): ActionOutcome {
  const start = ref ? find(ref)?.surface : elementAt(centerOf(viewport()));
  if (ref && !start) return STALE;
  const move = (scroller: Element | null | undefined): boolean => {
    if (!scroller) return false;
    const { scrollLeft, scrollTop } = scroller;
    const sign = direction === 'up' || direction === 'left' ? -1 : 1;
    const left = isSideways(direction) ? sign * Math.min(scroller.clientWidth, innerWidth) * PAGE_SHARE : 0;
    const top = isSideways(direction) ? 0 : sign * Math.min(scroller.clientHeight, innerHeight) * PAGE_SHARE;
    scroller.scrollBy({ left, top, behavior: 'instant' });
    return scroller.scrollLeft !== scrollLeft || scroller.scrollTop !== scrollTop;
  };
  const nearest = scrollerAround(start ?? null, direction);
  if (!move(nearest) && !(ref && nearest) && !move(document.scrollingElement) && !ref)
    [0.25, 0.75, 0.1, 0.9].some((share) =>
      move(scrollerAround(elementAt({ x: innerWidth / 2, y: innerHeight * share }) ?? null, direction)),
    );
  awaitFrame();
  return DONE;
}

function elementAt({ x, y }: Point): Element | undefined {
  return stackAt(x, y)[0];
}

/** How a gesture that starts on an element, or in the middle of the window, should be made. */
export function gestureStyle(ref: string | null, direction: Direction | null): 'touch' | 'mouse' | 'scroll' | Refusal {
  const start = ref ? find(ref)?.surface : elementAt(centerOf(viewport()));
  if (!start) return ref ? STALE : 'scroll';
  const inner = queryAll(start, '*').slice(0, 20);
  const path: EventTarget[] = [...inner, ...lineageOf(start), document, window];
  const isSmall = (part: EventTarget): boolean =>
    part instanceof Element && boxOf(part)[3] - boxOf(part)[1] < viewport()[3] / 3;
  const parts = ref && direction ? path.filter(isSmall) : [];
  // A library that has found no touch screen follows the mouse, though the document may listen for both.
  const isMouseOnly =
    parts.some((part) => listensFor(part, 'mouse')) && !parts.some((part) => listensFor(part, 'touch'));
  if (!isMouseOnly && path.some((target) => listensFor(target, 'touch'))) return 'touch';
  if (!direction) return 'mouse';
  // An app that takes panning away from the browser follows the finger itself, by pointer events.
  if (lineageOf(start).some((element) => /^(none|pinch-zoom)$/.test(styleOf(element).touchAction))) return 'touch';
  const scroller = scrollerAround(start, direction);
  const scrolls = isSideways(direction) ? !!scroller : !ref || (!!scroller && holds(start, scroller));
  return scrolls ? 'scroll' : 'mouse';
}

export function fileInput(ref: string): Element | undefined {
  const node = find(ref)?.node as Element | undefined;
  return node && is(node, 'input') && node.type === 'file' ? node : undefined;
}
