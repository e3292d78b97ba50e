// A real Secret Service: GNOME Keyring, on a bus and in a home of the test's own.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tapdeck } from '../support/cli.ts';
import { projectFolder } from '../support/library.ts';
import { tempFolder } from '../support/temp.ts';

/** It lists no services, so nothing is started on demand, and a locked keyring has nobody to ask. */
const BUS_CONFIG = `<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
  <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`;

function startDaemon(program, args, env) {
  const daemon = spawn(program, args, { env: { PATH: process.env.PATH, ...env }, stdio: ['pipe', 'pipe', 'ignore'] });
  onTestFinished(() => void daemon.kill('SIGKILL'));
  return daemon;
}

async function startBus() {
  const folder = tempFolder({ 'bus.xml': BUS_CONFIG });
  const bus = startDaemon('dbus-daemon', [`--config-file=${join(folder, 'bus.xml')}`, '--print-address']);
  const address = String(await once(bus.stdout, 'data')).trim();
  return { DBUS_SESSION_BUS_ADDRESS: address, HOME: folder, XDG_RUNTIME_DIR: folder };
}

/** Without the password it is locked. Returns the function that stops it. */
async function startKeyring(env, password) {
  const unlock = password ? ['--unlock'] : [];
  const keyring = startDaemon('gnome-keyring-daemon', ['--foreground', '--components=secrets', ...unlock], env);
  keyring.stdin.end(password);
  const ping = ['--print-reply', '--dest=org.freedesktop.secrets', '/', 'org.freedesktop.DBus.Peer.Ping'];
  const answers = () => spawnSync('dbus-send', ping, { env: { PATH: process.env.PATH, ...env } }).status === 0;
  await expect.poll(answers).toBe(true);
  return async () => {
    keyring.kill();
    await expect.poll(answers).toBe(false);
  };
}

test.runIf(process.platform === 'linux')(
  'the key is in the keychain, and a spell of being locked loses nothing',
  async () => {
    const env = await startBus();
    const options = { env, home: tempFolder(), cwd: projectFolder({ 'hooks/check.sh': 'test "$PIN$OTHER" = 48217' }) };
    const setSecret = (key, input) => tapdeck(['env', 'set', 'local', key, '--secret'], { ...options, input });
    const useSecrets = () => tapdeck(['hook', 'test', 'check', '--env', 'local', '--trust'], options);

    let stop = await startKeyring(env, 'open');
    await setSecret('PIN', '4821');
    expect(existsSync(join(options.home, 'keys'))).toBe(false);
    await stop();

    stop = await startKeyring(env);
    expect(await useSecrets()).toMatchObject({ code: 2, stderr: expect.stringContaining('Cannot decrypt PIN') });
    await setSecret('OTHER', '7');
    await stop();

    await startKeyring(env, 'open');
    expect((await useSecrets()).code).toBe(0);
  },
);
