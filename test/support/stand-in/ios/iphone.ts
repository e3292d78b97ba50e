import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { BackingApp } from '../backing-app.ts';
import { Agent } from './agent.ts';
import { sourceOf, STATUS_BAR } from './source.ts';

const SAFARI = 'com.apple.mobilesafari';
const SPRINGBOARD = 'com.apple.springboard';
const PAGE = { width: 402, height: 827 };

/** The state of one pretend simulator. Tests read it to see what was done, and change it to cause trouble. */
export class Iphone {
  udid = randomUUID().toUpperCase();
  state = 'Shutdown';
  /** Every request to WebDriverAgent, in order. */
  requests = [];
  /** Each start of an app: `{ bundleId, environment }`. */
  launches = [];
  /** By bundle id: `{ path, executable }`. */
  apps = new Map([[SAFARI, { executable: 'MobileSafari' }]]);
  appearance = 'light';
  orientation = 'PORTRAIT';
  location;
  permissions = new Map();
  /** Set it to what `simctl install` should say. */
  installFailure;
  /** Set it, and another program's boot comes first. */
  isBootedByAnother = false;
  /** Set it, and the next launch comes too soon after the install. */
  isRegistering = false;
  /** How long `log stream` takes to start. */
  logStartMs = 0;
  /** By scheme, the app in which its links open with no question. */
  approvedSchemes = new Map();
  log = new EventEmitter();
  agent = new Agent(this);
  #mac;
  #pages = new Map();
  #running = new Set();
  #front;
  #encoded = {};

  constructor(mac, { name, runtime, deviceType }) {
    Object.assign(this, { name, runtime, deviceType, unknown: mac.unknown });
    this.#mac = mac;
    this.dataPath = join(mac.folder, 'Library/Developer/CoreSimulator/Devices', this.udid, 'data');
  }

  /** The app in front, unless that is the home screen or an app with no page. */
  get app() {
    return this.#running.has(this.#front) ? this.#pages.get(this.#front) : undefined;
  }

  get mishaps() {
    return [...this.#pages.values()].flatMap((page) => page.mishaps);
  }

  /** As XCUIApplicationState. */
  stateOf(bundleId) {
    return this.#running.has(bundleId) ? (bundleId === this.#front ? 4 : 3) : 1;
  }

  /** An app that runs already only comes to the front, and keeps its environment. */
  async start(bundleId, environment = {}) {
    if (!this.#running.has(bundleId)) {
      this.launches.push({ bundleId, environment });
      this.say(bundleId, 'Info', 'Starting');
      const url = this.#mac.urls[bundleId];
      if (url) await this.#load(bundleId, url);
      this.#running.add(bundleId);
    }
    this.#front = bundleId;
  }

  /** Safari takes web links. An app takes links whose scheme is the last word of its bundle id. */
  async open(link) {
    const scheme = link.split(':')[0];
    const bundleId = /^https?$/.test(scheme) ? SAFARI : [...this.apps.keys()].find((id) => id.endsWith(`.${scheme}`));
    if (!bundleId) return false;
    const url = bundleId === SAFARI ? link : new URL(link.replace(/^[^:]+:\/*/, '/'), this.#mac.urls[bundleId]).href;
    await this.start(bundleId);
    await this.#load(bundleId, url);
    return true;
  }

  /** Says whether it was running. */
  async stop(bundleId) {
    if (this.#front === bundleId) this.goHome();
    if (!this.#running.delete(bundleId)) return false;
    await this.#pages.get(bundleId)?.perform({ kind: 'terminate' });
    return true;
  }

  async uninstall(bundleId) {
    await this.stop(bundleId);
    await this.#pages.get(bundleId)?.clearData();
    this.#pages.delete(bundleId);
    this.apps.delete(bundleId);
  }

  async shutDown() {
    this.state = 'Shutdown';
    this.agent.die();
    await Promise.all([...this.#running].map((bundleId) => this.stop(bundleId)));
  }

  async setAppearance(scheme) {
    this.appearance = scheme;
    await this.app?.perform({ kind: 'appearance', scheme });
  }

  goHome() {
    this.#front = undefined;
  }

  say(bundleId, messageType, eventMessage) {
    this.log.emit('line', this.apps.get(bundleId).executable, {
      eventType: 'logEvent',
      subsystem: '',
      messageType,
      eventMessage,
    });
  }

  /** Ends the app in front, and writes a report in the form that macOS has. */
  async crash() {
    const bundleID = this.#front;
    const { executable } = this.apps.get(bundleID);
    this.say(bundleID, 'Fault', 'Shop/Cart.swift:42: Fatal error: Index out of range');
    const report = {
      coalitionName: `com.apple.CoreSimulator.SimDevice.${this.udid}`,
      exception: { type: 'EXC_BREAKPOINT', signal: 'SIGTRAP' },
      faultingThread: 0,
      threads: [{ triggered: true, frames: [{ imageOffset: 1234, symbol: 'Cart.remove(at:)', imageIndex: 0 }] }],
      usedImages: [{ name: executable }],
    };
    const folder = join(this.#mac.folder, 'Library/Logs/DiagnosticReports');
    mkdirSync(folder, { recursive: true });
    const text = `${JSON.stringify({ app_name: executable, bundleID, bug_type: '309' })}\n${JSON.stringify(report, null, 2)}`;
    writeFileSync(join(folder, `${executable}-2025-01-02-030405.ips`), text);
    await this.stop(bundleID);
  }

  async view() {
    const icon = { index: 0, parent: -1, role: 'button', name: 'Safari', bounds: [20, 20, 80, 80] };
    return (await this.app?.view()) ?? { screen: { size: PAGE, elements: [icon] } };
  }

  async source() {
    const bundleId = this.#front ?? SPRINGBOARD;
    return sourceOf(await this.view(), { bundleId, hasDoneButton: bundleId === SAFARI });
  }

  async screenshot(format, scale) {
    const page = await this.app?.picture();
    const known = this.#encoded[format];
    if (known && known.page === page) return known.data;
    const [width, height] = this.orientation === 'PORTRAIT' ? [PAGE.width, PAGE.height] : [PAGE.height, PAGE.width];
    const data = await (page ? sharp(page) : sharp({ create: { ...PAGE, channels: 3, background: '#345' } }))
      .resize(width * scale, height * scale, { fit: 'fill' })
      .extend({ top: STATUS_BAR * scale, background: '#222' })
      .toFormat(format)
      .toBuffer();
    this.#encoded[format] = { page, data };
    return data;
  }

  async #load(bundleId, url) {
    const onEvent = ({ kind, level, text }) =>
      kind === 'log' && this.say(bundleId, level === 'error' ? 'Error' : 'Default', text);
    const page = this.#pages.get(bundleId) ?? new BackingApp(this.#mac.web, PAGE, onEvent);
    await page.start(url);
    this.#pages.set(bundleId, page);
  }
}
