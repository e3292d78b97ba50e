import type { Element, Role } from '../domain/screen.ts';
import type { Part } from '../domain/target.ts';
import { isLow, unmarkedMenus, unmarkedTabs } from './bars.ts';
import { codeKeysOf } from './codes.ts';
import { isEntry, isInput, isToggle, isWording, type Layout, once } from './layout.ts';
import { firstShown, type RowQuery, rowsOfKind } from './listed.ts';
import { membersOf } from './members.ts';
import { partTest } from './parts.ts';
import { isMenu, seriesOf, seriesWith } from './series.ts';
import { heightOf, widthOf } from './space.ts';

const SLIVER_LENGTH = 24;

export interface KindQuery extends RowQuery {
  roles: Role[];
  part: Part | undefined;
  /** The phrase says where to look. */
  isPlaced: boolean;
  /** It is the area that another phrase is looked for in. */
  isScope: boolean;
}

/** Small, squarish and without drawn words. */
export function looksLikeIcon(layout: Layout, element: Element): boolean {
  const [width, height] = [widthOf(element.bounds), heightOf(element.bounds)];
  const isSmall = width < layout.screen.size.width / 3 && width < height * 2 && height < width * 2;
  // Three dots are drawn in a line.
  const isSliver = element.role === 'image' && Math.max(width, height) <= SLIVER_LENGTH;
  return (isSmall || isSliver) && !isInput(element) && element.role !== 'text' && element.role !== 'heading';
}

/** A dialog that the app does not mark as one is the block that lies over most of the page. */
export const unmarkedDialog = once((layout: Layout): Element | undefined => {
  const isInFront = (element: Element): boolean =>
    !element.covered && isWording(element) && !layout.closest(element, ({ role }) => role === 'alert');
  const [first, last] = [layout.elements.find(isInFront), layout.elements.findLast(isInFront)];
  const block = first && last && layout.commonAncestor(first, last);
  if (!block || layout.screen.platform !== 'web' || !layout.elements.some(({ covered }) => covered)) return undefined;
  return layout.subtreeOf(block).some((part) => part.covered || isMenu(part)) ? undefined : block;
});

/** Everything of a kind, for a phrase that gives no name. */
export function elementsOfKind(layout: Layout, query: KindQuery): Element[] {
  const { roles, noun, part, accepts } = query;
  const [role] = roles;
  if (role === 'row') return rowsOfKind(layout, query);

  // "The product image" is an image in one of the products.
  const rows = noun === undefined ? undefined : membersOf(layout, { ...query, accepts: () => true });
  const pool = rows?.flatMap((row) => layout.subtreeOf(row)) ?? layout.elements;
  const where = (test: (element: Element) => boolean): Element[] =>
    pool.filter((element) => test(element) && accepts(element));
  const isControl = (element: Element): boolean => layout.ownerOf(element) === element;
  const byRole = roles.map((each) => () => where((element) => element.role === each));

  if (part) return where(partTest(layout, part, query.isPlaced || rows !== undefined));
  switch (role) {
    case 'tab':
      return firstShown(
        ...byRole,
        () => unmarkedTabs(layout, query.isPlaced).filter(accepts),
        () => (query.isLastTry ? codedTabs(layout).filter(accepts) : []),
      );
    case 'option':
    case 'menuitem':
      return firstShown(
        ...byRole.slice(0, -1),
        () => (query.isScope ? where((element) => element.role === 'row' && isControl(element)) : []),
        () => rowsOfKind(layout, query),
      );
    case 'list':
      return firstShown(
        () => where((element) => element.role === 'list' && !layout.closest(element, isMenu)),
        ...byRole,
        () => {
          const [row] = membersOf(layout, { ...query, accepts: () => true });
          return where((element) => (row ? element.index === row.parent : Boolean(element.scrollable)));
        },
      );
    case 'dialog':
      return firstShown(...byRole, () => where((element) => element === unmarkedDialog(layout)));
    case 'form': {
      // A phone's tree has no forms, so the whole of a screen with fields is one.
      const [first] =
        layout.screen.platform !== 'web' && query.isScope && layout.elements.some(isEntry) ? layout.elements : [];
      return firstShown(...byRole, () => where((element) => element === first));
    }
    case 'field':
      // A box may be for typing or for ticking.
      return where((element) => roles.includes(element.role));
    case 'navigation':
      return firstShown(
        // A menu that has popped up is the one that is spoken of.
        () =>
          query.isScope
            ? where(
                ({ role, index }) =>
                  role === 'list' &&
                  layout.elements[index + 1]?.role === 'menuitem' &&
                  !layout.closest(layout.elements[index], isMenu),
              )
            : [],
        () => where((element) => isMenu(element) && (element.role === 'navigation' || !fillsScreen(layout, element))),
        () => (query.isScope ? unmarkedMenus(layout).filter(accepts) : []),
      );
    case 'image': {
      const isIcon = (element: Element): boolean =>
        (isControl(element) || element.role === 'image') && looksLikeIcon(layout, element);
      if (roles.includes('button')) return where(isIcon);
      const isPicture = (element: Element): boolean =>
        element.role === 'image' && widthOf(element.bounds) > layout.screen.size.width / 8;
      // Compose gives a picture no role, only its description.
      const isDescribed = ({ name }: Element): boolean =>
        layout.screen.platform === 'android' && /^(selected )?(photo|picture|image) \S/i.test(name);
      return firstShown(
        () => where(isPicture),
        ...byRole,
        () => where(isDescribed),
      );
    }
    case 'text':
      return where((element) => roles.includes(element.role) && isWording(element));
    case 'button':
      return buttonsOf(layout, query, where);
    case 'checkbox':
      return firstShown(...byRole, () =>
        where((element) => element.role === 'button' && isToggle(element) && layout.screen.platform === 'ios'),
      );
    case 'link':
      // A native app's links are buttons.
      return firstShown(...byRole, () =>
        where(
          (element) =>
            layout.screen.platform !== 'web' &&
            query.isPlaced &&
            (element.role === 'button' || isWordedButton(layout, element)),
        ),
      );
    default:
      return firstShown(...byRole);
  }
}

