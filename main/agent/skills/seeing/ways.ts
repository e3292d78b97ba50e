// The controls that lead somewhere and change nothing, and those that cannot be trusted to.
import type { Element, Screen } from '../../../domain/screen.ts';
import { isWording, labelOf, layoutOf } from '../../../grounding/layout.ts';
import { isLow, unmarkedTabs } from '../../../grounding/bars.ts';
import { chipOf } from '../../../grounding/chips.ts';
import { rowOf } from '../../../grounding/members.ts';
import { onSameLine } from '../../../grounding/space.ts';
import {
  captionOf,
  controlsOf,
  findControls,
  isInNavigation,
  isInside,
  isLabelled,
  isWayfinder,
  mayChangeData,
  mentions,
} from './controls.ts';
import { formsOf, submitOf } from './forms.ts';
import { isLinkHome, textsOf } from './page.ts';
import { MENU } from '../vocabulary/controls.ts';
import { CATALOG, DEAD_ENDS, PLACES, PROFILE, SETTINGS } from '../vocabulary/places.ts';
import { isUsersName } from './sign-in.ts';

/** The places that hold ways to others. */
const HUB_NAMES = [PROFILE, SETTINGS, CATALOG].flatMap(({ names }) => names);
const PLACE_NAMES = PLACES.flatMap(({ names }) => names);
const DEAD_END_NAMES = DEAD_ENDS.flatMap(({ names }) => names);
/** The arrow on a button that unfolds. */
const CARET = /[▾▼⌄˅⏷]$/;
const SEE_ALL = /^(see|view|show) (all|more)\W*$/i;
/** But not an answer or a language. */
const INITIALS = /^(?!OK|GO|NO|X$|EN|DE|FR|ES)\p{Lu}{1,2}$/u;

/** The controls that may close what is open. The × in a row or on a chip removes that. */
export function closers(screen: Screen, among = controlsOf(screen)): Element[] {
  const layout = layoutOf(screen);
  const isOnPricedLine = (control: Element): boolean =>
    textsOf(screen).some((text) => /\p{Sc}\s?\d/u.test(labelOf(text)) && onSameLine(text.bounds, control.bounds));
  const isOfRow = (control: Element): boolean => rowOf(layout, control)?.role === 'row' || isOnPricedLine(control);
  return among.filter(
    (control) => !chipOf(layout, control) && (/\p{L}{2}/u.test(captionOf(screen, control)) || !isOfRow(control)),
  );
}

/** An icon in the page's body may do anything, whatever the developer calls it, and "Previous" only turns a table's pages. */
export function isUnknowable(screen: Screen, control: Element): boolean {
  const caption = captionOf(screen, control);
  const isInBar =
    !control.offscreen && (control.bounds[1] < screen.size.height / 8 || control.bounds[3] > screen.size.height * 0.9);
  return caption === ''
    ? !isInBar && !isInNavigation(screen, control)
    : /^prev(ious)?\b/i.test(caption) || (/^\d+$/.test(caption) && !isInBar);
}

/** Whether it is one part among others of a table's row or a card, and so about that record. A row that is one link is a way. */
export function isInRecord(screen: Screen, element: Element): boolean {
  const layout = layoutOf(screen);
  const control = layout.ownerOf(element) ?? element;
  const row = rowOf(layout, control);
  if (!row || layout.contains(control, row) || isInside(screen, control, 'navigation') || control.role === 'tab')
    return false;
  const others = layout
    .subtreeOf(row)
    .filter(
      (part) => part !== row && isWording(part) && !layout.contains(control, part) && !layout.contains(part, control),
    );
  const isBeside = (part: Element): boolean =>
    onSameLine(part.bounds, control.bounds) && !/^\d+\+?$/.test(labelOf(part));
  const hasTwin = controlsOf(screen).some(
    (other) =>
      other !== control &&
      captionOf(screen, other) === captionOf(screen, control) &&
      !layout.contains(row, other) &&
      rowOf(layout, other)?.parent === row.parent,
  );
  return hasTwin || (row.role === 'row' && others.some(isBeside) && others.some((part) => !layout.ownerOf(part)));
}

