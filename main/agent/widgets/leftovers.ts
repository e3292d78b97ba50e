import type { Action } from '../../domain/action.ts';
import type { Screen } from '../../domain/screen.ts';
import { isEntry, layoutOf } from '../../grounding/layout.ts';
import { monthsOn } from './pickers.ts';

/** What closes the popup that a field has left open: a dropdown that takes several choices, or a calendar. */
export function closingOfPopup(screen: Screen): Action | undefined {
  const { elements, platform } = screen;
  if (platform !== 'web' || !elements.some((element) => element.expanded && isEntry(element))) return undefined;
  if (elements.some(({ role, covered }) => role === 'option' && !covered)) return { kind: 'press', key: 'Escape' };
  // Escape would take a typed date back. A heading does nothing, and is inside any dialog that holds the field.
  const layout = layoutOf(screen);
  const element = elements.find(
    (each) => each.role === 'heading' && !each.covered && !each.offscreen && !layout.ownerOf(each),
  );
  return element && monthsOn(screen).length > 0 ? { kind: 'tap', element } : undefined;
}
