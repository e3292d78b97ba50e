import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import { labelOf } from '../../grounding/layout.ts';
import type { Decision, Situation, Skill, Turn } from '../planner.ts';
import { wordsOf } from '../reach.ts';
import { enterOnThisPage, unentered } from './enter.ts';
import { explore } from './explore.ts';
import { answerChips, fillAnyway, fillNext } from './invent.ts';
import { logIn } from './log-in.ts';
import { awaiting, done, failed, lastTurn, scrollOn, since, tap, unclear } from './moves.ts';
import { chipsOn } from './seeing/choices.ts';
import { captionOf, controlsOf, findControls, isLabelled, mentions, says } from './seeing/controls.ts';
import { fieldsOf, formsOf, formWith, isSideForm, pageForms, submitOf } from './seeing/forms.ts';
import { showsCollection } from './seeing/offers.ts';
import { complaintAbout, hasMovedOn, isAskedAgain, isBusy, textsOf, titlesOf } from './seeing/page.ts';
import { placeNamed, sightingOf } from './seeing/places.ts';
import { closingWords, forwardControl, isInCheckout, orderControls } from './seeing/progress.ts';
import { signInForm } from './seeing/sign-in.ts';
import { inStage, isInStage } from './stages.ts';
import { CHECKOUT, CONFIRM, GUEST, LAST_BUTTON, LAST_SLIDE, ONWARD, PLACE_ORDER } from './vocabulary/controls.ts';
import { CART } from './vocabulary/places.ts';
import { EMPTY, PURCHASES, WIZARDS } from './vocabulary/signs.ts';

const LACKING =
  /^\W*(add|enter|select|choose) (an? |your )?((delivery|shipping) )?(address|payment( method)?|card)\W*$/i;

/** Fills in each page and goes on, until the app says that it is over. No button is tapped twice on one page. */
export const complete: Skill<'complete'> = (goal, given) => {
  const situation = withoutFalseFinishes(given);
  const { screen, history, fill } = situation;
  const process = fill(goal.process);
  const isPurchase = mentions(process, PURCHASES);
  const last = lastTurn(situation, 'advance', 'finish');
  const outcome = last && last === history.at(-1) ? outcomeOf(last, situation, isPurchase) : undefined;
  if (outcome) return outcome;
  if (last?.purpose === 'finish') return afterFinish(last, situation, process, isPurchase);

  const [guest] = isPurchase ? findControls(screen, GUEST) : [];
  if (guest && !isAnswered(guest, situation)) return tap(screen, guest, 'advance');
  // A checkout's page may offer to sign in beside its own form.
  const isWalled = last && (isInStage('sign in', situation) || (signInForm(screen) && !asksForAddressOrCard(screen)));
  const signingIn =
    isPurchase && isWalled ? inStage('sign in', (own) => logIn({ kind: 'logIn' }, own), situation) : undefined;
  if (signingIn && signingIn.kind !== 'done') return signingIn;
  // Signing in may have led anywhere.
  const signedIn = history.findLast(({ purpose }) => purpose.startsWith('sign in: '));
  const current = signedIn ? since(signedIn, situation) : situation;
  const hasBegun = lastTurn(current, 'advance') !== undefined;
  const entry = hasBegun
    ? undefined
    : isPurchase
      ? enterCheckout(current)
      : enterWizard(situation, process, goal.isUnderWay);
  if (entry) return entry;
  if (goal.onlyBegins)
    return isInCheckout(screen) || pageForms(screen).length > 0
      ? done('The checkout has begun')
      : awaiting('The checkout did not begin');
  const { entries = [] } = goal;
  const move =
    enterOnThisPage(entries, situation) ??
    (isPurchase ? supplyMissing(situation) : undefined) ??
    advance(current, process, forwardControl(current, isPurchase));
  const [unplaced] = unentered(entries, situation);
  if (!unplaced || move.kind !== 'act' || move.purpose !== 'finish') return move;
  const what = unplaced.field ? wordsOf(fill(unplaced.field)) : `"${fill(unplaced.value)}"`;
  return awaiting(`The ${process} has come to its last button without asking for ${what}`);
};

