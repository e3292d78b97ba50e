import type { Element, Screen } from '../domain/screen.ts';
import type { Intent, PhraseTarget, Reading, Target } from '../domain/target.ts';
import type { Filled } from '../domain/text.ts';
import { CONTENT_NOUNS } from '../language/target-lexicon.ts';
import { isInBar } from './bars.ts';
import { isLooking, type Match, type Purpose } from './casting.ts';
import { looksLikeIcon } from './kinds.ts';
import { isEntry, isInput, type Layout, layoutOf } from './layout.ts';
import { findLocated } from './locator.ts';
import { membersOf, rowOf } from './members.ts';
import { GRADE } from './names.ts';
import { nearestTo } from './nearest.ts';
import { otherObjectTest } from './objects.ts';
import { titleIn } from './parts.ts';
import { matchReading } from './readings.ts';
import { inRivalRows } from './relations.ts';
import { isOverlay, type Search } from './search.ts';
import { bandsOn, FOOTER } from './bands.ts';
import { seriesWith } from './series.ts';
import { SIDEBAR, sidebarsFor, sidePanelOn } from './sidebars.ts';
import { plain } from './words.ts';

export type Grounding =
  /** `loose`: found by part of a label, a synonym or an id. A better match may yet appear on a screen that is loading. */
  { kind: 'found'; element: Element; loose?: boolean } | { kind: 'missing' | 'ambiguous'; candidates: Element[] };

type Manner = Pick<Search, 'layout' | 'purpose' | 'counting' | 'isLoose'>;

const MAX_CANDIDATES = 8;
const PRICE_TAG = / \p{Sc}[\d.,]+$/u;

/** The one element that a target means. It may be offscreen, disabled or covered. */
export function ground(target: Filled<Target>, screen: Screen, intent: Intent): Grounding {
  const layout = layoutOf(screen);
  const matches = breakTie(layout, withChipFirst(layout, target, matchTarget(layout, target, intent, false)), intent);
  const [best] = matches;
  if (!best) return { kind: 'missing', candidates: nearestTo(layout, target, intent) };
  if (matches.length > 1) return { kind: 'ambiguous', candidates: elementsOf(matches).slice(0, MAX_CANDIDATES) };
  return best.score < GRADE.kind
    ? { kind: 'found', element: best.element, loose: true }
    : { kind: 'found', element: best.element };
}

/** Every equally good match, in document order. */
export function findAll(target: Filled<Target>, screen: Screen, intent: Intent): Element[] {
  return elementsOf(matchTarget(layoutOf(screen), target, intent, false));
}

/** What there is to count: "todos" are the rows of the list, even under a heading that says "todos". */
export function findEach(target: Filled<Target>, screen: Screen): Element[] {
  const layout = layoutOf(screen);
  if (target.kind === 'locator') return findLocated(layout, target);
  const kinds = target.readings.filter(({ name }) => name === undefined);
  const members = matchTarget(layout, { ...target, readings: kinds }, 'read', true);
  const isSurelyKind = kinds.some(({ noun }) => noun === undefined || CONTENT_NOUNS.has(noun));
  return elementsOf(
    members.length > 0 || isSurelyKind
      ? members
      : matchTarget(layout, target, 'read', true).filter(
          ({ score }) => score >= GRADE.scattered && (kinds.length === 0 || score >= GRADE.headline),
        ),
  );
}

/** Whether a tap on one does what a tap on the other does, as with a label and its clickable wrapper. */
export function isSameControl(screen: Screen, a: Element, b: Element): boolean {
  const layout = layoutOf(screen);
  return (layout.ownerOf(a) ?? a) === (layout.ownerOf(b) ?? b);
}

function elementsOf(matches: Match[]): Element[] {
  return matches.map(({ element }) => element).sort((a, b) => a.index - b.index);
}

/** The matches of the reading that fits the screen best; of equals, the most literal. */
/** Parts of a page that are known by their markup or their place, whatever has the word in it. */
function blocksCalled(layout: Layout, words: string): Element[] {
  if (words === 'the panel') return [sidePanelOn(layout) ?? []].flat();
  return FOOTER.test(words) ? bandsOn(layout, 'footer') : [];
}

