import type { Action } from '../../domain/action.ts';
import { areaOf, centerOf, clamp, intersect, rectOf } from '../../domain/geometry.ts';
import type { Direction, Point, Rect } from '../../domain/geometry.ts';
import { ancestorsOf } from '../../domain/screen.ts';
import type { Element, Screen } from '../../domain/screen.ts';
import { touchPoint } from './touch-point.ts';

/** What one finger does, in the steps of W3C pointer actions. */
export type Gesture = (
  | { type: 'pointerMove'; duration: number; x: number; y: number }
  | { type: 'pointerDown' | 'pointerUp'; button: 0 }
  | { type: 'pause'; duration: number }
)[];

export type TouchAction = Action & {
  kind: 'tap' | 'tapAt' | 'doubleTap' | 'longPress' | 'scroll' | 'reveal' | 'swipe' | 'drag';
};

export const DOWN = { type: 'pointerDown', button: 0 } as const;
export const UP = { type: 'pointerUp', button: 0 } as const;

/** Longer than the long-press time of either platform. */
const HOLD_MS = 800;
/** A finger that rests this long before it lifts leaves no momentum. */
const REST_MS = 120;
/** The share of an area that a stroke crosses. It keeps clear of the system's edge gestures. */
const REACH = 0.6;
const UNIT: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export function moveTo({ x, y }: Point, duration = 0): Gesture[number] {
  return { type: 'pointerMove', duration, x: Math.round(x), y: Math.round(y) };
}

export function pause(duration: number): Gesture[number] {
  return { type: 'pause', duration };
}

function tapAt(point: Point, holdMs = 10): Gesture {
  return [moveTo(point), DOWN, pause(holdMs), UP];
}

/** Moves the content under `from` by as much as the finger moves, and no further. */
export function pull(from: Point, to: Point): Gesture {
  return [moveTo(from), DOWN, moveTo(to, 200), pause(REST_MS), UP];
}

/** The body of `POST /actions`. */
export function pointerActions(gesture: Gesture): object {
  return { actions: [{ type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions: gesture }] };
}

/** The body of `POST /actions` that types at the caret. */
export function keyActions(text: string): object {
  const actions = Array.from(text).flatMap((value) => [
    { type: 'keyDown', value },
    { type: 'keyUp', value },
  ]);
  return { actions: [{ type: 'key', id: 'keyboard', actions }] };
}

export function gestureFor(action: TouchAction, screen: Screen): Gesture {
  switch (action.kind) {
    case 'tap':
      return tapAt(touchPoint(action.element, screen));
    case 'tapAt':
      return tapAt(action.point);
    case 'longPress':
      return tapAt(touchPoint(action.element, screen), Math.max(HOLD_MS, action.holdMs ?? 0));
    case 'doubleTap':
      return [...tapAt(touchPoint(action.element, screen)), pause(80), DOWN, pause(10), UP];
    case 'drag': {
      const [from, to] = [touchPoint(action.element, screen), touchPoint(action.onto, screen)];
      return [moveTo(from), DOWN, pause(HOLD_MS), moveTo(to, 500), pause(REST_MS), UP];
    }
    case 'swipe': {
      const [from, to] = across(openPart(action.element?.bounds ?? rectOf(screen.size), screen), action.direction);
      return [moveTo(from), DOWN, moveTo(to, 150), UP];
    }
    case 'scroll': {
      const [to, from] = across(scrollArea(screen, action.direction, action.element), action.direction);
      return pull(from, to);
    }
    case 'reveal':
      return reveal(action.element, screen);
  }
}

/** Pulls the element towards the middle of its scroller, by at most one stroke. */
function reveal(element: Element, screen: Screen): Gesture {
  const target = centerOf(element.bounds);
  const sideways = target.x < 0 || target.x > screen.size.width;
  const area = scrollArea(screen, sideways ? 'right' : 'down', element);
  const middle = centerOf(area);
  const limit = (REACH * (sideways ? area[2] - area[0] : area[3] - area[1])) / 2;
  const distance = sideways ? target.x - middle.x : target.y - middle.y;
  // A stroke that is too short would be a tap.
  const half = (distance < 0 ? -1 : 1) * clamp(Math.abs(distance) / 2, limit / 4, limit);
  const [dx, dy] = sideways ? [half, 0] : [0, half];
  return pull({ x: middle.x + dx, y: middle.y + dy }, { x: middle.x - dx, y: middle.y - dy });
}

/** The element's own scroller, else the largest one that lies the right way, else the screen. */
function scrollArea(screen: Screen, direction: Direction, element?: Element): Rect {
  const own = element && [element, ...ancestorsOf(screen, element)].find((each) => each.scrollable);
  const scrollers = screen.elements
    .filter((each) => each.scrollable && !each.covered && !each.offscreen)
    .toSorted((a, b) => areaOf(b.bounds) - areaOf(a.bounds));
  const isStrip = ({ bounds }: Element): boolean => bounds[2] - bounds[0] > 2 * (bounds[3] - bounds[1]);
  const fitting = scrollers.find((each) => isStrip(each) === (UNIT[direction].y === 0));
  return openPart((own ?? fitting ?? scrollers[0])?.bounds ?? rectOf(screen.size), screen);
}

/** A stroke over the keyboard would type. */
function openPart(area: Rect, screen: Screen): Rect {
  const open: Rect = [0, 0, screen.size.width, screen.keyboard?.[1] ?? screen.size.height];
  const part = intersect(area, open);
  return areaOf(part) > 0 ? part : open;
}

function across(area: Rect, direction: Direction): [from: Point, to: Point] {
  const { x, y } = centerOf(area);
  const dx = (UNIT[direction].x * REACH * (area[2] - area[0])) / 2;
  const dy = (UNIT[direction].y * REACH * (area[3] - area[1])) / 2;
  return [
    { x: x - dx, y: y - dy },
    { x: x + dx, y: y + dy },
  ];
}