/** A cart's "Order now" has only begun the checkout, if that then asks who and where. */
function withoutFalseFinishes(situation: Situation): Situation {
  const history = situation.history.map((turn, at) => {
    const next = situation.history[at + 1]?.before ?? situation.screen;
    const hasOnlyBegun =
      turn.purpose === 'finish' &&
      showsCollection(turn.before, 'cart') &&
      !asksForAddressOrCard(turn.before) &&
      (asksForAddressOrCard(next) || signInForm(next) !== undefined);
    return hasOnlyBegun ? { ...turn, purpose: 'advance' } : turn;
  });
  return { ...situation, history };
}

/** A phone's checkout lists what it still lacks as rows, each of which opens a form. */
function supplyMissing(situation: Situation): Decision | undefined {
  const { screen } = situation;
  const open = controlsOf(screen).filter((control) => !isAnswered(control, situation));
  const [row] = asksForAddressOrCard(screen) ? [] : open.filter((control) => LACKING.test(captionOf(screen, control)));
  return row && tap(screen, row, 'advance');
}

/** A choice such as "Guest" may stay on the page once it is made. */
function isAnswered(control: Element, { screen, history }: Situation): boolean {
  return history.some(({ before, element }) => element && captionOf(before, element) === captionOf(screen, control));
}

function asksForAddressOrCard(screen: Screen): boolean {
  return formsOf(screen).some((form) => fieldsOf(form, 'street', 'card number').length > 0);
}

function outcomeOf(last: Turn, situation: Situation, isPurchase: boolean): Decision | undefined {
  const { screen } = situation;
  const tapped = `Tapped the ${last.element ? describeElement(last.element) : 'button'}`;
  const complaint = complaintAbout(last, screen);
  if (complaint) return failed(`${tapped}, but the app objected. ${complaint}`);
  const notice = closingWords(last, situation, isPurchase);
  if (notice)
    return done(
      `The app says "${notice}"`,
      textsOf(screen).find((text) => labelOf(text) === notice),
    );
  if (!hasMovedOn(last, screen) || isBusy(screen)) {
    return awaiting(
      `${tapped}, but the app did not go on`,
      screen.elements.filter(({ invalid }) => invalid),
    );
  }
  if (isPurchase || isAskedAgain(last, screen)) return undefined;
  const caption = last.element ? captionOf(last.before, last.element) : '';
  const mayBeLast = last.purpose === 'finish' || says(caption, LAST_SLIDE);
  const isOver =
    says(caption, LAST_BUTTON) ||
    (mayBeLast && !forwardControl(situation, false)) ||
    (signInForm(screen) && !signInForm(last.before) && (mayBeLast || says(caption, ["let's*", 'start*'])));
  return isOver ? done(`${tapped}, and the app moved on with no error`) : undefined;
}

/** After a button that should have ended it, only a dialog that asks again, or a later page of the checkout, is answered. */
function afterFinish(last: Turn, situation: Situation, process: string, isPurchase: boolean): Decision {
  const { screen, history } = situation;
  const finishes = history.flatMap(({ purpose, before, element }) =>
    purpose === 'finish' && element ? captionOf(before, element) : [],
  );
  const control = forwardControl(situation, isPurchase);
  const unconfirmed = awaiting(`The app did not confirm the ${process}`);
  if (last === history.at(-1) && isAskedAgain(last, screen)) {
    const answer = control ?? findControls(screen, CONFIRM)[0];
    return answer && finishes.length === 1 ? tap(screen, answer, 'finish') : unconfirmed;
  }
  if (!isPurchase) return control ? advance(situation, process, control) : unconfirmed;
  const hasOrdered = finishes.some((caption) => says(caption, PLACE_ORDER));
  const isNew = control !== undefined && !finishes.includes(captionOf(screen, control));
  const mayGoOn =
    isNew &&
    isInCheckout(screen) &&
    (!hasOrdered || (finishes.length === 1 && isLabelled(screen, control, [...PLACE_ORDER, 'confirm'])));
  return mayGoOn ? advance(situation, process, control) : unconfirmed;
}

