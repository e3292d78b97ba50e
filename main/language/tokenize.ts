import type { Text, TextPart } from '../domain/text.ts';
import type { Token } from './token.ts';

/** A token, and where it stands in its text. */
export interface Span {
  token: Token;
  start: number;
  end: number;
}

type Piece = { token: Token; end: number };

/** Each opening quote, longest first, with what may close it. Word processors mix straight and curly ones. */
const QUOTES: [opener: string, closers: string[]][] = [
  ...['***', '**', '__', '*', '_', '``', '`', '´', '＂'].map((mark): [string, string[]] => [mark, [mark]]),
  ['"', ['"', '”']],
  ['“', ['”', '"', '“']],
  ['”', ['”']],
  ['„', ['“', '”', '"']],
  ["'", ["'", '’']],
  ['‘', ['’', "'"]],
  ['’', ['’']],
  ['‚', ['‘', '’']],
  ['«', ['»']],
  ['»', ['«']],
  ['‹', ['›']],
  ['「', ['」']],
  ['『', ['』']],
];
const OPENERS = new Set(QUOTES.map(([opener]) => opener[0]));

const CLOSERS = new Set(QUOTES.flatMap(([, closers]) => closers.map((closer) => closer[0])));

const REFERENCE = /\$\{ *(env|hooks?) *: *([^{}\n]{1,200}?) *\}/iy;
const ENV_REFERENCE = /\$\{ *env *: *([^{}\n]{1,200}?) *\}/gi;
const SPACE = /[\s\u200b]/;
const LETTER = /[\p{L}\p{N}]/u;
const NOT_PLAIN = /\W/g;
const DIGIT = /\d/;
const LEADING_MARKS = '([';
const TRAILING_MARKS = '.,;:!?)]…。';
const LONE_MARK = /^(?:[-–—>→›»=&|/"“”]|--|->|=>|>>|==)$/;

/**
 * Splits text into words, marks, quotes, slots and hooks, in linear time.
 * A word runs to the next space, so URLs, emails, prices and file names stay whole; punctuation at its edges is marks.
 */
export function tokenize(text: string): Token[] {
  return scan(text).map((span) => span.token);
}

export function scan(text: string): Span[] {
  const spans: Span[] = [];
  const unclosed = new Set<string>();
  let at = 0;
  while (at < text.length) {
    if (SPACE.test(text.charAt(at))) {
      at++;
      continue;
    }
    const piece = readReference(text, at) ?? readQuote(text, at, unclosed);
    for (const { token, end } of piece ? [piece] : readWord(text, at)) {
      token.spaceBefore = at > 0 && SPACE.test(text.charAt(at - 1));
      spans.push({ token, start: at, end });
      at = end;
    }
  }
  return spans;
}

function readReference(text: string, at: number): Piece | undefined {
  if (text[at] !== '$') return undefined;
  REFERENCE.lastIndex = at;
  const [whole, kind = '', name = ''] = REFERENCE.exec(text) ?? [];
  if (!whole) return undefined;
  const token: Token =
    kind.toLowerCase() === 'env'
      ? { kind: 'slot', slot: { kind: 'env', name }, spaceBefore: false }
      : { kind: 'hook', name, spaceBefore: false };
  return { token, end: at + whole.length };
}

/** `unclosed` remembers openers that found no partner, so that no stretch of text is searched twice for one. */
function readQuote(text: string, at: number, unclosed: Set<string>): Piece | undefined {
  if (!OPENERS.has(text[at])) return undefined;
  const [opener, closers] = QUOTES.find(([mark]) => text.startsWith(mark, at)) ?? [];
  if (!opener || !closers || unclosed.has(opener)) return undefined;
  const start = at + opener.length;
  const isEmphasis = /[*_]/.test(opener);
  if (isEmphasis && /^[\s*_]?$/.test(text.charAt(start))) return undefined;
  const isPossessive =
    /['’]/.test(opener) && /\S/.test(text.charAt(at - 1)) && /^s\b/.test(text.slice(start, start + 2));
  if (isPossessive || (opener === '»' && SPACE.test(text.charAt(start)))) return undefined;

  const close = findCloser(text, start, closers);
  if (close < 0) {
    unclosed.add(opener);
    return undefined;
  }
  const end = close + opener.length;
  const content = text.slice(start, close);
  if (isEmphasis || opener === '`') {
    const inner = readReference(content, 0) ?? (isEmphasis ? readQuote(content, 0, new Set([opener])) : undefined);
    if (inner?.end === content.length) return { token: inner.token, end };
  }
  const written = /[«‹]/.test(opener) ? content.trim() : content.replaceAll(`\\${closers[0]}`, closers[0] ?? '');
  const token: Token = { kind: 'quote', text: withSlots(written), spaceBefore: false };
  return { token: isEmphasis ? { ...token, emphasised: content } : token, end };
}

/** A closer inside a word is an apostrophe ("Don't"), and one that starts a word opens a quote within the quote. */
function findCloser(text: string, from: number, closers: string[]): number {
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    const closer = CLOSERS.has(text[at]) && closers.find((mark) => text.startsWith(mark, at));
    if (!closer) continue;
    const next = text.charAt(at + closer.length);
    const previous = text.charAt(at - 1);
    if (previous === '\\' && text.includes(closer, at + 1)) continue;
    if (!LETTER.test(next) || /[」』»]/.test(closer)) {
      if (depth-- === 0) return at;
    } else if (previous === ' ' && closer === '"') depth++;
  }
  return -1;
}

function withSlots(content: string): Text {
  const parts = content.split(ENV_REFERENCE).flatMap((piece, index): TextPart[] => {
    if (index % 2 === 1) return [{ kind: 'env', name: piece }];
    return piece ? [{ kind: 'literal', text: piece }] : [];
  });
  return { parts: parts.length > 0 ? parts : [{ kind: 'literal', text: '' }] };
}

function readWord(text: string, start: number): Piece[] {
  const mark = (raw: string, end: number): Piece => ({ token: { kind: 'mark', raw, spaceBefore: false }, end });
  if (LEADING_MARKS.includes(text.charAt(start))) return [mark(text.charAt(start), start + 1)];

  let end = start + 1;
  while ((end = nextStop(text, end)) < text.length && !endsWord(text, end)) end++;
  let coreEnd = end;
  while (coreEnd > start && TRAILING_MARKS.includes(text.charAt(coreEnd - 1))) coreEnd--;

  const raw = text.slice(start, coreEnd);
  const pieces: Piece[] = [];
  if (LONE_MARK.test(raw)) pieces.push(mark(raw, coreEnd));
  else if (raw) {
    const norm = raw.toLowerCase().replace(/[’‘ʼ]/g, "'");
    pieces.push({ token: { kind: 'word', raw, norm, spaceBefore: false }, end: coreEnd });
  }
  for (let at = coreEnd; at < end; at++) pieces.push(mark(text.charAt(at), at + 1));
  return pieces;
}

/** The next character that may end a word. */
function nextStop(text: string, from: number): number {
  NOT_PLAIN.lastIndex = from;
  return NOT_PLAIN.test(text) ? NOT_PLAIN.lastIndex - 1 : text.length;
}

function endsWord(text: string, at: number): boolean {
  const char = text.charAt(at);
  if (SPACE.test(char) || '“„«「『'.includes(char) || readReference(text, at)) return true;
  return '"\'`‘'.includes(char) && ',:;='.includes(text.charAt(at - 1)) && !DIGIT.test(text.charAt(at - 2));
}
