import {
  generateText,
  jsonSchema,
  NoObjectGeneratedError,
  NoOutputGeneratedError,
  Output,
  type LanguageModel,
} from 'ai';
import { messageOf } from '../domain/errors.ts';
import type { Answer, Endpoint, Question } from './model.ts';

/** A small model on a laptop's CPU can take minutes over a screenshot. */
const ANSWER_TIMEOUT_MS = 5 * 60_000;
const MOST_ANSWER_TOKENS = 2048;

// The SDK would print its notices on standard output, which belongs to `--json` and to MCP.
Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });

async function languageModel({ provider, url, name, apiKey }: Endpoint): Promise<LanguageModel> {
  if (provider === 'anthropic')
    return (await import('@ai-sdk/anthropic')).createAnthropic({ baseURL: url, apiKey })(name);
  const baseURL = new URL(url).pathname === '/' ? new URL('v1', url).href : url;
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  return createOpenAICompatible({ name: 'endpoint', baseURL, apiKey, supportsStructuredOutputs: true })(name);
}

export async function askEndpoint(
  endpoint: Endpoint,
  { system, prompt, picture, schema }: Question,
  signal: AbortSignal,
): Promise<Answer> {
  const images = picture ? [{ type: 'file' as const, data: picture.data, mediaType: `image/${picture.format}` }] : [];
  try {
    const { output, response, usage } = await generateText({
      model: await languageModel(endpoint),
      system,
      messages: [{ role: 'user', content: [{ type: 'text', text: prompt }, ...images] }],
      output: Output.object({ schema: jsonSchema(schema) }),
      temperature: 0,
      maxOutputTokens: MOST_ANSWER_TOKENS,
      maxRetries: 1,
      abortSignal: AbortSignal.any([signal, AbortSignal.timeout(ANSWER_TIMEOUT_MS)]),
    });
    return { value: output, servedBy: response.modelId, tokensRead: usage.inputTokens };
  } catch (cause) {
    if (NoObjectGeneratedError.isInstance(cause) || NoOutputGeneratedError.isInstance(cause))
      return { value: undefined, servedBy: endpoint.name };
    throw new Error(
      `The model ${endpoint.name} at ${new URL(endpoint.url).origin} did not answer: ${messageOf(cause)}`,
      { cause },
    );
  }
}
