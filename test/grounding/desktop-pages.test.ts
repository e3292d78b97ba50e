import { expect, test } from 'vitest';
import { judge, passes, row, text } from '../support/claims.ts';
import { play } from '../support/play.ts';
import { found, node, sketch } from '../support/sketch.ts';

const link = (name, traits = {}) => node('link', name, traits);
const button = (name, traits = {}) => node('button', name, traits);
const heading = (name, traits = {}) => node('heading', name, traits);
const at = (...bounds) => ({ bounds });

test('a name that ends in s is no plural, and a list is not of what the screen never speaks of', () => {
  const queues = ['exports', 'orders', 'thumbnails'].map((name) => row(link(name), link('Pause')));
  judge(sketch([node('field', { hint: 'Filter queues' }), node('list', queues)]), [
    'Verify {orders|invoices} is listed',
    'Verify {invoices|orders} is hidden',
    'Verify the {queues|bookings} are visible',
  ]);
  judge(sketch([heading('Queues'), node('button', { id: 'settings' })]), ['Verify {Billing|settings} is not visible']);
});

test('a cell is its value, with or without quotes round it', () => {
  const head = node('group', { across: true }, [text('Name'), text('City')]);
  judge(sketch([node('list', [head, row('"Ann"', '"Oslo"'), row('"Bob"', '"Lima"')])]), [
    "Verify Bob's city is {Lima|Oslo}",
    "Verify Bob's city is not {Oslo|Lima}",
  ]);
});

test('a card goes by its heading, and not by a link in its text', () => {
  const card = (title, ...body) =>
    node('row', { across: false, clues: 'recipe' }, [heading(title), button('Edit', { key: title }), ...body]);
  const prose = node('text', 'Serve it warm, and see also Flatbread.', [link('Flatbread')]);
  const screen = sketch([card('Soup', button('Winter'), prose), card('Flatbread', text('Knead it well.'))]);
  expect(found(screen, 'the edit button on the Flatbread recipe')).toBe('Flatbread');
  judge(screen, [
    'Verify the Flatbread recipe contains "{Knead|Serve}"',
    'Verify Soup has the tag "{Winter|Flatbread}"',
  ]);
});

test('the sidebar is its whole column', () => {
  const menu = node('group', { id: 'sidebar-links', ...at(0, 0, 120, 80) }, [
    link('Budget', at(0, 0, 120, 40)),
    link('Reports', at(0, 40, 120, 80)),
  ]);
  const screen = sketch([
    node('group', at(0, 0, 120, 800), [menu, link('Savings', at(0, 200, 120, 240))]),
    text('Groceries', at(130, 0, 400, 40)),
  ]);
  judge(screen, ['Verify {Savings|Groceries} is in the sidebar', 'Verify {Groceries|Savings} is not in the sidebar']);
});

test('the buttons under an empty table are not what it lists', () => {
  const screen = sketch([
    heading('Rules'),
    node(
      'group',
      { across: true },
      ['Stage', 'Match', 'Effect'].map((name) => text(name)),
    ),
    text('No rules'),
    node('group', { across: true }, [button('Find rules'), button('Change order')]),
  ]);
  judge(screen, ['Verify there are {no|2} rules']);
});

test('"the email" is the one that is open beside the list', () => {
  const entry = (subject, sender, top) =>
    node('row', { clickable: true, ...at(0, top, 150, top + 80) }, [
      text(subject, at(0, top, 150, top + 40)),
      text(sender, at(0, top + 40, 150, top + 80)),
    ]);
  const list = [
    entry('Lunch', 'ann@mail.test', 0),
    entry('Your code', 'bot@mail.test', 80),
    entry('Rent', 'cy@mail.test', 160),
  ];
  const head = [heading('Your code', at(160, 0, 400, 40)), text('from bot@mail.test', at(160, 40, 400, 80))];
  const screen = sketch([
    node('list', at(0, 0, 150, 800), list),
    node('group', at(160, 0, 400, 800), [
      node('group', at(160, 0, 400, 80), head),
      text('Use 4711 to sign in.', at(160, 90, 400, 130)),
    ]),
  ]);
  judge(screen, [
    'Verify the email is from {bot@mail.test|ann@mail.test}',
    'Verify the email body contains "{4711|Lunch}"',
  ]);
});

test('an editor goes by its tab, and a class that only begins with a word does not deny what is on the screen', () => {
  const panel = (name, ...parts) =>
    node('group', [node('navigation', [node('tab', name, { selected: true })]), ...parts]);
  const screen = sketch([
    panel('Query', node('field', { value: 'list all books', key: 'query' })),
    panel(
      'Output',
      text('12ms', { clues: 'response-time' }),
      node('field', { value: 'Found Emma', readOnly: true, clues: 'query-result' }),
    ),
  ]);
  expect(found(screen, 'the query', 'type')).toBe('query');
  judge(screen, ['Verify the query editor contains "{books|Emma}"']);
  expect(passes('Verify the response does not include "Emma"', screen)).toBe(false);
});

test('what has gone is under no heading, and a message is known by what it says', () => {
  judge(sketch([heading('Recent'), link('Garden'), text('No notes match "zzz"')]), [
    'Verify {Kitchen|Garden} is not listed under Recent any more',
    'I should see a message that no {notes|people} match',
  ]);
});

