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

test('a word that could be an adverb or the verb of a claim is a command where it stands as one', () => {
  expect(readingsOf('Next, then tap Save')).toEqual(['Tap "Next"', 'Tap "Save"']);
  expect(readingsOf('When I turn on Show Running Balance')).toEqual(['Turn on Show Running Balance']);
});
