import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { CommandOf } from '../../domain/step.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { ground } from '../../grounding/ground.ts';
import { layoutOf } from '../../grounding/layout.ts';
import type { StepContext } from '../context.ts';
import { StepFailure, targetFailure } from '../failure.ts';
import { aimAt, oneOf, reach, type Aim } from '../reach.ts';
import { scrollUntil, searchLists } from '../search.ts';
import { awaitChange } from './effects.ts';

const MAIN_CONTENT = /^(the|my) (\p{Ll}+ )?(list|feed|form|results|table|content|grid|timeline|article)$/u;

/** "The feed" is the page itself, unless the screen has one thing of that name that scrolls. */
async function containerOf(within: Target | undefined, context: StepContext): Promise<Aim | undefined> {
  const target = within && context.values.fill(within);
  const aim = target && aimAt(target, 'scroll');
  const isGeneric = target?.kind === 'phrase' && MAIN_CONTENT.test(target.words);
  return isGeneric && aim?.find(await context.stage.settle()).kind !== 'found' ? undefined : aim;
}

export async function scroll({ direction, within, toEnd }: CommandOf<'scroll'>, context: StepContext): Promise<void> {
  const container = await containerOf(within, context);
  if (toEnd) await scrollUntil(context, direction, () => false, container);
  else if (container) await reach(context, container, (element) => ({ kind: 'scroll', direction, element }));
  else await context.stage.settle().then(() => context.stage.perform({ kind: 'scroll', direction }));
  context.note('action', `Scrolled ${direction}${toEnd ? ' to the end' : ''}`);
}

export async function scrollTo(
  { target, direction, within, swipe: way }: CommandOf<'scrollTo'>,
  context: StepContext,
): Promise<void> {
  const aim = aimAt(context.values.fill(target), 'read');
  const container = await containerOf(within, context);
  const isListed = (screen: Screen): boolean => aim.find(screen).kind !== 'missing';
  const isSwiped = (way === 'left' || way === 'right') && (await context.stage.settle()).platform === 'web';
  const isFound = isSwiped
    ? await scrollUntil(context, way, isListed, container, 'swipe')
    : await scrollUntil(context, direction ?? 'down', isListed, container);
  const isFoundAbove = !isFound && !direction && (await scrollUntil(context, 'up', isListed, container));
  if (!isFound && !isFoundAbove && !container) await searchLists(context, isListed);
  let revealed = false;
  const seen = await context.stage.until(async (screen) => {
    const found = aim.find(screen);
    // Any one of several matches shows that the scrolling has arrived.
    const element =
      found.kind === 'found' ? found.element : found.kind === 'ambiguous' ? found.candidates[0] : undefined;
    if (!element)
      return targetFailure(aim.words, { kind: 'missing', candidates: 'candidates' in found ? found.candidates : [] });
    if (!element.offscreen) return context.focus(screen, element).then(() => ({ value: element }));
    if (revealed)
      return new StepFailure('failed', `Scrolling does not bring the ${describeElement(element)} into view`);
    revealed = true;
    return context.stage.perform({ kind: 'reveal', element }).then(() => 'again' as const);
  });
  context.note('action', `Scrolled until the ${describeElement(seen)} was in view`);
}

/** A swipe along a list may find it at its end, and what a map or a picture does cannot be read. */
function mayLeaveNoTrace(screen: Screen, element: Element | undefined, isVertical: boolean): boolean {
  if (!element) return isVertical || screen.elements.some(({ role }) => role === 'image');
  return (
    layoutOf(screen).labelsIn(element) === 0 || element.role === 'image' || (isVertical && Boolean(element.scrollable))
  );
}

/** A swipe may delete, so a sentence that only mentions the name is no more its target than it is a tap's. */
function aimAtSwiped(target: Filled<Target>): Aim {
  const aim = aimAt(target, 'read');
  return {
    ...aim,
    find(screen) {
      const found = aim.find(screen);
      const isWords = found.kind === 'found' && found.loose && found.element.role === 'text';
      return isWords && ground(target, screen, 'tap').kind === 'missing' ? oneOf([], [found.element]) : found;
    },
  };
}

export async function swipe({ direction, target }: CommandOf<'swipe'>, context: StepContext): Promise<void> {
  const { element, screen } = target
    ? await reach(context, aimAtSwiped(context.values.fill(target)), (swiped) => ({
        kind: 'swipe',
        direction,
        element: swiped,
      }))
    : { element: undefined, screen: await context.stage.settle() };
  if (!target) await context.stage.perform({ kind: 'swipe', direction });
  const done = `Swiped ${direction}${element ? ` on the ${describeElement(element)}` : ''}`;
  if (!mayLeaveNoTrace(screen, element, direction === 'up' || direction === 'down'))
    await awaitChange(context, screen, done);
  context.note('action', done);
}
