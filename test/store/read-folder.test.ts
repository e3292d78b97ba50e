import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseFlow } from '../../main/language/parse.ts';
import { findProjectFolder } from '../../main/store/folder/find.ts';
import { parseFile } from '../../main/store/folder/parse-file.ts';
import { describeProblem, readFolder } from '../../main/store/folder/read.ts';
import { FLOW, projectFolder } from '../support/library.ts';
import { tempFolder } from '../support/temp.ts';

function contentIn(files) {
  const { content, problems } = readFolder(projectFolder(files));
  expect(problems).toEqual([]);
  return content;
}
const flowIn = (text) => contentIn({ 'a.flow.yaml': text }).flows[0];
const problemsIn = (files) => readFolder(projectFolder(files)).problems.map(describeProblem);

test('a folder gives flows, suites, hooks, taught steps, context and config', () => {
  const content = contentIn({
    'shop/_suite.yaml': 'name: Shop\nsetup_flow: sign-in\nparallelize_flows: true\nsetup_hooks: [seed-db]',
    'shop/b.flow.yaml': FLOW,
    'shop/a.flow.yml': `${FLOW}key: first\ncaching: false\nlabels: smoke\napp: null\n`,
    'shop/sign-in.flow.yaml': FLOW,
    'shop/deeper/c.flow.yaml': FLOW,
    'shop/hooks/Seed DB.sh': 'echo hi\r\n',
    'autosana.md': '<!-- private\nnote -->\nA shop.\n',
    'config.yaml': 'apps:\n  android:\n    bundle_id: com.shop\ndefault_platform: android\n',
    'tapdeck.yaml': 'steps:\n  - phrase: Buy {item}\n    instructions:\n      - Tap {item}\n      - Tap Buy\n',
  });
  expect(content.flows.map((flow) => flow.key)).toEqual(['first', 'shop/b', 'shop/deeper/c', 'shop/sign-in']);
  expect(content.flows[0]).toMatchObject({ caching: false, labels: ['smoke'], app: null, type: 'single-prompt' });
  expect(content.suites).toMatchObject([
    { key: 'shop', flows: ['first', 'shop/b'], setupFlow: 'shop/sign-in', parallel: true },
  ]);
  expect(content.hooks).toMatchObject([{ slug: 'seed-db', name: 'Seed DB', kind: 'bash', script: 'echo hi\n' }]);
  expect(content.taughtSteps).toMatchObject([{ phrase: 'Buy {item}', instructions: 'Tap {item}\nTap Buy' }]);
  expect(content.context).toBe('A shop.');
  expect(content.config).toEqual({ bundleIds: { android: 'com.shop' }, defaultPlatform: 'android' });
});

test("a suite's flows are looked up in its own folder first", () => {
  const files = {
    'a.flow.yaml': FLOW,
    'b.flow.yaml': FLOW,
    's/a.flow.yaml': FLOW,
    's/_suite.yaml': 'name: S\nflows: [b, a]',
  };
  expect(contentIn(files).suites[0].flows).toEqual(['b', 's/a']);
});

test('values are kept as typed', () => {
  const { variables } = flowIn(
    `${FLOW}variables:\n  A: 007\n  B: 1.10\n  C: no\n  D: null\n  E:\n  F: 2027-01-02\n  G: 1e3\n`,
  );
  expect(variables).toEqual({ A: '007', B: '1.10', C: 'no', D: 'null', E: '', F: '2027-01-02', G: '1e3' });
});

test('a listed step is the sentence that was typed, whatever YAML makes of it', () => {
  const flow = flowIn(
    'name: A\ninstructions:\n  - Verify: "x"\n  # why\n  - Tap "Order #5"\n  - Open order #12\n  - Tap Buy # a comment\n\n  - ${hooks:Seed}\n',
  );
  expect(flow.instructions).toBe('Verify: "x"\nTap "Order #5"\nOpen order #12\nTap Buy\n${hooks:Seed}');
  expect(flow).toMatchObject({ type: 'step-by-step', fileLines: [3, 5, 6, 7, 9] });
  expect(flowIn('name: A\ninstructions:\n  - Verify: "x" # why\n  # next\n  - See: order #5\n').instructions).toBe(
    'Verify: "x"\nSee: order #5',
  );
  expect(flowIn('name: A\ninstructions: Tap "Order #5"').instructions).toBe('Tap "Order #5"');
  expect(flowIn('name: A\ninstructions: |\n  Tap A\n\n  Tap B\n').fileLines).toEqual([3, 4, 5]);
});

test('an item of a list is never taken for the rest of the item before it', () => {
  const { instructions } = flowIn(
    'name: A\ninstructions:\n  - tap start\n  - to budget 0.00\n  - Tap the\n  - Save button\n  - |\n    Tap Save in\n    the dialog\n',
  );
  expect(parseFlow(instructions).map(({ text }) => text)).toEqual([
    'tap start',
    'to budget 0.00',
    'Tap the',
    'Save button',
    'Tap Save in the dialog',
  ]);
});

