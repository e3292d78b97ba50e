// The row that an element is in, and the list that a noun means.
import { areaOf, intersect, rectOf } from '../domain/geometry.ts';
import type { Element } from '../domain/screen.ts';
import { isInNavigation, isLow } from './bars.ts';
import { flatRowOf } from './flat-rows.ts';
import { isVerb } from './gaps.ts';
import { isWording, labelOf, type Layout, once } from './layout.ts';
import { hasNamesake, keysOf, type ListNoun, listNounOf, mayNameItems, goesBy } from './list-names.ts';
import { CHOICE_NOUNS } from './paraphrases.ts';
import { inMenu, isRow, near, type Series, seriesOf, seriesWith } from './series.ts';
import { gapBetween, heightOf, onSameLine, widthOf } from './space.ts';
import { wordingOf } from './words.ts';

export interface MemberQuery {
  noun?: string;
  /** An ordinal, a relation or a count says that there is such a list, so its noun need not be on the screen. */
  trusting: boolean;
  counting: boolean;
  /** The step is an action that nothing else fits, so a noun that the app does not use may still mean its list. */
  isLastTry?: boolean;
  /** A title or a relation says where the things are, so they may be a strip. */
  isNarrowed?: boolean;
  accepts: (element: Element) => boolean;
}

/** A remark on a list, or the date over a part of it. */
const ABOUT_LIST =
  /^(showing|no) \w+ |\b(is|are) (shown|displayed|hidden)\b|^(today|yesterday|(\w+day,? )?(\d\d? \w+ |\w+ \d\d?, )?20\d\d)$/i;

/** The row or card that an element is part of. */
export function rowOf(layout: Layout, element: Element): Element | undefined {
  const row = wholeRowOf(layout, outerRowOf(layout, element));
  if (row && isBand(layout, row)) return layout.branchOf(row, element) ?? row;
  if (row && isShell(layout, row))
    return layout.closest(
      element,
      (above) => above !== row && layout.contains(row, above) && isComposite(layout, above),
    );
  const item = row && isPanel(layout, row) ? layout.closest(element, (above) => isComposite(layout, above)) : undefined;
  return row && item && layout.contains(row, item) ? item : row;
}

/** As `rowOf`, but a panel that is marked as a card counts as one. Stored locators hold its words. */
export function outerRowOf(layout: Layout, element: Element): Element | undefined {
  const row = layout.closest(element, (above) => isRow(layout, above));
  return row ?? layout.closest(element, (above) => isComposite(layout, above));
}

/** The two ends of a row are laid out alike, and so may be marked as rows themselves. */
function wholeRowOf(layout: Layout, row: Element | undefined): Element | undefined {
  const outer = row?.role === 'row' ? layout.parentOf(row) : undefined;
  if (!row || outer?.role !== 'row' || layout.labelsIn(outer) > 4) return row;
  const [start, end, other] = layout.childrenOf(outer);
  const hasEnds = start && end && !other && onSameLine(start.bounds, end.bounds) && layout.labelsIn(start) === 1;
  return hasEnds ? outer : row;
}

function isComposite(layout: Layout, element: Element): boolean {
  const hasParts = layout.endOf(element) > element.index + 2;
  return hasParts && seriesWith(layout, element)?.isBar === false && !isGridLine(layout, element);
}

/** React Native's web pages call their whole scrolling area a row. */
function isShell(layout: Layout, row: Element): boolean {
  const { platform, size } = layout.screen;
  const isWhole = widthOf(row.bounds) >= size.width && heightOf(row.bounds) > size.height * 0.8 && row.bounds[1] === 0;
  return platform === 'web' && isWhole && !row.clickable && layout.parentOf(row)?.role !== 'list';
}

/** The cards that hold a list, which is then what is listed. */
const panelsOf = once((layout: Layout): Set<Element | undefined> => {
  const lists = seriesOf(layout).filter(
    ({ members, isBar }) => !isBar && members.length > 2 && members.every((member) => layout.labelsIn(member) > 1),
  );
  const cards = lists.map(({ parent }) => layout.closest(parent, (above) => isRow(layout, above)));
  return new Set(cards.filter((card) => card && (seriesWith(layout, card)?.members.length ?? 0) < 3));
});

function isPanel(layout: Layout, row: Element): boolean {
  return layout.screen.platform === 'web' && layout.labelsIn(row) > 8 && panelsOf(layout).has(row);
}

