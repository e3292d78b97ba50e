import { centerOf, containsPoint, type Direction, type Rect } from '../domain/geometry.ts';
import type { Element } from '../domain/screen.ts';
import type { Relation } from '../domain/target.ts';
import { flatRowOf } from './flat-rows.ts';
import { isEntry, isLevelWith, isToggle, isWording, labelOf, type Layout } from './layout.ts';
import { isHeaderRow, isSelfContained, rowOf } from './members.ts';
import { titleIn } from './parts.ts';
import { seriesWith } from './series.ts';
import { gapBetween, heightOf, inSameColumn, liesToward, onSameLine } from './space.ts';

/** How far a candidate is from where a relation says it should be; `Infinity` if it is not there at all. */
export type Distance = (candidate: Element) => number;

/** Puts a worse kind of nearness behind any distance of a better kind. */
export const FAR = 1000;

const DIRECTIONS = { above: 'up', below: 'down', leftOf: 'left', rightOf: 'right' } as const;

/** `isNamed`: the step names the candidate, so it is one of twins and must belong to the anchor's row, if both are in rows. */
export function distanceBy(layout: Layout, kind: Relation['kind'], anchor: Element, isNamed: boolean): Distance {
  const distance = measure(layout, kind, anchor);
  if (!isNamed || kind === 'before' || kind === 'after') return distance;
  const card = cardHeadedBy(layout, anchor);
  // Flutter gives a card the words that are drawn in it.
  const isWholeRow = kind === 'below' && (rowOf(layout, anchor) === anchor || anchor.role === 'group');
  return (candidate) => {
    // The Reply under a comment is part of the comment.
    if (isWholeRow && candidate.name !== anchor.name && layout.contains(anchor, candidate)) return 0.5;
    const found = distance(candidate);
    if (card && layout.contains(card, candidate)) return found;
    // A tile with nothing but its name is no row's twin control.
    const isSideways = found < Infinity && (kind === 'leftOf' || kind === 'rightOf');
    const tile = isSideways ? rowOf(layout, candidate) : undefined;
    if (tile && layout.labelsIn(tile) === 1 && candidate.role === 'text' && onSameLine(candidate.bounds, anchor.bounds))
      return found;
    return found < Infinity && inRivalRows(layout, anchor, candidate) ? Infinity : found;
  };
}

function measure(layout: Layout, kind: Relation['kind'], anchor: Element): Distance {
  const owner = layout.ownerOf(anchor) ?? anchor;
  const isApart = (candidate: Element): boolean => !layout.contains(candidate, anchor);
  switch (kind) {
    case 'row':
      return inRowOf(layout, anchor);
    case 'inside':
      return inside(layout, anchor);
    case 'near': {
      const inRow = inRowOf(layout, anchor);
      const reach = heightOf(anchor.bounds) * 2;
      return (candidate) => {
        const isWithin =
          layout.contains(anchor, candidate) && !isWording(anchor) && !isToggle(anchor) && anchor.role !== 'row';
        // A switch often bears the words that it is next to.
        if (candidate === anchor && isToggle(anchor)) return 1;
        // A button at the end of a field is next to the words that are drawn in it.
        if (isWithin && isEntry(anchor) && layout.ownerOf(candidate) !== anchor && candidate !== anchor) return 1;
        if (!isApart(candidate) || isWithin) return Infinity;
        const gap = gapBetween(candidate.bounds, anchor.bounds) + heightOf(anchor.bounds) / 4;
        const isLevel = onSameLine(candidate.bounds, anchor.bounds);
        if (inRow(candidate) < Infinity) return isLevel ? gap : gap * FAR;
        if (!isLevel && belongsElsewhere(layout, candidate, anchor)) return Infinity;
        const isNextLine =
          candidate.bounds[1] >= anchor.bounds[3] && candidate.bounds[1] - anchor.bounds[3] < reach / 2;
        return isLevel || isNextLine || gap < reach ? gap * FAR ** (isLevel ? 2 : 3) : Infinity;
      };
    }
    case 'before':
      return (candidate) =>
        isApart(candidate) && candidate.index < owner.index ? owner.index - candidate.index : Infinity;
    case 'after':
      return (candidate) => (candidate.index > anchor.index ? candidate.index - anchor.index : Infinity);
    default: {
      // What is under a heading ends where its section does, but under a product's title is the next product.
      const card = rowOf(layout, anchor);
      const isSection = kind === 'below' && anchor.role === 'heading' && (!card || layout.inputsIn(card) > 1);
      const end = isSection ? sectionEnd(layout, anchor) : Infinity;
      const isEligible = (candidate: Element): boolean =>
        candidate.index < end && isApart(candidate) && layout.isPlaced(candidate);
      return (candidate) =>
        isEligible(candidate) ? toward(DIRECTIONS[kind], candidate.bounds, anchor.bounds) : Infinity;
    }
  }
}

