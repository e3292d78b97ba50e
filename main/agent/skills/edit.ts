import type { Screen } from '../../domain/screen.ts';
import { ground } from '../../grounding/ground.ts';
import { isInput, labelOf, layoutOf } from '../../grounding/layout.ts';
import { rowOf } from '../../grounding/members.ts';
import { plainText } from '../../grounding/words.ts';
import type { Skill } from '../planner.ts';
import { findAgain } from '../reach.ts';
import { enterValue, hasPlaceFor } from './enter.ts';
import { awaiting, done, failed, lastTurn } from './moves.ts';
import { openEditor, saveEdit } from './rename.ts';
import { affirms, findControls } from './seeing/controls.ts';
import { controlsBeside, entriesCalled } from './seeing/entries.ts';
import { complaintAbout, wordsSince } from './seeing/page.ts';
import { EDIT, ROW_MENU } from './vocabulary/controls.ts';
import { SAVED } from './vocabulary/signs.ts';

/** Gives one field of a listed entry another value: in place if the list lets it, else through the entry's editor. */
export const edit: Skill<'edit'> = ({ item, field, target, to }, situation) => {
  const { screen, history, fill } = situation;
  const [name, value] = [fill(item), fill(to)];
  if (lastTurn(situation, 'set')) return done(`It is now "${value}"`);
  if (history.length === 0) {
    const found = ground(fill(target), screen, 'set');
    const hasEditor = entriesCalled(screen, name).some(
      (entry) => findControls(screen, [...EDIT, ...ROW_MENU], controlsBeside(screen, entry)).length > 0,
    );
    if (!hasEditor || (found.kind === 'found' && isInput(found.element)))
      return { kind: 'act', command: { kind: 'set', target, value: to }, purpose: 'set' };
  }

  const entered = lastTurn(situation, 'enter');
  const entry = { field, value: to };
  if (!entered)
    return history.length > 0 && hasPlaceFor(entry, situation)
      ? enterValue(entry, situation)
      : openEditor(item, situation);
  const saved = lastTurn(situation, 'save');
  if (!saved)
    return saveEdit(screen, entered.element && findAgain({ element: entered.element, screen: entered.before }, screen));

  const complaint = complaintAbout(saved, screen);
  if (complaint) return failed(`The app did not change "${name}". ${complaint}`);
  if (showsBeside(screen, name, value)) return done(`"${name}" is listed with "${value}"`);
  const old = entered.element?.value;
  const notice = wordsSince(saved, screen).find((words) => affirms(words, SAVED));
  return notice && !(old && showsBeside(screen, name, old))
    ? done(`The app says "${notice}"`)
    : awaiting(`Entered "${value}", but "${name}" is not listed with it`);
};

function showsBeside(screen: Screen, name: string, value: string): boolean {
  const layout = layoutOf(screen);
  const spaced = (text: string): string =>
    ` ${plainText(text)
      .replace(/\.00\b/g, '')
      .replace(/[^\p{L}\p{N}.@-]+/gu, ' ')} `;
  return entriesCalled(screen, name).some((entry) => {
    const row = rowOf(layout, entry);
    const parts = row ? layout.subtreeOf(row) : screen.elements;
    return parts.some((part) => !part.covered && !isInput(part) && spaced(labelOf(part)).includes(spaced(value)));
  });
}
