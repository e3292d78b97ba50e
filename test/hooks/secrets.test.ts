import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { secretsOn } from '../../main/runner/artifacts.ts';
import { Masker } from '../../main/variables/masker.ts';
import { hookProject } from '../support/hooks.ts';
import { flowFile, IMPATIENT, sharedRunner } from '../support/runs.ts';
import { tempFolder } from '../support/temp.ts';

const runner = sharedRunner();

// Each has a run of letters that every encoding but base64 leaves as it is.
const SECRETS = { stored: 'Qzstoredx "é&/ +7', given: 'Qzgivenx\\ü=%?9', exported: 'Qzexportedx+/=3' };

function tracesOf(secret) {
  const inBase64 = [0, 1, 2].map((lead) =>
    Buffer.from(' '.repeat(lead) + secret)
      .toString('base64')
      .slice(4, 12),
  );
  return [/^\w+/.exec(secret)[0], ...inBase64];
}

function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => [join(parentPath, name), readFileSync(join(parentPath, name))]);
}

const PAGE = `<input aria-label="Note"><button>Send</button><p id="echo"></p>
<script>
  document.querySelector('button').onclick = async () => {
    const { value } = document.querySelector('input');
    console.error('sent', JSON.stringify({ value }));
    await fetch('/send?' + new URLSearchParams({ value }));
    echo.textContent = 'You sent ' + value;
  };
</script>`;

const PRINT = `import base64, json, os, sys, time, urllib.parse, urllib.request
token = urllib.request.urlopen(os.environ["API"] + "/token").read().decode()
for value in (os.environ["PIN"], os.environ["GIVEN"], token):
    print(value, urllib.parse.quote(value), urllib.parse.quote_plus(value), json.dumps(value), repr(value))
    print(base64.b64encode(f"ann:{value}".encode()).decode(), file=sys.stderr)
    print(value[:3], end="", flush=True); time.sleep(0.02); print(value[3:])
open("/tmp/autosana.env", "w").write(f"AUTH_TOKEN={token}\\nCOPY=Bearer {token}\\n")`;

test('after a run that types, prints and sends secrets, nothing that Tapdeck wrote holds one', async () => {
  const typing = (key) => [
    `Enter \${env:${key}} in the Note field`,
    'Tap Send',
    `Verify that "You sent \${env:${key}}" is visible`,
  ];
  const project = await hookProject(
    {
      'hooks/print.py': PRINT,
      'hooks/send.curl': `curl -v \${env:API}/echo?p=\${env:PIN} -u ann:\${env:GIVEN} --json '{"t": "\${env:AUTH_TOKEN}"}'`,
      'hooks/throw.js': 'throw new Error(`No ${process.env.PIN} for ${process.env.AUTH_TOKEN}`)',
      'a.flow.yaml': stringify({
        name: 'A',
        setup_hooks: ['print'],
        instructions: [
          ...['PIN', 'GIVEN', 'AUTH_TOKEN'].flatMap(typing),
          'Get the variable COPY',
          '${hooks:send}',
          'Tap "${env:PIN} again"',
        ],
        teardown_hooks: ['throw'],
      }),
    },
    { page: PAGE, answer: (request) => ({ body: request.url === '/token' ? SECRETS.exported : request }) },
  );
  const [reports, temporary] = [tempFolder(), tempFolder()];
  const reportFlags = ['--junit', join(reports, 'junit.xml'), '--html', join(reports, 'report.html')];
  const setting = await project.command(['env', 'set', 'staging', 'PIN', '--secret'], { input: SECRETS.stored });
  const running = await project.command(
    [
      'run',
      '--json',
      '--env',
      'staging',
      '--secret',
      'GIVEN',
      '--step-timeout',
      '3',
      ...project.common,
      ...reportFlags,
    ],
    {
      env: { GIVEN: SECRETS.given, TMPDIR: temporary },
    },
  );
  const listing = await project.command(['env', 'list']);

  const [{ steps, hooks }] = JSON.parse(running.stdout).groups[0].runs;
  expect(steps.map(({ status }) => status)).toEqual([...Array(11).fill('passed'), 'failed']);
  expect(hooks.map(({ output }) => output)).toEqual(Array(3).fill(expect.stringContaining('***')));
  const sent = project.requests
    .filter(({ url }) => url.startsWith('/send?'))
    .map(({ url }) => new URLSearchParams(url.slice(6)).get('value'));
  expect(sent).toEqual(Object.values(SECRETS));

  const files = [project.home, project.cwd, reports, temporary].flatMap(filesIn);
  const terminal = [setting, running, listing].map(({ stdout, stderr }) => [
    'the terminal',
    Buffer.from(stdout + stderr),
  ]);
  expect(files.map(([path]) => path).join()).toMatch(/(?=.*device\.jsonl)(?=.*report\.html)(?=.*\.(?:db|sqlite))/);
  const leaks = [...files, ...terminal].flatMap(([place, bytes]) =>
    Object.values(SECRETS)
      .flatMap(tracesOf)
      .filter((trace) => bytes.includes(trace))
      .map((trace) => `${trace} in ${place}`),
  );
  expect(leaks).toEqual([]);
});

