import { describe, expect, test } from 'vitest';
import { found, node, sketch } from '../support/sketch.ts';

const phone = (...nodes) => sketch(nodes, 'android');
const buttons = (...names) => phone(...names.map((name) => node('button', name)));
const tappable = (role, children, traits) => node(role, children, { clickable: true, ...traits });
const row = (title, ...parts) => tappable('row', [node('text', title), ...parts], { key: title });
const icon = (name, left, top, traits) => node('button', name, { bounds: [left, top, left + 40, top + 40], ...traits });

describe('a control that shows only a value goes by what the value is', () => {
  const screen = buttons('May 5, 2026', '9:00 AM', '10:30 AM', 'Germany', 'English (UK)', 'EUR', '+49', '1.5x');

  test.each([
    ['the date', 'May 5, 2026'],
    ['the start time', '9:00 AM'],
    ['the end time', '10:30 AM'],
    ['the time', 'ambiguous'],
    ['the arrival time', 'missing'],
    ['Change the country', 'Germany'],
    ['the language picker', 'English (UK)'],
    ['the currency', 'EUR'],
    ['the country code', '+49'],
    ['the playback speed', '1.5x'],
    ['Country', 'missing'],
  ])('%s is %s', (phrase, expected) => {
    expect(found(screen, phrase)).toBe(expected);
  });

  test('but not for a check', () => {
    expect(found(screen, 'the currency', 'read')).toBe('missing');
  });
});

test('a word for what the choices are need not be on the screen', () => {
  const screen = buttons('Ocean', 'Fire', 'Privacy');
  expect(found(screen, 'the ocean palette')).toBe('Ocean');
  expect(found(screen, 'the privacy policy')).toBe('missing');
});

test("a name may run over a control's texts", () => {
  const day = (...texts) =>
    tappable(
      'group',
      texts.map((text) => node('text', text)),
      { key: texts[1] },
    );
  const screen = phone(day('JUN', '22', 'MON'), day('JUN', '23', 'TUE'));
  expect(found(screen, 'June 23')).toBe('23');
  expect(found(screen, 'June 24')).toBe('missing');
});

test('a way of doing something is its button only where the screen offers the deed', () => {
  expect(found(phone(node('text', 'Export'), node('button', 'PDF')), 'Export as PDF')).toBe('PDF');
  expect(found(phone(node('text', 'Files'), node('button', 'PDF')), 'Export as PDF')).toBe('missing');
  expect(found(phone(node('text', 'Pay'), node('button', 'Visa')), 'Pay with Visa')).toBe('missing');
});

describe('ordinals', () => {
  const screen = phone(
    node('list', [
      node('group', [node('heading', 'Work')]),
      row('Report'),
      row('Slides'),
      node('group', [node('heading', 'Garden')]),
      row('Mow'),
    ]),
  );

  test.each([
    ['the first Garden task', 'Mow'],
    ['the second work item', 'Slides'],
    ['the third Work task', 'missing'],
    ['the first Kitchen task', 'missing'],
    ['the second chore', 'Slides'],
    ['the second star', 'missing'],
    ['the second overdue chore', 'missing'],
  ])('%s is %s', (phrase, expected) => {
    expect(found(screen, phrase)).toBe(expected);
  });
});

test('cards of several lines are told apart with no element for each', () => {
  const card = (title, top) => [
    node('text', title, { bounds: [10, top, 390, top + 24] }),
    node('text', 'Joined in May', { bounds: [10, top + 30, 390, top + 46] }),
    node('button', 'Remove', { bounds: [10, top + 52, 100, top + 90], key: title }),
  ];
  const screen = phone(...card('Ann', 0), ...card('Bob', 120), ...card('Cy', 240));
  expect(['Ann', 'Bob', 'Cy', 'Di'].map((name) => found(screen, `Remove for ${name}`))).toEqual([
    'Ann',
    'Bob',
    'Cy',
    'missing',
  ]);
});

test('a title that takes no taps stands for its Select button, and for no other', () => {
  const card = (title, label) =>
    node('row', [node('heading', title), node('button', label, { key: `${label} ${title}` })]);
  const screen = sketch([node('list', [card('Golf', 'Select'), card('Polo', 'Delete')])]);
  expect(found(screen, 'the Golf')).toBe('Select Golf');
  expect(found(screen, 'the Polo')).toBe('Polo');
});

test('the arrow of a row that lists none is the row', () => {
  const screen = phone(node('list', [row('Privacy'), row('Sound', node('switch'))]));
  expect(found(screen, 'the chevron next to Privacy')).toBe('Privacy');
  expect(found(screen, 'the chevron next to Sound')).toBe('missing');
});

test('a cross removes its row', () => {
  const entry = (title, top) => row(title, icon('×', 350, top, { key: `cross ${title}` }));
  const screen = phone(node('list', [entry('Milk', 0), entry('Eggs', 40)]));
  expect(found(screen, 'Remove next to Eggs')).toBe('cross Eggs');
  expect(found(screen, 'Remove')).toBe('missing');
  const orders = phone(
    node(
      'list',
      ['Milk', 'Eggs'].map((title, at) => row(title, icon('Cancel', 350, at * 40))),
    ),
  );
  expect(found(orders, 'Remove next to Eggs')).toBe('missing');
});

