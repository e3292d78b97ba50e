import { describe, expect, test } from 'vitest';
import { found, node, sketch } from '../support/sketch.ts';

describe('rows that have no element of their own', () => {
  const row = (title, top, control) => [
    node('text', title, { bounds: [16, top, 200, top + 24] }),
    node('text', `All about ${title.length} things`, { bounds: [16, top + 24, 300, top + 40] }),
    ...(control ? [node(...control, { key: `${control[0]} ${title}`, bounds: [330, top + 4, 390, top + 44] })] : []),
  ];
  const list = (control) =>
    sketch(
      [node('group', [...row('Rent', 0, control), ...row('Gym', 80), ...row('Insurance', 160, control)])],
      'android',
    );

  test('a switch goes by the title of its row, not only by the nearer description', () => {
    expect(found(list(['switch']), 'Insurance', 'toggle')).toBe('switch Insurance');
    expect(found(list(['switch']), 'Gym', 'toggle')).toBe('missing');
  });

  test('are counted, and keep their controls to themselves', () => {
    const screen = list(['button', 'Delete']);
    expect(found(screen, 'the trash can on the last reminder')).toBe('button Insurance');
    expect(found(screen, 'Delete the Rent reminder')).toBe('button Rent');
    expect(found(screen, 'Delete for Gym')).toBe('missing');
    expect(found(screen, 'Delete the Gym reminder')).toBe('missing');
  });
});

describe('a row by what it shows', () => {
  const orders = (...rows) =>
    sketch([
      node(
        'list',
        'Orders',
        rows.map(([name, ...cells]) => node('row', [node('link', name), ...cells.map((cell) => node('text', cell))])),
      ),
    ]);
  const screen = orders(
    ['Ann', 'Mar 3, 2026', '$1,200.00', 'Paid'],
    ['Bob', 'Apr 1, 2026', '$89.50', 'Pending'],
    ['Cy', 'Jan 9, 2026', '$310.00', 'Paid'],
  );

  test.each([
    ['the most recent order', 'Bob'],
    ['the oldest order', 'Cy'],
    ['the cheapest order', 'Bob'],
    ['the second cheapest order', 'Cy'],
    ['the most expensive order', 'Ann'],
    ['the order with status Pending', 'Bob'],
    ['the row where the customer is Cy', 'Cy'],
    ["Ann's order", 'Ann'],
    ['the middle row', 'Bob'],
    ['the order with status Refunded', 'missing'],
    ['the row where the status is not Paid', 'missing'],
  ])('%s is %s', (phrase, expected) => {
    expect(found(screen, phrase)).toBe(expected);
  });

  test('a rank needs the screen to tell it', () => {
    expect(found(orders(['Ann', 'Paid'], ['Bob', 'Paid']), 'the most recent order')).toBe('missing');
    expect(found(orders(['Ann', '$5'], ['Bob', '$5'], ['Cy', '$9']), 'the cheapest order')).toBe('missing');
  });

  test('the last message of a chat is its last bubble', () => {
    const bubble = (text) => node('group', { clues: 'bubble' }, [node('text', text)]);
    const chat = sketch([
      node('group', [bubble('Hi'), bubble('Lunch?')]),
      node('field', 'Message'),
      node('button', 'Send'),
    ]);
    expect(found(chat, 'the last message')).toBe('Lunch?');
    expect(found(chat, 'the newest message')).toBe('Lunch?');
  });
});

test('a tab is in the bar, even where a button has its name', () => {
  const tab = (name, selected) =>
    node('group', { clickable: true, selected }, [node('text', name, { key: `${name} tab` })]);
  const bar = node('group', { across: true }, [tab('Home', true), tab('Search'), tab('Library')]);
  const screen = sketch([node('button', 'Search', { key: 'button' }), bar], 'android');
  expect(found(screen, 'the Search tab')).toBe('Search tab');
  expect(found(screen, 'the Search button')).toBe('button');
});

