import type { Element, Role } from '../domain/screen.ts';
import type { Part } from '../domain/target.ts';
import { CONTENT_NOUNS } from '../language/target-lexicon.ts';
import { isInBar, unmarkedMenus, unmarkedTabs } from './bars.ts';
import { titleOf } from './context.ts';
import { flatListsOf, flatRowOf } from './flat-rows.ts';
import { hasControlRole, isInput, isToggle, isWording, type Layout, once } from './layout.ts';
import { listNounOf } from './list-names.ts';
import { isGridLine, isHeaderRow, isMenu, type MemberQuery, membersOf, rowOf, seriesWith } from './members.ts';
import { partTest, titleIn } from './parts.ts';
import { sectionEnd } from './relations.ts';
import { heightOf, widthOf } from './space.ts';
import { transcriptOf } from './transcript.ts';
import { includesAll, wordingOf } from './words.ts';

export interface KindQuery extends MemberQuery {
  roles: Role[];
  part: Part | undefined;
  /** The phrase says where to look. */
  isPlaced: boolean;
  /** It says that the thing is above, below or beside another. */
  isDirected: boolean;
  /** It is the area that another phrase is looked for in. */
  isScope: boolean;
  /** It says that the thing is next to another. */
  isBeside: boolean;
  isLoose: boolean;
}

const LONGEST_TITLE = 40;

/** Things that are laid out in a grid of buttons, and are told by what those say. */
const KNOWN_BY_FORM: [nouns: RegExp, label: RegExp][] = [
  [/(^time|slot)s?$/, /^\d\d?([:.]\d\d| ?[ap]m)/i],
  [/^(day|date)s?$/, /^([1-9]|[12]\d|3[01])$/],
];

/** Small, squarish and without drawn words. */
export function looksLikeIcon(layout: Layout, element: Element): boolean {
  const [width, height] = [widthOf(element.bounds), heightOf(element.bounds)];
  const isSmall = width < layout.screen.size.width / 3 && width < height * 2 && height < width * 2;
  return isSmall && !isInput(element) && element.role !== 'text' && element.role !== 'heading';
}

/** A dialog that the app does not mark as one is the block that lies over most of the page. */
export const unmarkedDialog = once((layout: Layout): Element | undefined => {
  const isInFront = (element: Element): boolean =>
    !element.covered && isWording(element) && !layout.closest(element, ({ role }) => role === 'alert');
  const [first, last] = [layout.elements.find(isInFront), layout.elements.findLast(isInFront)];
  const block = first && last && layout.commonAncestor(first, last);
  if (!block || layout.screen.platform !== 'web' || !layout.elements.some(({ covered }) => covered)) return undefined;
  return layout.subtreeOf(block).some((part) => part.covered || isMenu(part)) ? undefined : block;
});

/** Everything of a kind, for a phrase that gives no name. */
export function elementsOfKind(layout: Layout, query: KindQuery): Element[] {
  const { roles, noun, part, accepts } = query;
  const [role] = roles;
  if (role === 'row') return rowsOfKind(layout, query);

  // "The product image" is an image in one of the products.
  const rows = noun === undefined ? undefined : membersOf(layout, { ...query, accepts: () => true });
  const pool = rows?.flatMap((row) => layout.subtreeOf(row)) ?? layout.elements;
  const where = (test: (element: Element) => boolean): Element[] =>
    pool.filter((element) => test(element) && accepts(element));
  const isControl = (element: Element): boolean => layout.ownerOf(element) === element;
  const byRole = roles.map((each) => () => where((element) => element.role === each));

  if (part) return where(partTest(layout, part, query.isPlaced || rows !== undefined));
  switch (role) {
    case 'tab':
      return firstShown(...byRole, () => unmarkedTabs(layout, query.isPlaced).filter(accepts));
    case 'option':
    case 'menuitem':
      return firstShown(...byRole.slice(0, -1), () => rowsOfKind(layout, query));
    case 'list':
      return firstShown(
        () => where((element) => element.role === 'list' && !layout.closest(element, isMenu)),
        ...byRole,
        () => {
          const [row] = membersOf(layout, { ...query, accepts: () => true });
          return where((element) => (row ? element.index === row.parent : Boolean(element.scrollable)));
        },
      );
    case 'dialog':
      return firstShown(...byRole, () => where((element) => element === unmarkedDialog(layout)));
    case 'field':
      // A box may be for typing or for ticking.
      return where((element) => roles.includes(element.role));
    case 'navigation':
      return firstShown(
        () => where((element) => isMenu(element) && (element.role === 'navigation' || !fillsScreen(layout, element))),
        () => (query.isScope ? unmarkedMenus(layout).filter(accepts) : []),
      );
    case 'image': {
      const isIcon = (element: Element): boolean =>
        (isControl(element) || element.role === 'image') && looksLikeIcon(layout, element);
      if (roles.includes('button')) return where(isIcon);
      const isPicture = (element: Element): boolean =>
        element.role === 'image' && widthOf(element.bounds) > layout.screen.size.width / 8;
      return firstShown(() => where(isPicture), ...byRole);
    }
    case 'text':
      return where((element) => roles.includes(element.role) && isWording(element));
    case 'button': {
      const mayTakeTaps = (element: Element): boolean =>
        isControl(element) ||
        (element.role === 'image' && layout.hidesControls && query.isPlaced && !layout.ownerOf(element));
      const isButton = (element: Element): boolean =>
        element.role === 'button' || (mayTakeTaps(element) && element.role !== 'row' && looksLikeIcon(layout, element));
      const isChip = (element: Element): boolean =>
        roles.includes('tab') && isControl(element) && seriesWith(layout, element)?.isBar === true;
      const isInAppBar = (element: Element): boolean =>
        element.bounds[1] > layout.screen.size.height * 0.85 ||
        !layout.subtreeOf(element, 4).some(isWording) ||
        layout.closest(element, isMenu) !== undefined;
      return firstShown(
        () => where((element) => isChip(element) && !isInAppBar(element)),
        () => (query.isPlaced ? where(isChip) : []),
        () => where(isButton),
        () => where((element) => isControl(element) && !isInput(element) && element.role !== 'row'),
      );
    }
    case 'checkbox':
      return firstShown(...byRole, () =>
        where((element) => element.role === 'button' && isToggle(element) && layout.screen.platform === 'ios'),
      );
    case 'link':
      // A native app's links are buttons.
      return firstShown(...byRole, () =>
        where((element) => layout.screen.platform !== 'web' && query.isPlaced && element.role === 'button'),
      );
    default:
      return firstShown(...byRole);
  }
}

