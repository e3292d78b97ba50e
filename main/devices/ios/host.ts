import { existsSync } from 'node:fs';
import { copyFile, mkdir, rm } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import type { DeviceEvent, LaunchOptions } from '../../domain/device.ts';
import { DeviceError, UserError } from '../../domain/errors.ts';
import { FrameStream } from '../mobile/frames.ts';
import { pageUrlOf } from '../mobile/page-url.ts';
import type { Automation, Host, LaunchedApp } from '../mobile/parts.ts';
import { UndoList } from '../mobile/undo-list.ts';
import { MJPEG_SCALE } from './agent.ts';
import type { AgentLauncher } from './agent.ts';
import { AppControl, isRunning } from './app-control.ts';
import { AppLog } from './app-log.ts';
import { SAFARI } from './controls.ts';
import { environmentOf } from './environment.ts';
import { prepareApp } from './install.ts';
import type { Simulator } from './simulator.ts';

/** simctl's names are the plain words. It takes "camera" though its help leaves that out. */
const PERMISSIONS = ['camera', 'location', 'microphone', 'photos', 'contacts', 'calendar', 'reminders', 'motion'];
/** The Files app, and the group whose folder is "On My iPhone". */
const LOCAL_FILES = ['com.apple.DocumentsApp', 'group.com.apple.FileProvider.LocalStorage'] as const;

type Undo = { simctl: [command: string, ...args: string[]] } | { orientation: string } | { file: string };

export interface Connection {
  simulator: Simulator;
  agent: Automation;
  launcher: AgentLauncher;
  /** Whether Tapdeck made the simulator. */
  own: boolean;
  /** Pixels for each point. */
  scale: number;
  undoFile: string;
}

/** A simulator's apps and settings. Each change goes on the undo list first. */
export class SimulatorHost implements Host {
  readonly frames: FrameStream;
  readonly unitsPerPixel: number;
  readonly #simulator: Simulator;
  readonly #agent: Automation;
  readonly #own: boolean;
  readonly #undo: UndoList<Undo>;
  readonly #offered = new Set<string>();
  #log: AppLog | undefined;

  constructor({ simulator, agent, launcher, own, scale, undoFile }: Connection) {
    this.#simulator = simulator;
    this.#agent = agent;
    this.#own = own;
    this.unitsPerPixel = 1 / scale;
    this.frames = new FrameStream(() => launcher.connectToFrames(), 1 / (scale * MJPEG_SCALE));
    this.#undo = new UndoList(undoFile, async (entries) => {
      for (const entry of entries) await this.#putBack(entry);
    });
  }

  /** Undoes what a session that was killed has left. */
  open(): Promise<void> {
    return this.#undo.run();
  }

  async launch(options: LaunchOptions, emit: (event: DeviceEvent) => void, signal: AbortSignal): Promise<LaunchedApp> {
    const environment = environmentOf(options.config);
    const url = pageUrlOf(options.app);
    const {
      bundleId: id,
      executable,
      schemes,
    } = url
      ? { bundleId: SAFARI, executable: 'MobileSafari', schemes: [] }
      : await prepareApp(this.#simulator, options, signal);
    // The keychain outlives an uninstall, and can only be emptied for all apps at once.
    if (options.reset && this.#own)
      await this.#simulator.simctl('keychain', ['reset'], { purpose: 'empty its keychain', signal });
    this.#log?.close();
    const log = (this.#log = new AppLog(this.#simulator.udid, executable, emit));
    // Steps are pictured from the stream, which takes a moment to bring its first frame.
    this.frames.keepOpen();
    const app = new AppControl(this.#simulator, this.#agent, { id, url, schemes, environment, log });
    await log.listening;
    await app.restart(signal);
    return app;
  }

  async rotate(orientation: string, signal: AbortSignal): Promise<void> {
    this.#undo.add({ orientation: { orientation: await this.#agent.ask<string>('/orientation', signal) } });
    await this.#agent.act('/orientation', { orientation }, signal);
  }

  async setAppearance(scheme: 'light' | 'dark', signal: AbortSignal): Promise<void> {
    const options = { purpose: 'change its appearance', signal };
    const before = await this.#simulator.simctl('ui', ['appearance'], options);
    this.#undo.add({ appearance: { simctl: ['ui', 'appearance', before] } });
    await this.#simulator.simctl('ui', ['appearance', scheme], options);
  }

  async setLocation(latitude: number, longitude: number, signal: AbortSignal): Promise<void> {
    this.#undo.add({ location: { simctl: ['location', 'clear'] } });
    // A number near zero would be written with an exponent.
    const place = [latitude, longitude].map((degrees) => degrees.toFixed(7)).join(',');
    await this.#simulator.simctl('location', ['set', place], { purpose: 'set its location', signal });
  }

  /** simctl cannot read a permission, so it is put back to "not asked yet". */
  async setPermission(bundleId: string, name: string, granted: boolean, signal: AbortSignal): Promise<boolean> {
    if (name === 'notifications')
      throw new DeviceError(
        'unsupported',
        'Only its own dialog sets that permission on iOS. Tap "Allow" or "Don’t Allow".',
      );
    if (!PERMISSIONS.includes(name))
      throw new UserError(`iOS has no "${name}" permission. Use ${PERMISSIONS.join(', ')}.`);
    this.#undo.add({ [`${bundleId} ${name}`]: { simctl: ['privacy', 'reset', name, bundleId] } });
    const options = { purpose: `change the ${name} permission`, signal };
    const wasRunning = await isRunning(this.#agent, bundleId, signal);
    await this.#simulator.simctl('privacy', [granted ? 'grant' : 'revoke', name, bundleId], options);
    // iOS ends the app over any permission but this one, and not at once.
    return wasRunning && name !== 'location';
  }

  async offerFile(path: string, signal: AbortSignal): Promise<string> {
    const group = await this.#simulator.groupFolder(...LOCAL_FILES, signal);
    if (!group) throw new DeviceError('unsupported', `${this.#simulator.name} has no Files app to offer the file in.`);
    const file = join(group, 'File Provider Storage', basename(path));
    if (!this.#offered.has(file) && existsSync(file))
      throw new DeviceError('unsupported', `${this.#simulator.name} has a ${basename(path)} of its own in Files.`);
    this.#undo.add({ [file]: { file } });
    this.#offered.add(file);
    await mkdir(dirname(file), { recursive: true });
    await copyFile(path, file);
    return basename(path, extname(path));
  }

  close(): Promise<void> {
    this.#log?.close();
    return this.#undo.run();
  }

  /** What the simulator refuses, as for an app that has gone since, is dropped. Only a lost simulator keeps the list. */
  async #putBack(entry: Undo): Promise<void> {
    try {
      if ('file' in entry) await rm(entry.file, { force: true });
      else if ('orientation' in entry) await this.#agent.act('/orientation', entry);
      else await this.#simulator.simctl(entry.simctl[0], entry.simctl.slice(1), { purpose: 'put a setting back' });
    } catch (error) {
      if (error instanceof DeviceError && error.fault !== 'unsupported') throw error;
    }
  }
}
