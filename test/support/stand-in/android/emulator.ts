// Stands in for the SDK's `emulator` program: it checks what the real one checks, then serves a console and an adbd.
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { announceEmulator } from './adb-server.ts';
import { createConsole } from './emulator-console.ts';

const { ANDROID_AVD_HOME, ANDROID_SDK_ROOT, ANDROID_ADB_SERVER_PORT, STAND_IN_TROUBLE } = process.env;
const FLAGS = ['-no-window', '-no-audio', '-no-boot-anim', '-no-metrics'];
/** The real one ignores a key that it does not know. This one refuses it, so that a misspelling shows. */
const HARDWARE =
  /^hw\.(cpu\.(arch|ncore)|ramSize|lcd\.(width|height|density)|gpu\.(enabled|mode)|camera\.(back|front)|keyboard|mainKeys|dPad|trackBall|gps|audioInput)$/;
const [flag, name, ...flags] = process.argv.slice(2);

function end(code, message) {
  console.log(message);
  process.exit(code);
}

function giveUp(reason) {
  end(1, [`ERROR        | ${reason}`, ...Array(6).fill('INFO         | Ignore IPv6 address')].join('\n'));
}

function settingsIn(file) {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return Object.fromEntries(lines.map((line) => line.split('=').map((part) => part.trim())));
}

if (STAND_IN_TROUBLE === 'library') end(127, 'emulator: error while loading shared libraries: libX11.so.6');
if (flag === '-accel-check') {
  if (STAND_IN_TROUBLE === 'acceleration')
    end(8, 'accel:\n8\n/dev/kvm is not found: VT disabled in BIOS or KVM kernel module not loaded\naccel');
  end(0, 'accel:\n0\nKVM (version 12) is installed and usable.\naccel');
}
const unknown = flags.find((each) => !FLAGS.includes(each));
if (flag !== '-avd' || unknown) end(1, `unknown option: ${unknown ?? flag}`);
if (!flags.includes('-no-metrics')) giveUp('It would ask for consent to collect metrics');

const root = settingsIn(join(ANDROID_AVD_HOME, `${name}.ini`));
const folder = [root['path.rel'] && join(ANDROID_AVD_HOME, '..', root['path.rel']), root.path].find(existsSync);
if (!folder) giveUp('bad config: virtual device file has no valid path.rel entry nor path entry');
const config = settingsIn(join(folder, 'config.ini'));
const misspelt = Object.keys(config).find((key) => key.startsWith('hw.') && !HARDWARE.test(key));
if (misspelt) giveUp(`No such key: ${misspelt}`);
const needed = [join(config['image.sysdir.1'], 'system.img'), 'platforms', 'platform-tools'];
if (STAND_IN_TROUBLE === 'boot' || !needed.every((path) => existsSync(join(ANDROID_SDK_ROOT, path))))
  giveUp('Broken AVD system path. Check your ANDROID_SDK_ROOT value');

const lock = join(folder, 'hardware-qemu.ini.lock');
if (existsSync(lock)) giveUp('Running multiple emulators with the same AVD is an experimental feature.');
writeFileSync(lock, `${process.pid}\0`);
process.on('SIGTERM', () => process.exit(0)).on('exit', () => rmSync(lock, { force: true }));
writeFileSync(join(folder, 'userdata-qemu.img'), '');

const { startPhone } = await import('./start.ts');
const { phone, adbd } = await startPhone({ properties: { 'ro.boot.qemu.avd_name': name, 'sys.boot_completed': '' } });
const snapshotFile = (snapshot) => join(folder, 'snapshots', snapshot, 'snapshot.pb');

function save(snapshot) {
  mkdirSync(join(snapshotFile(snapshot), '..'), { recursive: true });
  writeFileSync(snapshotFile(snapshot), phone.night);
  return 'OK';
}

/** adb loses it at once, and it goes on writing to its folder. */
function kill() {
  bridge.close();
  adbd.close();
  setTimeout(() => save('default_boot') && process.exit(0), 400);
  return 'OK: killing emulator, bye bye\nOK';
}

const emulatorConsole = createConsole({
  kill,
  'avd name': () => `${name}\nOK`,
  'avd snapshot save (\\S+)': (snapshot) =>
    STAND_IN_TROUBLE === 'snapshot' ? 'KO: Snapshot save is skipped. Reason: UNSUPPORTED_VK_APP' : save(snapshot),
  'avd snapshot load (\\S+)': (snapshot) => {
    phone.night = readFileSync(snapshotFile(snapshot), 'utf8');
    return 'OK';
  },
});

/** The port for adb is open before Android answers on it. Until then, adb lists the emulator as offline. */
const { promise: androidIsUp, resolve: startAndroid } = Promise.withResolvers();
const bridge = createServer({ noDelay: true }, async (socket) => {
  socket.on('error', () => {});
  await androidIsUp;
  const inner = connect({ port: adbd.port, host: '127.0.0.1', noDelay: true }).on('error', () => socket.destroy());
  socket.pipe(inner).pipe(socket);
});

/** adb finds the console on the port below its own. */
async function listenOnNeighbouringPorts() {
  await once(bridge.listen(0, '127.0.0.1'), 'listening');
  const { port } = bridge.address();
  return once(emulatorConsole.listen(port - 1, '127.0.0.1'), 'listening').then(
    () => port,
    () => bridge.close() && listenOnNeighbouringPorts(),
  );
}

// A test that fails must not leave it behind.
setInterval(() => existsSync(ANDROID_AVD_HOME) || process.exit(0), 1000);
phone.userState = 'RUNNING_LOCKED';
await announceEmulator(Number(ANDROID_ADB_SERVER_PORT), await listenOnNeighbouringPorts());
if (STAND_IN_TROUBLE !== 'offline') {
  await sleep(100).then(startAndroid);
  await sleep(200);
  phone.properties['sys.boot_completed'] = '1';
  await sleep(400);
  phone.userState = 'RUNNING_UNLOCKED';
}
