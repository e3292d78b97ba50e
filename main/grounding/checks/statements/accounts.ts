// How a word of a statement is accounted for, when the facts that bear the statement out do not have it.
import type { ElementState } from '../../../domain/check.ts';
import type { Element } from '../../../domain/screen.ts';
import { isQuality } from '../../../language/grammar/claims/qualities.ts';
import { CONTENT_NOUNS, ROLE_NOUNS } from '../../../language/target-lexicon.ts';
import { isToggle, isWording, type Layout, once } from '../../layout.ts';
import { mentions } from '../../members.ts';
import { inRivalRows, sectionEnd } from '../../relations.ts';
import { seriesWith } from '../../series.ts';
import { heightOf } from '../../space.ts';
import { wordingOfCode } from '../../words.ts';
import { contentOf } from '../areas.ts';
import { containsPhrase } from '../compare.ts';
import { STATE_ADJECTIVES, stateOf } from '../element-states.ts';
import { errorsOn } from '../messages.ts';
import { dialogOn } from '../overlays.ts';
import { listedRowOf } from '../passages.ts';
import { type Title, titlesOf } from '../screens.ts';
import { singularOf } from '../things/nouns.ts';
import { type Fact, isRowTitle, regionOf } from './facts.ts';
import { ASKING, MONEY_WORDS, OUTGOING, PIECE_NOUNS, SWEEPING, UNNAMED_VALUES } from './lexicon.ts';
import { type ClaimedTerm, isBareNumber, isLightVerb, kindOf, type Term, termsOf } from './terms.ts';

export type Account =
  /** It claims nothing. */
  | 'idle'
  /** A heading over the facts, the screen's title or the developer's name for them has it. */
  | 'setting'
  /** It is the kind of control, or of overlay, that they are on. */
  | 'control'
  | 'container'
  /** It says what sort of value or thing they are, which only holds if they do not say so in other words. */
  | 'sort'
  | 'state';

/** A statement, and what has been found for some of its terms. */
export interface Support {
  layout: Layout;
  terms: ClaimedTerm[];
  facts: Fact[];
  /** For each term, the screen's own. */
  shown: (Term | undefined)[];
}

const FIGURE_NOUNS: Record<string, RegExp> = {
  number: /^(count|counter|number|total|times|day)$/,
  code: /^(number|code|id|reference)$/,
  date: /^(date|dated|day)$/,
  time: /^(time|date)$/,
  email: /^(email|address)$/,
  share: /^(percentage|rate|discount)$/,
};

const titlesOn = once(titlesOf);

const contentSetOf = once((layout: Layout) => new Set(contentOf(layout)));

/** What the headings over an element, and the developer, call it or the place where it is. */
function settingOf(layout: Layout, element: Element | undefined): string[] {
  if (!element) return [];
  const heading = layout.elements.findLast(
    (above) =>
      above.role === 'heading' &&
      above.index < element.index &&
      !above.covered &&
      !inRivalRows(layout, above, element) &&
      sectionEnd(layout, above) > element.index,
  );
  const names = [heading?.name];
  for (let part: Element | undefined = element, depth = 0; part; part = layout.parentOf(part), depth++) {
    if (part !== element && ['group', 'list', 'form', 'dialog'].includes(part.role)) names.push(part.name);
    if (depth < 2) names.push(part.text && part.name, wordingOfCode(`${part.id ?? ''} ${part.clues ?? ''}`).plain);
  }
  // The caption of a set of choices stands before the first.
  const [choice] = seriesWith(layout, element)?.isBar ? (seriesWith(layout, element)?.members ?? []) : [];
  const caption = choice && layout.elements.slice(Math.max(0, choice.index - 2), choice.index).findLast(isWording);
  // The first of several like headings is not over the others.
  const isOver = ({ element: title }: Title): boolean =>
    !heading || title?.role !== 'heading' || heightOf(title.bounds) > heightOf(heading.bounds);
  const titles = contentSetOf(layout).has(element) ? titlesOn(layout).filter(isOver) : [];
  return [...names, caption?.name, ...titles.map(({ text }) => text)].flatMap((name) => name || []);
}

