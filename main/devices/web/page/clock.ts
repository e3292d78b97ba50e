// Keeps the page's clocks in step with timers that fire early, since a debouncer may look at one to see if it is due.
import { intercept } from './natives.ts';

let skippedMs = 0;

/** Must come before the app's scripts, which may keep `Date.now` for themselves. */
export function controlDate(): void {
  intercept(Date, 'now', (read) => read() + skippedMs);
  const { now } = Date;
  window.Date = Date.prototype.constructor = new Proxy(Date, {
    construct: (target, args, kind) => Reflect.construct(target, args.length > 0 ? args : [now()], kind),
  });
}

/** The date stays ahead afterwards. `performance.now` cannot, as events and animations are timed by the real one. */
export function skipAhead(ms: number, run: () => void): void {
  const skip = Math.max(0, Math.ceil(ms));
  const { now } = performance;
  skippedMs += skip;
  performance.now = () => now.call(performance) + skip;
  try {
    run();
  } finally {
    performance.now = now;
  }
}
