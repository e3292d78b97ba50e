// How scrollers and clipping boxes limit what can be seen.
import { areaOf, intersect, type Rect } from '../../../domain/geometry.ts';
import { followsWheel } from './handlers.ts';
import { styleOf } from './natives.ts';
import { viewport } from './tree.ts';

export interface View {
  /** What shows now. */
  window: Rect;
  /** What scrolling can bring in. Anything beyond is hidden: a closed drawer, a folded panel. */
  reach: Rect;
}

const SCROLLS = /auto|scroll/;
const CLIPS = /hidden|clip/;

export function overlaps(a: Rect, b: Rect): boolean {
  return areaOf(intersect(a, b)) > 0;
}

export function pinnedView(): View {
  return { window: viewport(), reach: viewport() };
}

export function pageView(): View {
  const root = document.scrollingElement ?? document.documentElement;
  const [left, top, right] = extentOf(root, viewport());
  // A page locks its vertical scrolling only for a while, under a modal; it clips sideways to hide things.
  const clipsSideways = [document.documentElement, document.body].some(
    (element) => element && CLIPS.test(styleOf(element).overflowX),
  );
  return { window: viewport(), reach: clipsSideways ? [0, top, innerWidth, Infinity] : [left, top, right, Infinity] };
}

function extentOf(scroller: Element, [left, top, right, bottom]: Rect): Rect {
  const width = Math.max(scroller.scrollWidth, right - left);
  const start = (styleOf(scroller).direction === 'rtl' ? right - width : left) - scroller.scrollLeft;
  // A reversed column, as in a chat, scrolls upwards from zero.
  const above = styleOf(scroller).flexDirection === 'column-reverse' ? scroller.scrollHeight : scroller.scrollTop;
  return [start, top - above, start + width, bottom + scroller.scrollHeight];
}

export function scrollAxes(element: Element, style: CSSStyleDeclaration): { x: boolean; y: boolean } {
  return {
    x: SCROLLS.test(style.overflowX) && element.scrollWidth > element.clientWidth + 1,
    y:
      (SCROLLS.test(style.overflowY) || (followsWheel(element) && style.overflowY === 'hidden')) &&
      element.scrollHeight > element.clientHeight + 1,
  };
}

/** The view of what is inside an element whose overflow is not visible. */
export function viewInside(element: Element, style: CSSStyleDeclaration, box: Rect, outer: View): View {
  const clip = perAxis(style.overflowX !== 'visible', style.overflowY !== 'visible', box, outer.reach);
  const reach = intersect(clip, outer.reach);
  const window = intersect(clip, outer.window);
  if (areaOf(reach) === 0) return { window, reach };
  const { x, y } = scrollAxes(element, style);
  return { window, reach: x || y ? perAxis(x, y, extentOf(element, box), reach) : reach };
}

function perAxis(x: boolean, y: boolean, chosen: Rect, otherwise: Rect): Rect {
  const across = x ? chosen : otherwise;
  const down = y ? chosen : otherwise;
  return [across[0], down[1], across[2], down[3]];
}
