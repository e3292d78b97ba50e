import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { Text } from '../../domain/text.ts';
import { includesAll, wordingOf } from '../../grounding/words.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { findAgain, newSince, reach, type Aim, type Reached } from '../reach.ts';
import { hasContent } from '../stage.ts';
import { codeBoxesOn } from '../../grounding/lines.ts';
import { isoValueFor } from './dates.ts';
import { holds, revealsPartOf } from './read-back.ts';

const REFUSAL = /\b(wrong|incorrect|invalid|expired|failed|again|match|attempts?)\b/i;

/** An app that is given a whole code may empty its boxes again, and say why. */
function answerToCode({ element, screen: before }: Reached, screen: Screen): Element | undefined {
  if (!codeBoxesOn(before)?.includes(element)) return undefined;
  return screen.elements.filter(newSince(before)).find((text) => REFUSAL.test(text.name));
}

/** Waits until the field shows `expected`. A field that the input has made go away, as a full code does, counts. */
export async function readBack(context: StepContext, reached: Reached, expected: string): Promise<void> {
  const name = describeElement(reached.element);
  const quote = (value: string): string => (reached.element.inputType === 'password' ? 'the password' : `"${value}"`);
  const { masker } = context.values.sources;
  const evidence = await context.stage.until((screen) => {
    const field = findAgain(reached, screen);
    if (!hasContent(screen) && !screen.outsideApp)
      return new StepFailure('failed', `Entered ${quote(expected)} in the ${name}, and the app went blank`);
    if (!field) return { value: `Entered ${quote(expected)} in the ${name}, and the screen moved on` };
    const shown = field.value ?? '';
    const answer = shown === '' && expected !== '' ? answerToCode(reached, screen) : undefined;
    if (answer) return { value: `Entered ${quote(expected)} in the ${name}, and the app said "${answer.name}"` };
    if (revealsPartOf(expected, shown) && masker.holdsSecret(expected) && !masker.holdsSecret(shown)) masker.add(shown);
    if (holds(field, screen, expected))
      return { value: `The ${name} ${expected ? `holds ${quote(expected)}` : 'is empty'}` };
    const instead = field.inputType === 'password' ? '' : `; it holds "${shown}"`;
    return new StepFailure('failed', `The ${name} did not take ${quote(expected)}${instead}`, field);
  });
  context.note('action', evidence);
}

export const isSearchField = ({ inputType, name, hint }: Element): boolean =>
  /search|filter/i.test(`${inputType} ${name} ${hint}`);

export const isForNumbers = ({ inputType, value = '' }: Element): boolean =>
  inputType === 'number' || /^\d+(\.\d+)?$/.test(value);

/** "70 kg" is 70 in a field for a number that has "kg" beside it. */
function withoutUnit(text: string, field: Element, { elements }: Screen): string {
  const [, sign, number, unit = sign] = /^(\p{Sc})?(\d[\d.]*) ?(\p{L}+|%)?$/u.exec(text) ?? [];
  if (!number || !unit || !isForNumbers(field)) return text;
  const beside = elements.slice(Math.max(0, field.index - 2), field.index + 3);
  // Such a field takes no letters, though "5k" would not be 5.
  const takesNone = field.inputType === 'number' && (sign !== undefined || text.includes(' '));
  return takesNone || beside.some(({ name }) => includesAll(wordingOf(name).stems, wordingOf(unit).stems))
    ? number
    : text;
}

export async function enter(context: StepContext, aim: Aim, value: Text, append: boolean): Promise<void> {
  let text = context.values.fill(value);
  const reached = await reach(context, aim, async (element, screen) => {
    text = withoutUnit(text, element, screen);
    if (element.inputType === 'password') context.values.notePassword(value);
    const iso = await isoValueFor(element, text);
    text = iso ?? text;
    return iso ? { kind: 'setValue', element, value: iso } : { kind: 'type', element, text, append };
  });
  await readBack(context, reached, append ? (reached.element.value ?? '') + text : text);
}
