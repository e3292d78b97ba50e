import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { HookOutput } from '../../agent/values.ts';
import type { ProjectContent } from '../../domain/project.ts';
import type { RunGroup } from '../../domain/run.ts';
import type { RunControl } from '../../runner/control.ts';
import type { PlannedGroup } from '../../runner/plan.ts';
import type { Session } from '../../runner/session.ts';
import type { VariablePool } from '../../variables/pool.ts';
import type { Engine } from '../engine.ts';
import { startBatch } from '../runs.ts';
import { mirrorOf } from './mirror.ts';
import type { Seat } from './seat.ts';

interface SeatRun {
  plan(content: ProjectContent): PlannedGroup;
  control: RunControl;
  /** The app is not started anew. */
  asItIs: boolean;
}

export function copyWritten(from: VariablePool, to: VariablePool): void {
  for (const [key, value] of from.snapshot()) to.set(key, value);
}

/** Leaves the seat its open device, with what the session has set and its hooks have printed. */
export function handBack(session: Session, printed: HookOutput[], seat: Seat): void {
  session.detach();
  copyWritten(session.pool, seat.pool);
  seat.outputs.splice(0, Infinity, ...printed);
}

/** Runs one group on the mirror's device, with no cache. Nothing about it is stored. */
export async function runOnSeat(engine: Engine, { plan, control, asItIs }: SeatRun): Promise<RunGroup | undefined> {
  const mirror = mirrorOf(engine);
  const { seat } = mirror.needHand();
  const { projectId, environment, cancelTrial } = seat;
  if (seat.pause) seat.pause.wasTouched = true;
  seat.isBusy = true;
  const [folder] = await Promise.all([mkdtemp(join(tmpdir(), 'tapdeck-trial-')), mirror.update()]);
  try {
    const { finished, cancel } = await startBatch(
      engine,
      { projectId, environment: environment ?? undefined },
      {
        plans: (content) => [plan(content)],
        context: (ordinary) => ({
          ...ordinary,
          control,
          masker: seat.masker,
          options: { ...ordinary.options, asItIs },
          cache: { ...ordinary.cache, isOn: false, keepFacts() {} },
          emit: (event) => 'run' in event && mirror.news.post('trial', structuredClone(event.run)),
          openDevice: async () => seat.device,
          artifactFolder: () => folder,
        }),
      },
    );
    seat.cancelTrial = cancel;
    return (await finished).groups[0];
  } finally {
    Object.assign(seat, { isBusy: false, isPausing: false, cancelTrial });
    await Promise.all([mirror.update(), rm(folder, { recursive: true })]);
  }
}
