// Claims about what the app has told its user.
import type { Check } from '../../../domain/check.ts';
import type { Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import type { Text } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import { textTarget } from '../discourse.ts';
import type { Discourse } from '../discourse.ts';
import { rule } from '../readers.ts';
import { applyRules, fits } from '../rule.ts';
import type { Rule } from '../rule.ts';
import { everyOf, membersOf, readSubject, readThing } from '../things.ts';
import { CONTROL_NOUNS, FIELD_NOUNS, isAny, isCapitalised, isIn, isVerbatim, keyOf, spell, word } from '../words.ts';
import type { Tokens } from '../words.ts';
import { readDescriptions } from './descriptions.ts';
import { GONE, SEEN, SHOWN, inside, negate, readGist } from './parts.ts';
import type { ClaimRule } from './parts.ts';
import { isMeasure } from './values.ts';
import { findFiniteVerb } from './verbs.ts';

const AT_FIELD = '(under | below | beneath | underneath | next to | beside | on | for | by) {field:words}';
const WHOM = '[me | us | you | them | the user]';
const ABOUT = `(about | for | regarding | that | (indicating | stating | confirming | saying | explaining | mentioning | (telling | informing | asking | warning) ${WHOM}) [that | to | for])`;
const TELLS = `(mention~ | say~ | state~ | confirm~ | report~ | announce~ | indicate~ | explain~ | (tell~ | inform~ | ask~ | warn~) ${WHOM}) [that | to | for | about]`;

const ERROR = '([validation | inline] (error~ [message~ | text] | warning) | validation message~)';

const FIELD_ERRORS: Rule<{ says?: Text }>[] = [
  rule(ERROR, () => ({})),
  rule([`${ERROR} [@saying] {says:marked}`, `{says:marked} ${ERROR}`], ({ says }) => ({ says })),
];

/** What an error stands under is a field, whether or not it is called one. */
function fieldOf(words: Tokens, discourse: Discourse): Target | undefined {
  if (words.length > 5 || isAny(words.at(-1), 'page screen form dialog button row')) return undefined;
  const named = isIn(CONTROL_NOUNS, words.at(-1)) ? words : [...words, word('field')];
  return readSubject(isAny(named[0], 'the') ? named : [word('the'), ...named], discourse);
}

const isLabel = (words: Tokens): boolean =>
  words.length <= 3 && (isVerbatim(words[0]) || (isCapitalised(words[0]) && !isOnlooker(words)));
const isOnlooker = fits('@person | @page | it | {words} (@pageNoun | form | dialog | row | card)');

const errorAt = (field: Target, says?: Text): Check =>
  says ? { kind: 'order', targets: [field, textTarget(says)] } : { kind: 'state', target: field, state: 'invalid' };

/** "No toast appears" is about all the time since the last action; "no toast is shown" is about now. */
function isAboutPast(tokens: Tokens): boolean {
  const says = (words: string): boolean => tokens.some((token) => isAny(token, words));
  return says('appear appears appeared was were pops pop get gets never') && !says('longer anymore');
}

/** "2 errors" are so many, where "a 404 error" has that number in it. */
const isCounting = (tokens: Tokens): boolean =>
  tokens.some(
    (token, at) => !isVerbatim(token) && /^\d\d?$/.test(keyOf(token)) && isAny(tokens[at + 1], 'error errors'),
  ) && !tokens.some((token) => isAny(token, 'saying says'));

export const MESSAGES: ClaimRule[] = [
  rule(
    [
      `(a | an | no) {words?} ${SHOWN} ${AT_FIELD}`,
      `${SEEN} (a | an | no | any) {words?} ${AT_FIELD}`,
      `(a | an | no) {words?} ${AT_FIELD} ${SHOWN}`,
      `(the {words?} | {words?}) ${SHOWN} ${AT_FIELD}`,
    ],
    ({ words = [], field, is, does }, discourse, tokens) => {
      const error = applyRules(FIELD_ERRORS, words, discourse);
      const targets = error && everyOf(membersOf(field).map((name) => fieldOf(name, discourse)));
      const isDenial = (token: Tokens[number], at: number): boolean =>
        keyOf(token) === 'no' && (at === 0 || !isCapitalised(token));
      const negated = Boolean(is || does) !== tokens.some(isDenial);
      return targets?.map((target) => negate(errorAt(target, error?.says), negated));
    },
  ),
  // A crash ends any step, and no absence is believed on a blank screen.
  rule(
    [
      '@page (load~ | launch~ | (has | is) loaded) [successfully | without [any] (crashing | errors | error)]',
      "@app ((does | did | should) not | doesn't | didn't) crash",
    ],
    () => [{ kind: 'message', tone: 'error', negated: true }],
  ),
  rule(
    '[the] {screen} @pageNoun (load~ | open~ | (has | is) loaded) (without [any] | with no) error~',
    ({ screen }) => [
      { kind: 'screen', name: screen },
      { kind: 'message', tone: 'error', negated: true },
    ],
  ),
  rule(
    [
      `{field:words} ({does?} (@show | has | have) | {is?} (showing | displaying)) [the | a | an | any | no] ${ERROR} [[@saying] {says:datum?}]`,
      `{field:words} {does} (@show | has | have) [the | a | an] {says:datum?} [as (its | the | an)] ${ERROR}`,
      `[the] ${ERROR} ${AT_FIELD} ({is?} | {does?} (read~ | say~ | show~)) {says:datum?}`,
    ],
    ({ field, says, is, does }, discourse, tokens) => {
      const negated = Boolean(is || does) !== tokens.slice(field.length).some((token) => isAny(token, 'no'));
      const isField = isIn(FIELD_NOUNS, field.at(-1));
      const target = isField || isLabel(field) ? fieldOf(field, discourse) : undefined;
      if (!target) return undefined;
      // What is not called a field may be a row or a card.
      const [otherwise] = isField || negated ? [] : readDescriptions(tokens, discourse).flat();
      return [{ ...negate(errorAt(target, says), negated), otherwise }];
    },
  ),
  rule(`[the] ${ERROR} ${AT_FIELD} (${GONE} | {is?} cleared)`, ({ field, is, does }, discourse) => {
    const target = isIn(FIELD_NOUNS, field.at(-1)) || isLabel(field) ? fieldOf(field, discourse) : undefined;
    return target && [negate(errorAt(target), !(is || does))];
  }),
  rule('{field} {is} valid', ({ field, is }) => [negate(errorAt(field), !is)]),
  rule(
    [`no {tone} (${SHOWN} | @here) [@here]`, `${SEEN} (no | any) {tone} [@here]`, 'no {tone}'],
    ({ tone, is, does }, _, tokens) =>
      (is || does || false) === tokens.some((token) => keyOf(token) === 'any')
        ? [{ kind: 'message', tone, negated: true, ...(isAboutPast(tokens) && { isEver: true }) }]
        : undefined,
  ),
  rule(
    [
      `[@the] {tone} ${SHOWN} [@here] [@anymore] [@saying {expected:value?}]`,
      `[@the] {tone} [@saying] {expected:marked?} ${SHOWN} [@here] [@anymore]`,
      `[@the] {tone} @saying {expected:value?} ${SHOWN} [@here] [@anymore]`,
      `[@the] {expected:datum?} {tone} ${SHOWN} [@here] [@anymore]`,
      `${SEEN} [@the] ({tone} [[@saying] {expected:marked?} | @saying {expected:value?}] | {expected:datum?} {tone}) [@here] [@anymore]`,
      '[@the] {tone} {does?} (@show | confirm~ | report~) [:] {expected:marked?}',
    ],
    ({ tone, expected, is, does }, _, tokens) =>
      isCounting(tokens)
        ? undefined
        : [
            negate(
              { kind: 'message', tone, expected, ...((is || does) && isAboutPast(tokens) && { isEver: true }) },
              is || does,
            ),
          ],
  ),
  rule('[@the] {tone} ({is?} [exactly] | {does?} equal~) [:] {expected:marked}', ({ tone, expected, is, does }) => [
    negate({ kind: 'message', tone, expected, isWhole: true }, is || does),
  ]),
  rule(`[@the] {expected:datum} confirmation ${SHOWN}`, ({ expected, is, does }) => [
    negate({ kind: 'message', tone: 'any', expected }, is || does),
  ]),
  rule(`[@the] [{expected:datum?}] {tone} [{expected:datum?}] ${GONE}`, ({ tone, expected, is, does }) => [
    negate({ kind: 'message', tone, expected, negated: true }, is || does),
  ]),
  rule(
    [
      `no {tone} (${ABOUT} {words} ${SHOWN} | ${SHOWN} ${ABOUT} {words})`,
      `${SEEN} no {tone} ${ABOUT} {words}`,
      `no {words} error [message] ${SHOWN} [@here]`,
      `${SEEN} no {words} error [message] [@here]`,
    ],
    ({ words, tone = 'error', is, does }) => {
      const expected = is || does ? undefined : readGist(words);
      return expected && [{ kind: 'message', tone, expected, isGist: true, negated: true }];
    },
  ),
  // "An invalid password error": the words before the noun are what it must say.
  rule(
    [
      `[@the] {tone} (${ABOUT} {words} ${SHOWN} | ${SHOWN} ${ABOUT} {words})`,
      `${SEEN} [@the] {tone} ${ABOUT} {words}`,
      `[@the] {tone} [should] ${TELLS} {words}`,
      `[@the] {words} {tone} ${SHOWN} [@here]`,
      `${SEEN} [@the] {words} {tone} [@here]`,
    ],
    ({ words, tone, is, does }, _, tokens) => {
      const isCounted = /^(\d+|no|one|two|three|four|five|first|last|latest|newest|any|at|only|exactly)$/.test(
        keyOf(words[0]),
      );
      const expected =
        (isCounted && (tone === 'any' || keyOf(tokens.at(-1)) !== keyOf(words.at(-1)))) ||
        words.some(isVerbatim) ||
        keyOf(words[0]) === 'no'
          ? undefined
          : readGist(words);
      return expected && [negate({ kind: 'message', tone, expected, isGist: true }, is || does)];
    },
  ),
  rule(
    [
      `(@page | it | the form) [should] (complain~ | warn~) ${WHOM} [that | about] {words}`,
      '@person (am | is | are | get~ | should be) (warned | told | informed | notified) (that | about) {words}',
      `(@page | it) [should] ((tell~ | inform~) ${WHOM} [that] | (say~ | state~ | confirm~ | report~ | indicate~) that | ask~ ${WHOM} (if | whether | to | for)) {words}`,
      '@person (am | is | are | get~ | should be) (asked | prompted) (if | whether | to | for) {words}',
    ],
    ({ words }, _, tokens) => {
      const expected = words.every(isVerbatim) ? textOf(words) : readGist(words);
      const tone = tokens.some((token) => keyOf(token).startsWith('complain')) ? 'error' : 'any';
      return expected && [{ kind: 'message', tone, expected, isGist: !words.every(isVerbatim) }];
    },
  ),
];

export const OUTCOMES: ClaimRule[] = [
  rule('[@person] {is} [successfully] (logged | signed) in as {subject:marked}', ({ is, subject }) =>
    is ? undefined : [{ kind: 'outcome', subject, result: literal('signed in') }],
  ),
  rule('[@person] {is} [successfully] (logged | signed) {session} [successfully]', ({ is, session }) => [
    negate({ kind: 'outcome', subject: literal('user'), result: literal(session) }, is),
  ]),
  rule('[the] @logIn ({is?} successful | succeeds) | [a] successful @logIn', ({ is }) => [
    negate({ kind: 'outcome', subject: literal('user'), result: literal('signed in') }, is),
  ]),
  rule(
    [
      '{noun} {is?} [successfully] {result} [successfully] [to [@the] (cart | basket | bag | list)]',
      '{noun} ({result} successfully | successfully {result})',
    ],
    ({ noun, is, result }, discourse, tokens) => {
      const place = isAny(tokens.at(-1), 'cart basket bag') ? { place: 'cart' } : {};
      // What has been added is there to be seen, if the step says what it is called.
      const named = tokens.slice(0, findFiniteVerb(tokens));
      const isNew = /^(added|created|uploaded)$/.test(result) && /\p{Lu}|\w\.\w/u.test(spell(noun).slice(1));
      const thing = isNew && findFiniteVerb(tokens) > 0 ? readThing(named, discourse) : undefined;
      const within = tokens.some((token) => isAny(token, 'to')) ? tokens.slice(-1) : undefined;
      const target = thing && inside(thing, within && readSubject([word('the'), ...within], discourse));
      const box =
        /^(accepted|activated)$/.test(result) && findFiniteVerb(tokens) > 0 ? readSubject(named, discourse) : undefined;
      const figure = /^(updated|changed)$/.test(result) && isMeasure(named) ? readSubject(named, discourse) : undefined;
      const otherwise: Check | undefined =
        (box && { kind: 'state', target: box, state: 'checked' }) ??
        (figure && { kind: 'change', target: figure, sign: 0, negated: true }) ??
        (target && { kind: 'present', target });
      const isDenied = is || isAny(tokens[0], 'no none nothing');
      return isDenied ? undefined : [{ kind: 'outcome', subject: noun, result: literal(result), ...place, otherwise }];
    },
  ),
];
