// Filling in a form, and going through a checkout or a wizard.
import type { Command, FormEntry } from '../../../domain/step.ts';
import type { Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import type { Text } from '../../../domain/text.ts';
import type { Discourse } from '../discourse.ts';
import { rule } from '../readers.ts';
import type { CommandRule } from '../readers.ts';
import { applyRules } from '../rule.ts';
import type { Rule } from '../rule.ts';
import { readTarget } from '../things.ts';
import { isAny, isVerbatim, keyOf, spell, word } from '../words.ts';
import type { Tokens } from '../words.ts';
import { readEntries } from './entries.ts';
import { goal } from './goal.ts';

const WITH = '(with [:] | using | :)';
const FORM =
  '([all [of] | the rest of | any | only] [@the] [valid | test | dummy | some] [{noun?}] (form | details | information | info | fields) [only] | (every | each) [required] field | everything)';
const ADDRESS = '[@the] [valid | test | dummy] {noun} address';

/** The parts of a checkout, by the words that people have for them. */
function partNamed(noun: Text | undefined): 'address' | 'payment' | undefined {
  const words = noun ? spell(noun).toLowerCase() : '';
  if (/ and |&/.test(words)) return undefined;
  if (/\b(shipping|delivery|billing|address)\b/.test(words)) return 'address';
  return /\b(payment|card)\b/.test(words) ? 'payment' : undefined;
}

function fillForm(
  noun: Text | undefined,
  list: Tokens | undefined,
  discourse: Discourse,
  submit = false,
): Command | undefined {
  const entries = list ? readEntries(list, discourse) : [];
  return entries && goal({ kind: 'fillForm', entries, submit, part: partNamed(noun) });
}

const FILLING: CommandRule[] = [
  rule('leaving {field:target} (blank | empty)', ({ field }) => ({ kind: 'clear', target: field })),
  rule(`(@fill | enter | provide) ${FORM} ${WITH} {words}`, ({ noun, words }, discourse) =>
    fillForm(noun, words, discourse),
  ),
  rule(`(@fill | enter | provide) ${ADDRESS} (with | using) {words}`, ({ noun, words }, discourse) =>
    partNamed(noun) && readEntries(words, discourse)?.length !== 1 ? fillForm(noun, words, discourse) : undefined,
  ),
  rule(
    `@fill ${FORM} [${WITH} {words?}] [,] (except [for] | apart from | but [not] | without (a | an | the) | [but] (leaving | leave | skipping)) {omitted:target} [blank | empty]`,
    ({ words, omitted }, discourse) => {
      const entries = words ? readEntries(words, discourse) : [];
      return entries && goal({ kind: 'fillForm', entries, submit: false, omitted });
    },
  ),
  rule(
    '(enter | provide | @fill) ([all] [the] (required | mandatory | (shipping | delivery | billing) and (payment | billing | card)) (information | info | details) | (whatever | everything) [that] is (required | needed))',
    (_, discourse) => fillForm(undefined, undefined, discourse),
  ),
  rule(`@fill ${FORM} [without (submitting | sending) [it]]`, ({ noun }, discourse) =>
    fillForm(noun, undefined, discourse),
  ),
  rule([`(enter | provide | type in) ${FORM}`, `(@fill | enter | provide) ${ADDRESS}`], ({ noun }, discourse) =>
    partNamed(noun) && !/\be-?mail\b/i.test(spell(noun ?? literal('')))
      ? fillForm(noun, undefined, discourse)
      : undefined,
  ),
  rule(
    '(update | edit) (my | the | your) (profile | account) [details | information | info] (with [:] | :) {words}',
    ({ words }, discourse) => {
      const entries = readEntries(words, discourse);
      const place = readTarget([word('profile')], discourse);
      return place && entries?.length
        ? [goal({ kind: 'navigate', place }), goal({ kind: 'fillForm', entries, submit: true })]
        : undefined;
    },
  ),
  rule(
    [
      '(change | update) [@the] password from {old:datum?} to {value:datum}',
      '(change | update) (my | your) password to {value:datum}',
    ],
    ({ old, value }, discourse) => {
      const called = (name: string): Target | undefined => readTarget([word(name), word('password')], discourse);
      const entries = [...(old ? [{ field: called('current'), value: old }] : []), { field: called('new'), value }];
      return goal({ kind: 'fillForm', entries, submit: true });
    },
  ),
  rule(`(submit | send) [@the] [{noun?}] form ${WITH} {words}`, ({ words }, discourse) =>
    fillForm(undefined, words, discourse, true),
  ),
  rule('send it [off]', (_, { lastAction }) =>
    lastAction?.kind === 'goal' && lastAction.goal.kind === 'fillForm' ? goal({ kind: 'submit' }) : undefined,
  ),
  rule('submit [it | [@the] [{noun?}] form | the {noun?}] | send [@the] [{noun?}] form', () =>
    goal({ kind: 'submit' }),
  ),
];

const CHECKOUT = literal('checkout');
const CHECK_OUT = `((check out | checkout) [(my | the) (cart | basket | bag | order)] | (do | perform | finish | complete | go through | proceed through) [the | a] [guest] (checkout | check out | check-out | checking out) [process | flow]
  | (make | finalize | finalise) (the | my) (purchase | order | payment) | (check out | checkout) and pay
  | place (an | the | my) order for (everything | [all] the (items | products)) in (the | my) (cart | basket | bag)
  | (complete | finish) (the | my) (purchase | order)
  | pay for (the | my) (order | items | cart) | (buy | purchase | order) (everything | [all] [the] (items | products)) in (the | my) (cart | basket | bag))`;
const GO_THROUGH =
  '(complete | finish | (go | get | walk | click | tap | swipe | step | run | proceed | work) through) [(all [the] | each | every | the remaining) step~ (of | in)]';

const PAYING: Rule<FormEntry[]>[] = [
  rule('(to | until) the end | [,] from start to finish', () => []),
  rule('[,] (filling | entering) {words}', ({ words }, discourse) => readEntries(words, discourse)),
  rule('[and] (paying | pay) (with | by | via | using) {words}', ({ words }, discourse) =>
    readManner(words, discourse),
  ),
  rule(`(${WITH} | by | accepting | keeping | choosing | selecting | picking) {words}`, ({ words }, discourse) =>
    readManner(words, discourse),
  ),
];

/** The values to enter, or the one way to pay or deliver that is to be chosen. */
function readManner(words: Tokens, discourse: Discourse): FormEntry[] | undefined {
  const choice =
    /^(cash on delivery|bank transfer|paypal|invoice|cash|(credit |debit )?card|(standard|express) (shipping|delivery))$/;
  const spoken = words.map(keyOf).join(' ');
  return choice.test(spoken) ? [{ value: literal(spoken) }] : readEntries(words, discourse);
}

function complete(
  process: Text,
  manner: Tokens | undefined,
  discourse: Discourse,
  isUnderWay = false,
): Command | undefined {
  const entries = manner ? applyRules(PAYING, manner, discourse) : [];
  return (
    entries &&
    goal({ kind: 'complete', process, ...(entries.length > 0 && { entries }), ...(isUnderWay && { isUnderWay }) })
  );
}

const COMPLETING: CommandRule[] = [
  rule('pay (with | using) [@the] (test | valid) [credit] card', () => goal({ kind: 'complete', process: CHECKOUT })),
  rule(`${CHECK_OUT} [successfully] [as [a] guest [user]] [{words?}]`, ({ words }, discourse, tokens) => {
    const onlyBegins = !words && isAny(tokens[0], 'check checkout') && !isAny(tokens.at(-1), 'pay');
    return onlyBegins
      ? goal({ kind: 'complete', process: CHECKOUT, onlyBegins })
      : complete(CHECKOUT, words, discourse);
  }),
  rule(
    `${GO_THROUGH} [@the] [whole | entire] {noun} [process | flow | wizard | steps | screens | slides] [{words?}]`,
    ({ noun, words }, discourse, tokens) => {
      const named = tokens.slice(0, tokens.length - (words?.length ?? 0));
      const isOther = named.some(isVerbatim) || isAny(named.at(-1), 'todo task item field form');
      // "Complete the name with Ada" fills in a field.
      const takesValues =
        !words ||
        /order|purchase|payment|wizard|setup|onboarding|booking|survey|registration|application|steps/i.test(
          named.map(keyOf).join(' '),
        );
      const process = /^(remaining|all|rest)$/.test(spell(noun)) ? literal('steps') : noun;
      const runsOn = /\b(until|till|without|but|not|except)\b/.test(spell(noun));
      return isOther || runsOn || !takesValues
        ? undefined
        : complete(process, words, discourse, isAny(tokens[0], 'finish'));
    },
  ),
];

export const FORMS: CommandRule[] = [...FILLING, ...COMPLETING];

/** Several fields in one breath. Tried after the rules for typing, which read a single field. */
export const FIELD_LIST: CommandRule = rule('(@fill | enter) [:] {words}', ({ words }, discourse) => {
  const entries = words.some((token) => isAny(token, ': = - random')) ? readEntries(words, discourse) : undefined;
  return entries && goal({ kind: 'fillForm', entries, submit: false, leaves: entries.length > 0 ? 'rest' : undefined });
});
