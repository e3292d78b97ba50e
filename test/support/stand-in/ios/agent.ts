import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { DOMParser } from '@xmldom/xmldom';
import xpath from 'xpath';
import { createDriverServer, createMjpegServer, Refusal } from '../servers.ts';
import { STATUS_BAR, toPage } from './source.ts';

const SCALE = 2;
const EDGE = 5;
const TYPED_KEYS = { '\n': 'Enter', '\t': 'Tab', '\b': 'Backspace' };
const NAMED_KEYS = {
  XCUIKeyboardKeyEscape: 'Escape',
  XCUIKeyboardKeyLeftArrow: 'ArrowLeft',
  XCUIKeyboardKeyForwardDelete: 'Delete',
};
const PLACE =
  /^type IN \{(.*)\} AND rect\.x == (\S+) AND rect\.y == (\S+) AND rect\.width == (\S+) AND rect\.height == (\S+)$/;

/** The real agent skips a setting that it does not know, which would hide a misspelling. These are from its source. */
const SETTINGS = `animationCoolOffTimeout defaultActiveApplication elementResponseAttributes keyboardAutocorrection
  keyboardPrediction maxTypingFrequency mjpegFixOrientation
  mjpegScalingFactor mjpegServerFramerate mjpegServerScreenshotQuality reduceMotion
  respectSystemAlerts screenshotQuality shouldUseCompactResponses snapshotMaxDepth useFirstMatch waitForIdleTimeout`.split(
  /\s+/,
);

/** WebDriverAgent: its HTTP routes and its MJPEG stream, on the ports that its environment names. */
export class Agent {
  settings = {};
  /** Called with each request, such as "POST /actions", before it is carried out. */
  onRequest = () => {};
  #phone;
  #sessionId;
  #elements = new Map();
  #servers = [];
  #sockets = new Set();

  constructor(phone) {
    this.#phone = phone;
  }

  get isRunning() {
    return this.#servers.length > 0;
  }

