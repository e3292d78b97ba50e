import { expect, onTestFinished, test, vi } from 'vitest';
import { parseExports } from '../../main/hooks/exports.ts';
import { Masker } from '../../main/variables/masker.ts';
import { MAX_VALUE_BYTES } from '../../main/variables/rules.ts';
import { run, startBackend } from '../support/hooks.ts';

const FETCH_ID = {
  bash: 'ID=$(curl -s "$API" | jq -r .id)\necho "got $ID" > /dev/stderr\necho "ID=$ID" >> /tmp/autosana.env',
  python: `import json, os, urllib.request
id = json.load(urllib.request.urlopen(os.environ["API"]))["id"]
print("got", id)
open("/tmp/autosana.env", "w").write(f"ID={id}\\n")
exit(0)`,
  javascript: `#!/usr/bin/env node
import { writeFileSync } from 'node:fs';
const { id } = await (await fetch(process.env.API)).json();
console.log(require('util').format('got', id));
writeFileSync('/tmp/autosana.env', \`ID=\${id}\\n\`);`,
  typescript: `import fs from 'fs';
interface Answer { id: string }
enum Word { Got = 'got' }
const { id }: Answer = await (await fetch(process.env.API!)).json();
console.log(require('util').format(Word.Got, id));
fs.writeFileSync('/tmp/autosana.env', \`ID=\${id}\\n\`);`,
};

test.each(Object.entries(FETCH_ID))(
  '%s, saved with a BOM and CRLF, calls a server and exports',
  async (kind, script) => {
    const { url } = await startBackend(() => ({ body: { id: 'Zoë-7' } }));
    expect(await run(kind, `\uFEFF${script.replaceAll('\n', '\r\n')}`, { variables: { API: url } })).toMatchObject({
      status: 'passed',
      output: 'got Zoë-7\n',
      live: 'got Zoë-7\n',
      exports: { ID: 'Zoë-7' },
    });
  },
);

test.each([
  ['bash', 'true\n\nnonesuch', /hook\.sh: line 3/],
  ['python', 'x = 1\n\nraise ValueError("no")', /^Traceback.*\n {2}File ".*hook\.py", line 3/],
  ['python', 'x = 1\n\nif x', /^ {2}File ".*hook\.py", line 3/],
  ['javascript', 'await 1;\n\nthrow new Error("no");', /hook\.mjs:3/],
  ['javascript', 'import "fs";\n\nthrow new Error("no");', /hook\.mjs:3/],
  ['javascript', 'await 1;\n\nconst = 1;', /hook\.mjs:3/],
  ['typescript', 'enum A { b }\ntype C = 1;\nthrow new Error(A[0]);', /hook\.ts:3/],
  ['typescript', 'type C = 1;\n\nconst = 1;', /hook\.ts:3/],
])('an error in %s names the line of the script: %j', async (kind, script, line) => {
  const { status, output, error } = await run(kind, script);
  expect(status).not.toBe('passed');
  expect(output + error).toMatch(line);
});

test('JavaScript may use undeclared variables, return early, or make its own require', async () => {
  expect((await run('javascript', 'n = await 2; console.log(n); return; console.log(3)')).output).toBe('2\n');
  const own =
    'import { createRequire } from "module"; const require = createRequire(import.meta.url); console.log(require("path").sep)';
  expect((await run('javascript', own)).output).toBe('/\n');
  expect((await run('javascript', 'if (require.main === module) console.log("main")')).output).toBe('main\n');
});

test('JavaScript that never finishes its await has not passed', async () => {
  expect(await run('javascript', 'await new Promise(() => {})')).toMatchObject({ status: 'failed' });
});

test('JavaScript and TypeScript need no node on the PATH', async () => {
  vi.stubEnv('PATH', '/usr/sbin:/usr/bin');
  onTestFinished(() => vi.unstubAllEnvs());
  expect((await run('typescript', 'console.log(process.version as string)')).output).toBe(`${process.version}\n`);
});

test('Python has its standard library and nothing else', async () => {
  const script =
    'import secrets, sys\nprint(__name__, len(secrets.token_hex(2)), any("-packages" in p for p in sys.path))\nimport pip';
  expect(await run('python', script)).toMatchObject({
    output: expect.stringMatching(/^__main__ 4 False\n/),
    error: 'The hook imports pip, but hooks have only the standard library.',
  });
});

test('script text is not a template, and any value arrives whole', async () => {
  const variables = { A: `a&b,c=d 'é' "$(id)" \\\n`, BIG: 'x'.repeat(MAX_VALUE_BYTES) };
  const script = 'console.log(JSON.stringify(["${env:A}", process.env.A, process.env.BIG.length]))';
  expect(JSON.parse((await run('javascript', script, { variables })).output)).toEqual([
    '${env:A}',
    variables.A,
    MAX_VALUE_BYTES,
  ]);
});

