// Values that no label spells out, known by their shape or by the row that they are in.
import type { Element } from '../../domain/screen.ts';
import type { Reading } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { STATUSES } from '../../language/grammar/claims/qualities.ts';
import { CONTENT_NOUNS } from '../../language/target-lexicon.ts';
import { isSameMoment } from '../dates.ts';
import { findAll } from '../ground.ts';
import { hasControlRole, type Layout } from '../layout.ts';
import { mentions, rowOf } from '../members.ts';
import { titleIn } from '../parts.ts';
import { gapBetween, heightOf, onSameLine } from '../space.ts';
import { includesAll, plain, sameWords, wordingOf, wordingOfCode } from '../words.ts';
import { type Holding, labelledBy, neighbourOf, ownValue, PARTS, valuesAt } from './labelled-values.ts';
import { textIn, textOn, textsOf } from './passages.ts';
import { headingsOf } from './screens.ts';
import { codesIn, type Shape, shapeOf } from './shapes.ts';

const PRICE_TAG = /(?: [-–—·|]|[:,])? \(?\p{Sc}\d[\d.,]*\)?$/u;
const GREETING = /^\W*(hi|hello|hey|welcome|good (morning|afternoon|evening))\b/i;

const ICONS_ROUND: [noun: RegExp, before: RegExp, after?: RegExp][] = [
  [/^(location|venue|place)$/i, /map.?(marker|pin)|location|\bplace\b/i],
  [/^(score|votes?)$/i, /plus|up|^\+/i, /minus|down|^[-−]/i],
];

/** A name such as "order number", taken apart, and where to look for it. */
interface Query {
  layout: Layout;
  pool: Element[];
  qualifier: string;
  noun: string;
  shape?: Shape;
  /** The pool is the row that the value belongs to. */
  isOwned: boolean;
}

/** In order of trust. */
const STRATEGIES: ((query: Query) => Holding[])[] = [
  byWordsInAnyOrder,
  byNounAlone,
  byOtherNoun,
  byQualifierAndShape,
  byCode,
  byIcon,
  byShapeAlone,
  bySignIn,
  byGreeting,
  byStatusWord,
  byMainHeading,
];

/** As in "the name of the first product", or "the order number" in "Order #A-1042". */
export function findImplied(layout: Layout, reading: Filled<Reading>, name: string, area: Element[]): Holding[] {
  if ((reading.relations?.length ?? 0) > 1 || reading.regions) return [];
  const { qualifier, noun } = partsOf(name);
  const owners = ownersOf(layout, reading, qualifier);
  if (owners && /^(name|title|text|label)$/i.test(noun)) {
    return owners
      .map((owner) => ownValue(layout, (owner.role === 'row' && titleIn(layout, owner)) || owner))
      .map(({ element, value }) => ({ element, value: value.replace(PRICE_TAG, '') }));
  }

  const owned = area.filter((element) => !owners || owners.some((owner) => layout.contains(owner, element)));
  return firstFound(STRATEGIES, layout, owned, name, Boolean(owners));
}

/** What one row, card or dialog has under a name. A qualifier must be on it: a "delivery date" is not any date. */
export function findOwned(layout: Layout, parts: Element[], name: string): Holding[] {
  const unqualified = partsOf(name).qualifier ? [byLoneDate] : [byCode, byIcon, byShapeAlone];
  return firstFound([byWholeName, byOtherNoun, byLongerLabel, ...unqualified], layout, parts, name, true);
}

function partsOf(name: string): { qualifier: string; noun: string } {
  const words = name.split(' ');
  return { qualifier: words.slice(0, -1).join(' '), noun: (words.at(-1) ?? '').replace(/^counter$/i, 'count') };
}

