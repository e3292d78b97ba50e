// Claims about the state or the value of one thing.
import type { Check, Comparison } from '../../../domain/check.ts';
import type { Target } from '../../../domain/target.ts';
import type { Discourse } from '../discourse.ts';
import { rule } from '../readers.ts';
import { fits } from '../rule.ts';
import { everyOf, membersOf, readSubject, readThing } from '../things.ts';
import { namesData, readDatum, readMarkedValue, readValue } from '../values.ts';
import {
  CHOOSER_NOUNS,
  FIELD_NOUNS,
  PREPOSITIONS,
  VAGUE_WORDS,
  isAny,
  isIn,
  isPlainly,
  keyOf,
  word,
} from '../words.ts';
import type { Tokens } from '../words.ts';
import { inside, isName, negate } from './parts.ts';
import type { ClaimRule } from './parts.ts';
import { readStatement } from './statements.ts';
import { readStated } from './traits.ts';
import { isNegation } from './verbs.ts';

/** A control tells whether it can be used. */
export const ABILITY: ClaimRule = rule(
  [
    "{subject} (can [not | no longer] | cannot | can't) be (clicked | tapped | pressed | selected | chosen | picked | edited | changed | modified)",
    "@person (can [not | no longer] | cannot | can't) (edit | change | modify) {subject}",
  ],
  ({ subject }, _, tokens) => {
    const cannot = tokens.some((token) => isAny(token, "not longer cannot can't"));
    const isPressed = isAny(tokens.at(-1), 'clicked tapped pressed selected chosen picked');
    return [
      negate({ kind: 'state', target: subject, state: isPressed ? 'enabled' : 'readOnly' }, cannot === isPressed),
    ];
  },
);

export const STATES: ClaimRule[] = [
  // The label "Password" is shown whether or not the password is.
  rule(
    '[the] password [text | characters] {is} (hidden | visible | revealed | shown | displayed)',
    ({ is }, discourse, tokens) => {
      const target = readSubject([word('the'), word('password')], discourse);
      return target && [negate({ kind: 'state', target, state: 'masked' }, is === isAny(tokens.at(-1), 'hidden'))];
    },
  ),
  rule(
    'no {words} (is | was | has been) (selected | chosen | picked | set | entered) [yet]',
    ({ words }, discourse) => {
      const target = readSubject([word('the'), ...words, word('field')], discourse);
      return target && [{ kind: 'state', target, state: 'empty' }];
    },
  ),
  rule('{field} {is} (required | mandatory)', ({ field, is }) => [
    negate({ kind: 'state', target: field, state: 'required' }, is),
  ]),
  rule('{subject} {is} in the {onOff} (position | state)', ({ subject, is, onOff }) => [
    negate({ kind: 'state', target: subject, state: 'checked' }, is === onOff),
  ]),
  // A table of settings has the same switch for each of its rows or sections.
  rule('{subject} {is} {onOff} for {place:subject}', ({ subject, is, onOff, place }, discourse, tokens) => [
    {
      ...negate({ kind: 'state', target: inside(subject, place), state: 'checked' }, is === onOff),
      otherwise: readStatement(tokens, discourse)?.[0],
    },
  ]),
  rule(
    '{expected:marked} {is} (selected | chosen | preselected | pre-selected | picked) (in | as | for) {words}',
    ({ expected, is, words }, discourse, tokens) => {
      const target =
        isIn(CHOOSER_NOUNS, words.at(-1)) || namesData(words) || isAny(tokens.at(-words.length - 1), 'as')
          ? readSubject(words, discourse)
          : undefined;
      return target && [negate({ kind: 'value', target, comparison: 'equals', expected }, is)];
    },
  ),
  rule(
    '{subjects} {is} {state} [@anymore] [(in | on) {place:subject?}]',
    ({ subjects, is, state: [state, opposite], place }) =>
      subjects.map((subject) => negate({ kind: 'state', target: inside(subject, place), state }, is !== opposite)),
  ),
  rule(
    '{subject} {does} (@show | has | have) a (checkmark | check mark | tick) [(next to | beside) it]',
    ({ subject, does }) => [negate({ kind: 'state', target: subject, state: 'selected' }, does)],
  ),
  rule('{subject} {does} (has | have) [the] focus', ({ subject, does }) => [
    negate({ kind: 'state', target: subject, state: 'focused' }, does),
  ]),
];

