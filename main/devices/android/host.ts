import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Duplex } from 'node:stream';
import type { DeviceEvent, DeviceInfo, LaunchOptions } from '../../domain/device.ts';
import { DeviceError } from '../../domain/errors.ts';
import { MobileDevice } from '../mobile/device.ts';
import { FamiliarScreens } from '../mobile/familiar-screens.ts';
import { FrameStream } from '../mobile/frames.ts';
import type { KeptServer } from '../mobile/kept-server.ts';
import type { Host, LaunchedApp } from '../mobile/parts.ts';
import type { AdbDevice } from './adb.ts';
import { AppControl } from './app-control.ts';
import { MJPEG_PORT, MJPEG_SCALE, outlastToasts } from './automation-server.ts';
import { AndroidControls } from './controls.ts';
import { AppLog, LOGCAT_COMMAND } from './logcat.ts';
import { ownFolder } from './sdk/locations.ts';
import { SystemSettings } from './system-settings.ts';

const METRO_PORT = 8081;

/** Begins a session on an Android emulator or phone. */
export async function openAndroid(
  info: DeviceInfo,
  { adb, server, home }: { adb: AdbDevice; server: KeptServer; home: string },
  signal: AbortSignal,
): Promise<MobileDevice> {
  const isKeyboardUp = async (asking: AbortSignal): Promise<boolean> =>
    (await adb.shell('dumpsys input_method | grep mInputShown=true', asking)).ok;
  const host = new AdbHost(adb, server, join(ownFolder(home, 'undo'), `${encodeURIComponent(info.id)}.json`));
  await host.open(signal);
  return new MobileDevice(
    info,
    server,
    new AndroidControls(server, isKeyboardUp),
    host,
    new FamiliarScreens(home, info.id),
  );
}

/** An Android device's apps, log and settings, through adb. */
class AdbHost implements Host {
  readonly frames: FrameStream;
  readonly unitsPerPixel = 1;
  readonly #adb: AdbDevice;
  readonly #server: KeptServer;
  readonly #settings: SystemSettings;
  readonly #log = new AppLog((event) => this.#emit?.(event));
  #emit: ((event: DeviceEvent) => void) | undefined;
  #logcat: Duplex | undefined;
  #packageName = '';
  #prepared = Promise.resolve();

  constructor(adb: AdbDevice, server: KeptServer, undoFile: string) {
    this.#adb = adb;
    this.#server = server;
    this.#settings = new SystemSettings(adb, undoFile);
    this.frames = new FrameStream(() => adb.connect(MJPEG_PORT), 1 / MJPEG_SCALE);
  }

  /** Preparation goes on while the app is installed. If it fails, the launch or the first read says why. */
  async open(signal: AbortSignal): Promise<void> {
    this.#server.ready().catch(() => {});
    await this.#settings.restore();
    this.#prepared = this.#settings.stopAnimations(signal);
    this.#prepared.catch(() => {});
  }

  async launch(options: LaunchOptions, emit: (event: DeviceEvent) => void, signal: AbortSignal): Promise<LaunchedApp> {
    this.#emit = emit;
    const url = URL.parse(options.app.source);
    const ownPort = url && ['localhost', '127.0.0.1'].includes(url.hostname) ? [Number(url.port)] : [];
    const [app] = await Promise.all([
      AppControl.prepare(this.#adb, this.#log, options, signal),
      this.#settings.reversePorts([METRO_PORT, ...ownPort, ...options.hostPorts]),
      this.#followLog(),
      outlastToasts(this.#server, signal),
      this.#prepared,
    ]);
    this.#packageName = app.id;
    // Steps are pictured from the stream, which takes a moment to bring its first frame.
    this.frames.keepOpen();
    await app.restart(signal);
    return app;
  }

  checkApp(): void {
    this.#log.flush();
    if (this.#log.hang === undefined) return;
    const reason = this.#log.hang && ` Android says: ${this.#log.hang}`;
    throw new DeviceError('notResponding', `${this.#packageName} is not responding.${reason}`);
  }

  async rotate(orientation: string, signal: AbortSignal): Promise<void> {
    await this.#settings.rememberRotation(signal);
    await this.#server.act('/orientation', { orientation }, signal);
  }

  setAppearance(scheme: 'light' | 'dark', signal: AbortSignal): Promise<void> {
    return this.#settings.setAppearance(scheme, signal);
  }

  setLocation(latitude: number, longitude: number, signal: AbortSignal): Promise<void> {
    return this.#settings.setLocation(latitude, longitude, signal);
  }

  setPermission(packageName: string, name: string, granted: boolean, signal: AbortSignal): Promise<boolean> {
    return this.#settings.setPermission(packageName, name, granted, signal);
  }

  async offerFile(path: string, signal: AbortSignal): Promise<string> {
    await this.#settings.offerFile(path, signal);
    return basename(path);
  }

  async close(): Promise<void> {
    this.#logcat?.destroy();
    await this.#prepared.catch(() => {});
    await this.#settings.restore();
  }

  async #followLog(): Promise<void> {
    if (this.#logcat && !this.#logcat.destroyed) return;
    this.#logcat = await this.#adb.stream(LOGCAT_COMMAND);
    createInterface({ input: this.#logcat })
      .on('line', (line) => this.#log.add(line))
      .on('error', () => this.#log.flush());
  }
}
