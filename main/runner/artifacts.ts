import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Device, DeviceEvent, Picture } from '../domain/device.ts';
import { messageOf } from '../domain/errors.ts';
import { areaOf, intersect, rectOf, type Rect } from '../domain/geometry.ts';
import type { FlowRun, StepResult } from '../domain/run.ts';
import type { Screen } from '../domain/screen.ts';
import type { Masker } from '../variables/masker.ts';
import type { BatchContext } from './context.ts';
import type { MaskedCopy } from './late-secrets.ts';

const MOST_LOG_LINES = 20_000;
const LONG_WORD = /\S{24}/;

/** The words that a screen shows, and where. */
type Writing = { words: string[]; bounds: Rect }[];

interface Redaction {
  picture: Picture;
  /** Where it shows a secret. */
  secrets: Rect[];
}

export interface Shot extends Redaction {
  writing: Writing;
  knownSecrets: number;
}

function writingOn(screen: Screen): Writing {
  return screen.elements.flatMap(({ role, name, text, hint, value, inputType, bounds: box }) => {
    // A browser draws only dots, but a phone shows the last character typed.
    const shownValue = inputType === 'password' && screen.platform === 'web' ? undefined : value;
    const words = [name, text, hint, shownValue].flatMap((each) => each || []);
    const [left, top, right, bottom] = box;
    // A field clips what it holds, but elsewhere a long token runs on past its box.
    const overflows = role !== 'field' && words.some((each) => LONG_WORD.test(each));
    const bounds = intersect([left, top, overflows ? screen.size.width : right, bottom], rectOf(screen.size));
    return words.length > 0 && areaOf(bounds) > 0 ? { words, bounds } : [];
  });
}

function secretsIn(writing: Writing, masker: Masker): Rect[] {
  return writing.flatMap(({ words, bounds }) => (words.some((each) => masker.holdsSecret(each)) ? [bounds] : []));
}

export function secretsOn(screen: Screen, masker: Masker): Rect[] {
  return secretsIn(writingOn(screen), masker);
}

export async function blackOut({ picture, secrets }: Redaction): Promise<Uint8Array> {
  if (secrets.length === 0) return picture.data;
  const { default: sharp } = await import('sharp');
  const image = sharp(picture.data);
  const { width, height } = await image.metadata();
  const boxes = secrets.map(
    ([left, top, right, bottom]) => `<rect x="${left}" y="${top}" width="${right - left}" height="${bottom - top}"/>`,
  );
  const viewBox = `0 0 ${picture.size.width} ${picture.size.height}`;
  const overlay = `<svg width="${width}" height="${height}" viewBox="${viewBox}" preserveAspectRatio="none">${boxes.join('')}</svg>`;
  return image.composite([{ input: Buffer.from(overlay) }]).toBuffer();
}

function logText(events: unknown[], ...maskers: Masker[]): string {
  const mask = (key: string, value: unknown): unknown =>
    typeof value === 'string' && key !== 'kind' && key !== 'level'
      ? maskers.reduce((text, masker) => masker.mask(text), value)
      : value;
  return events.map((event) => `${JSON.stringify(event, mask)}\n`).join('');
}

/** A file that cannot be masked again is removed. */
function maskedFile(path: string, knownSecrets: number, rewrite: () => Promise<void>): MaskedCopy {
  const maskAgain = (): Promise<void> => rewrite().catch(() => rm(path, { force: true }).catch(() => {}));
  return { knownSecrets, maskAgain };
}

function maskedPicture(path: string, shot: Shot, masker: Masker): MaskedCopy {
  // Taken apart, so that the picture's bytes do not stay in memory for the whole batch.
  const { writing, secrets: hidden, knownSecrets } = shot;
  const { format, size } = shot.picture;
  return maskedFile(path, knownSecrets, async () => {
    const secrets = secretsIn(writing, masker);
    if (secrets.length === hidden.length) return;
    await writeFile(path, await blackOut({ picture: { format, size, data: await readFile(path) }, secrets }));
  });
}

function maskedLog(path: string, masker: Masker): MaskedCopy {
  return maskedFile(path, masker.size, async () => {
    const text = await readFile(path, 'utf8');
    const events = text
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    await writeFile(path, logText(events, masker));
  });
}

/** Devices whose stream may still hold a frame with a secret on it, also from an earlier flow. */
const showedSecret = new WeakSet<Device>();

/** A run's screenshots and device log, with secrets masked. They are written while the run goes on. */
export class RunArtifacts {
  readonly #run: FlowRun;
  readonly #device: Device;
  readonly #masker: Masker;
  /** What was typed into password fields, or found in them. It is no secret, but stays out of the log. */
  readonly #passwords: Masker;
  readonly #copies: MaskedCopy[];
  readonly #folder: string;
  readonly #log: (DeviceEvent & { time: number })[] = [];
  readonly #writes: Promise<void>[] = [];
  readonly #stopListening: () => void;

  constructor(run: FlowRun, device: Device, { masker, maskedCopies, artifactFolder }: BatchContext, passwords: Masker) {
    this.#run = run;
    this.#device = device;
    this.#masker = masker;
    this.#passwords = passwords;
    this.#copies = maskedCopies;
    this.#folder = artifactFolder(run.id);
    this.#stopListening = device.onEvent((event) => {
      if (this.#log.length < MOST_LOG_LINES || event.kind === 'crash') this.#log.push({ ...event, time: Date.now() });
    });
  }

  /** A picture of `screen`. A streamed frame may lag behind it, so one near a secret is taken anew. */
  async shoot(screen: Screen, exact = false): Promise<Shot> {
    for (const { inputType, value } of screen.elements)
      if (inputType === 'password' && value) this.#passwords.add(value);
    const writing = writingOn(screen);
    const [secrets, knownSecrets] = [secretsIn(writing, this.#masker), this.#masker.size];
    const picture = await this.#device.screenshot(exact || secrets.length > 0 || showedSecret.has(this.#device));
    if (secrets.length > 0) showedSecret.add(this.#device);
    else showedSecret.delete(this.#device);
    return { picture, secrets, writing, knownSecrets };
  }

  attach(step: StepResult, shot: Shot): void {
    const path = join(this.#folder, `step-${step.index + 1}.${shot.picture.format === 'png' ? 'png' : 'jpg'}`);
    step.screenshot = { path, size: shot.picture.size };
    this.#write(path, blackOut(shot));
    this.#copies.push(maskedPicture(path, shot, this.#masker));
  }

  async close(): Promise<void> {
    this.#stopListening();
    if (this.#log.length > 0) {
      this.#run.logPath = join(this.#folder, 'device.jsonl');
      this.#write(this.#run.logPath, Promise.resolve(logText(this.#log, this.#masker, this.#passwords)));
      this.#copies.push(maskedLog(this.#run.logPath, this.#masker));
    }
    await Promise.all(this.#writes);
  }

  #write(path: string, content: Promise<Uint8Array | string>): void {
    const written = content.then((data) => writeFile(path, data));
    this.#writes.push(
      written.catch((error: unknown) => void this.#run.warnings.push(`Could not save ${path}: ${messageOf(error)}`)),
    );
  }
}
