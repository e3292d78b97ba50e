// What a reading's name may mean, before its place is taken into account.
import type { Element, Role } from '../domain/screen.ts';
import type { Reading } from '../domain/target.ts';
import type { Filled } from '../domain/text.ts';
import { CONTENT_NOUNS } from '../language/target-lexicon.ts';
import { matchHeadedCard } from './articles.ts';
import { isInNavigation, unmarkedTabs } from './bars.ts';
import { castAs, isLooking, type Match } from './casting.ts';
import { codeKeysOf } from './codes.ts';
import { ALSO_LABELS } from './icons.ts';
import { looksLikeIcon } from './kinds.ts';
import { matchName } from './labels.ts';
import { hasControlRole, isInput, labelOf, type Layout } from './layout.ts';
import { mayNameItems } from './list-names.ts';
import { matchLoosely } from './loosely.ts';
import { mentions, rowOf } from './members.ts';
import { GRADE, wantedOf } from './names.ts';
import { matchCategory } from './noun-phrases.ts';
import { cellsUnder, openerUnder, partFor, titleIn } from './parts.ts';
import { sectionEnd } from './relations.ts';
import type { Search } from './search.ts';
import { matchSense } from './sense.ts';
import { isMenu } from './series.ts';
import { heightOf } from './space.ts';
import { isListed } from './surroundings.ts';
import { usedThing } from './verb-phrases.ts';
import { plain, sameWords, wordingOf } from './words.ts';

const OWNED_CONTROL = /\S (?:button|icon|checkbox|switch) (?:of|for|on|in|next to|beside) (.+)$/;
const FLOATING = /^(fab|floating)\b/i;

export function matchNamed(
  search: Search,
  { exact = false, roles, noun, part, isTitle, isStart, isClause, relations }: Filled<Reading>,
  name: string,
): Match[] {
  const { layout, purpose, isLoose, isDetermined } = search;
  const isLabel = !roles && !isDetermined && /^\p{Lu}/u.test(name) && ALSO_LABELS.has(wordingOf(name).stems.join());
  const wanted = { ...wantedOf(name, exact), ...(isLabel && { meanings: [], pictures: [] }) };
  const query = { wanted, roles, purpose, isDescription: isDetermined || wanted.isLowerCase };
  if (isClause) return isLoose ? matchSense(layout, query, true) : [];
  const worded = [...matchName(layout, query), ...(isLoose ? matchLoosely(layout, query) : [])];
  // "The chat below Ann" is no Chats tab.
  const isListedThing =
    !roles &&
    relations?.some(({ kind }) => kind !== 'inside' && kind !== 'row') &&
    (CONTENT_NOUNS.has(name) ||
      (relations.some(({ kind }) => kind === 'above' || kind === 'below') &&
        isDetermined &&
        /^\p{Ll}+$/u.test(name) &&
        mayNameItems(name)));
  // "The email button of Ann" is not Ann, though her row speaks of email.
  const [, owner] = (!isLooking(purpose) && OWNED_CONTROL.exec(name)) || [];
  const isEligible = (match: Match): boolean =>
    !(noun && wanted.isLowerCase && !isLooking(purpose) && isOtherThing(layout, match, name, noun)) &&
    (!isTitle || isCalled(layout, match.subject, name)) &&
    (!isStart || layout.subtreeOf(match.element, 12).some((part) => plain(labelOf(part)).startsWith(plain(name)))) &&
    !(owner && match.score < GRADE.icon && plain(owner).includes(plain(labelOf(match.element)) || '\0')) &&
    !isSecondOfName(layout, match.subject, name) &&
    (!FLOATING.test(name) || mayFloat(layout, match.subject)) &&
    !(isListedThing && isInNavigation(layout, match.subject));
  const ofKind = ofNamedKind(layout, noun && wanted.isLowerCase ? 'member' : roles?.[0], worded).filter(isEligible);
  const matches = noun && purpose === 'tap' ? sayingNoun(layout, noun, ofKind) : ofKind;
  if (roles?.[0] === 'row' && purpose === 'tap' && matches.length > 1) return oneForEachRow(layout, matches);
  const cards =
    matches.length === 0 && isLooking(purpose) && isDetermined && !roles ? matchHeadedCard(layout, name) : [];
  if (cards.length > 0) return cards;
  const used = matches.length === 0 && isLoose ? usedThing(query) : undefined;
  if (used) return search.findAnchors(used, purpose).map((match) => ({ ...match, score: GRADE.custom }));
  if (matches.length === 0 && !isLooking(purpose)) return matchCategory(layout, query);
  if (matches.length > 0 && noun && !roles && !mentions(layout, noun)) return [];
  // The Sale badge says "Sale"; the Cart tab's own label is not the cart badge.
  if (part === 'badge')
    return matches.filter(
      ({ element }) => layout.ownerOf(element)?.role !== 'link' && layout.ownerOf(element)?.role !== 'tab',
    );
  const isThing = (purpose === 'tap' || purpose === 'choose') && (roles ? roles[0] === 'row' : !exact);
  return isThing ? matches.map((match) => throughTitle(layout, match, isDetermined)) : matches;
}

/** A title that takes no taps stands for the control that opens or chooses its card. */
function throughTitle(layout: Layout, match: Match, isDescribed: boolean): Match {
  if (layout.hidesControls || layout.ownerOf(match.element)) return match;
  const opener = openerUnder(layout, match.element) ?? (isDescribed ? onlyCardUnder(layout, match.element) : undefined);
  return opener ? { ...match, element: opener, subject: opener } : match;
}

