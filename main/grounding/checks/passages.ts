// Finding text on a screen, also where the app has spread it over neighbouring elements.
import type { Element, Role } from '../../domain/screen.ts';
import { hasControlRole, isEntry, type Layout, once } from '../layout.ts';
import { rowOf } from '../members.ts';
import { inRivalRows } from '../relations.ts';
import { seriesWith } from '../series.ts';
import { gapBetween, heightOf, onSameLine } from '../space.ts';
import { isAside, transcriptOf } from '../transcript.ts';
import { plain, wordingOf } from '../words.ts';
import { indexOfPhrase } from './compare.ts';

export interface Passage {
  element: Element;
  text: string;
}

const MAX_PIECES = 8;

/** A calendar draws only the number of a day, which may be one of the next month. */
const isDay = ({ name, text }: Element): boolean => text !== undefined && /^\d\d?$/.test(text) && /\b\d{4}$/.test(name);

/** A library may label a button with its tooltip, which is drawn only under the pointer. */
function isTooltip({ role, name, text }: Element): boolean {
  if (text === undefined || (role !== 'button' && role !== 'link') || !/^\p{L}{3}[\p{L} ]*$/u.test(text)) return false;
  const { stems } = wordingOf(name);
  return stems.length > 1 && !wordingOf(text).stems.some((stem) => stems.includes(stem));
}

/** What can be read on an element. What was typed into a field is not among it: the test put it there. */
export function textsOf(element: Element): string[] {
  const { name, text, value, hint, role, readOnly } = element;
  const content = (role === 'field' ? readOnly : isEntry(element) || role === 'progress') ? value : '';
  const labels = [text === value ? '' : text, isDay(element) || isTooltip(element) ? '' : name];
  // A field may be named after its placeholder, which is drawn only while it is empty.
  const placeholder = value || element.hintUnseen ? '' : hint;
  const texts =
    role === 'field' ? [...labels.filter((label) => label !== hint), content, placeholder] : [...labels, content];
  return texts.filter((words): words is string => Boolean(words));
}

export function textOn(element: Element): string {
  return textsOf(element)[0] ?? '';
}

/** An old price is struck through, and so is a finished task. */
export const isOldPrice = (element: Element): boolean =>
  Boolean(element.struckThrough) && !/\p{L}{3}/u.test(textOn(element));

/** The words of a choice that is on offer and not taken. */
export function isUnchosen(layout: Layout, element: Element, roles: Role[] = ['radio']): boolean {
  const named = layout.elements
    .slice(Math.max(0, element.index - 1), element.index + 2)
    .filter(({ name }) => name !== '' && name === element.name);
  return [layout.ownerOf(element), ...named].some((box) => box?.checked === false && roles.includes(box.role));
}

/** The words on an element and in it, in order. */
export function textIn(layout: Layout, element: Element): string {
  return [...new Set(layout.subtreeOf(element).map(textOn))].filter(Boolean).join(' ');
}

/** An app may draw a sum in pieces: "$", "4,300" and ".00". */
export function figureAt(layout: Layout, piece: Element): string | undefined {
  if (piece.role !== 'text' || !/^[-+]?\p{Sc}$|^[-+]?\p{Sc}?[\d,]+$|^[\d.,]+$/u.test(piece.name)) return undefined;
  const texts = layout.elements.slice(Math.max(0, piece.index - 3), piece.index + 5).filter(textOn);
  const touch = (a?: Element, b?: Element): boolean =>
    Boolean(a && b && onSameLine(a.bounds, b.bounds) && gapBetween(a.bounds, b.bounds) <= 8);
  const at = texts.indexOf(piece);
  const from = /^[-+]?\p{Sc}$/u.test(texts[at - 1]?.name ?? '') && touch(texts[at - 1], piece) ? at - 1 : at;
  const runs = [3, 2].map((length) => texts.slice(from, from + length));
  return runs
    .filter((run) => run.length > 1 && run.every((each, nth) => nth === 0 || touch(run[nth - 1], each)))
    .map((run) => run.map(textOn).join(' '))
    .find((sum) => /^[-+]?\p{Sc} [\d.,]+( \.\d\d)?$|^[-+]?\p{Sc}?[\d,]+ \.\d\d$|^[\d.,]+ \p{Sc}$/u.test(sum))
    ?.replaceAll(' ', '');
}

/** The bubbles of a chat. A block that has several times of day in it only holds them. */
export const bubblesOn = once((layout: Layout): Element[] | undefined => {
  const blocks = transcriptOf(layout);
  const isTime = ({ name }: Element): boolean => /^\d\d?:\d\d( ?[ap]m)?$/i.test(name);
  const holder = blocks?.find((block) => layout.subtreeOf(block).filter(isTime).length > 2);
  return holder ? layout.childrenOf(holder).filter((child) => !isAside(textIn(layout, child))) : blocks;
});

