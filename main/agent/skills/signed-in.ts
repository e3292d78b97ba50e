// Whether a password that was sent has signed the user in. An app may also drop the form and say nothing.
import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import { greetsByName } from '../../grounding/checks/session.ts';
import { messagesIn } from '../../grounding/checks/verdict.ts';
import { labelOf, layoutOf } from '../../grounding/layout.ts';
import type { Decision, Situation, Turn } from '../planner.ts';
import { explore, openMenu, retrace } from './explore.ts';
import { awaiting, done, lastTurn, since, tap, unclear } from './moves.ts';
import {
  affirms,
  captionOf,
  controlsOf,
  findControls,
  isLabelled,
  isWayfinder,
  mayChangeData,
  mentions,
} from './seeing/controls.ts';
import { formsOf } from './seeing/forms.ts';
import { hasResponded, isAskedAgain, isBusy, listedOn, pageKey, textsOf, titlesOf } from './seeing/page.ts';
import { asksForCode, isUsersName, signInForm } from './seeing/sign-in.ts';
import { AROUND_SIGN_IN, FOR_GUESTS, FOR_MEMBERS, SIGN_IN, SIGN_OUT } from './vocabulary/controls.ts';
import { ORDERS, SIGN_IN_PLACE } from './vocabulary/places.ts';
import { MEMBERS_PAGE, NO_SUCH_PAGE, NOT_SIGNED_IN, SIGNED_IN } from './vocabulary/signs.ts';

const STILL_ASKS = 'Sent the password, but the app still asks to sign in';

/** One try at signing in: the turn that sent it, whose account it was, and the screens that a guest was shown. */
interface Attempt {
  sent: Turn;
  user: string;
  asGuest: Screen[];
}

export function confirmSignedIn(sent: Turn, situation: Situation): Decision {
  const { screen, history } = situation;
  const asGuest = history.slice(0, history.indexOf(sent) + 1).map(({ before }) => before);
  const user = asGuest.map((shown) => signInForm(shown, true)?.user?.value).findLast(Boolean) ?? '';
  const attempt = { sent, user, asGuest };
  const looking = since(sent, situation);
  const [firstLook] = looking.history;
  if (firstLook) return confirmByLooking(attempt, firstLook.before, looking);

  // A dialog that covers the form has not made it go away.
  const isFormLeft =
    signInForm(screen, pageKey(sent.before) === pageKey(screen)) !== undefined ||
    (isAskedAgain(sent, screen) && screen.elements.some(({ inputType }) => inputType === 'password'));
  const proof = proofOn(screen, attempt, isFormLeft);
  if (proof) return proof;
  if (asksForCode(screen) && !asksForCode(sent.before)) return done('The app took the password, and asks for a code');
  if (isBusy(screen)) return awaiting('Sent the password, but the app did not finish signing in');
  const refusal = sent.events.find(
    (event) => event.kind === 'request' && event.method === 'POST' && event.status === 401,
  );
  if (isFormLeft || refusal || isTurnedAway(screen, attempt)) return awaiting(STILL_ASKS);
  if (hasDroppedInvitation(screen, attempt))
    return done('Signed in: the link to sign in has gone from among its neighbours');
  return confirmByLooking(attempt, screen, looking);
}

function newsOn(screen: Screen, { asGuest }: Attempt): Element[] {
  const seen = new Set(asGuest.flatMap(textsOf).map(labelOf));
  return textsOf(screen).filter((text) => !seen.has(labelOf(text)));
}

/** What only a member is shown. Some apps keep their sign-in link, or even the form, so then it takes their word. */
function proofOn(screen: Screen, attempt: Attempt, isFormLeft = false): Decision | undefined {
  const [exit] = findControls(screen, SIGN_OUT);
  if (exit && (!isFormLeft || findControls(attempt.sent.before, SIGN_OUT).length === 0))
    return done('Signed in: the app offers to sign out', exit);
  const news = newsOn(screen, attempt);
  // A form that stays in the page's header is emptied of who it was sent for.
  const isEmptied = isFormLeft && signInForm(screen, true)?.form.inputs.every(({ value }) => !value);
  const welcomes = (words: string): boolean => /^Welcome( back)?, [\p{L} ]+[.!]?$/u.test(words) && greetsByName(words);
  const greeting = [...messagesIn(attempt.sent.events), ...news.map(labelOf)].find(
    (words) =>
      !mentions(words, NOT_SIGNED_IN) &&
      (isFormLeft
        ? affirms(words, ['signed in', 'logged in']) || (isEmptied && welcomes(words))
        : affirms(words, SIGNED_IN) || greetsByName(words)),
  );
  if (greeting && (isFormLeft || !signInForm(screen))) return done(`Signed in: the app says "${greeting}"`);
  const name =
    isFormLeft || signInForm(screen) ? undefined : news.find((text) => isUsersName(labelOf(text), attempt.user));
  return name && done(`Signed in: the app shows "${labelOf(name)}"`, name);
}

