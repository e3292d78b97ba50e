import { hash } from 'node:crypto';
import { UserError } from '../domain/errors.ts';
import { tryLock } from '../system/lock.ts';
import type { Engine } from './engine.ts';

/** Two set-ups of one data folder would write into each other's downloads. */
export async function asSoleSetup<T>(engine: Engine, platform: 'Android' | 'iOS', work: () => Promise<T>): Promise<T> {
  const unlock = tryLock(`setup-${platform}-${hash('sha1', engine.home)}`);
  if (!unlock) throw new UserError(`${platform} is already being set up. Wait for that to finish.`, 'conflict');
  return work().finally(unlock);
}
