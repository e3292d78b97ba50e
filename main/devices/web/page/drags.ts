// Where a drag takes hold of a row, and where it lets go.
import { areaOf, centerOf, intersect, type Point } from '../../../domain/geometry.ts';
import { aim, find } from './aim.ts';
import type { Aim } from './contract.ts';
import { queryAll, styleOf } from './natives.ts';
import { boxOf, holds, lineageOf, viewport } from './tree.ts';

const GRIP = /handle|grip|reorder|drag[-_ ]?(icon|indicator)/i;
const MOST_LEVELS = 6;
const MOST_PARTS = 40;

function isGrip(element: Element): boolean {
  const words = `${element.localName} ${element.getAttribute('class')} ${element.ariaLabel}`;
  return (GRIP.test(words) || /grab|move/.test(styleOf(element).cursor)) && areaOf(boxOf(element)) > 0;
}

/** The handle of the row around the element, if it has one, else the element. */
export function aimAtGrip(ref: string): Aim {
  const aimed = aim(ref);
  const surface = find(ref)?.surface;
  if (aimed.kind !== 'aimed' || !surface || isGrip(surface)) return aimed;
  for (const row of lineageOf(surface).slice(0, MOST_LEVELS)) {
    const parts = queryAll(row, '*');
    if (parts.length > MOST_PARTS) break;
    const [, top, , bottom] = boxOf(surface);
    const grip = parts.find((part) => isGrip(part) && boxOf(part)[1] < bottom && boxOf(part)[3] > top);
    if (grip) return holds(grip, surface) ? aimed : { kind: 'aimed', point: centerOf(boxOf(grip)) };
  }
  return aimedAtCard(ref) ?? aimed;
}

/** A column that holds one card is listed as that card, whose words are all that can be picked up. */
function aimedAtCard(ref: string): Aim | undefined {
  const item = find(ref);
  const card = item?.children.length === 0 ? item.surface.firstElementChild : undefined;
  const isShort = item && card && areaOf(boxOf(card)) > 0 && boxOf(card)[3] < centerOf(item.box).y;
  return isShort ? { kind: 'aimed', point: centerOf(boxOf(card)) } : undefined;
}

/** The title of a column takes no drops: the space under it does. */
export function aimAtDrop(ref: string): Aim {
  const aimed = aim(ref);
  const item = find(ref);
  if (aimed.kind !== 'aimed' || !item || !['heading', 'text'].includes(item.facts.role)) return aimed;
  const [, top, , bottom] = item.box;
  const title = lineageOf(item.surface).findLast((above) => boxOf(above)[3] - boxOf(above)[1] < (bottom - top) * 3);
  const body = title?.nextElementSibling;
  if (!title || !body || (body.className === title.className && body.localName === title.localName)) return aimed;
  const space = intersect(boxOf(body), viewport());
  const point: Point = { x: centerOf(space).x, y: Math.min(centerOf(space).y, space[1] + 40) };
  return space[3] - space[1] > (bottom - top) * 2 && space[1] >= bottom ? { kind: 'aimed', point } : aimed;
}
