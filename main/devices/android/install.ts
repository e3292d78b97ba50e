import { DeviceError } from '../../domain/errors.ts';
import { hashFile } from '../../system/download.ts';
import type { AdbDevice } from './adb.ts';
import { quote } from './shell-line.ts';

/** Android compiles the app, and a phone may ask its owner first. */
const INSTALL_TIMEOUT_MS = 300_000;

const ADVICE: Record<string, string> = {
  UPDATE_INCOMPATIBLE: 'The installed copy is signed with another key. Use --reset to replace it and lose its data.',
  VERSION_DOWNGRADE: 'A newer version is installed. Use --reset to replace it and lose its data.',
  INSUFFICIENT_STORAGE: 'The device is out of space.',
  NO_MATCHING_ABIS: "It holds no native code for this device's processor.",
  OLDER_SDK: 'It needs a newer Android.',
  DEPRECATED_SDK_VERSION: 'It targets an Android that is too old for this device.',
  USER_RESTRICTED: 'Allow "Install via USB" in the developer options.',
  MISSING_SPLIT: 'It is one part of a split app. Build a universal APK.',
  NO_CERTIFICATES: 'It is not signed.',
};

export interface Installable {
  path: string;
  packageName: string;
  /** A copy that stands in the way may be uninstalled, with its data. */
  replaceable: boolean;
}

/** Installs each package, unless the device already has those very bytes. */
export async function ensureInstalled(adb: AdbDevice, packages: Installable[], signal: AbortSignal): Promise<void> {
  const [installed, hashes] = await Promise.all([
    adb.shellAll(
      packages.map(({ packageName }) => `p=$(pm path ${quote(packageName)}) && sha256sum \${p//package:/}`),
      signal,
    ),
    Promise.all(packages.map(({ path }) => hashFile(path, 'sha256'))),
  ]);
  for (const [nth, each] of packages.entries())
    if (installed[nth]?.output.split(' ')[0] !== hashes[nth]) await install(adb, each, signal);
}

async function install(adb: AdbDevice, apk: Installable, signal: AbortSignal): Promise<void> {
  const copy = `/data/local/tmp/tapdeck-${apk.packageName}.apk`;
  const attempt = async (): Promise<string> =>
    (await adb.shell(['pm', 'install', '-r', '-d', '-t', copy], signal, INSTALL_TIMEOUT_MS)).output;
  try {
    await adb.push(apk.path, copy, signal);
    let said = await attempt();
    if (apk.replaceable && /UPDATE_INCOMPATIBLE|VERSION_DOWNGRADE/.test(said)) {
      await adb.shell(['pm', 'uninstall', apk.packageName], signal);
      said = await attempt();
    }
    if (/^Success/m.test(said)) return;
    const advice = ADVICE[/INSTALL_(?:PARSE_)?FAILED_(\w+)/.exec(said)?.[1] ?? ''];
    const reason = /Failure \[(.*)\]/.exec(said)?.[1] ?? said;
    throw new DeviceError(
      'installRefused',
      `${adb.serial} refused to install ${apk.path} (${reason}). ${advice ?? ''}`.trim(),
    );
  } finally {
    await adb.shell(['rm', '-f', copy]);
  }
}
