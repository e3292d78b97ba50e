import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import * as emulators from '../../main/app/emulators.ts';
import { openEngine } from '../../main/app/engine.ts';
import { findAvds } from '../../main/devices/android/sdk/avds.ts';
import { assertDiskSpace } from '../../main/devices/android/sdk/disk-space.ts';
import { startEmulator } from '../../main/devices/android/sdk/emulator.ts';
import { findImages, HOST_ABI, phoneImageIn } from '../../main/devices/android/sdk/images.ts';
import { tapdeck } from '../support/cli.ts';
import { startAdbServer } from '../support/stand-in/android/adb-server.ts';
import { startRepository, zipOf } from '../support/stand-in/android/repository.ts';
import { tempFolder } from '../support/temp.ts';
import { signal } from '../support/web.ts';

const LICENCES = ['android-sdk-license', 'android-sdk-image-license'];
let server;
beforeAll(async () => (server = await startAdbServer()));
afterAll(() => server.close());

/** A new home, with a repository of its own and no SDK. */
async function newMachine() {
  const repository = await startRepository();
  const home = tempFolder();
  const env = { ...server.env, HOME: tempFolder(), TAPDECK_ANDROID_REPOSITORY: repository.url };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const engine = openEngine(home);
  onTestFinished(async () => {
    await engine.close();
    repository.close();
    vi.unstubAllEnvs();
  });
  const setUp = (job) => emulators.setUpAndroid(engine, { acceptedLicences: LICENCES, ...job });
  const states = async () =>
    (await engine.devices.list())
      .filter(({ platform }) => platform === 'android')
      .map(({ id, state }) => `${id} ${state}`);
  return {
    repository,
    home,
    engine,
    setUp,
    states,
    sdk: join(home, 'android/sdk'),
    run: (...args) => tapdeck(args, { home, env }),
  };
}

test('the command shows the licences and waits for consent, then sets up an emulator that outlives it', async () => {
  const { repository, run, sdk } = await newMachine();
  expect((await run('doctor')).stdout).toMatch(
    /✗ Android SDK .*tapdeck devices setup.*Android: not ready for offline use/s,
  );
  const refused = await run('devices', 'setup');
  expect(refused).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/Terms & conditions.*Terms of the image/s),
    stderr: expect.stringContaining('--accept-licenses'),
  });
  expect(repository.downloads).toEqual([]);

  expect(await run('devices', 'setup', '--accept-licenses')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Downloading Android Emulator 37.10.2: 100%'),
  });
  expect(readlinkSync(join(sdk, 'emulator/lib64/libqt.so'))).toBe('libqt.so.6');
  repository.close();
  expect((await run('doctor')).stdout).toContain('Android: ready for offline use');

  const boots = await Promise.all([1, 2].map(() => run('devices', 'boot', 'tapdeck')));
  expect(boots).toMatchObject([{ code: 0 }, { code: 0 }]);
  expect(JSON.parse((await run('devices', '--json')).stdout)).toContainEqual(
    expect.objectContaining({ id: 'tapdeck', state: 'ready', disposable: true }),
  );
  expect((await run('devices', 'stop', 'tapdeck')).code).toBe(0);
  expect((await run('devices')).stdout).toMatch(/tapdeck +android +emulator +stopped/);
});

test('a download that fails its checksum installs nothing, and the next attempt fetches only what is missing', async () => {
  const { repository, engine, setUp, sdk } = await newMachine();
  await expect(emulators.setUpAndroid(engine, { acceptedLicences: [LICENCES[0]] })).rejects.toThrow(
    'has to be accepted',
  );
  await expect(setUp({ apiLevel: 99 })).rejects.toThrow('has no system-images;android-99');
  const image = `/sys-img/google_apis/${HOST_ABI}-35_r09.zip`;
  const intact = repository.files[image];
  repository.files[image] = Buffer.from(intact).fill(0, 500, 600);
  await expect(setUp()).rejects.toThrow('does not match its checksum');
  expect(existsSync(join(sdk, 'system-images'))).toBe(false);

  repository.files[image] = intact;
  repository.downloads.length = 0;
  const first = setUp();
  await expect(setUp()).rejects.toThrow('already being set up');
  expect(await first).toBe('tapdeck');
  expect(repository.downloads).toEqual([image]);
  expect((await emulators.planAndroidSetup(engine)).source).toBe('installed');
  expect([await setUp({ apiLevel: 37 }), await setUp({ apiLevel: 37 })]).toEqual(['tapdeck-37', 'tapdeck-37']);
});

