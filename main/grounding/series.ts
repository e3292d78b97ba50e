// Finding the siblings that are built alike.
import type { Element } from '../domain/screen.ts';
import { isEntry, isInput, type Layout, once } from './layout.ts';
import { heightOf, onSameLine, widthOf } from './space.ts';

/** Siblings that are built alike: the rows of a list, the cards of a grid, the tabs of a bar. */
export interface Series {
  parent: Element | undefined;
  members: Element[];
  /** A strip of tabs, filters or links, which is not the screen's content. */
  isBar: boolean;
}

const MENU_CODE = /(^|[^a-z])(nav|navbar|navmenu|drawer|breadcrumbs?|pagination)([^a-z]|$)|side_?(bar|menu)/i;

export function isMenu({ role, id, clues }: Element): boolean {
  return (
    role === 'navigation' ||
    ((role === 'list' || role === 'group') &&
      MENU_CODE.test(`${id} ${clues}`) &&
      !/layout|host|nav-item/i.test(`${id} ${clues}`))
  );
}

export const near = (a: number, b: number): boolean => Math.abs(a - b) <= Math.max(2, Math.max(a, b) * 0.1);

/** A CSS grid calls its bands rows too, but they are parts of the page, not items. */
export function isRow(layout: Layout, element: Element): boolean {
  const { role, clues = '', bounds, parent } = element;
  // A list box may hold whole entries, such as messages.
  if (role === 'option') return layout.elements[parent]?.role === 'list' && layout.labelsIn(element) > 3;
  if (role !== 'row') return false;
  return (
    !/(^| )row( |$)/.test(clues) ||
    layout.elements[parent]?.role === 'list' ||
    heightOf(bounds) < layout.screen.size.height / 5
  );
}

/** The element if it is a control, or else the one that it is only a wrapper of. */
function controlFilling(layout: Layout, element: Element): Element | undefined {
  if (layout.ownerOf(element) === element) return element;
  const inner = layout.screen.platform === 'web' ? undefined : layout.elements[element.index + 1];
  const isFilling =
    inner?.parent === element.index &&
    layout.ownerOf(inner) === inner &&
    !isInput(inner) &&
    inner.bounds.every((edge, at) => edge === element.bounds[at]);
  return isFilling ? inner : undefined;
}

function isAlike(layout: Layout, a: Element, b: Element): boolean {
  if (a.role === 'row' || a.role === 'tab') return true;
  const [first, second] = [layout.elements[a.index + 1], layout.elements[b.index + 1]];
  if ((first?.parent === a.index) !== (second?.parent === b.index)) return false;
  const sameWidth = near(widthOf(a.bounds), widthOf(b.bounds));
  const sameHeight = near(heightOf(a.bounds), heightOf(b.bounds));
  const takeTaps = Boolean(a.clickable && b.clickable);
  if (onSameLine(a.bounds, b.bounds))
    return sameHeight
      ? sameWidth || takeTaps
      : takeTaps && a.bounds[1] === b.bounds[1] && layout.labelsIn(a) > 2 && layout.labelsIn(a) === layout.labelsIn(b);
  const sameBuild = layout.endOf(a) - a.index === layout.endOf(b) - b.index && first?.role === second?.role;
  return sameWidth && (sameHeight || sameBuild || takeTaps || (a.id !== undefined && a.id === b.id));
}

function seriesUnder(layout: Layout, parent: Element | undefined): Series[] {
  const children = layout.childrenOf(parent).filter((child) => {
    if (child.role === 'row') return isRow(layout, child);
    if (child.role === 'heading' || child.role === 'list' || isEntry(child)) return false;
    const isBareRow = layout.hidesControls && child.role === 'group' && child.name !== '';
    return (
      isBareRow ||
      controlFilling(layout, child) !== undefined ||
      layout.labelsIn(child) > (parent?.role === 'list' ? 0 : 1)
    );
  });
  const runs = new Map<string, Element[][]>();
  for (const child of children) {
    const ofRole = runs.get(child.role) ?? [];
    const run = ofRole.slice(-3).find(([first]) => first && isAlike(layout, first, child));
    if (run) run.push(child);
    else runs.set(child.role, [...ofRole.slice(0, 20), [child]]);
  }
  return [...runs.values()].flat().flatMap((members) => {
    const [first] = members;
    if (!first || (members.length < 2 && first.role !== 'row' && first.role !== 'option')) return [];
    const isStrip = members.every(({ bounds }) => onSameLine(bounds, first.bounds));
    const isSmall = heightOf(first.bounds) < layout.screen.size.height / 8;
    const isBar = first.role === 'tab' || (isStrip && isSmall && (members.length > 1 || inMenu(layout, parent)));
    return [{ parent, members, isBar }];
  });
}

export function inMenu(layout: Layout, parent: Element | undefined): boolean {
  return (
    parent !== undefined &&
    (isMenu(parent) || layout.closest(parent, ({ role }) => role === 'navigation') !== undefined)
  );
}

export const seriesOf = once((layout: Layout): Series[] => {
  const parents = layout.elements.filter((element) => layout.endOf(element) > element.index + 1);
  return [undefined, ...parents].flatMap((parent) => seriesUnder(layout, parent));
});

const seriesByMember = once(
  (layout: Layout) => new Map(seriesOf(layout).flatMap((series) => series.members.map((member) => [member, series]))),
);

export function seriesWith(layout: Layout, member: Element): Series | undefined {
  return seriesByMember(layout).get(member);
}
