// What a model's answer rested on, in a form that a later run can compare.
import { createHash } from 'node:crypto';
import type { Move, Premise } from '../../cache/recording.ts';
import type { Picture } from '../../domain/device.ts';
import { CONTROL_ROLES, type Element, type Screen } from '../../domain/screen.ts';
import type { Command } from '../../domain/step.ts';
import type { Locator } from '../../domain/target.ts';
import { describeSlot, fill, type Filled, literal, slotsIn, type Slot } from '../../domain/text.ts';
import { messagesIn } from '../../grounding/checks/verdict.ts';
import { describeCommand } from '../../language/describe.ts';
import { MASK } from '../../variables/masker.ts';
import type { Situation } from '../planner.ts';
import type { Values } from '../values.ts';
import { holdsWhole, knownValues, MIN_INFIX_LENGTH, ownTextOf, withSlots } from './origins.ts';

const BY_COMPARING =
  /\b((first|last)(?! name)|second|third|fourth|fifth|\d+(st|nd|rd|th)|top|bottom|above|below|most|least|best|worst|(cheap|new|lat|old|earli|low|high|larg|bigg|small|long|short|near|clos|fast|slow)est)\b/i;
const BY_THE_DAY =
  /\b(today|tomorrow|yesterday|(next|last|this) (week|month|year|\w+day)|current (date|time)|from now)\b/i;
const BY_THE_CLOCK = /\b(time|clock|hours?|minutes?|duration)\b/i;
const BY_READING =
  /\b(answer|solve|correct|right one|match(es|ing)?|shown|displayed|asked|whichever|odd one|quiz|puzzle|captcha|challenge)\b/i;
const BY_CONDITION = /\b(if|or|whichever|depending|otherwise)\b/i;
const NEVER_TWICE = /\b(random|unique|unused|fresh)/i;
const CLOCK = /\b\d{1,2}(:\d\d){1,2}\b/g;
const STATES = ['checked', 'selected', 'disabled', 'expanded', 'invalid', 'covered', 'struckThrough'] as const;

const hashOf = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex').slice(0, 12);

export const digest = (node: unknown): string => hashOf(JSON.stringify(node));

export const fingerprintOfPicture = ({ data }: Picture): string => hashOf(data);

const wordsOf = (command: Command): string =>
  command.kind === 'unknown' ? fill(command.words, describeSlot) : describeCommand(command);

/** A secret's value is never shown to a model, so it cannot have gone by it. */
const maskedValueOf = (slot: Slot, values: Values): string => values.sources.masker.mask(values.peek(slot) ?? '');

/** Gives text as it is with each of the command's slots standing for its value. */
function blanking(command: Command, values: Values): (text?: string) => string {
  const known = knownValues([command], values);
  return (text = '') => values.sources.masker.mask(fill(withSlots(literal(text), known), describeSlot));
}

/** A hash of all the text that a model is shown to judge `command`, slots aside. */
export function fingerprintOfShown(command: Command, screen: Screen, values: Values): string {
  const blanked = blanking(command, values);
  const shown = screen.elements.map((element) => {
    const { role, name, text, value, hint, options = [] } = element;
    const words = [name, text, value, hint, ...options].map((each) => blanked(each));
    return [role, ...words, ...STATES.map((state) => element[state])].join('\t');
  });
  // A value that is not on the screen, such as a price limit, is part of the question itself.
  const asked = slotsIn(command).filter((slot) => !shown.some((line) => line.includes(describeSlot(slot))));
  const printed = values.sources.outputs.map(({ output }) => blanked(output));
  return digest([blanked(screen.title), shown, printed, asked.map((slot) => maskedValueOf(slot, values))]);
}

/** A hash of the command's values that its moves do not carry as slots. Undefined if they carry all. */
export function fingerprintOfGiven(command: Command, moves: readonly Move[], values: Values): string | undefined {
  const carried = new Set(slotsIn(moves).map(describeSlot));
  const given = slotsIn(command).filter((slot) => slot.kind !== 'generated' && !carried.has(describeSlot(slot)));
  return given.length === 0 ? undefined : digest(given.map((slot) => maskedValueOf(slot, values)));
}

function contentOf(command: Command, { elements }: Screen, values: Values): string {
  const blanked = blanking(command, values);
  return digest(elements.map(({ name, text }) => blanked(text ?? name).replace(CLOCK, '')).filter(Boolean));
}

function isOn({ elements }: Screen, words: string): boolean {
  return elements.some(({ name, text = '' }) => holdsWhole(name, words) || holdsWhole(text, words));
}

