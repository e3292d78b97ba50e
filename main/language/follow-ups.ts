import type { Command, CommandOf, Step } from '../domain/step.ts';
import { describeCommand } from './describe.ts';
import { spell } from './grammar/words.ts';

const ANSWER = /\b(yes|no|ok|okay|confirm\w*|cancel|keep|delete|remove|empty|clear|dialog|modal|popup|alert|escape)\b/i;
const QUESTION_OR_REFUSAL = /\?|\b(dialog|modal|popup|prompt|confirm\w*|sure|error|warning|cannot|can't|still)\b/i;
const ORDERING = /\b(place|pay|confirm|next|continue(?! shopping)|finish)\b/i;
const ABOUT_BOXES = /\b(terms|agree\w*|accept|consent|check ?box|disabled|not enabled)\b/i;
const ENTERING = ['type', 'set', 'toggle'];
/** How many checks may stand between a goal and the step that follows it up. */
const REACH = 4;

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
  return next?.kind === 'tap' ? ORDERING.test(describeCommand(next)) : ENTERING.includes(next?.kind ?? '');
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

export function sequelOf(following: Command[]): CommandOf<'tap'>['sequel'] {
  const later = following.slice(0, REACH + 1);
  const upToAction = later.slice(
    0,
    later.findIndex(({ kind }) => kind !== 'check' && kind !== 'wait') + 1 || undefined,
  );
  const next = later.find(({ kind }) => kind !== 'wait');
  const mayAnswer = answersQuestion(later) || ANSWERING.includes(next?.kind ?? '');
  return next && { words: upToAction.map(describeCommand).join('\n'), mayAnswer };
}

/** A goal stops short of what the flow goes on to do: `Delete "Milk"` leaves "Are you sure?" to a step that answers it. */
export function withFollowUps(steps: Step[]): Step[] {
  const commands = steps.flatMap((step) => step.commands);
  for (const [at, command] of commands.entries()) {
    const later = commands.slice(at + 1, at + 2 + REACH);
    if (command.kind === 'tap' && command.verb) command.sequel = sequelOf(later);
    if (command.kind === 'tap' && makesOne(command) && !goesOnWith(later)) command.mustFinish = true;
    if (command.kind !== 'goal') continue;
    const { goal } = command;
    if (goal.kind === 'remove' && answersQuestion(later)) goal.isFollowedUp = true;
    if (goal.kind === 'fillForm' && !goal.submit && later.some((next) => ABOUT_BOXES.test(describeCommand(next))))
      goal.leaves ??= 'boxes';
    if (
      goal.kind === 'fillForm' &&
      !goal.submit &&
      goal.entries.some(({ field }) => field) &&
      ENTERING.includes(later[0]?.kind ?? '')
    )
      goal.leaves = 'rest';
    if (goal.kind === 'complete' && !fillsIn(later)) delete goal.onlyBegins;
  }
  return steps;
}
