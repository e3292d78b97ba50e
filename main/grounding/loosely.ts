// The last try for an action, when nothing on the screen answers to its words as they are.
import type { Element } from '../domain/screen.ts';
import { matchArrow, matchDay, matchWeekday } from './calendars.ts';
import { CAPTION_REACH, captionsOf } from './captions.ts';
import { castAs, type Match } from './casting.ts';
import { matchByCustom } from './customs.ts';
import { matchEmoji } from './emoji.ts';
import { matchForeignIcon } from './foreign-icons.ts';
import { isVerb } from './gaps.ts';
import { matchName, type NameQuery } from './labels.ts';
import { isEntry, isInput, isToggle, isWording, labelOf, type Layout } from './layout.ts';
import { GRADE, gradeLabel, MARGIN, wantedOf } from './names.ts';
import { matchAfterNoun, matchBeforeNoun, matchCoded, matchOffer } from './noun-phrases.ts';
import { DOUBT, matchParaphrase } from './paraphrase.ts';
import { cellsUnder } from './parts.ts';
import { matchSense } from './sense.ts';
import { matchShownValue } from './shown-values.ts';
import { gapBetween, heightOf, inSameColumn, liesToward, onSameLine } from './space.ts';
import { tableOf } from './tables.ts';
import { matchMeans, matchObject } from './verb-phrases.ts';

const MOST_JOINED = 4;

type Matcher = (layout: Layout, query: NameQuery) => Match[];

/** Ways for the words of a name to be those of a label. They are rivals, so two that differ leave the name ambiguous. */
const BY_WORDS: Matcher[] = [
  matchObject,
  matchUnderTitle,
  matchColumnFilter,
  matchFieldInColumn,
  matchMeans,
  matchJoined,
  matchEither,
  matchDay,
  matchWeekday,
  matchArrow,
  matchCoded,
  matchAfterNoun,
  matchBeforeNoun,
];

/** Ways that rest on less, each tried only if all before it find nothing. */
const FALLBACKS: Matcher[] = [
  matchForeignIcon,
  matchEmoji,
  matchShownValue,
  matchOffer,
  matchByButton,
  matchByCustom,
  matchSense,
];

export function matchLoosely(layout: Layout, query: NameQuery): Match[] {
  if (query.wanted.exact) return [];
  const worded = [
    ...matchParaphrase(layout, query),
    ...BY_WORDS.flatMap((match) => asParaphrase(match(layout, query))),
  ];
  return FALLBACKS.reduce((found, match) => (found.length > 0 ? found : match(layout, query)), worded);
}

/** The best of the matches, as no better than a paraphrase that leaves a word out. */
function asParaphrase(matches: Match[]): Match[] {
  const best = matches.reduce((most, { score }) => Math.max(most, score), 0);
  return matches.flatMap((match) =>
    match.score < best - MARGIN ? [] : { ...match, score: Math.min(match.score, GRADE.paraphrase - DOUBT) },
  );
}

/** A switch or a slider that has no words beside it goes by the title of the tile that it is in. */
function matchUnderTitle(layout: Layout, query: NameQuery): Match[] {
  const [role] = query.roles ?? [];
  const isSlid = role === 'slider' || (query.purpose === 'set' && !role);
  if (!isSlid && query.purpose !== 'toggle' && role !== 'switch') return [];
  const isUnnamed = (input: Element): boolean =>
    (isSlid ? input.role === 'slider' : isToggle(input)) &&
    !input.name &&
    !captionsOf(layout, input, true).some(
      ({ name, bounds }) => /\p{L}/u.test(name) && onSameLine(bounds, input.bounds),
    );
  return matchName(layout, { wanted: query.wanted, roles: undefined, purpose: 'read' }).flatMap(
    ({ element, score }) => {
      const isUnder = ({ bounds }: Element): boolean =>
        liesToward(bounds, 'down', element.bounds) &&
        inSameColumn(bounds, element.bounds) &&
        gapBetween(bounds, element.bounds) < 4 * heightOf(element.bounds);
      const input = layout.elements
        .slice(element.index, element.index + CAPTION_REACH)
        .find((other) => isInput(other) && isUnder(other));
      return input && isUnnamed(input) && !layout.ownerOf(element) ? { element: input, subject: input, score } : [];
    },
  );
}

