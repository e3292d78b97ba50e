import { existsSync, readFileSync, rmSync } from 'node:fs';
import { writeFileAtomically } from '../../system/atomic-file.ts';

/**
 * How to put back what a session has changed on a device. Each entry is on disk before its change is made, so that the
 * next session can finish the job after a killed process or a pulled cable.
 */
export class UndoList<Undo> {
  readonly #file: string;
  readonly #carryOut: (entries: Undo[]) => Promise<unknown>;
  #entries: Record<string, Undo>;

  /** `carryOut` gets the latest change first. */
  constructor(file: string, carryOut: (entries: Undo[]) => Promise<unknown>) {
    this.#file = file;
    this.#carryOut = carryOut;
    this.#entries = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  }

  /** Only the first entry under a name counts, since it holds the value that the user had. */
  add(entries: Record<string, Undo>): void {
    this.#entries = { ...entries, ...this.#entries };
    writeFileAtomically(this.#file, JSON.stringify(this.#entries));
  }

  async run(): Promise<void> {
    await this.#carryOut(Object.values(this.#entries));
    this.#entries = {};
    rmSync(this.#file, { force: true });
  }
}
