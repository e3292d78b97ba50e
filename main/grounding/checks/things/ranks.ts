// The first, the newest or the cheapest of some things, and the measures that put them in order.
import type { Rank } from '../../../domain/check.ts';
import { dateText, isTimestamp } from '../../dates.ts';
import type { Layout } from '../../layout.ts';
import { atPlace, recencyOf } from '../../ranks.ts';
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
  const isUndated = things.every((thing) => propertyOf(layout, thing, 'date').length === 0);
  const dates = valuesOf(layout, things, 'date') ?? (isUndated ? things.map(() => '') : undefined);
  const rows = things.map(({ element }) => element);
  return recencyOf(layout, rows, dates, FEEDS.test(noun) ? -1 : 0);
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
  return measures && atPlace(things, measures, rank.sign);
}
