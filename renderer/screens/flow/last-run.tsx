import { CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDuration } from '../../../main/domain/format.ts';
import { type FlowRun, isFinished } from '../../../main/domain/run.ts';
import { Ago } from '../../components/ago.tsx';
import { StatusLabel } from '../../components/status.tsx';
import { useLive } from '../../state/live.ts';
import { useMirror } from '../../state/mirror.ts';
import { Thumbnail } from '../runs/thumbnail.tsx';
import { useLastRun } from './use-last-run.ts';

/** The run's status, or what it is waiting for. */
function Standing({ run }: { run: FlowRun }): ReactNode {
  const pause = useMirror(({ view }) => (view.pause?.flowId === run.flowId ? view.pause : undefined));
  const hook = useLive(({ printing }) => printing[run.id] ?? printing[run.groupId]);
  if (pause && run.status === 'running')
    return (
      <span className="flex min-w-0 items-center gap-1.5">
        <CirclePause className="text-warn" />
        <span className="font-medium text-warn">Paused</span>
        <span className="truncate">
          {pause.failure ? 'at' : 'before'} {pause.text}
        </span>
      </span>
    );
  return (
    <>
      <StatusLabel status={run.status} />
      {hook && (
        <span className="truncate font-mono text-xs">
          {hook.name}: {hook.text.trimEnd().split('\n').at(-1)}
        </span>
      )}
    </>
  );
}

export function LastRun({ flowId }: { flowId: string }): ReactNode {
  const run = useLastRun(flowId);
  if (!run) return null;
  return (
    <section aria-label="Latest run" className="shrink-0 border-t px-6 pt-3 pb-2">
      <div className="flex items-center gap-2 whitespace-nowrap text-muted">
        <Standing run={run} />
        {isFinished(run.status) && (
          <span>
            {formatDuration(run.durationMs)} · <Ago time={run.startedAt} />
          </span>
        )}
        <Link href={`/runs/flow/${run.id}`} className="link ml-auto">
          Open the run
        </Link>
      </div>
      {run.error && <p className="mt-1 line-clamp-2 wrap-anywhere">{run.error}</p>}
      <div className="-mx-1 mt-1 flex overflow-x-auto">
        {run.steps.map(
          (step) =>
            step.screenshot && (
              <Link
                key={step.index}
                href={`/runs/flow/${run.id}?step=${step.index + 1}`}
                aria-label={`Screenshot of step ${step.index + 1}`}
                title={step.text}
                className="shrink-0 rounded-md p-1"
              >
                <Thumbnail runId={run.id} step={step} />
              </Link>
            ),
        )}
      </div>
    </section>
  );
}