test('the menu is the one under the button that was tapped', () => {
  const screen = sketch([
    button('Settings', { focused: true }),
    node('group', { id: 'settings-menu' }, [button('Mute sounds'), button('Compact rows')]),
    button('Compose'),
  ]);
  judge(screen, ['Verify the menu offers "{Mute sounds|Compose}"']);
});

test('a grid of plain blocks has columns', () => {
  const line = (...cells) => node('group', { across: true }, cells);
  const entry = (name) =>
    node('row', [text(name), ...['Planned', 'Spent'].map((column) => button('0.00', { key: `${column} ${name}` }))]);
  const screen = sketch([line(text('Category'), text('Planned'), text('Spent')), entry('Food'), entry('Rent')]);
  expect(found(screen, 'the Spent cell in the Rent row')).toBe('Spent Rent');
  expect(found(screen, 'the Left cell in the Rent row')).toBe('missing');
});

test('a generated class does not mark a link, and an example is not in a list', () => {
  const clues = 'css-1x-NavLink-navLinkActive';
  const screen = sketch([
    node('navigation', [link('Posts', { clues }), link('Pages', { clues, selected: true })]),
    heading('Releases'),
    node('checkbox', 'Stable only'),
    node('field'),
    text('Search by number, e.g. 1.0.0'),
    node('list', [row('0.4.1', 'Today'), row('0.4.0', 'Monday')]),
  ]);
  judge(screen, ['Verify the {Pages|Posts} link is selected', 'Verify the Releases section includes {0.4.1|1.0.0}']);
});

test('a row of a flat tree is under the one that it is indented from', () => {
  const lines = [
    ['Fruit', 0],
    ['Apple', 20],
    ['Pear', 20],
    ['Bread', 0],
    ['Rye', 20],
  ];
  const rows = lines.map(([name, left], nth) => row(text(name, at(left, nth * 40, 200, nth * 40 + 40))));
  judge(sketch([node('list', rows)]), ['Verify "{Pear|Rye}" appears under Fruit']);
});

test('a plus is no class called button, and two of them are ambiguous', () => {
  const icon = (role, clues, left) => node(role, { clues, key: clues, ...at(left, 0, left + 40, 40) });
  expect(found(sketch([icon('link', 'fa-bars button', 0)]), 'the + button')).toBe('missing');
  expect(found(sketch([icon('link', 'fa-plus', 0), icon('button', 'fa-plus', 200)]), 'the plus icon')).toBe(
    'ambiguous',
  );
});

test('a quoted filter that is no choice is typed into the filter box', async () => {
  const draw = (inputs) => [
    node('field', { hint: 'Filter queues', key: 'box', value: inputs.length > 0 ? 'rep' : '' }),
  ];
  expect(await play(draw, 'Filter the queues by "rep"')).toEqual(['box=rep']);
});

test('a dropdown goes by its first choice', async () => {
  const draw = (inputs) => [
    node('select', {
      key: 'filter',
      options: ['All priorities', 'High', 'Low'],
      value: inputs.length > 0 ? 'High' : 'All priorities',
    }),
    node('list', [row('Task', 'Priority'), row('Paint', 'Low')]),
  ];
  expect(await play(draw, 'Filter by High priority')).toEqual(['filter=High']);
});

test('what is listed is under the open tab only, and not under the heading of the next column', () => {
  const tabs = node('navigation', [node('tab', 'Active', { selected: true }), node('tab', 'Archived')]);
  const tasks = node('list', [row('Buy milk', 'Today'), row('Call Ann', 'Monday')]);
  judge(sketch([tabs, tasks]), ['Verify Buy milk is listed under {Active|Archived}']);
  expect(passes('Verify Buy milk is not listed under Archived', sketch([tabs, tasks]))).toBe(false);
  const column = (title, ...names) => node('group', [heading(title), ...names.map((name) => text(name))]);
  const columns = node('group', { across: true }, [column('Fruit', 'Pear', 'Plum'), column('Herbs', 'Sage', 'Mint')]);
  judge(sketch([columns]), ['Verify Mint is under {Herbs|Fruit}', 'Verify Mint is one of the {herbs|fruit}']);
});

test('a list that is titled as one kind of thing is not counted as another', () => {
  const screen = sketch([heading('Contacts'), node('list', [row('Ann', 'Oslo'), row('Bob', 'Lima')])]);
  judge(screen, ['Verify there are 2 {people|invoices|songs}', 'Verify the first {person|invoice} is Ann']);
});

test('the name in a line may be a button, and a lone box beside a caption is no value until it is ticked', () => {
  const line = (name, mark) => node('group', { across: true }, [button(name), text(mark), button('Discard')]);
  judge(sketch([node('group', [line('notes.txt', 'New'), line('cart.js', 'Changed')])]), [
    'Verify {notes.txt|cart.js} is marked as New',
    'Verify "{Changed|Saved}" was logged',
  ]);
  const theme = (checked) =>
    sketch([node('group', { across: true }, [text('Theme'), node('checkbox', 'Dark', { checked })])]);
  expect([true, false].map((checked) => passes('Verify Theme shows Dark', theme(checked)))).toEqual([true, false]);
});

test('to finish something is not to start it', async () => {
  const draw = () => [text('Legs'), button('Start Workout')];
  expect(await play(draw, 'Finish the workout', 'android')).not.toContain('Start Workout');
  expect(await play(draw, 'Complete the workout', 'android')).toContain('Start Workout');
});
