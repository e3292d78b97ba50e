// Which items are behind a modal dialog or its backdrop.
import { centerOf, intersect } from '../../../domain/geometry.ts';
import type { Item, Walk } from './item.ts';
import { queryAll } from './natives.ts';
import { holds, stackAt } from './tree.ts';
import { overlaps } from './view.ts';

const SAMPLES = 5;

export function coveredItems(items: Item[], { roots, backdrops }: Walk): Set<Item> {
  const modal = roots.flatMap((root) => queryAll(root, 'dialog:modal')).at(-1);
  const declared = items.findLast(
    ({ facts, surface, around }) => facts.role === 'dialog' && surface.ariaModal === 'true' && !around.inert,
  );
  const covered = new Set(items.filter((item) => item.around.inert));
  if (!modal && !declared && backdrops.length === 0) return covered;

  // What floats together is covered together, so a few hit tests decide for all, also for what is scrolled away.
  for (const [layer, members] of Map.groupBy(items, (item) => item.around.layer)) {
    const front = modal ?? (layer ? undefined : declared?.surface);
    const backdrop = front ? undefined : backdropOver(backdrops, members);
    const isBehind = front ? !layer || !holds(front, layer) : backdrop !== undefined;
    if (!isBehind) continue;
    for (const item of members) {
      // What holds the dialog, and a message that shows over it, are not behind it.
      if (front && (holds(front, item.surface) || item.facts.role === 'alert')) continue;
      // A dialog's dropdown often puts its choices at the end of the page.
      if (front && /^(option|menuitem)$/.test(item.facts.role) && isOnTop(members, item)) continue;
      // A page that is laid over its own wallpaper is no backdrop to what it holds.
      if (!backdrop || !holds(backdrop, item.surface)) covered.add(item);
    }
  }
  for (const item of items.toReversed()) if (item.children.some((child) => !covered.has(child))) covered.delete(item);
  return covered;
}

/** One choice that is in view tells for those of its list that are scrolled away. */
function isOnTop(items: Item[], choice: Item): boolean {
  const shown = items.find(
    ({ surface, box, around }) => surface.parentNode === choice.surface.parentNode && overlaps(box, around.view.window),
  );
  const { x, y } = centerOf(shown?.box ?? choice.box);
  return stackAt(x, y)
    .slice(0, 1)
    .some((hit) => shown && holds(shown.surface, hit));
}

function backdropOver(backdrops: Element[], members: Item[]): Element | undefined {
  const samples = members.filter((item) => item.children.length === 0 && overlaps(item.box, item.around.view.window));
  for (const { box, around, surface } of samples.slice(0, SAMPLES)) {
    const { x, y } = centerOf(intersect(box, around.view.window));
    const stack = stackAt(x, y);
    const depth = stack.findIndex((element) => holds(surface, element));
    if (depth >= 0)
      return stack.slice(0, depth).findLast((above) => backdrops.includes(above) && !holds(above, surface));
  }
  return undefined;
}
