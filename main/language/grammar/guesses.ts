// What a command may mean when no rule is sure of it. Each guess names what the screen must have for it to be right.
import type { Command, Guess, Need } from '../../domain/step.ts';
import type { Target } from '../../domain/target.ts';
import { literal } from '../../domain/text.ts';
import type { Text } from '../../domain/text.ts';
import { textOf } from '../token.ts';
import { tap } from './actions.ts';
import { labelTarget, mayBeStatement, tapInRow } from './buttons.ts';
import { asImperative, isReport, withoutPoliteness } from './clause.ts';
import type { Discourse } from './discourse.ts';
import { inPlainWords } from './paraphrases.ts';
import { rule } from './readers.ts';
import { applyAll } from './rule.ts';
import type { Rule } from './rule.ts';
import { everyOf, readTarget, withRelation } from './things.ts';
import { readAmount, readDatum } from './values.ts';
import { findFiniteVerb } from './verification.ts';
import {
  PLAIN_VERBS,
  PREPOSITIONS,
  baseVerbOf,
  isAny,
  isCapitalised,
  isIn,
  isListSeparator,
  isPlainly,
  splitAt,
  isVerbatim,
  keyOf,
  withoutArticle,
  word,
  wordSet,
} from './words.ts';
import type { Tokens } from './words.ts';

type GuessRule = Rule<Guess[]>;

const MOST_WORDS = 14;
const SORTS = wordSet('view mode category filter plan option');

const guess = (needs: Need, command: Command | undefined): Guess[] => (command ? [{ commands: [command], needs }] : []);
const turn = (target: Target, to: boolean): Command => ({ kind: 'toggle', target, to });
const set = (target: Target, value: Text): Guess[] => guess('setting', { kind: 'set', target, value });
const stepTo = (target: Target, amount: Text, by?: 1 | -1): Guess[] =>
  guess('stepper', { kind: 'goal', goal: { kind: 'adjust', target, amount, by } });

const called = (...names: string[]): Target => ({
  kind: 'phrase',
  words: literal(names[0] ?? ''),
  readings: names.map((name) => ({ name: literal(name) })),
});

const isPlainWord = (token: Tokens[number]): boolean =>
  token.kind === 'word' && !isCapitalised(token) && !isIn(PREPOSITIONS, token) && !/\d/.test(token.raw);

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
  return words.slice(1).flatMap((_, at) => {
    const [head, tail] = [words.slice(0, at + 1), words.slice(at + 1)];
    return [
      [tail, head],
      [head, tail],
    ].flatMap(([name = [], value = []]) => {
      const target = readTarget(name, discourse);
      const count = value === head ? readAmount(value, discourse) : undefined;
      return target ? [...(count ? stepTo(target, count) : []), ...set(target, count ?? textOf(value))] : [];
    });
  });
}

const picks = (words: Tokens, discourse: Discourse): Guess[] => [
  ...namedValues(words, discourse),
  ...choices(words, discourse),
];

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

const FILTER = `((filter | narrow | limit | restrict | refine) [down] [it | them | [the] {noun?}] [down] (to | by | for | on) [only | just | show [only]]
  | (show | display | list | view | see) [me] [only | just] | (filter | keep) [only | just])`;

const CHOOSING: GuessRule[] = [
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
    return names.flatMap((name) => [
      ...picks(name, discourse),
      ...[name, [...name, word('only')]].flatMap((label) => guess('extra', boxFor(label, true, discourse))),
    ]);
  }),
  rule(
    `(@choose | use | apply | take | prefer | want | try | leave | request | ask for | make (it | them | this) [a | an] | set
      | (mark | file | categorize | recategorize | classify | tag) (it | this) [as | under] | (ship | deliver) it [by]
      | (@set | move | go | upgrade | downgrade) [it] [back | over] (to | for | with)) {words}`,
    ({ words }, discourse) => picks(words, discourse),
  ),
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