function firstFound(
  strategies: typeof STRATEGIES,
  layout: Layout,
  owned: Element[],
  name: string,
  isOwned: boolean,
): Holding[] {
  const query = { layout, pool: owned.filter(textOn), ...partsOf(name), shape: shapeOf(name), isOwned };
  for (const strategy of strategies) {
    const found = strategy(query);
    if (found.length > 0) return found;
  }
  return /^(quantity|qty)$/i.test(query.noun) && isInContext(query)
    ? owned.flatMap((element) => quantityOn(layout, element))
    : [];
}

/** A quantity often has no label: it is the number before a plus, in a number field, or after a times sign. */
function quantityOn(layout: Layout, element: Element): Holding[] {
  const text = element.value ?? textOn(element);
  const next = layout.elements[layout.endOf(element)];
  const isStepped = next && layout.ownerOf(next) && /^(\+|increase|increment|plus|add one)/i.test(textIn(layout, next));
  const [, value] = (isStepped || element.inputType === 'number' ? /^(\d+)$/ : /(?:^| )[x×] ?(\d+)\b/).exec(text) ?? [];
  return value ? [{ element, value }] : [];
}

/** "Monthly earnings" beside "Earnings (Monthly)". */
function byWordsInAnyOrder({ layout, pool, qualifier, noun }: Query): Holding[] {
  const { keys } = wordingOf(`${qualifier} ${noun}`);
  const labels = pool.filter(
    (element) =>
      qualifier && says(element, `${qualifier} ${noun}`) && wordingOf(textOn(element)).keys.length === keys.length,
  );
  return labels.flatMap((label) => neighbourOf(layout, label)).map((value) => ownValue(layout, value));
}

function byWholeName(query: Query): Holding[] {
  return labelled(query, `${query.qualifier} ${query.noun}`.trim());
}

/** "The fee" beside "Transfer fee", and in "A $2 fee applies". */
function byLongerLabel({ layout, pool, qualifier, noun }: Query): Holding[] {
  const name = `${qualifier} ${noun}`.trim();
  return pool
    .filter((element) => says(element, name) && layout.ownerOf(element)?.role !== 'button')
    .flatMap((element) => labelledBy(layout, element, name));
}

/** "The order status" beside "Status". */
function byNounAlone(query: Query): Holding[] {
  // "The shipping total" is what stands beside Shipping.
  const sums = query.qualifier && /^total$/i.test(query.noun) ? labelled(query, query.qualifier) : [];
  if (sums.some(({ value }) => /^-?\p{Sc}|^free$/iu.test(value))) return sums;
  // "Earnings (Annual)" is not the monthly earnings.
  return isInContext(query)
    ? labelled(query, query.noun).filter(({ remark = '' }) => !query.qualifier || /\d|^$/.test(remark))
    : [];
}

/** "The order ID" beside "Order number", and "the total price" beside "Total". */
function byOtherNoun(query: Query): Holding[] {
  const { qualifier, shape } = query;
  // "The payment method" beside "Payment".
  if (/^(method|type|option|info|details|value|rate|name|period|level)$/i.test(query.noun) && qualifier)
    return labelled(query, qualifier);
  const labels = qualifier ? ['', ' number', ' id', ' no', ' reference'].map((noun) => qualifier + noun) : [];
  return labels.flatMap((label) => labelled(query, label)).filter(({ value }) => shape?.(value).length);
}

/** "The order number" in "Your order A-1042 is on its way", and "the cart count" on the cart's icon. */
function byQualifierAndShape(query: Query): Holding[] {
  const { layout, pool, qualifier } = query;
  const isBadge = (element: Element): boolean =>
    /^\d+$/.test(textOn(element)) && !rowOf(layout, element) && isCodedAs(element, qualifier);
  const controlOf = (element: Element): Element => layout.closest(element, hasControlRole) ?? element;
  return shaped(query, pool.filter((element) => says(element, qualifier) || isBadge(element)).map(controlOf));
}

