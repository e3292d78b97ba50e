import { clsx } from 'clsx';
import { Circle, History, Square, SquareDashedMousePointer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MirrorView } from '../../../main/app/live/news.ts';
import { Button, IconButton } from '../../components/button.tsx';
import { useCommand } from '../../state/commands.ts';
import { useMirror } from '../../state/mirror.ts';
import { useOpenApp } from '../../state/open-app.tsx';
import { useScope } from '../../state/project.ts';
import { startRecording, stopRecording, useOwnRecording } from '../../state/recording.ts';
import { openTimeline } from './timeline.tsx';

const PHASES: Record<MirrorView['phase'], [label: string, dot: string]> = {
  closed: ['Closed', 'bg-faint'],
  opening: ['Opening', 'animate-pulse bg-faint'],
  hand: ['Live', 'bg-good'],
  running: ['Running', 'animate-pulse bg-accent'],
  paused: ['Paused', 'bg-warn'],
};

export function TopTools({ view }: { view: MirrorView }): ReactNode {
  const { projectId } = useScope();
  const editing = useMirror((mirror) => mirror.editing);
  const isInspecting = useMirror((mirror) => mirror.isInspecting);
  const into = useOwnRecording(({ own }) => own?.into);
  const { ensureOpen } = useOpenApp();
  const isFree = view.phase !== 'running' && view.phase !== 'opening';

  const record = {
    id: 'record',
    label: into ? 'Stop recording' : 'Record',
    icon: into ? Square : Circle,
    shortcut: '$mod+Shift+d',
    run: async () => void (into ? await stopRecording() : editing && (await ensureOpen()) && startRecording(editing)),
  };
  const inspect = {
    id: 'inspect',
    label: 'Inspect',
    icon: SquareDashedMousePointer,
    run: async () => useMirror.setState({ isInspecting: !isInspecting && (await ensureOpen()) }),
  };
  const timeline = { id: 'timeline', label: 'Timeline', icon: History, run: () => openTimeline(projectId) };
  const canRecord = isFree && editing !== undefined && into !== 'demonstration';
  useCommand(record, canRecord);
  useCommand(inspect, isFree);
  useCommand(timeline);
  const [label, dot] = PHASES[view.phase];

  return (
    <div className="flex h-10 shrink-0 items-center gap-1 px-3">
      <Button
        icon={record.icon}
        aria-label={record.label}
        title={editing ? undefined : 'Open a flow to record into'}
        disabled={!canRecord}
        onClick={record.run}
        className={clsx('[&>svg]:size-2.5 [&>svg]:fill-bad [&>svg]:text-bad', into && 'border-bad/40! bg-bad-soft!')}
      >
        {into ? 'Stop' : 'Record'}
      </Button>
      <Button variant="ghost" icon={inspect.icon} aria-pressed={isInspecting} disabled={!isFree} onClick={inspect.run}>
        Inspect
      </Button>
      <IconButton icon={timeline.icon} label={timeline.label} onClick={timeline.run} />
      <span role="status" className="ml-auto flex items-center gap-1.5 text-xs text-muted">
        <span className={clsx('size-1.5 rounded-full', dot)} />
        {label}
      </span>
    </div>
  );
}
