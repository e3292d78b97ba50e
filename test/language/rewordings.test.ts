import { describe, expect, test } from 'vitest';
import { readingsOf } from '../support/steps.ts';

/** Quotes change how exactly a name must match, and nothing else. */
const gistOf = (step) => readingsOf(step).join(' | ').replaceAll('"', '');

const CLAIMS = [
  'Only Milk and Eggs are in the list',
  'Only "Milk" and "Eggs" are in the list',
  'Milk is checked and Eggs is not',
  'Pay rent is the only task left',
  'Ann is one of the contacts',
  'Milk is more expensive than Eggs',
  'The total is $5',
];

describe.each([
  ['still', (claim) => claim.replace(/ (is|are) /, ' $1 still ')],
  ['now', (claim) => claim.replace(/ (is|are) /, ' $1 now ')],
  ['should', (claim) => claim.replace(/ (is|are) /, ' should be ')],
  ['make sure', (claim) => `Make sure ${claim.replace(/^(The|Only)/, (first) => first.toLowerCase())}`],
])('a claim reads the same with "%s"', (_, reword) => {
  test.each(CLAIMS)('%s', (claim) => expect(gistOf(reword(claim))).toBe(gistOf(claim)));
});

test('quotes round the names after "only" change nothing', () => {
  expect(gistOf(CLAIMS[1])).toBe(gistOf(CLAIMS[0]));
});

test.each([
  ['Select Savings in From and Checking in To', 'Select Savings in From. Select Checking in To'],
  ['Verify the following: Emma is listed, Ulysses is listed', 'Verify Emma is listed and Ulysses is listed'],
  ['The servers are in this order: cache, db, web', 'The servers are in this order: cache, db and web'],
  ['The POST to /api/servers should have returned 409', 'The POST request to /api/servers returned 409'],
  ['Fill in the form with title "Dune" and 6 copies', 'Fill in the form with title "Dune", copies 6'],
])('%s', (written, plain) => {
  expect(gistOf(written)).toBe(gistOf(plain));
  expect(gistOf(plain)).not.toContain('Not understood');
});

test('a word that could be an adverb or the verb of a claim is a command where it stands as one', () => {
  expect(readingsOf('Next, then tap Save')).toEqual(['Tap "Next"', 'Tap "Save"']);
  expect(readingsOf('When I turn on Show Running Balance')).toEqual(['Turn on Show Running Balance']);
});

test.each([
  ['Set the price to 300 and the quantity to 2', 'Set the price to 300. Set the quantity to 2'],
  ['Verify a confirmation asks "Delete it?"', 'Verify the dialog asks "Delete it?"'],
  ['Verify Milk is gone and it says "No notes"', 'Verify Milk is gone and the page says "No notes"'],
])('%s', (written, plain) => expect(gistOf(written)).toBe(gistOf(plain)));

test.each(['is', 'is still', 'is not', 'is no longer', 'should be', "isn't", 'stays', 'is also', 'is already'])(
  'Milk %s on the list',
  (verb) => {
    expect(gistOf(`Milk ${verb} on the list`)).toBe(gistOf(`Milk ${verb} in the list`));
  },
);

test('"Mark as done" is a label', () => expect(gistOf('Mark as done')).toBe('Tap Mark as done'));

test('what is still here is shown', () => expect(gistOf('Milk is still here')).toBe(gistOf('Milk is shown')));
