// Actions on what the page shows. Each aims first, and sends nothing if it cannot.
import { existsSync } from 'node:fs';
import type { ElementHandle } from 'playwright-core';
import type { ActionOutcome } from '../../domain/action.ts';
import { UserError } from '../../domain/errors.ts';
import { centerOf, clamp, type Direction, intersect, OPPOSITE, type Point, rectOf } from '../../domain/geometry.ts';
import { describeElement, type Element } from '../../domain/screen.ts';
import type { Documents } from './frames.ts';
import { charactersOf, press, typeCharacter, typeCode, typeText } from './keyboard.ts';
import type { Aim } from './page/contract.ts';
import { click, dragMouse, glideFinger, glideMouse, longPress, sendMouse } from './pointer.ts';
import { PAGE_API } from './tab.ts';

export const DONE: ActionOutcome = { kind: 'done' };

const FILE_CHOOSER_MS = 5000;
const MOST_SLIDER_STEPS = 1000;
const MOST_SLIDER_PULLS = 4;

export function refOf(element: Element): string {
  return element.ref ?? '';
}

export async function point(
  documents: Documents,
  kind: 'tap' | 'doubleTap' | 'longPress' | 'hover' | 'rightClick',
  element: Element,
  holdMs?: number,
): Promise<ActionOutcome> {
  const { tab } = documents;
  const ref = refOf(element);
  const aim = await documents.aim(ref);
  if (aim.kind !== 'aimed') return aim;
  if (kind === 'hover') await sendMouse(tab, 'move', aim.point, false);
  else if (kind === 'rightClick') await tab.page.mouse.click(aim.point.x, aim.point.y, { button: 'right' });
  else if (kind === 'longPress')
    await longPress(
      tab,
      aim.point,
      (await documents.callAt(ref, 'gestureStyle', ref, null)) === 'touch' ? 'touch' : 'mouse',
      holdMs,
    );
  else if (kind === 'tap' && aim.leavesField) await clickMoving(documents, ref, aim.point);
  else await click(tab, aim.point, kind === 'doubleTap' ? 2 : 1);
  return DONE;
}

/** A click counts only if it ends on the element on which it began. */
async function clickMoving(documents: Documents, ref: string, at: Point): Promise<void> {
  const { tab } = documents;
  await Promise.all([sendMouse(tab, 'move', at, false), sendMouse(tab, 'down', at, true)]);
  const end = await documents.callAt(ref, 'releasePoint', ref, at);
  await sendMouse(tab, 'up', end && 'x' in end ? end : at, false);
}

export async function type(
  documents: Documents,
  element: Element,
  text: string,
  append: boolean,
): Promise<ActionOutcome> {
  const { tab } = documents;
  const ref = refOf(element);
  let field = await documents.callAt(ref, 'aimAtField', ref, append);
  // A field in a frame is always tapped, since the frame itself may not have the focus.
  if (field.kind === 'ready' && documents.frameOf(ref)) field = await documents.callAt(ref, 'aim', ref);
  if (field.kind !== 'ready') {
    const aim = await documents.toTop(ref, field);
    if (aim.kind !== 'aimed') return aim;
    await click(tab, aim.point);
    field = await documents.callAt(ref, 'enterField', ref, append);
    // The tap led elsewhere. It was sent, so this is no refusal; reading the field back will tell.
    if (field.kind !== 'ready') return DONE;
  }
  if (field.style === 'code') await typeCode(tab, text, append);
  else if (field.style === 'boxes' && text) {
    for (const [place, character] of charactersOf(text).entries()) {
      if (!(await documents.callAt(ref, 'enterBox', place === 0))) {
        await press(tab, 'Tab');
        if (!(await documents.callAt(ref, 'enterBox', false))) break;
      }
      await typeCharacter(tab, character);
    }
  } else if (text) await typeText(tab, text, field.style === 'keys');
  else if (!append && !field.empty) await press(tab, 'Backspace');
  return DONE;
}

export async function setValue(documents: Documents, element: Element, value: string): Promise<ActionOutcome> {
  const ref = refOf(element);
  const outcome = await documents.callAt(ref, 'setValue', ref, value);
  if (outcome.kind !== 'refused') return outcome;
  if (element.role === 'slider' && Number.isFinite(Number(value))) return slideTo(documents, ref, Number(value));
  throw new UserError(`The ${describeElement(element)} does not take "${value}".`);
}

