// Wordings that are close to one that has a rule, and must not be taken for it.
import { expect, test } from 'vitest';
import { judge, pair, passes, row, text } from '../support/claims.ts';
import { play } from '../support/play.ts';
import { found, node, sketch } from '../support/sketch.ts';
import { readingsOf } from '../support/steps.ts';

const button = (name, traits = {}) => node('button', name, traits);
const heading = (name) => node('heading', name);

test('what is only out of sight, or is listed as a row, has not gone', () => {
  judge(sketch([heading('My lists'), node('list', [row('Shopping', '3 items'), row('Work', '2 items')])]), [
    'Verify the Shopping list {is shown|was deleted}',
  ]);
  const beside = { bounds: [400, 0, 800, 600], offscreen: true };
  const board = node('group', { bounds: [0, 0, 400, 600] }, [
    text('Tea'),
    node('group', beside, [text('Milk', beside)]),
  ]);
  judge(sketch([board]), ['Verify Milk {is not visible|was deleted}']);
});

test('a claim keeps all its words', () => {
  judge(sketch([button('Skip'), button('Reply')]), [
    'Verify I see {Skip|Skip for now}',
    'Verify {Reply all|Reply} is not shown',
  ]);
  judge(sketch([pair('Status', 'Shipped')]), ['Verify the status is not {Shipped late|Shipped}']);
  judge(sketch([text('Results for Teapot'), node('list', [row('Mug', '$2'), row('Pot', '$3')])]), [
    'Verify there are 2 results including {Mug|Teapot}',
  ]);
  expect(passes('Verify Tea should be gone. Milk should be too', sketch([text('Milk')]))).toBe(false);
  const lists = [
    node('list', [row('Tea', '$1'), row('Jam', '$2')]),
    node('list', [row('Pie', '$3'), row('Oat', '$4')]),
  ];
  judge(sketch(lists), ['Verify {Jam|Oat} immediately follows Tea']);
});

test.each([
  ['Verify Ann Lee is shown. Delete her comment', /Ann/],
  ['Get rid of the Confirm dialog', /remove/i],
  ['Drop Milk from the Todo list into the Done list', /remove/i],
  ['Type Use the blue key - the one on the hook in the Note field', /key on the hook/],
  ['Add a task called Issue with password reset', /"Issue"/],
  ['Submit the form with the name missing', /"missing" in/],
  ['Sign in with phone / OTP', /"OTP"/],
  ['Enter a title of Dinner for two', /"Dinner"/],
])('%s', (steps, misreading) => expect(readingsOf(steps).at(-1)).not.toMatch(misreading));

test('no other field, box or button stands in for the one that is meant', async () => {
  const line = (name, focused) => row(name, node('field', { key: name, focused, value: '' }));
  expect(await play(() => [line('Milk', true), line('Eggs')], 'Type Hi in the title of Eggs')).not.toContain('Milk=Hi');
  const people = () => [
    node(
      'list',
      ['Ann', 'Bob'].map((name) => row(node('checkbox', { key: 'box', checked: true }), name)),
    ),
  ];
  expect(await play(people, 'Mute Ann')).not.toContain('box');
  expect(await play(() => [node('link', 'Appearance')], 'Set the appearance to dark')).toEqual(['appearance']);
  const quiz = (inputs) => [button('1'), button('2'), node('field', 'Answer', { value: inputs[0] ? '2' : '' })];
  expect(await play(quiz, 'Answer 2')).toEqual(['Answer=2']);
  const bar = node('group', { across: true }, [button('New'), button('Edit'), button('Share')]);
  const rows = node(
    'list',
    ['Milk', 'Eggs'].map((name) => row(name, button('Edit', { key: name }))),
  );
  expect(found(sketch([bar, rows]), 'the second Edit button')).toBe('Milk');
});
