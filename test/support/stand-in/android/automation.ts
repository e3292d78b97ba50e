import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DOMParser } from '@xmldom/xmldom';
import xpath from 'xpath';
import { createDriverServer, createMjpegServer, Refusal } from '../servers.ts';
import { pixelSize, toPage } from './source.ts';

const KEYS = {
  19: 'ArrowUp',
  20: 'ArrowDown',
  21: 'ArrowLeft',
  22: 'ArrowRight',
  61: 'Tab',
  62: ' ',
  66: 'Enter',
  67: 'Backspace',
  111: 'Escape',
  112: 'Delete',
  122: 'Home',
  123: 'End',
};
const [HOME, BACK, CONTROL] = [3, 4, 0x1000];

/** The real server skips a setting that it does not know, which would hide a misspelling. These are from its source. */
const SETTINGS = `actionAcknowledgmentTimeout allowInvisibleElements enableMultiWindows enableNotificationListener
  ignoreUnimportantViews keyInjectionDelay mjpegScalingFactor mjpegServerFramerate mjpegServerScreenshotQuality
  scrollAcknowledgmentTimeout shutdownOnPowerDisconnect snapshotMaxDepth trackScrollEvents waitForIdleTimeout
  waitForSelectorTimeout`.split(/\s+/);

/** The UiAutomator2 server: its HTTP routes on port 6790 and its MJPEG stream on 7810, while it is instrumented. */
export class Automation {
  settings = {};
  /** Called with each request, such as "POST /actions", before it is carried out. */
  onRequest = () => {};
  #phone;
  #sessionId;
  #elements = new Map();
  #streams = new Set();
  #servers;
  #end;

