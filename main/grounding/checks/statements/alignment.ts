// A statement in any words holds if one small region of the screen accounts for each of them.
import type { Phrase } from '../../../domain/check.ts';
import type { Element } from '../../../domain/screen.ts';
import type { Filled } from '../../../domain/text.ts';
import { isInput, type Layout } from '../../layout.ts';
import { inRivalRows } from '../../relations.ts';
import { neighbourOf } from '../labelled-values.ts';
import { namesRow } from '../things/nouns.ts';
import { decide, messagesIn, quoted, type Seen, unclear, type Verdict } from '../verdict.ts';
import { accountFor, isInState } from './accounts.ts';
import { bearsOut, type Match, omittedFrom } from './binding.ts';
import { elementsByKey, type Fact, factsIn, factsOn, isMereLabel, isRowTitle, regionOf } from './facts.ts';
import { OUTGOING } from './lexicon.ts';
import { isTelling } from './telling.ts';
import {
  type ClaimedTerm,
  claimedTermsOf,
  isBareNumber,
  isParticular,
  isSameTerm,
  kindOf,
  type Term,
} from './terms.ts';

type Place = { fact: Fact; at: number } | undefined;

interface Alignment {
  facts: Fact[];
  /** How many terms only one of the two has. */
  distance: number;
  /** False if they have another figure, or another state, where the statement has its own. */
  agrees: boolean;
}

const MOST_TERMS = 20;
const MOST_REGIONS = 30;
const MOST_TRIES = 200;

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
  // "Invite sent" and "Payment due" do not make a payment that is sent.
  const isFragment = (fact: Fact): boolean => {
    const found = places.flatMap((place) => (place?.fact === fact ? [place.at] : []));
    return (
      found.length === 1 &&
      fact.terms.length > 1 &&
      !fact.terms.some(({ isFigure }) => isFigure) &&
      fact.labelLength === 0
    );
  };
  return (
    runs.filter(isFragment).length < 2 &&
    new Set(runs).size === runs.length &&
    elements.every((a) => elements.every((b) => !inRivalRows(layout, a, b))) &&
    (facts.length === 1 || facts.every(isComplete))
  );
}

/** A figure that the statement gives no label must be the only one of its kind that could be meant. */
function isLoneFigure({ fact, at }: NonNullable<Place>, claimed: Term, region: Fact[]): boolean {
  const figure = fact.terms[at];
  const isRival = (other: Fact): boolean =>
    other !== fact &&
    !other.isOffer &&
    other.terms.some((term) => term.isFigure && figure && term.key !== figure.key && kindOf(term) === kindOf(figure)) &&
    other.terms.length <= fact.terms.length;
  if (isBareNumber(claimed))
    return fact.isOffer === true || (fact.labelLength === 1 && fact.terms[0]?.key === 'quantity');
  return !region.some(isRival);
}

/** "Ann has the country Oslo" is not borne out by her City, where her row has a Country too. */
function misnamesValue(unplaced: ClaimedTerm[], places: Place[], region: Fact[]): boolean {
  const isLabelled = (fact: Fact): boolean =>
    places.some((place) => place?.fact === fact && place.at < fact.labelLength);
  const isLabelIn = ({ terms, labelLength }: Fact, { key, text }: Term): boolean =>
    terms.slice(0, labelLength).some((label) => label.key === key) && !namesRow(text, terms[labelLength]?.text ?? '');
  return (
    places.some((place) => place && place.fact.labelLength > 0 && !isLabelled(place.fact)) &&
    unplaced.some((term) => region.some((fact) => isLabelIn(fact, term)))
  );
}

function align(layout: Layout, terms: ClaimedTerm[], places: Place[], region: Fact[]): Alignment | undefined {
  const matchesIn = (fact: Fact): Match[] =>
    terms.flatMap((term, nth) => (places[nth]?.fact === fact ? [{ term, at: places[nth].at }] : []));
  const facts = [...new Set(places.flatMap((place) => place?.fact ?? []))];
  if (facts.length === 0 || !facts.every((fact) => bearsOut(fact, matchesIn(fact), terms))) return undefined;
  const isBound = (place: Place, nth: number): boolean =>
    !place || !terms[nth]?.isFigure || matchesIn(place.fact).length > 1 || isLoneFigure(place, terms[nth], region);
  if (!belongTogether(layout, places, facts) || !places.every(isBound)) return undefined;
  const unplaced = terms.filter((_, at) => !places[at]);
  if (misnamesValue(unplaced, places, region)) return undefined;

  const support = { layout, terms, facts, shown: places.map((place) => place?.fact.terms[place.at]) };
  const accounts = places.map((place, at) => (place ? undefined : accountFor(support, at)));
  const omitted = facts.flatMap((fact) => omittedFrom(fact, matchesIn(fact)));
  if (places.some((place, at) => !place && !accounts[at]) || !isTelling(support, accounts, omitted)) return undefined;
  const agrees = terms.every((term, at) => {
    const shown = support.shown[at];
    return shown ? isSameTerm(shown, term, isUnsigned(terms)) : accounts[at] !== 'state' || isInState(support, term);
  });
  const inferred = accounts.filter((account) => account === 'setting' || account === 'sort').length;
  return { facts, distance: omitted.length + inferred, agrees };
}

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
  const least = Math.min(...all.map(({ distance }) => distance));
  return all.filter(({ distance }) => distance === least);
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
  const isName = ({ element, terms: own, isOffer }: Fact): boolean =>
    own.some(({ isFigure }) => isFigure) && (isOffer || (element !== undefined && isRowTitle(layout, element)));
  const isRivalled = (other: Alignment): boolean =>
    !other.agrees && other.facts.length === facts.length && !other.facts.some(isName);
  if (agreeing && best.some(isRivalled)) return unclear(`${words} could be said of several things, and they differ`);
  const evidence = `The screen says ${facts.map(({ text }) => quoted(text)).join(', ')}`;
  return decide({}, agreeing !== undefined, evidence, { element: facts.at(-1)?.element });
}
