// Whether someone is signed in.
import type { Element, Screen } from '../../domain/screen.ts';
import { isInput, labelOf, type Layout } from '../layout.ts';
import { plain } from '../words.ts';
import { containsPhrase } from './compare.ts';
import { checkMessage } from './messages.ts';
import { textOn } from './passages.ts';
import { isTitleOf } from './screens.ts';
import { type CheckOf, decide, notFound, quoted, type Seen, undecidable, type Verdict } from './verdict.ts';

const GREETING =
  /^(?:you(?: are|'re) (?:now )?)?(?:signed|logged) in\b(?! (?:users|members|customers))|^(?:welcome(?: back)?|hello|hi),? (?!to\b|back\b|guest|there|visitor|stranger|world|aboard|and\b|sign|log)\w/;

export const greetsByName = (text: string): boolean => GREETING.test(plain(text));

const OWN_PAGES = ['profile', 'account'];

const passwordsOn = ({ elements }: Screen): Element[] =>
  elements.filter(({ inputType, covered }) => inputType === 'password' && !covered);

/** Guests are offered a profile too, so that counts only if it has come with the sending of a password. */
function hasJustSignedIn(layout: Layout, seen: Seen): boolean {
  return (
    seen.before !== undefined &&
    passwordsOn(seen.before).some(({ value }) => value) &&
    !seen.before.elements.some(
      (element) => element.clickable && OWN_PAGES.some((name) => isTitleOf(name, labelOf(element))),
    ) &&
    passwordsOn(layout.screen).length === 0 &&
    checkMessage({ kind: 'message', tone: 'error' }, layout, seen).kind === 'fails'
  );
}

export function checkSession(check: CheckOf<'outcome'>, layout: Layout, seen: Seen): Verdict {
  const visible = layout.elements.filter((element) => !element.covered && !isInput(element));
  const control = (name: string): Element | undefined =>
    visible.find((element) => layout.ownerOf(element) && isTitleOf(name, labelOf(element)));
  const signIn = control('sign in');
  const greeting = visible.find((element) => greetsByName(textOn(element)));
  const own =
    !signIn && !control('sign up') && hasJustSignedIn(layout, seen) ? OWN_PAGES.map(control).find(Boolean) : undefined;
  // The account's name on a button in the top bar.
  const badge = visible.find(
    (element) =>
      check.subject !== 'user' &&
      layout.ownerOf(element) &&
      element.bounds[3] < layout.screen.size.height / 8 &&
      plain(textOn(element)) === plain(check.subject),
  );
  const proof = control('sign out') ?? signIn ?? greeting ?? own ?? badge;
  if (!proof) return undecidable('Nothing on the screen tells whether the user is signed in');

  const isSignedIn = proof !== signIn;
  if (isSignedIn && check.subject !== 'user') {
    // A list of users names others too.
    const isNamed = (element: Element): boolean =>
      containsPhrase(textOn(element), check.subject) &&
      (element === greeting || !layout.closest(element, ({ role }) => role === 'list'));
    if (!visible.some(isNamed)) return notFound(check, `Nothing says that it is ${check.subject} who is signed in`);
  }
  const evidence = `${proof === own ? 'The password form has gone, and the' : 'The'} screen shows ${quoted(textOn(proof))}`;
  return decide(check, isSignedIn === (check.result === 'signed in'), evidence, { element: proof });
}
