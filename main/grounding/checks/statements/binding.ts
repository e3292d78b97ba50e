// Whether a fact says what a statement's words say, and does not merely have those words in it.
import { isQuality } from '../../../language/grammar/claims/qualities.ts';
import { plain } from '../../words.ts';
import { containsPhrase } from '../compare.ts';
import { isInPassing } from '../mentions.ts';
import { isUnderWay, kindRuledIn } from '../reports.ts';
import type { Fact } from './facts.ts';
import { ASKING, IDLE_ENDINGS, QUALIFIERS, REQUESTS } from './lexicon.ts';
import { type ClaimedTerm, follows, isBareNumber, isParticular, type Term, termsOf } from './terms.ts';

/** A term of the statement, and its place among the terms of a fact. */
export interface Match {
  term: ClaimedTerm;
  at: number;
}

const MOST_SKIPPED = 4;
const MOST_OMITTED = 10;

const linkOf = ({ lead }: Term): string | undefined => lead.findLast((word) => /^(from|to|by)$/.test(word));

/** "Pets allowed: Yes" says what its label says. */
function answerIn({ terms, labelLength }: Fact): string | undefined {
  return labelLength > 0 && terms.length === labelLength + 1 ? terms.at(-1)?.key : undefined;
}

/** The terms of the fact that the statement leaves out. */
export function omittedFrom({ terms }: Fact, matches: Match[]): Term[] {
  return terms.filter((term, at) => !term.isAside && !matches.some((match) => match.at === at));
}

/** The small words of "Was $40", "From $20" and "Ready to be shipped" are the point. */
function dropsLead({ terms, labelLength }: Fact, { term, at }: Match): boolean {
  const shown = terms[at];
  const lead = shown?.lead.filter((word) => word !== ':').join(' ') ?? '';
  const isOpening = at === labelLength && (lead === 'was' || (lead === 'from' && /^\p{Sc}/u.test(shown?.key ?? '')));
  return (isOpening || lead.endsWith('to be')) && !term.lead.join(' ').includes(lead);
}

/** "Low stock" is not "in stock", and "started following you" is no status. */
function isOtherStatus(fact: Fact, { term, at }: Match, matches: Match[]): boolean {
  const link = term.lead.at(-1) ?? '';
  if (isQuality(`${link} ${term.text}`)) return at >= fact.labelLength && fact.terms[at]?.lead.at(-1) !== link;
  return at > 0 && isInPassing(fact.text, term.text) && !matches.some((match) => match.at === at - 1);
}

/** "Saved items", "Save your item", "0 items saved" and "Items are saved daily" do not say that the item is saved. */
function reportsNothing({ terms, text, labelLength }: Fact, matches: Match[]): boolean {
  const subject = matches.findLast(({ term }) => term.side === 'subject');
  const state = matches.find(({ term }) => term.side === 'predicate');
  const noun = subject && terms[subject.at];
  if (!subject || !state || !noun || matches.some(({ term }) => term.isFigure)) return false;
  const isFirst = state.at === labelLength && subject.at === state.at + 1;
  const isTitle = isFirst && /[^s]s$/.test(noun.text) && terms.slice(subject.at + 1).every(({ isAside }) => isAside);
  const isRequest = isFirst && follows(noun, /^your$/) && !/(ed|sent|paid)$/.test(terms[state.at]?.text ?? '');
  const all = kindRuledIn(plain(text).replace(/^[^:]*: /, ''));
  const isRule = all !== undefined && !matches.some(({ term }) => term.text === all);
  const [part, whole] = terms.slice(Math.max(0, subject.at - 2), subject.at).filter(({ isFigure }) => isFigure);
  return (
    isTitle || isRequest || isRule || (whole ? follows(whole, /^of$/) && whole.key !== part?.key : part?.key === '0')
  );
}

