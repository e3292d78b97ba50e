import { clsx } from 'clsx';
import { LoaderCircle, Pause, Smartphone } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { MirrorView } from '../../../main/app/live/news.ts';
import { Button } from '../../components/button.tsx';
import { client, showError } from '../../lib/api.ts';
import { isUsable, useMirror } from '../../state/mirror.ts';
import { useOpenApp } from '../../state/open-app.tsx';
import { useScope } from '../../state/project.ts';
import { useTarget } from '../../state/target.ts';
import { DeviceButtons } from './device-buttons.tsx';
import { askToPause } from './pause-controls.tsx';
import { Surface } from './surface.tsx';
import { TopTools } from './top-tools.tsx';
import { useFrames } from './use-frames.ts';

const PHONE = { width: 412, height: 915 };
const CLOSED: MirrorView = { phase: 'closed' };
const BEZEL_PX = 5;

export function MirrorPane(): ReactNode {
  const { projectId } = useScope();
  // Another project's run is shown, as it could not be let go on otherwise. An app that it has left behind is not.
  const view = useMirror(({ view: given }) =>
    given.phase === 'hand' && given.seat?.projectId !== projectId ? CLOSED : given,
  );
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useFrames(canvas, view.seat?.device.id);
  const { width, height } = size ?? PHONE;
  const room = (unit: string): string => `(100${unit} - ${2 * BEZEL_PX}px)`;

  return (
    <>
      <TopTools view={view} />
      <Elsewhere view={view} />
      <div className="mx-3 flex min-h-0 flex-1 items-center justify-center [container-type:size]">
        <div
          style={{
            aspectRatio: width / height,
            width: `min(${room('cqw')}, ${room('cqh')} * ${width / height})`,
            borderWidth: BEZEL_PX,
          }}
          className={clsx(
            'relative box-content overflow-hidden rounded-[20px] bg-surface',
            size ? 'border-bezel has-[textarea:focus]:ring-2 has-[textarea:focus]:ring-primary/60' : 'border-line',
          )}
        >
          <canvas ref={canvas} className={clsx('absolute size-full', !size && 'hidden', !view.seat && 'opacity-25')} />
          {size && view.seat && isUsable(view) && <Surface size={size} platform={view.seat.device.platform} />}
          {view.phase === 'running' && <PauseFirst isPausing={view.isPausing} />}
          {!view.seat && <Closed view={view} />}
        </div>
      </div>
      <DeviceButtons view={view} isLandscape={width > height} />
    </>
  );
}

function Elsewhere({ view: { seat } }: { view: MirrorView }): ReactNode {
  const { isElsewhere, open } = useOpenApp();
  if (!seat || !isElsewhere) return null;
  return (
    <p className="mx-3 mb-2 text-center text-xs text-muted">
      This is {[seat.appName, seat.device.name, seat.environment].filter(Boolean).join(' · ')}.{' '}
      <button type="button" className="link" onClick={() => void open()}>
        Open what is chosen above
      </button>
    </p>
  );
}

/** Input would spoil the run, so it is not sent. */
function PauseFirst({ isPausing }: { isPausing: boolean | undefined }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <div
      className={clsx('absolute inset-0 flex', isAsking ? 'bg-scrim' : 'cursor-not-allowed')}
      onPointerDown={() => setAsking(true)}
      onWheel={() => setAsking(true)}
    >
      {isAsking && (
        <div role="alert" className="floating m-auto flex w-5/6 flex-col gap-2 p-3 text-center">
          <p>{isPausing ? 'It pauses when this step ends.' : 'A run is using the app. Pause it first?'}</p>
          <Button variant="primary" icon={Pause} busy={isPausing} onClick={askToPause}>
            Pause the run
          </Button>
          <Button onClick={() => setAsking(false)}>Keep watching</Button>
        </div>
      )}
    </div>
  );
}

function Closed({ view: { phase, fault } }: { view: MirrorView }): ReactNode {
  const { app, device } = useTarget();
  const { open } = useOpenApp();
  const isOpening = phase === 'opening';
  const Icon = isOpening ? LoaderCircle : Smartphone;
  return (
    <div className="absolute inset-0 flex flex-col items-center justify-center gap-1 overflow-y-auto p-5 text-center">
      <Icon className={clsx('mb-2 size-6 text-muted', isOpening && 'animate-spin')} />
      <h2 className="text-base font-semibold wrap-anywhere">{app?.name ?? 'Your app shows here'}</h2>
      <p role={fault ? 'alert' : undefined} className={clsx('mb-3 text-pretty wrap-anywhere', !fault && 'text-muted')}>
        {fault ??
          (isOpening
            ? `Opening on ${device?.name ?? 'a device'}…`
            : 'Use it by hand to record steps and try them, or run a flow and watch.')}
      </p>
      {isOpening ? (
        <Button onClick={() => void client.mirror.close.mutate().catch(showError)}>Cancel</Button>
      ) : (
        <Button onClick={() => void open()}>{app ? 'Open the app' : 'Choose an app…'}</Button>
      )}
    </div>
  );
}
