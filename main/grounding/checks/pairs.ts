// However a claim was read, a value that stands with its own label does not belong to the label of the next line or tile.
import type { Check } from '../../domain/check.ts';
import type { Element } from '../../domain/screen.ts';
import type { Filled } from '../../domain/text.ts';
import { isWording, type Layout } from '../layout.ts';
import { plain } from '../words.ts';
import { containsPhrase } from './compare.ts';
import { findPassages } from './passages.ts';
import { quoted, undecidable, type Verdict, wordsOfTarget } from './verdict.ts';

const FIGURES = /(?<!\S)\p{Sc}?\d(?:[\d.,]*\d)?%?(?=[,.]?(?: |$))/gu;
/** In elements. Further off, a like block is in another part of the page. */
const REACH = 24;

interface Pair {
  block: Element;
  label: Element;
}

/** The block round a figure, if all else that it has is one label. */
function pairOf(layout: Layout, figure: Element): Pair | undefined {
  const block = layout.closest(figure, (above) => layout.labelsIn(above) > 1);
  const parts = block && layout.labelsIn(block) === 2 ? layout.subtreeOf(block) : [];
  const label = parts.find((part) => part !== figure && isWording(part) && /^\p{L}{3}/u.test(part.name));
  return block && label && { block, label };
}

/** The words of one claim, without those of the others in its sentence. */
function wordsOf(check: Filled<Check>): string {
  if (check.kind === 'present') return wordsOfTarget(check.target);
  const isPlain = check.kind === 'value' && (check.comparison === 'equals' || check.comparison === 'contains');
  if (isPlain) return `${wordsOfTarget(check.target)} ${check.expected}`;
  if (check.kind !== 'traits') return '';
  const values = [...(check.listing?.traits ?? []), ...check.traits].flatMap((trait) =>
    trait.kind === 'value' && !trait.negated && !trait.comparison.endsWith('Than') ? trait.expected : [],
  );
  return [wordsOfTarget(check.target), ...values].join(' ');
}

/** The label that the words have, of a like pair that lacks the figure. */
function rivalOf(layout: Layout, figure: Element, words: string): Element | undefined {
  return layout.elements
    .slice(Math.max(0, figure.index - REACH), figure.index + REACH)
    .filter((other) => layout.depthOf(other) === layout.depthOf(figure) && /^\p{Sc}?\d/u.test(other.name))
    .flatMap((other) => pairOf(layout, other) ?? [])
    .find(
      ({ block, label }) =>
        containsPhrase(words, label.name) && findPassages(layout, layout.subtreeOf(block), figure.name).length === 0,
    )?.label;
}

/** `found` is the element that the claim was taken to hold by. */
export function doubtOfPair(check: Filled<Check>, layout: Layout, found: Element): Verdict | undefined {
  const words = wordsOf(check);
  for (const written of words.match(FIGURES) ?? []) {
    const around = layout.closest(found, (above) => layout.labelsIn(above) > 1) ?? found;
    const [figure, twin] = layout.subtreeOf(around).filter(({ name }) => name === written);
    const own = figure && !twin ? pairOf(layout, figure) : undefined;
    const rival = figure && own && !containsPhrase(words, own.label.name) && rivalOf(layout, figure, words);
    if (rival)
      return undecidable(`${quoted(written)} goes with ${quoted(own.label.name)}, not ${quoted(rival.name)}`, [figure]);
  }
  return undefined;
}

/** In a list of terms, each value is set off from its term in the same way. */
export function doubtOfTerm(check: Filled<Check>, layout: Layout, found: Element): Verdict | undefined {
  if (check.kind !== 'value' || check.comparison !== 'equals') return undefined;
  const [term, own, ...rest] = layout.childrenOf(found);
  const at = rest.findIndex(({ name }) => plain(name) === plain(check.expected));
  const [label, value] = [rest[at - 1], rest[at]];
  if (!term || !own || !label || !value || !containsPhrase(wordsOfTarget(check.target), term.name)) return undefined;
  const isPaired =
    label.bounds[0] === term.bounds[0] && value.bounds[0] === own.bounds[0] && own.bounds[0] > term.bounds[0];
  return isPaired && plain(own.name) !== plain(value.name) && !containsPhrase(wordsOfTarget(check.target), label.name)
    ? undecidable(`${quoted(value.name)} goes with ${quoted(label.name)}, not ${quoted(term.name)}`, [value])
    : undefined;
}
