import type { Check } from '../domain/check.ts';
import type { DeviceEvent, Picture } from '../domain/device.ts';
import type { Failure } from '../domain/run.ts';
import type { Element, Screen } from '../domain/screen.ts';
import type { Command, Goal } from '../domain/step.ts';
import type { Filled } from '../domain/text.ts';

/** An action that has been carried out towards the goal, live or from a recording. */
export interface Turn {
  command: Command;
  /** The planner's own word for why, such as `submit`. It is how a planner knows where it is. */
  purpose: string;
  /** The screen on which it was chosen, and the element that it touched there. */
  before: Screen;
  element?: Element;
  /** What has happened from this action until the next. */
  events: DeviceEvent[];
}

export interface Situation {
  /** At rest, unless the app never rests. */
  screen: Screen;
  history: readonly Turn[];
  /** How long this decision has been put off with `notYet`, and whether the time limit has come. */
  waitedMs: number;
  isLastChance: boolean;
  /** The names that an `env` slot may use. */
  variableNames: readonly string[];
  fill<T>(node: T): Filled<T>;
}

export type Decision =
  /** `element` is the command's target on this screen, where the planner has already chosen it. */
  | { kind: 'act'; command: Command; purpose: string; element?: Element }
  /**
   * `checks` are the evidence in a form that a later run can evaluate again. A verdict by eye has none.
   * `picture` is the screenshot that the model was shown. `notices` are what the app said before a look around took them
   * off the screen; the next check may ask for them, as it may for a toast.
   */
  | {
      kind: 'done';
      evidence: string;
      element?: Element;
      checks?: Check[];
      isByEye?: boolean;
      picture?: Picture;
      notices?: string[];
    }
  /** Asked again when the screen changes; the step ends this way at the time limit. */
  | { kind: 'notYet'; status: 'failed' | 'error'; failure: Failure }
  | { kind: 'stop'; status: 'failed' | 'error'; failure: Failure };

/** Chooses the next move towards a goal. It keeps no state, so it can take over from a recording at any turn. */
export type Planner = (situation: Situation) => Decision | Promise<Decision>;

export type Skill<Kind extends Goal['kind']> = (goal: Extract<Goal, { kind: Kind }>, situation: Situation) => Decision;
