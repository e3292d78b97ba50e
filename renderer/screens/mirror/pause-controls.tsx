import { Play, RotateCw, SkipForward, StepForward, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PauseView } from '../../../main/app/live/news.ts';
import { Button, IconButton } from '../../components/button.tsx';
import { client, showError } from '../../lib/api.ts';
import { useCommand } from '../../state/commands.ts';
import { resume } from '../../state/recording.ts';

/** The ways on from a pause. */
export function PauseControls({ pause: { failure } }: { pause: PauseView }): ReactNode {
  const go = {
    id: 'resume',
    label: failure ? 'Try again' : 'Continue',
    icon: failure ? RotateCw : Play,
    shortcut: '$mod+Enter',
    run: () => void resume('continue'),
  };
  useCommand(go);
  return (
    <div role="group" aria-label="Paused run" className="flex items-center gap-1">
      <Button variant="primary" icon={go.icon} onClick={go.run}>
        {go.label}
      </Button>
      <IconButton icon={StepForward} label="Run one step, then pause" onClick={() => void resume('step')} />
      <IconButton icon={SkipForward} label="Skip this step" onClick={() => void resume('skip')} />
      {failure && <IconButton icon={X} label="Let it fail" onClick={() => void resume('accept')} />}
    </div>
  );
}

export function askToPause(): void {
  client.mirror.pause.mutate().catch(showError);
}
