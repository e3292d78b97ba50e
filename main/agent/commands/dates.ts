// Giving a date or a time to whatever takes one.
import { MONTHS } from '../../domain/months.ts';
import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import { isEntry, labelOf, layoutOf } from '../../grounding/layout.ts';
import { onSameLine } from '../../grounding/space.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAgain, findAgain, newSince, oneOf, reach, tapOn, type Reached } from '../reach.ts';
import { appearanceOf } from '../stage.ts';
import { underCaption } from '../widgets/captioned.ts';
import { isoOf, momentOf, showsMoment, spanOf, twoDigits, type Moment } from '../widgets/moments.ts';
import {
  arrowOf,
  columnsAmong,
  monthsOn,
  numberOn,
  partsAmong,
  slotsOf,
  yearControlOf,
  type Month,
  type Slot,
} from '../widgets/pickers.ts';
import { tapChoice } from './menus.ts';
import { confirmPopup, openPopup, type Popup } from './popups.ts';

const MOST_TURNS = 150;

const ISO_LENGTHS: Record<string, number> = { date: 10, month: 7, time: 5, 'datetime-local': 16 };

/** A date as people write it, in the form that a native date or time field takes. Undefined for any other field. */
export async function isoValueFor({ inputType = '' }: Element, written: string): Promise<string | undefined> {
  const length = ISO_LENGTHS[inputType];
  if (!length || written === '') return undefined;
  const moment = await momentOf(written);
  const wanted =
    inputType === 'time' ? { hour: moment.hour, minute: moment.minute } : { hour: 12, minute: 0, ...moment };
  const iso = isoOf(wanted).slice(0, length);
  if (iso.length === length && iso.includes(inputType === 'time' ? ':' : '-')) return iso;
  throw new StepFailure('error', `"${written}" is not a ${inputType === 'time' ? 'time' : 'date'}`);
}

function numberFor(slot: Slot, moment: Moment, hasPeriod: boolean): number | undefined {
  const { hour } = moment;
  if (slot === 'period') return hour === undefined ? undefined : Number(hour >= 12);
  return slot === 'hour' && hasPeriod && hour !== undefined ? hour % 12 || 12 : moment[slot];
}

/** Gives one part's input, or a native wheel, its number in the way that it writes them. */
async function fillPart(context: StepContext, part: Reached, slot: Slot, number: number): Promise<void> {
  const { options, role, readOnly, value = '' } = part.element;
  const isNamedMonth = slot === 'month' && role === 'select' && /\p{L}/u.test(value);
  const words = slot === 'period' ? (number ? 'PM' : 'AM') : isNamedMonth ? MONTHS[number - 1] : undefined;
  const digits = role === 'field' || slot === 'minute' ? twoDigits(number) : String(number);
  const text = options?.find((name) => numberOn({ ...part.element, value: name }) === number) ?? words ?? digits;
  const aim = aimAgain(part, `the ${slot}`);
  if (options || (role === 'select' && part.screen.platform === 'ios'))
    await reach(context, aim, (element) => ({ kind: 'setValue', element, value: text }));
  else if (role === 'field' && !readOnly)
    await reach(context, aim, (element) => ({ kind: 'type', element, text, append: false }));
  else await tapChoice(context, await openPopup(context, aim), text);
}

/** Fills inputs that each hold one part, if `among` has all that the moment needs, and sees that they hold it. */
export async function fillParts(
  context: StepContext,
  screen: Screen,
  among: Element[],
  moment: Moment,
): Promise<boolean> {
  const parts = partsAmong(among);
  if (!(Object.keys(moment) as Slot[]).every((slot) => parts.has(slot))) return false;
  const wanted = [...parts].flatMap(([slot, element]) => {
    const number = numberFor(slot, moment, parts.has('period'));
    return number === undefined ? [] : { slot, number, part: { element, screen } };
  });
  for (const { part, slot, number } of wanted) await fillPart(context, part, slot, number);
  await context.stage.until((later) => {
    const wrong = wanted.find(({ part, number }) => numberOn(findAgain(part, later) ?? part.element) !== number);
    return wrong ? new StepFailure('failed', `The ${wrong.slot} did not take ${wrong.number}`) : { value: true };
  });
  return true;
}

