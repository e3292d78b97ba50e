import { centerOf } from '../../domain/geometry.ts';
import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { CommandOf } from '../../domain/step.ts';
import { layoutOf } from '../../grounding/layout.ts';
import { onSameLine } from '../../grounding/space.ts';
import type { StepContext } from '../context.ts';
import { StepFailure, targetFailure } from '../failure.ts';
import { aimAt, findAgain, reach } from '../reach.ts';
import { awaitChange } from './effects.ts';

type Side = NonNullable<CommandOf<'drag'>['side']>;

/** The entries of the list that holds both, and the places of the two in it. */
function listOf(screen: Screen, moved: Element, other: Element): { entries: Element[]; from: number; to: number } {
  const layout = layoutOf(screen);
  const entries = layout.childrenOf(layout.commonAncestor(moved, other));
  const placeOf = (part: Element): number => entries.findIndex((entry) => layout.contains(entry, part));
  return { entries, from: placeOf(moved), to: placeOf(other) };
}

/** A dragged entry takes the place of the one that it is dropped on, so that is not always the one named. */
function entryToDisplace(screen: Screen, moved: Element, other: Element, side: Side): Element | undefined {
  const { entries, from, to } = listOf(screen, moved, other);
  const place = side === 'before' ? to - Number(from < to) : to + Number(from > to);
  return place === from ? undefined : place === to ? other : entries[place];
}

function liesOn(side: Side, moved: Element, other: Element): boolean {
  const axis = onSameLine(moved.bounds, other.bounds) ? 'x' : 'y';
  return centerOf(moved.bounds)[axis] < centerOf(other.bounds)[axis] === (side === 'before');
}

export async function drag({ target, onto, side }: CommandOf<'drag'>, context: StepContext): Promise<void> {
  const source = aimAt(context.values.fill(target), 'read');
  const destination = aimAt(context.values.fill(onto), 'read');
  const place = await reach(context, destination);
  let isInPlace = false;
  const dragged = await reach(context, source, (element, screen) => {
    const found = destination.find(screen);
    if (found.kind !== 'found') throw targetFailure(destination.words, found);
    const drop = side ? entryToDisplace(screen, element, found.element, side) : found.element;
    isInPlace = !drop;
    return drop && { kind: 'drag', element, onto: drop };
  });
  const [name, placeName] = [dragged, place].map(({ element }) => describeElement(element));
  if (isInPlace) return context.note('action', `The ${name} was already ${side} the ${placeName}`);
  const done = `Dragged the ${name} ${side ?? 'onto'} the ${placeName}`;
  await awaitChange(context, dragged.screen, done);
  if (side)
    await context.stage.until((screen) => {
      // A list may redraw its rows in the old elements, so these are found by their words.
      const [moved, other] = [dragged, place].map((was) => {
        const twins = screen.elements.filter(
          ({ role, name }) => role === was.element.role && name === was.element.name,
        );
        return twins.length === 1 ? twins[0] : findAgain(was, screen);
      });
      return moved && other && liesOn(side, moved, other)
        ? { value: true }
        : new StepFailure('failed', `${done}, but it did not stay there`);
    });
  context.note('action', done);
}
