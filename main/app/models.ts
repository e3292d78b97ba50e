import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import * as z from 'zod/mini';
import { describeUnfit, holdTrial, onceTried, type TrialRecords } from '../agent/model/trial.ts';
import { digest } from '../agent/replay/premises.ts';
import { UserError } from '../domain/errors.ts';
import { DEFAULT_MODEL, downloadDefaultModel, findGguf, type GgufModel } from '../models/gguf.ts';
import type { LlamaServer } from '../models/llama-server.ts';
import type { Endpoint, Model } from '../models/model.ts';
import type { DownloadOptions } from '../system/download.ts';
import type { Engine } from './engine.ts';
import { name, parseInput } from './inputs.ts';

const SETTING = 'model';
const TRIAL_SETTING = 'model.trial';
const KEY_SETTING = 'model.apiKey';

export const endpointInput = z.object({
  provider: z.enum(['openai', 'anthropic']),
  url: z.url({ protocol: /^https?$/, error: 'It must be an http or https URL.' }),
  name,
  hasVision: z.boolean(),
  apiKey: z.optional(z.string()),
});

/** The model that runs use. Its API key is kept apart, encrypted, and is never read back. */
export type ModelSetting = ({ kind: 'endpoint' } & Omit<Endpoint, 'apiKey'>) | ({ kind: 'local' } & GgufModel);

const servers = new WeakMap<Engine, { path: string; starting: Promise<LlamaServer> }>();

export function modelSetting(engine: Engine): ModelSetting | null {
  return engine.store.settings.get<ModelSetting>(SETTING) ?? null;
}

function save({ store }: Engine, setting: ModelSetting | undefined, apiKey?: string): void {
  store.transaction(() => {
    store.settings.set(SETTING, setting);
    store.settings.setSecret(KEY_SETTING, apiKey || undefined);
  });
}

export function chooseEndpoint(engine: Engine, input: Endpoint): void {
  const { apiKey, ...endpoint } = parseInput(endpointInput, input);
  save(engine, { kind: 'endpoint', ...endpoint }, apiKey);
}

/** For a form, which cannot show the key. With none given, the stored one stays, but never goes to another server. */
export function editEndpoint(engine: Engine, input: Endpoint): void {
  const setting = modelSetting(engine);
  const isSameServer = setting?.kind === 'endpoint' && URL.parse(setting.url)?.origin === URL.parse(input.url)?.origin;
  const stored = isSameServer ? engine.store.settings.getSecret(KEY_SETTING) : undefined;
  chooseEndpoint(engine, { ...input, apiKey: input.apiKey?.trim() ?? stored });
}

export interface ModelStatus {
  setting: ModelSetting | null;
  hasKey: boolean;
  /** What keeps the chosen model from running. */
  problem: string | null;
  defaultModel: string;
}

export async function describeModels(engine: Engine): Promise<ModelStatus> {
  const setting = modelSetting(engine);
  const { findLlamaServer, INSTALL_LLAMA_SERVER } = await import('../models/llama-server.ts');
  let problem: string | null = null;
  if (setting?.kind === 'local' && !findLlamaServer()) problem = INSTALL_LLAMA_SERVER;
  if (setting?.kind === 'local' && !existsSync(setting.path)) problem = `${setting.path} is no longer there.`;
  const hasKey = engine.store.settings.getSecret(KEY_SETTING) !== undefined;
  return { setting, hasKey, problem, defaultModel: DEFAULT_MODEL.name };
}

/** `path` is a `.gguf` file, or a folder with one. */
export function chooseLocalModel(engine: Engine, path: string): void {
  save(engine, { kind: 'local', ...findGguf(resolve(path)) });
}

export function chooseNoModel(engine: Engine): void {
  save(engine, undefined);
}

/** Downloads the default model, carrying on where an earlier try stopped, and chooses it. */
export async function downloadModel(engine: Engine, { signal, onProgress }: DownloadOptions): Promise<void> {
  let reported = -1;
  const everyThousandth = (received: number, total: number): void => {
    const thousandths = Math.floor((1000 * received) / total);
    if (thousandths !== reported) onProgress?.(received, total);
    reported = thousandths;
  };
  const folder = await downloadDefaultModel(join(engine.home, 'models'), { signal, onProgress: everyThousandth });
  chooseLocalModel(engine, folder);
}

