// A sentence as a run of clauses, with its conditions, scopes, repeats and hooks.
import type { Command } from '../domain/step.ts';
import { isProgress, withoutHints } from './grammar/asides.ts';
import { clauseBegunBy, cutAtJoints, joinPieces } from './grammar/boundaries.ts';
import type { Piece } from './grammar/boundaries.ts';
import { asImperative, readClause, readScoped, repeat, withoutPoliteness } from './grammar/clause.ts';
import { readConditional, readTrailingCondition } from './grammar/conditions.ts';
import { remember } from './grammar/discourse.ts';
import type { Discourse } from './grammar/discourse.ts';
import { arrangeHooks } from './grammar/hook-calls.ts';
import { fromGerund } from './grammar/paraphrases.ts';
import { readTimes } from './grammar/quantities.ts';
import { isCheckLike, reasonFor, unknown } from './grammar/reasons.ts';
import { applyRules, fits, wordRule } from './grammar/rule.ts';
import { asScope, isScope, placeOfCheck, withPlacesMarked } from './grammar/scopes.ts';
import { readSequence } from './grammar/sequence.ts';
import { findFiniteVerb, isCopula } from './grammar/verification.ts';
import {
  CONTROL_NOUNS,
  PLAIN_VERBS,
  isAny,
  isCapitalised,
  isIn,
  isPlainly,
  isVerb,
  keyOf,
  word,
} from './grammar/words.ts';
import type { Tokens } from './grammar/words.ts';
import { LIMITS } from './limits.ts';
import type { Token } from './token.ts';

/** The project's taught steps, as far as a sentence needs to know them. */
export interface Teacher {
  /** The most joints ("and", commas) in any phrase. */
  joints: number;
  knows(tokens: Tokens): boolean;
  expand(tokens: Tokens, discourse: Discourse): Command | undefined;
}

export interface Setting {
  discourse: Discourse;
  teacher: Teacher;
  /** How many conditions and repeats enclose these words. */
  depth: number;
  /** Where the words of each command are noted, so that they can be read again. */
  sources: Map<Command, Source>;
}

/** The clause that a command begins: the pieces of its sentence from `from` up to `to`. */
export interface Source {
  pieces: readonly Piece[];
  from: number;
  to: number;
  /** As it was before the clause. */
  discourse: Discourse;
  /** Whether the clause has no other command. */
  isAlone: boolean;
  /** The commands of the whole sentence. */
  sentence: readonly Command[];
}

const isPurpose = fits('[in order] to {words}');
const isCondition = fits('(if | in case | unless) {words}');

/** Every action waits for its target, so these ask for nothing more. */
const isSetting =
  fits(`[when | once | after | as soon as] [@person (am | is | are)] (prompted | asked) [(to | for) {words}]
  | (when | once) [it is | it's | it has] (saved | loaded | ready | open | opened | complete | completed | submitted)
  | as (a | an) {words} | (without | w/o) (entering | filling | typing | selecting | choosing | changing | touching) {words}
  | with the [{words}] (dialog | modal | menu | popup | sheet | drawer | dropdown | keyboard) [still] (open | showing | visible)`);

const REPEATED = wordRule('(repeat | do) [this | the following] {times:words} (: | ,) {words}', ({ times, words }) => {
  const count = readTimes(times);
  return count === undefined ? undefined : { count, words };
});

export function readSentence(written: Tokens, setting: Setting): Command[] {
  if (written.length > LIMITS.sentenceWords)
    return [unknown(written, `A sentence may have at most ${LIMITS.sentenceWords} words.`)];
  const tokens = withPlacesMarked(written, setting.discourse);
  if (setting.depth > LIMITS.nesting)
    return [unknown(tokens, `Conditions and repeats may be nested at most ${LIMITS.nesting} deep.`)];

  // The joints in "Okay, go ahead and…" join nothing.
  const [whole, plain] = [cutAtJoints(tokens), cutAtJoints(withoutPoliteness(tokens))];
  const all = plain.length < whole.length ? plain : whole;
  const pieces = [...all];
  const commands: Command[] = [];
  while (pieces.length > 0) {
    const [from, discourse] = [all.length - pieces.length, { ...setting.discourse }];
    const read = takeTaught(pieces, setting) ?? takeEnclosing(pieces, setting) ?? takeClause(pieces, setting);
    const [first] = read;
    const to = all.length - pieces.length;
    // A repeat hands on the commands of its body, which have their own words.
    if (first && !setting.sources.has(first))
      setting.sources.set(first, { pieces: all, from, to, discourse, isAlone: read.length === 1, sentence: commands });
    for (const command of read) {
      const last = commands.at(-1);
      // "Fill in the form and submit" is one goal, which is reached only when the form is accepted.
      if (
        last?.kind === 'goal' &&
        last.goal.kind === 'fillForm' &&
        command.kind === 'goal' &&
        command.goal.kind === 'submit'
      )
        last.goal.submit = true;
      // The upload makes its own tap on the button that opens the chooser.
      else if (last?.kind === 'tap' && command.kind === 'upload' && command.target === last.target)
        commands.splice(-1, 1, command);
      else commands.push(command);
    }
  }
  return commands;
}

