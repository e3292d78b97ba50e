import { useSuspenseQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { counted, formatDuration } from '../../../main/domain/format.ts';
import { finalRuns, type FlowRun, isFinished, type RunGroup, runUrl, tallyOf } from '../../../main/domain/run.ts';
import { Ago } from '../../components/ago.tsx';
import { Banner } from '../../components/banner.tsx';
import { IconButton } from '../../components/button.tsx';
import { Chip } from '../../components/chip.tsx';
import { Page } from '../../components/page.tsx';
import { Progress } from '../../components/progress.tsx';
import { hasDuration, STATUSES, StatusIcon, StatusLabel } from '../../components/status.tsx';
import { VirtualList } from '../../components/virtual-list.tsx';
import { api } from '../../lib/api.ts';
import { copy } from '../../lib/clipboard.ts';
import { useLive } from '../../state/live.ts';
import { useShowProject } from '../../state/project.ts';
import { HookRow, PrintingHook } from './hook-results.tsx';

/** A batch, or one group of it. */
export function BatchScreen(): ReactNode {
  const params = useParams<{ kind: string; id: string }>();
  const kind = params.kind === 'groups' ? 'groups' : 'batches';
  const { data: batch } = useSuspenseQuery(api.runs.batch.queryOptions({ kind, id: params.id }));
  useShowProject(batch.projectId);

  const group = batch.groups.find(({ id }) => id === params.id);
  const groups = group ? [group] : batch.groups;
  const { status, startedAt, durationMs } = group ?? batch;
  const runs = groups.flatMap(finalRuns);
  const tally = tallyOf(runs, (verdict) => STATUSES[verdict].label.toLowerCase());
  const facts = [tally, isFinished(status) && formatDuration(durationMs), batch.appName, batch.environment];

  return (
    <Page
      fill
      title={groups.length === 1 ? groups[0]?.name : `Run of ${counted(runs.length, 'flow')}`}
      actions={<IconButton icon={Link2} label="Copy link" onClick={() => copy(runUrl(kind, params.id), 'Link')} />}
      summary={
        <>
          <StatusLabel status={status} />
          <span>
            {facts.filter(Boolean).join(' · ')} · <Ago time={startedAt} />
          </span>
        </>
      }
    >
      <div className="mx-6 mb-3 h-1 shrink-0">
        {!isFinished(status) && (
          <Progress label="Flows finished" share={runs.filter((run) => isFinished(run.status)).length / runs.length} />
        )}
      </div>
      <VirtualList
        label="Hooks and flows"
        items={groups.flatMap(rowsOf)}
        measured
        rowHeight={37}
        keyOf={({ key }) => key}
        className="px-6 pb-6"
      >
        {({ content, first, last }) => (
          <div className={clsx(last && 'pb-3')}>
            <div
              className={clsx('overflow-hidden border', first ? 'rounded-t-lg' : 'border-t-0', last && 'rounded-b-lg')}
            >
              {content}
            </div>
          </div>
        )}
      </VirtualList>
    </Page>
  );
}

/** A group's rows in the order in which they ran. Together they are drawn as one card. */
function rowsOf(group: RunGroup): { key: string; content: ReactNode; first: boolean; last: boolean }[] {
  const { setup = [], teardown = [] } = Object.groupBy(group.hooks, ({ position }) => position);
  const rows = [
    group.suiteId && <GroupHeading key="heading" group={group} />,
    group.error && (
      <div key="error" className="p-2">
        <Banner tone="bad">{group.error}</Banner>
      </div>
    ),
    ...setup.map((hook) => <HookRow key={hook.name} hook={hook} />),
    ...group.auth.map((run) => <RunRow key={run.id} stored={run} signsIn />),
    ...group.runs.map((run) => <RunRow key={run.id} stored={run} />),
    ...teardown.map((hook) => <HookRow key={hook.name} hook={hook} />),
  ].filter(Boolean);
  return rows.map((content, index) => ({
    key: `${group.id} ${index}`,
    content,
    first: index === 0,
    last: index === rows.length - 1,
  }));
}

function GroupHeading({ group: { id, name, status, durationMs } }: { group: RunGroup }): ReactNode {
  return (
    <div className="bg-sunken">
      <div className="flex h-9 items-center gap-2.5 px-3">
        <StatusIcon status={status} />
        <h2 className="flex-1 truncate font-semibold">{name}</h2>
        {hasDuration(status) && <span className="text-xs text-muted tabular-nums">{formatDuration(durationMs)}</span>}
      </div>
      <PrintingHook ownerId={id} />
    </div>
  );
}

function RunRow({ stored, signsIn }: { stored: FlowRun; signsIn?: boolean }): ReactNode {
  const run =
    useLive(({ runs }) => (runs[stored.flowId]?.id === stored.id ? runs[stored.flowId] : undefined)) ?? stored;
  const current = run.status === 'running' && run.steps.find((step) => step.status === 'running');
  return (
    <Link href={`/runs/flow/${run.id}`} className="block px-3 py-2 -outline-offset-2 hover:bg-hover">
      <div className="flex items-center gap-2.5">
        <StatusIcon status={run.status} />
        <span className="truncate">{run.name}</span>
        {signsIn && <Chip>sign-in</Chip>}
        {run.retried && <Chip>retried</Chip>}
        {run.flaky && <Chip tone="warn">flaky</Chip>}
        <span className="min-w-0 flex-1 truncate text-right text-xs text-muted tabular-nums">
          {current ? current.text : hasDuration(run.status) && formatDuration(run.durationMs)}
        </span>
      </div>
      {run.error && run.status !== 'skipped' && <p className="line-clamp-2 pl-6.5 text-xs text-muted">{run.error}</p>}
    </Link>
  );
}
