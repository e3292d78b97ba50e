import * as http from 'node:http';
import * as https from 'node:https';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { messageOf } from '../../domain/errors.ts';

/** A server's address, or a way to open a connection to it, such as through adb. */
export type Endpoint = URL | (() => Promise<Duplex>);

/** The server answered with an error. `code` is the W3C one, such as "no such element". */
export class WebDriverError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** No answer came, so whether the request was carried out is not known. */
export class NoAnswerError extends Error {
  readonly timedOut: boolean;

  constructor(timedOut: boolean, cause: unknown) {
    super(timedOut ? 'no answer in time' : messageOf(cause), { cause });
    this.timedOut = timedOut;
  }
}

export interface RequestOptions {
  body?: object;
  signal?: AbortSignal;
  timeoutMs?: number;
}

const DEFAULT_TIMEOUT_MS = 60_000;
/** UiAutomator2 closes a connection that has been idle for a minute, and an action sent just then would be lost. */
const IDLE_MS = 30_000;

/** JSON over HTTP in WebDriver's style, on connections that stay open. It never resends a request. */
export class WebDriverClient {
  readonly #base: URL;
  readonly #transport: typeof http | typeof https;
  readonly #agent: http.Agent;

  constructor(endpoint: Endpoint) {
    this.#base = endpoint instanceof URL ? endpoint : new URL('http://localhost');
    this.#transport = this.#base.protocol === 'https:' ? https : http;
    this.#agent = new this.#transport.Agent({ keepAlive: true, timeout: IDLE_MS });
    if (endpoint instanceof URL) return;
    this.#agent.createConnection = (_options, opened) => {
      endpoint().then(
        (socket) => opened?.(null, socket),
        (error: Error) => opened?.(error, undefined as never),
      );
      return undefined;
    };
  }

  /** Gives the `value` of the answer. */
  async request<T>(method: 'GET' | 'POST' | 'DELETE', path: string, options: RequestOptions = {}): Promise<T> {
    const deadline = AbortSignal.timeout(options.timeoutMs ?? DEFAULT_TIMEOUT_MS);
    const signal = options.signal ? AbortSignal.any([options.signal, deadline]) : deadline;
    let status: number;
    let answer: string;
    try {
      const response = await this.open(method, path, signal, method === 'POST' ? (options.body ?? {}) : undefined);
      status = response.statusCode ?? 0;
      answer = await text(response);
    } catch (error) {
      options.signal?.throwIfAborted();
      throw new NoAnswerError(deadline.aborted, error);
    }
    const value = valueIn(answer);
    if (status < 400 && value !== undefined) return value as T;
    const { error, message } = (value ?? {}) as { error?: string; message?: string };
    throw new WebDriverError(error ?? 'unknown error', message ?? `${method} ${path} answered ${status}`);
  }

  /** Gives the response as soon as it begins, for streams. */
  open(method: string, path: string, signal: AbortSignal, body?: object): Promise<http.IncomingMessage> {
    const url = new URL(this.#base);
    url.pathname = url.pathname.replace(/\/$/, '') + path.replace(/\?.*/, '');
    url.search = path.replace(/^[^?]*/, '');
    const headers = body && { 'content-type': 'application/json; charset=utf-8' };
    return new Promise((resolve, reject) => {
      this.#transport
        .request(url, { method, headers, signal, agent: this.#agent }, resolve)
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
  }

  close(): void {
    this.#agent.destroy();
  }
}

function valueIn(answer: string): unknown {
  try {
    return (JSON.parse(answer) as { value?: unknown }).value ?? null;
  } catch {
    return undefined;
  }
}

/** The id in the answer to an element lookup. */
export function elementIdOf(found: Record<string, string>): string {
  return found['element-6066-11e4-a52e-4f735466cecf'] ?? found['ELEMENT'] ?? '';
}
