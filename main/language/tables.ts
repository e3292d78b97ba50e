// Rows between bars, as the lines that they stand for: the steps of a test plan, or Gherkin's values for a form.
const ROW = /^\|(.*)\|$/;
const RULER = /^[\s|:-]+$/;
const COLUMNS = {
  number: /^(#|no\.?|id|step (#|no\.?|number))$/i,
  action: /^(test )?(steps?|actions?|description|instructions?)$/i,
  expected: /^(expected( results?| outcome| behaviou?r)?|results?|outcome)$/i,
};
const FIELD_HEADER = /^(field|label|name|key)\|value$/i;

type Column = keyof typeof COLUMNS;

const columnOf = (title: string): Column | undefined =>
  (Object.keys(COLUMNS) as Column[]).find((column) => COLUMNS[column].test(title.replaceAll('*', '')));

const asSentence = (cell: string): string => (/[.!?]$/.test(cell) ? cell : `${cell}.`);

function stepOf(cells: string[], columns: Column[]): string {
  const worded = (wanted: Column): string[] =>
    cells.filter((cell, at) => columns[at] === wanted && /\p{L}/u.test(cell) && !/^n\/a$/i.test(cell));
  const claims = worded('expected').map((cell) => (/^(verify|check|assert)\b/i.test(cell) ? cell : `Verify ${cell}`));
  return `- ${[...worded('action'), ...claims].map(asSentence).join(' ')}`;
}

/** Keeps the number of lines. A table with a column of any other kind is left as it is, and so is not understood. */
export function withoutTables(lines: string[]): string[] {
  let columns: Column[] | undefined;
  let isForForm = false;
  return lines.map((line) => {
    const cells = ROW.exec(line.trim())?.[1]
      ?.split('|')
      .map((cell) => cell.trim());
    if (!cells) {
      if (line.trim()) [columns, isForForm] = [undefined, /\b(fill|enter|complete)\w* .*:$/i.test(line.trim())];
      return line;
    }
    if (RULER.test(line) || (isForForm && FIELD_HEADER.test(cells.join('|')))) return '';
    if (columns) return stepOf(cells, columns);
    if (isForForm && cells.length === 2) return `${line.slice(0, line.indexOf('|'))}  - ${cells[0]}: “${cells[1]}”`;
    const titles = cells.map(columnOf);
    if (!titles.includes('action') || !titles.every((title) => title !== undefined)) return line;
    columns = titles;
    return '';
  });
}