/** "Not paid", "Free shipping over $50" and "Delete Milk?" do not say that anything is paid, free or deleted. */
function isAsserted(fact: Fact, matches: Match[], terms: ClaimedTerm[]): boolean {
  const omitted = fact.terms.filter((_, at) => !matches.some((match) => match.at === at));
  if (omitted.some(({ key, text }) => key === 'no' || QUALIFIERS.has(text))) return false;
  if (matches.some((match) => dropsLead(fact, match) || isOtherStatus(fact, match, matches))) return false;
  const isUnfinished = ({ term, at }: Match): boolean =>
    omitted.some((figure) => figure === fact.terms[at - 1] && isUnderWay(figure.text, term.text));
  if (reportsNothing(fact, matches) || matches.some(isUnfinished)) return false;
  const isAsked = terms.some(({ text }) => ASKING.has(text) || /^(say|says|saying|reads|message|error)$/.test(text));
  const first = fact.terms[fact.labelLength];
  const isRequest = first && omitted.includes(first) && REQUESTS.has(first.text);
  const isQuestion = fact.text.endsWith('?') && omitted.length > 0;
  return isAsked || !(isRequest || isQuestion);
}

const isQuotedIn = ({ text }: Fact, { quote = '', isFigure }: ClaimedTerm): boolean =>
  containsPhrase(text, quote) || (isFigure && termsOf(quote).length === 1);

/** "Total savings" is not the total, nor "Ann Lee" the same as "Ann". */
function isWhole(fact: Fact, matches: Match[]): boolean {
  const isLoose = (at: number, joint: number): boolean => {
    const neighbour = fact.terms[at];
    return (
      neighbour !== undefined &&
      !neighbour.isFigure &&
      fact.terms[joint]?.lead.every((word) => word === '/' && fact.terms[joint - 2]?.isFigure) === true &&
      !matches.some((match) => match.at === at)
    );
  };
  return matches.every(({ term, at }, nth) => {
    if (term.isJoined && matches[nth - 1]?.at !== at - 1 && answerIn(fact) !== 'no') return false;
    if (term.quote && !isQuotedIn(fact, term)) return false;
    if (term.quote && term.isComplement)
      return omittedFrom(fact, matches).every((other) => fact.terms.indexOf(other) < fact.labelLength);
    if (term.isFigure)
      return (
        !isBareNumber(term) ||
        isWholeOf(fact, at) ||
        (fact.terms[at + 1]?.isCapitalised && term.key.length > 3) ||
        !isLoose(at + 1, at + 1) ||
        matches.some((other) => other.at > at)
      );
    if (term.isComplement && isLoose(at - 1, at)) return false;
    const isFirstName = term.side === 'subject' && term.isCapitalised && Boolean(fact.terms[at + 1]?.isCapitalised);
    const mayGoOn = (isFirstName && at >= fact.labelLength) || IDLE_ENDINGS.has(fact.terms[at + 1]?.text ?? '');
    return mayGoOn || !isLoose(at + 1, at + 1);
  });
}

/** Who did what to whom, and which figure is which, goes by order. */
function keepsOrder(fact: Fact, matches: Match[]): boolean {
  return matches.every(({ term, at }, nth) => {
    const shown = fact.terms[at];
    const [link, shownLink] = [linkOf(term), shown && linkOf(shown)];
    const next = fact.terms[at + 1];
    if (link && shownLink && link !== shownLink) return false;
    // "Bob invited Ann" is not "Bob was invited by Ann".
    const [doer, deed] = [matches[nth - 2], matches[nth - 1]];
    const isDoneBy =
      doer?.term.isCapitalised && doer.at === at - 2 && deed?.at === at - 1 && deed.term.text.endsWith('ed');
    if (isDoneBy && term.isCapitalised && (link === 'by') !== (shownLink === 'by')) return false;
    if (link === 'to' && !shownLink && next && linkOf(next) === 'to') return false;
    const isName = (match: Match): boolean => isParticular(match.term) && match.at >= fact.labelLength;
    return matches.slice(nth + 1).every((later) => {
      if (later.at > at)
        return !(at < fact.labelLength && later.at >= fact.labelLength && isLabelLike(later.term, term));
      if (
        at < fact.labelLength ||
        fact.terms[0]?.key === 'hello' ||
        (shownLink === 'by' && !link && !isParticular(later.term))
      )
        return true;
      if (term.isFigure !== later.term.isFigure && !(isName(later) && isName({ term, at }))) return true;
      if (later.at < fact.labelLength && at >= fact.labelLength) return !isLabelLike(term, later.term);
      return !isParticular(term) && !isParticular(later.term);
    });
  });
}