const fillsScreen = ({ screen: { size } }: Layout, { bounds }: Element): boolean =>
  widthOf(bounds) >= size.width && heightOf(bounds) > size.height * 0.9;

/** "The first news story" is the first under the one title that says News. */
function rowsUnderTitle(layout: Layout, query: KindQuery): Element[] {
  const { keys, trusted } = listNounOf(query.noun ?? '', query.trusting);
  if (keys.every((key) => key === trusted)) return [];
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
  return firstShown(...[query.noun, 'thing'].map((noun) => () => membersOf(layout, { ...query, noun, accepts })));
}

/** A row with no element of its own is stood for by its title. */
function flatTitles(layout: Layout, { noun, trusting, accepts }: KindQuery): Element[] {
  if (noun !== undefined && !(trusting && CONTENT_NOUNS.has(noun))) return [];
  const lists = flatListsOf(layout).map((rows) => rows.map(({ title }) => title).filter(accepts));
  return lists.reduce((longest, titles) => (titles.length > longest.length ? titles : longest), []);
}

/** A list of one has no twins to be known by, so its item is known by being a card. */
function cardsOf(layout: Layout): Element[] {
  return layout.elements.filter(
    (element) =>
      layout.ownerOf(element) === element &&
      widthOf(element.bounds) > layout.screen.size.width / 3 &&
      (element.role === 'group'
        ? layout.labelsIn(element) > 2
        : element.role === 'row' && layout.labelsIn(element) > 1),
  );
}

/** The one card under "Recent orders" is an order, whatever else the screen lists. */
function captionedCard(layout: Layout, { noun, trusting, isDirected, accepts }: KindQuery): Element[] {
  const [key] = wordingOf(noun ?? '').keys;
  if (!key || !trusting || isDirected || layout.screen.platform === 'web') return [];
  const isCaptioned = ({ index }: Element): boolean =>
    layout.elements
      .slice(Math.max(0, index - 2), index)
      .some((text) => !layout.ownerOf(text) && /s$/i.test(text.name) && wordingOf(text.name).keys.at(-1) === key);
  return cardsOf(layout).filter((card) => !seriesWith(layout, card) && isCaptioned(card) && accepts(card));
}

function onlyCard(layout: Layout, { noun, trusting, isLoose, accepts }: KindQuery): Element[] {
  const cards = isLoose && trusting && listNounOf(noun ?? '', true).isCommon ? cardsOf(layout) : [];
  return cards.length === 1 ? cards.filter(accepts) : [];
}

function rowsOfKind(layout: Layout, query: KindQuery): Element[] {
  const bubbles = /^(chat )?(message|bubble|reply)s?$/.test(query.noun ?? '') ? transcriptOf(layout) : undefined;
  if (bubbles?.length) return bubbles.filter(query.accepts);
  const form = KNOWN_BY_FORM.find(([nouns]) => nouns.test(query.noun ?? ''))?.[1];
  const formed = form
    ? layout.elements.filter(
        (element) => layout.ownerOf(element) === element && form.test(element.text ?? titleOf(layout, element)),
      )
    : [];
  // A forecast lists days by name, but a time is always written as one.
  if (formed.length > 1 || /time/.test(query.noun ?? '')) return formed.filter(query.accepts);
  const listed = query.isDirected
    ? neighbours(layout, query)
    : firstShown(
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

/** "The app below Camera" is whatever is listed there, be it in the main list or not. */
function neighbours(layout: Layout, query: KindQuery): Element[] {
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
function firstShown(...ways: (() => Element[])[]): Element[] {
  let covered: Element[] = [];
  for (const way of ways) {
    const found = way();
    if (found.some((element) => !element.covered)) return found;
    if (covered.length === 0) covered = found;
  }
  return covered;
}
