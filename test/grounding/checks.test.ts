import { expect, test } from 'vitest';
import { fill } from '../../main/domain/text.ts';
import { evaluateCheck } from '../../main/grounding/checks.ts';
import { node, sketch } from '../support/sketch.ts';
import { commandsOf, valueOf, verdictOn, verdictsOn } from '../support/steps.ts';

const text = (words, traits) => node('text', words, traits);
const pair = (label, value) => node('group', { across: true }, [text(label), text(value)]);
const judge = (screen, expected, events) => expect(verdictsOn(expected, screen, events)).toEqual(expected);

test('text is matched as whole words', () => {
  judge(
    sketch(
      ['11 items', '$50', '$7.00', '$3.50', '-8', 'Not saved', 'ann.lee@x.org', '订单已提交'].map((words) =>
        text(words),
      ),
    ),
    {
      holds: ['"11 ITEMS" is shown', '"$7" is shown', '"已提交" is shown', '"$5" is not shown'],
      fails: [
        '"1 item" is shown',
        '1 item is shown',
        '"$5" is shown',
        '"$3" is shown',
        '"8" is shown',
        '"Saved" is shown',
        '"lee@x.org" is shown',
      ],
    },
  );
});

test('text may be spread over neighbours, but not over rows', () => {
  const rows = ['Red', 'Wine'].map((words) => node('row', [text(words)]));
  judge(sketch([pair('2', 'items left'), pair('Total', '$9'), node('list', rows)]), {
    holds: ['"2 items left" is shown', '"Total: $9" is shown'],
    fails: ['"Red Wine" is shown'],
  });
});

test('what was typed is evidence only about its field', () => {
  judge(
    sketch([
      node('field', 'Note', { value: 'Buy milk' }),
      node('field', 'Password', { inputType: 'password', value: '••••' }),
    ]),
    {
      holds: ['the Note field is "Buy milk"', 'the Note field contains "milk"', 'the Password field is not empty'],
      fails: ['"Buy milk" is shown', 'the Note field is "buy milk"', 'the Note field is empty'],
      undecidable: ['the Password field is "abcd"'],
    },
  );
});

test('what is scrolled away is there; what is behind a dialog is neither there nor gone', () => {
  const dialog = node('dialog', [text('Delete it?', { offscreen: true }), node('button', 'OK')]);
  judge(sketch([node('group', { covered: true }, [text('Milk')]), dialog]), {
    holds: ['"Delete it?" is shown', 'the dialog says "Delete it?"', 'the OK button is shown in the dialog'],
    fails: ['"Milk" is shown', 'the dialog says "Milk"', 'the dialog is closed'],
    undecidable: ['"Milk" is not shown'],
  });
});

test('a negated claim needs evidence too', () => {
  const screen = sketch([node('checkbox', 'Terms'), text('Hello')]);
  judge(screen, {
    holds: ['Terms is not checked', 'the Delete button is not shown', 'the spinner is gone'],
    fails: [
      'Newsletter is not checked',
      'the total is not $5',
      '"Milk" is not in the cart',
      '"Sold out" is not shown next to "Lamp"',
    ],
    undecidable: [
      'the red banner is not shown',
      'the mascot is not shown',
      'the Hello greeting is not shown',
      '"Hello" is not checked',
    ],
  });
  expect(verdictOn('"Milk" is not shown', screen).byAbsence).toBe(true);
  expect(verdictOn('Terms is not checked', screen).byAbsence).toBeFalsy();
});

test('a switch is enabled when it is on; a button, when it can be tapped', () => {
  judge(
    sketch([
      node('switch', 'Dark mode'),
      node('button', 'Pay', { disabled: true }),
      node('select', 'Size', { value: 'M', options: ['M', 'L'] }),
    ]),
    {
      holds: ['Dark mode is disabled', 'the Pay button is disabled', '"M" is selected', 'the Size dropdown shows "M"'],
      fails: ['Dark mode is enabled', 'Pay is enabled', '"L" is selected'],
    },
  );
});

