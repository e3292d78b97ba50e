import { checkpointOf, isSameCheckpoint } from '../../cache/checkpoint.ts';
import type { Reason } from '../../cache/reasons.ts';
import { isReusable, type Move, type Passage } from '../../cache/recording.ts';
import type { Element, Screen } from '../../domain/screen.ts';
import type { Command } from '../../domain/step.ts';
import type { Intent } from '../../domain/target.ts';
import { evaluateCheck } from '../../grounding/checks.ts';
import { ground, isSameControl } from '../../grounding/ground.ts';
import type { StepContext } from '../context.ts';
import type { Decision, Planner, Situation, Turn } from '../planner.ts';
import { fingerprintOfPicture, fingerprintOfShown, premiseHolds } from './premises.ts';

/** How long a screen at rest may fail to match the recording before the model is asked. */
const REPLAY_PATIENCE_MS = 900;
const INTENTS: Partial<Record<Command['kind'], Intent>> = {
  tap: 'tap',
  type: 'type',
  clear: 'type',
  toggle: 'toggle',
  set: 'set',
};

type Act = Extract<Decision, { kind: 'act' }>;

/** The element that a command would touch on this screen: null if it has a target and there is not exactly one. */
function elementOf(command: Command, { screen, fill }: Situation): Element | null | undefined {
  if (!('target' in command) || !command.target || command.kind === 'scrollTo') return undefined;
  const found = ground(fill(command.target), screen, INTENTS[command.kind] ?? 'read');
  return found.kind === 'found' ? found.element : null;
}

/** The recorded move as a decision, if this is its screen and its target is there. */
function replayed({ command, purpose, checkpoint }: Move, situation: Situation): Act | undefined {
  if (!isSameCheckpoint(checkpoint, checkpointOf(situation.screen))) return undefined;
  const element = elementOf(command, situation);
  return element === null || element?.disabled ? undefined : { kind: 'act', command, purpose, element };
}

function isSameMove(recorded: Act, live: Act, situation: Situation): boolean {
  const [a, b] = [recorded.element, live.element ?? elementOf(live.command, situation)];
  const isSameElement = a && b ? isSameControl(situation.screen, a, b) : !a && !b;
  return isSameElement && recorded.purpose === live.purpose && recorded.command.kind === live.command.kind;
}

/**
 * Replays a skill's passage. Its recorded route spares the skill its exploring. Any other move must be the one that the
 * skill would make now, and the outcome is the skill's to confirm, so replay cannot change the verdict.
 */
export function followSkill({ moves }: Passage, skill: Planner, wentLive: () => void): Planner {
  let next = 0;
  return async (situation) => {
    const live = await skill(situation);
    if (live.kind !== 'act') return live;
    for (const [index, move] of moves.entries().drop(next)) {
      const recorded = replayed(move, situation);
      const isRoute = index === next && move.purpose === 'explore' && live.purpose === 'explore';
      if (!recorded || !(isRoute || isSameMove(recorded, live, situation))) continue;
      next = index + 1;
      return isRoute ? recorded : live;
    }
    wentLive();
    return live;
  };
}

/** A passage of the model's, the command that it is for, and the step in which it is replayed. */
interface Replaying {
  passage: Passage;
  command: Command;
  context: StepContext;
}

async function isShownTheSame({ passage: { ending }, command, context }: Replaying, screen: Screen): Promise<boolean> {
  if (ending?.shown === undefined || ending.shown !== fingerprintOfShown(command, screen, context.values)) return false;
  return ending.picture === undefined || ending.picture === fingerprintOfPicture(await context.picture(screen));
}

async function endingOf(replaying: Replaying, { screen, history, fill }: Situation): Promise<Decision | undefined> {
  const { ending } = replaying.passage;
  if (await isShownTheSame(replaying, screen)) {
    return { kind: 'done', evidence: `As the model judged this same screen before: ${ending?.evidence}` };
  }
  if (!ending?.checks || !isSameCheckpoint(ending.checkpoint, checkpointOf(screen))) return undefined;
  const verdicts = ending.checks.map((check) =>
    evaluateCheck(fill(check), { screen, events: history.at(-1)?.events ?? [] }),
  );
  if (verdicts.some(({ kind }) => kind !== 'holds')) return undefined;
  const evidence = verdicts.map((verdict) => verdict.evidence).join('; ');
  return { kind: 'done', evidence, element: verdicts[0]?.element, checks: ending.checks };
}

function wasMadeIn(turn: Turn, { command }: Move, situation: Situation): boolean {
  const element = elementOf(command, { ...situation, screen: turn.before });
  return element === undefined ? JSON.stringify(turn.command) === JSON.stringify(command) : element === turn.element;
}

/**
 * Replays the model's passage with no model. Where the screen departs from it, `model` takes over from the first move
 * not yet made, and replay resumes at a later move that fits and that the model has not made itself.
 */
export function followModel(replaying: Replaying, model: Planner, wentLive: (code: Reason['code']) => void): Planner {
  const { passage, command, context } = replaying;
  const { moves } = passage;
  // With no model to ask, waiting is all that can help.
  const patienceMs = context.model ? REPLAY_PATIENCE_MS : Infinity;
  let next = 0;
  let liveMoves = 0;

  function fitting(move: Move, situation: Situation): Decision | undefined {
    const madeLive = liveMoves > 0 ? situation.history.slice(-liveMoves) : [];
    if (madeLive.some((turn) => wasMadeIn(turn, move, situation))) return undefined;
    return premiseHolds(command, move, situation, context.values) ? replayed(move, situation) : undefined;
  }

  async function resume(situation: Situation): Promise<Decision | undefined> {
    const ending = liveMoves > 0 || next >= moves.length ? await endingOf(replaying, situation) : undefined;
    // Each live move may have stood in for one recorded move, and no more. If the goal's evidence is there sooner,
    // the model has gone another way, and a recorded move might submit a second time.
    if (ending) return next + liveMoves >= moves.length ? ending : undefined;
    for (const [offset, move] of moves.slice(next, next + liveMoves + 1).entries()) {
      const decision = fitting(move, situation);
      if (!decision) continue;
      [next, liveMoves] = [next + offset + 1, 0];
      return decision;
    }
    return undefined;
  }

  return async (situation) => {
    const recorded = await resume(situation);
    if (recorded) return recorded;
    const isRepeatable = next < moves.length ? moves[next]?.premise?.kind !== 'fresh' : isReusable(passage.ending);
    if (isRepeatable && liveMoves === 0 && situation.waitedMs < patienceMs && !situation.isLastChance) {
      return { kind: 'notYet', status: 'failed', failure: { message: 'The screen does not match the recording' } };
    }
    wentLive(isRepeatable ? 'screenChanged' : 'notRepeatable');
    const decision = await model(situation);
    if (decision.kind === 'act') liveMoves++;
    return decision;
  };
}
