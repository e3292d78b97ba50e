import { describeElement } from '../../domain/screen.ts';
import type { Text } from '../../domain/text.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { findAgain, reach, type Aim, type Reached } from '../reach.ts';
import { isoValueFor } from './dates.ts';
import { holds, revealsPartOf } from './read-back.ts';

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