export function bubbleOf(layout: Layout, element: Element): Element | undefined {
  return bubblesOn(layout)?.find((bubble) => layout.contains(bubble, element));
}

/** The row that an element is in, if that is one of several. What one row says is not said of the screen. */
export function listedRowOf(layout: Layout, element: Element): Element | undefined {
  const row = rowOf(layout, element);
  return row && (seriesWith(layout, row)?.members.length ?? 0) > 1 ? row : undefined;
}

/** Whether they are in two cards, tiles or chips that each take their own taps, and not in one row. */
export function inOtherCards(layout: Layout, anchor: Element, other: Element): boolean {
  const [own, theirs] = [layout.ownerOf(anchor), layout.ownerOf(other)];
  if (!own || !theirs || layout.contains(own, theirs) || layout.contains(theirs, own)) return false;
  const row = rowOf(layout, anchor);
  // What is under a handle or a chosen tab may be its content.
  const isCard = (!hasControlRole(own) || layout.labelsIn(own) > 2) && own.expanded === undefined && !own.selected;
  return isCard && own.role === theirs.role && !(row && layout.contains(row, other));
}

export function areNeighbours(layout: Layout, a: Element, b: Element): boolean {
  const isClose =
    onSameLine(a.bounds, b.bounds) ||
    gapBetween(a.bounds, b.bounds) <= Math.min(heightOf(a.bounds), heightOf(b.bounds)) * 1.5;
  return (
    isClose && a.covered === b.covered && !inRivalRows(layout, a, b) && bubbleOf(layout, a) === bubbleOf(layout, b)
  );
}

/** Each place among `elements` where the phrase can be read. */
export function findPassages(layout: Layout, elements: readonly Element[], phrase: string): Passage[] {
  const wanted = plain(phrase);
  const whole = elements.flatMap((element) => {
    const date = isDay(element) && wanted.split(/\D+/).includes(element.text ?? '') ? [element.name] : [];
    const text = [...textsOf(element), ...date].find((words) =>
      // "Search for a lamp" is not a lamp.
      element.role === 'field' && words === element.hint
        ? indexOfPhrase(plain(words), wanted) === 0
        : indexOfPhrase(plain(words), wanted) >= 0,
    );
    return text === undefined ? [] : [{ element, text }];
  });
  if (whole.length === 0)
    return findSpread(
      layout,
      elements.filter((element) => textOn(element) && textOn(element) !== element.hint),
      wanted,
    );
  // A label and the control that it names, or a row and its title, are one place.
  return whole.filter(({ element }, at) => {
    const next = whole[at + 1]?.element;
    return (
      !next ||
      !(
        layout.contains(element, next) ||
        (next.name === element.name &&
          (next.checked !== undefined || element.checked !== undefined || isEntry(next)) &&
          areNeighbours(layout, element, next))
      )
    );
  });
}

/** The figure under "Days left" does not go on into the next tile's "Days taken". */
function endsTile(layout: Layout, figure: Element, next: Element): boolean {
  const tile = layout.parentOf(figure);
  const isFigure = /^\p{Sc}?[\d.,]+$/u.test(textOn(figure));
  return isFigure && tile !== undefined && layout.labelsIn(tile) === 2 && !layout.contains(tile, next);
}

function findSpread(layout: Layout, pieces: Element[], wanted: string): Passage[] {
  return pieces.flatMap((element, at) => {
    const first = plain(textOn(element));
    if (!wanted.includes(first.slice(first.lastIndexOf(' ') + 1).replace(/:$/, ''))) return [];
    const texts = [textOn(element)];
    let previous = element;
    for (const next of pieces.slice(at + 1, at + MAX_PIECES)) {
      if (!areNeighbours(layout, previous, next) || endsTile(layout, previous, next)) break;
      // "Questions: 5" and "Correct answers: 1" do not say "5 correct answers".
      if (!wanted.includes(':') && [previous, next].every((line) => /\p{L}: \S/u.test(textOn(line)))) break;
      texts.push(textOn(next));
      const joints = [
        ' ',
        ...(texts.length === 2 ? [': '] : []),
        ...(gapBetween(previous.bounds, next.bounds) < 2 && onSameLine(previous.bounds, next.bounds) ? [''] : []),
      ];
      const text = joints
        .map((joint) => texts.join(joint))
        .find(
          (joined) => indexOfPhrase(plain(joined), wanted) >= 0 && indexOfPhrase(plain(joined), wanted) < first.length,
        );
      if (text) return [{ element, text }];
      previous = next;
    }
    return [];
  });
}

/** Those that are not inside another of them. */
export function outermostOf(layout: Layout, elements: Element[]): Element[] {
  const all = new Set(elements);
  return elements.filter((element) => !layout.closest(layout.parentOf(element), (above) => all.has(above)));
}
