// What a screen says, one fact at a time: a short text, or a value with its label.
import type { Element } from '../../../domain/screen.ts';
import { titleOf } from '../../context.ts';
import { flatRowOf } from '../../flat-rows.ts';
import { isVerb } from '../../gaps.ts';
import { hasControlRole, isEntry, isInput, isToggle, isWording, type Layout, once } from '../../layout.ts';
import { markedRowOf, rowOf } from '../../members.ts';
import { titleIn } from '../../parts.ts';
import { inSameColumn, onSameLine } from '../../space.ts';
import { wordingOf } from '../../words.ts';
import { isMarked } from '../element-states.ts';
import { neighbourOf, PARTS } from '../labelled-values.ts';
import { figureAt, isOldPrice, listedRowOf, textOn } from '../passages.ts';
import { areSentences } from '../sentences.ts';
import { headersOver } from '../things/properties.ts';
import { isSummary, thingAt } from '../things/thing.ts';
import { isBareNumber, type Term, termsOf } from './terms.ts';

export interface Fact {
  /** None for a toast that has gone. */
  element?: Element;
  text: string;
  /** Those of its label come first. */
  terms: Term[];
  labelLength: number;
  /** Its label is a text beside it, which makes it that label's value rather than its row's. */
  isCaptioned?: boolean;
  /** The control that it is the name of. */
  control?: Element;
  /** A button, or a choice that is not taken: it says what could be, not what is. */
  isOffer?: boolean;
}

/** A block with more is a panel, not a row. */
export const MOST_LABELS = 16;
/** A label with such a value does not say what its words do. */
export const DENIAL = /^(no|off|none|never|false|disabled|not \w+|[-–—])$/i;
const LONGEST_LABEL = 5;
const LONGEST_TEXT = 400;

const sentencesOf = (text: string): string[] =>
  text.split(PARTS).flatMap((part) => part.split(/(?<=(?<!\b\p{Lu}\p{Ll}{0,2})[.!?]|[!?]) +(?=[^\p{Ll}])/u));

export function factsIn(text: string, traits: Partial<Fact> = {}, label = ''): Fact[] {
  const sentences = sentencesOf(text.slice(0, LONGEST_TEXT));
  return sentences.map((sentence) => {
    const [, own = sentences.length === 1 ? label : '', value = sentence] =
      /^([^\d:]{1,30}): (.+)/.exec(sentence) ?? [];
    const whole = own ? `${own.replace(/\W*[:*?]$/, '')}: ${value}` : value;
    return { ...traits, text: whole, terms: termsOf(whole), labelLength: own ? termsOf(`${own} x`).length - 1 : 0 };
  });
}

/** The row or card that an element tells of, or else its own line. */
export function regionOf(layout: Layout, element: Element): Element[] {
  const row = rowOf(layout, element);
  if (row && layout.labelsIn(row) <= MOST_LABELS && !isSummary(layout, row)) return layout.subtreeOf(row);
  const flat = flatRowOf(layout, element)?.parts.flatMap((part) => layout.subtreeOf(part));
  const parts = flat ?? (element.role === 'heading' ? [] : thingAt(layout, element).parts);
  return parts.length <= MOST_LABELS * 2 && parts.includes(element) ? parts : [element];
}

export function isRowTitle(layout: Layout, element: Element): boolean {
  const row = rowOf(layout, element);
  return (row ? titleIn(layout, row) : flatRowOf(layout, element)?.title) === element;
}

function headerOver(layout: Layout, cell: Element): Element | undefined {
  const row = listedRowOf(layout, cell) ?? markedRowOf(layout, cell);
  const headers = row && row !== cell ? headersOver(layout, row) : [];
  const over = headers.filter(({ bounds }) => inSameColumn(bounds, cell.bounds));
  return over.length === 1 ? over[0] : undefined;
}

/** A name in a table may be a link to its page. "Edit" is still only on offer. */
const isLinkedValue = (layout: Layout, cell: Element): boolean =>
  headerOver(layout, cell) !== undefined && !isVerb(wordingOf(textOn(cell)).keys[0]);

