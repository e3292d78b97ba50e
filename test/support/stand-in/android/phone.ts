import { EventEmitter } from 'node:events';
import sharp from 'sharp';
import { createWebProvider } from '../../../../main/devices/web/provider.ts';
import { BackingApp } from '../backing-app.ts';
import { Automation } from './automation.ts';
import { pixelSize, sourceOf } from './source.ts';

export const BROWSER = 'com.android.chrome';
const LAUNCHER = 'com.google.android.apps.nexuslauncher';
const PAGE = { width: 412, height: 891 };
const TOAST_MS = 3500;

/** The state of the pretend Android. Tests read it to see what was done, and change it to cause trouble. */
export class Phone {
  /** Every adb stream and HTTP request, in order. */
  requests = [];
  /** Commands and routes that the stand-in does not know. Tests expect none. */
  unknown = [];
  /** Each `am start`: `{ action, data, packageName, extras: { key: [flag, value] } }`. */
  intents = [];
  settings = new Map([
    ['global window_animation_scale', '1.0'],
    ['global transition_animation_scale', '0.5'],
    ['global device_provisioned', '1'],
    ['system accelerometer_rotation', '1'],
    ['system user_rotation', '0'],
  ]);
  userState = 'RUNNING_UNLOCKED';
  night = 'no';
  mockLocation = 'default';
  testProviders = new Map();
  reversed = new Set();
  files = new Map();
  packages = new Map();
  /** Set it to make `pm install` fail, as in "INSTALL_FAILED_INSUFFICIENT_STORAGE". */
  installFailure;
  logcat = new EventEmitter();
  automation = new Automation(this);
  #web = createWebProvider();
  #apps = new Map();
  processes = new Map();
  #front;
  #lastPid = 4000;
  #toast;
  #encoded = {};

  /** `apps` maps a package to the URL that plays it. `delayMs` is added to every request. */
  constructor({ apps = {}, delayMs = 0, properties = {} }) {
    this.urls = apps;
    this.delayMs = delayMs;
    this.properties = {
      'ro.build.version.sdk': '34',
      'ro.build.version.release': '14',
      'ro.product.model': 'Stand-in',
      'sys.boot_completed': '1',
      ...properties,
    };
    for (const name of [BROWSER, ...Object.keys(apps)])
      this.install(name, { activity: `${name}.MainActivity`, permissions: ['android.permission.CAMERA'] });
  }

  install(name, { permissions = [], ...rest }) {
    this.packages.set(name, {
      sha256: '0'.repeat(64),
      versionCode: 1,
      versionName: '1',
      ...rest,
      granted: new Map(permissions.map((each) => [each, false])),
    });
  }

  get frontPackage() {
    return this.#front ?? LAUNCHER;
  }

  /** The app in front, unless that is the launcher or an app with no page. */
  get app() {
    return this.#apps.get(this.#front);
  }

  get mishaps() {
    return [...this.#apps.values()].flatMap((app) => app.mishaps);
  }

  /** Brings the app to the front, starting it if need be. `link` is the intent's data. */
  async start(name, link) {
    const home = this.urls[name];
    const address =
      link && (name === BROWSER ? this.#reachable(link) : new URL(link.replace(/^[^:]+:\/*/, '/'), home).href);
    const url = address ?? home ?? this.#apps.get(name)?.lastUrl;
    const wasRunning = this.processes.has(name);
    if (!wasRunning) {
      this.processes.set(name, ++this.#lastPid);
      this.log(
        600,
        'I',
        'ActivityManager',
        `Start proc ${this.#lastPid}:${name}/u0a190 for next-top-activity {${name}}`,
      );
    }
    if (url && !this.#apps.has(name))
      this.#apps.set(name, new BackingApp(this.#web, PAGE, (event) => this.#onPageEvent(name, event)));
    const app = this.#apps.get(name);
    if (app && !wasRunning) await app.start((app.lastUrl = url));
    else if (address) await app.perform({ kind: 'open', url: address });
    this.#front = name;
  }

  async stop(name) {
    if (this.#front === name) this.goHome();
    if (this.processes.delete(name)) await this.#apps.get(name)?.perform({ kind: 'terminate' });
  }

  async clearData(name) {
    await this.stop(name);
    await this.#apps.get(name)?.clearData();
  }

  goHome() {
    this.#front = undefined;
  }

  log(pid, priority, tag, message) {
    for (const line of message.split('\n'))
      this.logcat.emit(
        'line',
        `01-02 03:04:05.678 ${String(pid).padStart(5)} ${String(pid).padStart(5)} ${priority} ${tag.padEnd(8)}: ${line}\n`,
      );
  }

  async crash(name = this.#front) {
    const pid = this.processes.get(name);
    this.log(
      pid,
      'E',
      'AndroidRuntime',
      `FATAL EXCEPTION: main\nProcess: ${name}, PID: ${pid}\njava.lang.IllegalStateException: boom\n\tat ${name}.MainActivity.onClick(MainActivity.kt:42)`,
    );
    await this.stop(name);
  }

  hang(name = this.#front) {
    this.log(
      600,
      'E',
      'ActivityManager',
      `ANR in ${name} (${name}/.MainActivity)\nPID: ${this.processes.get(name)}\nReason: Input dispatching timed out`,
    );
  }

  toast(text, listedMs = TOAST_MS) {
    this.#toast = { text, until: Date.now() + listedMs };
  }

  async view() {
    const label = { role: 'text', name: this.frontPackage, bounds: [20, 20, 380, 60], children: [] };
    return (await this.app?.view()) ?? { size: PAGE, nodes: [label], all: [] };
  }

  /** `{ xml, nodes }`, where `nodes` are in the order of their XML elements. */
  async source() {
    const toast = Date.now() < this.#toast?.until ? this.#toast.text : undefined;
    return sourceOf(await this.view(), this.frontPackage, toast);
  }

  async screenshot(format, scale = 1) {
    const page = await this.app?.picture();
    const known = this.#encoded[format];
    if (known && known.page === page) return known.data;
    const image = page ? sharp(page) : sharp({ create: { ...PAGE, channels: 3, background: '#345' } });
    const upright = await image.metadata().then(({ width, height }) => width < height);
    const { width, height, statusBar } = pixelSize(upright ? PAGE : { width: PAGE.height, height: PAGE.width });
    const data = await image
      .resize(width * scale, (height - statusBar) * scale, { fit: 'fill' })
      .extend({ top: statusBar * scale, background: '#222' })
      .toFormat(format)
      .toBuffer();
    this.#encoded[format] = { page, data };
    return data;
  }

  async close() {
    this.automation.die();
    await this.#web.dispose();
  }

  /** The device's own localhost has only the ports that adb has reversed. */
  #reachable(link) {
    const { hostname, port } = new URL(link);
    if (!['localhost', '127.0.0.1'].includes(hostname) || !this.reversed.has(Number(port)))
      throw new Error(`The device cannot reach ${link}`);
    return link;
  }

  #onPageEvent(name, event) {
    if (event.kind === 'log') this.log(this.processes.get(name), event.level[0].toUpperCase(), 'chromium', event.text);
  }
}
