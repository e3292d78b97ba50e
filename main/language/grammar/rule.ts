import type { Token } from '../token.ts';
import type { Discourse } from './discourse.ts';
import { LEXICON } from './lexicon.ts';
import type { Meanings } from './lexicon.ts';
import { compilePattern, parsePattern } from './pattern.ts';
import type { Capture, Pattern, Span } from './pattern.ts';
import { keyOf } from './words.ts';
import type { Tokens } from './words.ts';

/** Makes sense of a capture's tokens, or refuses them. `next` is the token that follows. */
export type Reader<T> = (tokens: Tokens, discourse: Discourse, next?: Token) => T | undefined;

interface Clause {
  tokens: Tokens;
  keys: readonly string[];
  discourse: Discourse;
  /** What each reader made of each span. Many rules ask for the same one. */
  spans: Map<string, unknown>;
  /** Where every result is gathered, if the first is not enough. */
  results?: unknown[];
}

export interface Rule<T> {
  /** Compiled when it is first asked for. */
  pattern(): Pattern;
  read(clause: Clause): T | undefined;
}

type Readers = Record<string, Reader<unknown>>;
type Types<R extends Readers> = Meanings & { [Name in keyof R]: NonNullable<ReturnType<R[Name]>> };
type Declarations<P> = P extends `${string}{${infer First}}${infer Rest}` ? First | Declarations<Rest> : never;
type NameOf<D> = D extends `${infer Name}:${string}` ? Name : D extends `${infer Name}?` ? Name : D;
type TypeOf<D, T> = D extends `${infer Bare}?`
  ? TypeOf<Bare, T> | undefined
  : T[(D extends `${string}:${infer Type}` ? Type : D) & keyof T];
type Captures<P, T> = { [D in Declarations<P> as NameOf<D>]: TypeOf<D, T> };

type RuleMaker<R extends Readers> = <P extends string, T>(
  patterns: P | P[],
  build: (captures: Captures<P, Types<R>>, discourse: Discourse, tokens: Tokens) => T | undefined,
) => Rule<T>;

/**
 * Returns the function that makes rules whose captures are read by `readers`. A rule's `build` gets the captures by name,
 * typed from the pattern's text. If a reader or `build` refuses, the next way to match is tried.
 */
export function rulesWith<R extends Readers>(readers: R): RuleMaker<R> {
  const readSpan = ({ type, start, end }: Span, { tokens, discourse, spans }: Clause): unknown => {
    const key = `${type} ${start} ${end}`;
    if (!spans.has(key)) spans.set(key, readers[type]?.(tokens.slice(start, end), discourse, tokens[end]));
    return spans.get(key);
  };

  const readAll = (captures: readonly Capture[], clause: Clause): object | undefined => {
    const read: Record<string, unknown> = {};
    for (const capture of captures) {
      read[capture.name] = 'meaning' in capture ? capture.meaning : readSpan(capture, clause);
      if (read[capture.name] === undefined) return undefined;
    }
    return read;
  };

  return (patterns, build) => {
    const pattern = compiledOnce([patterns].flat().join(' | '));
    return {
      pattern,
      read(clause) {
        let result: ReturnType<typeof build>;
        pattern().match(clause.keys, (captures) => {
          const read = readAll(captures, clause);
          result = read && build(read as Parameters<typeof build>[0], clause.discourse, clause.tokens);
          if (result !== undefined) clause.results?.push(result);
          return result !== undefined && !clause.results;
        });
        return result;
      },
    };
  };
}

function compiledOnce(source: string): () => Pattern {
  let pattern: Pattern | undefined;
  return () => (pattern ??= compilePattern(parsePattern(source, LEXICON)));
}

function mayFit({ openers, marks }: Pattern, keys: readonly string[]): boolean {
  return openers ? openers.has(keys[0] ?? '') : !marks || keys.some((key) => marks.has(key));
}

/** The places of a table's rules by the words that they call for, so that a clause is offered only to a few. */
interface RuleIndex {
  byOpener: Map<string, number[]>;
  byMark: Map<string, number[]>;
  always: number[];
}

const indexes = new WeakMap<readonly Rule<unknown>[], RuleIndex>();
/** A shorter table is quicker to go through than to index. */
const FEWEST_INDEXED = 8;

function indexOf(rules: readonly Rule<unknown>[]): RuleIndex {
  const known = indexes.get(rules);
  if (known) return known;
  const index: RuleIndex = { byOpener: new Map(), byMark: new Map(), always: [] };
  rules.forEach(({ pattern }, place) => {
    const { openers, marks } = pattern();
    const byWord = openers ? index.byOpener : index.byMark;
    for (const key of openers ?? marks ?? []) if (!byWord.get(key)?.push(place)) byWord.set(key, [place]);
    if (!openers && !marks) index.always.push(place);
  });
  indexes.set(rules, index);
  return index;
}

/** The rules that may fit, in their order. */
function candidates<T>(rules: readonly Rule<T>[], keys: readonly string[]): readonly Rule<T>[] {
  if (rules.length < FEWEST_INDEXED) return rules.filter(({ pattern }) => mayFit(pattern(), keys));
  const { byOpener, byMark, always } = indexOf(rules);
  const places = always.concat(byOpener.get(keys[0] ?? '') ?? []);
  for (const key of keys) for (const place of byMark.get(key) ?? []) if (!places.includes(place)) places.push(place);
  return places.sort((a, b) => a - b).map((place) => rules[place] as Rule<T>);
}

/** What the first rule that fits makes of the tokens. A long table should be a constant, as it is indexed once. */
export function applyRules<T>(rules: readonly Rule<T>[], tokens: Tokens, discourse: Discourse): T | undefined {
  const keys = tokens.map(keyOf);
  let clause: Clause | undefined;
  for (const each of candidates(rules, keys)) {
    const result = each.read((clause ??= { tokens, keys, discourse, spans: new Map() }));
    if (result !== undefined) return result;
  }
  return undefined;
}

/** What each rule makes of each way in which it fits. */
export function applyAll<T>(rules: readonly Rule<T>[], tokens: Tokens, discourse: Discourse): T[] {
  const results: T[] = [];
  const clause = { tokens, keys: tokens.map(keyOf), discourse, spans: new Map(), results };
  for (const each of candidates(rules, clause.keys)) each.read(clause);
  return results;
}

/** Rules whose only captures are meanings and `{words}`, the tokens as they are. */
export const wordRule = rulesWith({ words: (tokens: Tokens) => tokens });

/** A test of whether tokens, as a whole, fit a pattern. */
export function fits(source: string): (tokens: Tokens) => boolean {
  const pattern = compiledOnce(source);
  return (tokens) => {
    if (pattern().openers?.has(keyOf(tokens[0])) === false) return false;
    const keys = tokens.map(keyOf);
    return mayFit(pattern(), keys) && pattern().match(keys, () => true);
  };
}