  constructor(phone) {
    this.#phone = phone;
    const before = async (request) => {
      phone.requests.push(request);
      await this.onRequest(request);
      if (phone.delayMs) await sleep(phone.delayMs);
    };
    const frame = () => phone.screenshot('jpeg', (this.settings.mjpegScalingFactor ?? 50) / 100);
    this.#servers = {
      6790: createDriverServer(this.#routes(), {
        before,
        onUnknown: (line) => phone.unknown.push(line),
        sessionId: () => this.#sessionId,
      }),
      7810: createMjpegServer(frame, () => this.settings.mjpegServerFramerate ?? 10),
    };
  }

  get isRunning() {
    return this.#end !== undefined;
  }

  /** Resolves when the server has ended, as `am instrument -w` does. The server does not end with `am`. */
  run() {
    this.die();
    const { promise, resolve } = Promise.withResolvers();
    this.#end = resolve;
    return promise;
  }

  die() {
    this.#end?.();
    this.#end = this.#sessionId = undefined;
    this.closeConnections();
  }

  closeConnections() {
    for (const stream of this.#streams) stream.destroy();
    this.#streams.clear();
  }

  listenerOn(port) {
    if (!this.isRunning || !this.#servers[port]) return undefined;
    return (stream) => {
      this.#streams.add(stream);
      this.#servers[port].emit('connection', stream);
    };
  }

  #routes() {
    const phone = this.#phone;
    const inSession = {
      'DELETE ': () => void setTimeout(() => this.die(), 15),
      'GET /source': async () => (await phone.source()).xml,
      'GET /screenshot': async () => (await phone.screenshot('png')).toString('base64'),
      'GET /appium/settings': () => this.settings,
      'POST /appium/settings': ({ body }) => {
        phone.unknown.push(...Object.keys(body.settings).filter((name) => !SETTINGS.includes(name)));
        Object.assign(this.settings, body.settings);
      },
      'POST /actions': ({ body }) => this.#play(body.actions),
      'POST /appium/device/press_keycode': ({ body }) => this.#press(body),
      'POST /back': () => this.#press({ keycode: BACK }),
      'GET /orientation': () => (phone.settings.get('system user_rotation') === '0' ? 'PORTRAIT' : 'LANDSCAPE'),
      'POST /orientation': async ({ body }) => {
        if (!['PORTRAIT', 'LANDSCAPE'].includes(body.orientation)) throw new Refusal('invalid argument');
        phone.settings
          .set('system accelerometer_rotation', '0')
          .set('system user_rotation', body.orientation === 'PORTRAIT' ? '0' : '1');
        await phone.app?.perform({ kind: 'rotate', orientation: body.orientation.toLowerCase() });
      },
      'POST /keys': async ({ body }) => this.#setText((await phone.view()).focused, body),
      'POST /element': async ({ body }) =>
        (await this.#find(body))[0] ?? Promise.reject(new Refusal('no such element')),
      'POST /elements': ({ body }) => this.#find(body),
      'POST /element/:id/value': ({ id, body }) => this.#setText(this.#elements.get(id), body),
      'POST /element/:id/clear': ({ id }) => this.#setText(this.#elements.get(id), { text: '', replace: true }),
      'POST /element/:id/click': ({ id }) => {
        const [left, top, right, bottom] = this.#elements.get(id).pixels;
        const move = { type: 'pointerMove', x: (left + right) / 2, y: (top + bottom) / 2 };
        return phone.app.touch([move, { type: 'pointerDown' }, { type: 'pointerUp' }], toPage);
      },
      'GET /element/:id/text': ({ id }) => this.#elements.get(id).value ?? this.#elements.get(id).name,
      'GET /appium/device/info': async () => {
        const { width, height } = pixelSize((await phone.view()).size);
        return {
          apiVersion: '34',
          platformVersion: '14',
          manufacturer: 'Tapdeck',
          model: 'Stand-in',
          realDisplaySize: `${width}x${height}`,
          displayDensity: 320,
        };
      },
      'GET /appium/device/pixel_ratio': () => 2,
      'GET /appium/device/system_bars': () => ({ statusBar: 48 }),
      'GET /window/current/size': async () => pixelSize((await phone.view()).size),
    };
    return {
      'GET /status': () => ({
        ready: true,
        message: 'UiAutomator2 Server is ready to accept commands',
        build: { version: phone.packages.get('io.appium.uiautomator2.server').versionName },
      }),
      'GET /sessions': () => (this.#sessionId ? [{ id: this.#sessionId }] : []),
      'POST /session': ({ body }) => {
        if (!body.capabilities) throw new Refusal('session not created');
        this.settings = {};
        return { sessionId: (this.#sessionId = randomUUID()), capabilities: body.capabilities };
      },
      ...Object.fromEntries(
        Object.entries(inSession).map(([route, handle]) => [route.replace(' ', ' /session/:session'), handle]),
      ),
    };
  }

  async #play(sources) {
    for (const { type, id, actions } of sources) {
      if (!id || actions.some((step) => ['pause', 'pointerMove'].includes(step.type) && !(step.duration >= 0)))
        throw new Refusal('invalid argument');
      if (type === 'pointer') await this.#phone.app?.touch(actions, toPage);
      else
        for (const { value } of actions.filter((step) => step.type === 'keyDown')) {
          if (!/^[ -~]$/.test(value))
            throw new Refusal('invalid argument', 'KeyCharacterMap.getEvents is unable to synthesize it');
          await this.#phone.app?.press(value);
        }
    }
  }

  async #press({ keycode, metastate = 0 }) {
    const { app } = this.#phone;
    const key = KEYS[keycode] ?? (keycode >= 29 && keycode <= 54 ? String.fromCharCode(keycode + 68) : undefined);
    if (keycode === HOME) this.#phone.goHome();
    else if (keycode === BACK) await ((await app?.dismiss()) || app?.perform({ kind: 'back' }));
    else if (key) await app?.press(metastate & CONTROL ? `Control+${key}` : key);
    else this.#phone.unknown.push(`key code ${keycode}`);
  }

  async #setText(node, { text, replace }) {
    if (!node) throw new Refusal('no such element');
    const isSet =
      ['field', 'slider'].includes(node.role) &&
      (await this.#phone.app.setText(node, replace ? text : (node.value ?? '') + text));
    if (!isSet)
      throw new Refusal(
        'invalid element state',
        `Cannot set the element to '${text}'. Did you interact with the correct element?`,
      );
    if (text.endsWith('\\n')) await this.#phone.app.press('Enter');
  }

  async #find({ strategy, selector }) {
    const query = {
      xpath: selector,
      'accessibility id': `//*[@content-desc="${selector}"]`,
      id: `//*[@resource-id="${selector}"]`,
    }[strategy];
    if (!query) throw new Refusal('invalid argument', `Unknown strategy ${strategy}`);
    const { xml, nodes } = await this.#phone.source();
    const document = new DOMParser().parseFromString(xml, 'text/xml');
    const inOrder = Array.from(document.getElementsByTagName('*'));
    return xpath.select(query, document).map((match) => {
      const id = randomUUID();
      this.#elements.set(id, nodes[inOrder.indexOf(match)]);
      return { ELEMENT: id, 'element-6066-11e4-a52e-4f735466cecf': id };
    });
  }
}
