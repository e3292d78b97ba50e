import { UserError } from '../domain/errors.ts';
import type { TaughtStep } from '../domain/project.ts';
import type { Command } from '../domain/step.ts';
import type { Text, TextPart } from '../domain/text.ts';
import { cutAtJoints } from './grammar/boundaries.ts';
import { asImperative, withoutPoliteness } from './grammar/clause.ts';
import { newDiscourse } from './grammar/discourse.ts';
import type { Discourse } from './grammar/discourse.ts';
import { compilePattern } from './grammar/pattern.ts';
import type { Pattern, PatternNode } from './grammar/pattern.ts';
import { readReference } from './grammar/values.ts';
import { isAny, keyOf, spell } from './grammar/words.ts';
import type { Tokens } from './grammar/words.ts';
import { LIMITS } from './limits.ts';
import { outline } from './outline.ts';
import type { Sentence } from './outline.ts';
import type { Teacher } from './sentence.ts';
import { textOf } from './token.ts';
import type { Token } from './token.ts';
import { tokenize } from './tokenize.ts';

interface Lesson {
  step: TaughtStep;
  pattern: Pattern;
  /** How many words of its own the phrase has. The phrase with the most wins. */
  words: number;
  joints: number;
}

type Arguments = Map<string, Text>;

const PARAMETER = /(?<!\$)\{([\p{L}\p{N}_ -]{1,40})\}/gu;
const MAX_PARAMETERS = 8;

/** The names in braces in a taught phrase, in order. */
function parametersOf(phrase: string): string[] {
  return [...phrase.matchAll(PARAMETER)].map(([, name = '']) => name.trim());
}

/** Makes each parameter one word. */
function withTightParameters(text: string): string {
  return text.replace(PARAMETER, (_, name: string) => `{${name.trim().replaceAll(' ', '_')}}`);
}

function lessonOf(step: TaughtStep): Lesson {
  const tokens = tokenize(withTightParameters(step.phrase).replace(/[.!\s]$/, ''));
  const nodes = tokens.map((token): PatternNode => {
    const written = spell(textOf([token]));
    const [name] = parametersOf(written);
    return name && written === `{${name}}`
      ? { kind: 'span', name, type: 'argument' }
      : { kind: 'word', key: keyOf(token) };
  });
  const words = nodes.filter(({ kind }) => kind === 'word').length;
  const isAmbiguous = nodes.some(
    (node, at) => node.kind === 'span' && nodes[at + 1]?.kind === 'span' && nodes[at + 2]?.kind === 'span',
  );
  if (words === 0 || isAmbiguous)
    throw new UserError(`The taught step "${step.phrase}" needs words of its own between its parameters.`);
  if (nodes.length - words > MAX_PARAMETERS)
    throw new UserError(`The taught step "${step.phrase}" has more than ${MAX_PARAMETERS} parameters.`);
  return { step, pattern: compilePattern(nodes), words, joints: cutAtJoints(tokens).length - 1 };
}

function argumentsFor({ pattern, joints }: Lesson, tokens: Tokens, discourse: Discourse): Arguments | undefined {
  const found: Arguments = new Map();
  const matched = pattern.match(tokens.map(keyOf), (captures) => {
    for (const capture of captures) {
      if (!('start' in capture)) continue;
      const words = tokens.slice(capture.start, capture.end);
      // A quote is a whole argument. Words beside it would be lost in it: `"Milk" twice`.
      if (words.length > 1 && words.some(({ kind }) => kind === 'quote' || kind === 'hook')) return false;
      found.set(capture.name, readReference(words, discourse) ?? textOf(words));
    }
    return true;
  });
  // An argument may hold "and", but must not swallow the next command.
  return matched && (joints === 0 || cutAtJoints(tokens).length - 1 === joints) ? found : undefined;
}

/** Puts each argument in as a quote, which the grammar never looks into. */
function withArguments(sentence: Sentence, values: Arguments): Sentence {
  const fill = (part: TextPart): readonly TextPart[] => {
    if (part.kind !== 'literal') return [part];
    return part.text.split(PARAMETER).flatMap((piece, at): readonly TextPart[] => {
      if (at % 2 === 1) return values.get(piece)?.parts ?? [{ kind: 'literal', text: `{${piece}}` }];
      return piece ? [{ kind: 'literal', text: piece }] : [];
    });
  };
  const tokens = sentence.tokens.map((token): Token => {
    const text = textOf([token]);
    if (token.kind === 'hook' || !parametersOf(spell(text)).some((name) => values.has(name))) return token;
    return { kind: 'quote', text: { parts: text.parts.flatMap(fill) }, spaceBefore: token.spaceBefore };
  });
  return { ...sentence, tokens, items: sentence.items.map((item) => withArguments(item, values)) };
}

/** `readBody` parses a taught step's own sentences, and may call back for the steps that they use. */
export function createTeacher(
  steps: readonly TaughtStep[],
  readBody: (sentences: Sentence[], discourse: Discourse) => Command[],
): Teacher {
  const lessons = steps.map(lessonOf).sort((a, b) => b.words - a.words);
  const expanding: TaughtStep[] = [];

  const find = (tokens: Tokens, discourse: Discourse): { step: TaughtStep; values: Arguments } | undefined => {
    if (lessons.length === 0 || tokens.length > LIMITS.clauseWords) return undefined;
    const plain = withoutPoliteness(tokens);
    for (const words of new Set([tokens, plain, asImperative(plain, discourse) ?? plain, withoutSubject(plain)])) {
      for (const lesson of lessons) {
        const values = argumentsFor(lesson, words, discourse);
        if (values) return { step: lesson.step, values };
      }
    }
    return undefined;
  };

  return {
    joints: Math.max(0, ...lessons.map(({ joints }) => joints)),
    knows: (tokens) => find(tokens, newDiscourse()) !== undefined,
    expand(tokens, discourse) {
      const { step, values } = find(tokens, discourse) ?? {};
      if (!step || !values) return undefined;
      if (expanding.includes(step)) {
        const chain = [...expanding.slice(expanding.indexOf(step)), step].map(({ phrase }) => `"${phrase}"`);
        throw new UserError(`A taught step uses itself: ${chain.join(' → ')}.`);
      }
      if (expanding.length >= LIMITS.nesting)
        throw new UserError(
          `Taught steps may be nested at most ${LIMITS.nesting} deep, and "${step.phrase}" is deeper.`,
        );
      expanding.push(step);
      const sentences = outline(withTightParameters(step.instructions)).map((sentence) =>
        withArguments(sentence, values),
      );
      const commands = readBody(sentences, { ...discourse, mood: undefined });
      expanding.pop();
      if (commands.length === 0) throw new UserError(`The taught step "${step.phrase}" has no steps.`);
      return { kind: 'taught', phrase: step.phrase, commands };
    },
  };
}

/** "I {taught phrase}", whatever its verb. */
function withoutSubject(tokens: Tokens): Tokens {
  return isAny(tokens[0], 'i we they you') ? tokens.slice(1) : tokens;
}
