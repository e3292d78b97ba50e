import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Action, ActionOutcome, DeviceAction } from '../../domain/action.ts';
import type { Device, DeviceEvent, DeviceInfo, LaunchOptions, Picture, RawInput } from '../../domain/device.ts';
import { DeviceError } from '../../domain/errors.ts';
import { describeElement } from '../../domain/screen.ts';
import type { Element, Screen } from '../../domain/screen.ts';
import { choose } from './choose.ts';
import type { FamiliarScreens } from './familiar-screens.ts';
import { pictureOf } from './frames.ts';
import { gestureFor, pointerActions } from './gestures.ts';
import type { TouchAction } from './gestures.ts';
import type { Automation, Controls, Host, LaunchedApp, Moment } from './parts.ts';
import { RawPointer } from './raw-pointer.ts';
import { pullToRefresh } from './refresh.ts';
import { Settling } from './settling.ts';
import { coverOf, isUnderKeyboard, targetsOf } from './touch-point.ts';
import { WebDriverError } from './webdriver.ts';

const DONE = { kind: 'done' } as const;

/** One session on a phone of either platform, whether it is emulated, plugged in or on another machine. */
export class MobileDevice implements Device {
  readonly info: DeviceInfo;
  readonly #server: Automation;
  readonly #controls: Controls;
  readonly #host: Host;
  readonly #familiar: FamiliarScreens | undefined;
  readonly #settling: Settling;
  readonly #pointer = new RawPointer();
  readonly #events = new EventEmitter<{ event: [DeviceEvent] }>();
  #app: LaunchedApp | undefined;
  #appShouldRun = false;
  #screen: Screen | undefined;
  #rawInput: Promise<unknown> = Promise.resolve();

  constructor(info: DeviceInfo, server: Automation, controls: Controls, host: Host, familiar?: FamiliarScreens) {
    this.info = info;
    this.#server = server;
    this.#controls = controls;
    this.#host = host;
    this.#familiar = familiar;
    this.#settling = new Settling(familiar);
  }

