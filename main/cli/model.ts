import type { Engine } from '../app/engine.ts';
import {
  chooseEndpoint,
  chooseLocalModel,
  chooseNoModel,
  downloadModel,
  modelSetting,
  testModel,
  tryModel,
} from '../app/models.ts';
import { UserError } from '../domain/errors.ts';
import { formatBytes, formatDuration } from '../domain/format.ts';
import { discoverModels } from '../models/discover.ts';
import { findLlamaServer, INSTALL_LLAMA_SERVER } from '../models/llama-server.ts';
import { endpointOf, type EndpointFlags } from './endpoint.ts';
import { withEngine } from './with-engine.ts';

function showChoice(engine: Engine): void {
  const setting = modelSetting(engine);
  if (!setting) return console.log('No model is used.');
  console.log(`Runs use ${setting.kind === 'local' ? setting.path : `${setting.name} at ${setting.url}`}.`);
  if (setting.kind === 'local' && !findLlamaServer()) console.warn(`warning: ${INSTALL_LLAMA_SERVER}`);
}

function changing(change: (engine: Engine) => unknown): Promise<void> {
  return withEngine(async (engine) => {
    await change(engine);
    showChoice(engine);
  });
}

export async function list(): Promise<void> {
  await withEngine(showChoice);
  for (const { server, name, hasVision } of await discoverModels())
    console.log(`  ${name}  ${server}${hasVision ? ', reads screenshots' : ''}`);
}

export async function choose(model: string | undefined, flags: EndpointFlags): Promise<void> {
  const endpoint = endpointOf(flags) ?? (await discoverModels()).find(({ name }) => name === model);
  if (endpoint) return changing((engine) => chooseEndpoint(engine, endpoint));
  if (model === undefined)
    throw new UserError('Name a model from "tapdeck model list" or a .gguf file, or give --model-url and --model.');
  return changing((engine) => chooseLocalModel(engine, model));
}

export function download(): Promise<void> {
  let shown = -1;
  const onProgress = (received: number, total: number): void => {
    const tenths = Math.floor((10 * received) / total);
    if (tenths > shown) console.error(`${tenths * 10}% of ${formatBytes(total)}`);
    shown = tenths;
  };
  return changing((engine) => downloadModel(engine, { onProgress }));
}

export async function test(): Promise<void> {
  const { name, durationMs } = await withEngine((engine) => testModel(engine, new AbortController().signal));
  console.log(`${name} answered in ${formatDuration(durationMs)}.`);
}

export async function trial(): Promise<void> {
  const name = await withEngine((engine) => tryModel(engine, new AbortController().signal));
  console.log(`${name} tells true from false.`);
}

export function off(): Promise<void> {
  return changing(chooseNoModel);
}
