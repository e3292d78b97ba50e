import { counted } from '../../../main/domain/format.ts';
import type { Problem } from '../../../main/domain/project.ts';
import { type Failure, type FlowRun, isTextOf, type Status, type StepResult } from '../../../main/domain/run.ts';
import { hasDuration } from '../../components/status.tsx';
import { SOURCES } from '../runs/step-list.tsx';
import type { Analysis, ReadStep } from './analysis.ts';

/** What the editor shows for one line that holds steps. */
export interface Row {
  line: number;
  steps: ReadStep[];
  problems: Problem[];
  /** Beside the text: where the steps came from in the last run, or else what they do. */
  note: string;
  status?: Status;
  failure?: Failure;
}

type Outcome = { result: StepResult; run: FlowRun };

const MOST_TELLING_FIRST: Status[] = ['running', 'failed', 'error', 'terminated', 'queued', 'skipped', 'passed'];

/** Gives each result to the nearest step with its words, so that it follows a line that has moved and leaves one that has changed. */
function match(steps: ReadStep[], run: FlowRun, outcomes: Map<ReadStep, Outcome>): void {
  const unclaimed = Map.groupBy(steps, ({ text }) => text);
  let shift = 0;
  for (const result of run.steps) {
    const twins =
      unclaimed.get(result.text) ?? unclaimed.values().find(([step]) => step && isTextOf(result, step.text)) ?? [];
    const distances = twins.map(({ line }) => Math.abs(line - result.line - shift));
    const [step] = twins.splice(distances.indexOf(Math.min(...distances)), 1);
    if (!step) continue;
    shift = step.line - result.line;
    outcomes.set(step, { result, run });
  }
}

function noteOn({ result: { source, evidence }, run }: Outcome): string {
  const hooks = run.hooks.filter(
    ({ position, name }) => position === 'runtime' && evidence.some(({ text }) => text.includes(`hook "${name}"`)),
  );
  const exported = [...new Set(hooks.flatMap(({ exports }) => Object.keys(exports)))];
  const actions = evidence.filter(({ kind }) => kind === 'action').length;
  if (exported.length > 0) return `exported ${exported.join(', ')}`;
  return actions > 1 ? `${SOURCES[source]} · ${counted(actions, 'action')}` : SOURCES[source];
}

/** Of `runs`, later ones are shown over earlier ones. */
export function rowsOf({ steps, problems }: Analysis, runs: FlowRun[]): Row[] {
  const outcomes = new Map<ReadStep, Outcome>();
  for (const run of runs) match(steps, run, outcomes);
  const problemsByLine = Map.groupBy(problems, ({ line }) => line);
  return Array.from(
    Map.groupBy(steps, ({ line }) => line),
    ([line, own]): Row => {
      const results = own.flatMap((step) => outcomes.get(step)?.result ?? []);
      const notes = own.map((step) => {
        const outcome = outcomes.get(step);
        return outcome && hasDuration(outcome.result.status) && !outcome.result.failure
          ? `${step.gist} · ${noteOn(outcome)}`
          : step.gist;
      });
      return {
        line,
        steps: own,
        problems: problemsByLine.get(line) ?? [],
        note: [...new Set(notes)].join(', '),
        status: MOST_TELLING_FIRST.find((status) => results.some((result) => result.status === status)),
        failure: results.find(({ failure }) => failure)?.failure,
      };
    },
  );
}
