/**
 * The small language that the grammar is written in. A pattern is matched against a whole clause.
 *
 *   word        that word, in any letter case        word~     also its -s form: `show~` is show or shows
 *   (a | b c)   one of these                         [a | b]   one of these, or nothing
 *   @class      a named pattern                      {name}    a capture; also {name:type}, and {name?} if optional
 *
 * A capture whose type is a table of meanings matches one of that table's patterns and yields its meaning.
 * Any other takes one or more tokens, the fewest first.
 */
export interface Lexicon {
  classes: Record<string, string>;
  meanings: Record<string, readonly (readonly [meaning: unknown, pattern: string])[]>;
}

export type PatternNode =
  | { kind: 'word'; key: string }
  | { kind: 'choice'; options: PatternNode[][] }
  | { kind: 'meaning'; name: string; meaning: unknown }
  | { kind: 'span'; name: string; type: string };

type Choice = PatternNode & { kind: 'choice' };

export interface Span {
  type: string;
  start: number;
  end: number;
}

export type Capture = { name: string } & ({ meaning: unknown } | Span);

export interface Pattern {
  /** The words that a match must begin with; undefined if it may begin with anything. */
  openers: ReadonlySet<string> | undefined;
  /** Words of which one that may begin with anything must have at least one; undefined if there are none such. */
  marks: ReadonlySet<string> | undefined;
  /** Offers each way in which the keys fit to `accept`, until it takes one. */
  match(keys: readonly string[], accept: (captures: readonly Capture[]) => boolean): boolean;
}

interface Attempt {
  keys: readonly string[];
  captures: Capture[];
  accept: (captures: readonly Capture[]) => boolean;
}

type Matcher = (attempt: Attempt, at: number) => boolean;

export function thirdPersonOf(verb: string): string {
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /(s|sh|ch|x|o)$/.test(verb) ? `${verb}es` : `${verb}s`;
}

/** Classes and meanings occur in many rules, which share one tree for each, and so its index. */
const parsed = new WeakMap<Lexicon, Map<string, PatternNode[]>>();

export function parsePattern(source: string, lexicon: Lexicon): PatternNode[] {
  const known = parsed.get(lexicon) ?? new Map<string, PatternNode[]>();
  const nodes = known.get(source) ?? parseAnew(source, lexicon);
  parsed.set(lexicon, known.set(source, nodes));
  return nodes;
}

function parseAnew(source: string, lexicon: Lexicon): PatternNode[] {
  const symbols = source.match(/[()[\]|]|[^\s()[\]|]+/g) ?? [];
  let at = 0;

  const parseOptions = (): PatternNode[][] => {
    const options: PatternNode[][] = [[]];
    for (let symbol = symbols[at++]; symbol && symbol !== ')' && symbol !== ']'; symbol = symbols[at++]) {
      if (symbol === '|') options.push([]);
      else options.at(-1)?.push(...parseSymbol(symbol));
    }
    return options;
  };

  const parseSymbol = (symbol: string): PatternNode[] => {
    if (symbol === '(') return [{ kind: 'choice', options: parseOptions() }];
    if (symbol === '[') return [{ kind: 'choice', options: [...parseOptions(), []] }];
    if (symbol.startsWith('{')) return [parseCapture(symbol.replace(/[{}?]/g, ''), lexicon)];
    if (symbol.startsWith('@')) {
      const definition = lexicon.classes[symbol.slice(1)];
      if (!definition) throw new Error(`No word class ${symbol}, in the pattern "${source}"`);
      return parsePattern(definition, lexicon);
    }
    if (!symbol.endsWith('~')) return [{ kind: 'word', key: symbol }];
    const forms = [symbol.slice(0, -1), thirdPersonOf(symbol.slice(0, -1))];
    return [{ kind: 'choice', options: forms.map((key) => [{ kind: 'word', key }]) }];
  };

  const [only = [], ...others] = parseOptions();
  return others.length === 0 ? only : [{ kind: 'choice', options: [only, ...others] }];
}

function parseCapture(declaration: string, lexicon: Lexicon): PatternNode {
  const [name = '', type = name] = declaration.split(':');
  const table = lexicon.meanings[type];
  if (!table) return { kind: 'span', name, type };
  return {
    kind: 'choice',
    options: table.map(([meaning, source]) => [...parsePattern(source, lexicon), { kind: 'meaning', name, meaning }]),
  };
}

