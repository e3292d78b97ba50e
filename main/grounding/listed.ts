// The rows or cards that a phrase with no name means: "the second product", "the item below Display".
import type { Element } from '../domain/screen.ts';
import { CONTENT_NOUNS } from '../language/target-lexicon.ts';
import { isInBar } from './bars.ts';
import { titleOf } from './context.ts';
import { flatListsOf, flatRowOf } from './flat-rows.ts';
import { hasControlRole, isInput, isWording, type Layout } from './layout.ts';
import { listNounOf, screenTitleOf } from './list-names.ts';
import { isGridLine, isHeaderRow, type MemberQuery, membersOf, rowOf } from './members.ts';
import { titleIn } from './parts.ts';
import { sectionEnd } from './relations.ts';
import { seriesWith } from './series.ts';
import { widthOf } from './space.ts';
import { transcriptOf } from './transcript.ts';
import { includesAll, wordingOf } from './words.ts';

export interface RowQuery extends MemberQuery {
  /** The phrase says that the thing is above, below or beside another. */
  isDirected: boolean;
  /** It says that the thing is next to another. */
  isBeside: boolean;
  isLoose: boolean;
}

const LONGEST_TITLE = 40;

/** Things that are laid out in a grid of buttons, and are told by what those say. */
const KNOWN_BY_FORM: [nouns: RegExp, label: RegExp][] = [
  [/^\D*(^time|slot)s?$/, /^\d\d?([:.]\d\d| ?[ap]m)/i],
  [
    /^(day|date)s?$/,
    /^([1-9]|[12]\d|3[01]|(mon|tues|wednes|thurs|fri|satur|sun)day|(mon|tue|wed|thu|fri|sat|sun),?\s\d\d?)$/i,
  ],
];

export function rowsOfKind(layout: Layout, query: RowQuery): Element[] {
  const bubbles = /^(chat )?(message|bubble|reply)s?$/.test(query.noun ?? '') ? transcriptOf(layout) : undefined;
  if (bubbles?.length) return bubbles.filter(query.accepts);
  const form = KNOWN_BY_FORM.find(([nouns]) => nouns.test(query.noun ?? ''))?.[1];
  const formed = form
    ? layout.elements.filter(
        (element) =>
          layout.ownerOf(element) === element &&
          [element.text ?? '', titleOf(layout, element)].some((label) => form.test(label)),
      )
    : [];
  // A forecast lists days by name, but a time is always written as one.
  if (formed.length > 1 || /time/.test(query.noun ?? '')) return formed.filter(query.accepts);
  const listed = query.isDirected
    ? neighbours(layout, query)
    : firstShown(
        () => fieldsUnderPlural(layout, query),
        () => rowsUnderTitle(layout, query),
        () => membersOf(layout, query),
      );
  const [card] = captionedCard(layout, query);
  // It may be the first of a list whose other cards are built differently.
  if (card && !listed.some(({ parent, index }) => parent === card.parent && index === layout.endOf(card)))
    return [card];
  return firstShown(
    () => (card ? [card, ...listed] : listed),
    () => flatTitles(layout, query),
    () => (query.isBeside ? neighbours(layout, query) : []),
    () => onlyCard(layout, query),
  );
}

/** "The first news story" is the first under the one title that says News. */
function rowsUnderTitle(layout: Layout, query: RowQuery): Element[] {
  const { keys, trusted } = listNounOf(query.noun ?? '', query.trusting);
  // Results may be listed beside a page that has a larger list of its own.
  if (keys.every((key) => key === trusted && key !== 'result')) return [];
  // A shelf's title may lead to the rest of the shelf.
  const headsList = (text: Element): boolean =>
    !isInBar(layout, text) && !hasControlRole(text) && layout.elements[layout.endOf(text)]?.role === 'list';
  const titlesWith = (words: string[]): Element[] =>
    layout.elements.filter((text) => {
      const mayBeTitle =
        isWording(text) &&
        !text.covered &&
        text.name.length < LONGEST_TITLE &&
        (!layout.ownerOf(text) || headsList(text));
      return mayBeTitle && includesAll(wordingOf(text.name).keys, words);
    });
  const [title, other] = firstShown(
    () => titlesWith(keys),
    () => titlesWith(wordingOf(query.noun ?? '').keys.slice(0, -1)),
  );
  const card = title && rowOf(layout, title);
  if (!title || other || (card && title.role !== 'group' && titleIn(layout, card) !== title)) return [];
  const end = sectionEnd(layout, title);
  const accepts: MemberQuery['accepts'] = (row) => row.index > title.index && row.index < end && query.accepts(row);
  // The choices of a setting stand in a line right under its name.
  const [first] = layout.elements.slice(title.index + 1, title.index + 5).filter((part) => layout.ownerOf(part));
  const line = first && wordingOf(title.name).keys.join() === keys.join() ? seriesWith(layout, first) : undefined;
  return firstShown(
    () => (line?.isBar ? line.members.filter(query.accepts) : []),
    ...[query.noun, 'thing'].map((noun) => () => membersOf(layout, { ...query, noun, accepts, isNarrowed: true })),
  );
}

