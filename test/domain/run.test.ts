import { expect, test } from 'vitest';
import { isTextOf, tallyOf } from '../../main/domain/run.ts';
import { aRun } from '../support/records.ts';

test('a result is known for its step’s, also where a password is hidden', () => {
  const step = 'Type "hunter2" into the password field';
  const fits = (text) => isTextOf({ text }, step);
  expect([step, 'Type "***" into the password field'].map(fits)).toEqual([true, true]);
  expect(['Type "***" into the PIN field', 'Type "hunter2"'].map(fits)).toEqual([false, false]);
});

test('runs are tallied by verdict, and an empty shard says so', () => {
  expect(tallyOf([aRun(), aRun({ status: 'failed' }), aRun()])).toBe('2 passed, 1 failed');
  expect(tallyOf([])).toBe('nothing to run');
});