test('a value that gets its secret name late is masked in what was stored before', async () => {
  const page = `<button style="width: 200px; height: 200px; background: white" onclick="console.log(this.textContent)">Qzshownx</button>
    <p>Key: Qzshownx</p><script>window.onload = () => console.log('Qzprintedx')</script>`;
  const { batch } = await runner.project(
    {
      'hooks/make.sh': 'echo Qzprinted""x',
      'hooks/name.sh': 'echo API_TOKEN=Qzprinted""x > /tmp/autosana.env',
      '_suite.yaml': 'name: Suite',
      'a.flow.yaml': flowFile('Tap the first button', { setup_hooks: ['make'] }),
      'b.flow.yaml': flowFile('Save the key as a variable called access_token', { teardown_hooks: ['name'] }),
    },
    page,
  );
  const result = await batch();
  const [{ steps, hooks, logPath }] = result.groups[0].runs;
  expect([result.status, hooks[0].output]).toEqual(['passed', '***\n']);
  expect(readFileSync(logPath, 'utf8')).toContain('***');
  const inButton = { left: 20, top: 20, width: 1, height: 1 };
  expect(Math.max(...(await sharp(steps[0].screenshot.path).extract(inButton).raw().toBuffer()))).toBeLessThan(30);
  // The database is still open, so its write-ahead log is among the files.
  const places = [['the result', JSON.stringify(result)], ...filesIn(runner.home)];
  expect(places.filter(([, bytes]) => /Qzshownx|Qzprintedx/.test(bytes)).map(([place]) => place)).toEqual([]);
});

test('a secret stays masked when a field reformats it or cuts it short', async () => {
  const page = `<input aria-label="Card" oninput="this.value = this.value.toUpperCase().replace(/(\\w{4})(?=\\w)/g, '$1 ')">
    <input aria-label="Short" maxlength="6">`;
  const steps = ['Card', 'Short'].map((field) => `Enter \${env:PIN} in the ${field} field`);
  const variables = [{ key: 'PIN', value: 'qzxw7abcdefg', secret: true }];
  const run = await runner.runSteps(page, steps, { variables });
  expect(run.error).toContain('it holds "***"');
  expect(JSON.stringify(run)).not.toMatch(/qzxw/i);
});

test('a secret is covered in a placeholder, and where it runs past its box', () => {
  const masker = new Masker();
  const secret = 'x'.repeat(40);
  masker.add(secret);
  const elements = [
    { role: 'field', name: 'Key', hint: secret, bounds: [10, 0, 50, 20] },
    { role: 'text', name: secret, bounds: [10, 30, 50, 50] },
  ];
  expect(secretsOn({ platform: 'web', size: { width: 400, height: 800 }, elements }, masker)).toEqual([
    [10, 0, 50, 20],
    [10, 30, 400, 50],
  ]);
});

test('a password that is written out in a step is in no result and no log', async () => {
  const page = `<input aria-label="Email"><input id="p" type="password" aria-label="Password">
    <input type="password" aria-label="Again"><button onclick="console.log('got', p.value)">Log in</button>
    <p>Something is wrong with this password</p>`;
  const announced = [];
  const hear = (event) => announced.push(JSON.stringify(event));
  runner.engine.events.on('run', hear);
  const { steps, error, logPath } = await runner.runSteps(
    page,
    [
      'Type "password" into the password field',
      'Enter "wrong" in the Again field',
      'Verify "Something is wrong with this password" is visible',
      'Type "hunter2" into the password field',
      'Tap "Log in"',
      'Verify "hunter2" is visible',
      'Log in with amy@example.com and swordfish',
    ],
    IMPATIENT,
  );
  runner.engine.events.off('run', hear);
  expect(steps.map(({ text }) => text)).toEqual([
    'Type "***" into the password field',
    'Enter "***" in the Again field',
    'Verify "Something is wrong with this password" is visible',
    'Type "***" into the password field',
    'Tap "Log in"',
    'Verify "***" is visible',
    'Log in with amy@example.com and ***',
  ]);
  expect(error).toContain('Step 6');
  expect(announced.join()).not.toMatch(/hunter2|swordfish/);
  expect(readFileSync(logPath, 'utf8')).toContain('got ***');
});
