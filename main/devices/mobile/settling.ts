import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Action } from '../../domain/action.ts';
import { clamp } from '../../domain/geometry.ts';
import type { Screen } from '../../domain/screen.ts';

/** Two frames: anything that moves has moved by then. */
const STILL_MS = 34;
/** How long an app may take to show that it has noticed an action. */
const REACTION_MS = 400;
/** A keyboard slides in some time after its field is touched, and moves the layout. */
const KEYBOARD_MS = 1500;
/** A device on which it has stayed away this many times in a row has a hardware keyboard instead. */
const KEYBOARD_MISSES = 2;
/** A spinner that outlasts this on an unchanged screen is taken for part of the design. */
const SPINNER_MS = 5000;
/** The longest pause between looks at a screen that is only waited on. */
const WATCH_MS = 100;

interface LastAction {
  contentBefore: string | undefined;
  endedAt: number;
  /** What was done, and on which screen. Raw input has none. */
  cause: string | undefined;
  /** The hash of the screen that it has been taken to rest at. */
  rest?: string;
}

/**
 * Phones send no word when an app has come to rest, so reads are compared. A screen is settled when a read that
 * saw it two frames after an earlier one shows the same, and no action came between them. Until then it is familiar
 * if the same action on the same screen has come to rest at just this one before.
 */
export class Settling {
  readonly #familiar: Set<string>;
  readonly #now: () => number;
  #latest: (Signatures & { since: number; restsAt: number; settled: boolean }) | undefined;
  #action: LastAction | undefined;
  #actedSinceRead = false;
  #keyboardDueBy = 0;
  #keyboardMisses = 0;
  #quickestReadMs = Infinity;

  constructor(familiar = new Set<string>(), now = (): number => performance.now()) {
    this.#familiar = familiar;
    this.#now = now;
  }

  /** Call it when input has been sent. */
  acted(action?: Action): void {
    const touchesField =
      (action?.kind === 'tap' || action?.kind === 'type') && action.element.role === 'field' && !action.element.focused;
    const awaitsKeyboard = touchesField && this.#keyboardMisses++ < KEYBOARD_MISSES;
    this.#keyboardDueBy = awaitsKeyboard ? this.#now() + KEYBOARD_MS : 0;
    const cause = action && JSON.stringify(action, withoutTypedText) + this.#latest?.outline;
    this.#action = { contentBefore: this.#latest?.content, endedAt: this.#now(), cause };
    this.#actedSinceRead = true;
  }

  /** Makes one read, and says whether it is settled. */
  async read(fetchScreen: () => Promise<Screen>): Promise<Screen> {
    const began = this.#now();
    const screen = await fetchScreen().catch((error: unknown) => {
      this.#latest = undefined;
      throw error;
    });
    this.#quickestReadMs = Math.min(this.#quickestReadMs, this.#now() - began);
    const signatures = signaturesOf(screen);
    const { look, content, outline } = signatures;
    const earlier = this.#latest?.look === look && !this.#actedSinceRead ? this.#latest : undefined;
    const since = earlier?.since ?? this.#now();
    this.#actedSinceRead = false;

    if (screen.keyboard) this.#keyboardDueBy = this.#keyboardMisses = 0;

    const loading = isLoading(screen);
    // One look's way back and the next one's way there lie between them too. Together they take a whole read.
    const stillMs = loading ? SPINNER_MS : Math.max(0, STILL_MS - this.#quickestReadMs);
    const reactsBy = this.#action?.contentBefore === content ? this.#action.endedAt + REACTION_MS : 0;
    const dueBy = Math.max(reactsBy, this.#keyboardDueBy);
    const restsAt = Math.max(since + stillMs, dueBy);
    const settled = earlier !== undefined && began >= restsAt;
    this.#latest = { ...signatures, since, restsAt, settled };
    const isKnown = this.#recognise(outline, settled);
    const familiar = isKnown && !settled && began >= dueBy && !loading;
    return { ...screen, settled, ...(familiar && { familiar }) };
  }

  /** Waits until another read is worth making. */
  async changed(timeoutMs: number, signal: AbortSignal): Promise<void> {
    const latest = this.#latest;
    if (latest && this.#actedSinceRead) return;
    const untilRest = !latest || latest.settled ? Infinity : Math.ceil(latest.restsAt - this.#now()) + 1;
    // A screen that has only just changed is the likeliest to change again.
    const watchMs = latest ? clamp(this.#now() - latest.since, STILL_MS / 2, WATCH_MS) : WATCH_MS;
    await sleep(Math.max(0, Math.min(untilRest, watchMs, timeoutMs)), undefined, { signal });
  }

  /** Says whether the last action has come to rest at this screen before, and learns where it rests this time. */
  #recognise(outline: string, settled: boolean): boolean {
    const action = this.#action;
    if (action?.cause === undefined) return false;
    const key = hash('sha256', action.cause + outline, 'base64').slice(0, 22);
    const isKnown = this.#familiar.has(key);
    // A screen that the app has left by itself was only on the way.
    if (action.rest !== undefined && action.rest !== key) this.#familiar.delete(action.rest);
    if (settled || isKnown) {
      action.rest = key;
      this.#familiar.delete(key);
      this.#familiar.add(key);
    }
    return isKnown;
  }
}

interface Signatures {
  look: string;
  /** Without what a touch changes at once, before the app has done anything about it. */
  content: string;
  /** Without what fields hold, which may be a secret or new in each run. */
  outline: string;
}

function signaturesOf({ elements, location, keyboard, size }: Screen): Signatures {
  const content = JSON.stringify([location, size, elements], (key, value: unknown) =>
    key === 'focused' ? undefined : value,
  );
  return {
    content,
    look: JSON.stringify([keyboard, elements.findIndex((each) => each.focused)]) + content,
    outline: JSON.stringify([location, size, keyboard, elements], withoutTypedText),
  };
}

/** For an action or a screen. */
function withoutTypedText(this: { role?: string; kind?: string }, key: string, value: unknown): unknown {
  const isTyped = (this.role === 'field' || this.kind !== undefined) && (key === 'value' || key === 'text');
  return isTyped && typeof value === 'string' ? value.length : value;
}

function isLoading({ elements }: Screen): boolean {
  const shown = elements.filter((each) => !each.offscreen && !each.covered);
  const isBlank = !shown.some((each) => each.name || each.text || each.value || each.clickable);
  return isBlank || shown.some((each) => each.role === 'progress' && each.value === undefined);
}
