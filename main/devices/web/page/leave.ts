// The page's part in scrubbing a session for reuse.
import { intercept, listen, signal } from './natives.ts';
import { setHidden } from './visibility.ts';

const LEAVING_EVENTS = new Set(['beforeunload', 'pageswap', 'pagehide', 'visibilitychange', 'unload']);

let stage: 'running' | 'lastWords' | 'silenced' = 'running';

function report(): void {
  signal({ kind: 'lastingEffect' });
}

/** For each request. The answer to a parting one could set a cookie after the scrub. */
export function reportIfLeaving(): void {
  if (stage !== 'running') report();
}

/** These start work that can outlive the document. */
export function watchForLastingEffects(): void {
  if ('serviceWorker' in navigator)
    intercept(ServiceWorkerContainer.prototype, 'register', (register, args) => {
      report();
      return register(...args);
    });
  intercept(Navigator.prototype, 'sendBeacon', (send, args) => {
    reportIfLeaving();
    return send(...args);
  });
  for (const name of ['SharedWorker', 'fetchLater']) {
    const value: unknown = Reflect.get(window, name);
    if (typeof value !== 'function') continue;
    const construct: ProxyHandler<typeof value>['construct'] = (...args) => (report(), Reflect.construct(...args));
    const apply: ProxyHandler<typeof value>['apply'] = (...args) => (report(), Reflect.apply(...args));
    Reflect.set(window, name, new Proxy(value, { construct, apply }));
  }
}

function silence(event: Event): void {
  if (stage !== 'silenced') return;
  event.stopImmediatePropagation();
  if (event.type !== 'pagehide') return;
  sessionStorage.clear();
  localStorage.clear();
  window.name = '';
}

/** For when the app is about to listen to `type`. Listening from the start would change how the browser leaves a page. */
export function getAheadOfApp(type: string): void {
  if (LEAVING_EVENTS.has(type)) listen(window, [type], silence);
}

/** The app may have something to tell its server, such as that a lock is free. */
function hearLastWords(): void {
  stage = 'lastWords';
  window.dispatchEvent(new PageTransitionEvent('pagehide'));
  setHidden(true);
  window.dispatchEvent(new Event('unload'));
  stage = 'silenced';
}

/** Runs the app's handlers for leaving ahead of time, so that clearing what belongs to the tab is the document's last act. */
export function wipeOnLeaving(): true {
  hearLastWords();
  for (const type of LEAVING_EVENTS)
    for (const target of [window, document]) if (`on${type}` in target) Reflect.set(target, `on${type}`, null);
  getAheadOfApp('pagehide');
  return true;
}
