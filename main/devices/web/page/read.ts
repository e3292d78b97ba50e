// Reads the document, and remembers what each ref stood for.
import type { Rect } from '../../../domain/geometry.ts';
import type { Element as ScreenElement } from '../../../domain/screen.ts';
import { markRead, noteChange } from './changes.ts';
import type { Reading } from './contract.ts';
import { coveredItems } from './cover.ts';
import { awaitsFontUntil } from './fingerprint.ts';
import { hurry } from './hurry.ts';
import type { Item, Walk } from './item.ts';
import { runningAnimations } from './motion.ts';
import { listen, now, postTask, startTimer, stopTimer, styleOf } from './natives.ts';
import { markRedRemarks } from './red-remarks.ts';
import { shapesOf } from './shapes.ts';
import { editorOf } from './code-editors.ts';
import { focusedElement, is } from './tree.ts';
import { overlaps } from './view.ts';
import { walkDocument } from './walk.ts';
import { busyUntil } from './work.ts';

export interface Listed {
  item: Item;
  /** The nearest row around it. */
  row: Item | undefined;
}

const QUEUE_PATIENCE_MS = 200;
const SCRIPTLESS = matchMedia('(scripting: none)').matches;

const documentId = Math.random().toString(36).slice(2, 8);
const refs = new WeakMap<Node, string>();
let refCount = 0;
let lastListed = new Map<string, Listed>();
let expiry: number | undefined;

export function refOf(node: Node): string {
  let ref = refs.get(node);
  if (!ref) refs.set(node, (ref = `${documentId}.${refCount++}`));
  return ref;
}

export function lastRead(ref: string): Listed | undefined {
  return lastListed.get(ref);
}

export function list(walk: Walk = walkDocument()): { listed: Map<string, Listed>; items: Item[]; parents: number[] } {
  const listed = new Map<string, Listed>();
  const items: Item[] = [];
  const parents: number[] = [];
  const add = (item: Item, parent: number, row: Item | undefined): void => {
    const index = items.push(item) - 1;
    parents.push(parent);
    const ref = (item.facts.ref = refOf(item.node));
    if (!listed.has(ref)) listed.set(ref, { item, row });
    for (const child of item.children) add(child, index, item.facts.role === 'row' ? item : row);
  };
  for (const item of walk.items) add(item, -1, undefined);
  return { listed, items, parents };
}

/** Resolves once the tasks that are already queued have run, such as a framework's render; false if they keep coming. */
export function drainTasks(): Promise<boolean> {
  return new Promise((resolve) => {
    if (SCRIPTLESS) return resolve(true);
    const timer = startTimer(() => resolve(false), QUEUE_PATIENCE_MS);
    const drained = (): void => {
      stopTimer(timer);
      resolve(true);
    };
    void postTask(drained, { priority: 'background' });
  });
}

/** `hurries` cuts debounces and animations short, where they are all that the page still waits for. */
export function read(hurries: boolean): Reading | Promise<Reading> {
  // In a frame that is sandboxed without scripts no callback ever runs, and nothing can be pending.
  return SCRIPTLESS ? { ...readNow(true, false), settled: true } : readWhenDrained(hurries);
}

const readWhenDrained = async (hurries: boolean): Promise<Reading> => readNow(await drainTasks(), hurries);

function readNow(drained: boolean, hurries: boolean): Reading {
  const walk = walkDocument();
  const { listed, items, parents } = list(walk);
  lastListed = listed;
  markRedRemarks(items);
  const covered = coveredItems(items, walk);
  const focused = focusedElement();
  const editor = focused && editorOf(focused);
  const frames: number[] = [];
  const elements = items.map((item, index) => {
    const isFrame = is(item.surface, 'iframe');
    if (isFrame) frames.push(index);
    const box = isFrame ? contentBox(item.surface, item.box) : item.box;
    const element: ScreenElement = { index, parent: parents[index] ?? -1, bounds: rounded(box), ...item.facts };
    if (item.node === focused || item.node === editor) element.focused = true;
    if (!isInWindow(item)) element.offscreen = true;
    if (item.around.band) element.band = item.around.band;
    if (covered.has(item)) element.covered = true;
    return element;
  });
  const shapes = shapesOf(items, parents);
  const settled = isIdle(walk, elements) && drained;
  if (hurries && drained && !settled) hurry(walk.roots);
  markRead();
  if (!drained) noteChange();
  const size = { width: innerWidth, height: innerHeight };
  const { hasMoreBelow } = walk;
  return { elements, frames, shapes, settled, hasMoreBelow, size, location: location.href, title: document.title };
}

function isInWindow(item: Item): boolean {
  return overlaps(item.box, item.around.view.window) || item.children.some(isInWindow);
}

/** Also sees to it that a change is signalled when the page stops being busy. */
function isIdle(walk: Walk, elements: ScreenElement[]): boolean {
  const showsSpinner =
    elements.some(
      ({ role, name, value }) =>
        (role === 'progress' && value === undefined) || /^\p{L}+ing\b.{0,30}(…|\.\.\.)$/u.test(name),
    ) || document.querySelector('[aria-busy=true]') !== null;
  const deadline = busyUntil(showsSpinner) ?? awaitsFontUntil();
  stopTimer(expiry);
  if (deadline !== undefined) expiry = startTimer(noteChange, deadline - now() + 1);
  const animations = runningAnimations(walk.roots);
  for (const animation of animations) listen(animation, ['finish', 'cancel'], noteChange);
  return deadline === undefined && animations.length === 0;
}

export function contentBox(frame: Element, [left, top, right, bottom]: Rect): Rect {
  const style = styleOf(frame);
  const across = frame.clientLeft + parseFloat(style.paddingLeft);
  const down = frame.clientTop + parseFloat(style.paddingTop);
  return [left + across, top + down, right - across, bottom - down];
}

function rounded([left, top, right, bottom]: Rect): Rect {
  return [Math.round(left), Math.round(top), Math.round(right), Math.round(bottom)];
}
