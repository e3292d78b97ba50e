import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import { isEntry, labelOf } from '../../grounding/layout.ts';
import type { Decision, Situation, Skill, Turn } from '../planner.ts';
import { awaiting, done, failed, lastTurn, tap, unclear } from './moves.ts';
import { fieldsForNew, namesFor, nowhereToAdd, openNew } from './new-entry.ts';
import { captionOf, mentions } from './seeing/controls.ts';
import { kindOf } from './seeing/fields.ts';
import { saveButtonOf } from './seeing/forms.ts';
import { complaintAbout, isBusy, listedOn, newTexts, textsOf } from './seeing/page.ts';
import { signInForm } from './seeing/sign-in.ts';

/** "Add a location", with no name for it: taps the one control for a new one, and sees its form, or the thing itself, appear. */
export const begin: Skill<'begin'> = (goal, situation) => {
  const { screen, fill } = situation;
  const noun = fill(goal.noun);
  const opened = lastTurn(situation, 'new entry');
  const [field] = fieldsForNew(screen, noun);
  const button = field && saveButtonOf(screen, field);
  const move = openNew({ noun }, situation);
  if (opened) return move ?? confirmBegun(opened, noun, situation);

  // Where the form is always there, its Add button would send it empty.
  const isFormReady = field && (move?.kind !== 'act' || move.purpose === 'explore' || isOwnButton(move, button));
  if (!isFormReady) return move ?? nowhereToAdd(noun, screen);
  if (field.value && button) return tap(screen, button, 'new entry');
  return goal.isFollowedUp
    ? done(`The ${describeElement(field)} is ready for it`, field)
    : unclear(`The step does not say what the ${noun} should hold`, `Name it: Add a ${noun} "Milk".`, [field]);
};

function isOwnButton({ element }: Decision & { kind: 'act' }, button: Element | undefined): boolean {
  return button !== undefined && (element === button || element?.parent === button.index);
}

function confirmBegun(opened: Turn, noun: string, { screen }: Situation): Decision {
  const { before, element } = opened;
  const tapped = `Tapped the ${element ? describeElement(element) : 'button'}`;
  const complaint = complaintAbout(opened, screen);
  if (complaint) return failed(`${tapped}, but the app objected. ${complaint}`);
  const nothing = awaiting(`${tapped}, but no form and no new ${noun} appeared`);
  if (isBusy(screen) || (signInForm(screen) && !signInForm(before))) return nothing;

  const inputsOn = (shown: Screen): Element[] => shown.elements.filter((input) => isEntry(input) && !input.covered);
  const known = inputsOn(before).map((input) => captionOf(before, input));
  const input =
    inputsOn(screen).find((each) => !known.includes(captionOf(screen, each))) ?? inputsOn(screen)[known.length];
  if (input) return done(`The ${describeElement(input)} has appeared`, input);

  const news = newTexts(before, screen);
  const named = news.find((text) => mentions(labelOf(text), [...namesFor(noun), 'untitled']));
  if (named) return done(`"${labelOf(named)}" has appeared`, named);
  const hasLost = newTexts(screen, before).length > 0;
  const namings = (shown: Screen): number =>
    textsOf(shown).filter((text) => mentions(labelOf(text), [noun, 'untitled'])).length;
  if (listedOn(screen).length === listedOn(before).length + 1 || namings(screen) > namings(before))
    return done(`One more ${noun} is listed`);
  // "New chat" may only clear the page for the field that was there.
  const blank = inputsOn(screen).find((each) => !each.value && kindOf(screen, each).name !== 'search');
  const isCleared = blank && hasLost && element && mentions(captionOf(before, element), namesFor(noun));
  return isCleared ? done(`The page is cleared for a new ${noun}`, blank) : nothing;
}