function takeTaught(pieces: Piece[], { teacher, discourse }: Setting): Command[] | undefined {
  for (let count = Math.min(teacher.joints + 1, pieces.length); count > 1; count--) {
    const taught = teacher.expand(joinPieces(pieces.slice(0, count)), discourse);
    if (!taught) continue;
    pieces.splice(0, count);
    return [taught];
  }
  return undefined;
}

/** A condition or a repeat takes the rest of the sentence. */
function takeEnclosing(pieces: Piece[], setting: Setting): Command[] | undefined {
  if (!isAny(withoutPoliteness(pieces[0]?.words ?? [])[0], 'if in unless repeat do')) return undefined;
  const tokens = withoutPoliteness(joinPieces(pieces));
  const inner = { ...setting, depth: setting.depth + 1 };
  const repeated = applyRules([REPEATED], tokens, setting.discourse);
  if (!repeated && !isCondition(tokens)) return undefined;
  pieces.length = 0;
  const readBody = (words: Tokens): Command[] => readSentence(words, inner);
  return repeated
    ? repeat(readBody(repeated.words), repeated.count, tokens)
    : [readConditional(tokens, readBody, setting.discourse)];
}

/** In "the select box" and "at least one toggle is off", it is a noun. */
function isCommandVerb(token: Token, next: Token | undefined): boolean {
  return isPlainly(PLAIN_VERBS, token) && !isAny(token, 'input') && !isIn(CONTROL_NOUNS, next) && !isCopula(next);
}

function takeClause(pieces: Piece[], setting: Setting): Command[] {
  const { discourse, teacher } = setting;
  let words: Tokens = pieces.shift()?.words ?? [];
  let scope: Tokens | undefined;
  const lead = asScope(withoutPoliteness(words), discourse);
  const following = pieces[0];
  const verbAt = lead.findIndex(
    (token, at) => at > 1 && !isAny(lead[at + 1], 'of') && isCommandVerb(token, lead[at + 1]),
  );
  // "We have no account, so tap Sign up" only says why.
  if (
    isAny(following?.words[0], 'so') &&
    isIn(PLAIN_VERBS, following?.words[1]) &&
    isAny(lead[0], 'i we you since because')
  )
    return [];
  if (keyOf(following?.joint[0]) === ',' && isProgress(discourse.mood === 'when' ? [word('when'), ...words] : words))
    return [];
  if (following && keyOf(following.joint[0]) === ',' && findFiniteVerb(lead) < 0) {
    const isFiller =
      withoutPoliteness([...words, ...following.joint, ...following.words]).length <= following.words.length;
    if (isFiller || isSetting(lead) || (isPurpose(lead) && isVerb(lead[keyOf(lead[0]) === 'to' ? 1 : 3]))) return [];
    if (isScope(lead) && verbAt < 0 && (isCapitalised(lead[1]) || !fromGerund(lead.slice(1))))
      [scope, words] = [lead, pieces.shift()?.words ?? []];
    const place = placeOfCheck(lead, discourse);
    if (place) [scope, words] = [place, [word('verify'), ...(pieces.shift()?.words ?? [])]];
  }
  if (verbAt > 0 && isScope(lead)) [scope, words] = [lead.slice(0, verbAt), lead.slice(verbAt)];
  for (let next = pieces[0]; next; next = pieces[0]) {
    const isTaught = teacher.knows(words) || teacher.knows(next.words);
    const begun = isTaught || words.length > LIMITS.clauseWords ? next.words : clauseBegunBy(next, words, discourse);
    if (begun) {
      next.words = [...begun];
      break;
    }
    words = [...words, ...next.joint, ...next.words];
    pieces.shift();
  }
  const meant = teacher.knows(words) ? words : withoutHints(words);
  if (meant.length === 0 && words.length > 0) return [{ kind: 'wait' }];
  return arrangeHooks(meant).flatMap((part) => {
    const commands = 'kind' in part ? [part] : readPart(part, scope, setting);
    for (const command of commands) remember(discourse, command);
    return commands;
  });
}

const WAITING = wordRule('(once | when | after | as soon as) {words}', ({ words }) => words);

function readPart(words: Tokens, scope: Tokens | undefined, setting: Setting): Command[] {
  const { discourse, teacher } = setting;
  const taught = scope ? undefined : teacher.expand(words, discourse);
  if (taught) return [taught];
  const whole = [...(scope ?? []), ...words];
  if (words.length > LIMITS.clauseWords)
    return [unknown(whole, `A command may have at most ${LIMITS.clauseWords} words.`)];
  const awaited = applyRules([WAITING], words, discourse);
  const read = (clause: Tokens): Command[] | undefined =>
    scope ? readScoped(scope, clause, discourse) : readClause(clause, discourse);
  const commands =
    readTrailingCondition(words, read, discourse) ??
    (scope ? undefined : readSequence(withoutPoliteness(words), discourse)) ??
    read(awaited ? [word('wait'), word('until'), ...awaited] : words);
  if (commands) return commands;
  const plain = withoutPoliteness(words);
  const clause = asImperative(plain, discourse) ?? plain;
  return [unknown(whole, reasonFor(clause, discourse), isCheckLike(clause))];
}
