import type { Element, Role } from '../domain/screen.ts';
import type { Reading, Region, Relation, Target } from '../domain/target.ts';
import type { Filled } from '../domain/text.ts';
import { castAs, COST, isLooking, type Match, type Purpose } from './casting.ts';
import { bareIcons, matchByCustom } from './customs.ts';
import { elementsOfKind } from './kinds.ts';
import { matchName } from './labels.ts';
import { isInput, isToggle, type Layout } from './layout.ts';
import { isMenu, mentions, seriesWith, unmarkedTabs } from './members.ts';
import { GRADE, MARGIN, wantedOf } from './names.ts';
import { matchParaphrase } from './paraphrase.ts';
import { cellsUnder, isInState, partFor } from './parts.ts';
import { ranked } from './ranks.ts';
import { type Distance, distanceBy } from './relations.ts';
import { distanceFrom, inReadingOrder, onSameLine } from './space.ts';
import { CATEGORY_NOUNS } from './vocabulary.ts';

export interface Search {
  layout: Layout;
  purpose: Purpose;
  /** All of a kind are wanted, not the nearest or the only one. */
  counting: boolean;
  /** Nothing fitted the words as they are, so other words for the same thing will do. */
  isLoose: boolean;
  /** The phrase begins with "the" or the like. */
  isDescription: boolean;
  findAnchors(anchor: Filled<Target>, purpose: Purpose): Match[];
}

/** A relation, with its anchors found. */
interface Placing {
  kind: Relation['kind'];
  distances: Distance[];
  score: number;
}

type Accepts = (element: Element) => boolean;

/** More anchors than this, all equally good, point at nothing in particular. */
const MAX_ANCHORS = 50;
/** How far from a corner, in screens, an icon is still in it. */
const CORNER = 0.35;

/** The equally good matches for one reading of a phrase. */
export function matchReading(search: Search, reading: Filled<Reading>): Match[] {
  const { layout, counting } = search;
  const { ordinal, regions, relations = [], name, state, order } = reading;
  const named = name === undefined ? undefined : matchNamed(search, reading, name);
  const mayBeBare = search.isLoose && isPlacedPicture(search, reading);
  if (named?.length === 0 && !mayBeBare) return [];
  const placings = relations.map((relation) => place(search, relation, name !== undefined));
  if (placings.some(({ distances }) => distances.length === 0)) return [];

  // "The middle tab" is in the middle of its bar, wherever that is.
  const isMiddle = name === undefined && regions?.join() === 'center';
  const accepts: Accepts = (element) =>
    (!regions || isMiddle || distanceFrom(regions, element, layout.screen.size) < Infinity) &&
    (!state || isInState(layout, element, state)) &&
    placings.every(({ distances }) => distances.some((distance) => distance(element) < Infinity));
  const placeOf = ({ element, subject }: Match): Element => (name === undefined ? subject : element);
  let matches = named?.filter((match) => accepts(placeOf(match))) ?? matchKind(search, reading, accepts);
  if (named && matches.length === 0 && placings.some(({ kind }) => kind === 'row' || kind === 'inside')) {
    matches = matchCells(search, named).filter(({ element }) => accepts(element));
  }
  if (mayBeBare && matches.length === 0) {
    const isInCorner = (icon: Element): boolean => !regions || distanceFrom(regions, icon, layout.screen.size) < CORNER;
    const icons = bareIcons(layout).filter((icon) => accepts(icon) && isInCorner(icon));
    return icons.length === 1 ? icons.map((icon) => ({ element: icon, subject: icon, score: GRADE.custom })) : [];
  }
  const direction = placings.find(({ kind }) => isDirection(kind));
  if (direction && !named && reading.roles?.includes('row')) matches = nearestSeries(layout, matches, direction);
  matches = bestOf(layout, matches);

  if (ordinal !== undefined) {
    // "The first news item" is one of several items, not the heading over them.
    if (named && reading.roles?.[0] === 'row')
      matches = matches.filter(({ element }) =>
        layout.closest(element, (above) => seriesWith(layout, above) !== undefined),
      );
    // Nor is "the last category" the caption over the categories.
    const isCaption = ({ element }: Match): boolean => !layout.ownerOf(element) && !layout.hidesControls;
    const isStray = (match: Match): boolean => isCaption(match) || match.score < GRADE.icon - COST.similarRole;
    if (named && !isLooking(search.purpose) && matches.length === 1 && matches.every(isStray)) return [];
    const inPlace = inOrder(layout, regions ? edgeLine(layout, matches, regions) : matches);
    const ordered = order ? ranked(layout, inPlace, order, ordinal) : inPlace;
    const isBackwards = direction
      ? ['above', 'leftOf', 'before'].includes(direction.kind)
      : regions?.includes('right') && ordinal > 0 && regions.length > 1;
    const nth = (isBackwards ? ordered.reverse() : ordered).at(ordinal > 0 ? ordinal - 1 : ordinal);
    matches = nth ? [nth] : [];
  } else if (isMiddle && !counting) {
    matches = middleOf(layout, matches);
  } else if (!counting) {
    // Between two things, the one nearer the first is no likelier.
    const isBetween = placings.filter(({ kind }) => isDirection(kind)).length > 1;
    for (const placing of isBetween ? [] : placings) matches = nearestToAnchors(matches, placing, placeOf);
    if (regions) {
      const shown = matches.filter(({ element }) => !element.offscreen);
      const away = ({ element }: Match): number => distanceFrom(regions, element, layout.screen.size) + 0.01;
      matches = nearest(shown.length > 0 ? shown : matches, away);
    }
  }
  // A reading is only as sure as its anchors are.
  const doubt = Math.max(0, ...placings.map(({ score }) => (GRADE.kind - score) / 2));
  return matches.map((match) => ({ ...match, score: Math.max(1, match.score - doubt) }));
}

