import { EventEmitter } from 'node:events';
import { setTimeout as stayAway } from 'node:timers/promises';
import type { Action, ActionOutcome } from '../../domain/action.ts';
import type { Device, DeviceEvent, DeviceInfo, LaunchOptions, Picture, RawInput } from '../../domain/device.ts';
import type { Point, Size } from '../../domain/geometry.ts';
import type { Element, Screen } from '../../domain/screen.ts';
import { actionOnDialog, performOnDialog, screenWithDialog } from './dialog.ts';
import { DONE, refOf } from './element-actions.ts';
import { typeText } from './keyboard.ts';
import { Lease } from './lease.ts';
import { HandMouse, sendWheel } from './pointer.ts';
import type { SessionPool } from './pool.ts';
import { isAnotherScene } from './screencast.ts';
import type { Session } from './session.ts';
import { until } from './wait.ts';
import { WebApp } from './web-app.ts';

const NEVER = new AbortController().signal;

export class WebDevice implements Device {
  readonly info: DeviceInfo;
  readonly #pool: SessionPool;
  readonly #viewport: Size;
  readonly #listeners = new EventEmitter<{ event: [DeviceEvent]; frame: [Picture] }>();
  #lease: Lease;
  #app: WebApp;
  #lastScreen: Screen;
  #dirty = true;
  /** A person gave the last input, and is watching: animations then take their time. */
  #isByHand = false;
  readonly #mouse = new HandMouse();

  constructor(info: DeviceInfo, session: Session, pool: SessionPool) {
    this.info = info;
    this.#pool = pool;
    this.#viewport = session.tab.size;
    this.#lease = this.#hold(session);
    this.#app = new WebApp(session);
    this.#lastScreen = { platform: 'web', size: this.#viewport, elements: [], settled: false };
  }

  async launch({ app, reset, data }: LaunchOptions, signal: AbortSignal): Promise<void> {
    if (this.#app.wasStarted && reset) {
      const session = await this.#lease.guard(signal, () => this.#pool.take(this.#viewport));
      await this.close();
      this.#lease = this.#hold(session);
      this.#app = new WebApp(session);
    } else if (this.#app.wasStarted) await this.#lease.guard(signal, () => this.#app.terminate());
    if (data) await this.#lease.guard(signal, () => this.#storage().setStorageState(JSON.parse(data)));
    await this.#lease.drive(signal, () => this.#app.start(app.source));
  }

  async exportData(): Promise<string> {
    // A page that is frozen, or behind a dialog, would never give its storage up.
    await this.#lease.guard(NEVER, () => this.#app.terminate());
    return JSON.stringify(await this.#lease.guard(NEVER, () => this.#storage().storageState({ indexedDB: true })));
  }

  /** Playwright reaches storage through pages of its own, which scrubbing knows nothing of. */
  #storage(): Session['context'] {
    const { footprint, context } = this.#lease.session;
    footprint.indelible = true;
    return context;
  }

  async read(signal: AbortSignal): Promise<Screen> {
    const { session } = this.#lease;
    this.#dirty = false;
    const screen = await this.#lease.drive(signal, () => this.#app.read(signal, !this.#isByHand));
    if (session.dialog) return screenWithDialog(this.#lastScreen, session.dialog);
    if (screen && isAnotherScene(this.#lastScreen, screen)) session.tab.screencast.noteSceneChange();
    if (screen) return (this.#lastScreen = screen);
    this.#dirty ||= !session.tab.navigating;
    return { ...this.#lastScreen, elements: [], settled: false };
  }

  changed(timeoutMs: number, signal: AbortSignal): Promise<void> {
    return until(() => this.#dirty, timeoutMs, this.#lease.session, signal);
  }

  async perform(action: Action, signal: AbortSignal): Promise<ActionOutcome> {
    const { session } = this.#lease;
    const { dialog } = session;
    this.#dirty = true;
    this.#isByHand = false;
    // These work on a frozen or crashed page too.
    if (action.kind === 'terminate' || action.kind === 'restart') {
      await this.#lease.guard(signal, () => this.#app.terminate());
      return action.kind === 'restart' ? this.perform({ kind: 'reopen' }, signal) : DONE;
    }
    if (dialog) return this.#lease.guard(signal, () => performOnDialog(session, dialog, action));
    if (action.kind === 'background' && action.ms !== undefined) {
      await this.perform({ kind: 'background' }, signal);
      await stayAway(action.ms, undefined, { signal });
      return this.perform({ kind: 'reopen' }, signal);
    }
    // A dialog, or a tab that closes, cuts the browser's answer short: the input has arrived.
    const { screencast } = session.tab;
    const outcome = (await this.#lease.drive(signal, () => this.#app.act(action))) ?? DONE;
    if (outcome.kind === 'done') screencast.noteAction();
    return outcome;
  }

  async screenshot(exact: boolean): Promise<Picture> {
    const { session } = this.#lease;
    const { tab } = session;
    const { newest, isBehind } = tab.screencast;
    if (newest && (!(exact || isBehind) || session.dialog || tab.navigating || tab.crashed)) return newest;
    const picture = await this.#lease.drive(NEVER, () => tab.screencast.capture(tab.size));
    return picture ?? tab.screencast.newest ?? blankPicture(tab.size);
  }

  onEvent(listener: (event: DeviceEvent) => void): () => void {
    this.#listeners.on('event', listener);
    return () => this.#listeners.off('event', listener);
  }

  onFrame(listener: (frame: Picture) => void): () => void {
    this.#listeners.on('frame', listener);
    const isListening = (): boolean => this.#listeners.listeners('frame').includes(listener);
    // With no frame to send yet, the stream brings the first.
    this.screenshot(false).then(
      (frame) => isListening() && listener(frame),
      () => {},
    );
    return () => this.#listeners.off('frame', listener);
  }

  async input(input: RawInput): Promise<void> {
    await this.#send(input).finally(() => (this.#isByHand = true));
  }

  async #send(input: RawInput): Promise<void> {
    if (input.kind === 'key') return void (await this.perform({ kind: 'press', key: input.key }, NEVER));
    if (this.#lease.session.dialog) {
      const action = actionOnDialog(input, await this.read(NEVER));
      return void (action && (await this.perform(action, NEVER)));
    }
    await this.#lease.drive(NEVER, () => {
      const { tab } = this.#lease.session;
      if (input.kind === 'text') return typeText(tab, input.text, true);
      if (input.kind === 'wheel') return sendWheel(tab, input.point, input.deltaX, input.deltaY);
      return this.#mouse.send(tab, input.phase, input.point);
    });
  }

  async obscuredAt(point: Point, elements: Element[]): Promise<Element[]> {
    const { tab } = this.#lease.session;
    const obscured = await this.#lease.drive(NEVER, () =>
      tab.call(undefined, 'obscuredAt', point, elements.map(refOf)),
    );
    return elements.filter((element) => obscured?.includes(refOf(element)));
  }

  async close(): Promise<void> {
    if (this.#lease.ended) return;
    this.#lease.end();
    await this.#pool.release(this.#lease.session, this.#viewport);
  }

  #hold(session: Session): Lease {
    session
      .on('change', () => (this.#dirty = true))
      .on('event', (event) => this.#listeners.emit('event', event))
      .on('frame', (frame) => this.#listeners.emit('frame', frame));
    return new Lease(session);
  }
}

/** For a page that raised a dialog before it drew anything. */
async function blankPicture(size: Size): Promise<Picture> {
  const { default: sharp } = await import('sharp');
  const data = await sharp({ create: { ...size, channels: 3, background: 'white' } })
    .png()
    .toBuffer();
  return { data, format: 'png', size };
}
