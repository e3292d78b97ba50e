import type { Element } from '../domain/screen.ts';
import { captionsOf } from './captions.ts';
import { hasControlRole, isEntry, isInput, isWording, labelOf, type Layout } from './layout.ts';
import { outerRowOf } from './members.ts';
import { titleIn } from './parts.ts';
import { inRivalRows } from './relations.ts';
import { seriesWith } from './series.ts';
import { onSameLine } from './space.ts';

const REACH = 40;

/** The words that a person would call an element by: its own, or those of its content or its caption. */
export function titleOf(layout: Layout, element: Element): string {
  const own = labelOf(element) || element.hint;
  if (own) return own;
  const [text] = isInput(element)
    ? captionsOf(layout, element)
    : layout
        .subtreeOf(element, REACH)
        .filter((part) => isWording(part) && layout.ownerOf(part) === layout.ownerOf(element));
  return text ? labelOf(text) : '';
}

/** The texts of the row or card that an element is in, the most telling first. */
export function rowTextsOf(layout: Layout, element: Element): Element[] {
  const row = outerRowOf(layout, element);
  if (!row) return [];
  const control = layout.ownerOf(element) === row ? element : (layout.ownerOf(element) ?? element);
  const texts = layout
    .subtreeOf(row, REACH)
    .filter((text) => isWording(text) && text !== element && (control === row || !layout.contains(control, text)));
  const rankOf = (text: Element): number =>
    (/\p{L}{2}/u.test(labelOf(text)) ? 0 : 2) +
    (layout.ownerOf(text)?.role === 'button' ? 3 : 0) +
    (text.role === 'heading' ? 0 : 1);
  const title = titleIn(layout, row);
  texts.sort((a, b) => rankOf(a) - rankOf(b));
  return title && title !== element && !layout.contains(control === row ? element : control, title)
    ? [...new Set([title, ...texts])]
    : texts;
}

/** The texts round an element that may tell it from its twins: its row's, its line's, then the headings over it. */
export function landmarksOf(layout: Layout, element: Element): Element[] {
  const isText = (text: Element): boolean =>
    isWording(text) &&
    text.covered === element.covered &&
    !layout.contains(element, text) &&
    !layout.contains(text, element);
  const before = layout.elements
    .slice(Math.max(0, element.index - REACH), element.index)
    .filter(isText)
    .reverse();
  const after = layout.elements.slice(element.index, element.index + REACH).filter(isText);
  const line = [...before, ...after].filter((text) => onSameLine(text.bounds, element.bounds));
  const section = layout.closest(layout.parentOf(element), (above) => isWording(above) && !hasControlRole(above));
  const titles = [before.find(({ role }) => role === 'heading'), section, before.find((text) => !layout.ownerOf(text))];
  const others = [...line.slice(0, 3), ...titles].filter((text) => text !== undefined);
  // A neighbouring row's title says nothing lasting about this row.
  const isOwn = (text: Element): boolean => labelOf(text) !== labelOf(element) && !inRivalRows(layout, element, text);
  return [...new Set([...rowTextsOf(layout, element), ...others.filter(isOwn)])];
}

/**
 * The title of the listed item that a control acts on. It is worth saying even when the control has no twin: the only
 * Delete button today may be another row's tomorrow.
 */
export function itemTitleOf(layout: Layout, control: Element): Element | undefined {
  const row = outerRowOf(layout, control);
  if (row?.role !== 'row' || row === control || layout.ownerOf(control) !== control) return undefined;
  const isListed =
    layout.closest(row, ({ role }) => role === 'list') || (seriesWith(layout, row)?.members.length ?? 0) > 1;
  const title = isListed ? titleIn(layout, row) : undefined;
  if (!title || layout.contains(control, title) || layout.contains(title, control) || isEntry(control))
    return undefined;
  return labelOf(title) === titleOf(layout, control) ? undefined : title;
}
