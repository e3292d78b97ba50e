// Steps with no verb: "again", "Sides tab", "destination: Porto". Only forms that are hardly ever claims are read.
import type { Command } from '../../domain/step.ts';
import type { Target } from '../../domain/target.ts';
import { literal } from '../../domain/text.ts';
import { textOf } from '../token.ts';
import { tap } from './actions.ts';
import { NAVIGATION } from './goals.ts';
import { readTimes } from './quantities.ts';
import { rule } from './readers.ts';
import type { CommandRule } from './readers.ts';
import { applyRules } from './rule.ts';
import { readTarget, withRelation } from './things.ts';
import { namesData } from './values.ts';
import { findFiniteVerb } from './verification.ts';
import { PREPOSITIONS, isAny, isCapitalised, isIn, isVerb, isVerbatim, keyOf, word } from './words.ts';
import type { Tokens } from './words.ts';

const REPEATABLE = new Set<Command['kind']>(['tap', 'press', 'swipe', 'scroll', 'device']);
const MOST_REPEATS = 20;

const isBareName = (words: Tokens): boolean =>
  words.length <= 3 &&
  !isVerb(words[0]) &&
  findFiniteVerb(words) < 0 &&
  !words.some(
    (token) =>
      token.kind === 'mark' ||
      isIn(PREPOSITIONS, token) ||
      isAny(token, 'no not expected result precondition preconditions'),
  );

/** Tried before the other actions, since "Repeat" may be a button too. */
export const AGAIN: CommandRule = rule(
  [
    '[(do | try) (it | that | this | the same)] (again | once more | one more time)',
    '(do (it | that | this | the same) | repeat (it | that | this | the (previous | last) (step | action))) [{words?}]',
  ],
  ({ words }, { lastAction }) => {
    const times = words ? readTimes(words) : 1;
    if (!times || times > MOST_REPEATS || !lastAction || !REPEATABLE.has(lastAction.kind)) return undefined;
    return Array.from({ length: times }, () => lastAction);
  },
);

/** The command with another thing in place of the one that it was done to. */
function doneTo(command: Command | undefined, thing: Target): Command | undefined {
  if (command?.kind !== 'tap' && command?.kind !== 'toggle') return undefined;
  if (command.target.kind !== 'phrase') return undefined;
  const inRow = command.target.readings.filter(({ name, relations }) => name && relations?.length === 1);
  const [{ name, roles } = {}] = inRow;
  if (!name) return command.kind === 'toggle' ? { ...command, target: thing } : undefined;
  const target = withRelation(
    { kind: 'phrase', words: name, readings: [{ name, roles }] },
    { kind: 'row', anchor: thing },
  );
  return command.kind === 'tap'
    ? { kind: 'tap', gesture: command.gesture, verb: command.verb, target }
    : { ...command, target };
}

export const FRAGMENTS: CommandRule[] = [
  rule(
    '(do (the same | that | this | likewise) | same | repeat [that | this]) (for | with | to) {target}',
    ({ target }, { lastAction }) => doneTo(lastAction, target),
  ),
  rule('(next | previous | prev) @period', (_, __, tokens) => {
    const isWizard = isAny(tokens[1], 'step question');
    const others = isWizard ? [literal(isAny(tokens[0], 'next') ? 'Continue' : 'Back')] : [];
    const readings = [textOf(tokens), textOf(tokens.slice(0, 1)), ...others].map((name) => ({ name }));
    return tap({ kind: 'phrase', words: textOf(tokens), readings });
  }),
  rule('{words} tab', ({ words }, discourse, tokens) => {
    const target =
      (isBareName(words) || (words.length === 1 && isAny(words[0], 'search browse download share'))) &&
      discourse.mood !== 'then'
        ? readTarget(tokens, discourse)
        : undefined;
    return target && tap(target);
  }),
  rule('{words} (+1 | +2 | +3 | -1 | -2 | -3)', ({ words }, discourse, tokens) => {
    const step = Number(keyOf(tokens.at(-1)));
    const target = isBareName(words) ? readTarget(words, discourse) : undefined;
    const amount = literal(String(Math.abs(step)));
    return target && { kind: 'goal', goal: { kind: 'adjust', target, amount, by: step > 0 ? 1 : -1 } };
  }),
  rule('{words} (> | › | ») {rest:words}', ({ words }, discourse, tokens) =>
    isBareName(words) && !tokens.some((token) => /\d/.test(keyOf(token))) && discourse.mood !== 'then'
      ? applyRules(NAVIGATION, [word('go'), word('to'), ...tokens], discourse)
      : undefined,
  ),
  rule('(yes | no) , {words}', ({ words }, _, tokens) =>
    words.length <= 3
      ? tap({ kind: 'phrase', words: textOf(tokens), readings: [{ name: textOf(tokens) }] })
      : undefined,
  ),
  rule('(name | username | city | company | subject) {value:marked}', ({ value }, discourse, tokens) => {
    // "Name Required" is a message.
    const isEntry = tokens.length <= 3 && !isCapitalised(tokens[0]) && !/(ed|ing|id)$/.test(keyOf(tokens.at(-1)));
    const target = isEntry && discourse.mood !== 'then' ? readTarget(tokens.slice(0, 1), discourse) : undefined;
    return target && { kind: 'set', target, value, onlyFills: true };
  }),
  rule(['{words} (: | = | -> | → | =>) {value}', '{words} {value:datum}'], ({ words, value }, discourse, tokens) => {
    const isMarked = tokens[words.length]?.kind === 'mark';
    const isField = isBareName(words) && (isMarked || (namesData(words) && !words.some(isVerbatim)));
    const target = isField && discourse.mood !== 'then' ? readTarget(words, discourse) : undefined;
    return target && { kind: 'set', target, value, onlyFills: true };
  }),
];
