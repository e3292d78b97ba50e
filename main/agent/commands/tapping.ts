import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { CommandOf, Gesture } from '../../domain/step.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { findAll } from '../../grounding/ground.ts';
import { isWording, layoutOf } from '../../grounding/layout.ts';
import { isExpanded } from '../../grounding/parts.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAgain, aimAt, findAgain, newSince, reach, tapOn, type Aim, type Reached } from '../reach.ts';
import { appearanceOf } from '../stage.ts';
import { chooseOption, optionOf } from './choosing.ts';
import { findAnswer, questionOn } from './dialogs.ts';
import { pickFromMenu } from './menus.ts';
import { starsFor } from './scales.ts';

const PAST_TENSE: Record<Gesture, string> = {
  tap: 'Tapped',
  doubleTap: 'Double-tapped',
  longPress: 'Long-pressed',
  hover: 'Hovered over',
  rightClick: 'Right-clicked',
};

function asSelect(target: Filled<Target>): Filled<Target> {
  if (target.kind === 'locator') return target;
  const named = target.readings.filter(({ name }) => name);
  return { ...target, readings: named.map((reading) => ({ ...reading, roles: ['select', 'button'] })) };
}

/** "Select Canada", "Archive in the Actions menu": the choices of a native select, or of a closed menu, are not elements. */
function findChoice(target: Filled<Target>, screen: Screen): { select: Element; choice: string } | undefined {
  for (const { name, relations, ordinal, regions } of target.kind === 'phrase' ? target.readings : []) {
    const [relation, ...others] = relations ?? [];
    if (!name || ordinal || regions || others.length > 0) continue;
    const among = relation ? findAll(asSelect(relation.anchor), screen, 'set') : screen.elements;
    const isCalledMenu = relation?.anchor.kind === 'phrase' && /\b(menu|drop-?down)$/i.test(relation.anchor.words);
    const isClosed = ({ expanded }: Element): boolean => (isCalledMenu ? !expanded : expanded === false);
    const isWithin = relation?.kind === 'inside' || relation?.kind === 'below';
    const mayOffer = (element: Element): boolean =>
      element.options ? optionOf(element, name) !== undefined : isWithin && isClosed(element);
    const [select, ...rivals] = among.filter((element) => !element.covered && mayOffer(element));
    if (select && rivals.length === 0) return { select, choice: name };
  }
  return undefined;
}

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

export async function tap(command: CommandOf<'tap'>, context: StepContext): Promise<void> {
  const { gesture, expands, answers } = command;
  const target = context.values.fill(command.target);
  const named = orStar(aimAt(target, 'tap'), target);
  const aim = answers === undefined ? named : orAnswer(named, answers, context.stage.before);
  let choice: string | undefined;
  const either: Aim = {
    ...aim,
    find(screen) {
      const found = aim.find(screen);
      const held = found.kind === 'missing' && gesture === 'tap' ? findChoice(target, screen) : undefined;
      choice = held?.choice;
      return held ? { kind: 'found', element: held.select } : found;
    },
  };
  const isSo = (element: Element, screen: Screen): boolean =>
    expands !== undefined && isExpanded(layoutOf(screen), element) === expands;
  const reached = await reach(context, either, (element, screen) => {
    if (choice !== undefined || isSo(element, screen)) return undefined;
    return { kind: gesture === 'rightClick' && screen.platform !== 'web' ? 'longPress' : gesture, element };
  });
  const { element, screen } = reached;
  const name = describeElement(element);
  if (choice !== undefined)
    return (element.options ? chooseOption : pickFromMenu)(context, aimAgain(reached, aim.words), choice);
  if (isSo(element, screen)) return context.note('action', `The ${name} was already ${expands ? 'open' : 'closed'}`);
  if (expands !== undefined) await confirmFolding(context, reached, expands);
  context.note('action', `${PAST_TENSE[gesture]} the ${name}`);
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
