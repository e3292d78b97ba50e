import { poll } from '../../system/poll.ts';
import type { Automation, LaunchedApp } from '../mobile/parts.ts';
import type { AppLog } from './app-log.ts';
import type { Simulator } from './simulator.ts';

/** XCUIApplicationState. The states between these two are in the background. */
const [NOT_RUNNING, IN_FRONT] = [1, 4];
const COMES_TO_FRONT_MS = 10_000;

function stateOf(agent: Automation, bundleId: string, signal: AbortSignal): Promise<number> {
  return agent.ask<number>('/wda/apps/state', signal, { bundleId });
}

export async function isRunning(agent: Automation, bundleId: string, signal: AbortSignal): Promise<boolean> {
  return (await stateOf(agent, bundleId, signal)) > NOT_RUNNING;
}

interface Launch {
  id: string;
  url?: string;
  schemes: string[];
  environment: Record<string, string>;
  log: AppLog;
}

/** The app under test on one simulator: an installed app, or a page in Safari. */
export class AppControl implements LaunchedApp {
  readonly id: string;
  readonly url: string | undefined;
  readonly #simulator: Simulator;
  readonly #agent: Automation;
  readonly #launch: Launch;

  constructor(simulator: Simulator, agent: Automation, launch: Launch) {
    this.id = launch.id;
    this.url = launch.url;
    this.#simulator = simulator;
    this.#agent = agent;
    this.#launch = launch;
  }

  async restart(signal: AbortSignal): Promise<void> {
    this.#launch.log.beginRun();
    await this.#simulator.launch(this.id, this.#launch.environment, signal);
    // simctl answers once there is a process. A step would find the home screen, and the app would seem to have ended.
    const isInFront = async (): Promise<boolean> => (await stateOf(this.#agent, this.id, signal)) === IN_FRONT;
    await poll(isInFront, { timeoutMs: COMES_TO_FRONT_MS, everyMs: 50, signal });
    if (this.url) await this.open(this.url, signal);
  }

  async reopen(signal: AbortSignal): Promise<void> {
    if (!(await isRunning(this.#agent, this.id, signal))) return this.restart(signal);
    await this.#agent.act('/wda/apps/activate', { bundleId: this.id }, signal);
  }

  terminate(signal: AbortSignal): Promise<void> {
    return this.#simulator.terminate(this.id, signal);
  }

  async open(url: string, signal: AbortSignal): Promise<void> {
    const scheme = URL.parse(url)?.protocol.slice(0, -1);
    if (scheme && this.#launch.schemes.includes(scheme)) await this.#simulator.approveScheme(scheme, this.id, signal);
    await this.#simulator.simctl('openurl', [url], { purpose: `open ${url}`, fault: 'launchFailed', signal });
  }

  async postMortem(signal: AbortSignal): Promise<string | undefined> {
    return (await isRunning(this.#agent, this.id, signal)) ? undefined : this.#launch.log.describeEnd(signal);
  }
}
