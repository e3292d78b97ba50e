// "Verify that…", "wait until…", and a statement that stands alone: the words that lead into claims.
import type { Check } from '../../domain/check.ts';
import type { Command } from '../../domain/step.ts';
import { readClaims } from './claims/joining.ts';
import { NOTES, readNotes, readRemark } from './claims/notes.ts';
import { BARE_CLAIMS } from './claims/presence.ts';
import { withOwnWords } from './claims/readings.ts';
import { spoken, withCopula, withSubject } from './claims/rewording.ts';
import { phrasesOf, readStatement } from './claims/statements.ts';
import { CLAIM_VERBS, findFiniteVerb, isCopula } from './claims/verbs.ts';
import type { Discourse } from './discourse.ts';
import { rule } from './readers.ts';
import type { CommandRule } from './readers.ts';
import { applyRules, fits } from './rule.ts';
import {
  AUXILIARIES,
  PLAIN_VERBS,
  TOGGLE_NOUNS,
  closesName,
  isAny,
  isCapitalised,
  isIn,
  isPlainly,
  isVerb,
  keyOf,
  splitAt,
  wordSet,
} from './words.ts';
import type { Tokens } from './words.ts';

export { findFiniteVerb, isCopula, readClaims };

const isSubjectless = fits(
  '(on | logged | signed | no) {words} | {words} (item~ | row~ | result~ | product~) (in | on) {words}',
);

/** "A balance of $22". */
const isMeasured = (words: Tokens): boolean =>
  isAny(words[0], 'a an') &&
  words.some((token, at) => at < 4 && isAny(token, 'of') && /^[-+\p{Sc}\d]/u.test(keyOf(words[at + 1])));

function commandOf(checks: Check[], words: Tokens, discourse: Discourse, timeoutMs?: number): Command {
  const sentence = phrasesOf(words, discourse);
  return { kind: 'check', checks: checks.map((clause) => ({ ...clause, sentence })), timeoutMs };
}

function check(words: Tokens, discourse: Discourse, mayBeBare: boolean, timeoutMs?: number): Command | undefined {
  const isStatement =
    findFiniteVerb(withSubject(words, discourse)) > 0 || words.some((token) => isAny(token, 'to = =='));
  const stated = isStatement || mayBeBare ? readClaims(words, discourse) : undefined;
  const checks =
    stated ??
    (mayBeBare && isSubjectless(words)
      ? readClaims([...spoken(isAny(words[0], 'on logged signed') ? 'I am' : 'there is'), ...words], discourse)
      : undefined) ??
    (mayBeBare && isMeasured(words) ? readClaims([...spoken('there is'), ...words], discourse) : undefined) ??
    (mayBeBare && !words.some((token) => isPlainly(AUXILIARIES, token))
      ? withOwnWords(applyRules(BARE_CLAIMS, words, discourse), words, discourse)
      : undefined) ??
    (mayBeBare && isAny(words[0], 'a an') && isAny(words[1], 'error warning message toast')
      ? readClaims([...spoken('there is'), ...words], discourse)
      : undefined) ??
    (mayBeBare || findFiniteVerb(words) > 0 ? readNotes(words, discourse) : undefined);
  return checks && commandOf(checks, words, discourse, timeoutMs);
}

const beginsWithRepeatField = fits('confirm [new] (password | passcode | pin | email) {words}');

/** "Confirm Password is not shown" is about the field of that name, and about the password only if there is none. */
function aboutRepeatField(command: Command, tokens: Tokens, discourse: Discourse): Command | undefined {
  const isMasking = isAny(tokens.at(-1), 'hidden') && !isCapitalised(tokens[1]);
  if (command.kind !== 'check' || !beginsWithRepeatField(tokens) || isMasking) return undefined;
  const [otherwise, second] = command.checks;
  const [claim, more] = readClaims(tokens, discourse) ?? [];
  if (!claim || more || second || !['present', 'state'].includes(claim.kind)) return undefined;
  return commandOf(
    [{ ...claim, otherwise, isAmbiguous: !isCapitalised(tokens[1]) }],
    tokens,
    discourse,
    command.timeoutMs,
  );
}

/** "Check the box to receive order updates". */
const isBoxFor = (tokens: Tokens): boolean =>
  isAny(tokens[0], 'check') &&
  isAny(tokens[1], 'the') &&
  isAny(tokens[2], 'box checkbox') &&
  isAny(tokens[3], 'to') &&
  !tokens.some(isCopula);

const LIMIT = '(within | for up to | up to | for at most | in under | in less than) {duration?}';

export const VERIFICATIONS: CommandRule[] = [
  rule(
    [
      `(verify | assert | ensure | make sure | validate | expect | check for | look for | expected [result~ | outcome] | result :) [that | if | whether] [:] {words} [[,] ${LIMIT}]`,
      `wait [${LIMIT} | [for] {duration?}] (for | until | till) {words} [[,] ${LIMIT}]`,
    ],
    ({ words, duration }, discourse) => check(words, discourse, true, duration),
  ),
  rule(`wait [${LIMIT}] for {thing} [[,] ${LIMIT}]`, ({ thing, duration }, _, tokens) =>
    isAny(tokens[2], 'the a an') && tokens.length <= 6 && !tokens.some((token) => isAny(token, 'to'))
      ? { kind: 'check', checks: [{ kind: 'present', target: thing }], timeoutMs: duration }
      : undefined,
  ),
  // "Check the box" ticks it and "Confirm order" taps, so these verbs need a whole statement.
  rule(
    `(@verify | see that) [to see | to make sure] [that | if | whether] [:] {words} [[,] ${LIMIT}]`,
    ({ words, duration }, discourse, tokens) => {
      if (keyOf(tokens[0]) === 'check' && (isIn(TOGGLE_NOUNS, words.at(-1)) || isBoxFor(tokens))) return undefined;
      const command = check(words, discourse, false, duration);
      return (command && aboutRepeatField(command, tokens, discourse)) ?? command;
    },
  ),
];

