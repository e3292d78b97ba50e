// Giving a value to a control, in whatever way that kind of control takes one.
import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { CommandOf } from '../../domain/step.ts';
import type { Target } from '../../domain/target.ts';
import { literal, type Filled, type Text } from '../../domain/text.ts';
import { isEntry, isInput, labelOf, type Layout, layoutOf } from '../../grounding/layout.ts';
import { segmentsWith } from '../../grounding/segments.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAgain, aimAt, aimAtCaption, findAgain, oneOf, reach, type Aim, type Reached } from '../reach.ts';
import { controlFor, isCommand, isOneOfChoices, underCaption } from '../widgets/captioned.ts';
import { inFormat, isMoment, isoOf, momentOf, monthIn, spanOf, takesMoment } from '../widgets/moments.ts';
import { partsAmong } from '../widgets/pickers.ts';
import { check } from './checking.ts';
import { fillParts, pickMoment } from './dates.ts';
import { awaitChange, looksOf } from './effects.ts';
import { enter, readBack } from './entering.ts';
import { choiceAmong, hasChosen, labelsNaming, pickInPopup } from './menus.ts';
import { openPopup, popupOf } from './popups.ts';
import { rate, slide, starsFor, thumbsOf } from './scales.ts';
import { chooseSeveral } from './several.ts';
import { switchTo } from './toggling.ts';

const SWITCH_VALUES: Record<string, boolean> = {
  on: true,
  yes: true,
  true: true,
  enabled: true,
  off: false,
  no: false,
  false: false,
  disabled: false,
};
const LONGEST_CAPTION = 5;
const OPENS_SETTING = /^(add|assign|change|edit|filter|order|repeat|schedule|show|switch|update|use)$/;
const STARS = /^(\d+)(?: stars?)?$/i;

/** The choice of a native select that `wanted` names. */
export function optionOf({ options = [] }: Element, wanted: string): string | undefined {
  const [option, ...others] = new Set(labelsNaming(options, wanted));
  return others.length === 0 ? option : undefined;
}

export async function chooseOption(context: StepContext, aim: Aim, wanted: string): Promise<void> {
  const option = await context.stage.until((screen) => {
    const found = aim.find(screen);
    const select = found.kind === 'found' ? found.element : undefined;
    const value = select?.options ? optionOf(select, wanted) : wanted;
    if (value !== undefined) return { value };
    return new StepFailure('failed', {
      message: `${aim.words} has no choice "${wanted}"`,
      candidates: select?.options?.slice(0, 12),
    });
  });
  await readBack(
    context,
    await reach(context, aim, (element) => ({ kind: 'setValue', element, value: option })),
    option,
  );
}

/** The choice among buttons or radio buttons that stand in the open under a caption. */
export function openChoice(screen: Screen, caption: Element, wanted: string): Element | undefined {
  const layout = layoutOf(screen);
  const group = isInput(caption)
    ? layout.subtreeOf(layout.parentOf(caption) ?? caption)
    : underCaption(layout, caption);
  const controls = group.filter((part) => layout.ownerOf(part) && !isEntry(part));
  const named = choiceAmong(screen, controls, wanted);
  if (named.kind === 'found') return controls.length > 1 ? named.element : undefined;
  const radio = aimAt(
    { kind: 'phrase', words: wanted, readings: [{ name: wanted, exact: true, roles: ['radio'] }] },
    'toggle',
  ).find(screen);
  if (radio.kind !== 'found' || radio.element.index < caption.index) return undefined;
  const { role } = radio.element;
  // A button further down may be another dropdown that already shows this choice.
  const block = layout.parentOf(caption);
  const isOwn = role === 'radio' || !block || layout.contains(block, radio.element);
  return isOwn && role !== 'checkbox' && role !== 'switch' ? radio.element : undefined;
}

