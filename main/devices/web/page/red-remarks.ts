// Many forms mark an error by nothing but its colour.
import type { Item } from './item.ts';
import { styleOf } from './natives.ts';

const MOST_INDENT_PX = 24;
const OBJECTION =
  /^[^*]*(\b(must|should|required|invalid|valid|wrong|incorrect|please|enter|select|choose|not|cannot|too|least|already|missing)\b|n['’]t\b)/i;

function isRed(colour: string): boolean {
  const [first = 0, second = 0, third = 0] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
  // Tailwind 4 gives its colours as lightness, chroma and hue.
  if (colour.startsWith('oklch')) return second > 0.12 && third > 10 && third < 35;
  return (
    colour.startsWith('rgb') && first > 150 && Math.max(second, third) < first * 0.5 && Math.abs(second - third) < 45
  );
}

/** Gives a clue to each red text right under a field, if it objects or the field is red too. A shop's "Only 3 left" is red. */
export function markRedRemarks(items: Item[]): void {
  for (const [at, { facts, box, surface }] of items.entries()) {
    const field = items[at - 1];
    if (facts.role !== 'text' || facts.clickable || (field?.facts.role !== 'field' && field?.facts.role !== 'select'))
      continue;
    const gap = box[1] - field.box[3];
    const isUnder = gap > -2 && gap < box[3] - box[1] && Math.abs(box[0] - field.box[0]) < MOST_INDENT_PX;
    if (!isUnder || !/\p{L}{3}/u.test(facts.name) || !isRed(styleOf(surface).color)) continue;
    if (OBJECTION.test(facts.name) || isRed(styleOf(field.surface).borderBottomColor))
      facts.clues = `error-lookalike ${facts.clues ?? ''}`.trim();
  }
}
