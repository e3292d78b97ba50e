import * as z from 'zod/mini';
import { isFault, logLineOf } from '../../domain/device-log.ts';
import type { Picture } from '../../domain/device.ts';
import { UserError } from '../../domain/errors.ts';
import type { Flow } from '../../domain/project.ts';
import type { Engine } from '../engine.ts';
import { createFlow } from '../flows.ts';
import { id, name } from '../inputs.ts';
import { type Entry, KEPT_MINUTES } from './journal.ts';
import { mirrorOf } from './mirror.ts';
import { maskedPicture } from './seat.ts';
import { saveSecrets } from './secrets.ts';

/** From one entry of the timeline to another, both included. */
export const stretchInput = z.object({ projectId: id, from: id, to: id, name });
type Stretch = z.infer<typeof stretchInput>;

export interface Moment extends Pick<Entry, 'id' | 'time' | 'text'> {
  /** The app was opened, or run, anew before it. */
  isStart: boolean;
  /** Crashes, logged errors and failed requests between it and the next. */
  faults: number;
}

/** The steps that the last minutes of hand use amount to, oldest first. */
export async function timeline(engine: Engine, projectId: string): Promise<{ minutes: number; moments: Moment[] }> {
  const { scribe, byHand } = mirrorOf(engine);
  await byHand?.hand.finishStep();
  const entries = scribe.journal.entriesOf(projectId);
  const moments = entries.map(({ id: entryId, time, text, seat }, place) => ({
    id: entryId,
    time,
    text,
    isStart: seat !== entries[place - 1]?.seat,
    faults: scribe.journal
      .eventsBetween(time, entries[place + 1]?.time ?? Infinity, projectId)
      .filter(({ event }) => isFault(event)).length,
  }));
  return { minutes: KEPT_MINUTES, moments };
}

/** The screen as it was when the entry's step began. */
async function pictureBefore({ picture, screen, seat }: Entry): Promise<Picture | undefined> {
  return picture && maskedPicture(picture, screen, seat);
}

export async function pictureOfMoment(engine: Engine, projectId: string, entryId: string): Promise<Picture | null> {
  const entry = mirrorOf(engine)
    .scribe.journal.entriesOf(projectId)
    .find((each) => each.id === entryId);
  return (entry && (await pictureBefore(entry))) ?? null;
}

function entriesIn(engine: Engine, { projectId, from, to }: Stretch): { chosen: Entry[]; last: Entry; next?: Entry } {
  const entries = mirrorOf(engine).scribe.journal.entriesOf(projectId);
  const [start = -1, end = -1] = [from, to].map((wanted) => entries.findIndex((entry) => entry.id === wanted));
  const last = entries[end];
  if (start < 0 || end < start || !last)
    throw new UserError(`That stretch is no longer kept: the timeline holds the last ${KEPT_MINUTES} minutes.`);
  return { chosen: entries.slice(start, end + 1), last, next: entries[end + 1] };
}

export function flowFromStretch(engine: Engine, stretch: Stretch): Flow {
  const { chosen, last } = entriesIn(engine, stretch);
  const instructions = chosen.map(({ text }) => text).join('\n');
  saveSecrets(engine, last.seat, instructions, mirrorOf(engine).scribe.journal.secretsOf(stretch.projectId));
  return createFlow(engine, stretch.projectId, { name: stretch.name, instructions });
}

/** The screen after the stretch: as the next step found it, or as it is now. */
async function pictureAfter(engine: Engine, { seat }: Entry, next: Entry | undefined): Promise<Picture | undefined> {
  const { byHand } = mirrorOf(engine);
  if (next?.seat === seat) return pictureBefore(next);
  if (byHand?.seat !== seat) return undefined;
  // An app that has crashed may have no picture to give.
  return Promise.all([seat.device.screenshot(true), byHand.hand.look()]).then(
    ([picture, screen]) => maskedPicture(picture, screen, seat),
    () => undefined,
  );
}

/** One HTML file with the stretch's steps, screenshots and device log. */
export async function reportFromStretch(engine: Engine, stretch: Stretch): Promise<string> {
  const { chosen, last, next } = entriesIn(engine, stretch);
  const { app, device, environment } = last.seat;
  const startedAt = chosen[0]?.time ?? 0;
  const events = mirrorOf(engine).scribe.journal.eventsBetween(startedAt, next?.time ?? Infinity, stretch.projectId);
  const { bugReport } = await import('../../reports/bug-report.ts');
  return bugReport({
    title: stretch.name,
    startedAt,
    facts: [app.name, device.info.name, environment],
    steps: await Promise.all(chosen.map(async (entry) => ({ text: entry.text, picture: await pictureBefore(entry) }))),
    result: await pictureAfter(engine, last, next),
    log: events.map(({ event, time, seat }) => {
      const { tag, text } = logLineOf(event);
      return { time, text: seat.masker.mask(`${tag}: ${text}`) };
    }),
  });
}