/** By the developer's own word for it: an id or a class. */
function byCode(query: Query): Holding[] {
  const { layout, pool, noun } = query;
  const coded = isInContext(query) ? pool.filter((element) => isCodedAs(element, noun)) : [];
  return coded
    .flatMap((element) => valuesAt(layout, element, [noun], false))
    .filter(({ value }) => !/^(rating|price)$/.test(noun) || /[\d★]|free/i.test(value));
}

/** A place is written after a pin, and a comment's score between its two arrows. */
function byIcon({ layout, pool, qualifier, noun }: Query): Holding[] {
  const [before, after] = (!qualifier && ICONS_ROUND.find(([name]) => name.test(noun))?.slice(1)) || [];
  const isIcon = (icon: Element | undefined, looks: RegExp): boolean =>
    icon !== undefined && (icon.role === 'image' || icon.role === 'button') && looks.test(`${icon.name} ${icon.clues}`);
  const isMarked = ({ index, role }: Element): boolean =>
    before !== undefined &&
    role === 'text' &&
    isIcon(layout.elements[index - 1], before) &&
    (!after || isIcon(layout.elements[index + 1], after));
  return pool.filter(isMarked).map((element) => ({ element, value: textOn(element) }));
}

/** "The price" is whatever looks like one. Too much looks like a code for that to be enough. */
function byShapeAlone(query: Query): Holding[] {
  const { pool, qualifier, noun, shape, isOwned } = query;
  if (isOwned) {
    // Beside "Fee" is the fee, so "the amount" is the one that has no label.
    const all = shaped(query, pool);
    const unlabelled = all.filter(({ element }) => !isBesideLabel(query.layout, element));
    return unlabelled.length > 0 && pool.length > 6 ? unlabelled : all;
  }
  return qualifier
    ? []
    : shaped(
        query,
        pool.filter((element) => shape !== codesIn || says(element, noun)),
      );
}

/** A task's one date, with no word about it, is when it is due. */
function byLoneDate(query: Query): Holding[] {
  const [date, other] = /^due$/i.test(query.qualifier) ? shaped(query, query.pool) : [];
  const isBare = date && isSameMoment(textOn(date.element), date.value) && !isBesideLabel(query.layout, date.element);
  return isBare && !other && query.pool.length <= 3 ? [date] : [];
}

function isBesideLabel(layout: Layout, value: Element): boolean {
  const label = layout.elements[value.index - 1];
  return label?.parent === value.parent && label.role === 'text' && onSameLine(label.bounds, value.bounds);
}

function bySignIn({ pool, qualifier, noun }: Query): Holding[] {
  return /^(user ?name|user|name)$/i.test(`${qualifier} ${noun}`.trim()) ? pool.flatMap(signedInName) : [];
}

/** A status needs no label. */
function byStatusWord(query: Query): Holding[] {
  const { layout, pool, noun } = query;
  const texts =
    /^(status|state)$/i.test(noun) && isInContext(query)
      ? pool.filter((element) => element.role === 'row' || !hasControlRole(layout.ownerOf(element) ?? element))
      : [];
  return texts.flatMap((element) =>
    textOn(element)
      .split(/ [·•|—–-] |: |\n/)
      .filter((part) => STATUSES.has(plain(part)))
      .map((value) => ({ element, value })),
  );
}

function byGreeting({ layout, pool, qualifier, noun }: Query): Holding[] {
  const greetings = /^(greeting( text| message)?|welcome (text|message|banner))$/i.test(`${qualifier} ${noun}`.trim())
    ? pool
    : [];
  return greetings
    .filter((element) => GREETING.test(textOn(element)))
    .map((element) => {
      // The name may be a text of its own.
      const name = layout.elements[element.index + 1];
      const goesOn =
        name?.role === 'text' &&
        onSameLine(name.bounds, element.bounds) &&
        gapBetween(name.bounds, element.bounds) < 10;
      return { element, value: `${textOn(element)} ${goesOn ? name.name : ''}`.replace(' ,', ',').trim() };
    });
}