function values(
  target: Target,
  comparison: Comparison,
  words: Tokens,
  negated: boolean,
  discourse: Discourse,
): Check[] | undefined {
  const members = membersOf(words);
  const isList =
    comparison === 'contains' &&
    members.every((member) => readDatum(member, discourse) ?? readStated(member, discourse));
  // "The list does not contain duplicates" is not about the word, and would pass for the lack of it.
  const isLiteral =
    !negated &&
    words.length <= 3 &&
    !words.some((token) => isPlainly(VAGUE_WORDS, token) || isIn(PREPOSITIONS, token) || isAny(token, 'no'));
  const expected = everyOf(
    (isList ? members : [words]).map((member) => (isLiteral ? readValue : readMarkedValue)(member, discourse)),
  );
  return expected?.map((text) => negate({ kind: 'value', target, comparison, expected: text }, negated));
}

/** "The status is pending" compares a value; "the button is red" and "the name is updated" do not. */
function isPlainValue(name: Tokens, words: Tokens): boolean {
  const holdsData = namesData(name) || isIn(FIELD_NOUNS, name.at(-1)) || isIn(CHOOSER_NOUNS, name.at(-1));
  const isParticiple = keyOf(words[0]).endsWith('ed') && !isAny(name.at(-1), 'status state');
  return words.length === 1 && holdsData && !isPredicate(words) && !isParticiple;
}

const NOT = "(does | did | should | has | have) not [have] | doesn't | didn't | hasn't | shouldn't";
const BEFORE = '(before | it was [before] | previously | earlier)';
/** Of a profile, "is updated" is news that the app gives. Of these, it is that the figure is another. */
export const isMeasure = fits(
  '[{words}] (total | subtotal | balance | count | counter | quantity | price | amount | score | tax | badge | status)',
);

const VALUE_OF = '[the (value | text) (of | in)]';

