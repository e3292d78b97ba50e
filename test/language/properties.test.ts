import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../main/domain/errors.ts';
import { flattenCommands } from '../../main/domain/step.ts';
import { fill } from '../../main/domain/text.ts';
import { evaluateCheck } from '../../main/grounding/checks.ts';
import { describeCommand } from '../../main/language/describe.ts';
import { LIMITS } from '../../main/language/limits.ts';
import { parseFlow } from '../../main/language/parse.ts';
import { scan } from '../../main/language/tokenize.ts';
import { node, sketch } from '../support/sketch.ts';
import { commandsOf, readingsOf } from '../support/steps.ts';

const WORDS =
  `tap type verify check select scroll go to in on the a it and then if otherwise not no is are shown shows with of 3 times Save
  Milk button field list row error page total first only "A" 'b' **c** \${env:K} \${hooks:H} , . : ( ) - > $5 /cart constructor \n`.split(
    / +/,
  );
const soup = (words, maxLength) =>
  fc.array(fc.constantFrom(...words), { minLength: 1, maxLength, size: 'max' }).map((picked) => picked.join(' '));
const anyText = fc.oneof(
  soup(WORDS, 14),
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'"\'“”‘’*_`\\${}:(), a1.\n') }),
);

const COMMANDS = [
  'tap "A"',
  'tap the Save button',
  'type "x" in Name',
  'press Enter',
  'go back',
  'scroll down',
  'verify "B" is shown',
  'verify the total is $5',
  'wait 2 seconds',
  'open /cart',
  '${hooks:Seed}',
  'log out',
  'turn off Wi-Fi',
  'select "M" from the Size dropdown',
  'search for "lamp"',
];
const commands = fc.array(fc.constantFrom(...COMMANDS), { minLength: 1, maxLength: 5 });

test('tokens cover every character that is not a space, once and in order', async () => {
  await fc.assert(
    fc.property(anyText, (text) => {
      const covered = scan(text).map(({ start, end }) => text.slice(start, end));
      expect(covered.join('').replace(/[\s\u200b]/g, '')).toBe(text.replace(/[\s\u200b]/g, ''));
    }),
    { numRuns: 500 },
  );
});

test('any text gives steps that have commands and can be described', async () => {
  await fc.assert(
    fc.property(anyText, (text) => {
      for (const step of parseFlow(text)) {
        expect(step.commands.length).toBeGreaterThan(0);
        for (const command of flattenCommands(step.commands))
          expect(describeCommand(command)).not.toContain('undefined');
      }
    }),
    { numRuns: 2000 },
  );
});

test('quoted text is typed as it stands', async () => {
  const content = fc
    .oneof(soup(WORDS, 8), fc.string({ unit: 'grapheme' }))
    .filter((text) => !/["”\\\n\r\u2028]|\$\{env/.test(text));
  await fc.assert(
    fc.property(content, (text) => {
      expect(fill(commandsOf(`Type "${text}" in the Note field`), String)).toMatchObject([
        { kind: 'type', value: text },
      ]);
    }),
    { numRuns: 300 },
  );
});

test('commands read the same however they are joined', async () => {
  await fc.assert(
    fc.property(
      commands,
      fc.constantFrom(', then ', ' and ', ', ', '; ', '. ', '\n', '\n- ', ' and then '),
      (parts, joint) => {
        const checksApart = (readings) =>
          readings.flatMap((reading) => reading.replace('Check that ', '').split(' and '));
        expect(checksApart(readingsOf(parts.join(joint)))).toEqual(
          checksApart(parts.flatMap((part) => readingsOf(part))),
        );
      },
    ),
    { numRuns: 600 },
  );
});

test('a clause that is not understood is never dropped', async () => {
  await fc.assert(
    fc.property(commands, fc.nat(), fc.constantFrom(', then ', ' and then ', '; ', '. ', '\n'), (parts, at, joint) => {
      const text = parts.toSpliced(at % (parts.length + 1), 0, 'Frobnicate the widget').join(joint);
      expect(readingsOf(text)).toContain('Not understood: "Frobnicate the widget"');
    }),
    { numRuns: 300 },
  );
});

test('no claim holds together with its negation, and none rests on a blank screen unawares', async () => {
  const screen = sketch([
    node('heading', 'Save'),
    node('list', [node('row', [node('checkbox'), node('text', 'Milk')])]),
    node('text', 'Total: $5'),
    node('field', 'A', { value: 'b' }),
  ]);
  const subject = fc.constantFrom(
    '"A"',
    'Milk',
    'the total',
    'the list',
    'the first row',
    'the A field',
    'the Save page',
    'an error',
    'the URL',
    'the order',
    'the latest item',
    'the Milk todo',
  );
  const predicate = fc.constantFrom(
    'is shown',
    'is checked',
    'is empty',
    'is $5',
    'is "b"',
    'contains "Milk"',
    'is enabled',
    'is above Milk',
    'has 1 item',
    'is placed',
    'is done',
    'has a total of $5',
    'is more than 4',
  );
  await fc.assert(
    fc.property(subject, predicate, (first, second) => {
      const denial = second
        .replace(/^is/, 'is not')
        .replace(/^contains/, 'does not contain')
        .replace(/^has/, 'does not have');
      const verdicts = (on) =>
        [second, denial].flatMap((said) =>
          fill(commandsOf(`Verify ${first} ${said}`)[0].checks ?? [], String).map((check) =>
            evaluateCheck(check, { screen: on, events: [] }),
          ),
        );
      expect(verdicts(screen).map(({ kind }) => kind)).not.toEqual(['holds', 'holds']);
      expect(verdicts(sketch([])).filter(({ kind, byAbsence }) => kind === 'holds' && !byAbsence)).toEqual([]);
    }),
    { numRuns: 400 },
  );
});

test('what is past a limit is refused', () => {
  expect(() => parseFlow('x'.repeat(LIMITS.characters + 1))).toThrow(UserError);
  expect(() => parseFlow('Tap + 100 times\n'.repeat(51))).toThrow('at most 5000 commands');
  expect(() => parseFlow(Array.from({ length: 12 }, (_, depth) => `${' '.repeat(depth)}- In A:`).join('\n'))).toThrow(
    'nested at most 8',
  );
  expect(commandsOf(`Tap ${'a '.repeat(50_000)}`)).toMatchObject([{ reason: expect.stringContaining('300 words') }]);
  expect(readingsOf(`${'If "A" is shown, '.repeat(12)}tap B`)[0]).toContain('not understood');
});