/** The page of one product is headed by its name. */
function byMainHeading({ layout, pool, qualifier, noun, isOwned }: Query): Holding[] {
  const [heading] = !isOwned && /^(name|title)$/.test(noun) && CONTENT_NOUNS.has(qualifier) ? headingsOf(layout) : [];
  const isOwnName = heading && pool.includes(heading) && !says(heading, qualifier);
  return isOwnName ? [{ element: heading, value: textOn(heading) }] : [];
}

function isInContext({ layout, qualifier, isOwned }: Query): boolean {
  return !qualifier || isOwned || mentions(layout, qualifier);
}

function labelled({ layout, pool }: Query, label: string): Holding[] {
  const { keys } = wordingOf(label);
  const labels = pool.filter((element) =>
    textOn(element)
      .split(PARTS)
      .some((part) => sameWords(wordingOf(part.replace(/(?::| is | ?\().*/s, '')).keys, keys)),
  );
  return labels.flatMap((element) => labelledBy(layout, element, label));
}

function shaped({ layout, shape }: Query, elements: Element[]): Holding[] {
  return elements
    .filter(({ role, value }) => role !== 'field' || value)
    .filter((element) => !layout.subtreeOf(element, 12).some(({ struckThrough }) => struckThrough))
    .flatMap((element) =>
      (
        shape?.(
          layout.ownerOf(element) === element && layout.labelsIn(element) < 4
            ? textIn(layout, element)
            : withUnit(layout, element),
        ) ?? []
      ).map((value) => ({ element, value })),
    );
}

/** "90" and "minutes" may be two texts. */
function withUnit(layout: Layout, figure: Element): string {
  const unit = layout.elements[figure.index + 1];
  const isUnit =
    unit?.role === 'text' &&
    /^[\d.,]+$/.test(figure.name) &&
    /^\p{Ll}+$/u.test(unit.name) &&
    onSameLine(figure.bounds, unit.bounds) &&
    gapBetween(figure.bounds, unit.bounds) < heightOf(unit.bounds) / 2;
  return isUnit ? `${figure.name} ${unit.name}` : textOn(figure);
}

function says(element: Element, words: string): boolean {
  return textsOf(element).some((text) => includesAll(wordingOf(text).keys, wordingOf(words).keys));
}

function isCodedAs({ id = '', clues = '' }: Element, words: string): boolean {
  return includesAll(wordingOfCode(`${id} ${clues}`).keys, wordingOf(words).keys);
}

function signedInName(element: Element): Holding[] {
  const [, value] = /^(?:(?:signed|logged) in as |@)(.+?)\.?$/i.exec(textOn(element)) ?? [];
  return value ? [{ element, value }] : [];
}

/** The rows that a value belongs to: "the price of Desk Lamp", "the first product price", "the Desk Lamp price". */
function ownersOf(layout: Layout, { relations, ordinal }: Filled<Reading>, qualifier: string): Element[] | undefined {
  const reading = ordinal
    ? { roles: ['row' as const], noun: qualifier, ordinal }
    : /^\p{Lu}.* /u.test(qualifier)
      ? { name: qualifier }
      : undefined;
  const owner =
    relations?.[0]?.anchor ?? (reading && { kind: 'phrase' as const, words: qualifier, readings: [reading] });
  const owners = owner && findAll(owner, layout.screen, 'read').map((element) => rowOf(layout, element) ?? element);
  const titled = owners?.length || relations || ordinal ? [] : rowsTitled(layout, qualifier);
  return titled.length > 0 ? titled : owners;
}

/** "The Savings balance" and "the Savings account balance" are in the card that is titled Savings. */
function rowsTitled(layout: Layout, qualifier: string): Element[] {
  if (!/^\p{Lu}/u.test(qualifier)) return [];
  const name = qualifier.replace(/ (\p{Ll}+)$/u, (last, noun: string) => (CONTENT_NOUNS.has(noun) ? '' : last));
  return layout.elements.filter((element) => element.role === 'row' && ownValue(layout, element).value === name);
}
