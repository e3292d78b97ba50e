// The first, the newest or the cheapest of some things, and the measures that put them in order.
import type { Rank } from '../../../domain/check.ts';
import { dateText, isTimestamp, timesOf } from '../../dates.ts';
import type { Layout } from '../../layout.ts';
import { transcriptOf } from '../../transcript.ts';
import { sizesOf } from '../compare.ts';
import { propertyOf } from './properties.ts';
import { factsOf, type Thing } from './thing.ts';

/** Feeds put their newest first. */
const FEEDS =
  /\b(transaction|notification|email|order|post|payment|transfer|activity|alert|update|article|story|call|conversation|chat)s?$/;

/** What each thing has under a name. Undefined unless each has just one. */
export function valuesOf(layout: Layout, things: Thing[], name: string): string[] | undefined {
  const values = things.flatMap((thing) => {
    const stamps =
      name === 'date'
        ? factsOf(thing)
            .map(({ text }) => text)
            .filter(isTimestamp)
        : [];
    const own = new Set(propertyOf(layout, thing, name).map(({ value }) => value));
    const isOneDay = stamps.length > 0 && new Set(stamps.map(dateText).filter(Boolean)).size <= 1;
    return isOneDay ? [[...new Set(stamps)].join(' ')] : own.size === 1 ? [...own] : [];
  });
  return values.length === things.length ? values : undefined;
}

/** Numbers that grow with time. */
function agesOf(layout: Layout, things: Thing[], noun: string): number[] | undefined {
  const bubbles = transcriptOf(layout);
  if (things.every(({ element }) => bubbles?.includes(element))) return [...things.keys()];
  const dates = valuesOf(layout, things, 'date');
  const isUndated = things.every((thing) => propertyOf(layout, thing, 'date').length === 0);
  const times = (dates && timesOf(dates)) ?? (isUndated ? things.map(() => 0) : undefined);
  // Of several from one day, the newest is at the end that the list's other dates point to.
  const direction = Math.sign((times?.at(-1) ?? 0) - (times?.[0] ?? 0)) || (FEEDS.test(noun) ? -1 : 0);
  return direction === 0 && new Set(times).size === 1
    ? undefined
    : times?.map((time, at) => time + direction * at * 1e-7);
}

/** Several, if they tie. Undefined if the things do not tell. */
export function atRank(
  layout: Layout,
  things: Thing[],
  rank: Rank,
  noun: string,
  property?: string,
): Thing[] | undefined {
  if (typeof rank === 'number') return things.filter((thing) => thing === things.at(rank > 0 ? rank - 1 : rank));
  if (things.length === 1) return things;
  const by = (name: string): number[] | undefined => sizesOf(valuesOf(layout, things, name) ?? []);
  const measures =
    rank.by === 'date'
      ? agesOf(layout, things, noun)
      : rank.by
        ? by(rank.by)
        : (by(property ?? 'size') ?? by('amount'));
  const sizes = measures?.map((size) => size * rank.sign);
  const most = sizes?.reduce((a, b) => Math.max(a, b));
  return sizes && things.filter((_, at) => sizes[at] === most);
}
