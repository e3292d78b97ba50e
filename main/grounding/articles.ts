// Things that a page shows in full under their own heading, and the links and rows that only lead to them.
import type { Element } from '../domain/screen.ts';
import type { Match } from './casting.ts';
import { type Layout, once } from './layout.ts';
import { mayNameItems } from './list-names.ts';
import { mentions, rowOf } from './members.ts';
import { GRADE } from './names.ts';
import { titleIn } from './parts.ts';
import { seriesOf } from './series.ts';
import { plain, wordingOf } from './words.ts';

const FEWEST_WORDS_OF_PROSE = 3;
const NAME_AND_NOUN = /^([\p{Lu}\d].*) (\p{Ll}+)$/u;

/** A link in running text mentions its name. It is no tag, and no value of the card that it is in. */
export function isLinkInProse(layout: Layout, link: Element): boolean {
  const sentence = link.role === 'link' ? layout.parentOf(link) : undefined;
  if (sentence?.role !== 'text') return false;
  const rest = layout.childrenOf(sentence).reduce((text, { name }) => text.replace(name, ''), sentence.name);
  return wordingOf(rest).words.length >= FEWEST_WORDS_OF_PROSE && /[.!?]/.test(rest);
}

/** "The Pancakes recipe" is the card with that heading, in an app that speaks of recipes. */
export function matchHeadedCard(layout: Layout, name: string): Match[] {
  const [, title = '', noun] = NAME_AND_NOUN.exec(name) ?? [];
  if (!noun || !mayNameItems(noun)) return [];
  const cards = layout.elements.flatMap((heading) => {
    const card = heading.role === 'heading' && plain(heading.name) === plain(title) && rowOf(layout, heading);
    return card && !card.covered && titleIn(layout, card) === heading ? card : [];
  });
  return cards.length > 0 && mentions(layout, noun)
    ? cards.map((card) => ({ element: card, subject: card, score: GRADE.inContext }))
    : [];
}

export interface OpenEntry {
  heading: Element;
  pane: Element;
}

/** The entry that is open beside its list: the pane whose heading is a text of one row. */
export const openEntryOn = once((layout: Layout): OpenEntry | undefined => {
  const headings = layout.elements.filter(({ role, covered }) => role === 'heading' && !covered).slice(0, 4);
  for (const { members, parent: list, isBar } of seriesOf(layout)) {
    const [first] = members;
    if (!list || !first || isBar || layout.labelsIn(first) < 2) continue;
    const isBeside = (heading: Element): boolean => heading.bounds[0] >= list.bounds[2];
    const heading = headings.find(
      (each) => isBeside(each) && layout.subtreeOf(list).some(({ name }) => name === each.name),
    );
    const pane = heading && layout.branchOf(layout.commonAncestor(heading, list), heading);
    if (heading && pane && pane !== heading) return { heading, pane };
  }
  return undefined;
});
