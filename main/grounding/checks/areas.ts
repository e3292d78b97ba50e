// The part of a screen that a claim is confined to: "in the cart", "in the Milk row", "the search results".
import type { Element } from '../../domain/screen.ts';
import type { Reading, Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { findAll } from '../ground.ts';
import { hasControlRole, isEntry, labelOf, type Layout, once } from '../layout.ts';
import { markedRowOf, rowOf } from '../members.ts';
import { titleIn } from '../parts.ts';
import { distanceBy, inRivalRows } from '../relations.ts';
import { isMenu, seriesOf } from '../series.ts';
import { heightOf, onSameLine, widthOf } from '../space.ts';
import { plain, sameWords, wordingOf, wordingOfCode } from '../words.ts';
import { cardHeadedBy, cardIn, linkedCardOf, namesOfRow } from './cards.ts';
import { columnArea, tableArea } from './columns.ts';
import { formLineOf, partsOfLine } from './fields.ts';
import { neighbourOf } from './labelled-values.ts';
import { bubbleOf, bubblesOn, inOtherCards, isUnchosen, listedRowOf, textIn, textOn } from './passages.ts';
import { findScreenTitle, headingsOf, isTitleOf } from './screens.ts';
import { wordsOfTarget } from './verdict.ts';

const ANY_LIST =
  /^(?:(?:the|my|a) )?(?:(?:search|todo|to-do|task|item|file|product|result|e?mail)s? ?)?(?:list|results?|table|grid|feed|conversation|thread)(?: list| of \w+)?$/;
const CHAT =
  /^(?:(?:the|my|this) )?(?:chat|conversation|thread|messages?(?= \w)|messages|transcript)(?: (?:list|history|window|thread|log|area|view))?$/;
const CHOOSER = /\b(dropdown|drop-down|select|picker|selector|filter|menu)$/;
/** What people call a screen that has no such title, and the words that show it to be one. */
const WHOLE_SCREENS = {
  '(confirmation|receipt)': /\b(thanks?|confirmed|successful(ly)?|receipt)\b/,
  '(summary|totals|review|breakdown)': /^((sub|order |grand )?total\b|review$|summary$)/,
  '(calendar|agenda)': /^(mon|wed)(day|nesday)?$/,
  '(details|review step)': /^review$|\bdetails$/,
};
const NAMED_LIST =
  /^(?:(?:the|my) )?(.+) (?:list|table|grid|section|panel|area|summary|history|tab|screen|page|column|lane|group|category)$/;
const NOTHING_FOUND = /\b(?:no|0|nothing)\b.*\b(?:results?|match(?:es|ing)?|found)\b|(?:\bnot|n't) (?:find|match)\b/;
const ECHO = /\b(?:results?|search(?:ed|ing)?|matches) for\b|did you mean/;
const REMOVED = /\b(removed|deleted|moved to (the )?(trash|bin))\b/;
const NAME_GOES_ON =
  /^ (?!Qty|Quantity|Remove|Delete|Price|Size|Colou?r|Total|USD|EUR|X\b)\p{Lu}\p{L}+(?:$| [^\p{L}])/u;
const SUGGESTIONS =
  /\b(?:(?:may|might) (?:also )?like|also (?:bought|viewed)|recently viewed|saved for later)\b|^(?:recommend|related|suggest)/;
const SAYS_EMPTY =
  /\b(is|are) empty\b|^empty\b|\bnothing (here|in|to|found|yet)|^(you have |there are )?(no|0) \w+( \w+)?( yet| found| here| to show| in .*)?\.?$/;

export const saysEmpty = (element: Element): boolean => SAYS_EMPTY.test(plain(textOn(element)));

/** These are often bare texts, which form no list. */
export const mayBeUnlisted = (words: string): boolean => /^(messages|comments)$/.test(plain(words));

/** A line that repeats the query is no result. */
const isEcho = (element: Element): boolean => [NOTHING_FOUND, ECHO].some((line) => line.test(plain(textOn(element))));

export function findNothingFound(layout: Layout): Element | undefined {
  return layout.elements.find(
    (element) =>
      !element.covered &&
      NOTHING_FOUND.test(plain(textOn(element))) &&
      !listedRowOf(layout, element) &&
      !layout.closest(rowOf(layout, element), (above) => above.role === 'list' && layout.labelsIn(above) > 2),
  );
}

/** Words that are there without the thing that they name: "No results for Lamp", "Lamp removed", or a Lamp Shade in the cart. */
export function isLookalike(text: string, name: string, place: Filled<Target> | undefined): boolean {
  const [said, wanted] = [plain(text), plain(name)];
  if (REMOVED.test(said) && !REMOVED.test(wanted) && said.split(' ').length - wanted.split(' ').length <= 5)
    return true;
  const isQuery = !/\b(no|0|not|nothing|results?|match\w*|found|find)\b/.test(wanted);
  if (isQuery && NOTHING_FOUND.test(said) && /\b(for|matching|match(es)?) \W?$/.test(said.split(wanted)[0] ?? ''))
    return true;
  if (!place || !wordingOf(wordsOfTarget(place)).keys.includes('cart') || !/^\p{Lu}.* \p{Lu}/u.test(name)) return false;
  return text.includes(name) && NAME_GOES_ON.test(text.slice(text.indexOf(name) + name.length));
}

export const isAnyList = (target: Filled<Target>): boolean => ANY_LIST.test(plain(wordsOfTarget(target)));

/** The names that a target may have, where nothing else narrows it down. */
export function plainNamesOf(target: Filled<Target>): string[] {
  if (target.kind === 'locator') return [];
  return target.readings.flatMap(({ name, relations, ordinal, regions }) =>
    name && !relations && !ordinal && !regions ? [name] : [],
  );
}

/** A target without the place that all its readings end in, and that place. */
function splitScope(target: Filled<Target>): { inner: Filled<Target>; scope?: Filled<Target> } {
  if (target.kind === 'locator') return { inner: target };
  const scopes = target.readings.map(({ relations }) => relations?.at(-1));
  const [scope] = scopes;
  if (
    scope?.kind !== 'inside' ||
    scopes.some((other) => other?.kind !== 'inside' || wordsOfTarget(other.anchor) !== wordsOfTarget(scope.anchor))
  )
    return { inner: target };
  const readings = target.readings.map(({ relations = [], ...reading }): Filled<Reading> =>
    relations.length > 1 ? { ...reading, relations: relations.slice(0, -1) } : reading,
  );
  const suffix = ` in ${wordsOfTarget(scope.anchor)}`;
  const words = target.words.endsWith(suffix) ? target.words.slice(0, -suffix.length) : target.words;
  return { inner: { ...target, words, readings }, scope: scope.anchor };
}

export interface Confined {
  /** The target without its places. */
  inner: Filled<Target>;
  /** The narrowest of them, or the one that is not there. */
  scope?: Filled<Target>;
  /** What is in all of them. Undefined if one is not there. */
  area?: Element[];
}

/** A place may be in another: "in the Milk row in the cart". */
export function confine(layout: Layout, target: Filled<Target>): Confined {
  const { inner, scope } = splitScope(target);
  const area = areaOf(layout, scope);
  if (!scope || !area) return { inner, scope, area };
  const nested = confine(layout, inner);
  if (!nested.scope) return { inner, scope, area };
  const among = new Set(area);
  const shared = nested.area?.filter((element) => among.has(element));
  return { ...nested, area: shared?.length ? shared : undefined };
}

/** What the screen is about: not its navigation, its passing messages or what is behind a dialog. */
function isContent(layout: Layout, element: Element): boolean {
  return !element.covered && !layout.closest(element, ({ role }) => role === 'navigation' || role === 'alert');
}

export const contentOf = once((layout: Layout): Element[] =>
  layout.elements.filter((element) => isContent(layout, element) && !suggestionsOn(layout).has(element)),
);

function listedIn(layout: Layout, area: Element[]): Element[] {
  const members = new Set(
    seriesOf(layout).flatMap(({ members: rows, isBar, parent }) =>
      !isBar && (parent?.role === 'list' || rows[0]?.role === 'row') ? rows : [],
    ),
  );
  const listed = area.filter((element) => layout.closest(element, (above) => members.has(above)));
  // One result alone, or a list that is not marked as one, has no rows to go by.
  return (listed.length > 0 ? listed : area).filter((element) => !isEntry(element) && !isEcho(element));
}

/** Where headings stand side by side, each has a lane of its own. */
function laneOf(layout: Layout, heading: Element): Element | undefined {
  const peer = layout.elements.find(
    (other) =>
      other.role === 'heading' &&
      other !== heading &&
      other.bounds[1] === heading.bounds[1] &&
      other.parent !== heading.parent,
  );
  const board = peer && layout.commonAncestor(heading, peer);
  const lane = peer && layout.closest(heading, ({ parent }) => parent === (board?.index ?? -1));
  // The title of a card in the lane may be level with one in the next.
  const isFirst = lane && layout.subtreeOf(lane).find(({ role }) => role === 'heading') === heading;
  // A column of cards has no title but that of its first card.
  const card = markedRowOf(layout, heading);
  const isCardTitle = lane && card && card !== lane && layout.contains(lane, card) && layout.labelsIn(card) > 3;
  return isFirst && lane !== heading && !isCardTitle ? lane : undefined;
}

function sectionOf(layout: Layout, anchor: Element): Element[] {
  const block = bubbleOf(layout, anchor) ?? cardHeadedBy(layout, anchor) ?? linkedCardOf(layout, anchor);
  if (block) return layout.subtreeOf(block);
  const line = headingsOf(layout).includes(anchor) ? undefined : formLineOf(layout, anchor);
  if (line && !line.remarks.includes(anchor) && !listedRowOf(layout, anchor))
    return partsOfLine(line).filter((part) => part !== line.label);
  const lane = anchor.role === 'heading' ? laneOf(layout, anchor) : undefined;
  if (lane) return layout.subtreeOf(lane).filter((part) => part.index >= layout.endOf(anchor) && !part.covered);
  // A row's title heads nothing but its row, and a label nothing but its value.
  const row = anchor.role === 'text' ? listedRowOf(layout, anchor) : undefined;
  if (row && titleIn(layout, row) === anchor && layout.labelsIn(row) > 1) return layout.subtreeOf(row);
  const [value] = anchor.role === 'text' && !row ? neighbourOf(layout, anchor) : [];
  if (
    value &&
    (isEntry(value) ||
      (value.role === 'text' &&
        onSameLine(value.bounds, anchor.bounds) &&
        value.parent === anchor.parent &&
        !/^\(?\d+\)?$/.test(value.name)))
  )
    return [value];
  const isInside = distanceBy(layout, 'inside', anchor, false);
  const isBlock = layout.endOf(anchor) > anchor.index + 1 || ['row', 'alert', 'dialog'].includes(anchor.role);
  const isOwn = (element: Element): boolean =>
    isInside(element) < Infinity && !inOtherCards(layout, anchor, element) && !inRivalRows(layout, anchor, element);
  return layout.elements.filter((element) => !element.covered && (element === anchor ? isBlock : isOwn(element)));
}

/** The elements that a place begins at: a container, a heading, or the title of a row. A link to a place is not one. */
function anchorsOf(layout: Layout, scope: Filled<Target>, names: string[]): Element[] {
  const isDescribed = /^(the|my) /.test(plain(wordsOfTarget(scope))) && names.length > 0;
  const isTitle = (element: Element): boolean => names.some((name) => isTitleOf(name, labelOf(element)));
  const headings = (): Element[] =>
    layout.elements.filter((element) => element.role === 'heading' && isContent(layout, element) && isTitle(element));
  const captions = contentOf(layout).filter(
    (element) =>
      element.role === 'text' &&
      !layout.ownerOf(element) &&
      !isUnchosen(layout, element) &&
      names.some((name) => plain(name) === plain(element.name)),
  );
  // The columns of a board are known by their headings.
  const lanes = /\b(column|lane)$/i.test(wordsOfTarget(scope)) ? headings() : [];
  if (lanes.length > 0) return lanes;
  const found = findAll(scope, layout.screen, 'read').filter((element) => {
    if (element.covered || (isUnchosen(layout, element) && !listedRowOf(layout, element))) return false;
    const row = rowOf(layout, element);
    if (hasControlRole(layout.ownerOf(element) ?? element))
      return !isDescribed && row?.role === 'row' && isContent(layout, element);
    return element.role !== 'text' || !isDescribed || row !== undefined || isTitle(element);
  });
  if (found.length > 0) return found.map((element) => cardIn(layout, element, namesOfRow(scope)));
  return headings().length > 0 ? headings() : captions;
}

/** What stands under "You may also like" is in neither the cart nor the results. */
const suggestionsOn = once((layout: Layout): Set<Element> => {
  const headings = layout.elements.filter(({ role, covered }) => role === 'heading' && !covered).slice(1);
  const asides = headings.filter((heading) => SUGGESTIONS.test(plain(labelOf(heading))) && !rowOf(layout, heading));
  // What follows the suggested rows, such as the total, is the page's own again.
  return new Set(
    asides.flatMap((heading) => [heading, ...sectionOf(layout, heading).filter((part) => rowOf(layout, part))]),
  );
});

const LIBRARY_PREFIX = /^(ant|el|van|v|cs|mat|Mui|mantine|chakra)-?(?=\w{4})|-root$/g;
const TOP_BAR = /^(the )?(header|(top|app|title|action|tool) ?bar)$/;
const BOTTOM_BAR = /^(the )?(footer|tab bar|bottom (bar|nav|navigation|tabs|menu|(nav|navigation|tab) bar))$/;

/** A bar that the app does not mark is known by where it is. */
function barOf(layout: Layout, words: string): Element[] | undefined {
  const { height } = layout.screen.size;
  const isCrumb = (element: Element): boolean =>
    /breadcrumb/i.test(`${element.name} ${element.clues}`) ||
    (element.role === 'navigation' && / [/›>»] /.test(textIn(layout, element)));
  const isIn = (element: Element): boolean => {
    if (/^(the )?breadcrumbs?$/.test(words)) return layout.closest(element, isCrumb) !== undefined;
    return TOP_BAR.test(words)
      ? element.bounds[1] >= 0 && element.bounds[3] <= height * 0.13
      : BOTTOM_BAR.test(words) && element.bounds[1] >= height * 0.87 && element.bounds[3] <= height;
  };
  const parts = layout.elements.filter((element) => !element.covered && isIn(element));
  return parts.length > 0 ? parts : undefined;
}

/** What the developer calls by the words: "the stack trace" is in `stack-trace`. */
function codedArea(layout: Layout, words: string): Element[] | undefined {
  const { keys } = wordingOf(words);
  const isCalled = ({ id = '', clues = '' }: Element): boolean =>
    [id, ...clues.split(' ')].some(
      (code) => code && sameWords(wordingOfCode(code.replace(LIBRARY_PREFIX, '')).keys, keys),
    );
  const blocks = layout.elements.filter((element) => !element.covered && !hasControlRole(element) && isCalled(element));
  return blocks.length > 0 ? [...new Set(blocks.flatMap((block) => layout.subtreeOf(block)))] : undefined;
}

/** The top of the screen, not all that comes under its heading. */
function headerOf(layout: Layout): Element[] {
  const [heading] = headingsOf(layout);
  const isHigh = ({ bounds }: Element): boolean => bounds[3] < layout.screen.size.height * 0.3;
  const parent = heading && layout.parentOf(heading);
  const block = parent && isHigh(parent) ? parent : heading;
  const parts = [barOf(layout, 'header'), codedArea(layout, 'header'), block && layout.subtreeOf(block)];
  return [...new Set(parts.flatMap((part) => part ?? []))];
}

/** Many forms are only a block of fields. */
function unmarkedForm(layout: Layout): Element[] | undefined {
  const content = contentOf(layout);
  const [first, ...others] = content.filter(({ role }) => role === 'field');
  const last = others.at(-1);
  if (!first || !last || content.some(({ role }) => role === 'form')) return undefined;
  const block = layout.closest(first, ({ role }) => role === 'dialog') ?? layout.commonAncestor(first, last);
  return block ? layout.subtreeOf(block) : areaOf(layout, undefined);
}

/** "The menu" that no one has named so is the one that is open. */
function menuArea(layout: Layout, words: string): Element[] | undefined {
  if (!/^the (side |dropdown |popup |context )?menu$/.test(words)) return undefined;
  const shown = layout.elements.filter(({ covered }) => !covered);
  const isPanel = (element: Element): boolean =>
    isMenu(element) && element.bounds[2] > 0 && heightOf(element.bounds) > widthOf(element.bounds);
  const isLayer =
    shown.length < layout.elements.length && !shown.some((part) => isEntry(part) || /[.?]$/.test(part.name));
  const items = shown.filter(({ role }) => role === 'menuitem');
  const parts = items.length > 0 ? items : shown.filter(isPanel);
  return parts.length > 0 ? parts.flatMap((part) => layout.subtreeOf(part)) : isLayer ? shown : undefined;
}

function isListCovered({ elements }: Layout): boolean {
  const rows = elements.filter(({ role }) => role === 'row');
  return (
    rows.length > 0 &&
    rows.every(({ covered }) => covered) &&
    !elements.some(({ role, covered }) => role === 'list' && !covered)
  );
}

/** The elements in the place that `scope` names, or on the whole screen. Undefined if there is no such place. */
export function areaOf(layout: Layout, scope: Filled<Target> | undefined): Element[] | undefined {
  if (!scope) return layout.elements.filter(({ covered }) => !covered);
  const words = plain(wordsOfTarget(scope));
  const suggested = suggestionsOn(layout);
  const content = contentOf(layout);
  const bubbles = CHAT.test(words) ? bubblesOn(layout) : undefined;
  if (bubbles)
    return [
      ...new Set([...bubbles.flatMap((bubble) => layout.subtreeOf(bubble)), ...(codedArea(layout, 'chat item') ?? [])]),
    ];
  // What is offered under "No results" is no result.
  if (isAnyList(scope) && /\bresults?\b/.test(words) && findNothingFound(layout)) return [];
  const [, column] = /^(?:the )?(.+) column$/.exec(words) ?? [];
  const tabled = column ? columnArea(layout, column) : words === 'the table' ? tableArea(layout) : undefined;
  if (tabled) return tabled;
  if (isAnyList(scope)) return isListCovered(layout) ? undefined : listedIn(layout, content);

  const unmarked = words === 'the header' ? headerOf(layout) : words === 'the form' ? unmarkedForm(layout) : undefined;
  if (unmarked) return unmarked;

  const dropdowns = CHOOSER.test(words)
    ? findAll(scope, layout.screen, 'read').filter(({ options, covered }) => options && !covered)
    : [];
  if (dropdowns.length > 0) return dropdowns;
  const sign = Object.entries(WHOLE_SCREENS).find(([name]) => new RegExp(`^the (\\w+ )?${name}$`).test(words))?.[1];

  const names = [...plainNamesOf(scope), ...(NAMED_LIST.exec(words)?.slice(1) ?? [])];
  const anchors = anchorsOf(layout, scope, names);
  const hasPeer = (anchor: Element): boolean =>
    content.some(
      (other) =>
        other !== anchor &&
        other.role === 'heading' &&
        anchor.role === 'heading' &&
        heightOf(other.bounds) === heightOf(anchor.bounds),
    );
  const isScreen =
    !anchors.some(hasPeer) &&
    anchors.every(({ role }) => role === 'heading' || role === 'text') &&
    names.some((name) => findScreenTitle(layout, name));
  const isShown = (element: Element): boolean =>
    !element.covered && !layout.ownerOf(element) && Boolean(sign?.test(plain(textOn(element))));
  if (anchors.length === 0 && !isScreen)
    return layout.elements.some(isShown)
      ? areaOf(layout, undefined)
      : (barOf(layout, words) ?? codedArea(layout, words) ?? menuArea(layout, words));

  const sections = new Set(
    anchors.flatMap((anchor) =>
      sectionOf(layout, anchor).filter((part) => suggested.has(anchor) || !suggested.has(part)),
    ),
  );
  // A title in a bar of its own has next to nothing under it, and stands for the whole screen.
  const area = isScreen ? content.filter((element) => sections.size <= 2 || sections.has(element)) : [...sections];
  return / (list|table|grid|results)$/.test(words) ? listedIn(layout, area) : area;
}

export function isOneRow(layout: Layout, area: Element[]): boolean {
  const [row, ...others] = new Set(area.map((part) => rowOf(layout, part)));
  return row !== undefined && others.length === 0;
}
