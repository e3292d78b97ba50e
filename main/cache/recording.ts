import type { Check } from '../domain/check.ts';
import type { Platform } from '../domain/screen.ts';
import type { Command } from '../domain/step.ts';
import type { Locator } from '../domain/target.ts';
import { describeSlot, fill } from '../domain/text.ts';
import type { Memory } from './facts.ts';

/** What a move of the model's rested on, besides its target. Without it the model is asked again. */
export type Premise =
  /** It chose by order or by comparing, so all that the screen says must be the same, as a hash. */
  | { kind: 'content'; hash: string }
  /** It may have worked its text or its choice out from the screens so far, which must say the same, as a hash. */
  | { kind: 'derived'; seen: string }
  /** As `derived`, where it typed words that it read on the screen. */
  | { kind: 'copied'; texts: string[]; seen?: string }
  /** It depends on the day or on a screenshot, or made up a value that must not come twice. */
  | { kind: 'fresh' };

export interface Move {
  command: Command;
  purpose: string;
  /** The screen on which it was made. */
  checkpoint: string;
  premise?: Premise;
}

/** How a skill or the model reached one goal, or what the model made of one check. */
export interface Passage {
  /** Which of the step's commands it is for, counting nested ones. */
  command: number;
  by: 'skill' | 'model';
  moves: Move[];
  /** The model's verdict. A skill confirms its outcome anew on every run. */
  ending?: {
    evidence: string;
    checkpoint: string;
    /** For a goal: its evidence, to be evaluated again. */
    checks?: Check[];
    /** For a judgement: a hash of all that the model was shown, slots aside. */
    shown?: string;
    /** A hash of the screenshot, if it was shown one. */
    picture?: string;
  };
  /** A hash of the step's values that no move carries, and that the model may have gone by. */
  given?: string;
  /** Text that the model typed and the step does not hold. */
  borrowed?: { text: string; from: 'printed' | 'unknown' }[];
}

export interface RecordedStep {
  text: string;
  checkpoint: string;
  /** What its plain actions touched. */
  targets: Locator[];
  passages: Passage[];
}

/** What a passing run did. It holds slots, never their values, and no coordinates. */
export interface Recording {
  steps: RecordedStep[];
}

/** Whether the model must be asked on every run. */
export function isUnrepeatable({ moves, ending }: Passage): boolean {
  return moves.some(({ premise }) => premise?.kind === 'fresh') || (ending !== undefined && !isReusable(ending));
}

export function isReusable(ending: Passage['ending']): boolean {
  return ending?.checks !== undefined || ending?.shown !== undefined;
}

export function describeLocator(locator: Locator): string {
  const { role, name, id, context } = fill(locator, describeSlot);
  return [role, name && `"${name}"`, id && `#${id}`, context && `near "${context}"`].filter(Boolean).join(' ');
}

export interface CacheKey {
  flowId: string;
  flowKey: string;
  /** A hash of the instructions, so that going back to them finds the recording again. */
  version: string;
  app: string;
  platform: Platform;
  environment: string | null;
  /** A hash of version, app, platform and environment, with the context and the taught steps that the flow was given. */
  scope: string;
  policy: string;
}

export interface CacheEntry {
  recording: Recording;
  memory: Memory;
}
