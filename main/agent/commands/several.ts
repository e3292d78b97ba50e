// "Select Research and Coding", where only the dropdown can tell whether that is one choice or two.
import { describeElement } from '../../domain/screen.ts';
import type { Text } from '../../domain/text.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAgain, findAgain, type Reached } from '../reach.ts';
import { choiceAmong, hasChosen, pickInPopup } from './menus.ts';
import { openPopup } from './popups.ts';

export async function chooseSeveral(
  context: StepContext,
  dropdown: Reached,
  whole: string,
  members: Text[],
  choose: (member: Text) => Promise<void>,
): Promise<void> {
  const name = describeElement(dropdown.element);
  const labels = members.map((member) => context.values.fill(member));
  const missing = labels.findIndex((label) => !hasChosen(dropdown.screen, dropdown.element, label));
  const next = labels[missing];
  if (next === undefined) return context.note('action', `The ${name} already held ${whole}`);
  const isDrawn = !dropdown.element.options;
  if (isDrawn) {
    const popup = await openPopup(context, aimAgain(dropdown, `the ${name}`));
    const open = await context.stage.settle();
    const offers = (label: string): boolean => choiceAmong(open, popup.partsOn(open), label).kind !== 'missing';
    if (offers(whole) || !offers(next)) return pickInPopup(context, popup, whole);
    await pickInPopup(context, popup, next);
  }
  for (const member of members.slice(missing + Number(isDrawn))) await choose(member);
  const { value = '' } = findAgain(dropdown, await context.stage.settle()) ?? {};
  const isHeld = (label: string): boolean => value.toLowerCase().includes(label.toLowerCase());
  // A value such as "2 selected" names none of them.
  if (labels.slice(-1).every(isHeld) && !labels.every(isHeld) && !/\+ ?\d|\d more|…/.test(value))
    throw new StepFailure('failed', `The ${name} takes one choice, and holds only "${value}"`);
}
