import { centerOf, type Direction, type Rect } from '../domain/geometry.ts';
import type { Element } from '../domain/screen.ts';
import type { Region } from '../domain/target.ts';

export const widthOf = (rect: Rect): number => rect[2] - rect[0];
export const heightOf = (rect: Rect): number => rect[3] - rect[1];

export function onSameLine(a: Rect, b: Rect): boolean {
  return Math.min(a[3], b[3]) - Math.max(a[1], b[1]) > Math.min(heightOf(a), heightOf(b)) / 2;
}

export function inSameColumn(a: Rect, b: Rect): boolean {
  return Math.min(a[2], b[2]) > Math.max(a[0], b[0]);
}

/** The distance between the nearest edges. */
export function gapBetween(a: Rect, b: Rect): number {
  return Math.hypot(Math.max(0, a[0] - b[2], b[0] - a[2]), Math.max(0, a[1] - b[3], b[1] - a[3]));
}

export function enclosing(a: Rect, b: Rect): Rect {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

/** Whether `rect` lies that way from `anchor`. */
export function liesToward(rect: Rect, direction: Direction, anchor: Rect): boolean {
  const [own, other] = [centerOf(rect), centerOf(anchor)];
  switch (direction) {
    case 'up':
      return own.y <= anchor[1] && rect[3] <= other.y;
    case 'down':
      return own.y >= anchor[3] && rect[1] >= other.y;
    case 'left':
      return own.x < other.x && rect[2] <= other.x && onSameLine(rect, anchor);
    case 'right':
      return own.x > other.x && rect[0] >= other.x && onSameLine(rect, anchor);
  }
}

/** Line by line, each from left to right. */
export function inReadingOrder<Item>(items: readonly Item[], boundsOf: (item: Item) => Rect): Item[] {
  const lines: Item[][] = [];
  for (const item of items.toSorted((a, b) => boundsOf(a)[1] - boundsOf(b)[1])) {
    const line = lines.at(-1);
    if (line?.[0] !== undefined && onSameLine(boundsOf(line[0]), boundsOf(item))) line.push(item);
    else lines.push([item]);
  }
  return lines.flatMap((line) => line.sort((a, b) => boundsOf(a)[0] - boundsOf(b)[0]));
}

/** How far an element is from the heart of the regions of a frame, in frames; `Infinity` if it is outside one of them. */
export function distanceFrom(regions: readonly Region[], element: Element, frame: Rect): number {
  const center = centerOf(element.bounds);
  const [x, y] = [(center.x - frame[0]) / widthOf(frame), (center.y - frame[1]) / heightOf(frame)];
  const isVertical = regions.includes('top') || regions.includes('bottom');
  const isHorizontal = regions.includes('left') || regions.includes('right');
  const offCenter = Math.hypot(isHorizontal ? 0 : x - 0.5, isVertical ? 0 : y - 0.5);
  const distances = { top: y, bottom: 1 - y, left: x, right: 1 - x, center: offCenter * 1.5 };
  const each = regions.map((region) => distances[region]);
  // A corner is less than a quarter of the screen.
  const reach = isVertical && isHorizontal ? 0.42 : 0.5;
  return each.some((distance) => distance > reach)
    ? Infinity
    : each.reduce((sum, distance) => sum + Math.max(0, distance), 0);
}
