import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { Target } from '../../domain/target.ts';
import { type Filled, literal } from '../../domain/text.ts';
import { findAll, ground } from '../../grounding/ground.ts';
import { labelOf, layoutOf } from '../../grounding/layout.ts';
import { includesAll } from '../../grounding/words.ts';
import type { Decision, Situation, Skill } from '../planner.ts';
import { wordsOf } from '../reach.ts';
import { confirmArrival, followMenu } from './arrival.ts';
import { clearOverlay, closeMenu, explore, openMenu } from './explore.ts';
import { awaiting, done, lastTurn, scrollOn, tap, unclear } from './moves.ts';
import {
  captionOf,
  controlsOf,
  findControls,
  gistOf,
  isInside,
  isLabelled,
  isWayfinder,
  marksAnItem,
  mayChangeData,
  mentions,
  says,
} from './seeing/controls.ts';
import { kindOf } from './seeing/fields.ts';
import { fieldsOf, formsOf, submitOf } from './seeing/forms.ts';
import { isLinkHome, newTexts, pathOf, titlesOf } from './seeing/page.ts';
import { drawerOn, sectionCalled } from './seeing/panels.ts';
import { isOneOf, type Place, placeNamed, sightingByContent, sightingOf, titleNaming } from './seeing/places.ts';
import { signInForm, waysToSignUp } from './seeing/sign-in.ts';
import { isInRecord, leavesApp, wayToAll } from './seeing/ways.ts';
import { BACK, ONWARD, SIDE_MENU } from './vocabulary/controls.ts';
import { HOME, PLACE_NOUNS, PROFILE, SIGN_UP_PLACE } from './vocabulary/places.ts';
import { NO_SUCH_PAGE } from './vocabulary/signs.ts';

const MOST_WORDS_OF_A_WAY = 4;
const UNNAMED_HOME = /^"the (home|main) ?(page|screen)"$/;
const MENU_ICON = /\b(kebab|(three|3).dots?|ellipsis) (menu|icon)|\bhamburger\b|[⋮⋯]/i;

