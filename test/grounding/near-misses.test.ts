import { expect, test } from 'vitest';
import { fill } from '../../main/domain/text.ts';
import { evaluateCheck } from '../../main/grounding/checks.ts';
import { ground } from '../../main/grounding/ground.ts';
import { found, node, sketch, targetOf } from '../support/sketch.ts';
import { commandsOf, readingsOf, verdictOn, verdictsOn } from '../support/steps.ts';
import { sharedBrowser } from '../support/web.ts';

const browser = sharedBrowser();

async function judge(html, expected) {
  const screen = await (await browser.show(html)).screen();
  expect(verdictsOn(expected, screen)).toEqual(expected);
}

test('a cart is not its suggestions, its search box or a longer name', async () => {
  const row = (name, price, count) =>
    `<li><b>${name}</b> <span>$${price}</span> <button>−</button> <span>${count}</span> <button>+</button></li>`;
  const card = (name) => `<div class=card><b>${name}</b> <button>Add to cart</button></div>`;
  await judge(
    `<h1>Your cart</h1><input placeholder="Search for Desk Lamp"><ul>${row('Wireless Mouse Pad', 12, 1)}${row('USB Hub', 120, 3)}</ul>
    <h2>You may also like</h2>${card('Keyboard')}${card('Monitor')}<p>No results for "Webcam"</p>`,
    {
      holds: [
        '"USB Hub" is in the cart with a quantity of 3',
        '"Keyboard" is not in the cart',
        'the list is sorted by price, low to high',
        '"No results" is shown',
      ],
      fails: [
        '"Keyboard" is in the cart',
        '"Wireless Mouse" is in the cart',
        'the cart contains "Wireless Mouse"',
        'Desk Lamp is shown',
        '"Webcam" is shown',
        'the cart is empty',
        'the quantity of "USB Hub" is 1',
        'the list is sorted by price, high to low',
      ],
    },
  );
});

test('what one card, tile or line says is not said of the next', async () => {
  const tile = (name, note) => `<div onclick="" style="cursor:pointer"><div>${name}</div><div>${note}</div></div>`;
  const card = (title, owner) => `<div class=card><div>${title}</div><small>${owner}</small></div>`;
  const lane = (name, cards) => `<div style="width:120px"><h2>${name}</h2>${cards}</div>`;
  await judge(`${tile('Basics', 'Completed')}${tile('Travel', 'Locked')}<button>Go to checkout</button>`, {
    holds: ['Completed is displayed for Basics', '"Checkout" is shown', 'the checkout button is shown'],
    fails: ['Completed is displayed for Travel', 'Basics shows Locked', 'Checkout is shown'],
  });
  await judge(
    `<div style="display:flex">${lane('Open', card('Write docs', 'Mia') + card('Fix login', 'Raj'))}
    ${lane('Doing', card('Dark mode', 'Mia'))}${lane('Done', card('Ship it', 'Wei'))}</div>`,
    {
      holds: ['the Write docs card is assigned to Mia', 'the Fix login card is assigned to Raj'],
      fails: ['the Write docs card is assigned to Raj'],
    },
  );
});

test('what is beside a button, or under a heading, is next to it', async () => {
  await judge('<h2>Today</h2><ul><li>Standup<li>Lunch</ul><div><button>Save</button> <button>Cancel</button></div>', {
    holds: ['the Cancel button is next to the Save button', 'Standup is shown for Today'],
    fails: ['there is no Cancel button next to Save'],
  });
});

test('the header is the top of the screen, and a form need not be marked', async () => {
  await judge(
    `<nav>Folio <span>Hi, Sam</span></nav><h1 style="margin:0 0 300px">Books</h1><p>Dune</p><input placeholder=Name><input placeholder=Email><p role=alert>Enter an email</p>`,
    {
      holds: ['the header shows "Hi, Sam"', 'the header shows "Books"', 'the form shows "Enter an email"'],
      fails: ['the header shows "Dune"'],
    },
  );
});

test('a card whose lines share a class is one row', async () => {
  const card = (name, price, count) =>
    `<div class=card><div class=row><b>${name}</b> <span>$${price}</span></div>
    <div class=row><button>−</button> <span>${count}</span> <button>+</button> <button id="${name}">Remove</button></div></div>`;
  const screen = await (await browser.show(card('Tulips', 24, 1) + card('Vase', 12, 3))).screen();
  expect(ground(targetOf('Remove in the Vase row'), screen, 'tap').element.id).toBe('Vase');
  const expected = { holds: ['the quantity of Vase is 3'], fails: ['the quantity of Tulips is 3'] };
  expect(verdictsOn(expected, screen)).toEqual(expected);
});

