import type { Element } from '../../domain/screen.ts';
import { isSlot, literal, type Text } from '../../domain/text.ts';
import { labelOf, layoutOf } from '../../grounding/layout.ts';
import { rowOf } from '../../grounding/members.ts';
import { plainText } from '../../grounding/words.ts';
import type { Decision, Situation, Turn } from '../planner.ts';
import { type Addition, confirmAdded } from './added.ts';
import { clearOverlay, explore } from './explore.ts';
import { awaiting, lastTurn, scrollOn, since, tap, unclear, wordingWith } from './moves.ts';
import { search, searchField } from './search.ts';
import { affirms, captionOf, controlsOf, findControls, mayChangeData, says } from './seeing/controls.ts';
import { stepperOf } from './seeing/entries.ts';
import {
  addControlFor,
  addControls,
  entranceTo,
  namesOf,
  openerFor,
  withoutDetails,
  showsCollection,
} from './seeing/offers.ts';
import { isAskedAgain, listedOn, textsOf, wordsSince } from './seeing/page.ts';
import { placeNamed, searchesOther, sightingOf } from './seeing/places.ts';
import { inStage } from './stages.ts';
import { asksForVariant, chooseAnyVariant, chooseOption, lacksOption } from './variants.ts';
import { NEXT_PAGE } from './vocabulary/controls.ts';
import { CATALOG, SEARCH_PAGE } from './vocabulary/places.ts';
import { ADDED } from './vocabulary/signs.ts';

const MOST_PAGES = 10;

export interface Wanted {
  item: Text;
  collection: string;
  options: Text[];
  leaves?: Addition['leaves'];
}

/** Finds a product, adds it once to the cart or another collection, and sees that it is there. */
export function addProduct(wanted: Wanted, situation: Situation): Decision {
  const { screen, fill } = situation;
  const { item, collection } = wanted;
  const name = fill(item);
  const added = lastTurn(situation, 'add');
  if (added) {
    // The shop's own name for it: "Notebook" for "Notebooks".
    const [shown] = namesOf(added.before, name);
    const product = shown ? withoutDetails(labelOf(shown)) : name;
    const addition = { added, name: product, collection, leaves: wanted.leaves };
    return answerSheet(added, product, wanted, situation) ?? confirmAdded(addition, situation);
  }

  const controls = addControls(screen, collection);
  const names = namesOf(screen, name);
  const isNamedIn = (control: Element): boolean =>
    plainText(captionOf(screen, control)).startsWith(`add ${plainText(name)} to `);
  const offers = [
    ...new Set([
      ...controls.filter(isNamedIn),
      ...names.flatMap((text) => addControlFor(screen, text, controls) ?? []),
    ]),
  ];
  const products = new Set(names.map((text) => plainText(labelOf(text))));
  const rivals = offers.length > 1 && !isOneProduct(offers, situation);
  if (rivals || (products.size > 1 && offers.length === 0))
    return unclear(
      `"${name}" matches several products`,
      'Give its full name in quotes, or tap the button in its row.',
      names,
    );

  const opener = lastTurn(situation, 'open product')
    ? undefined
    : names.map((text) => openerFor(screen, text)).find((control) => control && !mayChangeData(screen, control, name));
  const open = opener && tap(screen, opener, 'open product', wordingWith(situation, item));
  const offer =
    offers[0] ??
    (wanted.options.length === 0 ? names.map((text) => stepperOf(screen, text)?.plus).find(Boolean) : undefined);
  if (offer) return clearOverlay(situation, offer) ?? takeOffer(offer, wanted, situation, open);

  const noButton = `"${name}" has no button that adds it to the ${collection}`;
  const isInCollection = showsCollection(screen, collection);
  if (lastTurn(situation, 'open product'))
    return chooseAnyVariant(undefined, situation) ?? scrollOn(situation) ?? awaiting(noButton, controlsOf(screen));
  if (open) return clearOverlay(situation, opener) ?? open;
  const isListed =
    !isInCollection &&
    (controls.length > 0 || !says(collection, ['cart', 'order'])) &&
    names.some((text) => rowOf(layoutOf(screen), text));
  return isListed ? (scrollOn(situation) ?? awaiting(noButton)) : lookFor(wanted, situation);
}

/** A page may offer one product twice, among the featured ones and in its list. Twins in one list are two products. */
function isOneProduct(offers: Element[], { screen }: Situation): boolean {
  const layout = layoutOf(screen);
  const rows = offers.map((offer) => rowOf(layout, offer));
  const figuresIn = (row: Element | undefined): string =>
    row
      ? layout
          .subtreeOf(row)
          .map(labelOf)
          .filter((label) => /\d/.test(label))
          .join()
      : '';
  return new Set(rows.map((row) => row?.parent)).size === rows.length && new Set(rows.map(figuresIn)).size === 1;
}

