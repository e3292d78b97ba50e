import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { CommandOf } from '../../domain/step.ts';
import type { Target } from '../../domain/target.ts';
import { literal, type Filled, type Text } from '../../domain/text.ts';
import { dialogOn } from '../../grounding/checks/overlays.ts';
import { titleOf } from '../../grounding/context.ts';
import { isEntry, layoutOf, once } from '../../grounding/layout.ts';
import type { StepContext } from '../context.ts';
import { aimAgain, aimAt, aimAtCaption, newSince, oneOf, reach, tapOn, type Aim } from '../reach.ts';
import { controlFor } from '../widgets/captioned.ts';
import { codeBoxesOn, keypadOn } from '../../grounding/lines.ts';
import { isMoment, takesMoment } from '../widgets/moments.ts';
import { monthsOn } from '../widgets/pickers.ts';
import { set } from './choosing.ts';
import { awaitChange } from './effects.ts';
import { enter, isSearchField } from './entering.ts';

const DIALOG = /^the (dialog|prompt|modal|pop-?up)( box)?$/;
const EDITED = /^the (editor|text|contents?|title)(?: (?:next to|of) (.+))?$/;
const CODE = /\b(code|otp|pin|passcode|token|digits?)\b/i;

const fieldsOn = (screen: Screen): Element[] =>
  screen.elements.filter(({ role, covered, disabled }) => role === 'field' && !covered && !disabled);

/** Where a step names no field: the focused one, the only one, or the first box of a code. */
const EVIDENT_FIELD: Aim = {
  words: 'a text field',
  find(screen: Screen) {
    const fields = fieldsOn(screen);
    const focused = fields.find((field) => field.focused);
    const boxes = codeBoxesOn(screen);
    if (boxes && (!focused || boxes.includes(focused))) return oneOf(boxes.slice(0, 1));
    return oneOf(focused ? [focused] : fields);
  },
};

/** "Enter the code from the email" means the field for a code, even if the last step left the focus in another. */
function fieldMeantFor({ parts: [part] }: Text): Aim {
  if (part?.kind !== 'printed' && part?.kind !== 'message') return EVIDENT_FIELD;
  const named = aimAt(
    { kind: 'phrase', words: part.wanted, readings: [{ name: part.wanted, roles: ['field'] }] },
    'type',
  );
  return {
    ...EVIDENT_FIELD,
    find(screen) {
      const result = named.find(screen);
      return result.kind === 'found' ? result : EVIDENT_FIELD.find(screen);
    },
  };
}

/** "The text" or "the editor", where the field that is being written in has no name to go by. */
function editorMeant(screen: Screen, words: string): Element | undefined {
  const [, noun, owner] = EDITED.exec(words) ?? [];
  const field = noun ? fieldsOn(screen).find(({ focused, name, hint }) => focused && !name && !hint) : undefined;
  if (!field || noun === 'editor') return owner ? undefined : field;
  // What is edited in place begins with the words that it is known by.
  const isMeant = owner ? field.value && owner.endsWith(field.value) : !titleOf(layoutOf(screen), field);
  return isMeant ? field : undefined;
}

/** The named field; else the first box of a code, or the field that follows a caption of that name. */
function aimAtField(context: StepContext, target: Target | undefined): Aim {
  if (!target) return EVIDENT_FIELD;
  const filled = context.values.fill(target);
  const named = aimAt(filled, 'type');
  return {
    ...named,
    find: once((screen: Screen) => {
      const found = named.find(screen);
      if (found.kind === 'found') return found;
      const editor = filled.kind === 'phrase' ? editorMeant(screen, filled.words) : undefined;
      if (editor) return oneOf([editor]);
      const boxes = codeBoxesOn(screen) ?? [];
      const meansBoxes =
        found.kind === 'missing' ? CODE.test(named.words) : found.candidates.every((field) => boxes.includes(field));
      if (meansBoxes && boxes.length > 0) return oneOf(boxes.slice(0, 1));
      const dialog = filled.kind === 'phrase' && DIALOG.test(filled.words) ? dialogOn(layoutOf(screen)) : undefined;
      if (dialog) return oneOf(fieldsOn(screen).filter((field) => layoutOf(screen).contains(dialog, field)));
      const caption = found.kind === 'missing' ? aimAtCaption(filled).find(screen) : undefined;
      const control =
        caption?.kind === 'found' && !caption.loose ? controlFor(layoutOf(screen), caption.element) : undefined;
      return control?.role === 'field' ? oneOf([control]) : found;
    }),
  };
}

