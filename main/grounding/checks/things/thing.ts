// One row, card, bubble, line or section, whether or not the app has wrapped it in an element of its own.
import { ancestorsOf, type Element } from '../../../domain/screen.ts';
import { isLinkInProse } from '../../articles.ts';
import { captionsOf } from '../../captions.ts';
import { isVerb } from '../../gaps.ts';
import { hasControlRole, isInput, isWording, labelOf, type Layout, once } from '../../layout.ts';
import { markedRowOf } from '../../members.ts';
import { titleIn } from '../../parts.ts';
import { inRivalRows, sectionEnd } from '../../relations.ts';
import { seriesWith } from '../../series.ts';
import { heightOf, inSameColumn, onSameLine } from '../../space.ts';
import { plain, wordingOf } from '../../words.ts';
import { cardHeadedBy } from '../cards.ts';
import { compare } from '../compare.ts';
import { formLineOf } from '../fields.ts';
import { namesValue } from '../holdings.ts';
import { PARTS } from '../labelled-values.ts';
import { isInPassing } from '../mentions.ts';
import { bubbleOf, findPassages, isOldPrice, listedRowOf, type Passage, textIn, textOn, textsOf } from '../passages.ts';
import { untakenAmong } from '../untaken.ts';
import { quoted } from '../verdict.ts';
import { headersOver } from './properties.ts';

export interface Thing {
  element: Element;
  /** All that belongs to it, itself included. */
  parts: Element[];
}

/** Whether a thing has a trait, and how that shows. `has` is undefined where the screen does not tell. */
export interface Finding {
  has: boolean | undefined;
  evidence: string;
  /** What was asked about was not found on it. */
  isUnfound?: boolean;
}

const MOST_LABELS = 12;
const REACH = 12;
const MOST_QUOTED = 8;

/** An element with all that is in it. A box or a field brings its caption. */
export function wholeOf(layout: Layout, element: Element): Thing {
  const isOwn = (text: Element): boolean => (formLineOf(layout, text)?.field ?? element) === element;
  const captions = isInput(element) && !element.name ? captionsOf(layout, element).filter(isOwn) : [];
  return { element, parts: [...layout.subtreeOf(element), ...captions] };
}

const isInSeries = (layout: Layout, element: Element): boolean => {
  const series = seriesWith(layout, element);
  return series !== undefined && !series.isBar && series.members.length > 1;
};

/** The text's own line among its siblings, with a remark that stands right under it. */
function lineOf(layout: Layout, text: Element, within: Element | undefined): Element[] {
  const near = layout.elements
    .slice(Math.max(0, text.index - REACH), text.index + REACH)
    .filter((other) => other.covered === text.covered && (!within || layout.contains(within, other)))
    .filter((other) => other === text || !layout.contains(other, text));
  const line = near.filter(
    (other) => onSameLine(other.bounds, text.bounds) && heightOf(other.bounds) < heightOf(text.bounds) * 4,
  );
  // Tiles without wrappers: each name has its figure over it.
  const figureOver = (name: Element): Element | undefined =>
    near.find(
      (figure) =>
        figure.index === name.index - 1 &&
        /^\p{Sc}?\d/u.test(figure.name) &&
        !line.includes(figure) &&
        inSameColumn(figure.bounds, name.bounds),
    );
  const figure = line.length > 1 && line.every(figureOver) ? figureOver(text) : undefined;
  if (figure) return [figure, text];
  const next = near.find((other) => other.index > text.index && !line.includes(other) && isWording(other));
  const isRemark =
    next?.bounds[0] === text.bounds[0] &&
    next.bounds[1] - text.bounds[3] < heightOf(text.bounds) / 2 &&
    heightOf(next.bounds) < heightOf(text.bounds);
  return isRemark ? [...line, next] : line;
}

/** Several lines of a label and a value each, as in a summary. Its first label is no title. */
export function isSummary(layout: Layout, block: Element): boolean {
  const texts = layout.subtreeOf(block).filter(isWording);
  const pairs = texts.filter((text, at) => at > 0 && onSameLine(text.bounds, texts[at - 1]?.bounds ?? text.bounds));
  return pairs.length > 1 && !block.clickable && !isInSeries(layout, block) && block.role !== 'row';
}

