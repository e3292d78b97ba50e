// Claims about where the app is, and what it has sent.
import type { Check } from '../../../domain/check.ts';
import { literal } from '../../../domain/text.ts';
import { rule } from '../readers.ts';
import { readSubject } from '../things.ts';
import { isAny, keyOf, spell, word } from '../words.ts';
import { SEEN, SHOWN, negate } from './parts.ts';
import type { ClaimRule } from './parts.ts';
import { readStatement } from './statements.ts';

const BAR = '((app | nav | navigation | top | action | title | tool) bar | toolbar | navbar | appbar)';
const TITLE = `(@title | [the] (${BAR} | header | navigation | nav) title | [the] title at the top [of the (screen | page)] | [the] (page | screen) header | [the] title (in | of | on) the (${BAR} | header))`;

export const LOCATION: ClaimRule[] = [
  rule('@url (hash | fragment) {is} {expected:value}', ({ expected, is }) => [
    negate({ kind: 'url', comparison: 'endsWith', expected }, is),
  ]),
  rule(
    ['@url {does?} {comparing} {expected:value}', '@url {is?} [equal to] {expected:value}'],
    ({ comparing = 'equals', expected, is, does }) => [
      negate({ kind: 'url', comparison: comparing, expected }, is || does),
    ],
  ),
  rule(
    '@url {does} (@show | has | have) [the | a] [query | search] (parameter | param | string | path | hash | fragment) {expected:datum}',
    ({ expected, does }) => [negate({ kind: 'url', comparison: 'contains', expected }, does)],
  ),
  rule('[@person] {is} @taken {words} tab', ({ is, words }, discourse) => {
    const target = readSubject([...words, word('tab')], discourse);
    return target && [negate({ kind: 'state', target, state: 'selected' }, is)];
  }),
  rule(
    '[the] (chat | conversation | thread | details | profile | [{noun?}] @pageNoun) (with | for | of) {name:marked} ({is?} (open | opened | @visible) | {does?} (open~ | @appear))',
    ({ name, is, does }) => [negate({ kind: 'screen', name }, is || does)],
  ),
  rule(
    '[@person | @app | it] ({is?} @taken | {does?} (land~ on | redirect~ to | navigate~ to | go~ to)) {address}',
    ({ address, is, does }) => [negate({ kind: 'url', comparison: 'equals', expected: address }, is || does)],
  ),
  rule(
    [
      `${TITLE} {does?} {comparing} {expected:value}`,
      `${TITLE} ({is?} | :) {expected:marked}`,
      `{expected:marked} {is?} [@visible as] ${TITLE}`,
      `(@page | [the] ${BAR}) {does?} @show {expected:marked} as (its title | @title)`,
      '@page ({does?} (has | have) [the | a] title | {is?} titled) {expected:value}',
    ],
    ({ comparing = 'equals', expected, is, does }) => [
      negate({ kind: 'title', comparison: comparing, expected }, is || does),
    ],
  ),
  rule(
    [
      `{screen} @pageNoun (${SHOWN} | {is?} (open | opened | active) | {does?} open~ | has (loaded | opened)) [@anymore]`,
      `[@person | @app | it] ({is?} @taken | {does?} (land~ (on | at) | (open~ | start~) (on | at | to) | arrive~ (on | at) | end~ up [back] on | (redirect~ | navigate~ | return~ | go~) [back] to | reach~)) ({screen} (@pageNoun | form) | {screen}) [@anymore]`,
      `${SEEN} {screen} @pageNoun [@anymore]`,
      '[the] (current | active) (screen | page) ({is?} | :) {screen} [@pageNoun]',
    ],
    ({ screen, is, does }) => [negate({ kind: 'screen', name: screen }, is || does)],
  ),
  rule(`{screen} @pageNoun ${SHOWN} (with | showing) {things}`, ({ screen, things, is, does }) =>
    is || does
      ? undefined
      : [{ kind: 'screen', name: screen }, ...things.map((target): Check => ({ kind: 'present', target }))],
  ),
];

const REQUEST = '@request [{method?}] (request~ | call~)';
const SENT = '(made | sent | fired | triggered | issued | called | requested | hit)';

/** The ways to say which request is meant. */
const ADDRESSED = `(${REQUEST} | @request {method?}) [{is?} ${SENT}] (to | for) {url:datum} | @request [{method?}] {url:datum} [request | call | endpoint | api | response]
  | (@page | it) {does?} (call~ | called | request~ | requested | hit~ | fetch~ | fetched) [{method?}] {url:datum}
  | (@page | it) {does?} (send~ | sent | make~ | made | fire~) @request [{method?}] [request | call] (to | for) {url:datum}`;

const STATUS = '[a | an] [http] [status [code] [of]] {number?} [ok | created | error | status [code] | response]';

export const REQUESTS: ClaimRule[] = [
  rule(
    [
      `(${ADDRESSED}) [{is?} ${SENT}]`,
      `(${ADDRESSED}) [(is | was) ${SENT} (and | with) | and] [should [have]] [return~ | returned | get~ | got | (respond~ | responded | succeed~ | succeeded | fail~ | failed | complete~ | completed) with | has | have | is | was] ${STATUS}`,
      `(${ADDRESSED}) [(is | was) ${SENT} and] [should [have]] (succeed~ | succeeded | (is | was | be) successful | fail~ | failed)`,
    ],
    ({ method, url, number, is, does }, _, tokens) => {
      const isRequest =
        method ||
        tokens.some((token) => /^(request|call|endpoint|api|sent|fetch|hit|return|respon)/.test(keyOf(token)));
      const isAddress = /^\/|:\/\//.test(spell(url)) || tokens.some((token) => isAny(token, 'request'));
      const last = keyOf(tokens.at(-1));
      const ending = last.startsWith('succe') ? 'ok' : last.startsWith('fail') ? 'failed' : undefined;
      return (isRequest && isAddress && !isAny(tokens.at(-1), 'request call endpoint api response')) ||
        (isRequest && number)
        ? [negate({ kind: 'request', url, method, status: number ?? ending }, is || does)]
        : undefined;
    },
  ),
  rule(
    `the {words} (request | call) [should] (return~ | returned | (respond~ | responded | fail~ | failed) with) ${STATUS}`,
    ({ words: [name, other], number }, discourse, tokens) =>
      number && !other && /^[a-z-]+$/.test(keyOf(name)) && !isAny(name, 'api network http last first next same')
        ? [
            {
              kind: 'request',
              url: literal(keyOf(name)),
              status: number,
              otherwise: readStatement(tokens, discourse)?.[0],
            },
          ]
        : undefined,
  ),
  rule(
    `[there (is | are | was | were)] no ${REQUEST} [(is | was | are | were) ${SENT}] (to | for) {url:datum} [(is | was | are | were) ${SENT}]`,
    ({ method, url }) => [{ kind: 'request', url, method, negated: true }],
  ),
  rule(
    [
      '[there (is | are | was | were)] no failed (network | api | http) (request~ | call~)',
      '(all [the] | every) (network | api | http) (request~ | call~) (succeed~ | succeeded | (are | were | is | was) successful)',
      'no (network | api | http) (request~ | call~) (fail~ | failed | (has | have) failed)',
    ],
    (_, __, [first]) => [
      ...(isAny(first, 'all every') ? [{ kind: 'request', url: literal('') } as const] : []),
      { kind: 'request', url: literal(''), status: 'failed', negated: true },
    ],
  ),
];
