import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge, pair, passes, row, text } from '../support/claims.ts';
import { node, sketch } from '../support/sketch.ts';
import { readingsOf } from '../support/steps.ts';

test('a figure goes with its own label, in any words', () => {
  const screen = sketch([
    node('heading', 'Time off'),
    pair('Days remaining', '14'),
    pair('Days taken', '6'),
    pair('Payment', 'Visa •••• 4242'),
    pair('Total savings', '$5.00'),
    text('You paid $20.00 and owe $7.00'),
  ]);
  judge(screen, [
    'I have {14|6} days remaining',
    'Verify I see {6|14} for days taken',
    'days remaining {14|6}, days taken 6',
    'The payment method is Visa ending in {4242|4243}',
    'I have $5 in {total savings|total|fees}',
    'Verify I owe {$7|$20}',
  ]);
});

test('a row accounts for a claim only if the claim tells which row, and leaves no word over', () => {
  const screen = sketch([
    node('heading', 'Acme Admin'),
    node('list', [
      row('Order #11', 'Paid by Maya', 'Pending', '3 items', '-$950.00'),
      row('Order #12', 'Paid by Leo', 'Delivered', '1 item', '-$4.75'),
    ]),
  ]);
  judge(screen, [
    'Order #11 contains {3|1} items totalling -$950',
    'Verify {order #12|order #11|the order} is delivered',
    '{Leo|Maya} paid for order #12',
    'Order #12 {delivered|pending|refunded|admin}',
    'Order #12 is a {$4.75 charge|$4.75 credit|$950 charge}',
  ]);
});

test.each([
  ['Spend $50 to get free shipping', 'Shipping is free'],
  ['Spend $50 to get free shipping', 'I have free shipping'],
  ['Invoice 7 is not paid', 'Invoice 7 paid'],
  ['Invoice 7 partially paid', 'Invoice 7 paid'],
  ['Ann owes Bob $5', 'Verify Bob owes Ann $5'],
  ['Order 12', 'Verify Order 12 is displayed for To Do'],
  ['Order 12', 'Verify Order 12 is for me'],
  ['Leo owes $5', 'I owe $5'],
  ['Gas, paid by Leo', 'Gas paid by me'],
  ['Ann is owed $5', 'Verify Ann owes $5'],
  ['From Oslo to Rome, 2 adults', '2 adults from Rome to Oslo'],
  ['USB Hub: Out of stock', 'The USB Hub is in stock'],
  ['Language: English (UK)', 'Language shows English (US)'],
  ['Plan A costs $5', 'Verify Plan B has a $5 cost'],
])('%j does not bear out %j', (shown, step) => {
  expect(passes(step, sketch([node('heading', 'Shop'), text(shown)]))).toBe(false);
});

test('a control bears out its state, but not what it offers', () => {
  const screen = sketch([
    node('switch', 'Mentions', { checked: true }),
    node('switch', 'Promotions'),
    text('Seats'),
    node('group', { across: true }, [node('button', 'B2'), node('button', 'B3', { disabled: true })]),
    node('button', 'Pay $20'),
  ]);
  judge(screen, [
    'Mentions {on|off}, Promotions off',
    '{mentions|promotions} + mentions checked',
    'Seat {B3|B2} is unavailable',
    'Verify {|I paid $20|the payment is $20}',
  ]);
});

test('a label that looks like grammar is read as one where the screen has it, or had it', () => {
  const form = sketch([node('heading', 'Visit'), text('Reason for visit'), node('link', 'Grid view')]);
  judge(form, ['Verify Reason for visit {is|is not} shown', 'I should {see|not see} Grid view']);
  const after = sketch([node('heading', 'Done'), text('Thank you')]);
  judge(after, ['Verify Reason for visit {is not|is} shown'], { before: form });
});

test('what was on the screen before the last action is known to be gone', () => {
  const before = sketch([node('heading', 'Tests'), text('adds tax'), text('logs out')]);
  const screen = sketch([node('heading', 'Tests'), text('logs out'), text('Pixel 8 was removed')]);
  judge(screen, ['Verify {adds tax|logs out|the blue thing} is gone', 'Verify "Pixel 8" {is not|is} shown'], {
    before,
  });
});

test('a value is never read as grammar', () => {
  const screen = sketch([node('heading', 'Profile'), pair('Plan', 'Gold')]);
  const step = 'Get the variable plan_name\nVerify I have the plan_name plan';
  const holdsFor = (value) => passes(step, screen, { variables: { plan_name: value } });
  expect(['Gold', 'the Gold', 'shown Gold', 'the', 'Gold!?'].filter(holdsFor)).toEqual(['Gold']);
});

test.each(['Allocate 5 seats', 'Crank the volume to 80', 'Verify saved passwords are retained after upgrade'])(
  '%j is left to a model',
  (step) => {
    expect(readingsOf(step)[0]).toMatch(/^Not understood/);
  },
);

test("no wording passes a figure that is another label's", () => {
  const labels = ['Rent', 'Deposit', 'Cleaning fee', 'Parking'];
  const wordings = [
    'L F',
    'I have F L',
    'Verify the L comes to F',
    'Verify I see F for L',
    'The summary reflects a L of F',
  ];
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.integer({ min: 1, max: 999 }), { minLength: 4, maxLength: 4 }),
      fc.constantFrom(...wordings),
      fc.nat(3),
      fc.nat(3),
      (sums, wording, labelAt, sumAt) => {
        const screen = sketch([node('heading', 'Summary'), ...labels.map((label, at) => pair(label, `$${sums[at]}`))]);
        const step = wording.replace('F', () => `$${sums[sumAt]}`).replace('L', labels[labelAt].toLowerCase());
        expect([step, passes(step, screen)]).toEqual([step, labelAt === sumAt]);
      },
    ),
    { numRuns: 150 },
  );
});

test('a label is held to its answer, and a masked value is not shown', () => {
  const screen = sketch([
    node('heading', 'Flat'),
    pair('Pets allowed', 'No'),
    pair('Balance', '••••••'),
    pair('Revenue', '$53k'),
    pair('Shipping', '$5.00'),
    pair('Total', '$89.00'),
  ]);
  judge(screen, [
    'Pets are {not allowed|allowed}',
    'Verify the balance is {hidden|visible}',
    'Verify the revenue is {$53k|$53}',
    'Verify the shipping total is {$5|$89}',
  ]);
});

test('a value that has changed must have done so in the way that is claimed', () => {
  const bill = (total, status) => sketch([node('heading', 'Bill'), pair('Total', total), pair('Status', status)]);
  judge(bill('$6', 'Paid'), ['The total goes {up|down} to $6', 'The status changes from {Pending|Overdue} to Paid'], {
    before: bill('$4', 'Pending'),
  });
});

test('a heading or a tab is no evidence for the things that it names', () => {
  const page = (...rows) => sketch([node('heading', 'Invoices'), node('tab', 'Invoices'), node('list', rows)]);
  judge(page(row('No data')), ['Verify {no invoices|invoices} are shown']);
  judge(page(row('INV-1', '$5'), row('INV-2', '$7')), ['Verify {invoices|no invoices} are shown']);
});
