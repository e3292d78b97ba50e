// What a step taps by name although it is not drawn: a choice of a native select, or an item of a closed menu.
import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import type { Reading, Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { findAll, ground } from '../../grounding/ground.ts';
import { isEntry, isWording, layoutOf } from '../../grounding/layout.ts';
import { rowOf } from '../../grounding/members.ts';
import type { StepContext } from '../context.ts';
import { listCandidates, NotInMenu, StepFailure } from '../failure.ts';
import { confined, tapOn, type Aim, type Reached } from '../reach.ts';
import { controlsOf, findControls } from '../skills/seeing/controls.ts';
import { controlsBeside } from '../skills/seeing/entries.ts';
import { ROW_MENU } from '../skills/vocabulary/controls.ts';
import { phrases } from '../skills/vocabulary/phrases.ts';
import { chooseOption, optionOf } from './choosing.ts';
import { emptyPointOn } from './dialogs.ts';
import { hasChosen, pickInPopup } from './menus.ts';
import { openPopup, type Popup } from './popups.ts';

const OVERFLOW = phrases('more options, more actions');

export interface Hiding {
  holder: Element;
  /** What the step calls the choice or the item. */
  name: string;
  readings: Filled<Reading>[];
}

function asSelect(target: Filled<Target>): Filled<Target> {
  if (target.kind === 'locator') return target;
  const named = target.readings.filter(({ name }) => name);
  return { ...target, readings: named.map((reading) => ({ ...reading, roles: ['select', 'button'] })) };
}

const theOnly = ([element, ...others]: Element[]): Element | undefined => (others.length === 0 ? element : undefined);

/** "Select Canada", "Archive in the Actions menu". */
function chooserOf({ name = '', relations: [relation] = [] }: Filled<Reading>, screen: Screen): Element | undefined {
  const among = relation ? findAll(asSelect(relation.anchor), screen, 'set') : screen.elements;
  const isCalledMenu = relation?.anchor.kind === 'phrase' && /\b(menu|drop-?down)$/i.test(relation.anchor.words);
  const isClosed = ({ expanded }: Element): boolean => (isCalledMenu ? !expanded : expanded === false);
  const isWithin = relation?.kind === 'inside' || relation?.kind === 'below';
  const mayOffer = (element: Element): boolean =>
    element.options ? optionOf(element, name) !== undefined : isWithin && isClosed(element);
  return theOnly(among.filter((element) => !element.covered && mayOffer(element)));
}

/** "Edit the Milk row", where the row has three dots. */
function rowMenuOf({ relations: [relation] = [] }: Filled<Reading>, screen: Screen): Element | undefined {
  const isOfRow = relation && ['row', 'near', 'inside'].includes(relation.kind);
  const entry = isOfRow ? ground(relation.anchor, screen, 'read') : undefined;
  if (entry?.kind !== 'found' || entry.element.covered || entry.element.role === 'image') return undefined;
  const layout = layoutOf(screen);
  const own = layout.subtreeOf(entry.element).filter((part) => controlsOf(screen).includes(part));
  const beside = entry.element.role === 'row' ? own : controlsBeside(screen, entry.element);
  const menus = findControls(screen, ROW_MENU, beside);
  const unnamed = beside.filter((control) => control.expanded === false && !isWording(control));
  // Outside a row, "menu" is the app's navigation.
  if (!rowOf(layout, entry.element)) return theOnly(findControls(screen, OVERFLOW, beside));
  return theOnly(menus.length > 0 ? menus : unnamed);
}

/** "Archive it", on a screen that is about one thing and has one menu for it. */
function screenMenuOf({ relations }: Filled<Reading>, screen: Screen): Element | undefined {
  const menu = relations ? undefined : theOnly(findControls(screen, OVERFLOW));
  return menu && !rowOf(layoutOf(screen), menu) ? menu : undefined;
}

/** The closed control that may hold the target. Only a step that is named by its `verb` leaves open where that is. */
export function findHiding(target: Filled<Target>, screen: Screen, verb?: string): Hiding | undefined {
  const named = (target.kind === 'phrase' ? target.readings : []).filter(
    ({ name, ordinal, regions, relations = [] }) => name && !ordinal && !regions && relations.length <= 1,
  );
  // "The price in that row" describes something that is drawn, where "Edit" may be an item.
  const isDescribed = target.kind === 'phrase' && /^the \p{Ll}/u.test(target.words);
  const menus = verb ? [rowMenuOf, screenMenuOf] : isDescribed ? [] : [rowMenuOf];
  for (const holderOf of [chooserOf, ...menus]) {
    const holders = named.map((reading) => holderOf(reading, screen));
    const holder = holders.find((each) => each && !(each.expanded && holderOf !== chooserOf));
    const readings = named.filter((_, at) => holders[at] === holder).map(({ name, exact }) => ({ name, exact }));
    if (holder) return { holder, name: readings[0]?.name ?? '', readings };
  }
  return undefined;
}

async function closeMenu({ stage }: StepContext, popup: Popup): Promise<void> {
  const screen = await stage.settle();
  const point = emptyPointOn(screen);
  if (popup.partsOn(screen).length === 0) return;
  if (screen.platform === 'web') await stage.perform({ kind: 'press', key: 'Escape' });
  else if (screen.platform === 'android') await stage.perform({ kind: 'back' });
  else if (point) await stage.perform({ kind: 'tapAt', point });
}

/** Opens the holder, and taps the item in it. Returns that tap; a choice that a dropdown goes on to show needs no more. */
export async function tapHidden(context: StepContext, aim: Aim, hiding: Hiding): Promise<Reached | undefined> {
  const { holder, name, readings } = hiding;
  if (holder.options) return void (await chooseOption(context, aim, name));
  if (hasChosen(await context.stage.settle(), holder, name))
    return void context.note('action', `The ${describeElement(holder)} already held "${name}"`);
  const popup = await openPopup(context, aim);
  if (isEntry(holder)) return void (await pickInPopup(context, popup, name));

  const item: Aim = {
    words: `"${name}"`,
    find(screen) {
      const parts = new Set(popup.partsOn(screen));
      const inMenu = confined(screen, (part) => parts.has(part));
      return ground({ kind: 'phrase', words: name, readings }, inMenu, 'tap');
    },
  };
  const menu = `the menu of the ${describeElement(holder)}`;
  const open = await context.stage.until((screen) =>
    popup.partsOn(screen).some(isWording) ? { value: screen } : new StepFailure('failed', `Could not open ${menu}`),
  );
  if (item.find(open).kind === 'missing') {
    const candidates = listCandidates(popup.partsOn(open).filter(isWording));
    await closeMenu(context, popup);
    throw new NotInMenu('failed', { message: `Could not find ${aim.words}, nor is it in ${menu}`, candidates });
  }
  const picked = await tapOn(context, item);
  context.note('action', `Tapped the ${describeElement(picked.element)} in ${menu}`);
  return picked;
}
