// Chips and tags: a few words in a small box, often with a cross that takes them away.
import type { Element } from '../domain/screen.ts';
import { isWording, type Layout } from './layout.ts';
import { heightOf, widthOf } from './space.ts';

const CHIP_CODE = /(^|[^a-z])(chip|tag|pill|token)([^a-z]|$)/i;
const REMOVING = /clos(e|ing)|remov|delet|clear|cancel|dismiss|cross|saltire|times|xmark|[×✕✖]|\bx\b/i;
const TALLEST_CHIP_PX = 48;
const MOST_PARTS = 6;

export const isMarkedAsChip = ({ id, clues }: Element): boolean =>
  CHIP_CODE.test(`${id} ${clues}`.replace(/(?<=[a-z])(?=[A-Z])/g, ' '));

function isChip(layout: Layout, box: Element): boolean {
  const isSmall = heightOf(box.bounds) <= TALLEST_CHIP_PX && widthOf(box.bounds) < layout.screen.size.width * 0.7;
  const hasFewParts = layout.endOf(box) - box.index <= MOST_PARTS && layout.inputsIn(box) === 0;
  return isSmall && hasFewParts && isMarkedAsChip(box) && layout.subtreeOf(box).some(isWording);
}

/** The chip that the element is, or is a part of. */
export function chipOf(layout: Layout, element: Element): Element | undefined {
  const parent = layout.parentOf(element);
  return [parent, element].find((box) => box && layout.screen.platform === 'web' && isChip(layout, box));
}

/** The small control at the end of a chip that removes it, though it may be called Close. */
export function crossOf(layout: Layout, chip: Element): Element | undefined {
  const last = layout.subtreeOf(chip).findLast(({ clickable }) => clickable);
  const isAtEnd = last && last !== chip && last.bounds[0] > chip.bounds[2] - heightOf(chip.bounds) * 1.2;
  return isAtEnd && REMOVING.test(last.name || `${last.text} ${last.id} ${last.clues}`) ? last : undefined;
}
