import { execFile, spawn } from 'node:child_process';
import type { Duplex } from 'node:stream';
import { promisify } from 'node:util';
import type { Ending, Job, Started } from './job.ts';

/**
 * Leads the hook's process group, and talks to Tapdeck on descriptor 3.
 * The first job waits for that line to close, which means that Tapdeck has died.
 * `cat` gives the hook a real pipe: Node's are sockets, on which Linux cannot open /dev/stderr.
 */
const SUPERVISOR = `
scratch=$1; shift; trap '' TERM
{ read -r _ <&3; /bin/rm -rf "$scratch"; kill -KILL 0; } >/dev/null 2>&1 &
{ (trap - TERM; exec "$@") 2>&1; echo "exited $?" >&3; kill -TERM 0; } | cat`;

const quote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

/** Read by a shell inside the sandbox, so that variables reach no process outside it, nor any list of processes. */
function launcher({ environment, command, input }: Job): string {
  const exports = Object.entries(environment).map(([key, value]) => `command export ${key}=${quote(value)}\n`);
  const start = `exec ${command.map(quote).join(' ')} 3>&-`;
  // printf is built into the shell, so its arguments are in no list of processes either.
  const fed = input === undefined ? `${start} </dev/null` : `printf %s ${quote(input)} | ${start}`;
  return `${exports.join('')}echo started >&3\n${fed}\n`;
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has already ended.
  }
}

/** Finds the children that have left the process group, too. */
async function descendantsOf(root: number): Promise<number[]> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=', '-o', 'ppid=']).catch(() => ({ stdout: '' }));
  const children = Map.groupBy(stdout.matchAll(/(\d+) +(\d+)/g), (row) => Number(row[2]));
  const found = new Set([root]);
  for (const pid of found) for (const row of children.get(pid) ?? []) found.add(Number(row[1]));
  return [...found];
}

export function startOnPosix(job: Job): Started {
  const child = spawn('/bin/sh', ['-c', SUPERVISOR, 'tapdeck-hook', job.scratch, ...job.prefix, '/bin/sh', '-s'], {
    cwd: job.scratch,
    env: { PATH: '/usr/bin:/bin' },
    detached: true,
    stdio: ['pipe', 'pipe', 'ignore', 'pipe'],
  });
  const exited = new Promise<Ending>((resolve, reject) => {
    let heard = '';
    child.on('error', reject);
    child.stdin?.on('error', () => {}).end(launcher(job));
    (child.stdio[3] as Duplex)
      .on('data', (chunk) => {
        heard += chunk;
        const code = /exited (\d+)\n/.exec(heard)?.[1];
        if (code)
          resolve(heard.startsWith('started') ? { kind: 'exited', code: Number(code) } : { kind: 'notStarted' });
      })
      .on('error', () => {})
      // The hook killed its own process group.
      .on('close', () => resolve({ kind: 'exited', code: 137 }));
  });
  return {
    child,
    exited,
    interrupt: async (pid) => [...(await descendantsOf(pid)), -pid].forEach(kill),
    sweep: (pid) => kill(-pid),
  };
}
