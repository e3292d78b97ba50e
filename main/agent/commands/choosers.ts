// What is tapped for a thing whose name takes no taps itself.
import type { Element, Screen } from '../../domain/screen.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { ground } from '../../grounding/ground.ts';
import { hasControlRole, isToggle, layoutOf } from '../../grounding/layout.ts';
import { rowOf } from '../../grounding/members.ts';
import { titleIn } from '../../grounding/parts.ts';
import { onSameLine } from '../../grounding/space.ts';
import type { Aim } from '../reach.ts';
import { findControls } from '../skills/seeing/controls.ts';
import { controlsBeside } from '../skills/seeing/entries.ts';
import { phrases } from '../skills/vocabulary/phrases.ts';
import { isSwitch } from '../widgets/boxes.ts';
import { findHiding } from './hidden.ts';

const CHOOSING = phrases('select, choose, pick, select*, choose*, use this*');

/** The one button or box with which the row is chosen. */
function chooserIn(screen: Screen, row: Element, title: Element): Element | undefined {
  const buttons = findControls(screen, CHOOSING, controlsBeside(screen, title));
  const boxes = layoutOf(screen)
    .subtreeOf(row)
    .filter(({ role }) => role === 'checkbox' || role === 'radio');
  const [chooser, ...others] = buttons.length > 0 ? buttons : boxes;
  return others.length === 0 ? chooser : undefined;
}

/** The words beside a switch stand for it, where the app has not tied them to it. */
export function orSwitch(aim: Aim, target: Filled<Target>): Aim {
  return {
    ...aim,
    find(screen) {
      const layout = layoutOf(screen);
      const found = aim.find(screen);
      const text = found.kind === 'found' && !layout.ownerOf(found.element) ? found.element : undefined;
      const box = text && screen.platform === 'web' ? ground(target, screen, 'toggle') : undefined;
      if (!text || box?.kind !== 'found' || !isToggle(box.element)) return found;
      return onSameLine(box.element.bounds, text.bounds) && isSwitch(screen, box.element) ? box : found;
    },
  };
}

/** "Choose the VW Golf" is the Select of its card. "Select Admin" is the dropdown's choice, not a cell that says so. */
export function orChooser(aim: Aim, target: Filled<Target>): Aim {
  return {
    ...aim,
    find(screen) {
      const layout = layoutOf(screen);
      const found = aim.find(screen);
      const named = found.kind === 'found' ? [found.element] : found.kind === 'ambiguous' ? found.candidates : [];
      const [text] = named;
      const isControl = (element: Element): boolean => hasControlRole(layout.ownerOf(element) ?? element);
      if (!text || named.some(isControl)) return found;
      const row = named.length === 1 ? rowOf(layout, text) : undefined;
      const isTitle = row !== undefined && titleIn(layout, row) === text;
      if (!isTitle && findHiding(target, screen)?.holder.options) return { kind: 'missing', candidates: named };
      const element = row && !layout.ownerOf(text) && chooserIn(screen, row, text);
      return element ? { kind: 'found', element } : found;
    },
  };
}
