import * as z from 'zod/mini';
import type { ApiKey } from '../store/api-keys.ts';
import type { Engine } from './engine.ts';
import { name, parseInput } from './inputs.ts';

export const apiKeyInput = z.object({ name });

export function listApiKeys(engine: Engine): ApiKey[] {
  return engine.store.apiKeys.list();
}

/** `key` cannot be read again. */
export function createApiKey(engine: Engine, input: z.input<typeof apiKeyInput>): ApiKey & { key: string } {
  return engine.store.apiKeys.create(parseInput(apiKeyInput, input).name);
}

export function deleteApiKey(engine: Engine, apiKeyId: string): void {
  engine.store.apiKeys.remove(apiKeyId);
}
