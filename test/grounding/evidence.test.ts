// Words that are in the right place on a screen, and still do not say what a claim says.
import { describe, expect, test } from 'vitest';
import { judge, pair, passes, row, text } from '../support/claims.ts';
import { node, sketch } from '../support/sketch.ts';

const list = (...rows) => node('list', rows);
const card = (...cells) => ({ ...row(...cells), across: false });
const heading = (words) => node('heading', words);
const title = (words) => node('heading', words, { bounds: [0, 0, 400, 60] });
const button = (words, traits) => node('button', words, traits);
const toggle = (words, checked) => node('switch', words, { checked });

test('a sum that is offered, aimed at or lacking is not had', () => {
  const pots = list(
    card('Holiday', '€350 of €1000', button('Add €50')),
    card('Car', '€50', 'Goal €900', button('+€10')),
    card('Gift', '€20', '€80 to go'),
  );
  judge(sketch([title('Pots'), pots]), [
    'Holiday has {€350|€50|€1000}',
    'The Holiday pot has {€350 of €1000|€50}',
    'There is {€350|€50|€1000} in Holiday',
    'Holiday {shows|has} €1000',
    'Holiday has {an "Add €50" button|a balance of €50}',
    'Car has {€50|€900|€10}',
    'Car has {a goal of €900|€900}',
    'Gift has {€80 to go|€80}',
  ]);
  judge(sketch([heading('Storage'), text('3.2 GB of 15 GB used')]), [
    'Verify {3.2|15} GB used',
    'Verify Storage shows {3.2 GB of 15|15} GB used',
  ]);
});

test.each([
  ['radio', { checked: true }],
  ['button', { selected: true }],
  ['option', { selected: true }],
  ['tab', { selected: true }],
])('a setting shows only the %s that is taken', (role, taken) => {
  const choices = [node(role, 'Dark'), node(role, 'Light', taken), node(role, 'System')];
  for (const caption of [text('Theme'), heading('Theme')]) {
    judge(sketch([title('Settings'), caption, node('group', choices)]), [
      'Theme shows {Light|Dark|System}',
      'Theme is {Light|Dark|System}',
      'The theme is {Light|Dark|System}',
      'Theme is not {Dark|Light}',
      'Theme shows {Dark and Light|Dark}',
      'Theme {contains|says} Dark',
    ]);
  }
});

test('choices that do not tell which is taken give no value, and a row does not by coming first', () => {
  judge(sketch([title('Settings'), node('group', [text('Theme'), button('Dark'), button('Light')])]), [
    'Theme {has|is|is not|shows} Dark',
  ]);
  const choice = (name, checked) => row(name, node('radio', { checked }));
  judge(sketch([title('Settings'), heading('Theme'), list(choice('Dark', false), choice('Light', true))]), [
    'Theme shows {Light|Dark}',
    'Theme is {|Dark}',
  ]);
});

test('a status is not a word that it shares with another', () => {
  judge(sketch([heading('Stock'), list(row('Iron', 'Low stock'), row('Kettle', 'In stock'), row('Fan', 'Sold out'))]), [
    '{Kettle|Iron|Fan} is in stock',
    '{Kettle|Iron|Fan} shows In stock',
  ]);
  judge(sketch([list(row('Iron', 'Low stock'), row('Cup', '$3'), row('Fan', 'Sold out'))]), [
    '{Cup|Iron|Fan} is in stock',
  ]);
  const news = list(
    row('leo_m', 'started following you', button('Follow')),
    row('ann', 'liked it', button('Following')),
  );
  judge(sketch([news]), [
    'Verify {ann|leo_m} shows Following',
    'Verify {leo_m started following you|I am following leo_m}',
  ]);
  judge(sketch([heading('Library'), text('4 titles found')]), ['Verify 4 titles are {shown|available}']);
});

test('a panel does not have what one of its entries has', () => {
  const panel = (name, ...rows) => node('group', [heading(name), list(...rows)]);
  const screen = sketch([
    title('Home'),
    panel('Accounts', row('Savings', '$500', 'Frozen'), row('Current', '$20', 'Open')),
    panel('Inbox', row('Ann', 'Lunch tomorrow'), row('Bob', 'Hello')),
  ]);
  judge(screen, [
    '{Savings|Accounts|Current} has $500',
    '{Savings|Accounts} is Frozen',
    'The {Savings|Accounts} row says Frozen',
    'Accounts {shows|is} $500',
    'Inbox has {"Lunch tomorrow"|"Frozen"}',
  ]);
});

