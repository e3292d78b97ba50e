import { CONTROL_ROLES, type Element, type Role } from '../domain/screen.ts';
import type { Reading, Relation, Target } from '../domain/target.ts';
import type { Filled } from '../domain/text.ts';
import { ROLE_NOUNS } from '../language/target-lexicon.ts';
import { isInBar } from './bars.ts';
import { matchByPlace } from './by-place.ts';
import { castAs, COST, isLooking, type Match } from './casting.ts';
import { isIconWord } from './codes.ts';
import { isVerb } from './gaps.ts';
import { gridLineOf } from './grids.ts';
import { elementsOfKind } from './kinds.ts';
import { isEntry, isInput, type Layout } from './layout.ts';
import { areDeeds, rowOf } from './members.ts';
import { matchCells, matchNamed } from './named.ts';
import { GRADE } from './names.ts';
import { DRAWN_AREA } from './paraphrases.ts';
import { isInState, partFor, titleIn } from './parts.ts';
import { isMiddle, pick, placeOf } from './picking.ts';
import { distanceBy, FAR } from './relations.ts';
import { frameOf, isDirection, type Placing, type Search } from './search.ts';
import { seriesWith } from './series.ts';
import { distanceFrom, enclosing } from './space.ts';

type Accepts = (element: Element) => boolean;

/** More anchors than this, all equally good, point at nothing in particular. */
const MAX_ANCHORS = 50;
const RANGED = new Set<Role | undefined>(['row', 'field', 'switch', 'checkbox', 'radio', 'slider']);
const FRAMES = new Set<Role>(['dialog', 'row', 'form', 'navigation']);

/** The equally good matches for one reading of a phrase. */
export function matchReading(search: Search, reading: Filled<Reading>): Match[] {
  const { layout, isLoose } = search;
  const { regions, relations = [], name, state } = reading;
  // Whichever is cheaper to rule out goes first: a name as it is, but anchors before paraphrases.
  const isInRow = relations.some(({ kind }) => kind === 'row' || kind === 'inside');
  const mayBeInColumn =
    isInRow && reading.roles?.some((role) => role === 'checkbox' || role === 'field' || role === 'radio');
  if (name !== undefined && !isLoose && !mayBeInColumn && matchNamed(search, reading, name).length === 0) return [];
  const counted = isLoose && name !== undefined ? matchInNthRow(search, reading, name) : undefined;
  if (counted) return [counted];
  const placings = relations.map((relation) => place(search, relation, reading));
  if (placings.some(({ distances }) => distances.length === 0)) return [];
  const named = name === undefined ? undefined : matchNamed(search, reading, name);

  if (isLoose && regions && !search.namesBar && placings.length === 0 && name === undefined)
    placings.push(...gridPlacing(search, reading));
  const frame = frameOf(layout, placings);
  const isInBottomBar = search.namesBar && regions?.includes('bottom') && layout.screen.platform !== 'web';
  const accepts: Accepts = (element) =>
    (!regions || isMiddle(reading) || distanceFrom(regions, element, frame) < Infinity) &&
    (!isInBottomBar || element.bounds[3] > layout.screen.size.height * 0.8) &&
    (!state || isInState(layout, element, state)) &&
    (!reading.isUnlisted || !actsOnRow(layout, element)) &&
    (!reading.isLoneButton || !layout.closest(element, ({ role }) => role === 'row' || role === 'link')) &&
    placings.every(({ distances }) => distances.some((distance) => distance(element) < Infinity));
  let matches = named?.filter((match) => accepts(placeOf(reading, match))) ?? matchKind(search, reading, accepts);
  if (name !== undefined && matches.length === 0 && isInRow) {
    const headings = mayBeInColumn ? matchNamed({ ...search, purpose: 'read' }, { exact: reading.exact }, name) : named;
    matches = matchCells(search, headings ?? []).filter(
      ({ element }) => accepts(element) && (!mayBeInColumn || isInput(element)),
    );
  }
  if (isLoose && matches.length === 0) {
    const isBeside = (icon: Element): boolean =>
      placings.every(({ distances }) => distances.some((distance) => distance(icon) < FAR ** 3));
    return matchByPlace(search, reading, (icon) => accepts(icon) && isBeside(icon));
  }

  // A reading is only as sure as its anchors are.
  const doubt = Math.max(0, ...placings.map(({ score }) => (GRADE.kind - score) / 2));
  // "The link before Help" is a link, before it is anything that says "link".
  const most = spellsKind(search, reading) ? GRADE.inContext : Infinity;
  return pick(search, reading, placings, matches).map((match) => ({
    ...match,
    score: Math.max(1, Math.min(most, match.score) - doubt),
  }));
}