test('an emulator boots when opened, and can be saved, restored, wiped and deleted', async () => {
  const { engine, setUp, states, home } = await newMachine();
  await setUp();
  await emulators.createEmulator(engine, 'second');
  await expect(emulators.createEmulator(engine, 'Second')).rejects.toThrow('already a device');
  await expect(emulators.createEmulator(engine, '../up')).rejects.toThrow('cannot name an emulator');

  const device = await engine.devices.open({ platform: 'android', id: 'second' }, signal);
  const { serial } = device.info;
  await expect(emulators.deleteEmulator(engine, serial)).rejects.toThrow('is in use');
  await device.close();
  const night = async (...mode) => (await server.adb('-s', serial, 'shell', 'cmd', 'uimode', 'night', ...mode)).trim();
  await emulators.saveSnapshot(engine, 'second', 'signed-in');
  await night('yes');
  await emulators.restoreSnapshot(engine, 'second', 'signed-in');
  expect(await night()).toBe('Night mode: no');
  await expect(emulators.restoreSnapshot(engine, 'second', 'other')).rejects.toThrow('It has: signed-in');
  await expect(emulators.saveSnapshot(engine, 'second', '2')).rejects.toThrow('needs a letter');
  await expect(emulators.saveSnapshot(engine, 'second', 'default_boot')).rejects.toThrow('overwrites');

  await emulators.wipeEmulator(engine, 'second');
  expect(await states()).toEqual(['second stopped', 'tapdeck stopped']);
  expect(readdirSync(join(home, 'android/avd/second.avd'))).toEqual(['config.ini']);
  await emulators.deleteEmulator(engine, 'second');
  expect(await states()).toEqual(['tapdeck stopped']);
});

test("the user's own SDK and AVDs are used as they are, never wiped, and stopped with the engine that booted them", async () => {
  const { sdk, setUp } = await newMachine();
  await setUp();
  const { engine, repository, states } = await newMachine();
  const theirs = tempFolder({
    'elsewhere/config.ini': `avd.ini.displayname = Pixel 8\r\nimage.sysdir.1 = system-images/android-35/google_apis/${HOST_ABI}/\r\n`,
    'watch/config.ini': `image.sysdir.1=system-images/android-35/android-wear/${HOST_ABI}/`,
  });
  mkdirSync(join(sdk, `system-images/android-35/android-wear/${HOST_ABI}`), { recursive: true });
  mkdirSync(join(theirs, 'avd'));
  writeFileSync(join(theirs, 'avd/Pixel_8.ini'), `path=${join(theirs, 'elsewhere')}\n`);
  writeFileSync(join(theirs, 'avd/A_watch.ini'), 'path=/moved/watch\npath.rel=watch\n');
  vi.stubEnv('ANDROID_HOME', sdk).stubEnv('ANDROID_AVD_HOME', join(theirs, 'avd'));

  expect(await emulators.setUpAndroid(engine, { acceptedLicences: [] })).toBe('Pixel_8');
  expect(repository.downloads).toEqual([]);
  expect(await emulators.bootEmulator(engine, 'Pixel_8')).toMatchObject({
    name: 'Pixel 8',
    state: 'ready',
    disposable: false,
  });
  await expect(emulators.wipeEmulator(engine, 'Pixel_8')).rejects.toThrow('only the emulators that it made');
  await engine.close();
  expect(await states()).toEqual(['Pixel_8 stopped', 'A_watch stopped']);
});

test('an emulator that another process left is known while adb has it offline, and is wiped only once it has ended', async () => {
  const { engine, setUp, states, home, run } = await newMachine();
  const id = await setUp();
  const folder = join(home, 'android/avd/tapdeck.avd');
  vi.stubEnv('STAND_IN_TROUBLE', 'offline');
  const emulator = await startEmulator(home, findAvds(home)[0]);
  await expect.poll(states, { timeout: 30_000 }).toEqual(['tapdeck booting']);
  expect((await run('devices', 'wipe', id)).code).toBe(0);
  await emulator.ended;
  expect(readdirSync(folder)).toEqual(['config.ini']);

  writeFileSync(join(folder, 'hardware-qemu.ini.lock'), `${process.pid}\0`);
  await expect(emulators.deleteEmulator(engine, id)).rejects.toThrow(`is open in process ${process.pid}`);
});

