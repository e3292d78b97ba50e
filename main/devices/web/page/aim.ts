// Finds the point at which input reaches an element, or says why there is none.
import { areaOf, centerOf, containsPoint, intersect, type Point, type Rect } from '../../../domain/geometry.ts';
import { expectChange, hasChangedSinceRead } from './changes.ts';
import type { Aim, Refusal } from './contract.ts';
import type { Item } from './item.ts';
import { isMoving } from './motion.ts';
import { idOf, tidy } from './names.ts';
import { styleOf } from './natives.ts';
import { contentBox, lastRead, list } from './read.ts';
import { isControl, roleOf } from './roles.ts';
import { boxOf, focusedElement, holds, is, isText, lineageOf, stackAt, viewport } from './tree.ts';
import { awaitFrame } from './work.ts';

export const STALE: Refusal = { kind: 'stale' };

const DRIFT_PX = 2;
const MOUSE_POINTER_ID = 1;
const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [type=button], [type=submit])';
const SPOTS = [0.5, 0.2, 0.8];

/** The item as it was last read, if its element still lives. */
export function find(ref: string): Item | undefined {
  const item = lastRead(ref)?.item;
  return item?.node.isConnected ? item : undefined;
}

/** Frameworks reuse a node for other content, so it must still read as it did, in the same row and place. */
function findUnchanged(ref: string): Item | undefined {
  const before = lastRead(ref);
  if (!before?.item.node.isConnected) return undefined;
  const { node, surface, box } = before.item;
  if (!hasChangedSinceRead()) return node !== surface || isAt(box, boxOf(surface)) ? before.item : undefined;
  const after = list().listed.get(ref);
  if (!after || after.item.facts.name !== before.item.facts.name || after.row?.words !== before.row?.words)
    return undefined;
  return isAt(box, after.item.box) ? after.item : undefined;
}

function isAt(was: Rect, now: Rect): boolean {
  const [from, to] = [centerOf(was), centerOf(now)];
  return Math.hypot(to.x - from.x, to.y - from.y) <= DRIFT_PX;
}

export function aim(ref: string): Aim {
  const item = findUnchanged(ref);
  if (!item) return STALE;
  if (isMoving(item.surface)) return { kind: 'blocked', by: 'its own animation' };
  let result = hitTest(item);
  if (result.kind === 'blocked') {
    // It may be under a sticky bar, or partly scrolled away.
    bringIntoView(item.surface);
    result = hitTest(item);
  }
  if (result.kind !== 'aimed') return result;
  expectChange();
  const field = focusedElement();
  const leavesField = field?.matches(TEXT_FIELDS) && !holds(item.surface, field);
  return leavesField ? { ...result, leavesField } : result;
}

/** Where to let go of an element that was pressed at `point`: there, unless it has been pushed away. */
export function releasePoint(ref: string, point: Point): Point {
  const item = find(ref);
  if (!item) return point;
  const moved = shapesOf(item).some((shape) => containsPoint(shape, point)) ? undefined : hitTest(item);
  const end = moved?.kind === 'aimed' ? moved.point : point;
  // It may yet be pushed away before the release arrives.
  const [hit] = stackAt(end.x, end.y);
  if (hit && reaches(hit, item)) hit.setPointerCapture(MOUSE_POINTER_ID);
  return end;
}

export function bringIntoView(element: Element): void {
  const before = boxOf(element);
  element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  if (boxOf(element).some((edge, side) => edge !== before[side])) awaitFrame();
}

/** An inline element that wraps has a box on each line, and nothing in the middle of them all. */
function shapesOf({ node, surface, facts }: Item): Rect[] {
  const range = document.createRange();
  range.selectNodeContents(node);
  // Plain words are aimed at before the block around them, which may be much wider than what listens.
  const words = isText(node) || (facts.role === 'text' && !facts.clickable) ? [...range.getClientRects()] : [];
  const shapes = isText(node) ? words : [...words, ...surface.getClientRects()];
  return shapes.map(({ left, top, right, bottom }) => intersect([left, top, right, bottom], viewport()));
}

