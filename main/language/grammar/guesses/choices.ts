// Guesses that pick one of several choices, or turn a box on or off: "Show only admins", "Include a child seat".
import type { Command, Guess } from '../../../domain/step.ts';
import { textOf } from '../../token.ts';
import { tap } from '../actions.ts';
import { turn } from '../actions/toggles.ts';
import type { Discourse } from '../discourse.ts';
import { rule } from '../readers.ts';
import { readTarget } from '../things.ts';
import { readAmount } from '../values.ts';
import {
  CHOOSER_NOUNS,
  CONTROL_NOUNS,
  PREPOSITIONS,
  isAny,
  isPlainly,
  isVerbatim,
  keyOf,
  withoutArticle,
  word,
  wordSet,
} from '../words.ts';
import type { Tokens } from '../words.ts';
import { called, guess, isPlainWord, set, stepTo } from './guess.ts';
import type { GuessRule } from './guess.ts';

const SORTS = wordSet('view mode category filter plan option units scheme theme');

/** One of several choices, wherever it is offered. "Admins" are those whose role is Admin. */
function choices(written: Tokens, discourse: Discourse): Guess[] {
  const words = withoutArticle(written);
  const last = words.at(-1);
  const singular =
    last?.kind === 'word' && /\p{L}{3}s$/u.test(last.raw) ? [words.with(-1, word(last.raw.slice(0, -1)))] : [];
  const sort = words.length > 1 && isPlainly(SORTS, last) ? [words.slice(0, -1)] : [];
  return [words, ...singular, ...sort].flatMap((name) => {
    const target = readTarget(name, discourse);
    if (target?.kind !== 'phrase') return [];
    const readings = target.readings.filter((reading) => reading.name);
    return guess('choice', { ...tap({ ...target, readings }), chooses: true });
  });
}

/** "High priority", "the role Admin": a value and the name of its control, in either order. */
function namedValues(written: Tokens, discourse: Discourse): Guess[] {
  const words = withoutArticle(written);
  if (words.some((token) => isPlainly(PREPOSITIONS, token) && !isAny(token, 'of'))) return [];
  return words.slice(1).flatMap((_, at) => {
    const [head, tail] = [words.slice(0, at + 1), words.slice(at + 1)];
    return [
      [tail, head],
      [head, tail],
    ].flatMap(([name = [], value = []]) => {
      // In `the "Free" option`, the noun names no control that could take a value.
      const isKind = name.every((token) => isPlainly(CONTROL_NOUNS, token) && !isPlainly(CHOOSER_NOUNS, token));
      const target = isKind ? undefined : readTarget(name, discourse);
      const count = value === head ? readAmount(value, discourse) : undefined;
      return target ? [...(count ? stepTo(target, count) : []), ...set(target, count ?? textOf(value))] : [];
    });
  });
}

const picks = (words: Tokens, discourse: Discourse): Guess[] => [
  ...namedValues(words, discourse),
  ...choices(words, discourse),
];

const FILTER = `((filter | narrow | limit | restrict | refine) [down] [it | them | [the] {noun?}] [down] (to | by | for | on) [only | just | show [only]]
  | (show | display | list | view | see) [me] [only | just] | (filter | keep) [only | just])`;

