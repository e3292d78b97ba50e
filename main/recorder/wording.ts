// Nothing is written unless reading it back, as a run would, gives what was done.
import { UserError } from '../domain/errors.ts';
import type { TaughtStep } from '../domain/project.ts';
import type { Element, Screen } from '../domain/screen.ts';
import type { Command } from '../domain/step.ts';
import type { Intent, Target } from '../domain/target.ts';
import { fill, type Filled, slotsIn } from '../domain/text.ts';
import { ground, isSameControl } from '../grounding/ground.ts';
import { parseFlow } from '../language/parse.ts';

export interface KnownVariable {
  key: string;
  value: string;
  secret: boolean;
  /** It has its value before the first step, so `${env:KEY}` can stand for it. */
  isBound: boolean;
  /** A hook or a step has set it, so the next run may well have another value. */
  isOfThisRun?: boolean;
}

/** What the sentences may use, and what they must not show. */
export interface Vocabulary {
  variables: KnownVariable[];
  taughtSteps: TaughtStep[];
  holdsSecret(text: string): boolean;
}

/** One recorded step. One that starts with `#` is a remark on something that could not be put into words. */
export interface Line {
  text: string;
  /** The screen that it acts on. */
  screen: Screen;
  /** What to change in the app so that the step reads better and lasts longer. */
  advice?: string;
  /** A password that the text refers to, and that no variable holds yet. */
  secret?: { key: string; value: string };
}

/** A label that is shorter equals a variable only by chance. */
const SHORTEST_LABEL_VALUE = 4;
const QUOTES = ['""', '``', '«»', '「」'];

export function reference(key: string): string {
  return `\${env:${key}}`;
}

/** The text in each kind of quote, the usual first. */
export function quotings(text: string): string[] {
  return QUOTES.filter(([, close = '']) => !text.includes(close)).map(([open, close]) => `${open}${text}${close}`);
}

function withVariable(sentence: string, { key, value, secret, isOfThisRun }: KnownVariable): string {
  const name = (): string => reference(key);
  if (secret) return sentence.replaceAll(value, name);
  const whole = sentence.replaceAll(`"${value}"`, name);
  if (!isOfThisRun) return whole;
  const amongWords = new RegExp(String.raw`(?<![\p{L}\p{N}])${RegExp.escape(value)}(?![\p{L}\p{N}])`, 'gu');
  return whole.replace(/"[^"]*"/g, (quoted) => quoted.replace(amongWords, name));
}

function withVariables(sentence: string, { variables }: Vocabulary): string {
  return variables
    .filter(({ isBound, value }) => isBound && value.length >= SHORTEST_LABEL_VALUE)
    .reduce(withVariable, sentence);
}

/** The one thing that a sentence does, with its variables filled in. */
export function commandOf(sentence: string, { variables, taughtSteps }: Vocabulary): Filled<Command> | undefined {
  try {
    const [step, ...more] = parseFlow(sentence, { taughtSteps });
    const [command, ...others] = step?.commands.filter(({ kind }) => kind !== 'getVariable') ?? [];
    const values = new Map(variables.map(({ key, value }) => [key, value]));
    const isKnown = slotsIn(command).every((slot) => 'name' in slot && values.has(slot.name));
    if (!isKnown || more.length + others.length > 0 || /[\n\r\u2028]/.test(sentence)) return undefined;
    return fill(command, (slot) => ('name' in slot && values.get(slot.name)) || '');
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** The first of the sentences that shows no secret and is read as meant. */
export function firstSound(
  sentences: Iterable<string>,
  vocabulary: Vocabulary,
  isMeant: (command: Filled<Command>) => boolean,
): string | undefined {
  for (const sentence of sentences) {
    for (const text of new Set([withVariables(sentence, vocabulary), sentence])) {
      // A password such as "Password" is also the name of its variable and the label of its field, which give nothing away.
      const command = showsSecret(text, vocabulary) ? undefined : commandOf(text, vocabulary);
      if (command && isMeant(command)) return text;
    }
  }
  return undefined;
}

function showsSecret(sentence: string, { holdsSecret }: Vocabulary): boolean {
  return holdsSecret(sentence.replace(/\$\{env:\w+\}|\bpassword field\b/gi, ''));
}

export function findsIt(target: Filled<Target> | undefined, element: Element, screen: Screen, intent: Intent): boolean {
  const found = target && ground(target, screen, intent);
  return found?.kind === 'found' && isSameControl(screen, found.element, element);
}
