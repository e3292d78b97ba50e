import { expect, test } from 'vitest';
import { adviceFor } from '../../main/agent/commands/check-advice.ts';
import { evaluateCheck } from '../../main/grounding/checks.ts';
import { isSameMoment, timesOf } from '../../main/grounding/dates.ts';
import { node, sketch } from '../support/sketch.ts';
import { readingsOf, verdictOn, verdictsOn } from '../support/steps.ts';

const text = (words, traits) => node('text', words, traits);
const row = (...cells) =>
  node(
    'row',
    cells.map((cell) => (typeof cell === 'string' ? text(cell) : cell)),
  );
const pair = (label, value) => node('group', { across: true }, [text(label), text(value)]);
const toast = (words) => [{ kind: 'message', text: words }];
const judge = (screen, expected, events) => expect(verdictsOn(expected, screen, events)).toEqual(expected);

test.each(['web', 'android', 'ios'])('the bubbles of a chat are its messages, marked or not, on %s', (platform) => {
  const bubble = (words, at, isOwn) =>
    text(words, { bounds: [isOwn ? 250 : 0, 80 + at * 40, isOwn ? 400 : 150, 120 + at * 40] });
  const bubbles = [
    text('Today'),
    bubble('Lunch?', 0),
    bubble('Yes, at noon', 1, true),
    bubble('See you there', 2),
    text('Ann is typing…'),
  ];
  const composer = node('group', { across: true }, [
    node('field', { hint: 'Message', value: 'Bring it' }),
    node('button', 'Send'),
  ]);
  judge(sketch([node('heading', 'Ann'), node('group', bubbles), composer], platform), {
    holds: [
      'the last message is "See you there"',
      'the most recent message says See you there',
      'my last message is "Yes, at noon"',
      'there are 3 messages',
      '"Lunch?" is the first message',
      'the conversation ends with "See you there"',
      'the message "Yes, at noon" was sent',
    ],
    fails: [
      'the last message is "Yes, at noon"',
      'the last message is "See you"',
      'the last message is "Bring it"',
      'my last message is "See you there"',
      'there are 5 messages',
      '"Bring it" is in the chat',
      'the conversation ends with "Lunch?"',
      'there are no messages',
      '"Lunch?" shows "Yes, at noon"',
    ],
  });
});

const orders = sketch([
  node('heading', 'Orders'),
  node('list', [
    row('Order #101', 'Dec 30', 'Delivered', '$45.00'),
    row('Order #1010', 'Jan 2', 'Processing', '$112.50', node('button', 'Cancel')),
    row('Order #102', 'Dec 18', 'Cancelled', '$12.50'),
  ]),
]);

test('what is said of one row must be in that row', () => {
  judge(orders, {
    holds: [
      'Order #102 is cancelled',
      'Order #101 is not cancelled',
      'Order #101 has the status "Delivered"',
      'the total of order #102 is $12.50',
      'the most recent order is processing',
      'the oldest order costs $12.50',
      'an order of $45 is listed',
      'only Order #1010 has a Cancel button',
    ],
    fails: [
      'Order #101 is cancelled',
      'Order #101 has the status "Processing"',
      'the total of order #1010 is $12.50',
      'the most recent order is delivered',
      'an order of $4 is listed',
      'the order is cancelled',
      'Order #102 has a Cancel button',
    ],
    undecidable: ['Order #101 is starred'],
  });
});

test('all, none and so many are counted over the rows', () => {
  judge(orders, {
    holds: [
      'there is exactly one cancelled order',
      'no order is refunded',
      'all prices are above $10',
      'not every order is delivered',
      'each order shows a date',
      'two orders cost more than $40',
      'there are no duplicate orders',
    ],
    fails: [
      'there are no cancelled orders',
      'all prices are below $100',
      'all orders are delivered',
      'only delivered orders are shown',
      'every order has a Cancel button',
      'the orders are sorted by date',
    ],
    undecidable: ['there are 2 unread orders', 'at least one recipe is listed'],
  });
});

