// Claims that tie values to one row, or to its columns.
import type { Phrase, Trait } from '../../domain/check.ts';
import type { Element } from '../../domain/screen.ts';
import { fill, type Filled } from '../../domain/text.ts';
import { namedIn, readRowClaims, type RowClaim, type RowWords } from '../../language/grammar/claims/rows.ts';
import { type Layout, once } from '../layout.ts';
import { markedRowOf, rowOf } from '../members.ts';
import { titleIn } from '../parts.ts';
import { tableOf } from '../tables.ts';
import { plain } from '../words.ts';
import { areaOf, contentOf } from './areas.ts';
import { tablesOn } from './columns.ts';
import type { Holding } from './labelled-values.ts';
import { findPassages, textOn } from './passages.ts';
import { mayGoOn } from './things/claims.ts';
import { namesRow } from './things/nouns.ts';
import { columnCalled, propertyOf } from './things/properties.ts';
import { findAllTraits } from './things/selection.ts';
import { bearing, nameOf, type Thing, thingAt, wholeOf } from './things/thing.ts';
import { decide, missing, quoted, sentenceOf, undecidable, type Verdict } from './verdict.ts';

type Claim = Filled<RowClaim>;

const ANY_ROW = /\b((an?|one|no) (row|entry|record|line|item|card)|one of the (rows|entries|items|cards)) /i;

const wordsIn = (elements: Element[]): Set<string> => new Set(elements.map((element) => plain(textOn(element))));

const headingsOn = once((layout: Layout) => wordsIn(tablesOn(layout).flatMap(({ headers }) => headers)));
const cellsOn = once((layout: Layout) =>
  wordsIn(tablesOn(layout).flatMap(({ rows }) => rows.flatMap((row) => layout.subtreeOf(row)))),
);

const listedOn = once((layout: Layout) =>
  cellsOn(layout).union(
    wordsIn(contentOf(layout).filter((text) => /^[\p{Lu}\p{Sc}\d]/u.test(text.name) && rowOf(layout, text))),
  ),
);

const columnsOf = (traits: Filled<Trait>[]): string[] =>
  traits.flatMap((trait) => (trait.kind === 'value' && trait.name) || []);

/** Undefined where the sentence cannot be about a row, which spares reading it again. */
function rowWordsFor(sentence: readonly Filled<Phrase>[], layout: Layout): RowWords | undefined {
  const written = plain(sentenceOf({ sentence }));
  if (
    !ANY_ROW.test(written) &&
    !headingsOn(layout)
      .values()
      .some((heading) => written.includes(heading))
  )
    return undefined;
  return {
    isHeading: (words) => headingsOn(layout).has(plain(words)),
    isCell: (words) => (ANY_ROW.test(written) ? listedOn : cellsOn)(layout).has(plain(words)),
  };
}

/** Undefined if the sentence is not of that kind, or names no row of the screen. */
export function checkRow(sentence: readonly Filled<Phrase>[], layout: Layout): Verdict | undefined {
  const words = rowWordsFor(sentence, layout);
  for (const claim of words ? readRowClaims(sentence, words) : []) {
    const verdict = judge(fill(claim, String), layout);
    if (verdict) return verdict;
  }
  return undefined;
}

/** A wording that no rule knows may name a column and two values of a row, neither of which is in that column. */
export function doubtOfColumn(sentence: readonly Filled<Phrase>[], layout: Layout): Verdict | undefined {
  const words = rowWordsFor(sentence, layout);
  const { columns: [column, otherColumn] = [], values = [] } = words ? namedIn(sentence, words) : {};
  if (column === undefined || otherColumn !== undefined || values.length !== 2) return undefined;
  const has = (parts: Element[], value: string): boolean => findPassages(layout, parts, value).length > 0;
  const cells = rowsWith(layout, [column])
    .flat()
    .filter(({ parts }) => values.every((value) => has(parts, value)))
    .flatMap((row) => propertyOf(layout, row, column));
  const isMeant = ({ element, value: own }: Holding): boolean =>
    namesRow(column, own) || values.some((value) => has(layout.subtreeOf(element), value));
  const [cell] = cells;
  return cell && !cells.some(isMeant)
    ? undecidable(`The ${quoted(column)} of that row reads ${quoted(cell.value)}`, [cell.element])
    : undefined;
}

