// Where one clause ends and the next begins. "Tap Save and tap OK" is two; "Tap Save and continue" is one.
import type { Command } from '../../domain/step.ts';
import { CONTENT_NOUNS } from '../target-lexicon.ts';
import type { Token } from '../token.ts';
import { asImperative, readClause, withoutPoliteness } from './clause.ts';
import { after } from './discourse.ts';
import type { Discourse } from './discourse.ts';
import { fromGerund } from './paraphrases.ts';
import { isCheckLike } from './reasons.ts';
import { fits } from './rule.ts';
import { isLabelLike } from './things.ts';
import { namesData } from './values.ts';
import { findFiniteVerb, isCopula } from './verification.ts';
import {
  ARTICLES,
  PLAIN_VERBS,
  PREPOSITIONS,
  closesName,
  isAny,
  isCapitalised,
  isIn,
  isPlainly,
  isVerbatim,
  keyOf,
  word,
  wordSet,
} from './words.ts';
import type { Tokens } from './words.ts';

/** Words between two joints, and the joint before them. */
export interface Piece {
  joint: Token[];
  words: Token[];
}

const JOINTS = wordSet(', ; and then & but -> → => —');
const isActor = fits('@person');
const isCheckPurpose = fits('to (verify | ensure | (check | confirm) that | make sure)');

/** "Followed by", and a dash or a plus that stands between a command and what follows it. */
function isSpeltJoint(tokens: Tokens, at: number): boolean {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  switch (keyOf(token)) {
    case 'followed':
      return keyOf(next) === 'by';
    case 'by':
      return keyOf(previous) === 'followed';
    case '+':
      return isVerbatim(previous) && isAny(next, 'enter return tab');
    case '-':
    case '–':
      return isIn(PLAIN_VERBS, tokens[0]) && tokens.slice(at).some((later) => isAny(later, 'should'));
    default:
      return false;
  }
}

export function cutAtJoints(tokens: Tokens): Piece[] {
  const pieces: Piece[] = [];
  let joint: Token[] = [];
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    const key = keyOf(token);
    depth = Math.max(0, depth + Number(key === '(') - Number(key === ')'));
    const leadsToCheck =
      key === 'to' &&
      [2, 3].some((length) => isCheckPurpose(tokens.slice(at, at + length))) &&
      findFiniteVerb(tokens.slice(at + 2)) > 0;
    const isAfterSubject = key === 'then' && at <= 2 && isActor(tokens.slice(0, at));
    const isJoint = (JOINTS.has(key) && !isAfterSubject) || leadsToCheck || isSpeltJoint(tokens, at);
    if (depth === 0 && at < tokens.length - 1 && isJoint) joint.push(token);
    else if (joint.length > 0 || pieces.length === 0) {
      pieces.push({ joint, words: [token] });
      joint = [];
    } else pieces.at(-1)?.words.push(token);
  }
  return pieces;
}

export function joinPieces(pieces: readonly Piece[]): Token[] {
  return pieces.flatMap(({ joint, words }, at) => (at === 0 ? words : [...joint, ...words]));
}

const endsInLabel = fits(
  '{gesture} [{words}] | (@choose | @go | open | {switching} | toggle | expand | scroll) {words}',
);
const isWholeCommand =
  fits(`(@logIn | @logOut | search for | look up | (turn | switch) (on | off) | long (press | tap) | double (tap | click)
  | make sure | (check | confirm) (that | if) | pull to refresh | (filter | sort) by | (proceed | continue | return | switch) to | log out | go back) [{words}]`);
const isTapping = fits('(@tap | @choose) {words}');
const isQuitting = fits(
  'force-quit | force-close | force-stop | force (quit | close | stop) | kill | quit | terminate',
);
const isScopedTyping = fits('(in | into | for) {place:words} (type | enter) {words}');
const isPlacedChoice = fits('{value:words} (in | for | as) {words}');
const endsInState = fits('{words} (@visible | {state})');
const isArrow = fits('-> | → | =>');
const isKeyAlone = fits('enter | return | tab');
const isOneGesture = fits('hold~ [{words}] | (drop | release) {words} | (save | store | remember) it as {words}');