export function compilePattern(nodes: readonly PatternNode[]): Pattern {
  let match: Matcher | undefined;
  const openers = firstWords(nodes);
  return {
    openers,
    marks: openers ? undefined : needsOf(nodes)[0],
    match(keys, accept) {
      match ??= compileSequence(nodes, (attempt, at) => at === attempt.keys.length && attempt.accept(attempt.captures));
      return match({ keys, captures: [], accept }, 0);
    },
  };
}

/** Words of which a match must have at least one. */
type Need = ReadonlySet<string>;

const choiceNeeds = new WeakMap<Choice, Need[]>();

/** The narrowest first. */
function needsOf(nodes: readonly PatternNode[]): Need[] {
  const needs = nodes.flatMap((node) => {
    if (node.kind !== 'choice') return node.kind === 'word' ? [new Set([node.key])] : [];
    if (!choiceNeeds.has(node)) choiceNeeds.set(node, needOfChoice(node));
    return choiceNeeds.get(node) ?? [];
  });
  return needs.sort((a, b) => a.size - b.size);
}

function needOfChoice({ options }: Choice): Need[] {
  if (options.at(-1)?.length === 0) return [];
  const words = new Set<string>();
  for (const option of options) {
    const [first] = option;
    const [need] = option.length === 1 && first?.kind === 'word' ? [[first.key]] : needsOf(option);
    if (!need) return [];
    for (const key of need) words.add(key);
  }
  return [words];
}

function compileSequence(nodes: readonly PatternNode[], then: Matcher): Matcher {
  return nodes.reduceRight((next, node) => compileNode(node, next), then);
}

function compileNode(node: PatternNode, next: Matcher): Matcher {
  switch (node.kind) {
    case 'word':
      return (attempt, at) => attempt.keys[at] === node.key && next(attempt, at + 1);
    case 'meaning':
      return (attempt, at) => capturing(attempt, node, next, at);
    case 'span':
      return (attempt, start) => {
        const span = { name: node.name, type: node.type, start, end: start };
        while (++span.end <= attempt.keys.length) if (capturing(attempt, span, next, span.end)) return true;
        return false;
      };
    case 'choice':
      return compileChoice(node, next);
  }
}

function capturing(attempt: Attempt, capture: Capture, next: Matcher, end: number): boolean {
  attempt.captures.push(capture);
  const matched = next(attempt, end);
  attempt.captures.pop();
  return matched;
}

/** Tries only the options that can begin with the next word, and compiles each when it is first tried. */
function compileChoice(choice: Choice, next: Matcher): Matcher {
  const { byWord, open } = indexOf(choice);
  const compiled: Matcher[] = [];
  return (attempt, at) => {
    const options = byWord.get(attempt.keys[at] ?? '') ?? open;
    for (let tried = 0; tried < options.length; tried++) {
      const option = options[tried] ?? 0;
      if ((compiled[option] ??= compileSequence(choice.options[option] ?? [], next))(attempt, at)) return true;
    }
    return false;
  };
}

/** The places of a choice's options, in order, by the word that comes next. */
interface ChoiceIndex {
  byWord: Map<string, number[]>;
  /** Those that may begin with any word, or be empty. */
  open: number[];
}

const indexes = new WeakMap<Choice, ChoiceIndex>();

function indexOf(choice: Choice): ChoiceIndex {
  const known = indexes.get(choice);
  if (known) return known;
  const index: ChoiceIndex = { byWord: new Map(), open: [] };
  choice.options.forEach((option, place) => {
    const words = firstWords(option);
    if (words) for (const key of words) index.byWord.set(key, [...(index.byWord.get(key) ?? index.open), place]);
    else for (const places of [index.open, ...index.byWord.values()]) places.push(place);
  });
  indexes.set(choice, index);
  return index;
}

/** The words that a match must begin with; undefined if it may begin with anything, or be empty. */
function firstWords(nodes: readonly PatternNode[]): Set<string> | undefined {
  const words = new Set<string>();
  for (const node of nodes) {
    if (node.kind === 'word') return words.add(node.key);
    if (node.kind !== 'choice') return undefined;
    const { byWord, open } = indexOf(node);
    if (open.some((place) => node.options[place]?.length)) return undefined;
    for (const key of byWord.keys()) words.add(key);
    if (open.length === 0) return words;
  }
  return undefined;
}
