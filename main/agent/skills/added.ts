// Whether a product whose button was tapped is now in the cart, or in another collection.
import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import { labelOf, layoutOf } from '../../grounding/layout.ts';
import { rowOf } from '../../grounding/members.ts';
import { gapBetween } from '../../grounding/space.ts';
import type { Decision, Situation, Turn } from '../planner.ts';
import { clearOverlay, explore, retrace } from './explore.ts';
import { awaiting, done, failed, lastTurn, since, tap } from './moves.ts';
import { affirms, captionOf, controlsOf, isLabelled, mentions, says } from './seeing/controls.ts';
import { entriesCalled, quantityOf, stepperOf } from './seeing/entries.ts';
import {
  addControlFor,
  addControls,
  countIn,
  entranceTo,
  isAbout,
  linesFor,
  showsCollection,
} from './seeing/offers.ts';
import {
  complaintAbout,
  hasResponded,
  isAskedAgain,
  isBusy,
  listing,
  pageKey,
  textsOf,
  wordsSince,
} from './seeing/page.ts';
import { sectionCalled } from './seeing/panels.ts';
import { placeNamed } from './seeing/places.ts';
import { signInForm } from './seeing/sign-in.ts';
import { ADDED, REMOVE, UNAVAILABLE } from './vocabulary/signs.ts';

/** How many moves the search for a cart that has no control on this screen may take. */
const MOST_LOOKS = 3;

/** The tap that was to add the product of this name, and what later steps see to. */
export interface Addition {
  added: Turn;
  name: string;
  collection: string;
  leaves: 'proof' | 'screen' | undefined;
}

export function confirmAdded(addition: Addition, situation: Situation): Decision {
  const { added, name, collection, leaves } = addition;
  const { screen } = situation;
  const later = since(added, situation).history;
  const looking = { ...situation, history: later.filter(({ purpose }) => !['option', 'fill'].includes(purpose)) };
  const answer = looking.history[0]?.before ?? screen;
  const sign = signOn(answer, addition);
  if (looking.history.length > 0) return confirmByLooking(addition, sign, answer, looking);

  const complaint = complaintAbout(added, screen);
  if (complaint) return failed(`The app did not add "${name}". ${complaint}`);
  const notices = noticesOn(screen, added);
  const wrong = notices.find((notice) => namesAnother(notice, name, added.before));
  if (wrong) return failed(`Tapped to add "${name}", but the app says "${wrong}"`);
  const proof = proofOn(screen, addition, notices);
  if (proof) return proof;

  const unseen = awaiting(`Tapped to add "${name}", but nothing shows that it is in the ${collection}`);
  const entrance = entranceTo(screen, collection);
  // With the way to the cart out of sight, a look would take away the page or the dialog that the next step goes on from.
  if (sign && (leaves === 'proof' || (leaves === 'screen' && !entrance))) return done(sign);
  // A count that stands still says that nothing was added; only an app that keeps none is asked for its list.
  if (isBusy(screen) || (!sign && countIn(added.before, collection) > 0)) return unseen;
  return lookFurther(collection, looking) ?? withoutLooking(addition, sign, screen) ?? unseen;
}

/** Only in an app that has no list to show must the sign do. */
function withoutLooking(
  { added, collection }: Addition,
  sign: string | undefined,
  screen: Screen,
): Decision | undefined {
  const isBarred =
    entranceTo(added.before, collection) && !entranceTo(screen, collection) && isAskedAgain(added, screen);
  return sign && !isBarred ? done(`${sign}, and no ${collection} could be opened`) : undefined;
}

function noticesOn(screen: Screen, added: Turn): string[] {
  return wordsSince(added, screen).filter((words) => affirms(words, ADDED));
}

/** What says that something was added, but not what. */
function signOn(screen: Screen, { added, collection }: Addition): string | undefined {
  const [notice] = noticesOn(screen, added);
  const [before, now] = [countIn(added.before, collection), countIn(screen, collection)];
  if (notice) return `The app says "${notice}"`;
  return now > before ? `The count of the ${collection} went from ${before} to ${now}` : undefined;
}