/** Controls that only their ids call tabs. */
const codedTabs = (layout: Layout): Element[] =>
  seriesOf(layout).flatMap(({ members, isBar }) =>
    isBar && members.every((member) => codeKeysOf(member).includes('tab')) ? members : [],
  );

const fillsScreen = ({ screen: { size } }: Layout, { bounds }: Element): boolean =>
  widthOf(bounds) >= size.width && heightOf(bounds) > size.height * 0.9;

/** React Native gives a button no role, but labels it with the words that are drawn in it. */
function isWordedButton(layout: Layout, element: Element): boolean {
  const isEchoed = layout.labelsIn(element) === 2 && layout.elements[element.index + 1]?.name === element.name;
  return element.role === 'group' && element.clickable === true && isWording(element) && isEchoed;
}

/** A tree that marks no button at all has its buttons among its texts. */
const isUntyped = once(
  (layout: Layout): boolean => layout.hidesControls && !layout.elements.some(({ role }) => role === 'button'),
);

function buttonsOf(
  layout: Layout,
  { roles, isPlaced, isDirected, isLoose }: KindQuery,
  where: (test: (element: Element) => boolean) => Element[],
): Element[] {
  const isControl = (element: Element): boolean => layout.ownerOf(element) === element;
  const mayTakeTaps = (element: Element): boolean =>
    isControl(element) || (element.role === 'image' && layout.hidesControls && isPlaced && !layout.ownerOf(element));
  const isButton = (element: Element): boolean =>
    element.role === 'button' ||
    (mayTakeTaps(element) &&
      element.role !== 'row' &&
      (looksLikeIcon(layout, element) || isWordedButton(layout, element)));
  const isChip = (element: Element): boolean =>
    roles.includes('tab') && isControl(element) && seriesWith(layout, element)?.isBar === true;
  const isInAppBar = (element: Element): boolean =>
    isLow(layout.screen, element) ||
    !layout.subtreeOf(element, 4).some(isWording) ||
    layout.closest(element, isMenu) !== undefined;
  return firstShown(
    () => where((element) => isChip(element) && !isInAppBar(element)),
    () => (isPlaced ? where(isChip) : []),
    () => where(isButton),
    () => where((element) => isControl(element) && !isInput(element) && element.role !== 'row'),
    () => (isLoose && isDirected ? where((text) => isUntyped(layout) && text.role === 'text' && isWording(text)) : []),
  );
}