/** A phone's list may have one row, which holds all the cards. */
function isHolder(layout: Layout, row: Element): boolean {
  const isCard = (part: Element): boolean => layout.ownerOf(part) === part && layout.labelsIn(part) > 1;
  return panelsOf(layout).has(row) && layout.subtreeOf(row, 60).slice(1).filter(isCard).length > 2;
}

/** What a line holds, where that is several things of one width side by side. */
function tilesAcross(layout: Layout, line: Element | undefined): Element[] {
  const tiles = line && !line.clickable ? layout.childrenOf(line) : [];
  const [first] = tiles;
  const isBeside = ({ bounds }: Element): boolean =>
    first !== undefined && onSameLine(bounds, first.bounds) && near(widthOf(bounds), widthOf(first.bounds));
  return tiles.every(isBeside) ? tiles : [];
}

/** Tiles that each have their own caption and figure, in a line that is no row of a table. */
function isBand(layout: Layout, line: Element | undefined): boolean {
  if (line?.role !== 'group' && line?.role !== 'row') return false;
  const tiles = tilesAcross(layout, line);
  const isTile = (tile: Element): boolean => tile.role === 'group' && layout.labelsIn(tile) > 1;
  const isLike = (other: Element): boolean => other !== line && layout.childrenOf(other).length === tiles.length;
  return tiles.length > 2 && tiles.every(isTile) && !seriesWith(layout, line)?.members.some(isLike);
}

/** A line of a grid only holds the cards. */
export function isGridLine(layout: Layout, line: Element | undefined): boolean {
  const first = line?.role === 'group' && !line.clickable ? layout.elements[line.index + 1] : undefined;
  const cards = first && seriesWith(layout, first);
  return cards?.isBar === false && cards.members.length === tilesAcross(layout, line).length;
}

/** The row that the app has marked round an element. A band of tiles is none. */
export function markedRowOf(layout: Layout, element: Element): Element | undefined {
  const isMarked = (above: Element): boolean => (above.role === 'row' ? !isBand(layout, above) : isRow(layout, above));
  return wholeRowOf(layout, layout.closest(element, isMarked));
}

/** The things that a row stands for: itself, or a band's tiles. */
export function itemsOfRow(layout: Layout, row: Element): Element[] {
  return isBand(layout, row) ? layout.childrenOf(row) : [row];
}

/** Nothing outside such a row belongs to it, however near it is drawn. */
export function isSelfContained(layout: Layout, row: Element): boolean {
  return row.role === 'row' || isBand(layout, layout.parentOf(row));
}

/** The buttons of rows that have no wrappers are siblings, but are not what is listed. */
function isRowButtons(layout: Layout, { members }: Series): boolean {
  return members.every((member) => (flatRowOf(layout, member)?.title ?? member) !== member);
}

/** A phone may list a section's title as a row: a heading, or capitals over a row of another size. */
export function isHeaderRow(layout: Layout, row: Element): boolean {
  if (layout.screen.platform === 'web' || row.role !== 'row' || layout.labelsIn(row) !== 1 || layout.inputsIn(row) > 0)
    return false;
  const title = layout.subtreeOf(row, 6).find(isWording);
  if (!title || title === row || layout.ownerOf(title)?.role === 'button') return false;
  const next = layout.elements[layout.endOf(row)];
  const isOverOthers = next?.parent === row.parent && heightOf(next.bounds) > heightOf(row.bounds) + 2;
  return title.role === 'heading' || (isOverOthers && /\p{Lu}{4}/u.test(title.name) && !/\p{Ll}/u.test(title.name));
}

/** Android lists a header as a row that is switched off, a feed may begin with a search box, and a title bar may be built like a row. */
function isListHeader(layout: Layout, member: Element, { members }: Series): boolean {
  if (isHeaderRow(layout, member)) return true;
  // A strip of filters may scroll away with the results under it.
  const isLowest = heightOf(member.bounds) * 2 < heightOf(members[1]?.bounds ?? member.bounds);
  if (member === members[0] && isLowest && isShelf(layout, member)) return true;
  const isSpacer =
    !member.clickable &&
    layout.labelsIn(member) === 0 &&
    heightOf(member.bounds) * 5 < heightOf(members[1]?.bounds ?? member.bounds);
  const isInert = !member.clickable && layout.screen.platform === 'android' && layout.labelsIn(member) === 1;
  if (isSpacer || (isInert && layout.subtreeOf(member, 4).some(({ name }) => ABOUT_LIST.test(name)))) return true;
  if (member.disabled && !member.clickable) return members.some(({ clickable }) => clickable);
  const isSearch = ({ id = '' }: Element): boolean => /search.?(bar|box|card|container|view)/i.test(id);
  const isBack = ({ name, id }: Element): boolean =>
    /^([‹←<]|(go )?back)$/i.test(name) || /^back([-_]?(button|btn))?$/i.test(id ?? '');
  const start = member === members[0] ? layout.subtreeOf(member, 6) : [];
  return start.slice(1, 3).some(isBack) || (layout.screen.platform !== 'web' && start.some(isSearch));
}