/** Whether what is on another line than the anchor has a row or a label of its own there. */
function belongsElsewhere(layout: Layout, candidate: Element, anchor: Element): boolean {
  if (flatRowOf(layout, candidate) || hasOwnTitle(layout, candidate, anchor)) return true;
  return rowOf(layout, candidate) !== candidate && inRivalRows(layout, anchor, candidate);
}

function toward(direction: Direction, rect: Rect, anchor: Rect): number {
  if (!liesToward(rect, direction, anchor)) return Infinity;
  const gap = gapBetween(rect, anchor) + 1;
  if (direction === 'left' || direction === 'right') return gap;
  const overlap = Math.min(rect[2], anchor[2]) - Math.max(rect[0], anchor[0]);
  const isAligned = inSameColumn(rect, anchor) && overlap * 3 > Math.min(rect[2] - rect[0], anchor[2] - anchor[0]);
  const down = Math.max(0, rect[1] - anchor[3], anchor[1] - rect[3]);
  // Of a column that is off to one side, the nearest line is still clearly the nearest.
  return isAligned ? gap : (gap + down + heightOf(anchor)) * 3;
}

/** Whether two elements are in different rows or cards of one list. */
export function inRivalRows(layout: Layout, a: Element, b: Element): boolean {
  const common = layout.commonAncestor(a, b);
  const [first, second] = [a, b].map((element) => layout.branchOf(common, element));
  if (!first || !second || first === second) return false;
  const series = seriesWith(layout, first);
  if (!series || series.isBar || series !== seriesWith(layout, second)) return false;
  if (first.role === 'row') return true;
  // A section's title and its button look much like the one entry in the list under them.
  const isInRowOf = (block: Element, part: Element): boolean =>
    layout.contains(block, layout.closest(part, ({ role }) => role === 'row') ?? common ?? block);
  if (series.members.length === 2 && a.role === 'heading' && a.index < b.index) {
    if (layout.labelsIn(first) <= 3 && !isInRowOf(first, a) && second.role !== 'row' && isInRowOf(second, b))
      return false;
  }
  // A title with its badge looks much like the price with its button under it, but has no control of its own.
  const card = series.members.length === 2 ? rowOf(layout, a) : undefined;
  const isOneCard = card?.role === 'row' && layout.contains(card, b) && seriesWith(layout, card) !== undefined;
  if (isOneCard && !layout.subtreeOf(first, 30).some((part) => layout.ownerOf(part))) return false;
  // A card's title block and its button block may be alike too, but only rows each have a title of their own.
  const hasTitle = (row: Element, except: Element): boolean =>
    layout
      .subtreeOf(row, 30)
      .some((text) => isWording(text) && !layout.contains(except, text) && text.role !== 'button');
  return first !== a && second !== b && hasTitle(second, b);
}

/** A card that takes taps is a row of its own, even where it is built unlike those beside it. */
function inOtherCard(layout: Layout, card: Element | undefined, candidate: Element): boolean {
  if (!card || layout.labelsIn(card) < 2 || layout.contains(card, candidate)) return false;
  const peer = layout.closest(candidate, ({ parent }) => parent === card.parent);
  return peer !== undefined && peer !== candidate && layout.ownerOf(peer) === peer && layout.labelsIn(peer) > 1;
}

