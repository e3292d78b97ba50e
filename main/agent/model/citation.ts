import type { Check } from '../../domain/check.ts';
import type { Element, Screen } from '../../domain/screen.ts';
import { literal } from '../../domain/text.ts';
import { evaluateCheck } from '../../grounding/checks.ts';
import { messagesIn } from '../../grounding/checks/verdict.ts';
import type { Masker } from '../../variables/masker.ts';
import type { Situation } from '../planner.ts';
import { simplify } from './contradiction.ts';

const amountsIn = (words: string): number[] => (words.replaceAll(',', '').match(/\d+(\.\d+)?/g) ?? []).map(Number);

export const wordsOn = ({ name, text, value, hint }: Element): string[] =>
  [name, text, value, hint].flatMap((words) => words || []);

/** Where the words that the model cites really are: on an element, or in a message that has come and gone. */
export function findCitation(
  quote: string,
  { screen, history }: Situation,
  masker: Masker,
): { element?: Element; text: string } | undefined {
  const wanted = simplify(quote);
  if (!/[\p{L}\p{N}]/u.test(wanted)) return undefined;
  const places: { element?: Element; text: string }[] = [
    ...screen.elements.flatMap((element) =>
      element.covered ? [] : wordsOn(element).map((text) => ({ element, text })),
    ),
    ...messagesIn(history.at(-1)?.events ?? []).map((text) => ({ text })),
  ];
  return places
    .map((place) => ({ ...place, text: masker.mask(place.text) }))
    .find(({ text }) => simplify(text).includes(wanted));
}

/** All that the model has been able to read during the step. */
export function textsShown({ screen, history }: Situation, masker: Masker): string[] {
  return [...history.map(({ before }) => before), screen]
    .flatMap(({ title = '', location = '', elements }) => [
      title,
      location,
      ...elements.filter(({ covered }) => !covered).flatMap(wordsOn),
    ])
    .concat(history.flatMap(({ events }) => messagesIn(events)))
    .map((text) => masker.mask(text));
}

function shown(words: string): Check {
  const name = literal(words);
  return { kind: 'present', target: { kind: 'phrase', words: name, readings: [{ name, exact: true }] } };
}

/**
 * The citation as a check that can stand for the goal on a later run: one that the model's actions made true.
 * It leaves out the words with digits where it can, since an order number will not come again, but keeps a figure
 * that the step itself names.
 */
export function repeatableCheck(
  quote: string,
  asked: string,
  { screen, history, fill }: Situation,
  start: Screen,
): Check | undefined {
  const isAsked = (words: string): boolean => amountsIn(words).some((figure) => amountsIn(asked).includes(figure));
  const [lasting = ''] = quote
    .replace(/\S*\d\S*/g, (word) => (isAsked(word) ? word : '\n'))
    .split('\n')
    .map((part) => part.trim())
    .toSorted((a, b) => Number(isAsked(b)) - Number(isAsked(a)) || b.length - a.length);
  return [lasting, quote.trim()]
    .filter((words) => /[\p{L}\p{N}]{2}/u.test(words))
    .map(shown)
    .find(
      (check) =>
        evaluateCheck(fill(check), { screen, events: history.at(-1)?.events ?? [] }).kind === 'holds' &&
        evaluateCheck(fill(check), { screen: start, events: [] }).kind === 'fails',
    );
}
