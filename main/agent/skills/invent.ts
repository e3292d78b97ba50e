// Values for the inputs that a form needs and a step does not mention.
import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { Command } from '../../domain/step.ts';
import { literal, type Text } from '../../domain/text.ts';
import { isToggle, labelOf, layoutOf } from '../../grounding/layout.ts';
import type { Decision, Situation, Turn } from '../planner.ts';
import { credentialsFor } from './credentials.ts';
import { awaiting, locatorOf, tap, type, unclear } from './moves.ts';
import { type Chips, chipsOn, isAvailable, isChosen, isPrompt } from './seeing/choices.ts';
import { captionOf, controlsOf, mentions, says } from './seeing/controls.ts';
import { kindOf } from './seeing/fields.ts';
import { type Form, isMarkedRequired } from './seeing/forms.ts';
import { newTexts, pageKey } from './seeing/page.ts';
import { BESIDE_CHOICES } from './vocabulary/controls.ts';
import { CONSENT, MARKETING, NO_CHOICE, REPEATED, UNAVAILABLE } from './vocabulary/signs.ts';

/** The move that gives the next empty, required input a value. Nothing when the form is ready. */
export function fillNext(situation: Situation, form: Form, isWanted = isNeeded): Decision | undefined {
  const { screen, history } = situation;
  const input = form.inputs.find(
    (candidate) =>
      !candidate.disabled &&
      (!candidate.readOnly || candidate.role === 'select') &&
      (candidate.role !== 'radio' || isAvailable(screen, candidate)) &&
      isEmpty(form, candidate) &&
      isWanted(form, candidate) &&
      !history.some((turn) => touched(turn, screen, candidate)),
  );
  if (!input) {
    const dropdown = form.controls.find((control) => isUnsetDropdown(form, control));
    const chips = chipsOn(screen).filter(({ answers }) => answers.every((answer) => form.controls.includes(answer)));
    return dropdown ? openChoices(situation, dropdown) : answerChips(situation, chips);
  }
  if (input.role === 'select' && !input.options) return openChoices(situation, input);
  const act = (command: Command): Decision => ({ kind: 'act', command, purpose: 'fill', element: input });
  const target = locatorOf(screen, input);
  if (isToggle(input)) return act({ kind: 'toggle', target, to: true });
  const value = input.role === 'select' ? firstChoice(input) : textFor(situation, form, input);
  if (!value)
    return unclear(
      `No value can be made up for the ${describeElement(input)}`,
      'Fill it in with a step of its own, before this one.',
    );
  return input.role === 'select' ? act({ kind: 'set', target, value }) : type(screen, input, value, 'fill');
}

/** For a form whose button stays disabled: the next empty input, though nothing marks it as needed. */
export function fillAnyway(situation: Situation, form: Form): Decision | undefined {
  const isOffer = (input: Element): boolean => mentions(captionOf(form.screen, input), [...MARKETING, 'optional']);
  const inputs = form.inputs.filter((input) => !isOffer(input) && !kindOf(form.screen, input).optional);
  return fillNext(situation, { ...form, inputs }, () => true);
}

/** Taps the first answer of a question that has none. An app need not show that it took, so each is tapped only once. */
export function answerChips({ screen, history }: Situation, chips: Chips[]): Decision | undefined {
  const tapped = history.flatMap(({ before, element }) => (element ? captionOf(before, element) : []));
  const isAnswered = (answer: Element): boolean =>
    isChosen(screen, answer) || tapped.includes(captionOf(screen, answer));
  const open = chips.find(({ question, answers }) => !answers.some(isAnswered) && !/\boptional\b/i.test(question));
  const answer = open?.answers.find((each) => isAvailable(screen, each));
  return answer && tap(screen, answer, 'fill');
}

/** A button that unfolds, and reads "Select a country". */
function isUnsetDropdown({ screen, isMarked }: Form, control: Element): boolean {
  const words = control.text ?? labelOf(control);
  const isOptional = /\boptional\b/i.test(captionOf(screen, control));
  return isMarked && control.expanded === false && !control.disabled && !isOptional && says(words, NO_CHOICE);
}

function openChoices({ screen, history }: Situation, dropdown: Element): Decision {
  const wasOpened = history.some(
    ({ purpose, before, element }) =>
      purpose === 'open choices' &&
      element?.ref === dropdown.ref &&
      element &&
      captionOf(before, element) === captionOf(screen, dropdown),
  );
  return wasOpened
    ? awaiting(`The ${describeElement(dropdown)} did not take a choice`)
    : tap(screen, dropdown, 'open choices');
}

/** The move that follows the opening of a dropdown of the app's own making. Its list may cover the form. */
export function pickChoice({ screen, history }: Situation): Decision | undefined {
  const opened = history.at(-1);
  if (opened?.purpose !== 'open choices') return undefined;
  const layout = layoutOf(screen);
  const fresh = newTexts(opened.before, screen).flatMap((text) => layout.ownerOf(text) ?? []);
  const marked = controlsOf(screen).filter(
    (control) => control.role === 'option' && !opened.before.elements.some(({ ref }) => ref && ref === control.ref),
  );
  const choice = (marked.length > 0 ? marked : fresh).find((control) => {
    const caption = captionOf(screen, control);
    return !control.disabled && !isPrompt(caption) && !says(caption, BESIDE_CHOICES);
  });
  return choice ? tap(screen, choice, 'fill') : awaiting('Opened a dropdown of the form, but it offers no choice');
}