/** "The Country filter" is the unlabelled box over or under the heading of that column. */
function matchColumnFilter(layout: Layout, { wanted, purpose }: NameQuery): Match[] {
  const [, column] = ((purpose === 'type' || purpose === 'set') && /^(.+) filter$/.exec(wanted.text)) || [];
  const headings = column
    ? matchName(layout, { wanted: wantedOf(column, true), roles: undefined, purpose: 'read' })
    : [];
  return headings.flatMap(({ element: heading, score }) => {
    const head = score >= GRADE.headline ? tableOf(layout, heading)?.head : undefined;
    const isBeside = ({ bounds }: Element): boolean =>
      inSameColumn(bounds, heading.bounds) && gapBetween(bounds, heading.bounds) < heightOf(bounds);
    const isFilter = (box: Element): boolean =>
      isEntry(box) && !box.name && layout.labelsIn(layout.parentOf(box) ?? box) === 0 && isBeside(box);
    return (head ? layout.subtreeOf(head).filter(isFilter) : []).map((box) => ({ element: box, subject: box, score }));
  });
}

/** The bare fields of a table's rows go by the heading of their column. */
function matchFieldInColumn(layout: Layout, { wanted, purpose }: NameQuery): Match[] {
  const name = wantedOf(wanted.text.replace(/ column$/, ''), false);
  const headings =
    purpose === 'type' || purpose === 'set'
      ? matchName(layout, { wanted: name, roles: undefined, purpose: 'read' })
      : [];
  return headings
    .filter(({ score }) => score >= GRADE.sameMeaning)
    .flatMap(({ element, score }) =>
      cellsUnder(layout, element)
        .flatMap((cell) => layout.subtreeOf(cell).filter((part) => part.role === 'field' && !part.name))
        .map((field) => ({ element: field, subject: field, score })),
    );
}

/** "The reply box" is the one field of the form whose button says Reply. */
function matchByButton(layout: Layout, { wanted, roles, purpose }: NameQuery): Match[] {
  if ((purpose !== 'type' && roles?.[0] !== 'field') || !isVerb(wanted.keys[0])) return [];
  return matchName(layout, { wanted, roles: ['button'], purpose: 'tap' }).flatMap(({ subject, score }) => {
    const form = score >= GRADE.sameWords ? layout.closest(subject, ({ role }) => role === 'form') : undefined;
    const [field, other] = form ? layout.subtreeOf(form).filter(isInput) : [];
    return field?.role === 'field' && !field.name && !other
      ? { element: field, subject: field, score: GRADE.custom }
      : [];
  });
}

/** "The email/username field" is either. */
function matchEither(layout: Layout, query: NameQuery): Match[] {
  const [, ...names] = query.purpose === 'type' ? (/^([a-z ]+)\/([a-z ]+)$/.exec(query.wanted.plain) ?? []) : [];
  return names.flatMap((name) => matchName(layout, { ...query, wanted: wantedOf(name, false) }));
}

/** "June 23", where the control has a text for each word. */
function matchJoined(layout: Layout, { wanted, roles, purpose }: NameQuery): Match[] {
  if (wanted.stems.length < 2 || purpose === 'type') return [];
  return layout.elements.flatMap((control) => {
    const count = layout.labelsIn(control);
    if (count < 2 || count > MOST_JOINED || layout.ownerOf(control) !== control) return [];
    const label = layout.subtreeOf(control).filter(isWording).map(labelOf).join(' ');
    const grade = gradeLabel(wanted, label, 'control');
    return (grade >= GRADE.begins && castAs(layout, control, grade, roles, purpose)) || [];
  });
}