/** Whether one verdict rests on a table's row, and the other on a line that is in no list. */
export function isBesideTables(layout: Layout, { element: row }: Verdict, { element: other }: Verdict): boolean {
  return Boolean(row && other && !tableOf(layout, other) && !layout.contains(other, row));
}

/** The rows of each table that has these columns. */
function rowsWith(layout: Layout, columns: string[]): Thing[][] {
  return tablesOn(layout)
    .filter(({ headers }) => columns.every((name) => columnCalled(headers, name)))
    .map(({ rows }) => rows.map((row) => wholeOf(layout, row)));
}

function judge(claim: Claim, layout: Layout): Verdict | undefined {
  const columns = columnsOf([...claim.row.traits, ...claim.traits]);
  if (columns.length === 0 && (claim.exists === undefined || claim.traits.length < 2)) return undefined;
  const { scope } = claim.row;
  const area = scope ? areaOf(layout, scope) : contentOf(layout);
  if (!area) return scope && missing(layout, scope);
  const among = new Set(area);
  const tables = rowsWith(layout, columns).map((rows) => rows.filter(({ element }) => !scope || among.has(element)));
  if (claim.exists !== undefined)
    return judgeAny(claim, layout, columns.length > 0 ? tables.flat() : rowsMentioning(layout, area, claim.traits));

  const findings = tables
    .flatMap((rows) => rowsMeant(claim, layout, rows))
    .map((row) => ({ row, ...findAllTraits(layout, row, traitsOn(layout, row, claim.traits), []) }));
  const [first] = findings;
  if (first?.has === undefined) return undefined;
  const rows = findings.map(({ row }) => row.element);
  if (findings.some(({ has }) => has !== first.has))
    return undecidable(`${findings.length} rows fit, and they differ`, rows);
  return decide({}, first.has, `The row of ${nameOf(layout, first.row)} ${first.evidence}`, { element: rows[0] });
}

const valuesOf = (traits: Filled<Trait>[]): string[] =>
  traits.flatMap((trait) => (trait.kind === 'value' ? trait.expected : []));

function rowsMentioning(layout: Layout, area: Element[], traits: Filled<Trait>[]): Thing[] {
  return valuesOf(traits)
    .flatMap((value) => findPassages(layout, area, value))
    .filter(({ element }) => element.role !== 'heading' || markedRowOf(layout, element))
    .map(({ element }) => thingAt(layout, element));
}

function rowsMeant({ row: { place, traits } }: Claim, layout: Layout, rows: Thing[]): Thing[] {
  if (place !== undefined) return [rows.at(place > 0 ? place - 1 : place) ?? []].flat();
  const values = valuesOf(traits.filter(({ negated }) => !negated));
  // "Ann" is not the row of Ann Lee where there is one of Ann, nor the row of someone whose manager she is.
  const fitting = values.reduce(
    (left, value) => bearing(layout, left, value),
    rows.filter((row) => findAllTraits(layout, row, traits, []).has),
  );
  const titled = fitting.filter(({ element }) =>
    values.some((value) => plain(titleIn(layout, element)?.name ?? '') === plain(value)),
  );
  return titled.length > 0 ? titled : fitting;
}

/** "Ann's order is Shipped" is about her whole row, though a column is called Order. */
function traitsOn(layout: Layout, row: Thing, traits: Filled<Trait>[]): Filled<Trait>[] {
  return traits.map((trait) => {
    if (trait.kind !== 'value' || !trait.name || /\d/.test(trait.expected)) return trait;
    const [cell] = propertyOf(layout, row, trait.name);
    return namesRow(trait.name, cell?.value ?? '') ? { ...trait, name: undefined } : trait;
  });
}

function judgeAny({ traits, exists }: Claim, layout: Layout, rows: Thing[]): Verdict | undefined {
  const denial = { negated: !exists };
  const findings = rows.map((row) => ({ row, ...findAllTraits(layout, row, traits, []) }));
  const found = findings.find(({ has }) => has);
  if (found) {
    const evidence = `The row of ${nameOf(layout, found.row)} ${found.evidence}`;
    return decide(denial, true, evidence, { element: found.row.element });
  }
  const elements = rows.map(({ element }) => element);
  if (rows.length === 0) return undefined;
  const evidence = `No row has ${valuesOf(traits).map(quoted).join(' and ')}`;
  return findings.some(({ has }) => has === undefined) || mayGoOn(layout, elements)
    ? undecidable(evidence)
    : decide(denial, false, evidence, { byAbsence: true });
}
