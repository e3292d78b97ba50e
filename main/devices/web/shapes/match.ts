// Compares fingerprints by which way their edges run in each part of the picture, which a line's weight changes little.
import { FINGERPRINT_SIDE as SIDE } from '../page/contract.ts';

export interface Known {
  /** Empty for a look-alike: another icon, which is known only so as not to be taken for an everyday one. */
  clue: string;
  edges: Float32Array;
}

/** How far the nearest icon may be, and how far as a share of the distance to the nearest with another clue. */
export interface Limits {
  distance: number;
  share: number;
}

export const LIMITS: Limits = { distance: 0.32, share: 0.85 };

const CELLS = 6;
const DIRECTIONS = 8;

/** A histogram of directions for each cell of a grid, as one vector of length 1. */
export function edgesOf(fingerprint: string): Float32Array {
  const ink = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= SIDE || y >= SIDE ? 0 : fingerprint.charCodeAt(y * SIDE + x) - 48;
  const cellAt = (place: number): number => Math.max(0, Math.min(CELLS - 1, ((place + 0.5) / SIDE) * CELLS - 0.5));
  const edges = new Float32Array(CELLS * CELLS * DIRECTIONS);
  let total = 0;
  for (let y = -1; y <= SIDE; y++)
    for (let x = -1; x <= SIDE; x++) {
      const falling = ink(x + 1, y + 1) - ink(x - 1, y - 1);
      const rising = ink(x + 1, y - 1) - ink(x - 1, y + 1);
      const across = 2 * (ink(x + 1, y) - ink(x - 1, y)) + falling + rising;
      const down = 2 * (ink(x, y + 1) - ink(x, y - 1)) + falling - rising;
      if (across === 0 && down === 0) continue;
      const strength = Math.sqrt(across * across + down * down);
      const direction = (Math.atan2(down, across) / (2 * Math.PI) + 1) * DIRECTIONS;
      const column = cellAt(x);
      const row = cellAt(y);
      total += strength;
      // An edge is shared among the nearest cells and directions, so that a small shift makes a small difference.
      for (let r = Math.floor(row); r < row + 1; r++)
        for (let c = Math.floor(column); c < column + 1; c++)
          for (let d = Math.floor(direction); d < direction + 1; d++) {
            const at = (r * CELLS + c) * DIRECTIONS + (d % DIRECTIONS);
            const share = (1 - Math.abs(r - row)) * (1 - Math.abs(c - column)) * (1 - Math.abs(d - direction));
            edges[at] = (edges[at] ?? 0) + strength * share;
          }
    }
  return edges.map((sum) => Math.sqrt(sum / total));
}

/** The nearest that is closer than `reach`, leaving out those with the clue `except`. */
export function nearest(
  edges: Float32Array,
  known: Known[],
  reach: number,
  except?: string,
): { clue: string; distance: number } | undefined {
  let least = reach ** 2;
  let clue: string | undefined;
  for (const other of known) {
    if (other.clue === except) continue;
    let sum = 0;
    for (let at = 0; at < edges.length && sum < least; at++) {
      const gap = (edges[at] ?? 0) - (other.edges[at] ?? 0);
      sum += gap * gap;
    }
    if (sum < least) [least, clue] = [sum, other.clue];
  }
  return clue === undefined ? undefined : { clue, distance: Math.sqrt(least) };
}

/** Empty unless one everyday icon is close, and clearly closer than any other icon. */
export function match(edges: Float32Array, known: Known[], limits: Limits = LIMITS): string {
  const best = nearest(edges, known, limits.distance);
  return best?.clue && !nearest(edges, known, best.distance / limits.share, best.clue) ? best.clue : '';
}
