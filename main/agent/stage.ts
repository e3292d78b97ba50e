import type { Action, ActionOutcome } from '../domain/action.ts';
import type { Device, DeviceEvent } from '../domain/device.ts';
import { DeviceError } from '../domain/errors.ts';
import type { Screen } from '../domain/screen.ts';
import { StepFailure } from './failure.ts';

/** An app that is still busy this long after an action may never rest, so the next action goes ahead. */
const SETTLE_PATIENCE_MS = 5000;
/** How long a screen that was just read may stand in for a new read. */
const REUSE_MS = 100;
/** Waiting seldom cures an ambiguous step, so a settled screen gets only this long. */
const ERROR_PATIENCE_MS = 1000;

type StageDevice = Pick<Device, 'read' | 'changed' | 'perform' | 'onEvent'>;

/** What one look at the screen gave: a result, the reason that there is none yet, or a wish to look again at once. */
export type Attempt<T> = { value: T } | StepFailure | 'again';

/** The app as a flow sees it: its current screen, what has happened on it, and the one loop that waits for it. */
export class Stage {
  readonly device: StageDevice;
  /** What has happened since the last step that acted began to. */
  events: DeviceEvent[] = [];
  actionCount = 0;
  crashLog: string | undefined;
  latest: Screen | undefined;
  /** The screen on which the last input was given. */
  before: Screen | undefined;
  /** Asked after a look that gave nothing, and ends the wait if there is something better to do. */
  givesUp: ((failure: StepFailure, screen: Screen, waitedMs: number) => boolean) | undefined;
  readonly #signal: AbortSignal;
  readonly #timeoutMs: number;
  readonly #stopListening: () => void;
  #readAt = -Infinity;
  #actedAt = performance.now();
  #stepHasActed = false;

  constructor(device: StageDevice, timeoutMs: number, signal: AbortSignal) {
    this.device = device;
    this.#timeoutMs = timeoutMs;
    this.#signal = signal;
    this.#stopListening = device.onEvent((event) => {
      if (event.kind === 'crash') this.crashLog = event.log;
      else if (event.kind !== 'log') this.events.push(event);
    });
  }

  beginStep(): void {
    this.#stepHasActed = false;
  }

  /** The app may have changed behind our back, as after a hook or a pause. */
  forgetScreen(): void {
    this.#readAt = -Infinity;
  }

  async look(): Promise<Screen> {
    this.#signal.throwIfAborted();
    if (!this.latest || performance.now() - this.#readAt > REUSE_MS) {
      this.latest = await this.device.read(this.#signal).finally(() => this.#throwIfCrashed());
      this.#readAt = performance.now();
    }
    return this.latest;
  }

  async perform(action: Action): Promise<ActionOutcome> {
    this.#signal.throwIfAborted();
    const isInput = !['reveal', 'scroll', 'hover'].includes(action.kind);
    if (isInput && !this.#stepHasActed) this.events = [];
    this.#stepHasActed ||= isInput;
    if (isInput) this.before = this.latest;
    this.forgetScreen();
    const outcome = await this.device.perform(action, this.#signal).finally(() => this.#throwIfCrashed());
    if (outcome.kind === 'done') this.#actedAt = performance.now();
    if (outcome.kind === 'done' && isInput) this.actionCount++;
    return outcome;
  }

  /** The screen, once it has come to rest or is familiar. */
  settle(): Promise<Screen> {
    return this.until((screen) => ({ value: screen }));
  }

  /** Gives a familiar screen the further look that shows it to have stayed. */
  async confirmRest(): Promise<void> {
    if (!this.latest?.familiar) return;
    const unconfirmed = new StepFailure('failed', 'The screen kept changing');
    await this.until(({ familiar }, _waitedMs, isLastChance) =>
      familiar && !isLastChance ? unconfirmed : { value: true },
    );
  }

  /** Tries `attempt` on each screen at rest until it gives a value, and throws its last failure at the time limit. */
  async until<T>(
    attempt: (screen: Screen, waitedMs: number, isLastChance: boolean) => Attempt<T> | Promise<Attempt<T>>,
    timeoutMs = this.#timeoutMs,
  ): Promise<T> {
    const start = performance.now();
    let failure = new StepFailure('error', 'The screen kept changing, so the step could not be carried out');
    for (;;) {
      const waitedMs = performance.now() - start;
      const expired = waitedMs >= timeoutMs;
      const screen = await this.#lookIfReadable(expired);
      let pauseMs = this.#actedAt + SETTLE_PATIENCE_MS - performance.now();
      if (screen && (screen.settled || screen.familiar || expired || pauseMs <= 0)) {
        const result = await attempt(screen, waitedMs, expired);
        if (result !== 'again' && !(result instanceof StepFailure)) return result.value;
        if (result !== 'again') failure = result;
        if (expired) throw failure;
        if (result === 'again') continue;
        if (this.givesUp?.(failure, screen, waitedMs)) throw failure;
        if (failure.status === 'error' && screen.settled && hasContent(screen) && waitedMs >= ERROR_PATIENCE_MS)
          throw failure;
      }
      if (pauseMs <= 0 || pauseMs > ERROR_PATIENCE_MS) pauseMs = ERROR_PATIENCE_MS;
      await this.device.changed(Math.max(0, Math.min(pauseMs, start + timeoutMs - performance.now())), this.#signal);
      this.forgetScreen();
    }
  }

  close(): void {
    this.#stopListening();
  }

  /** A read can fail in the middle of a transition; that is a fault only if it lasts to the time limit. */
  async #lookIfReadable(isLastChance: boolean): Promise<Screen | undefined> {
    try {
      return await this.look();
    } catch (error) {
      if (isLastChance || !(error instanceof DeviceError) || error.fault !== 'unreadable') throw error;
      return undefined;
    }
  }

  #throwIfCrashed(): void {
    if (this.crashLog !== undefined) throw new StepFailure('failed', `The app crashed\n${this.crashLog}`);
  }
}

/** Whether the app has drawn anything that a person could read or use. */
export function hasContent(screen: Screen): boolean {
  return (
    !screen.outsideApp && screen.elements.some((element) => element.name || element.text || element.role === 'field')
  );
}

/** Equal for two reads between which nothing that a person sees has changed. */
export function appearanceOf(screen: Screen): string {
  return JSON.stringify([
    screen.location,
    screen.elements.map(({ name, text, value, checked, selected, bounds }) => [
      name,
      text,
      value,
      checked,
      selected,
      bounds,
    ]),
  ]);
}
