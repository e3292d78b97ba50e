// Guesses that give a control a value: "Dim the brightness to 30", "Add a guest".
import type { Command } from '../../../domain/step.ts';
import { literal } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import { rule } from '../readers.ts';
import { everyOf, readTarget } from '../things.ts';
import { namesData, readDatum } from '../values.ts';
import { PREPOSITIONS, isAny, isIn, isListSeparator, keyOf, splitAt } from '../words.ts';
import { called, guess, isPlainWord, set, stepTo } from './guess.ts';
import type { GuessRule } from './guess.ts';

const COUNTING: GuessRule[] = [
  rule(
    [
      '(add | include | grab) (a | an | another | {amount?}) [more | extra | additional] {target}',
      '(@choose | get | book | take) (another | {amount?} (more | extra)) {target}',
      '(one | {amount?}) more {target}',
    ],
    ({ amount = literal('1'), target }) => stepTo(target, amount, 1),
  ),
  rule(
    [
      '(remove | drop | subtract | take (away | off)) (a | an | {amount?}) {target}',
      '{amount?} (less | fewer) {target}',
    ],
    ({ amount = literal('1'), target }) => stepTo(target, amount, -1),
  ),
  rule('(rent | stay | keep | @set) [it] for {amount} {target}', ({ amount, target }) => [
    ...stepTo(target, amount),
    ...set(target, amount),
  ]),
];

/** What a control is called that holds the outcome of a verb: Assignee for "assign", Category for "categorize". */
function outcomesOf(verb: string): string[] {
  const stems = [verb, verb.replace(/^re-?/, '')].map((each) => each.replace(/(i[sz])?e$/, ''));
  return [
    verb,
    ...stems.flatMap((stem) => ['', 'e', 'ee', 'y', 'ing', 'ed to', 'ment'].map((ending) => stem + ending)),
  ];
}

/** Verbs whose deed is not done by choosing how. */
const SENDING = 'send pay buy book order submit share post publish transfer forward reply email invite export';

const SETTING: GuessRule[] = [
  rule('drag {target} to {value:datum}', ({ target, value }) => set(target, value)),
  rule('max out {target}', ({ target }) => set(target, literal('maximum'))),
  rule(
    '(increase | decrease | raise | lower | crank) {target} [up | down] to [the | its] {limit}',
    ({ target, limit }) => set(target, literal(limit)),
  ),
  rule('(make | use | leave | give) (the | my | a | an) {target} [of] {value:datum}', ({ target, value }) => [
    ...set(target, value),
    ...guess('field', { kind: 'type', value, target }),
  ]),
  rule('{verb} [up | down] {target} [back | up | down | over] to {value}', ({ verb, target, value }) =>
    isAny(verb[0], `${SENDING} add compare copy`) ? [] : [...set(target, value), ...stepTo(target, value)],
  ),
  rule('{verb} [it | this | the {noun?}] (to | as | by | under | in | for) {value:marked}', ({ verb, value }) =>
    isAny(verb[0], SENDING) ? [] : set(called(...outcomesOf(keyOf(verb[0]))), value),
  ),
  rule(
    '(travel | fly | ride | drive | depart | leave | arrive) (from | to | at | in) {value:marked}',
    ({ value }, _, [, way]) =>
      set(isAny(way, 'from') ? called('From', 'Origin', 'Departure') : called('To', 'Destination', 'Arrival'), value),
  ),
  rule(
    [
      '(for | in | under) {target} @choose {value}',
      '@choose {value} (for | as | in | under) {target}',
      '@choose {value} from the {target} (list | menu | options)',
      '@choose (a | an | the) {target} of {value}',
    ],
    ({ target, value }) => set(target, value),
  ),
  rule('(describe | caption) (it | them | this | the {noun?}) [as] {value:datum}', ({ value }, _, [verb]) =>
    guess('field', { kind: 'type', value, target: called(isAny(verb, 'caption') ? 'Caption' : 'Description') }),
  ),
  rule(['(say | answer) {words} (to | for) {target}', '(set | make) {words} [as] the {target}'], ({ words, target }) =>
    set(target, textOf(words)),
  ),
  // Once a thing is open, what is its is on the screen, and no longer in its row.
  rule('@set its {target} to {value}', ({ target, value }, { lastAction }) =>
    lastAction?.kind === 'goal' || lastAction?.kind === 'tap'
      ? [...guess('field', { kind: 'set', target, value }), ...set(target, value)]
      : [],
  ),
  rule('@choose {target} as {value:marked}', ({ target, value }) => set(target, value)),
  rule(
    [
      "(remove | delete) (what's | what is | the text) in {target}",
      '(clear | empty | wipe | erase | blank) [out] {target}',
    ],
    // "The recent searches" are a list, whatever field is near their title.
    ({ target }, _, tokens) => (/[^s]s$/.test(keyOf(tokens.at(-1))) ? [] : guess('field', { kind: 'clear', target })),
  ),
  // "Enter 500 calories".
  rule('(@type | @fill | log) {amount} {words}', ({ amount, words }, discourse) => {
    const target = words.length <= 2 && words.every(isPlainWord) ? readTarget(words, discourse) : undefined;
    return guess('field', target && { kind: 'type', value: amount, target });
  }),
  // In an editor that is already open.
  rule('(rename | retitle) (it | the {noun?}) (to | as) {value:marked}', ({ value }) =>
    guess('editor', { kind: 'type', value, target: called('name', 'title') }),
  ),
  rule('(@type | @fill) {target} as {value}', ({ value, target }) => guess('label', { kind: 'type', value, target })),
  rule('(use | give | put | add) {value:marked} (as | for | in) {target}', ({ value, target }) => [
    ...set(target, value),
    ...guess('field', { kind: 'type', value, target }),
  ]),
  rule(
    [
      '{verb} {value:datum} into {target}',
      '(stick | pop | key | jot [down] | place | drop) {value:datum} (in | into) {target}',
      '(@fill | feed | load) {target} (using | with) {value:datum}',
      '(give | state) {target} as {value:datum}',
    ],
    ({ value, target }) => guess('field', { kind: 'type', value, target }),
  ),
  rule('(give | use) the {words} {value:marked}', ({ words, value }, discourse) => {
    const target = namesData(words) ? readTarget(words, discourse) : undefined;
    return guess('field', target && { kind: 'type', value, target });
  }),
];

/** `Enter name "Zinc" and dose 15`: each value begins where the words stop being plain. */
const ENTRIES: GuessRule = rule('(@type | @fill | set) {words}', ({ words }, discourse) => {
  const commands = splitAt(words, isListSeparator).map((member): Command | undefined => {
    const at = member.findIndex((token, index) => index > 0 && !isPlainWord(token));
    const target = at > 0 ? readTarget(member.slice(0, at), discourse) : undefined;
    const value = target && !isIn(PREPOSITIONS, member[at]) ? readDatum(member.slice(at), discourse) : undefined;
    return target && value && { kind: 'type', target, value };
  });
  const all = everyOf(commands);
  return all ? [{ commands: all, needs: 'field' }] : [];
});

export const VALUE_GUESSES = [...COUNTING, ...SETTING, ENTRIES];
