// Installs the browser, the sandbox and the tests' tools as root; prints the command for anyone else.
import { spawnSync } from 'node:child_process';
import which from 'which';
import { findBrowser } from '../main/devices/web/find-browser.ts';

const linux = process.platform === 'linux';
const absent = (program) =>
  !which.sync(program, { nothrow: true, path: `${process.env.PATH}${linux ? ':/usr/sbin' : ''}` });

/** Each program, and the Debian package that has it. */
const FOR_HOOKS = linux ? { bwrap: 'bubblewrap' } : {};
const FOR_TESTS = {
  python3: 'python3',
  curl: 'curl',
  jq: 'jq',
  adb: 'adb',
  mksh: 'mksh',
  ps: 'procps',
  ...(linux && { ip: 'iproute2', 'dbus-send': 'dbus', 'gnome-keyring-daemon': 'gnome-keyring' }),
};

const wanted = { ...FOR_HOOKS, ...(process.argv.includes('--test-tools') && FOR_TESTS) };
const missing = [
  ...(findBrowser() ? [] : ['chromium']),
  ...Object.entries(wanted).flatMap(([program, name]) => (absent(program) ? name : [])),
];

if (missing.length > 0 && process.getuid?.() === 0 && !absent('apt-get')) {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  process.exitCode = spawnSync('apt-get', ['install', '-y', '-qq', ...missing], options).status ?? 1;
} else if (missing.length > 0) {
  const advice = linux
    ? `On Debian or Ubuntu, run: sudo apt-get install ${missing.join(' ')}`
    : 'Install them with your package manager; Chrome or Edge will do for chromium.';
  console.error(`Missing: ${missing.join(', ')}. ${advice}`);
  // Without the sandbox, trusted projects still run.
  if (missing.some((name) => name !== 'bubblewrap')) process.exitCode = 2;
}
