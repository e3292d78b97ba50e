// Controls that a library draws in several parts, or with no markup at all, are known by their shape.
import { areaOf, centerOf, type Rect } from '../../../domain/geometry.ts';
import { hasTapHandler } from './handlers.ts';
import { type Labels, tidy } from './names.ts';
import { queryAll, styleOf } from './natives.ts';
import { boxOf, is, lineageOf, parentOf } from './tree.ts';
import { overlaps } from './view.ts';

const MOST_LEVELS = 4;
const TALLEST_FRAME_PX = 120;
const TALLEST_TRACK_PX = 64;
const WIDEST_CODE_BOX_PX = 72;
const FEWEST_CODE_BOXES = 4;
const SMALLEST_FIELD_AREA = 400;
const TICKED_CLASS = /(^|[\s_-])(checked|ticked|on|active|selected|done)(\s|$)/i;
const CHECKBOX_CLASS = /(^|[\s_-])(check-?box|tick-?box)(\s|$)/i;

const widthOf = (box: Rect): number => box[2] - box[0];
const heightOf = (box: Rect): number => box[3] - box[1];
const ancestorsOf = (element: Element): Element[] => lineageOf(element).slice(1, MOST_LEVELS + 1);

function isFramed(element: Element): boolean {
  const { borderBottomWidth, boxShadow } = styleOf(element);
  return parseFloat(borderBottomWidth) > 0 || boxShadow.includes('inset');
}

/** The box that looks like the dropdown, where its input is only a caret beside the drawn choice. */
export function frameOfCombobox(input: Element): Element | undefined {
  if (isFramed(input)) return undefined;
  const frame = ancestorsOf(input).find((above) => above.role === 'combobox' || isFramed(above));
  const isOwn =
    frame &&
    queryAll(
      frame,
      frame.role === 'combobox'
        ? 'input:not([type=hidden]), [role=listbox]'
        : 'input:not([type=hidden]), label, [role=listbox]',
    ).length === 1;
  return isOwn && styleOf(frame).display !== 'inline' && heightOf(boxOf(frame)) <= TALLEST_FRAME_PX ? frame : undefined;
}

/** An empty field may be kept transparent for as long as its label rests in it. */
export function isUnderFloatingLabel(field: Element, labels: Labels): boolean {
  if (!(is(field, 'input') || is(field, 'textarea')) || field.value) return false;
  const box = boxOf(field);
  const restsInIt = (label: Element): boolean =>
    label.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && overlaps(boxOf(label), box);
  return areaOf(box) > SMALLEST_FIELD_AREA && (labels.get(field) ?? []).some(restsInIt);
}

/** The choices that are drawn in such a frame, and its placeholder. */
export function drawnIn(frame: Element): { choices: string; placeholder: string } {
  const parts = [frame, ...queryAll(frame, '*')].flatMap((part) => {
    const words = tidy(
      [...part.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : '')).join(''),
    );
    return words && !part.closest('label') && part.checkVisibility({ opacityProperty: true, visibilityProperty: true })
      ? { part, words }
      : [];
  });
  // Some libraries draw the choice in the placeholder's element too, but then in full colour.
  const isPlaceholder = ({ part }: { part: Element }): boolean => {
    const holder = part.closest('[class*=placeholder i], [id*=placeholder i]');
    return (
      !!holder && frame.contains(holder) && (!/selected/.test(holder.className) || /transparent/.test(holder.className))
    );
  };
  const join = (some: typeof parts): string => some.map(({ words }) => words).join(', ');
  return {
    choices: join(parts.filter((part) => !isPlaceholder(part))),
    placeholder: join(parts.filter(isPlaceholder)),
  };
}

/** An app that draws the boxes of a code may take its keys in an unseen input. This is what a person taps for that. */
export function frameOfCodeInput(input: HTMLInputElement): Element | undefined {
  const takesCode =
    input.autocomplete === 'one-time-code' || input.inputMode === 'numeric' || input.pattern.startsWith('[0-9]');
  return takesCode
    ? ancestorsOf(input).find((above) => heightOf(boxOf(above)) > 20 && heightOf(boxOf(above)) <= TALLEST_FRAME_PX)
    : undefined;
}

