// Narrows the things of a noun down to those that a step speaks of.
import type { Listing, Trait } from '../../../domain/check.ts';
import type { Element } from '../../../domain/screen.ts';
import type { Filled } from '../../../domain/text.ts';
import { isQuality } from '../../../language/grammar/claims/qualities.ts';
import { ROLE_NOUNS } from '../../../language/target-lexicon.ts';
import { isInput, type Layout } from '../../layout.ts';
import { markedRowOf, mentions, rowOf } from '../../members.ts';
import { plain } from '../../words.ts';
import { contentOf } from '../areas.ts';
import { cardCalled, cardIn } from '../cards.ts';
import { compare } from '../compare.ts';
import { STATE_ADJECTIVES } from '../element-states.ts';
import { findPassages, listedRowOf } from '../passages.ts';
import { titlesOf } from '../screens.ts';
import { type Collection, findCollection } from './collections.ts';
import { headOf, isCommonNoun } from './nouns.ts';
import { atRank } from './ranks.ts';
import { sectionsCalled } from './sections.ts';
import { bearing, type Finding, peersOf, type Thing, thingAt, wholeOf } from './thing.ts';
import { findTrait } from './traits.ts';

export interface Selection {
  things: Thing[];
  /** All that are listed under the noun. */
  all: Thing[];
  property?: string;
}

/** Why the things cannot be told. */
export interface Doubt {
  doubt: string;
}

export function findAllTraits(layout: Layout, thing: Thing, traits: Filled<Trait>[], all: Thing[]): Finding {
  const peers = (): Thing[] => (all.length > 1 ? all : peersOf(layout, thing));
  const findings = traits.map((trait) => findTrait(layout, thing, trait, peers));
  const evidence = [...new Set(findings.map((finding) => finding.evidence))].join(' and ');
  return (
    findings.find(({ has }) => has === false) ??
    findings.find(({ has }) => has === undefined) ?? { has: true, evidence }
  );
}

interface Labelled extends Collection {
  all?: Thing[];
}

/** A board's column, a day's group or a panel has the label only because one of its cards does. */
function cardsBearing(layout: Layout, thing: Thing, label: string): Thing[] {
  const card = cardIn(layout, thing.element, [label]);
  if (card !== thing.element) return [wholeOf(layout, card)];
  const { role, clickable } = thing.element;
  if ((role !== 'group' && role !== 'row') || clickable) return [thing];
  const rowOfPart = role === 'row' ? listedRowOf : markedRowOf;
  const cards = findPassages(layout, thing.parts, label).map(({ element }) => rowOfPart(layout, element));
  const listAround = (part: Element): Element | undefined => layout.closest(part, (above) => above.role === 'list');
  // The lines of one card may be marked as rows too.
  const isEntry = (row: Element): boolean =>
    role === 'group' || layout.labelsIn(row) > 2 || listAround(row) !== listAround(thing.element);
  const inner = cards.flatMap((row) => (row && thing.parts.includes(row) && isEntry(row) ? row : []));
  return inner.length > 0 && inner.length === cards.length
    ? [...new Set(inner)].map((row) => wholeOf(layout, row))
    : [thing];
}

