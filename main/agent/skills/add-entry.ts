import type { Element } from '../../domain/screen.ts';
import type { FormEntry } from '../../domain/step.ts';
import type { Text } from '../../domain/text.ts';
import { layoutOf } from '../../grounding/layout.ts';
import type { Decision, Situation, Turn } from '../planner.ts';
import { findAgain } from '../reach.ts';
import { enterValue, hasPlaceFor } from './enter.ts';
import { fillAnyway, fillNext } from './invent.ts';
import { awaiting, done, failed, lastTurn, pressEnter, tap, type, wordingWith } from './moves.ts';
import { fieldsForNew, nowhereToAdd, openNew, severalPlaces, under } from './new-entry.ts';
import { affirms, captionOf, findControls, isLabelled } from './seeing/controls.ts';
import { entriesCalled } from './seeing/entries.ts';
import { fieldsOf, formWith, isMarkedRequired, saveButtonOf } from './seeing/forms.ts';
import { complaintAbout, listing, newControls, showing, wordsSince } from './seeing/page.ts';
import { isOneOf } from './seeing/places.ts';
import { BACK } from './vocabulary/controls.ts';
import { SAVED } from './vocabulary/signs.ts';

interface NewEntry {
  /** The words by which it will be listed. */
  item: Text;
  noun: string | undefined;
  /** The values for its form. One of them may be the item. */
  entries: FormEntry[];
  /** The heading of the column or section that it is to go under. */
  section: string | undefined;
}

const LACKS_VALUE = /\b(required|fill|missing|blank|empty|enter|provide|select|choose)\b/i;

/** Types a new entry of a list, such as a todo, and sees it appear. */
export function addEntry(wanted: NewEntry, situation: Situation): Decision {
  const { history, fill } = situation;
  const { item, entries } = wanted;
  const sent = lastTurn(situation, 'save');
  if (sent) return afterSaving(wanted, sent, situation);

  const typed = history.length === 1 ? history[0] : undefined;
  if (typed?.purpose === 'entry' && entries.length === 0 && isOwnField(typed, wanted.noun))
    return done(`The ${wanted.noun} is filled in`);

  const isAmongEntries = entries.some(({ value }) => fill(value) === fill(item));
  if (!isAmongEntries && !lastTurn(situation, 'entry')) return findField(wanted, situation);
  const entered = history.filter(({ purpose }) => purpose === 'enter');
  const next = entries[entered.length];
  const isClosed = next && isAmongEntries && entered.length === 0 && !hasPlaceFor(next, situation);
  const hasNoForm = isClosed && !lastTurn(situation, 'new entry');
  const move = isClosed ? openNew(wanted, situation) : undefined;
  if (next) return move ?? (hasNoForm ? nowhereToAdd(wanted.noun, situation.screen) : enterValue(next, situation));
  return pickSuggestion(item, situation) ?? save(situation, false);
}

/** `Add the bio "Runner"` fills in one field of a form that has more to it, and that saves rather than adds. */
function isOwnField({ before, element }: Turn, noun: string | undefined): boolean {
  const form = element && formWith(before, element);
  const button = element && saveButtonOf(before, element);
  if (!form || !button || !noun) return false;
  return (
    fieldsOf(form).length > 1 &&
    isOneOf(captionOf(before, element), [noun]) &&
    isLabelled(before, button, ['save*', 'update*'])
  );
}

function findField(wanted: NewEntry, situation: Situation): Decision {
  const { screen } = situation;
  const { item, noun, section } = wanted;
  const opened = lastTurn(situation, 'new entry');
  const [field, ...others] = fieldsForNew(screen, noun, opened?.before, section);
  const move = openNew(wanted, situation);
  const isElsewhere = move?.kind === 'act' && move.purpose === 'open list';
  if (field && !isElsewhere)
    return others.length === 0 || opened ? type(screen, field, item, 'entry') : severalPlaces([field, ...others]);
  return move ?? nowhereToAdd(noun, screen);
}