/**
 * The clause that `next` begins, with the verb that it leaves unsaid put back; undefined if it goes on with `current`.
 */
export function clauseBegunBy(next: Piece, current: Tokens, discourse: Discourse): Tokens | undefined {
  const words = withoutPoliteness(next.words);
  const isFirm = next.joint.some((token) => isAny(token, 'then ; to followed +')) || words.length < next.words.length;
  if ([current.at(-1), ...words].some((token) => token?.kind === 'hook') || isAny(words[0], 'if otherwise else'))
    return words;

  const earlier = withoutPoliteness(current);
  // "Tap Save, which should close the form" goes on to a claim.
  if (isAny(next.joint[0], ',') && isAny(words[0], 'which') && isIn(PLAIN_VERBS, earlier[0])) return words;
  if (isAny(earlier[0], 'after before upon on') && fromGerund(earlier.slice(1)) && isAny(next.joint[0], ','))
    return words;
  if (isAny(earlier[0], 'type enter') && isKeyAlone(words) && (isFirm || closesName(earlier.at(-1))))
    return [word('press'), ...words];
  const before = asImperative(earlier, discourse) ?? earlier;
  const command = asImperative(words, discourse);
  // "Yes, delete it" is one label.
  const isAnswer =
    isAny(before.at(-1), 'yes no ok okay') &&
    words.length <= 3 &&
    isAny(next.joint.at(-1), ',') &&
    !isIn(PLAIN_VERBS, command?.[0]) &&
    !(command && isWholeCommand(command));
  if (isArrow(next.joint) && !command && !asImperative(earlier, discourse) && findFiniteVerb(words) < 0)
    return undefined;
  if (!isFirm && isQuitting(before)) return undefined;
  if (!isFirm && (isAnswer || (command && isOneGesture(command)))) return undefined;
  // In "Tap Actions, then Rename", the capital shows a label.
  const isLabelAlone =
    words.length <= 3 && isCapitalised(words[0]) && !isIn(PLAIN_VERBS, words[0]) && isTapping(before);
  if (isFirm && isLabelAlone && isLabelLike(words) && findFiniteVerb(words) < 0 && !isWholeCommand(words))
    return [word('tap'), ...words];
  // In "Tap Size, then 10 kg", the number begins a label, and is no count to be checked.
  const isNumbered = /^\p{Sc}?\d/u.test(keyOf(words[0])) && (words.length <= 2 || words.slice(1).every(isCapitalised));
  const noun = isCapitalised(words[1]) ? '' : keyOf(words[1]).replace(/s$/, '');
  const isCount = CONTENT_NOUNS.has(noun) || noun === 'item' || noun === 'row';
  if (
    isNumbered &&
    !isCount &&
    isTapping(before) &&
    next.joint.some((token) => isAny(token, 'then')) &&
    findFiniteVerb(words) < 0
  )
    return [word('tap'), ...words];
  // In "Back and Next are shown", the first word is a label too.
  const isSubject =
    (before.length <= 2 || (isAny(before[0], 'only') && !before.some(isCopula))) &&
    !isIn(PLAIN_VERBS, before[0]) &&
    (isCapitalised(words[0]) || (isVerbatim(words[0]) && isAny(before[0], 'only'))) &&
    isAny(words[findFiniteVerb(words)], isAny(before[0], 'only') ? 'are were should' : 'are were');
  if (!isFirm && isSubject) return undefined;
  // In "Login comes first, then Checkout", the list goes on.
  const isName =
    words.length <= 3 &&
    words.every((token) => isCapitalised(token) || isVerbatim(token)) &&
    !isIn(PLAIN_VERBS, words[0]);
  if (isName && findFiniteVerb(before) > 0 && before.slice(2).some((token) => isAny(token, 'first'))) return undefined;
  // In "…says Thanks and shows the total", the claim goes on.
  if (!isFirm && isCheckLike(before) && findFiniteVerb(words) === 0 && command?.[0] !== words[0]) return undefined;
  if (!isFirm && isNextEntry(before, words, discourse)) return undefined;
  if (command && (isFirm || beginsCommand(command, before, discourse))) return words;
  if (isScopedTyping(words) && isAny(before[0], 'type enter') && closesName(before.at(-1))) return words;
  if (isCheckLike(before) && !isFirm) return undefined;

  const [done] = readClause(before, discourse) ?? [];
  if (!isFirm && isSharedEnding(next, before, discourse)) return undefined;
  // "The Terms" claims nothing yet: "…and Conditions link is shown".
  const isBareSubject =
    done?.kind === 'check' && findFiniteVerb(before) < 0 && done.checks.every(({ kind }) => kind === 'statement');
  if (!isFirm && isBareSubject && isIn(ARTICLES, before[0])) return undefined;
  // In `…and "Texas" as state`, the last word is no verb.
  const hasVerb =
    findFiniteVerb(words) >= 0 && !(findFiniteVerb(words) === words.length - 1 && isIn(PREPOSITIONS, words.at(-2)));
  if (done && hasVerb && readClause(words, discourse)?.[0]?.kind === 'check') return words;
  if (done?.kind === 'set' && done.onlyFills && readClause(words, discourse)?.[0]?.kind === 'set') return words;
  const gapped = done && withVerbOf(before, done, words, isFirm, discourse);
  if (gapped) return gapped;
  // A verb that the grammar does not know must not end up in a label: "…and admire the result".
  const [verb, object] = words;
  const looksLikeCommand =
    !isCapitalised(verb) &&
    !isIn(PREPOSITIONS, verb) &&
    verb?.kind === 'word' &&
    (isPlainly(ARTICLES, object) || keyOf(object) === 'it');
  return isFirm || (done && looksLikeCommand) ? words : undefined;
}