test("the lines of a card are its own, and the next card's are not", () => {
  const order = (name, carrier) => card(heading(name), pair('Carrier', carrier), pair('State', 'Paid'));
  judge(sketch([title('Orders'), list(order('Order 12', 'UPS'), order('Order 13', 'DHL'))]), [
    'The Order 12 row says {UPS|DHL}',
  ]);
  const teams = list(
    card(heading('Staff'), pair('Ann', 'Admin'), pair('Bob', 'Editor')),
    card(heading('Guests'), pair('Di', 'Viewer'), pair('Ed', 'Owner')),
  );
  judge(sketch([title('People'), teams]), ['Di has {Viewer|Owner}', 'The {Bob|Staff|Ann} row says Editor']);
  const people = list(card(heading('Ann'), 'Admin'), card(heading('Cy'), 'Viewer'));
  judge(
    sketch([
      title('Home'),
      node('group', [heading('Team'), people]),
      node('group', [heading('Billing'), text('Pro plan')]),
    ]),
    ['Cy has {Viewer|Pro plan}', '{Ann|Team} is Admin'],
  );
});

test('a thing "with" a value is the row of that name', () => {
  judge(sketch([list(row('Alarms', '0 items', 'May 11'), row('Music', '1 item', 'May 3'))], 'android'), [
    'I see {Music|Alarms} with 1 item',
    'Verify {1 item|11 items}',
  ]);
});

test('a field reads all that it holds, and not its placeholder', () => {
  judge(sketch([node('field', 'City', { value: 'New York City' })]), [
    'The City field reads {"New York City"|"New York"}',
    'The City field {contains|holds|says} "York"',
    'The City field does not read {"Boston"|"New York City"}',
  ]);
  judge(sketch([node('field', { hint: 'Search here', value: '' })]), [
    '"Search here" is {shown|in the field|in the search bar}',
  ]);
});

test('a label that is found without its value denies nothing', () => {
  const setting = (...texts) =>
    node('row', { clickable: true }, [
      node(
        'group',
        texts.map((each) => text(each)),
      ),
    ]);
  judge(sketch([list(setting('Date', 'May 15, 2023'), setting('Total', '$5.00'))], 'android'), [
    '"Date" is no longer {"May 16, 2023"|"May 15, 2023"}',
    '"Total" is not {$6|$5}',
  ]);
  judge(sketch(['Total', '$5.00', 'Status', 'Shipped', 'Carrier', 'UPS'].map((each) => text(each))), [
    '"Status" is not {"Pending"|shipped}',
  ]);
});

test('"Confirm Password" is a field before it is something to confirm', () => {
  const password = (name) => node('field', name, { inputType: 'password', value: '' });
  judge(sketch([password('Password'), password('Confirm Password')]), ['Confirm Password {is|is not} shown']);
  for (const step of ['Confirm Password is not shown', 'Confirm password is hidden', 'Confirm password is empty'])
    expect(passes(step, sketch([password('Password')])), step).toBe(true);
});

test('a control is vouched for only under its own name', () => {
  judge(sketch([node('dialog', 'Edit', [heading('Edit'), button('×'), button('New tab')])]), [
    'The {Close|Cancel} button is displayed',
    'The {Close|Cancel} button is enabled',
    'There is no {Old|New} tab button',
  ]);
  const switches = [toggle('Sound', false), toggle('Email', true)];
  judge(sketch([heading('Settings'), ...switches]), [
    '{Sound|Sound alerts} is disabled',
    '{Email is|Email banners are} on',
  ]);
  judge(sketch([heading('Alerts'), ...switches]), ['{Sound|Email} alerts are off']);
  const chip = (name) => node('checkbox', [text(name)]);
  const colours = node('group', [
    node('group', { across: true }, [chip('Dark'), chip('Light')]),
    row('Tint', toggle('', true)),
  ]);
  judge(sketch([colours], 'android'), ['The switch next to {Tint|Dark} is on', 'Dark is {unchecked|active}']);
});

