// Giving a value to a control, in whatever way that kind of control takes one.
import { centerOf, containsPoint } from '../../domain/geometry.ts';
import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { CommandOf } from '../../domain/step.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { isEntry, isInput, labelOf, type Layout, layoutOf } from '../../grounding/layout.ts';
import { segmentsWith } from '../../grounding/segments.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAgain, aimAt, aimAtCaption, oneOf, reach, type Aim, type Reached } from '../reach.ts';
import { sideCalled } from '../widgets/boxes.ts';
import { controlFor, isCommand, isOneOfChoices, underCaption } from '../widgets/captioned.ts';
import { isMoment, isoOf, momentOf, spanOf } from '../widgets/moments.ts';
import { partsAmong } from '../widgets/pickers.ts';
import { check } from './checking.ts';
import { fillParts, pickMoment } from './dates.ts';
import { enter, readBack } from './entering.ts';
import { choiceAmong, hasChosen, labelsNaming, pickInPopup } from './menus.ts';
import { openPopup } from './popups.ts';
import { rate, slide, starsFor, thumbsOf } from './scales.ts';
import { chooseSeveral } from './several.ts';
import { switchTo } from './toggling.ts';
import { setField, hasStepButtons } from './set-field.ts';
import { openChoice, tapOpenChoice } from './open-choices.ts';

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

/** Whether a tap may show a choice of values, and will do nothing else. */
function mayOpenChoices(layout: Layout, element: Element): boolean {
  if (isEntry(element) || element.expanded !== undefined) return true;
  if (element.role === 'heading') return layout.ownerOf(element) !== undefined;
  const leadsAway = element.role === 'link' && (!element.href?.includes('#') || isCommand(element));
  return !leadsAway && element.role !== 'list';
}

/** The field that a tap on a value has opened over it. */
function editorOf(screen: Screen, setting: Aim): Reached | undefined {
  const element = screen.elements.find(({ role, focused, name }) => role === 'field' && focused && !name);
  const found = element && setting.find(screen);
  const isOver =
    found?.kind === 'found' &&
    !isEntry(found.element) &&
    element &&
    containsPoint(element.bounds, centerOf(found.element.bounds));
  return isOver ? { element, screen } : undefined;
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
  const editor = editorOf(await context.stage.settle(), setting);
  if (editor) return enter(context, aimAgain(editor, setting.words), value, false);
  const { element: named, screen } = await reach(context, setting);
  const layout = layoutOf(screen);
  const element = controlFor(layout, named);
  const aim = element === named ? setting : aimAgain({ element, screen }, setting.words);
  if (ends && element.value === context.values.fill(ends[0]) && thumbsOf(screen, element).length < 2)
    return set({ target, value: ends[1] }, context, adjust);
  if (ends && element.role === 'field' && !element.readOnly && !(await spanOf(wanted)))
    throw new StepFailure('failed', `The ${describeElement(element)} takes one value, not "${wanted}"`, element);
  if (element.role === 'slider') return slide(context, aim, { element, screen }, wanted);
  if (element.checked !== undefined && element.role !== 'radio') {
    const position = SWITCH_VALUES[wanted.toLowerCase()] ?? sideCalled(layout, element, wanted, setting.words);
    if (position !== undefined) return switchTo(context, aim, position);
  }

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
