import { UserError } from '../../domain/errors.ts';
import { callTo, findHook, type TaughtStep } from '../../domain/project.ts';
import { explains, type Lesson, lessonFrom } from '../../recorder/teach.ts';
import type { Engine } from '../engine.ts';
import { found } from '../inputs.ts';
import { contentOf } from '../projects.ts';
import { createTaughtStep } from '../taught-steps.ts';
import { mirrorOf } from './mirror.ts';
import { trySteps } from './trial.ts';

/** Returns the recording's id. Its steps come with the mirror's news. */
export async function startRecording(engine: Engine, flowId?: string): Promise<string> {
  const mirror = mirrorOf(engine);
  const { seat, hand } = mirror.needHand();
  await hand.finishStep();
  return mirror.scribe.startRecording(flowId, seat);
}

/** Returns all of its steps. */
export async function stopRecording(engine: Engine): Promise<string[]> {
  const mirror = mirrorOf(engine);
  await mirror.byHand?.hand.finishStep();
  return mirror.scribe.stopRecording();
}

/** Adds a step that was chosen rather than done, such as a check. */
export async function recordStep(engine: Engine, text: string): Promise<void> {
  const mirror = mirrorOf(engine);
  const { seat, hand } = mirror.needHand();
  await hand.finishStep();
  const screen = await hand.look();
  mirror.scribe.noteScreen(screen);
  mirror.scribe.write({ text, screen }, seat);
}

/** Runs a hook, so that the app is as a run would find it afterwards, and adds it as a step. */
export async function recordHook(engine: Engine, slug: string): Promise<void> {
  const mirror = mirrorOf(engine);
  const hook = findHook(contentOf(engine, mirror.needHand().seat.projectId).hooks, slug);
  if (!hook) throw new UserError(`There is no hook ${slug}.`, 'notFound');
  const instructions = callTo(hook);
  const run = await trySteps(engine, {
    id: mirror.scribe.journal.recording?.flowId ?? '',
    instructions,
    from: 1,
    to: 1,
  });
  if (run?.status !== 'passed') throw new UserError(run?.steps[0]?.failure?.message ?? 'The hook did not run.');
  await recordStep(engine, instructions);
}

/** Types a variable's value into the focused field, so that the person need not know it. It is recorded by its name. */
export async function typeVariable(engine: Engine, key: string): Promise<void> {
  const mirror = mirrorOf(engine);
  const { seat, hand } = mirror.needHand();
  const variable = mirror.scribe.vocabulary(seat).variables.find((each) => each.key === key);
  const { value } = found(variable, 'variable', key);
  const { elements } = await hand.look();
  if (!elements.some(({ role, focused }) => role === 'field' && focused))
    throw new UserError('Tap a field in the mirror first.');
  await hand.input({ kind: 'text', text: value });
}

/** A first draft of the taught step that a demonstration of `step` amounts to. */
export function draftLesson(engine: Engine, projectId: string, step: string, demonstration: string[]): Lesson {
  return lessonFrom(step, demonstration, contentOf(engine, projectId).taughtSteps);
}

export function teach(engine: Engine, projectId: string, step: string, lesson: Lesson): TaughtStep {
  const trimmed = { ...lesson, phrase: lesson.phrase.trim() };
  if (!explains(trimmed, step, contentOf(engine, projectId).taughtSteps))
    throw new UserError(`With this phrase and these steps, "${step}" would still not be understood.`);
  return createTaughtStep(engine, projectId, trimmed);
}
