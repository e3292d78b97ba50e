// Controls that are a line of small equal parts: the stars of a rating, the boxes of a code, the keys of a keypad.
import type { Element, Screen } from '../domain/screen.ts';
import { labelOf, layoutOf } from './layout.ts';
import { gapBetween, heightOf, onSameLine, widthOf } from './space.ts';

const STAR = /(?:\b|_)(?:stars?|rate|rating)(?:\b|_)|[★☆⭐]/i;

const isUsable = ({ covered, disabled }: Element): boolean => !covered && !disabled;
const isSmall = ({ bounds }: Element): boolean => widthOf(bounds) <= heightOf(bounds) * 2.2;

function linesOf(parts: Element[], fewest: number): Element[][] {
  const lines: Element[][] = [];
  for (const part of parts) {
    const last = lines.at(-1)?.at(-1);
    const isNext =
      last && onSameLine(last.bounds, part.bounds) && gapBetween(last.bounds, part.bounds) < widthOf(part.bounds) * 1.5;
    if (isNext) lines.at(-1)?.push(part);
    else lines.push([part]);
  }
  return lines.filter((line) => line.length >= fewest);
}

export function starLinesOn(screen: Screen): Element[][] {
  const layout = layoutOf(screen);
  const stars = screen.elements.filter(
    (element) =>
      isUsable(element) &&
      isSmall(element) &&
      layout.ownerOf(element) &&
      STAR.test(`${element.name} ${element.id} ${element.clues}`),
  );
  // A star may be listed as its wrapper, its picture and its radio button.
  const radios = stars.filter(({ role }) => role === 'radio');
  // One more radio button may stand for no stars at all.
  const best = (radios.length > 0 ? radios : stars).filter(({ name }) => !/^(0\b|empty$)/i.test(name));
  return linesOf(
    best.filter((star, at) => (best[at + 1]?.index ?? Infinity) >= layout.endOf(star)),
    3,
  );
}

export function codeBoxesOn(screen: Screen): Element[] | undefined {
  const isBox = (field: Element): boolean => isSmall(field) || (!field.name && !field.hint);
  const lines = linesOf(
    screen.elements.filter((element) => element.role === 'field' && isUsable(element) && isBox(element)),
    4,
  );
  return lines.length === 1 ? lines[0] : undefined;
}

/** The keys of a keypad that the app draws itself, by their digits. A phone's keys may have letters too: "2 ABC". */
export function keypadOn(screen: Screen): Map<string, Element> | undefined {
  const layout = layoutOf(screen);
  const keys = new Map<string, Element>();
  for (const element of screen.elements) {
    const digit = /^(\d)(?:,? ?[A-Z]{3,4})?$/.exec(labelOf(element))?.[1];
    if (digit && isUsable(element) && (layout.hidesControls || layout.ownerOf(element))) keys.set(digit, element);
  }
  const [one, four] = [keys.get('1'), keys.get('4')];
  // The numbers of a scale or of pages stand in one line.
  return keys.size === 10 && one && four && !onSameLine(one.bounds, four.bounds) ? keys : undefined;
}
