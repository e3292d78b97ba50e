// Words that are on the screen without the thing that they name being there.
import type { Check } from '../../domain/check.ts';
import type { Element } from '../../domain/screen.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { isQuality } from '../../language/grammar/claims/qualities.ts';
import { CONTENT_NOUNS } from '../../language/target-lexicon.ts';
import { hasControlRole, isWording, labelOf, type Layout } from '../layout.ts';
import { rowOf } from '../members.ts';
import { plain } from '../words.ts';
import { compare, containsPhrase, indexOfPhrase, isLimitAfter } from './compare.ts';
import { findNothingFound } from './notices.ts';
import { listedRowOf, type Passage, textIn } from './passages.ts';
import { isWorded } from './verdict.ts';

const LEADS_TO =
  /^\W*(?:(?:go|proceed|continue|return|back|go back|add|move) to|view|open|see) (?:the |my |your )?(.+?)\W*$/;
/** "Turn on" and "Synced on Monday". */
const NO_SWITCH = /\b(turns?|switch) (on|off)\b|(?<!\b(is|are|turned)|[:·,]) (on|off) \w/;
const PROMISE = /\b(to (get|unlock|receive)|away from|more for|if|when|once|will)\b/;

/** "The dashboard": neither quoted text nor a kind of element. */
export function isDescribedPlace(target: Filled<Target>): boolean {
  if (target.kind === 'locator' || !target.words.startsWith('the ')) return false;
  const isLiteral = target.readings.every(({ exact }) => exact);
  return (
    !isLiteral &&
    target.readings.every(({ roles, noun, exact, name }) => (!roles || noun) && (!exact || name === target.words))
  );
}

/** The dashboard is not the link that leads to it, nor "Sign in to see your dashboard". */
function isWayThere(layout: Layout, { element, text }: Passage, words: string): boolean {
  if (layout.closest(element, ({ role }) => role === 'navigation' || role === 'tab')) return true;
  if (element.role === 'link' && !rowOf(layout, element)) return true;
  const extraWords = text.replace(/:.*/s, '').split(' ').length - words.split(' ').length;
  return (
    extraWords > (element.role === 'button' ? 0 : 1) && words === words.toLowerCase() && words.split(' ').length < 4
  );
}

/** "Go to checkout" is no checkout. */
function leadsTo(layout: Layout, { element, text }: Passage, words: string): boolean {
  const [, place] = LEADS_TO.exec(plain(text || element.name)) ?? [];
  return place === plain(words).replace(/^(the|my) /, '') && layout.ownerOf(element) !== undefined;
}

/** "Hotels are listed" is borne out by neither a Find hotels button nor the heading Hotels, nor "a badge" by Badges. */
function isNameOfKind(layout: Layout, { element, text }: Passage, words: string): boolean {
  const [said, wanted] = [plain(element.name), plain(words)];
  if (/^an? /.test(wanted)) return element.role === 'heading' && said === `${wanted.replace(/^an? /, '')}s`;
  if (!CONTENT_NOUNS.has(/^(\p{L}+)s$/u.exec(wanted)?.[1] ?? '')) return false;
  // A row may be called just that, in lower case.
  if (element.name === words && listedRowOf(layout, element)) return false;
  return said === wanted ? text !== '' && words === wanted : element.role === 'button';
}

/** Whether a description has been matched to something of another kind. */
function isOtherKind(layout: Layout, { element, text }: Passage, words: string): boolean {
  if (/^(the|an?) \p{Ll}+ (badge|count|counter)$/u.test(words))
    return hasControlRole(element) && !/\d/.test(textIn(layout, element));
  // "No matches for lamp" is no result, in whatever words results are asked for.
  const isNothing = element === findNothingFound(layout) && !/\b(no|empty)\b/i.test(words);
  return text === '' && (isNothing || (words.endsWith(' form') && element.role === 'text'));
}

/** "Follow back" is no Follow button, nor "Delete all" a Delete button. */
export function isOtherDeed(label: string, name: string): boolean {
  return new RegExp(`^${RegExp.escape(plain(name))} (back|all|later|again|requested)$`).test(plain(label));
}