/** The block that a text is the title of. */
function blockTitled(layout: Layout, title: Element): Element | undefined {
  let block: Element | undefined;
  for (let above = layout.parentOf(title); above; above = layout.parentOf(above)) {
    if (above.role === 'list' || layout.labelsIn(above) > MOST_LABELS) break;
    const first = layout
      .subtreeOf(above)
      .find((part) => part !== above && /\p{L}{2}/u.test(textOn(part)) && !isInput(part));
    if (![first, titleIn(layout, above)].includes(title) || isSummary(layout, above)) break;
    // "Card holder" is one of a card's labelled values, not its title.
    const isPair = (each: Element): boolean => layout.labelsIn(each) === 2 && !labelOf(each);
    if (
      block &&
      isPair(block) &&
      layout.childrenOf(above).filter(isPair).length > 1 &&
      titleIn(layout, layout.parentOf(above) ?? above) !== title
    )
      break;
    block = above;
    if (isInSeries(layout, above) || above.clickable) break;
  }
  return block;
}

/** The widest of the listed blocks that a text is the title of. Rows may be marked inside a row. */
function memberTitled(layout: Layout, title: Element): Element | undefined {
  const list = layout.closest(title, ({ role }) => role === 'list');
  const row = listedRowOf(layout, title);
  // A line of cards is titled by its first card too.
  if (row?.role === 'row' && layout.labelsIn(row) > 2 && titleIn(layout, row) === title) return row;
  return ancestorsOf(layout.screen, title).findLast(
    (above) =>
      !(list && layout.contains(above, list) && layout.childrenOf(list).length > 1) &&
      layout.labelsIn(above) <= MOST_LABELS &&
      layout.labelsIn(above) > 1 &&
      isInSeries(layout, above) &&
      heightOf(above.bounds) < layout.screen.size.height * 0.8 &&
      titleIn(layout, above) === title,
  );
}

/** Each of a card's amounts may be a choice of its own. */
function pillOf(layout: Layout, card: Element, text: Element): Element | undefined {
  const pill = /^\p{Sc}\d/u.test(text.name) ? layout.ownerOf(text) : undefined;
  const isPeer = (other: Element): boolean =>
    other !== pill && other.role === 'group' && layout.ownerOf(other) === other && other.bounds[1] === pill?.bounds[1];
  return pill?.role === 'group' && layout.subtreeOf(card).some(isPeer) ? pill : undefined;
}

/** What a step means by naming this element: the row or card that it is the title of, its section, or its line. */
export function thingAt(layout: Layout, element: Element): Thing {
  const around = layout.parentOf(element);
  // The handle of a section is often a link or a button that fills its heading.
  if (around?.role === 'heading' && around.name === element.name && !markedRowOf(layout, element))
    return thingAt(layout, around);
  const isText = element.role === 'text' || element.role === 'heading';
  const row = markedRowOf(layout, element);
  const title = row && titleIn(layout, row);
  // The initials of an avatar come before the name.
  const isTitled = title === element || /^\p{Lu}{1,2}$/u.test(title?.name ?? '');
  const isListed = row && (layout.closest(row, ({ role }) => role === 'list') || isTitled);
  // A card's title may be the button that opens it.
  const card = element.role === 'button' ? blockTitled(layout, element) : undefined;
  if (card && /card|item|tile/i.test(card.clues ?? '') && layout.subtreeOf(card).some(({ role }) => role === 'text'))
    return { element, parts: layout.subtreeOf(card) };
  // So may the name in a line of a table or a list.
  if (card?.role === 'row' && headersOver(layout, card).length > 0) return wholeOf(layout, card);
  if (card && isInSeries(layout, card) && !isVerb(wordingOf(element.name).keys[0]))
    return { element, parts: layout.subtreeOf(card) };
  if (!isText && (element.role !== 'link' || !isListed)) return wholeOf(layout, element);
  const member = cardHeadedBy(layout, element) ?? memberTitled(layout, element);
  if (member) return wholeOf(layout, member);
  const pill = row && pillOf(layout, row, element);
  if (pill || (row && isListed)) return wholeOf(layout, pill ?? row ?? element);
  const bubble = bubbleOf(layout, element);
  if (bubble) return wholeOf(layout, bubble);
  const owner = layout.ownerOf(element);
  if (owner && hasControlRole(owner)) return wholeOf(layout, owner);
  if (element.role === 'heading') {
    const listed = layout.closest(element, (above) => isInSeries(layout, above));
    if (listed && titleIn(layout, listed) === element) return wholeOf(layout, listed);
    const section = layout.elements.slice(element.index, sectionEnd(layout, element));
    return { element, parts: section.filter((part) => !inRivalRows(layout, element, part)) };
  }
  const block = blockTitled(layout, element);
  if (block) return wholeOf(layout, block);
  const holder = row ?? owner ?? layout.closest(layout.parentOf(element), (above) => isInSeries(layout, above));
  const line = lineOf(layout, element, holder ?? layout.parentOf(element));
  const isAlone = line.length === 1 && holder && layout.labelsIn(holder) <= MOST_LABELS;
  return isAlone ? wholeOf(layout, holder) : { element: holder ?? element, parts: line };
}

