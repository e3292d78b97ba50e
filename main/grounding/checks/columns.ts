// The tables of a screen, which are the lists with headings over their columns.
import type { Element } from '../../domain/screen.ts';
import { type Layout, once } from '../layout.ts';
import { isMenu } from '../series.ts';
import { widthOf } from '../space.ts';
import { tableOf } from '../tables.ts';
import { outermostOf } from './passages.ts';
import { cellUnder, columnCalled, headersOver, isHeaderRow } from './things/properties.ts';

interface Table {
  headers: Element[];
  rows: Element[];
}

const MOST_HEAD_ROWS = 12;

export const tablesOn = once((layout: Layout): Table[] => {
  const listOf = (row: Element): Element | undefined => tableOf(layout, row)?.body;
  const marked = layout.elements.filter((row) => row.role === 'row' && !row.covered && !isHeaderRow(layout, row));
  return [...Map.groupBy(marked, listOf)].flatMap(([body, all]) => {
    // Its headings, the filters under them and a single cell may be marked as rows too.
    const inBody = all.filter(
      (row) => body && layout.contains(body, row) && widthOf(row.bounds) > widthOf(body.bounds) / 2,
    );
    const first = inBody.slice(0, MOST_HEAD_ROWS).find((row) => headersOver(layout, row).length > 1);
    if (!first) return [];
    return {
      headers: headersOver(layout, first),
      rows: outermostOf(
        layout,
        inBody.filter((row) => row.index >= first.index),
      ),
    };
  });
});

function areaOfBlocks(layout: Layout, blocks: Element[]): Element[] | undefined {
  return blocks.length > 0 ? [...new Set(blocks.flatMap((block) => layout.subtreeOf(block)))] : undefined;
}

/** What is in the screen's lists, and not in its menus and cards. Undefined unless one of them is a table. */
export function tableArea(layout: Layout): Element[] | undefined {
  const tables = new Set(tablesOn(layout).flatMap(({ rows }) => Object.values(tableOf(layout, rows[0]) ?? {})));
  const isContent = (list: Element): boolean => list.role === 'list' && !list.covered && !layout.closest(list, isMenu);
  return areaOfBlocks(
    layout,
    tables.size > 0 ? layout.elements.filter((list) => tables.has(list) || isContent(list)) : [],
  );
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
