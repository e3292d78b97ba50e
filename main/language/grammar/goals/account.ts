// Signing in, out and up.
import type { Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import { type Token, textOf } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import type { Command } from '../../../domain/step.ts';
import type { Account } from './known-account.ts';
import { readDatum } from '../values.ts';
import type { Tokens } from '../words.ts';
import { rule } from '../readers.ts';
import type { CommandRule } from '../readers.ts';
import { isAny, isIn, isPlainly, keyOf, spell, splitAt, VAGUE_WORDS, wordSet } from '../words.ts';
import { readEntries } from './entries.ts';
import { goal } from './goal.ts';

const THE_APP =
  '(@app | [@the] [test | admin | current] (application | account | site | website | shop | store | portal | system | platform | service | dashboard | panel | console | area))';
const LOG_IN = `((@logIn | (do | perform | complete) [the | a] (login | sign-in) | (log | sign) (me | the user) in) [(to | on | into) ${THE_APP}] | (log | sign) [back] into ${THE_APP})`;
const USUAL =
  '(valid | correct | test | default | existing | registered | known | regular | standard | normal | usual | demo | seeded | same | returning | saved)';
const CREDENTIALS = `[@the] [${USUAL}] [${USUAL} | user | login] (credentials | creds | login details | (email | username) and password)`;
const USUAL_USER = `[@the] ${USUAL} [${USUAL}] (user | account | customer | member | shopper)`;
const IF_NEEDED =
  '[,] if (needed | necessary | required | [@person (am | is | are)] not [already | yet] (logged | signed) in)';
const PASSWORD_IS = '[[@the] [new | old | same] @passwordNoun]';

const PASSWORD: Target = { kind: 'phrase', words: literal('password'), readings: [{ name: literal('password') }] };

/** Words that may stand around the credentials without changing what is asked. */
const AROUND_CREDENTIALS =
  wordSet(`with using use as and the a an my your their our those these this that is are of from in for by : , / ( ) = to on
  email e-mail address username user name id login phone number account customer member shopper password pass passcode pin
  credentials creds details valid correct test default existing registered known regular standard normal usual demo seeded
  returning saved provided given supplied stored configured following environment env variables successfully first`);
const ABOUT_EARLIER = wordSet(
  'same new newly just created registered signed up earlier before above previously previous you i we have used entered updated changed',
);
const MISTAKEN = wordSet('wrong incorrect invalid bad unknown unregistered old');
const PROVIDER = /^(google|apple|facebook|github|microsoft|sso)$/i;
const PASSWORD_NOUNS = 'password pass passcode pin';

/** The sign-in that these words ask for, if each is a credential or one of the words around them. */
function readCredentials(words: Tokens, discourse: Discourse): Command | undefined {
  const isWording = (token: Token): boolean =>
    [AROUND_CREDENTIALS, ABOUT_EARLIER, MISTAKEN].some((set) => set.has(keyOf(token)));
  // The "card" of "card number 12345" names the field.
  const namesField = (run: Tokens): boolean =>
    !readDatum(run, discourse) && run.length <= 2 && isAny(words[words.indexOf(run.at(-1) as Token) + 1], 'number id');
  const runs = splitAt(words, isWording).filter((run) => !namesField(run));
  // In "user test and password demo", two of those words are the values.
  const isValue = (token: Token, at: number): boolean =>
    isAny(token, 'test demo user customer member password pass default standard') &&
    isAny(words[at - 1], `( as user username ${PASSWORD_NOUNS}`) &&
    (at === words.length - 1 ? isAny(words[at - 1], PASSWORD_NOUNS) : isAny(words[at + 1], 'and with using , /'));
  if (words.some(isValue) || (runs.length === 1 && PROVIDER.test(spell(textOf(runs.flat()))))) return undefined;
  const account: Account = {};
  for (const run of runs) {
    const lead = words.slice(0, words.indexOf(run[0] as Token)).findLast((token) => !isAny(token, ': = is of'));
    const isName =
      run.length === 1 && runs.length === 2 && isAny(lead, 'as user username') && !isPlainly(VAGUE_WORDS, run[0]);
    const value = readDatum(run, discourse) ?? (isName ? textOf(run) : undefined);
    const isPassword =
      isAny(lead, PASSWORD_NOUNS) ||
      account.user !== undefined ||
      /pass/i.test(value?.parts[0]?.kind === 'env' ? spell(value) : '');
    const part = isPassword ? 'password' : 'user';
    if (!value || account[part]) return undefined;
    account[part] = value;
  }
  const says = (set: ReadonlySet<string>): boolean => words.some((token) => isIn(set, token));
  // No wrong password is made up, and a phone's number is not among the usual variables.
  if ((says(MISTAKEN) && !account.password) || (runs.length === 0 && words.some((token) => isAny(token, 'phone pin'))))
    return undefined;
  const isNew = words.some((token) => isAny(token, 'new newly just created'));
  if (isNew && !account.password && !discourse.account?.user) return undefined;
  return goal({ kind: 'logIn', ...(says(ABOUT_EARLIER) && discourse.account), ...account });
}

const SIGNING_IN: CommandRule[] = [
  rule('(enter | type [in] | @fill) {user:datum} and {password:datum}', ({ user, password }) =>
    /^\S+@\S+$/.test(spell(user)) && !spell(password).includes('@')
      ? goal({ kind: 'logIn', user, password, isUnsent: true })
      : undefined,
  ),
  rule(`${LOG_IN} [successfully | first] [${IF_NEEDED}]`, () => goal({ kind: 'logIn' })),
  rule(`(enter | type [in] | input | provide | @fill) ${CREDENTIALS}`, (_, __, tokens) =>
    // A bare "email and password" may be those of any form.
    isAny(tokens.at(-1), 'password') && !tokens.some((token) => isAny(token, 'valid correct'))
      ? undefined
      : goal({ kind: 'logIn', isUnsent: true }),
  ),
  rule(`${LOG_IN} (with | using) {user:datum} [(and | ,) {password:datum?}]`, ({ user, password }) =>
    user.parts.some(({ kind }) => kind !== 'literal' && kind !== 'env')
      ? goal({ kind: 'logIn', user, password })
      : undefined,
  ),
  // Before a slash, these are the user's name, and not what sort of account it is.
  rule(`${LOG_IN} (with | as | using) (demo | test) / {words}`, ({ words }, _, tokens) =>
    words.length === 1 && words[0]?.kind === 'word'
      ? goal({ kind: 'logIn', user: textOf(tokens.slice(-3, -2)), password: textOf(words) })
      : undefined,
  ),
  rule(
    [`${LOG_IN} [again] [(to | into) {name:marked?}] {words} [${IF_NEEDED}]`, `use {words} to ${LOG_IN}`],
    ({ name, words }, discourse, [verb]) => {
      const isLed = isAny(verb, 'use') || isAny(words[0], 'with using as : (');
      // "Sign in with email" is a button, and so is `Sign in with "Google"`.
      const isButton =
        words.length === 2 && !readDatum(words.slice(1), discourse) && !isAny(words[1], 'credentials creds');
      const isPlace = name && (PROVIDER.test(spell(name)) || /^admin/i.test(spell(name)));
      return isLed && !isButton && !isPlace ? readCredentials(words, discourse) : undefined;
    },
  ),
  rule(
    [
      `${LOG_IN} (with | using) @passwordNoun {password:value} (and | ,) @userNoun {user:value}`,
      `${LOG_IN} (with | as | using | :) [[the] (credentials | creds) [:]] [@userNoun] {user:value} (and | , | / | with | using | , and) ${PASSWORD_IS} {password:value}`,
    ],
    ({ user, password }, _, tokens) =>
      tokens.some((token) => isPlainly(VAGUE_WORDS, token)) ? undefined : goal({ kind: 'logIn', user, password }),
  ),
  rule(`${LOG_IN} (as [@userNoun] | (with | using) @userNoun) {user:marked}`, ({ user }) =>
    goal({ kind: 'logIn', user }),
  ),
  rule(
    [`${LOG_IN} as [a | an | the] {words} [user]`, `${LOG_IN} (with | using) [the] {words} (credentials | account)`],
    ({ words }, _, tokens) => {
      const isRole = tokens.some((token) => isAny(token, 'as')) || isAny(words[0], 'admin manager editor owner staff');
      return isRole && words.length === 1 && !isAny(words[0], 'guest new') && !isPlainly(VAGUE_WORDS, words[0])
        ? goal({ kind: 'logIn', user: textOf(words) })
        : undefined;
    },
  ),
];

const SIGNING_OUT: CommandRule[] = [
  rule(
    `(@logOut [the user] | (log | sign) (me | [the] [current] user) (out | off) | (do | perform) [a] logout | end (the | my) session) [(of | from) ${THE_APP}] [(via | from | using | through) [the] [user | account | profile | settings | side | navigation] (menu | dropdown | page | screen | tab | header | sidebar | settings | profile)]`,
    () => goal({ kind: 'logOut' }),
  ),
  rule('@logOut [,] if (needed | necessary | [already] (logged | signed) in)', () =>
    goal({ kind: 'logOut', ifSignedIn: true }),
  ),
];

const NEWCOMER = '[brand] [new | fresh] [test] (user | account | user account | customer | member)';
/** With nothing after them, "Sign up", "Register" and "Create an account" are the labels of buttons. */
const SIGN_UP = `((sign up | signup | sign-up | register) [for | as] [a | an] ${NEWCOMER} | (create | make | open | set up) (an account | a (new | fresh | test) [test | user] account) | (complete | do | go through) [the] ((sign up | signup | sign-up) [flow | process] | registration (flow | process)))`;

const SIGNING_UP: CommandRule[] = [
  rule(SIGN_UP, (_, __, tokens) =>
    tokens.map(keyOf).join(' ') === 'create an account' ? undefined : goal({ kind: 'signUp', entries: [] }),
  ),
  rule(
    `(${SIGN_UP} | @signUp | (complete | finish) [the] registration) (with [:] | using | : | as | for) {words}`,
    ({ words }, discourse, tokens) => {
      const entries = readEntries(words, discourse);
      const [user, second, ...others] = entries ?? [];
      // As with a sign-in, the second of two bare values is the password. One quoted name is a button's: "with Google".
      const isPair = second && others.length === 0 && !second.field && second.value.parts[0]?.kind === 'literal';
      const isName = words.length === 1 && /^ "[^@]+"$/.test(keyOf(words[0]));
      const isEvent = isAny(tokens.at(-words.length - 1), 'for') && !tokens.some((token) => isAny(token, 'account'));
      const isWho = isAny(tokens.at(-words.length - 1), 'as for') && entries?.some(({ field }) => field);
      if (!entries || isName || isEvent || isWho) return undefined;
      return goal({ kind: 'signUp', entries: user && isPair ? [user, { ...second, field: PASSWORD }] : entries });
    },
  ),
];

export const ACCOUNT: CommandRule[] = [...SIGNING_IN, ...SIGNING_OUT, ...SIGNING_UP];

export const ACCOUNT_STATES: CommandRule[] = [
  rule(
    `(@person (am | is | are) | i'm | we're) [already] (logged | signed) in [to ${THE_APP}] [(as | with) (${USUAL_USER} | ${CREDENTIALS} | [@userNoun] {user:marked?} [(with | and) [@passwordNoun] {password:datum?}])]`,
    ({ user, password }) => goal({ kind: 'logIn', user, password }),
  ),
  rule('(a | an | the) (logged-in | signed-in | logged in | signed in | authenticated) (user | customer)', () =>
    goal({ kind: 'logIn' }),
  ),
];
