import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Browser, BrowserContext, ConsoleMessage, Dialog, Page, Request } from 'playwright-core';
import type { DeviceEvent, Picture } from '../../domain/device.ts';
import { DeviceError } from '../../domain/errors.ts';
import type { Size } from '../../domain/geometry.ts';
import { shippedPath } from '../../system/paths.ts';
import { Loading } from './loading.ts';
import { type Signal, SIGNAL_PREFIX } from './page/contract.ts';
import { Footprint } from './scrub.ts';
import { NEW_TAB, Tab, type TabHost } from './tab.ts';

const AWAITED_RESOURCES = new Set(['document', 'script', 'stylesheet']);
const RESOURCE_MS = 8000;
const COMPILE_MS = 40;
const LOG_LEVELS: Record<string, 'warning' | 'error'> = { warning: 'warning', error: 'error', assert: 'error' };

/** The blank page between two flows needs no script. One that the app opened may be written into. */
const HOLDS_APP = "location.href !== 'about:blank' || opener || parent !== window";

let pageScript: string | undefined;

/** One browser context: its tabs, and all that happens in them. */
export class Session extends EventEmitter<{ change: []; event: [DeviceEvent]; frame: [Picture] }> {
  readonly context: BrowserContext;
  readonly loading = new Loading(() => this.emit('change'));
  readonly footprint = new Footprint();
  /** A JavaScript alert, confirm or prompt. The page is frozen until it is answered. */
  dialog: Dialog | undefined;
  /** The last is in front. */
  readonly #tabs: Tab[] = [];
  /** The browser never says that the script of one has loaded. */
  readonly #sharedWorkers = new Set<string>();
  readonly #attached = new WeakMap<Page, Promise<void>>();

  static async open(browser: Browser, viewport: Size): Promise<Session> {
    const session = new Session(await browser.newContext({ viewport, acceptDownloads: true }));
    pageScript ??= `if (${HOLDS_APP}) {${readFileSync(shippedPath('dist', 'web-page.js'), 'utf8')}}`;
    await session.context.addInitScript(pageScript);
    await session.openTab();
    return session;
  }

  private constructor(context: BrowserContext) {
    super();
    this.context = context;
    context.on('page', (page) => this.#attach(page).catch(() => {}));
    context.on('close', () => this.emit('change'));
    context.on('dialog', (dialog) => this.#showDialog(dialog));
    context.on('console', (message) => this.#hear(message));
    context.on('weberror', (fault) => {
      const error = fault.error();
      this.emit('event', { kind: 'log', level: 'error', text: `Uncaught ${error.stack || error.message}` });
    });
    context.on('request', (request) => {
      this.footprint.noteRequest(request);
      if (AWAITED_RESOURCES.has(request.resourceType()) && !this.#sharedWorkers.has(request.url()))
        this.loading.begin(request, RESOURCE_MS);
    });
    context.on('response', (response) => {
      this.footprint.noteResponse(response);
      this.#report(response.request(), response.status());
    });
    context.on('requestfinished', (request) => {
      // A module that is imported later is compiled before it runs, and no event tells of that.
      const isLateScript = request.resourceType() === 'script' && !this.loading.has(this.#tabs.at(-1));
      if (isLateScript) this.loading.begin(request, COMPILE_MS);
      else this.loading.end(request);
    });
    context.on('download', () => this.loading.end(NEW_TAB));
    context.on('requestfailed', (request) => {
      this.loading.end(request);
      if (this.footprint.inFlight.delete(request)) this.#report(request, undefined);
    });
  }

  get isConnected(): boolean {
    return this.context.browser()?.isConnected() === true;
  }

  get hasTab(): boolean {
    return this.#tabs.length > 0;
  }

  /** The tab in front. */
  get tab(): Tab {
    const tab = this.#tabs.at(-1);
    if (!tab) throw new DeviceError('disconnected', 'The app has closed its last tab.');
    return tab;
  }

  async openTab(): Promise<void> {
    await this.#attach(await this.context.newPage());
  }

  /** Ends the app as closing its tabs does, and leaves one blank tab. */
  async replaceTabs(): Promise<void> {
    const old = this.context.pages();
    await this.openTab();
    await Promise.all(old.map((page) => page.close()));
  }

  async answerDialog(accept: boolean, text?: string): Promise<void> {
    const { dialog } = this;
    this.dialog = undefined;
    await (accept ? dialog?.accept(text) : dialog?.dismiss());
    this.emit('change');
  }

  async close(): Promise<void> {
    this.loading.clear();
    // A browser that is gone has closed it already.
    await this.context.close().catch((error) => this.isConnected && Promise.reject(error));
  }

  #attach(page: Page): Promise<void> {
    const attaching = this.#attached.get(page) ?? this.#addTab(page);
    this.#attached.set(page, attaching);
    return attaching;
  }

  async #addTab(page: Page): Promise<void> {
    const host: TabHost = {
      loading: this.loading,
      onChange: () => this.emit('change'),
      onFrame: (source, frame) => source === this.#tabs.at(-1) && this.emit('frame', frame),
    };
    const tab = await Tab.attach(page, host).finally(() => this.loading.end(NEW_TAB));
    if (page.isClosed()) return;
    if (this.#tabs.push(tab) > 1) this.footprint.indelible = true;
    page.on('close', () => {
      this.#tabs.splice(this.#tabs.indexOf(tab), 1);
      if (this.dialog?.page() === page) this.dialog = undefined;
      const frame = this.#tabs.at(-1)?.screencast.newest;
      if (frame) this.emit('frame', frame);
      this.emit('change');
    });
    // A worker may go on writing for a while after its document has gone.
    page.on('worker', () => (this.footprint.indelible = true));
    page.on('crash', () => {
      tab.crashed = true;
      this.emit('event', { kind: 'crash', log: `The page at ${page.url()} crashed. It may have run out of memory.` });
      this.emit('change');
    });
    this.emit('change');
  }

  #showDialog(dialog: Dialog): void {
    // The step that leaves the page has already said that it wants to.
    if (dialog.type() === 'beforeunload') return void dialog.accept().catch(() => {});
    this.dialog = dialog;
    this.emit('event', { kind: 'message', text: dialog.message() });
    this.emit('change');
  }

  #hear(message: ConsoleMessage): void {
    const text = message.text();
    if (!text.startsWith(SIGNAL_PREFIX)) {
      this.emit('event', { kind: 'log', level: LOG_LEVELS[message.type()] ?? 'info', text });
      return;
    }
    const signal = parseSignal(text.slice(SIGNAL_PREFIX.length));
    if (signal.kind === 'lastingEffect') this.footprint.indelible = true;
    if (signal.kind === 'sharedWorker') this.#forgetScript(signal.url);
    if (signal.kind === 'message') this.emit('event', { kind: 'message', text: String(signal.text) });
    this.emit('change');
  }

  /** Its request may be reported before the page has said what it is for, or after. */
  #forgetScript(url: string): void {
    this.#sharedWorkers.add(url);
    for (const request of this.footprint.inFlight) if (request.url() === url) this.loading.end(request);
  }

  /** Sent with the answer's headers, since a body that the app never reads never ends. */
  #report(request: Request, status: number | undefined): void {
    const url = request.url();
    if (!url.startsWith('http')) return;
    this.emit('event', { kind: 'request', method: request.method(), url, status });
    this.emit('change');
  }
}

/** The app can write to the same console. */
function parseSignal(json: string): Signal {
  try {
    return { kind: 'changed', ...JSON.parse(json) };
  } catch {
    return { kind: 'changed' };
  }
}
