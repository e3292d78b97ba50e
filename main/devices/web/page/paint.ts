// Paints an inline SVG on a canvas, shape by shape. Loading it as a picture would be asynchronous, and a CSP may forbid it.
import { queryAll, styleOf } from './natives.ts';
import { boxOf, parentOf } from './tree.ts';

export type Canvas = OffscreenCanvasRenderingContext2D;

const UNPAINTABLE = 'use, image, text, foreignObject, mask';
const SHAPES = ':is(path, circle, ellipse, rect, line, polyline, polygon):not(:is(defs, clipPath, symbol, marker) *)';
/** Anything fainter is the tint of a two-tone icon. */
const LEAST_OPACITY = 0.45;
/** A colour that is this much lighter or darker than the first is a hole in it, like a white cross on a red disc. */
const HOLE_CONTRAST = 100;

export function paintSvg(canvas: Canvas, svg: Element): void {
  if (svg.querySelector(UNPAINTABLE)) return;
  const [left, top, right, bottom] = boxOf(svg);
  const view = new DOMMatrix().scale(canvas.canvas.width / Math.max(right - left, bottom - top)).translate(-left, -top);
  let ink: number | undefined;
  const dip = (colour: string, opacity: number): boolean => {
    if (colour === 'none' || /^rgba\(.*, 0\)$|\/ 0\)$/.test(colour) || opacity < LEAST_OPACITY) return false;
    const lightness = lightnessOf(colour);
    ink ??= lightness;
    canvas.globalCompositeOperation = Math.abs(lightness - ink) > HOLE_CONTRAST ? 'destination-out' : 'source-over';
    return true;
  };
  for (const shape of queryAll<SVGGeometryElement>(svg, SHAPES)) {
    const style = styleOf(shape);
    const place = shape.getScreenCTM();
    if (!place || style.visibility !== 'visible') continue;
    const opacity = opacityOf(shape, svg);
    const path = pathOf(shape, style);
    canvas.setTransform(view.multiply(place));
    if (dip(style.fill, opacity * Number(style.fillOpacity))) canvas.fill(path, style.fillRule as CanvasFillRule);
    const width = parseFloat(style.strokeWidth) / (style.vectorEffect === 'none' ? 1 : Math.hypot(place.a, place.b));
    if (!(width > 0) || !dip(style.stroke, opacity * Number(style.strokeOpacity))) continue;
    canvas.lineWidth = width;
    canvas.lineCap = style.strokeLinecap as CanvasLineCap;
    canvas.lineJoin = style.strokeLinejoin as CanvasLineJoin;
    canvas.setLineDash(numbersIn(style.strokeDasharray));
    canvas.lineDashOffset = parseFloat(style.strokeDashoffset);
    canvas.stroke(path);
  }
}

function numbersIn(text: string): number[] {
  return text.match(/[\d.]+/g)?.map(Number) ?? [];
}

/** From 0 to 255. It is not a number for a gradient or another colour space, and so makes no hole. */
function lightnessOf(colour: string): number {
  const [red = NaN, green = NaN, blue = NaN] = colour.startsWith('rgb') ? numbersIn(colour) : [];
  return red * 0.3 + green * 0.6 + blue * 0.1;
}

function opacityOf(part: Element | null, svg: Element): number {
  if (!part || part === svg) return 1;
  const { display, opacity } = styleOf(part);
  return display === 'none' ? 0 : Number(opacity) * opacityOf(parentOf(part), svg);
}

function pathOf(shape: SVGGeometryElement, style: CSSStyleDeclaration): Path2D {
  const kind = shape.localName;
  if (kind === 'path') return new Path2D(style.getPropertyValue('d').split('"')[1]);
  if (kind.startsWith('poly')) return new Path2D(`M${shape.getAttribute('points')}${kind === 'polygon' ? 'z' : ''}`);
  const path = new Path2D();
  if (shape instanceof SVGLineElement) {
    path.moveTo(shape.x1.baseVal.value, shape.y1.baseVal.value);
    path.lineTo(shape.x2.baseVal.value, shape.y2.baseVal.value);
    return path;
  }
  const { x, y, width, height } = shape.getBBox();
  if (kind === 'rect') path.roundRect(x, y, width, height, parseFloat(style.rx) || parseFloat(style.ry) || 0);
  else path.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, Math.PI * 2);
  return path;
}