const mayNameField = fits('(type | copies | order | rate | note | link | message | comment) {words}');

/** In "…description Rent, amount 4, type Expense", the last piece is one more of the form's values. */
function isNextEntry(before: Tokens, words: Tokens, discourse: Discourse): boolean {
  if (words.length > 2 || !mayNameField(words)) return false;
  const [done] = readClause(before, discourse) ?? [];
  return done?.kind === 'goal' && 'entries' in done.goal && Boolean(done.goal.entries?.some(({ field }) => field));
}

/** In `Select "Red" and "Blue" from the list` and `Tick the "A" and "B" boxes`, the last words go with both. */
function isSharedEnding({ words }: Piece, before: Tokens, discourse: Discourse): boolean {
  if (!isVerbatim(before.at(-1)) || before.some((token) => isIn(PREPOSITIONS, token)) || !isVerbatim(words[0]))
    return false;
  const isChoice = isAny(before[0], 'select choose pick') && isAny(words[1], 'from in');
  const isShared = isChoice || isAny(words.at(-1), 'checkboxes boxes switches toggles fields');
  return isShared && readClause([...before, word('and'), ...words], discourse) !== undefined;
}

/** After "The menu shows Profile", the "Sign out" of "…and Sign out" is one more of its entries. */
function endsInNames(claim: Tokens): boolean {
  const objects = claim.slice(findFiniteVerb(claim) + 1);
  return (
    !isAny(claim[0], 'wait') &&
    objects.slice(-3).some(isCapitalised) &&
    !isVerbatim(claim.at(-1)) &&
    !endsInState(claim)
  );
}

