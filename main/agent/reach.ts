import type { Action } from '../domain/action.ts';
import { describeElement, type Element, type Screen } from '../domain/screen.ts';
import type { Intent, Target } from '../domain/target.ts';
import type { Filled } from '../domain/text.ts';
import { titleOf } from '../grounding/context.ts';
import { ground, isSameControl, type Grounding } from '../grounding/ground.ts';
import { layoutOf } from '../grounding/layout.ts';
import { locate } from '../grounding/locator.ts';
import { consentDismissal } from './consent.ts';
import type { StepContext } from './context.ts';
import { StepFailure, targetFailure } from './failure.ts';
import { listSearch } from './search.ts';
import type { Attempt } from './stage.ts';
import { closingOfPopup } from './widgets/leftovers.ts';

/** How to find an element, and what to call it if it is not there. */
export interface Aim {
  words: string;
  find(screen: Screen): Grounding;
  /** The row that may show it only while the pointer is over it. */
  row?: Filled<Target>;
  /** The closed control that may hold it. It is reached in its place, when nothing else has brought it up. */
  holder?(screen: Screen): Element | undefined;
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

/** Aims at the words that name a control, whatever the step calls the control itself: the "Country" of "the Country dropdown". */
export function aimAtCaption(target: Filled<Target>): Aim {
  if (target.kind === 'locator') return aimAt(target, 'read');
  const readings = target.readings.flatMap((reading) => (reading.name ? { ...reading, roles: undefined } : []));
  return aimAt({ ...target, readings }, 'read');
}

/** The element that `reached` has become on a later screen. */
export function findAgain({ element, screen }: Reached, later: Screen): Element | undefined {
  const same = element.ref === undefined ? undefined : later.elements.find(({ ref }) => ref === element.ref);
  if (same) return same;
  const located = ground(locate(element, screen), later, 'read');
  if (located.kind === 'found') return located.element;
  return later.elements.find(({ role, bounds }) => role === element.role && String(bounds) === String(element.bounds));
}

/** Aims at what `reached` has become. */
export function aimAgain(reached: Reached, words: string): Aim {
  return { words, find: (screen) => oneOf([findAgain(reached, screen) ?? []].flat()) };
}

/** `near` are shown if there is no match. */
export function oneOf(matches: Element[], near: Element[] = []): Grounding {
  const [element, ...others] = matches;
  if (!element) return { kind: 'missing', candidates: near };
  return others.length > 0 ? { kind: 'ambiguous', candidates: matches } : { kind: 'found', element };
}

/** A test for what was not on an earlier screen. What has only moved, or been drawn anew in its place, is not new. */
export function newSince(before: Screen): (element: Element) => boolean {
  const keysOf = ({ ref, role, name, bounds }: Element): string[] =>
    (before.platform === 'web' ? [bounds, ref] : [bounds]).map((identity) => `${role} ${name} ${identity}`);
  const known = new Set(before.elements.flatMap(keysOf));
  return (element) => !keysOf(element).some((key) => known.has(key));
}

/** The screen with only some elements left to be found. The others keep their places, and lose their words. */
export function confined(screen: Screen, isKept: (element: Element) => boolean): Screen {
  const blank = ({ index, parent, bounds }: Element): Element => ({
    index,
    parent,
    bounds,
    role: 'group',
    name: '',
    covered: true,
  });
  return { ...screen, elements: screen.elements.map((element) => (isKept(element) ? element : blank(element))) };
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
  const search = listSearch(context, (screen) => aim.find(screen).kind !== 'missing', !aim.isRule);
  const dismissConsent = consentDismissal(context);
  let hovered: string | undefined;
  let revealed: string | undefined;
  let hasClosedPopup = false;

  async function hoverRow(screen: Screen, holder: Element | undefined): Promise<boolean> {
    const row = aim.row && screen.platform === 'web' ? ground(aim.row, screen, 'read') : undefined;
    if (row?.kind !== 'found' || hovered === String(row.element.bounds)) return false;
    // A menu that opens under the pointer would already be open when it is tapped.
    if (holder && isSameControl(screen, holder, row.element)) return false;
    hovered = String(row.element.bounds);
    await stage.perform({ kind: row.element.offscreen ? 'reveal' : 'hover', element: row.element });
    return true;
  }

  /** A long search may use up the time, so what it finds is brought into view at once, ready for the last look. */
  async function searchFor(screen: Screen, waitedMs: number): Promise<boolean> {
    if (!(await search(screen, waitedMs))) return false;
    const found = aim.find(await stage.settle());
    if (found.kind === 'found' && found.element.offscreen)
      await stage.perform({ kind: 'reveal', element: found.element });
    return true;
  }

  async function closePopup(screen: Screen): Promise<boolean> {
    const action = hasClosedPopup ? undefined : closingOfPopup(screen);
    if (!action) return false;
    hasClosedPopup = true;
    await stage.perform(action);
    return true;
  }

  const clearWayTo = async (element: Element, screen: Screen): Promise<boolean> =>
    (await dismissConsent(screen, element)) || closePopup(screen);

  return stage.until(async (screen, waitedMs, isLastChance): Promise<Attempt<Reached>> => {
    let found = aim.find(screen);
    if (found.kind === 'missing') {
      const holder = aim.holder?.(screen);
      if (!isLastChance && (await hoverRow(screen, holder))) return 'again';
      if (holder) found = { kind: 'found', element: holder };
      else if (!isLastChance && (await searchFor(screen, waitedMs))) return 'again';
    }
    if (found.kind !== 'found') return targetFailure(aim.words, found);
    const { element } = found;
    const unusable = (why: string): StepFailure =>
      new StepFailure(
        'failed',
        {
          message: `The ${describeElement({ ...element, name: titleOf(layoutOf(screen), element) })} ${why}`,
          lookedFor: aim.words,
        },
        element,
      );
    if (element.covered) return (await clearWayTo(element, screen)) ? 'again' : unusable('is behind a dialog');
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
      return (await clearWayTo(element, screen)) ? 'again' : unusable(`is covered by ${outcome.by}`);
    if (action) context.replay?.touch(element, screen, aim.isRule ?? false);
    return { value: { element, screen } };
  });
}

export function tapOn(context: StepContext, aim: Aim): Promise<Reached> {
  return reach(context, aim, (element) => ({ kind: 'tap', element }));
}
