// Choices that stand in the open under a caption: radio buttons, chips and segments.
import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import { isEntry, isInput, type Layout, layoutOf } from '../../grounding/layout.ts';
import type { StepContext } from '../context.ts';
import { aimAgain, aimAt, reach, type Reached } from '../reach.ts';
import { underCaption } from '../widgets/captioned.ts';
import { awaitChange, looksOf } from './effects.ts';
import { choiceAmong } from './menus.ts';
import { switchTo } from './toggling.ts';

/** A caption may have been taken for the name of the first radio button, and nothing need enclose the rest. */
function groupAt(layout: Layout, caption: Element): Element[] {
  if (!isInput(caption)) return underCaption(layout, caption);
  const parent = layout.parentOf(caption);
  if (parent || caption.role !== 'radio') return layout.subtreeOf(parent ?? caption);
  return [caption, ...underCaption(layout, caption).filter(({ role }) => role === 'radio')];
}

/** The choice among buttons or radio buttons that stand in the open under a caption. */
export function openChoice(screen: Screen, caption: Element, wanted: string): Element | undefined {
  const layout = layoutOf(screen);
  const controls = groupAt(layout, caption).filter((part) => layout.ownerOf(part) && !isEntry(part));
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

export async function tapOpenChoice(context: StepContext, choice: Reached): Promise<void> {
  const { element, screen } = choice;
  const name = describeElement(element);
  const aim = aimAgain(choice, name);
  if (element.checked !== undefined) return switchTo(context, aim, true);
  if (layoutOf(screen).ownerOf(element)?.selected) return context.note('action', `The ${name} was already chosen`);
  await reach(context, aim, (button) => ({ kind: 'tap', element: button }));
  await awaitChange(context, screen, `Tapped the ${name}`, looksOf);
  context.note('action', `Chose the ${name}`);
}
