// The tables of a screen, which are the lists with headings over their columns.
import type { Element } from '../../domain/screen.ts';
import { type Layout, once } from '../layout.ts';
import { isMenu } from '../series.ts';
import { tableOf } from '../tables.ts';
import { cellUnder, columnCalled, headersOver, isHeaderRow } from './things/properties.ts';

interface Table {
  headers: Element[];
  rows: Element[];
}

export const tablesOn = once((layout: Layout): Table[] => {
  const listOf = (row: Element): Element | undefined => tableOf(layout, row)?.body;
  const marked = layout.elements.filter((row) => row.role === 'row' && !row.covered && !isHeaderRow(layout, row));
  return [...Map.groupBy(marked, listOf)].flatMap(([list, rows]) => {
    const headers = list && rows[0] ? headersOver(layout, rows[0]) : [];
    return headers.length > 1 ? { headers, rows } : [];
  });
});

function areaOfBlocks(layout: Layout, blocks: Element[]): Element[] | undefined {
  return blocks.length > 0 ? [...new Set(blocks.flatMap((block) => layout.subtreeOf(block)))] : undefined;
}

/** What is in the screen's lists, and not in its menus and cards. Undefined unless one of them is a table. */
export function tableArea(layout: Layout): Element[] | undefined {
  const lists = layout.elements.filter(
    (list) => list.role === 'list' && !list.covered && !layout.closest(list, isMenu),
  );
  return areaOfBlocks(layout, tablesOn(layout).length > 0 ? lists : []);
}

/** The cells under the heading of this name. Undefined if no table has one. */
export function columnArea(layout: Layout, name: string): Element[] | undefined {
  const cells = tablesOn(layout).flatMap(({ headers, rows }) => {
    const header = columnCalled(headers, name);
    if (!header) return [];
    return rows.map((row) => cellUnder(layout, { element: row, parts: layout.subtreeOf(row) }, header).element);
  });
  return areaOfBlocks(layout, cells);
}
