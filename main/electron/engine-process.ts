// The engine runs on Node, outside Electron. So no fuse bears on hooks, no native module is loaded beside
// Electron's own libraries (sharp's GLib crashes it on Linux), and teardown outlives a crash of the window.
// Not so on Windows, which ends a child with its parent. A detached one would have no console to share.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { shellEnv } from 'shell-env';
import { shippedPath } from '../system/paths.ts';

const SHELL_PATIENCE_MS = 10_000;
const LAST_WORDS = 2000;

export interface EngineProcess {
  /** Where it serves the app. */
  url: Promise<string>;
  /** Rejects with its last words if it failed. */
  ended: Promise<void>;
  /** Has it cancel its runs, see their teardown through, and end. */
  stop(): void;
}

/** The installers carry a Node. In a checkout, `npm start` has put one on the PATH. */
export async function startEngineProcess(isPackaged: boolean): Promise<EngineProcess> {
  const node = isPackaged ? shippedPath('runtime', process.platform === 'win32' ? 'node.exe' : 'node') : 'node';
  // An app that is started from the Dock or a launcher lacks the shell's PATH, where interpreters and adb are found.
  const shellVariables = isPackaged ? await Promise.race([shellEnv(), setTimeout(SHELL_PATIENCE_MS, {})]) : {};
  const child = spawn(node, [shippedPath('dist', 'electron-engine.js')], {
    env: { ...process.env, ...shellVariables },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    // Its children share its hidden console, so none of them flashes a window.
    windowsHide: true,
  });
  let said = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => (said = (said + text).slice(-LAST_WORDS)));
  const drained = child.stderr && once(child.stderr, 'close');
  return {
    url: new Promise((resolve) => child.once('message', (url) => resolve(String(url)))),
    ended: Promise.all([once(child, 'exit'), drained]).then(([[code, signal]]) => {
      if (code !== 0) throw new Error(said.trim() || `Its engine ended with ${signal ?? code}.`);
    }),
    stop: () => void (child.connected && child.disconnect()),
  };
}
