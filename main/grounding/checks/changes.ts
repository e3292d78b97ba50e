import type { Screen } from '../../domain/screen.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import type { Layout } from '../layout.ts';
import { readValue, type ValueReading } from '../value.ts';
import { areComparable, compareValue, numberIn } from './compare.ts';
import {
  type CheckOf,
  decide,
  missing,
  quoted,
  type Seen,
  undecidable,
  type Verdict,
  wordsOfTarget,
} from './verdict.ts';

const sizeOf = (value: string): number => numberIn(value.replace(/ (left|remaining)$/, ''));

/** The last action may have been taken in a dialog, with the value behind it. */
function readEarlier(target: Filled<Target>, before: Screen): ValueReading {
  const read = readValue(target, before);
  if (read.kind !== 'missing') return read;
  return readValue(target, { ...before, elements: before.elements.map((element) => ({ ...element, covered: false })) });
}

/** Compares a number with what it was on the screen where the last action was taken. */
export function checkChange(check: CheckOf<'change'>, layout: Layout, { before }: Seen): Verdict {
  const words = wordsOfTarget(check.target);
  const now = readValue(check.target, layout.screen);
  if (now.kind !== 'found') return missing(layout, check.target);
  const then = before && readEarlier(check.target, before);
  // An empty cart has no badge.
  const isNewBadge =
    then?.kind === 'missing' && /\b(badge|count)$/.test(words) && before?.location === layout.screen.location;
  const was = then?.kind === 'found' ? then.value : isNewBadge ? '0' : '';
  if (check.sign === 0) {
    if (then?.kind !== 'found') return undecidable(`${quoted(words)} was not on the screen before the last action`);
    return decide(check, was === now.value, `${quoted(words)} was ${quoted(was)} and is ${quoted(now.value)}`, {
      element: now.element,
    });
  }
  const step = (sizeOf(now.value) - sizeOf(was)) * check.sign;
  if (Number.isNaN(step)) return undecidable(`${quoted(words)} was not a number both before and after the last action`);
  const hasMoved = check.by === undefined ? step > 0 : Math.abs(step - numberIn(check.by)) < 1e-6;
  return decide(check, hasMoved, `${quoted(words)} went from ${quoted(was)} to ${quoted(now.value)}`, {
    element: now.element,
  });
}

/** Undefined unless the last action brought the value about in another way than is claimed. */
export function checkHistory(
  { target, trend, was }: CheckOf<'value'>,
  layout: Layout,
  seen: Seen,
): Verdict | undefined {
  const opposite = trend && checkChange({ kind: 'change', target, sign: trend > 0 ? -1 : 1 }, layout, seen);
  if (opposite?.kind === 'holds') return { kind: 'fails', evidence: opposite.evidence };
  const then = was !== undefined && seen.before ? readEarlier(target, seen.before) : undefined;
  return then?.kind === 'found' && !compareValue(then.value, 'equals', was ?? '')
    ? { kind: 'fails', evidence: `${quoted(wordsOfTarget(target))} was ${quoted(then.value)} before the last action` }
    : undefined;
}

export function checkComparison(check: CheckOf<'comparison'>, layout: Layout): Verdict {
  const values: string[] = [];
  for (const target of [check.target, check.other]) {
    const read = readValue(target, layout.screen);
    if (read.kind === 'missing') return missing(layout, target);
    if (read.kind !== 'found')
      return undecidable(`${quoted(wordsOfTarget(target))} could be any of several values`, read.candidates);
    values.push(read.value);
  }
  const [own = '', other = ''] = values;
  const evidence = `${quoted(wordsOfTarget(check.target))} reads ${quoted(own)}, and ${quoted(wordsOfTarget(check.other))} ${quoted(other)}`;
  if (check.comparison !== 'equals' && !areComparable(own, other))
    return undecidable(`${evidence}, which are not amounts of one kind`);
  return decide(check, compareValue(own, check.comparison, other), evidence);
}
