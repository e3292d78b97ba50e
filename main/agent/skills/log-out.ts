import type { Skill } from '../planner.ts';
import { closeMenu, explore } from './explore.ts';
import { awaiting, done, failed, lastTurn, scrollOn, tap } from './moves.ts';
import { affirms, captionOf, controlsOf, findControls, isInNavigation, isInside } from './seeing/controls.ts';
import { complaintAbout, hasResponded, isAskedAgain, wordsSince } from './seeing/page.ts';
import { signInForm } from './seeing/sign-in.ts';
import { CONFIRM, SIGN_IN, SIGN_OUT } from './vocabulary/controls.ts';
import { PROFILE } from './vocabulary/places.ts';
import { SIGNED_OUT } from './vocabulary/signs.ts';

const MOST_LOOKS = 3;

export const logOut: Skill<'logOut'> = ({ ifSignedIn, isFollowedUp }, situation) => {
  const { screen, history } = situation;
  // "Sign out of all devices" does more than was asked.
  const plain = controlsOf(screen).filter((control) => !/\b(all|other|every\w*)\b/i.test(captionOf(screen, control)));
  const [exit] = findControls(screen, [...SIGN_OUT, 'sign out*', 'log out*', 'logout*'], plain);
  const entry = signInForm(screen)?.submit ?? findControls(screen, SIGN_IN)[0];
  const asked = lastTurn(situation, 'sign out', 'confirm');
  if (!asked) {
    if (exit) return tap(screen, exit, 'sign out');
    if (entry) return (ifSignedIn ? done : awaiting)('Nobody is signed in: the app offers to sign in');
    const [door] = findControls(
      screen,
      ['exit'],
      controlsOf(screen).filter((control) => isInNavigation(screen, control)),
    );
    if (door) return tap(screen, door, 'sign out');
    return (
      scrollOn(situation) ??
      explore(situation, [...PROFILE.names, 'settings']) ??
      awaiting('Could not find a way to sign out', controlsOf(screen))
    );
  }

  const notice = wordsSince(asked, screen).find((words) => affirms(words, SIGNED_OUT));
  const isQuestion = asked === history.at(-1) && asked.purpose === 'sign out' && isAskedAgain(asked, screen);
  const answers = controlsOf(screen).filter((control) => isInside(screen, control, 'dialog'));
  const [yes] = isQuestion
    ? findControls(screen, [...SIGN_OUT, ...CONFIRM], answers.length > 0 ? answers : undefined)
    : [];
  if (yes) return isFollowedUp ? done('Asked to sign out, and the app asks back') : tap(screen, yes, 'confirm');
  if (notice) return done(`The app says "${notice}"`);
  if (lastTurn(situation, 'close menu') || signInForm(screen) || (entry && !exit))
    return closeMenu(situation) ?? done('Signed out: the app offers to sign in', entry);
  const complaint = complaintAbout(asked, screen);
  if (complaint) return failed(`The app refused to sign out. ${complaint}`);
  // The way to sign in again may be in a menu.
  const since = { ...situation, history: history.slice(history.indexOf(asked)) };
  const look =
    !exit && hasResponded(asked, screen) && since.history.length <= MOST_LOOKS
      ? explore(since, PROFILE.names)
      : undefined;
  return look ?? awaiting('Asked to sign out, but the app does not offer to sign in');
};
