import { expect, test } from 'vitest';
import { judge, passes, row, text } from '../support/claims.ts';
import { play } from '../support/play.ts';
import { found, node, sketch } from '../support/sketch.ts';
import { readingsOf } from '../support/steps.ts';

const button = (name, traits = {}) => node('button', name, traits);
const heading = (name) => node('heading', name);
const toolbar = (title, ...more) =>
  node('group', [
    node('group', { across: true }, [button(''), text(title, { clues: 'toolbar-title' }), button('New')]),
    ...more,
  ]);

test('the title in the top bar names the screen and all that is on it', () => {
  const card = (name) =>
    node('row', { across: false }, [node('row', { clickable: true }, [heading(name)]), text('Bio')]);
  const tabs = node('navigation', [node('tab', 'All', { selected: true }), node('tab', 'Starred')]);
  judge(sketch([toolbar('Speakers', tabs), node('group', [card('Burt Bear'), card('Eva Eagle')])]), [
    "Verify I'm on the {Speakers|Burt Bear} screen",
    'Verify {Lionel Lion|Eva Eagle} is not in the speakers',
  ]);
});

test('neither the buttons of a bar nor a page that takes taps are what is listed', () => {
  const page = node('group', { clickable: true, bounds: [0, 0, 400, 800] }, [toolbar('Todos'), button('Pending')]);
  judge(sketch([page]), ['Verify there are {|1|2} tasks']);
  const cart = node('group', [node('row', { clues: 'cart_item' }, [text('1'), text('Lamp'), text('$25')])]);
  judge(sketch([heading('Cart'), cart, node('group', [button('Continue Shopping'), button('Checkout')])]), [
    'Verify the cart has {1 item|2 items}',
  ]);
});

test('a slide is shown only once it has been brought in', () => {
  const slide = (title, left) => {
    const placed = { bounds: [left, 0, left + 400, 600], offscreen: left > 0 };
    return node('group', placed, [text(title, placed)]);
  };
  judge(sketch([node('group', { bounds: [0, 0, 400, 600] }, [slide('Welcome', 0), slide('Ready?', 400)])]), [
    'Verify "{Welcome|Ready?}" is visible',
    'Verify "{Ready?|Welcome}" is not visible',
  ]);
});

test('each group of a list has only its own rows under its caption', () => {
  const group = (caption, ...titles) =>
    node('group', { clues: 'day' }, [text(caption), ...titles.map((title) => row(title, 'Hall'))]);
  judge(sketch([node('list', [group('Morning', 'Keynote', 'Tooling'), group('Evening', 'Dinner')])]), [
    'Verify "{Tooling|Dinner}" is under "Morning"',
  ]);
});

test('a button called Empty, and help that was there all along, report nothing', () => {
  judge(sketch([button('Empty'), node('list', [row('Old note', 'Today')])]), ['Verify the list is {not empty|empty}']);
  const help = text('A user who is locked out must call us');
  const [before, after] = [sketch([help]), sketch([node('alert', 'Username is required'), help])];
  judge(after, ['Verify I get an error saying the {username is required|user is locked out}'], { before });
});

test("a row's box is ticked by its title, though that is a button too", async () => {
  const task = (title, top, checked) =>
    node('row', [
      node('checkbox', { key: `box of ${title}`, checked, bounds: [0, top, 40, top + 40] }),
      button(title, { bounds: [40, top, 400, top + 40] }),
    ]);
  const draw = (inputs) => [task('Profit', 0, false), task('Visit Japan', 40, inputs.length > 0)];
  expect(await play(draw, 'Check off "Visit Japan"')).toEqual(['box of Visit Japan']);
});

test("a card's picture and title are one link", () => {
  const card = (name) => node('row', [node('link', name, { key: 'picture' }), node('link', name), text('$5')]);
  expect(found(sketch([node('list', [card('Jacket'), card('Onesie')])]), '"Onesie"')).toBe('Onesie');
});

test('the columns of a board are counted and ranked', () => {
  const lane = (title, ...notes) => node('group', { clues: 'list' }, [text(title), ...notes.map((note) => text(note))]);
  const board = sketch([node('group', { across: true }, [lane('Backlog', 'Paint', 'Sand'), lane('Doing', 'Glue')])]);
  judge(board, ['Verify there are {2|3} columns', 'Verify the first column is called {Backlog|Doing}']);
  expect(passes('Verify there are 2 lists', board)).toBe(true);
});

test('a field with no name is "the text" while it is written in', async () => {
  const draw = (inputs) => [
    node('field', { hint: 'Search' }),
    node('field', { key: 'note', focused: true, value: inputs[0]?.split('=')[1] ?? 'Old' }),
  ];
  expect(await play(draw, 'Replace the text with "New"')).toEqual(['note=New']);
  expect(await play(draw, 'Select all')).toEqual(['Control+a']);
});

test('a box or a dialog is found for a step that only says what is wanted', async () => {
  const form = (inputs) => [node('checkbox', 'Newsletter', { checked: inputs.length > 0 })];
  expect(await play(form, 'Sign up for the newsletter')).toEqual(['Newsletter']);
  const question = (inputs) =>
    inputs[0] ? [text('Files')] : [node('dialog', [text('Delete it?'), button('Cancel'), button('Delete')])];
  expect([await play(question, 'Say yes'), await play(question, 'Say no')]).toEqual([['Delete'], ['Cancel']]);
});

test.each([
  ['Sign in using demo / demo', 'Log in as "demo" with the password "demo"'],
  ['For Mug, set the quantity to 3', readingsOf('Set the quantity next to Mug to 3')[0]],
  ['Enter a quantity of 3 for Mug', readingsOf('Set the quantity of Mug to 3')[0]],
  ['Get rid of the Mug', readingsOf('remove the Mug')[0]],
  ['Pop Rome into the city box', readingsOf('Type Rome in the city box')[0]],
  ['Fix the postcode by entering 0150', readingsOf('Type 0150 in the postcode')[0]],
  ['Undo with Ctrl+Z', readingsOf('Press Ctrl+Z')[0]],
  ['Verify Lunch is listed. Breakfast should not be', 'Check that "Breakfast" is not shown'],
  ['Tick Milk. It should disappear', 'Check that "Milk" is not shown'],
  ['"Caveats" is back and "Warnings" is gone', 'Check that "Caveats" is shown and "Warnings" is not shown'],
])('%s', (steps, last) => expect(readingsOf(steps).at(-1)).toBe(last));
