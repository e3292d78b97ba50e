// What the rules for guesses are written with.
import type { Command, Guess, Need } from '../../../domain/step.ts';
import type { Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import type { Text } from '../../../domain/text.ts';
import type { Rule } from '../rule.ts';
import { PREPOSITIONS, isCapitalised, isIn } from '../words.ts';
import type { Tokens } from '../words.ts';

export type GuessRule = Rule<Guess[]>;

export const guess = (needs: Need, command: Command | undefined): Guess[] =>
  command ? [{ commands: [command], needs }] : [];

export const called = (...names: string[]): Target => ({
  kind: 'phrase',
  words: literal(names[0] ?? ''),
  readings: names.map((name) => ({ name: literal(name) })),
});

export const isPlainWord = (token: Tokens[number]): boolean =>
  token.kind === 'word' && !isCapitalised(token) && !isIn(PREPOSITIONS, token) && !/\d/.test(token.raw);

export const set = (target: Target, value: Text): Guess[] => guess('setting', { kind: 'set', target, value });
export const stepTo = (target: Target, amount: Text, by?: 1 | -1): Guess[] =>
  guess('stepper', { kind: 'goal', goal: { kind: 'adjust', target, amount, by } });
