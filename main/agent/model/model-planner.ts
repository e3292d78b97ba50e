import { isDeepStrictEqual } from 'node:util';
import type { Element, Screen } from '../../domain/screen.ts';
import type { Command } from '../../domain/step.ts';
import type { Model } from '../../models/model.ts';
import type { Masker } from '../../variables/masker.ts';
import type { StepContext } from '../context.ts';
import type { Decision, Planner, Situation } from '../planner.ts';
import { locatorOf } from '../skills/moves.ts';
import { appearanceOf, hasContent } from '../stage.ts';
import { findCitation, repeatableCheck, textsShown, wordsOn } from './citation.ts';
import { findContradiction } from './contradiction.ts';
import { listedElements, questionFor, userPrompt } from './prompt.ts';
import { actionsFor, type Duty, parseReply, type Reply } from './reply.ts';
import { taskOf, type Task } from './task.ts';

const MOST_CALLS = 20;
/** Answers in a row that may be refused before the step is given up. */
const MOST_OBJECTIONS = 3;
const WAIT_MS = 1000;
const MOST_WAITS = 2;

/** What the model needs from the run that it serves. */
export interface ModelAccess {
  model: Model;
  guidance: string;
  countCall(): void;
}

/** Why an answer cannot be used, in words for the model. */
type Objection = string;

const giveUp = (message: string): Decision => ({
  kind: 'stop',
  status: 'error',
  failure: { message, advice: 'Split the step into smaller ones, or teach it by showing it once.' },
});

function commandOf(
  { action, text }: Reply,
  element: Element | undefined,
  task: Task,
  screen: Screen,
): Command | Objection {
  const target = element && locatorOf(screen, element);
  if (action === 'wait') return { kind: 'wait', ms: WAIT_MS };
  if (action === 'back') return { kind: 'device', action: { kind: 'back' } };
  if (action === 'scroll_down' || action === 'scroll_up')
    return { kind: 'scroll', direction: action === 'scroll_up' ? 'up' : 'down' };
  if (action === 'swipe_left' || action === 'swipe_right')
    return { kind: 'swipe', direction: action === 'swipe_left' ? 'left' : 'right', target };
  if (!element || !target) return `${action} needs the number of a listed element.`;
  if (element.disabled) return 'That element is disabled.';
  if (action === 'tap' || action === 'long_press')
    return { kind: 'tap', target, gesture: action === 'tap' ? 'tap' : 'longPress' };
  if (action !== 'set' && element.role !== 'field')
    return `${action} needs a field, and that element is a ${element.role}.`;
  if (action === 'press_enter') return { kind: 'press', key: 'Enter', target };
  if (text === null) return `${action} needs a text.`;
  return { kind: action === 'set' ? 'set' : 'type', target, value: task.textOf(text) };
}

function moveOf(
  reply: Reply,
  element: Element | undefined,
  task: Task,
  { screen, history }: Situation,
): Decision | Objection {
  const command = commandOf(reply, element, task, screen);
  if (typeof command === 'string') return command;
  const appearance = appearanceOf(screen);
  const repeats = history.filter(
    (turn) => isDeepStrictEqual(turn.command, command) && appearanceOf(turn.before) === appearance,
  );
  // Doing it again would loop at best, and submit twice at worst.
  if (repeats.length >= (command.kind === 'wait' ? MOST_WAITS : 1))
    return 'You have already done that on this same screen.';
  return {
    kind: 'act',
    command,
    purpose: reply.action,
    element: 'target' in command && command.target ? element : undefined,
  };
}

/** The app answered the last tap with one message at most. Where it counted or turned a page, another tap is likely to be due. */
function repeatsAnsweredTap(decision: Decision, { history, screen }: Situation): boolean {
  const last = history.at(-1);
  if (decision.kind !== 'act' || decision.command.kind !== 'tap' || !last) return false;
  const before = new Set(last.before.elements.flatMap(wordsOn));
  const now = new Set(screen.elements.flatMap(wordsOn));
  return isDeepStrictEqual(decision.command, last.command) && before.isSubsetOf(now) && now.size <= before.size + 1;
}

