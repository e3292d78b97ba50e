// The value that goes with a label: after it, beside it, or in its column.
import type { Element } from '../../domain/screen.ts';
import { rowTextsOf } from '../context.ts';
import { hasControlRole, isEntry, isToggle, labelOf, type Layout, once } from '../layout.ts';
import { rowOf } from '../members.ts';
import { seriesWith } from '../series.ts';
import { gapBetween, heightOf, inSameColumn, onSameLine } from '../space.ts';
import { tableOf } from '../tables.ts';
import { includesAll, indexOfRun, wordingOf } from '../words.ts';
import { isLimitAfter } from './compare.ts';
import { areNeighbours, figureAt, isOldPrice, isUnchosen, textIn, textOn } from './passages.ts';
import { choiceOf } from './untaken.ts';

export interface Holding {
  element: Element;
  /** The value alone, without its label. */
  value: string;
  /** What its label adds in brackets: the 10% of "Discount (10%)". */
  remark?: string;
  /** Its label is the heading of its column. */
  isCell?: boolean;
}

/** What stands between the facts in a line such as "Order A-1 · Status: Paid". A range of prices is one fact. */
export const PARTS = /(?!(?<=\p{Sc}[\d.,]+) [—–] \p{Sc}\d) [·•|—–] |\n/u;

/** Money that goes out is written with a minus, and spoken of without one. */
const UNSIGNED = /^(for|of|amount)$|\b(discount|saving|coupon|promo|refund)/i;

/** The other ways in which people say a value that has this name. */
export function sayingsOf(value: string, remark: string | undefined, name: string): string[] {
  const [, amount] =
    /^(\S*\d\S*) (?:\(.*\)|(?:per|incl|excl|each)\b.*|\/ ?\p{L}+)$|^(?=\S*\d)(\S+?)\/\p{L}+$/u
      .exec(value)
      ?.filter(Boolean) ?? [];
  const month = /\bmonth$/.test(name) ? [value.replace(/ \d{4}$/, '')] : [];
  return [
    ...month,
    ...[value.replace(/^\(.*?\) | \([^)]*\)(?= ?[›>]?$)/, '')].filter((bare) => bare !== value),
    ...(amount ? [amount] : []),
    ...(remark?.endsWith('%') ? [remark] : []),
    ...(UNSIGNED.test(name) ? ['', ' off'].map((ending) => value.replace(/^[-−–] ?/, '') + ending) : []),
  ];
}

/** What an element says, less a "Label:" of its own. A row is known by its title. */
export function ownValue(layout: Layout, element: Element): Holding {
  if (isEntry(element)) return { element, value: element.value ?? '' };
  if (isToggle(element) && !textOn(element)) return { element, value: element.checked ? 'on' : 'off' };
  const [title] = rowOf(layout, element) === element ? rowTextsOf(layout, element) : [];
  return {
    element,
    value: title ? labelOf(title) : (element.value ?? figureAt(layout, element) ?? textIn(layout, element)),
  };
}

export function valuesAt(layout: Layout, element: Element, names: string[], isItself: boolean): Holding[] {
  if (isEntry(element) || (rowOf(layout, element) === element && isItself)) return [ownValue(layout, element)];
  const text = textOn(element);
  const name = names.find((candidate) => indexOfRun(wordingOf(text).keys, wordingOf(candidate).keys) >= 0);
  if (name !== undefined) {
    const labelled = labelledBy(layout, element, name);
    return labelled.length === 0 && isItself ? [ownValue(layout, element)] : labelled;
  }
  // "Status" and "Order" both answer to "the order status", but are labels, not what it is.
  const { keys } = wordingOf(text);
  if (!isItself && names.some((candidate) => includesAll(wordingOf(candidate).keys, keys))) return [];
  const { value } = ownValue(layout, element);
  return [{ element, value: isItself ? value : value.replace(/^[\p{L} ]{2,30}: +(?=\S)/u, '') }];
}

/** The figure right before a label: "512 calories", "a $2 fee", "5-day streak". */
const FIGURE_BEFORE = /(?<![\w:/.,-])([-−+]?\p{Sc}?\d(?:[\d.,]*\d)?%?)(?:-(\p{L}+))? $/u;

/** The minimum order is not the order, nor the previous balance the balance. */
const OTHER_LABEL = /(?<!\d )\b(min|minimum|max|maximum|previous|old|former)\.? $/i;

