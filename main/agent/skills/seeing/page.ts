// What a screen is about, and what has changed on it.
import type { Element, Screen } from '../../../domain/screen.ts';
import { evaluateCheck } from '../../../grounding/checks.ts';
import { isEntry, isInput, isWording, labelOf, layoutOf, once } from '../../../grounding/layout.ts';
import { membersOf } from '../../../grounding/members.ts';
import { plainText } from '../../../grounding/words.ts';
import type { Turn } from '../../planner.ts';
import { appearanceOf, hasContent } from '../../stage.ts';
import { BUSY } from '../vocabulary/signs.ts';
import { captionOf, controlsOf, isInside, mentions } from './controls.ts';

/** The share of a screen's height in which its title is drawn. */
const TITLE_BAND = 0.18;
/** A page with no more controls than this is there only to say something. */
const NOTICE_CONTROLS = 3;

const OBJECTION =
  /\b(are required|^required|fill (in|out|all|every\w*)|please (enter|provide|select|choose|pick)|must (be|have|contain)|try again)\b/i;

export const textsOf = once((screen: Screen): Element[] =>
  screen.elements.filter((element) => isWording(element) && !element.covered),
);

/** The first two headings, since the first may be the app's name. Where none is marked, the first texts at the top. */
export function titlesOf(screen: Screen): Element[] {
  const layout = layoutOf(screen);
  const plain = textsOf(screen).filter((text) => !layout.ownerOf(text) && !isInside(screen, text, 'alert'));
  const headings = plain.filter(({ role }) => role === 'heading');
  const atTop = plain.filter(
    ({ role, bounds, offscreen }) => role === 'text' && !offscreen && bounds[1] < screen.size.height * TITLE_BAND,
  );
  return (headings.length > 0 ? headings : atTop).slice(0, 2);
}

/** The rows or cards of the screen's main list. */
export function listedOn(screen: Screen): Element[] {
  return membersOf(layoutOf(screen), {
    noun: undefined,
    trusting: true,
    counting: false,
    accepts: ({ covered }) => !covered,
  });
}