/** The screen on which a move is made, and the turns that led to it. */
type Standpoint = Pick<Situation, 'screen' | 'history'>;

/** A hash of the words on this screen and those before it. A clock counts only where `made` could have come from one. */
function fingerprintOfSeen(asked: Command, made: Command, { screen, history }: Standpoint, values: Values): string {
  const blanked = blanking(asked, values);
  const heedsClocks = BY_THE_CLOCK.test(wordsOf(asked)) || wordsOf(made).search(CLOCK) >= 0;
  const screens = [...history.flatMap(({ command, before }) => (command.kind === 'wait' ? [] : before)), screen];
  const words = screens
    .flatMap(({ elements }) => elements.flatMap(({ name, text, value, hint }) => [name, text, value, hint]))
    .concat(history.flatMap(({ events }) => messagesIn(events)))
    .map((text) => (heedsClocks ? blanked(text) : blanked(text).replace(CLOCK, '')));
  return digest(words.filter(Boolean));
}

/** Whether a control that the step does not name was picked as an answer, and not as the way on. */
function isAnswer(words: string, { role, name, context }: Filled<Locator>, { elements }: Screen): boolean {
  const prose = elements.filter((element) => !element.clickable && !CONTROL_ROLES.has(element.role));
  const isCalledFor = ({ name: text }: Element): boolean =>
    text.includes('?') || (text !== name && holdsWhole(text.toLowerCase(), name.toLowerCase()));
  return (
    ['option', 'radio', 'checkbox'].includes(role) ||
    context !== undefined ||
    /\d/.test(name) ||
    BY_READING.test(words) ||
    prose.some(isCalledFor)
  );
}

/** The text that `made` enters and that neither the step, a slot nor a hook's output accounts for. */
function workedOutText(asked: Command, made: Command, { sources }: Values): string[] {
  const isPrinted = (text: string): boolean =>
    text.length >= MIN_INFIX_LENGTH && sources.outputs.some(({ output }) => holdsWhole(output, text));
  return ownTextOf(made, wordsOf(asked)).filter((text) => !isPrinted(text));
}

/** What the model may have gone by when it made the move `made` towards `asked`. */
export function premiseOf(
  asked: Command,
  made: Command,
  standpoint: Standpoint & { sawPictures: boolean },
  values: Values,
): Premise | undefined {
  const { screen, sawPictures } = standpoint;
  const words = wordsOf(asked);
  const own = ownTextOf(made, words);
  const target = 'target' in made && made.target?.kind === 'locator' ? fill(made.target, describeSlot) : undefined;
  const isNamed = (name = ''): boolean => holdsWhole(words.toLowerCase(), name.toLowerCase());
  const choice = made.kind === 'tap' && !isNamed(target?.context ?? target?.name) ? target : undefined;
  const isDate = BY_THE_DAY.test(words) && (own.length > 0 || /\d|day\b/i.test(choice?.name ?? ''));
  if (isDate || (own.length > 0 && NEVER_TWICE.test(words))) return { kind: 'fresh' };

  const seen = fingerprintOfSeen(asked, made, standpoint, values);
  const texts = own.filter((text) => isOn(screen, text));
  const workedOut = workedOutText(asked, made, values);
  if (sawPictures && workedOut.some((text) => !texts.includes(text))) return { kind: 'fresh' };
  if (texts.length > 0) return { kind: 'copied', texts, seen };
  if (workedOut.length > 0) return { kind: 'derived', seen };
  if ((choice || own.length > 0) && BY_COMPARING.test(words))
    return { kind: 'content', hash: contentOf(asked, screen, values) };
  // Which of the step's own values to enter may be an answer too.
  const isDerived = choice ? isAnswer(words, choice, screen) : 'value' in made && BY_CONDITION.test(words);
  return isDerived ? { kind: 'derived', seen } : undefined;
}

export function premiseHolds(asked: Command, move: Move, standpoint: Standpoint, values: Values): boolean {
  const { command, premise } = move;
  // Text that was masked when it was recorded cannot be typed again.
  if (ownTextOf(command, wordsOf(asked)).some((text) => text.includes(MASK))) return false;
  if (!premise) return workedOutText(asked, command, values).length === 0;
  if (premise.kind === 'fresh') return false;
  return premise.kind === 'content'
    ? premise.hash === contentOf(asked, standpoint.screen, values)
    : premise.seen === fingerprintOfSeen(asked, command, standpoint, values);
}
