import type { Element } from '../../domain/screen.ts';
import type { Goal } from '../../domain/step.ts';
import { labelOf } from '../../grounding/layout.ts';
import type { Decision, Situation, Skill, Turn } from '../planner.ts';
import { credentialsFor } from './credentials.ts';
import { closeMenu, explore } from './explore.ts';
import { awaiting, done, failed, lastTurn, pressEnter, tap, type, unclear } from './moves.ts';
import { captionOf, controlsOf, findControls, isWayfinder, mentions } from './seeing/controls.ts';
import { kindOf } from './seeing/fields.ts';
import { complaintAbout, hasResponded, textsOf } from './seeing/page.ts';
import { asksForCode, type SignInForm, signInForm } from './seeing/sign-in.ts';
import { confirmSignedIn } from './signed-in.ts';
import { SIGN_IN, SIGN_OUT } from './vocabulary/controls.ts';
import { SIGN_IN_PLACE } from './vocabulary/places.ts';

type LogIn = Extract<Goal, { kind: 'logIn' }>;

const ALREADY = 'Already signed in: the app offers to sign out';

export const logIn: Skill<'logIn'> = (goal, situation) => {
  const { screen } = situation;
  const sent = lastTurn(situation, 'send user', 'send password');
  const complaint = sent && sent === situation.history.at(-1) ? complaintAbout(sent, screen) : undefined;
  if (complaint) return failed(`The app refused to sign in. ${complaint}`);
  if (sent?.purpose === 'send password') return confirmSignedIn(sent, situation);

  const opened = lastTurn(situation, 'open');
  // A screen that leads nowhere else is there to ask who one is.
  const isWall = controlsOf(screen).length <= 2 && !controlsOf(screen).some((control) => isWayfinder(screen, control));
  const form = signInForm(screen, (opened ?? sent) !== undefined || isWall);
  if (sent && !form?.password) {
    return asksForCode(screen)
      ? done('The app took the user, and asks for a code')
      : awaiting('The app did not ask for a password');
  }
  if (form) return fillIn(goal, situation, form);
  return findForm(goal, situation, opened);
};

function fillIn(goal: LogIn, situation: Situation, { user, password, submit }: SignInForm): Decision {
  const { screen } = situation;
  const wantsUsername =
    user !== undefined && kindOf(screen, user).name === 'username' && !mentions(captionOf(screen, user), ['email']);
  const known = credentialsFor(goal, situation, wantsUsername);
  const fields = [
    ['user', user],
    ['password', password],
  ] as const;
  const pending = fields.flatMap(([part, field]) =>
    // What an earlier step typed stays, unless this step names something else.
    field && !lastTurn(situation, part) && (goal[part] || !field.value) ? { part, field, value: known[part] } : [],
  );
  const lacking = pending.find(({ value }) => !value);
  if (lacking) {
    return unclear(
      `The step does not say which ${lacking.part} to sign in with`,
      'Write "Log in with EMAIL and PASSWORD", or set the variables TEST_EMAIL and TEST_PASSWORD.',
    );
  }
  const [next] = pending;
  if (next?.value) return type(screen, next.field, next.value, next.part);
  if (goal.isUnsent && password) return done('The credentials are filled in');
  const purpose = password ? 'send password' : 'send user';
  const last = password ?? user;
  return submit
    ? tap(screen, submit, purpose)
    : last
      ? pressEnter(screen, last, purpose)
      : awaiting('The sign-in form has gone');
}

function findForm(goal: LogIn, situation: Situation, opened: Turn | undefined): Decision {
  const { screen, history, fill } = situation;
  if (opened && opened === history.at(-1) && !hasResponded(opened, screen))
    return awaiting('Asked to sign in, but no form appeared');
  const taken = history.flatMap(({ purpose, before, element }) =>
    purpose === 'open' && element ? captionOf(before, element) : [],
  );
  const [entry] = findControls(
    screen,
    SIGN_IN,
    controlsOf(screen).filter((control) => !taken.includes(captionOf(screen, control))),
  );
  if (entry) return tap(screen, entry, 'open');

  if (lastTurn(situation, 'close menu')) return done(ALREADY);
  const [exit] = findControls(screen, SIGN_OUT);
  if (!exit)
    return explore(situation, SIGN_IN_PLACE.leads) ?? awaiting('Could not find a way to sign in', controlsOf(screen));
  const user = goal.user && fill(goal.user).toLowerCase();
  const isUser = (text: Element): boolean =>
    labelOf(text)
      .toLowerCase()
      .split(/[\s,()]+/)
      .includes(user ?? '');
  return user === undefined || textsOf(screen).some(isUser)
    ? (closeMenu(situation) ?? done(ALREADY, exit))
    : unclear(
        'Someone is signed in already, and the app does not show that it is this user',
        'Add "Log out" before this step.',
      );
}
