// Giving a value to a dropdown, a picker, a slider or a rating.
import type { Command, CommandOf } from '../../../domain/step.ts';
import type { Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import type { Text } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import { readNumber } from '../quantities.ts';
import { rule } from '../readers.ts';
import type { CommandRule } from '../readers.ts';
import { applyRules, fits, wordRule } from '../rule.ts';
import { everyOf, readTarget } from '../things.ts';
import { namesData, readDatum, readMarkedValue } from '../values.ts';
import {
  CHOOSER_NOUNS,
  isAny,
  isCapitalised,
  isIn,
  isListSeparator,
  isVerbatim,
  keyOf,
  splitAt,
  word,
} from '../words.ts';
import type { Tokens } from '../words.ts';

const isChooser = (tokens: Tokens): boolean => tokens.some((token) => isIn(CHOOSER_NOUNS, token));
const isRelativeDate = fits(
  '(next | this | last) (monday | tuesday | wednesday | thursday | friday | saturday | sunday | week | month)',
);
const isNamedField = fits('[the] {words} field');
const isPlainContainer = fits(
  '[the] [{words}] (list | menu | options | results | suggestions | dialog | sheet | drawer | sidebar | bar | page | screen | row | section | card | grid | table | top | bottom | left | right | corner | popup | modal | panel | tab | navigation | header | toolbar)',
);

const isQuestion = ([first, ...rest]: Tokens): boolean => rest.length === 0 && keyOf(first).endsWith('?"');

/** "The temperature unit", but not "the second email" or "the Milk row". */
const isSetting = (words: Tokens): boolean =>
  words.length <= 3 &&
  isAny(words[0], 'the') &&
  words.every((token) => token.kind === 'word' && !isCapitalised(token) && !isAny(token, 'first second third last'));

const CONTROL_OF = wordRule(
  'the (list of | (dropdown | drop-down | drop down) [menu | list] (for | of)) {words}',
  ({ words }) => words,
);

function choose(value: Text, from: Tokens, discourse: Discourse): CommandOf<'set'> | undefined {
  const target = readTarget(applyRules([CONTROL_OF], from, discourse) ?? from, discourse);
  return target && { kind: 'set', target, value };
}

/** Whether `words`, after `joint`, name a control that holds a choice rather than a place where something is tapped. */
function holdsChoice(joint: string, words: Tokens): boolean {
  if (isChooser(words) || isNamedField(words) || joint === 'as') return true;
  return (
    joint !== 'on' &&
    !isPlainContainer(words) &&
    (joint === 'from' || namesData(words) || (joint === 'for' && (isQuestion(words) || isSetting(words))))
  );
}

function filterBy(property: Tokens, value: Text): Command {
  const readings = [[word('filter'), word('by'), ...property], property].map((name) => ({ name: textOf(name) }));
  return { kind: 'set', target: { kind: 'phrase', words: textOf(property), readings }, value };
}

const SELECTING: CommandRule[] = [
  rule(
    [
      '(answer | respond | reply) [with] {value:marked} (to | for | on) [the question] {target}',
      'answer {target} with {value}',
    ],
    ({ value, target }, _, [verb, ...rest]) =>
      isAny(verb, 'answer') || rest.some((token) => isAny(token, 'question'))
        ? { kind: 'set', target, value }
        : undefined,
  ),
  rule('(say | answer) {words} to {target}', ({ words, target }, _, tokens) =>
    words.length === 1 && isAny(words[0], 'yes no') && isQuestion(tokens.slice(3))
      ? { kind: 'set', target, value: textOf(words) }
      : undefined,
  ),
  rule('@choose {words} (as | for) {target}', ({ words, target }) =>
    isRelativeDate(words) ? { kind: 'set', target, value: textOf(words) } : undefined,
  ),
  rule('(add | leave | give) a {value:datum} (tip | discount)', ({ value }, discourse, tokens) =>
    choose(value, tokens.slice(-1), discourse),
  ),
  rule('@choose [both] {list:words} (from | in) {words}', ({ list, words }, discourse) => {
    const members = splitAt(list, isListSeparator);
    // Unquoted, "Trinidad and Tobago" is one choice.
    const read =
      list.some((token) => isAny(token, ',')) && list.some((token) => isAny(token, 'and'))
        ? readMarkedValue
        : readDatum;
    const values = members.length > 1 ? everyOf(members.map((member) => read(member, discourse))) : undefined;
    const isNamed = isChooser(words) || !isPlainContainer(words) || words.length > 2;
    if (values) return isNamed ? everyOf(values.map((value) => choose(value, words, discourse))) : undefined;
    const isOpenToBoth = members.length > 1 && members.every(([first]) => isCapitalised(first));
    const whole = isOpenToBoth && holdsChoice('from', words) ? choose(textOf(list), words, discourse) : undefined;
    return whole && { ...whole, members: members.map(textOf) };
  }),
  rule(
    ['@choose [the] [option] {value} [option] (from | in | on) {words}', '@choose [the] {value} (as | for) {words}'],
    ({ value, words }, discourse, tokens) =>
      holdsChoice(keyOf(tokens.at(-words.length - 1)), words) ? choose(value, words, discourse) : undefined,
  ),
  rule('@choose (in | from) {words} [,] [the] [option | value] {value:marked}', ({ words, value }, discourse) =>
    isChooser(words.slice(-1)) ? choose(value, words, discourse) : undefined,
  ),
  rule('@choose (in | from) {target} the (option | value) {value:marked}', ({ target, value }) => ({
    kind: 'set',
    target,
    value,
  })),
  rule('@choose {words} (: | =) {value}', ({ words, value }, discourse) =>
    words.some((token) => isAny(token, 'option following') && !isCapitalised(token))
      ? undefined
      : choose(value, words, discourse),
  ),
  rule('@choose {words} [: | = | as | of] {value:datum}', ({ words, value }, discourse) =>
    namesData(words) && !isAny(words[0], 'in from') && !isAny(words.at(-1), 'text value label link number result')
      ? choose(value, isAny(words[0], 'a an') ? words.slice(1) : words, discourse)
      : undefined,
  ),
];

const RATING: Target = {
  kind: 'phrase',
  words: literal('the rating'),
  readings: ['rating', 'rate', 'stars'].map((name) => ({ name: literal(name) })),
};

/** "4 stars", "four out of five stars", "a 4-star rating". */
function readStars(words: Tokens): Text | undefined {
  const said = words.map(keyOf).join(' ');
  const [, count = ''] =
    /^(?:a )?(?:rating of )?(\w+)(?:\/5| out of (?:5|five))?[ -]stars?(?: rating| review)?$/.exec(said) ?? [];
  const stars = readNumber([word(count)]);
  return stars === undefined ? undefined : literal(`${stars} stars`);
}

const SLIDING: CommandRule[] = [
  rule('(rate | give) {who:words} [with | as] {words}', ({ who, words }, discourse) => {
    const value = readStars(words);
    // Unless it is named, what is rated is what the screen is about.
    const isNamed = who.some((token) => isCapitalised(token) || isVerbatim(token) || /\d/.test(keyOf(token)));
    const anchor = isNamed ? readTarget(who, discourse) : undefined;
    return value && { kind: 'set', target: anchor ?? RATING, value };
  }),
  rule('(rate | give | leave | @choose) {words}', ({ words }) => {
    const value = readStars(words);
    return value && { kind: 'set', target: RATING, value };
  }),
  rule(
    '(@set | slide | drag | move | turn | push | pull) {words} [up | down] (all the way [to] | fully [to] | to) [the | its] {limit} [value | position | end]',
    ({ words, limit }, discourse, tokens) => {
      const isSlider = words.some((token) => isAny(token, 'slider handle thumb volume brightness bar'));
      const namesLimit = tokens.some((token) => isAny(token, 'min minimum max maximum') && !isCapitalised(token));
      return isSlider || namesLimit ? choose(literal(limit), words, discourse) : undefined;
    },
  ),
  rule(
    '(drag | move | turn | bring) {words} [up | down | left | right] to [about | around | roughly | approximately] {value}',
    ({ words, value }, discourse) =>
      words.some((token) => isAny(token, 'slider volume brightness')) ? choose(value, words, discourse) : undefined,
  ),
];

const SETTING: CommandRule[] = [
  rule('@set the value (of | in) {target} to {value}', ({ target, value }) => ({ kind: 'set', target, value })),
  // "Change the date from May 1 to May 3" names the old value, but "Set" gives both ends.
  rule(
    '(set | @choose) {target} (from | between) {first:words} (to | until | and) {last:words}',
    ({ target, first, last }) =>
      [first, last].every((end) => end.some((token) => /\d/.test(keyOf(token))))
        ? { kind: 'set', target, value: textOf([...first, word('to'), ...last]), ends: [textOf(first), textOf(last)] }
        : undefined,
  ),
  rule('(set | overwrite) {target} (= | :) {value}', ({ target, value }) => ({ kind: 'set', target, value })),
  rule(
    [
      '(reset | revert | restore | correct | put | turn) {target} [back] to {value:marked}',
      '@set {target} (over | across) to {value}',
      '@set {target} from {old:marked} to {value}',
      '(@set | slide) {target} [back] (to | = | as | at) {value:datum}',
      '(@set | slide) {target} [back] (to [be] | as) {value}',
    ],
    ({ target, value }, _, [, next, ...rest]) =>
      (isAny(next, 'to back as up') && !isCapitalised(next)) ||
      (isAny(next, 'a an') && rest.some((token) => isAny(token, 'as')))
        ? undefined
        : { kind: 'set', target, value },
  ),
  rule('(set | make) {words} [of | :] {value:marked}', ({ words, value }, discourse) =>
    namesData(words) && words.length <= 4
      ? choose(value, isAny(words[0], 'a an') ? words.slice(1) : words, discourse)
      : undefined,
  ),
  rule('set (a | an | the) {words} for {value:marked}', ({ words, value }, discourse) =>
    isAny(words.at(-1), 'time date alarm') ? choose(value, words, discourse) : undefined,
  ),
  rule('filter [{noun?}] by {words} [: | =] {value:datum}', ({ words, value }) => filterBy(words, value)),
  rule('filter [{noun?}] by {words} {value:marked}', ({ words, value }) =>
    words.length === 1 && namesData(words) && !isCapitalised(words[0]) ? filterBy(words, value) : undefined,
  ),
];

export const CHOICES: CommandRule[] = [...SLIDING, ...SELECTING, ...SETTING];
