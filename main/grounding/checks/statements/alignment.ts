// A statement in any words holds if one small region of the screen accounts for each of them.
import type { Phrase } from '../../../domain/check.ts';
import type { Element } from '../../../domain/screen.ts';
import type { Filled } from '../../../domain/text.ts';
import { isQuality } from '../../../language/grammar/claims/qualities.ts';
import { flatRowOf } from '../../flat-rows.ts';
import { isInput, type Layout, once } from '../../layout.ts';
import { inRivalRows } from '../../relations.ts';
import { neighbourOf } from '../labelled-values.ts';
import { listedRowOf, textOn } from '../passages.ts';
import { decide, messagesIn, quoted, type Seen, unclear, type Verdict } from '../verdict.ts';
import { type Account, accountFor, isInState, type Support } from './accounts.ts';
import { bearsOut, type Match, omittedFrom } from './binding.ts';
import { type Fact, factsIn, factsOn, isMereLabel, isRowTitle, regionOf, MOST_LABELS } from './facts.ts';
import { IDLE_ENDINGS, OUTGOING } from './lexicon.ts';
import {
  type ClaimedTerm,
  claimedTermsOf,
  follows,
  isBareNumber,
  isParticular,
  isSameTerm,
  kindOf,
  type Term,
  termsOf,
} from './terms.ts';

type Place = { fact: Fact; at: number } | undefined;

interface Alignment {
  facts: Fact[];
  /** How many of their terms the statement leaves out. */
  omitted: number;
  /** False if they have another figure, or another state, where the statement has its own. */
  agrees: boolean;
}

const MOST_TERMS = 20;
const MOST_REGIONS = 60;
const MOST_TRIES = 200;
const SIGNS = /^(indicator|badge|notice|hint)$/;

const isUnsigned = (terms: ClaimedTerm[]): boolean => terms.some(({ key }) => key === 'down' || OUTGOING.has(key));

/** Each way to find the terms in the facts. A figure is also tried against the others of its kind, which may refute it. */
function* placingsOf(terms: ClaimedTerm[], facts: Fact[], placed: Place[] = []): Generator<Place[]> {
  const term = terms[placed.length];
  if (!term) return yield placed;
  const fits = (shown: Term): boolean =>
    isSameTerm(shown, term, isUnsigned(terms)) || (term.isFigure && shown.isFigure && kindOf(shown) === kindOf(term));
  const places = facts.flatMap((fact) =>
    fact.terms.flatMap((shown, at) =>
      fits(shown) && !placed.some((place) => place?.fact === fact && place.at === at) ? [{ fact, at }] : [],
    ),
  );
  const mayLack = !term.isFigure && (places.length === 0 || !isParticular(term));
  for (const place of mayLack ? [...places, undefined] : places) yield* placingsOf(terms, facts, [...placed, place]);
}

function isListed(layout: Layout, { element }: Fact): boolean {
  const row = element && listedRowOf(layout, element);
  return row ? layout.labelsIn(row) <= MOST_LABELS : element !== undefined && flatRowOf(layout, element) !== undefined;
}

/** Facts can be put together only as those of one row, and each must keep its own words together. */
function belongTogether(layout: Layout, places: Place[], facts: Fact[]): boolean {
  const isTitle = ({ element }: Fact): boolean => element !== undefined && isRowTitle(layout, element);
  const runs = places
    .flatMap((place) => (place && !isTitle(place.fact) ? [place.fact] : []))
    .filter((fact, at, all) => fact !== all[at - 1]);
  const elements = facts.flatMap(({ element }) => element ?? []);
  // A label is not taken without its value, nor a value without its label.
  const isComplete = (fact: Fact): boolean => {
    const found = places.flatMap((place) => (place?.fact === fact ? [place.at] : []));
    if (fact.isCaptioned) return found.some((at) => at < fact.labelLength);
    const hasFigure = fact.terms.some(({ isFigure, isAside }) => isFigure && !isAside);
    if (hasFigure && !isTitle(fact)) return found.some((at) => fact.terms[at]?.isFigure);
    return !fact.element || fact.labelLength > 0 || !isMereLabel(layout, fact.element);
  };
  return (
    new Set(runs).size === runs.length &&
    elements.every((a) => elements.every((b) => !inRivalRows(layout, a, b))) &&
    (facts.length === 1 || facts.every(isComplete))
  );
}