export const CHOOSING: GuessRule[] = [
  rule(`${FILTER} {words} [only]`, ({ words }, discourse) => {
    const bare = withoutArticle(words);
    // "Vegan recipes" and "the issues assigned to me" also say what is listed.
    const isListed = (token: Tokens[number] | undefined): boolean =>
      bare.length > 1 && token !== undefined && isPlainWord(token) && keyOf(token).endsWith('s');
    const names = [
      bare,
      ...(isListed(bare.at(-1)) ? [bare.slice(0, -1)] : []),
      ...(isListed(bare[0]) ? [bare.slice(1)] : []),
    ];
    const typed =
      words.length === 1 && isVerbatim(words[0])
        ? guess('field', { kind: 'type', value: textOf(words), target: called('filter') })
        : [];
    const chosen = names.flatMap((name) => [
      ...picks(name, discourse),
      ...[name, [...name, word('only')]].flatMap((label) => guess('box', boxFor(label, true, discourse))),
    ]);
    return [...chosen, ...typed];
  }),
  rule(
    `(@choose | use | apply | take the | prefer | [i] want | try | make (it | them | this) [a | an] | set
      | (mark | file | categorize | recategorize | classify | tag) (it | this) [as | under] | (ship | deliver) it [by]
      | (@set | move | go | upgrade | downgrade) [it] [back | over] (to | for | with)) {words}`,
    ({ words }, discourse) => picks(words, discourse),
  ),
  rule('answer [with] {words}', ({ words }, discourse) => {
    const target = readTarget(words, discourse);
    return [
      ...guess('field', { kind: 'type', value: textOf(words), target: called('answer') }),
      ...guess('control', target && { ...tap(target), chooses: true }),
    ];
  }),
  // "Request a loan of 1000" is not done once the amount is typed.
  rule('(take | request | ask for) {words}', ({ words }, discourse) =>
    words.some((token) => isAny(token, 'of')) ? [] : namedValues(words, discourse),
  ),
  rule('leave no {words}', (_, discourse, tokens) => choices(tokens.slice(1), discourse)),
  // These say only what sort of choice it is, and apps seldom write them over it.
  rule(
    `@set [the | my] (category | view | calendar | layout | mode | filter | tab | theme | plan | size | units
      | (shipping | delivery | payment) [method | option]) to {words}`,
    ({ words }, discourse) => choices(words, discourse),
  ),
  rule(
    '@choose {words} (in | on | from | under) the [{noun?}] (bar | toolbar | navbar | tabs | filters | options | chips)',
    ({ words }, discourse) => choices(words, discourse),
  ),
  rule(
    '(add | include | take | get | want | request | ask for | make (it | this)) [a | an] {words}',
    ({ words }, discourse) => guess('extra', boxFor(words, true, discourse)),
  ),
  rule('(remove | drop | exclude | skip | take off | leave (out | off)) {words}', ({ words }, discourse) =>
    guess('extra', boxFor(words, false, discourse)),
  ),
  rule('(@choose | check | tick) (everyone | everything | all [of] [the] {noun?} | every {noun?})', () =>
    guess('target', { ...tap(called('Select all')), chooses: true }),
  ),
];

function boxFor(words: Tokens, to: boolean, discourse: Discourse): Command | undefined {
  const target = readTarget(words, discourse);
  return target && turn(target, to);
}

const MAILINGS = 'newsletter newsletters updates emails alerts notifications reminders digest offers news promotions';

export const SWITCHING: GuessRule[] = [
  rule(
    ['(power | shut | put | cut | flick) {onOff} {target}', '(power | shut | put | cut | flick) {target} {onOff}'],
    ({ target, onOff }) => guess('box', turn(target, onOff)),
  ),
  rule(
    [
      '(subscribe to | sign up (for | to) | say yes to | start (getting | receiving)) {target}',
      '(unsubscribe from | say no to | mute | silence | stop (getting | receiving)) {target}',
    ],
    ({ target }, _, tokens) => {
      const [verb, answer] = tokens;
      const command = turn(target, isAny(verb, 'subscribe sign start') || isAny(answer, 'yes'));
      return isAny(tokens.at(-1), MAILINGS) ? guess('box', command) : [];
    },
  ),
  rule('mark {words}', ({ words }, discourse) =>
    isAny(words.at(-1), 'box checkbox') ? guess('box', boxFor(words, true, discourse)) : [],
  ),
  rule('(start | allow) {target}', ({ target }) => guess('switch', turn(target, true))),
  rule('(stop | kill | shut down | disallow) {target}', ({ target }) => guess('switch', turn(target, false))),
  rule('(accept | agree to | consent to | acknowledge) {target}', ({ target }, _, tokens) => [
    ...guess('extra', turn(target, true)),
    ...(isAny(tokens.at(-1), 'terms conditions policy notice agreement disclaimer')
      ? guess(
          'consent',
          tap(called('Accept', 'Agree', 'I accept', 'I agree', 'I understand', 'I understand and agree')),
        )
      : []),
  ]),
  rule(
    [
      '(finish | complete | (cross | strike) (out | off)) {target}',
      'mark {target} [as] (taken | bought | purchased | packed | watched)',
    ],
    ({ target }) => guess('box', turn(target, true)),
  ),
  rule('(undo | reopen | uncomplete) {target}', ({ target }) => guess('box', turn(target, false))),
];
