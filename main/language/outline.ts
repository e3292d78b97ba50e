// The layout of instructions: lines, lists, headings and comments, down to sentences. No grammar yet.
import { UserError } from '../domain/errors.ts';
import { fits } from './grammar/rule.ts';
import { findFiniteVerb } from './grammar/verification.ts';
import {
  ARTICLES,
  AUXILIARIES,
  PLAIN_VERBS,
  PREPOSITIONS,
  isAny,
  isCapitalised,
  isIn,
  isVerb,
  keyOf,
  wordSet,
} from './grammar/words.ts';
import { LIMITS } from './limits.ts';
import { withoutTables } from './tables.ts';
import type { Token } from './token.ts';
import { scan, tokenize } from './tokenize.ts';
import type { Span } from './tokenize.ts';

export interface Sentence {
  text: string;
  line: number;
  tokens: Token[];
  /** The list under a sentence that ends in a colon. */
  items: Sentence[];
}

/** A list item or a line, with the lines that it was wrapped onto. */
interface Block {
  lines: string[];
  line: number;
  indent: number;
  marker: 'number' | 'bullet' | 'none';
  afterGap: boolean;
}

const NUMBER =
  /^(?:\(?\d+(?:\.\d+)*[.)]|\d+ ?[-:](?= )|\(?[a-z]\)|[a-z]\.(?= )|[A-Z]{1,4}[-_]?\d+(?:\.\d+)*[.:)](?= )|(?:\*\*)?step ?\d+(?!\d| (?:of|is|should|appears|shows)\b| ?\/) ?[-.:)]?(?:\*\*)?)(?:\s+|$|(?=\p{L}))/iu;