/** The verdict, where the screen speaks of this very product or shows the whole collection. */
function proofOn(screen: Screen, addition: Addition, notices: string[]): Decision | undefined {
  const { added, name, collection } = addition;
  const shows = (shown: Screen): boolean =>
    showsCollection(shown, collection) || sectionCalled(shown, collection) !== undefined;
  const section = sectionCalled(screen, collection);
  const listed = linesFor(screen, name, added.before).find((text) => !section || section.includes(text));
  const hasOpened = shows(screen) && !shows(added.before);
  if (hasOpened && !listed) return unlisted(name, collection);
  const notice = notices.find((words) => isAbout(words, name));
  // An app may say so and add nothing.
  const entrance = entranceTo(screen, collection);
  const countsNone = entrance && /\d/.test(captionOf(screen, entrance)) && countIn(screen, collection) === 0;
  if (notice && !countsNone) return done(`The app says "${notice}"`);

  // A page may show the cart beside the products, and a dialog may show the product under its "Added".
  const isListedAgain =
    (pageKey(added.before) === pageKey(screen) || isAskedAgain(added, screen)) &&
    listing(screen, name).length > listing(added.before, name).length &&
    !wordsSince(added, screen).some((words) => mentions(words, UNAVAILABLE));
  const linesOf = (shown: Screen): string =>
    entriesCalled(shown, name, sectionCalled(shown, collection) ?? [])
      .flatMap((entry) => layoutOf(shown).subtreeOf(rowOf(layoutOf(shown), entry) ?? entry))
      .map((part) => part.value ?? labelOf(part))
      .join();
  const hasGrown = listed && section && linesOf(screen) !== '' && linesOf(screen) !== linesOf(added.before);
  if (hasOpened || hasGrown || isListedAgain) return done(`The ${collection} lists "${name}"`, listed);
  const quantity = quantityOf(screen, name);
  if (quantity > quantityOf(added.before, name)) return done(`The quantity of "${name}" is now ${quantity}`, listed);
  const button = turnedButton(addition, screen);
  if (button) return done(`Its button is now the ${describeElement(button)}`, button);
  const isInSight = shows(screen) && !entrance;
  return isInSight && !listed ? unlisted(name, collection) : undefined;
}

function unlisted(name: string, collection: string): Decision {
  return awaiting(`Tapped to add "${name}", but the ${collection} does not list it`);
}

/** The next move towards the collection's own list. */
function lookFurther(collection: string, looking: Situation): Decision | undefined {
  const { screen, history } = looking;
  const entrance = entranceTo(screen, collection);
  if (entrance) return clearOverlay(looking, entrance) ?? tap(screen, entrance, 'look');
  return history.length < MOST_LOOKS ? explore(looking, placeNamed([collection]).known?.leads ?? []) : undefined;
}

/** Opens the collection, reads it, and returns to `answer`, the screen with which the app answered the tap. */
function confirmByLooking(addition: Addition, sign: string | undefined, answer: Screen, looking: Situation): Decision {
  const { added, name, collection } = addition;
  const finish = (evidence: string): Decision =>
    retrace(looking, isAskedAgain(added, answer) ? added.before : answer) ?? {
      kind: 'done',
      evidence,
      notices: textsOf(answer)
        .map(labelOf)
        .filter((words) => affirms(words, ADDED)),
    };
  const unopened = (): Decision =>
    sign ? finish(`${sign}, and no ${collection} could be opened`) : unlisted(name, collection);
  const looked = lastTurn(looking, 'look');
  if (!looked) return (lastTurn(looking, 'return') ? undefined : lookFurther(collection, looking)) ?? unopened();

  const opened = since(looked, looking).history[0]?.before ?? looking.screen;
  if (!hasResponded(looked, opened) || (signInForm(opened) && !showsCollection(opened, collection))) return unopened();
  const known = new Set(linesFor(looked.before, name).map(({ ref }) => ref));
  const isOffered = addControls(opened, collection).length > 0;
  const section = sectionCalled(opened, collection);
  // Beside the products, the cart's lines are those under its heading, or those that have just come.
  const isLine = (text: Element): boolean =>
    !isOffered ||
    ((stepperOf(opened, text) !== undefined || !addControlFor(opened, text, addControls(opened, collection))) &&
      (section?.includes(text) || showsCollection(opened, collection) || !known.has(text.ref)));
  return linesFor(opened, name, added.before).some(isLine)
    ? finish(`The ${collection} lists "${name}"`)
    : unlisted(name, collection);
}

/** The tapped button, if it now says that the product is in, or is a heart that has filled. */
function turnedButton({ added: { before, element }, collection }: Addition, screen: Screen): Element | undefined {
  const [old, now] = [before, screen].map((shown) =>
    controlsOf(shown).filter(({ bounds }) => element && gapBetween(bounds, element.bounds) === 0),
  );
  const isRemover = (shown: Screen) => (control: Element) => isLabelled(shown, control, REMOVE);
  const remover = old?.some(isRemover(before)) ? undefined : now?.find(isRemover(screen));
  if (remover || says(collection, ['cart', 'order']) || pageKey(before) !== pageKey(screen)) return remover;
  const isOff = (mark: Element): boolean => mark.checked === false || /border|outline|[♡☆]/.test(labelOf(mark));
  const isOn = (mark: Element): boolean => mark.checked ?? /^(star|favorite|bookmark|[♥❤★])\W*$/.test(labelOf(mark));
  return element && isOff(element) ? now?.find(isOn) : undefined;
}

/** Whether the notice is about a product with a longer name, or about another of those that were on offer. */
function namesAnother(notice: string, name: string, screen: Screen): boolean {
  if (mentions(notice, [name])) return !isAbout(notice, name);
  const layout = layoutOf(screen);
  return textsOf(screen).some(
    (text) =>
      layout.ownerOf(text)?.role !== 'button' &&
      /\p{L}{3}/u.test(labelOf(text)) &&
      !mentions(labelOf(text), ['cart', 'add', ...ADDED]) &&
      mentions(notice, [labelOf(text)]) &&
      rowOf(layout, text),
  );
}
