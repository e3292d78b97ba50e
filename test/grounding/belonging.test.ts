import { expect, test } from 'vitest';
import { judge, passes, row, text } from '../support/claims.ts';
import { node, sketch } from '../support/sketch.ts';
import { readingsOf } from '../support/steps.ts';

const heading = (name) => node('heading', name);
const products = sketch([
  node('list', [
    row('Canvas weekend bag', 'Travel', '$80'),
    row('Desk lamp', 'Home', '$25'),
    row('Mug', 'Kitchen', '$9'),
  ]),
]);

test('a place before a claim holds for it, with or without its comma', () => {
  judge(products, [
    'Verify that in the Desk lamp row, "{Home|Travel}" is shown',
    'Verify for Desk lamp, "{Home|Travel}" is shown',
    'Verify in the Desk lamp row there is no "{Travel|Home}"',
    'In the Mug row I see "{Kitchen|Home}"',
  ]);
});

test('two values that are said to go together are in one row', () => {
  judge(products, [
    'Verify there is a row with Canvas weekend bag and "{Travel|Home}"',
    "Verify there's an entry showing Mug and {Kitchen|Home}",
    'Verify one of the rows has Mug and "{$9|$25}"',
    'Verify no row shows Mug with {Home|Kitchen}',
    'Verify Mug and {Kitchen|Home} appear together',
    'Verify Mug has {$9|$25} next to it',
    'Verify Mug has no "{Home|Kitchen}"',
  ]);
});

test('a pronoun keeps to the row that was named', () => {
  judge(products, [
    'Verify Desk lamp is listed and its price is {$25|$80}',
    'Verify "Desk lamp" is listed and its text says "{Home|Travel}"',
    'Verify Mug is shown and {Kitchen|Home} is in it',
    'Verify Mug is shown and that row has {Kitchen|Home}',
    'Verify Canvas weekend bag is shown and its status is {|Home}',
    'Verify Mug is shown, which is {|Home}',
  ]);
});

test('a denial is not borne out by words that were taken for one label', () => {
  judge(products, [
    "Verify Mug isn't {Home|Kitchen} anymore",
    "Verify Mug isn't {|Kitchen} either",
    'Verify Mug with {|Kitchen} is not listed',
    'Verify there is no mention of {Teapot|Mug}',
    'Verify nothing says {Teapot|Mug}',
    'Verify there is no entry for {Teapot|Mug}',
    'Verify there is an entry for {Mug|Teapot}',
    'Verify the title "{Teapot|Mug}" is gone',
    'Verify {Teapot|Mug} disappeared',
    'Verify {Teapot|Mug} is not one of the items',
  ]);
});

test('a list goes by its title, and one list does not speak for another', () => {
  const groups = [heading('Fruit'), row('Pear', 'Ripe'), row('Plum', 'Ripe'), heading('Herbs'), row('Sage', 'Dry')];
  judge(sketch([node('list', groups)]), ['Verify the Fruit list includes "{Plum|Sage}"']);
  const lists = sketch([
    node('list', [row('Ann', 'Oslo'), row('Bob', 'Lima'), row('Cyd', 'Rome')]),
    heading('Devices'),
    node('list', [row('Desktop', '60%'), row('Tablet', '40%')]),
  ]);
  judge(lists, ['Verify no rows contain {Watch|Desktop}', 'Verify the list has no {Watch|Desktop}']);
});

test('an open branch of a menu does not make each of its entries the current page', () => {
  const links = [node('link', 'Operations', { selected: true }), node('link', 'Sales')];
  const menu = node('navigation', { across: false }, [
    node('group', { selected: true }, [node('button', 'Boards'), ...links]),
  ]);
  const screen = sketch([menu, text('Uptime')]);
  expect(['Operations', 'Sales'].map((page) => passes(`Verify I am on the ${page} page`, screen))).toEqual([
    true,
    false,
  ]);
});

test('the entries of a list box are rows', () => {
  const mail = (...cells) =>
    node(
      'option',
      cells.map((cell) => text(cell)),
    );
  const inbox = node('list', [mail('Ann', 'Lunch', 'work', 'Tue'), mail('Bob', 'Rent', 'home', 'Mon')]);
  judge(sketch([node('row', { across: false }, [inbox])]), ['Verify the Ann row shows "{Tue|Mon}"']);
});

test('"the one" after a comma says which, and is no second tap', () => {
  expect(readingsOf('Tap Edit, the one next to Mug')).toEqual(['Tap Edit next to Mug']);
});

test('words that run on from a value or a title do not make a denial true', () => {
  const city = sketch([node('field', 'City', { value: 'Oslo' })]);
  judge(city, ['Verify the city is not {Lima|Oslo} now', 'Verify the city field no longer has {|Oslo} typed in']);
  judge(city, ['Verify there is no input called {Phone|City}']);
  judge(products, [
    'Verify {Teapot|Mug} ($9) is not listed',
    'Verify the {Teapot|Mug} I removed is gone',
    'Verify Teapot & {Kettle|Mug} are not listed',
    'Verify {Teapot|Mug} is definitely gone for good',
    'Verify Mug comes right after {Desk lamp|Canvas weekend bag}',
    'Verify {|just Mug} is shown',
  ]);
});

