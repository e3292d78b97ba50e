// Whether a step's noun is what the app calls one of its lists.
import type { Element } from '../domain/screen.ts';
import { CONTENT_NOUNS, PART_NOUNS } from '../language/target-lexicon.ts';
import { codeKeysOf, isIconWord } from './codes.ts';
import { isVerb } from './gaps.ts';
import { isEntry, isLevelWith, isWording, labelOf, type Layout, once } from './layout.ts';
import type { Series } from './series.ts';
import { DETAIL_NOUNS } from './paraphrases.ts';
import { wordingOf, wordingOfCode } from './words.ts';

const NEUTRAL_NOUNS = new Set(['item', 'one', 'thing', 'row', 'entry', 'card', 'list', 'option', 'choice']);

export interface ListNoun {
  /** What the noun says beyond "item". */
  keys: string[];
  /** Any list may be meant by it. */
  isCommon: boolean;
  /** The key that needs no evidence: "song" in "trending song". */
  trusted: string | undefined;
}

export function listNounOf(noun: string, trusting: boolean): ListNoun {
  const all = wordingOf(noun).keys;
  const keys = all.filter((key) => !NEUTRAL_NOUNS.has(key));
  const isCommon = keys.length === 0 || (trusting && CONTENT_NOUNS.has(noun));
  const trusted = trusting && CONTENT_NOUNS.has(noun.split(' ').at(-1) ?? '') ? all.at(-1) : undefined;
  return { keys, isCommon, trusted };
}

/** "The second proxy" may be any row, but a star, a price or a delete is a part of one. */
export function mayNameItems(noun: string): boolean {
  const [key = '', other] = wordingOf(noun).keys;
  if (/^(hour|day|week|month|year)$|ed$/.test(key)) return false;
  return other === undefined && !isIconWord(key) && !isVerb(key) && !DETAIL_NOUNS.has(key) && !PART_NOUNS.has(key);
}

/** Whether the app gives the series that name. A strip of controls must have it plainly; for a list, a word near it will do. */
export function goesBy(layout: Layout, series: Series, { keys, trusted }: ListNoun, isLastTry = false): boolean {
  const isBy = (test: typeof isCalled): boolean =>
    keys.some((key) => test(layout, series, key)) && keys.every((key) => key === trusted || test(layout, series, key));
  const isCarousel =
    layout.screen.platform !== 'web' && series.parent?.role === 'list' && series.members[0]?.role === 'row';
  return (
    isBy(isSpelled) || ((!series.isBar || isCarousel || (isLastTry && series.members.length > 2)) && isBy(isCalled))
  );
}

/** One launcher that says it is one makes a list of launchers. */
export function hasNamesake(layout: Layout, rows: Element[], { keys: [key, other] }: ListNoun): boolean {
  const says = ({ name }: Element): boolean => wordingOf(name).keys.at(-1) === key;
  return other === undefined && rows.some((row) => row.role === 'row' && layout.subtreeOf(row, 4).some(says));
}

export function keysOf(element: Element): string[] {
  return [...wordingOf(labelOf(element)).keys, ...codeKeysOf(element)];
}

/** The words of the title in a phone's top bar, where that is a plural: the Classrooms screen lists classrooms. */
export const screenTitleOf = once((layout: Layout): string[] => {
  const { platform, size } = layout.screen;
  const isTitle = (text: Element): boolean =>
    platform !== 'web' && isWording(text) && !text.covered && !layout.ownerOf(text) && text.bounds[3] < size.height / 8;
  const title = layout.elements.find(isTitle)?.name ?? '';
  return /s$/i.test(title) ? wordingOf(title).keys.slice(-1) : [];
});

/** Whether the app itself calls the series by this word: in its ids, its containers or the heading over it. */
function isCalled(layout: Layout, { members: [first, second] }: Series, key: string): boolean {
  if (!first) return false;
  const before = layout.elements.slice(Math.max(0, first.index - 30), first.index);
  const heading =
    before.findLast(({ role }) => role === 'heading') ?? before.findLast((e) => !layout.ownerOf(e) && e.name);
  const between = second ? layout.elements.slice(layout.endOf(first), second.index) : [];
  const isBeside = heading !== undefined && layout.subtreeOf(first, 4).some((part) => isLevelWith(heading, part));
  const headsAll = !isBeside && (first.role === 'row' || !between.some(({ role }) => role === 'heading'));
  const isCoded = (row: Element): boolean =>
    codeKeysOf(row).includes(key) ||
    layout.subtreeOf(row, 4).some(({ id = '' }) => wordingOfCode(id).keys.includes(key));
  // Under the Pizza tab, the rows are pizzas.
  const isOpenTab = (tab: Element): boolean => tab.role === 'tab' && tab.selected === true && keysOf(tab).includes(key);
  return (
    (isCoded(first) && (first.role === 'row' || isCoded(second ?? first))) ||
    screenTitleOf(layout).includes(key) ||
    (first.role === 'row' && before.some(isOpenTab)) ||
    layout.closest(layout.parentOf(first), (above) => keysOf(above).includes(key)) !== undefined ||
    (headsAll && heading !== undefined && keysOf(heading).includes(key))
  );
}

/** Each of a strip of stories says that it is one, and a line of choices has its caption right before it. */
function isSpelled(layout: Layout, { members, isBar }: Series, key: string): boolean {
  const says = (part: Element | undefined): boolean => wordingOf(part ? labelOf(part) : '').keys.includes(key);
  const start = members[0]?.index ?? 0;
  const caption = layout.elements
    .slice(Math.max(0, start - 3), start)
    .findLast((part) => isWording(part) || isEntry(part));
  const isCaption = caption && !layout.ownerOf(caption) && wordingOf(caption.name).keys.length <= 3;
  if (isBar && isCaption && says(caption)) return true;
  const isPictureOfIt = (part: Element): boolean => part.role === 'image' && says(part);
  if (!isBar && members.length > 2 && members.every(says)) return true;
  return members.length > 1 && members.every((member) => layout.subtreeOf(member, 6).some(isPictureOfIt));
}