  async launch(options: LaunchOptions, signal: AbortSignal): Promise<void> {
    this.#appShouldRun = false;
    this.#app = await this.#host
      .launch(options, (event) => this.#events.emit('event', event), signal)
      .catch(this.#asFault('launchFailed', `start ${options.app.name}`));
    this.#appShouldRun = true;
    this.#settling.acted({ kind: 'restart' });
  }

  async read(signal: AbortSignal): Promise<Screen> {
    this.#host.checkApp?.();
    const screen = await this.#settling.read(() =>
      this.#look(signal).catch(this.#asFault('unreadable', 'read the screen')),
    );
    this.#host.checkApp?.();
    const known = messagesOn(this.#screen);
    for (const text of messagesOn(screen))
      if (!known.includes(text)) this.#events.emit('event', { kind: 'message', text });
    return (this.#screen = screen);
  }

  changed(timeoutMs: number, signal: AbortSignal): Promise<void> {
    return this.#settling.changed(timeoutMs, signal);
  }

  async perform(action: Action, signal: AbortSignal): Promise<ActionOutcome> {
    let outcome: ActionOutcome | undefined;
    try {
      const moment = { device: this, screen: this.#screen ?? (await this.read(signal)), signal };
      outcome = await this.#perform(action, moment).catch(this.#asFault('unsupported', 'carry out the action'));
      return outcome;
    } finally {
      this.#settling.acted(outcome?.kind === 'done' ? action : undefined);
    }
  }

  async screenshot(exact: boolean): Promise<Picture> {
    const frame = exact ? undefined : this.#host.frames.newest;
    if (frame) return frame;
    const png = await this.#server.ask<string>('/screenshot').catch(this.#asFault('unreadable', 'take a screenshot'));
    return pictureOf(Buffer.from(png, 'base64'), this.#host.unitsPerPixel);
  }

  onEvent(listener: (event: DeviceEvent) => void): () => void {
    this.#events.on('event', listener);
    return () => this.#events.off('event', listener);
  }

  onFrame(listener: (frame: Picture) => void): () => void {
    return this.#host.frames.listen(listener);
  }

  input(input: RawInput): Promise<void> {
    const gesture = input.kind === 'pointer' || input.kind === 'wheel' ? this.#pointer.add(input) : undefined;
    const send = async (): Promise<void> => {
      if (gesture) await this.#server.act('/actions', pointerActions(gesture));
      else if (input.kind === 'key') await this.#controls.press(input.key);
      else if (input.kind === 'text') await this.#controls.insert(input.text);
      else return;
      this.#settling.acted();
    };
    const sent = this.#rawInput.then(send).catch(this.#asFault('unsupported', 'take the input'));
    this.#rawInput = sent.catch(() => {});
    return sent;
  }

  async close(): Promise<void> {
    this.#host.frames.close();
    this.#events.removeAllListeners();
    await this.#host.close().catch((error: unknown) => {
      // A device that has gone keeps its undo list until it is next opened.
      if (!(error instanceof DeviceError)) throw error;
    });
    this.#familiar?.save();
  }

  async #look(signal: AbortSignal): Promise<Screen> {
    const screen = await this.#controls.read(signal);
    const outsideApp = this.#app !== undefined && screen.location !== this.#app.id;
    if (outsideApp) await this.#noticeCrash(signal);
    return { ...screen, outsideApp };
  }

  async #noticeCrash(signal: AbortSignal): Promise<void> {
    const log = this.#appShouldRun ? await this.#app?.postMortem?.(signal) : undefined;
    // The mirror reads at any time, so the app may have been ended on purpose meanwhile.
    if (log === undefined || !this.#appShouldRun) return;
    this.#appShouldRun = false;
    this.#events.emit('event', { kind: 'crash', log });
  }

  async #perform(action: Action, moment: Moment): Promise<ActionOutcome> {
    for (const element of targetsOf(action)) {
      const obstacle = await this.#clearWayTo(element, moment);
      if (obstacle) return obstacle;
    }
    switch (action.kind) {
      case 'tap':
      case 'doubleTap':
      case 'longPress':
      case 'tapAt':
      case 'swipe':
      case 'drag':
        await this.#touch(action as TouchAction, moment);
        return DONE;
      case 'scroll':
      case 'reveal':
        await this.#touch(action, moment);
        // A screen may be too short to scroll out what the keyboard keeps from being listed.
        if (moment.screen.keyboard && !this.#controls.seesUnderKeyboard) await this.#controls.hideKeyboard(moment);
        return DONE;
      case 'type':
        return this.#controls.fill(action, moment);
      case 'setValue': {
        const { element, value } = action;
        return element.role === 'field'
          ? this.#controls.fill({ kind: 'type', element, text: value, append: false }, moment)
          : this.#controls.setValue(element, value, moment);
      }
      case 'upload':
        return choose(this, action.element, await this.#host.offerFile(action.path, moment.signal), moment.signal);
      case 'press':
        await this.#controls.press(action.key, moment.signal);
        return DONE;
      case 'open':
        await this.#launched().open(resolveLink(action.url, this.#launched().url), moment.signal);
        return DONE;
      case 'hover':
      case 'rightClick':
        throw new DeviceError('unsupported', 'A touch screen has no hover or right click. Use a long press.');
      default:
        await this.#performOnDevice(action, moment);
        return DONE;
    }
  }

  /** Moves what is in the way. The layout then moves too, so the target has to be found again. */
  async #clearWayTo(element: Element, moment: Moment): Promise<ActionOutcome | undefined> {
    const underKeyboard = isUnderKeyboard(element, moment.screen);
    if (underKeyboard && (await this.#controls.hideKeyboard(moment)) !== 'stuck') return { kind: 'stale' };
    const cover = coverOf(element, moment.screen);
    if (!underKeyboard && !cover) return undefined;
    await this.#touch({ kind: 'reveal', element }, moment);
    return { kind: 'blocked', by: cover ? describeElement(cover) : 'the keyboard' };
  }

  #touch(action: TouchAction, { screen, signal }: Moment): Promise<void> {
    return this.#server.act('/actions', pointerActions(gestureFor(action, screen)), signal);
  }

  async #performOnDevice(action: DeviceAction, moment: Moment): Promise<void> {
    const { screen, signal } = moment;
    switch (action.kind) {
      case 'back':
      case 'forward':
        return this.#controls.navigate(action.kind, moment);
      case 'home':
        return this.#controls.goHome(signal);
      case 'refresh':
        return pullToRefresh(this, screen, signal);
      case 'hideKeyboard':
        if ((await this.#controls.hideKeyboard(moment)) !== 'stuck') return;
        throw new DeviceError(
          'unsupported',
          'Nothing on this screen hides the keyboard. Press Enter, or tap what hides it in this app.',
        );
      case 'terminate':
      case 'reopen':
      case 'restart':
        return this.#direct(action.kind, signal);
      case 'background':
        await this.#controls.goHome(signal);
        if (action.ms === undefined) return;
        await sleep(action.ms, undefined, { signal });
        // An app that died in the background would be started afresh, and its crash missed.
        await this.#noticeCrash(signal);
        return this.#direct('reopen', signal);
      case 'rotate':
        return this.#host.rotate(action.orientation === 'portrait' ? 'PORTRAIT' : 'LANDSCAPE', signal);
      case 'appearance':
        return this.#host.setAppearance(action.scheme, signal);
      case 'location':
        return this.#host.setLocation(action.latitude, action.longitude, signal);
      case 'permission':
        if (await this.#host.setPermission(this.#launched().id, action.name, action.granted, signal))
          await this.#direct('restart', signal);
    }
  }

  async #direct(order: 'terminate' | 'reopen' | 'restart', signal: AbortSignal): Promise<void> {
    this.#appShouldRun = false;
    await this.#launched()[order](signal);
    this.#appShouldRun = order !== 'terminate';
  }

  #launched(): LaunchedApp {
    if (!this.#app) throw new DeviceError('launchFailed', 'No app has been launched on this device.');
    return this.#app;
  }

  #asFault(fault: DeviceError['fault'], purpose: string): (error: unknown) => never {
    return (cause) => {
      if (!(cause instanceof WebDriverError)) throw cause;
      throw new DeviceError(fault, `${this.#controls.platformName} could not ${purpose}: ${cause.message}`, { cause });
    };
  }
}

function messagesOn(screen: Screen | undefined): string[] {
  return screen?.elements.filter((each) => each.role === 'alert' && each.name).map((each) => each.name) ?? [];
}

function resolveLink(link: string, page: string | undefined): string {
  const url = URL.canParse(link) ? link : URL.parse(link, page)?.href;
  if (url) return url;
  const example = `myapp://${link.replace(/^\/+/, '')}`;
  throw new DeviceError('unsupported', `A link on a phone needs its scheme, as in ${example}.`);
}
