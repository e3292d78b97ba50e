// Answering a dialog, and closing whatever has opened over the page.
import { areaOf, containsPoint, type Point } from '../../domain/geometry.ts';
import { descendantsOf, describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { CommandOf } from '../../domain/step.ts';
import { ground, type Grounding } from '../../grounding/ground.ts';
import { isEntry, isInput, labelOf, layoutOf } from '../../grounding/layout.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { confined, newSince, oneOf, reach, type Aim } from '../reach.ts';
import { appearanceOf } from '../stage.ts';
import { awaitChange } from './effects.ts';

/** In order of preference. */
const ACCEPTING = [
  /^(while using the app|allow while using app)$/,
  /^allow$/,
  /^allow (full access|all)$/,
  /^(allow once|only this time)$/,
  /^(ok|okay|yes)$/,
  /^accept$/,
  /^(accept|allow) (all|cookies|all cookies)$/,
  /^(confirm|i agree|agree)$/,
  /^(continue|proceed)$/,
  /^(got it|i understand|understood|sure)$/,
  /^(yes|ok|confirm) /,
];
const DECLINING = [
  /^(don't allow|deny)$/,
  /^cancel$/,
  /^no( thanks| thank you)?$/,
  /^not (now|yet)$/,
  /^(decline|reject)$/,
  /^(decline|reject) (all|cookies|all cookies)$/,
  /^(dismiss|close)( (dialog|modal|popup|sheet|drawer|window))?$/,
  /^(later|maybe later|remind me later|skip|skip for now)$/,
  /^(never ?mind|go back|back|(no|keep|stay)( .*)?|continue editing)$/,
  /^[x×✕✖]$/,
];
/** What a question asks to do: "Keep" is the yes of "Keep the changes?". */
const ASKED =
  /^(?:(?:are you sure (?:that )?you want|do you (?:really )?want|would you like) to |really )?(\p{L}+)\b.*\?/iu;
const CLOSE_ICON = { kind: 'phrase', words: 'close', readings: [{ name: 'close' }] } as const;
/** More controls than this are a new page, not a question. */
const MOST_POPOVER_CONTROLS = 4;

/** Without a countdown: "Cancel (6)". */
const wordsOn = (element: Element): string =>
  labelOf(element)
    .toLowerCase()
    .replace('’', "'")
    .replace(/[,.!]|\(\d+ ?s?\)$/g, '')
    .trim();

function buttonsAmong(screen: Screen, elements: Element[]): Element[] {
  const layout = layoutOf(screen);
  const buttons = elements.filter(
    (element) =>
      layout.ownerOf(element) === element && !isInput(element) && !element.covered && layout.labelsIn(element) <= 2,
  );
  const isBackdrop = ({ bounds }: Element): boolean => areaOf(bounds) > (screen.size.width * screen.size.height) / 3;
  return buttons.filter((button) => !isBackdrop(button));
}

/** The elements of a dialog, of a layer that covers the page, or of a small popover that the last input brought up. */
export function questionOn(screen: Screen, before: Screen | undefined): Element[] | undefined {
  const dialog = screen.elements.findLast(({ role, covered }) => role === 'dialog' && !covered);
  if (dialog) return [dialog, ...descendantsOf(screen, dialog)];
  if (screen.elements.some(({ covered }) => covered)) return screen.elements.filter(({ covered }) => !covered);
  if (!before || before.location !== screen.location) return undefined;
  const fresh = screen.elements.filter(newSince(before));
  const buttons = buttonsAmong(screen, fresh);
  const offersNo = buttons.some((button) => DECLINING.some((words) => words.test(wordsOn(button))));
  const asks = fresh.some((element) => labelOf(element).endsWith('?'));
  return offersNo && asks && buttons.length <= MOST_POPOVER_CONTROLS ? fresh : undefined;
}

function labelled(buttons: Element[], preferences: RegExp[]): Element[] {
  return (
    preferences.map((words) => buttons.filter((button) => words.test(wordsOn(button)))).find(([first]) => first) ?? []
  );
}

/** The yes or the no of a question; with none open, a button anywhere that can only be one. */
export function findAnswer(screen: Screen, question: Element[] | undefined, accept: boolean): Grounding {
  const buttons = buttonsAmong(screen, question ?? screen.elements);
  if (!question) return oneOf(labelled(buttons, accept ? ACCEPTING.slice(0, -1) : DECLINING.toSpliced(-2, 1)), buttons);

  const asked = question.map((element) => ASKED.exec(labelOf(element))?.[1]?.toLowerCase()).find(Boolean);
  const echoes = buttons.filter((button) => wordsOn(button).split(' ')[0] === asked);
  // Beside "Cancel order", a plain "Cancel" is still the no.
  const echo = echoes.length > 1 ? echoes.filter((button) => wordsOn(button) !== 'cancel') : echoes;
  const isEchoYes = echo.every((button) => wordsOn(button) !== 'cancel') || labelled(buttons, ACCEPTING).length === 0;
  const others = buttons.filter((button) => !(isEchoYes && echo.includes(button)));
  const known = accept ? labelled(buttons, ACCEPTING) : labelled(others, DECLINING);
  // The cross in the corner and the button at the foot may both be called Close.
  if (known.length > 0) return oneOf(known.every((button) => wordsOn(button) === 'close') ? known.slice(-1) : known);

  const cross = ground(
    { ...CLOSE_ICON, readings: [...CLOSE_ICON.readings] },
    confined(screen, (element) => others.includes(element)),
    'tap',
  );
  const closer = cross.kind === 'found' && !cross.element.covered ? screen.elements[cross.element.index] : undefined;
  const isNo = (button: Element): boolean =>
    others.includes(button) && (button === closer || labelled([button], DECLINING).length > 0);
  const rest = buttons.filter((button) => !isNo(button) && labelOf(button));
  // A question's yes is whatever is not its no, and a notice has one way out.
  if (accept) return oneOf(rest.length === 1 ? rest : echo.length === 1 ? echo : [], buttons);
  // The OK of a picker keeps what is picked.
  const isNotice =
    !question.some((part) => isEntry(part) || part.role === 'list') &&
    rest.length === 1 &&
    labelled(rest, ACCEPTING.slice(4, 5).concat(ACCEPTING.slice(9, 10))).length === 1;
  return oneOf(closer ? [closer] : isNotice ? rest : [], buttons);
}

/** A point that is on no control, as far as can be from what is in front. */
export function emptyPointOn(screen: Screen): Point | undefined {
  const { width, height } = screen.size;
  const isModal = screen.elements.some(({ covered }) => covered);
  const isLayer = ({ bounds }: Element): boolean => areaOf(bounds) > width * height * 0.9;
  const layout = layoutOf(screen);
  const taken = screen.elements.filter((element) => {
    if (element.covered || element.offscreen) return false;
    const isSolid = isModal || ['dialog', 'list'].includes(element.role) || layout.ownerOf(element) === element;
    return isSolid && !isLayer(element);
  });
  const points = [0.15, 0.3, 0.5, 0.7, 0.88, 0.07].flatMap((down) =>
    [0.5, 0.95, 0.05].map((across) => ({ x: width * across, y: height * down })),
  );
  return points.find(
    (point) =>
      !taken.some(({ bounds }) => containsPoint(bounds, point)) &&
      !(screen.keyboard && containsPoint(screen.keyboard, point)),
  );
}

export async function tapOutside(_: unknown, context: StepContext): Promise<void> {
  const { stage } = context;
  const before = await stage.settle();
  const point = emptyPointOn(before);
  if (!point) throw new StepFailure('failed', 'There is no empty place on the screen to tap');
  await context.focus(before, undefined);
  await stage.perform({ kind: 'tapAt', point });
  const stateOf = (screen: Screen): string =>
    `${appearanceOf(screen)} ${screen.elements.find(({ focused }) => focused)?.index} ${screen.keyboard}`;
  await awaitChange(context, before, 'Tapped outside', stateOf);
  context.note('action', 'Tapped outside');
}

/** Closes a sheet or a menu that has no button for it. */
async function closeLayer(context: StepContext, before: Screen): Promise<void> {
  await context.focus(before, undefined);
  const point = before.platform === 'android' ? undefined : emptyPointOn(before);
  const key = before.platform === 'android' ? ({ kind: 'back' } as const) : ({ kind: 'press', key: 'Escape' } as const);
  const isOpen = (screen: Screen): boolean => {
    const count = ({ elements }: Screen): number =>
      elements.filter(({ covered, role }) => covered || role === 'dialog').length;
    return count(screen) >= count(before);
  };
  if (point) await context.stage.perform({ kind: 'tapAt', point });
  if (before.platform !== 'ios' && (!point || isOpen(await context.stage.settle()))) await context.stage.perform(key);
  await context.stage.until((screen) =>
    isOpen(screen)
      ? new StepFailure('failed', 'The dialog has no button to dismiss it, and did not close')
      : { value: true },
  );
  context.note('action', 'Closed the dialog from outside');
}

export async function answer({ accept }: CommandOf<'answer'>, context: StepContext): Promise<void> {
  const { before } = context.stage;
  const aim: Aim = {
    words: `a dialog to ${accept ? 'accept' : 'dismiss'}`,
    find: (screen) => findAnswer(screen, questionOn(screen, before), accept),
  };
  const shown = await context.stage.settle();
  const isLayered = shown.elements.some(({ covered, role }) => covered || role === 'dialog');
  if (!accept && isLayered && aim.find(shown).kind === 'missing') return closeLayer(context, shown);
  const { element, screen } = await reach(context, aim, (button) => ({ kind: 'tap', element: button }));
  await awaitChange(context, screen, `Tapped the ${describeElement(element)}`);
  context.note('action', `Answered with the ${describeElement(element)}`);
}
