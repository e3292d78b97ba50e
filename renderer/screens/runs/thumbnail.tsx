import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { StepResult } from '../../../main/domain/run.ts';
import { screenshotUrl } from './screenshot.tsx';

export function Thumbnail({
  runId,
  step,
  selected,
}: {
  runId: string;
  step: StepResult;
  selected?: boolean;
}): ReactNode {
  const { screenshot, failure } = step;
  return (
    <div
      className={clsx(
        'h-18 overflow-hidden rounded bg-hover',
        selected ? 'ring-2' : 'ring-1',
        failure ? 'ring-bad' : selected ? 'ring-primary' : 'ring-line-strong',
      )}
      style={{ aspectRatio: screenshot ? screenshot.size.width / screenshot.size.height : 0.46 }}
    >
      {screenshot && (
        <img
          src={screenshotUrl(runId, step)}
          alt=""
          loading="lazy"
          decoding="async"
          draggable={false}
          className="size-full"
        />
      )}
    </div>
  );
}