/** "The featured article" is the one card under those words. */
function onlyCardUnder(layout: Layout, title: Element): Element | undefined {
  if (layout.screen.platform === 'web' || (title.role !== 'text' && title.role !== 'heading')) return undefined;
  const [card, other] = layout.elements
    .slice(title.index + 1, sectionEnd(layout, title))
    .filter((part) => layout.ownerOf(part) === part && !hasControlRole(part) && layout.labelsIn(part) > 1);
  const isCard = card && !other && layout.inputsIn(card) === 0;
  return isCard && card.bounds[1] - title.bounds[3] < heightOf(title.bounds) ? card : undefined;
}

/** The featured artist is not the Featured video, nor the new chat an icon that has "new" among its words. */
function isOtherThing(layout: Layout, { element, subject }: Match, name: string, noun: string): boolean {
  const { stems } = wordingOf(labelOf(element).split('\n')[0] ?? '');
  const isPart = stems.length > wordingOf(name).stems.length + 1;
  if (isPart && looksLikeIcon(layout, subject) && !rowOf(layout, subject)) return true;
  const last = stems.at(-1) ?? '';
  const isNameAndNoun = sameWords(stems.slice(0, -1), wordingOf(name).stems) && CONTENT_NOUNS.has(last);
  return isNameAndNoun && wordingOf(last).keys[0] !== wordingOf(noun).keys.at(-1);
}

/** Of Ann's story and Ann's post, "the Ann story" is the one whose picture says so. */
function sayingNoun(layout: Layout, noun: string, matches: Match[]): Match[] {
  const [key = ''] = wordingOf(noun).keys;
  const says = ({ element }: Match): boolean =>
    layout
      .subtreeOf(rowOf(layout, element) ?? element, 8)
      .some(({ role, name }) => role === 'image' && wordingOf(name).keys.includes(key));
  const saying = matches.length > 1 ? matches.filter((match) => !match.subject.covered && says(match)) : [];
  return saying.length > 0 ? saying : matches;
}

/** Address 2 is the field after Address. */
function isSecondOfName(layout: Layout, element: Element, name: string): boolean {
  const field = element.role === 'text' ? layout.elements[element.index + 1] : element;
  if (field?.role !== 'field' || /\d|\b(two|second)\b/i.test(name)) return false;
  return /\p{L} 2$/u.test(element.name || (element.hint ?? ''));
}

/** Not every Add button is the floating one. */
function mayFloat(layout: Layout, button: Element): boolean {
  const isLow = button.bounds[3] > layout.screen.size.height * 0.7;
  return (isLow && !isListed(layout, button)) || codeKeysOf(button).includes('fab') || /fab|float/i.test(button.name);
}

function isCalled(layout: Layout, subject: Element, name: string): boolean {
  const row = rowOf(layout, subject) ?? subject;
  const title = labelOf(titleIn(layout, row) ?? row);
  return (
    plain(title).includes(plain(name)) || layout.subtreeOf(row).some((part) => plain(labelOf(part)) === plain(name))
  );
}

/** A card's picture and its title are two ways into the same card. */
function oneForEachRow(layout: Layout, matches: Match[]): Match[] {
  const byRow = Map.groupBy(
    matches,
    ({ element, subject }) => (subject.role === 'link' && rowOf(layout, element)) || subject,
  );
  return [...byRow.values()].flatMap((own) =>
    own.toSorted((a, b) => b.score - a.score).slice(0, own[0]?.subject.role === 'link' ? 1 : undefined),
  );
}

/** "The Search tab" is in the bar, and "the Status dropdown" is no column heading, however well those are named. */
function ofNamedKind(layout: Layout, kind: Role | 'member' | undefined, matches: Match[]): Match[] {
  if (matches.length < 2 || (kind !== 'tab' && kind !== 'select' && kind !== 'member' && kind !== 'image'))
    return matches;
  const tabs = kind === 'tab' ? unmarkedTabs(layout) : [];
  const isKind = ({ subject }: Match): boolean => {
    if (kind === 'image') return subject.role === 'image' || looksLikeIcon(layout, subject);
    if (kind === 'member') return !layout.closest(subject, isMenu);
    if (kind === 'tab') return subject.role === 'tab' || tabs.some((tab) => layout.contains(tab, subject));
    return subject.role === 'select' || subject.role === 'button' || subject.expanded !== undefined;
  };
  const least = kind === 'tab' || kind === 'image' ? GRADE.icon : GRADE.scattered;
  const isThere = matches.some((match) => isKind(match) && !match.subject.covered && match.score >= least);
  return isThere ? matches.filter(isKind) : matches;
}

/** "The Salary of Ann": a name that heads a column stands for the cells under it. */
export function matchCells({ layout, purpose }: Search, named: Match[]): Match[] {
  const headings = named.filter(({ score }) => score >= GRADE.icon);
  if (headings.length > 2) return [];
  return headings.flatMap(({ element }) =>
    cellsUnder(layout, element).flatMap((cell) => {
      const isRead = isLooking(purpose);
      const part = isRead || isInput(cell) ? cell : partFor(layout, cell, purpose);
      // A button in another row heads nothing: only a cell that is read, or that holds an input, is found this way.
      const isHeaded = isRead
        ? layout.ownerOf(cell)?.role !== 'button'
        : part !== undefined && (isInput(part) || (purpose === 'tap' && layout.ownerOf(part) === cell));
      return (isHeaded && part && castAs(layout, part, GRADE.kind, undefined, purpose)) || [];
    }),
  );
}
