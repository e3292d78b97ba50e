// What a thing has under a name: its cell in that column, its labelled value, or the one value of that shape.
import { centerOf } from '../../../domain/geometry.ts';
import type { Element } from '../../../domain/screen.ts';
import { titleOf } from '../../context.ts';
import { isEntry, isWording, type Layout, once } from '../../layout.ts';
import { titleIn } from '../../parts.ts';
import { seriesWith } from '../../series.ts';
import { heightOf, inSameColumn, onSameLine, widthOf } from '../../space.ts';
import { tableOf } from '../../tables.ts';
import { includesAll, sameWords, wordingOf } from '../../words.ts';
import { findOwned } from '../implied-values.ts';
import { type Holding, ownValue } from '../labelled-values.ts';
import { textOn } from '../passages.ts';
import type { Thing } from './thing.ts';

const headersByFirstRow = once<Layout, Map<Element, Element[]>>(() => new Map());

const COLUMN_NAME =
  /^(#|id|name|title|status|date|time|size|type|e-?mail|role|price|amount|total|qty|quantity|modified|created|updated|owner|category|description|actions?|user|customer|product|item|phone|age|city|country)\W*$/i;

/** A grid may mark the row of its headings as it marks the others. */
export function isHeaderRow(layout: Layout, row: Element): boolean {
  if (seriesWith(layout, row)?.members[0] !== row || layout.labelsIn(row) > 20) return false;
  const cells = layout.subtreeOf(row).filter(isWording);
  const isHeading = (cell: Element): boolean => COLUMN_NAME.test(textOn(cell)) || /\bsort/i.test(cell.name);
  return (
    cells.filter(isHeading).length > Math.max(1, cells.length / 3) && !cells.some((cell) => /\d/.test(textOn(cell)))
  );
}

/** The headings over the columns of a row's table, be it marked up as one or only laid out so. */
export function headersOver(layout: Layout, row: Element): Element[] {
  const first = seriesWith(layout, row)?.members.find((member) => !isHeaderRow(layout, member)) ?? row;
  const known = headersByFirstRow(layout);
  if (!known.has(first)) known.set(first, findHeaders(layout, first));
  return known.get(first) ?? [];
}

/** A heading may hold icons that are labelled "Sort" and "Age column menu". */
const isSpokenOnly = ({ name, text, bounds }: Element): boolean =>
  text === undefined &&
  /\b(sort|menu|filter)\b/i.test(name) &&
  widthOf(bounds) <= heightOf(bounds) * 1.2 &&
  heightOf(bounds) < 40;

function findHeaders(layout: Layout, first: Element): Element[] {
  const table = tableOf(layout, first)?.head;
  const cells = layout.childrenOf(first);
  const before = layout.elements
    .slice(table?.index ?? Math.max(0, first.index - 20), first.index)
    .filter((cell) => (isWording(cell) && !isSpokenOnly(cell)) || cell.name === '#');
  const lines = table ? before : before.slice(-1);
  const lineOf = (cell: Element): Element[] => before.filter(({ bounds }) => onSameLine(bounds, cell.bounds));
  const isAligned = (header: Element): boolean =>
    cells.some(({ bounds }) => Math.abs(bounds[0] - header.bounds[0]) < 3);
  const isHeading = (line: Element[]): boolean =>
    line.length > 1 &&
    line.every(({ bounds }) => bounds[1] < first.bounds[1]) &&
    (table ? true : line.every(isAligned));
  return lines.slice(0, 30).map(lineOf).find(isHeading) ?? [];
}

export function columnCalled(headers: Element[], name: string): Element | undefined {
  const { keys } = wordingOf(name);
  const keysOf = (header: Element): string[] => wordingOf(textOn(header).replace(/:.*/s, '')).keys;
  const wider = headers.filter((header) => includesAll(keysOf(header), keys));
  return (
    wider.find((header) => sameWords(keysOf(header), keys)) ??
    (wider.length === 1
      ? wider[0]
      : headers.find((header) => keys.length === 2 && sameWords(keysOf(header), keys.slice(1))))
  );
}

export function cellUnder(layout: Layout, { element, parts }: Thing, header: Element): Holding {
  const headers = headersOver(layout, element);
  const away = (cell: Element, from: Element): number =>
    inSameColumn(cell.bounds, from.bounds) ? Math.abs(centerOf(cell.bounds).x - centerOf(from.bounds).x) : Infinity;
  const isUnder = (cell: Element): boolean =>
    away(cell, header) < Infinity && headers.every((other) => away(cell, other) >= away(cell, header));
  const cell =
    layout.childrenOf(element).find(isUnder) ?? parts.find((part) => part !== element && textOn(part) && isUnder(part));
  if (!cell) return { element: header, value: '' };
  const entry = layout.subtreeOf(cell).find(isEntry);
  const title = layout.labelsIn(cell) > 1 && layout.subtreeOf(cell).find((part) => /\p{L}{3}|\d/u.test(textOn(part)));
  return title ? { element: cell, value: textOn(title) } : ownValue(layout, entry ?? cell);
}

/** Numbers that have only a picture for their label. */
const TALLIES: [noun: RegExp, icon: RegExp][] = [
  [/^likes?( count)?$/, /heart|thumbs?.?up|like/i],
  [/^(comments?|repl(y|ies))( count)?$/, /chat|comment|reply|bubble/i],
  [/^(shares?|reposts?)( count)?$/, /share|repeat|retweet/i],
  [/^views?( count)?$/, /eye|view/i],
];

/** A rating that is drawn as five buttons, or as filled stars beside empty ones. */
function starsOn({ parts }: Thing): Holding[] {
  const buttons = parts.filter(({ role, name }) => role === 'radio' && /^\d( stars?)?$/i.test(name));
  const [first] = buttons;
  if (first && buttons.length === 5)
    return [{ element: first, value: String(buttons.findLastIndex(({ checked }) => checked) + 1) }];
  const drawn = parts.filter((part) => /^★*☆+$/.test(textOn(part)));
  return drawn.map((element) => ({ element, value: String(textOn(element).indexOf('☆')) }));
}

/** A number that stands alone on a row, or at the end of a tab's label. */
function badgesOn({ parts }: Thing): Holding[] {
  return parts.flatMap((element) => {
    const [, value] = (parts.length === 1 ? /[ (](\d+)\)?$/ : /^\(?(\d+)\)?$/).exec(textOn(element)) ?? [];
    return value ? [{ element, value }] : [];
  });
}

/** Every value that the thing may have under this name. They differ only if that is ambiguous. */
export function propertyOf(layout: Layout, thing: Thing, name: string): Holding[] {
  const header = columnCalled(headersOver(layout, thing.element), name);
  if (header) return [cellUnder(layout, thing, header)];
  const { keys } = wordingOf(name);
  const entries = thing.parts.filter(isEntry);
  const [only] = thing.parts[0] === entries[0] ? entries : [];
  if (only && /^(placeholder|hint)/.test(name))
    return [{ element: { ...only, value: only.hint }, value: only.hint ?? '' }];
  const called = entries.filter((entry) => includesAll(wordingOf(titleOf(layout, entry)).keys, keys));
  if (called.length > 0) return called.map((entry) => ownValue(layout, entry));
  const stars = /^(stars?|rating)$/.test(name) ? starsOn(thing) : [];
  if (stars.length > 0) return stars;
  const [, icon] = TALLIES.find(([noun]) => noun.test(name)) ?? [];
  const tallies = thing.parts.filter(
    (part) => /^\d[\d.,]*[kKM]?$/.test(textOn(part)) && icon?.test(`${part.name} ${part.clues} ${part.id}`),
  );
  if (tallies.length > 0) return tallies.map((element) => ({ element, value: textOn(element) }));
  const badges = /^(unread|new)\b|\b(badge|count|counter)$/.test(name) ? badgesOn(thing) : [];
  if (badges.length > 0) return badges;
  const found = findOwned(layout, thing.parts, name);
  const [, end] = (found.length === 0 && /^(start|departure|end|arrival) time$/.exec(name)) || [];
  if (end) {
    const times = findOwned(layout, thing.parts, 'time');
    return /^(start|departure)$/.test(end)
      ? times.slice(0, times.length > 2 ? 0 : 1)
      : times.slice(1, times.length > 2 ? 0 : 2);
  }
  // A row's only sum is its total.
  if (found.length === 0 && name === 'total' && (thing.element.role === 'row' || thing.element.role === 'button'))
    return findOwned(layout, thing.parts, 'amount');
  const title = found.length === 0 && /^(name|title|heading|label)$/.test(name) && titleIn(layout, thing.element);
  return title ? [{ element: title, value: textOn(title) }] : found;
}
