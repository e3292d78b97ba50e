// A product that cannot be added until its size or colour is chosen.
import type { Element, Screen } from '../../domain/screen.ts';
import type { Text } from '../../domain/text.ts';
import { layoutOf } from '../../grounding/layout.ts';
import { rowOf } from '../../grounding/members.ts';
import type { Decision, Situation } from '../planner.ts';
import { choose } from './choose.ts';
import { answerChips, fillNext } from './invent.ts';
import { awaiting } from './moves.ts';
import { chipsOn } from './seeing/choices.ts';
import { captionOf, mentions } from './seeing/controls.ts';
import { formsOf, formWith } from './seeing/forms.ts';
import { ASKS_TO_CHOOSE, VARIANTS } from './vocabulary/signs.ts';

/** Whether one of the texts asks for a variant, as "Please select a size" does. */
export function asksForVariant(texts: string[]): boolean {
  return texts.some((words) => mentions(words, ASKS_TO_CHOOSE) && mentions(words, VARIANTS));
}

/** In a list, only the choices in the product's own row are its own. */
function belongsWith(screen: Screen, button: Element | undefined): (element: Element) => boolean {
  const layout = layoutOf(screen);
  const row = button && rowOf(layout, button);
  return (element) => !row || layout.contains(row, element);
}

export function chooseOption(option: Text, button: Element | undefined, situation: Situation): Decision | undefined {
  return choose(option, situation, 'option', belongsWith(situation.screen, button));
}

export function lacksOption(option: string, product: string): Decision {
  return awaiting(`"${product}" is not offered in "${option}"`);
}

/** Where the step names no size or colour and none is chosen yet, the first on offer will do. */
export function chooseAnyVariant(button: Element | undefined, situation: Situation): Decision | undefined {
  const { screen } = situation;
  const layout = layoutOf(screen);
  const isOwn = belongsWith(screen, button);
  const questionOf = (input: Element): string => {
    const group = layout.closest(input, ({ role, name }) => role === 'group' && name !== '');
    const before = screen.elements
      .slice(0, input.index)
      .findLast((text) => text.name && !layout.ownerOf(text) && mentions(text.name, VARIANTS));
    const isNear = before && layout.commonAncestor(before, input) === layout.parentOf(before) && input.role === 'radio';
    return [captionOf(screen, input), input.value, group?.name, isNear && before.name].join(' ');
  };
  const form = button && formWith(screen, button);
  const isSentWithIt = (input: Element): boolean => form?.isMarked === true && form.inputs.includes(input);
  const isVariant = (input: Element): boolean =>
    ['select', 'radio'].includes(input.role) &&
    isOwn(input) &&
    (isSentWithIt(input) || mentions(questionOf(input), VARIANTS));
  const moves = formsOf(screen).map((each) =>
    fillNext(situation, { ...each, inputs: each.inputs.filter(isVariant), controls: [] }),
  );
  const chips = chipsOn(screen).filter(({ question, answers }) => mentions(question, VARIANTS) && answers.every(isOwn));
  return moves.find(Boolean) ?? answerChips(situation, chips);
}