test('the best rated needs a rating in every row', () => {
  const films = (...ratings) =>
    phone(
      node(
        'list',
        ratings.map((rating, at) => row(`Film ${at}`, node('text', rating))),
      ),
    );
  expect(found(films('★ 7.4', '★ 8.1', '★ 6.9'), 'the top rated film')).toBe('Film 1');
  expect(found(films('★ 7.4', '★ 8.1', '★ 6.9'), 'the lowest rated film')).toBe('Film 2');
  expect(found(films('★ 7.4', 'New', '★ 6.9'), 'the top rated film')).toBe('missing');
});

test('a key goes by its code and a noun that the screen uses', () => {
  const screen = phone(node('text', 'Seats'), node('group', [node('button', 'B1'), node('button', 'B2')]));
  expect(found(screen, 'seat B2')).toBe('B2');
  expect(found(screen, 'gate B2')).toBe('missing');
});

test('a setting is not the one with a word more in the middle', () => {
  const screen = phone(node('list', [row('Set time zone automatically', node('switch'))]));
  expect(found(screen, 'Set time automatically', 'toggle')).toBe('missing');
});

test("a calendar's title says the month of its days", () => {
  const screen = phone(
    icon('‹', 0, 0),
    node('text', 'March 2027'),
    icon('›', 360, 0),
    icon('9', 0, 90),
    icon('10', 40, 90),
  );
  const phrases = ['March 10', '10 March 2027', 'April 10', 'March 10, 2026', 'the next month arrow'];
  expect(phrases.map((phrase) => found(screen, phrase))).toEqual(['10', '10', 'missing', 'missing', '›']);
});

test("a form's title says whose its fields are", () => {
  const fields = ['Title', 'Note'].map((name) => node('field', name));
  const screen = sketch([node('dialog', [node('text', 'New note'), node('text', 'Fill this in'), ...fields])]);
  expect(found(screen, 'the note title', 'type')).toBe('Title');
  expect(found(screen, 'the job title', 'type')).toBe('missing');
});

test('an icon that a row lacks is not the row', () => {
  const screen = phone(node('list', [row('Ann', icon('Like', 300, 0)), row('Bob', icon('Like', 300, 40))]));
  expect(found(screen, "the bookmark on Ann's post")).toBe('missing');
});

test('From and To are the origin and the destination', () => {
  const screen = sketch([node('select', 'From'), node('select', 'To'), node('field', 'Departure')]);
  expect(['the origin', 'the destination'].map((phrase) => found(screen, phrase, 'set'))).toEqual(['From', 'To']);
});

test('an icon is known whatever language labels it', () => {
  const screen = phone(icon('上へ移動', 100, 0), icon('Suchen', 300, 0), node('button', 'Löschen'));
  const phrases = ['the back arrow', 'the magnifying glass', 'the search icon', 'the trash can', 'Search'];
  expect(phrases.map((phrase) => found(screen, phrase))).toEqual([
    '上へ移動',
    'Suchen',
    'Suchen',
    'missing',
    'missing',
  ]);
});

test('a price is not the name of a product whose name takes the taps', () => {
  const product = (name, price) => node('row', [node('button', name), node('text', price)]);
  const screen = sketch([node('list', [product('Keyboard', '$89.00'), product('Desk Lamp', '$24.00')])]);
  expect(found(screen, 'the name of the first product', 'read')).toBe('Keyboard');
});

test('the verification field is the one for the code', () => {
  expect(found(sketch([node('field', 'Code')]), 'the verification field', 'type')).toBe('Code');
});

test('the only field takes free text where it asks for nothing else', () => {
  expect(found(phone(node('field', 'Ask anything')), 'the message field', 'type')).toBe('Ask anything');
  expect(found(phone(node('field', 'Email')), 'the message field', 'type')).toBe('missing');
});

test.each([
  ['the Workouts tab', node('button', 'Start workout')],
  ['the checkmark', node('button', 'Save expense')],
  ['the X', node('button', 'Cancel')],
  ['the X', icon('1.0x', 0, 0)],
  ['Calendar', icon('Date', 0, 0)],
  ['the eye icon', icon('', 200, 300, { id: 'internal_image_view' })],
  ['the FAB', icon('Add', 300, 0)],
  ['7', node('button', '24*7')],
  ['Add sound', node('button', 'Add')],
  ['the full name field', node('field', 'Model name')],
])('%s is not something that only sounds like it', (phrase, control) => {
  expect(found(phone(control), phrase)).toBe('missing');
});

describe('other ways to point', () => {
  const screen = phone(
    icon('Navigate up', 0, 0),
    icon('Like', 300, 0),
    icon('Help', 350, 0),
    node('list', [row('Blue train', icon('Settings', 350, 40, { key: 'gear' })), row('Kind of blue'), row('So what')]),
    node('field', 'Email'),
    node('field', 'Phone'),
  );

  test.each([
    ['the little red heart', 'Like'],
    ['the arrow pointing left', 'Navigate up'],
    ['the top-left arrow', 'Navigate up'],
    ["the toolbar's back button", 'Navigate up'],
    ['the "?" icon', 'Help'],
    ['the icon that looks like a gear', 'gear'],
    ['the icon at the end of the Blue train row', 'gear'],
    ['the next row after Kind of blue', 'So what'],
    ['the song at position 2', 'Kind of blue'],
    ['the last song shown', 'So what'],
    ['the song starting with "Blue"', 'Blue train'],
    ['the song starting with "what"', 'missing'],
    ['the lower field', 'Phone'],
  ])('%s is %s', (phrase, expected) => {
    expect(found(screen, phrase)).toBe(expected);
  });
});