/** A slider that the app draws itself moves with the arrow keys, or else by its thumb. */
async function slideTo(documents: Documents, ref: string, wanted: number): Promise<ActionOutcome> {
  const outcome = await documents.callAt(ref, 'focus', ref);
  if (outcome.kind !== 'done') return outcome;
  const positionAfter = async (was: number | null): Promise<number> =>
    Number(await documents.callAt(ref, 'sliderPosition', ref, was));
  const start = await positionAfter(null);
  let position = start;
  for (let step = 0; step < MOST_SLIDER_STEPS && position !== wanted; step++) {
    await press(documents.tab, wanted > position ? 'ArrowRight' : 'ArrowLeft');
    const before = position;
    position = await positionAfter(before);
    if (!(Math.abs(wanted - position) < Math.abs(wanted - before))) break;
  }
  const takesKeys = position !== start;
  for (let pull = 0; !takesKeys && pull < MOST_SLIDER_PULLS && position !== wanted; pull++) {
    const path = await documents.callAt(ref, 'thumbPath', ref, wanted);
    if (!path || !('from' in path)) break;
    const style = await documents.callAt(ref, 'gestureStyle', ref, null);
    await (style === 'touch' ? glideFinger : glideMouse)(documents.tab, path.from, path.to);
    position = await positionAfter(position);
  }
  return DONE;
}

/** `direction` is the way that the finger moves. */
export async function swipe(
  documents: Documents,
  direction: Direction,
  element: Element | undefined,
): Promise<ActionOutcome> {
  const { tab } = documents;
  const ref = element ? refOf(element) : null;
  const aim = ref ? await documents.aim(ref) : ({ kind: 'aimed', point: centerOf(rectOf(tab.size)) } as const);
  if (aim.kind !== 'aimed') return aim;
  const style = await documents.callAt(ref, 'gestureStyle', ref, direction);
  if (typeof style !== 'string') return style;
  if (style === 'scroll') return documents.callAt(ref, 'scroll', ref, OPPOSITE[direction]);

  const window = rectOf(tab.size);
  const [left, top, right, bottom] = element && !element.offscreen ? intersect(element.bounds, window) : window;
  const sideways = direction === 'left' || direction === 'right';
  const sign = direction === 'left' || direction === 'up' ? -1 : 1;
  const [start, length, limit] = sideways
    ? [(left + right) / 2, right - left, window[2]]
    : [(top + bottom) / 2, bottom - top, window[3]];
  const at = (offset: number): Point => ({
    ...aim.point,
    [sideways ? 'x' : 'y']: clamp(start + sign * offset, 1, limit - 1),
  });
  // It starts inside the element and travels far enough for any threshold, even from a small one.
  const from = at(-length * 0.25);
  await (style === 'touch' ? glideFinger : glideMouse)(tab, from, at(Math.max(length, limit / 2) * 0.45));
  return DONE;
}

export async function drag(documents: Documents, element: Element, onto: Element): Promise<ActionOutcome> {
  const aimBy = async (method: 'aimAtGrip' | 'aimAtDrop', ref: string): Promise<Aim> =>
    documents.toTop(ref, await documents.callAt(ref, method, ref));
  const from = await aimBy('aimAtGrip', refOf(element));
  if (from.kind !== 'aimed') return from;
  const to = await aimBy('aimAtDrop', refOf(onto));
  if (to.kind !== 'aimed') return to;
  // Finding the second may have scrolled the first away.
  const again = await aimBy('aimAtGrip', refOf(element));
  if (again.kind !== 'aimed') return again;
  if (again.point.x !== from.point.x || again.point.y !== from.point.y) return { kind: 'stale' };
  // A list makes room only once the pointer has passed the middle of a row.
  const [, top, , bottom] = onto.bounds;
  const beyond = Math.sign(to.point.y - from.point.y) * Math.min((bottom - top) / 4, 10);
  await dragMouse(documents.tab, from.point, { x: to.point.x, y: to.point.y + beyond });
  return DONE;
}

export async function upload(documents: Documents, element: Element, path: string): Promise<ActionOutcome> {
  if (!existsSync(path)) throw new UserError(`There is no file at ${path}.`);
  const { page } = documents.tab;
  const ref = refOf(element);
  const aim = await documents.aim(ref);
  if (aim.kind !== 'aimed') return aim;
  if (element.inputType === 'file') {
    const frame = documents.frameOf(ref) ?? page.mainFrame();
    const input = (await frame.evaluateHandle(`${PAGE_API}.fileInput(${JSON.stringify(ref)})`)) as ElementHandle;
    await input.setInputFiles(path);
    return DONE;
  }
  const opening = page.waitForEvent('filechooser', { timeout: FILE_CHOOSER_MS }).catch(() => undefined);
  // A round trip through Playwright, so that it is catching choosers before the tap.
  await page.evaluate('0');
  await click(documents.tab, aim.point);
  const chooser = await opening;
  if (!chooser) throw new UserError(`The ${describeElement(element)} did not open a file chooser.`);
  await chooser.setFiles(path);
  return DONE;
}
