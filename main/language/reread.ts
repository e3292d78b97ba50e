// Reading a clause again once the screen is known, whose labels show where its names begin and end.
import { type Command, type Guess, isJudgement, type Rereader } from '../domain/step.ts';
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
  baseVerbOf,
  isAny,
  isCapitalised,
  isPlainly,
  isVerb,
  isVerbatim,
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
const WORDS = /[a-z]+/g;
const BEFORE_LABEL = 'off out check checks clear enable disable labelled labeled says text';
const ACTING = 'check turn switch enable disable activate deactivate set clear put';
const CLAIMING = 'verify assert ensure expect validate confirm wait';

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

const isPlainVerb = (token: Token | undefined): boolean => PLAIN_VERBS.has(baseVerbOf(token) ?? '');

/** Whether the words are a whole name. In "Tap Delete all" and "the doctor name", a label is only part of one. */
function standsAlone({ from, to }: Run, tokens: Tokens): boolean {
  if (to === from + 1 && (from === 0 || isJoining(tokens[from]))) return false;
  const [before, after] = [tokens[from - 1], tokens[to]];
  // "Add a sticker" is not about the one that is there.
  if (to === from + 1 && isAny(before, 'a an') && !isCapitalised(tokens[from])) return false;
  const isBegun =
    isJoining(before) ||
    (from <= 2 && isVerb(before)) ||
    isPlainly(PLAIN_VERBS, before) ||
    (to > from + 1 && (isPlainly(CONTROL_NOUNS, before) || isPlainVerb(before) || isAny(before, BEFORE_LABEL)));
  const isEnded = isPlainly(CONTROL_NOUNS, after) || isPlainly(PLAIN_VERBS, after) || isAny(after, 'off blank empty');
  return isBegun && (isJoining(after) || isEnded);
}

/** Where the labels stand in the tokens. Of two that overlap, the longer counts. */
function runsOf(labels: readonly string[], tokens: Tokens): Run[] {
  const keys = keysOf(tokens);
  const said = new Set(keys.join(' ').match(WORDS));
  // Few labels get past this, and tokenizing them all would be slow.
  const mayBeSaid = (label: string): boolean =>
    label.length <= LONGEST_LABEL && (label.toLowerCase().match(WORDS) ?? []).every((each) => said.has(each));
  const found = labels.filter(mayBeSaid).flatMap((label) => {
    const own = keysOf(tokenize(label.replace(EDGES, '')));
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

/** Whether a command has the words whole, as a part of a name or of a value. */
function holds(command: Command, words: string): boolean {
  const target = 'target' in command && command.target?.kind === 'phrase' ? command.target.words : undefined;
  return [target, 'value' in command ? command.value : undefined].some((text) => text && spell(text).includes(words));
}

/** Whether a clause that was read as a claim, or not at all, may be a command: "In the Terms and fees row, tap Edit". */
function mayBeCommand(tokens: Tokens, { mood }: Discourse): boolean {
  const hasVerb = tokens.some((token) => isPlainVerb(token) || isAny(token, ACTING));
  return hasVerb && mood !== 'then' && !tokens.slice(0, 2).some((token) => isAny(token, CLAIMING));
}

/** "Turn sound off" says which way, even where the switch is labelled "Sound off". */
const losesDirection = (first: Command, [again]: Command[]): boolean =>
  first.kind === 'toggle' && first.to !== undefined && again?.kind === 'toggle' && again.to === undefined;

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
  /** For a command of a second reading, all that follows it. */
  const sequels = new WeakMap<Command, Command[]>();
  const after = (command: Command): Command[] => sequels.get(command) ?? later(command);

  /** Undefined unless all is understood, and the first thing is something to do. */
  function read(tokens: Tokens, before: Discourse, noted = new Map<Command, Source>()): Command[] | undefined {
    const discourse = { ...before, entered: new Set(before.entered), generated: new Map(before.generated) };
    const commands = readSentence(tokens, { discourse, teacher, depth: 0, sources: noted });
    const isAction = commands[0] && commands[0].kind !== 'check';
    return isAction && commands.every(({ kind }) => kind !== 'unknown') ? commands : undefined;
  }

  /** In "Enter Password", the label of a field is not what is to be typed. */
  function readQuoted(
    runs: readonly Run[],
    tokens: Tokens,
    discourse: Discourse,
    noted?: typeof sources,
  ): Command[] | undefined {
    const commands = runs.length > 0 ? read(quoting(runs, tokens), discourse, noted) : undefined;
    const labels = runs.map(({ from, to }) => spell(textOf(tokens.slice(from, to))));
    return commands?.some((each) => each.kind === 'type' && labels.includes(spell(each.value))) ? undefined : commands;
  }

  return {
    mending(command) {
      const source = sources.get(command);
      if (!source) return undefined;
      const { pieces, from, to, discourse, sentence } = source;
      const [rest, end] = [joinPieces(pieces.slice(from)), joinPieces(pieces.slice(from, to)).length];
      const isClaim = isJudgement(command);
      if (isClaim && !mayBeCommand(rest, discourse)) return undefined;
      const isCut = (run: Run): boolean => {
        const words = rest.slice(run.from, run.to);
        if (words.length < 2 || words.some(isVerbatim)) return false;
        // A later clause is read again on its own screen, unless it was left without its verb.
        if (run.from >= end)
          return sentence.some(({ kind }) => kind === 'unknown') && isVerb(words[0]) && isAny(rest[run.to], 'to with');
        // A command's own verb begins a label only if that runs on, or is set off by a colon.
        if (run.from === 0) return !isClaim && (run.to > end || isAny(rest[run.to], ':'));
        if (run.to > end || (command.kind === 'type' && !command.target && isAny(rest[run.to], ': ='))) return true;
        return command.kind !== 'goal' && !sentence.some((each) => holds(each, spell(textOf(words))));
      };
      return (labels) => {
        const commands = readQuoted(runsOf(labels, rest).filter(isCut), rest, discourse, sources);
        if (!commands || losesDirection(command, commands)) return undefined;
        const last = sentence.at(-1) ?? command;
        for (const [at, each] of commands.entries()) {
          sequels.set(each, [...commands.slice(at + 1), ...after(last)]);
          if (each.kind === 'tap') noteSequel(each, after(each));
        }
        return { commands, last };
      };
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
      const following = after(command);
      const last = guesses.flatMap(({ commands }) => commands.at(-1) ?? []);
      for (const each of last) if (each.kind === 'tap') noteSequel(each, following);
      return guesses;
    },
  };
}
