// Getting at what can be done to one entry of a list, wherever the app keeps it.
import type { Element } from '../../domain/screen.ts';
import type { Text } from '../../domain/text.ts';
import { isToggle, layoutOf } from '../../grounding/layout.ts';
import type { Decision, Situation } from '../planner.ts';
import { gesture, tap, wordingWith } from './moves.ts';
import { findControls } from './seeing/controls.ts';
import { controlsBeside } from './seeing/entries.ts';
import { newControls } from './seeing/page.ts';
import { ROW_MENU } from './vocabulary/controls.ts';
import type { Phrases } from './vocabulary/phrases.ts';

/** The one control of that name that the last try has brought up. */
export function uncovered(labels: Phrases, { screen, history }: Situation): Element | undefined {
  const last = history.at(-1);
  const [control, rival] = last?.purpose.startsWith('uncover')
    ? findControls(screen, labels, newControls(last.before, screen))
    : [];
  return rival ? undefined : control;
}

/** The next way to bring up the entry's controls: its menu, the pointer or a long press, its editor or its own page. */
export function uncover(entry: Element, item: Text, situation: Situation, editor?: Element): Decision | undefined {
  const { screen, history } = situation;
  const wording = wordingWith(situation, item);
  const [menu] = findControls(screen, ROW_MENU, controlsBeside(screen, entry));
  const owner = layoutOf(screen).ownerOf(entry);
  const opener = editor ?? (owner && !isToggle(owner) ? entry : undefined);
  const ways: (Decision | undefined)[] = [
    menu && tap(screen, menu, 'uncover by menu', wording),
    menu
      ? undefined
      : gesture(screen, entry, screen.platform === 'web' ? 'hover' : 'longPress', 'uncover by gesture', wording),
    opener && tap(screen, opener, editor ? 'uncover by editor' : 'uncover by page', wording),
  ];
  return ways.find((way) => way?.kind === 'act' && !history.some(({ purpose }) => purpose === way.purpose));
}
