import type { Screen } from '../../domain/screen.ts';
import type { Decision, Situation, Skill, Turn } from '../planner.ts';
import { enterOnThisPage, enterValue, unentered } from './enter.ts';
import { explore } from './explore.ts';
import { fillNext } from './invent.ts';
import { awaiting, done, failed, lastTurn, since, tap } from './moves.ts';
import { affirms, captionOf, controlsOf, isLabelled, says } from './seeing/controls.ts';
import { kindOf } from './seeing/fields.ts';
import { fieldsOf, pageForms, submitOf } from './seeing/forms.ts';
import { complaintAbout, hasMovedOn, isBusy, wordsSince } from './seeing/page.ts';
import { asksForCode, signInForm, waysToSignUp } from './seeing/sign-in.ts';
import { submit } from './submit.ts';
import { ONWARD, SIGN_UP } from './vocabulary/controls.ts';
import { SIGN_UP_PLACE } from './vocabulary/places.ts';
import { FINISHED } from './vocabulary/signs.ts';

function hasSignUpForm(screen: Screen, isExpected: boolean): boolean {
  return pageForms(screen).some(
    (form) =>
      fieldsOf(form, 'email', 'username', 'password').length > 0 &&
      signInForm(screen)?.form !== form &&
      (isExpected || fieldsOf(form, 'password').length > 1 || submitOf(form, [...SIGN_UP, 'register*'])),
  );
}

/** Unlike a form that is merely submitted, a sign-up that the app turns down has failed. */
export const signUp: Skill<'signUp'> = ({ entries }, situation) => {
  const { screen, history } = situation;
  const sent = lastTurn(situation, 'submit');
  const outcome = sent && sent === history.at(-1) ? outcomeOf(sent, situation) : undefined;
  if (outcome) return outcome;
  const hasBegun = history.some(({ purpose }) => /^(enter|fill|submit)/.test(purpose));
  if (!hasBegun && !hasSignUpForm(screen, lastTurn(situation, 'open') !== undefined)) return findForm(situation);

  const [form] = pageForms(screen);
  const button = form && submitOf(form);
  const isLastPage = !button || !isLabelled(screen, button, ONWARD);
  const [unplaced] = isLastPage ? unentered(entries, situation) : [];
  return (
    enterOnThisPage(entries, situation) ??
    (unplaced && enterValue(unplaced, situation, `enter ${entries.indexOf(unplaced) + 1}`)) ??
    (form && fillNext(situation, form)) ??
    (button && tap(screen, button, 'submit')) ??
    submit({ kind: 'submit' }, sent ? since(sent, situation) : situation)
  );
};

/** Nothing where the form has another page. */
function outcomeOf(sent: Turn, { screen }: Situation): Decision | undefined {
  const complaint = complaintAbout(sent, screen);
  if (complaint) return failed(`The app refused to sign up. ${complaint}`);
  const saidNext = sent.element !== undefined && says(captionOf(sent.before, sent.element), ONWARD);
  const asksMore = pageForms(screen).some(
    (form) => submitOf(form) && fieldsOf(form).some((field) => !field.value && !kindOf(screen, field).optional),
  );
  const isUnderWay = saidNext && asksMore && hasMovedOn(sent, screen) && !asksForCode(screen) && !signInForm(screen);
  if (isUnderWay) return undefined;
  const news = wordsSince(sent, screen).find((words) => affirms(words, FINISHED));
  if (news) return done(`Signed up: the app says "${news}"`);
  return isBusy(screen) || !hasMovedOn(sent, screen) || hasSignUpForm(screen, false)
    ? awaiting('Sent the form, but the app still asks to sign up')
    : done('Signed up: the form has gone, with no error');
}

function findForm(situation: Situation): Decision {
  const { screen, history } = situation;
  const taken = history.flatMap(({ purpose, before, element }) =>
    purpose === 'open' && element ? captionOf(before, element) : [],
  );
  const way = waysToSignUp(screen).find((control) => !taken.includes(captionOf(screen, control)));
  if (way) return tap(screen, way, 'open');
  if (taken.length > 0) return awaiting('Asked to sign up, but no form appeared');
  return explore(situation, SIGN_UP_PLACE.leads) ?? awaiting('Could not find a way to sign up', controlsOf(screen));
}