  /** Resolves when it has ended. */
  start({ USE_IP, USE_PORT, MJPEG_SERVER_PORT }) {
    const phone = this.#phone;
    if (USE_IP !== '127.0.0.1') phone.unknown.push('WebDriverAgent would listen on every interface');
    const before = async (request) => {
      phone.requests.push(request);
      await this.onRequest(request);
    };
    const frame = () => phone.screenshot('jpeg', (SCALE * (this.settings.mjpegScalingFactor ?? 100)) / 100);
    const options = { before, onUnknown: (line) => phone.unknown.push(line), sessionId: () => this.#sessionId };
    this.die();
    this.#servers = [
      createDriverServer(this.#routes(), options).listen(Number(USE_PORT), '127.0.0.1'),
      createMjpegServer(frame, () => this.settings.mjpegServerFramerate ?? 10).listen(
        Number(MJPEG_SERVER_PORT),
        '127.0.0.1',
      ),
    ];
    for (const server of this.#servers) server.on('connection', (socket) => this.#sockets.add(socket));
    return once(this.#servers[0], 'close');
  }

  die() {
    for (const server of this.#servers.splice(0)) server.close();
    for (const socket of this.#sockets) socket.destroy();
    this.#sockets.clear();
    this.#sessionId = undefined;
    this.settings = {};
  }

  #routes() {
    const phone = this.#phone;
    const inSession = {
      'DELETE ': () => void (this.#sessionId = undefined),
      'GET /source': async () => (await phone.source()).xml,
      'GET /screenshot': async () => (await phone.screenshot('png', SCALE)).toString('base64'),
      'GET /wda/screen': async () => {
        const { width, height } = (await phone.view()).screen.size;
        return {
          screenSize: { width, height: height + STATUS_BAR },
          statusBarSize: { width, height: STATUS_BAR },
          scale: SCALE,
        };
      },
      'POST /appium/settings': ({ body }) => {
        phone.unknown.push(...Object.keys(body.settings).filter((name) => !SETTINGS.includes(name)));
        return Object.assign(this.settings, body.settings);
      },
      'POST /actions': ({ body }) => this.#play(body.actions),
      'GET /orientation': () => phone.orientation,
      'POST /orientation': async ({ body: { orientation } }) => {
        if (!['PORTRAIT', 'LANDSCAPE'].includes(orientation))
          throw new Refusal('unknown error', 'Unable To Rotate Device');
        phone.orientation = orientation;
        await phone.app?.perform({ kind: 'rotate', orientation: orientation.toLowerCase() });
      },
      'POST /wda/pressButton': ({ body }) =>
        body.name === 'home' ? phone.goHome() : this.#misused(`button ${body.name}`),
      'POST /wda/apps/state': ({ body }) => phone.stateOf(body.bundleId),
      'POST /wda/apps/activate': ({ body }) => phone.start(body.bundleId),
      'POST /wda/apps/launch': ({ body }) => phone.start(body.bundleId, body.environment),
      'POST /wda/apps/terminate': ({ body }) => phone.stop(body.bundleId),
      'POST /url': ({ body }) => phone.open(body.url),
      'GET /wda/device/info': () => ({ userInterfaceStyle: phone.appearance, isSimulator: true }),
      'POST /wda/keys': ({ body }) => this.#type(body.value.join('')),
      'POST /wda/element/0/keyboardInput': async ({ body }) => {
        for (const { key, modifierFlags } of body.keys)
          await phone.app.press((modifierFlags === 1 << 4 ? 'ControlOrMeta+' : '') + (NAMED_KEYS[key] ?? key));
      },
      'POST /element': async ({ body }) => this.#answerWith(await this.#find(body)),
      'GET /element/active': async () =>
        this.#answerWith((await phone.source()).views.find(({ element }) => element?.focused)),
      'POST /element/:id/click': async ({ id }) => {
        const view = this.#elements.get(id);
        await (view.closesKeyboard ? phone.app.dismiss() : this.#tap(view));
      },
      'POST /element/:id/clear': async ({ id }) => void (await phone.app.setText(await this.#focus(id), '')),
      'POST /element/:id/value': async ({ id, body }) => {
        const text = body.value?.join('') ?? body.text;
        const { element, type } = this.#elements.get(id);
        if (type === 'XCUIElementTypeSlider') {
          if (!(text >= 0 && text <= 1))
            throw new Refusal('invalid argument', 'Value of slider should be in 0..1 range');
          const { min, max } = element.range;
          return void (await phone.app.setText(element, String(Math.round(min + (max - min) * text))));
        }
        // Typing adds to what the field holds.
        const field = await this.#focus(id);
        await phone.app.setText(field, (field.value ?? '') + text);
      },
    };
    return {
      'GET /status': () => ({
        state: 'success',
        ready: true,
        os: { name: 'iOS', version: '18.2' },
        ios: { ip: '127.0.0.1' },
        build: {},
      }),
      'POST /wda/device/appearance': ({ body }) => phone.setAppearance(body.name),
      'GET /wda/shutdown': () => this.die(),
      'POST /session': ({ body }) => {
        if (!body.capabilities)
          throw new Refusal('session not created', "'capabilities' is mandatory to create a new session");
        return {
          sessionId: (this.#sessionId = randomUUID().toUpperCase()),
          capabilities: { device: 'iphone', sdkVersion: '18.2' },
        };
      },
      ...Object.fromEntries(
        Object.entries(inSession).map(([route, handle]) => [route.replace(' ', ' /session/:session'), handle]),
      ),
    };
  }

  #misused(what) {
    this.#phone.unknown.push(what);
    throw new Refusal('invalid argument', what);
  }

  async #play([{ type, parameters, actions }]) {
    if (type === 'key')
      return this.#type(actions.flatMap((step) => (step.type === 'keyDown' ? step.value : [])).join(''));
    if (parameters?.pointerType !== 'touch' || actions[0].type !== 'pointerMove')
      this.#misused("a gesture that is not a finger's");
    const { width } = (await this.#phone.view()).screen.size;
    const [from, to] = [actions[0], actions.findLast((step) => step.type === 'pointerMove')];
    const isEdgeSwipe = (from.x < EDGE || from.x > width - EDGE) && Math.abs(to.x - from.x) > width / 2;
    if (isEdgeSwipe) await this.#phone.app?.perform({ kind: from.x < EDGE ? 'back' : 'forward' });
    else await this.#phone.app?.touch(actions, toPage);
  }

  async #type(text) {
    for (const character of text) await this.#phone.app.press(TYPED_KEYS[character] ?? character);
  }

  #tap({ rect }) {
    const move = { type: 'pointerMove', x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
    return this.#phone.app.touch([move, { type: 'pointerDown' }, { type: 'pointerUp' }], toPage);
  }

  /** Taps the field unless it has the keyboard, and gives it as it is then. */
  async #focus(id) {
    const { ref } = this.#elements.get(id).element;
    const now = async () => (await this.#phone.source()).views.find(({ element }) => element?.ref === ref);
    const view = await now();
    if (!view) throw new Refusal('stale element reference');
    if (!view.element.focused || !(await this.#phone.view()).keyboard) await this.#tap(view);
    return ((await now()) ?? view).element;
  }

  async #find({ using, value }) {
    const { xml, views } = await this.#phone.source();
    if (using === 'xpath') {
      const document = new DOMParser().parseFromString(xml, 'text/xml');
      return views[xpath.select('//*', document).indexOf(xpath.select1(value, document))];
    }
    const [, types, ...place] =
      (using === 'predicate string' && PLACE.exec(value)) || this.#misused(`${using}: ${value}`);
    return views.find(({ type, rect }) => types.includes(`'${type}'`) && Object.values(rect).join() === place.join());
  }

  #answerWith(view) {
    if (!view) throw new Refusal('no such element');
    const id = randomUUID().toUpperCase();
    this.#elements.set(id, view);
    const withRect =
      this.settings.shouldUseCompactResponses === false && this.settings.elementResponseAttributes?.includes('rect');
    return { ELEMENT: id, 'element-6066-11e4-a52e-4f735466cecf': id, ...(withRect && { rect: view.rect }) };
  }
}