test('a screen is known by its heading or its selected tab, not by a link to it', () => {
  const tabs = node('navigation', [node('tab', 'Orders'), node('tab', 'Profile', { selected: true })]);
  judge(
    sketch([node('heading', 'Your account'), node('link', 'Settings'), text('Sign in to see your dashboard'), tabs]),
    {
      holds: ['the Account screen appears', 'I am on the Profile page', 'the Orders screen is not shown'],
      fails: [
        'the Orders screen appears',
        'the Settings page is open',
        'the orders are shown',
        'the dashboard is displayed',
      ],
    },
  );
  judge(sketch([node('button', 'Orders')]), {
    undecidable: ['the Orders screen appears', 'the Orders screen is not shown'],
  });
});

test('a toast counts after it has gone', () => {
  const events = [{ kind: 'message', text: 'Address saved' }];
  const expected = {
    holds: ['"Address saved" is shown', 'a success message appears', 'the address is saved', 'the toast is gone'],
    fails: ['an error is shown', 'a toast "Deleted" appears', 'the password is saved'],
  };
  judge(sketch([text('Home')]), expected, events);
});

test('a hint is no error, and a promise is no outcome', () => {
  judge(sketch([text('Password must have 8 characters'), text('Your account will be verified soon'), text('Email')]), {
    holds: ['no error is shown'],
    fails: ['an error message is shown', 'an email error is shown', 'the account is verified'],
  });
});

test('addresses and requests', () => {
  const screen = { ...sketch([text('Hi')]), location: 'http://shop.test/login?next=/orders' };
  const events = [{ kind: 'request', method: 'POST', url: 'http://shop.test/api/orders?x=1', status: 500 }];
  const expected = {
    holds: ['the URL is /login', 'a POST request to /api/orders was made', 'no request to /api/cart was made'],
    fails: [
      'the URL ends with /orders',
      'I am on /log',
      'a GET request to /api/orders was made',
      'the request to /api/orders returned 200',
    ],
  };
  judge(screen, expected, events);
});

test("a phone's scrolling list may have more rows than it shows", () => {
  const list = node(
    'list',
    { scrollable: true },
    ['A1', 'B2', 'C3'].map((words) => node('row', [text(words)])),
  );
  judge(sketch([list], 'android'), {
    holds: ['there are at least 3 items'],
    fails: ['there are 2 items'],
    undecidable: ['there are 3 items'],
  });
});

test.each([
  ['the order number', [text('Order number: A-1042')], 'A-1042'],
  ['the order number', [text('Order #A-1042')], 'A-1042'],
  ['the order ID', [pair('Order number', 'A-1042'), pair('Total', '$5')], 'A-1042'],
  [
    'the displayed confirmation code',
    [text('Your confirmation code is 482913. Keep it safe.'), node('field', 'Code')],
    '482913',
  ],
  ['the total', [pair('Subtotal', '$4'), pair('Total', '$5')], '$5'],
  ['the order status', [text('Order ORD-5 — Status: Processing')], 'Processing'],
  ['the name of the first product', [node('list', [node('row', 'USB Hub - $20'), node('row', 'Fan - $9')])], 'USB Hub'],
  ['the total', [text('Total (2 items): $5.50')], '$5.50'],
  ['the balance', [text('Balance'), text('€12')], '€12'],
  ['the displayed username', [text('Signed in as ada')], 'ada'],
  ['the Name field', [node('field', 'Name', { value: 'Ada' })], 'Ada'],
  ['the status', [text('Status: Open'), text('Status: Closed')], 'ambiguous'],
  ['the order number', [node('link', 'Orders'), node('link', 'Help')], 'missing'],
])('%s is read alone, case %#', (phrase, nodes, value) => {
  expect(valueOf(phrase, sketch(nodes))).toBe(value);
});

test('neither the echo of a query nor a suggestion is a result', () => {
  const popular = node(
    'list',
    ['Mug', 'Pen'].map((words) => node('row', [text(words)])),
  );
  judge(sketch([text('We could not find "Lamp"'), popular]), {
    holds: ['no results are shown'],
    fails: ['search results show "Lamp"', 'there are 2 results', 'results are displayed'],
  });
});

