import type { Browser } from 'playwright-core';
import type { Size } from '../../domain/geometry.ts';
import { scrub } from './scrub.ts';
import { Session } from './session.ts';
import { within } from './wait.ts';

const SCRUB_MS = 2000;
/** Playwright remembers something of every request, so a tab is retired before that adds up. */
const MOST_USES = 50;

/** Hands out clean sessions on one browser. Scrubbing a used one is several times quicker than opening another. */
export class SessionPool {
  readonly #browser: Browser;
  readonly #spares: Promise<Session | undefined>[] = [];
  readonly #uses = new WeakMap<Session, number>();

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  prepare(viewport: Size): void {
    this.#keep(Session.open(this.#browser, viewport));
  }

  async take(viewport: Size): Promise<Session> {
    const spare = await this.#spares.shift();
    if (!spare) return Session.open(this.#browser, viewport);
    const size = spare.hasTab && !spare.tab.crashed ? spare.tab.size : undefined;
    if (size?.width === viewport.width && size.height === viewport.height) return spare;
    await spare.close();
    return this.take(viewport);
  }

  /** Resolves once the app has stopped. If the session cannot be used again, another is got ready. */
  async release(session: Session, viewport: Size): Promise<void> {
    const uses = (this.#uses.get(session) ?? 0) + 1;
    this.#uses.set(session, uses);
    const scrubbed = uses < MOST_USES ? within(SCRUB_MS, scrub(session)).catch(() => false) : Promise.resolve(false);
    this.#keep(scrubbed.then((clean) => (clean ? session : Session.open(this.#browser, viewport))));
    if (!(await scrubbed)) await session.close();
  }

  /** A spare that fails to open is not missed: `take` opens another, and reports the fault. */
  #keep(spare: Promise<Session>): void {
    this.#spares.push(spare.catch(() => undefined));
  }
}
