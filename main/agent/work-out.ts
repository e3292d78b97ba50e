import { describeReason, type Reason } from '../cache/reasons.ts';
import type { Command, CommandOf } from '../domain/step.ts';
import { describeCommand } from '../language/describe.ts';
import type { StepContext } from './context.ts';
import { notUnderstood } from './not-understood.ts';
import type { Planner } from './planner.ts';
import { pursue, type Execute } from './pursue.ts';
import { followModel, followSkill } from './replay/follow.ts';
import { skillFor } from './skills/skill-for.ts';

const ABOUT_CONSENT = /cookie (settings|policy|preferences)|consent|privacy/i;

function refusal(command: Command, { replay, values }: StepContext): Planner {
  const words = command.kind === 'unknown' ? values.fill(command.words) : describeCommand(command);
  return ({ screen }) => {
    const why = replay?.hasPassageFor(command) ? replay.liveReason : undefined;
    const grammar = command.kind === 'unknown' ? command.reason : '';
    const reason = why ? `${describeReason(why)}, and there is no model to work it out again.` : grammar;
    return {
      kind: 'stop',
      status: 'error',
      failure: notUnderstood(words, reason, screen, command.kind === 'unknown' && command.isCheck),
    };
  };
}

/**
 * Reaches a goal, or settles words that the grammar cannot, cheapest first: the recording, a skill, the model.
 * `asked` is the part of the command that is still open.
 */
export async function workOut(
  command: CommandOf<'goal' | 'unknown' | 'check'>,
  context: StepContext,
  execute: Execute,
  asked = command,
): Promise<void> {
  const { replay } = context;
  const passage = replay?.passageFor(command);
  const model = context.model?.(asked, context);
  let by: 'skill' | 'model' = command.kind === 'goal' && passage?.by !== 'model' ? 'skill' : 'model';
  let followed = passage;
  const wentLive = (code: Reason['code'] = 'screenChanged'): void => {
    followed = undefined;
    replay?.goLive({ code });
  };

  function bySkill(skill: Planner): Planner {
    const first = passage ? followSkill(passage, skill, wentLive) : skill;
    return async (situation) => {
      const decision = by === 'skill' ? await first(situation) : undefined;
      if (decision && !(model && decision.kind === 'stop' && decision.status === 'error')) return decision;
      by = 'model';
      wentLive();
      return byModel(situation);
    };
  }

  const live = model ?? refusal(command, context);
  const byModel = passage?.by === 'model' ? followModel({ passage, command, context }, live, wentLive) : live;
  const planner = by === 'skill' && command.kind === 'goal' ? bySkill(skillFor(command)) : byModel;
  // Words that only a model can read may well be about the banner.
  const clearsConsent = command.kind === 'goal' && !ABOUT_CONSENT.test(describeCommand(command));
  // The moves belong to the passage, not to the step's plain actions.
  const pursuit = await pursue(planner, { ...context, replay: undefined, model: undefined }, execute, {
    clearsConsent,
  });
  replay?.keep(command, by, pursuit, followed);
}
