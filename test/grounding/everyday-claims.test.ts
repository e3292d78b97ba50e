import { test } from 'vitest';
import { judge, pair, row, text } from '../support/claims.ts';
import { node, sketch } from '../support/sketch.ts';

const cart = sketch([
  node('heading', 'Cart'),
  node('list', [row('Desk Lamp', 'Home', '$25.00'), row('Mug', 'Kitchen', '$9.00'), row('Pen', 'Office', '$2.00')]),
  pair('Total', '$36.00'),
  node('field', 'City', { value: 'Oslo' }),
  node('field', 'Postcode', { invalid: true }),
  text('Postcode is required', { clues: 'error' }),
]);

test('what is said of a name does not hide it', () => {
  judge(cart, [
    'Verify the cart does not have the {Teapot|Mug} I removed',
    'Verify the {Mug|Teapot} I just added is in the cart',
    'Verify the old {Teapot|Mug} is not shown',
    'Verify 1 x {Teapot|Mug} is not listed',
    'Verify the list does not show Mug as {Home|Kitchen}',
    'Verify the list shows Mug as {Kitchen|Home}',
  ]);
});

test('an error is denied by what it is about', () => {
  judge(cart, [
    'Verify no message about {|postcode} is shown',
    'Verify there is no {city|postcode} error',
    'Verify the {city|postcode} error has cleared',
  ]);
});

test('a rank, a price and a figure that has moved, as people put them', () => {
  judge(cart, [
    'Verify Mug is number {2|3}',
    'Verify Pen is in the {third|second} position',
    "Verify the first item isn't the {Mug|Desk Lamp}",
    'Verify Desk Lamp is {more expensive|cheaper} than Mug',
    'Verify Desk Lamp costs $25 and Mug {$9|$2}',
    'Verify Mug shows up in the cart at {$9|$25}',
    'Verify the total is down to {$36|$25}',
    'Verify the cart is down to {3|2} items',
    'Verify there are between {2|4} and 5 items',
    'Verify there are 3 items: Desk Lamp, Mug and {Pen|Teapot}',
    'Verify this is {the|not the} cart page',
  ]);
});

test('a pager tells how many there are, not how many are shown', () => {
  const members = ['Ann', 'Bob', 'Cy'].map((name) => row(name, 'Editor'));
  judge(sketch([node('heading', 'Members'), node('list', members), text('1–3 of 12')]), [
    'Verify {3|12} members are shown',
    'Verify there are {12|11} members',
  ]);
});

test('a figure in a panel goes with its own label', () => {
  const tile = (label, figure) => node('group', [text(label), text(figure)]);
  const line = (...tiles) => node('group', { across: true }, tiles);
  const panel = node('row', { across: false, clues: 'card' }, [
    text('Live now'),
    line(tile('Returning', '62%'), tile('Mobile', '48%')),
    line(tile('Direct', '71%'), tile('Bounced', '9%')),
  ]);
  judge(sketch([panel]), ['Verify the row with {62%|71%} is Returning', 'Verify the {62%|48%} item is Returning']);
});

test('a row whose two ends are marked as rows is still one', () => {
  const entry = (name, count, share) => row(row(name), row(node('group', [text(count), text(share)])));
  judge(sketch([node('group', [entry('High', '2', '40%'), entry('Low', '3', '60%')])]), [
    'Verify "{60%|40%}" is not in the High row',
    'Verify there is no "{60%|40%}" next to High',
  ]);
});

test('a bar, a greeting and an open tab are known by where they are', () => {
  const tabs = node('group', { across: true }, [
    node('button', 'Your Feed', { selected: true }),
    node('button', 'All'),
  ]);
  const bar = node('group', { bounds: [0, 750, 400, 800] }, [text('3 pizzas', { bounds: [0, 760, 200, 790] })]);
  const feed = node('list', [row('A week in Lisbon', 'Ann'), row('Ten minute ramen', 'Bob')]);
  judge(sketch([text('Good morning, Priya'), node('field', 'Search'), tabs, feed, bar]), [
    'Verify the bottom bar shows {3 pizzas|Priya}',
    'Verify the greeting at the top includes {Priya|Ann|Search}',
    'Verify {Your Feed|All} includes "A week in Lisbon"',
    'Verify Your Feed includes {Bob|Priya}',
    'Verify the post "Ten minute ramen" appears, by {Bob|Ann}',
  ]);
});

test('the digits of a clock are no pager', () => {
  const digits = ['00', '01', '58'].map((digit) => node('button', digit, { selected: true }));
  judge(sketch([node('heading', 'Question No.2 of 5'), node('group', { across: true }, digits)]), [
    'Verify we are on question {2|1} of 5',
  ]);
});

test('an error over a field is not that of the field before it', () => {
  const head = node('group', { across: true }, [text('Email'), node('alert', 'Required')]);
  const lines = [node('group', [text('Name'), node('field', 'Name')]), node('group', [head, node('field', 'Email')])];
  judge(sketch([node('form', lines)]), [
    'Verify the {Email|Name} field shows the error "Required"',
    'Verify "Required" is shown under the {|Name} field',
  ]);
});

test('a panel with a plain text for its title ends where the next begins', () => {
  const panel = (left, top, title, ...lines) =>
    node('group', { bounds: [left, top, left + 180, top + 60 + lines.length * 30] }, [
      text(title, { bounds: [left + 10, top + 10, left + 170, top + 30] }),
      ...lines.map((line, at) =>
        text(line, { bounds: [left + 10, top + 40 + at * 30, left + 170, top + 65 + at * 30] }),
      ),
    ]);
  const column = (left, ...panels) => node('group', { bounds: [left, 0, left + 180, 400] }, panels);
  const page = sketch([
    node('group', [
      column(0, panel(0, 0, 'Storage', 'Photos'), panel(0, 120, 'Devices', 'Laptop', 'Phone', 'Watch')),
      column(200, panel(200, 0, 'Billing', 'Visa', 'Monthly')),
    ]),
  ]);
  judge(page, ['Verify Storage contains "{Photos|Laptop}"', 'Verify Devices contains "{Laptop|Visa}"']);
});

test('a field shows its own error', () => {
  judge(cart, [
    'Verify the {postcode|city} field shows "Postcode is required"',
    'Expect an error about the {postcode|city}',
  ]);
});

test('a name that ends in a common noun is ranked whole', () => {
  const notes = sketch([
    node('list', [row('Shopping list', 'Today'), row('Packing list', 'Monday'), row('Ideas', 'May')]),
  ]);
  judge(notes, ['Verify {Shopping|Packing} list is first', 'Verify Packing list is {second|last}']);
});

test('what is on the list, where and how often', () => {
  judge(cart, [
    'Verify {Mug|Teapot} is on the list',
    'Verify Mug is on the list {only once|twice}',
    'Verify Mug is not in the list {twice|once}',
    'Verify Pen is the {last|first} one on the list',
    'Verify the list has {3|2} items on it',
    'Verify {|Mug} is the only thing on the list',
  ]);
});