function isSetting(name: string, term: ClaimedTerm): boolean {
  const keys = termsOf(name).map(({ key }) => key);
  return !keys.includes('no') && (term.quote ? containsPhrase(name, term.quote) : keys.includes(term.key));
}

function byRole({ layout, facts }: Support, noun: string): Account | undefined {
  const isIn = (test: (element: Element) => boolean): boolean =>
    facts.every(({ element }) => element && layout.closest(element, test));
  if (/^(error|warning|validation)$/.test(noun))
    return isIn((part) => errorsOn(layout).includes(part)) ? 'container' : undefined;
  if (/^(header|toolbar)$/.test(noun))
    return facts.every(
      ({ element }) => element && !listedRowOf(layout, element) && element.bounds[3] < layout.screen.size.height / 6,
    )
      ? 'container'
      : undefined;
  const roles = ROLE_NOUNS.get(noun === 'notification' ? 'toast' : noun) ?? [];
  if (roles.includes('alert') && facts.every(({ element }) => !element)) return 'container';
  if (roles.includes('dialog') && isIn((part) => part === dialogOn(layout))) return 'container';
  if (
    facts.some(
      ({ control }) => control && (noun === 'option' || (control.role !== 'row' && roles.includes(control.role))),
    )
  )
    return 'control';
  const isContainer = isIn(({ role }) => role !== 'text' && role !== 'group' && roles.includes(role));
  const isList = roles[0] === 'list' && facts.every(({ element }) => element && listedRowOf(layout, element));
  return isContainer || isList ? 'container' : undefined;
}

function stateNamedBy(term: ClaimedTerm): { state: ElementState; negated: boolean } | undefined {
  return term.quote || term.isFigure ? undefined : STATE_ADJECTIVES.get(term.text);
}

/** Whether the control that the facts name, or the one box of their row, is in the state. */
export function isInState({ layout, facts }: Support, term: ClaimedTerm): boolean | undefined {
  const named = stateNamedBy(term);
  const controls = new Set(facts.flatMap(({ control }) => control ?? []));
  const boxes = facts[0]?.element ? regionOf(layout, facts[0].element).filter(isToggle) : [];
  const [control, other] = controls.size > 0 ? controls : boxes;
  // A tab can be opened whether or not what it is named after is enabled.
  const isMute = named?.state === 'enabled' && control?.role === 'tab';
  const isSo = named && control && !other && !isMute ? stateOf(layout, control, named.state) : undefined;
  return isSo === undefined ? undefined : isSo !== named?.negated;
}

/** Where the screen has a "Status", a status elsewhere is not the one that is meant. */
const isLabelOn = (layout: Layout, noun: string): boolean =>
  layout.elements.some(({ name, covered }) => !covered && name.split(':')[0]?.trim().toLowerCase() === noun);

function isBesideFound({ terms, shown }: Support, at: number): boolean {
  return Boolean(
    (shown[at - 1] && terms[at]?.lead.length === 0) || (shown[at + 1] && terms[at + 1]?.lead.length === 0),
  );
}

