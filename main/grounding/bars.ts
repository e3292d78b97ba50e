// Strips of tabs and columns of menu entries that the app does not mark as such.
import type { Element, Screen } from '../domain/screen.ts';
import { isEntry, type Layout, once } from './layout.ts';
import { isMenu, seriesOf, seriesWith } from './series.ts';
import { heightOf, onSameLine, widthOf } from './space.ts';

/** Whether it is where a bottom bar would be. */
export const isLow = ({ size }: Screen, { bounds }: Element): boolean => bounds[1] > size.height * 0.8;

export function isInBar(layout: Layout, element: Element): boolean {
  const isBarPart = (above: Element): boolean =>
    above.role === 'tab' ||
    isMenu(above) ||
    seriesWith(layout, above)?.isBar === true ||
    bottomBar(layout).includes(above);
  return layout.closest(element, isBarPart) !== undefined;
}

/** Whether it leads to another part of the app, as a tab or an entry of the app's menu does. */
export function isInNavigation(layout: Layout, element: Element): boolean {
  const tabs = unmarkedTabs(layout);
  return (
    layout.closest(element, (above) => above.role === 'tab' || isMenu(above) || tabs.includes(above)) !== undefined
  );
}

/** The containers of menus: several plain controls, one under another. */
export function unmarkedMenus(layout: Layout): Element[] {
  const isPlainControl = (member: Element): boolean =>
    layout.ownerOf(member) === member && layout.labelsIn(member) <= 2;
  return seriesOf(layout).flatMap(({ parent, members, isBar }) =>
    parent && !isBar && members.length > 2 && members.every(isPlainControl) ? parent : [],
  );
}

/** A phone's bottom bar, whose open tab is often built unlike the others and takes no taps. */
const bottomBar = once((layout: Layout): Element[] => {
  const { platform, size } = layout.screen;
  const isTab = (element: Element): boolean =>
    (layout.ownerOf(element) === element || element.selected === true) &&
    !isEntry(element) &&
    // Lower than `isLow`, or the last line of a grid would pass.
    element.bounds[1] > size.height * 0.85 &&
    widthOf(element.bounds) < size.width * 0.4;
  const last =
    platform === 'web' ? undefined : layout.elements.findLast((element) => isTab(element) && !element.offscreen);
  if (!last) return [];
  const line = layout
    .childrenOf(layout.parentOf(last))
    .filter(({ bounds }) => heightOf(bounds) < size.height / 8 && onSameLine(bounds, last.bounds));
  const isAcross = line.length > 2 && last.bounds[2] - (line[0]?.bounds[0] ?? 0) > size.width * 0.7;
  return isAcross && line.every(isTab) ? line : [];
});

function tabsOf(layout: Layout, isPlaced: boolean): Element[] {
  const isSelected = (member: Element): boolean => layout.subtreeOf(member, 8).some(({ selected }) => selected);
  const isPressable = (member: Element): boolean => layout.subtreeOf(member, 2).some((part) => layout.ownerOf(part));
  const strips = seriesOf(layout).filter(({ isBar, members, parent }) => {
    const isAtBottom = members[0] !== undefined && isLow(layout.screen, members[0]);
    return (
      isBar &&
      (layout.hidesControls || members.every(isPressable)) &&
      (members.some(isSelected) || parent?.role === 'navigation' || ((isAtBottom || isPlaced) && members.length > 2))
    );
  });
  return [...new Set([...strips.flatMap(({ members }) => members), ...bottomBar(layout)])];
}

const evidentTabs = once((layout: Layout) => tabsOf(layout, false));

/** The strips of controls of which one is selected, and the lowest. With `isPlaced`, any that a phrase may point into. */
export function unmarkedTabs(layout: Layout, isPlaced = false): Element[] {
  return isPlaced ? tabsOf(layout, true) : evidentTabs(layout);
}
