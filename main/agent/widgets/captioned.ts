// What a caption stands for, where the app has not tied it to a control.
import { centerOf, containsPoint } from '../../domain/geometry.ts';
import type { Element } from '../../domain/screen.ts';
import { isEntry, isInput, isWording, labelOf, type Layout } from '../../grounding/layout.ts';
import { cellsUnder } from '../../grounding/parts.ts';
import { seriesWith } from '../../grounding/series.ts';
import { gapBetween, heightOf, inSameColumn, onSameLine } from '../../grounding/space.ts';
import { tableOf } from '../../grounding/tables.ts';
import { DEED_VERBS } from '../../language/grammar/words.ts';

/** How far after a caption, in document order, its choices may be. */
const REACH = 60;

/** What follows the caption, up to the next words that are not on a control. */
export function underCaption(layout: Layout, caption: Element): Element[] {
  const row = layout.closest(layout.parentOf(caption), ({ role }) => role === 'row');
  const end = Math.min(row ? layout.endOf(row) : Infinity, caption.index + REACH);
  const following = layout.elements.slice(caption.index + 1, end).filter(({ covered }) => covered === caption.covered);
  const isCaption = (element: Element, at: number): boolean =>
    at > 0 &&
    isWording(element) &&
    /\p{L}{2}/u.test(labelOf(element)) &&
    element.role !== 'image' &&
    !layout.ownerOf(element) &&
    !layout.contains(caption, element) &&
    // The words beside a radio button belong to it.
    !following.some((other) => other.role === 'radio' && onSameLine(other.bounds, element.bounds));
  const next = following.findIndex(isCaption);
  return next < 0 ? following : following.slice(0, next);
}

export const isCommand = (control: Element): boolean =>
  !isInput(control) && DEED_VERBS.has(labelOf(control).toLowerCase().split(' ')[0] ?? '');

/** The first of several plain answers under a caption is one of them, and shows no value of its own. */
export function isOneOfChoices(layout: Layout, element: Element): boolean {
  const members = seriesWith(layout, layout.ownerOf(element) ?? element)?.members ?? [];
  return (
    members.length > 2 && members.every((member) => layout.labelsIn(member) === 1 && member.expanded === undefined)
  );
}

/** The control that holds the value of what `named` names: itself, the one input in it, or what comes right after it. */
export function controlFor(layout: Layout, named: Element): Element {
  // The box that searches a dropdown's choices is a part of the dropdown.
  const outer = layout.parentOf(named);
  if (named.role === 'field' && outer?.role === 'select') return outer;
  if (isInput(named)) return named;
  const owner = layout.ownerOf(named);
  const inputs = layout.subtreeOf(owner ?? named).filter(isInput);
  if (inputs.length === 1) return inputs[0] ?? named;
  if (owner && (owner !== named || owner.role !== 'text')) return named;
  const cells = tableOf(layout, named) ? cellsUnder(layout, named) : [];
  const [inColumn, other] = cells.flatMap((cell) => layout.subtreeOf(cell).filter(isEntry));
  if (inColumn && !other) return inColumn;
  // A floating label comes after the field that it is drawn in.
  const previous = layout.elements[named.index - 1];
  if (previous && isEntry(previous) && containsPoint(previous.bounds, centerOf(named.bounds))) return previous;
  // An empty dropdown lies over its floating label.
  const over = layout.elements
    .slice(named.index + 1, named.index + 3)
    .findLast((part) => layout.ownerOf(part) === part && containsPoint(part.bounds, centerOf(named.bounds)));
  if (over && !layout.contains(named, over)) return over;
  const next = underCaption(layout, named).find(
    (element) => isInput(element) || (isWording(element) && element.role !== 'image'),
  );
  if (!next || !layout.ownerOf(next)) return named;
  const isBeside = onSameLine(named.bounds, next.bounds);
  const isUnder =
    inSameColumn(named.bounds, next.bounds) && gapBetween(named.bounds, next.bounds) < heightOf(named.bounds) * 2;
  return (isBeside || isUnder) && next.role !== 'link' && !isCommand(next) ? next : named;
}