/** One move towards the wanted month: by its year if that is far, else by an arrow, else by scrolling. */
async function turnCalendar(
  context: StepContext,
  screen: Screen,
  shown: Month,
  months: number,
  year: number,
): Promise<void> {
  const way = months > 0 ? 1 : -1;
  const isFar = Math.abs(months) > 12;
  const byYear = isFar ? arrowOf(screen, shown, way, 'year') : undefined;
  const yearControl = isFar && !byYear ? yearControlOf(screen, shown) : undefined;
  if (yearControl) {
    await fillPart(context, { element: yearControl, screen }, 'year', year);
    return;
  }
  const arrow = byYear ?? arrowOf(screen, shown, way, 'month');
  if (arrow) await tapOn(context, aimAgain({ element: arrow, screen }, 'the arrow of the calendar'));
  else await context.stage.perform({ kind: 'scroll', direction: way > 0 ? 'down' : 'up', element: shown.days[0] });
}

async function pickDay(context: StepContext, { year = 0, month = 0, day = 0 }: Moment): Promise<void> {
  const monthsTo = (shown: Month): number => (year - shown.year) * 12 + month - shown.month;
  const dayOn = (screen: Screen): Element[] =>
    monthsOn(screen).flatMap((shown) => (monthsTo(shown) === 0 && shown.days[day - 1]) || []);
  let screen = await context.stage.settle();
  for (let turns = 0; turns < MOST_TURNS; turns++) {
    const months = monthsOn(screen);
    const shown = months.find(({ days }) => days.some(({ offscreen }) => !offscreen)) ?? months[0];
    // A calendar may keep the months on either side ready, out of sight.
    const isReady = dayOn(screen).some(
      (cell) => !cell.offscreen || (cell.bounds[0] >= 0 && cell.bounds[2] <= screen.size.width),
    );
    if (!shown || isReady || monthsTo(shown) === 0) break;
    const before = appearanceOf(screen);
    await turnCalendar(context, screen, shown, monthsTo(shown), year);
    screen = await context.stage.settle();
    if (appearanceOf(screen) === before) break;
  }
  await tapOn(context, {
    words: `${day} ${MONTHS[month - 1]} ${year} in the calendar`,
    find: (later) => oneOf(dayOn(later)),
  });
}

/** Taps the entry, or else the nearest one in sight, which brings further ones in. */
async function turnColumn(
  context: StepContext,
  columnOn: (screen: Screen) => Element[],
  slot: Slot,
  number: number,
): Promise<void> {
  let last: number | undefined;
  for (let turns = 0; turns < MOST_TURNS; turns++) {
    const screen = await context.stage.settle();
    const distance = (entry: Element): number => Math.abs(numberOn(entry) - number);
    const [element] = columnOn(screen).toSorted((a, b) => distance(a) - distance(b));
    if (!element || numberOn(element) === last) break;
    if (element.role === 'select') return fillPart(context, { element, screen }, slot, number);
    last = numberOn(element);
    await tapOn(context, aimAgain({ element, screen }, `the ${slot} ${last}`));
    if (last === number) return;
  }
  throw new StepFailure('failed', `The picker has no ${slot} ${number}`);
}

async function turnColumns(context: StepContext, popup: Popup, screen: Screen, moment: Moment): Promise<boolean> {
  const columnsOn = (shown: Screen): Element[][] => columnsAmong(popup.partsOn(shown));
  const slots = slotsOf(columnsOn(screen), moment.year !== undefined);
  // How many days there are depends on the year and the month.
  for (const slot of slots ? (['year', 'month', 'day', 'period', 'hour', 'minute'] as const) : []) {
    const [at = -1, number] = [slots?.indexOf(slot), numberFor(slot, moment, slots?.includes('period') ?? false)];
    if (at >= 0 && number !== undefined) await turnColumn(context, (shown) => columnsOn(shown)[at] ?? [], slot, number);
  }
  return slots !== undefined;
}

/** The words of a control and of what stands with it, and any that its picker has left on the page. */
function wordsAround(opener: Reached, screen: Screen): string[] {
  const layout = layoutOf(screen);
  const control = findAgain(opener, screen);
  const own = control
    ? [...layout.subtreeOf(layout.ownerOf(control) ?? control), ...underCaption(layout, control).slice(0, 3)]
    : [];
  const isPickerOpen = monthsOn(screen).length > 0;
  const fresh = isPickerOpen || (control && isEntry(control)) ? [] : screen.elements.filter(newSince(opener.screen));
  return [...own, ...fresh].map((part) => (isEntry(part) ? (part.value ?? '') : (part.text ?? labelOf(part))));
}