function beginsCommand(command: Tokens, before: Tokens, discourse: Discourse): boolean {
  const [verb, object] = command;
  const isCheck = isCheckLike(before);
  const isAboutScreen = isAny(verb, 'verify assert ensure expect validate check confirm make wait scroll swipe');
  if (isAny(verb, 'tap click') && (isCapitalised(object) || isVerbatim(object))) return true;
  // In "Verify the name and type fields are empty", "type" is a noun.
  if (isCheck && !isAboutScreen && findFiniteVerb(command) > 0) return false;
  const isGesture = isAny(verb, 'tap click press go') || (isAny(verb, 'select choose') && isCapitalised(object));
  const mayBeLabel =
    isCapitalised(verb) && command.length <= 3 && !isAboutScreen && !isGesture && !isPlainly(ARTICLES, object);
  if (isCheck && mayBeLabel && endsInNames(before)) return false;
  if (isWholeCommand(command) || (object && isIn(PLAIN_VERBS, verb))) return true;

  if (isPlainly(ARTICLES, object) || isVerbatim(object) || keyOf(object) === 'it') return true;
  if (isCapitalised(verb)) return false;
  // In "…appear for leave type and start date", the last noun begins nothing.
  if (isCheck && command.length === 2 && namesData(command) && !isAboutScreen) return false;
  if (isCheck) return findFiniteVerb(before) > 0 && readClause(command, discourse) !== undefined;
  if (closesName(before.at(-1)) || (isCapitalised(object) && before.length > 1)) return true;
  const isDescribed = before.slice(1, 3).some((token) => isPlainly(ARTICLES, token)) && command.length === 1;
  const isOpenLabel =
    before.length === 1 ||
    (endsInLabel(before) && !isDescribed && !isAny(before.at(-1), 'back up down page screen enter app'));
  // A label may run on, but the name of a dropdown hardly does: "Choose Rome as the destination and search".
  const [done] = readClause(before, discourse) ?? [];
  return done !== undefined && (!isOpenLabel || (done.kind === 'set' && command.length === 1));
}

const setsValue = (command: Command): boolean =>
  command.kind === 'set' || (command.kind === 'goal' && command.goal.kind === 'adjust');

/** `Type "a" in Name and "b" in Email`, `Tap "A" and "B"`, "Tap Settings, then Profile". */
function withVerbOf(
  before: Tokens,
  done: Command,
  words: Tokens,
  isFirm: boolean,
  discourse: Discourse,
): Tokens | undefined {
  const verbLength =
    isAny(before[0], 'double long turn switch go navigate') ||
    (keyOf(before[0]) === 'fill' && isAny(before[1], 'in out'))
      ? 2
      : 1;
  const gapped = [...before.slice(0, verbLength), ...words];
  const [again] = readClause(gapped, done.kind === 'type' ? after(discourse, done) : discourse) ?? [];
  // "Select size M and color Blue".
  const isProperty = (pair: Tokens): boolean =>
    namesData(pair.slice(0, 1)) && !isCapitalised(pair[0]) && pair.length > 1;
  if (again && isAny(before[0], 'select choose pick') && isProperty(before.slice(1)) && isProperty(words))
    return gapped;
  if (again && isAny(before[0], 'select choose pick') && isPlacedChoice(before.slice(1)) && isPlacedChoice(words))
    return gapped;
  // "Set the price to 300 and the quantity to 2".
  if (again && [done, again].every(setsValue)) return gapped;
  if (again?.kind !== done.kind) return undefined;
  if (done.kind === 'type' || done.kind === 'set')
    return done.target && 'target' in again && again.target ? gapped : undefined;
  if (done.kind === 'press' || done.kind === 'setVariable') return gapped;
  const isName =
    isVerbatim(words[0]) ||
    keyOf(words[0]) === 'the' ||
    (isFirm && (words.length === 1 || (isCapitalised(words[0]) && !isIn(ARTICLES, words[1]))));
  const isRelated = before.slice(2).some((token) => isIn(PREPOSITIONS, token) || keyOf(token) === 'between');
  const isListed =
    isFirm || ((closesName(before.at(-1)) || (keyOf(words[0]) === 'the' && !isCapitalised(words[0]))) && !isRelated);
  return ['tap', 'toggle', 'clear'].includes(done.kind) && isName && isListed ? gapped : undefined;
}