/** "The Rent payment" is one of the payments; "the Push toggles" are those under Push. */
function findLabelled(layout: Layout, area: Element[], noun: string, label: string): Labelled | undefined {
  // "Invoice received" is no thing called Invoice.
  if (/^\w\w+[^e]ed$/.test(noun)) return undefined;
  // A list goes by its title, and not by all that it has in it.
  const [parts] = ROLE_NOUNS.get(noun)?.[0] === 'list' ? sectionsCalled(layout, area, label) : [];
  if (parts?.[0]) return { things: [{ element: parts[0], parts }], all: [] };
  const card = cardCalled(layout, area, label, noun);
  if (card) return { things: [wholeOf(layout, card)], all: [] };
  const listed = findCollection(layout, area, noun);
  const head = headOf(noun);
  // "120 following" is a figure with its own label, not any thing that has that figure.
  const isFigure = /^\p{Sc}?[\d.,]+$/u.test(label);
  const isLabelled = isFigure && !isCommonNoun(head) && area.some(({ name }) => plain(name) === noun);
  const candidates = isLabelled ? bearing(layout, listed?.things ?? [], noun) : (listed?.things ?? []);
  const things = bearing(layout, candidates, label).flatMap((thing) => cardsBearing(layout, thing, label));
  if (listed && things.length > 0) return { ...listed, things, all: listed.things };
  const whole = findCollection(layout, area, `${label} ${noun}`);
  const section =
    !isFigure && sectionsCalled(layout, area, label).length > 0 && whole?.things.length && !whole.qualifier
      ? whole
      : undefined;
  if (section) return { ...section, all: section.things };
  // It may be in another list than the main one, or stand alone.
  // Where some rows say Admin, the admin Bob is not the Bob who is an editor.
  const isCell = !isCommonNoun(head) && area.some((text) => plain(text.name) === noun && listedRowOf(layout, text));
  const isKnown =
    !isLabelled &&
    !isCell &&
    head === noun &&
    (isCommonNoun(head) || (mentions(layout, head) && !ROLE_NOUNS.has(head)));
  const others = (isKnown ? findPassages(layout, area, label) : [])
    .filter(({ element, text }) => !isInput(element) && (compare(text, 'equals', label) || rowOf(layout, element)))
    .filter(({ element }) => contentOf(layout).includes(element))
    .map(({ element }) => thingAt(layout, element));
  if (others.length > 0) return { things: bearing(layout, others, label), all: [] };
  return listed && { ...listed, things: [], all: listed.things };
}

/** `isVague`: the claim is only that there are some. */
export function select(
  layout: Layout,
  area: Element[],
  { noun, label, traits, rank }: Filled<Listing>,
  isVague = false,
): Selection | Doubt | undefined {
  const listed: Labelled | undefined =
    label === undefined ? findCollection(layout, area, noun) : findLabelled(layout, area, noun, label);
  if (!listed) return undefined;
  const { qualifier, property, all = listed.things } = listed;
  if (listed.otherTitle) return { doubt: `The list is of "${listed.otherTitle}", and nothing speaks of "${noun}"` };
  // That a list is there is no evidence for a noun, though a name or a value in it is.
  if (listed.isDoubtful && isVague && label === undefined && traits.length === 0)
    return { doubt: `The screen has a list, but nothing says that it is of "${noun}"` };
  // Under the tab Active, all that is listed is active.
  const isGiven = titlesOf(layout).some(({ source, text }) => source === 'selected tab' && plain(text) === qualifier);
  const wanted: Filled<Trait>[] =
    qualifier && !(isGiven && !tellsApart(layout, all, qualifier))
      ? [qualifying(layout, all, qualifier), ...traits]
      : traits;
  const findings = listed.things.map((thing) => findAllTraits(layout, thing, wanted, all).has);
  if (findings.includes(undefined))
    return { doubt: `There is no telling which of the ${all.length} listed things are meant by "${noun}"` };
  const [name] = traits.flatMap((trait) =>
    trait.kind === 'value' && !trait.negated && /^(for|of|)$/.test(trait.name ?? '') ? trait.expected : [],
  );
  const things = listed.things
    .filter((_, at) => findings[at])
    .flatMap((thing) => (name === undefined ? thing : cardsBearing(layout, thing, name)));
  const ranked = rank === undefined || things.length === 0 ? things : atRank(layout, things, rank, noun, property);
  return ranked
    ? { things: ranked, all, property }
    : { doubt: `Not every ${noun} on the screen tells its ${(typeof rank === 'object' && rank.by) || 'size'}` };
}

const tellsApart = (layout: Layout, all: Thing[], words: string): boolean =>
  all.some((thing) => findAllTraits(layout, thing, [qualifying(layout, all, words)], all).has === true);

/** "Unread" is a quality of emails; "lamp" is a word in some of the products. */
function qualifying(layout: Layout, all: Thing[], words: string): Filled<Trait> {
  const isMentioned = !isQuality(words) && all.some(({ parts }) => findPassages(layout, parts, words).length > 0);
  const areControls = all.every(({ element }) => layout.ownerOf(element) === element && layout.labelsIn(element) <= 2);
  const state = words === 'active' && !areControls ? undefined : STATE_ADJECTIVES.get(words);
  if (state) return { kind: 'state', ...state };
  return isMentioned ? { kind: 'value', comparison: 'contains', expected: words } : { kind: 'quality', words };
}