/** "Turn Off should be selected" is about a label, whatever its first word. */
function hasModal(tokens: Tokens): boolean {
  const at = tokens.findIndex((token) => isAny(token, "should shouldn't") && !isCapitalised(token));
  return at > 0 && !isIn(PLAIN_VERBS, tokens[0]) && tokens.slice(1, at).every(isCapitalised);
}

const isSwitched = fits(
  '(is | are | stay~ | remain~ | should be) [not | still] (on | off | enabled | disabled) [{words}]',
);

/** "Push is off for Orders" and "Push alerts stay on" begin with a setting's name. */
function isVerbSubject(tokens: Tokens): boolean {
  const isCompound = tokens[1]?.kind === 'word' && !isCapitalised(tokens[1]) && isSwitched(tokens.slice(2));
  return isVerb(tokens[0]) && (isCopula(tokens[1]) || isSwitched(tokens.slice(1)) || isCompound);
}

/** In "Go to the orders list" and "Open Settings display", what could be a statement's verb is a noun. In "Swipe until it disappears" it is not the main one. */
function isCommand(tokens: Tokens): boolean {
  if (isVerbSubject(tokens) || hasModal(tokens) || (isAny(tokens[1], 'button link') && isAny(tokens[2], 'is should')))
    return false;
  if (isAny(tokens[0], 'go navigate return') || isBoxFor(tokens)) return true;
  if (isVerb(tokens[0]) && tokens.some((token) => isAny(token, 'until till so when once if after before it')))
    return true;
  return isVerb(tokens[0]) && isIn(CLAIM_VERBS, tokens[findFiniteVerb(tokens)]) && !isAny(tokens[1], 'results');
}

/** "Total = $5" is a claim, where "Email = ann@x.org" is something to type. */
const RESULTS = wordSet(
  'total subtotal balance count counter badge status tax discount shipping fee sum result score url heading',
);

const isReport = fits('(error | warning | toast | snackbar | banner | alert | dialog) [message] : {words}');

const isPerson = fits('@person {words}');

/** No command begins with an article or a number of things, unless it says who acts. */
function beginsWithThing(words: Tokens): boolean {
  const isDetermined =
    isAny(words[0], 'the a an no all every each both none not') || isAny(words[0], 'two three four five');
  return isDetermined && words.length > 2 && !isPerson(words);
}

/** Whether it is a statement, though it has none of the verbs that statements are known by. */
function isVerbless(words: Tokens): boolean {
  if (isAny(words[0], 'see should') || beginsWithThing(words)) return true;
  // "Send button disabled" is a claim, and "Show disabled" a command.
  const [first = []] = splitAt(words, (token) => isAny(token, ','));
  const verbAt = withCopula(first).findIndex((token, at) => token !== first[at]);
  if (
    verbAt > 0 &&
    !isIn(PLAIN_VERBS, words[0]) &&
    (!isVerb(words[0]) || (verbAt === 2 && closesName(words[1]) && words[1]?.kind === 'word'))
  )
    return true;
  const isComparison = (token: Tokens[number], at: number): boolean =>
    isAny(token, '== !=') ||
    (isAny(token, '> < >= <=') && /\d/.test(keyOf(words[at + 1]))) ||
    (isAny(token, '=') && isIn(RESULTS, words[at - 1]));
  return !isVerb(words[0]) && words.some(isComparison);
}

/** A statement with no "verify": "The total should be $5", "I see Welcome". */
export const STATEMENT: CommandRule = rule(`{words} [${LIMIT}]`, ({ words, duration }, discourse) => {
  if (isCommand(words)) return undefined;
  // "Total $5" is a claim, where "amount $5" is something to type.
  const note =
    isIn(RESULTS, words.at(-2)) || isAny(words[0], 'says shows') || isReport(words)
      ? applyRules(NOTES, words, discourse)
      : undefined;
  if (note) return check(note, discourse, false, duration);
  const isImpersonal = isVerbless(words);
  const checks =
    isImpersonal || findFiniteVerb(withSubject(words, discourse)) > 0 ? readClaims(words, discourse) : undefined;
  // "Find My Device is on" begins with a label, whatever its first word.
  const verbAt = words.findIndex((token) => !isCapitalised(token));
  const isAboutLabel =
    verbAt > 1 ? isAny(words[verbAt], 'is are should') && !isIn(PLAIN_VERBS, words[0]) : isVerbSubject(words);
  const stated = checks ?? (isAboutLabel ? readStatement(words, discourse) : undefined);
  return stated && commandOf(stated, words, discourse, duration);
});

/** Tried last, when the words are no command either. */
export const NOTE: CommandRule = rule('{words}', ({ words }, discourse) => {
  const checks = isCommand(words) ? undefined : readRemark(words, discourse);
  return checks && commandOf(checks, words, discourse);
});

const isAnnounced = fits(
  '(verify | assert | ensure | expect | make sure | wait | (@verify | see) (that | if | whether)) {words}',
);

/** Whether the clause can only be a verification, so that no other reading may be tried. */
export function isSurelyVerification(tokens: Tokens): boolean {
  return (
    isAnnounced(tokens) ||
    (isAny(tokens[0], 'check confirm') &&
      findFiniteVerb(tokens) > 0 &&
      !isIn(TOGGLE_NOUNS, tokens.at(-1)) &&
      !isBoxFor(tokens))
  );
}