test('the export file takes lines as people write them', () => {
  const { values, warnings } = parseExports(
    '\uFEFFA=1\r\n\n# note\nexport B="two words"\nC=a=b #$c \nD=\'"q"\'\nA=2\nAPI-KEY=x\n1ST=x\nE=\nF=null\nstray\n',
  );
  expect(values).toEqual({ A: '2', B: 'two words', C: 'a=b #$c ', D: '"q"', E: '', F: 'null' });
  expect(warnings).toEqual(
    [/"API-KEY"/, /"1ST"/, /Line 12/, /E is empty/, /F is "null"/].map((text) => expect.stringMatching(text)),
  );
});

test('metadata cannot be overwritten, by a variable or by an export', async () => {
  const outcome = await run(
    'bash',
    'echo "$AUTOSANA_BATCH_ID-$AUTOSANA_FLOW_ID"; echo AUTOSANA_BATCH_ID=x > /tmp/autosana.env',
    {
      variables: { AUTOSANA_BATCH_ID: 'mine', AUTOSANA_FLOW_ID: 'mine' },
      metadata: { AUTOSANA_BATCH_ID: 'b1' },
    },
  );
  expect(outcome.output).toBe('b1-\n');
  expect(outcome.exports).toEqual({});
  expect(outcome.warnings.filter((warning) => warning.includes('read-only'))).toHaveLength(3);
});

test('an oversized export fails the hook by name, and the others are kept for teardown', async () => {
  const outcome = await run('python', 'open("/tmp/autosana.env", "w").write("BIG=" + "x" * 200_000 + "\\nID=7")');
  expect(outcome).toMatchObject({ status: 'failed', error: expect.stringContaining('BIG is 196 KiB') });
  expect(outcome.exports).toEqual({ ID: '7' });
});

test('a flood keeps its start and its end, and marks the cut', async () => {
  const { output, live, status } = await run('bash', 'echo first; yes filler | head -c 50000000; echo; echo last');
  expect(status).toBe('passed');
  expect(output.length).toBeLessThan(1_000_000);
  expect([output.slice(0, 6), output.slice(-5), live === output]).toEqual(['first\n', 'last\n', true]);
  expect(output).toMatch(/\[\d+ characters of output were cut here\]/);
});

test('the cut in a flood leaves no part of a secret', async () => {
  const masker = new Masker();
  masker.add('Zq-long-secret-7k');
  const { live } = await run('python', 'print("Zq-long-secret-7k" * 200_000)', { masker });
  expect(new Set(live.replace(/\[.*\]/, ''))).toEqual(new Set('*\n'));
});

test.each([
  ['printed, then exported', 'echo "got $V"; sleep 0.2; echo "AUTH_TOKEN=$V" >> /tmp/autosana.env', 'hunter'],
  ['exported, then printed', 'echo "AUTH_TOKEN=$V" >> /tmp/autosana.env; echo "got $V"; sleep 0.2', 'hunter'],
  ['exported under a computed name', 'echo "got $V"; sleep 0.2; echo "$NAME=$V" >> /tmp/autosana.env', 'f3a9c1d27be0'],
  ['exported over a secret', 'echo "got $V"; sleep 0.2; echo "PIN=$V" >> /tmp/autosana.env', 'hunter'],
  ['exported and overwritten', 'echo "got $V"; printf "TOKEN=$V\\nTOKEN=other" > /tmp/autosana.env', 'hunter'],
])('a secret that is %s is never shown', async (_, script, V) => {
  const masker = new Masker();
  masker.add('old-pin');
  expect((await run('bash', script, { masker, variables: { V, NAME: 'AUTH_TOKEN', PIN: 'old-pin' } })).live).toBe(
    'got ***\n',
  );
});

test('a hook that fails names the variables that it reads and nothing sets', async () => {
  const script = `const path = process.env.HEALTH_PATH ?? '/health';\nawait fetch(process.env.API_URL + path + process.env.PLAN);`;
  const { error, output } = await run('javascript', script, { variables: { PLAN: 'pro' } });
  expect(error).toBe('The hook exited with code 1. Nothing sets API_URL, which it reads.');
  expect(output).toMatch(/^TypeError: Failed to parse URL[^]*hook\.mjs:2/);
  expect(output).not.toContain('node:internal');
  expect((await run('python', 'import os\nos.environ["API_URL"]')).error).toContain('Nothing sets API_URL');
});