/** A row that only holds a list of its own, as a shop's carousels do. */
function isShelf(layout: Layout, member: Element): boolean {
  return layout
    .subtreeOf(member, 5)
    .some(({ role, bounds }) => role === 'list' && areaOf(bounds) > areaOf(member.bounds) / 2);
}

export function mentions(layout: Layout, noun: string): boolean {
  const { keys } = wordingOf(noun);
  const title = wordingOf(layout.screen.title ?? '').keys;
  return keys.every((key) => title.includes(key) || layout.elements.some((element) => keysOf(element).includes(key)));
}

/**
 * The members of the screen's main list, among the elements that `accepts` lets through. A noun must be one that the
 * app uses for the list, or, if `trusting`, one that apps commonly list.
 */
export function membersOf(
  layout: Layout,
  { noun = '', trusting, counting, isLastTry, isNarrowed, accepts }: MemberQuery,
): Element[] {
  const called = listNounOf(noun, trusting);
  const isAnyThing = isLastTry && mayNameItems(noun) && !namesOtherList(layout, called);
  const weighed = seriesOf(layout).flatMap((series) => {
    if (!mayBeList(layout, series, called, counting)) return [];
    const isNamed = goesBy(layout, series, called, isLastTry && !inMenu(layout, series.parent));
    // A screen seldom says that its chips are tones or sizes.
    const isChoice = isLastTry && CHOICE_NOUNS.has(called.keys.at(-1) ?? '') && areChoices(layout, series);
    const isStrip =
      isNarrowed && isLastTry && series.members.every((member) => member.role !== 'tab' && takesTaps(layout, member));
    if (series.isBar && !isNamed && !isStrip && !isChoice) return [];
    const members = series.members.filter((member) => !isListHeader(layout, member, series) && accepts(member));
    const isMeant =
      isNamed ||
      called.isCommon ||
      isChoice ||
      (isAnyThing && members.length > 1 && series.members.every((member) => takesTaps(layout, member))) ||
      (trusting && !counting && hasNamesake(layout, members, called));
    if (!isMeant || members.length === 0 || (!isNamed && isChance(layout, series, members))) return [];
    return [{ members, weight: weightOf(layout, series, members) * (isNamed ? 30 : 1), parent: series.parent }];
  });
  const heaviest = weighed.toSorted((a, b) => b.weight - a.weight)[0];
  if (!heaviest) return [];
  // Replies are set in among the comments that they answer, and may fill the screen.
  const [reply] = heaviest.members;
  const isThread = ({ parent, members: [first] }: typeof heaviest): boolean =>
    parent?.index === heaviest.parent?.parent &&
    first?.role === 'row' &&
    first.clues !== undefined &&
    first.clues === reply?.clues &&
    first.index < reply.index &&
    first.bounds[0] < reply.bounds[0];
  const main = weighed.find(isThread) ?? heaviest;
  // A grid laid out in lines, or a list in sections, is one series in several parents.
  const [model] = main.members;
  const hasInputs = (row: Element | undefined): boolean => row !== undefined && layout.inputsIn(row) > 0;
  const cousins = weighed.filter(
    ({ parent, members: [first, second] }) =>
      parent !== main.parent &&
      parent?.parent === main.parent?.parent &&
      parent?.id === main.parent?.id &&
      first?.role === model?.role &&
      first?.clues === model?.clues &&
      (second !== undefined || noun === '' || hasInputs(first) === hasInputs(model)),
  );
  return [main, ...cousins].flatMap(({ members }) => members);
}

function areChoices(layout: Layout, { members, parent, isBar }: Series): boolean {
  const isChip = (member: Element): boolean => member.role !== 'tab' && isWording(member) && takesTaps(layout, member);
  return isBar && members.length > 2 && members.every(isChip) && !inMenu(layout, parent) && !areDeeds(members);
}

