import type { DeviceEvent } from '../../domain/device.ts';

/** The server's own lines hold whole screens and typed text, so they stay on the device. */
export const LOGCAT_COMMAND = "logcat -v threadtime -b main -b system -b crash -T 1 appium:S '*:I'";

const LINE = /^\S+ \S+\s+(\d+)\s+\d+ ([VDIWEF]) (.*?)\s*: (.*)$/;
const CRASH_TAGS = new Set(['AndroidRuntime', 'DEBUG']);
/** A stack trace comes as one burst of lines, with nothing to mark the last. */
const TRACE_PAUSE_MS = 100;
const LONGEST_TRACE_LINES = 300;

/** Picks one app's log lines, crashes and hangs out of the device's log. */
export class AppLog {
  /** Android's reason, once it has found the app not responding. */
  hang: string | undefined;
  readonly #emit: (event: DeviceEvent) => void;
  #packageName = '';
  #processes = new Set<string>();
  #trace: { writer: string; lines: string[]; timer: NodeJS.Timeout } | undefined;

  constructor(emit: (event: DeviceEvent) => void) {
    this.#emit = emit;
  }

  /** Call it before each start of the app. */
  follow(packageName: string): void {
    this.flush();
    this.#packageName = packageName;
    this.#processes = new Set();
    this.hang = undefined;
  }

  /** Adds a line of Tapdeck's own. */
  note(text: string): void {
    this.#emit({ kind: 'log', level: 'info', text: `Tapdeck: ${text}` });
  }

  add(line: string): void {
    const [, pid = '', priority = '', tag = '', message = ''] = LINE.exec(line) ?? [];
    if (CRASH_TAGS.has(tag) && 'EF'.includes(priority)) this.#addToTrace(pid, message);
    else if (tag === 'ActivityManager') this.#noteProcess(message);
    else if (this.#processes.has(pid)) {
      const level = priority === 'I' ? 'info' : priority === 'W' ? 'warning' : 'error';
      this.#emit({ kind: 'log', level, text: `${tag}: ${message}` });
    }
  }

  /** Reports a crash whose trace may still be coming in. */
  flush(): void {
    if (!this.#trace || !this.#isOurs(this.#trace.lines)) return;
    this.#endTrace();
  }

  #noteProcess(message: string): void {
    const [, pid, started] = /^Start proc (\d+):([\w.]+)/.exec(message) ?? [];
    if (pid && started === this.#packageName) this.#processes.add(pid);
    if (/^ANR in ([\w.]+)(?: |$)/.exec(message)?.[1] === this.#packageName) this.hang = '';
    else if (this.hang === '' && message.startsWith('Reason: ')) this.hang = message.slice('Reason: '.length);
  }

  #addToTrace(writer: string, message: string): void {
    if (this.#trace?.writer !== writer) this.#endTrace();
    this.#trace ??= { writer, lines: [], timer: setTimeout(() => this.#endTrace(), TRACE_PAUSE_MS).unref() };
    if (this.#trace.lines.length < LONGEST_TRACE_LINES) this.#trace.lines.push(message);
    this.#trace.timer.refresh();
  }

  #endTrace(): void {
    const trace = this.#trace;
    this.#trace = undefined;
    clearTimeout(trace?.timer);
    if (trace && this.#isOurs(trace.lines)) this.#emit({ kind: 'crash', log: trace.lines.join('\n') });
  }

  /** Java names the process in one way, and native code in another. */
  #isOurs(lines: string[]): boolean {
    return lines.some((line) => /(?:^Process: |>>> )([\w.]+)/.exec(line)?.[1] === this.#packageName);
  }
}
