// Jetpack Compose, Flutter and SwiftUI list a row's texts and controls as siblings, with no element for the row itself.
import type { Element } from '../domain/screen.ts';
import { hasControlRole, isEntry, isToggle, isWording, labelOf, type Layout, once } from './layout.ts';
import { heightOf } from './space.ts';

export interface FlatRow {
  title: Element;
  /** Siblings, in document order. */
  parts: Element[];
}

/** How many siblings to each side of its control a row may reach. */
const REACH = 8;
/** How many times wider the space between two cards is than any inside one. */
const CLEAR_SPACE = 1.25;

const overlapsDown = (a: Element, b: Element): boolean => a.bounds[1] < b.bounds[3] && b.bounds[1] < a.bounds[3];

const isText = (part: Element): boolean => !part.clickable && !hasControlRole(part) && isWording(part);

function isStacked(a: Element, b: Element): boolean {
  const gap = Math.max(a.bounds[1] - b.bounds[3], b.bounds[1] - a.bounds[3]);
  // A line of the same size is another row's title.
  return (
    a.bounds[0] === b.bounds[0] &&
    heightOf(a.bounds) !== heightOf(b.bounds) &&
    gap < Math.min(heightOf(a.bounds), heightOf(b.bounds)) / 2
  );
}

/** React Native gives a button the label of the text in it. */
function hasOneLabel(layout: Layout, control: Element): boolean {
  const isEchoed = control.name !== '' && layout.elements[control.index + 1]?.name === control.name;
  return layout.labelsIn(control) <= (isEchoed ? 2 : 1);
}

/** The longest column of like controls among the siblings: each row's Delete button, or each row's switch. */
function repeatedControls(layout: Layout, siblings: Element[]): Element[] {
  const controls = siblings.filter(
    (part) => layout.ownerOf(part) === part && !isEntry(part) && hasOneLabel(layout, part) && layout.isPlaced(part),
  );
  // Most wrappers hold a single line.
  if (controls.every(({ bounds }, at) => at === 0 || bounds[1] < (controls[0]?.bounds[3] ?? 0))) return [];
  const columns = Map.groupBy(controls, (control) => {
    const label = layout.subtreeOf(control, 3).map(labelOf).join('');
    return `${control.role} ${control.bounds[0]} ${label}`;
  });
  return [...columns.values()].reduce((longest, column) => (column.length > longest.length ? column : longest), []);
}

function rowsAmong(layout: Layout, siblings: Element[]): FlatRow[] {
  const controls = siblings.length < 4 ? [] : repeatedControls(layout, siblings);
  if (controls.length < 2) return [];
  const lines = linesAmong(siblings, controls);
  const blocks = controls.some(isToggle) ? [] : blocksAmong(siblings, controls);
  const inLines = new Set(lines.flatMap(({ parts }) => parts));
  return blocks.some(({ title }) => !inLines.has(title)) ? blocks : lines;
}

/** Where the widest space is among siblings that lie one under another, if one is clearly the widest. */
function widestSpace(siblings: Element[], from: number, to: number): number | undefined {
  let bottom = -Infinity;
  const spaces = siblings.slice(from, to).map(({ bounds }, at) => {
    bottom = Math.max(bottom, bounds[3]);
    return { at: from + at + 1, size: (siblings[from + at + 1]?.bounds[1] ?? 0) - bottom };
  });
  const [widest, next] = spaces.sort((a, b) => b.size - a.size);
  return widest && widest.size > Math.max(0, next?.size ?? 0) * CLEAR_SPACE ? widest.at : undefined;
}

/** Cards of several lines, with the control under the title: each begins after the widest space, with a title like the others. */
function blocksAmong(siblings: Element[], controls: Element[]): FlatRow[] {
  const repeated = new Set(controls);
  const places = siblings.flatMap((part, at) => (repeated.has(part) ? at : []));
  const later = places.slice(1).flatMap((place, row) => widestSpace(siblings, places[row] ?? 0, place) ?? []);
  const [first = 0, second = 0] = places;
  const [secondStart] = later;
  if (secondStart === undefined || later.length < places.length - 1) return [];
  const starts = [first - (second - secondStart), ...later];
  const end = (places.at(-1) ?? 0) + secondStart - first;
  const model = siblings[secondStart];
  const rows = starts.flatMap((start, row) => {
    const title = siblings[start];
    const isAlike =
      title &&
      model &&
      title.bounds[0] === model.bounds[0] &&
      Math.abs(heightOf(title.bounds) - heightOf(model.bounds)) <= 2;
    return isAlike && isText(title) ? { title, parts: siblings.slice(start, starts[row + 1] ?? end) } : [];
  });
  // The first may have lost its title over the top of the screen.
  return rows.length >= Math.max(2, starts.length - 1) ? rows : [];
}

/** Rows of what is level with each control. */
function linesAmong(siblings: Element[], controls: Element[]): FlatRow[] {
  let at = 0;
  return controls.flatMap((control, row) => {
    at = siblings.indexOf(control, at);
    const near = siblings.slice(Math.max(0, at - REACH), at + REACH + 1);
    const rivals = controls.slice(Math.max(0, row - 1), row + 2);
    const level = near.filter((part) => overlapsDown(part, control) && isText(part));
    const isMore = (text: Element): boolean =>
      level.some((other) => isStacked(text, other)) &&
      !rivals.some((rival) => overlapsDown(text, rival)) &&
      isText(text);
    const parts = near.filter((part) => overlapsDown(part, control) || isMore(part));
    const texts = parts.filter(isText);
    const title = texts.find((text) => /\p{L}{2}/u.test(labelOf(text))) ?? texts[0];
    return title ? { title, parts } : [];
  });
}

/** Each list of such rows. */
export const flatListsOf = once((layout: Layout): FlatRow[][] => {
  if (layout.screen.platform === 'web') return [];
  const parents = layout.elements.filter((element) => layout.endOf(element) > element.index + 4);
  return [undefined, ...parents]
    .map((parent) => rowsAmong(layout, layout.childrenOf(parent)))
    .filter((rows) => rows.length > 1);
});

const rowsByPart = once((layout: Layout) => {
  const rows = new Map<Element, FlatRow>();
  for (const row of flatListsOf(layout).flat()) for (const part of row.parts) rows.set(part, row);
  return rows;
});

export function flatRowOf(layout: Layout, element: Element): FlatRow | undefined {
  const rows = rowsByPart(layout);
  const part = rows.size > 0 ? layout.closest(element, (above) => rows.has(above)) : undefined;
  return part && rows.get(part);
}
