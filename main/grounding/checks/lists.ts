// Claims about every row of a list: that they are sorted, or that they all say something.
import type { Element } from '../../domain/screen.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import type { Layout } from '../layout.ts';
import { titleIn } from '../parts.ts';
import { inReadingOrder, inSameColumn } from '../space.ts';
import { sameWords, wordingOf } from '../words.ts';
import { areaOf } from './areas.ts';
import { numberIn } from './compare.ts';
import { findCounted, ROWS } from './counts.ts';
import { findImplied } from './implied-values.ts';
import { textIn, textOn } from './passages.ts';
import { type CheckOf, decide, quoted, undecidable, type Verdict } from './verdict.ts';

const DATE = /\b\d{4}[-/]\d\d?[-/]\d\d?\b|\b\p{L}{3,9}\.? \d\d?, \d{4}\b|\b\d\d? \p{L}{3,9} \d{4}\b/u;
const VALUES_QUOTED = 8;

function rowsOf(layout: Layout, things: Filled<Target>): Element[] {
  const rows = findCounted(layout, things, areaOf(layout, undefined) ?? []) ?? [];
  return inReadingOrder(rows, ({ bounds }) => bounds);
}

/** The heading of the main table's column of that name. */
export function findColumn(layout: Layout, name: string): Element | undefined {
  const [first] = rowsOf(layout, ROWS);
  const table = layout.closest(first, ({ role }) => role === 'list');
  const { keys } = wordingOf(name);
  return layout.elements
    .slice(table?.index ?? Infinity, first?.index)
    .find((element) => sameWords(wordingOf(textOn(element)).keys, keys));
}

/** What each row has for a name: its cell in that column, its title, or the value that is labelled or shaped so. */
function valuesBy(layout: Layout, rows: Element[], name: string): (string | undefined)[] {
  const column = findColumn(layout, name);
  return rows.map((row) => {
    if (column) {
      const cell = layout.childrenOf(row).find(({ bounds }) => inSameColumn(bounds, column.bounds));
      return cell && textOn(titleIn(layout, cell) ?? cell);
    }
    if (/^(name|title)$/i.test(name)) return textOn(titleIn(layout, row) ?? row);
    if (/^date$/i.test(name)) return DATE.exec(textIn(layout, row))?.[0];
    const parts = layout.subtreeOf(row).filter(({ struckThrough }) => !struckThrough);
    const values = new Set(findImplied(layout, {}, name, parts).map(({ value }) => value));
    return values.size === 1 ? [...values][0] : undefined;
  });
}

/** Amounts by size, dates by time, and words as a dictionary has them. Undefined for a mixture, or a date such as 1/2/03. */
function comparerFor(values: string[]): ((a: string, b: string) => number) | undefined {
  const timeOf = (value: string): number => (DATE.test(value) ? Date.parse(value) : Number.NaN);
  const sizeOf = [numberIn, timeOf].find((measure) => values.every((value) => !Number.isNaN(measure(value))));
  if (sizeOf) return (a, b) => sizeOf(a) - sizeOf(b);
  return values.every((value) => /^[^\d]*\p{L}/u.test(value))
    ? new Intl.Collator('en', { numeric: true, sensitivity: 'base' }).compare
    : undefined;
}

export function checkSorted(check: CheckOf<'sorted'>, layout: Layout): Verdict {
  const rows = rowsOf(layout, ROWS);
  const values = valuesBy(layout, rows, check.by).filter((value) => value !== undefined);
  if (values.length < rows.length) return undecidable(`Not every row tells its ${check.by}`);
  if (new Set(values).size < 2) return undecidable(`An order shows only in rows that differ in their ${check.by}`);
  const compare = comparerFor(values);
  const listed = values.slice(0, VALUES_QUOTED).map(quoted).join(', ');
  if (!compare) return undecidable(`There is no telling how ${listed} should be ordered`);
  const steps = values.slice(1).map((value, at) => compare(values[at] ?? '', value));
  const runs = { ascending: steps.every((step) => step <= 0), descending: steps.every((step) => step >= 0) };
  const isSorted = check.direction ? runs[check.direction] : runs.ascending || runs.descending;
  return decide(check, isSorted, `By ${check.by}, the ${rows.length} rows begin ${listed}`, { element: rows[0] });
}
