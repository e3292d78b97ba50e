// Claims that something is there, or is not.
import type { Check } from '../../../domain/check.ts';
import type { Relation, Target } from '../../../domain/target.ts';
import type { Text } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import { textTarget } from '../discourse.ts';
import type { Discourse } from '../discourse.ts';
import { rule } from '../readers.ts';
import { applyRules, fits } from '../rule.ts';
import type { Rule } from '../rule.ts';
import { everyOf, membersOf, readSubject, readThing, withRelation } from '../things.ts';
import { namesData } from '../values.ts';
import { ARTICLES, CHOOSER_NOUNS, isAny, isCapitalised, isIn, isVerbatim, keyOf, word } from '../words.ts';
import type { Tokens } from '../words.ts';
import { GONE, SEEN, SHOWN, inside, isName, negate } from './parts.ts';
import type { ClaimRule } from './parts.ts';
import { isQuality } from './qualities.ts';

/** "On the Orders page" is a claim of its own: the same words on another page would prove nothing. */
const PLACES: Rule<{ relation?: Relation; screen?: Text }>[] = [
  rule('@here', () => ({})),
  rule('(on | in | at) {screen} @pageNoun', ({ screen }) => ({ screen })),
  rule('(@in | from | among) {subject}', ({ subject }) => ({ relation: { kind: 'inside', anchor: subject } })),
  rule('(next to | beside | near | for) {subject}', ({ subject }) => ({ relation: { kind: 'near', anchor: subject } })),
];

/** "In stock", "from Oslo to Paris", "under $5". */
function isNoPlace(words: Tokens): boolean {
  const isRoute = isAny(words[0], 'from') && words.some((token) => isAny(token, 'to'));
  const isLimit = isAny(words[0], 'under within') && /^\p{Sc}\d/u.test(keyOf(words[1]));
  // "On loan" begins as a label does.
  const isLabel =
    isCapitalised(words[0]) && words.length === 2 && words[1]?.kind === 'word' && !isCapitalised(words[1]);
  return (
    isRoute || isLimit || isLabel || (isQuality(words.map(keyOf).join(' ')) && !words.slice(1).some(isCapitalised))
  );
}

function presence(
  things: Target[],
  negated: boolean,
  where: Tokens | undefined,
  discourse: Discourse,
): Check[] | undefined {
  // A thing is gone from a place, but is from a person.
  if (where && (isNoPlace(where) || (!negated && isAny(where[0], 'from')))) return undefined;
  const place = where ? applyRules(PLACES, where, discourse) : {};
  if (!place) return undefined;
  const checks = things.map((thing) =>
    negate({ kind: 'present', target: withRelation(thing, place.relation) }, negated),
  );
  return place.screen ? [{ kind: 'screen', name: place.screen }, ...checks] : checks;
}

const isRegion = fits(
  '(at | in | on) the (top | bottom | upper | lower | left | right | center | centre | header | toolbar | app bar) [{words}]',
);

