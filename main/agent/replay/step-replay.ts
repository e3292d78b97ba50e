import { checkpointOf } from '../../cache/checkpoint.ts';
import { isDeparture, type Reason } from '../../cache/reasons.ts';
import type { Move, Passage, RecordedStep } from '../../cache/recording.ts';
import type { Check } from '../../domain/check.ts';
import type { Element, Screen } from '../../domain/screen.ts';
import { type Command, flattenCommands, isJudgement, type Step } from '../../domain/step.ts';
import type { Locator } from '../../domain/target.ts';
import { slotsIn } from '../../domain/text.ts';
import { evaluateCheck } from '../../grounding/checks.ts';
import { ground, isSameControl } from '../../grounding/ground.ts';
import { locatorOf } from '../skills/moves.ts';
import type { Pursuit } from '../pursue.ts';
import type { Values } from '../values.ts';
import { borrowedText, knownValues, withSlots } from './origins.ts';
import { fingerprintOfGiven, fingerprintOfPicture, fingerprintOfShown, premiseOf } from './premises.ts';

const NO_ERROR: Check = { kind: 'message', tone: 'error', negated: true };

/** Leaves out exploring that came back to a screen it had left. */
function withoutDetours(moves: Move[]): Move[] {
  const route: Move[] = [];
  for (const move of moves) {
    const start = route.findIndex(
      (earlier, index) =>
        earlier.checkpoint === move.checkpoint && route.slice(index).every(({ purpose }) => purpose === 'explore'),
    );
    if (start >= 0 && route.length - start > 1) route.length = start;
    route.push(move);
  }
  return route;
}

/** One step's side of the cache: what it may replay, whether it kept to that, and the record of what it did. */
export class StepReplay {
  readonly made: RecordedStep;
  /** Why the step is not a replay. Once set, it stays. */
  liveReason: Reason | undefined;
  readonly #step: Step;
  readonly #recorded: RecordedStep | undefined;
  readonly #values: Values;
  /** A departure earlier in the step says nothing about its other passages; a change of a hook's value does. */
  #mayReplay = true;

  constructor(step: Step, screen: Screen, recorded: RecordedStep | undefined, values: Values) {
    this.made = {
      text: step.text,
      checkpoint: checkpointOf(screen),
      targets: [],
      passages: [],
    };
    this.#step = step;
    this.#recorded = recorded;
    this.#values = values;
  }

  goLive(reason: Reason | undefined): void {
    this.liveReason ??= reason;
    if (reason && !isDeparture(reason) && reason.code !== 'notResumed') this.#mayReplay = false;
  }

  /**
   * A plain action replays when its recorded target is found again and the step's words still point to it.
   * A rule, such as "the first product", is evaluated again and may well point elsewhere.
   */
  touch(element: Element, screen: Screen, isRule: boolean): void {
    const recorded = this.#recorded?.targets[this.made.targets.length];
    if (recorded && (isRule || this.#finds(recorded, element, screen))) return void this.made.targets.push(recorded);
    this.goLive({ code: 'targetChanged' });
    this.made.targets.push(this.#withSlots(locatorOf(screen, element)));
  }

  hasPassageFor(command: Command): boolean {
    return this.#recordedPassage(command) !== undefined;
  }

  /** The recorded passage for `command`, if it may be replayed. */
  passageFor(command: Command): Passage | undefined {
    const passage = this.#recordedPassage(command);
    const hasOtherValues =
      passage?.given !== undefined && passage.given !== fingerprintOfGiven(command, passage.moves, this.#values);
    if (passage && !hasOtherValues) return this.#mayReplay ? passage : undefined;
    this.goLive({ code: passage ? 'valueChanged' : 'screenChanged' });
    return undefined;
  }

  /** `replayed` is the passage that was followed from start to end, if one was. */
  keep(command: Command, by: Passage['by'], pursuit: Pursuit, replayed: Passage | undefined): void {
    if (replayed) return void this.made.passages.push(replayed);
    const sawPictures = pursuit.outcome.picture !== undefined;
    const moves = pursuit.history.map(({ command: made, purpose, before }, index) => {
      const move: Move = { command: this.#withSlots(made), purpose, checkpoint: checkpointOf(before) };
      const standpoint = { screen: before, history: pursuit.history.slice(0, index), sawPictures };
      if (by === 'model') move.premise = premiseOf(command, move.command, standpoint, this.#values);
      return move;
    });
    const passage: Passage = { command: this.#indexOf(command), by, moves: withoutDetours(moves) };
    if (by === 'model') {
      passage.ending = this.#endingOf(command, pursuit);
      passage.given = isJudgement(command) ? undefined : fingerprintOfGiven(command, moves, this.#values);
      passage.borrowed = borrowedText(moves, this.#step.text, this.#values);
    }
    this.made.passages.push(passage);
  }

  /** What the step did, with what was recorded for a branch that it did not take this time. */
  toRecord(): RecordedStep {
    const { targets, passages } = this.made;
    // Borrowed text was good for the hooks' values of its own run, which are no longer remembered.
    const untaken = (this.#recorded?.passages ?? []).filter(
      ({ command, borrowed }) => !borrowed?.length && !passages.some((passage) => passage.command === command),
    );
    return {
      ...this.made,
      targets: targets.length > 0 ? targets : (this.#recorded?.targets ?? []),
      passages: [...passages, ...untaken].toSorted((a, b) => a.command - b.command),
    };
  }

  #endingOf(command: Command, { outcome, screen, history }: Pursuit): Passage['ending'] {
    const ending = { evidence: outcome.evidence, checkpoint: checkpointOf(screen) };
    // What was judged by eye, or on screens that were scrolled past, cannot be told to be the same on a later run.
    if (outcome.isByEye || (isJudgement(command) && history.length > 0)) return ending;
    if (isJudgement(command) || !outcome.checks?.length) {
      const picture = outcome.picture && fingerprintOfPicture(outcome.picture);
      return { ...ending, shown: fingerprintOfShown(command, screen, this.#values), picture };
    }
    // The evidence may still be there beside an error that the model would not have overlooked.
    const hasNoError =
      evaluateCheck(this.#values.fill(NO_ERROR), { screen, events: history.at(-1)?.events ?? [] }).kind === 'holds';
    const cited = outcome.checks.filter((check) => check.kind !== 'message' || !check.negated);
    return { ...ending, checks: [...this.#withSlots(cited), ...(hasNoError ? [NO_ERROR] : [])] };
  }

  #recordedPassage(command: Command): Passage | undefined {
    return this.#recorded?.passages.find((passage) => passage.command === this.#indexOf(command));
  }

  #finds(locator: Locator, element: Element, screen: Screen): boolean {
    if (slotsIn(locator).some((slot) => this.#values.peek(slot) === undefined)) return false;
    const found = ground(this.#values.fill(locator), screen, 'read');
    return found.kind === 'found' && isSameControl(screen, found.element, element);
  }

  #withSlots<T>(node: T): T {
    return withSlots(node, knownValues(this.#step.commands, this.#values));
  }

  #indexOf(command: Command): number {
    return flattenCommands(this.#step.commands).indexOf(command);
  }
}
