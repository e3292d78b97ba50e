import type { Check } from '../domain/check.ts';
import type { Command, CommandOf, Goal, Step } from '../domain/step.ts';
import type { Text } from '../domain/text.ts';
import { describeCommand } from './describe.ts';
import { spell } from './grammar/words.ts';

const ANSWER = /\b(yes|no|ok|okay|confirm\w*|cancel|keep|delete|remove|empty|clear|dialog|modal|popup|alert|escape)\b/i;
const QUESTION_OR_REFUSAL = /\?|\b(dialog|modal|popup|prompt|confirm\w*|sure|error|warning|cannot|can't|still)\b/i;
const ORDERING = /\b(place|pay|confirm|next|continue(?! shopping)|finish)\b/i;
const ABOUT_BOXES = /\b(terms|agree\w*|accept|consent|check ?box|disabled|not enabled)\b/i;
const SIGN_IN = /\b(log|sign).?in\b/i;
const SIGN_IN_FORM = /\b(log|sign).?in form\b/i;
const CART = /^(?!.*\badd\b).*\b(cart|basket|bag)\b/i;
const REFUSAL =
  /\b(errors?|warning|invalid|incorrect|wrong|fail(ed|ure)|declined|denied|rejected|refused|locked|required|already|taken|must|cannot|can.t|could ?n.t|unable|too \w+|not (match|valid|be|found|recogni[sz]ed|allowed|available)|n.t match|out of stock|sold out|try again|at least \d+ char\w*)\b/i;
/** The goals that end by sending something. */
const SENDING: Goal['kind'][] = ['logIn', 'logOut', 'signUp', 'fillForm', 'add', 'rename', 'edit', 'save', 'complete'];
const ENTERING = ['type', 'set', 'toggle'];
/** How many checks may stand between a goal and the step that follows it up. */
const REACH = 4;

const enters = (command: Command | undefined): boolean => ENTERING.includes(command?.kind ?? '');
const goalOf = (command: Command): string | undefined => (command.kind === 'goal' ? command.goal.kind : undefined);

/** Whether the commands after a removal expect the app to ask or to refuse. */
function answersQuestion(later: Command[]): boolean {
  for (const command of later) {
    if (command.kind === 'answer') return true;
    if (command.kind === 'goal') return false;
    const isLooking = command.kind === 'check' || command.kind === 'wait';
    if (!isLooking) return ANSWER.test(describeCommand(command));
    if (QUESTION_OR_REFUSAL.test(describeCommand(command))) return true;
  }
  return false;
}

/** Whether the commands after a bare "Check out" go through its pages themselves. */
function fillsIn(later: Command[]): boolean {
  const next = later.find(({ kind }) => kind !== 'check' && kind !== 'wait');
  if (next?.kind === 'goal') return ['fillForm', 'complete', 'submit'].includes(next.goal.kind);
  return next?.kind === 'tap' ? ORDERING.test(describeCommand(next)) : enters(next);
}

const makesOne = ({ deed }: CommandOf<'tap'>): boolean => deed !== undefined && /^\S+ (an?|new) /i.test(spell(deed));

/** Whether the commands after "Create an invoice" fill it in. */
function goesOnWith(later: Command[]): boolean {
  const next = later.find(({ kind }) => kind !== 'check' && kind !== 'wait');
  return next?.kind === 'goal'
    ? ['fillForm', 'submit'].includes(next.goal.kind)
    : [...ENTERING, 'upload', 'tap'].includes(next?.kind ?? '');
}

/** Any of these, straight after a tap, may be meant for the question that it brought up. */
const ANSWERING = ['tap', 'tapOutside', 'press', 'device', 'if', 'taught', 'unknown'];

function sequelOf(later: Command[]): CommandOf<'tap'>['sequel'] {
  const upToAction = later.slice(
    0,
    later.findIndex(({ kind }) => kind !== 'check' && kind !== 'wait') + 1 || undefined,
  );
  const next = later.find(({ kind }) => kind !== 'wait');
  const mayAnswer = answersQuestion(later) || ANSWERING.includes(next?.kind ?? '');
  return next && { words: upToAction.map(describeCommand).join('\n'), mayAnswer };
}

/** What the commands after `Add X` do that the goal need not repeat, or must not disturb. */
function leftAfterAdding(item: Text, later: Command[]): 'proof' | 'screen' | undefined {
  const opensCart = (command: Command): boolean =>
    (command.kind === 'tap' || goalOf(command) === 'navigate') && CART.test(describeCommand(command));
  const at = later.findIndex(opensCart);
  const checks = at < 0 ? [] : checksFirstIn(later.slice(at + 1));
  if (checks.some((check) => !check.negated && describeCheck(check).includes(spell(item)))) return 'proof';
  return later[0] && later[0].kind !== 'goal' ? 'screen' : undefined;
}

const describeCheck = (check: Check): string => describeCommand({ kind: 'check', checks: [check] });

/** The checks that come before anything else is done. */
function checksFirstIn(later: Command[]): Check[] {
  const end = later.findIndex(({ kind }) => kind !== 'check' && kind !== 'wait');
  return later.slice(0, end < 0 ? undefined : end).flatMap((next) => (next.kind === 'check' ? next.checks : []));
}

const isStill = ({ sentence = [] }: Check): boolean =>
  sentence.some(({ text, isVerbatim }) => !isVerbatim && /\b(still|remains?)\b/.test(spell(text)));

/** Whether the checks that come next look for an error, or for the form to be still there. */
function expectsRefusal(goal: Goal, later: Command[]): boolean {
  const own = 'item' in goal && goal.item ? spell(goal.item) : '';
  return checksFirstIn(later).some((check) => {
    const words = describeCheck(check).replace(own, '');
    if (check.negated) return check.kind === 'outcome';
    return (
      REFUSAL.test(words) ||
      (goal.kind === 'logIn' && SIGN_IN.test(words) && (check.kind === 'screen' || isStill(check)))
    );
  });
}

function isOfSignIn(check: Check): boolean {
  if (check.negated) return false;
  if (check.kind === 'either') return check.options.flat().some(isOfSignIn);
  const words = describeCheck(check);
  return check.kind === 'screen' || check.kind === 'message' ? SIGN_IN.test(words) : SIGN_IN_FORM.test(words);
}

function expectsSignIn(next: Command): boolean {
  const checks = next.kind === 'if' ? next.conditions : next.kind === 'check' ? next.checks : [];
  return goalOf(next) === 'logIn' || checks.some(isOfSignIn);
}

/** Tells a tap that is named by its verb what the flow goes on to do. */
export function noteSequel(tap: CommandOf<'tap'>, following: Command[]): void {
  const later = following.slice(0, REACH + 1);
  if (tap.verb) tap.sequel = sequelOf(later);
  if (makesOne(tap) && !goesOnWith(later)) tap.mustFinish = true;
}

/** A form is filled in no further than the steps after it would have it. */
function noteFilling(goal: Extract<Goal, { kind: 'fillForm' }>, later: Command[]): void {
  const [next] = later;
  if (later.some((command) => ABOUT_BOXES.test(describeCommand(command)))) goal.leaves ??= 'boxes';
  if (goal.entries.some(({ field }) => field) && (enters(next) || (next?.kind === 'tap' && next.chooses)))
    goal.leaves = 'rest';
  if (next?.kind === 'clear') goal.omitted ??= next.target;
}

/** A goal stops short of what the flow goes on to do: `Delete "Milk"` leaves "Are you sure?" to a step that answers it. */
function noteFollowUps(command: CommandOf<'goal'>, later: Command[]): void {
  const { goal } = command;
  const [next, afterNext] = later;
  if (SENDING.includes(goal.kind)) {
    // A tap that is followed by typing opens the next form.
    if (next?.kind === 'tap' && next.gesture === 'tap' && !enters(afterNext)) command.nextTap = next.target;
    if (goal.kind !== 'fillForm' && expectsRefusal(goal, later)) command.mayBeRefused = true;
  }
  if (goal.kind === 'search' && expectsRefusal(goal, later.slice(Number(next?.kind === 'press'))))
    command.mayBeRefused = true;
  const left = goal.kind === 'add' && leftAfterAdding(goal.item, later);
  if (left) goal.leaves = left;
  if (goal.kind === 'addShown' && next && next.kind !== 'goal') goal.leaves = 'screen';
  if (goal.kind === 'begin' && next && (enters(next) || goalOf(next) === 'fillForm')) goal.isFollowedUp = true;
  if ((goal.kind === 'remove' || goal.kind === 'logOut') && answersQuestion(later)) goal.isFollowedUp = true;
  if (goal.kind === 'fillForm' && !goal.submit) noteFilling(goal, later);
  if (goal.kind === 'navigate' && next && expectsSignIn(next)) goal.mayAskToSignIn = true;
  if (goal.kind === 'complete' && !fillsIn(later)) delete goal.onlyBegins;
}

export function withFollowUps(steps: Step[]): Step[] {
  const commands = steps.flatMap((step) => step.commands);
  for (const [at, command] of commands.entries()) {
    const later = commands.slice(at + 1, at + 2 + REACH);
    if (command.kind === 'tap') noteSequel(command, later);
    if (command.kind === 'goal') noteFollowUps(command, later);
  }
  return steps;
}
