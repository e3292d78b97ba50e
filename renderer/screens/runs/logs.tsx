import { useSuspenseQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { ScrollText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isFault, logLineOf } from '../../../main/domain/device-log.ts';
import type { FlowRun } from '../../../main/domain/run.ts';
import { Input } from '../../components/form.tsx';
import { Output } from '../../components/hook-report.tsx';
import { EmptyState } from '../../components/page.tsx';
import { VirtualList } from '../../components/virtual-list.tsx';
import { api } from '../../lib/api.ts';

/** The requests that the app made, or all else that the device reported. */
export function Logs({ run, network }: { run: FlowRun; network: boolean }): ReactNode {
  const { data: events } = useSuspenseQuery(api.runs.log.queryOptions({ id: run.id }));
  const [search, setSearch] = useState('');
  const [opened, setOpened] = useState<string>();
  const lines = events
    .filter((event) => (event.kind === 'request') === network)
    .map((event) => ({
      ...logLineOf(event),
      bad: isFault(event),
      seconds: Math.max(0, event.time - (run.startedAt ?? 0)) / 1000,
    }));

  if (lines.length === 0)
    return (
      <EmptyState icon={ScrollText} title={network ? 'No requests' : 'Nothing logged'}>
        {network
          ? 'The requests that a web app makes during a run are listed here.'
          : 'Console output, logcat, toasts and crashes are listed here.'}
      </EmptyState>
    );
  return (
    <div className="flex min-h-0 flex-1 flex-col gap-2 px-6 py-3">
      <Input
        aria-label="Filter the log"
        placeholder="Filter"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        className="shrink-0"
      />
      <VirtualList
        label={network ? 'Requests' : 'Device log'}
        items={lines.filter(({ tag, text }) => `${tag} ${text}`.toLowerCase().includes(search.toLowerCase()))}
        rowHeight={24}
        keyOf={(_line, index) => index}
      >
        {({ tag, text, bad, seconds }) => (
          <button
            type="button"
            onClick={() => setOpened(text)}
            className="flex size-full items-center gap-3 rounded px-1 text-left font-mono text-xs hover:bg-hover"
          >
            <span className="w-12 shrink-0 text-right text-muted">{seconds.toFixed(2)}s</span>
            <span className={clsx('w-13 shrink-0', bad ? 'text-bad' : 'text-muted')}>{tag}</span>
            <span className="truncate">{text}</span>
          </button>
        )}
      </VirtualList>
      {opened && <Output text={opened} />}
    </div>
  );
}
