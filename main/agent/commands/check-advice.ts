// Wordings to offer for a check that could not be read or decided. Each is tried on the screen before it is offered.
import type { Element, Screen } from '../../domain/screen.ts';
import { fill } from '../../domain/text.ts';
import { evaluateCheck } from '../../grounding/checks.ts';
import { contentOf } from '../../grounding/checks/areas.ts';
import { textOn } from '../../grounding/checks/passages.ts';
import { findCollection } from '../../grounding/checks/things/collections.ts';
import { nameOf, thingAt, wordsOn } from '../../grounding/checks/things/thing.ts';
import { titleOf } from '../../grounding/context.ts';
import { isEntry, isInput, isToggle, type Layout, layoutOf } from '../../grounding/layout.ts';
import { wordingOf } from '../../grounding/words.ts';
import { parseFlow } from '../../language/parse.ts';

const MOST_OFFERS = 2;
const MOST_TRIED = 8;
const LONGEST_TEXT = 100;

/** The words of a check that say nothing about which part of the screen it means. */
const GRAMMAR = new Set(wordingOf('verify that is are has have not no on shown number exactly each value').keys);

function holds(wording: string, screen: Screen): boolean {
  const [command, ...others] = parseFlow(wording).flatMap(({ commands }) => commands);
  return (
    command?.kind === 'check' &&
    others.length === 0 &&
    command.checks.every((check) => evaluateCheck(fill(check, String), { screen, events: [] }).kind === 'holds')
  );
}

/** What is true of an element, the most telling first. */
function wordingsFor(layout: Layout, element: Element, likeness: (text: string) => number): string[] {
  const title = titleOf(layout, element);
  if (isToggle(element)) return [`"${title}" is ${element.checked ? '' : 'not '}checked`];
  if (isEntry(element) && element.inputType !== 'password')
    return [
      `the "${title}" ${element.role === 'select' ? 'dropdown' : element.role} is ${element.value ? `"${element.value}"` : 'empty'}`,
    ];
  // A figure is best checked beside its label.
  const label = layout.elements[element.index - 1];
  const isValue =
    /\d/.test(textOn(element)) && label?.role === 'text' && label.parent === element.parent && !/\d/.test(label.name);
  const thing = thingAt(layout, element);
  const name = nameOf(layout, thing);
  const [detail] = wordsOn(thing)
    .filter((text) => `"${text}"` !== name && text.length <= LONGEST_TEXT && /[\p{L}\p{N}]/u.test(text))
    .toSorted((a, b) => likeness(b) - likeness(a));
  return [
    isValue && `"${label.name}" is "${textOn(element)}"`,
    element.disabled && `the "${title}" ${element.role} is disabled`,
    element.selected && `"${title}" is selected`,
    element.expanded !== undefined && `"${title}" is ${element.expanded ? 'expanded' : 'collapsed'}`,
    detail !== undefined &&
      (likeness(detail) > 0 || (element.role !== 'heading' && wordsOn(thing).length === 2)) &&
      `${name} shows "${detail}"`,
    `"${textOn(element)}" is shown`,
  ].filter((wording) => wording !== false && wording !== undefined);
}

const labelsControl = (layout: Layout, text: Element): boolean =>
  text.role === 'text' &&
  layout.elements
    .slice(Math.max(0, text.index - 1), text.index + 2)
    .some((other) => isInput(other) && other.name === text.name);

function listWordings(layout: Layout, words: string): string[] {
  const things = findCollection(layout, contentOf(layout), 'rows')?.things ?? [];
  const [place] = /\b(first|last|latest|newest|oldest|recent)\b/.exec(words) ?? [];
  const thing = things.at(place === 'last' ? -1 : 0);
  if (!thing) return [];
  if (place) return [`the ${place === 'last' ? place : 'first'} row is ${nameOf(layout, thing)}`];
  return /\b(number of|there are)\b/.test(words) ? [`there are ${things.length} rows`] : [];
}

/** `words` are the check's own; `suspects` are the elements that it was found to be about. */
export function adviceFor(words: string, screen: Screen, suspects: readonly Element[] = []): string | undefined {
  const layout = layoutOf(screen);
  const said = new Set(wordingOf(words.replace(/^check (that )?/i, '')).keys.filter((key) => !GRAMMAR.has(key)));
  const likeness = (text: string): number => {
    const { keys } = wordingOf(text);
    return keys.filter((key) => said.has(key)).length ** 2 / Math.max(1, keys.length);
  };
  const alike = layout.elements
    .filter((element) => !element.covered && textOn(element).length <= LONGEST_TEXT && !labelsControl(layout, element))
    .map((element) => ({
      element,
      score: likeness(isEntry(element) || isToggle(element) ? titleOf(layout, element) : textOn(element)),
    }))
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score)
    .map(({ element }) => element);
  const heading = layout.elements.filter(({ role, covered }) => role === 'heading' && !covered).slice(0, 1);
  const parts = suspects.flatMap(
    (suspect) => layout.subtreeOf(suspect).find((part) => textOn(part) || isEntry(part)) ?? [],
  );
  const elements = [
    ...alike.slice(0, MOST_TRIED),
    ...parts.slice(0, MOST_OFFERS),
    ...(alike.length + parts.length > 0 ? [] : heading),
  ];

  const offers = new Set<string>();
  for (const wordings of [
    listWordings(layout, words),
    ...elements.map((element) => wordingsFor(layout, element, likeness)),
  ]) {
    const offer = wordings.map((wording) => `Verify ${wording}`).find((wording) => holds(wording, screen));
    if (offer && offers.add(offer).size === MOST_OFFERS) break;
  }
  return offers.size > 0 ? `On this screen, this would pass: ${[...offers].join('; or: ')}` : undefined;
}