export function isOtherButton(layout: Layout, element: Element, target: Filled<Target>): boolean {
  const readings = target.kind === 'phrase' ? target.readings : [];
  return readings.some(
    ({ name, roles }) => name && roles?.[0] === 'button' && isOtherDeed(textIn(layout, element), name),
  );
}

/** A sentence about the dialog is no dialog. */
export function speaksOfKind(target: Filled<Target>, text: string): boolean {
  if (target.kind === 'locator' || !/^(the|an?) /.test(target.words)) return false;
  const isKind = target.readings.some(
    ({ name, roles: [role] = [] }) => !name && role && role !== 'row' && role !== 'text',
  );
  return isKind && plain(text) !== plain(target.words) && containsPhrase(text, target.words);
}

export function isMereMention(layout: Layout, passage: Passage, target: Filled<Target>): boolean {
  if (target.kind === 'locator') return false;
  const { element, text } = passage;
  const { words, readings } = target;
  // A heading may be unmarked, but is never a few words in a longer text.
  const heading = readings.find(({ roles, name }) => roles?.[0] === 'heading' && name)?.name;
  if (heading && element.role === 'text' && !compare(element.name, 'equals', heading)) return true;
  const title =
    element.role === 'dialog' && / (titled|with (the )?title) /.test(words) ? readings.at(-1)?.name : undefined;
  // A dialog may be named after its text, and have its title as its first words.
  const titles = title ? [element, ...layout.subtreeOf(element).slice(1).filter(isWording).slice(0, 1)] : [];
  if (title && !titles.some((each) => containsPhrase(labelOf(each), title))) return true;
  if (readings.every(({ exact }) => exact)) return false;
  // An app may not mark its buttons, but "13 likes" is no Like button.
  const isPlainText = element.role === 'text' && !layout.ownerOf(element);
  if (isPlainText && text === '' && words.endsWith(' button') && /^\d/.test(element.name) && !/\d/.test(words))
    return true;
  if (speaksOfKind(target, text)) return true;
  // "Spend $50 to get free shipping" is no free shipping.
  const isPromised = /^\p{Ll}/u.test(words) && PROMISE.test(plain(text).split(plain(words))[0] ?? '');
  return (
    isPromised ||
    isInPassing(text, words) ||
    (readings.every(({ roles }) => !roles) && leadsTo(layout, passage, words)) ||
    isNameOfKind(layout, passage, words) ||
    isOtherKind(layout, passage, words) ||
    (isDescribedPlace(target) && isWayThere(layout, passage, words))
  );
}

/** "15 GB used" is in "3 GB of 15 GB used", which says something else. */
export function isCutShort(text: string, words: string): boolean {
  const [said, wanted] = [plain(text), plain(words)];
  const at = indexOfPhrase(said, wanted);
  return at > 0 && /\p{L}{3}/u.test(wanted) && isLimitAfter(said.slice(0, at), wanted);
}

/** A status is not a word in a sentence about something else: "Ann started following you", "Mark as read". */
export function isInPassing(text: string, status: string): boolean {
  const [said, wanted] = [plain(text), plain(status)];
  if (/^(on|off)$/.test(wanted)) return NO_SWITCH.test(said) && !said.startsWith(wanted);
  const at = isQuality(wanted) ? indexOfPhrase(said, wanted) : -1;
  if (at <= 0 || !/^\p{Ll}/u.test(text.slice(-(said.length - at)))) return false;
  const goesOn = /^ (?!(on|at|by|in|since|until|for|to|from|with|and|successfully|today|yesterday|now)\b)\p{L}/u;
  return (
    goesOn.test(said.slice(at + wanted.length)) ||
    /\b(be|get|if|when|once|until|as|last|partially|partly|almost) $/.test(said.slice(0, at))
  );
}

/** A placeholder is to be seen in its field, but the field does not have it. */
export function isMerePlaceholder(check: Filled<Check>, { element, text }: Passage): boolean {
  const isSeen = isWorded(check, /\b(sees?|show\w*|display\w*|visible|appears?|says?|placeholder|hint|label\w*)\b/i);
  return (
    element.role === 'field' &&
    text === element.hint &&
    isWorded(check, /\b(field|input|\w*box|search ?bar|text ?area)\b/i) &&
    !isSeen
  );
}
