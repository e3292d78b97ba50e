// When an entry goes, the others move up or are drawn anew, and their buttons look like a question's.
import type { Element, Screen } from '../../../domain/screen.ts';
import { isWording, labelOf, type Layout, layoutOf } from '../../../grounding/layout.ts';
import { rowOf } from '../../../grounding/members.ts';
import { seriesWith } from '../../../grounding/series.ts';
import type { Turn } from '../../planner.ts';

const isButton = (layout: Layout, part: Element): boolean => {
  const owner = layout.ownerOf(part);
  return owner?.role === 'button' && layout.labelsIn(owner) <= 1;
};

/** What an entry says, apart from its buttons. */
const isSaid = (layout: Layout, part: Element): boolean => isWording(part) && !isButton(layout, part);

const wordsIn = (layout: Layout, block: Element): string[] =>
  layout.subtreeOf(block).flatMap((part) => (isSaid(layout, part) ? labelOf(part) : []));

const buttonsIn = (layout: Layout, block: Element): string =>
  layout
    .subtreeOf(block)
    .flatMap((part) => (isButton(layout, part) ? labelOf(part).split(' ', 1) : []))
    .join();

/** What only the entry in question said, and what only the others did. */
function wordsOfEntries(history: readonly Turn[], asked: Turn, name?: string): Record<'own' | 'foreign', Set<string>> {
  const [own, others] = [new Set<string>(), new Set<string>()];
  for (const turn of name === undefined ? [asked] : history) {
    const layout = layoutOf(turn.before);
    const touched = turn.element && rowOf(layout, turn.element);
    for (const text of layout.elements.filter((part) => isSaid(layout, part))) {
      const row = rowOf(layout, text);
      if (row) (row === touched || labelOf(text) === name ? own : others).add(labelOf(text));
    }
  }
  return { own: own.difference(others), foreign: others.difference(own) };
}

/** Leaves out the controls of the entries that were not asked about. */
export function withoutOtherEntries(
  controls: Element[],
  screen: Screen,
  history: readonly Turn[],
  asked: Turn,
  name?: string,
): Element[] {
  if (controls.length === 0) return controls;
  const layout = layoutOf(screen);
  const { own, foreign } = wordsOfEntries(history, asked, name);
  return controls.filter((control) => {
    const block = layout.closest(control, (above) => above.role === 'dialog' || wordsIn(layout, above).length > 0);
    if (!block || block.role === 'dialog') return true;
    const row = rowOf(layout, control);
    const entry = row && layout.contains(row, block) ? row : block;
    const words = wordsIn(layout, entry);
    const buttons = buttonsIn(layout, entry);
    const isAlike = (other: Element): boolean => other !== entry && buttonsIn(layout, other) === buttons;
    const isOther = words.some((each) => foreign.has(each)) || seriesWith(layout, entry)?.members.some(isAlike);
    return !isOther || words.some((each) => own.has(each));
  });
}