/** The part of a web address that names the page. */
export function pathOf(location: string | undefined): string | undefined {
  const url = URL.parse(location ?? '');
  return url ? (/^#!?\//.test(url.hash) ? url.hash.replace(/^#!?/, '') : url.pathname) : undefined;
}

export function isLinkHome({ href }: Element): boolean {
  return pathOf(href) === '/' && !/#(?!!?\/)/.test(href ?? '');
}

/** Equal for two visits to one page. */
export function pageKey(screen: Screen): string {
  return JSON.stringify([screen.location, titlesOf(screen).map(labelOf)]);
}

/** The texts of `screen` that `before` did not show. */
export function newTexts(before: Screen, screen: Screen): Element[] {
  const known = new Set(textsOf(before).map(labelOf));
  return textsOf(screen).filter((text) => !known.has(labelOf(text)));
}

/** The controls of `screen` that `before` did not have. One that has only been moved, or drawn anew in its place, is not new. */
export function newControls(before: Screen, screen: Screen): Element[] {
  const keysOf = (shown: Screen, control: Element): string[] =>
    [control.bounds, control.ref ?? control.bounds].map((identity) => `${captionOf(shown, control)} ${identity}`);
  const isInSight = ({ bounds: [left, , right] }: Element): boolean => right > 0 && left < before.size.width;
  const known = new Set(
    controlsOf(before)
      .filter(isInSight)
      .flatMap((control) => keysOf(before, control)),
  );
  return controlsOf(screen).filter(
    (control) => isInSight(control) && !keysOf(screen, control).some((key) => known.has(key)),
  );
}

/** What the app has said since the turn, with the toasts that are already gone. */
export function wordsSince(turn: Turn, screen: Screen): string[] {
  const toasts = turn.events.flatMap((event) => (event.kind === 'message' ? event.text : []));
  return [...toasts, ...newTexts(turn.before, screen).map(labelOf)];
}

export function hasResponded(turn: Turn, screen: Screen): boolean {
  const states = ({ elements }: Screen): string =>
    elements.map(({ invalid, expanded, covered }) => [invalid, expanded, covered]).join();
  return (
    appearanceOf(turn.before) !== appearanceOf(screen) ||
    states(turn.before) !== states(screen) ||
    turn.events.some(({ kind }) => kind === 'message')
  );
}

/** Whether the page of the turn has given way to another, and not merely gained a message or a spinner. */
export function hasMovedOn({ before, element }: Turn, screen: Screen): boolean {
  const inputsOf = (shown: Screen): string =>
    shown.elements.flatMap((part) => (isInput(part) && !part.covered ? captionOf(shown, part) : [])).join();
  const isContent = (text: Element): boolean =>
    !isInside(before, text, 'alert') && !(element && layoutOf(before).contains(element, text));
  return (
    pageKey(before) !== pageKey(screen) ||
    inputsOf(before) !== inputsOf(screen) ||
    newTexts(screen, before).some(isContent)
  );
}

/** Whether a dialog, marked as one or not, has come up over the control that the turn tapped. */
export function isAskedAgain({ before, element }: Turn, screen: Screen): boolean {
  const hasDialog = (shown: Screen): boolean =>
    shown.elements.some(({ role, covered }) => role === 'dialog' && !covered);
  const caption = element && captionOf(before, element);
  return (
    (hasDialog(screen) && !hasDialog(before)) ||
    screen.elements.some((other) => other.covered && labelOf(other) === caption)
  );
}

/** The texts, apart from messages, that hold these words. */
export function showing(screen: Screen, words: string): Element[] {
  const wanted = plainText(words);
  return screen.elements.filter(
    (element) =>
      !isEntry(element) && !isInside(screen, element, 'alert') && plainText(labelOf(element)).includes(wanted),
  );
}

/** Those that only list it, with a number or a price at most. "Milk is sold out" does not. */
export function listing(screen: Screen, words: string): Element[] {
  const rest = (text: Element): string => plainText(labelOf(text)).replace(plainText(words), '');
  return showing(screen, words).filter(
    (text) => !/\p{L}{2}/u.test(rest(text).replace(/\b(qty|quantity|each|remove|delete|edit)\b/g, '')),
  );
}

export function showsLoading(screen: Screen): boolean {
  const isSpinner = ({ role, value, covered }: Element): boolean =>
    role === 'progress' && value === undefined && !covered;
  return screen.elements.some(isSpinner) || textsOf(screen).some((text) => mentions(labelOf(text), BUSY));
}

/** Whether there is nothing on the screen yet but a sign that more is to come. */
export function isBusy(screen: Screen): boolean {
  return !hasContent(screen) || (controlsOf(screen).length <= NOTICE_CONTROLS && showsLoading(screen));
}

export function serverFault({ events }: Turn): string | undefined {
  const failed = events.find(
    (event) => event.kind === 'request' && event.method !== 'GET' && (event.status ?? 0) >= 500,
  );
  return failed?.kind === 'request' ? `${failed.method} ${failed.url} was answered with ${failed.status}` : undefined;
}

/** How the app has objected to the turn, if it has. On a whole new page, only its title or an alert counts: the rest may be about anything. */
export function complaintAbout(turn: Turn, screen: Screen): string | undefined {
  const titles = titlesOf(screen);
  const isNewPage =
    titlesOf(turn.before).map(labelOf).join() !== titles.map(labelOf).join() &&
    controlsOf(screen).length > NOTICE_CONTROLS;
  const fresh = new Set(
    newTexts(turn.before, screen).filter(
      (text) => !isNewPage || titles.includes(text) || isInside(screen, text, 'alert'),
    ),
  );
  const elements = screen.elements.map((element) =>
    fresh.has(element) ? element : { ...element, name: '', text: undefined, invalid: undefined },
  );
  const verdict = evaluateCheck(
    { kind: 'message', tone: 'error' },
    { screen: { ...screen, elements }, events: turn.events },
  );
  if (verdict.kind === 'holds') return verdict.evidence;
  // What has come up on a form that has stayed needs no colour to be an objection.
  const remark = hasMovedOn(turn, screen) ? undefined : [...fresh].find((text) => OBJECTION.test(labelOf(text)));
  return remark ? `It says "${labelOf(remark)}"` : serverFault(turn);
}
