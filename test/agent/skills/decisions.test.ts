// Single decisions on sketched screens, for phones as well as the web.
import { describe, expect, test } from 'vitest';
import { node, sketch } from '../../support/sketch.ts';
import { decide, moves, offer } from './decide.ts';

describe.each(['android', 'ios', 'web'])('on %s', (platform) => {
  const screen = (...nodes) => sketch(nodes, platform);

  test('a place that is on the screen is tapped first, and the title is not', () => {
    const home = screen(node('heading', 'Settings'), node('button', 'Menu'), node('tab', 'Settings', { key: 'tab' }));
    expect(moves('Go to Settings', [home])).toEqual(['tap tab']);
  });

  test('the button of a form is not the way to its page', () => {
    const signIn = screen(
      node('field', 'Email'),
      node('field', 'Password', { inputType: 'password' }),
      node('button', 'Log in'),
    );
    expect(moves('Go to the login page', [signIn])).toEqual(['done']);
  });

  test.each([
    'Place order',
    'Cancel order',
    'Reorder',
    'Delete account',
    'Sign out',
    'Favorite',
    'Use default account',
    'Frobnicate',
  ])('"%s" is never tapped to look around', (label) => {
    const page = screen(node('heading', 'Desk Lamp'), node('button', label));
    for (const place of ['the orders page', 'the account page', 'favorites'])
      expect(moves(`Go to ${place}`, [page])).toEqual(['failed']);
  });

  test('a switch is not the way to the place of its name', () => {
    expect(moves('Go to Bluetooth', [screen(node('heading', 'Quick panel'), node('switch', 'Bluetooth'))])).toEqual([
      'failed',
    ]);
  });

  test('a tab that opens another well-known place fails', () => {
    const page = (title) => screen(node('heading', title), node('tab', 'Orders'));
    expect(moves('Go to Orders', [page('Catalog'), page('Profile')])).toEqual(['tap Orders', 'failed']);
  });

  test('two products of one name are left alone', () => {
    expect(moves('Add "Mug" to the cart', [screen(node('list', [offer('Mug'), offer('Lamp'), offer('Mug')]))])).toEqual(
      ['error'],
    );
  });

  test('a refusal that mentions adding is no confirmation', () => {
    const list = node('list', [offer('Mug'), offer('Lamp')]);
    expect(moves('Add "Mug" to the cart', [screen(list), screen(list, node('text', 'Mug was not added'))])).toEqual([
      'tap Mug',
      'failed',
    ]);
  });

  test('a checkout does not go on with a button that every page has', () => {
    const page = (...nodes) => screen(...nodes, node('field', 'Your email'), node('button', 'Submit'));
    const cart = screen(
      node('heading', 'Cart'),
      node('button', 'Checkout'),
      node('field', 'Your email', { value: 'a@example.com' }),
      node('button', 'Submit'),
    );
    expect(moves('Complete checkout', [cart, page(node('heading', 'Come back later'))])).toEqual([
      'tap Checkout',
      'failed',
    ]);
  });

  test('a password goes only into a form that signs in', () => {
    const settings = screen(
      node('heading', 'Assistant'),
      node('field', 'API key', { inputType: 'password' }),
      node('button', 'Save'),
    );
    expect(moves('Log in', [settings], { EMAIL: 'a@example.com', PASSWORD: 'pw' })).toEqual(['failed']);
  });

  test('an entry is not typed into a field that is for something else', () => {
    expect(
      moves('Add a note "Milk"', [screen(node('heading', 'Export'), node('field', 'File'), node('button', 'Save'))]),
    ).toEqual(['failed']);
  });

  test('a code is never made up', () => {
    const form = screen(node('field', 'Verification code', { required: true }), node('button', 'Verify'));
    expect(moves('Fill in the form', [form])).toEqual(['error']);
  });
});

test('a phone is scrolled for a product, up to the end of its list', () => {
  const list = (...names) => sketch([node('list', names.map(offer), { scrollable: true })], 'android');
  expect(moves('Add "Mug" to the cart', [list('Lamp', 'Fern'), list('Fern', 'Mug')])).toEqual(['scroll', 'tap Mug']);
  expect(moves('Add "Mug" to the cart', [list('Lamp', 'Fern'), list('Lamp', 'Fern')])).toEqual(['scroll', 'failed']);
});

