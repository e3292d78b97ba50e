// The value that a phrase names: a field's content, or what stands after, beside or under a label.
import type { Element } from '../../domain/screen.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { titleOf } from '../context.ts';
import { findAll } from '../ground.ts';
import { isEntry, type Layout } from '../layout.ts';
import { rowOf } from '../members.ts';
import { plain, wordingOf, wordingOfCode } from '../words.ts';
import { confine } from './areas.ts';
import { badgeMeant } from './badges.ts';
import { cardIn, isInOtherRow, namesOfRow } from './cards.ts';
import { findImplied } from './implied-values.ts';
import { type Holding, labelledBy, ownValue, valuesAt } from './labelled-values.ts';
import { headingsOf } from './screens.ts';
import { wordsOfTarget } from './verdict.ts';

const VALUE_NOUN =
  /\b(total|subtotal|price|amount|status|quantity|count|number|code|name|email|date|badge|balance|tax|discount|shipping|value|title|phone|address|fee|heading)$/;

/** Whether the words name one value ("the price of the lamp"), not a part of the screen. */
export const namesValue = (words: string): boolean =>
  VALUE_NOUN.test(plain(words).replace(/ (of|for|in|next to) .*/, ''));

const ADJECTIVES = /\b(?:displayed|shown|visible|current|generated|new|app(?= version)) /gi;
/** Every value that the target may mean. They differ only if it is ambiguous. */
export function holdingsOf(layout: Layout, target: Filled<Target>): Holding[] {
  const badge = badgeMeant(layout, wordsOfTarget(target));
  if (badge) return badge === 'none' ? [] : [badge];
  const choice = choiceInRow(layout, wordsOfTarget(target)) ?? finalTotal(layout, wordsOfTarget(target));
  if (choice) return [choice];
  const { inner, scope, area: within = [] } = confine(layout, target);
  const area = within.filter((element) => !onlySearches(layout, element, wordsOfTarget(inner)));
  if (inner.kind === 'locator')
    return findAll(inner, layout.screen, 'read').map((element) => ownValue(layout, element));

  const readings = inner.readings
    .filter(({ part }) => !part)
    .flatMap((reading) => {
      const name = reading.exact ? reading.name : reading.name?.replace(ADJECTIVES, '');
      return name === reading.name ? [reading] : [reading, { ...reading, name }];
    });
  const among = new Set(area);
  const isMeant = ({ element }: Holding): boolean => !onlySearches(layout, element, inner.words);
  const names = readings.flatMap(({ name }) => name ?? []);
  const matches = findAll(
    scope && readings.some(({ ordinal }) => ordinal) ? target : { ...inner, readings },
    layout.screen,
    'read',
  )
    .filter((element) => among.has(element) && !(element.role === 'button' && isInOtherRow(layout, element, readings)))
    .map((element) => cardIn(layout, element, namesOfRow(inner)));
  // A screen that marks no heading has its title at the top.
  const isHeader = readings.some(
    ({ name, roles, ordinal, relations }) => !name && !ordinal && !relations && roles?.[0] === 'heading',
  );
  const [title] = isHeader && !scope && !matches.some(({ role }) => role === 'heading') ? headingsOf(layout) : [];
  if (title && matches.includes(title)) return [ownValue(layout, title)];
  const isKind = readings.some(({ roles }) => roles && roles[0] !== 'row');
  const entries = matches.filter(
    (element) => isEntry(element) && (isKind || names.some((name) => isCalled(layout, element, name))),
  );
  const isItself =
    !readings.some(({ name, roles, exact }) => name && !roles && !exact) ||
    readings.some(({ name, roles }) => !name && roles);
  const direct = (
    entries.length > 0
      ? entries
      : mainOf(
          layout,
          matches.filter((element) => !isEntry(element)),
        )
  ).flatMap((element) => valuesAt(layout, element, names, isItself));
  const isNumber = /\b(count|(cart|bag|basket) badge)$/.test(plain(inner.words));
  // Of choices that all answer to the name, the chosen one is its value.
  const chosen = direct.filter(({ element }) => element.checked || element.selected);
  const isChoice =
    new Set(chosen.map(({ element }) => element)).size === 1 &&
    direct.every(({ element }) => element.role === chosen[0]?.element.role);
  const values = (isChoice ? chosen : direct)
    .filter((holding) => isMeant(holding) && (holding.value !== '' || holding.element.role !== 'image'))
    .filter(
      ({ element, value }) => isEntry(element) || isItself || !names.some((name) => plain(name) === plain(value)),
    );
  // A screen may be titled "Order status", and have the status further down.
  const isTitleOnly = /\bstatus$/.test(plain(inner.words)) && matches.every(({ role }) => role === 'heading');
  const implied = isTitleOnly ? findImplied(layout, {}, 'status', area) : [];
  if (implied.length > 0) return implied;
  // "The total" is the bill's, not that of each line.
  const sums = /^(the )?(sub)?total$/.test(plain(inner.words)) && !scope ? values.filter(({ isCell }) => !isCell) : [];
  if (sums.length > 0) return sums;
  if (values.some(({ value }) => !isNumber || /\d/.test(value))) return values;

  for (const reading of readings.toReversed()) {
    const found = reading.name ? findImplied(layout, reading, reading.name, area).filter(isMeant) : [];
    // "The rating" is the page's own, not that of each review.
    const own = found.filter(({ element }) => !rowOf(layout, element));
    if (found.length > 0)
      return own.length > 0 && /\b(price|rating)$/.test(inner.words) && !reading.relations && !reading.ordinal && !scope
        ? own
        : found;
  }
  const parts = findAll({ ...inner, readings: inner.readings.filter(({ part }) => part) }, layout.screen, 'read');
  return parts.filter((element) => among.has(element)).map((element) => ownValue(layout, element));
}

