// Whether the rows of the main list are sorted.
import type { Element } from '../../domain/screen.ts';
import { timesOf } from '../dates.ts';
import { isInput, labelOf, type Layout } from '../layout.ts';
import { areaOf } from './areas.ts';
import { compare, sizesOf } from './compare.ts';
import { textOn } from './passages.ts';
import { findCollection } from './things/collections.ts';
import { columnCalled, headersOver } from './things/properties.ts';
import { valuesOf } from './things/ranks.ts';
import { listOf, type Thing } from './things/thing.ts';
import { type CheckOf, decide, quoted, undecidable, type Verdict } from './verdict.ts';

/** Orders that no row shows, so that only the control that sets them can tell. */
const UNSEEN_ORDERS =
  /^(best match|relevance|most relevant|popularity|most popular|popular|featured|recommended|trending)$/i;

const rowsOf = (layout: Layout): Thing[] =>
  findCollection(layout, areaOf(layout, undefined) ?? [], 'rows')?.things ?? [];

/** The heading of the main table's column of that name. */
export function findColumn(layout: Layout, name: string): Element | undefined {
  const [first] = rowsOf(layout);
  return first && columnCalled(headersOver(layout, first.element), name);
}

/** How each value compares with the next: amounts by size, dates by time, words as a dictionary has them. */
function stepsOf(values: string[]): number[] | undefined {
  const sizes = sizesOf(values) ?? timesOf(values);
  if (sizes) return sizes.slice(1).map((size, at) => (sizes[at] ?? 0) - size);
  const words = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });
  const areWords = values.every((value) => /^[^\d]*\p{L}/u.test(value));
  return areWords ? values.slice(1).map((value, at) => words.compare(values[at] ?? '', value)) : undefined;
}

function checkSortControl(check: CheckOf<'sorted'>, layout: Layout): Verdict {
  const shown = layout.elements.filter(({ covered }) => !covered);
  const control = shown.find((element, at) => {
    const isSorter = shown
      .slice(Math.max(0, at - 1), at + 2)
      .some((near) => /\bsort/i.test(`${labelOf(near)} ${near.id}`));
    const choice = (element.value ?? textOn(element)).replace(/^sort(ed)?( by)?:? /i, '');
    const isOffered = isInput(element) ? element.checked === false : element.role === 'option' && !element.selected;
    return isSorter && !isOffered && compare(choice, 'equals', check.by);
  });
  return control
    ? decide(check, true, `The control for sorting reads ${quoted(control.value ?? textOn(control))}`, {
        element: control,
      })
    : undecidable(`Nothing on the screen tells whether the order is by ${check.by}`);
}

export function checkSorted(check: CheckOf<'sorted'>, layout: Layout): Verdict {
  if (UNSEEN_ORDERS.test(check.by)) return checkSortControl(check, layout);
  const rows = rowsOf(layout);
  const values = valuesOf(layout, rows, check.by.toLowerCase());
  if (!values) return undecidable(`Not every row tells its ${check.by}`);
  if (new Set(values).size < 2) return undecidable(`An order shows only in rows that differ in their ${check.by}`);
  const steps = stepsOf(values);
  const listed = listOf(values.map(quoted));
  if (!steps) return undecidable(`There is no telling how ${listed} should be ordered`);
  const runs = { ascending: steps.every((step) => step <= 0), descending: steps.every((step) => step >= 0) };
  const isSorted = check.direction ? runs[check.direction] : runs.ascending || runs.descending;
  return decide(check, isSorted, `By ${check.by}, the ${rows.length} rows begin ${listed}`, {
    element: rows[0]?.element,
  });
}
