import { skipToken, useQuery } from '@tanstack/react-query';
import type { Flow, Suite } from '../../../main/domain/project.ts';
import { api } from '../../lib/api.ts';
import { useTarget } from '../../state/target.ts';
import { environmentLayer, type Layer, type Resolution, resolveVariables } from './resolve-variables.ts';
import { useLastRun } from './use-last-run.ts';

/** The names that a flow can use in the chosen environment. What setup hooks export is known only from its last run. */
export function useVariables(flow: Flow, suite: Suite | undefined): Resolution[] {
  const { environment } = useTarget();
  const run = useLastRun(flow.id);
  const batch = useQuery(
    api.runs.batch.queryOptions(run && suite ? { kind: 'groups', id: run.groupId } : skipToken),
  ).data;
  const suiteHooks = batch?.groups.find(({ id }) => id === run?.groupId)?.hooks ?? [];

  const layers: Layer[] = [
    environmentLayer(environment),
    { source: `suite ${suite?.name}`, variables: suite?.variables ?? {} },
    { source: 'this flow', variables: flow.variables },
    ...[...suiteHooks, ...(run?.hooks ?? [])]
      .filter(({ position }) => position === 'setup')
      .map(({ name, exports }) => ({ source: `hook ${name}, last run`, variables: exports })),
  ];
  return resolveVariables(layers);
}
