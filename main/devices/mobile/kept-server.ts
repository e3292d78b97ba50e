import { DeviceError } from '../../domain/errors.ts';
import { poll } from '../../system/poll.ts';
import type { Automation } from './parts.ts';
import { NoAnswerError, WebDriverClient, WebDriverError } from './webdriver.ts';
import type { Endpoint } from './webdriver.ts';

export interface ServerProcess {
  endpoint: Endpoint;
  /** What it said, once it has ended. */
  lastWords(): string | undefined;
  end(): unknown;
}

/** How one kind of automation server is started on one device. */
export interface Launcher {
  deviceName: string;
  /** What to try when the server does not start. */
  advice: string;
  settings: object;
  startTimeoutMs: number;
  /** Ends any server that is there already, and starts one. */
  launch(signal: AbortSignal): Promise<ServerProcess>;
  /** Throws the reason if the device itself has gone. */
  assertConnected(): Promise<void>;
}

interface Running {
  process: ServerProcess;
  client: WebDriverClient;
  session: string;
  lost: boolean;
}

/** The automation server on one device. It starts when first needed, and again after it has died. */
export class KeptServer implements Automation {
  /** Whether it has been asked or told anything. */
  hasBeenUsed = false;
  readonly #launcher: Launcher;
  readonly #stopping = new AbortController();
  #running: Promise<Running> | undefined;

  constructor(launcher: Launcher) {
    this.#launcher = launcher;
  }

  /** The start is shared by all callers, so a cancel ends only this caller's wait. */
  async ready(signal?: AbortSignal): Promise<Running> {
    signal?.throwIfAborted();
    const known = (this.#running ??= this.#start(this.#stopping.signal));
    const { promise, resolve, reject } = Promise.withResolvers<Running>();
    const cancel = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', cancel);
    known.then(resolve, (error: unknown) => {
      if (this.#running === known) this.#running = undefined;
      reject(error);
    });
    const running = await promise.finally(() => signal?.removeEventListener('abort', cancel));
    if (isAlive(running)) return running;
    if (this.#running === known) this.#running = undefined;
    return this.ready(signal);
  }

  /** It changes nothing, and so is sent again if the server has died. */
  async ask<T>(path: string, signal?: AbortSignal, body?: object): Promise<T> {
    const request = (): Promise<T> => this.#request(body ? 'POST' : 'GET', path, body, signal);
    return request().catch((error: unknown) => {
      if (error instanceof DeviceError && error.cause instanceof NoAnswerError && !error.cause.timedOut)
        return request();
      throw error;
    });
  }

  async act(path: string, body: object, signal?: AbortSignal): Promise<void> {
    await this.#request('POST', path, body, signal);
  }

  /** The server asks for no password, so it is not left running. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    const running = await this.#running?.catch(() => undefined);
    if (!running || !isAlive(running)) return;
    await running.client.request('DELETE', running.session, { timeoutMs: 2000 }).catch(() => {});
    await end(running);
  }

  async #request<T>(method: 'GET' | 'POST', path: string, body?: object, signal?: AbortSignal): Promise<T> {
    this.hasBeenUsed = true;
    const running = await this.ready(signal);
    try {
      return await running.client.request<T>(method, running.session + path, { body, signal });
    } catch (error) {
      const sessionGone = error instanceof WebDriverError && error.code === 'invalid session id';
      if (!(error instanceof NoAnswerError) && !sessionGone) throw error;
      await end(running);
      await this.#launcher.assertConnected();
      const cause = error instanceof NoAnswerError ? error : new NoAnswerError(false, error);
      const message = `The automation server on ${this.#launcher.deviceName} stopped answering (${cause.message}).`;
      throw new DeviceError(cause.timedOut ? 'notResponding' : 'disconnected', message, { cause });
    }
  }

  async #start(signal: AbortSignal): Promise<Running> {
    const { deviceName, advice, settings, startTimeoutMs } = this.#launcher;
    const process = await this.#launcher.launch(signal);
    const client = new WebDriverClient(process.endpoint);
    const running = { process, client, session: '', lost: false };
    try {
      const answers = (): Promise<unknown> =>
        client.request('GET', '/status', { timeoutMs: 2000 }).catch(() => !isAlive(running));
      const answered = await poll(answers, { timeoutMs: startTimeoutMs, everyMs: 30, signal });
      if (!answered || !isAlive(running)) throw new Error(process.lastWords() || 'It did not answer in time.');
      const body = { capabilities: { firstMatch: [{}], alwaysMatch: {} } };
      const { sessionId } = await client.request<{ sessionId: string }>('POST', '/session', { body, signal });
      running.session = `/session/${sessionId}`;
      await client.request('POST', `${running.session}/appium/settings`, { body: { settings }, signal });
      return running;
    } catch (cause) {
      await end(running);
      signal.throwIfAborted();
      await this.#launcher.assertConnected();
      const message = `The automation server did not start on ${deviceName}. ${advice}`;
      throw new DeviceError('unavailable', `${message}\n${String(cause)}`, { cause });
    }
  }
}

function isAlive({ lost, process }: Running): boolean {
  return !lost && process.lastWords() === undefined;
}

async function end(running: Running): Promise<void> {
  if (running.lost) return;
  running.lost = true;
  running.client.close();
  await running.process.end();
}
