import type { StepResult } from '../domain/run.ts';
import { type Command, flattenCommands, type Step } from '../domain/step.ts';
import type { Target } from '../domain/target.ts';
import { isSlot, type Text } from '../domain/text.ts';
import { spell } from '../language/grammar/words.ts';
import { MASK, Masker } from '../variables/masker.ts';
import { maskFailure } from './failures.ts';

const PASSWORD_FIELD = /\b(?:pass(?:word|code|phrase)?|pwd)s?\b/i;
/** "wrong", "Admin" or "1234" is also in ordinary text, which has to stay readable. */
const EVERYDAY = /^(?:\p{Lu}?\p{Ll}+|\d+|.{0,5})$/u;
const QUOTE = '["\'`“”‘’«»「」]';

function isPasswordField(target: Target | undefined): boolean {
  return target?.kind === 'phrase' && PASSWORD_FIELD.test(spell(target.words));
}

function passwordsOf(command: Command): (Text | undefined)[] {
  if (command.kind === 'type' || command.kind === 'set') return isPasswordField(command.target) ? [command.value] : [];
  if (command.kind !== 'goal') return [];
  const { goal } = command;
  if ('password' in goal) return [goal.password];
  return 'entries' in goal
    ? (goal.entries ?? []).filter(({ field }) => isPasswordField(field)).map(({ value }) => value)
    : [];
}

const isWritten = (password: string): boolean => password.trim() !== '';

function writtenIn({ commands }: Step): string[] {
  const passwords = flattenCommands(commands).flatMap(passwordsOf);
  return [...new Set(passwords.flatMap((text) => (text && !text.parts.some(isSlot) ? spell(text) : [])))].filter(
    isWritten,
  );
}

function hideQuoted(text: string, password: string): string {
  return text.replace(new RegExp(`(?<=${QUOTE})${RegExp.escape(password)}(?=${QUOTE})`, 'g'), MASK);
}

function hideInStep(text: string, password: string): string {
  const hidden = hideQuoted(text, password);
  return hidden === text ? text.replace(new RegExp(`(?<!\\w)${RegExp.escape(password)}(?!\\w)`, 'g'), MASK) : hidden;
}

/**
 * Keeps the passwords that a flow spells out from its results and its device log.
 * They are not secrets: a model or a recording that carries the step out needs them as they are.
 */
export class WrittenPasswords {
  /** For the device log, where an everyday word may go too. */
  readonly all = new Masker();
  readonly #distinctive = new Masker();

  constructor(steps: readonly Step[]) {
    for (const password of steps.flatMap(writtenIn)) this.#learn(password);
  }

  textOf(step: Step, own = writtenIn(step)): string {
    return this.#distinctive.mask(own.reduce(hideInStep, step.text));
  }

  /** `typed` went into password fields during the step, whatever the step calls those. */
  hideIn(result: StepResult, step: Step, typed: readonly string[], secrets: Masker): void {
    const own = [...new Set([...writtenIn(step), ...typed.filter(isWritten)])];
    for (const password of own) this.#learn(password);
    const mask = (text: string): string => own.reduce(hideQuoted, this.#distinctive.mask(text));
    result.text = secrets.mask(this.textOf(step, own));
    for (const evidence of result.evidence) evidence.text = mask(evidence.text);
    result.failure &&= maskFailure(result.failure, { mask });
  }

  #learn(password: string): void {
    this.all.add(password);
    if (!EVERYDAY.test(password)) this.#distinctive.add(password);
  }
}
