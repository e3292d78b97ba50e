// Claims that one, all, none or so many of the things on a screen have some traits.
import type { Bound, Trait } from '../../../domain/check.ts';
import type { Element, Screen } from '../../../domain/screen.ts';
import type { Target } from '../../../domain/target.ts';
import type { Filled } from '../../../domain/text.ts';
import { CONTENT_NOUNS } from '../../../language/target-lexicon.ts';
import { openEntryOn } from '../../articles.ts';
import { findAll } from '../../ground.ts';
import { hasControlRole, type Layout } from '../../layout.ts';
import { plain } from '../../words.ts';
import { wasWritten } from '../absence.ts';
import { areaOf, confine, contentOf, isAnyList } from '../areas.ts';
import { cardIn, namesOfRow } from '../cards.ts';
import { containsPhrase, indexOfPhrase } from '../compare.ts';
import { namesValue } from '../holdings.ts';
import { isInPassing, speaksOfKind } from '../mentions.ts';
import { isMisnamed } from '../misnamed.ts';
import { saysEmpty } from '../notices.ts';
import { findPassages, isUnchosen, listedRowOf, type Passage } from '../passages.ts';
import { headingsOf } from '../screens.ts';
import { regionOf } from '../statements/facts.ts';
import {
  type CheckOf,
  decide,
  isWorded,
  missing,
  quoted,
  unclear,
  undecidable,
  type Verdict,
  wordsOfTarget,
} from '../verdict.ts';
import { namesBar } from '../unmarked-areas.ts';
import { findCollection } from './collections.ts';
import { entriesIn } from './entries.ts';
import { headOf, isCommonNoun } from './nouns.ts';
import { findAllTraits, select, type Selection } from './selection.ts';
import { bearing, listOf, nameOf, type Thing, thingAt, wholeOf, wordsOn } from './thing.ts';

type Claim = CheckOf<'traits'>;

const INTENT = /\b(sending|paying|placing|about to|will be)\b/i;

export function isWithin({ comparison, expected }: Filled<Bound>, count: number): boolean {
  const bound = Number(expected);
  return comparison === 'exactly' ? count === bound : comparison === 'atLeast' ? count >= bound : count <= bound;
}

/** "At least 2" and "more than 2" stay true however many more there are. */
export const isOpenEnded = ({ comparison, negated }: Filled<Bound> & { negated?: boolean }): boolean =>
  comparison === (negated ? 'atMost' : 'atLeast');

export const isNone = (quantity: Claim['quantity']): boolean =>
  typeof quantity === 'object' && quantity.expected === '0';

/** Android lists only the rows that are on its screen. */
export function mayGoOn(layout: Layout, rows: Element[]): boolean {
  return layout.screen.platform === 'android' && rows.some((row) => layout.parentOf(row)?.scrollable);
}

/** The line "Booking reference" is not the booking. */
function isPropertyOf(thing: Thing, words: string): boolean {
  const [label = '', ...values] = wordsOn(thing);
  const [, noun, property = ''] = /^(\p{L}+) (\p{L}+):?$/u.exec(plain(label)) ?? [];
  return words === `the ${noun}` && values.length === 1 && (namesValue(property) || /^(reference|id)$/.test(property));
}

const beginsWith = ({ role, name }: Element, words: string): boolean =>
  role === 'text' && indexOfPhrase(plain(name), plain(words).replace(/^the /, '')) === 0;

/** What a phrase names by itself: "Rent", "the dialog", "the order summary". */
function thingsAt(layout: Layout, target: Filled<Target>, inner: Filled<Target>, area: Element[]): Thing[] {
  const among = new Set(area);
  const words = wordsOfTarget(inner);
  const written = findPassages(layout, area, words).filter(({ text }) => plain(text) === plain(words));
  const found =
    written.length > 0
      ? written.map(({ element }) => element)
      : findAll(target, layout.screen, 'read').filter(
          (element) =>
            among.has(element) &&
            !isMisnamed(layout, element, inner) &&
            !(element.role === 'text' && speaksOfKind(inner, element.name)),
        );
  const isPlace = found.every(
    (element) =>
      element.role === 'heading' || headingsOf(layout).includes(element) || layout.ownerOf(element)?.role === 'link',
  );
  const isOneOfList = found.length > 1 && CONTENT_NOUNS.has(words.replace(/^the /, '')) && words.startsWith('the ');
  const open = isOneOfList ? openEntryOn(layout) : undefined;
  if (open) return [wholeOf(layout, open.pane)];
  const parts = (isPlace || words === 'the menu') && /^(the|my) /i.test(words) ? areaOf(layout, target) : undefined;
  if (parts?.[0]) return [{ element: parts[0], parts }];
  // A link in a menu only leads to the thing.
  const own = found.filter((element) => !layout.closest(element, ({ role }) => role === 'navigation'));
  const things = (own.length > 0 ? own : found).map((element) =>
    thingAt(layout, cardIn(layout, element, namesOfRow(inner))),
  );
  return [...Map.groupBy(things, ({ element }) => element).values()].flatMap((same) => same.slice(0, 1));
}

