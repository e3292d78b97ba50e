// A number with a minus and a plus, which component kits seldom name or tie to its caption.
import type { Element, Screen } from '../../domain/screen.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { isInput, isWording, labelOf, layoutOf, once } from '../../grounding/layout.ts';
import { rowOf } from '../../grounding/members.ts';
import { inRivalRows } from '../../grounding/relations.ts';
import { gapBetween, heightOf, onSameLine, widthOf } from '../../grounding/space.ts';
import { wordingOfCode } from '../../grounding/words.ts';
import { aimAtCaption } from '../reach.ts';

export interface Stepper {
  number: Element;
  minus: Element;
  plus: Element;
}

/** How far from the number, in document order, its buttons may be. */
const REACH = 5;
const PLUS = /^[+＋]$|\b(plus|add|increase|increment|inc|more|up)\b/;
const MINUS = /^[-−–—]$|\b(minus|dash|remove|subtract|decrease|decrement|dec|less|fewer|down)\b/;

function stepperAt(screen: Screen, number: Element): Stepper | undefined {
  const layout = layoutOf(screen);
  const buttons = screen.elements
    .slice(Math.max(0, number.index - REACH), number.index + REACH + 1)
    .filter((each) => layout.ownerOf(each) === each && !isInput(each) && !layout.contains(each, number))
    .filter(({ bounds }) => widthOf(bounds) < heightOf(bounds) * 3)
    .filter(({ bounds }) => gapBetween(bounds, number.bounds) < Math.max(widthOf(bounds), heightOf(bounds)) * 1.5)
    // In a tight list, the buttons of the row above are within reach too.
    .filter((each) => !inRivalRows(layout, each, number))
    .toSorted((a, b) => Number(onSameLine(b.bounds, number.bounds)) - Number(onSameLine(a.bounds, number.bounds)));
  const saying = (words: RegExp): Element | undefined =>
    buttons.find((button) =>
      layout
        .subtreeOf(button, 3)
        .some(({ name, text, id, clues }) =>
          (name ? [name, text] : [text, id, clues]).some(
            (each) => each && words.test(wordingOfCode(each).plain || each),
          ),
        ),
    );
  const [minus, plus] = [saying(MINUS), saying(PLUS)];
  return minus && plus && minus !== plus ? { number, minus, plus } : undefined;
}

export const steppersOn = once((screen: Screen): Stepper[] =>
  screen.elements
    .filter((element) => !element.covered && /^\d+$/.test(element.value ?? labelOf(element)))
    .flatMap((number) => stepperAt(screen, number) ?? []),
);

/** The stepper that the target names, or that comes next after the words that it names. */
export function stepperNamed(screen: Screen, target: Filled<Target>): Stepper | undefined {
  const steppers = steppersOn(screen);
  const caption = steppers.length > 0 ? aimAtCaption(target).find(screen) : undefined;
  // A product's picture has its name too.
  const [element, rival] =
    caption?.kind === 'ambiguous'
      ? caption.candidates.filter(({ role }) => role !== 'image')
      : [caption?.kind === 'found' ? caption.element : undefined];
  if (!element || rival) return undefined;
  const layout = layoutOf(screen);
  const stepper = steppers.find(({ number, plus }) => Math.max(number.index, plus.index) >= element.index);
  if (!stepper) return undefined;
  if (element === stepper.number) return stepper;
  const start = Math.min(stepper.minus.index, stepper.number.index);
  const between = screen.elements
    .slice(layout.endOf(element), start)
    .filter((each) => isWording(each) || isInput(each));
  const row = rowOf(layout, element);
  if (isInput(element) || between.some(isInput) || (row && !layout.contains(row, stepper.number))) return undefined;
  // A caption beside it may have a line of explanation: "Adults", "Ages 13 or above".
  const isBeside = stepper.plus.bounds[1] < element.bounds[3] && stepper.plus.bounds[3] > element.bounds[1];
  return row || between.length <= Number(isBeside) ? stepper : undefined;
}
