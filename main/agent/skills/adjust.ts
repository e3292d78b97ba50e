import type { Element, Screen } from '../../domain/screen.ts';
import type { Target } from '../../domain/target.ts';
import { type Filled, literal } from '../../domain/text.ts';
import { holdingsOf } from '../../grounding/checks/holdings.ts';
import { isEntry, layoutOf } from '../../grounding/layout.ts';
import { rowOf } from '../../grounding/members.ts';
import { gapBetween, heightOf } from '../../grounding/space.ts';
import type { Skill } from '../planner.ts';
import { findAgain, wordsOf } from '../reach.ts';
import { stepperNamed, steppersOn } from '../widgets/steppers.ts';
import { awaiting, done, failed, lastTurn, locatorOf, tap, unclear } from './moves.ts';
import { navigateTo } from './navigate.ts';
import { controlsOf, findControls, mentions } from './seeing/controls.ts';
import { numberOn, stepperFor, stepperOf } from './seeing/entries.ts';
import { entranceTo, showsCollection } from './seeing/offers.ts';
import { complaintAbout } from './seeing/page.ts';
import { inTurn } from './stages.ts';
import { LESS, MORE, UPDATE } from './vocabulary/controls.ts';

/** How far from a number, in document order, its plus and minus may be. */
const REACH = 4;
/** A number that is further off is typed, where it can be. */
const MOST_TAPS = 5;

const PRODUCT = /(?:quantity|qty) (?:of|for) (?:the )?(.+?)(?: in (?:the|my) \w+)?$|^(?:the )?(.+) (?:quantity|qty)$/i;

function buttonBeside(screen: Screen, number: Element, isUp: boolean): Element | undefined {
  const own = steppersOn(screen).find((each) => each.number === number);
  if (own) return isUp ? own.plus : own.minus;
  const beside = controlsOf(screen).filter(
    ({ index, bounds }) =>
      Math.abs(index - number.index) <= REACH && gapBetween(bounds, number.bounds) < heightOf(bounds) * 1.5,
  );
  const stepper = stepperOf(screen, number);
  return findControls(screen, isUp ? MORE : LESS, beside)[0] ?? (isUp ? stepper?.plus : stepper?.minus);
}

function findNumbers(screen: Screen, target: Filled<Target>): Element[] {
  const holders = holdingsOf(layoutOf(screen), target).map(({ element }) => element);
  const numbers = [...new Set(holders)].filter((element) => !Number.isNaN(numberOn(element)));
  const named = numbers.length > 1 || numbers.some(isEntry) ? undefined : stepperNamed(screen, target);
  if (named) return [named.number];
  const product = target.kind === 'phrase' ? PRODUCT.exec(target.words)?.slice(1).find(Boolean) : undefined;
  if (numbers.length > 0 || !product) return numbers;
  const stepper = stepperFor(screen, product);
  if (stepper && stepper.quantity > 0) return [stepper.number];
  // A product's own 0 says nothing of a cart that is kept elsewhere.
  const own = stepperNamed(screen, { kind: 'phrase', words: product, readings: [{ name: product }] });
  return own && !entranceTo(screen, 'cart') ? [own.number] : [];
}

/** Brings a number to a value by its plus and minus, or else by its field or dropdown. */
export const adjust: Skill<'adjust'> = (goal, situation) => {
  const start = situation.history[0]?.before ?? situation.screen;
  const target = situation.fill(goal.target);
  const isElsewhere =
    mentions(wordsOf(target), ['quantity']) &&
    findNumbers(start, target).length === 0 &&
    entranceTo(start, 'cart') &&
    !showsCollection(start, 'cart');
  return isElsewhere
    ? inTurn([(own) => navigateTo('cart', own), (own) => bring(goal, own)], situation)
    : bring(goal, situation);
};

/** The button that makes a typed number count: its own, or the one for the whole cart. */
function updateButton(screen: Screen, number: Element): Element | undefined {
  const layout = layoutOf(screen);
  const row = rowOf(layout, number);
  const own = controlsOf(screen).filter((control) => row && layout.contains(row, control));
  const shared = controlsOf(screen).filter((control) => !rowOf(layout, control));
  const [button] = [
    ...findControls(screen, UPDATE, own),
    ...findControls(screen, ['update', 'update cart', 'update quantity'], shared),
  ];
  return button?.disabled ? undefined : button;
}

const bring: Skill<'adjust'> = (goal, situation) => {
  const { screen, history, fill } = situation;
  const target = fill(goal.target);
  const start = history[0]?.before ?? screen;
  const [first, ...others] = findNumbers(start, target);
  if (!first) return awaiting(`Could not find ${wordsOf(target)} as a number`);
  if (others.length > 0)
    return unclear(`${wordsOf(target)} could be any of ${others.length + 1} numbers`, 'Say whose it is.', [
      first,
      ...others,
    ]);

  const amount = Number(fill(goal.amount));
  if (!Number.isInteger(amount)) return unclear(`"${fill(goal.amount)}" is not a whole number`, 'Give one.');
  const wanted = goal.by ? numberOn(first) + goal.by * amount : amount;
  const on = (shown: Screen): Element | undefined => {
    const found = findNumbers(shown, target);
    return found.length === 1 ? found[0] : findAgain({ element: first, screen: start }, shown);
  };
  const number = on(screen);
  if (!number) return wanted === 0 ? done('The item has gone') : awaiting(`${wordsOf(target)} went away`);
  const now = numberOn(number);
  const update = history.at(-1)?.purpose === 'set' ? updateButton(screen, number) : undefined;
  if (update) return tap(screen, update, 'update');
  // A field tells the app of a change only once it is left.
  if (history.at(-1)?.purpose === 'set' && number.role === 'field' && number.focused && screen.platform === 'web')
    return { kind: 'act', command: { kind: 'press', key: 'Tab' }, purpose: 'update' };
  const updated = lastTurn(situation, 'update');
  const complaint = updated && complaintAbout(updated, screen);
  if (complaint) return failed(`The app did not change ${wordsOf(target)}. ${complaint}`);
  if (now === wanted) return done(`${wordsOf(target)} is ${now}`, number);

  const last = lastTurn(situation, 'step', 'set');
  const earlier = last && on(last.before);
  if (earlier && (numberOn(earlier) === now || last.purpose === 'set'))
    return awaiting(`${wordsOf(target)} stayed at ${now}`);
  if (earlier && numberOn(earlier) < wanted !== now < wanted)
    return failed(`${wordsOf(target)} went from ${numberOn(earlier)} to ${now}`);
  const button = buttonBeside(screen, number, wanted > now);
  const isTyped = isEntry(number) && !number.readOnly && Math.abs(wanted - now) > MOST_TAPS;
  if (button && !isTyped) return tap(screen, button, 'step');
  if (!isEntry(number) && !layoutOf(screen).ownerOf(number))
    return awaiting(`Could not find a way to change ${wordsOf(target)}`);
  const command = { kind: 'set', target: locatorOf(screen, number), value: literal(String(wanted)) } as const;
  return { kind: 'act', command, purpose: 'set', element: number };
};