/** On a screen that is about one order, "the order" is the whole screen, less what it lists. */
function screenAsThing(layout: Layout, { listing, traits }: Claim): Thing[] {
  if (!listing || listing.label || listing.rank || listing.traits.length > 0) return [];
  const isWhole =
    isCommonNoun(listing.noun) ||
    /\b(summary|details|overview|review|step|info|profile|confirmation)$/.test(listing.noun);
  const isTold = traits.every((trait) => trait.kind === 'quality' || (trait.kind === 'value' && trait.name));
  // The lines of a summary are the screen's own.
  const parts = contentOf(layout).filter(
    (element) => layout.labelsIn(listedRowOf(layout, element) ?? element) <= 2 || !listedRowOf(layout, element),
  );
  // The rent is told by the row called Rent, not by another sum.
  const names = traits.flatMap((trait) => (trait.kind === 'value' && trait.name ? [trait.name] : []));
  const isListed = (name: string): boolean => {
    const labels = contentOf(layout).filter((label) => plain(label.name) === name);
    return labels.length > 0 && !labels.some((label) => parts.includes(label));
  };
  return isWhole && isTold && !names.some(isListed) && parts[0] ? [{ element: parts[0], parts }] : [];
}

function withProperty(traits: Filled<Trait>[], name: string | undefined): Filled<Trait>[] {
  return traits.map((trait) => {
    if (name && trait.kind === 'quality')
      return { kind: 'value', name, comparison: 'equals', expected: trait.words, negated: trait.negated };
    return name && trait.kind === 'value' ? { ...trait, name: trait.name ?? name } : trait;
  });
}

/** "Last name" and "All Mail" are labels before they are a rank or a quantity, as "Marketing emails" is one row's title. */
function isLabel(layout: Layout, area: Element[], words: string, { quantity, traits }: Claim): boolean {
  const isDenial = isNone(quantity) && traits.length === 0;
  const bare = plain(words).replace(/^the /, '');
  // The tab Devices does not make a label of "no devices".
  if (quantity && /^\p{Ll}+s$/u.test(words)) return false;
  // "I do not see Alerts" is about that word, unless it heads a list that says it is empty.
  const isWritten = !quantity || (isDenial && /^\p{Lu}/u.test(words) && !area.some(saysEmpty));
  return area.some(
    (element) => plain(element.name || (element.hint ?? '')) === bare && (isWritten || layout.ownerOf(element)),
  );
}

