// Questions that are answered by picking one of several: a size, a colour, a way to pay.
import type { Element, Screen } from '../../../domain/screen.ts';
import { isWording, labelOf, layoutOf, once } from '../../../grounding/layout.ts';
import { BESIDE_CHOICES, SUBMIT } from '../vocabulary/controls.ts';
import { CHOICE_TOPICS, NO_CHOICE, UNAVAILABLE } from '../vocabulary/signs.ts';
import { captionOf, controlsOf, isLabelled, isWayfinder, mentions, says } from './controls.ts';
import { kindOf } from './fields.ts';
import { formsOf } from './forms.ts';

/** How far before its first answer, in document order, a question may be. */
const REACH = 4;
const LONGEST_QUESTION = 60;

/** Plain buttons that an app has drawn in place of radio buttons. */
export interface Chips {
  question: string;
  answers: Element[];
}

function questionBefore(screen: Screen, { index }: Element): string | undefined {
  const layout = layoutOf(screen);
  const text = screen.elements
    .slice(Math.max(0, index - REACH), index)
    .findLast((each) => isWording(each) && !layout.ownerOf(each));
  const words = text ? labelOf(text) : '';
  const asks = mentions(words, CHOICE_TOPICS) || /^(which|what|how|choose|select|pick)\b/i.test(words);
  return asks && words.length <= LONGEST_QUESTION ? words : undefined;
}

export const chipsOn = once((screen: Screen): Chips[] => {
  const isPlain = (control: Element): boolean =>
    captionOf(screen, control) !== '' &&
    control.expanded === undefined &&
    !isWayfinder(screen, control) &&
    !isLabelled(screen, control, [...SUBMIT, ...BESIDE_CHOICES, 'buy*']);
  const pressable = screen.elements.filter(
    ({ role, checked, covered }) => role === 'button' && checked !== undefined && !covered,
  );
  const controls = [...new Set([...controlsOf(screen), ...pressable])].toSorted((a, b) => a.index - b.index);
  return [...Map.groupBy(controls, ({ parent }) => parent).values()].flatMap((siblings) => {
    const asked = siblings.length > 1 ? siblings.filter((control) => questionBefore(screen, control)) : [];
    const first = asked.find(isPlain);
    const question = first && questionBefore(screen, first);
    const answers = question ? siblings.filter((control) => control.index >= first.index && isPlain(control)) : [];
    return question && new Set(answers.map((answer) => captionOf(screen, answer))).size > 1
      ? { question, answers }
      : [];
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

interface Answer {
  element: Element;
  label: string;
}

/** All that can be picked on the screen. */
export function answersOn(screen: Screen): Answer[] {
  const inputs = formsOf(screen).flatMap((form) => form.inputs);
  const radios = inputs.filter(({ role }) => role === 'radio');
  const controls = [
    ...radios,
    // A radio button may be drawn by its label.
    ...chipsOn(screen)
      .flatMap(({ answers }) => answers)
      .filter((chip) => !radios.some(({ name }) => name === chip.name)),
  ];
  const dropdowns = inputs.filter((input) => input.options && kindOf(screen, input).name !== 'number');
  return [
    ...controls.map((element) => ({ element, label: captionOf(screen, element) })),
    ...dropdowns.flatMap((element) => (element.options ?? []).map((label) => ({ element, label }))),
  ];
}