function hitTest(item: Item): Aim {
  let obstacle: Element | undefined;
  let throughControl: Point | undefined;
  for (const [left, top, right, bottom] of shapesOf(item).filter((shape) => areaOf(shape) > 0))
    for (const down of SPOTS)
      for (const across of SPOTS) {
        const point = { x: left + (right - left) * across, y: top + (bottom - top) * down };
        const [hit] = stackAt(point.x, point.y);
        if (!hit || !reaches(hit, item)) obstacle ??= hit;
        else if (isOtherControl(hit, item)) throughControl ??= point;
        else return { kind: 'aimed', point };
      }
  return throughControl ? { kind: 'aimed', point: throughControl } : blockedBy(obstacle);
}

/** The refs, of those in this document, that input at a point does not reach. */
export function obscuredAt({ x, y }: Point, refs: string[]): string[] {
  const [hit] = stackAt(x, y);
  return refs.filter((ref) => {
    const item = find(ref);
    return item && hit && !reaches(hit, item);
  });
}

function reaches(hit: Element, { node, surface, facts }: Item): boolean {
  if (holds(surface, hit)) return true;
  const lineage = lineageOf(hit);
  if (lineage.some((above) => is(above, 'label') && above.control === node)) return true;
  if (is(surface, 'label') && surface.control === hit) return true;
  // A switch may draw its knob, and a checkbox its label, over its own input.
  if (is(surface, 'input') && facts.checked !== undefined && isDrawnBeside(hit, surface)) return true;
  // A web component may take the taps for its inner button, and an unseen file input for the button under it.
  if (hit === (surface.getRootNode() as ShadowRoot).host && styleOf(surface).pointerEvents === 'none') return true;
  if (
    is(hit, 'input') &&
    hit.type === 'file' &&
    styleOf(hit).opacity === '0' &&
    holds(hit.parentElement ?? hit, surface)
  )
    return true;
  // The label of a diagram's node lets taps through to the node's shape.
  const shape =
    hit instanceof SVGGeometryElement && surface instanceof SVGTextContentElement ? hit.parentElement : null;
  if (shape?.localName === 'g' && holds(shape, surface) && styleOf(surface).pointerEvents === 'none') return true;
  // Words, pictures and a dropdown's input often leave their taps to the control around them.
  return (!facts.clickable || is(surface, 'input')) && holds(hit, surface) && styleOf(surface).pointerEvents === 'none';
}

function isDrawnBeside(part: Element, input: Element): boolean {
  const box = input.parentElement;
  const isItsOwn = !box?.textContent?.trim() || (is(part, 'label') && part.parentElement === box);
  return !!box && holds(box, part) && isItsOwn && box.querySelectorAll('input, button, a').length === 1;
}

/** A tap on a row is not meant for the button in its middle. */
function isOtherControl(hit: Element, { surface, node }: Item): boolean {
  const lineage = lineageOf(hit);
  const between = lineage.slice(0, Math.max(0, lineage.indexOf(surface)));
  return between.some((element) => element !== node && isControl(roleOf(element, false)));
}

function blockedBy(obstacle: Element | undefined): Refusal {
  if (!obstacle) return { kind: 'blocked', by: 'the edge of the window' };
  const words = tidy(obstacle.ariaLabel ?? (obstacle as HTMLElement).innerText ?? '').slice(0, 60);
  const mark = idOf(obstacle) ?? obstacle.classList[0];
  return { kind: 'blocked', by: `${obstacle.localName}${mark ? ` (${mark})` : ''}${words ? ` "${words}"` : ''}` };
}

/** Carries a point inside an iframe into this document. */
export function aimThrough(frameRef: string, inner: Point): Aim {
  const frame = find(frameRef)?.surface;
  if (!frame) return STALE;
  const [left, top] = contentBox(frame, boxOf(frame));
  const point = { x: left + inner.x, y: top + inner.y };
  const [hit] = stackAt(point.x, point.y);
  if (hit === frame) return { kind: 'aimed', point };
  if (containsPoint(viewport(), point)) return blockedBy(hit);
  scrollBy({ left: point.x - innerWidth / 2, top: point.y - innerHeight / 2, behavior: 'instant' });
  awaitFrame();
  return STALE;
}
