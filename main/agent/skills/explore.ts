// Looking through an app for something that is not on the screen, by moves that change no data.
import type { Element, Screen } from '../../domain/screen.ts';
import { isLow, unmarkedTabs } from '../../grounding/bars.ts';
import { labelOf, layoutOf } from '../../grounding/layout.ts';
import type { Decision, Situation, Turn } from '../planner.ts';
import { usualUser } from './credentials.ts';
import { goBack, lastTurn, tap } from './moves.ts';
import { captionOf, controlsOf, findControls, isLabelled, mayChangeData } from './seeing/controls.ts';
import { isBusy, isLinkHome, newControls, pageKey, pathOf, showsLoading, titlesOf } from './seeing/page.ts';
import { drawerOn } from './seeing/panels.ts';
import {
  closers,
  findDestination,
  findMenu,
  isAccountMenu,
  isInRecord,
  isUnknowable,
  leavesApp,
  sendsForm,
} from './seeing/ways.ts';
import { BACK, CLOSE, DECLINE, KEEP_SHOPPING, MENU } from './vocabulary/controls.ts';
import type { Phrases } from './vocabulary/phrases.ts';

const MOST_EXPLORING_TURNS = 16;
/** What is wanted may be about to appear, but some spinners never go. */
const LOADING_PATIENCE_MS = 3000;

function keyOf(screen: Screen, element: Element): string {
  const control = layoutOf(screen).ownerOf(element) ?? element;
  const href = control.href?.endsWith('#') ? undefined : control.href;
  return href ?? (captionOf(screen, control).replace(/[\s\d()]+$/, '') || `${control.id} ${control.bounds}`);
}

function exploringTurns({ history }: Situation): Turn[] {
  return history.filter(({ purpose }) => purpose === 'explore');
}

/** The controls that have not been tried: anywhere, or, for those that each page has its own of, on this page. */
function untried(situation: Situation, isPerPage = false): Element[] {
  const { screen } = situation;
  const turns = exploringTurns(situation).filter(({ before }) => !isPerPage || pageKey(before) === pageKey(screen));
  const tried = new Set(turns.flatMap(({ before, element }) => (element ? keyOf(before, element) : [])));
  return controlsOf(screen).filter(
    (control) =>
      !control.disabled &&
      !tried.has(keyOf(screen, control)) &&
      !sendsForm(screen, control) &&
      !isUnknowable(screen, control) &&
      !isInRecord(screen, control),
  );
}

/** The menu that the last move opened: the label of its button, and the controls that it brought up. */
function openedMenu(situation: Situation): { caption: string; items: Element[] } | undefined {
  const { screen, history } = situation;
  const turn = history.at(-1);
  const opener =
    ['explore', 'try account'].includes(turn?.purpose ?? '') &&
    turn?.element &&
    layoutOf(turn.before).ownerOf(turn.element);
  if (!turn || !opener || turn.before.location !== screen.location) return undefined;
  const items = newControls(turn.before, screen);
  // "More" may be a tab like any other.
  const isPage = pageKey(turn.before) !== pageKey(screen) && !screen.elements.some(({ covered }) => covered);
  const isMenu =
    isLabelled(turn.before, opener, MENU) ||
    isAccountMenu(turn.before, opener, usualUser(situation)) ||
    items.some(({ role }) => role === 'menuitem');
  return isMenu && items.length > 0 && !isPage ? { caption: captionOf(turn.before, opener), items } : undefined;
}

/** Closes the menu that exploring has just opened, so that it is in nobody's way. */
export function closeMenu(situation: Situation, purpose = 'close menu'): Decision | undefined {
  const { screen } = situation;
  const menu = openedMenu(situation);
  if (!menu) return undefined;
  const [close] = [
    ...findControls(screen, CLOSE, closers(screen, menu.items)),
    ...findControls(
      screen,
      [menu.caption, ...MENU].filter(Boolean),
      controlsOf(screen).filter((control) => !isUnknowable(screen, control)),
    ),
  ];
  if (close) return tap(screen, close, purpose);
  return screen.platform === 'android'
    ? goBack(purpose)
    : { kind: 'act', command: { kind: 'press', key: 'Escape' }, purpose };
}

/**
 * Puts away a dialog or a drawer that was there before the goal looked, such as an offer or the last step's "Added to your cart".
 * One that holds the `wanted` control stays.
 */
export function clearOverlay(situation: Situation, wanted?: Element): Decision | undefined {
  const { screen, history } = situation;
  const layout = layoutOf(screen);
  const drawer = drawerOn(screen);
  const isOverlaid = !wanted && screen.elements.some(({ covered, clickable }) => covered && clickable);
  const isInTheWay = isOverlaid || (drawer && !(wanted && layout.contains(drawer, wanted)));
  if (!isInTheWay || ['explore', 'clear overlay', 'open product'].includes(history.at(-1)?.purpose ?? ''))
    return undefined;
  const own = closers(screen).filter((control) => isOverlaid || (drawer && layout.contains(drawer, control)));
  // A notice's only button does nothing but put it away.
  const [exit] = findControls(
    screen,
    [...CLOSE, ...DECLINE, ...KEEP_SHOPPING, ...(own.length === 1 ? ['ok'] : [])],
    own,
  );
  return exit && tap(screen, exit, 'clear overlay');
}