test('a sum keeps what it is for', async () => {
  await judge('<p>Price: $45 per month</p><p>Discount: -$5</p>', {
    holds: ['the price is $45 monthly', 'the discount is $5 off'],
    fails: ['the price is $45 yearly'],
  });
});

test('no word of a claim is passed over', async () => {
  const html = `<h1>Tickets</h1><table><tr><td>#4103<td>Crash<td>$45<td><button>Close</button>
    <tr><td>#4104<td>Typo<td>$12 each<td><button>Close</button></table>`;
  const screen = await (await browser.show(html)).screen();
  const holding = (claims) => claims.filter((claim) => verdictOn(claim, screen).kind === 'holds');
  const truths = [
    'Crash costs $45',
    'Typo is $12 each',
    'Crash has a Close button',
    'Ticket #4105 is gone from the table',
  ];
  expect(holding(truths)).toEqual(truths);
  expect(
    holding(['Crash is $45 each', 'Crash has a Close button in the footer', 'Ticket #4103 is gone from the table']),
  ).toEqual([]);
});

test('what is behind an unmarked dialog has not gone', async () => {
  await judge(
    `<ul><li>Milk<li>Eggs</ul><div style="position:fixed;inset:0;background:#0008">
    <div style="background:#fff"><h2>Delete Milk?</h2><button>Cancel</button></div></div>`,
    {
      holds: ['a dialog asks "Delete Milk?"'],
      fails: ['the dialog is closed', 'the list is empty', '"Milk" is in the list', 'the list does not contain "Eggs"'],
      undecidable: ['"Eggs" is not shown', 'the note is deleted'],
    },
  );
});

test('a remark belongs to one field, and a label is not its password', async () => {
  await judge(
    `<p><label>Email <input required></label><p><label>Password <input type=password value=a></label><p>Too short</p>
    <label>Country <select><option>Peru<option>Chad</select></label>`,
    {
      holds: [
        '"Too short" is shown under the password field',
        'the password is masked',
        'the email field is required',
        'the Country dropdown has the option "Chad"',
      ],
      fails: [
        '"Too short" is shown under the email field',
        'the password is visible',
        'the password field is required',
        'the Country dropdown has the option "Mali"',
      ],
    },
  );
});

test('a table is judged by its columns, and a remainder by its counter', async () => {
  await judge(
    `<table><thead><tr><th>Name<th>Orders<th>Joined<th>City</thead><tr><td>Ann<td>9<td>May 2, 2021<td>Oslo
    <tr><td>Bob<td>10<td>April 3, 2020<td>Oslo<tr><td>Cy<td>100<td>June 1, 2019<td>Oslo</table><p>2 users left`,
    {
      holds: [
        'the table is sorted alphabetically',
        'the table is sorted by orders in ascending order',
        'the table is sorted by Joined, descending',
        'all rows contain "Oslo"',
        'there are 2 users left',
        '"Bob" has 10 orders',
      ],
      fails: [
        'the table is sorted by orders in descending order',
        'all rows contain "Ann"',
        'there are 3 users left',
        '"Bob" has 0 orders',
      ],
      undecidable: ['the table is sorted by City', 'the table is sorted by height'],
    },
  );
});

test('what a listed thing is may be said anywhere in its own row', async () => {
  const order = (id, status) => `<li><h3>Order #${id}</h3><p>Status: ${status}</p>`;
  await judge(`<h1>Orders</h1><ul>${order(1001, 'Processing')}${order(1002, 'Shipped')}</ul>`, {
    holds: ['order #1001 is Processing', 'order #1002 has status Shipped', 'the first order is not Shipped'],
    fails: ['order #1001 is Shipped', 'order #1001 is no longer Processing', 'the first order is not Processing'],
  });
});

