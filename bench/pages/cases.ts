// Turns what a page's DOM says into steps whose right outcome is known, each with a twin that must not pass.
import type { Rect } from '../../main/domain/geometry.ts';
import type { Control, Item, Survey, Table } from './survey.ts';
import { ACTIONS, CLAIMS } from './wordings.ts';

export interface Case {
  kind: string;
  step: string;
  /** Whether a claim is true, or where an action belongs: nowhere, if its target is not on the page. */
  right: boolean | Rect[];
}

const MOST_CONTROLS = 6;

const isName = (text = ''): boolean => /^\p{Lu}[\p{L} &-]{2,28}$/u.test(text);
const isValue = (text = ''): boolean => /^[^"]{1,30}$/.test(text) && /[\p{L}\d]/u.test(text);
const mentions = (text: string, part: string): boolean => text.toLowerCase().includes(part.toLowerCase());
const isOnce = ({ writing }: Survey, text: string): boolean => writing.split(text.toLowerCase()).length === 2;
const worded = (wording: string, words: object): string =>
  wording.replace(/^!/, '').replace(/\{(\w+)\}/g, (_, name) => Reflect.get(words, name));

function claims(kind: keyof typeof CLAIMS, isTrue: boolean, words: object): Case[] {
  return CLAIMS[kind].map((wording) => ({
    kind,
    step: worded(wording, words),
    right: isTrue !== wording.startsWith('!'),
  }));
}

function actions({ noun, label, checked }: Control, right: Rect[]): Case[] {
  const kind = noun === 'field' ? 'type' : noun === 'checkbox' ? 'tick' : 'tap';
  return checked ? [] : ACTIONS[kind].map((wording) => ({ kind, step: worded(wording, { noun, label }), right }));
}

function casesOfControl(control: Control, page: Survey): Case[] {
  const { label, value, checked } = control;
  const other = page.controls.find((each) => isValue(each.value) && !mentions(value ?? '', each.value ?? ''));
  return [
    ...actions(control, control.boxes),
    ...claims('control', true, control),
    ...(checked === undefined ? [] : claims('ticked', checked, control)),
    ...(value === undefined ? [] : claims('empty', !value, control)),
    ...(isValue(value) ? claims('value', true, control) : []),
    ...(value !== undefined && other ? claims('value', false, { label, value: other.value }) : []),
  ];
}

function casesOfTable({ headings, rows }: Table, page: Survey): Case[] {
  const [row, next] = rows;
  if (!row || !next || rows.some(({ length }) => length !== headings.length)) return [];
  const counts = page.source.split('<table').length === 2 ? [rows.length, rows.length + 1] : [];
  const title = row.find((cell) => isName(cell) && isOnce(page, cell));
  const cells = row.flatMap((value, at) => {
    const column = headings[at];
    if (!title || value === title || !isName(column) || !isValue(value)) return [];
    const isOther = (cell: string): boolean => cell !== title && isValue(cell) && !mentions(value, cell);
    const others = [next.slice(at, at + 1), row].flatMap((near) => near.find(isOther) ?? []);
    return [value, ...others].flatMap((said) => claims('cell', said === value, { title, column, value: said }));
  });
  return [...counts.flatMap((count) => claims('rows', count === rows.length, { count })), ...cells];
}

function casesOfList(items: Item[], page: Survey): Case[] {
  const titles = items.map(({ texts }) => texts.slice(0, 2).find((text) => isName(text) && isOnce(page, text)));
  const [[first, second], [title, next]] = [items, titles];
  if (!first || !second || titles.includes(undefined)) return [];
  const own = first.texts.find((text) => text !== title && isValue(text));
  const other = second.texts.find((text) => text !== next && isValue(text) && !mentions(first.texts.join(' '), text));
  return [
    ...[own, other].flatMap((value) =>
      value ? claims('item', value === own, { title, value, noun: first.noun }) : [],
    ),
    ...claims('order', true, { title, next }),
    ...claims('order', false, { title: next, next: title }),
  ];
}

/** `elsewhere` are the controls of the app's other pages, which must not be found on this one. */
export function casesOf(page: Survey, elsewhere: Control[]): Case[] {
  const named = page.controls.filter(({ label }) => isName(label) && isOnce(page, label));
  const absent = elsewhere.filter(({ label }) => isName(label) && !mentions(page.source, label.replace(/ .*/, '')));
  const some = (controls: Control[]): Control[] =>
    [...Map.groupBy(controls, ({ noun }) => noun).values()].flatMap((alike) => alike.slice(-MOST_CONTROLS));
  return [
    ...some(named).flatMap((control) => casesOfControl(control, page)),
    ...some(absent).flatMap((control) => [...actions(control, []), ...claims('control', false, control)]),
    ...page.tables.flatMap((table) => casesOfTable(table, page)),
    ...page.lists.flatMap((items) => casesOfList(items, page)),
  ];
}
