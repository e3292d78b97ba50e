// A page's header and footer, where the app marks them by a tag, a role or a class.
import type { Band, Element } from '../domain/screen.ts';
import type { Layout } from './layout.ts';
import { rowOf } from './members.ts';

export const FOOTER = /^the (page |site )?footer$/;
const CODES: Record<Band, RegExp> = {
  header: /(^| )((site|page|app|main)[-_]?)?(header|top[-_]?bar)( |$)/i,
  footer: /footer( |$)/i,
};

/** The outermost blocks. Those of a table or of a list's cards are not the page's. */
export function bandsOn(layout: Layout, band: Band): Element[] {
  const isMarked = (block: Element): boolean =>
    block.band === band || CODES[band].test(`${block.id ?? ''} ${block.clues ?? ''}`);
  return layout.elements.filter(
    (block) =>
      !block.covered &&
      isMarked(block) &&
      !layout.closest(layout.parentOf(block), isMarked) &&
      rowOf(layout, block)?.role !== 'row' &&
      !layout.closest(layout.parentOf(block), ({ role }) => role === 'list'),
  );
}
