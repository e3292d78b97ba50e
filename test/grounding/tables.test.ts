import { test } from 'vitest';
import { judge, pair, row, text } from '../support/claims.ts';
import { node, sketch } from '../support/sketch.ts';

const table = (headings, ...rows) =>
  node('list', [
    node(
      'group',
      { across: true },
      headings.map((heading) => text(heading)),
    ),
    node('group', rows),
  ]);
const card = (title, ...lines) => node('row', { across: false }, [title, ...lines.map((line) => text(line))]);

const STAFF = table(
  ['Name', 'Country', 'City', 'Badge #', 'Hired On', 'Desk'],
  row('Ada King', 'Peru', 'Cusco', '17-B', 'May 2', 'roaming'),
  row('Bo Lund', 'Chile', node('link', 'Arica'), '40-C', 'June 9', 'fixed'),
  row('Cy Park', 'Fiji', 'Suva', '93-A', 'July 4', 'fixed'),
);

test('a value counts only in the column that the step names', () => {
  judge(sketch([STAFF]), [
    'Ada King has country {Peru|Cusco|Chile}',
    'Bo Lund has city {Arica|Chile}',
    'The Badge # of "Ada King" is "{17-B|Peru|40-C}"',
    'The Hired On of "Cy Park" is "{July 4|Suva}"',
    'The row for Ada King shows {17-B|Cusco} in the Badge # column',
    'The row for Bo Lund shows {June 9|Chile} in the Hired On column',
    'The row for Ada King shows {roaming|fixed} in the Desk column',
    'Verify "Suva" is shown in the {City|Country} column',
    'Verify "Suva" is not shown in the {Country|City} column',
  ]);
});

test('a row and a column are tied together in any wording', () => {
  judge(sketch([STAFF]), [
    'In the Bo Lund row, the Country column shows "{Chile|Arica|Peru}"',
    'The City column for Cy Park displays {Suva|Fiji}',
    'The "Ada King" row should have "{Cusco|Peru}" in "City"',
    'The row where Name is "Bo Lund" has Country "{Chile|Fiji|Arica}"',
    'Row {2|1|3} has Country "Chile"',
    'The last row shows "{Suva|Fiji|Cusco}" in the City column',
    "Verify Cy Park's city is not {Fiji|Suva}",
    'There is a row with Country "Peru" and City "{Cusco|Suva|Peru}"',
    'The table has a row with "Cy Park" and "{Fiji|Peru}"',
    'No row has City "{Fiji|Suva}"',
    '"{Arica|Suva}" is shown in the same row as "Bo Lund"',
    'The table has no {Salary|City} column',
    'Make sure the Country shown for Ada King is "{Peru|Cusco}"',
  ]);
});

test('an entry in a panel is not the whole panel', () => {
  const shares = node('list', [row('Tea', '30%'), row('Milk', '10%'), row('Soda', '60%')]);
  const panel = (title, body) => node('row', { across: false }, [node('heading', title), body]);
  judge(sketch([panel('Drinks', shares), panel('Notes', text('None so far'))]), [
    'The row for Milk includes "{10%|60%}"',
    'There is an item with "Tea" and "{30%|10%}"',
    '"Soda" and "{60%|30%}" are in the same row',
  ]);
});

test('the column of an order stands for its whole row', () => {
  const orders = table(
    ['Order', 'Customer', 'Status'],
    row('#501', 'Ada King', 'Shipped'),
    row('#502', 'Bo Lund', 'Packing'),
  );
  judge(sketch([orders]), ['Verify the order of Ada King is {Shipped|Packing}']);
});

test('"the table" is the list with columns, not the cards above it', () => {
  const tile = (title, figure) => ({ ...card(text(title), figure, 'this week', 'up', 'again'), clues: 'card' });
  const tiles = [tile('Sales', '12'), tile('Visits', '90'), tile('Returns', '7'), tile('Reviews', '5')];
  judge(sketch([node('group', tiles), STAFF]), ['The table has {3|4} rows', 'The table shows "{Suva|Visits}"']);
});

test('a row whose title is a heading ends where the next begins', () => {
  const projects = table(
    ['Project', 'Budget'],
    row(node('heading', 'Harbour', { bounds: [0, 40, 200, 80] }), '$900'),
    row(node('heading', 'Orchard'), '$350'),
    row(node('heading', 'Quarry'), '$120'),
  );
  judge(sketch([projects]), ['"Harbour" shows "{$900|$350}"', 'Orchard has {$350|$120}']);
});

