// Calendars and pagers, whose keys show a bare number or an arrow and leave the rest to a title.
import type { Element } from '../domain/screen.ts';
import type { Match } from './casting.ts';
import { monthIn } from './dates.ts';
import { looksLikeIcon } from './kinds.ts';
import { matchName, type NameQuery } from './labels.ts';
import { isWording, labelOf, type Layout } from './layout.ts';
import { GRADE, wantedOf } from './names.ts';
import { wordingOf } from './words.ts';

const STEP = /^(next|previous) (day|week|month|year|slide|photo|image)$/i;

/** "March 10" is the 10 of a calendar that shows March and no other month. */
export function matchDay(layout: Layout, query: NameQuery): Match[] {
  const { date } = query.wanted;
  if (!date) return [];
  const titles = layout.elements.flatMap((text) => (text.covered ? [] : (monthIn(wordingOf(labelOf(text))) ?? [])));
  const [day, year] = date.numbers.toSorted((a, b) => a - b);
  const isShown = titles.every((title) => title.month === date.month && (year === undefined || title.year === year));
  if (titles.length === 0 || !isShown) return [];
  return matchName(layout, { ...query, wanted: wantedOf(String(day), true) }).filter(
    ({ score, subject }) => score >= GRADE.sameMeaning && looksLikeIcon(layout, subject),
  );
}

/** "The next month" is the arrow that points that way, if it has no words that could say otherwise. */
export function matchArrow(layout: Layout, query: NameQuery): Match[] {
  const [, way] = STEP.exec(query.wanted.text) ?? [];
  const isBare = (arrow: Element): boolean =>
    looksLikeIcon(layout, arrow) && !layout.subtreeOf(arrow, 3).some(isWording);
  const arrows = way ? matchName(layout, { ...query, wanted: wantedOf(way.toLowerCase(), false) }) : [];
  return arrows.filter(({ subject }) => isBare(subject));
}
