import * as z from 'zod/mini';
import type { Engine } from './engine.ts';
import { parseInput } from './inputs.ts';

export const artifactCapInput = z.object({ maxBytes: z.int().check(z.minimum(0)) });

/** The size of all screenshots and logs, and their cap. */
export function artifactUsage(engine: Engine): { bytes: number; maxBytes: number } {
  return engine.store.artifacts.usage();
}

/** Prunes at once to fit. */
export function setArtifactCap(engine: Engine, input: z.input<typeof artifactCapInput>): void {
  engine.store.artifacts.setCap(parseInput(artifactCapInput, input).maxBytes);
}
