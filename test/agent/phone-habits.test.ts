import { describe, expect, test } from 'vitest';
import { play } from '../support/play.ts';
import { node } from '../support/sketch.ts';

const button = (name, traits = {}) => node('button', name, traits);
const text = (name) => node('text', name);
const onPhone = (draw, step) => play(draw, step, 'android');
const status = (inputs) => text(`Status ${'x'.repeat(inputs.length)}`);

describe('marking a row that has no box', () => {
  const list = (partsOf) =>
    node(
      'list',
      ['Water plants', 'Pay rent', 'Call Ann'].map((title) => node('row', { clickable: true }, partsOf(title))),
    );

  test('its button is tapped', async () => {
    const draw = (inputs) => [
      list((title) => [text(title), button('Mark as complete', { key: `Done ${title}` })]),
      status(inputs),
    ];
    expect(await onPhone(draw, 'Mark Pay rent as complete')).toEqual(['Done Pay rent']);
  });

  test('the row is tapped, and must not merely open', async () => {
    const plain = list((title) => [text(title)]);
    expect(await onPhone((inputs) => [plain, status(inputs)], 'Mark Pay rent as done')).toHaveLength(1);
    const opening = (inputs) => (inputs.length > 0 ? [text('Pay rent'), text('Due on Friday')] : [plain]);
    expect((await onPhone(opening, 'Mark Pay rent as done')).at(-1)).toMatch(/^error: .*opened another screen/);
  });
});

test("a refresh takes the app's button, unless it is to be a pull or the app is a web page", async () => {
  const draw = () => [text('Wallets'), button('Refresh', { key: 'button' })];
  expect(await onPhone(draw, 'Reload the list')).toEqual(['button']);
  expect(await onPhone(() => [button('Reload')], 'Refresh')).toEqual(['refresh']);
  expect(await onPhone(draw, 'Pull to refresh')).toEqual(['refresh']);
  expect(await onPhone(() => [text('Wallets')], 'Reload the list')).toEqual(['refresh']);
  expect(await play(draw, 'Reload the page')).toEqual(['refresh']);
});

test.each([
  ['Allow location while the app is in use', 'While using the app'],
  ['Allow location only this time', 'Only this time'],
  ['Allow it once', 'Only this time'],
  ['Allow the camera only this time', expect.stringMatching(/^failed: /)],
])('%s', async (step, outcome) => {
  const answers = ['While using the app', 'Only this time', 'Don’t allow'].map((name) => button(name));
  const prompt = () => [node('dialog', [text('Allow Maps to use your location?'), ...answers])];
  expect(await onPhone(prompt, step)).toEqual([outcome]);
});

test('a new entry is begun by a label rather than by an id that has the same words', async () => {
  const draw = (inputs) =>
    inputs.length > 0
      ? [node('field', 'What is new?')]
      : [node('image', { id: 'tweet_analyse_post', clickable: true, key: 'analyse' }), button('New post')];
  expect(await onPhone(draw, 'Compose a new tweet')).toEqual(['New post']);
});

test("a key that the app draws is tapped, and any other is the keyboard's", async () => {
  const keys = ['123', '456', '789', 'C0'].map((line) =>
    node(
      'group',
      { across: true },
      line.split('').map((name) => button(name, { key: `drawn ${name}` })),
    ),
  );
  const draw = (inputs) => [status(inputs), ...keys];
  expect(await onPhone(() => [button('C'), text('Carl')], 'Press the C key')).toEqual(['c']);
  expect(await onPhone(draw, 'Press the C key')).toEqual(['drawn C']);
  expect(await onPhone(draw, 'Press the D key')).toEqual(['d']);
});

test.each([
  ['Follow this user', ['Followers', 'Follow'], 'Follow'],
  ['Finish the scan', ['Retake', 'Finish'], 'Finish'],
])('%s', async (step, labels, tapped) => {
  const draw = (inputs) =>
    inputs.length > 0
      ? [text('Successfully completed')]
      : [text('Pages in this scan'), ...labels.map((label) => button(label))];
  expect(await onPhone(draw, step)).toEqual([tapped]);
});
