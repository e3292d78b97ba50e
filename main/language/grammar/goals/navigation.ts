// Going to a place in the app.
import type { Command } from '../../../domain/step.ts';
import { tap } from '../actions.ts';
import type { Discourse } from '../discourse.ts';
import { rule } from '../readers.ts';
import type { CommandRule } from '../readers.ts';
import { applyRules, fits, wordRule } from '../rule.ts';
import { everyOf, readTarget } from '../things.ts';
import { FIELD_NOUNS, VAGUE_WORDS, isAny, isIn, isPlainly, splitAt, withoutArticle, wordSet } from '../words.ts';
import type { Tokens } from '../words.ts';
import { ACCOUNT_STATES } from './account.ts';
import { goal } from './goal.ts';
import { CART_STATES } from './shopping.ts';

const isOpenedByTap = fits(
  '{words} (dropdown | drop-down | picker | selector | button | link | icon | item | result | row | card | product)',
);
const PLACE_NOUNS = wordSet('page screen view section settings preferences');
const isPathMark = fits('> | → | -> | › | » | >>');

/** Menus are looked in unasked, and a product's page is behind its name. */
const AROUND_PLACE = wordRule(
  [
    '{words} (using | via | through | from) [the] [left | right | side | main | top | bottom | hamburger | user | account | navigation | nav | tab] (menu | sidebar | drawer | bar | navbar | navigation)',
    '[the] ((product | item) [detail~] (page | screen) | [product | item] detail~ [page | screen | view]) (for | of) {words}',
    '(the | my) list of {words}',
  ],
  ({ words }) => (isAny(words[0], 'a an any') ? undefined : words),
);

/** "Settings > Display" is one move after another. */
function navigate(path: Tokens, discourse: Discourse, [verb, particle]: Tokens = []): Command[] | undefined {
  const places = splitAt(applyRules([AROUND_PLACE], path, discourse) ?? path, (token) => isPathMark([token]));
  if (
    places.some(
      (place) =>
        (isPlainly(VAGUE_WORDS, withoutArticle(place)[0]) && !(isAny(place[0], 'all') && place.length === 2)) ||
        isAny(place[0], 'a an'),
    )
  )
    return undefined;
  return everyOf(
    places.map((words) => {
      const place = readTarget(words, discourse);
      const isControl = isOpenedByTap(words) || isIn(FIELD_NOUNS, words.at(-1));
      const isOnward = isAny(verb, 'continue proceed move');
      const isAtHand = isAny(verb, 'open switch') && !isIn(PLACE_NOUNS, words.at(-1));
      const isBack = isAny(verb, 'return') || isAny(particle, 'back');
      const manner = {
        ...(isOnward && { isOnward }),
        ...(isBack && { isBack }),
        ...(discourse.mood === 'given' && { isGiven: true }),
        ...(isAtHand && { isAtHand }),
      };
      return place && (isControl ? tap(place) : goal({ kind: 'navigate', place, ...manner }));
    }),
  );
}

/** "Tap Menu > Settings". */
export const TAP_PATH: CommandRule = rule('(@tap | @choose) [on] {words}', ({ words }, discourse) => {
  const stops = splitAt(words, (token) => isPathMark([token]));
  return stops.length > 1 ? everyOf(stops.map((stop) => readTarget(stop, discourse)))?.map(tap) : undefined;
});

export const NAVIGATION: CommandRule[] = [
  rule(
    [
      '(@go | continue | move on | make (your | my) way) (to | into) {words}',
      '(goto | go in | enter to | access | pop open | pull up | take me to) {words}',
      '(start | begin) (on | at | from) {words}',
      '(open [up] | visit | view | launch | bring up) {words}',
      'start {words} app',
    ],
    ({ words }, discourse, tokens) => navigate(words, discourse, tokens),
  ),
  rule(
    'use the (drawer | sidebar | [side | main] menu | (nav | navigation | tab) bar | navbar) to (@go to | open) {words}',
    ({ words }, discourse) => navigate(words, discourse),
  ),
  rule('(browse | show [me] | check | review | inspect | look at) {words}', ({ words }, discourse) =>
    isAny(words[0], 'the my') && words.length <= 3 && isAny(words.at(-1), 'cart basket catalog catalogue')
      ? navigate(words, discourse)
      : undefined,
  ),
  rule('(load | find | show me) {words}', ({ words }, discourse) =>
    isAny(words.at(-1), 'page screen') &&
    words.length > 2 &&
    isAny(words[0], 'the') &&
    !isAny(words[1], 'next previous')
      ? navigate(words, discourse)
      : undefined,
  ),
  rule('check out my {words}', ({ words }, discourse) =>
    words.some((token) => isAny(token, 'cart basket bag order items as with')) ? undefined : navigate(words, discourse),
  ),
  rule('read the {position} {words}', (_, discourse, tokens) => navigate(tokens.slice(1), discourse)),
  rule('(go | return | navigate) [back] home', (_, discourse, tokens) => navigate(tokens.slice(-1), discourse)),
];

/** What Gherkin's "Given" states is brought about, not checked. */
export const PRECONDITIONS: CommandRule[] = [
  rule('@person (am | is | are) (on | at | in) {address}', ({ address }) => ({ kind: 'open', url: address })),
  rule('@person (am | is | are) (on | at | in | viewing) {words}', ({ words }, discourse) =>
    navigate(words, discourse),
  ),
  ...ACCOUNT_STATES,
  ...CART_STATES,
  rule('@app is (open | opened | launched | running | started)', () => ({
    kind: 'device',
    action: { kind: 'reopen' },
  })),
];