const DECIMAL = /^\d+(?:\.\d+)+ +(?=\p{L})/u;
const BULLET = /^(?:[-*+•◦‣▪·–—>✓✔☐☑✅👉➡→]\uFE0F?(?:\s+|$))(?:\[[ xX]\]\s+)?|^\[[ xX]\]\s+/u;
const REMARK = /^(?:#|\/\/|```|[-=*_]{3,}$|@[\w-]+(?:\s+@[\w-]+)*$)/;
const TITLE =
  /^[*_]{0,2}(?:feature|scenario(?: outline)?|background|rule|example|title|test(?: case)?(?: \d+)?|description|goal|notes?|comment)[*_]{0,2}:/i;

export function outline(instructions: string): Sentence[] {
  const sentences: Sentence[] = [];
  const open: { sentence: Sentence; block: Block; first?: Block }[] = [];
  for (const block of blocksOf(instructions)) {
    while (open.length > 0 && !belongsTo(block, open.at(-1))) open.pop();
    if (open.length > LIMITS.nesting)
      throw new UserError(`Lists may be nested at most ${LIMITS.nesting} deep, and line ${block.line} is deeper.`);
    const parent = open.at(-1);
    if (parent) parent.first ??= block;
    const own = sentencesOf(block);
    for (const sentence of own) (parent?.sentence.items ?? sentences).push(sentence);
    const last = own.at(-1);
    if (last && /:[*_]{0,3}$/.test(last.text)) open.push({ sentence: last, block });
  }
  return sentences;
}

/** The items of a list as instructions. One that would be taken for the rest of the item before it gets a bullet. */
export function joinItems(items: readonly string[]): string {
  const isSwallowed = (item: string, before: string): boolean => {
    const [first = ''] = item.split('\n');
    if (!before.includes('\n') && isPlainlyApart(before, first)) return false;
    return blocksOf(`${before}\n${first}`).at(-1)?.lines.slice(1).at(-1) === first.trim();
  };
  return items.map((item, at) => (at > 0 && isSwallowed(item, items[at - 1] ?? '') ? `- ${item}` : item)).join('\n');
}

/** A list goes on for as long as its items look like its first. */
function belongsTo(block: Block, list: { block: Block; first?: Block } | undefined): boolean {
  if (!list) return false;
  const { block: header, first = block } = list;
  if (block.indent > header.indent) return true;
  if (block.indent < first.indent || block.marker !== first.marker || block.lines.at(-1)?.endsWith(':')) return false;
  return block.marker === 'none'
    ? header.marker === 'none' && (!block.afterGap || !list.first)
    : block.marker !== header.marker;
}

function blocksOf(instructions: string): Block[] {
  const blocks: Block[] = [];
  let afterGap = true;
  let inComment = false;
  for (const [index, raw] of withoutTables(instructions.replace(/^\uFEFF/, '').split(/\r\n|[\n\r\u2028]/)).entries()) {
    let text = raw.trim();
    if (inComment || text.startsWith('<!--')) {
      inComment = !text.includes('-->');
      text = inComment ? '' : text.slice(text.indexOf('-->') + 3).trim();
    }
    if (!text || REMARK.test(text) || TITLE.test(text) || isBoldHeading(text)) {
      afterGap = true;
      continue;
    }
    const indent = raw.length - raw.trimStart().length;
    const previous = blocks.at(-1);
    const number = NUMBER.exec(text)?.[0] ?? decimalNumberOf(text, previous);
    const [bullet] = BULLET.exec(text.slice(number?.length)) ?? [];
    const marker = number ? 'number' : bullet ? 'bullet' : 'none';
    if (previous && marker === 'none' && !afterGap && continues(previous, text, indent)) previous.lines.push(text);
    else
      blocks.push({
        lines: [text.slice((number?.length ?? 0) + (bullet?.length ?? 0))],
        line: index + 1,
        indent,
        marker,
        afterGap,
      });
    afterGap = false;
  }
  return blocks;
}

/** The "2.1" of "2.1 Tap Save" numbers the step, but that of "2.1 MB is shown" is its point. */
function decimalNumberOf(text: string, previous: Block | undefined): string | undefined {
  const [number] = DECIMAL.exec(text) ?? [];
  if (!number) return undefined;
  const rest = text.slice(number.length);
  const [first] = tokenize(rest);
  const beginsStep = isIn(PLAIN_VERBS, first) || isIn(KEYWORDS, first) || isIn(ARTICLES, first);
  const isSentence = /^\p{Lu}\p{Ll}/u.test(rest) && (previous?.marker === 'number' || isVerb(first));
  return beginsStep || isSentence ? number : undefined;
}

/** "**Checkout**" on a line of its own, but not "**Tap Save**". */
function isBoldHeading(text: string): boolean {
  const words = tokenize(/^\*\*([^*:]{1,60})\*\*$/.exec(text)?.[1] ?? '');
  return (
    words.length > 0 &&
    words.every(({ kind }) => kind === 'word') &&
    !isIn(PLAIN_VERBS, words[0]) &&
    findFiniteVerb(words) < 0 &&
    (words.length === 1 || !isVerb(words[0]))
  );
}

const UNFINISHED = wordSet('the a an and or then , of into with to from for that is are should be as');
const KEYWORDS = wordSet('given when then and but if i');
const WRAP_WIDTH = 60;

/** Tells most pairs of steps apart without reading them: the first is finished, and the second begins with a plain verb. */
function isPlainlyApart(before: string, text: string): boolean {
  const verb = text.slice(0, text.indexOf(' ')).toLowerCase();
  const last = before.slice(before.lastIndexOf(' ') + 1);
  const isFinished = !/“|,$/.test(before) && before.split('"').length % 2 === 1 && !UNFINISHED.has(last);
  return PLAIN_VERBS.has(verb) && isFinished;
}

/** Whether a line is the rest of the line before it. */
function continues(block: Block, text: string, indent: number): boolean {
  const before = block.lines.at(-1) ?? '';
  if (/[.!?:]$/.test(before) || isPlainlyApart(before, text)) return false;
  const earlier = tokenize(before);
  const [first, second] = tokenize(text);
  const last = earlier.at(-1);
  if (earlier.some((token) => token.kind === 'word' && /^["“]/.test(token.raw))) return true;
  // "Pick the station to go to" is whole. Joining a command or a claim to it could lose that, where parting is only an error.
  const isNewStep = second && (isVerb(first) || (isCapitalised(first) && findFiniteVerb(tokenize(text)) > 0));
  if (isAny(last, 'to from for with of into as') && indent <= block.indent && isNewStep) return false;
  if (UNFINISHED.has(keyOf(last)) && !isCapitalised(last) && !(keyOf(last) === 'a' && isVerb(first))) return true;
  if (isVerb(first) || isIn(KEYWORDS, first) || first?.kind === 'hook') return false;
  if (indent > block.indent && (block.marker !== 'none' || !isCapitalised(first))) return true;
  if (
    isAny(last, 'in on') &&
    !/^(log|sign|logged|signed|turn|is)s?$/.test(keyOf(earlier.at(-2))) &&
    keyOf(first) === 'the'
  )
    return true;
  if (isCapitalised(first)) return false;
  // After a claim, "on page 2" is a claim of its own.
  const isWhole = !isVerb(earlier[0]) && !isIn(KEYWORDS, earlier[0]) && before.length < WRAP_WIDTH;
  const isTail = isIn(AUXILIARIES, first) || (isIn(PREPOSITIONS, first) && !text.includes(',') && !isWhole) || !second;
  return (
    (isTail && first?.kind === 'word' && (Boolean(second) || before.length >= WRAP_WIDTH)) ||
    (before.length >= WRAP_WIDTH && /^\p{Lu}/u.test(block.lines[0] ?? ''))
  );
}

const isAbbreviation = fits('mr | mrs | ms | dr | st | jr | sr | vs | e.g | i.e | approx | apt');

/** The full stop of "Sophie B." and "Acme Inc." is the name's own. */
const SHORTENED_NAME = /[ ."](\p{L}|inc|ltd|co|corp|jr|sr|st)\."$/iu;

function sentencesOf(block: Block): Sentence[] {
  const text = block.lines.join(' ');
  const all = scan(text);
  const remarkAt = all.findIndex(
    ({ token, start }) =>
      keyOf(token) === '//' || keyOf(token) === '<!--' || (keyOf(token) === '#' && text.charAt(start - 2) === ' '),
  );
  const spans = remarkAt < 0 ? all : all.slice(0, remarkAt);

  const sentences: Sentence[] = [];
  let from = 0;
  let lineIndex = 0;
  let lineEnd = block.lines[0]?.length ?? 0;
  for (const [at, span] of spans.entries()) {
    if (at < spans.length - 1 && !endsSentence(spans, at)) continue;
    const start = spans[from]?.start ?? 0;
    while (start > lineEnd) lineEnd += 1 + (block.lines[++lineIndex]?.length ?? 0);
    const tokens = spans.slice(from, at + 1).map(({ token }) => token);
    sentences.push({ text: text.slice(start, span.end), line: block.line + lineIndex, tokens, items: [] });
    from = at + 1;
  }
  return sentences;
}

function endsSentence(spans: readonly Span[], at: number): boolean {
  const [previous, token, next] = [at - 1, at, at + 1].map((index) => spans[index]?.token);
  if (!next?.spaceBefore) return false;
  const beginsCommand = isVerb(next) || isIn(KEYWORDS, next) || next.kind === 'hook';
  if (token?.kind === 'quote') {
    const isWhole = isIn(PLAIN_VERBS, next) || isIn(KEYWORDS, next) || isIn(ARTICLES, spans[at + 2]?.token);
    const goesOn = SHORTENED_NAME.test(keyOf(token)) && !isWhole;
    return /[.!?]"$/.test(keyOf(token)) && isCapitalised(next) && beginsCommand && !goesOn;
  }
  if (keyOf(token) === '!' || keyOf(token) === '?')
    return isCapitalised(next) && (beginsCommand || keyOf(next) === 'the');
  if (keyOf(token) !== '.' && keyOf(token) !== '。') return false;
  if (beginsCommand) return true;
  const isShortForm =
    previous && (isAbbreviation([previous]) || /^\p{L}$/u.test(keyOf(previous)) || keyOf(previous) === '.');
  return !isShortForm && (isCapitalised(next) || next.kind === 'quote' || keyOf(next) === 'the');
}
