// Commands that act on an element. Within each table, the first rule that fits wins.
import type { Role } from '../../domain/screen.ts';
import type { Command, CommandOf } from '../../domain/step.ts';
import type { Reading, Target } from '../../domain/target.ts';
import { LIMITS } from '../limits.ts';
import { textOf } from '../token.ts';
import { CHOICES } from './actions/choices.ts';
import { KEYS } from './actions/keys.ts';
import { MOVES } from './actions/moves.ts';
import { TOGGLES } from './actions/toggles.ts';
import { TYPING } from './actions/typing.ts';
import { textTarget } from './discourse.ts';
import { rule } from './readers.ts';
import type { CommandRule } from './readers.ts';
import { unknown } from './reasons.ts';
import { fits } from './rule.ts';
import { everyOf, findTail, isLabelLike, membersOf, orLabel, readTarget } from './things.ts';
import { namesData } from './values.ts';
import { CONTROL_NOUNS, PREPOSITIONS, TOGGLE_NOUNS, isAny, isCapitalised, isIn, isPlainly, spell } from './words.ts';
import type { Tokens } from './words.ts';

export const tap = (target: Target): CommandOf<'tap'> => ({ kind: 'tap', target, gesture: 'tap' });

function hold(target: Target, holdMs: number | undefined, tokens: Tokens): Command {
  return holdMs && holdMs > LIMITS.holdSeconds * 1000
    ? unknown(tokens, `A press can be held for up to ${LIMITS.holdSeconds} seconds.`)
    : { kind: 'tap', target, gesture: 'longPress', ...(holdMs && { holdMs }) };
}

const isNowhere = fits('[on] the (screen | page) | at {words} , {words} | [on] for {words}');

const isAboutPush = fits('(push | touch) [{words}] (should | must) {words}');

const FILTERS: Role[] = ['button', 'tab', 'radio', 'checkbox', 'link', 'select'];

const TAPS: CommandRule[] = [
  rule(
    [
      '@tap [anywhere | somewhere] (outside [of] [{words?}] | away [from {words?}] | elsewhere | else | off)',
      '@tap [on] (the | an) [dimmed | dark | modal] (backdrop | overlay | scrim | (empty | blank) (area | space))',
      '@tap (anywhere [on the screen] | [on] the screen) [to continue]',
    ],
    (_, __, [, next]) => (isCapitalised(next) ? undefined : { kind: 'tapOutside' }),
  ),
  rule(
    [
      '@tap [on] {target} [again] to (enable | disable | activate | deactivate | check | uncheck | tick | untick | deselect | unselect) it',
      '@tap [on] {target} [again] to (turn | switch | toggle) it [back] (on | off)',
    ],
    ({ target }, _, tokens) => ({
      ...tap(target),
      turns: isAny(tokens.at(-1), 'on') || isAny(tokens.at(-2), 'enable activate check tick'),
    }),
  ),
  rule(
    ['(press | touch) [(and | &) hold [down]] [on] {target} for {duration}', 'keep {target} pressed [for {duration?}]'],
    ({ target, duration }, _, tokens) => hold(target, duration, tokens),
  ),
  rule(
    '{gesture} [once on | on | over | at | in | into | inside | onto | to] {target} [for {duration?}]',
    ({ gesture, target, duration }, _, tokens) =>
      isAboutPush(tokens) ||
      (isNowhere(tokens.slice(1)) && !isCapitalised(tokens[1])) ||
      (tokens.length === 2 && isPlainly(PREPOSITIONS, tokens[1]))
        ? undefined
        : gesture === 'longPress'
          ? hold(target, duration, tokens)
          : { kind: 'tap', target, gesture },
  ),
  rule('(open | show | bring up) the (context | right-click) menu (of | for | on) {target}', ({ target }) => ({
    kind: 'tap',
    target,
    gesture: 'rightClick',
  })),
  rule('@choose both {words}', ({ words }, discourse) => {
    const targets = everyOf(membersOf(words).map((member) => readTarget(member, discourse)));
    return targets?.length === 2 ? targets.map((target) => ({ ...tap(target), chooses: true })) : undefined;
  }),
  // With no such label, "2 nights" is a value for Nights, and not any 2 that stands near that word.
  rule('@choose {number} {noun}', (_, __, [, ...label]) =>
    label.length === 2 && /^\p{Ll}+s$/u.test(spell(textOf(label.slice(1))))
      ? { ...tap(textTarget(textOf(label))), chooses: true }
      : undefined,
  ),
  // "Select size M" may mean a control called "size M", or the M of a control called "size".
  rule('@choose [the] {words} {value:marked}', ({ words, value }, discourse, [, ...rest]) => {
    const [whole, anchor] = [rest, words].map((each) => readTarget(each, discourse));
    const isProperty = words.length <= 2 && namesData(words) && !words.some(isCapitalised);
    if (!isProperty || whole?.kind !== 'phrase' || !anchor) return undefined;
    return tap({ ...whole, readings: [...whole.readings, { name: value, relations: [{ kind: 'inside', anchor }] }] });
  }),
  // "Select all" and "Choose file" are labels with their verb.
  rule('@choose [on | to] {words}', ({ words }, discourse, tokens) => {
    const target = readTarget(words, discourse);
    if (!target) return undefined;
    const mayBeLabel = isLabelLike(words) && !isIn(TOGGLE_NOUNS, words.at(-1));
    return { ...tap(mayBeLabel ? orLabel(target, tokens) : target), chooses: true };
  }),
  rule('{expands:folding} {target}', ({ target, expands }) => ({ kind: 'tap', target, gesture: 'tap', expands })),
  rule('(use | activate | trigger) {words}', ({ words }, discourse) => {
    const target =
      isIn(CONTROL_NOUNS, words.at(Math.max(findTail(words), 0) - 1)) &&
      !isAny(words[0], 'a an') &&
      readTarget(words, discourse);
    return target ? tap(target) : undefined;
  }),
  rule('filter [{noun?}] by {target}', ({ target }) => {
    // The same word may be a caption in the list that is filtered.
    const asFilters = target.kind === 'phrase' && {
      ...target,
      readings: target.readings.map((reading) => ({ roles: FILTERS, ...reading })),
    };
    return { ...tap(asFilters || target), chooses: true };
  }),
  // A link is followed by a tap on it, and a person by the button beside them.
  rule('follow {target}', ({ target }, _, tokens) => {
    if (target.kind !== 'phrase') return tap(target);
    if (isAny(tokens[1], 'this') && isAny(tokens[2], 'user profile account person author artist channel'))
      return tap(textTarget(textOf(tokens.slice(0, 1))));
    const button: Reading = {
      name: textOf(tokens.slice(0, 1)),
      exact: true,
      relations: [{ kind: 'row', anchor: target }],
    };
    return tap(orLabel({ ...target, readings: [button, ...target.readings] }, tokens));
  }),
];

export const ELEMENT_ACTIONS: CommandRule[] = [...KEYS, ...TYPING, ...TOGGLES, ...CHOICES, ...MOVES, ...TAPS];
