// electron-builder packs the staged app around a stand-in for Electron's binary, far from the checkout and its packages.
import { execFile } from 'node:child_process';
import {
  cpSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';
import { parse as parsePlist } from 'plist';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { findBrowser } from '../../main/devices/web/find-browser.ts';
import { stage } from '../../scripts/stage.js';
import { startTapdeck, tapdeck } from '../support/cli.ts';
import { projectFolder } from '../support/library.ts';
import { processesUsing } from '../support/processes.ts';
import { startAndroid } from '../support/stand-in/android/start.ts';
import { tempFolder } from '../support/temp.ts';
import { servePages } from '../support/web.ts';

const config = parse(readFileSync('electron-builder.yml', 'utf8'));
/** The marker, version and count that precede the fuses in Electron's binary, then nine of them, all on. */
const FUSES = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09111111111';

test("the configuration fits electron-builder's schema, and the entitlements let V8 run", async () => {
  const { validateConfiguration } = await import('app-builder-lib/out/util/config/config.js');
  const validate = (candidate) => validateConfiguration(candidate, { isEnabled: false });
  await validate(config);
  await expect(validate({ ...config, mac: { hardenedRuntim: true } })).rejects.toThrow('Invalid configuration');
  expect(parsePlist(readFileSync(config.mac.entitlements, 'utf8'))).toMatchObject({
    'com.apple.security.cs.allow-jit': true,
  });
});

describe.runIf(process.platform === 'linux')('the packed app, with no Node on the PATH', () => {
  let folder, resources, env, command;

  beforeAll(async () => {
    folder = realpathSync(mkdtempSync(join(tmpdir(), 'tapdeck test ')));
    const [staged, electron, programs] = ['release/stage', 'electron', 'programs'].map((name) => join(folder, name));
    await stage(staged);
    for (const made of [join(electron, 'resources'), programs]) mkdirSync(made, { recursive: true });
    writeFileSync(join(electron, 'electron'), FUSES);
    writeFileSync(join(folder, 'package.json'), '{"name": "stage"}');
    cpSync('electron-builder.yml', join(folder, 'electron-builder.yml'));
    const options = [`--config.electronDist=${electron}`, '--config.electronVersion=45.0.0', '--linux', 'dir'];
    await promisify(execFile)(resolve('node_modules/.bin/electron-builder'), options, { cwd: folder });

    [resources] = globSync(join(folder, 'release/installers/*/resources'));
    // Node cannot read the archive, so its content goes beside it. This machine's Node may need its libraries, so it is linked.
    renameSync(join(staged, 'app'), join(resources, 'app'));
    rmSync(staged, { recursive: true });
    mkdirSync(join(resources, 'tapdeck/runtime'));
    symlinkSync(process.execPath, join(resources, 'tapdeck/runtime/node'));
    command = [join(programs, 'tapdeck')];
    symlinkSync(relative(programs, join(resources, 'cli/tapdeck')), command[0]);
    for (const name of readdirSync('/usr/bin').filter((each) => !/^(node|tapdeck$)/.test(each)))
      symlinkSync(join('/usr/bin', name), join(programs, name));
    env = { PATH: programs, SHELL: '/bin/sh', HOME: folder, TAPDECK_BROWSER: findBrowser() };
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test('has the runAsNode fuse off, and its command line passes the demo and pictures it in a report', async () => {
    expect(readFileSync(join(resources, '../tapdeck-desktop'), 'latin1').at(-9)).toBe('0');
    const home = tempFolder();
    const { code, stdout } = await tapdeck(['demo', '--html', 'report.html'], { command, env, home, cwd: home });
    expect(code, stdout).toBe(0);
    expect(readFileSync(join(home, 'report.html'), 'utf8')).toContain('data:image/');
  });

  test('is named as its desktop entry is, by which Linux hands it tapdeck:// links', () => {
    const { desktopName } = JSON.parse(readFileSync(join(resources, 'app/package.json'), 'utf8'));
    expect([desktopName, config.linux.syncDesktopName]).toEqual([`${config.appId}.desktop`, true]);
  });

  test('installs its automation server on Android', async () => {
    const android = await startAndroid();
    onTestFinished(android.close);
    const cwd = projectFolder({ 'a.flow.yaml': 'name: A\ninstructions: Verify "Hello" is visible' });
    const args = ['run', '--url', await servePages({ '/': 'Hello' }), '--device', android.serial];
    const { code, stdout } = await tapdeck(args, { command, cwd, home: cwd, env: { ...env, ...android.env } });
    expect(code, stdout).toBe(0);
  });

  function startApp(home) {
    const app = startTapdeck(
      ['--import', resolve('test/support/stand-in/electron.js'), join(resources, 'app/main.js')],
      {
        command: [process.execPath],
        home,
        env: { ...env, TAPDECK_API_KEY: 'key' },
      },
    );
    onTestFinished(() => void app.child.kill('SIGKILL'));
    return app;
  }

  test('serves its window, runs a TypeScript hook, and quits when the window closes', async () => {
    const home = tempFolder();
    const project = projectFolder({ 'hooks/sum.ts': 'const sum: number = 40 + 2; console.log(sum);' });
    await tapdeck(['import', project], { command, env, home });
    const { child, output, ended } = startApp(home);
    await expect.poll(() => output.stdout).toContain('token');
    expect(await (await fetch(output.stdout)).text()).toContain('<div id="root">');
    const api = async (path, request) =>
      (await fetch(new URL(`/api/v1/${path}`, output.stdout), { headers: { 'x-api-key': 'key' }, ...request })).json();
    const [hook] = (await api('hooks')).hooks;
    expect(await api(`hooks/${hook.id}/test`, { method: 'POST' })).toMatchObject({ success: true, output: '42\n' });

    child.kill('SIGUSR2');
    expect([(await ended).code, processesUsing(folder)]).toEqual([0, []]);
  });

  test('leaves no engine behind when it is killed', async () => {
    const { child, output } = startApp(tempFolder());
    await expect.poll(() => output.stdout).toContain('token');
    expect(processesUsing(folder)).toHaveLength(2);
    child.kill('SIGKILL');
    await expect.poll(() => processesUsing(folder)).toEqual([]);
  });

  test('says what to do, in the window and in the terminal, when a native module is missing', async () => {
    const prebuilds = join(resources, 'tapdeck/node_modules/better-sqlite3/prebuilds');
    renameSync(prebuilds, `${prebuilds}-gone`);
    onTestFinished(() => renameSync(`${prebuilds}-gone`, prebuilds));
    const home = tempFolder();
    for (const { code, stderr } of [await tapdeck(['demo'], { command, env, home }), await startApp(home).ended])
      expect([code, stderr]).toEqual([1, expect.stringMatching(/better.sqlite3.*\nInstall Tapdeck again/)]);
  });
});
