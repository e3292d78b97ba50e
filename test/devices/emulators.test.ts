import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import * as emulators from '../../main/app/emulators.ts';
import { openEngine } from '../../main/app/engine.ts';
import { assertDiskSpace } from '../../main/devices/android/sdk/disk-space.ts';
import { HOST_ABI } from '../../main/devices/android/sdk/images.ts';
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
  const env = { ...server.env, TAPDECK_ANDROID_REPOSITORY: repository.url };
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

  expect((await run('devices', 'boot', 'tapdeck')).code).toBe(0);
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
  expect(await setUp()).toBe('tapdeck');
  expect(repository.downloads).toEqual([image]);
  expect((await emulators.planAndroidSetup(engine)).source).toBe('installed');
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
  });
  mkdirSync(join(theirs, 'avd'));
  writeFileSync(join(theirs, 'avd/Pixel_8.ini'), `path=${join(theirs, 'elsewhere')}\n`);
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
  expect(await states()).toEqual(['Pixel_8 stopped']);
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
  vi.stubEnv('STAND_IN_TROUBLE', 'boot');
  await expect(emulators.bootEmulator(engine, id)).rejects.toThrow(/ended while it was booting.*PANIC.*tapdeck\.log/s);
  expect(() => assertDiskSpace(join(home, 'new'), 1024 ** 5, 'Setting up')).toThrow(
    /needs about 1048576 GiB.* [GM]iB free/,
  );
});