export const VALUES: ClaimRule[] = [
  rule(
    '{subject} [should | has | is] (change~ | changed | switch~ | switched | update~ | updated | go~ | went) from {was:marked} to {expected:marked}',
    ({ subject, was, expected }) => [{ kind: 'value', target: subject, comparison: 'equals', expected, was }],
  ),
  rule('{subject} [should] [have] {trend} to {expected:value}', ({ subject, trend, expected }) => [
    { kind: 'value', target: subject, comparison: 'equals', expected, trend },
  ]),
  rule(
    `{subject} ([should] [have] | ${NOT}) {trend} [by ({amount?} | {amount:datum?})]`,
    ({ subject, trend, amount }, _, tokens) => [
      negate({ kind: 'change', target: subject, sign: trend, by: amount }, tokens.some(isNegation)),
    ],
  ),
  rule(
    `{subject} {is} [{amount:datum?}] (more | greater | higher | larger | bigger | less | lower | smaller | fewer) than ${BEFORE}`,
    ({ subject, is, amount }, _, tokens) => {
      const sign = tokens.some((token, at) => isAny(token, 'less lower smaller fewer') && isAny(tokens[at + 1], 'than'))
        ? -1
        : 1;
      return [negate({ kind: 'change', target: subject, sign, by: amount }, is)];
    },
  ),
  rule(
    `{words} ([should] [have | has] (change~ | changed | update~ | updated) | {is?} (updated | changed | recalculated | affected | different [(from | than) ${BEFORE}]))`,
    ({ words, is }, discourse) => {
      const target = isMeasure(words) ? readSubject(words, discourse) : undefined;
      return target && [negate({ kind: 'change', target, sign: 0 }, !is)];
    },
  ),
  rule(
    "{subject} ({is?} (unchanged | the same [as before]) | (has not | hasn't | (does | did | should) not | doesn't | didn't) (change | changed))",
    ({ subject, is }) => [negate({ kind: 'change', target: subject, sign: 0 }, is)],
  ),
  rule(
    '{subject} ({is?} ({exceeding?} | the same as | equal to) | {does?} (equal~ | match~)) {words}',
    ({ subject, is, does, exceeding: [comparison, opposite] = ['equals', false] as const, words }, discourse) => {
      const ownerAt = words.findIndex((token) => isAny(token, 'of for'));
      const name = ownerAt > 0 && isName(words.slice(ownerAt + 1)) ? words.slice(0, ownerAt) : words;
      const other =
        isAny(words[0], 'the') &&
        (namesData(name) || isAny(name.at(-1), 'fee tax discount cost limit budget')) &&
        !readDatum(words, discourse)
          ? readSubject(words, discourse)
          : undefined;
      return (
        other && [negate({ kind: 'comparison', target: subject, comparison, other }, Boolean(is || does) !== opposite)]
      );
    },
  ),
  rule('{subject} {is} between {least:datum} and {most:datum}', ({ subject, is, least, most }) =>
    is
      ? undefined
      : [
          { kind: 'value', target: subject, comparison: 'lessThan', expected: least, negated: true },
          { kind: 'value', target: subject, comparison: 'moreThan', expected: most, negated: true },
        ],
  ),
  rule(
    `${VALUE_OF} {subject} [{is?} | @show] {exceeding} {expected:datum}`,
    ({ subject, is = false, exceeding: [comparison, opposite], expected }) => [
      negate({ kind: 'value', target: subject, comparison, expected }, is !== opposite),
    ],
  ),
  rule(
    '{subject} ({is?} | {does?} {comparing?}) {expected:datum} (@here | (in | for | on) {place:subject?})',
    ({ subject, is, does, comparing = 'equals', expected, place }) => [
      negate({ kind: 'value', target: inside(subject, place), comparison: comparing, expected }, is || does),
    ],
  ),
  rule(
    `${VALUE_OF} {subject} [value | text] {does} {comparing} [:] {words}`,
    ({ subject, does, comparing, words }, discourse) => values(subject, comparing, words, does, discourse),
  ),
  rule('{subject} {does} (has | have) [the (text | label | name)] {expected:marked}', ({ subject, does, expected }) => [
    negate({ kind: 'value', target: subject, comparison: 'contains', expected }, does),
  ]),
  rule('{subject} {does} (@show | has | have) {words}', ({ subject, does, words }, discourse) => {
    const things = everyOf(
      membersOf(words).map((member) => (isName(member) ? readThing(member, discourse) : undefined)),
    );
    return things?.map((thing) => negate({ kind: 'present', target: inside(thing, subject) }, does));
  }),
  rule(
    `${VALUE_OF} {name:words} [value | text] ({is?} [set to | equal to | exactly | at | (shown | displayed | marked | listed) as | (changed | updated) to | (filled | prefilled | pre-filled | populated) with] | :) {words}`,
    ({ name, is, words }, discourse, tokens) => {
      const isLiteral = isPlainValue(name, words) || (!is && isAny(tokens.at(-words.length - 1), 'to :'));
      const expected = (isLiteral ? readValue : readMarkedValue)(words, discourse);
      // No one value is "A, B and C", so to deny that would say nothing.
      const isList = is && words.some((token) => isAny(token, ', and'));
      const target = expected && !isList ? readSubject(name, discourse) : undefined;
      return target && expected && [negate({ kind: 'value', target, comparison: 'equals', expected }, is)];
    },
  ),
];

const isPredicate = fits(
  '@visible | @hidden | {state} | not | required | red | green | blue | bold | large | small | long | short | higher | lower',
);
