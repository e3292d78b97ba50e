import type { Flow, ProjectContent, Suite } from '../../main/domain/project.ts';

type Row = { suite: Suite; flow?: undefined; members: Flow[] } | { suite?: Suite; flow: Flow };

/** Each suite with its sign-in and its flows, then the flows outside every suite. */
export function rowsOf({ flows, suites }: ProjectContent, closed: ReadonlySet<string> = new Set()): Row[] {
  const byKey = new Map(flows.map((flow) => [flow.key, flow]));
  const loose = new Set(flows);
  const rows = suites.flatMap((suite): Row[] => {
    const members = [...new Set([suite.setupFlow ?? '', ...suite.flows])].flatMap((key) => byKey.get(key) ?? []);
    for (const flow of members) loose.delete(flow);
    return [{ suite, members }, ...(closed.has(suite.id) ? [] : members.map((flow) => ({ suite, flow })))];
  });
  return [...rows, ...[...loose].map((flow) => ({ flow }))];
}
