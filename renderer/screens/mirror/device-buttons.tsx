import { clsx } from 'clsx';
import { ArrowLeft, Eraser, House, Pause, Power, RotateCcw, RotateCwSquare, SquareArrowOutUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MirrorView } from '../../../main/app/live/news.ts';
import { Button, IconButton } from '../../components/button.tsx';
import { confirmDanger } from '../../components/confirm.tsx';
import { MoreMenu } from '../../components/menu.tsx';
import { client, type Inputs, showError } from '../../lib/api.ts';
import { isUsable, useMirror } from '../../state/mirror.ts';
import { useOpenApp } from '../../state/open-app.tsx';
import { askToPause, PauseControls } from './pause-controls.tsx';

export function DeviceButtons({ view, isLandscape }: { view: MirrorView; isLandscape: boolean }): ReactNode {
  const { open } = useOpenApp();
  const editedId = useMirror(({ editing }) => editing?.id);
  const press = (button: Inputs['mirror']['press']) => () => void client.mirror.press.mutate(button).catch(showError);
  const { phase, seat, pause, flowName, isPausing } = view;
  const disabled = !isUsable(view);
  const wipe = (): void =>
    seat?.device.disposable
      ? void open(true)
      : confirmDanger({
          title: `Clear the data of ${seat?.appName}?`,
          description: `All that the app has stored on ${seat?.device.name} is deleted.`,
          action: 'Clear data',
          onSubmit: () => open(true),
        });

  if (phase === 'running')
    return (
      <div className="flex h-10 shrink-0 items-center justify-center gap-2 px-3">
        <span className="truncate text-muted">{flowName}</span>
        <Button icon={Pause} busy={isPausing} onClick={askToPause}>
          Pause
        </Button>
      </div>
    );
  return (
    <div className="flex shrink-0 flex-col items-center px-3">
      {pause && pause.flowId !== editedId && (
        <>
          <p className="my-1 line-clamp-3 text-center text-xs wrap-anywhere text-muted">
            {flowName}: {pause.failure?.message ?? `paused before “${pause.text}”`}
          </p>
          <PauseControls pause={pause} />
        </>
      )}
      <div className={clsx('flex h-10 items-center gap-1', !seat && 'invisible')}>
        <IconButton icon={ArrowLeft} label="Back" disabled={disabled} onClick={press({ kind: 'back' })} />
        <IconButton icon={House} label="Home" disabled={disabled} onClick={press({ kind: 'home' })} />
        <IconButton
          icon={RotateCwSquare}
          label="Rotate"
          disabled={disabled}
          onClick={press({ kind: 'rotate', orientation: isLandscape ? 'portrait' : 'landscape' })}
        />
        <IconButton icon={RotateCcw} label="Restart app" disabled={disabled} onClick={press({ kind: 'restart' })} />
        <MoreMenu
          label="More for the device"
          items={[
            { label: 'Bring the app to the front', icon: SquareArrowOutUpRight, run: press({ kind: 'reopen' }) },
            phase === 'hand' && { label: 'Start over with clean data', icon: Eraser, run: wipe },
            phase === 'hand' && { label: 'Close the app', icon: Power, run: () => void client.mirror.close.mutate() },
          ]}
        />
      </div>
    </div>
  );
}
