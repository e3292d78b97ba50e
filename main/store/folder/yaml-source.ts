import {
  Composer,
  type CST,
  Document,
  isAlias,
  isCollection,
  isPair,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import { UserError } from '../../domain/errors.ts';

const MAX_DEPTH = 16;
const MAX_ALIASES = 100;
const MAX_VALUES = 100_000;
const TOO_DEEP = `Values are nested more than ${MAX_DEPTH} deep.`;
const NOTHING = /^(|~|null)$/i;

export type Plain = string | Plain[] | { [key: string]: Plain };

export class YamlError extends UserError {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

/** A YAML file, read the way its author meant it: every value is the text that was typed. */
export class YamlSource {
  readonly document: Document;
  readonly #text: string;
  readonly #lines = new LineCounter();
  #aliases = 0;
  #values = 0;

  constructor(text: string) {
    if (/^\s*```/.test(text)) throw new YamlError('Remove the ``` lines, which came along from a page or a chat.', 1);
    this.#text = withPlainSpaces(text);
    const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
    const [document, second] = composer.compose(this.#tokens(), true, this.#text.length);
    this.document = document ?? new Document();
    const [error] = this.document.errors;
    if (error) throw new YamlError(explain(error.code, error.message), this.#lines.linePos(error.pos[0]).line);
    if (second) {
      const { line } = this.#lines.linePos(second.range[0]);
      throw new YamlError('A file holds one YAML document. Remove the second "---".', line);
    }
  }

  /** Parses a piece at a time, so that endless nesting is refused where it starts. */
  *#tokens(): Generator<CST.Token> {
    const parser = new Parser(this.#lines.addNewLine);
    this.#lines.addNewLine(0);
    for (const piece of new Lexer().lex(this.#text)) {
      yield* parser.next(piece);
      if (parser.stack.length > 2 * MAX_DEPTH) throw new YamlError(TOO_DEEP, this.#lines.linePos(parser.offset).line);
    }
    yield* parser.end();
  }

  /** `key` is the one that the node stands under. */
  valueOf(node: unknown, key = ''): Plain {
    this.#aliases = this.#values = 0;
    return this.#read(node, key, 0);
  }

  /** One item of a list of steps. YAML may see a map (`Verify: "x"`) or a comment (`Tap "Order #5"`) where a sentence was meant. */
  stepOf(node: unknown): string {
    if (isAlias(node)) return this.stepOf(this.#resolve(node));
    if (!isNode(node) || !node.range) return '';
    if (isScalar(node) && node.type !== 'PLAIN') return String(node.value).trimEnd();
    const [start, end] = [node.range[0], endOf(node)];
    const typed = isScalar(node) ? String(node.value) : this.#text.slice(start, end).trimEnd();
    const rest = /^ +#.*/.exec(this.#text.slice(end, end + 1000))?.[0] ?? '';
    const isCutShort = /^ +#\d/.test(rest) || hasOpenQuote(typed);
    return isCutShort ? typed + rest.trimEnd() : withoutCurlyQuotes(typed);
  }

  isList(key: string): boolean {
    return isSeq(this.document.get(key));
  }

  /** The line of the deepest part of `path` that exists. */
  lineOf(path: readonly PropertyKey[]): number {
    let node: unknown = this.document.contents;
    let line = 1;
    for (const key of path) {
      const pair = isMap(node) ? node.items.find((item) => String(item.key) === key) : undefined;
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      const found = pair?.key ?? node;
      if (isNode(found)) line = this.#lineAt(found);
    }
    return line;
  }

  /** The file's line for each line of the steps under `key`. */
  stepLines(key: string): number[] {
    const node = this.document.get(key, true);
    return (isSeq(node) ? node.items : [node]).filter(isNode).flatMap((item) => {
      const text = this.stepOf(item);
      const isBlock = isScalar(item) && item.type?.startsWith('BLOCK');
      return text ? text.split('\n').map((_, index) => this.#lineAt(item) + index + (isBlock ? 1 : 0)) : [];
    });
  }

  #read(node: unknown, key: string, depth: number): Plain {
    if (!isNode(node)) return '';
    if (depth > MAX_DEPTH) throw new YamlError(TOO_DEEP, this.#lineAt(node));
    if (++this.#values > MAX_VALUES)
      throw new YamlError(`The file holds more than ${MAX_VALUES} values.`, this.#lineAt(node));
    if (isAlias(node)) return this.#read(this.#resolve(node), key, depth + 1);
    if (isMap(node)) return this.#readMap(node, key, depth);
    if (isSeq(node))
      return node.items.map((item) =>
        key.endsWith('instructions') ? this.stepOf(item) : this.#read(item, '', depth + 1),
      );
    if (key.endsWith('instructions')) return this.stepOf(node);
    const { type, value } = node as Scalar;
    return type === 'PLAIN' ? withoutCurlyQuotes(String(value ?? '')) : String(value);
  }

  #readMap(map: YAMLMap, ownKey: string, depth: number): Plain {
    const entries = new Map<string, Plain>();
    const seen = new Set<string>();
    let merged: Plain[] = [];
    for (const pair of map.items) {
      const key = String(this.#read(pair.key, '', depth + 1));
      if (seen.has(key))
        throw new YamlError(`"${key}" is given twice.`, this.#lineAt(isNode(pair.key) ? pair.key : map));
      seen.add(key);
      const value = this.#read(pair.value, key, depth + 1);
      const isUnset = isScalar(pair.value) && pair.value.type === 'PLAIN' && NOTHING.test(String(value));
      if (key === '<<') merged = [value].flat().toReversed();
      else if (!isUnset || ownKey === 'variables') entries.set(key, value);
    }
    return Object.fromEntries([...merged.flatMap((other) => Object.entries(other)), ...entries]);
  }

  #resolve(alias: Extract<Node, { source: string }>): unknown {
    if (++this.#aliases > MAX_ALIASES)
      throw new YamlError(`The file uses more than ${MAX_ALIASES} aliases.`, this.#lineAt(alias));
    const target = alias.resolve(this.document);
    if (!target)
      throw new YamlError(
        `*${alias.source} names no anchor. Put text that starts with * in quotes.`,
        this.#lineAt(alias),
      );
    return target;
  }

  #lineAt(node: Node): number {
    return this.#lines.linePos(node.range?.[0] ?? 0).line;
  }
}

/** YAML's own spaces, where a web page gave no-break ones or an editor gave tabs. Tabs are ambiguous only beside spaces. */
function withPlainSpaces(text: string): string {
  const spaced = text.replace(/^[ \u00a0]*(?:(?:-|\w+:)\u00a0+)?/gm, (start) => start.replaceAll('\u00a0', ' '));
  return /^ +\S/m.test(spaced) ? spaced : spaced.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
}

export function hasOpenQuote(text: string): boolean {
  return (text.match(/["“”]/g)?.length ?? 0) % 2 === 1;
}

/** Word processors and macOS curl the quotes that were meant for YAML. */
function withoutCurlyQuotes(text: string): string {
  const [, double, single] = /^(?:“([^“”]*)”|‘([^‘’]*)’)$/.exec(text) ?? [];
  return double ?? single ?? text;
}

function explain(code: string, message: string): string {
  if (code === 'TAB_AS_INDENT') return 'This file is indented with both tabs and spaces. Use spaces.';
  return `Invalid YAML: ${message}. If the text starts with a quote or holds ": ", put all of it in single quotes, or write the steps under "instructions: |".`;
}

/** Where a node's last value ends. A block's own range runs on over the comments after it. */
function endOf(node: Node): number {
  const last: unknown = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  const value = isPair(last) ? last.value : last;
  return isNode(value) ? endOf(value) : (node.range?.[1] ?? 0);
}