export function checkTraits(check: Claim, layout: Layout, before?: Screen): Verdict {
  const { inner, scope, area } = confine(layout, check.target);
  const { listing, quantity, traits, negated } = check;
  const words = wordsOfTarget(inner);
  if (!area) return missing(layout, scope ?? inner);
  const wasLabel = (): boolean =>
    /^\p{Lu}/u.test(words) && traits.length === 0 && !isCommonNoun(headOf(words)) && wasWritten(words, before);
  const isCutLabel =
    isWorded(check, /^all \S+ is\b/i) && area.some(({ name }) => plain(name) === `all ${plain(words)}`);
  if (
    isCutLabel ||
    (namesBar(words) && check.otherwise) ||
    ((quantity || listing?.rank) && check.otherwise && (wasLabel() || isLabel(layout, area, words, check)))
  )
    return { ...unclear(`${quoted(words)} is a label on the screen`), isMisread: true };

  // "No tip" is one of the tips.
  const denial =
    isNone(quantity) && traits.some(({ kind }) => kind === 'state')
      ? area.find((element) => layout.ownerOf(element) && plain(element.name) === `no ${plain(words)}`)
      : undefined;
  if (denial) return checkOne(check, layout, { things: [thingAt(layout, denial)], all: [] });
  if (quantity) {
    const isVague = traits.length === 0 && quantity !== 'all' && isOpenEnded({ ...quantity, negated });
    const selection = listing && select(layout, area, listing, isVague);
    // Whatever phones are, no Vestel phones are listed if no row says Vestel.
    const rows = !selection && listing?.label && isNone(quantity) && traits.length === 0 ? entriesIn(layout, area) : [];
    if (rows.length > 0 && listing?.label && bearing(layout, rows, listing.label).length === 0)
      return decide(check, true, `None of the ${rows.length} listed says ${quoted(listing.label)}`, {
        byAbsence: true,
      });
    if (!selection) return unclear(`There is no telling which elements are ${quoted(listing?.noun ?? words)}`);
    return 'doubt' in selection ? undecidable(selection.doubt) : checkMany(check, quantity, layout, selection);
  }

  const isNarrowed = listing?.rank !== undefined || Boolean(listing?.traits.length);
  const isWritten = (): boolean =>
    isLabel(layout, area, words, check) ||
    namesOfRow(inner).some(
      (name) => words.endsWith(' row') && name !== listing?.label && isLabel(layout, area, name, check),
    ) ||
    (/^\p{Lu}/u.test(words) && area.some(({ name }) => name.startsWith(`${words} `)));
  const isNamed =
    namesBar(words) || (!isNarrowed && (isAnyList(inner) || (listing?.label !== undefined && isWritten())));
  const selection = listing && !isNamed ? select(layout, area, listing) : undefined;
  if (selection && 'doubt' in selection && isNarrowed) return undecidable(selection.doubt);
  if (selection && 'things' in selection) {
    const { length } = selection.things;
    // "The size" is not one of the sizes that are merely on offer.
    const isOffered = ({ element }: Thing): boolean => !isNarrowed && !listing?.label && isUnchosen(layout, element);
    // "The last backup" is told of by the line that begins so, and is not the last of some other things.
    const isToldElsewhere = ({ element }: Thing): boolean =>
      listing?.rank !== undefined && element.role !== 'row' && area.some((text) => beginsWith(text, words));
    const isOther = selection.things.some(
      (thing) => isPropertyOf(thing, words) || isOffered(thing) || isToldElsewhere(thing),
    );
    if ((length === 1 && !isOther) || (length > 1 && (isNarrowed || listing?.label !== undefined)))
      return checkOne(check, layout, selection);
    if (listing?.rank) return { ...missing(layout, check.target), isUnfound: selection.all.length > 0 };
  }
  const figures = listing?.traits.filter((trait) => trait.kind === 'value' && /\d/.test(trait.expected)) ?? [];
  const named = thingsAt(layout, check.target, inner, area).filter(
    (thing) => !isPropertyOf(thing, words) && findAllTraits(layout, thing, figures, []).has !== false,
  );
  const things = named.length > 0 || scope ? named : screenAsThing(layout, check);
  return things.length > 0 ? checkOne(check, layout, { things, all: [] }) : missing(layout, check.target);
}

/** A thing may have been taken too narrowly, so what is denied of it must not stand in its title or round it either. */
function saidNearby(
  layout: Layout,
  { element, parts }: Thing,
  traits: Filled<Trait>[],
  words: string,
): Passage | undefined {
  // "The order" may be what the whole screen is about.
  const around = /^(the|my) \p{Ll}+$/u.test(words) ? contentOf(layout) : regionOf(layout, element);
  const isFree = (text: Element): boolean =>
    !hasControlRole(layout.ownerOf(text) ?? text) && !isUnchosen(layout, text, ['radio', 'checkbox']);
  const others = around.filter((text) => isFree(text) && !parts.includes(text));
  return traits.flatMap((trait) => {
    if (!trait.negated) return [];
    if (trait.kind === 'value')
      return trait.comparison === 'equals' && around !== contentOf(layout)
        ? findPassages(layout, others, trait.expected)
        : [];
    const status = trait.kind === 'quality' && !containsPhrase(words, trait.words) ? trait.words : '';
    const texts = [
      ...others,
      ...parts.filter((text) => isFree(text) && containsPhrase(text.name, words.replace(/^the /, ''))),
    ];
    return findPassages(layout, status ? texts : [], status).filter(({ text }) => !isInPassing(text, status));
  })[0];
}