test('choices and panels are known by their captions and their states', () => {
  const group = (name, role, choices) =>
    node(
      'group',
      name,
      Object.entries(choices).map(([label, checked]) => node(role, label, { checked, clues: name })),
    );
  const screen = sketch([
    ...['Refunds?', 'Returns?'].map((question) => node('button', question, { expanded: false })),
    group('Delivery speed', 'radio', { Standard: false, Express: false }),
    group('Contact method', 'radio', { Email: true, Phone: false }),
    group('Topics', 'checkbox', { Billing: true, Shipping: true, Other: false }),
  ]);
  judge(screen, {
    holds: [
      'all questions are collapsed',
      'no speed is selected',
      'a contact method is selected',
      'the selected contact method is Email',
      'two topics are checked',
      'only Billing and Shipping are checked under Topics',
      'the speeds are Standard and Express',
      'neither Express nor Phone is selected',
    ],
    fails: [
      'at least one question is expanded',
      'a speed is selected',
      'no contact method is selected',
      'all topics are checked',
      'only Billing is checked under Topics',
      'the speeds are Standard and Phone',
    ],
    undecidable: ['no colour is selected'],
  });
});

test('a figure in a dialog goes by its own label', () => {
  const dialog = node('dialog', [
    text('You are sending $250.00 to Alex.'),
    pair('Transfer fee', '$1.50'),
    pair('Total', '$251.50'),
    text('Arrives in 2 days'),
  ]);
  judge(sketch([node('group', { covered: true }, [pair('Limit', '$5,000')]), dialog]), {
    holds: [
      'the dialog shows a fee of $1.50',
      'the dialog shows a fee of $1.50 and a total of $251.50',
      'the dialog says it arrives in 2 days',
      'the total is more than the transfer fee',
      'either "Done" or "Total" is shown',
    ],
    fails: [
      'the dialog shows a fee of $251.50',
      'the dialog shows a fee of $1',
      'the dialog shows a limit of $5,000',
      'the dialog does not show a fee of $1.50',
      'either "Done" or "Limit" is shown',
    ],
    undecidable: ['the dialog says it arrives in 3 days'],
  });
});

test('a quote is not gone for being called something that the screen does not call it', () => {
  judge(sketch([text('We accept most plans.'), text('We use cookies on this site.')]), {
    holds: [
      'the answer "We accept most plans." is shown',
      'the answer "We are closed." is hidden',
      'a cookie banner is shown',
    ],
    fails: [
      'the answer "We accept most plans." is hidden',
      'the banner "We accept most plans." is gone',
      'the cookie banner is gone',
    ],
  });
});

test('a message is held to what it says, and to when it came', () => {
  const screen = sketch([
    node('alert', 'Wrong email or password. 2 attempts left.'),
    node('list', [row('CI', 'Build failed', '9:41'), row('Mum', 'Dinner', '8:15')]),
  ]);
  judge(
    screen,
    {
      holds: [
        'the error is "Wrong email or password"',
        'an error says the password is incorrect',
        'the toast "Added to wishlist" is gone',
      ],
      fails: [
        'the error is "Wrong email"',
        'an error says 3 attempts are left',
        'the item was added to the cart',
        '"Added to wishlist" was never shown',
      ],
    },
    toast('Added to wishlist'),
  );
  expect(
    verdictOn(
      'an error is shown',
      sketch([node('list', [row('CI', 'Build failed', '9:41'), row('Mum', 'Dinner', '8:15')])]),
    ).kind,
  ).toBe('fails');
});

test('a choice that was passed over is not the value, and what is ticked off is not left', () => {
  const question = node('row', [text('Visited before?'), node('radio', 'Yes', { checked: true }), node('radio', 'No')]);
  judge(sketch([question]), { holds: ['"Visited before?" is Yes'], fails: ['"Visited before?" is No'] });
  const tasks = node('list', [row(node('checkbox', { checked: true }), 'Milk'), row(node('checkbox'), 'Eggs')]);
  judge(sketch([tasks]), { holds: ['1 task is left'], fails: ['2 tasks are left'] });
});

test.each([
  ['3 posts in feed', 'Check that the number of posts in the feed is exactly 3'],
  ['followers 27.3K', 'Check that "followers" is "27.3K"'],
  ['Back and Next buttons are shown', 'Check that Back button is shown and Next button is shown'],
  [
    'Login should come first, then Checkout',
    'Check that the order is "Login", "Checkout" and the first row is "Login"',
  ],
])('%s only checks', (step, reading) => {
  expect(readingsOf(step)).toEqual([reading]);
});

test('a toast left over from an earlier action gives way to the answer to the last one', () => {
  const screen = sketch([node('alert', 'Profile saved', { ref: '1' })]);
  const kindsAfter = (events) =>
    [
      { kind: 'message', tone: 'success' },
      { kind: 'outcome', subject: 'profile', result: 'saved' },
    ].map((check) => evaluateCheck(check, { screen, before: screen, events }).kind);
  expect(kindsAfter(toast('Could not save'))).toEqual(['fails', 'fails']);
  expect(kindsAfter(toast('Profile saved'))).toEqual(['holds', 'holds']);
});

