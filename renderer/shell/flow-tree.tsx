import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { Braces, ChevronRight, KeyRound, Moon } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { findHook, type Flow, type Suite } from '../../main/domain/project.ts';
import { isFinished, type Status } from '../../main/domain/run.ts';
import { NavLink } from '../components/nav-link.tsx';
import { StatusIcon } from '../components/status.tsx';
import { VirtualList } from '../components/virtual-list.tsx';
import { api } from '../lib/api.ts';
import { useLive } from '../state/live.ts';
import { useContent, useScope } from '../state/project.ts';
import { rowsOf } from './tree-rows.ts';

export function FlowTree(): ReactNode {
  const content = useContent();
  const health = useQuery(api.runs.health.queryOptions(useScope())).data;
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(() => rowsOf(content, closed), [content, closed]);
  const [path] = useLocation();
  const openId = path.split('/')[2];
  const verdictOf = (flow: Flow): Status | undefined => health?.[flow.id]?.recent[0]?.status;

  if (rows.length === 0) return <p className="px-4 py-1 text-muted">No flows yet.</p>;
  return (
    <VirtualList
      label="Suites and flows"
      items={rows}
      rowHeight={29}
      keyOf={({ suite, flow }) => `${suite?.id} ${flow?.id}`}
      reveal={rows.findIndex(({ suite, flow }) => (flow ?? suite)?.id === openId)}
      className="px-2"
    >
      {(row) =>
        row.flow ? (
          <FlowRow flow={row.flow} suite={row.suite} verdict={verdictOf(row.flow)} />
        ) : (
          <SuiteRow
            suite={row.suite}
            open={!closed.has(row.suite.id)}
            broken={row.members.filter((flow) => ['failed', 'error'].includes(verdictOf(flow) ?? '')).length}
            onToggle={() => setClosed(closed.symmetricDifference(new Set([row.suite.id])))}
          />
        )
      }
    </VirtualList>
  );
}

function FlowRow({
  flow,
  suite,
  verdict,
}: {
  flow: Flow;
  suite: Suite | undefined;
  verdict: Status | undefined;
}): ReactNode {
  const live = useLive(({ runs }) => runs[flow.id]?.status);
  return (
    <NavLink href={`/flows/${flow.id}`} className={clsx(suite && 'pl-7.5')}>
      <StatusIcon status={live && !isFinished(live) ? live : verdict} className="mx-px size-3.5" />
      <span className="flex-1 truncate">{flow.name}</span>
      {suite?.setupFlow === flow.key && (
        <KeyRound role="img" aria-label="Signs in for the suite" className="size-3 text-muted" />
      )}
      {flow.labels.includes('snoozed') && <Moon role="img" aria-label="Snoozed" className="size-3 text-muted" />}
    </NavLink>
  );
}

interface SuiteRowProps {
  suite: Suite;
  open: boolean;
  /** How many of its flows did not pass when they last ran. */
  broken: number;
  onToggle(): void;
}

function SuiteRow({ suite, open, broken, onToggle }: SuiteRowProps): ReactNode {
  const { hooks } = useContent();
  const named = (slugs: string[]): string =>
    slugs.map((slug) => findHook(hooks, slug)?.name ?? slug).join(', ') || 'none';
  const hookCount = suite.setupHooks.length + suite.teardownHooks.length;
  return (
    <div className="relative">
      <button
        type="button"
        aria-label={`Flows of ${suite.name}`}
        aria-expanded={open}
        onClick={onToggle}
        className="absolute top-0.5 left-1 rounded p-1.25 text-muted hover:bg-active"
      >
        <ChevronRight className={clsx('size-3.5 transition-transform', open && 'rotate-90')} />
      </button>
      <NavLink href={`/suites/${suite.id}`} className="pl-8 font-medium">
        <span className="flex-1 truncate">{suite.name}</span>
        {!open && broken > 0 && <span className="text-xs text-bad">{broken} failing</span>}
        {hookCount > 0 && (
          <span
            title={`Setup: ${named(suite.setupHooks)}\nTeardown: ${named(suite.teardownHooks)}`}
            className="flex items-center gap-0.5 text-xs font-normal text-muted"
          >
            <Braces role="img" aria-label="Hooks" className="size-3" />
            {hookCount}
          </span>
        )}
      </NavLink>
    </div>
  );
}
