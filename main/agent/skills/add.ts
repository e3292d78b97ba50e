import { literal } from '../../domain/text.ts';
import { ground } from '../../grounding/ground.ts';
import { labelOf, layoutOf } from '../../grounding/layout.ts';
import { rowOf } from '../../grounding/members.ts';
import { titleIn } from '../../grounding/parts.ts';
import type { Screen } from '../../domain/screen.ts';
import type { Skill } from '../planner.ts';
import { wordsOf } from '../reach.ts';
import { addEntry } from './add-entry.ts';
import { addProduct } from './add-product.ts';
import { explore } from './explore.ts';
import { awaiting } from './moves.ts';
import { captionOf, findControls, says } from './seeing/controls.ts';
import { addControls, namesOf, productOn, showsCollection } from './seeing/offers.ts';
import { sectionCalled } from './seeing/panels.ts';
import { pricedRowsOn } from './seeing/places.ts';
import { inStage, inTurn, isInStage } from './stages.ts';
import { CART, CATALOG } from './vocabulary/places.ts';
import { COLLECTIONS } from './vocabulary/signs.ts';

/** An item is either picked from what the app offers, or typed in as a new entry. */
export const add: Skill<'add'> = ({ item, container, options = [], parts, entries, section, leaves }, situation) => {
  const { history, fill } = situation;
  const start = history[0]?.before ?? situation.screen;
  const collection = container ? fill(container) : 'cart';
  const offers = findControls(start, [`add to ${collection}`]).filter(
    (control) => / to /i.test(captionOf(start, control)) || !container,
  ).length;
  const isPicked = container
    ? says(collection, COLLECTIONS) || offers > 1
    : offers > 0 || findControls(start, CART.names).length > 0;
  if (entries || section || !isPicked)
    return addEntry(
      { item, noun: container && collection, entries: entries ?? [], section: section && fill(section) },
      situation,
    );
  if (!parts) return addProduct({ item, collection, options, leaves }, situation);

  // The words are one product's name if the shop has such a product, and else a list.
  const isListed = (name: typeof item): boolean => namesOf(start, fill(name)).length > 0;
  const isWhole = isInStage('whole', situation) || (history.length === 0 && (isListed(item) || !parts.some(isListed)));
  const whole = isWhole
    ? inStage('whole', (own) => addProduct({ item, collection, options }, own), situation)
    : undefined;
  const isMissing =
    whole?.kind === 'notYet' && situation.screen.settled && !history.some(({ purpose }) => purpose === 'whole: add');
  if (whole && !isMissing) return whole;
  return inTurn(
    parts.map((part) => (own) => addProduct({ item: part, collection, options }, own)),
    situation,
  );
};

/** "Add it to the cart" on a product's own page. Elsewhere, "it" is what the flow last named. */
export const addShown: Skill<'addShown'> = ({ item, container, leaves }, situation) => {
  const start = situation.history[0]?.before ?? situation.screen;
  const collection = situation.fill(container);
  const shown = productOn(start, collection);
  const name =
    item && (!shown || namesOf(start, situation.fill(item)).includes(shown)) ? item : shown && literal(labelOf(shown));
  return name
    ? addProduct({ item: name, collection, options: [], leaves }, situation)
    : awaiting(`The screen is not the page of one product with a button that adds it to the ${collection}`);
};

/** Reads the name of the product in that place, and adds the product of that name. */
export const addListed: Skill<'addListed'> = ({ row, container }, situation) => {
  const { screen, history, fill } = situation;
  const collection = fill(container);
  const nameOn = (shown: Screen): string | undefined => {
    const found = showsCollection(shown, collection) ? undefined : ground(fill(row), shown, 'read');
    const isBeside = addControls(shown, collection).some(
      ({ index }) => index < (sectionCalled(shown, collection)?.[0]?.index ?? 0),
    );
    // Among several lists, the one that counts has the buttons.
    const ordinal =
      row.kind === 'phrase'
        ? row.readings.find((reading) => reading.ordinal && !reading.relations)?.ordinal
        : undefined;
    const button =
      ordinal && (found || isBeside)
        ? addControls(shown, collection).at(ordinal > 0 ? ordinal - 1 : ordinal)
        : undefined;
    const priced = found && ordinal ? pricedRowsOn(shown).at(ordinal > 0 ? ordinal - 1 : ordinal) : undefined;
    const product = found?.kind === 'found' ? found.element : button ? rowOf(layoutOf(shown), button) : priced;
    return product && !product.covered ? labelOf(titleIn(layoutOf(shown), product) ?? product) || undefined : undefined;
  };
  const name = nameOn(history.find(({ purpose }) => purpose.startsWith('add: '))?.before ?? screen);
  if (!name)
    return explore(situation, [...CATALOG.names, ...CATALOG.leads]) ?? awaiting(`Could not find ${wordsOf(fill(row))}`);
  return inStage('add', (own) => addProduct({ item: literal(name), collection, options: [] }, own), situation);
};
