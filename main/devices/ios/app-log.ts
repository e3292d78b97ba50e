import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { DeviceEvent } from '../../domain/device.ts';
import { tryParseJson } from '../../domain/json.ts';
import { poll } from '../../system/poll.ts';
import { startXcrun } from './xcode.ts';

const KEPT_LINES = 40;
const STREAM_START_MS = 3000;
/** macOS writes its report some time after the process has gone. */
const REPORT_WAIT_MS = 5000;
const SHOWN_FRAMES = 30;

interface LogEntry {
  eventMessage?: string;
  messageType?: string;
}

interface CrashReport {
  exception?: { type?: string; signal?: string };
  faultingThread?: number;
  threads?: { frames?: { imageIndex: number; symbol?: string; imageOffset: number }[] }[];
  usedImages?: { name?: string }[];
}

/** What one app writes to a simulator's log, and what macOS reports when it crashes. */
export class AppLog {
  /** What the app writes before this has settled is lost. */
  readonly listening: Promise<unknown>;
  readonly #udid: string;
  readonly #executable: string;
  readonly #stream: ChildProcess;
  #lines: string[] = [];
  #since = Date.now();

  constructor(udid: string, executable: string, emit: (event: DeviceEvent) => void) {
    this.#udid = udid;
    this.#executable = executable;
    // Apple's frameworks write hundreds of lines a second in the app's name.
    const predicate = `process == ${JSON.stringify(executable)} AND NOT (subsystem BEGINSWITH "com.apple.")`;
    const command = ['log', 'stream', '--style', 'ndjson', '--level', 'info', '--predicate', predicate];
    const stream = (this.#stream = startXcrun(['simctl', 'spawn', udid, ...command]).on('error', () => {}));
    // It first says what it filters by.
    const signal = AbortSignal.timeout(STREAM_START_MS);
    const outputs = [stream.stdout, stream.stderr.resume()];
    this.listening = Promise.race(outputs.map((output) => once(output, 'data', { signal }))).catch(() => {});
    createInterface({ input: stream.stdout }).on('line', (line) => {
      const { eventMessage: text, messageType } = (tryParseJson(line) ?? {}) as LogEntry;
      if (!text) return;
      this.#lines = [...this.#lines.slice(1 - KEPT_LINES), text];
      emit({ kind: 'log', level: messageType === 'Error' || messageType === 'Fault' ? 'error' : 'info', text });
    });
  }

  /** Call it before each start of the app. */
  beginRun(): void {
    this.#lines = [];
    this.#since = Date.now();
  }

  /** The crash report, if one comes, and the app's last lines. */
  async describeEnd(signal: AbortSignal): Promise<string> {
    const report = await poll(() => this.#findReport(), { timeoutMs: REPORT_WAIT_MS, everyMs: 100, signal });
    return [report ?? `${this.#executable} ended, and macOS wrote no crash report.`, ...this.#lines].join('\n');
  }

  close(): void {
    this.#stream.kill();
  }

  async #findReport(): Promise<string | undefined> {
    const folder = join(homedir(), 'Library', 'Logs', 'DiagnosticReports');
    const names = await readdir(folder).catch(() => []);
    for (const name of names.filter((each) => each.startsWith(`${this.#executable}-`) && each.endsWith('.ips'))) {
      const path = join(folder, name);
      if ((await stat(path)).mtimeMs < this.#since) continue;
      // A report is a line of JSON about itself, then a JSON document, which may be half written.
      const text = await readFile(path, 'utf8');
      const report =
        text.includes(this.#udid) && (tryParseJson(text.slice(text.indexOf('\n'))) as CrashReport | undefined);
      if (report) return [...summaryOf(report), `The whole report: ${path}`].join('\n');
    }
    return undefined;
  }
}

function summaryOf({ exception, threads, faultingThread = 0, usedImages }: CrashReport): string[] {
  const frames = threads?.[faultingThread]?.frames?.slice(0, SHOWN_FRAMES) ?? [];
  return [
    `${exception?.type ?? 'Crash'} (${exception?.signal ?? 'no signal'})`,
    ...frames.map(
      ({ imageIndex, symbol, imageOffset }) =>
        `  ${usedImages?.[imageIndex]?.name ?? '?'} ${symbol ?? `+${imageOffset}`}`,
    ),
  ];
}
