import { type Rect, rectOf } from '../domain/geometry.ts';
import type { Reading, Relation, Target } from '../domain/target.ts';
import type { Filled } from '../domain/text.ts';
import type { Match, Purpose } from './casting.ts';
import type { Layout } from './layout.ts';
import type { Distance } from './relations.ts';

export interface Search {
  layout: Layout;
  purpose: Purpose;
  /** All of a kind are wanted, not the nearest or the only one. */
  counting: boolean;
  /** Nothing fitted the words as they are, so other words for the same thing will do. */
  isLoose: boolean;
  /** The phrase begins with "the" or the like. */
  isDetermined: boolean;
  /** The phrase names a bar of the screen, so that its region is not just one end of a list. */
  namesBar: boolean;
  findAnchors(anchor: Filled<Target>, purpose: Purpose): Match[];
}

/** A relation, with its anchors found. */
export interface Placing {
  kind: Relation['kind'];
  distances: Distance[];
  score: number;
  /** The one container that it says the thing is in. */
  frame?: Rect;
}

/** What "the top" is the top of. */
export function frameOf({ screen }: Layout, placings: Placing[]): Rect {
  return placings.find(({ frame }) => frame)?.frame ?? rectOf(screen.size);
}

export function isDirection(kind: Relation['kind']): boolean {
  return kind !== 'row' && kind !== 'inside' && kind !== 'near';
}

export const isOverlay = ({ roles = [] }: Filled<Reading>): boolean => roles[0] === 'dialog' || roles[0] === 'alert';