function verdictOf(
  { action, text, reason }: Reply,
  pointed: Element | undefined,
  task: Task,
  situation: Situation,
  masker: Masker,
): Decision | Objection {
  const isByEye = action.endsWith('by_eye');
  const quote = text || (pointed?.name ?? '');
  const cited = isByEye ? { element: pointed, text: '' } : findCitation(quote, situation, masker);
  if (!cited) return `${action} needs, as text, exact words that are on the screen.`;
  const evidence = isByEye
    ? `Judged by eye, from the screenshot: ${reason}`
    : `Judged by the model from "${quote}": ${reason}`;
  if (action.startsWith('fail')) return { kind: 'stop', status: 'failed', failure: { message: evidence } };
  if (task.isCheck) {
    const grounds = { cited: cited.text, shown: textsShown(situation, masker), isByEye };
    return findContradiction(task.claim, grounds) ?? { kind: 'done', evidence, element: cited.element, isByEye };
  }

  const { history, screen } = situation;
  const start = history[0]?.before;
  const check = start && !isByEye ? repeatableCheck(quote, task.words, situation, start) : undefined;
  const hadEffect = history.some(
    ({ command, before }) =>
      command.kind !== 'scroll' &&
      command.kind !== 'wait' &&
      (isByEye || appearanceOf(before) !== appearanceOf(screen)),
  );
  if (!check && !hadEffect) return 'Nothing has been done that changed the screen, so the step is not done.';
  return { kind: 'done', evidence, element: cited.element, isByEye, checks: check && [check] };
}

/** Has the model choose one action on one numbered element a turn, and takes its verdict only on evidence that is there. */
export function modelPlanner(access: ModelAccess): NonNullable<StepContext['model']> {
  return (command, { values, signal, picture: pictureOf }): Planner => {
    const { model } = access;
    const { masker, outputs } = values.sources;
    let calls = 0;
    return async (situation) => {
      const { screen, history } = situation;
      if (!hasContent(screen))
        return { kind: 'notYet', status: 'error', failure: { message: 'The app shows nothing that can be read' } };
      const task = taskOf(command, access.guidance, values);
      const listed = listedElements(screen);
      const picture = model.hasVision ? await pictureOf(screen) : undefined;
      let objection: Objection | undefined;
      /** Small models tap again where a verdict is due, which may submit twice. So that tap waits for a review. */
      let held: Decision | undefined;
      for (let refused = 0; refused < MOST_OBJECTIONS;) {
        if (calls++ === MOST_CALLS) return giveUp(`The model did not finish the step in ${MOST_CALLS} turns`);
        access.countCall();
        const duty: Duty = held ? 'review' : task.isCheck ? 'check' : 'act';
        const prompt = userPrompt(
          { task: task.words, guidance: task.guidance, outputs, screen, history, listed, objection },
          masker,
        );
        const answer = await model.ask({ ...questionFor(duty, model.hasVision, prompt), picture }, signal);
        if (held && parseReply(answer.value, ['unfinished', 'tap'])) return held;
        const reply = parseReply(answer.value, actionsFor(duty, model.hasVision));
        const element = listed[(reply?.element ?? 0) - 1];
        let result: Decision | Objection = 'It was not JSON in the form that was asked for.';
        if (reply && /^(pass|fail)/.test(reply.action)) result = verdictOf(reply, element, task, situation, masker);
        else if (reply) result = moveOf(reply, element, task, situation);
        if (typeof result === 'string') {
          objection = reply ? `${JSON.stringify({ ...reply, reason: undefined })} ${result}` : result;
          refused++;
        } else if (repeatsAnsweredTap(result, situation)) [held, objection] = [result, undefined];
        else return result.kind === 'done' ? { ...result, picture } : result;
      }
      return giveUp(`The model gave no usable answer. Its last was refused: ${objection}`);
    };
  };
}