test('a password that a phone hides is typed once', () => {
  const form = (value) =>
    sketch(
      [
        node('field', 'Email', { value }),
        node('field', 'Password', { inputType: 'password' }),
        node('button', 'Sign in'),
      ],
      'android',
    );
  const screens = [form(''), form('a@example.com'), form('a@example.com')];
  expect(moves('Log in', screens, { EMAIL: 'a@example.com', PASSWORD: 'pw' })).toEqual([
    'type Email',
    'type Password',
    'tap Sign in',
  ]);
});

test('a role picks the variables of its account', () => {
  const form = sketch([
    node('field', 'Email'),
    node('field', 'Password', { inputType: 'password' }),
    node('button', 'Sign in'),
  ]);
  const variables = { TEST_EMAIL: 'a', TEST_PASSWORD: 'b', ADMIN_EMAIL: 'c', ADMIN_PASSWORD: 'd' };
  const typed = decide('Log in as "admin"', [form, form], variables).map(({ command }) => command.value.parts[0].name);
  expect(typed).toEqual(['ADMIN_EMAIL', 'ADMIN_PASSWORD']);
});

test('the row of a product that a variable names is recorded by that variable', () => {
  const [{ command }] = decide('Add ${env:ITEM} to the cart', [sketch([node('list', [offer('Mug'), offer('Lamp')])])], {
    ITEM: 'Lamp',
  });
  expect(command.target.context).toEqual({ parts: [{ kind: 'env', name: 'ITEM' }] });
});

describe('a sign-in form that goes with no word', () => {
  const fields = [
    node('field', 'Email', { value: 'a' }),
    node('field', 'Password', { inputType: 'password', value: 'b' }),
  ];
  const page = (title, links, ...nodes) =>
    sketch([
      node(
        'navigation',
        links.map((link) => node('link', link)),
      ),
      node('heading', title),
      ...nodes,
    ]);
  const form = (links) => page('Sign in', links, ...fields, node('button', 'Sign in', { key: 'send' }));

  test('is tested on the account page, where the links are the same for everyone', () => {
    const links = ['Log in', 'Profile'];
    const start = [form(links), page('Welcome', links)];
    expect(moves('Log in', [...start, form(links)])).toEqual(['tap send', 'tap Profile', 'failed']);
    expect(moves('Log in', [...start, page('Profile', links, node('text', 'Please log in'))]).at(-1)).toBe('failed');
    expect(moves('Log in', [...start, page('Profile', links, node('text', 'Ada'))]).at(-1)).toBe('done');
  });

  test('has not signed in while the app invites to sign up', () => {
    expect(moves('Log in', [form([]), page('Welcome', ['Sign up'])]).at(-1)).toBe('failed');
  });

  test('has not signed in on a page that is merely new', () => {
    const story = page('Our story', [], node('text', 'Since 2011'), node('button', 'Learn more'));
    expect(moves('Log in', [form(['Shop']), story]).at(-1)).toBe('error');
    expect(moves('Log in', [form([]), story]).at(-1)).toBe('error');
  });

  test('has signed in once the bar drops its invitation, or the form that barred the app gives way', () => {
    expect(moves('Log in', [form(['Shop', 'Log in']), page('Our story', ['Shop'])]).at(-1)).toBe('done');
    expect(moves('Log in', [form([]), page('Notes', [], node('field', 'New note'))]).at(-1)).toBe('done');
  });

  test('is tested in the menu, where the screen is as it was for a guest', () => {
    const home = (...nodes) => sketch([node('button', 'Menu'), node('heading', 'News'), ...nodes]);
    const start = [home(), home(node('link', 'Log in')), form([]), home()];
    expect(moves('Log in', [...start, home(node('link', 'Log in'))]).slice(-2)).toEqual(['tap Menu', 'failed']);
    expect(moves('Log in', [...start, home(node('link', 'Log out')), home()]).at(-1)).toBe('done');
  });
});

