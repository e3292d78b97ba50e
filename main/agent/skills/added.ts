// Whether a product whose button was tapped is now in the cart, or in another collection.
import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import { labelOf, layoutOf } from '../../grounding/layout.ts';
import { rowOf } from '../../grounding/members.ts';
import { gapBetween } from '../../grounding/space.ts';
import type { Decision, Situation, Turn } from '../planner.ts';
import { retrace } from './explore.ts';
import { awaiting, done, failed, lastTurn, since, tap } from './moves.ts';
import { affirms, controlsOf, isLabelled, mentions } from './seeing/controls.ts';
import { entriesCalled, quantityOf } from './seeing/entries.ts';
import { addControls, countIn, entranceTo, isAbout, linesFor, showsCollection } from './seeing/offers.ts';
import { complaintAbout, isBusy, listing, pageKey, textsOf, wordsSince } from './seeing/page.ts';
import { sectionCalled } from './seeing/panels.ts';
import { ADDED, REMOVE, UNAVAILABLE } from './vocabulary/signs.ts';

export function confirmAdded(added: Turn, name: string, collection: string, situation: Situation): Decision {
  const { screen } = situation;
  const looked = lastTurn(situation, 'look');
  if (looked) return confirmByLooking(looked, name, collection, situation);

  const said = wordsSince(added, screen);
  const complaint = complaintAbout(added, screen);
  if (complaint) return failed(`The app did not add "${name}". ${complaint}`);
  const notice = said.find((words) => affirms(words, ADDED));
  if (notice && namesAnother(notice, name, added.before))
    return failed(`Tapped to add "${name}", but the app says "${notice}"`);

  const shows = (shown: Screen): boolean =>
    showsCollection(shown, collection) || sectionCalled(shown, collection) !== undefined;
  const isOpen = shows(screen);
  const section = sectionCalled(screen, collection);
  const listed = linesFor(screen, name).find((text) => !section || section.includes(text));
  const hasOpened = isOpen && !shows(added.before);
  if (hasOpened && !listed) return awaiting(`Tapped to add "${name}", but the ${collection} does not list it`);
  if (notice) return done(`The app says "${notice}"`);
  // A page may show the cart beside the products.
  const isListedAgain =
    pageKey(added.before) === pageKey(screen) && listing(screen, name).length > listing(added.before, name).length;
  const linesOf = (shown: Screen): string =>
    entriesCalled(shown, name, sectionCalled(shown, collection) ?? [])
      .flatMap((entry) => layoutOf(shown).subtreeOf(rowOf(layoutOf(shown), entry) ?? entry))
      .map((part) => part.value ?? labelOf(part))
      .join();
  const hasGrown = listed && section && linesOf(screen) !== '' && linesOf(screen) !== linesOf(added.before);
  if (hasOpened || hasGrown || (isListedAgain && !said.some((words) => mentions(words, UNAVAILABLE))))
    return done(`The ${collection} lists "${name}"`, listed);

  const entrance = entranceTo(screen, collection);
  const [before, now] = [countIn(added.before, collection), countIn(screen, collection)];
  if (now > before) return done(`The count of the ${collection} went from ${before} to ${now}`, entrance);
  const quantity = quantityOf(screen, name);
  if (quantity > quantityOf(added.before, name)) return done(`The quantity of "${name}" is now ${quantity}`, listed);
  const remover = newRemover(added, screen);
  if (remover) return done(`Its button is now the ${describeElement(remover)}`, remover);
  // A count that stands still says that nothing was added; only an app that keeps none is asked for its list.
  return entrance && before === 0 && !isBusy(screen) && !isOpen
    ? tap(screen, entrance, 'look')
    : awaiting(`Tapped to add "${name}", but nothing shows that it is in the ${collection}`);
}

function confirmByLooking(looked: Turn, name: string, collection: string, situation: Situation): Decision {
  const opened = since(looked, situation).history[0]?.before ?? situation.screen;
  const isThere = showsCollection(opened, collection) || addControls(opened, collection).length === 0;
  if (!isThere || linesFor(opened, name).length === 0)
    return awaiting(`Tapped to add "${name}", but the ${collection} does not list it`);
  const looking = { ...situation, history: [looked, ...since(looked, situation).history] };
  return retrace(looking, looked.before) ?? done(`The ${collection} lists "${name}"`);
}

function newRemover({ before, element }: Turn, screen: Screen): Element | undefined {
  const removers = (shown: Screen): Element[] =>
    controlsOf(shown).filter((control) => isLabelled(shown, control, REMOVE));
  return removers(screen).length > removers(before).length
    ? removers(screen).find(({ bounds }) => element && gapBetween(bounds, element.bounds) === 0)
    : undefined;
}

/** Whether the notice is about a product with a longer name, or about another of those that were on offer. */
function namesAnother(notice: string, name: string, screen: Screen): boolean {
  if (mentions(notice, [name])) return !isAbout(notice, name);
  const layout = layoutOf(screen);
  return textsOf(screen).some(
    (text) =>
      layout.ownerOf(text)?.role !== 'button' &&
      /\p{L}{3}/u.test(labelOf(text)) &&
      !mentions(labelOf(text), ['cart', 'add', ...ADDED]) &&
      mentions(notice, [labelOf(text)]) &&
      rowOf(layout, text),
  );
}
