import { skipToken, useQuery } from '@tanstack/react-query';
import type { FlowRun } from '../../../main/domain/run.ts';
import { api } from '../../lib/api.ts';
import { useLive } from '../../state/live.ts';
import { useScope } from '../../state/project.ts';

/** The run of this flow that is under way, or else its latest. */
export function useLastRun(flowId: string): FlowRun | undefined {
  const live = useLive(({ runs }) => runs[flowId]);
  const runId = useQuery(api.runs.list.queryOptions({ ...useScope(), flowId, limit: 1 })).data?.items[0]?.id;
  const stored = useQuery(api.runs.flowRun.queryOptions(runId && runId !== live?.id ? { id: runId } : skipToken)).data
    ?.run;
  return live && (live.startedAt ?? Infinity) >= (stored?.startedAt ?? 0) ? live : stored;
}