/** In a stack of labels and values, each value also stands over the next label. */
function isLabelLike(value: ClaimedTerm, label: ClaimedTerm): boolean {
  return !isParticular(value) && follows(value, /^(the|my)$/) && isParticular(label);
}

/** What Leo owes, or has paid, is not said of me. */
function isOthers({ text, terms, labelLength }: Fact, matches: Match[], [opening]: ClaimedTerm[]): boolean {
  const isName = (term: Term, at: number): boolean =>
    term.isCapitalised &&
    at >= labelLength &&
    !matches.some((match) => match.at === at) &&
    (linkOf(term) === 'by' || matches.some((match) => match.at === at + 1 && !match.term.isFigure));
  // "Leo invited you" is done to me.
  const isDoneToMe = /\p{L}(ed|ing|s) you\b/u.test(text) && matches.some(({ at }) => at === 0);
  const isMine = opening !== undefined && follows(opening, /^(i|ive|im|we|weve|you)$/);
  return isMine && (terms.some(isName) || (isDoneToMe && !follows(opening, /^(am|was|were|been|im)$/)));
}

/** The "15" of "3 of 15" is a whole, which says nothing without its part, unless it counts what is being shown. */
function isWholeOf(fact: Fact, at: number): boolean {
  const term = fact.terms[at];
  return Boolean(
    term?.isFigure &&
    follows(term, /^(of|\/)$/) &&
    fact.terms.slice(Math.max(0, at - 2), at).some((part) => part.isFigure),
  );
}

/** Each figure is the one that goes with the words beside it in the statement. */
function bindsFigures(fact: Fact, matches: Match[]): boolean {
  const others = [...fact.terms.keys()].filter(
    (at) => fact.terms[at]?.isFigure && !matches.some((match) => match.at === at),
  );
  return matches.every(({ term, at }, nth) => {
    if (!term.isFigure) return true;
    const words = [matches[nth - 1], matches[nth + 1]].filter((match) => match && !match.term.isFigure);
    const isAlone = isWholeOf(fact, at) && others.some((other) => other < at && other >= at - 2);
    if (isAlone && !fact.terms.some(({ text }) => text === 'showing')) return false;
    const rivals = others.filter((other) => !isWholeOf(fact, other) && !fact.terms[other]?.isAside);
    if (words.length === 0) return rivals.length === 0 || matches.length > 1;
    return words.every((word) => {
      const place = word?.at ?? 0;
      if (rivals.some((other) => (other - place) * (other - at) < 0)) return false;
      const isBetween = rivals.some((other) => (other - place) * (at - place) < 0);
      return !isBetween || place < at === (word === matches[nth - 1]);
    });
  });
}

export function bearsOut(fact: Fact, matches: Match[], terms: ClaimedTerm[]): boolean {
  return (
    (answerIn(fact) === 'yes'
      ? omittedFrom(fact, matches).length <= 1
      : matches.some(({ at }) => at >= fact.labelLength)) &&
    Math.max(...matches.map(({ at }) => at)) < matches.length + fact.labelLength + MOST_SKIPPED &&
    omittedFrom(fact, matches).length <= MOST_OMITTED &&
    isAsserted(fact, matches, terms) &&
    !isOthers(fact, matches, terms) &&
    isWhole(fact, matches) &&
    keepsOrder(fact, matches) &&
    bindsFigures(fact, matches)
  );
}
