// Real pointer input. Events that need no pause between them are sent together, as one round trip.
import { setTimeout as hold } from 'node:timers/promises';
import { DOUBLE_TAP_MS } from '../../domain/device.ts';
import type { Point } from '../../domain/geometry.ts';
import type { Tab } from './tab.ts';

export type Pointer = 'mouse' | 'touch';
type Phase = 'down' | 'move' | 'up';

const LONG_PRESS_MS = 850;
/** Lists tell a drag from a tap by a delay, and ignore the pointer while their rows slide. */
const DRAG_PAUSE_MS = 260;
const GLIDE_STEPS = 8;
const MOUSE_EVENTS = { down: 'mousePressed', move: 'mouseMoved', up: 'mouseReleased' } as const;
const TOUCH_EVENTS = { down: 'touchStart', move: 'touchMove', up: 'touchEnd' } as const;

export async function sendMouse(tab: Tab, phase: Phase, { x, y }: Point, held: boolean, clickCount = 1): Promise<void> {
  const plainMove = phase === 'move' && !held;
  await tab.send('Input.dispatchMouseEvent', {
    type: MOUSE_EVENTS[phase],
    x,
    y,
    button: plainMove ? 'none' : 'left',
    buttons: held ? 1 : 0,
    clickCount: phase === 'move' ? 0 : clickCount,
  });
}

export async function sendWheel(tab: Tab, { x, y }: Point, deltaX: number, deltaY: number): Promise<void> {
  await tab.send('Input.dispatchMouseEvent', { type: 'mouseWheel', x, y, deltaX, deltaY });
}

/** A person's mouse. The browser does not count clicks itself, and sees no double click unless it is told of one. */
export class HandMouse {
  #press: { point: Point; time: number; count: number } | undefined;
  #isHeld = false;

  send(tab: Tab, phase: Phase, point: Point): Promise<void> {
    if (phase === 'down') {
      const [last, time] = [this.#press, performance.now()];
      const isAgain =
        last && time - last.time < DOUBLE_TAP_MS && Math.hypot(point.x - last.point.x, point.y - last.point.y) < 5;
      this.#press = { point, time, count: isAgain ? last.count + 1 : 1 };
    }
    if (phase !== 'move') this.#isHeld = phase === 'down';
    return sendMouse(tab, phase, point, this.#isHeld, this.#press?.count);
  }
}

async function sendTouch(tab: Tab, phase: Phase, point: Point): Promise<void> {
  await tab.send('Input.dispatchTouchEvent', {
    type: TOUCH_EVENTS[phase],
    touchPoints: phase === 'up' ? [] : [point],
  });
}

export async function click(tab: Tab, point: Point, times = 1): Promise<void> {
  const sent = [sendMouse(tab, 'move', point, false)];
  for (let count = 1; count <= times; count++)
    sent.push(sendMouse(tab, 'down', point, true, count), sendMouse(tab, 'up', point, false, count));
  await Promise.all(sent);
}

export async function longPress(tab: Tab, point: Point, pointer: Pointer, holdMs = 0): Promise<void> {
  if (pointer === 'mouse') await sendMouse(tab, 'move', point, false);
  await (pointer === 'touch' ? sendTouch(tab, 'down', point) : sendMouse(tab, 'down', point, true));
  await hold(Math.max(LONG_PRESS_MS, holdMs));
  await (pointer === 'touch' ? sendTouch(tab, 'up', point) : sendMouse(tab, 'up', point, false));
}

function pathBetween(from: Point, to: Point): Point[] {
  return Array.from({ length: GLIDE_STEPS }, (_, step) => {
    const share = (step + 1) / GLIDE_STEPS;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
}

export async function glideFinger(tab: Tab, from: Point, to: Point): Promise<void> {
  await sendTouch(tab, 'down', from);
  for (const point of pathBetween(from, to)) await sendTouch(tab, 'move', point);
  await sendTouch(tab, 'up', to);
}

export async function glideMouse({ page: { mouse } }: Tab, from: Point, to: Point): Promise<void> {
  await mouse.move(from.x, from.y);
  await mouse.down();
  for (const { x, y } of pathBetween(from, to)) await mouse.move(x, y);
  await mouse.up();
}

/** Playwright's mouse, since it turns a press and a move into an HTML5 drag where the page starts one. */
export async function dragMouse({ page: { mouse } }: Tab, from: Point, to: Point): Promise<void> {
  await mouse.move(from.x, from.y);
  await mouse.down();
  await hold(DRAG_PAUSE_MS);
  for (const { x, y } of pathBetween(from, to)) await mouse.move(x, y);
  await hold(DRAG_PAUSE_MS);
  // A drop target needs a `dragover` after its `dragenter`.
  await mouse.move(to.x, to.y);
  await mouse.up();
}