export const PRESENCE: ClaimRule[] = [
  // A toast may have come and gone.
  rule(
    "{expected:datum} (was (never | not) @visible | never (appears | appeared) | (did not | didn't) (appear | show [up]))",
    ({ expected }) => [
      { kind: 'present', target: textTarget(expected), negated: true },
      { kind: 'message', tone: 'any', expected, negated: true, isEver: true },
    ],
  ),
  rule(`[the | an] empty state [text] {expected:datum} ${SHOWN}`, ({ expected, is, does }) => [
    negate({ kind: 'present', target: textTarget(expected) }, is || does),
  ]),
  rule(
    [
      'the [{noun?}] (table | grid | list) [should | now | still] (@show | has | have) [the] [following] (column~ | column headers) [:] {words}',
      'the [{noun?}] (table | grid | list) (@show | has | have) [a | an | the] {words} column~',
    ],
    ({ words }, discourse) =>
      everyOf(
        membersOf(words).map((name) =>
          isName(name) ? readSubject([word('the'), ...name, word('column')], discourse) : undefined,
        ),
      )?.map((target): Check => ({ kind: 'present', target })),
  ),
  // Of given words there is no more to get right than that they are there.
  rule(`{expected:datum} ${SHOWN} (correctly | properly)`, ({ expected, is, does }) =>
    is || does ? undefined : [{ kind: 'present', target: textTarget(expected) }],
  ),
  rule([`{words} ${SHOWN} {where:words}`, `${SEEN} {words} {where:words}`], ({ words, where, is, does }, discourse) => {
    const target = isRegion(where) && !is && !does ? readSubject([...words, ...where], discourse) : undefined;
    const readings = target?.kind === 'phrase' ? target.readings.filter(({ regions }) => regions) : [];
    return target?.kind === 'phrase' && readings.length > 0
      ? [{ kind: 'present', target: { ...target, readings } }]
      : undefined;
  }),
  rule(
    [
      `{words} ${SHOWN} @saying {expected:marked}`,
      `${SEEN} {words} @saying {expected:marked}`,
      `{words} @saying {expected:datum} ${SHOWN}`,
    ],
    ({ words, expected, is, does }, discourse) => {
      const target =
        (isOverlay(words) || isAny(words.at(-1), 'confirmation')) && !is && !does
          ? readSubject(words, discourse)
          : undefined;
      return target && [{ kind: 'value', target, comparison: 'contains', expected }];
    },
  ),
  rule(
    [`no {things} ${SHOWN} [{where:words?}]`, `${SEEN} no {things} [{where:words?}]`],
    ({ things, where, is, does }, discourse, tokens) =>
      // "No results found is shown" quotes the screen.
      is || does || tokens.some((token) => keyOf(token) === 'no' && isCapitalised(token))
        ? undefined
        : presence(things, true, where, discourse),
  ),
  rule(
    [
      `{things} ${SHOWN} [@anymore] [{where:words?}] [@anymore]`,
      `${SEEN} {things} [@visible] [@anymore] [{where:words?}] [@anymore]`,
      `{things} {is?} [@anymore] {where:words?}`,
    ],
    ({ things, where, is, does }, discourse) => presence(things, Boolean(is || does), where, discourse),
  ),
  rule(`{things} ${GONE} [@anymore] [{where:words?}]`, ({ things, where, is, does }, discourse) =>
    presence(things, !(is || does), where, discourse),
  ),
  rule('{words} ({is?} (open | opened) | {does?} open~)', ({ words, is, does }, discourse) =>
    openness(words, Boolean(is || does), discourse),
  ),
  rule('{words} {is} closed', ({ words, is }, discourse) => openness(words, !is, discourse)),
  rule(
    '{words} {is} [successfully] (added | created) [@anymore] [to {place:subject?}]',
    ({ words, is, place }, discourse) => {
      const thing = isIn(ARTICLES, words[0]) && !words.some(isVerbatim) ? undefined : readThing(words, discourse);
      return thing && [negate({ kind: 'present', target: inside(thing, place) }, is)];
    },
  ),
];

const isOverlay = fits(
  '[{words}] (dialog | modal | popup | pop-up | sheet | drawer | panel | form | menu | alert | sidebar | overlay | popover | prompt) [(titled | called | named) {words}]',
);

function openness(words: Tokens, isClosed: boolean, discourse: Discourse): Check[] | undefined {
  const target = readSubject(words, discourse);
  if (!target) return undefined;
  if (isIn(CHOOSER_NOUNS, words.at(-1)) || isAny(words.at(-1), 'section accordion question')) {
    return [negate({ kind: 'state', target, state: 'expanded' }, isClosed)];
  }
  return isOverlay(words) ? [negate({ kind: 'present', target }, isClosed)] : undefined;
}

/** After "Verify" or "Wait for", a name alone says that it is there. */
export const BARE_CLAIMS: ClaimRule[] = [
  rule('{screen} @pageNoun', ({ screen }) => [{ kind: 'screen', name: screen }]),
  rule(['[@the] {tone} [[@saying] {expected:marked?}]', '[@the] {expected:datum?} {tone}'], ({ tone, expected }) => [
    { kind: 'message', tone, expected },
  ]),
  rule('{subject} - {expected:marked}', ({ subject, expected }, _, tokens) => [
    {
      kind: 'present',
      target: textTarget(textOf(tokens)),
      otherwise: { kind: 'value', target: subject, comparison: 'equals', expected },
    },
  ]),
  rule('[the] [presence of | (visibility | existence) of] {words} [{where:words?}]', ({ words, where }, discourse) => {
    const things = everyOf(
      membersOf(words).map((member) => (isName(member) ? readThing(member, discourse) : undefined)),
    );
    const ends = !where || isVerbatim(words.at(-1));
    return things && ends ? presence(things, false, where, discourse) : undefined;
  }),
  rule('[the] absence of {things}', ({ things }, discourse) => presence(things, true, undefined, discourse)),
  rule('{subject} {expected:datum}', ({ subject, expected }, _, tokens) =>
    namesData(tokens.slice(0, -1)) ? [{ kind: 'value', target: subject, comparison: 'equals', expected }] : undefined,
  ),
  rule('{expected:datum}', ({ expected }) => [{ kind: 'present', target: textTarget(expected) }]),
];