/** The controls that only a guest has any use for. */
function invitationsOn(screen: Screen): Element[] {
  return controlsOf(screen).filter((control) => isLabelled(screen, control, [...SIGN_IN, ...FOR_GUESTS]));
}

function isTurnedAway(screen: Screen, attempt: Attempt): boolean {
  const titles = titlesOf(screen);
  return newsOn(screen, attempt).some(
    (text) =>
      mentions(labelOf(text), NOT_SIGNED_IN) || (titles.includes(text) && mentions(labelOf(text), NO_SUCH_PAGE)),
  );
}

/** Whether the bar that invited a guest to sign in is still there, without the invitation. */
function hasDroppedInvitation(screen: Screen, { asGuest }: Attempt): boolean {
  const captions = new Set(controlsOf(screen).map((control) => captionOf(screen, control)));
  const keepsNeighbours = (guest: Screen, { bounds: [, top, , bottom] }: Element): boolean => {
    const neighbours = controlsOf(guest).filter(
      (other) => other.bounds[1] < bottom && other.bounds[3] > top && !invitationsOn(guest).includes(other),
    );
    return neighbours.length > 0 && neighbours.every((other) => captions.has(captionOf(guest, other)));
  };
  return (
    invitationsOn(screen).length === 0 &&
    asGuest.some((guest) =>
      invitationsOn(guest).some((link) => link !== signInForm(guest)?.submit && keepsNeighbours(guest, link)),
    )
  );
}

/** Whether a guest could get no further than the form, and the app now shows something to work with. */
function hasPassedWall(landing: Screen, { asGuest }: Attempt): boolean {
  const isWall = (guest: Screen): boolean =>
    controlsOf(guest).every(
      (control) => !isWayfinder(guest, control) || mentions(captionOf(guest, control), AROUND_SIGN_IN),
    );
  const isWorkplace =
    formsOf(landing).length > 0 ||
    listedOn(landing).some(
      (row) =>
        row.role === 'row' &&
        layoutOf(landing)
          .subtreeOf(row)
          .some((part) => part.clickable || /\d/.test(labelOf(part))),
    ) ||
    controlsOf(landing).some(
      (control) => control.role === 'tab' || (control.role !== 'link' && mayChangeData(landing, control)),
    );
  return asGuest.every(isWall) && isWorkplace;
}

/** The page after the form says nothing either way, so the menus and the account's own page must. */
function confirmByLooking(attempt: Attempt, landing: Screen, looking: Situation): Decision {
  const { screen, history } = looking;
  const screens = [...history.map(({ before }) => before), screen];
  const finish = (verdict: Decision): Decision =>
    retrace(looking, landing) ?? (verdict.kind === 'done' ? done(verdict.evidence) : verdict);
  const proof = screens.map((shown) => proofOn(shown, attempt)).find(Boolean);
  if (proof) return finish(proof);

  const tried = lastTurn(looking, 'try account');
  const opened = tried && screens[history.indexOf(tried) + 1];
  if (tried?.element && opened) {
    const way = describeElement(tried.element);
    if (isBusy(opened) || !hasResponded(tried, opened))
      return awaiting(`Sent the password, but the ${way} does not open`);
    const isRefused =
      signInForm(opened, true) ??
      (isTurnedAway(opened, attempt) || invitationsOn(opened).length > invitationsOn(tried.before).length);
    return isRefused ? awaiting(STILL_ASKS) : finish(done(`Signed in: the ${way} opens without asking to sign in`));
  }

  const invitations = invitationsOn(screen);
  const menu = invitations.length === 0 && history.length === 0 ? openMenu(looking) : undefined;
  const ways = controlsOf(screen).filter(
    (control) => !invitations.includes(control) && !mayChangeData(screen, control),
  );
  const [account] = findControls(screen, FOR_MEMBERS, ways);
  if (account) return tap(screen, account, 'try account');
  if (invitations.length > 0 || signInForm(screen)) return awaiting(STILL_ASKS, invitations);
  if (menu) return menu;
  // Guests may track orders too, so these count only in an app that invites nobody to sign in.
  const [orders] = findControls(screen, ORDERS.names, ways);
  if (orders) return tap(screen, orders, 'try account');
  const title = titlesOf(landing).find(
    (text) => newsOn(landing, attempt).includes(text) && mentions(labelOf(text), MEMBERS_PAGE),
  );
  if (title) return finish(done(`Signed in: the screen is titled "${labelOf(title)}"`));
  if (hasPassedWall(landing, attempt))
    return finish(done('Signed in: the form that barred the app has given way to its content'));
  return (
    explore(looking, SIGN_IN_PLACE.leads) ??
    unclear(
      'Sent the password, and nothing in the app shows that anyone is signed in',
      'Type the credentials and tap the button, then verify something that only a signed-in user sees.',
    )
  );
}