describe('a file as people save it reads like a clean one', () => {
  const clean = 'name: "Köp 日本"\nvariables:\n  CODE: "007"\ninstructions:\n  - Tap A\n  - Tap B\n';
  test.each(
    Object.entries({
      'byte order mark': `\uFEFF${clean}`,
      CRLF: clean.replaceAll('\n', '\r\n'),
      'UTF-16': Buffer.from(`\uFEFF${clean}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16(),
      'curly quotes': clean.replace(/"(.*)"/g, '“$1”'),
      tabs: clean.replaceAll('  ', '\t'),
      'no-break spaces': clean.replace(/(?<=^ *|[:-]) /gm, '\u00a0'),
      'document marker': `---\n\n${clean}\n\n`,
    }),
  )('%s', (_, text) => {
    expect(flowIn(text)).toMatchObject({ name: 'Köp 日本', variables: { CODE: '007' }, instructions: 'Tap A\nTap B' });
  });

  test('a platform as its maker spells it', () => {
    expect(contentIn({ 'config.yaml': 'default_platform: iOS' }).config.defaultPlatform).toBe('ios');
  });

  test('names with spaces, capitals and other scripts', () => {
    const content = contentIn({
      'мой магазин/Cafe\u0301 1.Flow.YML': `${FLOW}setup_hooks: [сброс-базы]`,
      'hooks/Сброс базы.PY': '',
    });
    expect(content.flows[0].key).toBe('мой магазин/Café 1');
    expect(content.hooks[0]).toMatchObject({ slug: 'сброс-базы', kind: 'python' });
  });
});

const ALIAS_BOMB = [...'abcdefghi']
  .map((name, at, all) => `${name}: &${name} [${Array(9).fill(at ? `*${all[at - 1]}` : 'x')}]`)
  .join('\n');

test.each([
  [{ 'a.flow.yaml': `${FLOW}setup_hoks: []` }, 'a.flow.yaml:3: Unknown key "setup_hoks". Did you mean "setup_hooks"?'],
  [
    { 'config.yaml': 'apps:\n  ios:\n    bundleId: x' },
    'config.yaml:3: Unknown key "bundleId". Did you mean "bundle_id"?',
  ],
  [{ 'a.flow.yaml': 'name: A' }, '"instructions" is required'],
  [{ 'a.flow.yaml': 'name: A\ninstructions: []' }, 'a.flow.yaml:2: "instructions" is empty'],
  [{ 'a.flow.yaml': `${FLOW}caching: maybe` }, ':3: "caching" must be true or false'],
  [{ 'a.flow.yaml': `${FLOW}variables:\n  my key: 1` }, ':4: "variables.my key" must be letters'],
  [{ 'a.flow.yaml': `${FLOW}name: B` }, ':3: "name" is given twice'],
  [{ 'a.flow.yaml': 'name: A\ninstructions:\n  - "Buy" is visible' }, ':3: Invalid YAML'],
  [
    { 'a.flow.yaml': `${FLOW}setup_hooks:\n  - sed`, 'hooks/seed.sh': '' },
    ':4: There is no hook "sed". Did you mean "seed"?',
  ],
  [{ 'a.flow.yaml': `${FLOW}teardown_hooks: [flags]`, 'hooks/flags.json': '{}' }, 'can only be a setup hook'],
  [{ 's/_suite.yaml': 'name: S\nflows:\n  - gone' }, '_suite.yaml:3: There is no flow "gone"'],
  [{ 'hooks/Seed DB.sh': '', 's/hooks/seed_db.py': '' }, 'The slug "seed-db" is also that of hooks/Seed DB.sh'],
  [{ 'a.flow.yaml': FLOW, 'b.flow.yaml': `${FLOW}key: a` }, 'The key "a" is also that of a.flow.yaml'],
  [{ 'a.flow.yaml': `\`\`\`yaml\n${FLOW}\`\`\`` }, ':1: Remove the ``` lines'],
  [{ 'login.yaml': FLOW }, 'This file is ignored'],
  [{ 'a.flow.yaml': Buffer.from('name: Café', 'latin1') }, 'Save it as UTF-8'],
  [{ 'autosana.md': 'x'.repeat(65 * 1024) }, 'limit of 64 KiB'],
  [{ 'a.flow.yaml': ALIAS_BOMB }, 'more than 100 aliases'],
  [{ 'a.flow.yaml': `name: ${'['.repeat(20_000)}${']'.repeat(20_000)}` }, 'nested more than 16 deep'],
  [{ 'a.flow.yaml': 'name: A\ninstructions: &a [*a, *b]' }, 'names no anchor'],
])('a mistake gets one problem that names it (%#)', (files, expected) => {
  expect(problemsIn(files)).toEqual([expect.stringContaining(expected)]);
});

test('a link that leaves the project is not followed', () => {
  const folder = projectFolder({ 'hooks/.keep': '' });
  symlinkSync(join(tempFolder({ private: 'mine' }), 'private'), join(folder, '.autosana/hooks/x.sh'));
  expect(readFolder(folder)).toMatchObject({
    content: { hooks: [] },
    problems: [{ severity: 'error', file: 'hooks/x.sh' }],
  });
});

test('the project is found upward', () => {
  const folder = projectFolder({ 'a/b/c.flow.yaml': FLOW });
  expect(findProjectFolder(join(folder, '.autosana/a/b'))).toBe(folder);
  expect(() => findProjectFolder(join(folder, 'typo'))).toThrow('is not a folder');
});

test('any text is either read or given a problem', async () => {
  const pieces = fc.constantFrom(
    'name',
    'instructions',
    'variables',
    ': ',
    '\n',
    '  ',
    '\t',
    '- ',
    '"',
    "'",
    '[',
    ']',
    '{',
    '}',
    '&a ',
    '*a',
    '<<',
    '|',
    '#',
    '? ',
    '!!binary ',
    'x',
  );
  await fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 30 }), (text) => {
      const { parsed, problems } = parseFile('a.flow.yaml', text);
      expect(parsed === undefined).toBe(problems.length > 0);
    }),
    { numRuns: 2000 },
  );
});
