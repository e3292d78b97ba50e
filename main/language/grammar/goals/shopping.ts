// Products, and the cart or list that they are put into.
import type { Command } from '../../../domain/step.ts';
import type { Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import type { Text } from '../../../domain/text.ts';
import { LIMITS } from '../../limits.ts';
import { textOf } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import { readNumber } from '../quantities.ts';
import { rule } from '../readers.ts';
import type { CommandRule } from '../readers.ts';
import { applyRules, fits } from '../rule.ts';
import type { Rule } from '../rule.ts';
import { everyOf } from '../things.ts';
import { readDatum, readValue } from '../values.ts';
import {
  FIELD_NOUNS,
  PREPOSITIONS,
  isAny,
  isCapitalised,
  isIn,
  isListSeparator,
  isPlainly,
  isVerbatim,
  keyOf,
  spell,
  splitAt,
  word,
} from '../words.ts';
import type { Tokens } from '../words.ts';
import { goal } from './goal.ts';

const CART = literal('cart');
const VARIANT = '(size | color | colour | flavor | flavour | variant | style | option)';

export const isCollection = (noun: Text): boolean =>
  /\b(cart|basket|bag|trolley|order|wish ?list|favou?rites|watchlist)$/i.test(spell(noun));

const PLAIN_OPTIONS = 'small medium large black white red blue green grey gray';

const isSomeItems = fits('{words} (item~ | product~ | thing~)');

/** "The Wireless Mouse" names an item; "the first product" and "5 items" leave the choice open. */
export function readItem(tokens: Tokens, discourse: Discourse): Text | undefined {
  const standsOut = isCapitalised(tokens[1]) || isVerbatim(tokens[1]);
  const named = isAny(tokens[0], 'the') || (isAny(tokens[0], 'a an one') && standsOut) ? tokens.slice(1) : tokens;
  const isOpen =
    (isSomeItems(tokens) && !isCapitalised(tokens.at(-1))) ||
    isPlainly(PREPOSITIONS, named[0]) ||
    /^(first|second|third|last|cheapest|\d+|two|three)$/.test(keyOf(named[0]));
  // After `Find "Lamp"`, "it" is the lamp.
  const [pointedAt] =
    tokens.length === 1 && isAny(tokens[0], 'it') && discourse.topic?.kind === 'phrase' ? discourse.topic.readings : [];
  return (
    readDatum(tokens, discourse) ??
    (pointedAt?.exact ? pointedAt.name : undefined) ??
    (isOpen ? undefined : readValue(named, discourse))
  );
}

/** How many of a product are wanted, and in which size or colour. */
interface Wish {
  count?: number;
  options?: Text[];
}

type Order = Wish & { item: Text };

const WISH: Rule<Wish>[] = [
  rule(['[with [a]] (quantity | qty) [of | : | =] {number}', '(x | ×) {number}'], ({ number }) => ({ count: number })),
  rule([`[in | with] [the | a] ${VARIANT} [:] {value}`, `in [the | a] {value:marked} [${VARIANT}]`], ({ value }) => ({
    options: [value],
  })),
  rule('{words}', ({ words }) =>
    words.length === 1 && isAny(words[0], PLAIN_OPTIONS) ? { options: [textOf(words)] } : undefined,
  ),
  rule(
    'from [the] (product | details | catalog | catalogue | shop | home | search | results) [page | list | results]',
    () => ({}),
  ),
  rule('{words}', ({ words: [token, ...rest] }) =>
    rest.length === 0 && /^x\d+$/.test(keyOf(token)) ? { count: Number(keyOf(token).slice(1)) } : undefined,
  ),
];

function merged<T extends Wish>(first: T, second: Wish): T {
  return {
    ...first,
    count: second.count ?? first.count,
    options: [...(first.options ?? []), ...(second.options ?? [])],
  };
}

function readWish(tokens: Tokens, discourse: Discourse): Wish | undefined {
  const members = splitAt(tokens, (token) => isListSeparator(token) || isAny(token, '( )'));
  // In brackets, whatever is short is a choice: "(1 kg, Fine)".
  const isBracketed = isAny(tokens[0], '(') && members.length > 1;
  const asChoice = (member: Tokens): Wish | undefined =>
    isBracketed && member.length <= 2 ? { options: [textOf(member)] } : undefined;
  const wishes = everyOf(members.map((member) => applyRules(WISH, member, discourse) ?? asChoice(member)));
  return wishes?.length ? wishes.reduce(merged) : undefined;
}

const ORDER: Rule<Order>[] = [
  rule('(another | one more | a second) {words}', ({ words }, discourse) => readOrder(words, discourse)),
  rule(
    '{amount:words} [more] [x | × | of | (units | pieces | packs | copies | pairs | items) of] {words}',
    ({ amount, words }, discourse) => {
      const count =
        amount.length === 1 && !isVerbatim(amount[0])
          ? readNumber([word(keyOf(amount[0]).replace(/(?<=\d)x$/, ''))])
          : undefined;
      const order =
        count === undefined || isAny(words[0], 'more x × of units pieces packs copies pairs items')
          ? undefined
          : readOrder(words, discourse);
      return order && { ...order, count };
    },
  ),
  rule('(a | an | one) {words}', ({ words: [option, ...name] }, discourse) => {
    const isOption =
      option &&
      isAny(option, PLAIN_OPTIONS) &&
      !isCapitalised(option) &&
      (isVerbatim(name[0]) || isCapitalised(name[0]));
    const item = isOption ? readItem(name, discourse) : undefined;
    return item && option && { item, options: [textOf([option])] };
  }),
  rule(`[a | an | the] ${VARIANT} {value:marked} {item:datum}`, ({ value, item }) => ({ item, options: [value] })),
  rule(
    [
      '[the | a | an] (product | item) [named | called | :] {item:marked}',
      '[the | a | an] {item:datum} (product | item)',
    ],
    ({ item }) => ({ item }),
  ),
  rule('{name:words} {words}', ({ name, words }, discourse) => {
    // With no quotes, "in Blue" may be the end of the name.
    const isSetOff =
      isVerbatim(name.at(-1)) || words.some((token) => /^(size|colou?r|quantity|qty|x\d*|from)$/.test(keyOf(token)));
    const wish = isSetOff ? readWish(words, discourse) : undefined;
    const item = wish && readItem(name, discourse);
    return item && merged<Order>({ item }, wish);
  }),
  rule('{words}', ({ words }, discourse) => {
    // "A sourdough loaf" is whichever one product is called so.
    const isOne = isAny(words[0], 'a an') && words.length <= 4 && !isAny(words.at(-1), 'item product thing one');
    const item = readItem(words, discourse) ?? (isOne ? readItem(words.slice(1), discourse) : undefined);
    return item && { item };
  }),
];

function readOrder(tokens: Tokens, discourse: Discourse): Order | undefined {
  return applyRules(ORDER, tokens, discourse);
}

const isFew = (count: number): boolean => Number.isInteger(count) && count >= 1 && count <= LIMITS.repeats;

function addProducts(
  list: Tokens,
  wish: Wish | undefined,
  container: Text,
  discourse: Discourse,
): Command[] | undefined {
  const members = list.some((token) => isAny(token, '(')) ? [list] : splitAt(list, isListSeparator);
  const apart = members.length > 1 ? everyOf(members.map((member) => readOrder(member, discourse))) : undefined;
  const isPlainList =
    apart?.every(({ count, options }) => !count && !options?.length) &&
    !list.some(isVerbatim) &&
    !members.some((member) => readDatum(member, discourse));
  const whole = apart && !isPlainList ? undefined : readOrder(list, discourse);
  // "Salt and Pepper" may be one product or two, which only the shop can tell.
  const parts = whole && apart?.map(({ item }) => item);
  const commands = (whole ? [whole] : apart)?.map((order) => {
    const { item, count = 1, options = [] } = merged(order, wish ?? {});
    const command = goal({
      kind: 'add',
      item,
      container,
      ...(options.length > 0 && { options }),
      ...(parts && { parts }),
    });
    return isFew(count) ? Array.from({ length: count }, () => command) : undefined;
  });
  return commands && everyOf(commands)?.flat();
}

const nthItem = (ordinal: number): Target => ({
  kind: 'phrase',
  words: literal(`item ${ordinal}`),
  readings: [{ roles: ['row'], ordinal }],
});

const isByPlace = (row: Target): boolean =>
  row.kind === 'phrase' && row.readings.some(({ ordinal, name }) => ordinal && !name);

const ADD = '(add | put | place | drop | throw | save)';

export const SHOPPING: CommandRule[] = [
  rule(
    '(add | put) ({number?} [different] | a | an | any | some) [random] (item~ | product~) (to | in | into) {noun} | add (something | anything) to {noun}',
    ({ number = 1, noun }) =>
      isFew(number)
        ? Array.from({ length: number }, (_, at) => goal({ kind: 'addListed', row: nthItem(at + 1), container: noun }))
        : undefined,
  ),
  rule(
    '(add | put) (it | this | (the | this | that) (product | item)) (to | in | into) {noun}',
    ({ noun }, discourse, tokens) => {
      const last = discourse.lastAction;
      const isNamed =
        last?.kind === 'goal'
          ? last.goal.kind !== 'navigate'
          : last?.kind === 'setVariable' || last?.kind === 'getVariable' || last?.kind === 'scrollTo';
      if (!isCollection(noun) || (isNamed && isAny(tokens[1], 'it')) || !last) return undefined;
      const [named] = discourse.target?.kind === 'phrase' && last.kind !== 'set' ? discourse.target.readings : [];
      // "The Lamp product" is tried as a label too, but is not the product's name.
      const isName = named?.name && named.exact && !spell(named.name).startsWith('the ');
      return goal({ kind: 'addShown', container: noun, ...(isName && { item: named.name }) });
    },
  ),
  rule('(add | put) {row:target} (to | in | into) {noun}', ({ row, noun }) =>
    isByPlace(row) ? goal({ kind: 'addListed', row, container: noun }) : undefined,
  ),
  rule(`${ADD} {words} (to | into | in) {noun} [{tail:words?}]`, ({ words, noun, tail }, discourse) => {
    const wish = tail && readWish(tail, discourse);
    return isCollection(noun) && (wish || !tail) && !isIn(FIELD_NOUNS, tail?.at(-1))
      ? addProducts(words, wish, noun, discourse)
      : undefined;
  }),
  rule(
    'add [the following [items | products] | these] to [the | my] (cart | basket | bag) [:] {words}',
    ({ words }, discourse) =>
      isVerbatim(words.at(-1)) || isCapitalised(words.at(-1))
        ? addProducts(words, undefined, CART, discourse)
        : undefined,
  ),
  rule('(buy | purchase | place an order for) {words}', ({ words }, discourse) => {
    // "Buy Now" and "Buy Premium" are buttons.
    const isProduct = words.some(isVerbatim) || (isAny(words[0], 'a an the') && isCapitalised(words[1]));
    const added = isProduct ? addProducts(words, undefined, CART, discourse) : undefined;
    return added && [...added, goal({ kind: 'complete', process: literal('checkout') })];
  }),
];

/** "Given I have a Mug in my cart". */
export const CART_STATES: CommandRule[] = [
  rule(
    '@person (have | has) (an item | a product | something | items) in (the | my | their) (cart | basket | bag)',
    () => goal({ kind: 'addListed', row: nthItem(1), container: CART }),
  ),
  rule('@person (have | has) {words} in (the | my | their) (cart | basket | bag)', ({ words }, discourse) =>
    words.some((token) => isVerbatim(token) || isCapitalised(token))
      ? addProducts(words, undefined, CART, discourse)
      : undefined,
  ),
];