function isSortOf(support: Support, at: number, noun: string): boolean {
  const { layout, terms, shown } = support;
  const term = terms[at];
  const figures = shown.filter((each) => each?.isFigure).flatMap((each) => each ?? []);
  const kinds = figures.map(kindOf);
  // Any sum may be a payment, but only one with a minus is taken off.
  if (/^(discount|saving|coupon)$/.test(noun)) return figures.some(({ key }) => key.startsWith('-'));
  if (kinds.includes('money') && (MONEY_WORDS.has(noun) || OUTGOING.has(noun)))
    return !OUTGOING.has(noun) || !figures.some(({ key }) => key.startsWith('+'));
  if (kinds.some((kind) => FIGURE_NOUNS[kind]?.test(term?.text ?? ''))) return !isLabelOn(layout, noun);
  if (figures.some(({ key }) => key.startsWith({ up: '+', down: '-' }[noun] ?? ' '))) return true;
  const isNamed = isBesideFound(support, at) || term?.side === 'subject';
  if (UNNAMED_VALUES.has(noun)) return isNamed && !isLabelOn(layout, noun);
  // "The Rent payment" is the row called Rent, but "3 payments" are not any three.
  const previous = terms[at - 1];
  const isCounted = previous && isBareNumber(previous) && !terms[at - 2]?.isCapitalised;
  if (!isNamed || !CONTENT_NOUNS.has(noun) || noun !== term?.text || term.isCapitalised || isCounted) return false;
  // Nor is "Deep Dish" the dish called Deep.
  const isInName = (title: Element): boolean =>
    termsOf(title.name)
      .slice(1)
      .some(({ text }) => text === noun);
  return !layout.elements.some((title) => isInName(title) && isRowTitle(layout, title));
}

/** Undefined if nothing accounts for the term. */
export function accountFor(support: Support, at: number): Account | undefined {
  const { layout, terms, facts } = support;
  const term = terms[at];
  if (!term || term.isFigure || term.key === 'no' || SWEEPING.has(term.text)) return undefined;
  const noun = singularOf(term.text);
  // A capital may only begin the sentence.
  const isName = term.quote || term.isJoined || terms[at + 1]?.isJoined || (term.isCapitalised && at > 0);
  if (!isName) {
    if (isLightVerb(term, at) || ASKING.has(term.text)) return 'idle';
    if (stateNamedBy(term)) return isInState(support, term) === undefined ? undefined : 'state';
    const role = byRole(support, noun);
    if (role) return role;
  }
  const isLast = at === terms.length - 1;
  const isTopic =
    term.isPlace ||
    (!isQuality(term.text) && (term.side ? term.side === 'subject' : !isLast)) ||
    (!isName && term.lead.length === 0 && support.shown[at - 1] !== undefined && CONTENT_NOUNS.has(noun));
  if (isTopic && facts.some(({ element }) => settingOf(layout, element).some((name) => isSetting(name, term))))
    return 'setting';
  if (isName) return undefined;
  // "Seat B3" is the button B3, on a screen that speaks of seats.
  const isSorted = terms[at + 1]?.lead.length === 0 && support.shown[at + 1]?.isFigure && facts[0]?.isOffer;
  if (isSorted && mentions(layout, noun)) return 'setting';
  // "The Sale badge" is the text Sale, but "has a badge" claims one.
  const isAttached = term.side !== 'predicate' || term.isPlace || isBesideFound(support, at);
  // "The Orders screen" is not any that has the word.
  const isScreenName =
    /^(screen|page)$/.test(noun) &&
    ((term.lead.length === 0 && support.shown[at - 1] !== undefined) || (!term.isPlace && terms[at + 1]?.isComplement));
  if (isScreenName && !facts.some(({ element }) => titlesOn(layout).some((title) => title.element === element)))
    return undefined;
  // "Email banners" are not the switch Email.
  const isSwitched = noun !== term.text && facts.some(({ control }) => control && isToggle(control));
  // Nor is a tab its own badge.
  const isOnControl = noun === 'badge' && /^(tab|icon|button)$/.test(terms[at - 1]?.text ?? '');
  if (PIECE_NOUNS.has(noun) && isAttached && !isSwitched && !isOnControl) return 'idle';
  if (/^(app|system|user)$/.test(noun) && at === 0 && (terms[1]?.lead.length || terms[1]?.side === 'predicate'))
    return 'idle';
  return isSortOf(support, at, noun) ? 'sort' : undefined;
}
