// Parts of a screen that the app has not named, known by their place or by the developer's word for them.
import { ancestorsOf, type Element } from '../../domain/screen.ts';
import { CONTENT_NOUNS } from '../../language/target-lexicon.ts';
import { openEntryOn } from '../articles.ts';
import { bandsOn } from '../bands.ts';
import { hasControlRole, isEntry, isWording, type Layout } from '../layout.ts';
import { isMenu } from '../series.ts';
import { gapBetween, heightOf, liesToward, widthOf } from '../space.ts';
import { sameWords, wordingOf, wordingOfCode } from '../words.ts';
import { bubblesOn, textIn } from './passages.ts';
import { headingsOf } from './screens.ts';

const LIBRARY_PREFIX = /^(ant|el|van|v|cs|mat|Mui|mantine|chakra)-?(?=\w{4})|^(ace|cm|monaco|ql)[-_]|-root$/g;
const TOP_BAR = /^(the )?(header|(top|app|title|action|tool) ?bar)$/;
const BOTTOM_BAR = /^(the )?(footer|tab bar|bottom (bar|nav|navigation|tabs|menu|(nav|navigation|tab) bar))$/;

export const namesBar = (words: string): boolean => TOP_BAR.test(words) || BOTTOM_BAR.test(words);

/** A bar that the app does not mark is known by where it is. */
export function barOf(layout: Layout, words: string): Element[] | undefined {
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
export function codedArea(layout: Layout, words: string): Element[] | undefined {
  const { keys } = wordingOf(words);
  const isCalled = ({ id = '', clues = '' }: Element): boolean =>
    [id, ...clues.split(' ')].some(
      (code) => code && sameWords(wordingOfCode(code.replace(LIBRARY_PREFIX, '')).keys, keys),
    );
  // An app may begin all its ids with its own name.
  const endsSo = (block: Element): boolean =>
    layout.labelsIn(block) > 2 && sameWords(wordingOfCode(block.id ?? '').keys.slice(-keys.length), keys);
  const shown = layout.elements.filter((element) => !element.covered && !hasControlRole(element));
  const called = shown.filter(isCalled);
  const prefixed = called.length > 0 ? [] : shown.filter(endsSo);
  const blocks = prefixed.length === 1 ? prefixed : called;
  return blocks.length > 0 ? [...new Set(blocks.flatMap((block) => layout.subtreeOf(block)))] : undefined;
}

/** The top of the screen, not all that comes under its heading. */
export function headerOf(layout: Layout): Element[] {
  const [heading] = headingsOf(layout);
  const isHigh = ({ bounds }: Element): boolean => bounds[3] < layout.screen.size.height * 0.3;
  const parent = heading && layout.parentOf(heading);
  const block = parent && isHigh(parent) ? parent : heading;
  const blocks = [...bandsOn(layout, 'header'), block ?? []].flat().flatMap((each) => layout.subtreeOf(each));
  return [...new Set([barOf(layout, 'header') ?? [], codedArea(layout, 'header') ?? [], blocks].flat())];
}

/** A chat's header is over its bubbles, in their own pane. */
export function chatHeaderOf(layout: Layout): Element[] | undefined {
  const bubbles = bubblesOn(layout) ?? [];
  const [first, last] = [bubbles[0], bubbles.at(-1)];
  const thread = first && last && (first === last ? layout.parentOf(first) : layout.commonAncestor(first, last));
  const headOf = (pane: Element): Element[] =>
    layout.elements.slice(pane.index + 1, thread?.index).filter((part) => part.bounds[3] <= (thread?.bounds[1] ?? 0));
  const pane = thread && ancestorsOf(layout.screen, thread).find((above) => headOf(above).some(isWording));
  return pane && headOf(pane);
}

/** A block of plain buttons that lies under the control which has the focus, and that the developer calls a menu. */
export function poppedMenu(layout: Layout, words: string): Element[] | undefined {
  const opener = words === 'the menu' ? layout.elements.find(({ focused }) => focused) : undefined;
  if (opener?.role !== 'button') return undefined;
  const menu = layout.elements.find(
    ({ role, id = '', clues = '', bounds }) =>
      role === 'group' &&
      /(menu|dropdown|popover)( |$)/i.test(`${id} ${clues}`) &&
      liesToward(bounds, 'down', opener.bounds) &&
      gapBetween(bounds, opener.bounds) < heightOf(opener.bounds),
  );
  return menu && layout.subtreeOf(menu);
}

/** "The email body" is what the open entry shows under its heading. */
export function bodyOfOpenEntry(layout: Layout, words: string): Element[] | undefined {
  const [, noun = ''] = /^the (\w+)(?:'s)? (?:body|content|text)$/.exec(words) ?? [];
  const entry = CONTENT_NOUNS.has(noun) ? openEntryOn(layout) : undefined;
  if (!entry) return undefined;
  const isHead = ({ bounds }: Element): boolean => heightOf(bounds) < heightOf(entry.pane.bounds) / 3;
  const head = ancestorsOf(layout.screen, entry.heading).findLast(isHead) ?? entry.heading;
  return layout.subtreeOf(entry.pane).filter((part) => part.index >= layout.endOf(head) && !hasControlRole(part));
}

/** "The menu" that no one has named so is the one that is open. */
export function menuArea(layout: Layout, words: string): Element[] | undefined {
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
