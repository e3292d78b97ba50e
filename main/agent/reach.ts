import type { Action } from '../domain/action.ts';
import type { Direction } from '../domain/geometry.ts';
import { describeElement, type Element, type Screen } from '../domain/screen.ts';
import type { Intent, Target } from '../domain/target.ts';
import type { Filled } from '../domain/text.ts';
import { ground } from '../grounding/ground.ts';
import { locate } from '../grounding/locator.ts';
import { consentDismissal } from './consent.ts';
import type { StepContext } from './context.ts';
import { StepFailure, targetFailure } from './failure.ts';
import { appearanceOf, type Attempt } from './stage.ts';

/** A target that is only late gets this long before the screen is scrolled in search of it. */
const SEARCH_AFTER_MS = 900;
const MOST_SCROLLS = 60;

/** How to find an element, and what to call it if it is not there. */
export interface Aim {
  words: string;
  find(screen: Screen): ReturnType<typeof ground>;
  /** The row that may show it only while the pointer is over it. */
  row?: Filled<Target>;
  /** It is found by its place, as "the first product" is, and so may be another element on every run. */
  isRule?: boolean;
}

export interface Reached {
  element: Element;
  screen: Screen;
}

export function wordsOf(target: Filled<Target>): string {
  if (target.kind === 'phrase') return `"${target.words}"`;
  return `${target.role} "${target.name || (target.id ?? '')}"${target.context ? ` near "${target.context}"` : ''}`;
}

export function aimAt(target: Filled<Target>, intent: Intent): Aim {
  const readings = target.kind === 'phrase' ? target.readings : [];
  const relations = readings.flatMap((reading) => reading.relations ?? []);
  const isRule =
    readings.some(({ ordinal, regions }) => ordinal ?? regions) ||
    relations.some(({ kind }) => !['row', 'near', 'inside'].includes(kind));
  return {
    words: wordsOf(target),
    find: (screen) => ground(target, screen, intent),
    row: relations[0]?.anchor,
    isRule,
  };
}

/** The element that `reached` has become on a later screen. */
export function findAgain({ element, screen }: Reached, later: Screen): Element | undefined {
  const same = element.ref === undefined ? undefined : later.elements.find(({ ref }) => ref === element.ref);
  if (same) return same;
  const located = ground(locate(element, screen), later, 'read');
  if (located.kind === 'found') return located.element;
  return later.elements.find(({ role, bounds }) => role === element.role && String(bounds) === String(element.bounds));
}

/** Scrolls until `isDone`, and says whether that came before the end of the content. */
export async function scrollUntil(
  { stage }: StepContext,
  direction: Direction,
  isDone: (screen: Screen) => boolean,
  within?: Aim,
): Promise<boolean> {
  let screen = await stage.settle();
  for (let scrolls = 0; scrolls < MOST_SCROLLS; scrolls++) {
    if (isDone(screen)) return true;
    const container = within?.find(screen);
    if (within && container && container.kind !== 'found') throw targetFailure(within.words, container);
    const before = appearanceOf(screen);
    await stage.perform({
      kind: 'scroll',
      direction,
      element: container?.kind === 'found' ? container.element : undefined,
    });
    screen = await stage.settle();
    if (appearanceOf(screen) === before) return false;
  }
  throw new StepFailure('error', `Scrolled ${direction} ${MOST_SCROLLS} times without reaching the end`);
}

/** A native list holds only the rows in view, so what is missing may be further along it. Searches at most once. */
export function listSearch(
  context: StepContext,
  isFound: (screen: Screen) => boolean,
): (screen: Screen, waitedMs: number) => Promise<boolean> {
  let searched = false;
  return async (screen, waitedMs) => {
    if (searched || waitedMs < SEARCH_AFTER_MS || screen.platform === 'web') return false;
    if (!screen.elements.some((element) => element.scrollable && !element.covered)) return false;
    searched = true;
    return (await scrollUntil(context, 'down', isFound)) || scrollUntil(context, 'up', isFound);
  };
}

/**
 * Waits for one element that is on screen, enabled and not covered, and gives it the action that `actionFor` returns.
 * Input is sent at most once: the loop goes on only while the device promises that it sent none.
 */
export function reach(
  context: StepContext,
  aim: Aim,
  actionFor: (element: Element, screen: Screen) => Action | undefined | Promise<Action | undefined> = () => undefined,
): Promise<Reached> {
  const { stage } = context;
  const search = listSearch(context, (screen) => aim.find(screen).kind !== 'missing');
  const dismissConsent = consentDismissal(context);
  let hovered: string | undefined;
  let revealed: string | undefined;

  async function hoverRow(screen: Screen): Promise<boolean> {
    const row = aim.row && screen.platform === 'web' ? ground(aim.row, screen, 'read') : undefined;
    if (row?.kind !== 'found' || hovered === String(row.element.bounds)) return false;
    hovered = String(row.element.bounds);
    await stage.perform({ kind: row.element.offscreen ? 'reveal' : 'hover', element: row.element });
    return true;
  }

  return stage.until(async (screen, waitedMs): Promise<Attempt<Reached>> => {
    const found = aim.find(screen);
    if (found.kind !== 'found') {
      const mayAppear = found.kind === 'missing' && ((await hoverRow(screen)) || (await search(screen, waitedMs)));
      return mayAppear ? 'again' : targetFailure(aim.words, found);
    }
    const { element } = found;
    const unusable = (why: string): StepFailure =>
      new StepFailure('failed', { message: `The ${describeElement(element)} ${why}`, lookedFor: aim.words }, element);
    if (element.covered) return (await dismissConsent(screen, element)) ? 'again' : unusable('is behind a dialog');
    if (element.disabled) return unusable('is disabled');
    if (element.offscreen) {
      if (revealed === String(element.bounds)) return unusable('is off the screen, and scrolling does not bring it in');
      revealed = String(element.bounds);
      await stage.perform({ kind: 'reveal', element });
      return 'again';
    }
    await context.focus(screen, element);
    const action = await actionFor(element, screen);
    const outcome = action ? await stage.perform(action) : undefined;
    if (outcome?.kind === 'stale') return 'again';
    if (outcome?.kind === 'blocked')
      return (await dismissConsent(screen, element)) ? 'again' : unusable(`is covered by ${outcome.by}`);
    if (action) context.replay?.touch(element, screen, aim.isRule ?? false);
    return { value: { element, screen } };
  });
}