export const navigate: Skill<'navigate'> = (goal, situation) => {
  const { screen, history, fill } = situation;
  const target = fill(goal.place);
  const place = placeOf(target);
  const tried = history.at(-1);
  const hasOpened = tried?.purpose === 'try text' && newTexts(tried.before, screen).length > 0;
  const arrival = hasOpened ? tried : lastTurn(situation, 'arrive');
  // "Sign in / Register" may open the one, with a link to the other.
  const isHalfway =
    arrival &&
    place.known === SIGN_UP_PLACE &&
    signInForm(screen) &&
    waysToSignUp(screen).length > 0 &&
    !signInForm(arrival.before);
  if (arrival && !isHalfway)
    return (
      followMenu(arrival, screen, place) ?? confirmArrival(arrival, screen, place, wordsOf(target), goal.mayAskToSignIn)
    );

  const [openHeading] = drawerOn(screen) ? (sectionCalled(screen, place.names[0] ?? '') ?? []) : [];
  if (openHeading && openHeading.index > (drawerOn(screen)?.index ?? 0))
    return done(`"${labelOf(openHeading)}" is open`, openHeading);

  const form = goal.isOnward ? undefined : formFor(screen, place);
  const isTitled = titleNaming(screen, place) !== undefined;
  const isByIcon = MENU_ICON.test(wordsOf(target));
  // On the page itself, a button with the page's name does what the page is for.
  const isWay = (element: Element): boolean => {
    const control = layoutOf(screen).ownerOf(element);
    if (element.covered || titlesOf(screen).includes(element)) return false;
    // A link to another site must be called just that.
    if (control && leavesApp(screen, control) && !isOneOf(captionOf(screen, control), place.names)) return false;
    // What is unfolded would only fold again, but a row's three dots may say so with no menu to show for it.
    if (control?.expanded && (!isByIcon || screen.elements.some(({ role, covered }) => covered || role === 'menuitem')))
      return false;
    if (control && (['checkbox', 'switch', 'field'].includes(control.role) || marksAnItem(screen, control)))
      return false;
    return control
      ? isWayfinder(screen, control) || (control !== form && !isTitled)
      : screen.platform !== 'web' && !isTitled;
  };
  // A calendar's "›" is "next" too.
  const [next] = place.names.some((name) => /^next step$/i.test(name)) ? findControls(screen, ONWARD) : [];
  if (next) return tap(screen, next, 'arrive');
  const rest = wayToAll(screen, place.names[0] ?? '');
  if (rest) return tap(screen, rest, 'arrive');
  const found = ground(target, screen, 'tap');
  // "Settings" in a table's row are that record's, not the app's.
  const isOfRecord = (element: Element): boolean => place.known !== undefined && isInRecord(screen, element);
  const named = found.kind === 'found' && isWay(found.element) && !isOfRecord(found.element) ? found : undefined;
  const byOwnWords = (element: Element, purpose = 'arrive'): Decision => ({
    kind: 'act',
    command: { kind: 'tap', gesture: 'tap', target: goal.place },
    purpose,
    element,
  });
  // An icon is only ever found loosely, and is surer than any id with "sidebar" in it.
  if (named && (!named.loose || isByIcon) && !isHalfway)
    return clearOverlay(situation, named.element) ?? byOwnWords(named.element);

  const ways = controlsOf(screen).filter(
    (control) =>
      isWay(control) && !isInRecord(screen, control) && !(isHalfway && isLabelled(screen, control, ['sign in'])),
  );
  const bareNames = place.names.map((name) => name.replace(/ (page|screen)$/, ''));
  const mentionsPlace = (control: Element): boolean => mentions(captionOf(screen, control), bareNames);
  const [back] = goal.isBack && history.length === 0 && !sightingOf(screen, place) ? findControls(screen, BACK) : [];
  if (back && mentionsPlace(back)) return tap(screen, back, 'arrive');
  if (back && !ways.some(mentionsPlace)) return tap(screen, back, 'go back');
  const isMenu = place.names.some(
    (name) => says(name, SIDE_MENU) || /\b(hamburger|side (navigation|nav))\b/i.test(name),
  );
  const names = isMenu ? [...place.names, ...SIDE_MENU] : place.names;
  const opening = place.names.flatMap((name) => ['open', 'launch', 'show', 'view'].map((verb) => `${verb} ${name}`));
  const aliases = findControls(screen, [...names, ...opening], ways);
  const alias =
    aliases.find((control) => isWayfinder(screen, control)) ??
    (aliases.length === 1 ? aliases[0] : undefined) ??
    (place.known === HOME ? ways.find(isLinkHome) : undefined) ??
    (place.known === SIGN_UP_PLACE ? waysToSignUp(screen).find((way) => ways.includes(way)) : undefined);
  const hasRivals = new Set(aliases.flatMap(({ href }) => href ?? [])).size > 1;
  if (alias && !hasRivals) return clearOverlay(situation, alias) ?? tap(screen, alias, 'arrive');

  const sighting =
    sightingOf(screen, place) ??
    (form && { evidence: `The screen has the form with the ${describeElement(form)}`, element: form });
  if (sighting) return done(sighting.evidence, sighting.element);
  const isSafe = (element: Element): boolean => {
    const control = layoutOf(screen).ownerOf(element) ?? element;
    return !mayChangeData(screen, control, place.names[0]) && !leavesApp(screen, control);
  };
  // One word of a long label is no way to a well-known place.
  const isPassing = named && place.known && gistOf(captionOf(screen, named.element)).length > MOST_WORDS_OF_A_WAY;
  const isPageAsked = target.kind === 'phrase' && PLACE_NOUNS.some((noun) => target.words.endsWith(` ${noun}`));
  const isAside = named && isPageAsked && isInRecord(screen, named.element);
  if (named && !isPassing && !isAside && isSafe(named.element) && !actsOnPlace(screen, named.element, place))
    return byOwnWords(named.element);
  const content = sightingByContent(screen, place);
  if (content) return done(content.evidence, content.element);
  const unfolded = found.kind === 'found' && !found.loose ? layoutOf(screen).ownerOf(found.element) : undefined;
  if (unfolded?.expanded) return done(`The ${describeElement(unfolded)} is open`, unfolded);

  const rivals =
    found.kind === 'ambiguous'
      ? found.candidates.filter((element) => isWay(element) && isSafe(element) && !isOfRecord(element))
      : aliases;
  const [link, otherLink] = isPageAsked && rivals.length > 1 ? rivals.filter(({ href }) => href) : [];
  if (link && !otherLink) return tap(screen, link, 'arrive');
  if (rivals.length > 1)
    return unclear(
      `${wordsOf(target)} matches ${rivals.length} controls`,
      'Tap one of them by its full name or its row.',
      rivals,
    );
  if (goal.isGiven && UNNAMED_HOME.test(wordsOf(target)) && history.length === 0 && mayBeFirstScreen(screen))
    return done('The app is on its first screen, and has no other home');
  const [onward] = goal.isOnward ? findControls(screen, ONWARD, ways) : [];
  if (onward) return tap(screen, onward, 'arrive');
  if (isOnThisScreen(target, screen)) return awaiting(`Could not find ${wordsOf(target)}`, ways);
  // A page does not tell all that takes taps.
  const text =
    found.kind === 'found' && !found.loose && !place.known && history.length === 0 ? found.element : undefined;
  if (text && !text.covered && !layoutOf(screen).ownerOf(text)) return byOwnWords(text, 'try text');
  // Neither a menu nor a file is on some other page.
  const mayBeElsewhere = !isMenu && !isAmongItsKind(screen, place) && !/\.\w{2,4}$/.test(place.names[0] ?? '');
  const isTab = target.kind === 'phrase' && target.readings.some(({ roles }) => roles?.[0] === 'tab');
  const isAtHand = isTab || (goal.isAtHand && !place.known);
  const lookAround = (): Decision | undefined =>
    isAtHand ? (closeMenu(situation) ?? openMenu(situation)) : explore(situation, place.known?.leads ?? PROFILE.names);
  return (
    clearOverlay(situation) ??
    (isMenu || isAtHand ? undefined : followPart(situation, place, ways.filter(isSafe))) ??
    scrollOn(situation) ??
    (mayBeElsewhere ? lookAround() : undefined) ??
    awaiting(`Could not find a way to ${wordsOf(target)}`, found.kind === 'found' ? ways : found.candidates)
  );
};

