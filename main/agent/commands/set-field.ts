// Giving a value to a field, which may be a date field, an autocomplete or a stepper.
import { describeElement, type Element } from '../../domain/screen.ts';
import { literal, type Text } from '../../domain/text.ts';
import { labelOf, layoutOf } from '../../grounding/layout.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { findAgain, type Aim, type Reached } from '../reach.ts';
import { inFormat, isMoment, momentOf, monthIn, spanOf, takesMoment } from '../widgets/moments.ts';
import { pickMoment } from './dates.ts';
import { enter, readBack } from './entering.ts';
import { choiceAmong, pickInPopup } from './menus.ts';
import { openPopup, popupOf } from './popups.ts';

/** A field that takes only its own choices drops other text, and a stepper settles on its number, once it is left. */
async function confirmKept(context: StepContext, field: Reached, text: string): Promise<void> {
  if (field.screen.platform !== 'web') return;
  await context.stage.perform({ kind: 'hideKeyboard' });
  await context.stage.until((screen) =>
    findAgain(field, screen)?.expanded && screen.elements.some(({ role, covered }) => role === 'option' && !covered)
      ? new StepFailure('failed', `The ${describeElement(field.element)} does not offer "${text}"`, field.element)
      : { value: true },
  );
  await readBack(context, field, text);
}

/** A field that is to hold a date: in the form that it asks for, else through its picker, else as it was written. */
async function enterMoment(context: StepContext, aim: Aim, field: Reached, written: string): Promise<void> {
  const { hint } = field.element;
  const formatted =
    inFormat(hint, { year: 2000 }) && !(await spanOf(written)) && inFormat(hint, await momentOf(written));
  if (formatted) {
    await enter(context, aim, literal(formatted), false);
    return confirmKept(context, field, formatted);
  }
  const popup = await openPopup(context, aim);
  if (await pickMoment(context, popup, written)) return;
  if (findAgain(field, await context.stage.settle())?.covered)
    await context.stage.perform({ kind: 'press', key: 'Escape' });
  await enter(context, aim, literal(written), false);
  await confirmKept(context, popup.opener, written);
}

/** An autocomplete takes what is chosen from its suggestions. One that offers none must keep the text when it is left. */
async function enterOrSuggest(context: StepContext, aim: Aim, field: Reached, value: Text): Promise<void> {
  const wanted = context.values.fill(value);
  await enter(context, aim, value, false);
  const popup = popupOf(field);
  const screen = await context.stage.settle();
  const layout = layoutOf(screen);
  const suggestions = popup.partsOn(screen).filter((part) => layout.ownerOf(part) && part.role !== 'link');
  const isOffered = choiceAmong(screen, suggestions, wanted).kind !== 'missing';
  const isSuggesting = field.element.expanded !== undefined || suggestions.some(({ role }) => role === 'option');
  const isJustUnder = suggestions.some(({ bounds }) => Math.abs(bounds[1] - field.element.bounds[3]) < 24);
  const isCalledDropdown =
    field.element.expanded === undefined && /\b(drop-?down|suggestions|autocomplete)\b/i.test(aim.words);
  if (isCalledDropdown || (isOffered && (isSuggesting || isJustUnder))) return pickInPopup(context, popup, wanted);
  const isStepper = hasStepButtons(screen.elements.slice(field.element.index, field.element.index + 3));
  if (field.element.expanded !== undefined || isStepper) await confirmKept(context, field, wanted);
}

export async function setField(context: StepContext, aim: Aim, field: Reached, value: Text): Promise<void> {
  const { element } = field;
  const written = context.values.fill(value);
  const isSpelledOut = monthIn(written) !== undefined && /\d/.test(written) && element.inputType === 'text';
  if ((isSpelledOut || takesMoment(element, aim.words)) && (await isMoment(written)))
    return enterMoment(context, aim, field, written);
  return enterOrSuggest(context, aim, field, value);
}

export function hasStepButtons(elements: Element[]): boolean {
  return elements.some((element) =>
    /^\+$|\b(plus|increase|increment)\b/i.test(labelOf(element) || (element.clues ?? '')),
  );
}
