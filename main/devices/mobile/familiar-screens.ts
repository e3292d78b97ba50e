import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The screens of some hundreds of flows. */
const MOST = 10_000;

/** Hashes of the screens at which actions have come to rest on one device, the last used last. Losing them costs only time. */
export class FamiliarScreens extends Set<string> {
  readonly #file: string;

  constructor(home: string, deviceId: string) {
    const file = join(home, 'familiar-screens', `${encodeURIComponent(deviceId)}.txt`);
    super(existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []);
    this.#file = file;
  }

  save(): void {
    mkdirSync(dirname(this.#file), { recursive: true });
    writeFileSync(this.#file, [...this].slice(-MOST).join('\n'));
  }
}
