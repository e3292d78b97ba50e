// The page's part in scrubbing a session for reuse.
import { intercept, listen, signal } from './natives.ts';

const LEAVING_EVENTS = new Set(['beforeunload', 'pageswap', 'pagehide', 'visibilitychange', 'unload']);

let isEnding = false;

/** These start work that can outlive the document. */
export function watchForLastingEffects(): void {
  const report = (): void => signal({ kind: 'lastingEffect' });
  if ('serviceWorker' in navigator)
    intercept(ServiceWorkerContainer.prototype, 'register', (register, args) => {
      report();
      return register(...args);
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
  if (!isEnding) return;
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

/** Has the document end as a closed app does, with no last words, and clear what belongs to the tab as it goes. */
export function wipeOnLeaving(): true {
  isEnding = true;
  for (const type of LEAVING_EVENTS)
    for (const target of [window, document]) if (`on${type}` in target) Reflect.set(target, `on${type}`, null);
  getAheadOfApp('pagehide');
  return true;
}
