// Scrolling in search of what a list has not drawn yet.
import { areaOf, type Direction } from '../domain/geometry.ts';
import { descendantsOf, type Element, type Screen } from '../domain/screen.ts';
import type { StepContext } from './context.ts';
import { StepFailure, targetFailure } from './failure.ts';
import type { Aim } from './reach.ts';
import { appearanceOf } from './stage.ts';

/** A target that is only late gets this long before the screen is scrolled in search of it. */
const SEARCH_AFTER_MS = 900;
const MOST_SCROLLS = 60;
/** A shorter list on a page is drawn whole. */
const FEWEST_VIRTUAL_ROWS = 6;

/** Scrolls or swipes until `isDone`, and says whether that came before the end of the content. */
export async function scrollUntil(
  { stage }: StepContext,
  direction: Direction,
  isDone: (screen: Screen) => boolean,
  within?: Aim,
  kind: 'scroll' | 'swipe' = 'scroll',
): Promise<boolean> {
  let screen = await stage.settle();
  for (let scrolls = 0; scrolls < MOST_SCROLLS; scrolls++) {
    if (isDone(screen)) return true;
    const container = within?.find(screen);
    if (within && container && container.kind !== 'found') throw targetFailure(within.words, container);
    const before = appearanceOf(screen);
    await stage.perform({
      kind,
      direction,
      element: container?.kind === 'found' ? container.element : undefined,
    });
    screen = await stage.settle();
    if (appearanceOf(screen) === before) return false;
  }
  throw new StepFailure('error', `Scrolled ${direction} ${MOST_SCROLLS} times without reaching the end`);
}

/** The largest long list on a page. Only scrolling tells whether it draws all its rows. */
function longListOn(screen: Screen): Element | undefined {
  const lists = screen.elements.filter(
    (element) =>
      element.scrollable &&
      !element.covered &&
      !element.offscreen &&
      descendantsOf(screen, element).length >= FEWEST_VIRTUAL_ROWS,
  );
  // What floats over the page, as an open dropdown does, comes last.
  return (
    lists.findLast((list) => descendantsOf(screen, list).some(({ role }) => role === 'option')) ??
    lists.toSorted((a, b) => areaOf(b.bounds) - areaOf(a.bounds))[0]
  );
}

/** Goes down a page's long list, and then up it. */
export async function searchLists({ stage }: StepContext, isFound: (screen: Screen) => boolean): Promise<boolean> {
  let screen = await stage.settle();
  const ref = screen.platform === 'web' ? longListOn(screen)?.ref : undefined;
  for (const direction of ref ? (['down', 'up'] as const) : []) {
    for (let scrolls = 0; scrolls < MOST_SCROLLS; scrolls++) {
      const [list, before] = [screen.elements.find((element) => element.ref === ref), appearanceOf(screen)];
      if (!list) return false;
      await stage.perform({ kind: 'scroll', direction, element: list });
      screen = await stage.settle();
      if (isFound(screen)) return true;
      if (appearanceOf(screen) === before) break;
    }
  }
  return false;
}

/** Goes down a page whose blocks fade in, for as long as one has yet to. */
async function unveil(context: StepContext, isFound: (screen: Screen) => boolean): Promise<boolean> {
  await scrollUntil(context, 'down', (screen) => isFound(screen) || !screen.hasMoreBelow);
  return isFound(await context.stage.settle());
}

/**
 * A native list holds only the rows in view, so what is missing may be further along it. Searches at most once.
 * `onPages`: so may a virtual list on the web.
 */
export function listSearch(
  context: StepContext,
  isFound: (screen: Screen) => boolean,
  onPages = false,
): (screen: Screen, waitedMs: number) => Promise<boolean> {
  let searched = false;
  let hasUnveiled = false;
  return async (screen, waitedMs) => {
    if (searched || waitedMs < SEARCH_AFTER_MS) return false;
    if (screen.hasMoreBelow && !hasUnveiled && !screen.elements.some(({ covered }) => covered)) {
      hasUnveiled = true;
      return unveil(context, isFound);
    }
    if (screen.platform === 'web' && !onPages) return false;
    if (!screen.elements.some((element) => element.scrollable && !element.covered)) return false;
    searched = true;
    if (screen.platform === 'web') return searchLists(context, isFound);
    return (await scrollUntil(context, 'down', isFound)) || scrollUntil(context, 'up', isFound);
  };
}