/** As a stage of another goal. */
export function navigateTo(name: string, situation: Situation): Decision {
  const words = literal(name);
  return navigate({ kind: 'navigate', place: { kind: 'phrase', words, readings: [{ name: words }] } }, situation);
}

const mayBeFirstScreen = (screen: Screen): boolean =>
  pathOf(screen.location) === '/' &&
  !screen.elements.some(({ covered }) => covered) &&
  !signInForm(screen) &&
  !screen.elements.some(({ name }) => mentions(name, NO_SUCH_PAGE)) &&
  findControls(screen, [...BACK, ...SIDE_MENU, 'cancel']).length === 0;

/** "The second order", and "the menu of Ann" where Ann is listed, are here or nowhere. */
function isOnThisScreen(target: Filled<Target>, screen: Screen): boolean {
  const isListed = (anchor: Filled<Target>): boolean =>
    findAll(anchor, screen, 'read').some(
      (element) => !isWayfinder(screen, element) && isInside(screen, element, 'row'),
    );
  const readings = target.kind === 'phrase' ? target.readings : [];
  return readings.some(
    ({ ordinal, relations = [] }) =>
      ordinal ?? relations.some(({ kind, anchor }) => kind === 'row' && isListed(anchor)),
  );
}

/** Beside Day view and Week view, a Year view would be listed too. */
function isAmongItsKind(screen: Screen, { names: [name = ''], known }: Place): boolean {
  const [, noun] = /^\p{Lu}\S* (\p{L}+)$/u.exec(name) ?? [];
  const isOfKind = (control: Element): boolean => captionOf(screen, control).endsWith(` ${noun}`);
  return !known && noun !== undefined && controlsOf(screen).filter(isOfKind).length > 2;
}

function placeOf(target: Filled<Target>): Place {
  if (target.kind === 'locator') return placeNamed([target.name]);
  const plain = target.readings.filter(({ ordinal, relations, regions }) => !ordinal && !relations && !regions);
  const written = plain.flatMap(({ name }) => name ?? []);
  const names = [...written, ...written.flatMap((name) => /^(My .+) (?:page|screen)$/.exec(name)?.[1] ?? [])];
  // A quoted name stands for no other.
  return plain.every(({ exact }) => exact) ? { names, known: undefined } : placeNamed(names);
}

/** A button that has the place as the object of some other verb, as "Use default settings" does and "Jump to today" does not. */
function actsOnPlace(screen: Screen, element: Element, { names }: Place): boolean {
  const control = layoutOf(screen).ownerOf(element) ?? element;
  const caption = captionOf(screen, control);
  const leadsWithIt = says(caption, [
    ...names.map((name) => `${name}*`),
    'open*',
    'view*',
    'show*',
    'see*',
    'my*',
    'list of*',
  ]);
  return (
    control.role === 'button' &&
    !isWayfinder(screen, control) &&
    mentions(caption, names) &&
    !leadsWithIt &&
    !/ (to|and|&) /i.test(caption)
  );
}

/** The button of a form that is the place itself, as "Sign in" is on the sign-in page. */
function formFor(screen: Screen, place: Place): Element | undefined {
  return (
    formsOf(screen)
      .filter((form) => fieldsOf(form).some((field) => kindOf(screen, field).name !== 'promo code'))
      // Once it is filled in, its "Review" leads to the review.
      .filter((form) => place.known ?? fieldsOf(form).every(({ value }) => !value))
      .map((form) => submitOf(form))
      .find(
        (submit) =>
          submit &&
          isLabelled(screen, submit, place.names) &&
          !isLabelled(screen, submit, ['checkout', 'proceed to checkout']),
      )
  );
}

/** "Notification settings" may be "Notifications" inside "Settings". */
function followPart(situation: Situation, place: Place, ways: Element[]): Decision | undefined {
  const { screen, history } = situation;
  const wanted = gistOf(place.names.at(0) ?? '');
  const taken = history.flatMap(({ before, element }) => (element ? gistOf(captionOf(before, element)) : []));
  const passed = [...taken, ...titlesOf(screen).flatMap((title) => gistOf(labelOf(title)))];
  const adds = (control: Element): string[] => {
    const gist = gistOf(captionOf(screen, control));
    return includesAll(wanted, gist) ? gist.filter((key) => !passed.includes(key)) : [];
  };
  // The list of chapters is not on the way to the next chapter.
  const parts =
    place.known || /^(next|previous)$/.test(wanted[0] ?? '') ? [] : ways.filter((control) => adds(control).length > 0);
  const part = parts.find((control) => isWayfinder(screen, control)) ?? parts[0];
  return part && tap(screen, part, includesAll([...passed, ...adds(part)], wanted) ? 'arrive' : 'explore');
}
