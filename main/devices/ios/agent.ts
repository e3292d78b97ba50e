import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import getPort from 'get-port';
import { DeviceError } from '../../domain/errors.ts';
import { shippedPath } from '../../system/paths.ts';
import type { Launcher, ServerProcess } from '../mobile/kept-server.ts';
import { SETTINGS } from './controls.ts';
import { agentPackage, hasDriver } from './driver.ts';
import { agentBuildsOf } from './fleet.ts';
import type { Simulator } from './simulator.ts';
import { xcrun } from './xcode.ts';

export const MJPEG_SCALE = 0.5;
const LOOPBACK = '127.0.0.1';
const BUILD_TIMEOUT_MS = 900_000;

type Worker = ServerProcess & { ended: Promise<unknown> };

/** Has Appium's driver build WebDriverAgent for one simulator, and start it there. */
export class AgentLauncher implements Launcher {
  readonly deviceName: string;
  readonly advice = 'Stop the simulator and try again.';
  /** Xcode installs the agent first, on a simulator that may still be busy with its first boot. */
  readonly startTimeoutMs = 240_000;
  readonly settings = {
    ...SETTINGS,
    mjpegServerFramerate: 15,
    mjpegFixOrientation: true,
    mjpegScalingFactor: MJPEG_SCALE * 100,
  };
  readonly #home: string;
  readonly #simulator: Simulator;
  #mjpegPort = 0;

  constructor(home: string, simulator: Simulator) {
    this.#home = home;
    this.#simulator = simulator;
    this.deviceName = simulator.name;
  }

  /** Gives the folder of the build. One is made for each version of the agent and of Xcode, whose libraries it holds. */
  async build(signal?: AbortSignal): Promise<string> {
    if (!hasDriver(this.#home))
      throw new DeviceError(
        'unavailable',
        "Appium's XCUITest driver, which drives simulators, is not here yet. Run: tapdeck devices setup --ios",
      );
    const { version } = JSON.parse(readFileSync(join(agentPackage(this.#home), 'package.json'), 'utf8'));
    const xcode = (await xcrun(['xcodebuild', '-version'], { signal })).split(/\s+/).at(-1);
    const folder = join(agentBuildsOf(this.#home, this.#simulator.udid), `${version}-${xcode}`);
    if (isBuilt(folder)) return folder;

    const worker = await this.#startWorker('build', folder);
    const giveUp = AbortSignal.any([AbortSignal.timeout(BUILD_TIMEOUT_MS), ...(signal ? [signal] : [])]);
    await Promise.race([worker.ended, once(giveUp, 'abort').then(worker.end)]);
    signal?.throwIfAborted();
    if (isBuilt(folder)) return folder;
    throw new DeviceError('unavailable', `Xcode could not build WebDriverAgent.\n${worker.lastWords()}`);
  }

  async launch(signal: AbortSignal): Promise<ServerProcess> {
    return this.#startWorker('run', await this.build(signal));
  }

  assertConnected(): Promise<void> {
    return this.#simulator.assertRunning();
  }

  async connectToFrames(): Promise<Duplex> {
    const socket = connect(this.#mjpegPort, LOOPBACK);
    await once(socket, 'connect');
    return socket;
  }

  /** Simulators share this machine's ports, so each start takes free ones. */
  async #startWorker(task: 'build' | 'run', derivedDataPath: string): Promise<Worker> {
    const port = await getPort({ host: LOOPBACK });
    this.#mjpegPort = await getPort({ host: LOOPBACK });
    const options = {
      device: { udid: this.#simulator.udid },
      platformName: 'iOS',
      platformVersion: this.#simulator.iosVersion,
      derivedDataPath,
      usePrebuiltWDA: true,
      showXcodeLog: true,
      wdaLaunchTimeout: this.startTimeoutMs,
      // It holds for the picture stream too.
      wdaBindingIP: LOOPBACK,
      wdaLocalPort: port,
      mjpegServerPort: this.#mjpegPort,
    };
    const args = [shippedPath('resources', 'ios', 'run-agent.js'), task, agentPackage(this.#home)];
    // Detached, so that Ctrl-C does not end it before it has ended xcodebuild.
    const child = spawn(process.execPath, [...args, JSON.stringify(options)], { detached: true });
    let said = '';
    for (const output of [child.stdout, child.stderr])
      output.setEncoding('utf8').on('data', (text: string) => (said = (said + text).slice(-50_000)));
    child.stdin.on('error', () => {});
    let hasEnded = false;
    const ended = once(child, 'close')
      .catch((error: Error) => (said += error.message))
      .then(() => (hasEnded = true));
    return {
      endpoint: new URL(`http://${LOOPBACK}:${port}`),
      ended,
      lastWords: () => (hasEnded ? errorsIn(said) : undefined),
      end: () => (child.stdin.end(), ended),
    };
  }
}

/** Xcode writes this file last. */
function isBuilt(folder: string): boolean {
  return globSync('Build/Products/*.xctestrun', { cwd: folder }).length > 0;
}

/** Xcode prints every call of the compiler. */
function errorsIn(output: string): string {
  const lines = output.trim().split('\n');
  const errors = lines.filter((line) => /\berror:|Error Domain=/.test(line));
  return (errors.length > 0 ? errors.slice(0, 5) : lines.slice(-5)).map((line) => line.slice(0, 500)).join('\n');
}