test('a Profile tab shows a signed-in user only right after a password was sent', () => {
  const [{ checks }] = commandsOf('Verify I am logged in');
  const screen = sketch([node('heading', 'Deals'), node('tab', 'Profile')]);
  const form = (value) => sketch([node('field', 'Password', { inputType: 'password', value })]);
  const after = (before) => evaluateCheck(fill(checks[0], String), { screen, events: [], before }).kind;
  expect([undefined, form(''), form('s3cret')].map(after)).toEqual(['undecidable', 'undecidable', 'holds']);
});

test('a number has gone up only if it was lower before the last action', () => {
  const [{ checks }] = commandsOf('Verify the total increases by 2');
  const total = (sum) => sketch([node('text', `Total: $${sum}`)]);
  const from = (before) => evaluateCheck(fill(checks[0], String), { screen: total(5), events: [], before }).kind;
  expect([total(3), total(4), total(7), undefined].map(from)).toEqual(['holds', 'fails', 'fails', 'undecidable']);
});

test('the box next to a row that can itself be ticked is the one in it', () => {
  const row = (name) => node('row', [node('checkbox', { key: name }), node('text', name)], { checked: false });
  const screen = sketch([node('checkbox', 'All'), node('list', [row('Milk'), row('Eggs')])]);
  expect(found(screen, 'the checkbox next to Milk', 'toggle')).toBe('Milk');
});

test('a checkbox beside a word is not the dropdown of that name', () => {
  const header = node('group', [node('checkbox'), node('text', 'Status')], { across: true });
  const screen = sketch([node('select', 'Filter by status'), header]);
  expect(found(screen, 'the status dropdown', 'set')).toBe('Filter by status');
});

test('no part of a step is dropped', () => {
  expect(readingsOf('Verify "Hub" is shown (total $1)')[0]).toContain('Hub is shown (total $1)');
  expect(readingsOf('Tap "Pay" on the Cart screen')).toEqual(['Check that the Cart screen is shown', 'Tap "Pay"']);
});

test('a placeholder is shown only while it is drawn', async () => {
  await judge(
    `<style>.floating::placeholder { color: transparent }</style><input placeholder="Find a city">
    <input placeholder="Your name" value="Ada"><input placeholder="Nickname" aria-label="Nickname" value="Ada">
    <input class=floating placeholder="Street"><input title="Digits only"><label>Town <input placeholder="Town" value="Rome"></label>`,
    {
      holds: ['"Find a city" is shown', '"Town" is shown', 'the Nickname field is shown', '"Nickname" is not shown'],
      fails: [
        '"Your name" is shown',
        '"Nickname" is shown',
        '"Street" is shown',
        '"Digits only" is shown',
        'the text "Your name" is shown',
      ],
    },
  );
});

test('a toast is not the error of the last field, nor are the lines of a summary its items', () => {
  const line = (label, value) => node('group', [node('text', label), node('text', value)], { across: true });
  const summary = node('group', [
    line('Status', 'Sent'),
    line('Pickup', 'Monday'),
    line('Items', '2'),
    line('Total', '$34'),
  ]);
  const toast = node('alert', 'One field has an error', { bounds: [0, 740, 400, 780] });
  const expected = {
    holds: ['there are 2 items'],
    fails: ['there are 3 items', 'there are 4 items', 'the Notes field has an error'],
  };
  expect(verdictsOn(expected, sketch([node('heading', 'Order #274'), summary, node('field', 'Notes'), toast]))).toEqual(
    expected,
  );
});

test('what has been done is not being done', () => {
  const expected = {
    holds: ['the parcel is delivered', '"Delivered" is being shown'],
    undecidable: ['the parcel is being delivered'],
  };
  expect(verdictsOn(expected, sketch([node('heading', 'Your parcel'), node('text', 'Delivered')]))).toEqual(expected);
});

test('only a sum with a minus is a discount', () => {
  const on = (sum) => verdictOn('the basket has a $5 discount', sketch([node('heading', 'Basket'), node('text', sum)]));
  expect([on('-$5').kind, on('$5').kind]).toEqual(['holds', 'undecidable']);
});

test.each(['$5 per item', '$5 per shirt'])('a bare sum is not %s', (rate) => {
  const row = (name, sum) => node('row', [node('text', name), node('text', sum)]);
  const on = (sum) =>
    verdictOn(`Linen Shirt costs ${rate}`, sketch([node('list', [row('Linen Shirt', sum), row('Cap', '$9')])]));
  expect([on(rate).kind, on('$5').kind]).toEqual(['holds', 'undecidable']);
});
