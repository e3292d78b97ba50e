import type { Action, ActionOutcome } from './action.ts';
import type { Point, Size } from './geometry.ts';
import type { App } from './project.ts';
import type { Element, Platform, Screen } from './screen.ts';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
export type LaunchConfig = Record<string, Json>;
/** What an Appium server or a Selenium Grid chooses a device by. */
export type Capabilities = Record<string, Json>;

export interface DeviceInfo {
  /** What `--device` takes. */
  id: string;
  /** Another name that `--device` takes: adb's for a running emulator, and a simulator's own if no other has it. */
  serial?: string;
  name: string;
  platform: Platform;
  kind: 'browser' | 'emulator' | 'simulator' | 'phone' | 'remote';
  state: 'ready' | 'stopped' | 'booting' | 'offline' | 'unauthorized';
  /** A browser, or an emulator or simulator that Tapdeck made: sessions on it start with clean app data. */
  disposable: boolean;
}

export interface LaunchOptions {
  app: App;
  /** Start from clean app data. */
  reset: boolean;
  /** From an earlier session's `exportData`. */
  data?: string;
  config: LaunchConfig;
  /** Ports of this machine that the app must reach as `localhost`. */
  hostPorts: number[];
}

export interface Picture {
  data: Uint8Array;
  format: 'jpeg' | 'png';
  /** The size of the screen that it shows, in input units. Its pixel size may differ. */
  size: Size;
}

/** Things that happen between reads. */
export type DeviceEvent =
  /** A toast or live message, which may be gone by the next read. */
  | { kind: 'message'; text: string }
  /** Sent when the request has ended; with no status if it failed. */
  | { kind: 'request'; method: string; url: string; status?: number }
  | { kind: 'log'; level: 'info' | 'warning' | 'error'; text: string }
  | { kind: 'crash'; log: string };

/** Two taps by hand that are closer together than this are a double tap. */
export const DOUBLE_TAP_MS = 400;

/** A person's input through the mirror. */
export type RawInput =
  | { kind: 'pointer'; phase: 'down' | 'move' | 'up'; point: Point }
  | { kind: 'wheel'; point: Point; deltaX: number; deltaY: number }
  | { kind: 'key'; key: string }
  | { kind: 'text'; text: string };

/** One session on a browser, an emulator, a simulator or a phone. Its faults are thrown as `DeviceError`. */
export interface Device {
  readonly info: DeviceInfo;
  /** Installs the app if need be and starts it, restarting it if it runs. */
  launch(options: LaunchOptions, signal: AbortSignal): Promise<void>;
  /** The screen after all earlier actions. It does not wait for the app to settle. A failed read throws. */
  read(signal: AbortSignal): Promise<Screen>;
  /** Resolves when the screen, or its `settled`, may differ from the last read, or after `timeoutMs`. */
  changed(timeoutMs: number, signal: AbortSignal): Promise<void>;
  /** Sends the input once, and never again by itself. */
  perform(action: Action, signal: AbortSignal): Promise<ActionOutcome>;
  /** Unless `exact`, the newest streamed frame will do. */
  screenshot(exact: boolean): Promise<Picture>;
  /** Returns the function that stops the listening. */
  onEvent(listener: (event: DeviceEvent) => void): () => void;
  /** Sends the current frame, then each new one. Returns the function that stops the stream. */
  onFrame(listener: (frame: Picture) => void): () => void;
  input(input: RawInput): Promise<void>;
  /** Which of these, from the last read, a touch at `point` would not reach. Absent where the platform cannot tell. */
  obscuredAt?(point: Point, elements: Element[]): Promise<Element[]>;
  /** The app's data, on a device that forgets it when the session ends. */
  exportData?(): Promise<string>;
  /** Ends the session and restores every device setting that it changed. */
  close(): Promise<void>;
}

export interface OpenOptions {
  viewport?: Size;
}

/** A source of devices of one kind. Creating one is cheap; the work starts with `list` or `open`. */
export interface DeviceProvider {
  list(): Promise<DeviceInfo[]>;
  /** Boots the device if it is stopped. A browser can be opened many times at once. */
  open(id: string, options: OpenOptions, signal: AbortSignal): Promise<Device>;
  /** Begins what `open` would have to wait for. Any fault is left for `open` to report. */
  prepare?(options: OpenOptions): void;
  /** Ends the processes that it started. */
  dispose(): Promise<void>;
}

export function isCalled({ id, serial }: DeviceInfo, name: string): boolean {
  return id === name || serial === name;
}
