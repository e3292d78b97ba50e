// Calendars and pagers, whose keys show a bare number or an arrow and leave the rest to a title.
import type { Element } from '../domain/screen.ts';
import { castAs, type Match } from './casting.ts';
import { titleOf } from './context.ts';
import { monthIn } from './dates.ts';
import { looksLikeIcon } from './kinds.ts';
import { matchName, type NameQuery } from './labels.ts';
import { isWording, labelOf, type Layout } from './layout.ts';
import { GRADE, wantedOf } from './names.ts';
import { seriesOf } from './series.ts';
import { plain, wordingOf } from './words.ts';

const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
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

/** Where the days of a week show only their initials, Tuesday is told from Thursday by its place. */
export function matchWeekday(layout: Layout, { wanted, roles, purpose }: NameQuery): Match[] {
  const day = WEEKDAYS.findIndex((name) => wanted.plain.length > 2 && name.startsWith(wanted.plain));
  if (day < 0 || roles?.[0] === 'image') return [];
  return seriesOf(layout).flatMap((series) => {
    const members = series.members.slice(0, 8).filter(({ bounds }) => bounds[1] === series.members[0]?.bounds[1]);
    const labels = members.length === 7 ? members.map((member) => plain(titleOf(layout, member))) : [];
    const start = WEEKDAYS.findIndex((_, first) =>
      labels.every((label, at) => label !== '' && WEEKDAYS[(first + at) % 7]?.startsWith(label)),
    );
    const control = labels.length > 0 && start >= 0 ? members[(day - start + 7) % 7] : undefined;
    return (control && castAs(layout, control, GRADE.sameMeaning, roles, purpose)) || [];
  });
}
