import { centerOf } from '../domain/geometry.ts';
import type { Element } from '../domain/screen.ts';
import type { Intent, Part, State } from '../domain/target.ts';
import { flatRowOf } from './flat-rows.ts';
import { isVerb } from './gaps.ts';
import { hasControlRole, isEntry, isToggle, isWording, labelOf, type Layout } from './layout.ts';
import { rowOf } from './members.ts';
import { widthOf } from './space.ts';
import { drawnCellsUnder, tableOf } from './tables.ts';
import { wordingOf } from './words.ts';

const REACH = 60;
const PRICE = /^\D{0,12}(\p{Sc}\s?\d|\d[\d.,]*\s?(\p{Sc}|[A-Z]{3}$))|^\d+[.,]\d\d$/u;
const NUMBER = /^\D{0,3}\d[\d.,]*\D{0,16}$/;
const EMAIL = /^[^\s@]+@[^\s@]+$/;
const PHONE = /^\+?[\d(][\d ().-]{7,18}\d$/;
const SOLD_OUT = /\b(unavailable|not available|sold out|out of stock|booked|full|taken)\b/i;
const OPENS = /^(select|choose|pick|open|view|((view|see|show|more) )?details|(read|learn) more)\W*$/i;
/** Jetpack Compose does not tell a picture's description from drawn words. */
const PICTURE = /^(thumbnail|image|cover|artwork) (of|for) /i;
const COUNT = /^\(?\d+\+?\)?$/;

/** The text that a row or card is known by. */
export function titleIn(layout: Layout, row: Element): Element | undefined {
  const texts = layout.subtreeOf(row, REACH).filter((part) => isWording(part) && part !== row && !isBadge(part));
  const isPlain = (text: Element): boolean =>
    text.role !== 'image' &&
    text.role !== 'group' &&
    !PICTURE.test(text.name) &&
    layout.ownerOf(text)?.role !== 'button';
  // A product's name may take the taps, and is still more of a title than its price is.
  const isPrice = (text: Element): boolean => PRICE.test(labelOf(text));
  const isName = (text: Element): boolean => /\p{L}{2}/u.test(text.name) && !isVerb(wordingOf(text.name).keys[0]);
  return (
    texts.find(({ role }) => role === 'heading') ??
    // A ticket's subject comes after its number, and opens it.
    texts.slice(1, 2).find((text) => text.role === 'button' && /^#\d+$/.test(texts[0]?.name ?? '') && isName(text)) ??
    texts.find((text) => isPlain(text) && /\p{L}{2}/u.test(labelOf(text)) && !isInitials(text, texts)) ??
    texts.find((text) => text.role === 'button' && texts.some(isPrice) && isName(text)) ??
    texts.find(isPlain) ??
    (isWording(row) ? row : undefined)
  );
}

/** An avatar may show AL for Ann Lee, or AN for Ann. */
function isInitials(text: Element, texts: Element[]): boolean {
  const letters = labelOf(text);
  if (!/^\p{Lu}{2,3}$/u.test(letters)) return false;
  return texts.some((other) => {
    const name = labelOf(other).toUpperCase();
    const initials = name.split(' ').map((word) => word.charAt(0));
    const forms = [initials.join(''), `${initials[0]}${initials.at(-1)}`, name];
    return name !== letters && forms.some((form) => form.startsWith(letters));
  });
}

function isBadge({ id, clues }: Element): boolean {
  return /badge|counter/i.test(`${id} ${clues}`);
}

/** The part of a row that a step acts on: its box for ticking, its field for typing, else what opens it. */
export function partFor(layout: Layout, row: Element, intent: Intent): Element | undefined {
  const parts = layout.subtreeOf(row, REACH);
  if (intent === 'toggle') return (flatRowOf(layout, row)?.parts ?? parts).find(isToggle) ?? row;
  if (intent === 'type' || intent === 'set') return parts.find(isEntry);
  const controls = parts.filter((part) => part !== row && layout.ownerOf(part) === part);
  const title = titleIn(layout, row);
  if (layout.ownerOf(row) === row) return controls.length === 0 ? row : (title ?? row);
  const [only] = controls;
  if (only && controls.length === 1 && layout.labelsIn(only) >= layout.labelsIn(row) && !isToggle(only)) return only;
  const opener =
    title && controls.find((control) => layout.contains(title, control) || layout.contains(control, title));
  return opener ?? controls.find(({ role }) => role === 'radio') ?? title ?? row;
}

/** The Select or View button of the card that has this title or, on a phone, the body of that card. */
export function openerUnder(layout: Layout, title: Element): Element | undefined {
  const card = rowOf(layout, title);
  if (!card || titleIn(layout, card) !== title) return undefined;
  const controls = layout.subtreeOf(card, REACH).filter((part) => layout.ownerOf(part) === part);
  const openers = controls.filter((control) => layout.subtreeOf(control, 3).some((part) => OPENS.test(labelOf(part))));
  if (openers.length > 0 || layout.screen.platform === 'web') return openers.length === 1 ? openers[0] : undefined;
  const bodies = controls.filter(
    (control) =>
      !hasControlRole(control) && layout.labelsIn(control) > 0 && widthOf(control.bounds) >= widthOf(card.bounds),
  );
  return bodies.length === 1 ? bodies[0] : undefined;
}

/** The test for being a title, a price or the like. `isPlaced`: the phrase says whose. */
export function partTest(layout: Layout, part: Part, isPlaced: boolean): (element: Element) => boolean {
  const says = (pattern: RegExp) => (element: Element) => isWording(element) && pattern.test(labelOf(element));
  switch (part) {
    case 'name':
    case 'title': {
      const headings = layout.elements.filter(({ role }) => role === 'heading');
      const main = part === 'title' && (headings.find(({ covered }) => !covered) ?? headings[0]);
      return (element) => {
        const row = isPlaced && isWording(element) ? rowOf(layout, element) : undefined;
        return row ? titleIn(layout, row) === element : isPlaced ? element.role === 'heading' : element === main;
      };
    }
    case 'price':
      return says(PRICE);
    case 'number':
      return says(NUMBER);
    case 'email':
      return says(EMAIL);
    case 'phone':
      return says(PHONE);
    case 'badge':
      return (element) => isWording(element) && (isBadge(element) || (isPlaced && says(COUNT)(element)));
    case 'submit': {
      const buttons = layout.elements.filter((element) => element.role === 'button' && isWording(element));
      const byForm = Map.groupBy(buttons, (button) => layout.closest(button, ({ role }) => role === 'form'));
      const lone = new Set([...byForm].flatMap(([form, own]) => (form && own.length === 1 ? own : [])));
      return (element) => lone.has(element);
    }
  }
}

/** A row is in the state of its box; a finished task may only be struck through. */
export function isInState(layout: Layout, element: Element, state: State): boolean {
  const flat = flatRowOf(layout, element);
  const parts = flat?.title === element ? flat.parts : layout.subtreeOf(element, REACH);
  const isChecked = parts.some(({ checked, struckThrough }) => checked || struckThrough);
  if (state === 'enabled') return !element.disabled && !parts.some((part) => SOLD_OUT.test(labelOf(part)));
  if (state === 'selected') return isChecked || parts.some(({ selected }) => selected);
  return state === 'checked' ? isChecked : !isChecked && parts.some(isToggle);
}

/** Whether it is open, as told by itself, its control, or the one arrow in it. Undefined if none tells. */
export function isExpanded(layout: Layout, element: Element): boolean | undefined {
  const control = layout.ownerOf(element) ?? element;
  const arrows = layout.subtreeOf(control, REACH).filter(({ expanded }) => expanded !== undefined);
  return element.expanded ?? control.expanded ?? (arrows.length === 1 ? arrows[0]?.expanded : undefined);
}

/** The cells under a table's column heading; none if the element is not one. */
export function cellsUnder(layout: Layout, heading: Element): Element[] {
  const table = tableOf(layout, heading);
  const header = layout.parentOf(heading);
  if (!table) return drawnCellsUnder(layout, heading);
  if (!header || layout.childrenOf(header).length < 2) return [];
  if (layout.elements.slice(table.head.index + 1, header.index).some(isWording)) return [];
  const isUnder = ({ bounds }: Element): boolean =>
    bounds[1] >= heading.bounds[3] - 1 &&
    Math.abs(centerOf(bounds).x - centerOf(heading.bounds).x) < widthOf(heading.bounds) / 2;
  const rows = layout.subtreeOf(table.body).filter((row) => row.role === 'row' && row !== header);
  // The first of the rows heads nothing, or Milk would be found in every row under it.
  if (header.role === 'row' && rows.some(({ parent }) => parent === header.parent)) return [];
  return rows.flatMap((row) => layout.childrenOf(row).find(isUnder) ?? []);
}
