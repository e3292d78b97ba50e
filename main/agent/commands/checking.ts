import type { Check } from '../../domain/check.ts';
import type { Element, Screen } from '../../domain/screen.ts';
import type { CommandOf } from '../../domain/step.ts';
import { evaluateCheck } from '../../grounding/checks.ts';
import { describeCommand } from '../../language/describe.ts';
import type { StepContext } from '../context.ts';
import { listCandidates, StepFailure } from '../failure.ts';
import { listSearch } from '../search.ts';
import { hasContent } from '../stage.ts';
import { adviceFor } from './check-advice.ts';
import { findListed } from './unlisted.ts';

/** How long "if X appears" waits for X on a screen at rest. */
const CONDITION_WAIT_MS = 1000;

/** The screen was read, but the interpreter cannot tell whether the claim holds. A model may. */
export class Undecidable extends StepFailure {}

/** For a failure that other words might avoid, the advice. It costs too much to work out on every try. */
const advisers = new WeakMap<StepFailure, () => string | undefined>();

interface Finding {
  evidence: string;
  element?: Element;
}

/** The evidence for every clause on this one screen, or the first clause's failure. */
export function judge(checks: readonly Check[], screen: Screen, context: StepContext): Finding[] | StepFailure {
  const findings: Finding[] = [];
  const { events, before } = context.stage;
  for (const clause of checks) {
    const verdict = evaluateCheck(context.values.fill(clause), { screen, events, before });
    if (verdict.kind !== 'holds') {
      const failure = {
        message: verdict.evidence,
        lookedFor: describeCommand({ kind: 'check', checks: [clause] }),
        candidates: listCandidates(verdict.candidates),
      };
      const result =
        verdict.kind === 'fails'
          ? new StepFailure('failed', failure, verdict.element)
          : new Undecidable('error', failure);
      const isInDoubt = verdict.kind === 'undecidable' || verdict.isMissing;
      if (isInDoubt) advisers.set(result, () => adviceFor(failure.lookedFor, screen, verdict.candidates));
      return result;
    }
    if (verdict.byAbsence && !hasContent(screen)) {
      return new StepFailure(
        'error',
        'The app shows nothing that can be read, which is no evidence that something is absent',
      );
    }
    if (verdict.byAbsence && !screen.settled) {
      return new StepFailure(
        'error',
        'The screen never came to rest, so there is no evidence that something is absent',
      );
    }
    findings.push(verdict);
  }
  return findings;
}

function isAboutOneThing(clause: Check): boolean {
  const isNamed = clause.kind === 'traits' && !clause.quantity && clause.listing?.rank === undefined;
  return !clause.negated && (isNamed || ['present', 'value', 'state'].includes(clause.kind));
}

function rethrowWithAdvice(error: unknown): never {
  const advice = error instanceof StepFailure ? advisers.get(error)?.() : undefined;
  if (advice && error instanceof StepFailure) error.failure.advice = advice;
  throw error;
}

export async function check({ checks, timeoutMs }: CommandOf<'check'>, context: StepContext): Promise<void> {
  const holdsOn = (screen: Screen): boolean => Array.isArray(judge(checks, screen, context));
  // Scrolling could make a negated or counted claim come true, so it serves only to find what should be there.
  const mayScroll = checks.every(isAboutOneThing);
  const mayUnveil = (screen: Screen): boolean =>
    Boolean(screen.hasMoreBelow) && checks.every(({ kind, negated }) => kind === 'order' && !negated);
  const search = listSearch(context, holdsOn);
  const findings = await context.stage
    .until(async (screen, waitedMs) => {
      const result = judge(checks, screen, context);
      if (result instanceof StepFailure)
        return (mayScroll || mayUnveil(screen)) && (await search(screen, waitedMs)) ? 'again' : result;
      await context.focus(screen, result.findLast(({ element }) => element)?.element);
      return { value: result };
    }, timeoutMs)
    .catch(rethrowWithAdvice);
  const listed = await findListed(checks, context);
  if (listed) throw new StepFailure('failed', `Further along the list, ${listed.evidence}`, listed.element);
  for (const { evidence } of findings) context.note('check', evidence);
}

export async function conditionHolds(conditions: readonly Check[], context: StepContext): Promise<boolean> {
  await context.stage.settle();
  const holdsInView = await context.stage.until((screen, waitedMs) => {
    const result = judge(conditions, screen, context);
    if (Array.isArray(result)) return { value: true };
    return result.status === 'failed' && waitedMs >= CONDITION_WAIT_MS ? { value: false } : result;
  }, CONDITION_WAIT_MS);
  const holds = holdsInView && !(await findListed(conditions, context));
  context.note('note', `The condition ${holds ? 'holds' : 'does not hold'}`);
  return holds;
}