/** A figure that the statement gives no label must be the only one of its kind that could be meant. */
function isLoneFigure({ fact, at }: NonNullable<Place>, region: Fact[]): boolean {
  const figure = fact.terms[at];
  const isRival = (other: Fact): boolean =>
    other !== fact &&
    !other.isOffer &&
    other.terms.some((term) => term.isFigure && figure && term.key !== figure.key && kindOf(term) === kindOf(figure)) &&
    other.terms.length <= fact.terms.length;
  if (figure && isBareNumber(figure))
    return fact.isOffer === true || (fact.labelLength === 1 && fact.terms[0]?.key === 'quantity');
  return !region.some(isRival);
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

/** Whether the facts say enough: a word that happens to be on the screen states nothing. */
function isTelling(support: Support, accounts: (Account | undefined)[], omitted: Term[]): boolean {
  const { layout, terms, facts, shown } = support;
  const found = terms.filter((_, at) => shown[at]);
  const states = accounts.filter((account) => account === 'state').length;
  const isControl = accounts.includes('control') || states > 0;
  const isMeant = (offer: Fact): boolean => isControl && !offer.terms.some((term) => omitted.includes(term));
  if (states > 1 || !facts.filter(({ isOffer }) => isOffer).every(isMeant)) return false;
  // A word of the statement's own in the place of one of the screen's makes another claim.
  const isReworded = accounts.includes('sort') && omitted.some(({ text }) => !IDLE_ENDINGS.has(text));
  if (isReworded && found.filter(isParticular).length < 2 && found.length < 3) return false;
  if (found.every(({ isFigure }) => isFigure) && omitted.length > 0) return false;
  const names = found.filter((term) => !term.isJoined);
  const isIndefinite = terms[0] !== undefined && follows(terms[0], /^an?$/);
  const isQuotation =
    terms.every(({ side }, at) => shown[at] && !side) &&
    facts.every((fact) => !fact.terms.slice(fact.labelLength).some((term) => omitted.includes(term)));
  // What one of several rows says is said of that row, so the statement must tell which.
  if (facts.some((fact) => isListed(layout, fact)) && !isIndefinite && !isControl && !isQuotation) {
    const isToldApart =
      facts.some((fact) => namesItsRow(layout, fact, shown)) ||
      (facts.length > 1 && found.some((term) => isParticular(term) && !term.isComplement)) ||
      (!accounts.includes('sort') && facts.some((fact) => isUnlikeItsPeers(layout, fact, found)));
    return isToldApart && names.length > 1;
  }
  if (names.length > 1 || isControl) return true;
  // "A typing indicator" is a short text with that word in it.
  if (SIGNS.test(terms.at(-1)?.text ?? '') && terms.length === 2 && !shown[1]) return omitted.length <= 2;
  const isValue = found.every((term) => isParticular(term) || isQuality(term.text));
  return isValue && omitted.length === 0 && found[0] !== terms[0];
}

function align(layout: Layout, terms: ClaimedTerm[], places: Place[], region: Fact[]): Alignment | undefined {
  const matchesIn = (fact: Fact): Match[] =>
    terms.flatMap((term, nth) => (places[nth]?.fact === fact ? [{ term, at: places[nth].at }] : []));
  const facts = [...new Set(places.flatMap((place) => place?.fact ?? []))];
  if (facts.length === 0 || !facts.every((fact) => bearsOut(fact, matchesIn(fact), terms))) return undefined;
  const isBound = (place: Place, nth: number): boolean =>
    !place || !terms[nth]?.isFigure || matchesIn(place.fact).length > 1 || isLoneFigure(place, region);
  if (!belongTogether(layout, places, facts) || !places.every(isBound)) return undefined;

  const support = { layout, terms, facts, shown: places.map((place) => place?.fact.terms[place.at]) };
  const accounts = places.map((place, at) => (place ? undefined : accountFor(support, at)));
  const omitted = facts.flatMap((fact) => omittedFrom(fact, matchesIn(fact)));
  if (places.some((place, at) => !place && !accounts[at]) || !isTelling(support, accounts, omitted)) return undefined;
  const agrees = terms.every((term, at) => {
    const shown = support.shown[at];
    return shown ? isSameTerm(shown, term, isUnsigned(terms)) : accounts[at] !== 'state' || isInState(support, term);
  });
  const isHeaded = accounts.filter((account) => account === 'setting' || account === 'sort').length;
  return { facts, omitted: omitted.length + isHeaded, agrees };
}

const elementsByKey = once((layout: Layout): Map<string, Element[]> => {
  const pairs = layout.elements
    .filter(({ covered }) => !covered)
    .flatMap((element) =>
      termsOf(`${textOn(element)} ${element.value ?? ''}`.slice(0, 400)).map(({ key }) => ({ key, element })),
    );
  return new Map(
    [...Map.groupBy(pairs, ({ key }) => key)].map(([key, found]) => [key, found.map(({ element }) => element)]),
  );
});

/** The facts round each element that has one of the terms, the rarest terms first. */
function regionsFor(layout: Layout, terms: ClaimedTerm[]): Fact[][] {
  const hits = terms.map(({ key }) => elementsByKey(layout).get(key) ?? []).sort((a, b) => a.length - b.length);
  const regions = [...new Set(hits.flat())]
    .slice(0, MOST_REGIONS)
    .flatMap((element) => [regionOf(layout, element), neighbourOf(layout, element)])
    .filter(({ length }) => length > 0);
  const distinct = new Map(regions.map((parts) => [parts.map(({ index }) => index).join(), parts]));
  return [...distinct.values()].map((parts) => parts.flatMap((part) => factsOn(layout)(part)));
}

/** Those that fit best. If they disagree, the statement could be about any of them. */
function bestAlignments(layout: Layout, terms: ClaimedTerm[], regions: Fact[][]): Alignment[] {
  const all = regions.flatMap((region) =>
    placingsOf(terms, region)
      .take(MOST_TRIES)
      .flatMap((places) => [align(layout, terms, places, region) ?? []].flat())
      .toArray(),
  );
  const least = Math.min(...all.map(({ omitted }) => omitted));
  return all.filter(({ omitted }) => omitted === least);
}

/**
 * Only the screen's own words can bear a statement out, and that none do is no proof against it. `about` is the element
 * that another reading has found it to be about.
 */
export function checkStatement(
  phrases: readonly Filled<Phrase>[],
  layout: Layout,
  { events }: Seen,
  about?: Element,
): Verdict {
  const terms = claimedTermsOf(phrases);
  const regions = about
    ? [regionOf(layout, about).flatMap((part) => (isInput(part) ? [] : factsOn(layout)(part)))]
    : [...regionsFor(layout, terms), ...messagesIn(events).map((text) => factsIn(text))];
  const best = terms.length > 0 && terms.length <= MOST_TERMS ? bestAlignments(layout, terms, regions) : [];
  const agreeing = best.find(({ agrees }) => agrees);
  const { facts } = agreeing ?? best[0] ?? {};
  const words = quoted(phrases.map(({ text }) => text).join(' '));
  if (!facts) return unclear(`Nothing on the screen says ${words}`);
  // "Order 12" and "Order 13" are two things, but two totals are one thing in doubt.
  const isRivalled = (other: Alignment): boolean =>
    !other.agrees && other.facts.length === facts.length && other.facts.every((fact) => !isTitled(layout, fact));
  if (agreeing && best.some(isRivalled)) return unclear(`${words} could be said of several things, and they differ`);
  const evidence = `The screen says ${facts.map(({ text }) => quoted(text)).join(', ')}`;
  return decide({}, agreeing !== undefined, evidence, { element: facts.at(-1)?.element });
}

const isTitled = (layout: Layout, { element, terms, isOffer }: Fact): boolean =>
  element !== undefined && terms.some(({ isFigure }) => isFigure) && (isOffer || isRowTitle(layout, element));
