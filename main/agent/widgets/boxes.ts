// What a checkbox is for, which decides whether a verb that does not name it may mean it.
import type { Element, Screen } from '../../domain/screen.ts';
import { captionsOf } from '../../grounding/captions.ts';
import { containsPhrase } from '../../grounding/checks/compare.ts';
import { isToggle, isWording, labelOf, type Layout, layoutOf, once } from '../../grounding/layout.ts';
import { rowOf } from '../../grounding/members.ts';
import { titleIn } from '../../grounding/parts.ts';
import { onSameLine } from '../../grounding/space.ts';
import { plain } from '../../grounding/words.ts';

/** More boxes than this, with no prices, are a list of things and not a form's options. */
const MOST_OPTIONS = 3;

const boxesOn = once(({ elements }: Screen): Element[] =>
  elements.filter((each) => isToggle(each) && each.role !== 'radio' && !each.covered),
);

/** Whether it turns something on and off: it is drawn as a switch, or stands after its caption. */
export function isSwitch(screen: Screen, box: Element): boolean {
  const layout = layoutOf(screen);
  if (box.role === 'switch' || /switch/i.test(`${box.clues} ${layout.parentOf(box)?.clues}`)) return true;
  const row = rowOf(layout, box);
  const caption = row ? titleIn(layout, row) : captionsOf(layout, box, true)[0];
  return isToggle(box) && caption !== undefined && box.bounds[0] >= caption.bounds[2];
}

/** Whether it only marks its row for an action on several, as in a table with "Select all". */
export function selectsRow(screen: Screen, box: Element): boolean {
  const isInRow = box.role === 'checkbox' && rowOf(layoutOf(screen), box) !== undefined;
  const isSelecting = ({ name }: Element): boolean => /^(de|un)?select (all|row)\b/i.test(name);
  return isInRow && !isSwitch(screen, box) && (/^select\b/i.test(box.name) || boxesOn(screen).some(isSelecting));
}

/** Whether it adds something to an order or a form. A price shows that, and so does being one of a form's few. */
export function isExtra(screen: Screen, box: Element): boolean {
  const layout = layoutOf(screen);
  const row = rowOf(layout, box);
  const parts = row ? layout.subtreeOf(row) : [box, ...captionsOf(layout, box, true).slice(0, 1)];
  if (!isToggle(box) || parts.some((part) => part.role === 'button' && !layout.contains(part, box))) return false;
  const isOfForm =
    boxesOn(screen).length <= MOST_OPTIONS &&
    (!row || isSwitch(screen, box)) &&
    screen.elements.some(({ role }) => role === 'field');
  const isOffer = (part: Element): boolean => /\p{Sc}|^I (agree|accept|consent|acknowledge)\b/u.test(labelOf(part));
  return parts.some(isOffer) || (isOfForm && !box.checked);
}

/** A switch between two words, as in "Monthly, Yearly", is on for the one at its right. */
export function sideCalled(layout: Layout, box: Element, wanted: string, setting: string): boolean | undefined {
  const [left, right, other] = layout
    .subtreeOf(layout.parentOf(box) ?? box, 8)
    .filter((text) => text.role === 'text' && isWording(text) && onSameLine(text.bounds, box.bounds));
  if (!left || !right || other || left.bounds[0] > box.bounds[0] || right.bounds[0] < box.bounds[0]) return undefined;
  // After the setting's own name comes its present state.
  if (containsPhrase(setting, left.name)) return undefined;
  const side = [left, right].findIndex(({ name }) => plain(name) === plain(wanted));
  return side < 0 ? undefined : side === 1;
}
