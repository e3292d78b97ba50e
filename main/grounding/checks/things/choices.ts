// Sets of controls: the choices under a caption, a strip of chips, the panels of an accordion.
import type { Element } from '../../../domain/screen.ts';
import { isEntry, isToggle, type Layout } from '../../layout.ts';
import { seriesOf, seriesWith } from '../../series.ts';
import { PROMPT } from '../element-states.ts';
import { textIn } from '../passages.ts';
import { type Thing, wholeOf } from './thing.ts';

export const isBox = ({ role }: Element): boolean => role === 'checkbox' || role === 'radio' || role === 'switch';

/** The choices of a native dropdown are not elements of the screen. */
function optionsOf(select: Element): Thing[] {
  return (select.options ?? [])
    .filter((name) => !PROMPT.test(name))
    .map((name) => {
      const { index, parent, bounds } = select;
      const element: Element = { index, parent, bounds, role: 'option', name, selected: name === select.value };
      return { element, parts: [element] };
    });
}

/** Radio buttons, boxes, a strip of chips, or a dropdown's options: whichever come first, unless `prefers` picks others. */
export function choicesIn(
  layout: Layout,
  area: Element[],
  prefers: (control: Element) => boolean = () => false,
): Thing[] {
  const controls = area.filter((element) => layout.ownerOf(element) === element);
  const first =
    controls.find(prefers) ??
    controls.find(
      (control) => isToggle(control) || control.options || control.role === 'option' || seriesWith(layout, control),
    );
  if (first?.options) return optionsOf(first);
  const isAlike = (control: Element): boolean =>
    control.role === first?.role &&
    (control.role === 'radio' ? control.clues === first.clues : isToggle(first) || control.parent === first.parent);
  return controls.filter(isAlike).map((control) => wholeOf(layout, control));
}

/** The first line of like things that all pass the test. */
export function stripIn(layout: Layout, area: Element[], test: (member: Element) => boolean): Element[] {
  const among = new Set(area);
  return (
    seriesOf(layout).find(({ isBar, members }) => isBar && members.every((member) => among.has(member) && test(member)))
      ?.members ?? []
  );
}

export function panelsIn(layout: Layout, area: Element[]): Thing[] {
  const handles = area.filter(
    (element) =>
      element.expanded !== undefined &&
      !isEntry(element) &&
      !layout.closest(element, ({ role }) => role === 'navigation'),
  );
  const [most = []] = [...Map.groupBy(handles, (handle) => layout.depthOf(handle)).values()].sort(
    (a, b) => b.length - a.length,
  );
  if (most.length > 1) return most.map((handle) => wholeOf(layout, handle));
  // Handles that do not say whether they are open have an arrow or a plus.
  const marked = area.filter(
    (element) =>
      layout.ownerOf(element) === element && /\p{L}.* [+−▸▾▼▲⌄]$|^[+−▸▾▼▲▶] .*\p{L}/u.test(textIn(layout, element)),
  );
  const panelOf = (handle: Element): Element =>
    layout.closest(handle, (above) =>
      marked.some((other) => other !== handle && layout.contains(layout.parentOf(above) ?? other, other)),
    ) ?? handle;
  return marked.length > 1 ? marked.map((handle) => wholeOf(layout, panelOf(handle))) : [];
}
