import type { Element, Screen } from '../../domain/screen.ts';
import type { Text } from '../../domain/text.ts';
import { isEntry, layoutOf } from '../../grounding/layout.ts';
import { plainText } from '../../grounding/words.ts';
import type { Decision, Situation, Skill } from '../planner.ts';
import { findAgain } from '../reach.ts';
import { uncover, uncovered } from './entry-controls.ts';
import {
  awaiting,
  done,
  failed,
  gesture,
  lastTurn,
  locatorOf,
  pressEnter,
  scrollOn,
  tap,
  type,
  unclear,
  wordingWith,
} from './moves.ts';
import { findList } from './new-entry.ts';
import { affirms, captionOf, controlsOf, findControls, isWayfinder } from './seeing/controls.ts';
import { controlsBeside, entriesCalled } from './seeing/entries.ts';
import { formWith, submitOf } from './seeing/forms.ts';
import { complaintAbout, wordsSince } from './seeing/page.ts';
import { EDIT, SAVE_EDIT } from './vocabulary/controls.ts';
import { SAVED } from './vocabulary/signs.ts';

const isSame = (a: string | undefined, b: string): boolean => plainText(a ?? '') === plainText(b);

/** Opens the editor of a listed entry, gives it other words, and sees them take the place of the old. */
export const rename: Skill<'rename'> = ({ item, to, noun }, situation) => {
  const { screen, history, fill } = situation;
  const [old, name] = [fill(item), fill(to)];
  const inputs = screen.elements.filter((element) => isEntry(element) && !element.covered);
  if (lastTurn(situation, 'set')) return done(`${old} is now "${name}"`);
  const captioned = history.length === 0 && inputs.find((input) => isSame(captionOf(screen, input), old));
  if (captioned) {
    const command = { kind: 'set', target: locatorOf(screen, captioned), value: to } as const;
    return { kind: 'act', command, purpose: 'set', element: captioned };
  }

  const typed = lastTurn(situation, 'name');
  if (!typed?.element) {
    const editors = inputs.filter(({ role, value, readOnly }) => role === 'field' && !readOnly && isSame(value, old));
    // Until an editor has been opened, a field with these words is more likely a search for them.
    const isOpen = history.length > 0 || entriesCalled(screen, old).length === 0;
    const editor = isOpen ? (editors.find(({ focused }) => focused) ?? editors.at(-1)) : undefined;
    if (editor) return type(screen, editor, to, 'name');
    const isElsewhere =
      history.every(({ purpose }) => purpose === 'explore') && entriesCalled(screen, old).length === 0;
    return (isElsewhere ? findList(noun && fill(noun), situation) : undefined) ?? openEditor(item, situation);
  }

  const saved = lastTurn(situation, 'save');
  if (!saved) return saveEdit(screen, findAgain({ element: typed.element, screen: typed.before }, screen));
  const start = history.find(({ purpose }) => !['explore', 'open list'].includes(purpose))?.before ?? screen;
  const [renamed] = entriesCalled(screen, name);
  const isReplaced =
    entriesCalled(screen, name).length > entriesCalled(start, name).length && entriesCalled(screen, old).length === 0;
  if (isReplaced) return done(`"${name}" is listed in place of "${old}"`, renamed);
  // An editor with no button saves as one types, and may hide the list.
  const isKept =
    saved.command.kind === 'press' &&
    inputs.some(({ value }) => isSame(value, name)) &&
    entriesCalled(screen, old).length === 0;
  const notice = isKept && wordsSince(typed, screen).find((words) => affirms(words, SAVED));
  if (notice) return done(`The field holds "${name}", and the app says "${notice}"`);
  const complaint = complaintAbout(saved, screen);
  return complaint
    ? failed(`The app did not rename "${old}". ${complaint}`)
    : awaiting(`Entered "${name}", but it has not replaced "${old}"`);
};

export function openEditor(item: Text, situation: Situation): Decision {
  const { screen } = situation;
  const wording = wordingWith(situation, item);
  const old = situation.fill(item);
  if (lastTurn(situation, 'edit')) return awaiting(`No field with "${old}" in it appeared`);
  const [entry, ...twins] = entriesCalled(screen, old);
  const own = entry ? controlsBeside(screen, entry) : [];
  const edit = uncovered(EDIT, situation) ?? (twins.length === 0 ? findControls(screen, EDIT, own)[0] : undefined);
  if (edit) return tap(screen, edit, 'edit', wording);
  if (!entry) return scrollOn(situation) ?? awaiting(`"${old}" is not on the screen`);
  if (twins.length > 0)
    return unclear(`"${old}" is in ${twins.length + 1} places`, 'Write the taps that edit one.', [entry, ...twins]);
  const way = uncover(entry, item, situation);
  // A tap on an entry that is not a link may tick it off.
  const isSafe =
    way?.kind === 'act' &&
    (way.purpose !== 'uncover by page' ||
      screen.platform !== 'web' ||
      isWayfinder(screen, layoutOf(screen).ownerOf(entry) ?? entry));
  if (way && isSafe) return way;
  return lastTurn(situation, 'doubleTap')
    ? awaiting(`Could not find a way to edit "${old}"`, own)
    : gesture(screen, entry, 'doubleTap', 'doubleTap', wording);
}

export function saveEdit(screen: Screen, field: Element | undefined): Decision {
  if (!field) return awaiting('The field went away before the change was saved');
  const layout = layoutOf(screen);
  const row = layout.closest(field, ({ role }) => role === 'row');
  const inRow = controlsOf(screen).filter((control) => row && layout.contains(row, control));
  const form = formWith(screen, field);
  const isInline = row !== undefined && layout.parentOf(row)?.role === 'list';
  const button = findControls(screen, SAVE_EDIT, inRow)[0] ?? (form && !isInline && submitOf(form, SAVE_EDIT));
  return button ? tap(screen, button, 'save') : pressEnter(screen, field, 'save');
}
