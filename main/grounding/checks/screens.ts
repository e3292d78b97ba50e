// Which screen this is: by its heading, its title, its selected tab or its address. A link to a screen is no evidence.
import { describeElement, type Element } from '../../domain/screen.ts';
import { isWording, labelOf, type Layout, once } from '../layout.ts';
import { rowOf } from '../members.ts';
import { seriesWith } from '../series.ts';
import { heightOf, onSameLine } from '../space.ts';
import { includesAll, plain, wordingOf, wordingOfCode } from '../words.ts';
import { compare } from './compare.ts';
import { formLineOf } from './fields.ts';
import { bubbleOf, bubblesOn, isUnchosen, listedRowOf } from './passages.ts';
import { pathOf } from './urls.ts';
import { type CheckOf, decide, isWorded, notFound, quoted, undecidable, type Verdict } from './verdict.ts';

export interface Title {
  source: 'heading' | 'title' | 'selected tab' | 'address' | 'form';
  text: string;
  element?: Element;
}

const keysOf = (text: string): string[] => wordingOf(text).keys.map((key) => key.replace(/(?<=.{5})(ation|ed)$/, ''));

/** Words that a screen's name may have or lack: "Order history" is "Orders", and "Shopping cart" is "Cart". */
const SPARE = new Set(
  [
    'history',
    'list',
    'product',
    'shopping',
    'user',
    'account',
    'main',
    'all',
    'app',
    'page',
    'back',
    'overview',
    'step',
    'results',
  ].flatMap(keysOf),
);
const HOME = ['home', 'main', 'landing', 'start'];
const SAME_SCREEN = [
  HOME,
  ['registration', 'register', 'sign up', 'signup', 'create account'],
  ['cart', 'shopping cart', 'basket', 'bag'],
  [
    'confirmation',
    'order confirmation',
    'order placed',
    'order complete',
    'order confirmed',
    'thank you',
    'thanks',
    'success',
  ],
];
/** The class that the libraries for phone-sized pages give the title in their top bar. */
const BAR_TITLE = /(toolbar|nav-?bar|app-?bar)[-_]+title\b/i;
export const HEADING = /^the (page |screen |main )?heading$/;
const PLACES = ['first', 'second', 'third'];
const TITLE_PARTS = / [|·•/–—-] |: |[,(]| (?:to|for) /;

export function isTitleOf(name: string, title: string): boolean {
  const wanted = keysOf(name);
  return (
    plain(name) === plain(title) ||
    [title, ...title.split(TITLE_PARTS)].map(keysOf).some((keys) => {
      const [shorter, longer] = keys.length < wanted.length ? [keys, wanted] : [wanted, keys];
      const extra = longer.filter((key) => !shorter.includes(key));
      return (
        includesAll(longer, shorter) &&
        extra.every((key) => SPARE.has(key)) &&
        (extra.length === 0 ||
          !shorter.every((key) => SPARE.has(key)) ||
          extra.every((key) => /^(list|all|page|main)$/.test(key)))
      );
    })
  );
}

function isOneOfSections(heading: Element, all: Element[]): boolean {
  const height = heightOf(heading.bounds);
  // The first may be the app's own name, in its top bar.
  const [first] = all;
  const isUnderName = first?.role !== 'heading' || (heightOf(first.bounds) <= height && first.bounds[1] < height * 3);
  return !isUnderName && all.slice(0, 20).some((other) => other !== heading && heightOf(other.bounds) === height);
}

/** A lesser heading that comes after the page's own text heads only a part of it. */
function isFarDown(layout: Layout, heading: Element, [first]: Element[]): boolean {
  if (first?.role !== 'heading' || heightOf(first.bounds) <= heightOf(heading.bounds)) return false;
  const between = layout.elements.slice(layout.endOf(first), heading.index);
  return (
    between.filter(
      (text) => text.role === 'text' && !text.covered && !layout.ownerOf(text) && text.bounds[3] <= heading.bounds[1],
    ).length > 3
  );
}

/** Native apps seldom mark a heading: theirs is the plain text in the bar at the top. */
export const headingsOf = once((layout: Layout): Element[] => {
  const { platform, size } = layout.screen;
  const isListed = (element: Element): boolean => {
    const isEntry = (row: Element): boolean =>
      row.role === 'row' &&
      heightOf(row.bounds) < size.height * 0.8 &&
      (layout.parentOf(row)?.role === 'list' ||
        (seriesWith(layout, row)?.members.length ?? 0) > 1 ||
        element.role !== 'heading');
    const row = layout.closest(element, ({ role }) => role === 'row');
    // The head of a card may be marked as a row of its own.
    const card = row?.clickable ? layout.parentOf(row) : undefined;
    return [row, card].some((each) => each && isEntry(each));
  };
  const free = layout.elements.filter((element) => !element.covered && labelOf(element) && !isListed(element));
  // A lone card's heading names the screen only if nothing else does.
  const marked = free
    .filter(
      ({ role, id = '', clues = '' }) =>
        role === 'heading' ||
        role === 'dialog' ||
        (role === 'group' && /toolbar$/i.test(id)) ||
        (role === 'text' && BAR_TITLE.test(clues)),
    )
    .filter((heading, at) => at === 0 || rowOf(layout, heading)?.role !== 'row')
    // One of several like headings under the first is a section's.
    .filter((heading, at, all) => at === 0 || !(isOneOfSections(heading, all) || isFarDown(layout, heading, all)))
    .slice(0, 2);
  // A bar may have the app's own name for its title.
  if (platform === 'web' && marked.some(({ role }) => role !== 'text')) return marked;
  const isAtTop = (element: Element): boolean => element.bounds[1] >= 0 && element.bounds[3] < size.height * 0.25;
  // The title may stand right over a field that has no label.
  const isOfField = (text: Element): boolean =>
    formLineOf(layout, text) !== undefined &&
    free.some((other) => other.role !== 'group' && !layout.ownerOf(other) && other.index < text.index);
  const atTop = free.filter(
    (element) =>
      (element.role === 'text' || (element.role === 'navigation' && platform === 'ios')) &&
      !layout.ownerOf(element) &&
      !isUnchosen(layout, element) &&
      isAtTop(element) &&
      !bubbleOf(layout, element) &&
      !isOfField(element),
  );
  // What follows the title in smaller type is the screen's content.
  const [title] = [...marked.filter(isAtTop), ...atTop].sort((a, b) => a.index - b.index);
  const isTitle = ({ bounds }: Element): boolean =>
    !title || heightOf(bounds) >= heightOf(title.bounds) || onSameLine(bounds, title.bounds);
  return [...new Set([...marked, ...atTop.slice(0, 2).filter(isTitle)])];
});

/** A chat is headed by the name of whoever it is with. */
function correspondentOn(layout: Layout): Element[] {
  const [first] = bubblesOn(layout) ?? [];
  const above = first ? layout.elements.slice(Math.max(0, first.index - 16), first.index) : [];
  return above
    .filter((text) => text.role === 'text' && !text.covered && !layout.ownerOf(text) && !listedRowOf(layout, text))
    .filter(({ name }) => /^\p{Lu}\p{Ll}+( \p{Lu}\S+){1,2}$/u.test(name))
    .slice(-1);
}

export function titlesOf(layout: Layout): Title[] {
  const { title, location, platform } = layout.screen;
  const isTab = (element: Element): boolean =>
    element.role === 'tab' ||
    /step/i.test(element.clues ?? '') ||
    Boolean(layout.closest(element, ({ role }) => role === 'navigation')) ||
    (platform !== 'web' && !rowOf(layout, element));
  const tabs = layout.elements
    .filter((element) => element.selected && !element.covered && isTab(element))
    .flatMap((tab) => {
      // An open branch of a menu also holds the entries that are not the current one.
      const parts = layout.subtreeOf(tab, 6).filter(labelOf);
      const own = parts[0] && layout.ownerOf(parts[0]);
      return parts.filter((part) => (layout.ownerOf(part) ?? own) === own);
    });
  const titles: Title[] = [
    ...headingsOf(layout).map((element): Title => ({ source: 'heading', text: labelOf(element), element })),
    ...correspondentOn(layout).map((element): Title => ({ source: 'heading', text: labelOf(element), element })),
    ...tabs.map((element): Title => ({ source: 'selected tab', text: labelOf(element), element })),
    ...(title ? [{ source: 'title', text: title } as const] : []),
  ];
  const password = layout.elements.filter(({ inputType, covered }) => inputType === 'password' && !covered);
  const signIn =
    password.length === 1 &&
    layout.elements.find((element) => element.role === 'button' && isTitleOf('sign in', labelOf(element)));
  // An app that asks for a sign-in often keeps the address that was asked for.
  if (signIn) return [...titles, { source: 'form', text: labelOf(signIn), element: signIn }];
  const path = platform === 'web' && location ? pathOf(location) : undefined;
  const page = path
    ?.replace(/\?.*|\.\w+$/g, '')
    .split(/[/#!]/)
    .findLast(Boolean);
  return path === undefined
    ? titles
    : [...titles, { source: 'address', text: page && page !== 'index' ? wordingOfCode(page).plain : 'home' }];
}

export function findScreenTitle(layout: Layout, name: string): Title | undefined {
  const names = [name, ...(SAME_SCREEN.find((group) => group.includes(plain(name))) ?? [])];
  const hasSwitch = layout.elements.some(({ role, covered }) => role === 'switch' && !covered);
  if (hasSwitch) names.push(name.replace(/(?<=.) settings$/i, ''));
  return titlesOf(layout).find(({ text }) => names.some((wanted) => isTitleOf(wanted, text)));
}

/** Any screen may be the one that people call home, unless the app has a Home of its own and is elsewhere. */
function isAwayFromHome(layout: Layout): boolean {
  const home = layout.elements.find((element) => layout.ownerOf(element) && plain(labelOf(element)) === 'home');
  if (!home) return false;
  const { href } = layout.ownerOf(home) ?? home;
  const leadsElsewhere = href !== undefined && !href.endsWith('#') && href !== layout.screen.location;
  return leadsElsewhere || titlesOf(layout).some(({ source }) => source === 'selected tab');
}

/** An app with a bar of tabs at the bottom, and none called Home, has its home in the first. */
function selectedFirstTab(layout: Layout): Element | undefined {
  const isInBar = ({ covered, bounds }: Element): boolean => !covered && bounds[1] > layout.screen.size.height * 0.85;
  const tab = layout.elements.find((element) => element.selected && isInBar(element));
  const tabs = (tab && seriesWith(layout, tab)?.members) ?? [];
  const isElsewhere = layout.elements.some(
    (element) =>
      element.inputType === 'password' ||
      (layout.ownerOf(element) && /^(home|back|go back|navigate up)$/.test(plain(labelOf(element)))),
  );
  return tab && tabs.length > 2 && tabs[0] === tab && !isElsewhere ? layout.subtreeOf(tab).find(isWording) : undefined;
}

/** "Page 2" is told by "Page 2 of 6" or "2 / 6", or by the number that is selected among the others. */
function checkNumbered(check: CheckOf<'screen'>, layout: Layout): Verdict | undefined {
  const name = plain(check.name)
    .replace(/^\d+$/, 'page $&')
    .replace(/^(first|second|third)$/, (nth) => `page ${PLACES.indexOf(nth) + 1}`);
  const [, noun, number, total] = /^(page|step|slide|question) (\d+)(?: of (\d+))?$/.exec(name) ?? [];
  if (!noun) return undefined;
  const form = new RegExp(`\\b${noun} (?:no\\.? ?|#)?(\\d+)(?: ?(?:of|/) ?(\\d+))?\\b|^(\\d+) ?(?:of|/) ?(\\d+)$`);
  const places = layout.elements.flatMap((element) => {
    const text = element.covered ? '' : plain(labelOf(element));
    const isCurrent = element.selected || layout.parentOf(element)?.selected;
    const [, at = isCurrent ? /^\d+$/.exec(text)?.[0] : undefined, of, bareAt = at, bareOf = of] =
      form.exec(text) ?? [];
    return bareAt && (isCurrent || !layout.ownerOf(element)) ? [{ element, at: bareAt, of: bareOf, isCurrent }] : [];
  });
  // A clock's digits may be marked as a pager's are.
  const isPaged = new Set(places.filter(({ isCurrent }) => isCurrent).map(({ at }) => at)).size === 1;
  const current = places.filter(({ isCurrent, of }) => (isPaged ? isCurrent || of : !isCurrent || of));
  const place = current.find(({ of }) => of) ?? current[0];
  if (!place || current.some(({ at }) => at !== place.at))
    return undecidable(`Nothing on the screen tells which ${noun} this is`);
  const isThere = place.at === number && (!total || place.of === total);
  return decide(check, isThere, `The screen shows ${quoted(labelOf(place.element))}`, { element: place.element });
}

export function checkScreen(check: CheckOf<'screen'>, layout: Layout): Verdict {
  const match = findScreenTitle(layout, check.name);
  const isTitle = match && /^\d{3,}$/.test(check.name);
  const numbered = isTitle ? undefined : checkNumbered(check, layout);
  if (numbered) return numbered;
  const dialog = layout.elements.find(({ role, covered }) => role === 'dialog' && !covered);
  if (match && !match.element && dialog && !check.negated && isWorded(check, /\b(back|returned)\b/))
    return { kind: 'fails', evidence: `The ${describeElement(dialog)} is still open`, element: dialog };
  if (match)
    return decide(check, true, `The screen's ${match.source} is ${quoted(match.text)}`, { element: match.element });
  const firstTab = HOME.includes(plain(check.name)) ? selectedFirstTab(layout) : undefined;
  if (firstTab)
    return decide(check, true, `The app is on its first tab, ${quoted(labelOf(firstTab))}`, { element: firstTab });
  if (check.isSetting && HOME.includes(plain(check.name)) && !isAwayFromHome(layout))
    return decide(check, true, 'The app shows no other screen as its home');
  const titles = titlesOf(layout).filter(({ source }) => source !== 'address');
  const [first] = titles;
  if (!first)
    return undecidable(
      `The screen has no heading, title or selected tab that would tell whether it is ${quoted(check.name)}`,
    );
  return notFound(
    check,
    `The screen's ${first.source} is ${quoted(first.text)}, not ${quoted(check.name)}`,
    titles.flatMap(({ element }) => element ?? []),
  );
}

export function checkTitle(check: CheckOf<'url' | 'title'>, layout: Layout): Verdict {
  const inBar = layout.elements
    .filter(
      (element) =>
        element.role === 'text' &&
        !element.covered &&
        !layout.ownerOf(element) &&
        element.bounds[1] >= 0 &&
        element.bounds[3] < layout.screen.size.height / 12,
    )
    .map((element): Title => ({ source: 'heading', text: labelOf(element), element }));
  const titles = [
    ...titlesOf(layout).filter(({ source }) => source === 'title' || source === 'heading'),
    ...inBar.slice(0, 1),
  ];
  const match = titles.find(({ text }) => compare(text, check.comparison, check.expected));
  const shown = match ?? titles.find(({ source }) => source === 'title') ?? titles[0];
  if (!shown) return undecidable('The screen has no title');
  return decide(check, Boolean(match), `The ${shown.source} is ${quoted(shown.text)}`, {
    element: shown.element,
    byAbsence: !match,
  });
}

/** What follows the host. */

/** The screen's titles, marked or not, and the headings of its sections. */
export const allHeadingsOf = (layout: Layout): Element[] => [
  ...new Set([...headingsOf(layout), ...layout.elements.filter(({ role, covered }) => role === 'heading' && !covered)]),
];
