// Giving a value to a dropdown, a picker, a slider or a rating.
import type { Command } from '../../../domain/step.ts';
import type { Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import type { Text } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import { readNumber } from '../quantities.ts';
import { rule } from '../readers.ts';
import type { CommandRule } from '../readers.ts';
import { fits } from '../rule.ts';
import { everyOf, readTarget } from '../things.ts';
import { namesData, readDatum, readMarkedValue } from '../values.ts';
import { CHOOSER_NOUNS, isAny, isCapitalised, isIn, isListSeparator, keyOf, splitAt, word } from '../words.ts';
import type { Tokens } from '../words.ts';

const isChooser = (tokens: Tokens): boolean => tokens.some((token) => isIn(CHOOSER_NOUNS, token));
const isNamedField = fits('[the] {words} field');
const isPlainContainer = fits(
  '[the] [{words}] (list | menu | options | results | suggestions | dialog | sheet | drawer | sidebar | bar | page | screen | row | section | card | grid | table | top | bottom | left | right | corner | popup | modal | panel | tab | navigation | header | toolbar)',
);

function choose(value: Text, from: Tokens, discourse: Discourse): Command | undefined {
  const target = readTarget(from, discourse);
  return target && { kind: 'set', target, value };
}

/** Whether `words`, after `joint`, name a control that holds a choice rather than a place where something is tapped. */
function holdsChoice(joint: string, words: Tokens): boolean {
  if (isChooser(words) || isNamedField(words) || joint === 'as') return true;
  return joint !== 'on' && !isPlainContainer(words) && (joint === 'from' || namesData(words));
}

function filterBy(property: Tokens, value: Text): Command {
  const readings = [[word('filter'), word('by'), ...property], property].map((name) => ({ name: textOf(name) }));
  return { kind: 'set', target: { kind: 'phrase', words: textOf(property), readings }, value };
}

const SELECTING: CommandRule[] = [
  rule('@choose [both] {list:words} (from | in) {words}', ({ list, words }, discourse) => {
    const members = splitAt(list, isListSeparator);
    // Unquoted, "Trinidad and Tobago" is one choice.
    const read =
      list.some((token) => isAny(token, ',')) && list.some((token) => isAny(token, 'and'))
        ? readMarkedValue
        : readDatum;
    const values = members.length > 1 ? everyOf(members.map((member) => read(member, discourse))) : undefined;
    const isNamed = isChooser(words) || !isPlainContainer(words) || words.length > 2;
    return values && isNamed ? everyOf(values.map((value) => choose(value, words, discourse))) : undefined;
  }),
  rule(
    ['@choose [the] [option] {value} [option] (from | in | on) {words}', '@choose [the] {value} (as | for) {words}'],
    ({ value, words }, discourse, tokens) =>
      holdsChoice(keyOf(tokens.at(-words.length - 1)), words) ? choose(value, words, discourse) : undefined,
  ),
  rule('@choose (in | from) {words} [,] [the] [option | value] {value:marked}', ({ words, value }, discourse) =>
    isChooser(words.slice(-1)) ? choose(value, words, discourse) : undefined,
  ),
  rule('@choose {words} [: | = | as | of] {value:datum}', ({ words, value }, discourse) =>
    namesData(words) && !isAny(words.at(-1), 'text value label link number result')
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
  rule('(rate | give | leave | @choose) [it | this | the {noun?} | {who:marked?}] [with | as] {words}', ({ words }) => {
    const value = readStars(words);
    return value && { kind: 'set', target: RATING, value };
  }),
  rule(
    '(@set | slide | drag | move | turn | push | pull) {words} [up | down] (all the way [to] | fully [to] | to) [the | its] {limit} [value | position | end]',
    ({ words, limit }, discourse, tokens) => {
      const isSlider = words.some((token) => isAny(token, 'slider handle thumb volume brightness'));
      const namesLimit = tokens.some((token) => isAny(token, 'min minimum max maximum') && !isCapitalised(token));
      return isSlider || namesLimit ? choose(literal(limit), words, discourse) : undefined;
    },
  ),
  rule('(drag | move | turn | bring) {words} [up | down | left | right] to {value}', ({ words, value }, discourse) =>
    words.some((token) => isAny(token, 'slider volume brightness')) ? choose(value, words, discourse) : undefined,
  ),
];

const SETTING: CommandRule[] = [
  rule(
    [
      '@set {target} from {old:marked} to {value}',
      '(@set | slide) {target} [back] (to | = | as) {value:datum}',
      '(@set | slide) {target} [back] (to [be] | as) {value}',
    ],
    ({ target, value }, _, [, next, ...rest]) =>
      isAny(next, 'to back as up') || (isAny(next, 'a an') && rest.some((token) => isAny(token, 'as')))
        ? undefined
        : { kind: 'set', target, value },
  ),
  rule('(set | make) {words} [of | :] {value:marked}', ({ words, value }, discourse) =>
    namesData(words) && words.length <= 4
      ? choose(value, isAny(words[0], 'a an') ? words.slice(1) : words, discourse)
      : undefined,
  ),
  rule('{words} = {value}', ({ words, value }, discourse) =>
    words.length <= 3 && !isAny(words[0], 'check verify assert expect') ? choose(value, words, discourse) : undefined,
  ),
  rule('filter [{noun?}] by {words} [: | =] {value:datum}', ({ words, value }) => filterBy(words, value)),
  rule('filter [{noun?}] by {words} {value:marked}', ({ words, value }) =>
    words.length === 1 && namesData(words) && !isCapitalised(words[0]) ? filterBy(words, value) : undefined,
  ),
];

export const CHOICES: CommandRule[] = [...SLIDING, ...SELECTING, ...SETTING];
