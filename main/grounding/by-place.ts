// The last try for a tap on something that the step places in a corner or a row, and that nothing there is called.
import { rectOf } from '../domain/geometry.ts';
import type { Element } from '../domain/screen.ts';
import type { Reading, Region, Relation } from '../domain/target.ts';
import type { Filled } from '../domain/text.ts';
import type { Match } from './casting.ts';
import { chipOf, crossOf } from './chips.ts';
import { bareIcons } from './customs.ts';
import { looksLikeIcon } from './kinds.ts';
import { matchName } from './labels.ts';
import { isEntry, isWording, labelOf, type Layout } from './layout.ts';
import { mayNameItems } from './list-names.ts';
import { areDeeds, rowOf } from './members.ts';
import { GRADE, wantedOf } from './names.ts';
import { distanceBy } from './relations.ts';
import { isDirection, isOverlay, type Search } from './search.ts';
import { near, seriesWith } from './series.ts';
import { distanceFrom, inSameColumn, onSameLine, widthOf } from './space.ts';
import { isListed } from './surroundings.ts';
import { list } from './vocabulary.ts';
import { wordingOf } from './words.ts';

type Accepts = (element: Element) => boolean;

/** How far from a corner, in screens, an icon is still in it. */
const CORNER = 0.35;
/** What an id may say of where an icon is, and not of what it is. */
const SIDES = list('left, right, top, bottom, start, end, leading, trailing, title, header');
const ROW_ARROW = /^((right|forward|disclosure) )?(arrow|chevron)$|^[>›]$/;
const SUGGESTING = /^(?!remove|delete).*\b(suggestion|predictions?|refine)\b/i;
const PORTRAIT = /^(avatar|profile (picture|photo|image|pic))$/;
const CLOSING = /^(close|dismiss|hide|x|cross)$/i;
const IN_LINES = /^(tab|filter|day|week|month|year)$/;
const STEPS: Partial<Record<Relation['kind'], number>> = { rightOf: 1, after: 1, leftOf: -1, before: -1 };
const DETAILS = /^details?( (page|view|screen))?$/;

const byCustom = (element: Element): Match => ({ element, subject: element, score: GRADE.custom });

/** The small picture that begins a row. */
const isPortrait = (layout: Layout, image: Element): boolean =>
  image.role === 'image' && looksLikeIcon(layout, image) && image.bounds[0] < layout.screen.size.width / 10;

export function matchByPlace(search: Search, reading: Filled<Reading>, accepts: Accepts): Match[] {
  const { layout, purpose } = search;
  const { name, exact = false, roles, regions = [], relations = [], ordinal } = reading;
  if (purpose !== 'tap' || ordinal !== undefined || !name) return [];
  if (relations.map(({ kind }) => kind).join() === 'after,before')
    return !exact && (name === 'filter' || (/^\p{Ll}+$/u.test(name) && mayNameItems(name)))
      ? onlyOf(layout.elements.filter((control) => layout.ownerOf(control) === control && accepts(control)))
      : [];
  if (name === 'key' && relations.some(({ kind }) => isDirection(kind))) return keysBeside(search, reading);
  const peers = (exact && name !== 'tab') || regions.length > 0 ? [] : peersBeside(search, name, relations);
  if (peers.length > 0) return onlyOf(peers);
  const fellows = exact || regions.length > 0 || roles ? [] : fellowsBeside(search, name, relations);
  if (fellows.length > 0) return onlyOf(fellows);
  const { meanings, pictures } = wantedOf(name, exact);
  const isCornerIcon = roles?.[0] === 'image' && pictures.length > 0 && regions.length > 1;
  const isPicture = meanings.length > 0 || isCornerIcon || ROW_ARROW.test(name);
  const closers = CLOSING.test(name) && layout.screen.platform !== 'web' ? closersOf(search, relations) : [];
  if (closers.length > 0) return onlyOf(closers);
  const isRemoving = wordingOf(name).keys.join() === 'delete' && !exact;
  const crosses = isRemoving || CLOSING.test(name) ? chipCrosses(search, relations) : [];
  if (crosses.length > 0) return onlyOf(crosses);
  const isInField = ({ kind, anchor }: Filled<Relation>): boolean =>
    kind === 'inside' && search.findAnchors(anchor, 'scope').some(({ element }) => isEntry(element));
  const isInRow =
    relations.length > 0 && relations.every((each) => each.kind === 'row' || each.kind === 'near' || isInField(each));
  if (!isInRow) return isPicture && regions.length > 1 ? onlyOf(iconsIn(layout, regions).filter(accepts)) : [];

  if (DETAILS.test(name) && !exact) return rowsNamed(search, relations);
  if (isRemoving) return onlyOf(rowCrosses(layout).filter(accepts));
  // The row of a web page may show its other icons only under the pointer.
  if (!isPicture || layout.screen.platform === 'web') return [];
  const portraits = PORTRAIT.test(name)
    ? layout.elements.filter((image) => isPortrait(layout, image) && accepts(image))
    : [];
  const icons = portraits.length > 0 ? portraits : iconsIn(layout, regions, SIDES).filter(accepts);
  if (icons.length > 0 || !ROW_ARROW.test(name)) return onlyOf(icons);
  const fillers = arrowsOfSuggestions(search, relations).filter(accepts);
  if (fillers.length > 0) return onlyOf(fillers);
  // The arrow at the end of a row is often not in the tree, and a tap on it is a tap on the row.
  return rowsNamed(search, relations).filter(
    ({ subject }) =>
      layout.subtreeOf(subject).every((part) => layout.ownerOf(part) === subject) &&
      widthOf(subject.bounds) > layout.screen.size.width * 0.8,
  );
}