/** "The second subtask" is one of the bare fields under Subtasks. */
function fieldsUnderPlural(layout: Layout, { noun, isLoose, accepts }: RowQuery): Element[] {
  const title = isLoose && layout.elements.find(({ name, covered }) => !covered && name.toLowerCase() === `${noun}s`);
  const after = title ? layout.elements.slice(title.index + 1) : [];
  const addsOne = ({ role, name }: Element): boolean => role === 'button' && /^\W*(add|new)\b/i.test(name);
  const first = after.findIndex(({ role }) => role === 'field');
  const end = after.findIndex(
    (part, at) =>
      (at > first && addsOne(part)) || (isWording(part) && (part.role === 'text' || part.role === 'heading')),
  );
  return after
    .slice(0, end < 0 ? undefined : end)
    .filter((part) => part.role === 'field' && !part.name && accepts(part));
}

/** A row with no element of its own is stood for by its title. */
function flatTitles(layout: Layout, { noun, trusting, accepts }: RowQuery): Element[] {
  if (noun !== undefined && !(trusting && CONTENT_NOUNS.has(noun))) return [];
  const lists = flatListsOf(layout).map((rows) => rows.map(({ title }) => title).filter(accepts));
  return lists.reduce((longest, titles) => (titles.length > longest.length ? titles : longest), []);
}

/** A list of one has no twins to be known by, so its item is known by being a card. */
function cardsOf(layout: Layout, fewestLabels = 3): Element[] {
  return layout.elements.filter(
    (element) =>
      layout.ownerOf(element) === element &&
      widthOf(element.bounds) > layout.screen.size.width / 3 &&
      (element.role === 'group'
        ? layout.labelsIn(element) >= fewestLabels
        : element.role === 'row' && layout.labelsIn(element) > 1),
  );
}

/** The one card under "Recent orders" is an order, whatever else the screen lists. */
function captionedCard(layout: Layout, { noun, trusting, isDirected, accepts }: RowQuery): Element[] {
  const [key] = wordingOf(noun ?? '').keys;
  if (!key || !trusting || isDirected || layout.screen.platform === 'web') return [];
  const isCaptioned = ({ index }: Element): boolean =>
    layout.elements
      .slice(Math.max(0, index - 2), index)
      .some((text) => !layout.ownerOf(text) && /s$/i.test(text.name) && wordingOf(text.name).keys.at(-1) === key);
  return cardsOf(layout).filter((card) => !seriesWith(layout, card) && isCaptioned(card) && accepts(card));
}

function onlyCard(layout: Layout, { noun, trusting, isLoose, accepts }: RowQuery): Element[] {
  const called = listNounOf(noun ?? '', true);
  // The one entry under the title Connections is a connection, and that under a query a result, however little it shows.
  const isTitled = called.keys.length > 0 && called.keys.join() === screenTitleOf(layout).join();
  const isFound =
    called.keys.at(-1) === 'result' && layout.elements.some(({ role, value }) => role === 'field' && value);
  const cards =
    isLoose && trusting && (called.isCommon || isTitled) ? cardsOf(layout, isTitled || isFound ? 2 : 3) : [];
  return cards.length === 1 ? cards.filter(accepts) : [];
}

/** "The app below Camera" is whatever is listed there, be it in the main list or not. */
function neighbours(layout: Layout, query: RowQuery): Element[] {
  const { noun, accepts } = query;
  if (noun !== undefined && !CONTENT_NOUNS.has(noun)) return membersOf(layout, query);
  const isListed = (element: Element): boolean => {
    const series = seriesWith(layout, element);
    const isMenuEntry = series !== undefined && !series.isBar && series.members.length > 2;
    const flat = flatRowOf(layout, element);
    if (flat) return flat.title === element;
    if (isHeaderRow(layout, element)) return false;
    const row = rowOf(layout, element);
    const isPart = hasControlRole(element)
      ? row !== undefined
      : (row !== element && row?.role === 'row' && row.clickable) || isInListedControl(layout, element);
    if (isPart && !isMenuEntry) return false;
    // Where the tree does not tell what takes taps, words between two entries are one too.
    if (layout.hidesControls && element.role === 'text' && !row) {
      const next = layout.elements[layout.endOf(element)];
      return (
        next?.parent === element.parent &&
        seriesWith(layout, next)?.members.some(({ index }) => index < element.index) === true
      );
    }
    return series
      ? !isGridLine(layout, element) && !onlyHoldsCards(layout, element)
      : layout.ownerOf(element) === element && !isInput(element);
  };
  return firstShown(
    () => layout.elements.filter((element) => isListed(element) && accepts(element)),
    () => layout.elements.filter((element) => layout.hidesControls && element.role === 'text' && accepts(element)),
  );
}

function onlyHoldsCards(layout: Layout, shelf: Element): boolean {
  const cards = shelf.role === 'group' && !shelf.clickable ? layout.childrenOf(shelf) : [];
  return cards.length > 1 && cards.every((card) => layout.ownerOf(card) === card && layout.labelsIn(card) > 2);
}

function isInListedControl(layout: Layout, element: Element): boolean {
  const parent = layout.parentOf(element);
  const outer = parent && layout.ownerOf(parent);
  return outer !== undefined && seriesWith(layout, outer) !== undefined;
}

/** What the first way finds that is not all covered. */
export function firstShown(...ways: (() => Element[])[]): Element[] {
  let covered: Element[] = [];
  for (const way of ways) {
    const found = way();
    if (found.some((element) => !element.covered)) return found;
    if (covered.length === 0) covered = found;
  }
  return covered;
}
