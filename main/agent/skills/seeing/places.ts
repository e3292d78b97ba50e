// Whether a screen is the place that a step names.
import { describeElement, type Element, type Screen } from '../../../domain/screen.ts';
import { labelOf, layoutOf } from '../../../grounding/layout.ts';
import { includesAll, sameWords, wordingOf, wordingOfCode } from '../../../grounding/words.ts';
import { SEARCH } from '../vocabulary/controls.ts';
import type { Phrases } from '../vocabulary/phrases.ts';
import { CART, CATALOG, HOME, type KnownPlace, PLACES, SEARCH_PAGE } from '../vocabulary/places.ts';
import { GENERAL_SEARCH } from '../vocabulary/signs.ts';
import { captionOf, controlsOf, findControls, gistOf, mentions, says } from './controls.ts';
import { fieldsOf, formsOf, isSideForm } from './forms.ts';
import { listedOn, pathOf, titlesOf } from './page.ts';

export interface Place {
  /** What it may be called, the step's own words first. */
  names: Phrases;
  known: KnownPlace | undefined;
}

export interface Sighting {
  evidence: string;
  element?: Element;
}

const PRICE = /\p{Sc}\s?\d|\d\s?\p{Sc}/u;

export function isOneOf(text: string, names: Phrases): boolean {
  const gist = gistOf(text);
  return gist.length > 0 && names.some((name) => sameWords(gistOf(name), gist));
}

export function placeNamed(names: Phrases): Place {
  const known = PLACES.find((candidate) => names.some((name) => isOneOf(name, candidate.names)));
  return { names: [...names, ...(known?.names ?? [])], known };
}

export function titleNaming(screen: Screen, { names }: Place): Element | undefined {
  const spelledOut = (title: string): boolean =>
    names.some((name) => gistOf(name).length > 1 && includesAll(gistOf(title), gistOf(name)));
  return titlesOf(screen).find((title) => isOneOf(labelOf(title), names) || spelledOut(labelOf(title)));
}

/** The title of the screen, if it is that of another well-known place. */
export function otherPlaceOn(screen: Screen, place: Place): Element | undefined {
  const title = titlesOf(screen).at(0);
  const shown = title && placeNamed([labelOf(title)]).known;
  const isEitherHome = place.known === HOME || shown === HOME;
  return place.known && shown && shown !== place.known && !isEitherHome && !titleNaming(screen, place)
    ? title
    : undefined;
}

/** What shows that the screen is the place: its title, its address, the current tab, or what only that place holds. */
export function sightingOf(screen: Screen, place: Place): Sighting | undefined {
  const title = titleNaming(screen, place);
  if (title) return { evidence: `The screen is titled "${labelOf(title)}"`, element: title };
  if (otherPlaceOn(screen, place)) return undefined;

  const path = pathOf(screen.location);
  const page =
    path
      ?.replace(/\.\w+$|\/$/, '')
      .split('/')
      .at(-1) ?? '';
  if (
    isOneOf(wordingOfCode(page).plain, place.names) ||
    (place.known === HOME && path === '/' && screen.location?.endsWith('/') && hasRouted(screen))
  )
    return { evidence: `The address is ${path}` };
  const tab = controlsOf(screen).find(
    (control) => control.selected && isOneOf(captionOf(screen, control), place.names),
  );
  if (tab) return { evidence: `The ${describeElement(tab)} is the current one`, element: tab };
  // A title of one part may be the app's name, on every page.
  const parts = screen.title?.split(/ [-–—·|] /) ?? [];
  if (
    (parts.length > 1 || !titlesOf(screen).some(({ role }) => role === 'heading')) &&
    parts.some((part) => isOneOf(part, place.names))
  )
    return { evidence: `The page is titled "${screen.title}"` };
  return undefined;
}

/** An app that never changes its address is always at "/", which then says nothing. */
function hasRouted(screen: Screen): boolean {
  return controlsOf(screen).some(({ href }) => (pathOf(href) ?? '/') !== '/');
}

/** The places that are known by what they hold, whatever they are called. */
export function sightingByContent(screen: Screen, place: Place): Sighting | undefined {
  const searches = formsOf(screen).flatMap((form) =>
    isSideForm(form) && findControls(screen, SEARCH, form.controls).length > 0
      ? fieldsOf(form)
      : fieldsOf(form, 'search'),
  );
  if (place.known === SEARCH_PAGE) {
    const field = searches.find((search) => !searchesOther(screen, search));
    return field && { evidence: `The screen has the ${describeElement(field)}`, element: field };
  }
  if (place.known !== CATALOG || otherPlaceOn(screen, place) || searches.some(({ value }) => value)) return undefined;
  const offers = pricedRowsOn(screen);
  return offers.length > 1 ? { evidence: `The screen lists ${offers.length} products`, element: offers[0] } : undefined;
}

export function isGeneralSearch(screen: Screen, field: Element): boolean {
  return wordingOf(captionOf(screen, field)).keys.every((key) => GENERAL_SEARCH.includes(key));
}

/** Whether the field, or its page, is about orders, messages or the like, and so finds no products. */
export function searchesOther(screen: Screen, field: Element): boolean {
  const others = PLACES.filter((place) => ![HOME, CATALOG, CART, SEARCH_PAGE].includes(place));
  const isOnOtherPage = (): boolean =>
    field.index > (titlesOf(screen).at(-1)?.index ?? 0) &&
    others.some(({ names }) => titleNaming(screen, { names, known: undefined }));
  return others.some(({ names }) => mentions(captionOf(screen, field), names.slice(0, 1))) || isOnOtherPage();
}

/** The rows of the main list that have a price, unless they are those of a bill. */
export function pricedRowsOn(screen: Screen): Element[] {
  const layout = layoutOf(screen);
  const labelsIn = (row: Element): string[] => layout.subtreeOf(row).map(labelOf);
  const offers = listedOn(screen).filter((row) => labelsIn(row).some((label) => PRICE.test(label)));
  const isBill = screen.elements.some(
    (element) =>
      !element.covered && says(labelOf(element), ['total*', 'subtotal*', 'order*']) && !layout.ownerOf(element),
  );
  return isBill ? [] : offers;
}
