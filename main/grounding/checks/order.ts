// Claims that things come in an order, or that one stands under another.
import { describeElement, type Element } from '../../domain/screen.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { findAll } from '../ground.ts';
import { isEntry, isLevelWith, isWording, type Layout } from '../layout.ts';
import { isHeaderRow, rowOf } from '../members.ts';
import { titleIn } from '../parts.ts';
import { seriesWith } from '../series.ts';
import { heightOf, inReadingOrder, inSameColumn, onSameLine, widthOf } from '../space.ts';
import { plain } from '../words.ts';
import { doubtOfAbsence } from './absence.ts';
import { areaOf, contentOf } from './areas.ts';
import { isMarked } from './element-states.ts';
import { type FormLine, formLineOf, textsAt } from './fields.ts';
import { listedRowOf, textIn, textOn } from './passages.ts';
import { findShown } from './shown.ts';
import {
  type CheckOf,
  decide,
  isWorded,
  missing,
  notFound,
  quoted,
  undecidable,
  type Verdict,
  wordsOfTarget,
} from './verdict.ts';

const BELOW = /\b(under|below|beneath|underneath)\b/i;

/** What is said to be under a field must be its own remark, not the next field's. */
function checkUnderField(check: CheckOf<'order'>, layout: Layout): Verdict | undefined {
  const [upper, lower, ...others] = check.targets;
  if (!upper || !lower || others.length > 0) return undefined;
  const isField = (target: Filled<Target>): boolean => /\b(field|input)$/.test(wordsOfTarget(target));
  const linesOf = (target: Filled<Target>): FormLine[] =>
    findAll(target, layout.screen, 'read').flatMap((element) => formLineOf(layout, element) ?? []);
  const isRemark = findShown(layout, lower, layout.elements).some(({ element }) =>
    formLineOf(layout, element)?.remarks.includes(element),
  );
  const isAtField = isField(upper)
    ? !/\b(field|input|button|link)$/.test(wordsOfTarget(lower))
    : isWorded(check, BELOW) && isRemark && linesOf(upper).length > 0;
  const [field] = isAtField ? findAll(upper, layout.screen, 'type') : [];
  if (!field) return undefined;
  const isOnSide = ({ index }: Element): boolean => index > field.index || !isWorded(check, BELOW);
  const [remark] = findShown(layout, lower, textsAt(layout, field).filter(isOnSide));
  const place = `${remark && remark.element.index < field.index ? 'over' : 'under'} the ${describeElement(field)}`;
  return remark
    ? decide(check, true, `${quoted(textOn(remark.element))} is ${place}`, { element: remark.element })
    : notFound(check, `${quoted(wordsOfTarget(lower))} is not ${place}`);
}

/** A caption that is not marked as a heading ends at the next one like it. */
function isPastSection(layout: Layout, caption: Element, element: Element): boolean {
  const isFree = (text: Element): boolean => !layout.ownerOf(text) && !rowOf(layout, text);
  const isPeer = (other: Element): boolean =>
    caption.role === 'heading'
      ? heightOf(other.bounds) >= heightOf(caption.bounds) && other.bounds[0] <= caption.bounds[0]
      : heightOf(other.bounds) === heightOf(caption.bounds) && other.bounds[0] === caption.bounds[0] && isFree(other);
  return (
    (caption.role === 'heading' || (isFree(caption) && !isFree(element))) &&
    layout.elements
      .slice(layout.endOf(caption), element.index)
      .some((other) => other.role === caption.role && isPeer(other))
  );
}

/** The two children of their common ancestor that the elements are in. */
function branchesOf(layout: Layout, upper: Element, lower: Element): (Element | undefined)[] {
  const common = layout.commonAncestor(upper, lower);
  return common ? [upper, lower].map((part) => layout.branchOf(common, part)) : [];
}

/** The one that is open, of the tabs or filters that `title` is among. */
function openAmong(layout: Layout, title: Element, lower: Element): Element | undefined {
  const tab = layout.ownerOf(title);
  const bar = tab && layout.closest(tab, (above) => layout.labelsIn(above) > layout.labelsIn(tab));
  const parts = bar && !layout.contains(bar, lower) ? layout.subtreeOf(bar) : [];
  return parts.find((part) => part.role === tab?.role && (part.checked || isMarked(part)));
}

