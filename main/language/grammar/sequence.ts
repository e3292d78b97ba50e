// Words that put a second action before or after the command: "After typing…", "Clicking Save should…".
import type { Command } from '../../domain/step.ts';
import { describeCommand } from '../describe.ts';
import { readClause } from './clause.ts';
import { after } from './discourse.ts';
import type { Discourse } from './discourse.ts';
import { fromGerund } from './paraphrases.ts';
import { isCheckLike } from './reasons.ts';
import { applyRules, wordRule } from './rule.ts';
import type { Rule } from './rule.ts';
import { PLAIN_VERBS, baseVerbOf, isCapitalised, isIn, isVerb, word } from './words.ts';
import type { Tokens } from './words.ts';

const gistOf = (command: Command): string =>
  describeCommand(command)
    .toLowerCase()
    .replace(/"|\bthe | (button|link|icon|field)\b/g, '');

/** What "after tapping Save" asks for: nothing if that was the last thing done. Undefined if it may have been. */
function readEarlier(gerund: Tokens, discourse: Discourse): Command[] | undefined {
  const clause = fromGerund(gerund);
  const commands = clause && readClause(clause, discourse);
  const [command] = commands ?? [];
  const { lastAction } = discourse;
  if (!command || !lastAction) return commands;
  if (gistOf(lastAction).startsWith(gistOf(command))) return [];
  // "After saving" may well describe the tap on Done that came before.
  const isDistinct = isIn(PLAIN_VERBS, clause?.[0]) || command.kind === 'device';
  return isDistinct || ['type', 'set', 'toggle', 'clear'].includes(lastAction.kind) ? commands : undefined;
}

function inTurn(gerund: Tokens, main: Tokens, discourse: Discourse): Command[] | undefined {
  const earlier = readEarlier(gerund, discourse);
  const later = earlier && readClause(main, earlier.reduce(after, discourse));
  return later && [...earlier, ...later];
}

const isLabel = ([gerund]: Tokens): boolean => isCapitalised(gerund) && !PLAIN_VERBS.has(baseVerbOf(gerund) ?? '');

const SEQUENCES: Rule<Command[]>[] = [
  wordRule('(after | upon | on) {words}', ({ words }, discourse) => readEarlier(words, discourse)),
  // What comes later has a step of its own.
  wordRule('before {words}', ({ words }) => fromGerund(words) && []),
  wordRule('{main:words} before {words}', ({ main, words }, discourse) => {
    const next = fromGerund(words);
    const earlier =
      isIn(PLAIN_VERBS, main[0]) && isIn(PLAIN_VERBS, next?.[0]) ? readClause(main, discourse) : undefined;
    const later = earlier && next && readClause(next, earlier.reduce(after, discourse));
    return later && [...earlier, ...later];
  }),
  // In "the tab after Booking", the capital shows a label.
  wordRule('{main:words} after {words}', ({ main, words }, discourse) =>
    (isIn(PLAIN_VERBS, main[0]) && !isLabel(words)) || isCheckLike(main) ? inTurn(words, main, discourse) : undefined,
  ),
  wordRule(
    '{words} [should | will | must] (show~ | display~ | open~ | reveal~ | bring~ up) {result:words}',
    ({ words, result }, discourse) =>
      isIn(PLAIN_VERBS, fromGerund(words)?.[0]) && words.length > 1
        ? inTurn(words, [word('verify'), ...result, word('is'), word('shown')], discourse)
        : undefined,
  ),
  wordRule(
    '{words} [should | will | must] ((take~ | bring~ | redirect~) (me | @person) | navigate~ | lead~ | go~ | redirect~) [back] to {place:words}',
    ({ words, place }, discourse) =>
      isIn(PLAIN_VERBS, fromGerund(words)?.[0]) && !isVerb(words[0])
        ? inTurn(words, [...['verify', 'I', 'am', 'on'].map(word), ...place], discourse)
        : undefined,
  ),
];

export function readSequence(tokens: Tokens, discourse: Discourse): Command[] | undefined {
  const hasGerund = tokens.some((token) => token.kind === 'word' && token.norm.endsWith('ing'));
  return hasGerund ? applyRules(SEQUENCES, tokens, discourse) : undefined;
}
