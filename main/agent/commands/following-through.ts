// A step that is named by its verb is not done while a menu or a question still offers that verb.
import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { CommandOf } from '../../domain/step.ts';
import { isEntry, isInput, isWording, labelOf, layoutOf } from '../../grounding/layout.ts';
import { gapBetween, heightOf } from '../../grounding/space.ts';
import { indexOfRun, wordingOf } from '../../grounding/words.ts';
import type { StepContext } from '../context.ts';
import { listCandidates, StepFailure } from '../failure.ts';
import { aimAgain, findAgain, newSince, tapOn, type Reached } from '../reach.ts';
import { findAnswer, questionOn } from './dialogs.ts';
import { awaitChange } from './effects.ts';
import { isSearchField } from './entering.ts';

const ABOUT_MENU = /\b(menu|options|sheet|drop-?down|popup|popover|dialog|modal)\b/i;
/** What a label may add to the verb and still mean just that. */
const IDLE = new Set(['now', 'it', 'this']);

const keysOf = (element: Element): string[] => wordingOf(labelOf(element)).keys;

/** Whether the next steps speak of something that the tap has brought up. */
function isSpokenOf(fresh: Element[], sequel: string): boolean {
  const { stems } = wordingOf(sequel);
  const expected = sequel
    .split('\n')
    .filter((line) => !/\bnot\b/.test(line.replace(/".*?"/g, '')))
    .flatMap((line) => line.match(/".*?"/g) ?? [])
    .map((quote) => wordingOf(quote).stems);
  return fresh.filter(isWording).some((element) => {
    const own = wordingOf(labelOf(element)).stems;
    return indexOfRun(stems, own) >= 0 || expected.some((words) => words.length > 1 && indexOfRun(own, words) >= 0);
  });
}

/** The yes of a question that only asks whether the verb was meant. */
function confirmationOf(verb: string, tapped: Reached, screen: Screen, fresh: Element[]): Element | undefined {
  const question = questionOn(screen, tapped.screen)?.filter((part) => fresh.includes(part));
  if (!question?.some((part) => labelOf(part).includes('?')) || question.some(isInput)) return undefined;
  const [yes, no] = [true, false].map((accept) => findAnswer(screen, question, accept));
  if (yes?.kind !== 'found' || no?.kind !== 'found' || yes.element === no.element) return undefined;
  const isAboutVerb = question.some((part) => part !== no.element && keysOf(part).includes(verb));
  return isAboutVerb ? yes.element : undefined;
}

/** The items of a menu that has opened, as far as they begin with the verb. */
function offersOf(verb: string, tapped: Reached, screen: Screen, fresh: Element[]): Element[] {
  const layout = layoutOf(screen);
  const opener = findAgain(tapped, screen);
  const controls = fresh.filter((part) => layout.ownerOf(part) === part);
  const [first] = controls;
  if (!first || controls.some(isInput)) return [];
  const isMenu =
    controls.some(({ role }) => role === 'menuitem') ||
    (opener && !controls.includes(opener) && (opener.expanded ?? (opener.covered || isJustUnder(first, opener))));
  const titles = controls.flatMap((control) => layout.subtreeOf(control).find(isWording) ?? []);
  return isMenu ? titles.filter((title) => keysOf(title)[0] === verb) : [];
}

function isJustUnder({ bounds }: Element, opener: Element): boolean {
  return bounds[1] >= opener.bounds[3] && gapBetween(bounds, opener.bounds) < heightOf(opener.bounds);
}

/** "Take a photo" may be done by one tap. "Create an invoice" is not, if that only brings up its form. */
export async function confirmFinished(tapped: Reached, context: StepContext): Promise<void> {
  const done = `Tapped the ${describeElement(tapped.element)}`;
  const screen = await awaitChange(context, tapped.screen, done);
  const isNew = newSince(tapped.screen);
  const asksForMore = (element: Element): boolean =>
    element.role === 'field'
      ? !element.value && !isSearchField(element)
      : isNew(element) && (isEntry(element) || element.role === 'dialog' || element.role === 'menuitem');
  const hasLayer =
    screen.elements.some(({ covered }) => covered) && !tapped.screen.elements.some(({ covered }) => covered);
  if (hasLayer || screen.elements.some((element) => !element.covered && asksForMore(element))) {
    const advice = 'Say what it should hold, or give the steps that make it.';
    throw new StepFailure('error', { message: `${done}, which only begins it`, advice });
  }
}

/** Goes on to the item or the yes that does the deed, unless the flow sees to that itself. */
export async function followThrough(
  { verb: written, sequel, target }: CommandOf<'tap'>,
  tapped: Reached | undefined,
  context: StepContext,
): Promise<void> {
  const [verb] = wordingOf(written ?? '').keys;
  if (!verb || !tapped) return;
  const screen = await context.stage.settle();
  const fresh = screen.elements.filter(newSince(tapped.screen)).filter(({ covered }) => !covered);
  if (sequel && (ABOUT_MENU.test(sequel.words) || isSpokenOf(fresh, sequel.words))) return;

  const yes = confirmationOf(verb, tapped, screen, fresh);
  const isQuestion = yes !== undefined || fresh.some(({ role }) => role === 'dialog');
  if (isQuestion && sequel?.mayAnswer) return;
  const offers = yes ? [yes] : offersOf(verb, tapped, screen, fresh);
  if (offers.length === 0) return;
  const said = wordingOf(target.kind === 'phrase' ? context.values.fill(target.words) : '').keys;
  const isPlain = (offer: Element): boolean =>
    keysOf(offer).every((key) => key === verb || IDLE.has(key) || said.includes(key));
  const [element, ...rivals] = yes ? offers : offers.filter(isPlain);
  if (!element || rivals.length > 0) {
    throw new StepFailure('error', {
      message: `The ${describeElement(tapped.element)} only opened a menu`,
      candidates: listCandidates(offers),
      advice: 'Say in the next step which of its items to tap.',
    });
  }
  const done = `Tapped the ${describeElement(element)}`;
  await tapOn(context, aimAgain({ element, screen }, describeElement(element)));
  await awaitChange(context, screen, done);
  context.note('action', done);
}
