// Looks a fingerprint up among the stored ones, which `scripts/icon-shapes.ts` makes.
import { remembering } from '../../../grounding/words.ts';
import stored from './known.json' with { type: 'json' };
import { edgesOf, type Known, match } from './match.ts';
import { unpack } from './packing.ts';

const KNOWN: Known[] = Object.entries(stored.fingerprints).flatMap(([clue, packed]) =>
  unpack(packed).map((fingerprint) => ({ clue, edges: edgesOf(fingerprint) })),
);

/** The clue for an everyday icon; empty for any other. */
export const recognise = remembering((fingerprint) => match(edgesOf(fingerprint), KNOWN));
