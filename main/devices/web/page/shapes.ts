// Finds the icons that have no words, and takes their fingerprints.
import type { Role } from '../../../domain/screen.ts';
import type { Shape } from './contract.ts';
import { fingerprintOfGlyph, fingerprintOfSvg } from './fingerprint.ts';
import type { Item } from './item.ts';
import { childrenOf, is, isElement, isText, parentOf } from './tree.ts';

const ICON_ROLES = new Set<Role>(['button', 'link', 'tab', 'menuitem', 'image', 'text']);
const GLYPH = /\p{Co}/gu;
/** Nothing but the glyph of an icon font and the number on a badge. */
const WORDLESS = /^[\p{Co}\s]*(\d{1,3}\+?)?[\p{Co}\s]*$/u;
const LARGEST_ICON_PX = 72;
const LARGEST_CONTROL_PX = 160;

export function shapesOf(items: Item[], parents: number[]): Shape[] {
  const places = new Map<string, number[]>();
  items.forEach((item, index) => {
    const fingerprint = isBareIcon(item) && !isOrnament(items, parents, index) && fingerprintOf(item);
    if (!fingerprint) return;
    const indexes = places.get(fingerprint);
    if (indexes) indexes.push(index);
    else places.set(fingerprint, [index]);
  });
  return [...places].map(([fingerprint, indexes]) => ({ fingerprint, indexes }));
}

function isBareIcon({ facts: { role, name, hint, clickable }, words, box }: Item): boolean {
  if (!ICON_ROLES.has(role) || hint || !WORDLESS.test(name) || !WORDLESS.test(words)) return false;
  if (role === 'text' && name.search(GLYPH) < 0) return false;
  const size = clickable && role !== 'image' ? Math.min(box[2] - box[0], box[3] - box[1]) : box[2] - box[0];
  return size <= (clickable ? LARGEST_CONTROL_PX : LARGEST_ICON_PX);
}

/** The tick of a chosen option or a checkbox is no Done button, nor is the chevron of a row a Next button. */
function isOrnament(items: Item[], parents: number[], index: number): boolean {
  let at = index;
  while (at >= 0 && !items[at]?.facts.clickable) at = parents[at] ?? -1;
  const owner = items[at];
  if (!owner || at === index) return false;
  const { role, name } = owner.facts;
  return (
    role !== 'group' ||
    !WORDLESS.test(name + owner.words) ||
    owner.children.some(({ facts }) => facts.checked !== undefined)
  );
}

/** Empty unless it shows exactly one picture. */
function fingerprintOf({ node }: Item): string {
  const [picture, other] = picturesIn(node);
  if (!picture || other) return '';
  try {
    if (!isText(picture)) return picture instanceof SVGSVGElement ? fingerprintOfSvg(picture) : '';
    const [glyph, second] = picture.data.match(GLYPH) ?? [];
    const holder = parentOf(picture);
    return glyph && !second && holder ? fingerprintOfGlyph(glyph, holder) : '';
  } catch {
    // An app that has tampered with the canvas must still be readable.
    return '';
  }
}

function picturesIn(node: Node): Node[] {
  if (isText(node)) return node.data.search(GLYPH) >= 0 && isShown(parentOf(node)) ? [node] : [];
  if (!isElement(node)) return [];
  if (node.localName === 'svg' || is(node, 'img')) return isShown(node) ? [node] : [];
  return childrenOf(node).flatMap(picturesIn);
}

function isShown(element: Element | null): boolean {
  return element?.checkVisibility({ opacityProperty: true, visibilityProperty: true }) ?? false;
}
