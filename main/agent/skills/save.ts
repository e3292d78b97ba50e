import type { Skill } from '../planner.ts';
import { awaiting, done, failed, tap } from './moves.ts';
import { formsInUse, submitOf } from './seeing/forms.ts';
import { complaintAbout, hasResponded } from './seeing/page.ts';
import { SAVE_EDIT, SAVE_ENTRY } from './vocabulary/controls.ts';

/** Taps the Save that a step has taken for granted. An editor that has none saves by itself. */
export const save: Skill<'save'> = (_, { screen, history: [tapped] }) => {
  if (!tapped) {
    const [form, other] = formsInUse(screen);
    const button = form && !other ? (submitOf(form, SAVE_EDIT) ?? submitOf(form, SAVE_ENTRY)) : undefined;
    return button ? tap(screen, button, 'save') : done('The app has no button to save it with');
  }
  const complaint = complaintAbout(tapped, screen);
  if (complaint) return failed(`The app did not save it. ${complaint}`);
  return hasResponded(tapped, screen)
    ? done('Saved, with no error')
    : awaiting('Asked to save it, but nothing happened');
};