test('a card is not its line of cards, nor its column', () => {
  const line = row(card(text('Disk'), '80 GB', 'Just now'), card(text('Mail'), '14', 'Yesterday'));
  const screen = sketch([line, row(card(text('Fans'), '3', 'Today'), card(text('Jobs'), '6', 'Monday'))]);
  judge(screen, ['"Disk" shows "{Just now|Yesterday}"', 'The Disk card contains "{Just now|Yesterday}"']);

  const panel = (title, ...lines) => card(node('heading', title), ...lines);
  const left = node('group', [panel('Profile', 'Name', 'Photo', 'Bio'), panel('Security', 'Keys', 'Codes', 'Log')]);
  const right = node('group', [panel('Billing', 'Plan', 'Cards', 'Tax')]);
  judge(sketch([node('group', { across: true }, [left, right])]), ['"Profile" shows "{Photo|Keys|Plan}"']);
});

test('a section is more than its first field', () => {
  const form = [node('heading', 'Extras'), node('select', { value: 'Small' }), node('checkbox', 'Gift wrap')];
  judge(sketch([node('group', form)]), ['Extras does not show "{Insurance|Gift wrap}"']);
});

test('words that are on the screen are not denied by counting', () => {
  judge(sketch([node('heading', 'Alerts'), text('12 Files')]), [
    'I should not see {13|12} Files',
    'I should not see {Billing|Alerts}',
  ]);
  judge(sketch([node('heading', 'Orders'), text('No orders yet')]), ['Verify {no Orders are|2 Orders are} shown']);
});

test('a table that is named is not the one beside it', () => {
  const orders = (...rows) => table(['Customer', 'Status'], ...rows);
  const open = [node('heading', 'Current'), orders(row('Ada', 'Packing'), row('Bo', 'Paid'))];
  const past = [node('heading', 'Archived'), orders(row('Cy', 'Lost'), row('Di', 'Paid'))];
  judge(sketch([node('group', open), node('group', past)]), [
    'The {Current|Archived|Wanted} table has a row with "Ada" and "Packing"',
    'The first row of the {Archived|Current} table has Status Lost',
    'There is an item with "{Bo|Current}" and "Paid"',
  ]);
});

test('a row goes by its title, and has a place from 1', () => {
  const team = table(
    ['Name', 'Role', 'Manager', 'Total'],
    row('Ada', 'Admin', 'Cy', '$10.00'),
    row('Bo', 'Editor', 'Ada', '$110.00'),
  );
  judge(sketch([team]), [
    "Verify Ada's role is {Admin|Editor}",
    'Verify row {2|0|1.5} has Role Editor',
    'Verify the Total of Bo {is|is not} > $100',
  ]);
});

test('a table has its footer, and does not overrule the page that it is on', () => {
  const sums = node('group', { across: true }, [text('Sum'), text('1290')]);
  const history = table(['Order', 'Status'], row('1042', 'Pending'), row('1041', 'Paid'));
  const page = [node('heading', 'Order 1042'), pair('Status', 'Shipped'), node('heading', 'History')];
  judge(sketch([...page, { ...history, children: [...history.children, sums] }]), [
    'The table does not contain "{77|1290}"',
    'The status of order 1042 is {Shipped|Paid}',
  ]);
});

test('a line of filters, or one that says there is nothing, is no row', () => {
  const headings = node('group', { across: true }, [text('Name'), text('Age')]);
  const head = node('list', { clues: 'grid-table' }, [
    node('group', [headings]),
    node('group', [node('group', [row(node('field'), node('field'))])]),
  ]);
  const body = node('list', [row('Ada', '31'), row('Bo', '45'), row('Cy', '28')]);
  judge(sketch([head, body]), ['The table has {3|4} rows', 'The first row has Age "{31|45}"']);
  const sorted = node('group', { across: true }, [text('Name'), text('Town'), row('Age')]);
  const hints = node('group', { across: true }, [text('Any name'), text('Any town'), text('Any age')]);
  const people = node('group', [row('Ada', 'Oslo', '31'), row('Bo', 'Rome', '45')]);
  judge(sketch([node('list', [hints, sorted, people])]), ['The first row is {Ada|Age}']);
  const box = node('row', 'Select', [node('checkbox')]);
  judge(sketch([table(['All', 'Name'], row(box, 'Ada'), row(box, 'Bo'))]), ['The table has {2|4} rows']);
  judge(sketch([table(['Name', 'Age'], row('No data'))]), ['The table {is empty|has 1 row}']);
});