const SWITCHING: GuessRule[] = [
  rule(
    ['(power | shut | put | cut | flick) {onOff} {target}', '(power | shut | put | cut | flick) {target} {onOff}'],
    ({ target, onOff }) => guess('switch', turn(target, onOff)),
  ),
  rule('(start | allow | finish | complete | do | cross (out | off) | strike (out | off)) {target}', ({ target }) =>
    guess('switch', turn(target, true)),
  ),
  rule('(accept | agree to | consent to | acknowledge) {target}', ({ target }) => guess('extra', turn(target, true))),
  rule('mark {target} [as] (taken | bought | purchased | packed | watched | attended | present)', ({ target }) =>
    guess('switch', turn(target, true)),
  ),
  rule('(stop | kill | shut down | disallow | undo | reopen | uncomplete) {target}', ({ target }) =>
    guess('switch', turn(target, false)),
  ),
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
  rule('{verb} [up | down] {target} [back | up | down | over] to {value}', ({ verb, target, value }) =>
    isAny(verb[0], `${SENDING} add compare copy drag scroll`) ? [] : [...set(target, value), ...stepTo(target, value)],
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
    lastAction?.kind === 'goal' || lastAction?.kind === 'tap' ? guess('field', { kind: 'set', target, value }) : [],
  ),
  rule('@choose {target} as {value:marked}', ({ target, value }) => set(target, value)),
  rule("(remove | delete) (what's | what is | the text) in {target}", ({ target }) =>
    guess('field', { kind: 'clear', target }),
  ),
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
];

/** The ways to take the object of a verb. In "the user Tom Becker" and "Ann's details", the name is what a row shows. */
function rowsFor(object: Tokens, discourse: Discourse): Target[] {
  if (isAny(object[0], 'a an up down out off back away more again') || isIn(PREPOSITIONS, object[0])) return [];
  if (object.length === 1 && isAny(object[0], 'it')) return [discourse.topic ?? discourse.target ?? []].flat();
  const [noun, ...name] = withoutArticle(object);
  const isIntroduced = noun && isPlainWord(noun) && (isCapitalised(name[0]) || isVerbatim(name[0]));
  const owner = object.at(-2);
  const isOwned =
    isAny(object.at(-1), 'details info information record entry') &&
    owner?.kind === 'word' &&
    owner.norm.endsWith("'s");
  return [
    object,
    ...(isIntroduced ? [name] : []),
    ...(isOwned ? [[...object.slice(0, -2), word(owner.raw.slice(0, -2))]] : []),
  ].flatMap((words) => readTarget(words, discourse) ?? []);
}

/** The control that goes by one of the `labels`, in the row of the object. */
function deeds(labels: Tokens[], object: Tokens, discourse: Discourse, tokens: Tokens): Guess[] {
  return rowsFor(object, discourse).flatMap((row) =>
    labels.flatMap((label) => {
      const command = tapInRow(label, row, tokens);
      return guess('control', command && { ...command, verb: keyOf(label[0]) });
    }),
  );
}

const DEEDS: GuessRule[] = [
  rule(
    '(mark | flag | set | make | give) {words} (as [a | an] | a | an) {state:words}',
    ({ words, state }, discourse, tokens) =>
      state.length === 1 ? deeds([[word('mark'), word('as'), ...state], state], words, discourse, tokens) : [],
  ),
  rule('mark {words} {state:words}', ({ words, state }, discourse, tokens) => {
    const label = [word('mark'), word('as'), ...(isAny(state[0], 'as') ? state.slice(1) : state)];
    return label.length === 3 ? deeds([label, label.slice(2)], words, discourse, tokens) : [];
  }),
  // "Move Milk to the trash" is the "Move to trash" of that row.
  rule('{verb} {words} (to | from | as | for) {place:words}', ({ verb, words, place }, discourse, tokens) =>
    isIn(PLAIN_VERBS, verb[0])
      ? []
      : deeds(
          [[...verb, ...tokens.slice(-place.length - 1, -place.length), ...withoutArticle(place)]],
          words,
          discourse,
          tokens,
        ),
  ),
  rule('open {words} (for editing | to edit [it] | in edit mode)', ({ words }, discourse, tokens) =>
    deeds([[word('edit')]], words, discourse, tokens),
  ),
  rule('{verb} [on | to | with | for] {words}', ({ verb, words }, discourse, tokens) =>
    isIn(PLAIN_VERBS, verb[0]) || mayBeStatement(tokens) ? [] : deeds([verb], words, discourse, tokens),
  ),
  // Grounding finds a label for the whole clause only if the screen accounts for each of its words.
  rule('{verb} {words}', ({ verb: [verb], words }, _, tokens) => {
    const isCommand = baseVerbOf(verb) === keyOf(verb) || isAny(words[0], 'the this my all');
    const isOpen = isAny(words[0], 'a an') || words.some((token) => isVerbatim(token) || isAny(token, 'it them'));
    return !isCommand || isOpen || isIn(PLAIN_VERBS, verb) || mayBeStatement(tokens)
      ? []
      : guess('control', { ...tap(labelTarget(tokens)), verb: keyOf(verb) });
  }),
];

