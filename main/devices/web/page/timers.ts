// Enters the page's timers, animation frames and scrolling in the ledger of pending work.
import { controlDate, skipAhead } from './clock.ts';
import { durationOf } from './motion.ts';
import { intercept, listen, now, startTimer, stopTimer } from './natives.ts';
import {
  awaitFrame,
  begin,
  callSite,
  end,
  hasHadInput,
  LOOP_AFTER_MS,
  type Origin,
  wasInputAnswered,
  type Work,
} from './work.ts';

/** Longer timers dismiss toasts and end sessions; they are not the page's answer to an action. */
export const SHORT_TIMER_MS = 2000;
/** Unless a spinner says that the page is waiting for one. */
const SLOW_TIMER_MS = 6000;
/** Timers run late on a busy machine. */
const LATENESS_MS = 5000;
const ANIMATION_TICK_MS = 100;
const FRAME_MS = 16;
/** Sentry sets such a timer for a second on every tap and key. It only clears variables, and so draws nothing. */
const ONLY_FORGETS = /^(?:\(\)\s*=>|function\s*\(\))\s*\{\s*(?:[\w$]+\s*=\s*(?:void 0|undefined)[,;]?\s*)+\}$/;

function siteOf(delay: number): Origin {
  return callSite(String(delay), delay + 2 * FRAME_MS);
}

/** A timer that is set in answer to these is a debounce: it waits to see whether more of them come. */
function isTypingOrScrolling(event: Event | undefined): boolean {
  if (event instanceof KeyboardEvent) return /^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey;
  return event instanceof InputEvent || event?.type === 'scroll';
}

/** Work that the page can cancel by its id. */
function scheduledWork(): { add(id: number, work: Work): number; has(id: number): boolean; finish(id: unknown): void } {
  const byId = new Map<unknown, Work>();
  return {
    add(id, work) {
      byId.set(id, work);
      return id;
    },
    has: (id) => byId.has(id),
    finish(id) {
      const work = byId.get(id);
      byId.delete(id);
      if (work) end(work);
    },
  };
}

export function trackTimers(): void {
  controlDate();
  const timers = scheduledWork();
  const scope: WindowOrWorkerGlobalScope = window;
  let running: { callback: unknown; age: number } | undefined;

  intercept(scope, 'setTimeout', (start, [callback, wait, ...rest]) => {
    const delay = Number(wait) || 0;
    if (typeof callback !== 'function' || delay >= SLOW_TIMER_MS) return start(callback, wait, ...rest);
    if (delay >= LOOP_AFTER_MS && ONLY_FORGETS.test(String(callback))) return start(callback, wait, ...rest);
    // A callback that sets itself again is known for a loop sooner than its call site is.
    const age = running?.callback === callback ? running.age : 0;
    const run = (...args: unknown[]): void => {
      running = { callback, age: age + Math.max(delay, FRAME_MS) };
      try {
        callback.apply(window, args);
      } finally {
        running = undefined;
        timers.finish(id);
      }
    };
    const id = start(run, wait, ...rest);
    if (age >= LOOP_AFTER_MS) return id;
    const work = begin(delay + LATENESS_MS, siteOf(delay), delay >= SHORT_TIMER_MS);
    const setAt = now();
    const fireEarly = (): void => {
      if (!timers.has(id)) return;
      stopTimer(id);
      skipAhead(setAt + delay - now(), () => run(...rest));
    };
    work.timer = {
      delay,
      setAt,
      followsAnswer: wasInputAnswered(),
      isForPerson: isTypingOrScrolling(window.event),
      fireNow: () => startTimer(fireEarly),
    };
    return timers.add(id, work);
  });

  // Some libraries build one-off delays and animations on intervals.
  intercept(scope, 'setInterval', (start, [callback, wait, ...rest]) => {
    const delay = Number(wait) || 0;
    const longest = hasHadInput() ? SHORT_TIMER_MS : LOOP_AFTER_MS;
    if (typeof callback !== 'function' || delay >= SLOW_TIMER_MS) return start(callback, wait, ...rest);
    const until = now() + (delay <= ANIMATION_TICK_MS && hasHadInput() ? LOOP_AFTER_MS : 0);
    const tick = (...args: unknown[]): void => {
      if (now() >= until) timers.finish(id);
      callback.apply(window, args);
    };
    const id = start(tick, wait, ...rest);
    return timers.add(id, begin(delay + LATENESS_MS, siteOf(delay), delay >= longest));
  });

  for (const name of ['clearTimeout', 'clearInterval'] as const)
    intercept(scope, name, (clear, [id]) => {
      timers.finish(id);
      clear(id);
    });
}

export function trackFrames(): void {
  const frames = scheduledWork();
  const scope: AnimationFrameProvider = window;
  intercept(scope, 'requestAnimationFrame', (request, [callback]) => {
    const id = request((time) => {
      try {
        callback(time);
      } finally {
        frames.finish(id);
      }
    });
    return frames.add(id, begin(LATENESS_MS, siteOf(FRAME_MS)));
  });
  intercept(scope, 'cancelAnimationFrame', (cancel, [id]) => {
    frames.finish(id);
    cancel(id);
  });
  // Svelte holds an element back with an animation of no length, and starts the real one when that has finished.
  intercept(Element.prototype, 'animate', (animate, args) => {
    const animation = animate(...args);
    if (durationOf(animation) === 0) awaitFrame(siteOf(FRAME_MS));
    return animation;
  });
  intercept(IntersectionObserver.prototype, 'observe', (observe, args) => {
    awaitFrame();
    observe(...args);
  });
  let scrolling: Work | undefined;
  listen(window, ['scroll'], () => (scrolling ??= begin(LOOP_AFTER_MS)));
  listen(window, ['scrollend'], () => {
    if (scrolling) end(scrolling);
    scrolling = undefined;
  });
}
