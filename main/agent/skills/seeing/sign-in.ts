import type { Element, Screen } from '../../../domain/screen.ts';
import { labelOf } from '../../../grounding/layout.ts';
import { SIGN_IN, SIGN_UP, WAY_TO_SIGN_UP } from '../vocabulary/controls.ts';
import { SIGN_IN_PAGE } from '../vocabulary/signs.ts';
import { captionOf, controlsOf, findControls, isLabelled, mentions } from './controls.ts';
import { fieldsOf, type Form, formsOf, isSideForm, submitOf } from './forms.ts';
import { pathOf, textsOf, titlesOf } from './page.ts';

const SHORTEST_NAME = 3;
const ASKS_NEWCOMERS =
  /^(no account|(don.t|do not) have an account|new (here|to\b.*|user|customer)|not (a member|registered)|need an account|first time)\b.{0,12}\?/i;

/** One page of a sign-in. Where there are two, the first has no password and the second no user. */
export interface SignInForm {
  form: Form;
  user: Element | undefined;
  password: Element | undefined;
  submit: Element | undefined;
}

/** A PIN beside a user's name is the password. Beside an address or a phone number, it may be a code that was sent there. */
function passwordsOf(form: Form): Element[] {
  const passwords = fieldsOf(form, 'password');
  if (passwords.length > 0 || fieldsOf(form, 'username').length === 0) return passwords;
  return fieldsOf(form, 'code').filter((field) => mentions(captionOf(form.screen, field), ['pin']));
}

/** `isExpected`: the last move asked to sign in, so a lone email field needs no title to say what it is for. */
export function signInForm(screen: Screen, isExpected = false): SignInForm | undefined {
  const isTitled = [
    screen.title ?? '',
    (pathOf(screen.location) ?? '').replace(/\W/g, ' '),
    ...titlesOf(screen).map(labelOf),
  ].some((title) => mentions(title, SIGN_IN_PAGE));
  const offersOtherWay = controlsOf(screen).some((control) =>
    /^forgot.* password|^(continue|sign in|log in) with (google|apple|facebook|github|microsoft|sso)/i.test(
      captionOf(screen, control),
    ),
  );
  const isNewsletter = findControls(screen, ['subscribe*']).length > 0;
  for (const form of formsOf(screen)) {
    const passwords = passwordsOf(form);
    const [password] = passwords;
    const others = fieldsOf(form).filter(
      (field) => !passwords.includes(field) && !fieldsOf(form, 'search').includes(field),
    );
    const submit = submitOf(form);
    const isSaid = submit !== undefined && isLabelled(screen, submit, SIGN_IN);
    if (passwords.length > 1 || (submit && isLabelled(screen, submit, SIGN_UP))) continue;
    const [user] = [...fieldsOf(form, 'email', 'username'), ...(password ? others : fieldsOf(form, 'phone'))];
    const goesOn =
      (!submit && (password !== undefined || !isNewsletter)) ||
      (submit !== undefined &&
        isLabelled(screen, submit, [
          'continue',
          'continue with email',
          'next',
          'submit',
          'go',
          'enter',
          'ok',
          'let me in',
        ]));
    const isMeant = goesOn && (isTitled || isExpected || (offersOtherWay && !isSideForm(form)));
    const namesAccount =
      fieldsOf(form, 'email', 'username').length > 0 &&
      !(submit && isLabelled(screen, submit, ['save*', 'update*', 'create*']) && !goesOn);
    const fits = password
      ? isSaid || (others.length <= 1 && (isMeant || namesAccount))
      : user && others.length === 1 && (isSaid || isMeant);
    if (fits) return { form, user, password, submit };
  }
  return undefined;
}

export function asksForCode(screen: Screen): boolean {
  return formsOf(screen).some((form) => fieldsOf(form, 'code').length > 0);
}

/** By their own words, or by the question before them: "No account? Start your trial". */
export function waysToSignUp(screen: Screen): Element[] {
  const prompt = textsOf(screen).find((text) => ASKS_NEWCOMERS.test(labelOf(text)));
  const answer = prompt && controlsOf(screen).find(({ index }) => index >= prompt.index && index <= prompt.index + 2);
  return [...findControls(screen, WAY_TO_SIGN_UP), ...(answer ? [answer] : [])];
}

/** "ada@example.com", or the "Ada L." that it begins with. A sentence about the address may say anything. */
export function isUsersName(label: string, user: string): boolean {
  const words: string[] = label.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}@._+-]*/gu) ?? [];
  const [given = ''] = user.toLowerCase().split(/[@._+]/);
  const isPersonal = given.length >= SHORTEST_NAME && !mentions(given, ['test', 'demo', 'user', 'admin', 'shop']);
  return (
    words.length <= 3 && (words.includes(user.toLowerCase()) || (isPersonal && words[0]?.split(/[._]/)[0] === given))
  );
}