/** The field that the first value went into, as it is now. */
function typedField({ screen, history }: Situation): Element | undefined {
  return history
    .flatMap(({ purpose, element, before }) =>
      element && ['entry', 'enter'].includes(purpose) ? { element, screen: before } : [],
    )
    .map((typed) => findAgain(typed, screen))
    .find(Boolean);
}

/** A city or a friend is looked up, and added by a tap on what was found. */
function pickSuggestion(item: Text, situation: Situation): Decision | undefined {
  const { screen, history, fill } = situation;
  const typed = history.at(-1);
  const field = typedField(situation);
  if (typed?.purpose !== 'entry' || !field || saveButtonOf(screen, field)) return undefined;
  const fresh = newControls(typed.before, screen);
  const isFresh = (text: Element): boolean => fresh.includes(layoutOf(screen).ownerOf(text) ?? text);
  const [found, rival] = entriesCalled(screen, fill(item)).filter(isFresh);
  return rival && found
    ? severalPlaces([found, rival])
    : found && tap(screen, found, 'save', wordingWith(situation, item));
}

/** Only what is marked as required is made up, until the app shows that it wants more. */
function save(situation: Situation, wantsMore: boolean): Decision {
  const { screen } = situation;
  const field = typedField(situation);
  const form = field && formWith(screen, field);
  if (!field || !form) return awaiting('The field went away before the entry was saved');
  const required = form.inputs.filter((input) => isMarkedRequired(screen, input));
  const button = saveButtonOf(screen, field);
  return (
    fillNext(situation, { ...form, inputs: required, controls: [] }) ??
    (wantsMore ? fillNext(situation, form) : undefined) ??
    (button?.disabled ? fillAnyway(situation, form) : undefined) ??
    (button ? tap(screen, button, 'save') : pressEnter(screen, field, 'save'))
  );
}

function afterSaving({ item, section }: NewEntry, sent: Turn, situation: Situation): Decision {
  const { screen, history } = situation;
  const text = situation.fill(item);
  const last = history.at(-1);
  const before =
    history.find(({ purpose }) => ['new entry', 'entry', 'enter'].includes(purpose))?.before ?? sent.before;
  const isNew = (find: typeof showing): boolean =>
    under(screen, section, find(screen, text)).length > under(before, section, find(before, text)).length;
  if (last !== sent && last?.purpose !== 'to list') return save(situation, true);
  // The entry's own words may sound like an error, and an error may quote them.
  const complaint = isNew(listing) ? undefined : complaintAbout(sent, screen);
  const isFirstTry = history.find(({ purpose }) => purpose === 'save') === sent;
  const more = isFirstTry && LACKS_VALUE.test(complaint ?? '') ? save(situation, true) : undefined;
  if (more?.kind === 'act' && more.purpose !== 'save') return more;
  if (complaint) return failed(`The app did not add "${text}". ${complaint}`);
  if (isNew(showing)) return done(`"${text}" is now listed`, showing(screen, text).at(-1));
  return (
    (last === sent ? leaveEditor(sent, situation) : undefined) ?? awaiting(`Entered "${text}", but it is not listed`)
  );
}

/** An editor with no button saves as one types. It says so, or else its list must. */
function leaveEditor(sent: Turn, situation: Situation): Decision | undefined {
  const { screen } = situation;
  const typed = lastTurn(situation, 'entry', 'enter');
  const opened = lastTurn(situation, 'new entry');
  if (!opened || !typed || sent.command.kind !== 'press' || !typedField(situation)?.value) return undefined;
  const notice = wordsSince(opened, screen).find((words) => affirms(words, SAVED));
  const [back] = findControls(screen, BACK, newControls(opened.before, screen));
  return notice ? done(`The app says "${notice}"`) : back && tap(screen, back, 'to list');
}