function spellsKind(
  { isDetermined, purpose }: Search,
  { name = '', exact, roles, relations }: Filled<Reading>,
): boolean {
  const [role] = (exact && relations && !roles && ROLE_NOUNS.get(name)) || [];
  return isDetermined && !isLooking(purpose) && role !== undefined && CONTROL_ROLES.has(role);
}

/** "Edit in the second row", where the main list has no Edit, and each row of one other list has. */
function matchInNthRow(search: Search, reading: Filled<Reading>, name: string): Match | undefined {
  const { layout } = search;
  const [relation, other] = reading.relations ?? [];
  if (relation?.anchor.kind !== 'phrase' || other || !['row', 'inside'].includes(relation.kind)) return undefined;
  const { ordinal } =
    relation.anchor.readings.find(
      (row) =>
        row.roles?.[0] === 'row' && !(row.name ?? row.noun ?? row.order ?? row.relations ?? row.regions ?? row.state),
    ) ?? {};
  if (!ordinal || reading.ordinal || reading.regions) return undefined;
  const named = matchNamed({ ...search, isLoose: false }, reading, name).filter(({ score }) => score >= GRADE.headline);
  const controls = [...new Map(named.map((match) => [match.subject, match])).values()];
  const [first, second] = controls;
  const list = first && second && layout.commonAncestor(first.subject, second.subject);
  const row = list && layout.branchOf(list, first.subject);
  const rows = (row && row !== first.subject && seriesWith(layout, row)?.members) || [];
  const isOneEach =
    rows.length === controls.length &&
    rows.every((each, at) => layout.contains(each, controls[at]?.subject ?? list ?? each));
  return isOneEach ? controls.at(ordinal > 0 ? ordinal - 1 : ordinal) : undefined;
}

/** "The bottom right tile" and "the lower field" are so among their like, wherever on the screen they are. */
function gridPlacing(search: Search, reading: Filled<Reading>): Placing[] {
  const tiles = RANGED.has(reading.roles?.[0])
    ? matchKind(search, reading, () => true).map(({ subject }) => subject.bounds)
    : [];
  const frame = tiles.length > 1 ? tiles.reduce(enclosing) : undefined;
  return frame ? [{ kind: 'inside', frame, distances: [() => 1], score: GRADE.kind }] : [];
}

function matchKind(
  { layout, purpose, counting, isLoose, isDetermined, namesBar }: Search,
  reading: Filled<Reading>,
  accepts: Accepts,
): Match[] {
  const { roles = [], noun, part, ordinal, relations, regions } = reading;
  const isPlaced = relations !== undefined;
  // A sum that is merely shown is no place for a value, unless the step says whose it is.
  if (part && purpose === 'set' && !isPlaced && !ordinal) return [];
  // The bookmark on a post is a part of the post, not one of a list of bookmarks.
  if (purpose === 'tap' && noun && (isVerb(noun) || isIconWord(noun)) && relations?.some(isOnListedThing)) return [];
  // In "the menu on the post", the menu is what bears out that the rows are posts.
  const trusting =
    counting ||
    (isLoose && (isLooking(purpose) || (regions !== undefined && !namesBar))) ||
    isPlaced ||
    ordinal !== undefined;
  const isDirected = relations?.some(({ kind }) => isDirection(kind)) ?? false;
  const query = {
    roles,
    noun,
    part,
    isPlaced,
    isDirected,
    isBeside: relations?.some(({ kind }) => kind === 'near') ?? false,
    isScope: purpose === 'scope',
    trusting,
    counting,
    isLoose,
    isNarrowed: relations?.some(({ kind }) => kind === 'inside'),
    isLastTry: isLoose && isDetermined && purpose === 'tap' && ordinal !== undefined,
    accepts,
  };
  const isTappedWhole = purpose === 'tap' && (roles[0] === 'list' || roles[0] === 'navigation');
  return elementsOfKind(layout, query).flatMap((subject) => {
    if (noun && isDirected && subject.role === 'button' && areDeeds(layout.childrenOf(layout.parentOf(subject))))
      return [];
    const isRow = roles.includes('row') && !isLooking(purpose) && purpose !== 'scroll';
    const element = isRow ? partFor(layout, subject, purpose) : subject;
    const cast = element && castAs(layout, element, GRADE.kind, undefined, purpose);
    if (!cast) return [];
    const isWording = !isRow && !isLooking(purpose) && layout.ownerOf(subject) !== undefined;
    return {
      element: layout.contains(element, cast.element) ? cast.element : element,
      subject: isWording ? cast.subject : subject,
      score: GRADE.kind - (subject.covered ? COST.covered : 0) - (isTappedWhole ? COST.unfit : 0),
    };
  });
}

