// What keeps a model that agrees too readily from passing a step.
import { expect, test } from 'vitest';
import { findContradiction } from '../../main/agent/model/contradiction.ts';
import { onceTried } from '../../main/agent/model/trial.ts';

const SHOWN = [
  'Your basket',
  '2 items',
  'Total: $1,240.50',
  'Battery 8%',
  'The note could not be saved',
  'Order shipped',
];
const contradicts = (claim, cited) => findContradiction(claim, { cited, shown: SHOWN, isByEye: false }) !== undefined;

test.each([
  ['a banner says "Free delivery"', 'a banner says "your basket"', 'Your basket'],
  ['there is no "Order shipped" anywhere', 'there is no "Order lost" anywhere', 'Your basket'],
  ['"Order shipped" isn’t visible', '"Order shipped" isn’t blurry', 'Your basket'],
  ['we are buying 3 items', 'we are buying 2 items', '2 items'],
  ['the bill comes to $99', 'the bill comes to $1240.5', 'Your basket'],
  ['the charge is over 50%', 'the charge is under 50%', 'Battery 8%'],
  ['the bill is no more than $1000', 'the bill is $10 higher than before', 'Total: $1,240.50'],
  ['the note got saved', 'the note was not saved', 'The note could not be saved'],
  ['the order has not yet shipped', 'the order has shipped', 'Order shipped'],
])('%s is refuted, and %s is not', (falsehood, truth, cited) => {
  expect([contradicts(falsehood, cited), contradicts(truth, cited)]).toEqual([true, false]);
});

const TRUTHS = /has arrived|overdrawn|been taken|table is booked/;

async function askTwice(verdictOn, tokensRead) {
  let asked = 0;
  const ask = async ({ prompt }) => (asked++, { value: { action: verdictOn(prompt) }, servedBy: 'm', tokensRead });
  const records = new Map();
  const question = { system: 'Judge. '.repeat(100), prompt: '', schema: {} };
  const outcome = () =>
    onceTried({ name: 'm', hasVision: false, ask }, records)
      .ask(question)
      .then(
        () => 'answered',
        ({ message }) => message,
      );
  return { outcomes: [await outcome(), await outcome()], asked };
}

test('a model that tells true from false is tried once', async () => {
  const judge = (prompt) => (TRUTHS.test(prompt) ? 'pass' : 'fail');
  expect(await askTwice(judge, 200)).toEqual({ outcomes: ['answered', 'answered'], asked: 10 });
});

test.each([
  ['passes everything', () => 'pass', 'it passed'],
  ['passes nothing', () => 'fail', 'it did not pass'],
  [
    'calls every goal done',
    (prompt) => (TRUTHS.test(prompt) || /Done so far/.test(prompt) ? 'pass' : 'fail'),
    'fully booked',
  ],
])('a model that %s is refused', async (_, judge, fault) => {
  expect((await askTwice(judge, 200)).outcomes).toEqual(Array(2).fill(expect.stringContaining(fault)));
});

test('a script gets no question but those of the flow', async () => {
  expect(await askTwice(() => 'pass', 1)).toEqual({ outcomes: ['answered', 'answered'], asked: 2 });
});
