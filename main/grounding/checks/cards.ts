// The tile, line or card that a text heads, where the app has marked no row for it, or one that holds several.
import { ancestorsOf, type Element } from '../../domain/screen.ts';
import type { Reading, Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { findAll } from '../ground.ts';
import { hasControlRole, type Layout, once } from '../layout.ts';
import { rowOf } from '../members.ts';
import { titleIn } from '../parts.ts';
import { inRivalRows } from '../relations.ts';
import { seriesWith } from '../series.ts';
import { gapBetween, heightOf, onSameLine } from '../space.ts';
import { tableOf } from '../tables.ts';
import { plain } from '../words.ts';
import { inOtherCards, listedRowOf, textOn } from './passages.ts';

const MOST_LABELS = 6;

const textsIn = (layout: Layout, block: Element): Element[] =>
  layout.subtreeOf(block, 40).filter((part) => part !== block && part.role !== 'image' && textOn(part));

const isWorded = (text: Element): boolean => /^\P{N}*\p{L}{2}/u.test(textOn(text));

/** One of several side by side, each with a figure and its name. */
function isTile(layout: Layout, block: Element): boolean {
  const members = layout.childrenOf(layout.parentOf(block)).filter(({ bounds }) => onSameLine(bounds, block.bounds));
  const hasBoth = (texts: Element[]): boolean =>
    texts.some(isWorded) && texts.some((text) => !isWorded(text) && /\d/.test(textOn(text)));
  return members.length > 1 && members.every((member) => hasBoth(textsIn(layout, member)));
}

/** One of a summary's lines, each a label and its value. The first line of a card with no heading is its title's. */
function isLine(layout: Layout, block: Element): boolean {
  const isPair = (line: Element): boolean => {
    const [label, value, ...others] = textsIn(layout, line);
    return Boolean(label && value && others.length === 0 && isWorded(label) && onSameLine(label.bounds, value.bounds));
  };
  const lines = isPair(block) ? layout.childrenOf(layout.parentOf(block)).filter(isPair) : [];
  const isHeaded =
    layout.elements[block.index - 1]?.role === 'heading' && layout.elements[block.index - 1]?.parent === block.parent;
  const isTitle =
    lines[0] === block && !isHeaded && (lines.length < 3 || listedRowOf(layout, layout.parentOf(block) ?? block));
  return lines.length > 1 && !isTitle;
}

/** One of several in a row that each take their own taps. */
function isCard(layout: Layout, block: Element): boolean {
  const takesTaps = (part: Element): boolean =>
    layout.ownerOf(part) === part && !hasControlRole(part) && layout.labelsIn(part) > 1;
  const above = layout.parentOf(block);
  const outer = above && takesTaps(block) ? (layout.ownerOf(above) ?? rowOf(layout, above)) : undefined;
  const isLike = (other: Element): boolean =>
    other !== outer &&
    takesTaps(other) &&
    !layout.contains(block, other) &&
    heightOf(other.bounds) < heightOf(block.bounds) * 2 &&
    heightOf(block.bounds) < heightOf(other.bounds) * 2;
  return outer !== undefined && layout.subtreeOf(outer, 60).some(isLike);
}

/** Panels with no headings are known by their titles, which are of one size and set in alike. */
function panelTitled(layout: Layout, title: Element): Element | undefined {
  const insetOf = (block: Element): string | undefined => {
    const first = layout.elements[block.index + 1];
    const [left, top] = [0, 1].map((side) => (first?.bounds[side] ?? 0) - (block.bounds[side] ?? 0));
    const isTitled = first?.role === 'text' && layout.labelsIn(block) > 1 && left && top && left > 0 && top > 0;
    return isTitled ? [left, top, heightOf(first.bounds)].map(Math.round).join() : undefined;
  };
  const panel = title.parent === title.index - 1 ? layout.parentOf(title) : undefined;
  if (!panel || !isWorded(title) || !insetOf(panel)) return undefined;
  const isPeer = (other: Element | undefined): boolean =>
    other !== undefined &&
    other !== panel &&
    other.parent === panel.parent &&
    gapBetween(other.bounds, panel.bounds) > 0 &&
    insetOf(other) === insetOf(panel);
  const before = layout.closest(layout.elements[panel.index - 1], ({ parent }) => parent === panel.parent);
  return [before, layout.elements[layout.endOf(panel)]].some(isPeer) ? panel : undefined;
}

/** What is said of the text is in this block, however near the next one is drawn. */
export function cardHeadedBy(layout: Layout, text: Element): Element | undefined {
  if (text.role !== 'text') return undefined;
  const card = ancestorsOf(layout.screen, text)
    .filter((block) => layout.labelsIn(block) <= MOST_LABELS && textsIn(layout, block).find(isWorded) === text)
    .find((block) => isTile(layout, block) || isLine(layout, block) || isCard(layout, block));
  return card ?? panelTitled(layout, text);
}

/** A card that is one link is all that its name or its heading stands for. */
export function linkedCardOf(layout: Layout, part: Element): Element | undefined {
  const card = layout.ownerOf(part);
  return card?.role === 'link' && layout.labelsIn(card) > 2 ? card : undefined;
}

/** A panel has a title of its own, and each entry that it lists has another. */
function entryTitled(layout: Layout, title: Element, panel: Element): Element | undefined {
  const isEntry = (block: Element): boolean => {
    const { isBar, members = [] } = seriesWith(layout, block) ?? {};
    return (
      !isBar &&
      members.length > 1 &&
      members.every((member) => layout.labelsIn(member) > 1) &&
      titleIn(layout, block) === title
    );
  };
  const isPanel = titleIn(layout, panel) !== title && layout.labelsIn(panel) > MOST_LABELS;
  return isPanel
    ? ancestorsOf(layout.screen, title).findLast((block) => layout.contains(panel, block) && isEntry(block))
    : undefined;
}

/** "The Email row" is the line of that name, though the app has marked only the panel round it as a row. */
export function cardIn(layout: Layout, row: Element, names: string[]): Element {
  const cards = layout
    .subtreeOf(row, 200)
    .filter((text) => names.some((name) => plain(name) === plain(text.name).replace(/:$/, '')))
    .flatMap(
      (text) => cardHeadedBy(layout, text) ?? linkedCardOf(layout, text) ?? entryTitled(layout, text, row) ?? [],
    );
  return cards.find((card) => layout.contains(row, card)) ?? row;
}

/** "The Paid card" is the one of that title, before it is a table's row with that status. */
export function cardCalled(layout: Layout, area: readonly Element[], name: string, noun: string): Element | undefined {
  if (noun !== 'card' && noun !== 'tile') return undefined;
  const texts = area.filter((text) => plain(text.name) === plain(name));
  const isTitle = (text: Element): boolean => titleIn(layout, rowOf(layout, text) ?? text) === text;
  const [title, other] = texts.filter((text) => !tableOf(layout, text) && !layout.ownerOf(text) && isTitle(text));
  const isAlsoCell = texts.some((text) => tableOf(layout, text) && !isTitle(text));
  return title && !other && isAlsoCell ? rowOf(layout, title) : undefined;
}

export function namesOfRow(target: Filled<Target>): string[] {
  if (target.kind === 'locator') return [];
  return target.readings.flatMap(({ name, roles }) => (name && roles?.[0] === 'row' ? [name.replace(/'s$/, '')] : []));
}

/** Whether they are in two rows, cards or tiles. */
export function areApart(layout: Layout, one: Element, other: Element): boolean {
  const inNextTile = (name: Element, part: Element): boolean => {
    const tile = cardHeadedBy(layout, name);
    return tile !== undefined && layout.parentOf(part)?.parent === tile.parent && part.parent !== tile.index;
  };
  return (
    inOtherCards(layout, one, other) ||
    inRivalRows(layout, one, other) ||
    inNextTile(one, other) ||
    inNextTile(other, one)
  );
}

/** Whether the element is in another row than the one that a target says it is next to, or belongs to. */
export function isInOtherRow(layout: Layout, element: Element, readings: Filled<Reading>[]): boolean {
  const anchors = ownersOf(layout, readings);
  return anchors.length > 0 && anchors.every((anchor) => areApart(layout, anchor, element));
}

/** Each of many matches asks for the same anchors. */
const anchorsOn = once((layout: Layout) => once((anchor: Filled<Target>) => findAll(anchor, layout.screen, 'read')));

/** What a target is said to be next to, or to belong to. */
export function ownersOf(layout: Layout, readings: Filled<Reading>[]): Element[] {
  const relation = readings
    .flatMap(({ relations = [] }) => relations)
    .find(({ kind }) => kind === 'row' || kind === 'near');
  return relation ? anchorsOn(layout)(relation.anchor) : [];
}
