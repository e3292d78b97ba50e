// Starts the installed browser, or connects to a Playwright server.
import { type ChildProcess, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import type * as Playwright from 'playwright-core';
import type { Browser, ConnectOverCDPTransport } from 'playwright-core';
import { DeviceError } from '../../domain/errors.ts';
import { reasonOf } from './faults.ts';
import { findBrowser } from './find-browser.ts';
import { PREFERENCES, switchesFor } from './switches.ts';

export interface RunningBrowser {
  browser: Browser;
  stop(): Promise<void>;
}

const CONNECT_MS = 30_000;
const NO_SANDBOX = /No usable sandbox|SUID sandbox|Failed to move to new namespace/;
/** The browser ends when its pipe closes, so this removes the profile even after Tapdeck was killed. */
const RUN_THEN_CLEAN = 'profile=$1; shift; "$@"; exec 3>&- 4>&-; rm -rf "$profile" || { sleep 1; rm -rf "$profile"; }';

/** Required, since an import would first search its megabytes of source for what it exports. */
function loadPlaywright(): typeof Playwright {
  return createRequire(import.meta.url)('playwright-core');
}

export async function connectToServer(url: string): Promise<RunningBrowser> {
  const { chromium } = loadPlaywright();
  const browser = await chromium.connect(url, { timeout: CONNECT_MS }).catch((error) => {
    throw new DeviceError('unavailable', `No Playwright server answered at ${new URL(url).origin}: ${reasonOf(error)}`);
  });
  return { browser, stop: () => browser.close() };
}

/** The process is ours rather than Playwright's, so that it starts while Playwright is still loading. */
export async function startBrowser(sandboxed = process.getuid?.() !== 0): Promise<RunningBrowser> {
  const program = findBrowser();
  if (!program)
    throw new DeviceError(
      'unavailable',
      'No browser was found. Install Chrome, Edge or Chromium, or name one in TAPDECK_BROWSER.',
    );
  const profile = createProfile();
  const child = spawnBrowser(program, profile, sandboxed);
  let complaints = '';
  child.stderr?.on('data', (chunk) => (complaints = (complaints + chunk).slice(-4000)));
  const ended = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
  const stop = async (): Promise<void> => {
    kill(child);
    await ended;
    await rm(profile, { recursive: true, force: true, maxRetries: 5, retryDelay: 20 });
  };
  try {
    const transport = pipeTransport(child);
    const { chromium } = loadPlaywright();
    const options = { artifactsDir: profile, isLocal: true, noDefaults: true, timeout: CONNECT_MS };
    const gone = ended.then(() => Promise.reject(new Error('it exited at once')));
    return { browser: await Promise.race([chromium.connectOverCDP(transport, options), gone]), stop };
  } catch (error) {
    await stop();
    // Containers often forbid the namespaces that the sandbox needs.
    if (sandboxed && NO_SANDBOX.test(complaints)) return startBrowser(false);
    const reason = complaints.trim().split('\n').at(-1) || reasonOf(error);
    throw new DeviceError('unavailable', `The browser ${program} did not start: ${reason}`, { cause: error });
  }
}

function createProfile(): string {
  const profile = mkdtempSync(join(tmpdir(), 'tapdeck-browser-'));
  mkdirSync(join(profile, 'Default'));
  writeFileSync(join(profile, 'Default', 'Preferences'), JSON.stringify(PREFERENCES));
  return profile;
}

function spawnBrowser(program: string, profile: string, sandboxed: boolean): ChildProcess {
  const switches = switchesFor(profile, sandboxed);
  const windows = process.platform === 'win32';
  return spawn(
    windows ? program : '/bin/sh',
    windows ? switches : ['-c', RUN_THEN_CLEAN, 'sh', profile, program, ...switches],
    {
      // In a process group of its own, Ctrl-C does not reach it, and teardown can still use it.
      detached: !windows,
      // Its sockets, shared memory and crash dumps go into the profile, by a path short enough for a socket's name.
      cwd: profile,
      env: { ...process.env, BREAKPAD_DUMP_LOCATION: profile, ...(process.platform === 'linux' && { TMPDIR: '.' }) },
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    },
  );
}

/** Nothing in the profile is worth an orderly exit. */
function kill(child: ChildProcess): void {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
}

/** The DevTools pipe carries JSON messages, each ended by a zero byte. */
function pipeTransport(child: ChildProcess): ConnectOverCDPTransport {
  const [toBrowser, fromBrowser] = [child.stdio[3] as Writable, child.stdio[4] as Readable];
  const transport: ConnectOverCDPTransport = {
    send(message) {
      // The keys of a word go in one write, since each write wakes the browser.
      if (!toBrowser.writableCorked) {
        toBrowser.cork();
        setImmediate(() => toBrowser.uncork());
      }
      toBrowser.write(`${JSON.stringify(message)}\0`);
    },
    close: () => void toBrowser.destroy(),
  };
  let partial = '';
  fromBrowser.setEncoding('utf8').on('data', (chunk: string) => {
    const messages = chunk.split('\0');
    messages[0] = partial + messages[0];
    partial = messages.pop() ?? '';
    // Playwright expects each message in a task of its own.
    for (const message of messages) setImmediate(() => transport.onmessage?.(JSON.parse(message)));
  });
  fromBrowser.on('close', () => setImmediate(() => transport.onclose?.()));
  // A broken pipe is reported by the close that follows it.
  for (const stream of [toBrowser, fromBrowser]) stream.on('error', () => {});
  return transport;
}
