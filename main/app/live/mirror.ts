import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { messageOf, UserError } from '../../domain/errors.ts';
import { hostPortsIn, type Session } from '../../runner/session.ts';
import { Masker } from '../../variables/masker.ts';
import { VariablePool } from '../../variables/pool.ts';
import { getApp } from '../apps.ts';
import type { Engine } from '../engine.ts';
import { variablesOf } from '../environments.ts';
import { id } from '../inputs.ts';
import { FrameBox } from './frames.ts';
import type { Hand } from './hand.ts';
import { type MirrorNews, type MirrorView, NewsBoard } from './news.ts';
import { Scribe } from './scribe.ts';
import type { Seat } from './seat.ts';
import { Steering, type Stops } from './steering.ts';

/** Long enough for a window to reload. */
const UNWATCHED_MS = 30_000;

/** Cleaning the tab that a run replaces would compete with the run's own page, as that loads. */
const HEAD_START_MS = 200;

export const openInput = z.object({
  projectId: id,
  appId: id,
  device: z.optional(id),
  environment: z.optional(id),
  /** Start from clean app data. */
  reset: z.optional(z.boolean()),
});

const mirrors = new WeakMap<Engine, Mirror>();

export function mirrorOf(engine: Engine): Mirror {
  const mirror = mirrors.get(engine) ?? new Mirror(engine);
  mirrors.set(engine, mirror);
  return mirror;
}

/**
 * Shows one seat at a time: that of a run which a person attends to, else any run's, else the one that it keeps between runs.
 * It gives the kept device up as soon as anything else wants it.
 */
