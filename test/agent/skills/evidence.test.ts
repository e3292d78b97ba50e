// What a goal takes for proof, what it leaves alone, and what it leaves to the next step.
import { describe, expect, test } from 'vitest';
import { parseFlow } from '../../../main/language/parse.ts';
import { node, sketch } from '../../support/sketch.ts';
import { readingsOf } from '../../support/steps.ts';
import { decide, moves, offer } from './decide.ts';

const page = (title, ...nodes) => sketch([node('heading', title), ...nodes]);
const at = (path, screen) => ({ ...screen, location: `https://shop.example${path}` });

describe('a product that the app does not name as added', () => {
  const step = 'Add "Mug" to the cart';
  const shop = (count, ...nodes) =>
    at(
      '/',
      page(
        'Shop',
        node('link', `Cart (${count})`, { key: 'cart' }),
        node('list', [offer('Mug'), offer('Lamp')]),
        ...nodes,
      ),
    );
  const cart = (name) =>
    at('/cart', page('Cart', node('list', [node('row', [node('text', name), node('text', '$5')])])));
  const added = [shop(0), shop(1, node('text', 'Item added'))];

  test('is looked for in the cart, and the notice is kept for the next check', () => {
    const screens = [...added, cart('Mug'), shop(1)];
    expect(moves(step, screens)).toEqual(['tap Mug', 'tap cart', 'device', 'done']);
    expect(decide(step, screens).at(-1).notices).toEqual(['Item added']);
  });

  test.each(['Lamp', 'Mug Rack'])('has not been added if the cart lists %s', (name) => {
    expect(moves(step, [...added, cart(name)]).at(-1)).toBe('failed');
  });

  test('is left to a flow that looks for it in the cart itself', () => {
    expect(moves(`${step}. Open the cart. Verify "Mug" is shown`, added)).toEqual(['tap Mug', 'done']);
    expect(moves(`${step}. Open the cart. Verify "Total" is shown`, added)).toEqual(['tap Mug', 'tap cart']);
  });

  test('is doubted even by name while the count stays at none', () => {
    expect(moves(step, [shop(0), shop(0, node('alert', 'Mug added'))])).toEqual(['tap Mug', 'tap cart']);
  });
});

describe('a new entry with no name', () => {
  const list = (title) => page(title, node('button', '+'));

  test('is begun by the one plus, and needs something to appear', () => {
    expect(moves('Add a location', [list('Weather'), page('Weather', node('field', 'City'))])).toEqual([
      'tap +',
      'done',
    ]);
    expect(moves('Add a location', [list('Weather'), list('Weather')])).toEqual(['tap +', 'failed']);
  });

  test('is not begun by the plus of another list, nor by sending an empty form', () => {
    expect(moves('Add a location', [list('Invoices')])).toEqual(['failed']);
    const todos = page('Todos', node('form', [node('field', 'New todo'), node('button', 'Add')]));
    expect(moves('Add a todo', [todos])).toEqual(['error']);
  });
});

test('a new entry is not typed over what a field holds', () => {
  const note = page('Tags', node('field', 'Title', { value: 'Ideas' }), node('button', 'Save'));
  expect(moves('Add the tag "fiction"', [note])).toEqual(['failed']);
});

test('a link in a row of a table is no way to a page of the app', () => {
  const row = (name, link) => node('row', [node('text', name), node('text', 'Active'), node('link', link)]);
  const table = page('Customers', node('list', [row('Ann', 'Account'), row('Bob', 'Settings')]));
  for (const place of ['the profile page', 'the settings', 'the billing page'])
    expect(moves(`Navigate to ${place}`, [table])).toEqual(['failed']);
});

test('a filled form whose button has the name of a page is not that page', () => {
  const form = page('Transfer', node('field', 'Amount', { value: '5' }), node('button', 'Review'));
  expect(moves('Proceed to review', [form])).toEqual(['tap Review']);
});

test('a field of a listed entry is changed in its editor, and must then be listed', () => {
  const row = (name, city) =>
    node('row', [node('text', name), node('text', city), node('button', 'Edit', { key: name })]);
  const list = (city, ...nodes) => page('People', node('list', [row('Ann', 'Oslo'), row('Bob', city)]), ...nodes);
  const editor = (value) => page('Edit', node('field', 'City', { value }), node('button', 'Save'));
  const step = `Change Bob's city to "Rome"`;
  const start = [list('Riga'), editor('Riga'), editor('Rome')];
  expect(moves(step, [...start, list('Rome')])).toEqual(['tap Bob', 'set City', 'tap Save', 'done']);
  expect(moves(step, [...start, list('Riga', node('alert', 'Saved'))]).at(-1)).toBe('failed');
});

describe('a sign-in', () => {
  const form = (...nodes) =>
    page(
      'Sign in',
      node('field', 'Email', { value: 'a' }),
      node('field', 'Password', { inputType: 'password', value: 'b' }),
      node('button', 'Sign in'),
      ...nodes,
    );
  const refused = [form(), form(node('alert', 'Invalid password'))];

  test('may be refused only where the next step expects that', () => {
    expect(moves('Log in. Verify an error is shown', refused).at(-1)).toBe('done');
    expect(moves('Log in. Verify no error is shown', refused).at(-1)).toBe('failed');
    expect(moves('Log in. Verify "Home" is shown', refused).at(-1)).toBe('failed');
  });

  test('leaves its button to a step that taps it', () => {
    expect(moves('Log in. Tap the Sign in button', [form()])).toEqual(['done']);
    expect(moves('Log in. Tap Orders', [form()])).toEqual(['tap Sign in']);
  });

  test.each([
    ['Log in (email: a@example.com, password: "pw")', 'Log in as "a@example.com" with the password "pw"'],
    ['Log in with user test and password demo', 'Log in as "test" with the password "demo"'],
    ['Sign in with card number 12345 and PIN 9876', 'Log in as "12345" with the password "9876"'],
    ['Log in with the provided credentials', 'Log in'],
  ])('%s', (step, reading) => {
    expect(readingsOf(step)).toEqual([reading]);
  });

  test.each(['Log in without a password', 'Log in with a wrong password', 'Log in with the new account'])(
    '"%s" does not use the usual account',
    (step) => {
      expect(parseFlow(step)[0].commands[0].kind).not.toBe('goal');
    },
  );

  test('takes the account that the flow has made', () => {
    const flow = 'Sign up with email "jo@example.com"\nLog out\nLog in with the same credentials';
    expect(parseFlow(flow).at(-1).commands[0].goal).toMatchObject({
      user: { parts: [{ text: 'jo@example.com' }] },
      password: { parts: [{ generator: 'password', isEarlier: true }] },
    });
  });
});
