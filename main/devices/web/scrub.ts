// Makes a used session as clean as a new browser context, where that is certain.
import type { Request, Response } from 'playwright-core';
import type { Session } from './session.ts';

/** What an app has done in a session that bears on cleaning up after it. */
export class Footprint {
  /** The origins of all its documents, in tabs and frames. */
  readonly origins = new Set<string>();
  /** Any of these could still set a cookie. */
  readonly inFlight = new Set<Request>();
  /** It did something that scrubbing is not known to undo. */
  indelible = false;

  noteRequest(request: Request): void {
    this.inFlight.add(request);
    if (request.isNavigationRequest()) this.origins.add(new URL(request.url()).origin);
  }

  noteResponse(response: Response): void {
    this.inFlight.delete(response.request());
    // The browser itself remembers HTTP credentials, and what these headers ask of it.
    const remembered = /^((www|proxy)-authenticate|strict-transport-security|accept-ch|alt-svc|report-to|nel)$/;
    const { username } = new URL(response.url());
    if (username || Object.keys(response.headers()).some((name) => remembered.test(name))) this.indelible = true;
  }
}

/** False if the session must be closed instead. */
export async function scrub(session: Session): Promise<boolean> {
  const { footprint, context } = session;
  const isSimple = (): boolean =>
    !footprint.indelible && footprint.origins.size <= 1 && footprint.inFlight.size === 0 && !session.dialog;
  if (!session.isConnected || context.pages().length !== 1 || !isSimple()) return false;
  const { tab } = session;
  const [origin] = footprint.origins;
  if (origin === undefined) return true;
  if (tab.crashed || tab.navigating || !origin.startsWith('http') || tab.page.frames().length > 1) return false;

  const { cdp } = tab;
  const [willWipe, before] = await Promise.all([
    tab.call(undefined, 'wipeOnLeaving'),
    cdp.send('Runtime.getIsolateId'),
  ]);
  if (!willWipe) return false;
  const left = new Promise((resolve) => cdp.once('Page.frameStoppedLoading', resolve));
  await tab.visit('about:blank');
  await left;
  // Not awaited: the answer waits for a frame, and later input queues behind it anyway.
  cdp.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: -1, y: -1 }).catch(() => {});
  const [after] = await Promise.all([
    cdp.send('Runtime.getIsolateId'),
    cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' }),
    cdp.send('Network.clearBrowserCookies'),
    cdp.send('Network.clearBrowserCache'),
    cdp.send('Page.resetNavigationHistory'),
  ]);
  // Only within one process is the old document sure to have ended before the blank one began.
  const clean = before.id === after.id && isSimple();
  footprint.origins.clear();
  tab.screencast.forget();
  return clean;
}