/**
 * "The gear in the top right corner", "the trash can next to Milk": where only one icon is, it needs no label.
 * The row of a web page may show its other icons only under the pointer.
 */
function isPlacedPicture(
  { layout, purpose }: Search,
  { name, exact, regions = [], relations = [], ordinal }: Filled<Reading>,
): boolean {
  const isInRow = relations.length > 0 && relations.every(({ kind }) => kind === 'row' || kind === 'near');
  const isPlaced = regions.length > 1 || (isInRow && layout.screen.platform !== 'web');
  return (
    purpose === 'tap' &&
    isPlaced &&
    ordinal === undefined &&
    name !== undefined &&
    wantedOf(name, exact ?? false).meanings.length > 0
  );
}

/** The nearest to each anchor, leaving out an anchor that has nothing close by where its twin does. */
function nearestToAnchors(matches: Match[], { kind, distances }: Placing, placeOf: (match: Match) => Element): Match[] {
  const each = [...new Set(distances.flatMap((distance) => nearest(matches, (match) => distance(placeOf(match)))))];
  if (kind === 'row' || kind === 'inside' || distances.length < 2) return each;
  return nearest(each, (match) => Math.min(...distances.map((distance) => distance(placeOf(match)))), 2.5);
}

function isDirection(kind: Relation['kind']): boolean {
  return kind !== 'row' && kind !== 'inside' && kind !== 'near';
}

function inOrder(layout: Layout, matches: Match[]): Match[] {
  return matches.every(({ subject }) => layout.isPlaced(subject))
    ? inReadingOrder(matches, ({ subject }) => subject.bounds)
    : matches.toSorted((a, b) => a.subject.index - b.subject.index);
}

function middleOf(layout: Layout, matches: Match[]): Match[] {
  const ordered = inOrder(layout, matches);
  const series = new Set(ordered.map(({ subject }) => seriesWith(layout, subject)));
  const middle = series.size === 1 && ordered.length > 1 ? ordered[(ordered.length - 1) / 2] : undefined;
  return middle
    ? [middle]
    : nearest(matches, ({ element }) => distanceFrom(['center'], element, layout.screen.size) + 0.01);
}