async function confirmMoment(context: StepContext, opener: Reached, moment: Moment): Promise<void> {
  const name = describeElement(opener.element);
  const shown = await context.stage.until(async (screen) => {
    for (const words of wordsAround(opener, screen)) if (await showsMoment(words, moment)) return { value: words };
    return new StepFailure('failed', `The ${name} did not take ${isoOf(moment)}`, findAgain(opener, screen));
  });
  context.note('action', `The ${name} shows "${shown}"`);
}

/** Works a calendar, and the inputs for the time that may stand under it. */
async function workCalendar(context: StepContext, popup: Popup, moment: Moment): Promise<void> {
  const { year, hour, minute } = moment;
  if (year !== undefined) await pickDay(context, moment);
  if (hour === undefined) return;
  const screen = await context.stage.settle();
  await fillParts(context, screen, popup.partsOn(screen), { hour, minute });
}

/** A calendar for a span stays open after its first day. */
async function pickSpan(
  context: StepContext,
  popup: Popup,
  open: Screen,
  [first, last]: [Moment, Moment],
): Promise<true> {
  const name = describeElement(popup.opener.element);
  await pickDay(context, first);
  if (monthsOn(await context.stage.settle()).length === 0)
    throw new StepFailure('failed', `The ${name} takes one date, not two`);
  await pickDay(context, last);
  await confirmPopup(context, popup, open);
  await context.stage.until(async (screen) => {
    const control = findAgain(popup.opener, screen);
    const beside = screen.elements.filter(
      (input) => control && isEntry(input) && onSameLine(input.bounds, control.bounds),
    );
    const texts = [...wordsAround(popup.opener, screen), ...beside.map(({ value = '' }) => value)];
    const ends = texts.flatMap((text) => text.split(/ (?:[-–—~→]|to) /));
    const shows = async (moment: Moment): Promise<boolean> =>
      (await Promise.all(ends.map((end) => showsMoment(end, moment)))).includes(true);
    return (await shows(first)) && (await shows(last))
      ? { value: true }
      : new StepFailure('failed', `The ${name} did not take ${isoOf(first)} to ${isoOf(last)}`, control);
  });
  context.note('action', `The ${name} shows ${isoOf(first)} to ${isoOf(last)}`);
  return true;
}

/** A birthday may be hundreds of taps away, in a calendar that turns only by the month. */
function isQuickerTyped(screen: Screen, field: Element, { year }: Moment): boolean {
  const [shown] = monthsOn(screen);
  const isFar = shown && year !== undefined && Math.abs(year - shown.year) * 12 > MOST_TURNS / 2;
  return Boolean(
    isFar &&
    field.role === 'field' &&
    !field.readOnly &&
    !arrowOf(screen, shown, 1, 'year') &&
    !yearControlOf(screen, shown),
  );
}

/** Works the picker that has opened. False, with nothing done, if there is none. */
export async function pickMoment(context: StepContext, popup: Popup, written: string): Promise<boolean> {
  const screen = await context.stage.settle();
  const parts = popup.partsOn(screen);
  const hasCalendar = monthsOn(screen).length > 0;
  if (!hasCalendar && partsAmong(parts).size < 2 && columnsAmong(parts).length < 2) return false;
  const moment = await momentOf(written);
  const span = await spanOf(written);
  if (span) return hasCalendar && pickSpan(context, popup, screen, span);
  if (hasCalendar && isQuickerTyped(screen, popup.opener.element, moment)) return false;
  const hasParts = !hasCalendar && (await fillParts(context, screen, parts, moment));
  if (hasCalendar) await workCalendar(context, popup, moment);
  else if (!hasParts && !(await turnColumns(context, popup, screen, moment))) return false;

  const { element } = popup.opener;
  const isTypedInPlace = !(await confirmPopup(context, popup, screen)) && hasParts;
  if (isTypedInPlace) await context.stage.perform({ kind: 'hideKeyboard' });
  // Parts that stand in for no field are the control itself, and have been read back.
  if (isTypedInPlace && !isEntry(element))
    context.note('action', `The ${describeElement(element)} holds ${isoOf(moment)}`);
  else await confirmMoment(context, popup.opener, moment);
  return true;
}
