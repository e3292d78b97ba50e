import { expect, test } from 'vitest';
import { parseIosSource } from '../../main/devices/ios/source.ts';
import { ground } from '../../main/grounding/ground.ts';
import { targetOf } from '../support/sketch.ts';

const view = (type, label, [x, y, width, height], inside = '', more = '') =>
  `<XCUIElementType${type} name="${label}" label="${label}" x="${x}" y="${y}" width="${width}" height="${height}" ${more}>${inside}</XCUIElementType${type}>`;
const text = (label, y) => view('StaticText', label, [70, y + 10, 150, 20]);
const cell = (y, height, inside) => view('Cell', '', [20, y, 350, height], inside);
const toggle = (label, y) =>
  cell(y, 44, view('Switch', label, [20, y, 350, 44], text(label, y) + view('Switch', '', [299, y + 6, 53, 31])));
const task = (label, y, symbol) => cell(y, 60, view('Button', symbol, [36, y + 18, 22, 22]) + text(label, y));

function screenOf(...cells) {
  const bar = view('NavigationBar', '', [0, 47, 390, 44], view('Button', 'Lists', [8, 47, 70, 44]));
  const list = view('CollectionView', '', [0, 91, 390, 700], cells.join(''));
  return parseIosSource(view('Application', 'App', [0, 0, 390, 844], bar + list));
}

function elementFor(screen, phrase, intent = 'tap') {
  const result = ground(targetOf(phrase), screen, intent);
  return result.kind === 'found' ? result.element : undefined;
}

test('a switch as wide as its row is worked by its knob', () => {
  const screen = screenOf(toggle('Reminders', 100), toggle('Sounds', 144));
  for (const phrase of ['Sounds', 'the switch next to Sounds', 'the second switch'])
    expect(elementFor(screen, phrase, 'toggle')?.bounds).toEqual([299, 150, 352, 181]);
});

test('a section title is no item, and a circle is a checkbox', () => {
  const screen = screenOf(
    cell(100, 40, text('TODAY', 100)),
    task('Milk', 140, 'circle'),
    task('Rent', 200, 'checkmark.circle.fill'),
  );
  expect(elementFor(screen, 'the first task')?.name).toBe('Milk');
  expect(elementFor(screen, 'the third task')).toBeUndefined();
  expect(elementFor(screen, 'Milk', 'toggle')).toMatchObject({ name: 'circle', checked: false });
  expect(elementFor(screen, 'the checkbox next to Rent')).toMatchObject({ checked: true });
});

test('the back button bears the title of the screen before', () => {
  expect(elementFor(screenOf(toggle('Sounds', 100)), 'the back button')?.name).toBe('Lists');
});
