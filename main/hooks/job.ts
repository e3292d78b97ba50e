import type { ChildProcess } from 'node:child_process';
import type { Variables } from '../domain/project.ts';

export interface Job {
  /** The sandbox's words, if there is one. */
  prefix: string[];
  command: string[];
  /** For its standard input. */
  input?: string;
  environment: Variables;
  scratch: string;
  timeoutMs: number;
  signal: AbortSignal;
  onOutput(text: string): void;
}

export type Ending = { kind: 'exited'; code: number } | { kind: 'notStarted' | 'timedOut' | 'cancelled' };

export interface Started {
  child: ChildProcess;
  exited: Promise<Ending>;
  /** Kills a hook that is still running, with all that it started. */
  interrupt(pid: number): Promise<unknown>;
  /** Kills what an ended hook left behind. */
  sweep(pid: number): void;
}
