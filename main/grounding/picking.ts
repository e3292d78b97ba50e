// Which of the things that fit a reading is meant: the nth, the middle one or the nearest.
import { rectOf } from '../domain/geometry.ts';
import type { Element } from '../domain/screen.ts';
import type { Reading, Region } from '../domain/target.ts';
import type { Filled } from '../domain/text.ts';
import { isInNavigation } from './bars.ts';
import { COST, isLooking, type Match } from './casting.ts';
import { isEntry, isToggle, type Layout } from './layout.ts';
import { GRADE, MARGIN } from './names.ts';
import { ranked } from './ranks.ts';
import { type Distance, FAR } from './relations.ts';
import { frameOf, isDirection, type Placing, type Search } from './search.ts';
import { seriesWith } from './series.ts';
import { distanceFrom, inReadingOrder, onSameLine } from './space.ts';

/** What leads to the rest of a list is not in it. */
const TO_THE_REST = /^(see|view|show) (all|more)\b/i;

/** "The middle tab" is in the middle of its bar, wherever that is. */
export const isMiddle = ({ name, regions }: Filled<Reading>): boolean =>
  name === undefined && regions?.join() === 'center';

/** A named thing is where its words are. */
export const placeOf = ({ name }: Filled<Reading>, { element, subject }: Match): Element =>
  name === undefined ? subject : element;

export function pick(search: Search, reading: Filled<Reading>, placings: Placing[], fitting: Match[]): Match[] {
  const { layout, counting } = search;
  const { name, roles, ordinal, regions } = reading;
  const [direction, otherDirection] = placings.filter(({ kind }) => isDirection(kind));
  const isNeighbour = direction && name === undefined && roles?.includes('row');
  const placed = isNeighbour ? nearestSeries(layout, fitting, direction) : inSameRow(reading, fitting, placings);
  let matches = bestOf(layout, placed);
  if (ordinal !== undefined)
    return nth(layout, reading, ordinal, direction, countable(search, reading, withFilledTwins(matches, placed)));
  if (counting) return matches;
  if (isMiddle(reading)) return middleOf(layout, matches);

  // Between two things, the one nearer the first is no likelier.
  for (const placing of otherDirection ? [] : placings) matches = nearestToAnchors(reading, matches, placing);
  if (!regions) return matches;
  const shown = matches.filter(({ element }) => !element.offscreen);
  const away = ({ element }: Match): number => distanceFrom(regions, element, frameOf(layout, placings)) + 0.01;
  return nearest(shown.length > 0 ? shown : matches, away);
}

/** "The plus next to Milk" is in Milk's row, even if one in the next row is named a little better. */
function inSameRow(reading: Filled<Reading>, matches: Match[], placings: Placing[]): Match[] {
  const beside = reading.ordinal === undefined ? placings.find(({ kind }) => kind === 'near') : undefined;
  if (!beside || matches.length < 2) return matches;
  const best = matches.reduce((most, { score }) => Math.max(most, score), 0);
  const good = matches.filter(({ score }) => score >= best - COST.inert + 1);
  const away = (match: Match): number =>
    Math.min(...beside.distances.map((distance) => distance(placeOf(reading, match))));
  return nearest(good, away, FAR / 10);
}

/** A field is still the first of its kind once it is filled, though its placeholder then counts for less. */
function withFilledTwins(best: Match[], all: Match[]): Match[] {
  const hints = new Set(best.map(({ subject }) => subject.hint));
  const twins = all.filter(({ subject }) => subject.value && subject.hint && hints.has(subject.hint));
  return [...new Map([...twins, ...best].map((match) => [match.subject, match])).values()];
}

