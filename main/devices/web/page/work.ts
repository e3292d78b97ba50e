// The ledger of what the page has started and not finished. Work that keeps repeating is background, and is not waited for.
import { noteChange } from './changes.ts';
import { listen, now, onNextFrame } from './natives.ts';

export interface Work {
  /** When it stops counting, even if it has not ended. */
  deadline: number;
  /** Counts only while the page shows a spinner. */
  slow: boolean;
  isRequest?: boolean;
  timer?: Timer;
  series?: Series;
  /** It is of a poll, and is waited for only because it may be the effect of an input. */
  isEcho?: boolean;
}

export interface Timer {
  delay: number;
  setAt: number;
  /** It was set after a server had answered the last input, and may be giving that server time. */
  followsAnswer: boolean;
  /** It only waits for a person to stop typing or scrolling, or to watch an animation. */
  isForPerson: boolean;
  fireNow(): void;
}

/** Where work comes from, so that repeats can be recognised. */
export interface Origin {
  key: string;
  /** The most that one round adds to a series' age, so that a slow machine does not turn a short series into a loop. */
  roundMs: number;
}

/** Work that one place in the app's code starts again and again. */
interface Series {
  age: number;
  rounds: number;
  /** How many inputs the page had had when its latest piece began. */
  inputs: number;
  /** When its latest piece began. */
  latest: number;
  longestPause: number;
  /** When a piece last ended that had been held open, as those of a long poll are. */
  releasedAt: number;
}

/** A series that has gone on for this long is a clock, a poll or an endless animation. */
export const LOOP_AFTER_MS = 1000;
const LOOP_AFTER_ROUNDS = 2;
const SHORTEST_ROUND_MS = 3;
/** What begins so soon after something else may be caused by it. */
const CAUSE_MS = 50;
const ECHO_MS = 2000;
/** Angular's zone.js fills the ten frames that a stack has by default. */
const FRAMES_IN_ZONE = 25;
const MOST_SERIES = 2000;
const INPUTS = ['pointerdown', 'pointerup', 'keydown', 'beforeinput', 'change', 'drop'];

const pending = new Set<Work>();
const seriesByOrigin = new Map<string, Series>();
let inputs = 0;
let inputsAtLastAnswer = 0;
let lastAnswerAt = -Infinity;
let lastCauseAt = -Infinity;

export function countInputs(): void {
  listen(window, INPUTS, () => ([inputs, lastCauseAt] = [inputs + 1, now()]));
}

export function hasHadInput(): boolean {
  return inputs > 0;
}

export function inputCount(): number {
  return inputs;
}

/** Answers from before the first input do not count. */
export function wasAnsweredSince(time: number): boolean {
  return inputsAtLastAnswer > 0 && lastAnswerAt >= time;
}

export function wasInputAnswered(): boolean {
  return inputsAtLastAnswer === inputs;
}

export function callSite(detail = '', roundMs = Infinity): Origin {
  const { stackTraceLimit } = Error;
  if ('Zone' in window) Error.stackTraceLimit = FRAMES_IN_ZONE;
  const { stack } = new Error();
  if ('Zone' in window) Error.stackTraceLimit = stackTraceLimit;
  return { key: detail + stack, roundMs };
}

export function begin(limitMs: number, origin?: Origin, slow = false): Work {
  const series = origin && continueSeries(origin);
  const work = { deadline: now() + limitMs, slow, series };
  if (!series || !isLoop(series)) pending.add(work);
  return work;
}

/**
 * An app refreshes a list through the very code that polls it. So a poll's request is waited for if it follows an input or
 * its effects, unless it only renews a long poll.
 */
export function beginRequest(limitMs: number, origin?: Origin): Work {
  const work: Work = Object.assign(begin(limitMs, origin), { isRequest: true });
  if (pending.has(work) || !work.series || now() - work.series.releasedAt < CAUSE_MS) return work;
  const isCaused = now() - lastCauseAt < CAUSE_MS || awaitedWork().some(({ isEcho }) => !isEcho);
  if (isCaused) pending.add(Object.assign(work, { isEcho: true, deadline: now() + ECHO_MS }));
  return work;
}

export function end(work: Work): void {
  if (work.series && now() - work.series.latest > LOOP_AFTER_MS) work.series.releasedAt = now();
  if (pending.has(work) && !work.isEcho) lastCauseAt = now();
  if (work.isRequest) [inputsAtLastAnswer, lastAnswerAt] = [inputs, now()];
  if (pending.delete(work)) noteChange();
}

/** Observers and scroll listeners run with the next frame, and what they start shows by the one after. */
export function awaitFrame(origin?: Origin): void {
  const work = begin(LOOP_AFTER_MS, origin);
  onNextFrame(() => onNextFrame(() => end(work)));
}

/** When the pending work stops counting; undefined if there is none. */
export function busyUntil(spinnerShown: boolean): number | undefined {
  let latest: number | undefined;
  const time = now();
  for (const work of pending) {
    if (work.deadline <= time) pending.delete(work);
    else if (spinnerShown || !work.slow) latest = Math.max(latest ?? 0, work.deadline);
  }
  return latest;
}

/** What the page is waiting for, the earliest due first. */
export function awaitedWork(): Work[] {
  return [...pending].filter(({ slow }) => !slow).sort((a, b) => a.deadline - b.deadline);
}

function isLoop(series: Series): boolean {
  return series.rounds >= LOOP_AFTER_ROUNDS && series.age >= LOOP_AFTER_MS;
}

function continueSeries({ key, roundMs }: Origin): Series {
  const time = now();
  const known = seriesByOrigin.get(key);
  if (known && !isHandlingInput()) {
    const pause = time - known.latest;
    // What follows an input may be its effect, unless a loop is just keeping its rhythm.
    const keepsRhythm = isLoop(known) && pause <= known.longestPause * 1.5;
    if (known.inputs === inputs || keepsRhythm) {
      // A burst is one round: a list that loads its rows is not polling.
      if (pause >= SHORTEST_ROUND_MS) known.rounds++;
      known.age += Math.min(pause, roundMs);
      return Object.assign(known, { inputs, latest: time, longestPause: Math.max(pause, known.longestPause) });
    }
  }
  if (seriesByOrigin.size >= MOST_SERIES) seriesByOrigin.clear();
  const series = { age: 0, rounds: 0, inputs, latest: time, longestPause: 0, releasedAt: -Infinity };
  seriesByOrigin.set(key, series);
  return series;
}

function isHandlingInput(): boolean {
  return window.event instanceof UIEvent || window.event instanceof SubmitEvent;
}
