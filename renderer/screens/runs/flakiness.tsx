import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Chip } from '../../components/chip.tsx';
import { VirtualList } from '../../components/virtual-list.tsx';
import { api } from '../../lib/api.ts';
import { useContent, useScope } from '../../state/project.ts';
import { ROW } from './run-list.tsx';
import { TrackRecord } from './track-record.tsx';

/** Flows by how often their verdict changes while their steps do not. */
export function Flakiness({ search, empty }: { search: string; empty: ReactNode }): ReactNode {
  const health = useSuspenseQuery(api.runs.health.queryOptions(useScope())).data;
  const rows = useContent()
    .flows.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()))
    .flatMap((flow) => {
      const record = health[flow.id];
      return record?.recent.length ? [{ flow, record }] : [];
    })
    .sort((a, b) => b.record.flakiness - a.record.flakiness);
  if (rows.length === 0) return empty;
  return (
    <VirtualList label="Flakiness" items={rows} rowHeight={40} keyOf={({ flow }) => flow.id}>
      {({ flow, record }) => (
        <Link href={`/flows/${flow.id}/runs`} className={ROW}>
          <span className="flex-1 truncate font-medium">{flow.name}</span>
          <TrackRecord {...record} />
          <Chip tone={record.flakiness > 0 ? 'warn' : 'plain'} className="w-20 justify-center">
            {record.flakiness > 0 ? `${Math.round(record.flakiness * 100)}% flaky` : 'steady'}
          </Chip>
        </Link>
      )}
    </VirtualList>
  );
}
