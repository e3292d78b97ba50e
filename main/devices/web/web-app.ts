import type { Action, ActionOutcome } from '../../domain/action.ts';
import { DeviceError } from '../../domain/errors.ts';
import type { Screen } from '../../domain/screen.ts';
import { DONE, drag, point, refOf, setValue, swipe, type, upload } from './element-actions.ts';
import { Documents, ignoreGone } from './frames.ts';
import { press } from './keyboard.ts';
import { click } from './pointer.ts';
import type { Session } from './session.ts';
import { Settings } from './settings.ts';
import { unless, until } from './wait.ts';

/** How long a read waits for a document that is on its way. Reading it earlier would slow its loading. */
const ARRIVAL_MS = 500;

/** A web app in a session, treated like an app on a phone: it is closed, in front or in the background. */
export class WebApp {
  readonly #session: Session;
  readonly #settings = new Settings();
  #url: string | undefined;
  #place: 'closed' | 'front' | 'background' = 'closed';
  #documents: Documents | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  get wasStarted(): boolean {
    return this.#url !== undefined;
  }

  /** Undefined while one document gives way to the next. */
  async read(signal: AbortSignal, hurries: boolean): Promise<Screen | undefined> {
    const { tab, loading } = this.#session;
    const hasArrived = (): boolean => !tab.navigating && !loading.has(tab);
    if (!hasArrived()) await until(hasArrived, ARRIVAL_MS, this.#session, signal);
    const blank: Screen = { platform: 'web', size: tab.size, elements: [], settled: true, outsideApp: true };
    if (this.#place !== 'front') return blank;
    if (tab.navigating) return undefined;
    const wasQuiet = loading.watch();
    const documents = new Documents(tab);
    const reading = await unless(
      documents.read(hurries).then((found) => ({ found })),
      () => tab.navigating,
      this.#session,
      signal,
    );
    if (!reading) return undefined;
    const quiet = wasQuiet() && tab === this.#session.tab;
    if (!reading.found) return { ...blank, settled: quiet, location: tab.page.url() };
    this.#documents = documents;
    const { elements, size, location, title, settled, hasMoreBelow } = reading.found;
    const outsideApp = location.startsWith('chrome-error:') || undefined;
    return { platform: 'web', size, elements, location, title, settled: settled && quiet, hasMoreBelow, outsideApp };
  }

  async act(action: Action): Promise<ActionOutcome> {
    const session = this.#session;
    const { tab } = session;
    const documents = this.#documents?.tab === tab ? this.#documents : new Documents(tab);
    switch (action.kind) {
      case 'tap':
      case 'doubleTap':
      case 'longPress':
      case 'hover':
      case 'rightClick':
        return point(documents, action.kind, action.element, 'holdMs' in action ? action.holdMs : undefined);
      case 'tapAt':
        await click(tab, action.point);
        break;
      case 'type':
        return type(documents, action.element, action.text, action.append);
      case 'setValue':
        return setValue(documents, action.element, action.value);
      case 'reveal':
        return documents.callAt(refOf(action.element), 'reveal', refOf(action.element));
      case 'scroll': {
        const ref = action.element?.ref ?? null;
        return documents.callAt(ref, 'scroll', ref, action.direction);
      }
      case 'swipe':
        return swipe(documents, action.direction, action.element);
      case 'drag':
        return drag(documents, action.element, action.onto);
      case 'upload':
        return upload(documents, action.element, action.path);
      case 'press':
        await press(tab, action.key);
        break;
      case 'open':
        await this.#open(addressOf(action.url, this.#url));
        break;
      case 'back':
        // Going back from the first page of a tab that the app opened returns to the opener, as on a phone.
        if (await tab.travel(-1)) break;
        if (session.context.pages().length === 1) return { kind: 'blocked', by: 'the start of the history' };
        await tab.page.close();
        break;
      case 'forward':
        return (await tab.travel(1)) ? DONE : { kind: 'blocked', by: 'the end of the history' };
      case 'refresh':
        await tab.cdp.send('Page.reload');
        break;
      case 'home':
      case 'background':
        await this.#moveTo('background');
        break;
      case 'reopen':
        await (this.#place === 'closed' && this.#url ? this.#open(this.#url) : this.#moveTo('front'));
        break;
      case 'hideKeyboard':
        await tab.call(undefined, 'leaveField').catch(ignoreGone);
        break;
      case 'rotate':
      case 'appearance':
      case 'location':
      case 'permission':
        await this.#settings.change(session, action);
        await tab.call(undefined, 'awaitFrame').catch(ignoreGone);
    }
    return DONE;
  }

  async start(source: string): Promise<void> {
    this.#url = addressOf(source);
    await this.#open(this.#url);
  }

  async #open(url: string): Promise<void> {
    if (this.#place === 'background') await this.#moveTo('front');
    this.#place = 'front';
    await this.#session.tab.visit(url);
  }

  async #moveTo(place: 'front' | 'background'): Promise<void> {
    if (this.#place === place || this.#place === 'closed') return;
    this.#place = place;
    await this.#session.tab.call(undefined, 'setHidden', place === 'background');
  }

  async terminate(): Promise<void> {
    this.#place = 'closed';
    await this.#session.replaceTabs();
    await this.#settings.applyToNewTab(this.#session);
  }
}

function addressOf(url: string, base?: string): string {
  // `localhost:3000` parses as a URL whose scheme is `localhost`.
  const address = URL.parse(/^[\w.-]+:\d+(\/|$)/.test(url) ? `http://${url}` : url, base);
  if (!address || !/^(https?|file):$/.test(address.protocol))
    throw new DeviceError(
      'launchFailed',
      `A browser cannot open "${url}". Give an http://, https:// or file:// address.`,
    );
  return address.href;
}
