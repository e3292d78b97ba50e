import { describeElement, type Screen } from '../../domain/screen.ts';
import type { CommandOf } from '../../domain/step.ts';
import type { Target } from '../../domain/target.ts';
import { literal, type Text } from '../../domain/text.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAt, findAgain, reach, type Aim, type Reached } from '../reach.ts';
import { isoValueFor } from './dates.ts';
import { holds, revealsPartOf } from './read-back.ts';

/** Where a step names no field: the focused one, the only one, or the first box of a code. */
const EVIDENT_FIELD: Aim = {
  words: 'a text field',
  find(screen: Screen) {
    const fields = screen.elements.filter(({ role, covered, disabled }) => role === 'field' && !covered && !disabled);
    const element = fields.find((field) => field.focused) ?? (fields.length === 1 ? fields[0] : undefined);
    return element
      ? { kind: 'found', element }
      : { kind: fields.length > 0 ? 'ambiguous' : 'missing', candidates: fields };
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

function aimAtField(context: StepContext, target: Target | undefined): Aim {
  return target ? aimAt(context.values.fill(target), 'type') : EVIDENT_FIELD;
}

/** Waits until the field shows `expected`. A field that the input has made go away, as a full code does, counts. */
export async function readBack(context: StepContext, reached: Reached, expected: string): Promise<void> {
  const name = describeElement(reached.element);
  const quote = (value: string): string => (reached.element.inputType === 'password' ? 'the password' : `"${value}"`);
  const { masker } = context.values.sources;
  const evidence = await context.stage.until((screen) => {
    const field = findAgain(reached, screen);
    if (!field) return { value: `Entered ${quote(expected)} in the ${name}, and the screen moved on` };
    const shown = field.value ?? '';
    if (revealsPartOf(expected, shown) && masker.holdsSecret(expected) && !masker.holdsSecret(shown)) masker.add(shown);
    if (holds(field, screen, expected))
      return { value: `The ${name} ${expected ? `holds ${quote(expected)}` : 'is empty'}` };
    const instead = field.inputType === 'password' ? '' : `; it holds "${shown}"`;
    return new StepFailure('failed', `The ${name} did not take ${quote(expected)}${instead}`, field);
  });
  context.note('action', evidence);
}

export async function enter(context: StepContext, aim: Aim, value: Text, append: boolean): Promise<void> {
  let text = context.values.fill(value);
  const reached = await reach(context, aim, async (element) => {
    if (element.inputType === 'password') context.values.notePassword(value);
    const iso = await isoValueFor(element, text);
    text = iso ?? text;
    return iso ? { kind: 'setValue', element, value: iso } : { kind: 'type', element, text, append };
  });
  await readBack(context, reached, append ? (reached.element.value ?? '') + text : text);
}

export function type({ target, value, append }: CommandOf<'type'>, context: StepContext): Promise<void> {
  return enter(context, target ? aimAtField(context, target) : fieldMeantFor(value), value, append ?? false);
}

export function clear({ target }: CommandOf<'clear'>, context: StepContext): Promise<void> {
  return enter(context, aimAtField(context, target), literal(''), false);
}

export async function press({ key, target }: CommandOf<'press'>, context: StepContext): Promise<void> {
  if (target)
    await reach(context, aimAtField(context, target), (element) =>
      element.focused ? undefined : { kind: 'tap', element },
    );
  const screen = await context.stage.settle();
  if (!target)
    await context.focus(
      screen,
      screen.elements.find((element) => element.focused),
    );
  await context.stage.perform({ kind: 'press', key });
  context.note('action', `Pressed ${key}`);
}
