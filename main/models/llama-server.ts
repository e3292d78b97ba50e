import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { execa } from 'execa';
import getPort from 'get-port';
import which from 'which';
import { endWithThisProcess } from '../system/after-exit.ts';
import { poll } from '../system/poll.ts';
import type { GgufModel } from './gguf.ts';
import type { Endpoint } from './model.ts';

const LOAD_TIMEOUT_MS = 5 * 60_000;
const CONTEXT_TOKENS = 8192;
const LOG_TAIL = 600;

export interface LlamaServer {
  endpoint: Endpoint;
  isRunning(): boolean;
  stop(): Promise<void>;
}

export function findLlamaServer(): string | undefined {
  return which.sync(process.env['TAPDECK_LLAMA_SERVER'] || 'llama-server', { nothrow: true }) ?? undefined;
}

export const INSTALL_LLAMA_SERVER =
  'llama-server is not installed. Install llama.cpp ("brew install llama.cpp", "winget install llama.cpp", or from conda-forge), or name the program in TAPDECK_LLAMA_SERVER.';

/** Serves a model on a free loopback port, behind a key so that no web page can use it. */
export async function startLlamaServer({ path, projector }: GgufModel, signal: AbortSignal): Promise<LlamaServer> {
  const program = findLlamaServer();
  if (!program) throw new Error(INSTALL_LLAMA_SERVER);
  const [port, apiKey] = [await getPort({ host: '127.0.0.1' }), randomUUID()];
  const options = {
    '--model': path,
    '--host': '127.0.0.1',
    '--port': port,
    '--ctx-size': CONTEXT_TOKENS,
    '--parallel': 1,
    ...(projector && { '--mmproj': projector }),
  };
  const server = execa(program, Object.entries(options).flat().map(String), {
    // Thinking aloud takes minutes on a CPU. An older llama-server ignores the variable, but would refuse the option.
    env: { LLAMA_API_KEY: apiKey, LLAMA_ARG_REASONING: process.env['LLAMA_ARG_REASONING'] ?? 'off' },
    reject: false,
    buffer: false,
    stdin: 'ignore',
    stdout: 'ignore',
  });
  endWithThisProcess(server.nodeChildProcess);
  let log = '';
  let isRunning = true;
  server.stderr.on('data', (chunk) => (log = (log + String(chunk)).slice(-LOG_TAIL)));
  const ended = server.then(() => void (isRunning = false));
  const stop = (): Promise<void> => (server.kill(), ended);

  const origin = `http://127.0.0.1:${port}`;
  const hasAnswered = async (): Promise<boolean> =>
    !isRunning || (await fetch(`${origin}/health`).catch(() => undefined))?.ok === true;
  const isReady = await poll(hasAnswered, { timeoutMs: LOAD_TIMEOUT_MS, everyMs: 100, signal }).catch(() => false);
  if (!isReady || !isRunning) {
    await stop();
    throw new Error(`llama-server could not load ${path}:\n${log.trim()}`);
  }
  const endpoint: Endpoint = {
    provider: 'openai',
    url: `${origin}/v1`,
    name: basename(path),
    hasVision: projector !== undefined,
    apiKey,
  };
  return { endpoint, isRunning: () => isRunning, stop };
}