/** One server for the engine, started at the first question and again if it has died. */
async function localEndpoint(engine: Engine, gguf: GgufModel, signal: AbortSignal): Promise<Endpoint> {
  const known = servers.get(engine);
  const server = await known?.starting.catch(() => undefined);
  if (server?.isRunning() && known?.path === gguf.path) return server.endpoint;
  // Another session has started one in the meantime.
  if (servers.get(engine) !== known) return localEndpoint(engine, gguf, signal);
  const starting = Promise.all([import('../models/llama-server.ts'), server?.stop()]).then(([llama]) =>
    llama.startLlamaServer(gguf, signal),
  );
  servers.set(engine, { path: gguf.path, starting });
  engine.onClose(async () => (await starting).stop());
  return (await starting).endpoint;
}

/** A model, and what tells it from any other. */
interface Choice {
  model: Model;
  place: string;
}

function choiceAt(
  traits: Omit<Model, 'ask'>,
  place: string,
  endpoint: (signal: AbortSignal) => Endpoint | Promise<Endpoint>,
): Choice {
  const ask: Model['ask'] = async (question, signal) =>
    (await import('../models/ask.ts')).askEndpoint(await endpoint(signal), question, signal);
  return { model: { name: traits.name, hasVision: traits.hasVision, ask }, place };
}

function choiceFor(engine: Engine, given?: Endpoint): Choice | undefined {
  if (given) return choiceAt(parseInput(endpointInput, given), given.url, () => given);
  const setting = modelSetting(engine);
  if (setting?.kind === 'endpoint')
    return choiceAt(setting, setting.url, () => ({ ...setting, apiKey: engine.store.settings.getSecret(KEY_SETTING) }));
  if (!setting) return undefined;
  const traits = { name: basename(setting.path), hasVision: setting.projector !== undefined };
  const version = statSync(setting.path, { throwIfNoEntry: false })?.mtimeMs;
  return choiceAt(traits, `${setting.path} ${version}`, (signal) => localEndpoint(engine, setting, signal));
}

function trialRecords({ store }: Engine, { model, place }: Choice): TrialRecords {
  const keyOf = (servedBy: string): string => `${TRIAL_SETTING}.${digest([place, model.name, servedBy])}`;
  return {
    get: (servedBy) => store.settings.get(keyOf(servedBy)),
    set: (servedBy, result) => store.settings.set(keyOf(servedBy), result),
  };
}

/** The given endpoint, else the chosen model, else none. Nothing is loaded or started until the first question. */
export function modelFor(engine: Engine, given?: Endpoint): Model | undefined {
  const choice = choiceFor(engine, given);
  return choice && onceTried(choice.model, trialRecords(engine, choice));
}

function chosen(engine: Engine): Choice {
  const choice = choiceFor(engine);
  if (!choice) throw new UserError('No model is set up.');
  return choice;
}

/** Holds the chosen model's trial anew, and remembers the result. Returns its name, or throws if it is unfit. */
export async function tryModel(engine: Engine, signal: AbortSignal): Promise<string> {
  const choice = chosen(engine);
  const { fault } = await holdTrial(choice.model, trialRecords(engine, choice), signal);
  if (fault) throw new Error(describeUnfit(choice.model.name, fault));
  return choice.model.name;
}

/** Asks the chosen model one small question, and returns how long it took to answer in JSON. */
export async function testModel(engine: Engine, signal: AbortSignal): Promise<{ name: string; durationMs: number }> {
  const { model } = chosen(engine);
  const schema = {
    type: 'object',
    properties: { ready: { type: 'boolean' } },
    required: ['ready'],
    additionalProperties: false,
  };
  const start = Date.now();
  const answer = await model.ask({ system: 'Answer in JSON.', prompt: 'Say that you are ready.', schema }, signal);
  if (!z.object({ ready: z.boolean() }).safeParse(answer.value).success)
    throw new Error(`${model.name} answered, but did not keep to the JSON schema.`);
  return { name: model.name, durationMs: Date.now() - start };
}
