// What the editor shows between its rows.
import { clsx } from 'clsx';
import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { Problem } from '../../../main/domain/project.ts';
import type { Failure } from '../../../main/domain/run.ts';
import { Button } from '../../components/button.tsx';

const TONES = { warn: 'border-warn/25 bg-warn-soft', bad: 'border-bad/25 bg-bad-soft', plain: 'bg-sunken' };

export function Panel({
  tone,
  label,
  children,
}: {
  tone: keyof typeof TONES;
  label: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div role="group" aria-label={label} className="py-1 pr-3 font-sans text-sm whitespace-normal">
      <div className={clsx('flex flex-wrap items-center gap-x-2 gap-y-1.5 rounded-lg border px-3 py-2', TONES[tone])}>
        {children}
      </div>
    </div>
  );
}

/** Absent where there is no flow to run up to the step. */
type Showable = { onShow?(): void };

function ShowItOnce({ onShow }: Showable): ReactNode {
  return (
    onShow && (
      <Button icon={Hand} onClick={onShow}>
        Show it once
      </Button>
    )
  );
}

export function ModelPanel({ onShow }: Showable): ReactNode {
  return (
    <Panel label="For the model" tone="plain">
      <p className="min-w-48 flex-1 text-muted">The model works this step out. Once taught, it needs none.</p>
      <ShowItOnce onShow={onShow} />
    </Panel>
  );
}

export function ProblemPanel({ problems }: { problems: Problem[] }): ReactNode {
  return (
    <Panel label="Problem" tone={problems.some(({ severity }) => severity === 'error') ? 'bad' : 'warn'}>
      {problems.map(({ message }) => message).join(' ')}
    </Panel>
  );
}

export function FailurePanel({
  failure: { message, candidates, advice },
  onShow,
}: { failure: Failure } & Showable): ReactNode {
  return (
    <Panel label="Failure" tone="bad">
      <p className="line-clamp-4 w-full whitespace-pre-wrap">{message}</p>
      {candidates?.length ? <p className="line-clamp-2 text-xs text-muted">Nearest: {candidates.join(', ')}</p> : null}
      {advice && <p className="text-xs text-muted">{advice}</p>}
      <ShowItOnce onShow={onShow} />
    </Panel>
  );
}

export function DoubtPanel({ reason, onShow }: { reason: string } & Showable): ReactNode {
  return (
    <Panel label="Not understood" tone="warn">
      <div className="min-w-48 flex-1">
        <p>This step needs a demonstration or a model.</p>
        <p className="text-xs text-muted">{reason}</p>
      </div>
      <div className="flex gap-2">
        <ShowItOnce onShow={onShow} />
        <Button onClick={() => navigate('/settings/models')}>Set up a model</Button>
      </div>
    </Panel>
  );
}