/** A listed card may be laid out in rows of its own, which all belong to its one heading. */
function cardHeadedBy(layout: Layout, anchor: Element): Element | undefined {
  const heading = layout.closest(anchor, ({ role }) => role === 'heading');
  const line = heading && rowOf(layout, heading);
  const outer = line?.role === 'row' ? layout.parentOf(line) : undefined;
  const card = outer && outer.role !== 'list' ? rowOf(layout, outer) : undefined;
  if (!card || (seriesWith(layout, card)?.members.length ?? 0) < 2) return undefined;
  return layout.subtreeOf(card).every((part) => part === heading || part.role !== 'heading') ? card : undefined;
}

function inRowOf(layout: Layout, anchor: Element): Distance {
  const flat = flatRowOf(layout, anchor);
  if (flat) return (candidate) => (flatRowOf(layout, candidate) === flat ? 1 : Infinity);
  const row = cardHeadedBy(layout, anchor) ?? rowOf(layout, anchor);
  const owner = layout.ownerOf(anchor);
  if (owner && seriesWith(layout, owner)?.isBar && seriesWith(layout, owner)?.members.length !== 2 && !row) {
    return (candidate) => (layout.contains(owner, candidate) ? 1 : Infinity);
  }
  // All of a card belongs to its title, but "Total" in a card of sums has a line of its own.
  const isDetail = row !== undefined && row !== anchor && labelOf(titleIn(layout, row) ?? anchor) !== labelOf(anchor);
  const tallest = layout.screen.size.height * 0.6;
  const isWhole = row !== undefined && isSelfContained(layout, row);
  return (candidate) => {
    if (inOtherCard(layout, owner, candidate) || flatRowOf(layout, candidate)) return Infinity;
    if (row && layout.contains(row, candidate)) return isDetail && !onSameLine(candidate.bounds, anchor.bounds) ? 2 : 1;
    if (isWhole) return Infinity;
    const common = layout.commonAncestor(anchor, candidate);
    if (common === anchor) return 1;
    const isLevel = onSameLine(candidate.bounds, anchor.bounds);
    const isCompact =
      common !== undefined &&
      common.role !== 'list' &&
      heightOf(common.bounds) < tallest &&
      layout.labelsIn(common) <= 10;
    if (!isLevel && !isCompact) return Infinity;
    if (rowOf(layout, candidate)?.role === 'row' || inRivalRows(layout, anchor, candidate)) return Infinity;
    if (!isLevel && hasOwnTitle(layout, candidate, anchor)) return Infinity;
    const climb = layout.depthOf(anchor) - (common ? layout.depthOf(common) : -1);
    return 2 ** climb * (isLevel ? 1 : 2);
  };
}

const hasOwnTitle = (layout: Layout, candidate: Element, anchor: Element): boolean =>
  hasOwnLine(layout, candidate, anchor) || inOtherTile(layout, candidate, anchor);

/** Tiles that differ in colour form no series, but each has a title of its own. */
function inOtherTile(layout: Layout, candidate: Element, title: Element): boolean {
  if (title.role !== 'heading') return false;
  const tile = layout.branchOf(layout.commonAncestor(title, candidate), candidate);
  const isItsTitle = (part: Element): boolean =>
    isLevelWith(title, part) && layout.depthOf(part) === layout.depthOf(title) && !/\d/.test(part.name);
  return tile !== undefined && layout.subtreeOf(tile, 10).some(isItsTitle);
}

/** In a list with no wrappers, a control that is level with another text like the anchor belongs to that text. */
function hasOwnLine(layout: Layout, candidate: Element, anchor: Element): boolean {
  return layout.elements
    .slice(Math.max(0, candidate.index - 10), candidate.index + 10)
    .some(
      (text) =>
        text !== anchor &&
        text.role === anchor.role &&
        text.id === anchor.id &&
        text.bounds[0] === anchor.bounds[0] &&
        heightOf(text.bounds) === heightOf(anchor.bounds) &&
        !layout.contains(candidate, text) &&
        !/^\W*\d/.test(text.name) &&
        isWording(text) &&
        onSameLine(text.bounds, candidate.bounds),
    );
}