export function sendsForm(screen: Screen, control: Element): boolean {
  if (isWayfinder(screen, control)) return false;
  return formsOf(screen).some((form) => (form.isMarked ? form.controls.includes(control) : submitOf(form) === control));
}

export function leavesApp(screen: Screen, { href }: Element): boolean {
  return href !== undefined && URL.parse(href)?.origin !== URL.parse(screen.location ?? '')?.origin;
}

/** The menu of the app, never that of a row, which holds things to do to the row. */
export function findMenu(screen: Screen, among: Element[], user: string): Element | undefined {
  const isOfRow = (control: Element): boolean => {
    const row = rowOf(layoutOf(screen), control);
    return row !== undefined && row.bounds[1] > screen.size.height / 8 && !isWayfinder(screen, control);
  };
  const closed = among.filter((control) => !control.expanded && !isOfRow(control));
  return (
    findControls(screen, MENU, closed)[0] ??
    closed.find((control) => control.expanded === false && isInside(screen, control, 'navigation')) ??
    closed.find((control) => isAccountMenu(screen, control, user))
  );
}

function isInTopBar(screen: Screen, { offscreen, bounds }: Element): boolean {
  return !offscreen && bounds[1] < screen.size.height / 8;
}

/** A name, initials or a picture in the top bar, which unfolds. */
export function isAccountMenu(screen: Screen, control: Element, user: string): boolean {
  const caption = captionOf(screen, control);
  const codes = layoutOf(screen)
    .subtreeOf(control, 4)
    .flatMap(({ id, clues }) => [id, clues]);
  const looksSo =
    control.expanded === false ||
    CARET.test(caption) ||
    INITIALS.test(caption) ||
    /^(hi|hello)\b|^\S+@\S+$/i.test(caption) ||
    isUsersName(caption, user) ||
    /avatar|user.?menu|dropdown/i.test(codes.join(' '));
  return looksSo && isInTopBar(screen, control) && !mayChangeData(screen, control);
}

/** Only what is plainly a way to another page: an unknown button is never tapped. */
export function findDestination(screen: Screen, among: Element[]): Element | undefined {
  const tabs = unmarkedTabs(layoutOf(screen));
  const hasCurrentTab = tabs.some((tab) =>
    layoutOf(screen)
      .subtreeOf(tab)
      .some(({ selected }) => selected),
  );
  const isDestination = (control: Element): boolean =>
    control.role === 'tab' ||
    (control.role === 'link' &&
      isInTopBar(screen, control) &&
      /\p{L}/u.test(captionOf(screen, control)) &&
      !isLinkHome(control)) ||
    (isInNavigation(screen, control) &&
      (control.role === 'link' ||
        (!isInside(screen, control, 'navigation') && /\p{L}/u.test(captionOf(screen, control))))) ||
    (hasCurrentTab && tabs.includes(control) && !control.offscreen && isLow(screen, control)) ||
    (captionOf(screen, control) !== '' &&
      isLabelled(screen, control, isWayfinder(screen, control) ? PLACE_NAMES : HUB_NAMES) &&
      isPlaceEntry(screen, control));
  return among.find(
    (control) =>
      !control.selected &&
      control.href !== screen.location &&
      isDestination(control) &&
      !isLabelled(screen, control, DEAD_END_NAMES) &&
      !leavesApp(screen, control) &&
      !mayChangeData(screen, control),
  );
}

/** A button that each row has does something to that row, but a way to a place stands alone on its screen. */
function isPlaceEntry(screen: Screen, control: Element): boolean {
  const caption = captionOf(screen, control);
  return (
    isWayfinder(screen, control) ||
    controlsOf(screen).every((other) => other === control || captionOf(screen, other) !== caption)
  );
}

/** "All transactions" are behind the "See all" that stands beside the title Transactions. */
export function wayToAll(screen: Screen, place: string): Element | undefined {
  const [, things] = /^all (?:the |my )?(.+)/i.exec(place) ?? [];
  if (!things) return undefined;
  const texts = textsOf(screen);
  const titles = texts.filter((text) => mentions(labelOf(text), [things]));
  const [way, other] = texts.filter(
    (text) => SEE_ALL.test(labelOf(text)) && titles.some(({ bounds }) => onSameLine(bounds, text.bounds)),
  );
  return other ? undefined : way;
}
