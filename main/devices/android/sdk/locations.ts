import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import which from 'which';

const EXE = process.platform === 'win32' ? '.exe' : '';

/** Everything of Android's that Tapdeck keeps under its home. */
export function ownFolder(home: string, name: 'sdk' | 'avd' | 'downloads' | 'logs' | 'undo'): string {
  return join(home, 'android', name);
}

function adbIn(sdk: string): string {
  return join(sdk, 'platform-tools', `adb${EXE}`);
}

export function emulatorIn(sdk: string): string {
  return join(sdk, 'emulator', `emulator${EXE}`);
}

/** The emulator takes a folder for an SDK only if it has the platform tools, even when adb is elsewhere. */
export function canEmulate(sdk: string): boolean {
  return existsSync(emulatorIn(sdk)) && existsSync(join(sdk, 'platform-tools'));
}

/** The SDKs on this machine, the user's own first. An app started from an icon has no ANDROID_HOME, so look around too. */
export function findSdks(home: string): string[] {
  const { ANDROID_HOME, ANDROID_SDK_ROOT, LOCALAPPDATA } = process.env;
  const onPath = which.sync('adb', { nothrow: true });
  const usual: Partial<Record<NodeJS.Platform, string>> = {
    linux: join(homedir(), 'Android', 'Sdk'),
    darwin: join(homedir(), 'Library', 'Android', 'sdk'),
    win32: LOCALAPPDATA && join(LOCALAPPDATA, 'Android', 'Sdk'),
  };
  const named = ANDROID_HOME || ANDROID_SDK_ROOT;
  const theirs = named ? [named] : [usual[process.platform], onPath && dirname(dirname(realpathSync(onPath)))];
  const sdks = [...theirs, ownFolder(home, 'sdk')].filter((sdk) => typeof sdk === 'string');
  return [...new Set(sdks)].filter((sdk) => existsSync(adbIn(sdk)) || existsSync(emulatorIn(sdk)));
}

/** The adb that `TAPDECK_ADB` names, else the one that the user's other tools run: two versions restart each other's server. */
export function findAdb(home: string): string | undefined {
  const chosen = process.env['TAPDECK_ADB'];
  if (chosen === 'none') return undefined;
  if (chosen) return which.sync(chosen, { nothrow: true }) ?? undefined;
  return which.sync('adb', { nothrow: true }) ?? findSdks(home).map(adbIn).find(existsSync);
}

/** Where Android Studio and avdmanager keep their AVDs. Their versions heed different variables. */
export function usersAvdFolders(): string[] {
  const { env } = process;
  if (env['ANDROID_AVD_HOME']) return [env['ANDROID_AVD_HOME']];
  const parents = [env['ANDROID_PREFS_ROOT'], env['ANDROID_SDK_HOME'], env['XDG_CONFIG_HOME'], homedir()];
  const homes = [
    env['ANDROID_EMULATOR_HOME'],
    env['ANDROID_USER_HOME'],
    ...parents.map((parent) => parent && join(parent, '.android')),
  ];
  return [...new Set(homes.flatMap((folder) => (folder ? join(folder, 'avd') : [])))];
}
