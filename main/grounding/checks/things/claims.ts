// Claims that one, all, none or so many of the things on a screen have some traits.
import type { Bound, Trait } from '../../../domain/check.ts';
import type { Element } from '../../../domain/screen.ts';
import type { Target } from '../../../domain/target.ts';
import type { Filled } from '../../../domain/text.ts';
import { findAll } from '../../ground.ts';
import { isEntry, type Layout } from '../../layout.ts';
import { plain } from '../../words.ts';
import { areaOf, contentOf, isAnyList, splitScope } from '../areas.ts';
import { findPassages } from '../passages.ts';
import {
  type CheckOf,
  decide,
  missing,
  quoted,
  unclear,
  undecidable,
  type Verdict,
  wordsOfTarget,
} from '../verdict.ts';
import { findCollection, isCommonNoun } from './collections.ts';
import { findAllTraits, select, type Selection } from './selection.ts';
import { listOf, nameOf, type Thing, thingAt, wordsOn } from './thing.ts';

type Claim = CheckOf<'traits'>;

export function isWithin({ comparison, expected }: Filled<Bound>, count: number): boolean {
  const bound = Number(expected);
  return comparison === 'exactly' ? count === bound : comparison === 'atLeast' ? count >= bound : count <= bound;
}

/** "At least 2" and "more than 2" stay true however many more there are. */
export const isOpenEnded = ({ comparison, negated }: Filled<Bound> & { negated?: boolean }): boolean =>
  comparison === (negated ? 'atMost' : 'atLeast');

/** Android lists only the rows that are on its screen. */
export function mayGoOn(layout: Layout, rows: Element[]): boolean {
  return layout.screen.platform === 'android' && rows.some((row) => layout.parentOf(row)?.scrollable);
}

/** What a phrase names by itself: "Rent", "the dialog", "the order summary". */
function thingsAt(layout: Layout, target: Filled<Target>, area: Element[]): Thing[] {
  const among = new Set(area);
  const { inner } = splitScope(target);
  const words = wordsOfTarget(inner);
  const written = findPassages(layout, area, words).filter(({ text }) => plain(text) === plain(words));
  const found =
    written.length > 0
      ? written.map(({ element }) => element)
      : findAll(target, layout.screen, 'read').filter((element) => among.has(element));
  const isPlace = found.every((element) => element.role === 'heading' || layout.ownerOf(element)?.role === 'link');
  const parts = isPlace && /^(the|my) /i.test(words) ? areaOf(layout, target) : undefined;
  if (parts?.[0]) return [{ element: parts[0], parts }];
  // A link in a menu only leads to the thing.
  const own = found.filter((element) => !layout.closest(element, ({ role }) => role === 'navigation'));
  const things = (own.length > 0 ? own : found).map((element) => thingAt(layout, element));
  return things.filter(({ element }, at) => things.findIndex((other) => other.element === element) === at);
}

/** On a screen that is about one order, "the order" is the whole screen. */
function screenAsThing(layout: Layout, { listing, traits }: Claim): Thing[] {
  const parts = contentOf(layout);
  const isPlain =
    listing && !listing.label && !listing.rank && listing.traits.length === 0 && isCommonNoun(listing.noun);
  const isTold = traits.every((trait) => trait.kind === 'quality' || (trait.kind === 'value' && trait.name));
  return isPlain && isTold && parts[0] ? [{ element: parts[0], parts }] : [];
}

function withProperty(traits: Filled<Trait>[], name: string | undefined): Filled<Trait>[] {
  return traits.map((trait) => {
    if (name && trait.kind === 'quality')
      return { kind: 'value', name, comparison: 'equals', expected: trait.words, negated: trait.negated };
    return name && trait.kind === 'value' ? { name, ...trait } : trait;
  });
}

export function checkTraits(check: Claim, layout: Layout): Verdict {
  const { inner, scope } = splitScope(check.target);
  const { listing, quantity } = check;
  const words = wordsOfTarget(inner);
  const area = areaOf(layout, scope);
  if (!area) return missing(layout, scope ?? inner);
  // "Last name" and "All Mail" are labels.
  const bare = plain(words).replace(/^the /, '');
  const isLabel =
    (quantity || listing?.rank) &&
    check.otherwise &&
    area.some(
      (element) =>
        plain(element.name || (element.hint ?? '')) === bare &&
        (isEntry(element) || layout.ownerOf(element) || !quantity),
    );
  if (isLabel) return { ...unclear(`${quoted(words)} is a label on the screen`), isMisread: true };

  const selection =
    listing && !(isAnyList(inner) && !quantity && !listing.noun.endsWith('s'))
      ? select(
          layout,
          area,
          listing,
          check.traits.length === 0 &&
            quantity !== 'all' &&
            quantity !== undefined &&
            isOpenEnded({ ...quantity, negated: check.negated }),
        )
      : undefined;
  if (selection && 'doubt' in selection)
    return (/^(active|current) /.test(listing?.noun ?? '') ? unclear : undecidable)(selection.doubt);
  if (quantity) {
    return selection
      ? checkMany(check, quantity, layout, selection)
      : unclear(`There is no telling which elements are ${quoted(listing?.noun ?? words)}`);
  }
  const isNarrowed = listing?.rank !== undefined || Boolean(listing?.traits.length);
  const isChosen = selection && (isNarrowed || listing?.label !== undefined || selection.things.length === 1);
  const named =
    isChosen && (selection.things.length > 0 || listing?.rank)
      ? selection.things
      : thingsAt(layout, check.target, area);
  const things =
    named.length > 0 ||
    scope ||
    ((selection?.things.length ?? 0) > 1 && check.traits.some(({ kind }) => kind !== 'quality'))
      ? named
      : screenAsThing(layout, check);
  if (things.length === 0) return missing(layout, check.target);
  return checkOne(check, layout, { things, all: [], ...(named === selection?.things && selection) });
}

function checkOne(check: Claim, layout: Layout, { things, all, property }: Selection): Verdict {
  const traits = withProperty(check.traits, property);
  const findings = things.map((thing) => ({ thing, ...findAllTraits(layout, thing, traits, all) }));
  // A name may also be a heading or a label that tells nothing.
  const known = findings.filter(({ has }) => has !== undefined);
  const words = wordsOfTarget(check.target);
  const [first] = known.length > 0 ? known : findings;
  const elements = things.map(({ element }) => element);
  if (!first || known.some(({ has }) => has !== first.has))
    return undecidable(`${quoted(words)} could be any of ${known.length} things, and they differ`, elements);
  const evidence = `${quoted(words)} ${first.evidence}`;
  if (first.has === undefined) return unclear(`${evidence}, which does not settle it`, elements);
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
  const isShort = quantity !== 'all' && having.length < Number(quantity.expected);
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
  const isSeen = quantity !== 'all' && isOpenEnded({ ...quantity, negated: check.negated });
  return decide(check, isTrue, evidence, {
    element: (telling ?? having[0])?.thing.element,
    byAbsence: !isSeen,
    isUnfound: things.length === 0 && Boolean(check.listing?.label ?? (check.listing?.traits.length || all.length > 0)),
  });
}

export function checkDistinct(check: CheckOf<'distinct'>, layout: Layout): Verdict {
  const { inner, scope } = splitScope(check.target);
  const things = findCollection(layout, areaOf(layout, scope) ?? [], wordsOfTarget(inner))?.things ?? [];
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