test('each row or section has its own switch of a name', () => {
  const [orders, deals] = [false, true].map((isOn) => [toggle('Push', isOn), toggle('Email', !isOn)]);
  const claims = [
    'Push is {off|on} for Orders',
    'Push is on for {Deals|Orders|News}',
    'At least {one|three} toggle is off',
  ];
  judge(sketch([title('Notices'), heading('Orders'), ...orders, heading('Deals'), ...deals]), claims);
  judge(sketch([list(row('Orders', ...orders), row('Deals', ...deals))]), [...claims, 'Orders is {|on|off}']);
});

test('a word that is part of another statement states nothing', () => {
  judge(sketch([heading('Stats'), text('3 of 10 tasks completed')]), ['Verify {3|10} tasks are completed']);
  judge(sketch([list(card('Radio', 'On'), card('Backup', 'Turn on'), card('Sync', 'Last synced on Monday'))]), [
    'Verify {Radio|Backup|Sync} shows On',
  ]);
  judge(sketch([list(row('Ann Lee', 'Admin'), row('Jo King', 'Super Admin'))]), [
    '{Ann Lee|Jo King} has the role Admin',
  ]);
  const tabs = ['Home', 'Inbox (3)', 'Profile'].map((name) => node('tab', name));
  judge(sketch([node('navigation', tabs)]), ['The Profile tab {is shown|has a badge}', 'Inbox has {|no messages}']);
});

test('a discount is no switch', () => {
  judge(sketch([heading('Shop'), text('Up to 50% off')]), ['{Up to 50%|Up to 60%|50%} off']);
});

test("a tooltip that is only a button's label is not shown", () => {
  judge(sketch([node('button', 'Sent every month', { text: 'Invoices' })]), [
    'Verify "{Invoices|Sent every month}" is visible',
  ]);
});

test('the number on the corner of an icon is its badge', () => {
  const icon = (clues, left) => node('button', { clues, bounds: [left, 8, left + 32, 40] });
  const count = (number, left) => text(number, { bounds: [left + 22, 0, left + 42, 20] });
  const screen = sketch([icon('bell', 300), count('3', 300), icon('envelope', 350), count('7', 350)]);
  judge(screen, ['Verify the notification badge shows {3|7}', 'Verify the mail badge shows {7|3}']);
});

test('the current step is the one that is marked, and a wrapped radio button gives its group a value', () => {
  const steps = list(row('Cart'), node('row', [text('Address')], { selected: true }), row('Payment'));
  const wrapped = (name, checked) => node('group', [node('radio', name, { checked }), text(name)], { clickable: true });
  const screen = sketch([steps, text('Plan'), node('group', [wrapped('Free', false), wrapped('Pro', true)])]);
  judge(screen, ['Verify {Address|Payment} is the current step', 'Verify Plan is {Pro|Free}']);
});

describe('a menu', () => {
  const bar = [node('button', 'Menu'), node('navigation', [node('tab', 'Members'), node('tab', 'Billing')])];
  const links = ['Reports', 'Settings'].map((name) => node('link', name));

  test('is not open for its button or a bar of tabs being there', () => {
    judge(sketch(bar), ['Verify the menu is {closed|open}', 'Verify the drawer is {closed|open}']);
  });

  test('is open where a panel at the side lists its entries', () => {
    const screen = sketch([...bar, node('group', links, { bounds: [0, 0, 280, 800] })]);
    judge(screen, ['Verify the menu is {open|closed}', 'Verify the drawer is {open|closed}']);
  });
});

test('a section is open or closed by its own state, though its heading stays', () => {
  const screen = sketch([
    node('button', 'Shipping', { expanded: true }),
    node('button', 'Returns', { expanded: false }),
  ]);
  judge(screen, ['Verify the {Returns|Shipping} panel is closed', 'Verify the {Shipping|Returns} section is open']);
});

test('a line of steps is no table, a page number counts no chips, and a red label is no second error', () => {
  const steps = node('list', [row('1', 'Cart'), row('2', 'Address')], { across: true });
  judge(sketch([steps]), ['Verify the table is {not|still} visible']);
  expect(passes('Verify there are 2 chips', sketch([text('Urgent'), button('2')]))).toBe(false);
  const marked = { clues: 'Mui-error' };
  const field = [text('Name *', marked), node('field', 'Name', { invalid: true }), text('Name is required', marked)];
  judge(sketch(field), ['Verify {1 error is|2 errors are} shown']);
});
