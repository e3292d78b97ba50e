// The part of a screen that a claim is confined to: "in the cart", "in the Milk row", "the search results".
import type { Element } from '../../domain/screen.ts';
import type { Reading, Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { bandsOn, FOOTER } from '../bands.ts';
import { findAll } from '../ground.ts';
import { hasControlRole, isEntry, labelOf, type Layout, once } from '../layout.ts';
import { mentions, rowOf } from '../members.ts';
import { seriesOf } from '../series.ts';
import { heightOf, onSameLine } from '../space.ts';
import { plain } from '../words.ts';
import { cardCalled, cardIn, namesOfRow } from './cards.ts';
import { columnArea, tableArea } from './columns.ts';
import { containsPhrase } from './compare.ts';
import { bubblesOn, isUnchosen, listedRowOf, textOn } from './passages.ts';
import { findNothingFound, isEcho } from './notices.ts';
import { allHeadingsOf, findScreenTitle, HEADING, isTitleOf } from './screens.ts';
import { headingBeside, sectionOf, sideColumnOf } from './sections.ts';
import { barOf, bodyOfOpenEntry, chatHeaderOf, codedArea, headerOf, menuArea, poppedMenu } from './unmarked-areas.ts';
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
  board: /^(to ?do|backlog|in progress|doing|done)\b/,
  '(details|review step)': /^review$|\bdetails$/,
};
const REACH = 100;
const SENTENCE = /^(\S+ ){5,}\S+[.!]$/;
const NAMED_LIST =
  /^(?:(?:the|my) )?(.+) (?:list|table|grid|section|panel|area|summary|history|tab|screen|page|column|lane|group|category)$/;
const SUGGESTIONS =
  /\b(?:(?:may|might) (?:also )?like|also (?:bought|viewed)|recently viewed|saved for later)\b|^(?:recommend|related|suggest)/;

/** These are often bare texts, which form no list. */
export const mayBeUnlisted = (words: string): boolean => /^(messages|comments)$/.test(plain(words));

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
  return (listed.length > 0 ? listed : area).filter(
    (element) => (!isEntry(element) || element.readOnly) && !isEcho(element),
  );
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
  const [, title = '', noun = ''] = /^the (.+) (\w+)$/.exec(wordsOfTarget(scope)) ?? [];
  const card = cardCalled(layout, contentOf(layout), title, noun);
  if (card) return [card];
  // The columns of a board are known by their headings.
  const lanes = /\b(column|lane)$/i.test(wordsOfTarget(scope)) ? headings() : [];
  if (lanes.length > 0) return lanes;
  const isBesideAnother = (heading: Element): boolean =>
    names.some((name) => plain(name) === plain(labelOf(heading))) && headingBeside(layout, heading) !== undefined;
  const [lane, namesake] = / list$/i.test(wordsOfTarget(scope)) ? headings().filter(isBesideAnother) : [];
  if (lane && !namesake) return [lane];
  const found = findAll(scope, layout.screen, 'read').filter((element) => {
    if (element.covered || (isUnchosen(layout, element) && !listedRowOf(layout, element))) return false;
    const row = rowOf(layout, element);
    if (element === row && element.role === 'option') return true;
    if (hasControlRole(layout.ownerOf(element) ?? element))
      return !isDescribed && row?.role === 'row' && isContent(layout, element);
    // A sentence that speaks of contacts does not head the Contacts list.
    const isOfRow = row !== undefined && !(SENTENCE.test(element.name) && NAMED_LIST.test(wordsOfTarget(scope)));
    return element.role !== 'text' || !isDescribed || isOfRow || isTitle(element);
  });
  // The Likes card is the one titled so, whatever has a heart on it.
  const titles = found.every(({ role }) => role === 'image') ? headings() : [];
  if (titles.length > 0) return titles;
  if (found.length > 0) return found.map((element) => cardIn(layout, element, namesOfRow(scope)));
  return captions;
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

/** Many forms are only a block of fields. */
function unmarkedForm(layout: Layout): Element[] | undefined {
  const content = contentOf(layout);
  const [first, ...others] = content.filter(({ role }) => role === 'field');
  const last = others.at(-1);
  if (!first || !last || content.some(({ role }) => role === 'form')) return undefined;
  const block = layout.closest(first, ({ role }) => role === 'dialog') ?? layout.commonAncestor(first, last);
  return block ? layout.subtreeOf(block) : areaOf(layout, undefined);
}

