// Reduces an inline SVG or the glyph of an icon font to a fingerprint, painting each look once.
import { noteChange } from './changes.ts';
import { FINGERPRINT_SIDE, FULL_INK } from './contract.ts';
import { listen, now, queryAll, styleOf } from './natives.ts';
import { type Canvas, paintSvg } from './paint.ts';
import { lineageOf } from './tree.ts';

const CANVAS_PX = 144;
const LEAST_ALPHA = 128;
const LEAST_INK_PX = 24;
const MOST_REMEMBERED = 2000;
/** An icon is turned by itself or by a wrapper close to it. */
const TURNING_LEVELS = 4;
const FONT_PATIENCE_MS = 3000;

const remembered = new Map<string, string>();
let canvases: (Canvas | null)[] | undefined;
let fontDeadline: number | undefined;

/** Until when to wait for the font of an icon, if one is on its way. */
export function awaitsFontUntil(): number | undefined {
  if (fontDeadline !== undefined && document.fonts.status !== 'loading') fontDeadline = undefined;
  return fontDeadline !== undefined && now() < fontDeadline ? fontDeadline : undefined;
}

/** Empty if it cannot be painted. */
export function fingerprintOfSvg(svg: SVGSVGElement): string {
  // Style sheets turn a chevron, fill a heart and fold three lines into a cross, all with the same markup.
  const styles = queryAll(svg, '*').map((part) => {
    const { fill, transform, rotate, opacity, display, visibility } = styleOf(part);
    return fill + transform + rotate + opacity + display + visibility;
  });
  const key = svg.outerHTML + turnOf(svg.getScreenCTM() ?? new DOMMatrix()).join() + styles.join();
  return remembered.get(key) ?? take(key, (canvas) => paintSvg(canvas, svg));
}

/** Empty until its font has loaded. */
export function fingerprintOfGlyph(glyph: string, holder: Element): string {
  const { fontWeight, fontFamily } = styleOf(holder);
  const font = `${fontWeight} ${CANVAS_PX * 0.6}px ${fontFamily}`;
  const turn = turnOf(lineageOf(holder).slice(0, TURNING_LEVELS).reduceRight(transformed, new DOMMatrix()));
  // An app may declare the font after it has first used it.
  const key = [glyph, font, turn, document.fonts.size].join();
  const known = remembered.get(key);
  if (known !== undefined) return known;
  if (!document.fonts.check(font, glyph)) {
    listen(document.fonts, ['loadingdone'], noteChange);
    fontDeadline ??= now() + FONT_PATIENCE_MS;
    return '';
  }
  return take(key, (canvas) => {
    canvas.setTransform(...turn, CANVAS_PX / 2, CANVAS_PX / 2);
    // Hinting would move the strokes.
    Object.assign(canvas, {
      font,
      textRendering: 'geometricPrecision',
      textAlign: 'center',
      textBaseline: 'middle',
    }).fillText(glyph, 0, 0);
  });
}

function transformed(matrix: DOMMatrix, element: Element): DOMMatrix {
  const { rotate, scale, transform } = styleOf(element);
  if (rotate === 'none' && scale === 'none' && transform === 'none') return matrix;
  const [across = 1, down = across] = scale === 'none' ? [] : scale.split(' ').map(Number);
  return matrix
    .rotate(parseFloat(rotate) || 0)
    .scale(across, down)
    .multiply(new DOMMatrix(transform));
}

/** How a transform turns and mirrors, without its size and place. */
function turnOf({ a, b, c, d }: DOMMatrix): [number, number, number, number] {
  const size = Math.hypot(a, b);
  const unit = (value: number): number => Math.round((value / size) * 20) / 20;
  return [unit(a), unit(b), unit(c), unit(d)];
}

function take(key: string, paint: (canvas: Canvas) => void): string {
  const [large, small] = (canvases ??= [CANVAS_PX, FINGERPRINT_SIDE].map((side) =>
    new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true }),
  ));
  if (!large || !small) return '';
  large.reset();
  paint(large);
  const fingerprint = reduce(large, small);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, fingerprint);
  return fingerprint;
}

/** Fits the ink into the small canvas, keeping its proportions. */
function reduce(large: Canvas, small: Canvas): string {
  const { data } = large.getImageData(0, 0, CANVAS_PX, CANVAS_PX);
  let [left, top, right, bottom] = [CANVAS_PX, CANVAS_PX, 0, 0];
  for (let y = 0; y < CANVAS_PX; y++)
    for (let x = 0; x < CANVAS_PX; x++) {
      if ((data[(y * CANVAS_PX + x) * 4 + 3] ?? 0) < LEAST_ALPHA) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  const side = Math.max(right - left, bottom - top);
  if (side < LEAST_INK_PX) return '';
  const [x, y] = [(left + right - side) / 2, (top + bottom - side) / 2];
  small.reset();
  small.imageSmoothingQuality = 'high';
  small.drawImage(large.canvas, x, y, side, side, 0, 0, FINGERPRINT_SIDE, FINGERPRINT_SIDE);
  const pixels = small.getImageData(0, 0, FINGERPRINT_SIDE, FINGERPRINT_SIDE).data;
  let fingerprint = '';
  for (let at = 3; at < pixels.length; at += 4) fingerprint += Math.round(((pixels[at] ?? 0) / 255) * FULL_INK);
  return fingerprint;
}
