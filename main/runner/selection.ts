import { closest } from 'fastest-levenshtein';
import { UserError } from '../domain/errors.ts';
import type { Flow, ProjectContent, Suite, TestDefinition } from '../domain/project.ts';

/** With nothing named: every suite, and every flow outside one. Flows and suites are named by key or by id. */
export interface Selection {
  flows?: string[];
  suites?: string[];
  labels?: string[];
  /** Run named flows without their suite's variables, hooks and sign-in. */
  noSuite?: boolean;
  /** `index` counts from 1. */
  shard?: { index: number; count: number };
}

export interface SelectedGroup {
  suite: Suite | null;
  flows: Flow[];
  /** The ids of flows that are listed but not run. */
  snoozed: Set<string>;
}

function hasLabel(test: TestDefinition, label: string): boolean {
  return test.labels.some((own) => own.toLowerCase() === label.toLowerCase());
}

export function findTest<T extends TestDefinition>(tests: readonly T[], name: string, noun: string): T {
  const test = tests.find(({ key, id }) => key === name || id === name);
  if (test) return test;
  const nearest =
    tests.length > 0
      ? ` Did you mean ${closest(
          name,
          tests.map(({ key }) => key),
        )}?`
      : '';
  throw new UserError(`There is no ${noun} ${name}.${nearest}`, 'notFound');
}

export function selectGroups({ flows, suites }: ProjectContent, selection: Selection): SelectedGroup[] {
  const { labels = [], shard } = selection;
  const namedFlows = new Set(selection.flows?.map((name) => findTest(flows, name, 'flow')));
  const namedSuites = new Set(selection.suites?.map((name) => findTest(suites, name, 'suite')));
  const everything = namedFlows.size + namedSuites.size + labels.length === 0;
  const isLabelled = (test: TestDefinition): boolean => labels.some((label) => hasLabel(test, label));
  const byKey = new Map(flows.map((flow) => [flow.key, flow]));
  const placed = new Set<Flow>();
  const groups: SelectedGroup[] = [];

  const add = (suite: Suite | null, members: Flow[], suiteIsSnoozed = false): void => {
    const asleep = members.filter((flow) => !namedFlows.has(flow) && (suiteIsSnoozed || hasLabel(flow, 'snoozed')));
    if (members.length > 0) groups.push({ suite, flows: members, snoozed: new Set(asleep.map(({ id }) => id)) });
    for (const flow of members) placed.add(flow);
  };

  for (const suite of suites) {
    const members = suite.flows.flatMap((key) => (key === suite.setupFlow ? [] : (byKey.get(key) ?? [])));
    const signIn = byKey.get(suite.setupFlow ?? '');
    const isWhole = everything || namedSuites.has(suite) || isLabelled(suite);
    const isPicked = (flow: Flow): boolean =>
      !selection.noSuite && !placed.has(flow) && (namedFlows.has(flow) || isLabelled(flow));
    add(suite, isWhole ? members : members.filter(isPicked), hasLabel(suite, 'snoozed') && !namedSuites.has(suite));
    if (signIn && namedFlows.has(signIn) && isPicked(signIn))
      add({ ...suite, setupFlow: null, authInstructions: '' }, [signIn]);
  }
  const signIns = new Set(suites.map((suite) => suite.setupFlow));
  for (const flow of flows) {
    const isWanted = namedFlows.has(flow) || isLabelled(flow) || (everything && !signIns.has(flow.key));
    if (isWanted && !placed.has(flow)) add(null, [flow]);
  }

  if (groups.every((group) => group.snoozed.size === group.flows.length)) {
    if (groups.length > 0) throw new UserError('Every selected test is snoozed.');
    const why = labels.length > 0 ? ` None has the label ${labels.join(' or ')}.` : '';
    throw new UserError(`No tests were selected.${why}`);
  }
  return shard ? groups.filter((_, index) => index % shard.count === shard.index - 1) : groups;
}
