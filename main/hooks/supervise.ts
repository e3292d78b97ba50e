import type { Ending, Job } from './job.ts';
import { startOnPosix } from './start-on-posix.ts';
import { startOnWindows } from './start-on-windows.ts';

/** How long output is still read after the hook has ended, if a child that would not die holds the pipe. */
const DRAIN_MS = 2000;

/** Runs a command to its end, its time limit or its cancellation, and leaves none of its processes behind. */
export async function supervise(job: Job): Promise<Ending> {
  if (job.signal.aborted) return { kind: 'cancelled' };
  const { child, exited, interrupt, sweep } = process.platform === 'win32' ? startOnWindows(job) : startOnPosix(job);
  const outputs = [child.stdout, child.stderr].filter((stream) => stream !== null);
  const drained = Promise.all(
    outputs.map(
      (stream) => new Promise((resolve) => stream.setEncoding('utf8').on('data', job.onOutput).on('close', resolve)),
    ),
  );
  const stopped = Promise.withResolvers<Ending>();
  const cancel = (): void => stopped.resolve({ kind: 'cancelled' });
  job.signal.addEventListener('abort', cancel);
  let timer = setTimeout(() => stopped.resolve({ kind: 'timedOut' }), job.timeoutMs);
  try {
    const ending = await Promise.race([exited, stopped.promise]);
    if (child.pid && (ending.kind === 'timedOut' || ending.kind === 'cancelled')) await interrupt(child.pid);
    clearTimeout(timer);
    timer = setTimeout(() => outputs.forEach((stream) => stream.destroy()), DRAIN_MS);
    await drained;
    return ending;
  } finally {
    clearTimeout(timer);
    job.signal.removeEventListener('abort', cancel);
    if (child.pid) sweep(child.pid);
  }
}
