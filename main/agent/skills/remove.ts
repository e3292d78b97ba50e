import type { Element, Screen } from '../../domain/screen.ts';
import { type Text } from '../../domain/text.ts';
import { labelOf, layoutOf } from '../../grounding/layout.ts';
import { rowOf } from '../../grounding/members.ts';
import { plainText } from '../../grounding/words.ts';
import type { Decision, Situation, Skill, Turn } from '../planner.ts';
import { uncover, uncovered } from './entry-controls.ts';
import { awaiting, done, failed, lastTurn, scrollOn, tap, unclear, wordingWith } from './moves.ts';
import { navigateTo } from './navigate.ts';
import { findList } from './new-entry.ts';
import { affirms, captionOf, controlsOf, findControls, isLabelled, mentions } from './seeing/controls.ts';
import { controlsBeside, entriesCalled, quantityOf, stepperOf } from './seeing/entries.ts';
import { addControlFor, addControls, showsCollection } from './seeing/offers.ts';
import { complaintAbout, hasResponded, isBusy, newControls, newTexts, textsOf, wordsSince } from './seeing/page.ts';
import { sectionCalled } from './seeing/panels.ts';
import { withoutOtherEntries } from './seeing/survivors.ts';
import { inTurn } from './stages.ts';
import { AGREE_TO_DELETE, DELETE, DELETE_BY_NAME, EDIT, EMPTY_ALL } from './vocabulary/controls.ts';
import { DELETED, EMPTY } from './vocabulary/signs.ts';

export const remove: Skill<'remove'> = ({ item, container, noun, isFollowedUp = false }, situation) => {
  const collection = container && situation.fill(container);
  const removal = (own: Situation): Decision =>
    item
      ? removeItem({ item, collection, noun: noun && situation.fill(noun), isFollowedUp }, own)
      : removeAll(collection ?? '', isFollowedUp, own);
  if (!collection) return removal(situation);
  const start = situation.history[0]?.before ?? situation.screen;
  // A product's own row may offer to take it out again.
  const hasButton = item
    ? entriesCalled(start, situation.fill(item)).some((entry) =>
        deleteControlOf(start, entry, ['remove', `remove from ${collection}`]),
      )
    : findControls(start, EMPTY_ALL).some((control) => mentions(captionOf(start, control), [collection]));
  const isHere =
    showsCollection(start, collection) ||
    sectionCalled(start, collection) !== undefined ||
    (hasButton && (!item || addControls(start, collection).length > 0));
  return isHere ? removal(situation) : inTurn([(own) => navigateTo(collection, own), removal], situation);
};

function deleteControlOf(screen: Screen, entry: Element, labels = DELETE): Element | undefined {
  const own = controlsBeside(screen, entry).filter(
    (control) => !isLabelled(screen, control, [...EMPTY_ALL, 'remove one*', 'delete account']),
  );
  return findControls(screen, labels, own)[0];
}

/** The tap that says yes, if the last one has brought up a question. */
function agreeing(asked: Turn, { screen, history }: Situation, name?: string): Decision | undefined {
  const fresh = withoutOtherEntries(newControls(asked.before, screen), screen, history, asked, name);
  const isQuestion =
    fresh.some((control) => isLabelled(screen, control, ['cancel', 'no', 'no*', 'keep*'])) ||
    wordsSince(asked, screen).some((words) => words.includes('?'));
  const [yes] = isQuestion ? findControls(screen, AGREE_TO_DELETE, fresh) : [];
  return yes && tap(screen, yes, 'confirm');
}

interface Removal {
  item: Text;
  collection: string | undefined;
  noun: string | undefined;
  isFollowedUp: boolean;
}

/** Where the cart is shown beside the products, only its own lines count. */
function linesOf(screen: Screen, name: string, collection: string | undefined): Element[] {
  return entriesCalled(screen, name, collection === undefined ? undefined : sectionCalled(screen, collection));
}

function removeItem(removal: Removal, situation: Situation): Decision {
  const { item, collection, isFollowedUp } = removal;
  const { screen, history, fill } = situation;
  const name = fill(item);
  const tapped = lastTurn(situation, 'delete', 'confirm');
  if (!tapped) return findDelete(removal, situation);

  const start = history.find(({ purpose }) => !['scroll', 'explore', 'open list'].includes(purpose))?.before ?? screen;
  if (isFollowedUp && hasResponded(tapped, screen)) return done(`Asked to remove "${name}", and the app answered`);
  const yes = tapped.purpose === 'delete' ? agreeing(tapped, situation, name) : undefined;
  if (yes) return yes;
  const complaint = complaintAbout(tapped, screen);
  if (complaint && !affirms(complaint, DELETED)) return failed(`The app did not remove "${name}". ${complaint}`);
  // What is struck through is on its way out, and a product on offer again is no longer in the cart.
  const isOnOffer = (text: Element): boolean =>
    addControlFor(screen, text, addControls(screen, 'cart')) !== undefined && !deleteControlOf(screen, text);
  const left = linesOf(screen, name, collection).filter((text) => !text.struckThrough && !isOnOffer(text));
  const hiddenOn = (shown: Screen): number =>
    shown.elements.filter((text) => text.covered && labelOf(text) === name).length;
  const isHidden = isBusy(screen) || hiddenOn(screen) > hiddenOn(start);
  const hasGone = left.length < Math.max(1, linesOf(start, name, collection).length);
  return hasGone && !isHidden && hasResponded(tapped, screen)
    ? done(`"${name}" is no longer listed`)
    : awaiting(`Asked to remove "${name}", but it is still there`);
}

