import type { Screen } from '../domain/screen.ts';
import type { Command } from '../domain/step.ts';
import { consentDismissal } from './consent.ts';
import type { StepContext } from './context.ts';
import { StepFailure } from './failure.ts';
import type { Decision, Planner, Turn } from './planner.ts';

const MOST_TURNS = 40;

export type Execute = (command: Command, context: StepContext) => Promise<void>;

/** A goal that has been reached: how, and on which screen. */
export interface Pursuit {
  history: Turn[];
  outcome: Extract<Decision, { kind: 'done' }>;
  screen: Screen;
}

/**
 * Asks the planner for one move after another, and has `execute` carry each out, until the goal is borne out.
 * With `clearsConsent`, a cookie banner that covers the page is put away before the planner looks.
 */
export async function pursue(
  planner: Planner,
  context: StepContext,
  execute: Execute,
  { clearsConsent }: { clearsConsent: boolean },
): Promise<Pursuit> {
  const { stage, values } = context;
  const history: Turn[] = [];
  const variableNames = Object.keys(values.bound);
  const dismissConsent = consentDismissal(context);
  const stopListening = stage.device.onEvent((event) => history.at(-1)?.events.push(event));
  try {
    while (history.length < MOST_TURNS) {
      const { decision, before } = await stage.until(async (screen, waitedMs, isLastChance) => {
        if (clearsConsent && (await dismissConsent(screen))) return 'again';
        const next = await planner({
          screen,
          history,
          waitedMs,
          isLastChance,
          variableNames,
          fill: (node) => values.fill(node),
        });
        if (next.kind === 'stop') throw new StepFailure(next.status, next.failure);
        return next.kind === 'notYet'
          ? new StepFailure(next.status, next.failure)
          : { value: { decision: next, before: screen } };
      });
      if (decision.kind === 'done') {
        await context.focus(before, decision.element);
        for (const text of decision.notices ?? []) stage.events.push({ kind: 'message', text });
        context.note('check', decision.evidence);
        return { history, outcome: decision, screen: before };
      }
      const { command, purpose, element } = decision;
      history.push({ command, purpose, element, before, events: [] });
      await execute(command, context);
    }
  } finally {
    stopListening();
  }
  throw new StepFailure('error', `The goal was not reached in ${MOST_TURNS} actions`);
}