/** An app that draws its own keypad has no field to read back, and may show a code only as dots that cannot be read. */
async function tapDigits(context: StepContext, digits: string, isCode: boolean): Promise<void> {
  const before = await context.stage.settle();
  for (const digit of digits) {
    const key: Aim = {
      words: 'a key of the keypad',
      find: (screen) => oneOf([keypadOn(screen)?.get(digit) ?? []].flat()),
    };
    // Neither a picture nor a recording of each key may give the code away.
    await tapOn({ ...context, replay: undefined, focus: async () => {} }, key);
  }
  const done = `Tapped ${digits.length} keys of the keypad`;
  if (!isCode) await awaitChange(context, before, done);
  context.note('action', done);
}

/** Whether the text is a date or a time for a picker. What is written as a field writes it, such as 12/28, is only typed. */
async function isForPicker(
  screen: Screen,
  target: Filled<Target>,
  field: Element | undefined,
  text: string,
): Promise<boolean> {
  if (!field) return /\d/.test(text) && aimAtCaption(target).find(screen).kind !== 'missing' && isMoment(text);
  return (field.readOnly || (takesMoment(field, '') && !/^\d\d?[/.]/.test(text))) && isMoment(text);
}

/** A search bar is often a button that brings up the real field. */
async function openSearch(context: StepContext, target: Filled<Target>, screen: Screen): Promise<boolean> {
  const bar = aimAt(target, 'tap');
  const found = /\bsearch\b/i.test(bar.words) ? bar.find(screen) : undefined;
  // Beside fields or dropdowns, it is the button that sends them.
  const hasForm = screen.elements.some((element) => isEntry(element) && !element.covered);
  if (found?.kind !== 'found' || found.element.covered || hasForm) return false;
  // A link to "Find a store" is no search bar.
  if (found.loose && found.element.role === 'link' && /^(?!.*search).* /i.test(found.element.name)) return false;
  context.note('action', `Tapped the ${describeElement((await tapOn(context, bar)).element)}`);
  return true;
}

/** The field that has come since that screen. */
function fieldSince(before: Screen): Aim {
  const isNew = newSince(before);
  return {
    words: 'the field that the search bar opens',
    find: (screen) =>
      oneOf(fieldsOn(screen).filter((field) => isNew(field) && (field.focused || isSearchField(field)))),
  };
}

export async function type({ target, value, append = false }: CommandOf<'type'>, context: StepContext): Promise<void> {
  const aim = target ? aimAtField(context, target) : fieldMeantFor(value);
  const text = context.values.fill(value);
  const screen = await context.stage.settle();
  const found = aim.find(screen);
  const field = found.kind === 'found' ? found.element : undefined;
  const isTypeable = field ? !field.readOnly : found.kind === 'ambiguous';
  if (!isTypeable && /^\d+$/.test(text) && keypadOn(screen)) {
    const isCode = !target || CODE.test(aim.words);
    const isAskedFor = isCode || field || aimAtCaption(context.values.fill(target)).find(screen).kind !== 'missing';
    if (isAskedFor) return tapDigits(context, text, isCode);
  }
  if (target && !append && (await isForPicker(screen, context.values.fill(target), field, text)))
    return set({ target, value }, context);
  if (found.kind === 'missing' && target && (await openSearch(context, context.values.fill(target), screen)))
    return enter(context, fieldSince(screen), value, append);
  await enter(context, aim, value, append);
  // A date field with its calendar open keeps what was typed only once it is left.
  if (field && takesMoment(field, '') && monthsOn(await context.stage.settle()).length > 0)
    await context.stage.perform({ kind: 'hideKeyboard' });
}

export function clear({ target }: CommandOf<'clear'>, context: StepContext): Promise<void> {
  return enter(context, aimAtField(context, target), literal(''), false);
}

/** A phone's calculator or dialler has keys of its own, and no keyboard. */
function drawnKey(screen: Screen, key: string): Element | undefined {
  if (screen.platform === 'web' || screen.keyboard || key.length > 1 || !keypadOn(screen)) return undefined;
  const [drawn, twin] = screen.elements.filter(
    (each) => !each.covered && each.name.toLowerCase() === key.toLowerCase() && layoutOf(screen).ownerOf(each),
  );
  return twin ? undefined : drawn;
}

export async function press({ key, target }: CommandOf<'press'>, context: StepContext): Promise<void> {
  if (target)
    await reach(context, aimAtField(context, target), (element) =>
      element.focused ? undefined : { kind: 'tap', element },
    );
  const screen = await context.stage.settle();
  const drawn = target ? undefined : drawnKey(screen, key);
  if (drawn) {
    await tapOn(context, aimAgain({ element: drawn, screen }, `the ${key} key`));
    return context.note('action', `Tapped the key "${drawn.name}"`);
  }
  if (!target)
    await context.focus(
      screen,
      screen.elements.find((element) => element.focused),
    );
  await context.stage.perform({ kind: 'press', key });
  context.note('action', `Pressed ${key}`);
}