const isAnyKind = (noun: string): boolean => IN_LINES.test(noun) || (/^\p{Ll}+$/u.test(noun) && mayNameItems(noun));

/** "The tool below Scanner" is the next tile that way, whatever the app calls its tiles. */
function fellowsBeside(
  { layout, findAnchors }: Search,
  noun: string,
  [relation, other]: Filled<Relation>[],
): Element[] {
  if (!relation || other || !isDirection(relation.kind) || !isAnyKind(noun)) return [];
  return findAnchors(relation.anchor, 'tap').flatMap(({ subject: anchor }) => {
    const tiles = seriesWith(layout, anchor)?.members ?? [];
    const [first, second] = tiles;
    const areTiles = first && second && onSameLine(first.bounds, second.bounds) && tiles.length > 3 && !areDeeds(tiles);
    const distance = distanceBy(layout, relation.kind, anchor, false);
    const isBeside = (tile: Element): boolean =>
      layout.ownerOf(tile) === tile &&
      distance(tile) < Infinity &&
      (relation.kind in STEPS || inSameColumn(tile.bounds, anchor.bounds));
    return (areTiles && tiles.filter(isBeside).toSorted((a, b) => distance(a) - distance(b))[0]) || [];
  });
}

/** "The day to the left of F" is the next in a line of like labels, whatever the step calls them. */
function peersBeside({ layout, findAnchors }: Search, noun: string, [relation, other]: Filled<Relation>[]): Element[] {
  const step = (relation && STEPS[relation.kind]) ?? 0;
  if (!relation || other || step === 0 || !isAnyKind(noun)) return [];
  return findAnchors(relation.anchor, 'read').flatMap(({ element: anchor }) => {
    const isPeer = (label: Element): boolean =>
      label.role === anchor.role &&
      label.bounds[1] === anchor.bounds[1] &&
      label.bounds[3] === anchor.bounds[3] &&
      isWording(label) &&
      !label.covered &&
      (layout.hidesControls || layout.ownerOf(label) !== undefined);
    const line = layout.elements.filter(isPeer).toSorted((a, b) => a.bounds[0] - b.bounds[0]);
    // The cells of a row that takes taps are one control.
    const areControls = new Set(line.map((label) => layout.ownerOf(label) ?? label)).size === line.length;
    return (
      (line.length > 2 &&
        areControls &&
        !areDeeds(line) &&
        line.includes(anchor) &&
        line[line.indexOf(anchor) + step]) ||
      []
    );
  });
}