/** An app that has no folders has no other mail than its inbox. */
function inboxArea(layout: Layout, words: string): Element[] | undefined {
  const isOnly = words === 'the inbox' && !mentions(layout, 'inbox') && mentions(layout, 'email');
  return isOnly && !isListCovered(layout) ? listedIn(layout, contentOf(layout)) : undefined;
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

  if (/^the (chat|conversation) header$/.test(words)) return chatHeaderOf(layout) ?? headerOf(layout);
  const blocks = FOOTER.test(words) ? bandsOn(layout, 'footer') : HEADING.test(words) ? allHeadingsOf(layout) : [];
  if (blocks.length > 0) return blocks.flatMap((block) => layout.subtreeOf(block));
  const unmarked = /^the ((page |site )?header|top bar)$/.test(words)
    ? headerOf(layout)
    : words === 'the form'
      ? unmarkedForm(layout)
      : (poppedMenu(layout, words) ?? bodyOfOpenEntry(layout, words));
  if (unmarked) return unmarked;

  const dropdowns = CHOOSER.test(words)
    ? findAll(scope, layout.screen, 'read').filter(({ options, covered }) => options && !covered)
    : [];
  if (dropdowns.length > 0) return dropdowns;
  const sign = Object.entries(WHOLE_SCREENS).find(([name]) => new RegExp(`^the (\\w+ )?${name}$`).test(words))?.[1];

  const names = [...plainNamesOf(scope), ...(NAMED_LIST.exec(words)?.slice(1) ?? [])];
  // A list of boards is not the board, by its title or by its icons.
  const isOfMany = ({ role, name }: Element): boolean =>
    role === 'image' || containsPhrase(name, `${words.split(' ').at(-1)}s`);
  const anchors = anchorsOf(layout, scope, names).filter((anchor) => !sign || !isOfMany(anchor));
  const hasPeer = (anchor: Element): boolean =>
    anchor.role === 'heading' &&
    content.some(
      (other) => other !== anchor && other.role === 'heading' && heightOf(other.bounds) === heightOf(anchor.bounds),
    );
  const isScreen =
    !anchors.some((anchor) => hasPeer(anchor) || sideColumnOf(layout, anchor)) &&
    anchors.every(({ role }) => role === 'heading' || role === 'text') &&
    names.some((name) => findScreenTitle(layout, name));
  const isShown = (element: Element): boolean =>
    !element.covered && !layout.ownerOf(element) && Boolean(sign?.test(plain(textOn(element))));
  // "The order summary" is the section called Summary, where that is one of several.
  const [part, rival] =
    sign && anchors.length === 0
      ? content.filter((each) => plain(each.name) === words.split(' ').at(-1) && hasPeer(each))
      : [];
  if (part && !rival) return sectionOf(layout, part);
  if (anchors.length === 0 && !isScreen)
    return layout.elements.some(isShown)
      ? areaOf(layout, undefined)
      : (barOf(layout, words) ?? codedArea(layout, words) ?? menuArea(layout, words) ?? inboxArea(layout, words));

  // A word that every row repeats heads no more than what is near it.
  const nearTo = (anchor: Element): Element[] | undefined =>
    anchors.length > REACH
      ? layout.elements.slice(Math.max(0, anchor.index - REACH), layout.endOf(anchor) + REACH)
      : undefined;
  const sections = new Set(
    anchors.flatMap((anchor) =>
      sectionOf(layout, anchor, nearTo(anchor)).filter((part) => suggested.has(anchor) || !suggested.has(part)),
    ),
  );
  if (isScreen && words.endsWith(' header')) return headerOf(layout);
  // A title in a bar of its own has next to nothing under it, and stands for the whole screen.
  const isOfBar = (part: Element): boolean =>
    !labelOf(part) ||
    part.role === 'tab' ||
    (hasControlRole(part) && anchors.some(({ bounds }) => onSameLine(bounds, part.bounds)));
  const isBar = sections.size <= 2 || sections.values().every(isOfBar);
  const area = isScreen ? content.filter((element) => isBar || sections.has(element)) : [...sections];
  return / (list|table|grid|results)$/.test(words) ? listedIn(layout, area) : area;
}

export function isOneRow(layout: Layout, area: Element[]): boolean {
  const [row, ...others] = new Set(area.map((part) => rowOf(layout, part)));
  return row !== undefined && others.length === 0;
}
