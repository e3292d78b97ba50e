// Questions that are answered by picking one of several: a size, a colour, a way to pay.
import type { Element, Screen } from '../../../domain/screen.ts';
import { labelOf, layoutOf, once } from '../../../grounding/layout.ts';
import { BESIDE_CHOICES, SUBMIT } from '../vocabulary/controls.ts';
import { CHOICE_TOPICS, NO_CHOICE, UNAVAILABLE } from '../vocabulary/signs.ts';
import { captionOf, controlsOf, isLabelled, isWayfinder, mentions, says } from './controls.ts';
import { textsOf } from './page.ts';

/** How far before its first answer, in document order, a question may be. */
const REACH = 4;
const LONGEST_QUESTION = 60;

/** Plain buttons that an app has drawn in place of radio buttons. */
export interface Chips {
  question: string;
  answers: Element[];
}

export const chipsOn = once((screen: Screen): Chips[] => {
  const layout = layoutOf(screen);
  const plain = controlsOf(screen).filter(
    (control) =>
      captionOf(screen, control) &&
      !isWayfinder(screen, control) &&
      !isLabelled(screen, control, [...SUBMIT, ...BESIDE_CHOICES, 'buy*']),
  );
  return [...Map.groupBy(plain, ({ parent }) => parent).values()].flatMap((answers) => {
    const [first] = answers;
    if (!first || answers.length < 2) return [];
    const before = textsOf(screen).findLast((text) => text.index < first.index && !layout.ownerOf(text));
    const question = before && first.index - before.index <= REACH ? labelOf(before) : '';
    const asks = mentions(question, CHOICE_TOPICS) || /^(which|what|how|choose|select|pick)\b/i.test(question);
    return question.length <= LONGEST_QUESTION && asks ? { question, answers } : [];
  });
});

export function isChosen(screen: Screen, answer: Element): boolean {
  return layoutOf(screen)
    .subtreeOf(answer)
    .some(({ selected, checked }) => selected || checked);
}

export function isAvailable(screen: Screen, answer: Element): boolean {
  return !answer.disabled && !answer.struckThrough && !mentions(captionOf(screen, answer), UNAVAILABLE);
}

/** Whether a dropdown's entry only asks for a choice: "Select…", or "Month" over a list of numbers. */
export function isPrompt(choice: string, select?: Element): boolean {
  if (!/[\p{L}\p{N}]/u.test(choice) || says(choice, NO_CHOICE)) return true;
  const [first, ...others] = select?.options ?? [];
  const isOddOne = others.length > 1 && !/\d/.test(choice) && others.every((other) => /^\d/.test(other));
  return (
    choice === first &&
    (isOddOne || mentions(choice, CHOICE_TOPICS) || mentions(select?.name ?? '', [choice])) &&
    choice.split(' ').length <= 2 &&
    !others.some((other) => mentions(other, CHOICE_TOPICS))
  );
}
