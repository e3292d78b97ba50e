// Letting the screen choose among the readings of a clause, where the first one finds nothing to act on.
import type { Screen } from '../domain/screen.ts';
import type { Command, Guess, Mended } from '../domain/step.ts';
import { labelOf, layoutOf, once } from '../grounding/layout.ts';
import { describeCommand } from '../language/describe.ts';
import { awaitChange, looksOf } from './commands/effects.ts';
import type { StepContext } from './context.ts';
import { NotInMenu, StepFailure } from './failure.ts';
import { elementFor, hasControlFor } from './needs.ts';
import type { Execute } from './pursue.ts';

/** A phone's list is first scrolled in search of what the step named. A page at rest has drawn all that it has. */
const PHONE_PATIENCE_MS = 1000;
const GUESSABLE = new Set<Command['kind']>(['tap', 'type', 'clear', 'toggle', 'set', 'drag', 'scrollTo', 'goal']);
const MENDABLE = new Set<Command['kind']>([...GUESSABLE, 'swipe', 'check', 'unknown']);

/** A goal that has failed is not made good by a tap on a button of its name, and a claim never becomes a tap. */
function mayStandFor(command: Command, { needs }: Guess): boolean {
  if (command.kind !== 'goal') return command.kind !== 'set' || !command.onlyFills;
  return ['navigate', 'adjust', 'begin'].includes(command.goal.kind) || ['box', 'extra', 'stepper'].includes(needs);
}

const labelsOn = once(({ elements }: Screen): string[] => {
  const labels = elements.flatMap((each) => (each.covered ? [] : [labelOf(each), each.hint, ...(each.options ?? [])]));
  return [...new Set(labels)].filter((label) => label !== undefined);
});

/** The sentence read with the screen's labels kept whole, if the first reading cut one and the screen bears out the second. */
export async function mendedByLabels(command: Command, context: StepContext): Promise<Mended | undefined> {
  const mend = MENDABLE.has(command.kind) ? context.reread?.mending(command) : undefined;
  if (!mend) return undefined;
  const screen = await context.stage.settle();
  const mended = mend(labelsOn(screen));
  const [first] = mended?.commands ?? [];
  // A goal looks for its own controls, but is never what a claim meant.
  const isGoal = first?.kind === 'goal' && GUESSABLE.has(command.kind);
  return first && (isGoal || hasControlFor(first, screen, context.values)) ? mended : undefined;
}

function bestGuess(command: Command, screen: Screen, context: StepContext): Guess | undefined {
  const guesses = context.reread?.guesses(command, labelsOn(screen)) ?? [];
  return guesses.find((guess) => mayStandFor(command, guess) && elementFor(guess, screen, context.values));
}

/** A tap that was only guessed at must also be seen to do something. */
async function follow(guess: Guess, screen: Screen, context: StepContext, execute: Execute): Promise<void> {
  const { commands, needs } = guess;
  const element = elementFor(guess, screen, context.values);
  const isChosen = element && (element.checked || (layoutOf(screen).ownerOf(element) ?? element).selected);
  context.note('note', `Read as: ${commands.map(describeCommand).join(', then ')}`);
  context.onGuess?.(commands);
  const inputsBefore = context.stage.actionCount;
  // A recording has places only for the goals that the step was first read to have.
  for (const each of commands) await execute(each, each.kind === 'goal' ? { ...context, replay: undefined } : context);
  const { before, actionCount } = context.stage;
  if (commands.at(-1)?.kind === 'tap' && needs !== 'target' && !isChosen && before && actionCount > inputsBefore)
    await awaitChange(context, before, 'Made the tap', looksOf);
}

/** The command's failure, if it found nothing to act on and left the app as it was. Waits no longer than it must. */
async function attempt(command: Command, context: StepContext, execute: Execute): Promise<StepFailure | undefined> {
  const { stage } = context;
  const inputsBefore = stage.actionCount;
  const isMiss = (error: unknown): error is StepFailure =>
    error instanceof NotInMenu ||
    (error instanceof StepFailure && !error.element && stage.actionCount === inputsBefore);
  const outer = stage.givesUp;
  stage.givesUp = (failure, screen, waitedMs) =>
    isMiss(failure) &&
    screen.settled &&
    (screen.platform === 'web' || waitedMs >= PHONE_PATIENCE_MS) &&
    bestGuess(command, screen, context) !== undefined;
  try {
    await execute(command, context);
    return undefined;
  } catch (error) {
    if (isMiss(error)) return error;
    throw error;
  } finally {
    stage.givesUp = outer;
  }
}

/** The words for a model, where the command is no more than one way to take them. */
function asWords(command: Command): Command | undefined {
  if (command.kind === 'unknown') return command;
  const reason = 'No control on the screen does that.';
  return command.kind === 'tap' && command.deed
    ? { kind: 'unknown', words: command.deed, isCheck: false, reason }
    : undefined;
}

/** Carries out the command, or else the first other reading that the screen bears out, or else asks the model. */
export async function executeOrGuess(command: Command, context: StepContext, execute: Execute): Promise<void> {
  const words = asWords(command);
  const isUnread = command.kind === 'unknown';
  const isForModel = command.kind === 'tap' && command.mustFinish && context.model;
  if (words && (isForModel || context.replay?.hasPassageFor(words))) return execute(words, context);
  if (isUnread ? command.isCheck : !GUESSABLE.has(command.kind)) return execute(command, context);

  const miss = isUnread ? undefined : await attempt(command, context, execute);
  if (!isUnread && !miss) return;
  const screen = await context.stage.settle();
  const guess = bestGuess(command, screen, context);
  try {
    const isRepeat = miss instanceof NotInMenu && guess?.needs === 'control';
    if (guess && !isRepeat) return await follow(guess, screen, context, execute);
  } catch (error) {
    if (!(error instanceof NotInMenu) || !words || !context.model) throw error;
  }
  if (words && miss?.status !== 'error') return execute(words, context);
  throw miss;
}