test('"nothing" is said of the rows, unless it is about what is chosen', () => {
  const speeds = [node('radio', 'Standard'), node('radio', 'Express')];
  const cart = sketch([node('list', [row('Lamp', 'In stock'), row('Mug', 'Sold out')]), ...speeds]);
  judge(cart, ['Verify nothing is {selected|sold out}']);
});

test('a word that describes a row is not passed over', () => {
  const tabs = node('navigation', [node('tab', 'Members (3)', { selected: true }), node('tab', 'Invites (2)')]);
  const people = [
    row('Ann Lee', 'Admin', 'Active'),
    row('Bob Stone', 'Editor', 'Suspended'),
    row('Cy Young', 'Viewer', 'Active'),
  ];
  judge(sketch([tabs, node('list', people)]), [
    'Verify the {editor|admin} Bob Stone is listed',
    'Verify there are {2|3} active members',
    'Verify Ann Lee is active, as is {Cy Young|Bob Stone}',
    'Verify I see {Ann Lee above Cy Young|Cy Young above Ann Lee}',
    'Verify the first two rows are Ann Lee and {Bob Stone|Cy Young}',
    'Verify there are 3 members including {Bob Stone|Dan Roe}',
    'Verify Ann Lee was promoted to {Admin|Editor}',
  ]);
});

test('a dialog that is still open is not what one is back from, and its warning is not turned round', () => {
  const dialog = node('dialog', [heading('Delete file?'), text('This cannot be undone.'), node('button', 'Cancel')]);
  judge({ ...sketch([node('heading', 'Files', { covered: true }), dialog]), title: 'Files' }, [
    'Verify I am {on|back on} the Files page',
    'Verify the dialog warns that it {cannot|can} be undone',
  ]);
});

test('a column with nothing in it does not have what its neighbour has', () => {
  const screen = sketch([
    heading('Expense Tracker'),
    node('group', { across: true }, [
      heading('Expense'),
      node('row', { across: false }, [
        heading('Income'),
        node('group', { across: true }, [text('Refund'), text('$25')]),
      ]),
    ]),
  ]);
  judge(screen, [
    'Verify Refund is under {Income|Expense}',
    'Verify Refund is in the {Income|Expense} list',
    'Verify Refund is in the {Income|Expense} column',
    'Verify Refund is not in the {Expense|Income} list',
  ]);
  expect(passes('The Expense list has 1 item', screen)).toBe(false);
});

test('what alone is left is the one row', () => {
  judge(sketch([node('list', [row('Mug', '$9')])]), ['Only {Mug|Lamp} is left', 'Only {Mug|Lamp} is left in the list']);
  expect(passes('Only Mug is left', products)).toBe(false);
});

test('a figure belongs to the title of its own tile, whatever its colour', () => {
  const tile = (title, figure, clues) =>
    node('group', { clues, across: true }, [node('image'), node('group', [heading(title), text(figure)])]);
  const tiles = [tile('Users', '5', 'primary'), tile('Likes', '25', 'info'), tile('Stars', '500', 'danger')];
  judge(sketch([node('group', { across: true }, tiles)]), [
    'I see "{5|25}" beside "Users"',
    '"{25|5}" is shown for Likes',
  ]);
});

test('a card goes by its title before its icon', () => {
  const tile = ([title, figure, icon], at) => {
    const box = (left, top, right, bottom) => ({ bounds: [at * 250 + left, top, at * 250 + right, bottom] });
    return node('group', { clues: 'tile', ...box(0, 170, 230, 220) }, [
      node('image', { clues: `icon bi bi-${icon}`, ...box(0, 170, 85, 220) }),
      node('group', { clues: 'info', ...box(85, 170, 230, 220) }, [
        node('heading', title, box(105, 170, 210, 191)),
        text(figure, box(105, 196, 210, 220)),
      ]),
    ]);
  };
  const tiles = ['Users 5 people', 'Likes 25 heart', 'Stars 500 star'].map((words) => words.split(' ')).map(tile);
  const screen = sketch([node('group', { bounds: [0, 170, 1000, 250] }, tiles)]);
  judge({ ...screen, size: { width: 1280, height: 800 } }, ['The Likes card shows {25|5|500}']);
});

test("one line's value does not go on into the next line's label", () => {
  const screen = sketch(['Results', 'Total Questions: 5', 'Correct Answers: 1'].map(heading));
  expect(passes('"5 correct answers" is shown', screen)).toBe(false);
  expect(passes('"Questions: 5 Correct Answers: 1" is shown', screen)).toBe(true);
});