async function tapOpenChoice(context: StepContext, choice: Reached): Promise<void> {
  const { element, screen } = choice;
  const name = describeElement(element);
  const aim = aimAgain(choice, name);
  if (element.checked !== undefined) return switchTo(context, aim, true);
  if (layoutOf(screen).ownerOf(element)?.selected) return context.note('action', `The ${name} was already chosen`);
  await reach(context, aim, (button) => ({ kind: 'tap', element: button }));
  await awaitChange(context, screen, `Tapped the ${name}`, looksOf);
  context.note('action', `Chose the ${name}`);
}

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

async function setField(context: StepContext, aim: Aim, field: Reached, value: Text): Promise<void> {
  const { element } = field;
  const written = context.values.fill(value);
  const isSpelledOut = monthIn(written) !== undefined && /\d/.test(written) && element.inputType === 'text';
  if ((isSpelledOut || takesMoment(element, aim.words)) && (await isMoment(written)))
    return enterMoment(context, aim, field, written);
  return enterOrSuggest(context, aim, field, value);
}

async function setThroughPopup(context: StepContext, aim: Aim, wanted: string): Promise<void> {
  const popup = await openPopup(context, aim);
  const screen = await context.stage.settle();
  const isListed = choiceAmong(screen, popup.partsOn(screen), wanted).kind === 'found';
  if (!isListed && (await isMoment(wanted)) && (await pickMoment(context, popup, wanted))) return;
  await pickInPopup(context, popup, wanted);
}

/** A sentence that only mentions a setting, or a button that does something to it: Send Message sets no message. */
function onlyMentions({ platform }: Screen, element: Element, words: string): boolean {
  // A phone joins the texts of a row into one label.
  const [line = ''] = labelOf(element).split(platform === 'web' && !element.clickable ? '\n' : /\n|, |: /);
  const [verb = '', ...rest] = line.toLowerCase().split(' ');
  if (isInput(element) || element.expanded !== undefined) return false;
  const isOtherDeed = isCommand(element) && !OPENS_SETTING.test(verb) && !words.toLowerCase().includes(verb);
  return isOtherDeed || (rest.length >= LONGEST_CAPTION && !line.endsWith('?'));
}

/** What the target names, even if that is a mere caption, or a rating that has none. */
function aimAtSetting(target: Filled<Target>, wanted: string): Aim {
  const control = aimAt(target, 'set');
  const caption = aimAtCaption(target);
  return {
    ...control,
    find(screen) {
      const found = control.find(screen);
      const named = found.kind === 'found' ? found : caption.find(screen);
      if (named.kind === 'found')
        return named.loose && onlyMentions(screen, named.element, control.words) ? oneOf([], [named.element]) : named;
      // A group of choices may be named after the caption that stands before it.
      const [text, group, ...others] = named.candidates;
      if (named.kind === 'ambiguous' && text && group?.role === 'group' && others.length === 0 && !isInput(text))
        return oneOf([text]);
      return wanted.endsWith(' stars') && found.kind !== 'found'
        ? oneOf(starsFor(screen, undefined)?.slice(0, 1) ?? [], found.candidates)
        : found;
    },
  };
}

function isStillEmpty(screen: Screen, setting: Aim): boolean {
  const found = setting.find(screen);
  const control = found.kind === 'found' && !found.loose ? controlFor(layoutOf(screen), found.element) : undefined;
  const isEmpty =
    !control?.value || (control.role === 'select' && /^\W*(please )?(select|choose|pick)\b/i.test(control.value));
  return control !== undefined && isEntry(control) && isEmpty;
}

function hasStepButtons(elements: Element[]): boolean {
  return elements.some((element) =>
    /^\+$|\b(plus|increase|increment)\b/i.test(labelOf(element) || (element.clues ?? '')),
  );
}

/** Whether a tap may show a choice of values, and will do nothing else. */
function mayOpenChoices(layout: Layout, element: Element): boolean {
  if (isEntry(element) || element.expanded !== undefined) return true;
  if (element.role === 'heading') return layout.ownerOf(element) !== undefined;
  const leadsAway = element.role === 'link' && (!element.href?.includes('#') || isCommand(element));
  return !leadsAway && element.role !== 'list';
}

