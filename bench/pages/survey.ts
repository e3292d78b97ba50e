// What a page's DOM says, found without Tapdeck's own reading of it. It runs in the browser, and so imports nothing.
import type { Rect } from '../../main/domain/geometry.ts';

export interface Control {
  noun: 'button' | 'link' | 'field' | 'checkbox';
  label: string;
  /** Where a tap works it: on itself, or on its label. */
  boxes: Rect[];
  value?: string;
  checked?: boolean;
}

export interface Table {
  headings: string[];
  rows: string[][];
}

/** One of three or more siblings that are built alike. */
export interface Item {
  noun: 'row' | 'item' | 'card';
  texts: string[];
}

export interface Survey {
  /** All that is written on the page, in lower case. */
  writing: string;
  /** The same, with what is hidden and what is only in attributes. */
  source: string;
  controls: Control[];
  tables: Table[];
  lists: Item[][];
}

export function survey(): Survey {
  const { body } = document;
  const textOf = (element: HTMLElement | undefined): string => element?.innerText.replace(/\s+/g, ' ').trim() ?? '';
  const boxOf = (element: Element): Rect => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return [left, top, right, bottom];
  };
  const isOnTop = (element: Element): boolean => {
    const [left, top, right, bottom] = boxOf(element);
    const isDrawn = element.checkVisibility({ opacityProperty: true }) && right - left > 3;
    return isDrawn && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  };
  const all = <Kind extends HTMLElement>(selector: string, root: Element = body): Kind[] => [
    ...root.querySelectorAll<Kind>(selector),
  ];

  const tapped = all('a[href], button:enabled')
    .filter((control) => isOnTop(control) && !control.querySelector('[class*=material], img'))
    .map((control): Control => {
      const noun = control.matches('button, [role=button], .btn') ? 'button' : 'link';
      return { noun, label: textOf(control), boxes: [boxOf(control)] };
    });
  const inputs = all<HTMLInputElement>('input:enabled:is([type=text], [type=email], [type=checkbox]):not([readonly])')
    .filter((input) => input.labels?.length === 1 && [input, ...input.labels].some(isOnTop))
    .map((input): Control => {
      const [label] = input.labels ?? [];
      const place = { label: textOf(label).replace(/ ?[:*]$/, ''), boxes: [input, label ?? input].map(boxOf) };
      return input.type === 'checkbox'
        ? { ...place, noun: 'checkbox', checked: input.checked }
        : { ...place, noun: 'field', value: input.value };
    });

  const cellsOf = (row: HTMLTableRowElement): string[] =>
    [...row.cells].map((cell) => (cell.checkVisibility() ? textOf(cell) : ''));
  const tables = all<HTMLTableElement>('table')
    .filter((table) => table.checkVisibility() && table.tHead?.rows.length === 1 && table.tBodies.length === 1)
    .map((table) => {
      const [headings = [], ...rows] = all<HTMLTableRowElement>('thead tr, tbody tr', table).map(cellsOf);
      return { headings, rows };
    });

  const itemOf = (block: Element): Item => ({
    noun: block.matches('tr') ? 'row' : block.matches('li') ? 'item' : 'card',
    texts: all(':not(:has(*), option, [class*=material], svg *)', block).filter(isOnTop).map(textOf).filter(Boolean),
  });
  const lists = all('*')
    .flatMap((parent) => [...Map.groupBy(parent.children, (child) => child.localName + child.className).values()])
    .filter(
      (blocks) => blocks.length > 2 && blocks.every((block) => !block.querySelector('input:not([type=checkbox])')),
    )
    .map((blocks) => blocks.map(itemOf))
    .filter((items) => items.every(({ texts }) => texts.length > 1 && texts.length < 12));

  const [writing, source] = [textOf(body), body.innerHTML].map((text) => text.toLowerCase());
  return { writing, source, controls: [...tapped, ...inputs], tables, lists };
}