test('each question of a form gets an answer, and a drawn dropdown its first choice', () => {
  const form = (value, answered, ...nodes) =>
    sketch([
      node(
        'form',
        [
          node('select', 'Country', { value, required: true }),
          ...['Speed?', 'Wrap?'].flatMap((question, at) => [
            node('text', question),
            node('radio', 'Yes', { key: question, checked: at < answered }),
            node('radio', 'No'),
          ]),
          node('button', 'Send'),
        ],
        { covered: nodes.length > 0 },
      ),
      ...nodes,
    ]);
  const list = node('list', [node('option', 'Choose one'), node('option', 'Chile')]);
  const screens = [form('', 0), form('', 0, list), form('Chile', 0), form('Chile', 1), form('Chile', 2)];
  expect(moves('Fill in the form', screens)).toEqual([
    'tap Country',
    'tap Chile',
    'toggle Speed?',
    'toggle Wrap?',
    'done',
  ]);
  expect(moves('Fill in the form', [form('', 0), form('', 0, list), form('', 0)]).at(-1)).toBe('failed');
});

test('a product gets the size that the step names, else the first on offer', () => {
  const page = (...nodes) =>
    sketch([
      node('heading', 'Shirt'),
      node('group', [
        node('text', 'Size'),
        node('button', 'S', { disabled: true }),
        node('button', 'XL'),
        node('button', 'L'),
      ]),
      node('button', 'Add to cart'),
      ...nodes,
    ]);
  const screens = [page(), page(), page(node('alert', 'Added to your cart'))];
  expect(moves('Add "Shirt" to the cart', screens)).toEqual(['tap XL', 'tap Add to cart', 'done']);
  expect(moves('Add "Shirt" in size L to the cart', screens)).toEqual(['tap L', 'tap Add to cart', 'done']);
  expect(moves('Add "Shirt" in size M to the cart', [page()])).toEqual(['failed']);
});

test('a notice about a product with a longer name is no confirmation', () => {
  const page = (...nodes) => sketch([node('list', [offer('Mouse'), offer('Lamp')]), ...nodes]);
  const outcome = (notice) => moves('Add "Mouse" to the cart', [page(), page(node('alert', notice))]).at(-1);
  expect(['Mouse Pad added', 'Gaming Mouse added', 'Added Mouse to the cart'].map(outcome)).toEqual([
    'failed',
    'failed',
    'done',
  ]);
});

test('a sign-up goes through its pages, and leaves the newsletter box alone', () => {
  const newsletter = node('form', [node('field', 'Your email'), node('button', 'Subscribe')]);
  const page = (title, ...nodes) => sketch([node('heading', title), node('form', nodes), newsletter]);
  const first = (value) => page('Join', node('field', 'Email', { value }), node('button', 'Continue'));
  const second = (value) => page('About you', node('field', 'Name', { value }), node('button', 'Get started'));
  const home = sketch([node('text', 'No account?'), node('link', 'Start your trial')]);
  expect(
    moves('Create a new account', [home, first(''), first('a'), second(''), second('Ada'), page('Today')]),
  ).toEqual(['tap Start your trial', 'type Email', 'tap Continue', 'type Name', 'tap Get started', 'done']);
});

test('a checkout enters a given value on the page that asks for it, and does not order without', () => {
  const cart = sketch([node('heading', 'Cart'), node('button', 'Checkout')]);
  const payment = (...ways) =>
    sketch([
      node('heading', 'Payment'),
      ...ways.map((way, at) => node('radio', way, { checked: at === 0 })),
      node('button', 'Place order'),
    ]);
  const step = 'Complete checkout paying with PayPal';
  expect(moves(step, [cart, payment('Card', 'PayPal')])).toEqual(['tap Checkout', 'toggle PayPal']);
  expect(moves(step, [cart, payment('Card', 'Cash')])).toEqual(['tap Checkout', 'failed']);
});