/** `adjust` brings a number to its value by the plus and minus beside it. */
export async function set(
  { target, value, onlyFills, members, ends }: Omit<CommandOf<'set'>, 'kind'>,
  context: StepContext,
  adjust?: () => Promise<void>,
): Promise<void> {
  const wanted = context.values.fill(value);
  const setting = aimAtSetting(context.values.fill(target), wanted);
  if (onlyFills && !isStillEmpty(await context.stage.settle(), setting))
    return check(
      { kind: 'check', checks: [{ kind: 'value', target, comparison: 'equals', expected: value }] },
      context,
    );
  const { element: named, screen } = await reach(context, setting);
  const layout = layoutOf(screen);
  const element = controlFor(layout, named);
  const aim = element === named ? setting : aimAgain({ element, screen }, setting.words);
  const position = SWITCH_VALUES[wanted.toLowerCase()];
  if (ends && element.value === context.values.fill(ends[0]) && thumbsOf(screen, element).length < 2)
    return set({ target, value: ends[1] }, context, adjust);
  if (ends && element.role === 'field' && !element.readOnly && !(await spanOf(wanted)))
    throw new StepFailure('failed', `The ${describeElement(element)} takes one value, not "${wanted}"`, element);
  if (element.role === 'slider') return slide(context, aim, { element, screen }, wanted);
  if (element.checked !== undefined && element.role !== 'radio' && position !== undefined)
    return switchTo(context, aim, position);

  const stars = Number(STARS.exec(wanted)?.[1]);
  const starsOn = (shown: Screen): Element[] => {
    const caption = setting.find(shown);
    return starsFor(shown, caption.kind === 'found' ? caption.element : undefined) ?? [];
  };
  const around = isEntry(named) ? [] : [named, ...underCaption(layout, named)];
  if (stars && starsOn(screen).some((star) => around.includes(star) || wanted.endsWith('stars')))
    return rate(context, starsOn, stars);
  // The label of a field in several parts may be that of its first part.
  const inputs = isEntry(named) ? segmentsWith(layout, named) : around;
  if (partsAmong(inputs).size > 1 && (await isMoment(wanted))) {
    const moment = await momentOf(wanted);
    if (await fillParts(context, screen, inputs, moment))
      return context.note('action', `${setting.words} holds ${isoOf(moment)}`);
  }
  const isDropdown = element.role === 'select' || element.expanded !== undefined;
  if (members && isDropdown && optionOf(element, wanted) === undefined)
    return chooseSeveral(context, { element, screen }, wanted, members, (member) =>
      set({ target, value: member }, context),
    );
  const choice = isEntry(element) ? undefined : openChoice(screen, named, wanted);
  if (choice) return tapOpenChoice(context, { element: choice, screen });
  const several = isEntry(element) ? [] : (members ?? []);
  const choices = several.map((member) => openChoice(screen, named, context.values.fill(member)));
  if (choices.length > 0 && choices.every((each) => each && layout.ownerOf(each)?.role !== 'radio')) {
    for (const member of several) await set({ target, value: member }, context);
    return;
  }
  if (element.options || (element.role === 'select' && screen.platform === 'ios'))
    return chooseOption(context, aim, wanted);
  if (hasChosen(screen, element, wanted))
    return context.note('action', `The ${describeElement(element)} already held "${wanted}"`);
  if (element.role === 'field' && !element.readOnly) return setField(context, aim, { element, screen }, value);
  if (adjust && /^\d+$/.test(wanted) && hasStepButtons(around.slice(0, 8))) return adjust();
  const isBox = element.role === 'checkbox' || element.role === 'switch' || element.role === 'radio';
  const isChoice = element !== named && !isEntry(element) && (element.selected || isOneOfChoices(layout, element));
  if (isBox || isChoice || (screen.platform === 'web' && !mayOpenChoices(layout, element)))
    throw new StepFailure('failed', `Nothing under ${setting.words} offers "${wanted}"`, element);
  return setThroughPopup(context, aim, wanted);
}
