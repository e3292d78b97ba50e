// Stands in for the SDK's `emulator` program: it checks what the real one checks, then serves a console and an adbd.
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { announceEmulator } from './adb-server.ts';

const { ANDROID_AVD_HOME, ANDROID_SDK_ROOT, ANDROID_ADB_SERVER_PORT, STAND_IN_TROUBLE } = process.env;
const [flag, name, ...flags] = process.argv.slice(2);

function end(code, message) {
  console.log(message);
  process.exit(code);
}

if (flag === '-accel-check') {
  if (STAND_IN_TROUBLE === 'acceleration')
    end(8, 'accel:\n8\n/dev/kvm is not found: VT disabled in BIOS or KVM kernel module not loaded\naccel');
  end(0, 'accel:\n0\nKVM (version 12) is installed and usable.\naccel');
}
const unknown = flags.find((each) => !['-no-window', '-no-audio', '-no-boot-anim', '-no-metrics'].includes(each));
if (flag !== '-avd' || unknown) end(1, `unknown option: ${unknown ?? flag}`);
if (!flags.includes('-no-metrics')) end(1, 'It would wait for consent to collect metrics');
const setting = (file, key) => new RegExp(`^${key} ?= ?(.*?)\r?$`, 'm').exec(readFileSync(file, 'utf8'))[1];
const folder = setting(join(ANDROID_AVD_HOME, `${name}.ini`), 'path');
const image = join(ANDROID_SDK_ROOT, setting(join(folder, 'config.ini'), 'image.sysdir.1'), 'system.img');
if (
  STAND_IN_TROUBLE === 'boot' ||
  ![image, join(ANDROID_SDK_ROOT, 'platforms'), join(ANDROID_SDK_ROOT, 'platform-tools')].every(existsSync)
)
  end(1, 'PANIC: Broken AVD system path. Check your ANDROID_SDK_ROOT value');
writeFileSync(join(folder, 'userdata-qemu.img'), '');

function obey(line) {
  const [, verb, snapshot] = /^avd snapshot (save|load) (\S+)$/.exec(line) ?? [];
  const file = join(folder, 'snapshots', snapshot ?? '', 'snapshot.pb');
  if (line === 'kill') setTimeout(() => process.exit(0), 50);
  else if (verb === 'load') phone.night = readFileSync(file, 'utf8');
  else if (verb === 'save') {
    mkdirSync(join(file, '..'), { recursive: true });
    writeFileSync(file, phone.night);
  } else return "KO: unknown command, try 'help'";
  return 'OK';
}

const emulatorConsole = createServer((socket) => {
  socket
    .on('error', () => {})
    .write(
      "Android Console: Authentication required\r\nOK\r\nAndroid Console: type 'help' for a list of commands\r\nOK\r\n",
    );
  createInterface({ input: socket }).on('line', (line) => {
    if (line === 'quit') socket.end();
    else if (!line.startsWith('auth ')) socket.write(`${obey(line)}\r\n`);
  });
});

/** adb finds the console on the port below adbd's. */
async function startOnNeighbouringPorts() {
  const { startPhone } = await import('./start.ts');
  const started = await startPhone({ properties: { 'ro.boot.qemu.avd_name': name, 'sys.boot_completed': '' } });
  const listening = once(emulatorConsole.listen(started.adbd.port - 1, '127.0.0.1'), 'listening');
  return listening.then(
    () => started,
    () => started.adbd.close() ?? startOnNeighbouringPorts(),
  );
}

const { phone, adbd } = await startOnNeighbouringPorts();
await announceEmulator(Number(ANDROID_ADB_SERVER_PORT), adbd.port);
phone.userState = 'RUNNING_LOCKED';
setTimeout(() => (phone.properties['sys.boot_completed'] = '1'), 200);
setTimeout(() => (phone.userState = 'RUNNING_UNLOCKED'), 700);
// A test that fails must not leave it behind.
setInterval(() => existsSync(ANDROID_AVD_HOME) || process.exit(0), 1000);
