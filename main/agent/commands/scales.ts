// Sliders and ratings.
import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import { gapBetween, onSameLine } from '../../grounding/space.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAgain, findAgain, oneOf, reach, type Aim, type Reached } from '../reach.ts';
import { starLinesOn } from '../../grounding/lines.ts';
import { awaitChange, looksOf } from './effects.ts';

const SPAN = /^(\p{Sc}?[\d.,]+%?) ?(?:-|–|to|and) ?(\p{Sc}?[\d.,]+%?)$/u;

const END_OF_SPAN = /\b(min|max|from|to|start|end|low|high|upper)/i;

/** The thumbs of a slider. Bass and Treble may share a line, and are two sliders. */
export function thumbsOf({ elements }: Screen, slider: Element): Element[] {
  const isPair = ({ name }: Element): boolean =>
    !name || !slider.name || name === slider.name || END_OF_SPAN.test(`${name} ${slider.name}`);
  return elements.filter(
    (thumb) => thumb.role === 'slider' && onSameLine(thumb.bounds, slider.bounds) && isPair(thumb),
  );
}

/** "30 to 70" takes a slider with two thumbs. */
export async function slide(context: StepContext, aim: Aim, reached: Reached, written: string): Promise<void> {
  const [, low, high] = SPAN.exec(written) ?? [];
  const { element, screen } = reached;
  if (!low || !high) return moveThumb(context, aim, element, written);
  const [first, second, third] = thumbsOf(screen, element);
  if (!first || !second || third)
    throw new StepFailure('failed', `The ${describeElement(element)} takes one value, not "${written}"`, element);
  const moves: [Element, string][] = [
    [first, low],
    [second, high],
  ];
  // A thumb cannot pass the other.
  for (const [thumb, end] of numberIn(low) > Number(second.value) ? moves.toReversed() : moves)
    await moveThumb(context, aimAgain({ element: thumb, screen }, aim.words), thumb, end);
}

const numberIn = (written: string): number => Number.parseFloat(written.replace(/^\p{Sc}|,(?=\d{3})/gu, ''));

async function moveThumb(context: StepContext, aim: Aim, slider: Element, written: string): Promise<void> {
  const { min, max } = slider.range ?? { min: 0, max: 100 };
  const ends: Record<string, number> = { min, minimum: min, max, maximum: max };
  const number = ends[written.toLowerCase().replace(/^the /, '')] ?? numberIn(written);
  const wanted = written.endsWith('%') ? min + ((max - min) * number) / 100 : number;
  if (!(wanted >= min && wanted <= max))
    throw new StepFailure('error', `"${written}" is not a number from ${min} to ${max}`);
  const reached = await reach(context, aim, (element) => ({ kind: 'setValue', element, value: String(wanted) }));
  // A finger cannot place a native slider exactly.
  const tolerance = (max - min) * (reached.screen.platform === 'web' ? 1e-6 : 0.03);
  const shown = await context.stage.until((screen) => {
    const value = findAgain(reached, screen)?.value ?? '';
    if (Math.abs(Number.parseFloat(value) - wanted) <= tolerance) return { value };
    return new StepFailure('failed', `The ${describeElement(slider)} is at "${value}", not ${wanted}`);
  });
  context.note('action', `The ${describeElement(slider)} is at ${shown}`);
}

/** The only line of stars, or else the one nearest to what names it. */
export function starsFor(screen: Screen, caption: Element | undefined): Element[] | undefined {
  const lines = starLinesOn(screen);
  if (!caption) return lines.length === 1 ? lines[0] : undefined;
  const gapTo = ([star]: Element[]): number =>
    star && star.index > caption.index ? gapBetween(caption.bounds, star.bounds) : Infinity;
  const [nearest] = lines.toSorted((a, b) => gapTo(a) - gapTo(b));
  return nearest && (lines.length === 1 || gapTo(nearest) < Infinity) ? nearest : undefined;
}

export async function rate(context: StepContext, starsOn: (screen: Screen) => Element[], count: number): Promise<void> {
  const aim: Aim = { words: `star ${count}`, find: (screen) => oneOf(starsOn(screen).slice(count - 1, count)) };
  // A second tap on the same star takes a rating back.
  const isSo = (screen: Screen): boolean => starsOn(screen).findLastIndex(({ checked }) => checked) === count - 1;
  const { screen } = await reach(context, aim, (element, shown) =>
    isSo(shown) ? undefined : { kind: 'tap', element },
  );
  const done = `Tapped star ${count}`;
  if (starsOn(screen).some(({ checked }) => checked === undefined)) await awaitChange(context, screen, done, looksOf);
  else
    await context.stage.until((later) =>
      isSo(later) || starsOn(later).length === 0
        ? { value: true }
        : new StepFailure('failed', `${done}, but the rating did not take it`),
    );
  context.note('action', `Gave ${count} of ${starsOn(screen).length} stars`);
}
