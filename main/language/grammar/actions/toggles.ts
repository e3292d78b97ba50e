// Checkboxes and switches.
import type { CommandOf } from '../../../domain/step.ts';
import type { Reading, Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import { rule } from '../readers.ts';
import type { CommandRule } from '../readers.ts';
import { fits } from '../rule.ts';
import { everyOf, isLabelLike, membersOf, orLabel, readTarget } from '../things.ts';
import { isAny, isCapitalised, isListSeparator, isVerbatim, keyOf, spaced, spell, splitAt, word } from '../words.ts';

const MOST_ROWS = 10;

export const turn = (target: Target, to: boolean): CommandOf<'toggle'> => ({ kind: 'toggle', target, to });

/** The box that accepts terms, or else the button that does. */
const CONSENT: Target = {
  kind: 'phrase',
  words: literal('the terms'),
  readings: [
    ...['terms', 'agree'].map((name): Reading => ({ name: literal(name), roles: ['checkbox'] })),
    ...['Accept terms', 'Accept', 'I accept', 'Agree', 'I agree'].map((name) => ({ name: literal(name), exact: true })),
  ],
};

const isCommandLabel = fits(
  '(enable | disable | activate | deactivate | turn) {words} | check (availability | balance | status | price~ | eligibility | answer~ | in | now)',
);

export const TOGGLES: CommandRule[] = [
  rule(
    '(accept | agree (to | with)) [the] (terms [(and | &) conditions | of (service | use)] | t&c | t&cs | tos) [checkbox]',
    () => turn(CONSENT, true),
  ),
  rule(
    '(turn | switch | toggle | flip | set | slide) {target} [to] [the] {onOff} [position] [[,] (too | as well)]',
    ({ target, onOff }) => turn(target, onOff),
  ),
  rule('(move | put | drag) {target} (to | in | into) the {onOff} position', ({ target, onOff }) =>
    turn(target, onOff),
  ),
  rule('set {target} (to | as) (checked | ticked | unchecked | unticked)', ({ target }, _, tokens) =>
    isCapitalised(tokens.at(-1)) ? undefined : turn(target, isAny(tokens.at(-1), 'checked ticked')),
  ),
  rule(
    ['(leave | keep) {target} {to:done}', '(leave | keep) {target} [turned | switched] {to:onOff}'],
    ({ target, to }) => turn(target, to),
  ),
  rule(
    [
      'unmark {target} as (done | complete | completed)',
      '(remove | clear) the (tick | check [mark] | checkmark) (from | on | of | next to) {target}',
    ],
    ({ target }) => turn(target, false),
  ),
  rule(
    '(put | place | add) a (tick | check [mark] | checkmark) (in | on | by | beside | next to) {target}',
    ({ target }) => turn(target, true),
  ),
  rule(
    '({switching?} | @choose | @tap [on]) [both] the (checkboxes | boxes) (for | of | next to) {words}',
    ({ switching, words }, discourse, [verb]) => {
      const to = switching ?? (isAny(verb, 'select choose pick') || undefined);
      const members = splitAt(words, isListSeparator);
      const boxes = members.map((name) =>
        readTarget([...['the', 'checkbox', 'for'].map(word), ...spaced(name)], discourse),
      );
      return members.length > 1 ? everyOf(boxes)?.map((target) => ({ kind: 'toggle', target, to })) : undefined;
    },
  ),
  rule('{switching} {words}', ({ switching, words }, discourse) => {
    // With no comma, "Terms and Conditions" is one label.
    const isList =
      isAny(words[0], 'both') ||
      (words.some((token) => isAny(token, ',')) && words.some((token) => isAny(token, 'and')));
    const members = isList ? splitAt(words.slice(Number(isAny(words[0], 'both'))), isListSeparator) : [];
    const areNames = members.length > 1 && members.every((member) => member.length <= 3 && !isAny(member[0], 'i'));
    return areNames
      ? everyOf(members.map((member) => readTarget(member, discourse)))?.map((target) => turn(target, switching))
      : undefined;
  }),
  rule(
    '({switching?} | select) the (first | top | last) {number} {words}',
    ({ switching = true, number, words }, discourse, tokens) => {
      const noun = keyOf(words[0]).replace(/(?<=x)es$|s$/, '');
      const isLast = tokens.some((token) => isAny(token, 'last'));
      const row =
        words.length === 1 && number > 1 && number <= MOST_ROWS
          ? readTarget(['the', 'first', noun].map(word), discourse)
          : undefined;
      if (row?.kind !== 'phrase') return undefined;
      return Array.from({ length: number }, (_, at) => {
        const ordinal = isLast ? at - number : at + 1;
        const readings = row.readings.flatMap((reading) => (reading.ordinal ? { ...reading, ordinal } : []));
        return turn({ ...row, words: textOf(tokens.slice(1)), readings }, switching);
      });
    },
  ),
  rule('{switching} [both] {words} (checkboxes | boxes | switches | toggles)', ({ switching, words }, discourse) => {
    const members = membersOf(words);
    const targets = members.length > 1 ? everyOf(members.map((member) => readTarget(member, discourse))) : undefined;
    return targets?.map((target) => turn(target, switching));
  }),
  rule('{switching} {target}', ({ switching, target }, _, tokens) => {
    if (isAny(tokens[1], 'out for that if whether') && isAny(tokens[0], 'check tick')) return undefined;
    if (tokens.some((token) => isAny(token, '= =='))) return undefined;
    if (isAny(tokens[0], 'activate') && isAny(tokens.at(-1), 'link tab')) return undefined;
    // "Enable notifications" may be a button's whole label.
    const mayBeLabel =
      (switching || isAny(tokens[0], 'disable deactivate')) && isCommandLabel(tokens) && isLabelLike(tokens);
    const isMeant = isAny(tokens[0], 'enable disable activate deactivate re-enable turn switch');
    return { ...turn(mayBeLabel ? orLabel(target, tokens) : target, switching), isMeant };
  }),
  rule('(toggle | flip) {target}', ({ target }) => ({ kind: 'toggle', target })),
  rule('mark {target} [as] {done}', ({ target, done }, _, tokens) =>
    target.kind === 'phrase' && /(^| )as$/.test(spell(target.words))
      ? undefined
      : {
          ...turn(keyOf(tokens[1]) === 'all' ? orLabel(target, tokens) : target, done),
          isMeant: !/(check|tick)ed$/.test(keyOf(tokens.at(-1))),
        },
  ),
  rule(
    ['complete [the] (todo | task | item | to-do) {target}', '(check | tick | cross) {target} off [the list]'],
    ({ target }) => turn(target, true),
  ),
  rule('complete {words}', ({ words }, discourse) => {
    const isEntry = isAny(words.at(-1), 'todo task to-do item') || (words.length === 1 && isVerbatim(words[0]));
    const target = isEntry ? readTarget(words, discourse) : undefined;
    return target && turn(target, true);
  }),
  rule('(@choose | mark | clear) {words}', ({ words }, discourse, [verb]) => {
    const isBox =
      isAny(words.at(-1), 'checkbox') ||
      (isAny(words.at(-2), 'checkbox') && isVerbatim(words.at(-1))) ||
      (isAny(words[0], 'the') && isAny(words[1], 'checkbox') && !isAny(verb, 'clear'));
    const target = isBox ? readTarget(words, discourse) : undefined;
    return target && turn(target, !isAny(verb, 'clear'));
  }),
];
