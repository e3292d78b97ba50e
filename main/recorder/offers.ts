// Checks and saved values to offer. Each holds on the screen that it is offered for.
import type { DeviceEvent } from '../domain/device.ts';
import { isShown } from '../domain/hit.ts';
import { ancestorsOf, type Element, type Screen } from '../domain/screen.ts';
import type { Command } from '../domain/step.ts';
import type { Filled } from '../domain/text.ts';
import { evaluateCheck } from '../grounding/checks.ts';
import { landmarksOf } from '../grounding/context.ts';
import { isEntry, isInput, isWording, labelOf, layoutOf } from '../grounding/layout.ts';
import { phraseFor } from '../grounding/phrase.ts';
import { readValue } from '../grounding/value.ts';
import { wordingOfCode } from '../grounding/words.ts';
import { controlOf } from './touches.ts';
import { isPasswordField } from './typing.ts';
import { firstSound, quotings, type Vocabulary } from './wording.ts';

const MOST_OFFERS = 4;
const MOST_LANDMARKS = 3;
const LONGEST_TEXT = 80;
const TELLING_ROLES: Element['role'][] = ['alert', 'heading'];

function verdictOn(command: Filled<Command>, screen: Screen, events: DeviceEvent[] = []): string | undefined {
  const [check] = command.kind === 'check' && command.checks.length === 1 ? command.checks : [];
  return check && evaluateCheck(check, { screen, events }).kind;
}

const visible = (text: string, not = ''): string[] =>
  quotings(text).map((quoted) => `Verify ${quoted} is ${not}visible`);

/** Words for the place of a text, which still find it when the text is another. */
function* placesOf(element: Element, screen: Screen): Generator<string> {
  const isCaption = (text: string): boolean => /^\p{L}[\p{L} ]{1,30}$/u.test(text);
  const [, own = ''] = /^([^:#]+?) ?[:#]/.exec(labelOf(element)) ?? [];
  const previous = screen.elements.slice(0, element.index).findLast(isWording);
  for (const caption of [own, previous ? labelOf(previous).replace(/:$/, '') : ''].filter(isCaption))
    yield `the ${caption.toLowerCase()}`;
  if (element.role === 'heading') yield 'the heading';
  if (element.id) yield `the ${wordingOfCode(element.id).words.join(' ')}`;
  for (const landmark of landmarksOf(layoutOf(screen), element).slice(0, MOST_LANDMARKS)) {
    const [name = ''] = quotings(labelOf(landmark));
    yield* [`the price of ${name}`, `the text next to ${name}`, `the text below ${name}`];
  }
}

/** The step that saves what an element shows, and the value that it would save. */
export function savingOf(
  element: Element,
  name: string,
  screen: Screen,
  vocabulary: Vocabulary,
): { text: string; place: string; value: string } | undefined {
  const places = isInput(element) ? [phraseFor(element, screen, 'read') ?? ''] : placesOf(element, screen);
  for (const place of places) {
    let value = '';
    const text = firstSound([`Save ${place} as a variable called ${name}`], vocabulary, (command) => {
      if (command.kind !== 'setVariable' || command.name !== name || !('target' in command.from)) return false;
      const read = readValue(command.from.target, screen);
      value = read.kind === 'found' && read.element === element ? read.value : '';
      return value !== '';
    });
    if (text) return { text, place, value };
  }
  return undefined;
}

function valueChecks(element: Element, screen: Screen, vocabulary: Vocabulary): string[] {
  const saving = isPasswordField(element) ? undefined : savingOf(element, 'value', screen, vocabulary);
  return saving ? quotings(saving.value).map((quoted) => `Verify ${saving.place} is ${quoted}`) : [];
}

/** What can be checked about one element. */
export function checksOn(element: Element, screen: Screen, vocabulary: Vocabulary): string[] {
  const control = controlOf(element, screen);
  const phrase = phraseFor(control, screen, 'read');
  const states = [
    control.checked !== undefined && (control.checked ? 'checked' : 'not checked'),
    control.selected && 'selected',
    isEntry(control) && !control.value && 'empty',
    control.disabled ? 'disabled' : control.role === 'button' && 'enabled',
  ];
  const wordings = [
    isWording(element) ? visible(labelOf(element)) : phrase ? [`Verify ${phrase} is visible`] : [],
    isEntry(control) || !control.clickable ? valueChecks(control, screen, vocabulary) : [],
    ...states.map((state) => (state && phrase ? [`Verify ${phrase} is ${state}`] : [])),
  ];
  return wordings.flatMap(
    (sentences) => firstSound(sentences, vocabulary, (command) => verdictOn(command, screen) === 'holds') ?? [],
  );
}

/** Checks that an action has made true: each holds after it, and did not before. */
export function checksFromChange(
  before: Screen,
  after: Screen,
  events: DeviceEvent[],
  vocabulary: Vocabulary,
): string[] {
  const textsOn = (screen: Screen): Element[] =>
    screen.elements.filter((each) => isWording(each) && isShown(each) && labelOf(each).length <= LONGEST_TEXT);
  const newOn = (screen: Screen, other: Screen): Element[] => {
    const known = new Set(other.elements.filter(({ covered }) => !covered).map(labelOf));
    const rank = ({ role, clickable }: Element): number => (TELLING_ROLES.includes(role) ? 0 : clickable ? 2 : 1);
    const fresh = new Set(textsOn(screen).filter((element) => !known.has(labelOf(element))));
    // "Hi" and "Amy" say less than the "Hi Amy" around them.
    const isFragment = (element: Element): boolean =>
      ancestorsOf(screen, element).some(
        (outer) => fresh.has(outer) && labelOf(outer) !== labelOf(element) && labelOf(outer).includes(labelOf(element)),
      );
    return [...fresh]
      .filter((element) => TELLING_ROLES.includes(element.role) || !isFragment(element))
      .toSorted((a, b) => rank(a) - rank(b))
      .slice(0, MOST_OFFERS * 2);
  };
  function* wordings(): Generator<string[]> {
    for (const event of events) if (event.kind === 'message') yield visible(event.text);
    for (const element of newOn(after, before)) {
      const isFigure = element.role === 'text' && /\d/.test(labelOf(element));
      yield [...(isFigure ? valueChecks(element, after, vocabulary) : []), ...visible(labelOf(element))];
    }
    for (const element of newOn(before, after)) yield visible(labelOf(element), 'not ');
  }

  const offers = new Set<string>();
  for (const sentences of wordings()) {
    const text = firstSound(
      sentences,
      vocabulary,
      (command) => verdictOn(command, after, events) === 'holds' && verdictOn(command, before) === 'fails',
    );
    if (text && offers.add(text).size === MOST_OFFERS) break;
  }
  return [...offers];
}