test('a card that holds a list is not itself the item', () => {
  const file = (name, size) => node('button', `${name} ${size}`, [node('text', name), node('text', size)]);
  const files = node('group', [file('Plan', '2 MB'), file('Guide', '1 MB'), file('Photo', '4 MB')]);
  const screen = sketch([node('row', { clues: 'card', across: false }, [node('button', 'My Drive'), files])]);
  expect(found(screen, 'the last file')).toMatch(/^Photo/);
  expect(found(screen, 'the Guide file')).toMatch(/^Guide/);
});

test('time slots are told by their times, and a calendar is none', () => {
  const days = node(
    'group',
    ['28', '29', '30'].map((day) => node('button', day)),
  );
  const slots = node('group', { across: true }, [
    node('button', '9:00', { disabled: true }),
    node('button', '9:30'),
    node('button', '10:00'),
  ]);
  expect(found(sketch([days, slots]), 'the first available time slot')).toBe('9:30');
  expect(found(sketch([node('heading', 'Pick a time'), days]), 'the last time slot')).toBe('missing');
});

test('a box in a table goes by its column', () => {
  const row = (name) =>
    node('row', [node('text', name), ...['email', 'push'].map((by) => node('checkbox', { key: `${name} ${by}` }))]);
  const header = node(
    'group',
    { across: true },
    ['Type', 'Email', 'Push'].map((name) => node('text', name)),
  );
  const screen = sketch([node('list', [header, node('group', [row('News'), row('Orders')])])]);
  expect(found(screen, 'the Push checkbox in the Orders row', 'toggle')).toBe('Orders push');
  expect(found(screen, 'the SMS checkbox in the Orders row', 'toggle')).toBe('missing');
});

test('the items of a tab bar are its tabs, not the rows over it', () => {
  const tab = (name, at) =>
    node('group', { key: name, clickable: true, bounds: [at * 133, 740, at * 133 + 133, 800] }, [
      node('text', name, { bounds: [at * 133, 760, at * 133 + 133, 780] }),
    ]);
  const rows = ['Milk', 'Eggs', 'Tea'].map((name, at) =>
    node('row', name, { clickable: true, bounds: [0, 500 + at * 60, 400, 560 + at * 60] }),
  );
  const bar = node('group', { bounds: [0, 740, 400, 800] }, ['Home', 'Saved', 'More'].map(tab));
  const screen = sketch([node('list', rows), bar], 'android');
  expect(found(screen, 'the first item in the tab bar')).toBe('Home');
  expect(found(screen, 'the last icon in the bottom navigation')).toBe('More');
});

test('a switch that bears its label is the one next to it', () => {
  const row = (name) => node('row', [node('text', name), node('switch', name, { key: `${name} switch` })]);
  expect(found(sketch([node('list', [row('Sound'), row('Haptics')])], 'ios'), 'the switch next to Sound')).toBe(
    'Sound switch',
  );
});

test('a button that is named like a listed thing is found in its row', () => {
  const card = (name) => node('row', [node('text', name), node('button', 'Message', { key: `message ${name}` })]);
  expect(found(sketch([node('list', [card('Ann Lee'), card('Bob Ray')])]), 'Message for Bob Ray')).toBe(
    'message Bob Ray',
  );
});

test('a row that has no Play button is played by a tap', () => {
  const screen = sketch([
    node(
      'list',
      ['Rain', 'Waves'].map((name) => node('row', { clickable: true, key: name }, [node('text', name, { key: name })])),
    ),
  ]);
  expect(found(screen, 'Play the second track')).toBe('Waves');
  expect(found(screen, 'Start the Rain lesson')).toBe('Rain');
  expect(found(screen, 'Delete the second track')).toBe('missing');
});

test('the open tab says what the rows are', () => {
  const tabs = node('navigation', [node('tab', 'Pizza', { selected: true }), node('tab', 'Drinks')]);
  const rows = ['Margherita', 'Pepperoni'].map((name) =>
    node('row', [node('text', name), node('button', 'Add', { key: name })]),
  );
  const screen = sketch([tabs, node('list', rows)]);
  expect(found(screen, 'Add on the second pizza')).toBe('Pepperoni');
  expect(found(screen, 'Add on the second drink')).toBe('missing');
});