/** The value that goes with a label: the rest of its own text, the figure before it, else its column or its neighbour. */
export function labelledBy(layout: Layout, label: Element, name: string): Holding[] {
  const keys = wordingOf(name).keys;
  const says = (words: string): boolean => indexOfRun(wordingOf(words).keys, keys) >= 0;
  const whole = textOn(label);
  const text = whole.split(PARTS).find(says) ?? whole;
  const words = [...text.matchAll(/[\p{L}\p{N}]+/gu)].slice(0, 40);
  const last = words.find(({ 0: word, index }) => says(text.slice(0, index + word.length)));
  const nameEnd = last ? last.index + last[0].length : text.length;
  // "The company" is what stands after "Company name:".
  const end = nameEnd + (/^ (name|number|address)(?=:)/i.exec(text.slice(nameEnd))?.[0].length ?? 0);
  const start = words.findLast(({ index }) => index < end && says(text.slice(index, end)))?.index ?? 0;
  if (OTHER_LABEL.test(text.slice(0, start))) return [];
  const [, figure, unit] = FIGURE_BEFORE.exec(text.slice(0, start)) ?? [];
  const own = (value: string): Holding[] => [{ element: label, value: value.trim() }];
  // "Subtotal (2 items)" may have its value beside it.
  const [, remark] = /^ ?\(([^)]*)\):?$/.exec(text.slice(end)) ?? [];
  const rest =
    remark === undefined
      ? text.slice(end) || whole.slice(whole.indexOf(text) + text.length, figure ? 0 : undefined)
      : '';
  const [, joint = '', tail = ''] =
    /^(?: ?\([^)]*\)(?=.*\w))?(\s*(?:[:=#,(·–—]|- |is\b:?|was\b|of(?= \p{Sc}?\d))\s*#?|\s*)(.*)$/su.exec(rest) ?? [];
  const hasTail = /[\p{L}\p{N}]/u.test(tail);
  if (figure && !(hasTail && /[:=]/.test(joint)))
    return isLimitAfter(text.slice(0, text.lastIndexOf(figure, start)), figure)
      ? []
      : own(unit ? `${figure} ${unit}` : figure);
  if (hasTail) {
    const isValue = joint.trim() !== '' || /^(?:[^\p{L}]|\p{L}\S*[\d@]|\p{Lu}\S*$)/u.test(tail);
    // Lines may have been run together: "ID: 4F3 Due: May 3".
    const isRunOn = /^\S*\d\S* \p{Lu}[\p{L} ]*: /u.test(tail);
    const [part = ''] = tail.split(joint.includes('of') || isRunOn ? ' ' : PARTS);
    const value = /\w/.test(joint) || /\d/.test(part) ? part.replace(/[.!](?: .*)?$|,$/s, '') : part;
    return isValue ? own(value.replace(joint.includes('(') ? /\)$/ : /^$/, '')) : [];
  }
  const [count] = /^\p{Sc}?\d[\d.,]*(?= )/u.exec(text) ?? [];
  if (count) return own(count);
  const chosen = chosenAfter(layout, label);
  if (chosen) return chosen.map((element) => ({ element, value: textIn(layout, element) }));
  const column = columnUnder(layout, label);
  const beside = column.length > 0 ? column : neighbourOf(layout, label);
  const isOnLine = beside.some(({ bounds }) => onSameLine(bounds, label.bounds));
  if (remark && !isOnLine) return own(remark);
  return beside.map((element) => ({ ...ownValue(layout, element), remark, isCell: column.length > 0 }));
}

/** After "Size" come the sizes, and its value is the one that is chosen. */
function chosenAfter(layout: Layout, label: Element): Element[] | undefined {
  const after = layout.elements.slice(label.index + 1, label.index + 40);
  const isWrapper = (element: Element): boolean => element.role === 'group' && layout.inputsIn(element) === 1;
  const first = after.find(
    (element) =>
      (layout.ownerOf(element) === element && !isWrapper(element)) || (textOn(element) && element.name !== label.name),
  );
  if (!first || layout.ownerOf(label) || !['button', 'radio', 'tab', 'option'].includes(first.role)) return undefined;
  const choices = after.filter(
    (element) =>
      element.role === first.role &&
      (element.parent === first.parent || (element.role === 'radio' && element.clues === first.clues)),
  );
  const chosen = choices.filter(({ checked, selected }) => checked || selected);
  return choices.length > 1 && chosen.length === 1 ? chosen : undefined;
}

function columnUnder(layout: Layout, header: Element): Element[] {
  const cellsOf = (row: Element): Element[] => layout.subtreeOf(row).filter((cell) => cell !== row && textOn(cell));
  const row = layout.parentOf(header);
  const table = tableOf(layout, row)?.body;
  const cells = row ? cellsOf(row) : [];
  const isHeader =
    cells.length >= (row?.role === 'row' ? 3 : 2) &&
    cells.every((cell) => onSameLine(cell.bounds, header.bounds) && !/\d/.test(textOn(cell)));
  const rows =
    table && isHeader ? layout.subtreeOf(table).filter((other) => other.role === 'row' && other !== row) : [];
  if (
    rows.some((other) => other.index < header.index) ||
    (row?.role !== 'row' && layout.closest(row, ({ role }) => role === 'row'))
  )
    return [];
  return rows.flatMap((other) => cellsOf(other).find((cell) => inSameColumn(cell.bounds, header.bounds)) ?? []);
}

/** Each of a long run of labels asks for the same siblings. */
const textsUnder = once((layout: Layout) => once((parent: Element) => layout.childrenOf(parent).filter(textOn)));

export function neighbourOf(layout: Layout, label: Element): Element[] {
  const owner = layout.ownerOf(label);
  const isValue = (element: Element): boolean =>
    element !== label &&
    (isEntry(element)
      ? !element.name || element.name === label.name
      : textOn(element) !== '' &&
        element.role !== 'image' &&
        !isOldPrice(element) &&
        (element.role !== 'heading' ||
          /\d/.test(textOn(element)) ||
          (element.parent === label.parent && label.parent >= 0)) &&
        (layout.ownerOf(element) === owner || (!owner && element.role === 'link')));
  // What stands beside a button or a tab is another control, not its value.
  if (owner && hasControlRole(owner))
    return layout
      .subtreeOf(owner)
      .filter((part) => part !== owner && isValue(part))
      .slice(0, 1);
  const next = layout.elements.slice(label.index + 1, label.index + 6);
  // What comes under the next heading is that heading's.
  const end = next.findIndex(
    (part) =>
      part.role === 'heading' && !isValue(part) && part.bounds[1] >= label.bounds[3] && part.name !== label.name,
  );
  const after = next.slice(0, end < 0 ? undefined : end).filter(isValue);
  const beside = after.find(
    (element) => onSameLine(element.bounds, label.bounds) && element.bounds[0] >= label.bounds[0],
  );
  const parent = layout.parentOf(label);
  const siblings = parent ? textsUnder(layout)(parent) : [];
  // In a tile of two texts, what is level with the label belongs to the next tile.
  const [upper, lower] =
    siblings.length === 2 && siblings.every((text) => text === label || isValue(text)) ? siblings : [];
  const isFigure = (text: Element | undefined): boolean => text !== undefined && /^[-+]?\p{Sc}?\d/u.test(textOn(text));
  const own = upper === label ? lower : upper;
  const isStacked = own !== undefined && !onSameLine(own.bounds, label.bounds);
  const previous = layout.elements[label.index - 1];
  const isOver =
    previous?.role === 'text' &&
    isFigure(previous) &&
    heightOf(previous.bounds) > heightOf(label.bounds) * 1.2 &&
    !onSameLine(previous.bounds, label.bounds);
  const value =
    isFigure(own) && isStacked
      ? own
      : (beside ?? (isFigure(own) ? own : isOver && !isFigure(after[0]) ? previous : after[0]));
  if (!value || (!owner && isUnchosen(layout, value, ['radio', 'checkbox']))) return [];
  const radio = choiceOf(layout, value);
  if (radio?.role === 'radio' && !radio.checked && radio !== choiceOf(layout, label)) return [];
  if (value !== previous && isStackedValue(previous, label, value)) return [];
  return areNeighbours(layout, label, value) && !isNextTitle(layout, label, value) ? [value] : [];
}

/** In a stack of small labels over large values, a value is not the label of what comes next. */
function isStackedValue(previous: Element | undefined, text: Element, next: Element): boolean {
  const isAlike = (label: Element): boolean =>
    label.role === 'text' && label.bounds[0] === text.bounds[0] && heightOf(label.bounds) < heightOf(text.bounds);
  return (
    previous !== undefined &&
    [previous, next].every(isAlike) &&
    heightOf(previous.bounds) === heightOf(next.bounds) &&
    gapBetween(previous.bounds, text.bounds) < gapBetween(text.bounds, next.bounds)
  );
}

/** The same part of the next row is that row's own, even where it is the only text there. */
function isNextTitle(layout: Layout, label: Element, other: Element): boolean {
  const common = layout.commonAncestor(label, other);
  const [own, next] = [label, other].map((part) => layout.branchOf(common, part));
  const series = own && own !== label ? seriesWith(layout, own) : undefined;
  if (!own || !next || !series || series.isBar || series !== seriesWith(layout, next)) return false;
  return label.index - own.index === other.index - next.index && label.role === other.role;
}