/** What is counted "at the bottom" is the bar there, if there is one. */
function edgeLine(layout: Layout, matches: Match[], regions: Region[]): Match[] {
  const edge = regions.filter((region) => region === 'top' || region === 'bottom');
  const away = ({ subject }: Match): number => distanceFrom(edge, subject, layout.screen.size);
  const [outermost] = edge.length > 0 ? matches.toSorted((a, b) => away(a) - away(b)) : [];
  const line = matches.filter(({ subject }) => outermost && onSameLine(subject.bounds, outermost.subject.bounds));
  return line.length > 1 ? line : matches;
}

/** The matches that are in one list with the nearest of them. */
function nearestSeries(layout: Layout, matches: Match[], { distances }: Placing): Match[] {
  const away = ({ subject }: Match): number =>
    Math.min(...distances.map((distance) => distance(subject))) + (subject.covered ? 1e9 : 0);
  const [first] = matches.map((match) => ({ match, away: away(match) })).sort((a, b) => a.away - b.away);
  return matches.filter(
    ({ subject }) => first && seriesWith(layout, subject) === seriesWith(layout, first.match.subject),
  );
}

function matchNamed(
  { layout, purpose, isLoose, isDescription }: Search,
  { exact = false, roles, noun, part }: Filled<Reading>,
  name: string,
): Match[] {
  const query = { wanted: wantedOf(name, exact), roles, purpose };
  const worded = matchName(layout, query);
  const loose = isLoose ? [...matchParaphrase(layout, query, isDescription), ...matchByCustom(layout, query)] : [];
  const matches = ofNamedKind(layout, noun && query.wanted.isLowerCase ? 'member' : roles?.[0], [...worded, ...loose]);
  const [, short, category = ''] = /^(.+) ([a-z]+?)s?$/.exec(name) ?? [];
  if (matches.length === 0 && short && CATEGORY_NOUNS.has(category) && !exact && !isLooking(purpose)) {
    const ways = matchName(layout, { wanted: wantedOf(short, false), roles, purpose });
    return ways.map((match) => ({ ...match, score: Math.min(match.score, GRADE.icon) }));
  }
  if (matches.length > 0 && noun && !roles && !mentions(layout, noun)) return [];
  // The Sale badge says "Sale"; the Cart tab's own label is not the cart badge.
  return part === 'badge'
    ? matches.filter(
        ({ element }) => layout.ownerOf(element)?.role !== 'link' && layout.ownerOf(element)?.role !== 'tab',
      )
    : matches;
}

/** "The Search tab" is in the bar, and "the Status dropdown" is no column heading, however well those are named. */
function ofNamedKind(layout: Layout, kind: Role | 'member' | undefined, matches: Match[]): Match[] {
  if (matches.length < 2 || (kind !== 'tab' && kind !== 'select' && kind !== 'member')) return matches;
  const tabs = kind === 'tab' ? unmarkedTabs(layout) : [];
  const isKind = ({ subject }: Match): boolean => {
    if (kind === 'member') return !layout.closest(subject, isMenu);
    if (kind === 'tab') return subject.role === 'tab' || tabs.some((tab) => layout.contains(tab, subject));
    return subject.role === 'select' || subject.role === 'button' || subject.expanded !== undefined;
  };
  const least = kind === 'tab' ? GRADE.icon : GRADE.scattered;
  const isThere = matches.some((match) => isKind(match) && !match.subject.covered && match.score >= least);
  return isThere ? matches.filter(isKind) : matches;
}

/** "The Salary of Ann": a name that heads a column stands for the cells under it. */
function matchCells({ layout, purpose }: Search, named: Match[]): Match[] {
  const headings = named.filter(({ score }) => score >= GRADE.icon);
  if (headings.length > 2) return [];
  return headings.flatMap(({ element }) =>
    cellsUnder(layout, element).flatMap((cell) => {
      const isRead = isLooking(purpose);
      const part = isRead ? cell : partFor(layout, cell, purpose);
      // A button in another row heads nothing: only a cell that is read, or that holds an input, is found this way.
      const isHeaded = isRead ? layout.ownerOf(cell)?.role !== 'button' : part !== undefined && isInput(part);
      return (isHeaded && part && castAs(layout, part, GRADE.kind, undefined, purpose)) || [];
    }),
  );
}