function findDelete({ item, collection, noun }: Removal, situation: Situation): Decision {
  const { screen, history, fill } = situation;
  const name = fill(item);
  const wording = wordingWith(situation, item);
  const entries = linesOf(screen, name, collection);
  const layout = layoutOf(screen);
  const isSpelledOut = (control: Element): boolean => {
    const object = /^(delete|remove) (.+?)( from (the |your )?\w+)?$/.exec(plainText(captionOf(screen, control)))?.[2];
    // In a cart's line, "Remove all Tea" stands beside "Remove one Tea".
    const row = object === `all ${plainText(name)}` ? rowOf(layout, control) : undefined;
    return object === plainText(name) || entries.some((entry) => row && layout.contains(row, entry));
  };
  const [spelledOut, ...twins] = controlsOf(screen).filter(isSpelledOut);
  const button = (twins.length === 0 ? spelledOut : undefined) ?? uncovered(DELETE_BY_NAME, situation);
  if (button) return tap(screen, button, 'delete', wording);

  const last = history.at(-1);
  const deletable = entries.filter((entry) => deleteControlOf(screen, entry));
  const [entry, twin] = deletable.length > 0 ? deletable : entries;
  if (!entry)
    return (
      scrollOn(situation) ??
      findList(noun, situation) ??
      awaiting(`Could not find ${last ? 'a way to remove ' : ''}"${name}"`)
    );
  if (twin && rowOf(layout, twin) !== rowOf(layout, entry))
    return unclear(
      `"${name}" is in several rows`,
      'Tap the button of one of them: "Tap Delete in the second row".',
      entries,
    );
  const control = deleteControlOf(screen, entry);
  if (control) return tap(screen, control, 'delete', wording);

  // Some carts take a line out only when its quantity comes down to none.
  const beside = controlsBeside(screen, entry);
  const { minus: less, quantity = 0 } = stepperOf(screen, entry) ?? {};
  if (last?.purpose === 'less' && quantityOf(last.before, name) === quantity)
    return awaiting(`Lowered the quantity of "${name}", but it stayed at ${quantity}`);
  if (less && quantity > 0) return tap(screen, less, quantity === 1 ? 'delete' : 'less', wording);
  return (
    uncover(entry, item, situation, findControls(screen, EDIT, beside)[0]) ??
    awaiting(`Could not find a way to remove "${name}"`, beside)
  );
}

/** By the button that empties it, or else line by line. */
function removeAll(collection: string, isFollowedUp: boolean, situation: Situation): Decision {
  const { screen } = situation;
  const tapped = lastTurn(situation, 'empty', 'delete', 'confirm');
  if (tapped && isFollowedUp && tapped.purpose === 'empty' && hasResponded(tapped, screen))
    return done(`Asked to empty the ${collection}, and the app answered`);
  const yes = tapped && tapped.purpose !== 'confirm' ? agreeing(tapped, situation) : undefined;
  if (yes) return yes;
  const notice = (sectionCalled(screen, collection) ?? textsOf(screen)).find(
    (text) => !layoutOf(screen).ownerOf(text) && mentions(labelOf(text), EMPTY),
  );
  if (notice) return done(`The app says "${labelOf(notice)}"`, notice);
  const deleted = lastTurn(situation, 'empty', 'delete');
  const [remover] = removersOn(screen, collection);
  const hasShrunk =
    deleted &&
    newTexts(screen, deleted.before).length +
      removersOn(deleted.before, collection).length -
      removersOn(screen, collection).length >
      0;
  if (hasShrunk && !remover && !isBusy(screen)) return done(`The ${collection} lists nothing more`);
  if (deleted && (!hasShrunk || deleted.purpose === 'empty'))
    return awaiting(`Asked to empty the ${collection}, but it still has items`);
  const [all] = findControls(screen, EMPTY_ALL);
  if (all) return tap(screen, all, 'empty');
  return remover
    ? tap(screen, remover, 'delete')
    : awaiting(`Could not find a way to empty the ${collection}`, controlsOf(screen));
}

/** The button of each line that removes it or, where the lines have none, its minus. */
function removersOn(screen: Screen, collection: string): Element[] {
  const section = sectionCalled(screen, collection);
  const isOfLine = (control: Element): boolean =>
    (!section || section.includes(control)) &&
    !isLabelled(screen, control, rowOf(layoutOf(screen), control) ? EMPTY_ALL : [...EMPTY_ALL, 'close']);
  return findControls(screen, [...DELETE, 'decrease', 'minus'], controlsOf(screen).filter(isOfLine));
}
