// Parts of a page that are places of their own, such as a cart beside the products or in a drawer over them.
import { areaOf, intersect } from '../../../domain/geometry.ts';
import type { Element, Screen } from '../../../domain/screen.ts';
import { labelOf, layoutOf, once } from '../../../grounding/layout.ts';
import { heightOf, widthOf } from '../../../grounding/space.ts';
import { controlsOf } from './controls.ts';
import { textsOf } from './page.ts';
import { isOneOf, placeNamed } from './places.ts';

/** What stands under the heading of that name, up to the end of the box that holds more than the heading's own line. */
export function sectionCalled(screen: Screen, name: string): Element[] | undefined {
  const layout = layoutOf(screen);
  const { names } = placeNamed([name]);
  const isInView = ({ bounds: [left, , right] }: Element): boolean => right > 0 && left < screen.size.width;
  const heading = textsOf(screen).findLast(
    (text) => text.role === 'heading' && !layout.ownerOf(text) && isInView(text) && isOneOf(labelOf(text), names),
  );
  if (!heading) return undefined;
  const box = layout.closest(heading, (above) => above.bounds[3] > heading.bounds[3] + heightOf(heading.bounds));
  return screen.elements.slice(heading.index, box && layout.endOf(box));
}

/** A tall panel that lies over the page's controls, though the app does not say that it covers them. */
export const drawerOn = once((screen: Screen): Element | undefined => {
  const layout = layoutOf(screen);
  const liesOver = (panel: Element, control: Element): boolean =>
    control.index < panel.index &&
    !control.offscreen &&
    !layout.contains(control, panel) &&
    areaOf(intersect(panel.bounds, control.bounds)) > areaOf(control.bounds) / 2;
  return screen.elements.findLast(
    (panel) =>
      screen.platform === 'web' &&
      !panel.offscreen &&
      !panel.covered &&
      panel.bounds[1] <= screen.size.height / 8 &&
      heightOf(panel.bounds) > screen.size.height * 0.8 &&
      // What fills the window is the page, which may reach under its fixed top bar.
      (widthOf(panel.bounds) < screen.size.width || heightOf(panel.bounds) < screen.size.height) &&
      layout.labelsIn(panel) > 1 &&
      controlsOf(screen).some((control) => liesOver(panel, control)),
  );
});