test('an emulator still boots after the data folder has moved, and a refused snapshot is an error', async () => {
  const first = await newMachine();
  await first.setUp();
  const { engine, home } = await newMachine();
  renameSync(join(first.home, 'android'), join(home, 'android'));
  vi.stubEnv('STAND_IN_TROUBLE', 'snapshot');
  await emulators.bootEmulator(engine, 'tapdeck');
  await expect(emulators.saveSnapshot(engine, 'tapdeck', 'one')).rejects.toThrow(/refused.*Snapshot save is skipped/);
});

test('of the images in an SDK, released phones count, and none if it lacks the platform tools', () => {
  const images = [
    'android-37.2-beta1/google_apis_ps16k',
    'android-37.0/google_apis_ps16k',
    'android-37.0/google_apis_playstore',
    'android-36/android-tv',
    'android-35-ext15/default',
    'android-25/google_apis',
  ];
  const files = images.map((image) => [`system-images/${image}/${HOST_ABI}/system.img`, '']);
  const sdk = tempFolder({ 'emulator/emulator': '', 'platform-tools/adb': '', ...Object.fromEntries(files) });
  expect(findImages([sdk]).map(({ apiLevel, tag }) => `${apiLevel} ${tag}`)).toEqual([
    '37 google_apis_playstore',
    '37 google_apis_ps16k',
    '35 default',
  ]);
  expect(phoneImageIn('system-images\\android-35\\default\\x86_64\\')).toMatchObject({ apiLevel: 35 });
  rmSync(join(sdk, 'platform-tools'), { recursive: true });
  expect(findImages([sdk])).toEqual([]);
});

test("a user's AVDs are also found under XDG_CONFIG_HOME, where newer tools put them", () => {
  const config = tempFolder({
    '.android/avd/Pixel.ini': 'path.rel=avd/Pixel.avd',
    '.android/avd/Pixel.avd/config.ini': 'image.sysdir.1=gone/',
  });
  vi.stubEnv('ANDROID_AVD_HOME', '').stubEnv('HOME', tempFolder()).stubEnv('XDG_CONFIG_HOME', config);
  onTestFinished(vi.unstubAllEnvs);
  expect(findAvds(tempFolder())).toMatchObject([{ name: 'Pixel', own: false, sdk: undefined }]);
});

test('a bundle sets up another machine with no repository', async () => {
  const first = await newMachine();
  await first.setUp();
  const bundle = join(first.home, 'bundle.zip');
  await emulators.exportEmulatorBundle(first.engine, bundle);
  await expect(emulators.exportEmulatorBundle(first.engine, bundle)).rejects.toThrow('already exists');

  const { engine, repository, home, sdk } = await newMachine();
  repository.close();
  await expect(emulators.planAndroidSetup(engine)).rejects.toThrow('Without a network, use a bundle');
  const importOf = (bytes) => {
    writeFileSync(join(home, 'other.zip'), bytes);
    return emulators.importEmulatorBundle(engine, join(home, 'other.zip'));
  };
  const bytes = readFileSync(bundle);
  const foreign = JSON.stringify({ host: 'win32 on x64', folders: [], licences: [] });
  await expect(importOf(bytes.subarray(0, 5000))).rejects.toThrow('not a whole emulator bundle');
  await expect(importOf(Buffer.from(bytes).fill(0, 50_000, 50_100))).rejects.toThrow('could not be unpacked');
  await expect(importOf(await zipOf([['tapdeck-bundle.json', foreign]]))).rejects.toThrow('was made for win32 on x64');
  expect(existsSync(sdk)).toBe(false);

  const id = await importOf(bytes);
  expect(readlinkSync(join(sdk, 'emulator/lib64/libqt.so'))).toBe('libqt.so.6');
  expect((await emulators.bootEmulator(engine, id)).state).toBe('ready');
});

test('missing acceleration, a failed boot and a full disk are explained', async () => {
  const { engine, setUp, home } = await newMachine();
  const id = await setUp();
  vi.stubEnv('STAND_IN_TROUBLE', 'acceleration');
  await expect(emulators.bootEmulator(engine, id)).rejects.toThrow(/need hardware acceleration.*VT disabled in BIOS/);
  vi.stubEnv('STAND_IN_TROUBLE', 'library');
  await expect(emulators.bootEmulator(engine, id)).rejects.toThrow(/emulator does not run: .*libX11.so.6$/);
  vi.stubEnv('STAND_IN_TROUBLE', 'boot');
  await expect(emulators.bootEmulator(engine, id)).rejects.toThrow(
    /ended while it was booting.*Broken AVD.*tapdeck\.log/s,
  );
  expect(() => assertDiskSpace(join(home, 'new'), 1024 ** 5, 'Setting up')).toThrow(
    /needs about 1048576 GiB.* [GM]iB free/,
  );
});
