import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { CommandOf, Gesture } from '../../domain/step.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { chipOf } from '../../grounding/chips.ts';
import { isWording, layoutOf } from '../../grounding/layout.ts';
import { isExpanded } from '../../grounding/parts.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAgain, aimAt, findAgain, newSince, reach, tapOn, type Aim, type Reached } from '../reach.ts';
import { appearanceOf } from '../stage.ts';
import { orChooser, orSwitch } from './choosers.ts';
import { findAnswer, questionOn } from './dialogs.ts';
import { awaitChange, looksOf } from './effects.ts';
import { confirmFinished, followThrough } from './following-through.ts';
import { findHiding, tapHidden, type Hiding } from './hidden.ts';
import { starsFor } from './scales.ts';
import { switchTo } from './toggling.ts';

const PAST_TENSE: Record<Gesture, string> = {
  tap: 'Tapped',
  doubleTap: 'Double-tapped',
  longPress: 'Long-pressed',
  hover: 'Hovered over',
  rightClick: 'Right-clicked',
};

/** While a question is open, its own button is meant: the one with the step's word, else its yes or its no. */
function orAnswer(aim: Aim, accept: boolean, before: Screen | undefined): Aim {
  return {
    ...aim,
    find(screen) {
      const found = aim.find(screen);
      const question = questionOn(screen, before);
      if (!question || (found.kind === 'found' && question.includes(found.element) && !found.loose)) return found;
      const answer = findAnswer(screen, question, accept);
      return answer.kind === 'missing' ? found : answer;
    },
  };
}

/** "The third star" of a rating, whose stars may be listed several times over, or under no name. */
function orStar(aim: Aim, target: Filled<Target>): Aim {
  const ordinal =
    target.kind === 'phrase' &&
    /\bstar$/i.test(target.words) &&
    target.readings.find((reading) => reading.ordinal && !reading.relations)?.ordinal;
  if (!ordinal) return aim;
  return {
    ...aim,
    find(screen) {
      const star = starsFor(screen, undefined)?.at(ordinal > 0 ? ordinal - 1 : ordinal);
      return star ? { kind: 'found', element: star } : aim.find(screen);
    },
  };
}

function aimOf({ answers, chooses, gesture }: CommandOf<'tap'>, target: Filled<Target>, context: StepContext): Aim {
  const named = orStar(aimAt(target, 'tap'), target);
  if (answers !== undefined) return orAnswer(named, answers, context.stage.before);
  const aim = chooses ? orChooser(named, target) : named;
  return gesture === 'tap' ? orSwitch(aim, target) : aim;
}

export async function tap(command: CommandOf<'tap'>, context: StepContext): Promise<void> {
  const { gesture, holdMs, expands, chooses, verb } = command;
  const target = context.values.fill(command.target);
  if (command.turns !== undefined) {
    const box = aimAt(target, 'toggle');
    const found = box.find(await context.stage.settle());
    if (found.kind === 'found' && found.element.checked !== undefined) return switchTo(context, box, command.turns);
  }
  const aim = aimOf(command, target, context);
  let hiding: Hiding | undefined;
  const either: Aim = {
    ...aim,
    find(screen) {
      hiding = undefined;
      return aim.find(screen);
    },
    holder(screen) {
      hiding = gesture === 'tap' && expands === undefined ? findHiding(target, screen, verb) : undefined;
      return hiding?.holder;
    },
  };
  // "Select Milk" and "Include cutlery" turn a box or a chip on, and do not flip it.
  const isTicked = ({ role, checked }: Element): boolean =>
    Boolean((chooses ?? verb) && checked) && (role === 'checkbox' || role === 'switch' || (role === 'button' && !verb));
  const isSo = (element: Element, screen: Screen): boolean =>
    expands === undefined ? isTicked(element) : isExpanded(layoutOf(screen), element) === expands;
  const reached = await reach(context, either, (element, screen) => {
    if (hiding || isSo(element, screen)) return undefined;
    if (holdMs) return { kind: 'longPress', element, holdMs };
    return { kind: gesture === 'rightClick' && screen.platform !== 'web' ? 'longPress' : gesture, element };
  });
  if (hiding) return followThrough(command, await tapHidden(context, aimAgain(reached, aim.words), hiding), context);

  const { element, screen } = reached;
  const name = describeElement(element);
  if (isSo(element, screen))
    return context.note(
      'action',
      `The ${name} was already ${expands === undefined ? 'chosen' : expands ? 'open' : 'closed'}`,
    );
  if (expands !== undefined) await confirmFolding(context, reached, expands);
  if (chooses) await keepChosen(context, reached);
  // Words that take no taps may have taken this one all the same, but only a change shows that.
  if ((chooses ?? verb) && screen.platform === 'web' && !layoutOf(screen).ownerOf(element) && !element.selected)
    await awaitChange(context, screen, `Tapped the ${name}`, looksOf);
  context.note('action', `${PAST_TENSE[gesture]} the ${name}`);
  await (command.mustFinish ? confirmFinished(reached, context) : followThrough(command, reached, context));
}

/** Nothing tells beforehand whether a tap takes a choice back, as it does where several may be chosen. */
async function keepChosen(context: StepContext, tapped: Reached): Promise<void> {
  const control = { ...tapped, element: layoutOf(tapped.screen).ownerOf(tapped.element) ?? tapped.element };
  if (!control.element.selected) return;
  const screen = await context.stage.settle();
  const now = findAgain(control, screen);
  if (!now || now.selected || now.covered) return;
  // Where the app has moved on, as to a quiz's next question, another tap would be another answer.
  if (!chipOf(layoutOf(screen), now) && screen.elements.filter(isWording).some(newSince(tapped.screen)))
    throw new StepFailure('error', `The ${describeElement(now)} was marked as chosen, and is not since the tap`, now);
  await tapOn(context, aimAgain(control, describeElement(now)));
}

/** A section that does not say whether it is open shows it by what a tap adds to the screen, or takes away. */
async function confirmFolding(context: StepContext, tapped: Reached, expands: boolean): Promise<void> {
  const name = describeElement(tapped.element);
  const screen = await context.stage.until((later) => {
    const element = findAgain(tapped, later);
    const state = element && isExpanded(layoutOf(later), element);
    const isStuck = state === undefined ? appearanceOf(later) === appearanceOf(tapped.screen) : state !== expands;
    return isStuck
      ? new StepFailure('failed', `Tapped the ${name}, but it did not ${expands ? 'open' : 'close'}`)
      : { value: later };
  });
  const element = findAgain(tapped, screen);
  if (!element || screen.platform !== 'web' || isExpanded(layoutOf(screen), element) !== undefined) return;
  const gains = (from: Screen, to: Screen): boolean => to.elements.filter(isWording).some(newSince(from));
  const [hasGained, hasLost] = [gains(tapped.screen, screen), gains(screen, tapped.screen)];
  // It was already as wanted, and the tap undid that.
  if (hasGained !== hasLost && hasGained !== expands) await tapOn(context, aimAgain(tapped, name));
}