test('a typed quantity is sent by the Update button of its own line', () => {
  const line = (name, value) =>
    node('row', [
      node('text', name),
      node('field', 'Quantity', { value, key: name }),
      node('button', 'Update', { key: `update ${name}` }),
    ]);
  const cart = (value) => sketch([node('heading', 'Cart'), node('list', [line('Mug', '1'), line('Lamp', value)])]);
  const step = 'Change the quantity of Lamp to 3';
  expect(moves(step, [cart('1'), cart('3'), cart('3')])).toEqual(['set Lamp', 'tap update Lamp', 'done']);
  expect(moves(step, [cart('1'), cart('3'), cart('1')]).at(-1)).toBe('failed');
});

test('the address is not typed into an offer that covers the sign-in form', () => {
  const form = node(
    'form',
    [node('field', 'Email'), node('field', 'Password', { inputType: 'password' }), node('button', 'Sign in')],
    { covered: true },
  );
  const offer = node('dialog', [node('field', 'Email'), node('button', 'Subscribe'), node('button', 'No thanks')]);
  const page = { ...sketch([form, offer]), location: 'https://shop.example/login' };
  expect(moves('Log in', [page], { EMAIL: 'a@example.com', PASSWORD: 'pw' })).toEqual(['tap No thanks']);
});

describe('removing', () => {
  const line = (name) => node('row', [node('text', name), node('text', '$5'), node('button', '×', { key: name })]);
  const lines = (names, traits = {}) => node('list', names.map(line), traits);
  const cart = (...names) => sketch([node('heading', 'Cart'), lines(names)]);
  const question = sketch([
    lines(['Mug Rack', 'Mug'], { covered: true }),
    node('dialog', [node('text', 'Remove Mug?'), node('button', 'Cancel'), node('button', 'Remove', { key: 'yes' })]),
  ]);
  const full = cart('Mug Rack', 'Mug');

  test('finds the cart, answers its question and sees the line go', () => {
    const shop = sketch([node('link', 'Cart (2)'), node('heading', 'Shop')]);
    const screens = [shop, full, question];
    expect(moves('Remove Mug from the cart', [...screens, cart('Mug Rack')])).toEqual([
      'tap Cart (2)',
      'tap Mug',
      'tap yes',
      'done',
    ]);
    expect(moves('Remove Mug from the cart', [...screens, full]).at(-1)).toBe('failed');
  });

  test('never takes a longer name for the entry', () => {
    const tasks = sketch([lines(['Pay rent deposit', 'Pay rent 2'])]);
    expect(moves('Delete "Pay rent"', [tasks])).toEqual(['failed']);
  });

  test('leaves the question to a step that answers it', () => {
    expect(moves('Delete "Mug". Tap Cancel', [full, question])).toEqual(['tap Mug', 'done']);
  });

  test('everything goes line by line, while lines go', () => {
    expect(moves('Empty the cart', [full, cart('Mug'), cart()])).toEqual(['tap Mug Rack', 'tap Mug', 'done']);
    expect(moves('Empty the cart', [full, full])).toEqual(['tap Mug Rack', 'failed']);
  });

  test('a drawer is not closed by the × of one of its lines', () => {
    const drawer = sketch([
      node('link', 'Orders', { covered: true }),
      node('dialog', [lines(['Mug']), node('button', '✕', { key: 'close' })]),
    ]);
    expect(moves('Go to Orders', [drawer])).toEqual(['tap close']);
  });
});

test('a quantity is raised from 0 by a stepper whose minus is a disabled dash', () => {
  const icon = (clues, left, top, more) => node('button', { clues, bounds: [left, top, left + 40, top + 40], ...more });
  const service = (name, nth) =>
    node('row', [
      node('text', name),
      icon('bi bi-dash', 280, nth * 40, { disabled: true }),
      node('text', '0', { bounds: [320, nth * 40, 360, nth * 40 + 40] }),
      icon('bi bi-plus', 360, nth * 40, { key: `more ${name}` }),
    ]);
  expect(moves('Increase the quantity of Suits to 2', [sketch(['Shirts', 'Suits'].map(service))])).toEqual([
    'tap more Suits',
  ]);
});
