// "The sidebar" is the whole column at one side of a page, however little of it the app marks as a menu.
import type { Element } from '../domain/screen.ts';
import type { Match } from './casting.ts';
import type { Layout } from './layout.ts';
import { GRADE } from './names.ts';
import { heightOf, widthOf } from './space.ts';

/** "The panel" is the one that has slid in at the side, if there is one. */
export function sidePanelOn({ elements, screen: { size } }: Layout): Element | undefined {
  return elements.findLast(
    ({ covered, clues = '', role, bounds }) =>
      !covered &&
      (role === 'dialog' || /drawer|panel|sheet|offcanvas/i.test(clues)) &&
      bounds[0] > size.width / 3 &&
      bounds[2] >= size.width - 20 &&
      bounds[0] < size.width &&
      heightOf(bounds) > size.height * 0.8,
  );
}

export const SIDEBAR = /^(the )?(left |right )?side[ -]?(bar|panel)$/i;

function isSideColumn(layout: Layout, block: Element): boolean {
  const { width, height } = layout.screen.size;
  const { bounds } = block;
  // One that is called a sidebar may float in a margin.
  const margin = /side.?bar( |$)/i.test(block.clues ?? '') ? width / 20 : 1;
  const isAtEdge = Math.abs(bounds[0]) <= margin || Math.abs(width - bounds[2]) <= margin;
  const isTall = heightOf(bounds) > height * 0.7 && widthOf(bounds) < width / 3;
  return isAtEdge && isTall && !block.covered && !block.offscreen && layout.labelsIn(block) > 1;
}

/** The outermost columns that hold what was matched. With no match, the page's one column at that side. */
export function sidebarsFor(layout: Layout, words: string, matches: Match[]): Match[] {
  const columns = layout.elements.filter((block) => isSideColumn(layout, block));
  const outer = columns.filter((block) => !columns.some((other) => other !== block && layout.contains(other, block)));
  const sided = outer.filter(
    ({ bounds }) => !words.includes(bounds[0] < layout.screen.size.width / 2 ? 'right' : 'left'),
  );
  const holding = sided.filter((column) => matches.some(({ element }) => layout.contains(column, element)));
  // A layout may call its whole content a part of its drawer, and a line of links is no column.
  const isUnmatched = matches.every(
    ({ element: { bounds } }) => widthOf(bounds) > Math.min(layout.screen.size.width / 2, heightOf(bounds) * 3),
  );
  const found = isUnmatched && sided.length === 1 ? sided : holding;
  return found.length > 0 ? found.map((column) => ({ element: column, subject: column, score: GRADE.kind })) : matches;
}