/** What a page shows under its tabs is the open one's, and a column beside a section is not under its title. */
function doubtOfBelonging(layout: Layout, title: Element, lower: Element): Verdict | undefined {
  const open = openAmong(layout, title, lower);
  if (open && open !== layout.ownerOf(title))
    return undecidable(`${quoted(textIn(layout, open))} is open, not ${quoted(textOn(title))}`, [title]);
  const [own, other] = branchesOf(layout, title, lower);
  // Each of a list's groups may begin with its own caption.
  const isGroup = own?.role === 'group' && layout.subtreeOf(own).some(({ role }) => role === 'row');
  if (isGroup && other && own.index + 1 === title.index && other.role === own.role && other.clues === own.clues)
    return undecidable(`${quoted(textOn(lower))} is in another group than ${quoted(textOn(title))}`, [lower]);
  if (!own || !other || inSameColumn(own.bounds, other.bounds) || other.bounds[1] >= own.bounds[3]) return undefined;
  const isTwin = ({ role, clues, bounds }: Element): boolean =>
    role === title.role &&
    clues !== undefined &&
    clues === title.clues &&
    bounds[1] === title.bounds[1] &&
    bounds[3] === title.bounds[3];
  const isTitledAlike = layout
    .subtreeOf(other)
    .some((part) => (isLevelWith(title, part) || isTwin(part)) && lower.bounds[1] >= part.bounds[3]);
  // A narrow menu or caption at the side stands for what is beside it.
  return (widthOf(own.bounds) >= widthOf(other.bounds) && layout.labelsIn(own) > 2) || isTitledAlike
    ? undecidable(`${quoted(textOn(lower))} is in another column than ${quoted(textOn(title))}`, [lower])
    : undefined;
}

/** What is under a row's title is that row's own. Further down, only another row is simply after it. */
function checkUnderTitle(check: CheckOf<'order'>, layout: Layout): Verdict | undefined {
  const [upper, lower] = check.targets.length === 2 ? check.targets.map((target) => placesOf(layout, target)) : [];
  const [title, namesake] = upper ?? [];
  const card = title && !namesake ? cardOf(layout, title) : undefined;
  const isPart = (text: Element): boolean => {
    const own = cardOf(layout, text);
    return (
      own !== undefined &&
      card !== undefined &&
      (own.parent === card.parent || (own.role === card.role && layout.depthOf(own) === layout.depthOf(card))) &&
      plain(textOn(titleIn(layout, own) ?? text)) !== plain(textOn(text))
    );
  };
  if (!title || !card || !lower?.[0] || isPart(title) || !lower.every(isPart)) return undefined;
  const own = lower.find((text) => layout.contains(card, text));
  const evidence = `${quoted(textOn(lower[0]))} is ${own ? '' : 'not '}in the row of ${quoted(textOn(title))}`;
  if (check.isUnder) return decide(check, own !== undefined, evidence, { element: own ?? lower[0] });
  const mayBeOwned = isWorded(check, /\b(below|beneath|underneath)\b/) && lower[0].index > title.index;
  return !own && mayBeOwned ? undecidable(evidence, lower) : undefined;
}

/** In a tree that is drawn as a flat list, a row is under the one that it follows or is indented from. */
function checkNesting(check: CheckOf<'order'>, layout: Layout, upper: Element, lower: Element): Verdict | undefined {
  const [from, to] = branchesOf(layout, upper, lower);
  const series = from && seriesWith(layout, from);
  if (!from || !to || !series?.members.includes(to) || upper.role === 'heading' || isHeaderRow(layout, from))
    return undefined;
  const between = series.members.filter(({ index }) => index > from.index && index < to.index);
  const isIndented = (text: Element | undefined): boolean => (text?.bounds[0] ?? 0) > upper.bounds[0];
  const titles = between.map((row) => layout.subtreeOf(row).find(({ role }) => role === 'text' || role === 'link'));
  const isCaption = layout.labelsIn(from) === 1 && [...between, to].every((row) => layout.labelsIn(row) > 1);
  if (between.length === 0 || isCaption || [...titles, lower].every(isIndented)) return undefined;
  return undecidable(`${quoted(textOn(lower))} comes later than ${quoted(textOn(upper))}, but need not belong to it`, [
    lower,
  ]);
}