function matchTarget(layout: Layout, target: Filled<Target>, purpose: Purpose, counting: boolean): Match[] {
  if (target.kind === 'locator') {
    return findLocated(layout, target).map((element) => ({ element, subject: element, score: GRADE.same }));
  }
  const blocks = isLooking(purpose) ? blocksCalled(layout, target.words) : [];
  if (blocks.length > 0) return blocks.map((block) => ({ element: block, subject: block, score: GRADE.kind }));
  const strict = matchPhrase(target, { layout, purpose, counting, isLoose: false });
  if (isLooking(purpose) && layout.screen.platform === 'web' && SIDEBAR.test(target.words))
    return sidebarsFor(layout, target.words, strict);
  const mayLoosen = strict.length === 0 && !isLooking(purpose);
  return mayLoosen ? matchPhrase(target, { layout, purpose, counting, isLoose: true }) : strict;
}

function matchPhrase(target: Filled<PhraseTarget>, manner: Manner): Match[] {
  const anchors = new Map<string, Match[]>();
  const search: Search = {
    ...manner,
    isDetermined: /^(the|an?|this|my) /i.test(target.words),
    namesBar: /\b(header|footer|\w*bar|dock)\b/.test(target.words),
    findAnchors(anchor, anchorPurpose) {
      const key = anchorPurpose + JSON.stringify(anchor);
      const found = anchors.get(key) ?? matchAnchor(anchor, { ...manner, purpose: anchorPurpose, counting: false });
      anchors.set(key, found);
      return found;
    },
  };
  let best: Match[] = [];
  const hasOtherObject = manner.purpose === 'tap' ? otherObjectTest(manner.layout, target.words) : undefined;
  for (const reading of target.readings) {
    if (manner.purpose === 'tap' && namesAllRows(target.words, reading)) continue;
    const matches = matchReading(search, reading).filter(({ subject }) => !hasOtherObject?.(reading, subject));
    // "The switch to save data" is also read as just any switch, which must not hide the one that says so.
    const isBareKind = reading.name === undefined && !reading.relations && target.words.includes(' to ');
    if (isBareKind && best.length === 1 && matches.length > 1) continue;
    if ((matches[0]?.score ?? 0) > (best[0]?.score ?? 0)) best = matches;
    if ((best[0]?.score ?? 0) >= GRADE.sameWords) break;
  }
  return best;
}

/** "Settings" is a place, and not the one row of some setting that happens to be in view. */
function namesAllRows(words: string, { name, noun, ordinal, relations, regions, state }: Filled<Reading>): boolean {
  return !(name ?? ordinal ?? relations ?? regions ?? state) && noun !== undefined && words.endsWith(`${noun}s`);
}

/** For a last try, an anchor may be whatever a tap by those words would go to. */
function matchAnchor(anchor: Filled<Target>, manner: Manner): Match[] {
  const strict = matchTarget(manner.layout, anchor, manner.purpose, false);
  if (strict.length > 0 || !manner.isLoose || anchor.kind !== 'phrase') return strict;
  const loose = matchPhrase(anchor, manner);
  if (loose.length > 0 || !isLooking(manner.purpose)) return loose;
  const tapped = matchPhrase(anchor, { ...manner, purpose: 'tap' });
  return tapped.length > 0 ? tapped : matchByTitle(anchor, manner);
}

/** A phone's tree seldom marks a sheet or a banner as one, so its title stands for it. */
function matchByTitle(anchor: Filled<PhraseTarget>, manner: Manner): Match[] {
  const { layout } = manner;
  const readings = anchor.readings.flatMap((reading) =>
    reading.name && isOverlay(reading) && layout.screen.platform !== 'web' ? { ...reading, roles: undefined } : [],
  );
  return matchPhrase({ ...anchor, readings }, { ...manner, isLoose: false }).filter(
    ({ element, score }) => score >= GRADE.scattered && !isInBar(layout, element),
  );
}

