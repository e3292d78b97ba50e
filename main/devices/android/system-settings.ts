import { randomUUID } from 'node:crypto';
import { basename, dirname } from 'node:path/posix';
import { DeviceError, UserError } from '../../domain/errors.ts';
import { UndoList } from '../mobile/undo-list.ts';
import type { AdbDevice } from './adb.ts';

const ANIMATION_SCALES = ['window_animation_scale', 'transition_animation_scale', 'animator_duration_scale'];

const PERMISSIONS: Record<string, string[]> = {
  camera: ['CAMERA'],
  location: ['ACCESS_COARSE_LOCATION', 'ACCESS_FINE_LOCATION'],
  notifications: ['POST_NOTIFICATIONS'],
  microphone: ['RECORD_AUDIO'],
  photos: ['READ_MEDIA_IMAGES', 'READ_MEDIA_VIDEO', 'READ_EXTERNAL_STORAGE'],
  contacts: ['READ_CONTACTS', 'WRITE_CONTACTS'],
  calendar: ['READ_CALENDAR', 'WRITE_CALENDAR'],
  bluetooth: ['BLUETOOTH_CONNECT', 'BLUETOOTH_SCAN'],
};

/** Android's names for what one plain word stands for. */
export function permissionsFor(name: string): string[] {
  const wanted = PERMISSIONS[name];
  if (!wanted) throw new UserError(`Android has no "${name}" permission. Use ${Object.keys(PERMISSIONS).join(', ')}.`);
  return wanted.map((each) => `android.permission.${each}`);
}

type Undo = { command: string[] } | { reversedPort: number };

/** The changes that a session makes to the device itself. Each goes on the undo list first. */
export class SystemSettings {
  readonly #adb: AdbDevice;
  readonly #undo: UndoList<Undo>;