export function openMenu(situation: Situation): Decision | undefined {
  const menu = findMenu(situation.screen, untried(situation), usualUser(situation));
  return menu && tap(situation.screen, menu, 'explore');
}

/** An app that does not mark the open tab of its bottom bar has begun on the first. */
function firstTabBeside(screen: Screen, turn: Turn | undefined): Element | undefined {
  const tapped = turn?.element && keyOf(turn.before, turn.element);
  const tabs = unmarkedTabs(layoutOf(screen)).filter((tab) => isLow(screen, tab));
  const at = tabs.findIndex((tab) => keyOf(screen, tab) === tapped);
  const [first] = tabs.filter(({ parent }) => parent === tabs[at]?.parent);
  return first && first !== tabs[at] && !mayChangeData(screen, first) ? first : undefined;
}

/** The next move back to the page where a look around began. Nothing once there, or where no way back is evident. */
export function retrace(situation: Situation, start: Screen): Decision | undefined {
  const { screen, history } = situation;
  const isOverlaid = (shown: Screen): boolean =>
    shown.elements.some(({ covered }) => covered) || drawerOn(shown) !== undefined;
  const [close] =
    isOverlaid(screen) && !isOverlaid(start) && !lastTurn(situation, 'return')
      ? findControls(screen, CLOSE, closers(screen))
      : [];
  if (close) return tap(screen, close, 'return');
  if (pageKey(screen) === pageKey(start) || (isOverlaid(screen) && openedMenu(situation))) return closeMenu(situation);
  const returns = history.filter(({ purpose }) => purpose === 'return').length;
  if (returns >= history.length - returns) return undefined;
  if (screen.platform === 'web' && screen.location !== start.location) return goBack('return');
  const current = controlsOf(start).filter(({ selected }) => selected);
  const names = [...current.map((tab) => captionOf(start, tab)), ...titlesOf(start).map(labelOf).toReversed()];
  const ways = controlsOf(screen).filter((control) => !mayChangeData(screen, control));
  const passed = history.flatMap(({ before }) =>
    pageKey(before) === pageKey(screen) ? [] : titlesOf(before).map(labelOf),
  );
  const [way] = findControls(screen, [...names, ...BACK, ...passed], ways);
  // Over a page that another has opened, the icon in the corner is its arrow back.
  const corner = ways.find(
    (control) =>
      !captionOf(screen, control) &&
      !isLabelled(screen, control, MENU) &&
      control.bounds[2] < screen.size.width / 5 &&
      control.bounds[3] < screen.size.height / 8,
  );
  const back = way ?? (returns === 0 ? (corner ?? firstTabBeside(screen, history.at(-1))) : undefined);
  return back && tap(screen, back, 'return');
}

/** Out of a dialog or a page that led nowhere. */
function retreat(situation: Situation): Decision | undefined {
  const { screen } = situation;
  const isInDialog = screen.elements.some(({ role, covered }) => covered || role === 'dialog');
  const isLogo = (control: Element): boolean =>
    isLinkHome(control) && pathOf(screen.location) !== '/' && !leavesApp(screen, control);
  const exit =
    findControls(screen, isInDialog ? [...BACK, ...CLOSE] : BACK, closers(screen, untried(situation, true)))[0] ??
    untried(situation).find(isLogo);
  if (exit) return tap(screen, exit, 'explore');
  // Going back from where the step began could leave the app.
  const last = exploringTurns(situation).at(-1);
  const hasGoneIn = last?.element && screen.platform === 'web' && last.before.location !== screen.location;
  return hasGoneIn ? goBack('explore') : undefined;
}

/** The next place to look: behind one of the `leads`, in a menu, on another tab, or back. Nothing when all are tried. */
export function explore(situation: Situation, leads: Phrases): Decision | undefined {
  const { screen } = situation;
  const isLoading = situation.waitedMs < LOADING_PATIENCE_MS && (showsLoading(screen) || !screen.settled);
  if (isLoading || isBusy(screen) || exploringTurns(situation).length >= MOST_EXPLORING_TURNS) return undefined;
  const cleared = findControls(screen, leads).length === 0 ? clearOverlay(situation) : undefined;
  if (cleared) return cleared;
  const menu = openedMenu(situation);
  // An open drawer lies over the rest, whether or not the app says so.
  const fresh = untried(situation).filter((control) => !menu || menu.items.includes(control));
  const safe = fresh.filter(
    (control) => !leavesApp(screen, control) && !mayChangeData(screen, control, leads.join(' ')),
  );
  const user = usualUser(situation);
  const mayReopen = !menu && !lastTurn(situation, 'leave menu');
  const next =
    findControls(
      screen,
      leads,
      safe.filter(({ selected }) => !selected),
    )[0] ??
    findMenu(screen, fresh, user) ??
    findDestination(screen, fresh) ??
    (mayReopen ? findMenu(screen, untried(situation, true), user) : undefined);
  return next ? tap(screen, next, 'explore') : (closeMenu(situation, 'leave menu') ?? retreat(situation));
}