function pendingOption({ options }: Wanted, { history }: Situation): Text | undefined {
  return options[history.filter(({ purpose }) => purpose === 'option').length];
}

/** `open` leads to the product's own page, which may have choices that its row lacks. */
function takeOffer(offer: Element, wanted: Wanted, situation: Situation, open?: Decision): Decision {
  const { screen, fill } = situation;
  const option = pendingOption(wanted, situation);
  const add = tap(screen, offer, 'add', wordingWith(situation, wanted.item));
  if (!option) return chooseAnyVariant(offer, situation) ?? add;
  const mayAskNext = !lastTurn(situation, 'open product', 'option') && !chooseAnyVariant(offer, situation);
  return (
    chooseOption(option, offer, situation) ?? open ?? (mayAskNext ? add : lacksOption(fill(option), fill(wanted.item)))
  );
}

/** Some buttons add nothing yet, but bring up a sheet with the product's choices and a button of its own. */
function answerSheet(added: Turn, product: string, wanted: Wanted, situation: Situation): Decision | undefined {
  const { screen, history, fill } = situation;
  const { collection } = wanted;
  const option = pendingOption(wanted, situation);
  const said = wordsSince(added, screen);
  const [button, other] = addControls(screen, collection);
  const isSheet =
    isAskedAgain(added, screen) &&
    namesOf(screen, product).length > 0 &&
    !showsCollection(screen, collection) &&
    !said.some((words) => affirms(words, ADDED));
  const isFirstTap =
    history.find(({ purpose }) => purpose === 'add') === added &&
    since(added, situation).history.every(({ purpose }) => ['option', 'fill', 'open choices'].includes(purpose));
  if (!isFirstTap || !(isSheet || asksForVariant(said)) || !button || other)
    return option && lacksOption(fill(option), product);
  if (option) return chooseOption(option, undefined, situation) ?? lacksOption(fill(option), product);
  const hasChosen = since(added, situation).history.length > 0;
  return chooseAnyVariant(undefined, situation) ?? (isSheet || hasChosen ? tap(screen, button, 'add') : undefined);
}

/** By the shop's search, else through its pages, else wherever products may be. */
function lookFor({ item, collection }: Wanted, situation: Situation): Decision {
  const { screen, history, fill } = situation;
  const field = searchField(situation);
  const isSearching = ['query', 'send query'].includes(history.at(-1)?.purpose ?? '');
  const maySearch = isSearching || (field && !searchesOther(screen, field) && !lastTurn(situation, 'query'));
  const searching = maySearch ? search({ kind: 'search', query: item }, situation) : undefined;
  if (searching?.kind === 'act') return searching;
  const missing = awaiting(
    `Could not find the product "${fill(item)}"`,
    textsOf(screen).filter(({ role }) => role === 'heading'),
  );
  // "3 Tea Strainers" are each a "Tea Strainer".
  const isPlural = /[^s]s$/.test(fill(item)) && !item.parts.some(isSlot);
  const retry =
    lastTurn(situation, 'query') && isPlural
      ? inStage(
          'singular',
          (own) => search({ kind: 'search', query: literal(fill(item).slice(0, -1)) }, own),
          situation,
        )
      : undefined;
  if (lastTurn(situation, 'query')) return retry?.kind === 'act' ? retry : missing;
  const isCatalog =
    !showsCollection(screen, collection) &&
    (listedOn(screen).length > 1 || sightingOf(screen, placeNamed(CATALOG.names)));
  const turned = history.filter(({ purpose }) => purpose === 'next page').length;
  const numbered = controlsOf(screen).filter(
    (control) =>
      captionOf(screen, control) === String(turned + 2) &&
      rowOf(layoutOf(screen), control)?.role !== 'row' &&
      entranceTo(screen, collection) !== control,
  );
  const [nextPage] = isCatalog && turned < MOST_PAGES ? [...findControls(screen, NEXT_PAGE), ...numbered] : [];
  return (
    clearOverlay(situation) ??
    scrollOn(situation) ??
    (nextPage && !nextPage.disabled ? tap(screen, nextPage, 'next page') : undefined) ??
    explore(situation, [...CATALOG.names, ...CATALOG.leads, ...SEARCH_PAGE.names]) ??
    missing
  );
}