/** A tab or a title with the noun, where no list goes by it, stands for a list that is not shown. */
function namesOtherList(layout: Layout, { keys: [key] }: ListNoun): boolean {
  return layout.elements.some((element) => {
    const { keys } = wordingOf(labelOf(element));
    return keys.length <= (layout.ownerOf(element) ? 2 : 3) && keys.at(-1) === key;
  });
}

function takesTaps(layout: Layout, row: Element): boolean {
  return layout
    .subtreeOf(row, 2)
    .some((part) => layout.ownerOf(part) === part && layout.labelsIn(part) === layout.labelsIn(row));
}

function mayBeList(layout: Layout, series: Series, { keys }: ListNoun, counting: boolean): boolean {
  const { members, parent } = series;
  const [first] = members;
  if (!first || isRowButtons(layout, series) || isGridLine(layout, first)) return false;
  if (
    areScreenBars(layout, members) ||
    isShell(layout, first) ||
    members.every((member) => isBareHeading(layout, member))
  )
    return false;
  if ((keys.length > 0 || counting) && inMenu(layout, parent)) return false;
  if (
    keys.length > 0 &&
    !keys.includes('tab') &&
    series.isBar &&
    isLow(layout.screen, first) &&
    isInNavigation(layout, first)
  )
    return false;
  // A keypad or a calendar is no list of anything that has a name.
  const isKey = ({ role, name, text }: Element): boolean => role === 'button' && /^\d+$/.test(text ?? name);
  if (keys.length > 0 && members.every(isKey)) return false;
  // A lone card is a summary or a panel, unless it is in a list.
  const isListItem = first.role === 'row' && /(^| )list-item( |$)/.test(first.clues ?? '');
  const isListed =
    members.length > 1 || isListItem || layout.closest(parent, ({ role }) => role === 'list') !== undefined;
  return isListed || keys.some((key) => keysOf(first).includes(key));
}

/** A phone's top and bottom bars may be built alike. */
function areScreenBars({ screen: { platform, size } }: Layout, [top, bottom, other]: Element[]): boolean {
  return (
    platform !== 'web' &&
    top !== undefined &&
    bottom !== undefined &&
    !other &&
    gapBetween(top.bounds, bottom.bounds) > size.height * 0.6
  );
}

const isBareHeading = (layout: Layout, block: Element): boolean =>
  !layout.ownerOf(block) &&
  layout.endOf(block) === block.index + 2 &&
  layout.elements[block.index + 1]?.role === 'heading';

const areRows = ({ parent, members }: Series): boolean => members[0]?.role === 'row' || parent?.role === 'list';

/** Two blocks that only happen to be the same size are not a list of anything. */
function isChance(layout: Layout, series: Series, members: Element[]): boolean {
  const [first, second] = members;
  if (!first || members.length > 2 || areRows(series)) return false;
  const areCards = second !== undefined && onSameLine(first.bounds, second.bounds) && layout.labelsIn(first) > 2;
  return !areCards && !members.every((member) => layout.ownerOf(member) === member);
}

/** How likely the members are to be the screen's main list. */
function weightOf(layout: Layout, series: Series, members: Element[]): number {
  const [first] = members;
  if (!first) return 0;
  const viewport = rectOf(layout.screen.size);
  const area = members.reduce((sum, { bounds }) => sum + areaOf(intersect(bounds, viewport)) + areaOf(bounds) / 20, 0);
  const isInList = [series.parent, series.parent && layout.parentOf(series.parent)].some(
    (above) => above?.role === 'list',
  );
  const factors = [
    Math.min(members.length, 4),
    isInList ? 8 : areRows(series) ? 3 : 1,
    inMenu(layout, series.parent) ? 0.02 : 1,
    // A footer's bare links are marked up as a list too.
    layout.labelsIn(first) === 1 && layout.elements[first.index + 1]?.role === 'link' ? 0.2 : 1,
    members.some((member) => isShelf(layout, member)) ? 0.1 : 1,
    members.every((member) => isPanel(layout, member) || isHolder(layout, member)) ? 0.001 : 1,
    first.covered ? 0.0001 : 1,
  ];
  return factors.reduce((product, factor) => product * factor, area);
}

/** Edit, Share and Delete, side by side, are no tabs, filters or comments. */
export function areDeeds(controls: Element[]): boolean {
  const [first, last] = [controls[0], controls.at(-1)];
  if (first?.role !== 'button' || !last || !onSameLine(first.bounds, last.bounds)) return false;
  return controls.filter((control) => isVerb(wordingOf(labelOf(control)).keys[0])).length > controls.length / 2;
}
