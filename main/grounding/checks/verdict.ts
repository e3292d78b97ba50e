import type { Check, Phrase } from '../../domain/check.ts';
import type { DeviceEvent } from '../../domain/device.ts';
import type { Element, Screen } from '../../domain/screen.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import type { Layout } from '../layout.ts';
import { nearestTo } from '../nearest.ts';

export interface Seen {
  screen: Screen;
  /** Since the last action began. */
  events: DeviceEvent[];
  /** The screen on which the last action was taken. */
  before?: Screen;
}

export interface Verdict {
  /** `undecidable`: the screen holds no evidence either way. */
  kind: 'holds' | 'fails' | 'undecidable';
  evidence: string;
  element?: Element;
  candidates?: Element[];
  /** It rests on not finding something, which proves nothing on a screen that is blank or still loading. */
  byAbsence?: boolean;
  /** What the claim is about was not found, so another reading of its words may do better. */
  isUnfound?: boolean;
  /** Nor was anything like it, so its words may be at fault. */
  isMissing?: boolean;
  /** The screen shows that the words mean something else. */
  isMisread?: boolean;
}

export type CheckOf<Kind extends Check['kind']> = Extract<Filled<Check>, { kind: Kind }>;

/** The verdict on a claim that the screen shows to be true, or shows to be false. */
export function decide(
  check: { negated?: boolean },
  isTrue: boolean,
  evidence: string,
  more: Partial<Verdict> = {},
): Verdict {
  return { kind: isTrue === Boolean(check.negated) ? 'fails' : 'holds', evidence, ...more };
}

/** The verdict on a claim that something is there, when it was not found. */
export function notFound(check: { negated?: boolean }, evidence: string, candidates?: Element[]): Verdict {
  return decide(check, false, evidence, { byAbsence: true, isUnfound: true, candidates });
}

export function undecidable(evidence: string, candidates?: Element[]): Verdict {
  return { kind: 'undecidable', evidence, candidates };
}

/** This reading of the words cannot be decided, though another may be. */
export function unclear(evidence: string, candidates?: Element[]): Verdict {
  return { ...undecidable(evidence, candidates), isUnfound: true };
}

/** A claim about something that is not there fails, negated or not. */
export function missing(layout: Layout, target: Filled<Target>): Verdict {
  const candidates = nearestTo(layout, target, 'read');
  return {
    kind: 'fails',
    evidence: `${quoted(wordsOfTarget(target))} is not on the screen`,
    candidates,
    byAbsence: true,
    isUnfound: true,
    isMissing: true,
  };
}

export function wordsOfTarget(target: Filled<Target>): string {
  return target.kind === 'phrase' ? target.words : target.name;
}

/** Never shortened: a secret that was cut in two could no longer be masked. */
export function quoted(text: string): string {
  return `"${text}"`;
}

export function messagesIn(events: DeviceEvent[]): string[] {
  return events.flatMap((event) => (event.kind === 'message' ? [event.text] : []));
}

export function sentenceOf({ sentence = [] }: { sentence?: readonly Filled<Phrase>[] }): string {
  return sentence.map(({ text }) => text).join(' ');
}

/** Whether the step has these words, outside its quotes. */
export function isWorded({ sentence = [] }: Filled<Check>, words: RegExp): boolean {
  return sentence.some(({ text, isVerbatim }) => !isVerbatim && words.test(text));
}
