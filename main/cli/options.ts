import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Size } from '../domain/geometry.ts';

/** For an option that may be given several times. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
    return Number(text);
  };
}

export function seconds(text: string): number {
  const value = Number(text);
  if (!(value > 0 && value <= 3600))
    throw new InvalidArgumentError('It must be a number of seconds, above 0 and up to 3600.');
  return value;
}

export function viewport(text: string): Size {
  const [, width, height] = /^([1-9]\d{2,3})[x×]([1-9]\d{2,3})$/i.exec(text) ?? [];
  if (!width) throw new InvalidArgumentError('It must be WIDTHxHEIGHT, each from 100 to 9999, such as 412x915.');
  return { width: Number(width), height: Number(height) };
}

export function shard(text: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split('/').map(Number) : [];
  if (index < 1 || index > count) throw new InvalidArgumentError('It must be I/N, with I from 1 to N, such as 2/4.');
  return { index, count };
}

export function projectOption(): Option {
  return new Option('--project <dir>', 'the folder that holds .autosana/ (default: found upward from here)');
}

export function trustOption(): Option {
  return new Option('--trust', 'let hooks run where there is no sandbox');
}

export function withVariableOptions(command: Command): Command {
  return command
    .option('--env <name>', 'the environment')
    .option('--env-file <file>', "variables from a .env file, over the environment's (repeatable)", collect)
    .option('--var <KEY=VALUE>', 'a variable, over those (repeatable)', collect)
    .option('--secret <KEY>', 'a secret, read from the process environment (repeatable)', collect);
}

export function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('It must be a number from 0 to 65535.');
  return Number(text);
}
