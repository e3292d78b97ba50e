// Signing in, out and up.
import type { Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import { rule } from '../readers.ts';
import type { CommandRule } from '../readers.ts';
import { applyRules } from '../rule.ts';
import { VAGUE_WORDS, isAny, isPlainly, keyOf } from '../words.ts';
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

const GIVEN_PASSWORD = rule('@passwordNoun {value}', ({ value }) => value);

const SIGNING_IN: CommandRule[] = [
  rule(
    `${LOG_IN} [successfully | first] [(with | using) [those | these] ${CREDENTIALS} | (as | with | using) (${USUAL_USER} | @the (user | account))] [${IF_NEEDED}]`,
    () => goal({ kind: 'logIn' }),
  ),
  rule(`(enter | type [in] | input | provide | @fill) ${CREDENTIALS}`, (_, __, tokens) =>
    // A bare "email and password" may be those of any form.
    isAny(tokens.at(-1), 'password') && !tokens.some((token) => isAny(token, 'valid correct'))
      ? undefined
      : goal({ kind: 'logIn', isUnsent: true }),
  ),
  rule(
    [
      `${LOG_IN} (with | using) @passwordNoun {password:value} (and | ,) @userNoun {user:value}`,
      `${LOG_IN} (with | as | using | :) [[the] (credentials | creds) [:]] [@userNoun] {user:value} (and | , | / | with | using | , and) ${PASSWORD_IS} {password:value}`,
      `${LOG_IN} (with | using) {user:datum} as @userNoun and {password:datum} as @passwordNoun`,
      `use [@userNoun] {user:datum} (and | /) ${PASSWORD_IS} {password:datum} to ${LOG_IN}`,
    ],
    ({ user, password }, _, tokens) =>
      tokens.some((token) => isPlainly(VAGUE_WORDS, token)) ? undefined : goal({ kind: 'logIn', user, password }),
  ),
  rule(`${LOG_IN} (with | as) [@userNoun] {user:datum} {words}`, ({ user, words }, discourse) => {
    const isAside = isAny(words[0], '(') && isAny(words.at(-1), ')');
    const password = isAside ? applyRules([GIVEN_PASSWORD], words.slice(1, -1), discourse) : undefined;
    return password && goal({ kind: 'logIn', user, password });
  }),
  rule(`${LOG_IN} (with | using) [@the] [new] @passwordNoun {password:datum}`, ({ password }) =>
    goal({ kind: 'logIn', password }),
  ),
  rule(
    [`${LOG_IN} (as [@userNoun] | (with | using) @userNoun) {user:marked}`, `${LOG_IN} (with | using) {user:datum}`],
    ({ user }) => goal({ kind: 'logIn', user }),
  ),
  rule(
    [`${LOG_IN} as [a | an | the] {words} [user]`, `${LOG_IN} (with | using) [the] {words} (credentials | account)`],
    ({ words }, _, tokens) => {
      const isRole = tokens.some((token) => isAny(token, 'as')) || isAny(words[0], 'admin manager editor owner staff');
      return isRole && words.length === 1 && !isAny(words[0], 'guest') && !isPlainly(VAGUE_WORDS, words[0])
        ? goal({ kind: 'logIn', user: textOf(words) })
        : undefined;
    },
  ),
];

const SIGNING_OUT: CommandRule[] = [
  rule(
    `(@logOut [the user] | (log | sign) (me | [the] [current] user) (out | off) | (do | perform) [a] logout | end (the | my) session) [(of | from) ${THE_APP}] [(via | from | using | through) [the] [user | account | profile | side] menu]`,
    () => goal({ kind: 'logOut' }),
  ),
  rule('@logOut [,] if (needed | necessary | [already] (logged | signed) in)', () =>
    goal({ kind: 'logOut', ifSignedIn: true }),
  ),
];

const NEWCOMER = '[brand] [new | fresh] [test] (user | account | user account | customer | member)';
/** With nothing after them, "Sign up", "Register" and "Create an account" are the labels of buttons. */
const SIGN_UP = `((sign up | signup | sign-up | register) [for | as] [a | an] ${NEWCOMER} | (create | make | open | set up) (an account | a (new | fresh | test) [test | user] account) | (complete | do | go through) [the] (sign up | signup | sign-up))`;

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
