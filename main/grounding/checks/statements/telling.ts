// Whether the facts that were found say enough. A word that happens to be on the screen states nothing.
import type { Element } from '../../../domain/screen.ts';
import { isQuality } from '../../../language/grammar/claims/qualities.ts';
import { flatRowOf } from '../../flat-rows.ts';
import type { Layout } from '../../layout.ts';
import { inRivalRows } from '../../relations.ts';
import { listedRowOf, textOn } from '../passages.ts';
import type { Account, Support } from './accounts.ts';
import { elementsByKey, type Fact, isRowTitle, MOST_LABELS, regionOf } from './facts.ts';
import { IDLE_ENDINGS } from './lexicon.ts';
import { type ClaimedTerm, follows, isParticular, type Term, termsOf } from './terms.ts';

const SIGNS = /^(indicator|badge|notice|hint)$/;

function isListed(layout: Layout, { element }: Fact): boolean {
  const row = element && listedRowOf(layout, element);
  return row ? layout.labelsIn(row) <= MOST_LABELS : element !== undefined && flatRowOf(layout, element) !== undefined;
}

/** "The order" is not one of several that are each called "Order #…". */
function namesItsRow(layout: Layout, { element, terms }: Fact, shown: Support['shown']): boolean {
  if (!element || !isRowTitle(layout, element)) return false;
  const keys = terms.filter((term) => shown.includes(term)).map(({ key }) => key);
  const isNamesake = (other: Element): boolean =>
    other !== element &&
    isRowTitle(layout, other) &&
    keys.every((key) => termsOf(textOn(other)).some((term) => term.key === key));
  return (
    keys.length === termsOf(textOn(element)).length ||
    !elementsByKey(layout)
      .get(keys[0] ?? '')
      ?.some(isNamesake)
  );
}

/** The lines of a form or a summary are listed together, but each has a label that the others lack. */
function isUnlikeItsPeers(layout: Layout, { element, terms, labelLength }: Fact, found: ClaimedTerm[]): boolean {
  const region = element ? regionOf(layout, element) : [];
  const isOwn = (key: string): boolean => {
    const others = elementsByKey(layout).get(key) ?? [];
    return (
      terms.some((term, at) => term.key === key && (at < labelLength || !isQuality(term.text))) &&
      others.some((other) => region.includes(other)) &&
      !others.some((other) => element && inRivalRows(layout, element, other))
    );
  };
  return found.some((term) => !term.isFigure && !term.isComplement && isOwn(term.key));
}

const foundIn = ({ terms, shown }: Support): ClaimedTerm[] => terms.filter((_, at) => shown[at]);

/** A word of the statement's own in the place of one of the screen's makes another claim. */
function isReworded(support: Support, accounts: (Account | undefined)[], omitted: Term[]): boolean {
  const found = foundIn(support);
  if (found.every(({ isFigure }) => isFigure)) return omitted.length > 0;
  // The date beside "Delivery" is not the order's date.
  const isRelabelled = ({ isCaptioned, terms, labelLength }: Fact): boolean =>
    Boolean(isCaptioned) && terms.slice(0, labelLength).every((term) => omitted.includes(term));
  if (accounts.includes('sort') && support.facts.some(isRelabelled)) return true;
  const isPinnedDown = found.length > 2 || found.filter(isParticular).length > 1;
  return accounts.includes('sort') && omitted.some(({ text }) => !IDLE_ENDINGS.has(text)) && !isPinnedDown;
}

/** What one of several rows says is said of that row, so a statement must tell which, unless any will do. */
function needsRow({ layout, terms, facts, shown }: Support, omitted: Term[]): boolean {
  const isIndefinite = terms[0] !== undefined && follows(terms[0], /^an?$/);
  const isQuotation =
    terms.every(({ side }, at) => shown[at] && !side) &&
    facts.every((fact) => !fact.terms.slice(fact.labelLength).some((term) => omitted.includes(term)));
  return facts.some((fact) => isListed(layout, fact)) && !isIndefinite && !isQuotation;
}

function tellsRow(support: Support, accounts: (Account | undefined)[]): boolean {
  const { layout, facts, shown } = support;
  const found = foundIn(support);
  return (
    facts.some((fact) => namesItsRow(layout, fact, shown)) ||
    (facts.length > 1 && found.some((term) => isParticular(term) && !term.isComplement)) ||
    (!accounts.includes('sort') && facts.some((fact) => isUnlikeItsPeers(layout, fact, found)))
  );
}

/** `omitted` are the terms of the facts that the statement lacks. */
export function isTelling(support: Support, accounts: (Account | undefined)[], omitted: Term[]): boolean {
  const { terms, facts, shown } = support;
  const states = accounts.filter((account) => account === 'state').length;
  const isAboutControl = accounts.includes('control') || states > 0;
  const isMeant = (offer: Fact): boolean => isAboutControl && !offer.terms.some((term) => omitted.includes(term));
  if (states > 1 || !facts.filter(({ isOffer }) => isOffer).every(isMeant)) return false;
  if (isReworded(support, accounts, omitted)) return false;
  if (isAboutControl) return true;
  const found = foundIn(support);
  const relatesTwo = found.filter((term) => !term.isJoined).length > 1;
  if (needsRow(support, omitted)) return relatesTwo && tellsRow(support, accounts);
  if (relatesTwo) return true;
  // "A typing indicator" is a short text with that word in it.
  if (terms.length === 2 && SIGNS.test(terms[1]?.text ?? '') && !shown[1]) return omitted.length <= 2;
  const isValue = found.every((term) => isParticular(term) || isQuality(term.text));
  return isValue && omitted.length === 0 && found[0] !== terms[0];
}
