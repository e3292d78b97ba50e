// Guesses at what is to be tapped, where a step names it in a roundabout way.
import { literal } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import { tap } from '../actions.ts';
import { turn } from '../actions/toggles.ts';
import { textTarget } from '../discourse.ts';
import { rule } from '../readers.ts';
import { everyOf, readTarget, withRelation } from '../things.ts';
import { isAny, isListSeparator, keyOf, spell, splitAt, word } from '../words.ts';
import type { Tokens } from '../words.ts';
import { guess, isPlainWord } from './guess.ts';
import type { GuessRule } from './guess.ts';

/** After "Find Ann in the table", an Edit that every row has is hers. */
const IN_LAST_ROW: GuessRule = rule('@tap [on] {target}', ({ target }, { lastAction, topic }) =>
  topic && ['scrollTo', 'swipe'].includes(lastAction?.kind ?? '')
    ? guess('control', tap(withRelation(target, { kind: 'row', anchor: topic })))
    : [],
);

/** "The heart again" is the heart that was tapped last. */
const ONCE_MORE: GuessRule = rule(
  ['@tap [on] the {words} again', '@tap [on] the {words} again to {aim:words}'],
  ({ words }, { lastAction }) => {
    const earlier =
      lastAction?.kind === 'tap' && lastAction.target.kind === 'phrase' ? spell(lastAction.target.words) : '';
    return earlier.toLowerCase().includes(spell(textOf(words)).toLowerCase()) ? guess('target', lastAction) : [];
  },
);

const DIGIT_OR_SIGN = /^[\d+\-×÷*/=.#]$/;

/** "Seats B1 and B2" go by their numbers. */
function withoutSharedNoun(members: Tokens[]): Tokens[] {
  const [[noun, ...first] = [], ...others] = members;
  const names = [first, ...others];
  const isShared =
    noun &&
    isPlainWord(noun) &&
    /[^s]s$/.test(keyOf(noun)) &&
    names.every((name) => name.length === 1 && /^\p{L}+\d|\d\p{L}$/u.test(keyOf(name[0])));
  return isShared ? names : members;
}

/** "Monday, Wednesday and Friday", where that is no label but each of them is. */
const SEVERAL: GuessRule = rule(
  '(@tap | @choose | {switching?}) [on] [the (digits | keys | numbers)] {words}',
  ({ switching, words }, discourse, [verb]) => {
    const isKeyed = words.every((token) => DIGIT_OR_SIGN.test(keyOf(token)));
    const members = isKeyed ? words.map((key) => [key]) : withoutSharedNoun(splitAt(words, isListSeparator));
    const targets = members.length > 1 ? everyOf(members.map((member) => readTarget(member, discourse))) : undefined;
    if (!targets) return [];
    if (switching !== undefined)
      return [{ needs: 'label', commands: targets.map((target) => turn(target, switching)) }];
    const chooses = isAny(verb, 'select choose pick');
    return [{ needs: 'label', commands: targets.map((target) => ({ ...tap(target), ...(chooses && { chooses }) })) }];
  },
);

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

/** Where no button says Yes or No, the question still has them. */
const ANSWERING: GuessRule = rule(
  ['(say | answer) (yes | no) [to (it | @dialog)]', '(proceed | go ahead) with the (deletion | removal)'],
  (_, __, [, answer]) => guess('question', { kind: 'answer', accept: !isAny(answer, 'no') }),
);

/** With no control of that name, it is the text of the field that has the focus. */
const SELECTING: GuessRule = rule('select (all | everything)', () =>
  guess('focus', { kind: 'press', key: 'Control+a' }),
);

const BY_NAME: GuessRule = rule('@tap [on] the (name | title) {name:marked}', ({ name }) =>
  guess('label', tap(textTarget(name))),
);

const REOPENING: GuessRule = rule('(reopen | re-open) {target}', ({ target }) => guess('place', tap(target)));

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

const LOOKING: GuessRule = rule(
  `((look | peek | glance) (at | into) | (take | have) a [quick] (look | peek) at | (drill | dig | dive) [down] into
      | check my | inspect | examine | explore | read | review | browse | see | display | show [me] | reveal | enter
      | (@go | change | advance | skip | hop | swing | pop) [across | over | ahead | on | straight] (to | into)) {target}`,
  ({ target }) => guess('place', tap(target)),
);

export const TAP_GUESSES = [
  LOOKING,
  IN_LAST_ROW,
  ONCE_MORE,
  ANY_ONE,
  SEVERAL,
  MESSAGES,
  CLOSING,
  ANSWERING,
  SELECTING,
  REOPENING,
  BY_NAME,
];
