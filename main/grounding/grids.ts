// A grid of tiles has rows and columns that are no elements of their own.
import { centerOf } from '../domain/geometry.ts';
import type { Element } from '../domain/screen.ts';
import type { Target } from '../domain/target.ts';
import type { Filled } from '../domain/text.ts';
import type { Layout } from './layout.ts';
import { membersOf } from './members.ts';
import type { Distance } from './relations.ts';
import { inSameColumn, onSameLine } from './space.ts';

const NTH_LINE = /^(?:the )?(?:\S+ (row|column)|(row|column) \d+)$/i;
const MOST_TILES = 200;

/** In "the third app in the first row", the row is the grid's first line, and not its first tile. */
export function gridLineOf(layout: Layout, anchor: Filled<Target>): Distance | undefined {
  const [, last, first] = (anchor.kind === 'phrase' && NTH_LINE.exec(anchor.words)) || [];
  const word = last ?? first;
  const ordinal = word && anchor.kind === 'phrase' && anchor.readings.find((reading) => reading.ordinal)?.ordinal;
  if (!ordinal) return undefined;
  const tiles = membersOf(layout, { trusting: true, counting: false, accepts: () => true });
  const [one, two] = tiles;
  if (!one || !two || tiles.length > MOST_TILES || !onSameLine(one.bounds, two.bounds)) return undefined;
  // With one line of cards, "the second row" can only be the second card.
  if (tiles.every(({ bounds }) => onSameLine(bounds, one.bounds))) return undefined;

  const [isAligned, axis] =
    word.toLowerCase() === 'row' ? ([onSameLine, 'y'] as const) : ([inSameColumn, 'x'] as const);
  const leaders = tiles
    .filter((tile) => tiles.find(({ bounds }) => isAligned(bounds, tile.bounds)) === tile)
    .toSorted((a, b) => centerOf(a.bounds)[axis] - centerOf(b.bounds)[axis]);
  const leader = leaders.at(ordinal > 0 ? ordinal - 1 : ordinal);
  const line = tiles.filter(({ bounds }) => leader && isAligned(bounds, leader.bounds));
  return (candidate: Element) => (line.some((tile) => layout.contains(tile, candidate)) ? 1 : Infinity);
}
