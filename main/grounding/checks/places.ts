// What is said to be in the header, the footer or a subtitle is not borne out by the same words elsewhere.
import type { Check } from '../../domain/check.ts';
import type { Element } from '../../domain/screen.ts';
import type { Filled } from '../../domain/text.ts';
import { bandsOn } from '../bands.ts';
import { isWording, type Layout } from '../layout.ts';
import { onSameLine } from '../space.ts';
import { listedRowOf, textOn } from './passages.ts';
import { headingsOf } from './screens.ts';
import { barOf, chatHeaderOf, headerOf } from './unmarked-areas.ts';
import { quoted, undecidable, type Verdict, wordsOfTarget } from './verdict.ts';

type Place = (layout: Layout, text: Element) => boolean;

const LINES_IN_FOOTER = 8;
const LABELS_IN_PLAYER = 6;
/** Of a text that is repeated, only so many at each end of the page are tried. */
const TWINS = 5;

const isHeading: Place = (layout, text) =>
  layout.closest(text, ({ role }) => role === 'heading') !== undefined || headingsOf(layout).includes(text);

const isInHeader: Place = (layout, text) =>
  headerOf(layout).includes(text) ||
  (bandsOn(layout, 'header').length === 0 &&
    text.bounds[1] < layout.screen.size.height / 4 &&
    !listedRowOf(layout, text));

const isInFooter: Place = (layout, text) => {
  const marked = bandsOn(layout, 'footer');
  if (marked.length > 0) return marked.some((block) => layout.contains(block, text));
  if (text.band === 'footer') return true;
  const later = layout.elements.slice(text.index).filter((other) => isWording(other) && !other.covered);
  return later.length <= LINES_IN_FOOTER || Boolean(barOf(layout, 'footer')?.includes(text));
};

/** It follows a title and whatever shares the title's line. Where no title is marked, any text may be one. */
const isSubtitle: Place = (layout, text) => {
  const isBadge = (each: Element): boolean => /^(beta|new|draft|pro)$/i.test(each.name) && !isHeading(layout, each);
  const earlier = layout.elements.slice(0, text.index).filter((each) => isWording(each) && !isBadge(each));
  const title = earlier.findLast((each) => isHeading(layout, each));
  const isNext = title && onSameLine(title.bounds, (earlier.at(-1) ?? title).bounds) && !layout.ownerOf(text);
  return (
    isNext ||
    /sub-?(title|head)|tagline|lead/i.test(`${text.id} ${text.clues}`) ||
    (earlier.length > 0 && !layout.elements.some(({ role }) => role === 'heading'))
  );
};

/** A player may mark up its song and artist as a list: a few untitled lines round one Play or Pause. */
function isPlayerBar(layout: Layout, block: Element): boolean {
  const parts = layout.labelsIn(block) <= LABELS_IN_PLAYER ? layout.subtreeOf(block) : [];
  const toggles = parts.filter(({ role, name }) => role === 'button' && /^(play|pause)$/i.test(name));
  const isBeside = (toggle: Element): boolean => layout.labelsIn(listedRowOf(layout, toggle) ?? toggle) <= 1;
  return toggles.length === 1 && toggles.every(isBeside) && !parts.some(({ role }) => role === 'heading');
}

/** A song in the list is not the one in the player. */
const isOutsideLists: Place = (layout, text) => {
  const isMarked = (block: Element): boolean =>
    block.band === 'header' || /player|banner|tip\b|hint|help/i.test(block.clues ?? '') || isPlayerBar(layout, block);
  return listedRowOf(layout, text)?.role !== 'row' || layout.closest(text, isMarked) !== undefined;
};

const PLACES: [words: RegExp, has: Place][] = [
  [/^(chat|conversation) header$/, (layout, text) => chatHeaderOf(layout)?.includes(text) ?? isInHeader(layout, text)],
  [
    /^(((page|site|app) )?header|((page|screen|main) )?heading)$/,
    (layout, text) => isHeading(layout, text) || isInHeader(layout, text),
  ],
  [/^(top|app|title) bar$/, isInHeader],
  [/^((page|site) )?footer$/, isInFooter],
  [/^((page|screen) )?(subtitle|subheading|tagline)$/, isSubtitle],
  [/^(player|banner|tooltip|hint|helper text)$/, isOutsideLists],
];

export function doubtOfWhere(check: Filled<Check>, layout: Layout, found: Element): Verdict | undefined {
  if (check.kind !== 'present' && check.kind !== 'value' && check.kind !== 'traits') return undefined;
  const [, thing, name = ''] = /^(.+ (?:in|on|inside) )?the ([a-z ]+)$/.exec(wordsOfTarget(check.target)) ?? [];
  const [, has] = ((thing || check.kind !== 'present') && PLACES.find(([words]) => words.test(name))) || [];
  const said = textOn(found);
  if (!has || !said) return undefined;
  const twins = layout.elements.filter((text) => !text.covered && textOn(text) === said);
  return [found, ...twins.slice(0, TWINS), ...twins.slice(-TWINS)].some((text) => has(layout, text))
    ? undefined
    : undecidable(`${quoted(said)} is on the screen, but not in the ${name}`, [found]);
}
