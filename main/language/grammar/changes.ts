// Goals that change what is listed: its words, its number or its order.
import type { Command } from '../../domain/step.ts';
import type { Target } from '../../domain/target.ts';
import { literal, type Text } from '../../domain/text.ts';
import { textOf } from '../token.ts';
import { readNamed } from './goals/named.ts';
import { rule } from './readers.ts';
import type { CommandRule } from './readers.ts';
import { applyRules, type Rule } from './rule.ts';
import { readTarget } from './things.ts';
import { readMarkedValue, wasEntered } from './values.ts';
import { isAny, isCapitalised, isVerbatim, keyOf, spell, withoutArticle } from './words.ts';

const ENTRY = '(todo | to-do | task | item | entry | note | file | folder | list | card | project | playlist | board)';
const NAME = '(text | name | title)';

/** "The price of Desk Lamp", "Kim Lee's email", "my city". */
const OWNED: Rule<{ item?: Text; field: Target }>[] = [
  rule('my {field:target}', ({ field }) => ({ field })),
  rule('the {field:target} (of | for) {words}', ({ field, words }, discourse) => {
    const item = readNamed(words, discourse)?.item ?? readMarkedValue(withoutArticle(words), discourse);
    return item && { item, field };
  }),
  rule('{words} {field:target}', ({ words, field }) => {
    const name = /^(.+)['’]s$/.exec(spell(textOf(words)))?.[1];
    return name && isCapitalised(words[0]) ? { item: literal(name), field } : undefined;
  }),
];

const RENAMING: CommandRule[] = [
  rule(
    [
      '(rename | retitle) {words} (to | as) {to:value}',
      `(edit | change | update) the ${NAME} of {words} (to | into) {to:value}`,
      'edit {words} so [that] it (says | reads) {to:value}',
    ],
    ({ words, to }, discourse, [verb]) => {
      const item = isAny(verb, 'rename retitle') ? readMarkedValue(words, discourse) : undefined;
      const named = readNamed(words, discourse) ?? (item && { item });
      return named && { kind: 'goal', goal: { kind: 'rename', ...named, to } };
    },
  ),
  rule(
    [
      `(rename | edit | change | update) [the ${NAME} of] ([the] ${ENTRY} {item:marked} | the {item:marked} ${ENTRY}) (to [say | read] | into | as) {to:value}`,
      `(rename | change | update) the ${ENTRY} [${NAME}] from {item:marked} to {to:value}`,
    ],
    ({ item, to }): Command => ({ kind: 'goal', goal: { kind: 'rename', item, to } }),
  ),
  // `Change "Language" to "French"` sets a control, unless the flow has itself made an entry of that name.
  rule(
    '(edit | change | update) {words} (to [say | read] | into | and change it to) {to:value}',
    ({ words, to }, discourse, [verb]) =>
      (wasEntered(words, discourse) && keyOf(words[0]) !== 'it') || (isAny(verb, 'edit') && words.every(isVerbatim))
        ? { kind: 'goal', goal: { kind: 'rename', item: textOf(words), to } }
        : undefined,
  ),
];

const EDITING: CommandRule = rule('(change | update | edit) {words} to {to:value}', ({ words, to }, discourse) => {
  const owned = applyRules(OWNED, words, discourse);
  const target = owned && readTarget(words, discourse);
  return target && { kind: 'goal', goal: { kind: 'edit', ...owned, target, to } };
});

const ADJUSTING: CommandRule[] = [
  rule('{by:changing} {target} (to | by) {amount}', ({ by, target, amount }, _, tokens) => ({
    kind: 'goal',
    goal: {
      kind: 'adjust',
      target,
      amount,
      by: tokens.slice(-3).some((token) => keyOf(token) === 'by') ? by : undefined,
    },
  })),
  rule('@set {words} to {amount}', ({ words, amount }, discourse) => {
    const isQuantity = words.some((token) => isAny(token, 'quantity qty')) && !isAny(words.at(-1), 'field input box');
    const target = isQuantity ? readTarget(words, discourse) : undefined;
    return target && { kind: 'goal', goal: { kind: 'adjust', target, amount } };
  }),
  rule('{by:changing} {target}', ({ by, target }) =>
    target.kind === 'phrase' && /\b(quantity|qty)\b/i.test(spell(target.words))
      ? { kind: 'goal', goal: { kind: 'adjust', target, amount: literal('1'), by } }
      : undefined,
  ),
];

const SORTING: CommandRule = rule(
  '(sort | order) [{noun?}] by [the] {by:noun} [column] [[, | : | -] [in | from] {sorting?} [order]]',
  ({ by, sorting }, _, tokens) => {
    const choice = textOf(tokens.slice(tokens.findIndex((token) => keyOf(token) === 'by') + 1));
    return { kind: 'goal', goal: { kind: 'sort', choice, by, direction: sorting } };
  },
);

export const CHANGES: CommandRule[] = [...RENAMING, ...ADJUSTING, EDITING, SORTING];