function inside(layout: Layout, anchor: Element): Distance {
  const owner = layout.ownerOf(anchor);
  // The selected tab names the screen.
  if (owner?.selected && anchor.role !== 'list')
    return (candidate) => (layout.contains(owner, candidate) ? Infinity : 1);
  if (isEntry(anchor)) {
    // What looks like one box is often a field with buttons at its ends.
    const isAtEnd = (rect: Rect): boolean =>
      containsPoint(anchor.bounds, centerOf(rect)) ||
      (onSameLine(rect, anchor.bounds) && gapBetween(rect, anchor.bounds) < heightOf(anchor.bounds) / 2);
    return (candidate) => (!layout.contains(candidate, anchor) && isAtEnd(candidate.bounds) ? 1 : Infinity);
  }
  // "Lisbon in the suggestions" is one of them.
  const isBareRow = anchor.role === 'row' && layout.endOf(anchor) === anchor.index + 1 && anchor.clickable;
  if (anchor.role === 'option' || anchor.role === 'menuitem' || (isBareRow && layout.screen.platform === 'web'))
    return (candidate) => (layout.contains(anchor, candidate) ? 1 : Infinity);
  // A search bar that only opens the real one has its words in one control, and that beside its icons in another.
  const bar = owner && layout.ownerOf(layout.parentOf(owner) ?? owner);
  if (bar && bar !== owner && layout.subtreeOf(bar, 20).filter(isWording).length === 1)
    return (candidate) => (layout.contains(bar, candidate) && !layout.contains(candidate, anchor) ? 1 : Infinity);
  const isContainer = layout.endOf(anchor) > anchor.index + 1 && anchor.role !== 'heading' && anchor.role !== 'text';
  if (isContainer) return (candidate) => (candidate !== anchor && layout.contains(anchor, candidate) ? 1 : Infinity);
  const inRow = inRowOf(layout, anchor);
  const row = rowOf(layout, anchor);
  if (
    flatRowOf(layout, anchor) ||
    (row?.role === 'row' && row !== anchor && anchor.role !== 'heading' && !isHeaderRow(layout, row)) ||
    (owner && owner.expanded === undefined && owner !== row)
  ) {
    return (candidate) => (layout.contains(candidate, anchor) ? Infinity : inRow(candidate));
  }
  const end = sectionEnd(layout, anchor);
  return (candidate) => {
    if (candidate.index > anchor.index && candidate.index < end) return 1;
    return !layout.contains(candidate, anchor) && onSameLine(candidate.bounds, anchor.bounds)
      ? inRow(candidate)
      : Infinity;
  };
}

/** Where the section that a heading begins ends: at the next heading like it, or with the block that holds it. */
export function sectionEnd(layout: Layout, heading: Element): number {
  const hasBody = (above: Element): boolean =>
    layout.endOf(above) > layout.endOf(heading) && above.bounds[3] > heading.bounds[3] + heightOf(heading.bounds);
  const block = layout.closest(layout.parentOf(heading), hasBody);
  const end = block ? layout.endOf(block) : layout.elements.length;
  const next = layout.elements.slice(layout.endOf(heading), end).find((other) => {
    // Bounds are rounded, so that lines of one size may differ by a pixel.
    const taller = heightOf(other.bounds) - heightOf(heading.bounds);
    if (other.role !== heading.role || !isWording(other)) return false;
    if (heading.role === 'heading')
      return isLevelWith(heading, other) || (taller >= -1 && rowOf(layout, other) === rowOf(layout, heading));
    return (
      layout.depthOf(other) === layout.depthOf(heading) &&
      other.id === heading.id &&
      other.bounds[0] === heading.bounds[0] &&
      Math.abs(taller) <= 1 &&
      Boolean(layout.ownerOf(other)) === Boolean(layout.ownerOf(heading))
    );
  });
  if (!next) return end;
  const board = isLevelWith(heading, next) ? layout.commonAncestor(heading, next) : undefined;
  const column = board && layout.branchOf(board, next);
  return (column ?? next).index;
}