/** "The selected language" is what the one row of settings called Language shows. */
function choiceInRow(layout: Layout, words: string): Holding | undefined {
  const [, name] = /^the (?:selected|chosen) (.+)/.exec(plain(words)) ?? [];
  const [label, other] = layout.elements.filter(
    (text) => name !== undefined && text.role === 'text' && !text.covered && plain(text.name) === name,
  );
  const row = label && !other ? layout.ownerOf(label) : undefined;
  const [title, value, more] = row ? layout.subtreeOf(row).filter(({ role }) => role === 'text') : [];
  return title === label && value && !more ? ownValue(layout, value) : undefined;
}

/** Of a bill's several totals, "the total" is the one to pay. */
function finalTotal(layout: Layout, words: string): Holding | undefined {
  if (!/^(the )?(grand |final )?total$/i.test(words)) return undefined;
  const [label, other] = layout.elements.filter(
    ({ name, covered }) => !covered && /^((order|grand) total|total( due| to pay)?):?$/i.test(name),
  );
  return label && !other && / /.test(label.name) ? labelledBy(layout, label, label.name)[0] : undefined;
}

/** "The inbox" is not the field that searches it. */
export function onlySearches(layout: Layout, field: Element, words: string): boolean {
  const isSearch =
    field.role === 'field' &&
    (field.inputType === 'search' || /^(search|filter|find)\b/.test(plain(titleOf(layout, field))));
  return isSearch && !/\b(search\w*|filter|find|query|term|keyword|field|input|(text)?box|bar)\b/.test(plain(words));
}

function isCalled(layout: Layout, field: Element, name: string): boolean {
  const { keys } = wordingOfCode([titleOf(layout, field), field.hint, field.id, field.clues].join(' '));
  return keys.includes(wordingOf(name).keys.at(-1) ?? '');
}

/** "The heading" is the screen's own, not those of its cards. */
function mainOf(layout: Layout, matches: Element[]): Element[] {
  const main = matches.every(({ role }) => role === 'heading')
    ? matches.find((heading) => !rowOf(layout, heading))
    : undefined;
  // A section may be headed by the same words as one of its rows.
  const labels = matches.filter(({ role }) => role !== 'heading');
  return main
    ? [main]
    : labels.length > 0 &&
        labels.every((label) => matches.some(({ role, name }) => role === 'heading' && name === label.name))
      ? labels
      : matches;
}