/** After "Find Ann in the table", an Edit that every row has is hers. */
const IN_LAST_ROW: GuessRule = rule('@tap [on] {target}', ({ target }, { lastAction, topic }) =>
  topic && ['scrollTo', 'swipe'].includes(lastAction?.kind ?? '')
    ? guess('control', tap(withRelation(target, { kind: 'row', anchor: topic })))
    : [],
);

const DIGIT_OR_SIGN = /^[\d+\-×÷*/=.#]$/;

/** "Monday, Wednesday and Friday", where that is no label but each of them is. */
const SEVERAL: GuessRule = rule(
  '(@tap | @choose | {switching?}) [on] [the (digits | keys | numbers)] {words}',
  ({ switching, words }, discourse, [verb]) => {
    const isKeyed = words.every((token) => DIGIT_OR_SIGN.test(keyOf(token)));
    const members = isKeyed ? words.map((key) => [key]) : splitAt(words, isListSeparator);
    const targets = members.length > 1 ? everyOf(members.map((member) => readTarget(member, discourse))) : undefined;
    if (!targets) return [];
    if (switching !== undefined)
      return [{ needs: 'switch', commands: targets.map((target) => turn(target, switching)) }];
    const chooses = isAny(verb, 'select choose pick');
    return [{ needs: 'label', commands: targets.map((target) => ({ ...tap(target), ...(chooses && { chooses }) })) }];
  },
);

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

const MESSAGES: GuessRule = rule('(send | post | say | reply [with]) {item:datum}', ({ item }, _, [verb]) =>
  guess('field', {
    kind: 'goal',
    goal: { kind: 'add', item, container: literal(isAny(verb, 'post') ? 'post' : 'message') },
  }),
);

const CLOSING: GuessRule = rule(
  '(close | dismiss | hide) the [{noun?}] (drawer | menu | sidebar | dropdown | drop-down | picker | calendar)',
  () => guess('layer', { kind: 'tapOutside' }),
);

/** Where any will do, the first will. */
const ANY_ONE: GuessRule = rule(
  '(@tap | @choose | open) [on] (a | an | any | one of the) [random] {words} [(from | in) the (list | results | grid)]',
  ({ words }, discourse) => {
    const first = words.every(isPlainWord) ? readTarget([word('the'), word('first'), ...words], discourse) : undefined;
    if (first?.kind !== 'phrase') return [];
    const readings = first.readings.filter(({ ordinal, noun, roles }) => ordinal && (noun ?? roles?.[0] === 'option'));
    return guess('target', { ...tap({ ...first, readings }), chooses: true });
  },
);

const LOOKING: GuessRule[] = [
  rule(
    `((look | peek | glance) (at | into) | (take | have) a [quick] (look | peek) at | (drill | dig | dive) [down] into
      | inspect | examine | explore | read | review | browse | see | display | show [me] | reveal | enter
      | (@go | change | advance | skip | hop | swing | pop) [across | over | ahead | on | straight] (to | into)) {target}`,
    ({ target }) => guess('place', tap(target)),
  ),
];

const GUESSES = [
  ...COUNTING,
  ...SETTING,
  ...CHOOSING,
  ...DEEDS,
  ...SWITCHING,
  ...LOOKING,
  IN_LAST_ROW,
  ANY_ONE,
  SEVERAL,
  ENTRIES,
  MESSAGES,
  CLOSING,
];

export function guessesAt(clause: Tokens, discourse: Discourse): Guess[] {
  const plain = inPlainWords(withoutPoliteness(clause), discourse);
  const tokens = asImperative(plain, discourse) ?? plain;
  const isCommand =
    findFiniteVerb(tokens) < 1 &&
    !isReport(plain, discourse) &&
    !tokens.some((token) => isAny(token, "not don't never unless if"));
  return isCommand && tokens.length <= MOST_WORDS ? applyAll(GUESSES, tokens, discourse).flat() : [];
}