/** "The Latte category" is the chip of that name, and not the cards that it filters. */
function withChipFirst(layout: Layout, target: Filled<Target>, matches: Match[]): Match[] {
  const isFilter = matches.length > 1 && target.kind === 'phrase' && / (category|filter|tag|chip)$/.test(target.words);
  const [, name = ''] = (isFilter && /^(?:the )?(.+) \w+$/.exec(target.words)) || [];
  if (!name) return matches;
  const chips = layout.elements.filter((chip) => plain(chip.name) === plain(name) && seriesWith(layout, chip)?.isBar);
  return chips.length === 1 ? chips.map((element) => ({ element, subject: element, score: GRADE.sameWords })) : matches;
}

/** Among equally good matches, the one that a person would take to be meant. Twins in a list stay ambiguous. */
function breakTie(layout: Layout, matches: Match[], intent: Intent): Match[] {
  const [first] = matches;
  if (!first || matches.length === 1) return matches;
  const { href } = first.subject;
  if (href && !href.endsWith('#') && matches.every(({ subject }) => subject.href === href)) {
    return [matches.find(({ element }) => !element.offscreen) ?? first];
  }
  // A card's picture and its title are two links to one thing.
  const card = first.subject.role === 'link' ? rowOf(layout, first.subject) : undefined;
  const isTwin = ({ subject }: Match): boolean =>
    subject.role === 'link' &&
    subject.name === first.subject.name &&
    subject.href === href &&
    rowOf(layout, subject) === card;
  if (card && matches.length === 2 && matches.every(isTwin) && titleIn(layout, card)?.name === first.subject.name)
    return matches.slice(-1);
  // The Espresso is what its card offers, and not what other cards list among their ingredients.
  const isTitled = ({ element }: Match): boolean => {
    const row = rowOf(layout, element);
    return (
      row?.role === 'row' && plain(titleIn(layout, row)?.name ?? '').replace(PRICE_TAG, '') === plain(element.name)
    );
  };
  const titled = intent === 'tap' && matches.length <= MAX_CANDIDATES * 4 ? matches.filter(isTitled) : [];
  const isDetail = ({ subject: { role }, element: { name } }: Match): boolean =>
    (role === 'text' && /^\p{Ll}/u.test(name)) || plain(name) !== plain(titled[0]?.element.name ?? '');
  if (titled.length === 1 && matches.every((match) => match === titled[0] || isDetail(match))) return titled;
  const [mainRow] =
    first.subject.role === 'list' ? membersOf(layout, { trusting: true, counting: false, accepts: () => true }) : [];
  const dialog = layout.closest(first.subject, ({ role }) => role === 'dialog');
  const isOneDialog =
    dialog !== undefined &&
    matches.every(({ subject }) => layout.contains(dialog, subject) && /^close$/i.test(subject.name));
  const isOneDeed =
    /\S \S/.test(first.subject.name) &&
    matches.every(({ subject }) => subject.name === first.subject.name && !rowOf(layout, subject));
  const preferences: ((match: Match) => boolean)[] = [
    ({ subject }) => mainRow !== undefined && layout.contains(subject, mainRow),
    ({ element }) => !element.offscreen,
    ({ subject }) => !subject.disabled,
    ({ subject }) => intent === 'set' && isEntry(subject),
    ({ subject }) => (intent === 'read' ? isInput(subject) : !isInput(subject)),
    // A menu that has popped up comes last in the page, and is what the next tap is for.
    ({ subject }) => subject.role === 'menuitem' && matches.every((other) => other.subject.index <= subject.index),
    ({ subject }) => intent === 'choose' && subject.role === 'option',
    // A tap on the open tab, or on the title in a phone's top bar, would do nothing.
    ({ subject }) => intent === 'tap' && !(subject.selected && isInBar(layout, subject)),
    ({ element }) => intent === 'tap' && layout.screen.platform !== 'web' && element.role !== 'heading',
    // A dialog's Close button does what its cross does, and "Add account" what the plus of that name does.
    ({ subject }) => (isOneDialog || isOneDeed) && !looksLikeIcon(layout, subject),
    // What is called so, rather than a row that has the word among its details.
    ({ element, subject }) => element === subject || titleIn(layout, subject) === element,
  ];
  let left = matches;
  for (const prefers of preferences) {
    const preferred = left.filter(prefers);
    const [one] = preferred;
    if (!one) continue;
    if (left.some((other) => !prefers(other) && inRivalRows(layout, one.element, other.element))) return left;
    left = preferred;
  }
  return left;
}
