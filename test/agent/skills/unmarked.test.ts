import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { servePages } from '../../support/web.ts';
import { sharedRunner } from './support.ts';

const { run } = sharedRunner();
const PAGE = readFileSync(new URL('fixtures/pantry.html', import.meta.url), 'utf8');
const variables = { USERNAME: 'ada', EMAIL: 'ada@example.com', PASSWORD: 'open sesame' };

async function inPantry(steps, fault?) {
  const changes = [];
  const url = await servePages({
    '/': PAGE,
    '/changed': (request, response) => {
      changes.push(decodeURIComponent(request.url.split('?')[1]));
      response.end();
    },
  });
  const outcome = await run(`${url}/?fault=${fault}`, steps, variables);
  return { outcome, changes };
}

test('buys the product of exactly that name, and signs out through a question', async () => {
  const steps = ['Log in', 'Add "Oat Milk" to the cart', 'Complete checkout', 'Verify "#90210" is visible', 'Log out'];
  expect(await inPantry(steps)).toEqual({ outcome: 'passed', changes: ['login', 'add/Oat Milk', 'order', 'logout'] });
});

test('searches a list that filters as one types, adds a note and goes through a wizard', async () => {
  const steps = [
    'Log in',
    'Search for "salt"',
    'Verify "Rye Bread" is not visible',
    'Add "Rye Bread" to the cart',
    'Go to Notes',
    'Add a note "Buy candles"',
    'Go to the profile page',
    'Complete the setup',
    'Go to the product catalog',
    'Go to settings',
    'Verify "Erase history" is visible',
  ];
  expect(await inPantry(steps)).toEqual({ outcome: 'passed', changes: ['login', 'add/Rye Bread', 'setup'] });
});

test.each([
  ['none', ['Log in with "ada" and "wrong"'], /^failed .*don't match/],
  ['none', ['Log in', 'Go to the invoices page'], /^failed at Go to/],
  ['none', ['Log in', 'Add "milk" to the cart', 'Add "Oat" to the cart'], /^failed at Add "Oat"/, ['add/Oat Milk']],
  ['dead add', ['Log in', 'Add "Sea Salt" to the cart'], /^failed at Add/],
  ['sold out', ['Log in', 'Add "Oat Milk" to the cart'], /^failed at Add/],
  ['dead search', ['Log in', 'Search for "Sea Salt"'], /^failed at Search/],
  ['lost note', ['Log in', 'Go to Notes', 'Add a note "Buy candles"'], /^failed at Add/],
  ['stuck wizard', ['Log in', 'Go to You', 'Complete the setup'], /^failed at Complete/],
])('fails, and changes nothing else: %s, %j', async (fault, steps, outcome, changes = []) => {
  expect(await inPantry(steps, fault)).toEqual({
    outcome: expect.stringMatching(outcome),
    changes: ['login', ...changes],
  });
});

test('a search that finds no search field types into no other', async () => {
  const url = await servePages({
    '/': `<nav><a href="#plan">Search</a> <a href="#me">Account</a></nav><main></main>
      <script>onhashchange = () => {
        document.querySelector('main').innerHTML = location.hash === '#me' ? '<input value="Ada" aria-label="Name">' : '<p>Plan a journey</p>';
      }</script>`,
  });
  expect(await run(url, ['Search for "Leeds"'], {})).toMatch(/Could not find a search field/);
});