test('a list is not the field that searches it', () => {
  const search = node('field', { hint: 'Search mail' });
  judge(sketch([node('heading', 'Inbox'), search, node('list', [row('CI', 'Build failed'), row('Mum', 'Dinner')])]), {
    holds: ['the search field is empty', 'the inbox does not contain "Lunch"'],
    fails: ['the inbox is empty', 'the inbox does not contain "Dinner"', 'the mail list does not include "Dinner"'],
  });
});

test.each([
  [[node('group', [text('Order #A-1002'), text('Processing')])]],
  [[node('list', [node('row', 'ORD-7002 — Processing')])]],
  [
    [
      node('list', [
        node(
          'group',
          { across: true },
          ['Order', 'Date', 'Status'].map((name) => text(name)),
        ),
        row('A-1', 'May 3', 'Processing'),
      ]),
    ],
  ],
])('the status of the one order needs no label, case %#', (order) => {
  for (const title of ['Order history', 'Order status'])
    judge(sketch([node('heading', title), node('field', 'Search orders', { value: 'A-1' }), ...order]), {
      holds: ['the order status shows "Processing"'],
      fails: ['the order status shows "Shipped"'],
    });
});

test('a section confines every reading of a claim', () => {
  const screen = sketch([
    node('heading', 'Today'),
    node('list', [row('Milk', 'Paid')]),
    node('heading', 'Later'),
    node('list', [row('Rent', 'Pending')]),
  ]);
  judge(screen, {
    holds: ['Rent is pending in the Later section'],
    fails: ['Rent is pending in the Today section', 'Rent is under Today'],
  });
});

test.each([
  'When Alice confirms the deletion',
  'Verify the animation is smooth',
  'Verify the copy action is not allowed',
])('%s is no description of a row', (step) => {
  expect(readingsOf(step)[0]).not.toMatch(/^Check/);
});

test('dates are ordered and compared by what they mean', () => {
  const isRising = (texts) => timesOf(texts)?.every((time, at, times) => at === 0 || time > times[at - 1]);
  expect(isRising(['Dec 30', 'Jan 2', 'Yesterday', '3 hours ago', 'just now'])).toBe(true);
  expect(isRising(['30/12/2026', '02/01/2027'])).toBe(true);
  expect(timesOf(['01/02/2027', '02/01/2027'])).toBeUndefined();
  expect(isSameMoment('Fri, 12 June 2026', 'June 12')).toBe(true);
  expect(isSameMoment('Fri, 12 June 2026', 'June 12, 2027')).toBe(false);
  expect(isSameMoment('14:20', '2:20 PM')).toBe(true);
  expect(isSameMoment('14:20', '2:20 AM')).toBe(false);
});

test('the wording that is offered for an undecided check passes on that screen', () => {
  const [, wording] = /: Verify (.*?)(; or: |$)/.exec(adviceFor('Order #102 looks scrapped', orders));
  expect(wording).toContain('"Order #102"');
  expect(verdictOn(wording, orders).kind).toBe('holds');
  expect(adviceFor('the chart is tidy', sketch([]))).toBeUndefined();
});

test('a tile is not its neighbour, though a grid calls their line a row', () => {
  const tile = (caption, figure) => node('group', [text(caption), text(figure)]);
  const tiles = [tile('Earnings', '$400'), tile('Tasks', '50%'), tile('Requests', '18')];
  const expected = {
    holds: ['the Tasks card shows 50%'],
    fails: ['the Tasks card shows 18', 'the Earnings card shows 18'],
  };
  expect(verdictsOn(expected, sketch([node('row', { clues: 'row' }, tiles)]))).toEqual(expected);
});

test('a row is not called what it only mentions', () => {
  const note = (title, body) => node('row', { across: false }, [text(title), text(body)]);
  const notes = sketch([node('list', [note('Trip ideas', 'Lisbon in May'), note('Standup', 'No blockers')])]);
  const expected = {
    holds: ['a note titled "Trip ideas" exists', 'a note containing "Lisbon" exists'],
    fails: ['a note titled "Lisbon" exists'],
  };
  expect(verdictsOn(expected, notes)).toEqual(expected);
});
