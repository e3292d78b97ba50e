import { expect, test } from 'vitest';
import { parseFlow } from '../../main/language/parse.ts';
import { readingsOf } from '../support/steps.ts';

const stepsOf = (instructions) => parseFlow(instructions).map(({ line, text }) => [line, text]);

test.each(['1. ', '1) ', '(1) ', '1.', '- ', '* ', '• ', '- [ ] ', 'Step 1: ', '**Step 1:** ', 'a) ', '2.1 '])(
  '"%s" marks a list item',
  (marker) => {
    expect(stepsOf(`${marker}Tap Save`)).toEqual([[1, 'Tap Save']]);
  },
);

test('each sentence is a step, on the line where it starts', () => {
  expect(
    stepsOf('Tap Menu. Type "Dr. No. Yes" in the\nsearch field. Tap Mr. Smith.\n\nVerify 1.5 kg is shown'),
  ).toEqual([
    [1, 'Tap Menu.'],
    [1, 'Type "Dr. No. Yes" in the search field.'],
    [2, 'Tap Mr. Smith.'],
    [4, 'Verify 1.5 kg is shown'],
  ]);
});

test('a wrapped list item is one step, and short lines are not joined', () => {
  expect(readingsOf('1. Verify "Milk"\n   is shown\n2. Log in\ntap save\n"Done" is shown')).toEqual([
    'Check that "Milk" is shown',
    'Log in',
    'Tap "save"',
    'Check that "Done" is shown',
  ]);
});

test('a step that ends in a preposition does not swallow the next', () => {
  const lines = [
    'Choose Bristol as the station to go to',
    'Turn on the railcard toggle',
    'Type "a" into',
    'the Name field',
  ];
  expect(parseFlow(lines.join('\n')).map(({ line }) => line)).toEqual([1, 2, 3]);
});

test('a byte order mark, CRLF and curly quotes change nothing', () => {
  expect(readingsOf('\uFEFF1. Tap “Don’t save”\r\n\r\n2. TYPE ‘a’ IN Name\r\n')).toEqual([
    'Tap "Don’t save"',
    'Type "a" in "Name"',
  ]);
});

test('headings and comments are no steps', () => {
  const flow =
    '# Cart\n@smoke\nScenario: Buy\n<!-- Tap A\nTap B -->\n// Tap C\nSetup:\nTap D // why\n---\n**Checkout**\nTap E';
  expect(stepsOf(flow)).toEqual([
    [8, 'Tap D'],
    [11, 'Tap E'],
  ]);
});

test('a list of checks ends where the steps go on', () => {
  expect(readingsOf('1. Verify:\n   - Order summary\n   - "Tax" is not shown\n2. Continue')).toEqual([
    'Check that "Order summary" is shown',
    'Check that "Tax" is not shown',
    'Tap "Continue"',
  ]);
});

test("a header's negation and scope reach every item", () => {
  expect(readingsOf('Verify these are not shown:\n- A1\n- B2\nIn the dialog:\n- tap OK')).toEqual([
    'Check that "A1" is not shown',
    'Check that "B2" is not shown',
    'Tap OK in the dialog',
  ]);
});

test('a condition holds for all the steps under it', () => {
  expect(readingsOf('If "Ad" is shown:\n  - tap Close\n  - go back\nOtherwise:\n  - tap Home\nTap Next')).toEqual([
    'If "Ad" is shown, tap "Close", then go back; otherwise tap "Home"',
    'Tap "Next"',
  ]);
});

test.each(['Verify:', 'For each row:\n- tap Delete', 'Do not:\n- tap Delete', 'Otherwise tap Delete'])(
  '%j is not understood, and taps nothing',
  (flow) => {
    expect(readingsOf(flow)).toEqual([expect.stringMatching(/^Not understood/)]);
  },
);

test.each([
  ['1.5 MB is shown', '1.5 MB is shown'],
  ['4.5 Stars is shown', '4.5 Stars is shown'],
  ['1.1 The cart is empty', 'The cart is empty'],
  ['1.1 Tap Save\n1.2 Saved is shown', 'Saved is shown'],
  ['1.1 Tap Save\n3.2 km is shown', '3.2 km is shown'],
])('a decimal numbers a step only where it cannot be its first word: %j', (instructions, last) => {
  expect(parseFlow(instructions).at(-1).text).toBe(last);
});
