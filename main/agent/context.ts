import type { Picture } from '../domain/device.ts';
import type { Evidence } from '../domain/run.ts';
import type { Element, Screen } from '../domain/screen.ts';
import type { Command, CommandOf, Rereader } from '../domain/step.ts';
import type { Planner } from './planner.ts';
import type { StepReplay } from './replay/step-replay.ts';
import type { Stage } from './stage.ts';
import type { Values } from './values.ts';

/** What the commands of one step work with. */
export interface StepContext {
  stage: Stage;
  values: Values;
  signal: AbortSignal;
  /** Absent where nothing is replayed or recorded. */
  replay?: StepReplay;
  /** Absent where no model is set up. */
  model?(command: CommandOf<'goal' | 'unknown' | 'check'>, context: StepContext): Planner;
  /** Absent for commands that were not read from words. */
  reread?: Rereader;
  /** Told of the commands that the screen has put in place of one that was read. */
  onGuess?(commands: Command[]): void;
  /** Where the relative path of an upload starts. */
  folder: string;
  /** Called with each element that is about to be touched, or that bears out a check, and the screen it is on. */
  focus(screen: Screen, element: Element | undefined): Promise<void>;
  /** A picture of the screen as a model is shown it, with secrets blacked out. */
  picture(screen: Screen): Promise<Picture>;
  note(kind: Evidence['kind'], text: string): void;
  runHook(name: string): Promise<void>;
}