test('an error behind a dialog has not gone', () => {
  const page = (words) => sketch([node('group', { covered: true }, [text(words)]), node('dialog', [text('Rate us')])]);
  judge(page('Payment failed'), { fails: ['no error is shown', 'an error is shown'] });
  judge(page('Payment'), { holds: ['no error is shown'] });
});

test("a field's content is matched as whole words, and a denial by its letters", () => {
  judge(sketch([node('field', 'Pet', { value: 'crab' }), node('field', 'Email', { value: 'ada@example.com' })]), {
    holds: ['the Email field contains "example.com"', 'the Email field contains "@"', 'the Pet field shows "crab"'],
    fails: ['the Pet field contains "ab"', 'the Pet field shows "ab"', 'the Pet field does not contain "ab"'],
  });
});

test('an action "on the home screen" needs no screen of that name, unless the app has one', () => {
  const [setting] = commandsOf('On the home screen, tap Pay')[0].checks;
  const kindOn = (...nodes) =>
    evaluateCheck(fill(setting, String), { screen: sketch([node('heading', 'Chats'), ...nodes]), events: [] }).kind;
  expect(kindOn()).toBe('holds');
  expect(kindOn(node('tab', 'Home'), node('tab', 'Chats', { selected: true }))).toBe('fails');
  judge(sketch([node('heading', 'Chats')]), { fails: ['the home screen is shown'] });
});

test('a card tells its balance, and a row what is unread', () => {
  const rows = (...lists) =>
    sketch([
      node(
        'list',
        lists.map((words) =>
          node(
            'row',
            words.map((each) => text(each)),
          ),
        ),
      ),
    ]);
  judge(rows(['Checking', '$5.00'], ['Savings', '$9.00']), {
    holds: ['the Savings account balance is $9.00', 'the Checking balance is $5.00'],
    fails: ['the Savings balance is $5.00'],
  });
  judge(rows(['Maya Chen', 'Lunch?', '2'], ['Leo Park', 'Thanks']), {
    holds: ['Maya Chen has 2 unread messages'],
    fails: ['Maya Chen has 0 unread messages'],
    undecidable: ['Leo Park has 0 unread messages'],
  });
});

test('a demand under a field is an error if the last action brought it up', () => {
  const form = (...remarks) =>
    sketch([node('field', 'Payee'), ...remarks, node('field', 'Memo'), node('button', 'Send')]);
  const screen = form(text('Please choose a payee'));
  const kindAfter = (before) =>
    evaluateCheck({ kind: 'message', tone: 'error', negated: true }, { screen, events: [], before }).kind;
  expect([kindAfter(form()), kindAfter(screen)]).toEqual(['fails', 'undecidable']);
  judge(screen, {
    holds: ['the Payee field shows the error "Please choose a payee"', 'the Memo field has no error'],
    fails: ['the Memo field shows the error "Please choose a payee"'],
    undecidable: ['the Payee field has no error'],
  });
});

test('a tick marks the chosen row', () => {
  const choice = (...words) =>
    node(
      'group',
      { clickable: true, across: true },
      words.map((each) => text(each)),
    );
  judge(sketch([choice('English'), choice('Polski', '✓')]), {
    holds: ['Polski has a checkmark', 'English is not selected'],
    fails: ['English has a checkmark'],
  });
});

test('a prompt is no choice, and rows or bubbles that are there are not none', () => {
  judge(sketch([node('select', 'Payee', { value: 'Select a payee' })]), { fails: ['the Payee dropdown is not empty'] });
  const chat = (name) => node('group', { clickable: true, across: true }, [text(name), text('Hello'), text('9:41')]);
  const chats = sketch([node('group', ['Maya', 'Leo', 'Ann'].map(chat))]);
  expect(verdictOn('no conversations are shown', chats).kind).not.toBe('holds');
  expect(verdictOn('there are no messages', sketch([text('Maya'), text('Hi'), text('Lunch?')])).kind).not.toBe('holds');
});