export class Mirror {
  readonly news = new NewsBoard();
  readonly frames = new FrameBox();
  readonly scribe: Scribe;
  stops: Stops | undefined;
  readonly #engine: Engine;
  readonly #lent = new Map<Session, Seat>();
  #kept: { seat: Seat; unkeep(): void } | undefined;
  #shown: { seat: Seat; stopFrames(): void } | undefined;
  #hand: { seat: Seat; hand: Hand } | undefined;
  #opening: AbortController | undefined;
  #handEnded: Promise<unknown> = Promise.resolve();
  #closed: Promise<unknown> = Promise.resolve();
  #fault: string | undefined;
  #hasSpareTab = false;
  #unwatchedTimer: NodeJS.Timeout | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.scribe = new Scribe(engine, this.news, this.frames);
    engine.controlFor = (batch) => new Steering(this, batch);
    engine.events.on('change', () => this.news.post('view', this.#view()));
    engine.onClose(() => this.close());
  }

  get seat(): Seat | undefined {
    return this.#shown?.seat;
  }

  /** Why it has closed, where that was not asked for. */
  get fault(): string | undefined {
    return this.#fault;
  }

  /** The seat and the hand on it, where a person may use the app. */
  get byHand(): { seat: Seat; hand: Hand } | undefined {
    return this.#hand;
  }

  needHand(): { seat: Seat; hand: Hand } {
    if (this.#hand) return this.#hand;
    throw new UserError(this.seat ? 'A run is using the app. Pause it first.' : 'Open the app first.', 'conflict');
  }

  follow(tell: (news: Partial<MirrorNews>, kind: string) => void): () => void {
    clearTimeout(this.#unwatchedTimer);
    const stop = this.news.follow(tell);
    return () => {
      stop();
      if (this.news.isFollowed) return;
      this.scribe.stopRecording();
      this.#unwatchedTimer = setTimeout(() => void this.close(), UNWATCHED_MS).unref();
    };
  }

  /** Says whether the app has opened. If not, the view says why. */
  async open({
    projectId,
    appId,
    device: deviceId,
    reset = false,
    ...input
  }: z.infer<typeof openInput>): Promise<boolean> {
    if (this.#lent.size > 0) throw new UserError('A run is using the mirror. Stop it first.', 'conflict');
    const app = getApp(this.#engine, projectId, appId);
    const { name: environment, variables } = variablesOf(this.#engine, projectId, input.environment);
    const masker = new Masker();
    const pool = new VariablePool(masker, [variables]);
    const closing = this.close();
    const { signal } = (this.#opening = new AbortController());
    void this.update();
    try {
      await closing;
      const device = await this.#engine.devices.open({ platform: app.platform, id: deviceId }, signal);
      this.#hasSpareTab = false;
      const hostPorts = hostPortsIn(Object.values(pool.values()).join(' '));
      try {
        await device.launch({ app, reset, config: {}, hostPorts }, signal);
        signal.throwIfAborted();
      } catch (error) {
        await device.close();
        throw error;
      }
      this.#keep({ projectId, environment, app, device, masker, pool, outputs: [], isBusy: false });
    } catch (error) {
      if (!signal.aborted) this.#fault = masker.mask(messageOf(error));
    }
    if (!signal.aborted) this.#opening = undefined;
    await this.update();
    return !signal.aborted && this.#kept !== undefined;
  }

  /** Closes the app that is kept or being opened. A run's own is left alone. */
  async close(fault?: string, after?: Promise<void>): Promise<void> {
    const kept = this.#kept;
    this.#opening?.abort();
    this.#kept = this.#opening = undefined;
    this.#fault = fault;
    kept?.unkeep();
    kept?.seat.cancelTrial?.();
    this.#hasSpareTab ||= kept?.seat.app.platform === 'web';
    // A device that cannot be closed has gone already.
    const closed = Promise.all([this.update(), after]).then(() => kept?.seat.device.close().catch(() => {}));
    await (this.#closed = Promise.all([this.#closed, closed]));
  }

  /** Starts the browser and leaves a clean tab in it, so that the next run need not wait for either. */
  async warmUp(): Promise<void> {
    if (this.#hasSpareTab) return;
    this.#hasSpareTab = true;
    const opening = this.#engine.devices.open({ platform: 'web' }, new AbortController().signal);
    // Whatever is wrong is reported when the browser is really needed.
    await opening.then((device) => device.close()).catch(() => {});
  }

  seatOf(session: Session): Seat | undefined {
    return this.#lent.get(session);
  }

  /** Shows a run's session in place of the app that is kept. */
  lend(session: Session, seat: Seat): void {
    this.#lent.set(session, seat);
    this.#hasSpareTab = false;
    this.news.post('trial', null);
    void this.close(undefined, this.#kept?.seat.app.platform === 'web' ? sleep(HEAD_START_MS) : undefined);
  }

  /** Keeps the app of a session that has ended, if someone is there to see it. */
  async takeBack(session: Session): Promise<void> {
    const seat = this.#lent.get(session);
    this.#lent.delete(session);
    if (seat && this.#lent.size === 0 && this.news.isFollowed && session.detach())
      this.#keep(Object.assign(seat, { isBusy: false, isPausing: false, flowName: undefined }));
    await this.update();
  }

  /** To be called when a seat has changed. Resolves once a hand that had to go has let go of its device. */
  async update(): Promise<void> {
    const lent = [...this.#lent.values()];
    const seat = lent.findLast(({ pause, isAttended }) => pause ?? isAttended) ?? lent[0] ?? this.#kept?.seat;
    if (seat !== this.#shown?.seat) {
      this.#shown?.stopFrames();
      this.frames.clear();
      this.#shown = seat && { seat, stopFrames: seat.device.onFrame((frame) => this.frames.put(frame)) };
    }
    const free = seat?.isBusy ? undefined : seat;
    if (free !== this.#hand?.seat) {
      this.#handEnded = Promise.allSettled([this.#handEnded, this.#hand?.hand.end()]);
      this.#hand = free && { seat: free, hand: this.scribe.handFor(free, (error) => this.#lose(free, error)) };
      this.news.post('screen', null);
    }
    this.news.post('view', this.#view());
    await this.#handEnded;
  }

  #keep(seat: Seat): void {
    const giveWay = (): Promise<void> => this.close(`Something else needed ${seat.device.info.name}.`);
    this.#kept = { seat, unkeep: this.#engine.devices.keep(seat.device.info, giveWay) };
    if (seat.app.platform === 'web') void this.warmUp();
  }

  #lose(seat: Seat, error: unknown): void {
    if (seat === this.#kept?.seat) void this.close(seat.masker.mask(messageOf(error)));
  }

  #view(): MirrorView {
    if (!this.seat) return this.#opening ? { phase: 'opening' } : { phase: 'closed', fault: this.#fault };
    const { projectId, environment, app, device, isBusy, isPausing, flowName, pause } = this.seat;
    return {
      phase: isBusy ? 'running' : pause ? 'paused' : 'hand',
      seat: { projectId, environment, appId: app.id, appName: app.name, device: device.info },
      flowName,
      isPausing,
      pause: pause?.view,
    };
  }
}
