import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useRef } from 'react';
import { clamp } from '../../../main/domain/geometry.ts';
import type { FlowRun } from '../../../main/domain/run.ts';
import { Thumbnail } from './thumbnail.tsx';

interface FilmstripProps {
  run: FlowRun;
  selected: number;
  onSelect(index: number): void;
}

/** The run's screenshots in a row. Drag across it, or use the arrow keys, to scrub. */
export function Filmstrip({ run, selected, onSelect }: FilmstripProps): ReactNode {
  const strip = useRef<HTMLDivElement>(null);
  const last = run.steps.length - 1;

  useEffect(() => {
    strip.current?.children[selected]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [selected]);

  const scrub = ({ buttons, target }: PointerEvent): void => {
    const frame = (target as Element).closest<HTMLElement>('[data-frame]');
    if (buttons === 1 && frame) onSelect(Number(frame.dataset['frame']));
  };
  const stepWithKeys = (event: KeyboardEvent): void => {
    const index = { ArrowLeft: selected - 1, ArrowRight: selected + 1, Home: 0, End: last }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    onSelect(clamp(index, 0, last));
  };

  return (
    <div
      ref={strip}
      role="slider"
      tabIndex={0}
      aria-label="Filmstrip"
      aria-valuemin={1}
      aria-valuemax={last + 1}
      aria-valuenow={selected + 1}
      aria-valuetext={run.steps[selected]?.text}
      onPointerDown={scrub}
      onPointerMove={scrub}
      onKeyDown={stepWithKeys}
      className="flex shrink-0 scroll-px-2 overflow-x-auto rounded-lg select-none"
    >
      {run.steps.map((step, index) => (
        <div key={index} data-frame={index} title={step.text} className="shrink-0 cursor-ew-resize p-1">
          <Thumbnail runId={run.id} step={step} selected={index === selected} />
        </div>
      ))}
    </div>
  );
}
