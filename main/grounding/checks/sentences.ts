// Texts that are whole sentences.
import type { Check } from '../../domain/check.ts';
import type { Element } from '../../domain/screen.ts';
import type { Filled } from '../../domain/text.ts';
import { findFiniteVerb } from '../../language/grammar/claims/verbs.ts';
import { tokenize } from '../../language/tokenize.ts';
import type { Layout } from '../layout.ts';
import { plain } from '../words.ts';
import { listedRowOf, textOn } from './passages.ts';
import { decide, quoted, sentenceOf, type Verdict } from './verdict.ts';

/** A subject and its verb stand within so many characters. */
const OPENING = 80;

function isSentence(text: string): boolean {
  const tokens = tokenize(text.slice(0, OPENING));
  const verb = findFiniteVerb(tokens);
  return verb > 0 && verb < tokens.length - 1 && !/[:?]$|^(it|this|these|they) /i.test(text);
}

/** "Camera is on" over "Microphone is muted": each has its own subject, so neither is the other's label or value. */
export function areSentences(first: Element, second: Element): boolean {
  const text = textOn(first);
  const isWhole =
    isSentence(text) || (first.role === 'text' && /: \S|^(\S+ ){4,}\S*[^:?]$/.test(text.slice(0, OPENING)));
  return first !== second && isWhole && isSentence(textOn(second));
}

const bare = (words: string): string => plain(words).replace(/^(the|my|your) |[.!]$/g, '');

/** Where its subject was not found, the screen may yet say the very sentence, denial and all: "Sync is not enabled". */
export function saidOutright(check: Filled<Check>, { isMissing }: Verdict, layout: Layout): Verdict | undefined {
  if (!isMissing || check.sentence?.some(({ isVerbatim }) => isVerbatim)) return undefined;
  const claim = bare(sentenceOf(check));
  if (!isSentence(claim)) return undefined;
  const element = layout.elements.find(
    (text) => !text.covered && bare(text.name) === claim && !layout.ownerOf(text) && !listedRowOf(layout, text),
  );
  return element && decide({}, true, `The screen says ${quoted(element.name)}`, { element });
}