  constructor(adb: AdbDevice, undoFile: string) {
    this.#adb = adb;
    this.#undo = new UndoList(undoFile, (entries) => {
      const commands = entries.flatMap((entry) => ('command' in entry ? [entry.command] : []));
      return Promise.all([
        commands.length > 0 && adb.shellAll(commands),
        ...entries.map((entry) => 'reversedPort' in entry && adb.removeReverse(entry.reversedPort)),
      ]);
    });
  }

  /** Undoes this session's changes, or those that a killed one has left. */
  restore(): Promise<void> {
    return this.#undo.run();
  }

  /** A window that slides in already reports its final place, and a tap there would miss. */
  async stopAnimations(signal: AbortSignal): Promise<void> {
    await this.#remember('global', ANIMATION_SCALES, signal);
    const commands = ANIMATION_SCALES.map((name) => ['settings', 'put', 'global', name, '0']);
    await this.#adb.shellAll([...commands, ['wm', 'dismiss-keyguard']], signal);
  }

  rememberRotation(signal: AbortSignal): Promise<void> {
    return this.#remember('system', ['user_rotation', 'accelerometer_rotation'], signal);
  }

  async setAppearance(scheme: 'light' | 'dark', signal: AbortSignal): Promise<void> {
    const night = ['cmd', 'uimode', 'night'];
    const before = /Night mode: (\w+)/.exec((await this.#adb.shell(night, signal)).output)?.[1];
    if (!before) throw new DeviceError('unsupported', 'This version of Android has no dark mode.');
    this.#undo.add({ night: { command: [...night, before] } });
    await this.#mustRun([[...night, scheme === 'dark' ? 'yes' : 'no']], 'change its appearance', signal);
  }

  async setLocation(latitude: number, longitude: number, signal: AbortSignal): Promise<void> {
    const mocking = ['com.android.shell', 'android:mock_location'];
    const { output } = await this.#adb.shell(['appops', 'get', ...mocking], signal);
    this.#undo.add({ mocking: { command: ['appops', 'set', ...mocking, /: (\w+)/.exec(output)?.[1] ?? 'default'] } });
    const providers = ['cmd', 'location', 'providers'];
    const commands = ['gps', 'network', 'fused'].flatMap((provider) => {
      this.#undo.add({ [provider]: { command: [...providers, 'remove-test-provider', provider] } });
      return [
        [...providers, 'add-test-provider', provider],
        [...providers, 'set-test-provider-enabled', provider, 'true'],
        [...providers, 'set-test-provider-location', provider, '--location', `${latitude},${longitude}`],
      ];
    });
    const purpose = 'set its location, which needs Android 12 or later';
    await this.#mustRun([['appops', 'set', ...mocking, 'allow'], ...commands], purpose, signal);
  }

  /** Says whether anything was taken away, for which Android ends the app's process. */
  async setPermission(packageName: string, name: string, granted: boolean, signal: AbortSignal): Promise<boolean> {
    const wanted = permissionsFor(name);
    const { output } = await this.#adb.shell(['dumpsys', 'package', packageName], signal);
    const declared = wanted.filter((each) => output.includes(each));
    if (declared.length === 0)
      throw new DeviceError('unsupported', `${packageName} does not ask for the ${name} permission in its manifest.`);

    const changing = declared.filter((each) => output.includes(`${each}: granted=true`) !== granted);
    const change = (permission: string, on: boolean): string[] => [
      'pm',
      on ? 'grant' : 'revoke',
      packageName,
      permission,
    ];
    for (const each of changing) this.#undo.add({ [`${packageName} ${each}`]: { command: change(each, !granted) } });
    if (changing.length === 0) return false;
    // Each version of Android knows only some of the names that one plain word stands for.
    const results = await this.#adb.shellAll(
      changing.map((each) => change(each, granted)),
      signal,
    );
    if (changing.length === declared.length && !results.some(({ ok }) => ok))
      throw this.#refusal(`change the ${name} permission`, results[0]?.output);
    return !granted;
  }

  /** Lets the app reach these ports of this machine as `localhost`. Ports that the user has reversed are left alone. */
  async reversePorts(ports: number[]): Promise<void> {
    const reversed = await this.#adb.reversedPorts();
    // adb may not listen below 1024 on a device.
    const missing = [...new Set(ports)].filter((port) => port >= 1024 && !reversed.includes(port));
    for (const port of missing) this.#undo.add({ [`tcp:${port}`]: { reversedPort: port } });
    await Promise.all(missing.map((port) => this.#adb.reverse(port)));
  }

  /** Puts a file where the system's pickers list it, in a folder of its own so that it replaces nothing. */
  async offerFile(path: string, signal: AbortSignal): Promise<void> {
    const copy = `/sdcard/Download/tapdeck-${randomUUID().slice(0, 8)}/${basename(path)}`;
    this.#undo.add({ [copy]: { command: ['rm', '-rf', dirname(copy)] } });
    await this.#adb.push(path, copy, signal);
    const scan = ['am', 'broadcast', '-a', 'android.intent.action.MEDIA_SCANNER_SCAN_FILE', '-d', `file://${copy}`];
    await this.#adb.shell(scan, signal);
  }

  async #remember(table: 'global' | 'system', names: string[], signal: AbortSignal): Promise<void> {
    const values = await this.#adb.shellAll(
      names.map((name) => ['settings', 'get', table, name]),
      signal,
    );
    const entries: Record<string, Undo> = {};
    for (const [nth, { output, ok }] of values.entries()) {
      const name = names[nth] ?? '';
      const command = ['settings', ...(output === 'null' ? ['delete', table, name] : ['put', table, name, output])];
      if (!ok) throw this.#refusal(`give its ${name} setting`, output);
      // Android goes on using a scale whose setting is deleted, so the default is written first.
      if (output === 'null' && ANIMATION_SCALES.includes(name))
        entries[`${name} default`] = { command: ['settings', 'put', table, name, '1'] };
      entries[name] = { command };
    }
    this.#undo.add(entries);
  }

  async #mustRun(commands: string[][], purpose: string, signal: AbortSignal): Promise<void> {
    const failed = (await this.#adb.shellAll(commands, signal)).find(({ ok }) => !ok);
    if (failed) throw this.#refusal(purpose, failed.output);
  }

  #refusal(purpose: string, said = ''): DeviceError {
    return new DeviceError('unsupported', `${this.#adb.serial} would not ${purpose}: ${said.slice(0, 300)}`);
  }
}