/** "The first news item" is one of several items, not the heading over them, nor a lone label with the word in it. */
function countable({ layout, purpose }: Search, { name, roles }: Filled<Reading>, matches: Match[]): Match[] {
  if (name === undefined) return matches;
  const isInSeries = ({ element }: Match): boolean =>
    layout.closest(element, (above) => seriesWith(layout, above) !== undefined) !== undefined;
  // Nor is "the first classroom" the title Classrooms or the field that searches them, or "the first pizza" the Pizza tab.
  const isTitle = ({ element, score }: Match): boolean =>
    !layout.ownerOf(element) && score < GRADE.headline - (isLooking(purpose) ? 0 : COST.inert);
  const isCaption = ({ element }: Match): boolean =>
    !layout.ownerOf(element) && !seriesWith(layout, element)?.isBar && element.name.toLowerCase() === name;
  const namesList = (match: Match): boolean =>
    ((isTitle(match) || match.subject.role === 'field') &&
      !isInSeries(match) &&
      (matches.length === 1 || !isEntry(match.subject))) ||
    (matches.length === 1 && (isInNavigation(layout, match.subject) || (isCaption(match) && !isLooking(purpose))));
  const isNoun = !roles && /^\p{Ll}/u.test(name);
  // The chip that is chosen may be drawn unlike the others.
  const isChip = ({ subject }: Match): boolean =>
    seriesWith(layout, subject)?.isBar ??
    (layout.labelsIn(subject) === 1 && matches.filter((other) => layout.labelsIn(other.subject) > 2).length > 1);
  const isFilter = isNoun && matches.filter(isChip).length === 1 && matches.length > 2;
  const items = matches
    .filter((match) => !(isFilter && isChip(match)))
    .filter(({ element }) => !TO_THE_REST.test(element.name) || /\b(all|more)\b/i.test(name))
    .filter((match) => (roles?.[0] === 'row' ? isInSeries(match) : !isNoun || !namesList(match)));
  const isStray = ({ element, score }: Match): boolean =>
    (!layout.ownerOf(element) && !layout.hidesControls) || score < GRADE.icon - COST.similarRole;
  return !isLooking(purpose) && items.length === 1 && items.every(isStray) ? [] : items;
}

function nth(
  layout: Layout,
  { regions, order }: Filled<Reading>,
  ordinal: number,
  direction: Placing | undefined,
  matches: Match[],
): Match[] {
  const drawn = inOrder(layout, regions ? edgeLine(layout, matches, regions) : matches);
  if (order) return ranked(layout, drawn, order, ordinal);
  const isBackwards = direction
    ? ['above', 'leftOf', 'before'].includes(direction.kind)
    : regions?.includes('right') && ordinal > 0 && regions.length > 1;
  const match = (isBackwards ? drawn.toReversed() : drawn).at(ordinal > 0 ? ordinal - 1 : ordinal);
  return match ? [match] : [];
}

/** The nearest to each anchor. Of twin anchors, one that has nothing of that name close by is not the one meant. */
function nearestToAnchors(reading: Filled<Reading>, matches: Match[], { kind, distances }: Placing): Match[] {
  const from = (distance: Distance) => (match: Match) => distance(placeOf(reading, match));
  const each = [...new Set(distances.flatMap((distance) => nearest(matches, from(distance))))];
  if (kind === 'row' || kind === 'inside' || reading.name === undefined) return each;
  return nearest(each, (match) => Math.min(...distances.map((distance) => from(distance)(match))), 2.5);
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
    : nearest(matches, ({ element }) => distanceFrom(['center'], element, rectOf(layout.screen.size)) + 0.01);
}

/** What is counted "at the bottom" is the bar there, if there is one. */
function edgeLine(layout: Layout, matches: Match[], regions: Region[]): Match[] {
  const edge = regions.filter((region) => region === 'top' || region === 'bottom');
  const away = ({ subject }: Match): number => distanceFrom(edge, subject, rectOf(layout.screen.size));
  const [outermost] = edge.length > 0 ? matches.toSorted((a, b) => away(a) - away(b)) : [];
  const line = matches.filter(({ subject }) => outermost && onSameLine(subject.bounds, outermost.subject.bounds));
  return line.length > 1 ? line : matches;
}

/** The matches that are in one list with the nearest of them. */
function nearestSeries(layout: Layout, matches: Match[], { distances }: Placing): Match[] {
  const away = ({ subject }: Match): number =>
    Math.min(...distances.map((distance) => distance(subject))) + (subject.covered ? 1e9 : 0);
  const [first] = matches.map((match) => ({ match, away: away(match) })).sort((a, b) => a.away - b.away);
  if (!first) return [];
  const series = seriesWith(layout, first.match.subject);
  // A control like them that is nearer, and only of another size, must not be skipped.
  const isSkipped = (other: Element): boolean =>
    other.role === first.match.subject.role &&
    layout.ownerOf(other) === other &&
    seriesWith(layout, other) !== series &&
    distances.some((distance) => distance(other) < first.away);
  if (!first.match.subject.covered && layout.childrenOf(layout.parentOf(first.match.subject)).some(isSkipped))
    return [];
  return matches.filter(({ subject }) => seriesWith(layout, subject) === series);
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
