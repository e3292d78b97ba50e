import { execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';
import type { Ending, Job, Started } from './job.ts';

export function startOnWindows({ command: [program = '', ...args], input, environment, scratch }: Job): Started {
  const child = spawn(program, args, {
    cwd: scratch,
    env: environment,
    windowsHide: true,
  });
  child.stdin.on('error', () => {}).end(input);
  const exited = new Promise<Ending>((resolve, reject) => {
    child.on('error', reject).on('exit', (code) => resolve({ kind: 'exited', code: code ?? 1 }));
  });
  return {
    child,
    exited,
    interrupt: (pid) => promisify(execFile)('taskkill', ['/T', '/F', '/PID', String(pid)]).catch(() => {}),
    sweep: () => {},
  };
}
