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
  /^(?:the |an? )?(?:(?:side|nav|navigation|hamburger|main|mobile|dropdown|popup|context|overflow|options) )?(menu|drawer|sidebar)$/i;
const OPENING = /\b(open(s|ed)?|close[sd])\b/;
const MOST_PARTS = 200;

function stacksControls(layout: Layout, panel: Element): boolean {
  const labels = layout
    .subtreeOf(panel, MOST_PARTS)
    .filter((part) => isWording(part) && !part.covered && (layout.hidesControls || layout.ownerOf(part)));
  return labels.some(({ bounds }) => bounds[1] >= (labels[0]?.bounds[3] ?? Infinity));
}

function openMenuOn(layout: Layout, isDrawer: boolean): Element | undefined {
  const { width, height } = layout.screen.size;
  const shown = layout.elements.filter(({ covered, offscreen }) => !covered && !offscreen);
  const isSidePanel = ({ bounds }: Element): boolean =>
    heightOf(bounds) > height * 0.7 && widthOf(bounds) < width * 0.95 && (bounds[0] <= 0 || bounds[2] >= width);
  const isPopup = (panel: Element): boolean => !isDrawer && layout.elements[panel.index + 1]?.role === 'menuitem';
  return shown.find((panel) =>
    isSidePanel(panel) || (isMenu(panel) && panel.bounds[0] < width && panel.bounds[2] > 0)
      ? stacksControls(layout, panel) && panel.role !== 'tab'
      : isPopup(panel),
  );
}

/** Undefined where the words name no menu, or only ask whether one is to be seen. */
export function checkMenuOpen(check: CheckOf<'present'>, layout: Layout): Verdict | undefined {
  const [, noun = ''] = MENU.exec(wordsOfTarget(check.target)) ?? [];
  const isDrawer = noun.toLowerCase() !== 'menu';
  if (!noun || !(isDrawer || isWorded(check, OPENING))) return undefined;
  const panel = openMenuOn(layout, isDrawer);
  if (panel) return decide(check, true, `The ${describeElement(panel)} is open`, { element: panel });
  const openers = findAll({ kind: 'phrase', words: 'menu', readings: [{ name: 'menu' }] }, layout.screen, 'tap');
  const opener = openers.map((label) => layout.ownerOf(label)).find((control) => control && !control.covered);
  if (opener?.expanded !== undefined)
    return decide(check, opener.expanded, `The ${describeElement(opener)} is ${opener.expanded ? 'open' : 'closed'}`, {
      element: opener,
    });
  // A restaurant's menu is a screen, and a sheet may be all of a menu.
  const isElsewhere = findScreenTitle(layout, noun) !== undefined || layout.elements.some(({ covered }) => covered);
  if (isElsewhere || layout.elements.some(({ role }) => role === 'dialog')) return undefined;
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