/** The text that an element is the value of. The texts of a card follow each other without being so. */
function captionOf(layout: Layout, value: Element): Element | undefined {
  const isNumber = termsOf(textOn(value)).every(isBareNumber);
  const isCard = listedRowOf(layout, value) !== undefined && layout.labelsIn(listedRowOf(layout, value) ?? value) > 2;
  return [-1, -2, -3, 1]
    .flatMap((step) => layout.elements[value.index + step] ?? [])
    .find(
      (label) =>
        ['text', 'heading'].includes(label.role) &&
        isWording(label) &&
        listedRowOf(layout, label) === listedRowOf(layout, value) &&
        termsOf(textOn(label)).length <= LONGEST_LABEL &&
        termsOf(textOn(label)).every(({ isFigure, isAside }) => isAside || !isFigure) &&
        (!isCard || isNumber || textOn(label).endsWith(':') || isPairLine(layout, label, value)) &&
        neighbourOf(layout, label)[0] === value &&
        !areSentences(label, value),
    );
}

function isPairLine(layout: Layout, label: Element, value: Element): boolean {
  const parent = layout.parentOf(label);
  return parent !== undefined && layout.labelsIn(parent) === 2 && onSameLine(label.bounds, value.bounds);
}

/** The box or field that a text only names. */
function inputNamedBy(layout: Layout, text: Element): Element | undefined {
  return layout.elements
    .slice(Math.max(0, text.index - 2), text.index + 4)
    .find((input) => isInput(input) && titleOf(layout, input) === textOn(text));
}

function readFacts(layout: Layout, element: Element): Fact[] {
  const text = figureAt(layout, element) ?? textOn(element);
  if (element.covered || isOldPrice(element)) return [];
  if (isEntry(element)) {
    const title = titleOf(layout, element);
    const value = element.inputType === 'password' ? '' : (element.value ?? '');
    const traits = { element, control: element };
    return [
      ...factsIn(title, { ...traits, isOffer: true }),
      ...(value && title ? factsIn(value, { ...traits, isCaptioned: true }, title) : []),
    ];
  }
  if (isToggle(element))
    return factsIn(titleOf(layout, element), {
      element,
      control: element,
      isOffer: !element.checked || element.role === 'switch',
    });
  // A card's name may be all its texts run together.
  const isRunTogether = layout.labelsIn(element) > 2 && element.role !== 'text';
  if (!text || isRunTogether || element.role === 'list' || element.role === 'navigation') return [];
  if (!layout.ownerOf(element) || element.role === 'text') {
    const input = inputNamedBy(layout, element);
    if (input && !(input.role === 'checkbox' && listedRowOf(layout, element) && isRowTitle(layout, element))) return [];
  }
  // "Messages sent" over a 0 says that none are.
  const denies = (value: Element): boolean =>
    DENIAL.test(textOn(value)) || (textOn(value) === '0' && /(ed|sent|paid)\b/i.test(text));
  if (neighbourOf(layout, element).some((value) => denies(value) && captionOf(layout, value) === element)) return [];
  const owner = layout.ownerOf(element);
  const control = owner && layout.labelsIn(owner) <= 2 ? owner : undefined;
  const isOffer =
    control &&
    hasControlRole(control) &&
    !isMarked(control) &&
    !(control.role === 'link' && (isRowTitle(layout, element) || isLinkedValue(layout, element))) &&
    !(listedRowOf(layout, element) && /^\w+ed$|^sold out$|^current /i.test(text));
  const header = isOffer ? undefined : headerOver(layout, element);
  const caption = isOffer || header ? undefined : captionOf(layout, element);
  const label = header ?? caption;
  const isCaptioned = caption !== undefined && !isRowTitle(layout, caption);
  return factsIn(text, { element, control, isOffer, isCaptioned }, label ? textOn(label) : '');
}

export const factsOn = once((layout: Layout) => once((element: Element) => readFacts(layout, element)));

/** A label says nothing apart from its value. A row's title does: it says whose the row's other facts are. */
export function isMereLabel(layout: Layout, element: Element): boolean {
  const [value] = neighbourOf(layout, element);
  if (!value || captionOf(layout, value) !== element) return false;
  const isBlock = listedRowOf(layout, element) !== undefined || flatRowOf(layout, element) !== undefined;
  return !(isBlock && isRowTitle(layout, element));
}

/** The elements that have each term. */
export const elementsByKey = once((layout: Layout): Map<string, Element[]> => {
  const index = new Map<string, Element[]>();
  for (const element of layout.elements) {
    if (element.covered) continue;
    const text = isEntry(element) ? titleOf(layout, element) : (element.text ?? element.name);
    for (const { key } of termsOf((element.value ? `${text} ${element.value}` : text).slice(0, LONGEST_TEXT)))
      if (!index.get(key)?.push(element)) index.set(key, [element]);
  }
  return index;
});