function checkOne(check: Claim, layout: Layout, { things, all, property }: Selection): Verdict {
  const traits = withProperty(check.traits, property);
  const findings = things.map((thing) => ({ thing, ...findAllTraits(layout, thing, traits, all) }));
  // A name may also be a heading or a label that tells nothing.
  const known = findings.filter(({ has, thing }) => has !== undefined || listedRowOf(layout, thing.element));
  const words = wordsOfTarget(check.target);
  const [first] = known.length > 0 ? known : findings;
  const elements = things.map(({ element }) => element);
  if (!first || known.some(({ has }) => has !== first.has))
    return undecidable(`${quoted(words)} could be any of ${known.length} things, and they differ`, elements);
  const evidence = `${quoted(words)} ${first.evidence}`;
  if (first.has === undefined) return unclear(`${evidence}, which does not settle it`, elements);
  // A label that was found without its value denies nothing.
  const isBareLabel = namesValue(words) && wordsOn(first.thing).every((text) => plain(text) === plain(words));
  if (isBareLabel && traits.some(({ negated, kind }) => negated && kind !== 'state'))
    return unclear(evidence, elements);
  const isDone = isWorded(check, /\b(was|were|been) (sent|paid|placed|booked|received)\b/);
  const intent = first.has && isDone ? wordsOn(first.thing).find((text) => INTENT.test(text)) : undefined;
  if (intent) return undecidable(`${quoted(intent)} does not say that it has happened`, elements);
  const said = first.has ? saidNearby(layout, first.thing, traits, words) : undefined;
  if (said) return undecidable(`${quoted(said.text)} is on the screen, and may be said of ${words}`, [said.element]);
  return decide(check, first.has, evidence, {
    element: first.thing.element,
    byAbsence: traits.some(({ negated }) => negated),
    isUnfound: first.isUnfound,
  });
}

function checkMany(
  check: Claim,
  quantity: 'all' | Filled<Bound>,
  layout: Layout,
  { things, all, property }: Selection,
): Verdict {
  const words = wordsOfTarget(check.target);
  if (quantity !== 'all' && !/^\d+$/.test(quantity.expected.trim()))
    return undecidable(`${quoted(quantity.expected)} is not a number of things`);
  // Of things that are not there, neither "all" nor "none" says anything.
  if (
    things.length === 0 &&
    (quantity === 'all' || (all.length === 0 && check.traits.some(({ kind }) => kind === 'state')))
  )
    return missing(layout, check.target);
  const traits = withProperty(check.traits, property);
  const findings = things.map((thing) => ({ thing, ...findAllTraits(layout, thing, traits, all) }));
  const having = findings.filter(({ has }) => has);
  const unknown = findings.filter(({ has }) => has === undefined);
  const fits = (count: number): boolean => (quantity === 'all' ? count === things.length : isWithin(quantity, count));
  const outcomes = new Set(Array.from({ length: unknown.length + 1 }, (_, more) => fits(having.length + more)));
  const told = ({ thing, evidence }: (typeof findings)[number]): string =>
    `${nameOf(layout, thing)} ${evidence}`.trim();
  if (unknown[0] && outcomes.size > 1)
    return undecidable(`${told(unknown[0])}, which does not settle it`, [unknown[0].thing.element]);

  const isTrue = fits(having.length);
  const isSeen = quantity !== 'all' && isOpenEnded({ ...quantity, negated: check.negated });
  const isShort =
    quantity !== 'all' && quantity.expected !== '0' && having.length < Number(quantity.expected) + Number(!isSeen);
  if (
    isShort &&
    mayGoOn(
      layout,
      all.map(({ element }) => element),
    )
  )
    return undecidable(
      `Only ${having.length} of the rows on the screen fit ${quoted(words)}, and more may be scrolled away`,
    );
  const telling = quantity === 'all' || having.length === 0 ? findings.find(({ has }) => has === false) : undefined;
  const names = listOf(having.map(({ thing }) => nameOf(layout, thing)));
  const tally = `It is true of ${having.length} of the ${Math.max(things.length, traits.length > 0 ? 0 : all.length)} listed`;
  const evidence = telling ? `${tally}: ${told(telling)}` : names ? `${tally}: ${names}` : tally;
  return decide(check, isTrue, evidence, {
    element: (telling ?? having[0])?.thing.element,
    byAbsence: !isSeen,
    isUnfound: things.length === 0 && Boolean(check.listing?.label ?? (check.listing?.traits.length || all.length > 0)),
  });
}

export function checkDistinct(check: CheckOf<'distinct'>, layout: Layout): Verdict {
  const { inner, area = [] } = confine(layout, check.target);
  const things = findCollection(layout, area, wordsOfTarget(inner))?.things ?? [];
  if (things.length === 0) return missing(layout, check.target);
  const twins = [...Map.groupBy(things, (thing) => nameOf(layout, thing)).values()].find(({ length }) => length > 1);
  const [first, second] = twins ?? [];
  if (!first || !second)
    return decide(check, true, `The ${things.length} listed things have different names`, { byAbsence: true });
  const evidence = `${nameOf(layout, first)} is listed ${twins?.length} times`;
  const isSame = wordsOn(first).join() === wordsOn(second).join();
  return isSame
    ? decide(check, false, evidence, { element: second.element })
    : undecidable(`${evidence}, with different details`);
}
