// The entries of a list, and the controls that belong to each.
import type { Element, Screen } from '../../../domain/screen.ts';
import { labelOf, layoutOf } from '../../../grounding/layout.ts';
import { rowOf } from '../../../grounding/members.ts';
import { onSameLine } from '../../../grounding/space.ts';
import { plainText } from '../../../grounding/words.ts';
import { DELETE, LESS, MORE } from '../vocabulary/controls.ts';
import { captionOf, controlsOf, findControls, isInNavigation, says } from './controls.ts';
import { listing, showing } from './page.ts';
import { sectionCalled } from './panels.ts';

const MOST_LABELS_OF_A_CARD = 8;

/** Whether the text is the name and then its details: "Milk (2 l)", or the "Pay rent Overdue" of two spans run together. */
function leadsWith(text: string, name: string): boolean {
  const rest = text.slice(name.length);
  const endsInLowerCase = /\s\p{Ll}+$/u.test(name);
  return (
    plainText(text.slice(0, name.length)) === plainText(name) &&
    (/^(\n|, | [-–—·•|] | \()/.test(rest) || (endsInLowerCase && /^ \p{Lu}/u.test(rest)))
  );
}

/** The texts that list an entry of this very name. "Pay rent deposit" is not "Pay rent". */
export function entriesCalled(screen: Screen, name: string, section?: Element[]): Element[] {
  const layout = layoutOf(screen);
  const usable = (texts: Element[]): Element[] =>
    texts.filter(
      (text) =>
        !text.covered &&
        !isInNavigation(screen, text) &&
        !texts.some((inner) => inner !== text && layout.contains(text, inner)),
    );
  const mentioning = showing(screen, name).filter((text) => !section || section.includes(text));
  const same = usable(mentioning.filter((text) => plainText(labelOf(text)) === plainText(name)));
  if (same.length > 0) return same;
  // "Invoice 2" is not "Invoice", but "Mug × 2" and "Mug $5" are "Mug".
  const counted = listing(screen, name).filter((text) =>
    /[×x]\s?\d|\d\s?[×x]|\p{Sc}|qty|quantity/iu.test(plainText(labelOf(text)).replace(plainText(name), '')),
  );
  return usable(mentioning.filter((text) => counted.includes(text) || leadsWith(labelOf(text), name)));
}

/** The controls of the entry's own row or, where it has none, of its page or its line. */
export function controlsBeside(screen: Screen, entry: Element): Element[] {
  const layout = layoutOf(screen);
  const row = rowOf(layout, entry);
  const others = controlsOf(screen).filter((control) => !layout.contains(control, entry));
  if (row) return others.filter((control) => layout.contains(row, control));
  const box = layout.closest(entry, (above) => others.some((control) => layout.contains(above, control)));
  const inBox = others.filter((control) => (!box || layout.contains(box, control)) && !rowOf(layout, control));
  const isAlone = entry.role === 'heading' || (box !== undefined && layout.labelsIn(box) <= MOST_LABELS_OF_A_CARD);
  return isAlone && findControls(screen, DELETE, inBox).length <= 1
    ? inBox
    : inBox.filter(({ bounds }) => onSameLine(bounds, entry.bounds));
}

export interface Stepper {
  plus: Element;
  minus: Element;
  /** What shows the quantity: a number of its own, or the entry's text, as in "Lamp × 2". */
  number: Element;
  quantity: number;
}

/** The plus and minus beside an entry, and the number that they change. */
export function stepperOf(screen: Screen, entry: Element): Stepper | undefined {
  const own = controlsBeside(screen, entry).filter(
    (control) => !says(captionOf(screen, control), ['more options', 'delete']),
  );
  const [[plus], [minus]] = [findControls(screen, MORE, own), findControls(screen, LESS, own)];
  if (!plus || !minus) return undefined;
  const between = screen.elements.slice(
    Math.max(0, Math.min(plus.index, minus.index) - 2),
    Math.max(plus.index, minus.index) + 2,
  );
  const number = between.find((element) => /^\d+$/.test(element.value ?? labelOf(element))) ?? entry;
  return { plus, minus, number, quantity: numberOn(number) || 0 };
}

/** The whole number that an element holds or ends with; NaN if it has none. */
export function numberOn(element: Element): number {
  return Number(/^(?:\D{0,12}|.+ (?:[×x]|qty:?|quantity:?) ?)(\d+)$/i.exec(element.value ?? labelOf(element))?.[1]);
}

/** The stepper of that product, in the cart if the screen shows one. */
export function stepperFor(screen: Screen, name: string): Stepper | undefined {
  const entries = [...entriesCalled(screen, name, sectionCalled(screen, 'cart')), ...entriesCalled(screen, name)];
  return entries.map((entry) => stepperOf(screen, entry)).find(Boolean);
}

export const quantityOf = (screen: Screen, name: string): number => stepperFor(screen, name)?.quantity ?? 0;