function matchKind(
  { layout, purpose, counting, isLoose }: Search,
  reading: Filled<Reading>,
  accepts: Accepts,
): Match[] {
  const { roles = [], noun, part, ordinal, relations } = reading;
  const isPlaced = relations !== undefined;
  // In "the menu on the post", the menu is what bears out that the rows are posts.
  const trusting = counting || (isLoose && isLooking(purpose)) || isPlaced || ordinal !== undefined;
  const isDirected = relations?.some(({ kind }) => isDirection(kind)) ?? false;
  const query = {
    roles,
    noun,
    part,
    isPlaced,
    isDirected,
    isScope: purpose === 'scope',
    trusting,
    counting,
    isLoose,
    accepts,
  };
  return elementsOfKind(layout, query).flatMap((subject) => {
    const isRow = roles.includes('row') && !isLooking(purpose) && purpose !== 'scroll';
    const element = isRow ? partFor(layout, subject, purpose) : subject;
    const cast = element && castAs(layout, element, GRADE.kind, undefined, purpose);
    if (!cast) return [];
    const isWording = !isRow && !isLooking(purpose) && layout.ownerOf(subject) !== undefined;
    return {
      element: layout.contains(element, cast.element) ? cast.element : element,
      subject: isWording ? cast.subject : subject,
      score:
        GRADE.kind - (subject.covered ? COST.covered : 0) - (purpose === 'tap' && roles[0] === 'list' ? COST.unfit : 0),
    };
  });
}

function place(search: Search, { kind, anchor }: Filled<Relation>, isNamed: boolean): Placing {
  const anchors = search.findAnchors(anchor, kind === 'inside' ? 'scope' : 'read');
  // "Below Email" is below the words, not below the field that they name.
  const texts = kind === 'inside' ? [] : anchors.filter(({ element }) => !isInput(element));
  const usable = anchors.length > MAX_ANCHORS ? [] : texts.length > 0 ? texts : anchors;
  return {
    kind,
    distances: usable.map(({ element }) => distanceBy(search.layout, kind, element, isNamed)),
    score: anchors[0]?.score ?? 0,
  };
}

/** The top-scoring matches, best first, with one for each subject. */
function bestOf(layout: Layout, matches: Match[]): Match[] {
  const sorted = matches.toSorted((a, b) => b.score - a.score || a.element.index - b.element.index);
  const top = sorted[0]?.score ?? 0;
  const subjects = new Map<Element, Match>();
  const titled = new Set<Element>();
  for (const match of sorted) {
    if (match.score < top - MARGIN) break;
    if (!subjects.has(match.subject)) subjects.set(match.subject, match);
    if (match.element !== match.subject && match.element.role === 'text') titled.add(match.subject);
  }
  // Of two that are nested, the inner one is the thing itself, unless the words that are drawn belong to the outer.
  for (const subject of subjects.keys()) {
    const outer = layout.closest(layout.parentOf(subject), (above) => subjects.has(above));
    if (!outer) continue;
    const isCellSwitch = layout.screen.platform === 'ios' && isToggle(subject);
    const isPart =
      layout.ownerOf(subject) === outer ||
      subject.role === 'image' ||
      (titled.has(outer) && !titled.has(subject) && !isCellSwitch);
    subjects.delete(isPart ? subject : outer);
  }
  return [...subjects.values()];
}

/** Those that no other is clearly nearer than. */
function nearest(matches: Match[], distanceOf: (match: Match) => number, margin = 1.25): Match[] {
  const distances = matches.map(distanceOf);
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return least === Infinity ? [] : matches.filter((_, at) => (distances[at] ?? Infinity) <= least * margin);
}