/** A phone does not show a password's content, so only the history tells that it was typed. */
function touched({ before, element }: Turn, screen: Screen, input: Element): boolean {
  const isSame =
    element?.role === input.role && element.id === input.id && captionOf(before, element) === captionOf(screen, input);
  return isSame && input.inputType === 'password' && screen.platform !== 'web' && pageKey(before) === pageKey(screen);
}

export function isEmpty(form: Form, input: Element): boolean {
  if (input.role === 'radio') return !radioGroup(form, input).some(({ checked }) => checked);
  if (isToggle(input)) return input.checked === false;
  if (input.role === 'select')
    return isPrompt(input.value ?? '', input) || input.value === captionOf(form.screen, input);
  return input.role === 'field' && !input.value && input.inputType !== 'file';
}

/** The radio buttons that share the smallest container with this one, and stand under the same question. */
function radioGroup({ screen, inputs }: Form, radio: Element): Element[] {
  const layout = layoutOf(screen);
  const radios = inputs.filter(({ role }) => role === 'radio');
  const box = layout.closest(radio, (above) => radios.filter((other) => layout.contains(above, other)).length > 1);
  const isQuestion = (text: Element): boolean =>
    !layout.ownerOf(text) && /[?:*]$/.test(labelOf(text)) && !radios.some(({ name }) => name === text.name);
  const questions = screen.elements.filter(isQuestion);
  const questionOf = ({ index }: Element): Element | undefined => questions.findLast((text) => text.index < index);
  return radios.filter((other) => (!box || layout.contains(box, other)) && questionOf(other) === questionOf(radio));
}

/** Where a form marks nothing as required, as phones never do, all is but what is optional by its label or its kind. */
function isNeeded({ screen, inputs }: Form, input: Element): boolean {
  if (isMarkedRequired(screen, input)) return true;
  const caption = captionOf(screen, input);
  if (/\boptional\b/i.test(`${caption} ${input.hint}`)) return false;
  if (input.role === 'radio') return true;
  if (isToggle(input)) return mentions(caption, CONSENT) && !mentions(caption, MARKETING);
  if (input.role === 'select' && !input.options && !says(input.value ?? '', NO_CHOICE)) return false;
  // A form may mark its dropdowns or its dates, and have only placeholders on its other fields.
  const isAlike = (other: Element): boolean =>
    other.role === input.role && (other.name === '') === (input.name === '') && other.inputType !== 'date';
  const marksSuch = inputs.some((other) => isAlike(other) && isMarkedRequired(screen, other));
  return (
    mentions(caption, REPEATED) || input.inputType === 'password' || (!marksSuch && !kindOf(screen, input).optional)
  );
}

function firstChoice(select: Element): Text | undefined {
  const choices = (select.options ?? []).filter(
    (option) => !isPrompt(option, select) && option !== select.name && !mentions(option, UNAVAILABLE),
  );
  // The first year or month of a card's expiry may be over.
  // The made-up address is in California.
  const choice = choices.every((option) => /^\d+$/.test(option))
    ? choices.at(-1)
    : (choices.find((option) => /^(united states( of america)?|usa?|california|ca)$/i.test(option)) ?? choices[0]);
  return choice === undefined ? undefined : literal(choice);
}

function textFor(situation: Situation, form: Form, field: Element): Text | undefined {
  const { screen, history } = situation;
  const kind = kindOf(screen, field);
  if (kind.name === 'password' && mentions(captionOf(screen, field), ['current', 'old']))
    return credentialsFor({ kind: 'logIn' }, situation, false).password;
  const original = form.inputs.find((other) => other.index < field.index && kindOf(screen, other) === kind);
  if (original && mentions(captionOf(screen, field), REPEATED)) {
    const { command } =
      history.findLast(
        ({ before, element }) =>
          element && kindOf(before, element) === kind && !mentions(captionOf(before, element), ['current', 'old']),
      ) ?? {};
    if (command?.kind === 'type' || command?.kind === 'set') return command.value;
    // A password that is read off the screen would be recorded as plain text.
    return kind.name === 'password' ? undefined : literal(original.value ?? '');
  }
  const asked = `${captionOf(screen, field)} ${field.hint ?? ''}`;
  if (field.inputType === 'month') return literal('2035-12-01');
  if (kind.name === 'expiry' && /yyyy/i.test(asked)) return literal('12/2035');
  const [, first, separator] = /\b(dd|mm)([/.-])(?:dd|mm)\2yyyy\b/i.exec(asked) ?? [];
  // The first of January reads the same in either order.
  if (first && field.inputType !== 'date')
    return literal(['01', '01', kind.name === 'birth date' ? '1990' : '2035'].join(separator));
  return typeof kind.value === 'string' ? { parts: [{ kind: 'generated', generator: kind.value }] } : kind.value;
}
