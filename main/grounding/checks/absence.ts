// When not finding something is no proof that it is not there.
import type { Element, Screen } from '../../domain/screen.ts';
import type { Reading, Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { CONTENT_NOUNS } from '../../language/target-lexicon.ts';
import { isInNavigation } from '../bars.ts';
import { findAll } from '../ground.ts';
import { looksLikeIcon, unmarkedDialog } from '../kinds.ts';
import type { Layout } from '../layout.ts';
import { markedRowOf } from '../members.ts';
import { plain } from '../words.ts';
import { mayBeUnlisted } from './areas.ts';
import { cardHeadedBy, ownersOf } from './cards.ts';
import { containsPhrase } from './compare.ts';
import { saysEmpty } from './notices.ts';
import { findPassages, type Passage, textOn } from './passages.ts';
import { regionOf } from './statements/facts.ts';
import { entriesIn } from './things/entries.ts';
import { missing, quoted, unclear, undecidable, type Verdict } from './verdict.ts';

const LABELLED_ROLES = new Set([
  'button',
  'link',
  'field',
  'checkbox',
  'switch',
  'radio',
  'select',
  'tab',
  'option',
  'menuitem',
  'heading',
  'text',
  'row',
]);
const MAX_UNQUOTED_WORDS = 6;
const CODE = /(?<=\p{L} )(#\S+|\p{Lu}+-?\d\S*|\d{3,})$/u;
const FULL_NAME = /^\p{Lu}\p{Ll}+( \p{Lu}\p{L}+)+$/u;
/** Markup seldom says that things are laid out so. */
const ARRANGEMENT = /^(the|an?) (grid|carousel|feed)$/;
const APPEARANCE =
  /\b(red|green|blue|yellow|orange|purple|pink|black|white|gr[ae]y|big|large|small|little|round|bold|flashing|animated)\b/;

/** Whether we would know it if we saw it. Only then is not finding it evidence of anything. */
function isRecognisable(target: Filled<Target>): boolean {
  if (target.kind === 'locator' || target.readings.every(({ exact }) => exact)) return true;
  const bare = target.words.replace(/^(the|an?|any|my|your) /i, '');
  if (target.readings.some(({ exact, name }) => exact && name !== target.words && name !== bare)) return true;
  if (APPEARANCE.test(bare) || bare.split(' ').length > MAX_UNQUOTED_WORDS) return false;
  if (/[^\sa-z'-]/.test(bare) && !/ (icon|image|logo|picture)$/.test(bare)) return true;
  return target.readings.some(({ name, roles: [role] = [] }) =>
    name === undefined
      ? role !== undefined && role !== 'group' && role !== 'image' && !/banner/.test(bare)
      : LABELLED_ROLES.has(role ?? '') || role === 'progress',
  );
}

/** What could be read in these very words before the last action would be known again. */
export const wasWritten = (words: string, before: Screen | undefined): boolean =>
  before?.elements.some(({ name }) => plain(name) === plain(words.replace(/^the /, ''))) ?? false;

/** A thumbnail may have an icon's shape, but stands among others. */
const isPicture = (layout: Layout, part: Element): boolean =>
  part.role === 'image' &&
  !isInNavigation(layout, part) &&
  (!looksLikeIcon(layout, part) ||
    markedRowOf(layout, part) !== undefined ||
    layout.elements[part.index + 1]?.role === 'image');

function blockOf(layout: Layout, title: Element): Element[] {
  const card = layout.ownerOf(title) ?? markedRowOf(layout, title);
  return card && !cardHeadedBy(layout, title) && layout.labelsIn(card) <= 6
    ? layout.subtreeOf(card)
    : regionOf(layout, title);
}

const writtenIn = (layout: Layout, area: Element[], name: string): Passage[] =>
  /^\p{Lu}/u.test(name) ? findPassages(layout, area, name).filter(({ text }) => plain(text) === plain(name)) : [];

/** Whether it is a heading which says that what is listed is of this kind. */
export const namesKind = ({ role, name, covered }: Element, noun: string): boolean =>
  role === 'heading' && !covered && CONTENT_NOUNS.has(noun) && containsPhrase(name, `${noun}s`);

/** Under the heading Bookings, a booking for Amy Chen would be an entry with some of her name in it. */
function isUnlisted(layout: Layout, { name = '', relations: [relation, other] = [] }: Filled<Reading>): boolean {
  const owner = relation?.anchor.kind === 'phrase' && !other ? relation.anchor.words : '';
  return (
    FULL_NAME.test(owner) &&
    layout.elements.some((heading) => namesKind(heading, name)) &&
    owner.split(' ').every((part) => findPassages(layout, layout.elements, part).length === 0)
  );
}

/** Undefined if the target, which was not found in `area`, is really absent. */
export function doubtOfAbsence(
  layout: Layout,
  target: Filled<Target>,
  area: Element[],
  before?: Screen,
): Verdict | undefined {
  if (target.kind === 'locator') return undefined;
  const { readings, words } = target;
  const anchor = readings.every(({ relations }) => relations) ? readings[0]?.relations?.at(-1)?.anchor : undefined;
  if (anchor && findAll(anchor, layout.screen, 'read').length === 0)
    return readings.some((reading) => isUnlisted(layout, reading)) ? undefined : missing(layout, anchor);

  // What is not right beside a title may still be on its card.
  const quote = readings.find(({ name, relations, roles }) => name && relations && !roles)?.name;
  const cards = quote && anchor ? ownersOf(layout, readings).map((owner) => blockOf(layout, owner)) : [];
  const [onCard] = cards
    .flatMap((parts) => findPassages(layout, parts, quote ?? ''))
    .filter(({ text }) => text === quote);
  if (onCard) return undecidable(`${quoted(onCard.text)} is in the same block, and may be meant`, [onCard.element]);

  // "New tab button" may have been taken for one label.
  const [, label = ''] = / (button|link|icon)$/.test(words) ? (/^(?:the |an? )?(.+) \w+$/.exec(words) ?? []) : [];
  const isOneName = readings.every(({ roles, relations, exact }) => !roles && !relations && !exact);
  const control = label && isOneName && area.find((part) => layout.ownerOf(part) && plain(part.name) === plain(label));
  if (control) return undecidable(`${quoted(control.name)} is on the screen, and may be ${words}`, [control]);

  // "An option for Pickup" is whatever control is called so.
  const [, aim] = /^(?:an? )?(?:option|button|link|setting) (?:for|to|next to) (.+)/.exec(words) ?? [];
  const offer = aim && area.find((part) => layout.ownerOf(part) && plain(part.name) === plain(aim));
  if (offer) return undecidable(`${quoted(offer.name)} can be tapped, and may be meant`, [offer]);

  const isIconOfIt = (part: Element): boolean =>
    layout.ownerOf(part) === part && layout.labelsIn(part) === 0 && plain(part.id ?? '') === plain(words);
  const icon = !readings.every(({ exact }) => exact) && area.find(isIconOfIt);
  if (icon) return undecidable(`A control with no label has the id ${quoted(icon.id ?? '')}`, [icon]);

  // A named dialog is surely gone when there is no dialog at all.
  const isDialog = readings.some(({ roles }) => roles?.[0] === 'dialog');
  if (isDialog && !area.some(({ role }) => role === 'dialog') && !unmarkedDialog(layout)) return undefined;
  // "No conversations" is about the rows, whatever they say.
  const noun = words.replace(/s$/, '');
  const [row] =
    CONTENT_NOUNS.has(noun) && noun !== words && !readings.every(({ exact }) => exact)
      ? entriesIn(layout, area).map(({ element }) => element)
      : [];
  if (row) return unclear(`The screen lists rows, which may be ${words}`, [row]);
  const arranged = ARRANGEMENT.test(words) ? area.find((part) => isPicture(layout, part)) : undefined;
  if (arranged) return undecidable(`The screen has pictures, which may be ${words}`, [arranged]);
  const isUnproven =
    mayBeUnlisted(words) &&
    !readings.every(({ exact }) => exact) &&
    !area.some((element) => element.role === 'list' || saysEmpty(element));
  if (isUnproven) return undecidable(`Nothing on the screen tells whether there are ${words}`);
  if (!isRecognisable(target) && !wasWritten(words, before))
    return unclear(`There is no telling what ${quoted(words)} would look like. Put its text in quotes`);

  // "Sugar-free" does not show sugar, but the word is there.
  const joined = area.find((element) => words !== '' && containsPhrase(textOn(element).replaceAll('-', ' '), words));
  if (joined && textOn(joined).includes('-') && !containsPhrase(textOn(joined), words))
    return unclear(`${quoted(words)} is a part of ${quoted(textOn(joined))}`, [joined]);

  // Unquoted, "Milk or Eggs" may be two things.
  const members = readings.every(({ exact }) => exact) ? [] : words.split(/,? (?:or|nor|and|plus|as well as) |, /);
  const [member] = members.length > 1 ? members.flatMap((name) => writtenIn(layout, area, name)) : [];
  if (member && !wasWritten(words, before))
    return unclear(`${quoted(member.text)} is on the screen, and may be one of ${quoted(words)}`, [member.element]);

  // "The Lamp offer" was not found as such, but "Lamp" is there, and may be it.
  const isDefinite = anchor || readings.every(({ exact }) => exact);
  const isPlain = isDefinite || readings.some(({ roles }) => roles && roles[0] !== 'row');
  const [name] = isPlain || !/^(the|an?) /.test(words) ? [] : (/\p{Lu}\S*(?: [\p{Lu}\d]\S*)*/u.exec(words) ?? []);
  // So may a table's bare "#41" be "Ticket #41".
  const [code] = isDefinite ? [] : (CODE.exec(words) ?? []);
  const [passage] = [name, code].flatMap((part) => (part ? findPassages(layout, area, part) : []));
  return passage && unclear(`${quoted(passage.text)} is on the screen, and may be ${words}`, [passage.element]);
}
