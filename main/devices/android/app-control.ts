import type { LaunchOptions } from '../../domain/device.ts';
import { DeviceError } from '../../domain/errors.ts';
import { pageUrlOf } from '../mobile/page-url.ts';
import type { LaunchedApp } from '../mobile/parts.ts';
import type { AdbDevice } from './adb.ts';
import { describeApk, readApk } from './apk.ts';
import { extraArguments } from './extras.ts';
import { ensureInstalled } from './install.ts';
import type { AppLog } from './logcat.ts';

const LAUNCHER = ['-a', 'android.intent.action.MAIN', '-c', 'android.intent.category.LAUNCHER'];
const VIEW = ['-a', 'android.intent.action.VIEW'];
/** NEW_TASK and RESET_TASK_IF_NEEDED, as a tap on the app's icon sends. */
const ICON_FLAGS = ['-f', '0x10200000'];

/** With this extra a browser reuses one tab for all our pages. */
function viewing(url: string): string[] {
  return [...VIEW, '-d', url, '--es', 'com.android.browser.application_id', 'tapdeck'];
}

/** How an app is started. */
interface Entry {
  component: string;
  url: string | undefined;
  extras: string[];
}

/** The app under test on one device: an APK, an installed package, or a URL in the device's browser. */
export class AppControl implements LaunchedApp {
  readonly id: string;
  readonly url: string | undefined;
  readonly #adb: AdbDevice;
  readonly #log: AppLog;
  readonly #component: string;
  readonly #extras: string[];

  private constructor(adb: AdbDevice, log: AppLog, { component, url, extras }: Entry) {
    this.#adb = adb;
    this.#log = log;
    this.#component = component;
    this.id = component.replace(/\/.*/, '');
    this.url = url;
    this.#extras = extras;
  }

  /** Installs the app if need be, finds the activity that starts it, and clears its data if asked. */
  static async prepare(
    adb: AdbDevice,
    log: AppLog,
    { app, reset, config }: LaunchOptions,
    signal: AbortSignal,
  ): Promise<AppControl> {
    const url = pageUrlOf(app);
    let packageName = app.source;
    if (!url && /\.apk$/i.test(app.source)) {
      const apk = await readApk(app.source);
      packageName = apk.packageName;
      log.note(describeApk(apk));
      await ensureInstalled(adb, [{ path: app.source, packageName, replaceable: reset }], signal);
    }
    const intent = url ? [...VIEW, '-d', url] : [...LAUNCHER, packageName];
    const query = ['cmd', 'package', 'query-activities', '--brief', ...intent];
    // A browser's data is the user's own, whatever is tested in it.
    const [found, clearing] = await adb.shellAll(
      reset && !url ? [query, ['pm', 'clear', packageName]] : [query],
      signal,
    );
    const components = found?.output.match(/(?<=^\s*)[\w.]+\/[\w.$]+$/gm) ?? [];
    // A debug build may carry a tool's launcher icon, such as LeakCanary's, beside its own.
    const component = components.find((each) => !/leakcanary/i.test(each));
    const problem = url ? `has no browser to open ${url}` : `has no app ${packageName} with a launcher icon`;
    if (!component) throw new DeviceError('launchFailed', `${adb.serial} ${problem}.`);
    if (clearing && clearing.output !== 'Success')
      throw new DeviceError('launchFailed', `The data of ${packageName} could not be cleared: ${clearing.output}`);
    return new AppControl(adb, log, { component, url, extras: extraArguments(config) });
  }

  restart(signal: AbortSignal): Promise<void> {
    this.#log.follow(this.id);
    const intent = this.url ? viewing(this.url) : [...LAUNCHER, ...ICON_FLAGS];
    return this.#start(['-S', ...intent, '-n', this.#component, ...this.#extras], `start ${this.id}`, signal);
  }

  reopen(signal: AbortSignal): Promise<void> {
    const app = this.url ? [this.id] : ['-n', this.#component, ...this.#extras];
    return this.#start([...LAUNCHER, ...ICON_FLAGS, ...app], `start ${this.id}`, signal);
  }

  async terminate(signal: AbortSignal): Promise<void> {
    await this.#adb.shell(['am', 'force-stop', this.id], signal);
  }

  /** The app gets a link that it can handle, with no chooser. Any other goes to whichever app takes it. */
  async open(url: string, signal: AbortSignal): Promise<void> {
    const intent = this.url ? viewing(url) : [...VIEW, '-d', url];
    await this.#start([...intent, '-p', this.id], `open ${url}`, signal).catch((error: unknown) => {
      if (!/unable to resolve/i.test(String(error))) throw error;
      return this.#start(intent, `open ${url}`, signal);
    });
  }

  /** `am` reports most failures in words alone. */
  async #start(intent: string[], purpose: string, signal: AbortSignal): Promise<void> {
    const { output, ok } = await this.#adb.shell(['am', 'start', '-W', ...intent], signal);
    const failure = /^(?:Error:|Security exception|java\.lang\.).*/m.exec(output)?.[0];
    if (failure || !ok) throw new DeviceError('launchFailed', `Android could not ${purpose}. ${failure ?? output}`);
  }
}
