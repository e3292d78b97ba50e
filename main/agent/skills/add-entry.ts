import type { Element } from '../../domain/screen.ts';
import type { FormEntry } from '../../domain/step.ts';
import type { Text } from '../../domain/text.ts';
import { labelOf } from '../../grounding/layout.ts';
import { onSameLine } from '../../grounding/space.ts';
import type { Decision, Situation, Turn } from '../planner.ts';
import { findAgain } from '../reach.ts';
import { enterValue, hasPlaceFor } from './enter.ts';
import { clearOverlay, openMenu } from './explore.ts';
import { fillNext } from './invent.ts';
import { awaiting, done, failed, lastTurn, pressEnter, tap, type, unclear } from './moves.ts';
import { captionOf, controlsOf, findControls, isInside, isWayfinder, mentions, says } from './seeing/controls.ts';
import { kindOf } from './seeing/fields.ts';
import { fieldsOf, formsOf, formWith, isMarkedRequired, submitOf } from './seeing/forms.ts';
import { complaintAbout, listing, showing, textsOf } from './seeing/page.ts';
import { placeNamed, titleNaming } from './seeing/places.ts';
import { NEW_ENTRY, SAVE_ENTRY } from './vocabulary/controls.ts';

interface NewEntry {
  /** The words by which it will be listed. */
  item: Text;
  noun: string | undefined;
  /** The values for its form. One of them may be the item. */
  entries: FormEntry[];
}

/** Types a new entry of a list, such as a todo, and sees it appear. */
export function addEntry(wanted: NewEntry, situation: Situation): Decision {
  const { screen, history, fill } = situation;
  const { item, entries } = wanted;
  const sent = lastTurn(situation, 'save');
  if (sent) return confirmListed(fill(item), sent, situation);

  const isAmongEntries = entries.some(({ value }) => fill(value) === fill(item));
  if (!isAmongEntries && !lastTurn(situation, 'entry')) return findField(wanted, situation);
  const entered = history.filter(({ purpose }) => purpose === 'enter');
  const next = entries[entered.length];
  const isClosed = next && isAmongEntries && entered.length === 0 && !hasPlaceFor(next, situation);
  if (next) return (isClosed ? openForm(wanted, situation) : undefined) ?? enterValue(next, situation);

  const field = history
    .flatMap(({ purpose, element, before }) =>
      element && ['entry', 'enter'].includes(purpose) ? { element, screen: before } : [],
    )
    .map((typed) => findAgain(typed, screen))
    .find(Boolean);
  const form = field && formWith(screen, field);
  if (!field || !form) return awaiting('The field went away before the entry was saved');
  const required = form.inputs.filter((input) => isMarkedRequired(screen, input));
  const beside = form.controls.filter(({ bounds, index }) => index > field.index && onSameLine(bounds, field.bounds));
  const button = submitOf(form, SAVE_ENTRY) ?? findControls(screen, SAVE_ENTRY, beside)[0];
  return (
    fillNext(situation, { ...form, inputs: required, controls: [] }) ??
    (button ? tap(screen, button, 'save') : pressEnter(screen, field, 'save'))
  );
}

function confirmListed(text: string, sent: Turn, { screen, history }: Situation): Decision {
  const before =
    history.find(({ purpose }) => ['new entry', 'entry', 'enter'].includes(purpose))?.before ?? sent.before;
  const isNew = (find: typeof showing): boolean => find(screen, text).length > find(before, text).length;
  // The entry's own words may sound like an error, and an error may quote them.
  const complaint = isNew(listing) ? undefined : complaintAbout(sent, screen);
  if (complaint) return failed(`The app did not add "${text}". ${complaint}`);
  return isNew(showing)
    ? done(`"${text}" is now listed`, showing(screen, text).at(-1))
    : awaiting(`Entered "${text}", but it is not listed`);
}

const namesFor = (noun: string | undefined): string[] => (noun ? [noun, noun.replace(/ list$/i, '')] : []);

/** The button that brings up an empty form or, failing that, the section of the app that lists such entries. */
function openForm({ noun }: NewEntry, situation: Situation): Decision | undefined {
  const { screen, history } = situation;
  if (lastTurn(situation, 'new entry')) return undefined;
  const nouns = namesFor(noun);
  const [named] = findControls(
    screen,
    nouns.flatMap((name) => NEW_ENTRY.map((verb) => `${verb} ${name}`)),
  );
  const ways = controlsOf(screen).filter((control) => isWayfinder(screen, control) && !control.selected);
  const isThere =
    lastTurn(situation, 'open list') !== undefined ||
    (noun !== undefined && titleNaming(screen, placeNamed(nouns)) !== undefined);
  const [section] = isThere ? [] : findControls(screen, nouns, ways);
  if (named) return tap(screen, named, 'new entry');
  if (section) return tap(screen, section, 'open list');
  const [opener, ...others] = findControls(screen, NEW_ENTRY);
  if (others.length > 0) return severalPlaces(others);
  if (opener) return tap(screen, opener, 'new entry');
  if (isThere || !noun) return clearOverlay(situation);
  // An open menu holds buttons that are the ways to the app's sections.
  const [item] = lastTurn(situation, 'explore') ? findControls(screen, nouns) : [];
  return item ? tap(screen, item, 'open list') : history.length === 0 ? openMenu(situation) : undefined;
}

function severalPlaces(places: Element[]): Decision {
  return unclear('There are several places to add it', 'Name the field to type it into, or the button to tap.', places);
}

function findField(wanted: NewEntry, situation: Situation): Decision {
  const { screen } = situation;
  const { item, noun } = wanted;
  const opened = lastTurn(situation, 'new entry');
  const nouns = namesFor(noun);
  const isForIt = (field: Element): boolean =>
    mentions(`${captionOf(screen, field)} ${field.id ?? ''}`, [...nouns, 'new', 'add', 'title']);
  const fields = formsOf(screen)
    .flatMap((form) => fieldsOf(form))
    .filter((field) => !isInside(screen, field, 'row') || !field.value)
    .filter(
      (field) =>
        ['text', 'title', 'name', 'first name', 'extra'].includes(kindOf(screen, field).name) ||
        (isForIt(field) && kindOf(screen, field).name !== 'search'),
    );
  const fitting = fields.filter(isForIt);
  // A field that does not say what it is for will do only on a screen that is about such entries.
  const isAboutIt =
    opened ||
    !noun ||
    says(noun, ['list', 'item', 'todo', 'task', 'message']) ||
    [screen.title ?? '', ...textsOf(screen).map(labelOf)].some((text) => mentions(text, nouns));
  const titles = fields.filter((field) =>
    says(captionOf(screen, field), ['title', 'name', ...nouns.flatMap((name) => [`${name} name`, `${name} title`])]),
  );
  const candidates = titles.length === 1 && isAboutIt ? titles : fitting.length > 0 || !isAboutIt ? fitting : fields;
  const [field, ...others] = candidates;
  if (field && (others.length === 0 || opened)) return type(screen, field, item, 'entry');
  if (field) return severalPlaces(candidates);
  return (
    openForm(wanted, situation) ??
    awaiting(`Could not find where to add ${noun ? `a ${noun}` : 'it'}`, controlsOf(screen))
  );
}
