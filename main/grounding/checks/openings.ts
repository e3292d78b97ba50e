// Whether a menu, a drawer or a section is open. Neither the button that opens it nor a bar of tabs shows that it is.
import { describeElement, type Element } from '../../domain/screen.ts';
import { findAll } from '../ground.ts';
import { isWording, type Layout } from '../layout.ts';
import { isExpanded } from '../parts.ts';
import { isMenu } from '../series.ts';
import { heightOf, widthOf } from '../space.ts';
import { findScreenTitle } from './screens.ts';
import { type CheckOf, decide, isWorded, undecidable, type Verdict, wordsOfTarget } from './verdict.ts';

const MENU =
  /^(?:the |an? )?(?:(?:side|nav|navigation|hamburger|main|mobile|(dropdown|popup|context|overflow|options)) )?(menu|drawer|sidebar)$/;
const OPENING = /\b(open(s|ed)?|close[sd])\b/;
const MOST_PARTS = 200;

function stacksControls(layout: Layout, panel: Element): boolean {
  const labels = layout
    .subtreeOf(panel, MOST_PARTS)
    .filter((part) => isWording(part) && !part.covered && (layout.hidesControls || layout.ownerOf(part)));
  return labels.some(({ bounds }) => bounds[1] >= (labels[0]?.bounds[3] ?? Infinity));
}

function sidePanelAmong(layout: Layout, shown: Element[]): Element | undefined {
  const { width, height } = layout.screen.size;
  const isAtSide = ({ bounds }: Element): boolean =>
    heightOf(bounds) > height * 0.7 && widthOf(bounds) < width * 0.95 && (bounds[0] <= 0 || bounds[2] >= width);
  const isPanel = (panel: Element): boolean =>
    isAtSide(panel) || (isMenu(panel) && panel.bounds[0] < width && panel.bounds[2] > 0);
  const isFilled = (panel: Element): boolean => panel.role === 'dialog' || stacksControls(layout, panel);
  return shown.find((panel) => panel.role !== 'tab' && isPanel(panel) && isFilled(panel));
}

/** Undefined where the words name no menu, or only ask whether one is to be seen. */
export function checkMenuOpen(check: CheckOf<'present'>, layout: Layout): Verdict | undefined {
  const [, popup, noun = ''] = MENU.exec(wordsOfTarget(check.target).toLowerCase()) ?? [];
  const isDrawer = noun !== 'menu';
  if (!noun || !(isDrawer || isWorded(check, OPENING))) return undefined;
  const says = (element: Element, isOpen: boolean): Verdict =>
    decide(check, isOpen, `The ${describeElement(element)} is ${isOpen ? 'open' : 'closed'}`, { element });
  const shown = layout.elements.filter(({ covered, offscreen }) => !covered && !offscreen);
  const dropped = isDrawer ? undefined : shown.find(({ index }) => layout.elements[index + 1]?.role === 'menuitem');
  if (dropped) return says(dropped, true);
  const openers = findAll({ kind: 'phrase', words: 'menu', readings: [{ name: 'menu' }] }, layout.screen, 'tap');
  const opener = openers.map((label) => layout.ownerOf(label)).find((control) => control && !control.covered);
  // A column of links may stand beside a menu that says that it is closed.
  if (opener?.expanded !== undefined && !isDrawer) return says(opener, opener.expanded);
  const panel = sidePanelAmong(layout, shown);
  if (panel && (!popup || (isMenu(panel) && panel.role !== 'navigation'))) return says(panel, true);
  // A sidebar may hold only text, a restaurant's menu is a screen, and a sheet may be all of a menu.
  const isMarked = ({ id, clues, clickable, bounds }: Element): boolean =>
    isDrawer && !clickable && bounds[2] > 0 && `${id} ${clues}`.toLowerCase().split(' ').includes(noun);
  if (shown.some(isMarked)) return undefined;
  if (opener?.expanded !== undefined) return says(opener, opener.expanded);
  const isCovered = layout.elements.some(({ role, covered }) => covered || role === 'dialog');
  if (isCovered || findScreenTitle(layout, noun)) return undefined;
  return opener || isDrawer
    ? decide(check, false, `No ${noun} is open`, { byAbsence: true })
    : undecidable(`Nothing on the screen tells whether a ${noun} is open`);
}

/** "The Returns panel is closed" is about a section that folds, whose heading stays. */
export function checkFolded(check: CheckOf<'present'>, layout: Layout): Verdict | undefined {
  const [, name] = /^the (.+) (?:panel|section|accordion)$/.exec(wordsOfTarget(check.target)) ?? [];
  if (!name || !isWorded(check, OPENING)) return undefined;
  const [heading, other] = findAll({ kind: 'phrase', words: name, readings: [{ name }] }, layout.screen, 'tap');
  const isOpen = heading && !other && !heading.covered ? isExpanded(layout, heading) : undefined;
  return heading && isOpen !== undefined
    ? decide(check, isOpen, `The ${describeElement(heading)} is ${isOpen ? 'open' : 'closed'}`, { element: heading })
    : undefined;
}
