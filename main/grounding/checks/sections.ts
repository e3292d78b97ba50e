// What a heading, a label or the title of a row stands over.
import type { Element } from '../../domain/screen.ts';
import { isEntry, isWording, type Layout } from '../layout.ts';
import { markedRowOf } from '../members.ts';
import { titleIn } from '../parts.ts';
import { distanceBy, inRivalRows } from '../relations.ts';
import { seriesWith } from '../series.ts';
import { heightOf, onSameLine, widthOf } from '../space.ts';
import { cardHeadedBy, linkedCardOf } from './cards.ts';
import { formLineOf, partsOfLine } from './fields.ts';
import { neighbourOf } from './labelled-values.ts';
import { bubbleOf, inOtherCards, listedRowOf } from './passages.ts';
import { headingsOf } from './screens.ts';

/** The title of the column beside a heading's own. */
export const headingBeside = (layout: Layout, heading: Element): Element | undefined =>
  layout.elements.find(
    ({ role, bounds, parent }) => role === 'heading' && bounds[1] === heading.bounds[1] && parent !== heading.parent,
  );

/** Where headings stand side by side, each has a lane of its own. */
function laneOf(layout: Layout, heading: Element): Element | undefined {
  const peer = headingBeside(layout, heading);
  const board = peer && layout.commonAncestor(heading, peer);
  const lane = peer && layout.branchOf(board, heading);
  // The title of a card in the lane may be level with one in the next.
  const isFirst = lane && layout.subtreeOf(lane).find(({ role }) => role === 'heading') === heading;
  // A column of cards has no title but that of its first card.
  const card = markedRowOf(layout, heading);
  const isHeadedAlike = (other: Element): boolean => {
    const title = titleIn(layout, other);
    return (
      other !== card &&
      title?.role === 'heading' &&
      String(title.clues) === String(heading.clues) &&
      heightOf(title.bounds) === heightOf(heading.bounds)
    );
  };
  const isCard = card && (layout.labelsIn(card) > 3 || seriesWith(layout, card)?.members.some(isHeadedAlike));
  const isCardTitle = lane && isCard && card !== lane && layout.contains(lane, card);
  return isFirst && lane !== heading && !isCardTitle ? lane : undefined;
}

/** The list of cards that each have a heading like this one. The last of them ends where the list does. */
function listOfHeaded(layout: Layout, heading: Element): Element | undefined {
  const card = heading.role === 'heading' ? layout.parentOf(heading) : undefined;
  const { members = [], parent } = (card && seriesWith(layout, card)) ?? {};
  return members.length > 1 && members.slice(0, 2).every((member) => titleIn(layout, member)?.role === 'heading')
    ? parent
    : undefined;
}

/** A heading that folds a part of a sidebar heads what follows it there, and nothing beside it. */
export function sideColumnOf(layout: Layout, heading: Element): Element | undefined {
  const { width, height } = layout.screen.size;
  const isColumn = ({ bounds }: Element): boolean => widthOf(bounds) < width / 3 && heightOf(bounds) > height * 0.8;
  const column =
    heading.role === 'heading' && layout.ownerOf(heading)?.role === 'button' && !listedRowOf(layout, heading)
      ? layout.closest(heading, isColumn)
      : undefined;
  const isFurtherDown = column && layout.elements.slice(column.index + 1, heading.index).filter(isWording).length > 2;
  return isFurtherDown ? column : undefined;
}

/** `among` are the elements that it may have. */
export function sectionOf(layout: Layout, anchor: Element, among = layout.elements): Element[] {
  const block = bubbleOf(layout, anchor) ?? cardHeadedBy(layout, anchor) ?? linkedCardOf(layout, anchor);
  if (block || anchor.role === 'alert') return layout.subtreeOf(block ?? anchor);
  const line = headingsOf(layout).includes(anchor) ? undefined : formLineOf(layout, anchor);
  if (line && !line.remarks.includes(anchor) && !listedRowOf(layout, anchor))
    return partsOfLine(line).filter((part) => part !== line.label);
  const lane = anchor.role === 'heading' ? laneOf(layout, anchor) : undefined;
  if (lane) return layout.subtreeOf(lane).filter((part) => part.index >= layout.endOf(anchor) && !part.covered);
  const column = sideColumnOf(layout, anchor);
  if (column) {
    const after = layout.elements.slice(layout.endOf(anchor), layout.endOf(column)).filter(({ covered }) => !covered);
    const end = after.findIndex(({ role }) => role === 'heading');
    return end < 0 ? after : after.slice(0, end);
  }
  // A row's title heads nothing but its row, and a label nothing but its value.
  const row = anchor.role === 'text' ? listedRowOf(layout, anchor) : undefined;
  if (row && titleIn(layout, row) === anchor && layout.labelsIn(row) > 1) return layout.subtreeOf(row);
  const [value] = anchor.role === 'text' && !row ? neighbourOf(layout, anchor) : [];
  if (
    value &&
    (isEntry(value) ||
      (value.role === 'text' &&
        onSameLine(value.bounds, anchor.bounds) &&
        value.parent === anchor.parent &&
        !/^\(?\d+\)?$/.test(value.name)))
  )
    return [value];
  if (anchor.role === 'row' && layout.endOf(anchor) > anchor.index + 1)
    return layout.subtreeOf(anchor).filter((part) => !part.covered && !inOtherCards(layout, anchor, part));
  const isInside = distanceBy(layout, 'inside', anchor, false);
  const isBlock = layout.endOf(anchor) > anchor.index + 1 || ['row', 'dialog'].includes(anchor.role);
  const list = listOfHeaded(layout, anchor);
  const isOwn = (element: Element): boolean =>
    (!list || layout.contains(list, element)) &&
    isInside(element) < Infinity &&
    !inOtherCards(layout, anchor, element) &&
    !inRivalRows(layout, anchor, element);
  return among.filter((element) => !element.covered && (element === anchor ? isBlock : isOwn(element)));
}
