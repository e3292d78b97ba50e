// Tables, also those that are drawn as two, so that the headings stay while the rows scroll.
import type { Rect } from '../domain/geometry.ts';
import { ancestorsOf, type Element } from '../domain/screen.ts';
import { isWording, type Layout, once } from './layout.ts';
import { onSameLine } from './space.ts';

/** The most elements between the end of a table's head and its body. */
const REACH = 3;
/** With more rows under its headings, it is a whole table, and the next is another. */
const MOST_FILTER_ROWS = 2;

const hasSameSides = (a: Rect, b: Rect): boolean => Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[2] - b[2]) <= 20;

/** Each head with its body, and each body with its head. */
const halvesOf = once((layout: Layout): Map<Element, [head: Element, body: Element]> => {
  const halves = new Map<Element, [Element, Element]>();
  const isHead = (list: Element): boolean =>
    list.role === 'list' &&
    /table/i.test(list.clues ?? '') &&
    layout.subtreeOf(list, 4).every(({ role }) => role !== 'row') &&
    layout.subtreeOf(list).filter(({ role }) => role === 'row').length <= MOST_FILTER_ROWS;
  for (const head of layout.screen.platform === 'web' ? layout.elements.filter(isHead) : []) {
    const after = layout.elements.slice(layout.endOf(head), layout.endOf(head) + REACH);
    const body = after.find(({ role, bounds }) => role === 'list' && hasSameSides(bounds, head.bounds));
    if (body && !halves.has(head)) halves.set(head, [head, body]).set(body, [head, body]);
  }
  return halves;
});

/** The part with the headings and the part with the rows of the table that an element is in. Mostly they are one. */
export function tableOf(layout: Layout, element: Element | undefined): { head: Element; body: Element } | undefined {
  const list = layout.closest(element, ({ role }) => role === 'list');
  const [head, body] = (list && halvesOf(layout).get(list)) ?? [list, list];
  return head && body && { head, body };
}

const FEWEST_COLUMNS = 3;

/** Whether it is one of several blocks that meet edge to edge in a line. */
function isInLineOfCells(layout: Layout, cell: Element): boolean {
  const cells = layout.childrenOf(layout.parentOf(cell));
  const meetsLast = ({ bounds }: Element, at: number): boolean =>
    onSameLine(bounds, cell.bounds) && Math.abs(bounds[0] - (cells[at - 1]?.bounds[2] ?? bounds[0])) <= 1;
  return cells.length >= FEWEST_COLUMNS && cells.every(meetsLast);
}

/** A grid may be built of plain blocks. Its cells have the very sides of their heading, and stand for the control in them. */
export function drawnCellsUnder(layout: Layout, heading: Element): Element[] {
  const blocks = layout.screen.platform === 'web' ? [heading, ...ancestorsOf(layout.screen, heading).slice(0, 2)] : [];
  const head = blocks.find((block) => isInLineOfCells(layout, block));
  if (!head) return [];
  const isUnder = ({ bounds }: Element): boolean =>
    bounds[1] >= head.bounds[3] - 1 &&
    [0, 2].every((side) => Math.abs(Number(bounds[side]) - Number(head.bounds[side])) <= 1);
  return layout.elements
    .filter((cell) => isUnder(cell) && isInLineOfCells(layout, cell))
    .flatMap((cell) => {
      const controls = layout.subtreeOf(cell).filter((part) => layout.ownerOf(part) === part);
      return controls.find(isWording) ?? controls[0] ?? [];
    });
}
