import type { Screen } from '../../domain/screen.ts';
import { ground } from '../../grounding/ground.ts';
import { isInput, labelOf, layoutOf } from '../../grounding/layout.ts';
import { rowOf } from '../../grounding/members.ts';
import { plainText } from '../../grounding/words.ts';
import type { Skill } from '../planner.ts';
import { findAgain } from '../reach.ts';
import { enterValue, hasPlaceFor } from './enter.ts';
import { awaiting, done, failed, lastTurn, tap } from './moves.ts';
import { openEditor, saveEdit } from './rename.ts';
import { affirms, findControls } from './seeing/controls.ts';
import { controlsBeside, entriesCalled } from './seeing/entries.ts';
import { complaintAbout, wordsSince } from './seeing/page.ts';
import { EDIT, ROW_MENU } from './vocabulary/controls.ts';
import { SAVED } from './vocabulary/signs.ts';

/** Gives one field of a listed entry another value: in place if the list lets it, else through the entry's editor. */
export const edit: Skill<'edit'> = ({ item, field, target, to }, situation) => {
  const { screen, history, fill } = situation;
  const [name, value] = [item && fill(item), fill(to)];
  if (lastTurn(situation, 'set')) return done(`It is now "${value}"`);
  const [ownEditor, rival] = item ? [] : findControls(screen, EDIT);
  if (history.length === 0) {
    const found = ground(fill(target), screen, 'set');
    const hasEditor = name
      ? entriesCalled(screen, name).some(
          (entry) => findControls(screen, [...EDIT, ...ROW_MENU], controlsBeside(screen, entry)).length > 0,
        )
      : ownEditor && !rival;
    if (!hasEditor || (found.kind === 'found' && isInput(found.element)))
      return { kind: 'act', command: { kind: 'set', target, value: to }, purpose: 'set' };
    if (ownEditor) return tap(screen, ownEditor, 'edit');
  }

  const entered = lastTurn(situation, 'enter');
  const entry = { field, value: to };
  const isOpen = !item || (history.length > 0 && hasPlaceFor(entry, situation));
  if (!entered) return isOpen ? enterValue(entry, situation) : openEditor(item, situation);
  const saved = lastTurn(situation, 'save');
  if (!saved)
    return saveEdit(screen, entered.element && findAgain({ element: entered.element, screen: entered.before }, screen));

  const complaint = complaintAbout(saved, screen);
  if (complaint) return failed(`The app did not take "${value}". ${complaint}`);
  if (showsBeside(screen, name, value)) return done(`"${value}" is now shown`);
  const old = entered.element?.value;
  const notice = wordsSince(saved, screen).find((words) => affirms(words, SAVED));
  return notice && !(old && showsBeside(screen, name, old))
    ? done(`The app says "${notice}"`)
    : awaiting(`Entered "${value}", but it is not shown`);
};

function showsBeside(screen: Screen, name: string | undefined, value: string): boolean {
  const layout = layoutOf(screen);
  const spaced = (text: string): string =>
    ` ${plainText(text)
      .replace(/\.00\b/g, '')
      .replace(/[^\p{L}\p{N}.@-]+/gu, ' ')} `;
  const rows = name === undefined ? [undefined] : entriesCalled(screen, name).map((entry) => rowOf(layout, entry));
  return rows
    .flatMap((row) => (row ? layout.subtreeOf(row) : screen.elements))
    .some((part) => !part.covered && !isInput(part) && spaced(labelOf(part)).includes(spaced(value)));
}