/** The way from wherever the app is, by the cart, to the first page of its checkout. */
function enterCheckout(situation: Situation): Decision | undefined {
  const { screen } = situation;
  const isInCart = showsCollection(screen, 'cart');
  if (isInCheckout(screen) && (!isInCart || orderControls(screen).length > 0)) return undefined;
  const [begin] = findControls(screen, isInCart ? [...CHECKOUT, ...ONWARD] : CHECKOUT);
  if (begin) return (isInCart ? fillFor(situation, begin) : undefined) ?? tap(screen, begin, 'advance');
  const empty = textsOf(screen).find((text) => mentions(labelOf(text), EMPTY));
  if (isInCart && empty) return awaiting(`There is nothing to check out: "${labelOf(empty)}"`);
  const way = isInCart ? scrollOn(situation) : explore(situation, [...CART.names, 'view cart', 'go to cart']);
  return way ?? awaiting('Could not find a way to check out', controlsOf(screen));
}

/** Nothing is filled in or sent unless the screen is plainly the process that the step names. */
function enterWizard({ screen, history }: Situation, process: string, isUnderWay = false): Decision | undefined {
  const place = placeNamed([process]);
  const isNamed =
    sightingOf(screen, place) ??
    titlesOf(screen).find((title) => mentions(labelOf(title), [process, process.replace(/ing$/, '')]));
  if (isNamed || history.length > 0) return undefined;
  // To finish a workout is not to start one.
  const starts = isUnderWay && !mentions(process, WIZARDS) ? [] : [`start ${process}`, `begin ${process}`];
  const [entry] = findControls(screen, [...place.names, ...starts]);
  if (entry && !isSubmit(screen, entry)) return tap(screen, entry, 'open');
  const isBare = isUnderWay && !entry && formsOf(screen).length === 0;
  const isMentioned = (text: Element): boolean => mentions(labelOf(text), [process]);
  const [finish, rival] = isBare && screen.elements.some(isMentioned) ? findControls(screen, ['finish']) : [];
  if (finish && !rival) return tap(screen, finish, 'advance');
  if (entry || (mentions(process, WIZARDS) && !signInForm(screen))) return undefined;
  return unclear(
    `The screen does not show "${process}" as a form or a wizard`,
    'Go to its first page, or name the control to tap.',
  );
}

function isSubmit(screen: Screen, control: Element): boolean {
  return !signInForm(screen) && pageForms(screen).some((form) => submitOf(form) === control);
}

function fillFor(situation: Situation, control: Element): Decision | undefined {
  const form = formWith(situation.screen, control);
  // With no form marked, what lies below the button is the page's footer. A button at the top sends it all.
  const above = form?.inputs.filter(({ index }) => index < control.index) ?? [];
  if (!form || isSideForm(form)) return answerChips(situation, chipsOn(situation.screen));
  const own = form.isMarked || above.length === 0 ? form : { ...form, inputs: above };
  return fillNext(situation, own) ?? (control.disabled ? fillAnyway(situation, own) : undefined);
}

function advance(situation: Situation, process: string, control: Element | undefined): Decision {
  const { screen } = situation;
  if (control)
    return (
      fillFor(situation, control) ?? tap(screen, control, isLabelled(screen, control, ONWARD) ? 'advance' : 'finish')
    );
  const scroll = scrollOn(situation);
  const [form] = pageForms(screen);
  if (scroll) return (form && fillNext(situation, form)) ?? scroll;
  return awaiting(`The ${process} is not confirmed, and there is no button to go on with`, controlsOf(screen));
}