/** Markup calls only the thumb a slider. A person means the whole track. */
export function trackOf(thumb: Element): Element | undefined {
  const width = widthOf(boxOf(thumb));
  if (width > TALLEST_TRACK_PX) return undefined;
  const isTrack = (above: Element): boolean =>
    heightOf(boxOf(above)) <= TALLEST_TRACK_PX &&
    !/\p{L}/u.test((above.textContent ?? '').replace(thumb.textContent ?? '', '')) &&
    queryAll(above, '[role=slider], input:not([type=hidden]), button, slot').every((part) => part === thumb);
  const ancestors = ancestorsOf(thumb);
  const end = ancestors.findIndex((above) => !isTrack(above));
  const track = ancestors.slice(0, end < 0 ? undefined : end).at(-1);
  return track && widthOf(boxOf(track)) > width * 2 ? track : undefined;
}

/** The one part of a pill, be it an element or drawn by CSS. */
function knobOf(pill: Element, [left, top]: Rect): Rect | undefined {
  const part = pill.firstElementChild;
  if (part) return pill.childElementCount === 1 && part.localName !== 'svg' ? boxOf(part) : undefined;
  const drawn = ['::after', '::before']
    .map((side) => styleOf(pill, side))
    .find(({ position, content }) => position === 'absolute' && content === '""');
  if (!drawn) return undefined;
  const from = left + parseFloat(drawn.left) + new DOMMatrix(drawn.transform).e + (parseFloat(drawn.translate) || 0);
  return [from, top, from + parseFloat(drawn.width), top + parseFloat(drawn.height)];
}

/** Whether a wordless pill with a round knob is on. Undefined for anything else. */
export function stateOfDrawnSwitch(element: Element, box: Rect): boolean | undefined {
  const [width, height] = [widthOf(box), heightOf(box)];
  if (height < 12 || height > 44 || width < height * 1.4 || width > height * 2.6) return undefined;
  if (parseFloat(styleOf(element).borderRadius) < height / 3 || parentOf(element)?.querySelector(':scope > input'))
    return undefined;
  const round = knobOf(element, box);
  if (!round) return undefined;
  const offset = centerOf(round).x - centerOf(box).x;
  const isKnob =
    Math.abs(widthOf(round) - heightOf(round)) <= 2 && heightOf(round) > height / 2 && Math.abs(offset) > 2;
  return isKnob ? offset > 0 === (styleOf(element).direction === 'ltr') : undefined;
}

/** Whether a small square that is only styled as a checkbox is ticked. Undefined for anything else. */
export function stateOfDrawnCheckbox(element: Element, box: Rect): boolean | undefined {
  const classes = element.getAttribute('class') ?? '';
  // A lone glyph tells its state only in an app that marks the glyph itself.
  if (element.classList.contains('checkmark') && hasTapHandler(element) && document.querySelector('.checkmark.checked'))
    return element.classList.contains('checked');
  if (heightOf(box) > 32 || Math.abs(widthOf(box) - heightOf(box)) > 2 || !CHECKBOX_CLASS.test(classes))
    return undefined;
  const row = parentOf(element);
  if (!row || row.querySelector('input, [aria-checked]') || element.closest('label, [aria-checked]')) return undefined;
  const isFilled = !/^rgba\(.*, 0\)$|^rgb\((2[345]\d(, |\))){3}$/.test(styleOf(element).backgroundColor);
  const hasMark = queryAll(element, '*').some((part) =>
    part.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
  );
  return TICKED_CLASS.test(classes) || (isFilled && hasMark) || /[✓✔]/.test((element as HTMLElement).innerText ?? '');
}

/** One of a line of small equal fields that each take one character of a code. */
export function isCodeBox(element: Element | null): element is HTMLInputElement {
  if (!element || !is(element, 'input')) return false;
  if (element.maxLength === 1) return true;
  const box = boxOf(element);
  if (widthOf(box) > WIDEST_CODE_BOX_PX || widthOf(box) > heightOf(box) * 2.2) return false;
  const isTwin = (other: Element): boolean =>
    boxOf(other)[1] === box[1] && Math.abs(areaOf(boxOf(other)) - areaOf(box)) < 80;
  return ancestorsOf(element).some((above) => queryAll(above, 'input').filter(isTwin).length >= FEWEST_CODE_BOXES);
}