const thingsOf = once((layout: Layout) =>
  once((members: Element[]) => members.map((member) => wholeOf(layout, member))),
);

/** The others that are built like it. */
export function peersOf(layout: Layout, { element }: Thing): Thing[] {
  return thingsOf(layout)(seriesWith(layout, element)?.members ?? []);
}

/** Each text of a thing, and each of the facts that one text strings together. */
export const factsOf = once(({ parts }: Thing): Passage[] => {
  return parts
    .filter((element) => !isOldPrice(element))
    .flatMap((element) =>
      textsOf(element).flatMap((text) => {
        // A phone reads a whole row out as one description.
        const facts = text.split(PARTS).flatMap((fact) => [fact, ...(element.role === 'text' ? [] : fact.split(', '))]);
        return [...new Set([text, ...facts])].map((fact) => ({ element, text: fact }));
      }),
    );
});

/** The facts that say what a thing is: not the choices in it that were passed over, nor what one of its rows says. */
export function ownFactsOf(layout: Layout, thing: Thing): Passage[] {
  const untaken = untakenAmong(layout, thing.parts);
  const isItem = thing.element.role === 'row' || seriesWith(layout, thing.element) !== undefined;
  // Panels may be listed too, and each list entries under its heading.
  const isEntry = (row: Element): boolean =>
    layout.parentOf(row)?.role === 'list' &&
    layout.labelsIn(row) > 1 &&
    titleIn(layout, thing.element)?.role === 'heading' &&
    !namesValue(wordsOn(wholeOf(layout, row))[0] ?? '');
  return factsOf(thing).filter(({ element, text }) => {
    if (element.role === 'field' && text === element.hint && element !== thing.element) return false;
    if (untaken.get(element) === 'passedOver' || isLinkInProse(layout, element)) return false;
    const row = listedRowOf(layout, element);
    if (!row || layout.contains(row, thing.element)) return true;
    if (isItem && layout.contains(thing.element, row) && !isEntry(row)) return true;
    return /\b(status|state|availability)\b/i.test(textIn(layout, row));
  });
}

/** A fact that has the words among others. It does not show that the thing is so, but it forbids denying it. */
export function factMentioning(layout: Layout, thing: Thing, words: string): Passage | undefined {
  const title = titleIn(layout, thing.element);
  return ownFactsOf(layout, thing).find(
    ({ element, text }) =>
      element !== title &&
      !isInput(element) &&
      [text, text.replace(/^[-−]/, '')].some((fact) => compare(fact, 'contains', words) && !isInPassing(fact, words)),
  );
}

/** Those that are called so or, if none is, those that mention it. */
export function bearing(layout: Layout, things: Thing[], label: string): Thing[] {
  const called = things.filter((thing) => factsOf(thing).some(({ text }) => plain(text) === plain(label)));
  // Another card may link to it.
  const headed = called.filter(({ parts }) =>
    parts.some(({ role, name }) => role === 'heading' && plain(name) === plain(label)),
  );
  const isLinking = ({ parts }: Thing): boolean =>
    parts.some((part) => plain(part.name) === plain(label) && isLinkInProse(layout, part));
  if (headed.length > 0) return called.filter((thing) => headed.includes(thing) || !isLinking(thing));
  return called.length > 0 ? called : things.filter(({ parts }) => findPassages(layout, parts, label).length > 0);
}

export function wordsOn({ parts }: Thing): string[] {
  return [...new Set(parts.map(textOn))].filter(Boolean);
}

/** How messages refer to a thing. */
export function nameOf(layout: Layout, thing: Thing): string {
  const title = titleIn(layout, thing.element);
  return quoted(title && thing.parts.includes(title) ? textOn(title) : (wordsOn(thing)[0] ?? thing.element.role));
}

export function listOf(texts: string[]): string {
  return texts.slice(0, MOST_QUOTED).join(', ') + (texts.length > MOST_QUOTED ? ', …' : '');
}

export function contentsOf(thing: Thing): string {
  return `reads ${listOf(wordsOn(thing).map(quoted)) || 'nothing'}`;
}
