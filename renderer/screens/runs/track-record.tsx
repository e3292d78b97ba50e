import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { FlowHealth } from '../../../main/store/history.ts';
import { STATUSES } from '../../components/status.tsx';

/** A flow's latest verdicts, as bars from old to new and in words. */
export function TrackRecord({ recent }: FlowHealth): ReactNode {
  const passed = recent.filter(({ status }) => status === 'passed').length;
  return (
    <span className="inline-flex items-center gap-2 whitespace-nowrap text-muted">
      {recent.length === 1
        ? `${passed ? 'passed' : 'did not pass'} its only run`
        : `passed ${passed} of the last ${recent.length} runs`}
      <span aria-hidden className="flex flex-row-reverse items-end gap-0.5">
        {recent.map(({ id, status }) => (
          <span
            key={id}
            className={clsx('w-1 rounded-full bg-current', STATUSES[status].color, status === 'passed' ? 'h-3' : 'h-2')}
          />
        ))}
      </span>
    </span>
  );
}
