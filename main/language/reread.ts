// Reading a clause again once the screen is known, whose labels show where its names begin and end.
import type { Command, Guess, Rereader } from '../domain/step.ts';
import { noteSequel } from './follow-ups.ts';
import { joinPieces } from './grammar/boundaries.ts';
import type { Discourse } from './grammar/discourse.ts';
import { guessesAt } from './grammar/guesses.ts';
import { withoutAsides } from './grammar/asides.ts';
import {
  ARTICLES,
  CONTROL_NOUNS,
  PLAIN_VERBS,
  PREPOSITIONS,
  isAny,
  isPlainly,
  isVerb,
  keyOf,
  spell,
  word,
} from './grammar/words.ts';
import type { Tokens } from './grammar/words.ts';
import { readSentence } from './sentence.ts';
import type { Source, Teacher } from './sentence.ts';
import { textOf } from './token.ts';
import type { Token } from './token.ts';
import { tokenize } from './tokenize.ts';

const LONGEST_LABEL = 80;
/** Pictures and punctuation round a label, which nobody writes in a step. */
const EDGES = /^[^\p{L}\d\p{Sc}(]+|[^\p{L}\d%)]+$/gu;
const HAS_JOINT = /,|\s(and|&|then|but)\s/i;

interface Run {
  from: number;
  to: number;
}

const keysOf = (tokens: Tokens): string[] => tokens.map((token) => keyOf(token).replace(/^&$/, 'and'));

const isJoining = (token: Token | undefined): boolean =>
  token?.kind !== 'word' ||
  isPlainly(PREPOSITIONS, token) ||
  isPlainly(ARTICLES, token) ||
  isAny(token, 'and then next');

/** Whether the words are a whole name. In "Tap Delete all" and "the doctor name", a label is only part of one. */
function standsAlone({ from, to }: Run, tokens: Tokens): boolean {
  if (to === from + 1 && (from === 0 || isJoining(tokens[from]))) return false;
  const [before, after] = [tokens[from - 1], tokens[to]];
  const isBegun = isJoining(before) || (from <= 2 && isVerb(before)) || isPlainly(PLAIN_VERBS, before);
  return isBegun && (isJoining(after) || isPlainly(CONTROL_NOUNS, after) || isPlainly(PLAIN_VERBS, after));
}

/** Where the labels stand in the tokens. Of two that overlap, the longer counts. */
function runsOf(labels: readonly string[], tokens: Tokens): Run[] {
  const keys = keysOf(tokens);
  const found = labels.flatMap((label) => {
    const own = label.length > LONGEST_LABEL ? [] : keysOf(tokenize(label.replace(EDGES, '')));
    return keys.flatMap((_, from) =>
      own.length > 0 && own.every((key, at) => key === keys[from + at]) ? { from, to: from + own.length } : [],
    );
  });
  const runs: Run[] = [];
  for (const run of found.toSorted((a, b) => b.to - b.from - (a.to - a.from))) {
    if (standsAlone(run, tokens) && runs.every(({ from, to }) => to <= run.from || from >= run.to)) runs.push(run);
  }
  return runs;
}

function quoting(runs: readonly Run[], tokens: Tokens): Tokens {
  return runs
    .toSorted((a, b) => b.from - a.from)
    .reduce((quoted, { from, to }) => {
      const label: Token = { kind: 'quote', text: textOf(tokens.slice(from, to)), spaceBefore: true };
      const tap = from === 0 && to === tokens.length ? tokenize('select') : [];
      return quoted.toSpliced(from, to - from, ...tap, label);
    }, tokens);
}

/** "Clcik Save", where two letters have changed places. */
function withVerbSpelt([first, ...rest]: Tokens): Tokens[] {
  const written = keyOf(first);
  const swaps = [...written].map(
    (letter, at) => written.slice(0, at) + written.charAt(at + 1) + letter + written.slice(at + 2),
  );
  const verb = PLAIN_VERBS.has(written) ? undefined : swaps.find((swapped) => PLAIN_VERBS.has(swapped));
  return verb ? [[word(verb), ...rest]] : [];
}

export function createRereader(
  sources: Map<Command, Source>,
  teacher: Teacher,
  later: (command: Command) => Command[],
): Rereader {
  /** Undefined unless all is understood, and the first thing is something to do. */
  function read(tokens: Tokens, before: Discourse): Command[] | undefined {
    const discourse = { ...before, entered: new Set(before.entered), generated: new Map(before.generated) };
    const commands = readSentence(tokens, { discourse, teacher, depth: 0, sources: new Map() });
    const isAction = commands[0] && commands[0].kind !== 'check';
    return isAction && commands.every(({ kind }) => kind !== 'unknown') ? commands : undefined;
  }

  /** In "Enter Password", the label of a field is not what is to be typed. */
  function readQuoted(runs: readonly Run[], tokens: Tokens, discourse: Discourse): Command[] | undefined {
    const commands = runs.length > 0 ? read(quoting(runs, tokens), discourse) : undefined;
    const labels = runs.map(({ from, to }) => spell(textOf(tokens.slice(from, to))));
    return commands?.some((each) => each.kind === 'type' && labels.includes(spell(each.value))) ? undefined : commands;
  }

  return {
    joined(command, labels) {
      const source = sources.get(command);
      if (!source) return undefined;
      const { pieces, from, to, discourse, sentence } = source;
      const [rest, end] = [joinPieces(pieces.slice(from)), joinPieces(pieces.slice(from, to)).length];
      // "Select Add a note for the driver" was read as a value for a dropdown.
      const isMisread = command.kind === 'set' && isAny(rest[0], 'select choose pick');
      const across = runsOf(isMisread ? labels : labels.filter((label) => HAS_JOINT.test(label)), rest).filter(
        (run) => (run.from < end && run.to > end) || (isMisread && run.from === 1 && run.to === end),
      );
      const commands = readQuoted(across, rest, discourse);
      return commands && { commands, last: sentence.at(-1) ?? command };
    },

    guesses(command, labels) {
      const source = sources.get(command);
      if (!source?.isAlone) return [];
      const { pieces, from, to, discourse } = source;
      const written = joinPieces(pieces.slice(from, to));
      const guesses = [written, ...withoutAsides(written), ...withVerbSpelt(written)].flatMap((tokens): Guess[] => {
        const reworded = [
          tokens === written ? undefined : read(tokens, discourse),
          readQuoted(runsOf(labels, tokens), tokens, discourse),
        ].flatMap((commands): Guess[] => (commands ? [{ commands, needs: 'target' }] : []));
        return [...reworded, ...guessesAt(tokens, discourse)];
      });
      // What follows the clause follows it however it is read.
      const following = later(command);
      const last = guesses.flatMap(({ commands }) => commands.at(-1) ?? []);
      for (const each of last) if (each.kind === 'tap') noteSequel(each, following);
      return guesses;
    },
  };
}
