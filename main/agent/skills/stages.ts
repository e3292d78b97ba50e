// A goal that is reached by way of others, as a checkout is by way of signing in.
import type { Decision, Situation } from '../planner.ts';
import { pickChoice } from './invent.ts';

export type Stage = (situation: Situation) => Decision;

/** Decides as if the stage's own turns were all that had happened. Their purposes carry its name. */
export function inStage(name: string, stage: Stage, situation: Situation): Decision {
  const prefix = `${name}: `;
  const history = situation.history
    .filter(({ purpose }) => purpose.startsWith(prefix))
    .map((turn) => ({ ...turn, purpose: turn.purpose.slice(prefix.length) }));
  const own = { ...situation, history };
  const decision = pickChoice(own) ?? stage(own);
  return decision.kind === 'act' ? { ...decision, purpose: prefix + decision.purpose } : decision;
}

export function isInStage(name: string, { history }: Situation): boolean {
  return history.at(-1)?.purpose.startsWith(`${name}: `) ?? false;
}

/** One stage after another. A stage is over once a later one has made a move. */
export function inTurn(stages: Stage[], situation: Situation): Decision {
  const nameOf = (at: number): string => `part ${at + 1}`;
  let at = Math.max(
    0,
    stages.findIndex((_, each) => isInStage(nameOf(each), situation)),
  );
  for (;;) {
    const [stage, next] = stages.slice(at);
    if (!stage) return { kind: 'done', evidence: 'There was nothing to do' };
    const decision = inStage(nameOf(at++), stage, situation);
    if (decision.kind !== 'done' || !next) return decision;
  }
}
