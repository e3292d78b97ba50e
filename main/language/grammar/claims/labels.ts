// "Reason for visit" and "Grid view" look like grammar. Where the screen has such a label, it is read as if quoted.
import type { Check, Phrase } from '../../../domain/check.ts';
import { type Filled, literal } from '../../../domain/text.ts';
import type { Token } from '../../token.ts';
import { tokenize } from '../../tokenize.ts';
import { newDiscourse } from '../discourse.ts';
import { readClaims } from './joining.ts';

const GRAMMAR =
  /\b(in|on|at|to|for|of|from|with|by|under|and|or|is|are|not?|all|only|an?|the|your|my|me|us|page|screen|view|window|activity|toast|errors?|message|notification|warning|select|choose|toggle|input|enter|up|first|last|next|more|here)\b|[,&']/i;

const quote = (text: string): Token => ({ kind: 'quote', text: literal(text), spaceBefore: true });

/** Where the label stands in the words as a name of its own, or -1. */
function placeOf(label: string, words: string): number {
  const at = label.split(' ').length > 2 ? words.toLowerCase().indexOf(label.toLowerCase()) : words.indexOf(label);
  const [before, after] = [words.slice(0, at), words.slice(at + label.length)];
  // "The Settings page is shown" is not about a link with those words.
  const isDescribed = /\bthe $/i.test(before) && /^($| (is|are|should|appears|has|opens)\b)/.test(after);
  return at < 0 || /\S$/.test(before) || /^[^\s,.]/.test(after) || isDescribed ? -1 : at;
}

function withQuotes(words: string, labels: readonly string[]): Token[] {
  for (const label of labels) {
    const at = placeOf(label, words);
    if (at < 0) continue;
    return [
      ...withQuotes(words.slice(0, at), labels),
      quote(label),
      ...withQuotes(words.slice(at + label.length), labels),
    ];
  }
  return tokenize(words);
}

/** The sentence, read with those of the screen's texts that are in it quoted. Undefined if none is. */
export function readWithLabels(sentence: readonly Filled<Phrase>[], texts: readonly string[]): Check[] | undefined {
  const unquoted = sentence.flatMap(({ text, isVerbatim }) => (isVerbatim ? [] : text));
  const labels = texts
    .map((text) => text.replace(/[.!:]$| \*$/, ''))
    .filter((text) => text.includes(' ') && unquoted.some((words) => placeOf(text, words) >= 0) && GRAMMAR.test(text))
    .sort((a, b) => b.length - a.length);
  if (labels.length === 0) return undefined;
  const tokens = sentence.flatMap(({ text, isVerbatim }) => (isVerbatim ? quote(text) : withQuotes(text, labels)));
  return readClaims(tokens, newDiscourse());
}