/** "The key below 5" is the next of a keypad's keys, which are all of one size. */
function keysBeside({ layout, findAnchors }: Search, { relations: [relation] = [] }: Filled<Reading>): Match[] {
  const keys = (relation ? findAnchors(relation.anchor, 'tap') : []).flatMap(({ subject: anchor }) => {
    const distance = distanceBy(layout, relation?.kind ?? 'near', anchor, false);
    const isKey = (key: Element): boolean =>
      layout.ownerOf(key) === key && near(widthOf(key.bounds), widthOf(anchor.bounds)) && distance(key) < Infinity;
    return layout.elements.filter(isKey).toSorted((a, b) => distance(a) - distance(b))[0] ?? [];
  });
  return onlyOf(keys);
}

/** The arrow that copies a suggestion into the search field is labelled with a sentence about it. */
function arrowsOfSuggestions({ layout, findAnchors }: Search, [relation]: Filled<Relation>[]): Element[] {
  return (relation ? findAnchors(relation.anchor, 'read') : []).flatMap(({ element }) =>
    layout
      .subtreeOf(rowOf(layout, element) ?? element)
      .filter((icon) => layout.ownerOf(icon) === icon && looksLikeIcon(layout, icon) && SUGGESTING.test(icon.name)),
  );
}

/** The bare icon that ends the first line of a banner or a sheet. */
function closersOf({ layout, findAnchors }: Search, [relation, other]: Filled<Relation>[]): Element[] {
  const isOfOverlay = !other && relation?.anchor.kind === 'phrase' && relation.anchor.readings.some(isOverlay);
  const titles = isOfOverlay && !isDirection(relation.kind) ? findAnchors(relation.anchor, 'read') : [];
  const endsLine = ({ bounds }: Element): boolean =>
    bounds[0] > layout.screen.size.width * 0.8 && titles.some(({ element }) => onSameLine(element.bounds, bounds));
  return titles.length > 0 ? bareIcons(layout, SIDES).filter(endsLine) : [];
}

function chipCrosses({ layout, findAnchors }: Search, [relation, other]: Filled<Relation>[]): Element[] {
  const anchors = relation && !other && !isDirection(relation.kind) ? findAnchors(relation.anchor, 'read') : [];
  return anchors.flatMap(({ element }) => chipOf(layout, element) ?? []).flatMap((chip) => crossOf(layout, chip) ?? []);
}

/** The crosses that end rows. One that is labelled Close or Cancel does that, and one further in belongs to a tag. */
function rowCrosses(layout: Layout): Element[] {
  const isBare = (cross: Element): boolean =>
    layout.subtreeOf(cross, 3).every((part) => !/\p{L}{2}/u.test(labelOf(part)));
  const endsRow = (cross: Element): boolean => {
    const { bounds } = rowOf(layout, cross) ?? cross;
    return isListed(layout, cross) && cross.bounds[2] > bounds[2] - widthOf(bounds) / 4;
  };
  return matchName(layout, { wanted: wantedOf('x', false), roles: undefined, purpose: 'tap' })
    .map(({ subject }) => subject)
    .filter((cross) => looksLikeIcon(layout, cross) && isBare(cross) && endsRow(cross));
}

/** Where only one icon is, it needs no label. */
function onlyOf(icons: Element[]): Match[] {
  return new Set(icons).size === 1 ? icons.slice(0, 1).map(byCustom) : [];
}

function iconsIn(layout: Layout, regions: Region[], idleWords?: string[]): Element[] {
  return bareIcons(layout, idleWords).filter(
    (icon) => distanceFrom(regions, icon, rectOf(layout.screen.size)) < CORNER,
  );
}

/** What a tap on the anchor alone would go to, if that takes taps. */
function rowsNamed({ layout, findAnchors }: Search, [relation, other]: Filled<Relation>[]): Match[] {
  const rows = relation && !other ? findAnchors(relation.anchor, 'tap') : [];
  return rows.filter(({ element }) => layout.ownerOf(element)).map((row) => ({ ...row, score: GRADE.custom }));
}