function isOnListedThing({ kind, anchor }: Filled<Relation>): boolean {
  return kind === 'row' && anchor.kind === 'phrase' && anchor.readings.some(({ roles }) => roles?.[0] === 'row');
}

/** A row's Delete, but neither its title nor a form's labelled field. */
function actsOnRow(layout: Layout, element: Element): boolean {
  const control = layout.ownerOf(element);
  const row = control && !isEntry(control) ? rowOf(layout, element) : undefined;
  const title = row && titleIn(layout, row);
  return title !== undefined && row !== control && title.name !== element.name;
}

/** In "the task's menu", the task is a row before it is a title that has the word among others. */
function rowsRatherThan(search: Search, anchor: Filled<Target>, worded: Match[]): Match[] | undefined {
  const isBare =
    anchor.kind === 'phrase' && /^the \p{Ll}+$/u.test(anchor.words) && anchor.readings.some(({ noun }) => noun);
  const isInPassing = ({ element, score }: Match): boolean => score < GRADE.headline && !rowOf(search.layout, element);
  if (!isBare || isLooking(search.purpose) || worded.length === 0 || !worded.every(isInPassing)) return undefined;
  const rows = search.findAnchors({ ...anchor, readings: [{ roles: ['row'] }] }, 'read');
  return rows.length > 0 ? rows : undefined;
}

function place(search: Search, { kind, anchor }: Filled<Relation>, { name, roles, ordinal }: Filled<Reading>): Placing {
  const isNamed = name !== undefined;
  const line = isDirection(kind) || ordinal === undefined ? undefined : gridLineOf(search.layout, anchor);
  if (line) return { kind, distances: [line], score: GRADE.kind };
  const worded = search.findAnchors(anchor, kind === 'inside' ? 'scope' : 'read');
  const all = (kind === 'row' && rowsRatherThan(search, anchor, worded)) || worded;
  // A tab is beside another tab, not beside a title with the same words.
  const inBars = roles?.[0] === 'tab' ? all.filter(({ element }) => isInBar(search.layout, element)) : [];
  const anchors = inBars.length > 0 ? inBars : all;
  // A tree does not say which of its parts is the clock, so the name alone has to do.
  if (
    search.isLoose &&
    isNamed &&
    anchors.every(({ score }) => score < GRADE.icon) &&
    !isDirection(kind) &&
    anchor.kind === 'phrase' &&
    DRAWN_AREA.test(anchor.words)
  )
    return { kind, distances: [() => 1], score: GRADE.custom };
  // "Below Email" is below the words, not below the field that they name.
  const texts = kind === 'inside' ? [] : anchors.filter(({ element }) => !isInput(element));
  const usable = anchors.length > MAX_ANCHORS ? [] : texts.length > 0 ? texts : anchors;
  const [only, other] = usable.map(({ element }) => element);
  const isFrame = only && !other && !isDirection(kind) && kind !== 'near' && FRAMES.has(only.role);
  return {
    kind,
    frame: isFrame ? only.bounds : undefined,
    distances: usable.map(({ element }) => distanceBy(search.layout, kind, element, isNamed)),
    score: anchors[0]?.score ?? 0,
  };
}