const ADJACENT = /\b(right|directly|immediately|just) (follows|before|after|above|below|under|beneath|underneath)\b/;

function rowBetween(layout: Layout, upper: Element, lower: Element): Element | undefined {
  const [from, to] = branchesOf(layout, upper, lower);
  const members = (to && seriesWith(layout, to)?.members) ?? [];
  if (from && to && members.includes(from) && rowOf(layout, upper) === from)
    return members.find(({ index }) => index > from.index && index < to.index);
  const isOwn = (text: Element, part: Element): boolean =>
    onSameLine(text.bounds, part.bounds) ||
    part.name === text.name ||
    layout.contains(listedRowOf(layout, text) ?? text, part);
  return layout.elements
    .slice(upper.index, lower.index)
    .find((part) => isWording(part) && layout.labelsIn(part) === 1 && !isOwn(upper, part) && !isOwn(lower, part));
}

const cardOf = (layout: Layout, part: Element): Element | undefined =>
  listedRowOf(layout, part) ?? layout.ownerOf(part);

function placesOf(layout: Layout, target: Filled<Target>): Element[] {
  const shown = findShown(layout, target, areaOf(layout, undefined) ?? []);
  const exact = shown.filter(({ text }) => plain(text) === plain(wordsOfTarget(target)));
  const places = (exact.length > 0 ? exact : shown).map(({ element }) => element);
  // A picture has its product's name too, and the editor beside a list that of what is open in it.
  const drawn = places.filter((place) => place.role !== 'image' && !layout.closest(layout.parentOf(place), isEntry));
  return drawn.length > 0 ? drawn : places;
}

/** What has gone is under no heading. Only a name is known to have gone, since a description may just not fit. */
function checkGone(check: CheckOf<'order'>, layout: Layout, target: Filled<Target>): Verdict | undefined {
  if (!check.negated || !check.isUnder || target.kind !== 'phrase') return undefined;
  const { words, readings } = target;
  const isName = /^[\p{Lu}\d]/u.test(words) || readings.every(({ exact }) => exact);
  if (!isName || /^(the|my|an?) /i.test(words)) return undefined;
  return doubtOfAbsence(layout, target, contentOf(layout)) ?? notFound(check, `${quoted(words)} is not on the screen`);
}

export function checkOrder(check: CheckOf<'order'>, layout: Layout): Verdict {
  const remark = checkUnderField(check, layout) ?? checkUnderTitle(check, layout);
  if (remark) return remark;
  const places: Element[] = [];
  for (const target of check.targets) {
    const found = placesOf(layout, target);
    const [element] = found;
    if (!element)
      return (places.length === 1 ? checkGone(check, layout, target) : undefined) ?? missing(layout, target);
    if (found.length > 1) return undecidable(`${quoted(wordsOfTarget(target))} is in ${found.length} places`, found);
    places.push(element);
  }
  if (new Set(places).size < places.length)
    return undecidable('Two of them are in one text, which has no order', places);
  const [heading, lower] = places;
  if (check.isUnder && heading && lower && isPastSection(layout, heading, lower))
    return decide(check, false, `${quoted(textOn(lower))} is past the end of ${quoted(textOn(heading))}`, {
      element: lower,
    });
  const nested =
    check.isUnder &&
    heading &&
    lower &&
    (doubtOfBelonging(layout, heading, lower) ?? checkNesting(check, layout, heading, lower));
  if (nested) return nested;
  const between = heading && lower && isWorded(check, ADJACENT) ? rowBetween(layout, heading, lower) : undefined;
  if (between) return decide(check, false, `${quoted(textIn(layout, between))} is between them`, { element: between });
  const actual = inReadingOrder(places, ({ bounds }) => bounds);
  const evidence = `The order is ${actual.map((element) => quoted(textOn(element))).join(', ')}`;
  return decide(
    check,
    actual.every((element, at) => element === places[at]),
    evidence,
    { element: places[0] },
  );
}
