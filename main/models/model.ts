import type { Picture } from '../domain/device.ts';

export interface Question {
  system: string;
  prompt: string;
  picture?: Picture;
  /** The JSON schema that the answer must follow. */
  schema: object;
}

export interface Answer {
  /** Parsed from JSON, or undefined if it was not JSON. */
  value: unknown;
  /** The server's own name for the model that answered. */
  servedBy: string;
  /** How long the server says that the question was. */
  tokensRead?: number;
}

export interface Model {
  name: string;
  hasVision: boolean;
  /** Throws if the model cannot be reached. */
  ask(question: Question, signal: AbortSignal): Promise<Answer>;
}

export interface Endpoint {
  provider: 'openai' | 'anthropic';
  /** The base URL, which as a rule ends in `/v1`. */
  url: string;
  name: string;
  hasVision: boolean;
  apiKey?: string;
}
