// Where on a screen a target is to be seen.
import type { Element } from '../../domain/screen.ts';
import type { Reading, Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { findAll } from '../ground.ts';
import { hasControlRole, isInput, type Layout } from '../layout.ts';
import { rowOf } from '../members.ts';
import { distanceBy, inRivalRows } from '../relations.ts';
import { seriesWith } from '../series.ts';
import { onSameLine } from '../space.ts';
import { plain, wordingOf } from '../words.ts';
import { areApart, cardHeadedBy, isInOtherRow } from './cards.ts';
import { containsPhrase } from './compare.ts';
import { formLineOf } from './fields.ts';
import { neighbourOf } from './labelled-values.ts';
import { isCutShort } from './mentions.ts';
import { isMerePicture } from './misnamed.ts';
import { findPassages, listedRowOf, type Passage } from './passages.ts';
import { isRowTitle, regionOf } from './statements/facts.ts';
import { wordsOfTarget } from './verdict.ts';

export const isText = (reading: Filled<Reading>): boolean =>
  reading.name !== undefined && !(reading.roles || reading.ordinal || reading.regions || reading.noun);

const isKnownByHint = ({ role, name, hint }: Element): boolean => role === 'field' && (!name || name === hint);

/** What was typed is no evidence that a text is shown. */
function isKnownByContent({ role, value = '', readOnly }: Element, readings: Filled<Reading>[]): boolean {
  const isAsked = readings.some(({ roles }) => roles?.includes('field'));
  return role === 'field' && !readOnly && !isAsked && readings.some(({ name }) => name && containsPhrase(value, name));
}

/** What is drawn near a label may yet be the next label, its value, or part of the next card. */
function isAnothers(layout: Layout, part: Element, label: Element): boolean {
  const input = layout.ownerOf(label);
  if (input && isInput(input)) return false;
  if (areApart(layout, label, part)) return true;
  const card = cardHeadedBy(layout, label);
  if (!card && regionOf(layout, label).includes(part)) return false;
  const own = card ?? listedRowOf(layout, label);
  const isLoneControl = hasControlRole(part) && !(own && seriesWith(layout, own)?.members.includes(part));
  if (own && !layout.contains(own, part) && !isLoneControl) return true;
  const [value] = label.role === 'text' ? neighbourOf(layout, label) : [];
  const isPair = value?.role === 'text' && (part.role === 'text' || onSameLine(value.bounds, label.bounds));
  return isPair && value !== part;
}

/** "A checkbox for the password" is not Remember me, though that stands near it. */
function isMerelyNear(layout: Layout, control: Element, readings: Filled<Reading>[]): boolean {
  const anchor = readings.find(({ name, relations }) => !name && /^(near|row)$/.test(relations?.[0]?.kind ?? ''))
    ?.relations?.[0]?.anchor;
  if (!anchor || !hasControlRole(control) || !control.name || rowOf(layout, control)) return false;
  const isBeside = findAll(anchor, layout.screen, 'read').some(({ bounds }) => onSameLine(bounds, control.bounds));
  return !isBeside && !wordingOf(wordsOfTarget(anchor)).keys.some((key) => wordingOf(control.name).keys.includes(key));
}

/** Whether a text further down is the remark of another field, or the subtitle of another row. */
function isNextRemark(layout: Layout, upper: Element, text: Element): boolean {
  const [own, other] = [formLineOf(layout, upper), formLineOf(layout, text)];
  if (own && other) return own !== other && other.remarks.includes(text);
  return text.role === 'text' && inRivalRows(layout, upper, text) && !isRowTitle(layout, text);
}

/** Where one row is called Latte, the row of Iced Latte is not it. */
function isNamesake(layout: Layout, { element, text }: Passage, name: string): boolean {
  const isCalled = (title: Element): boolean => plain(title.name) === plain(name) && isRowTitle(layout, title);
  return (
    plain(text) !== plain(name) && layout.elements.some((title) => isCalled(title) && areApart(layout, title, element))
  );
}

/** Words may be matched loosely, but a sum that describes a row must be in it. */
function hasSum(layout: Layout, element: Element, words: string): boolean {
  const [, sum] = /^(?:an?|the) ([-+]?\p{Sc}\d[\d.,]*) \p{Ll}/u.exec(words) ?? [];
  const parts = sum ? [...layout.subtreeOf(element), ...regionOf(layout, element)] : [];
  return !sum || parts.some(({ name }) => containsPhrase(sum.startsWith('-') ? name : name.replaceAll('-', ''), sum));
}

/** A single letter is too little for a match by words to depend on. */
function hasSize(layout: Layout, element: Element, words: string): boolean {
  const [size] = /(?<=\bsize )[A-Z]{1,3}\b/.exec(words) ?? [];
  return !size || findPassages(layout, regionOf(layout, element), size).length > 0;
}

/** Where a target is to be seen among `elements`. Text is searched for as it stands; a description is grounded. */
export function findShown(layout: Layout, target: Filled<Target>, elements: readonly Element[]): Passage[] {
  // "2 of 3" is not a 2 in the row of a 3.
  const isFraction = /\d\S*( \p{L}+)? of \p{Sc}?\d/u.test(wordsOfTarget(target));
  // Nor is "11 items" the item that has an 11 in it.
  const [count] = /^\d+(?= \p{Ll}+s\b)/u.exec(wordsOfTarget(target)) ?? [];
  const readings = (target.kind === 'phrase' ? target.readings : []).filter(
    ({ name, roles, relations = [] }) =>
      !(isFraction && relations.some(({ kind }) => kind === 'row')) &&
      !(count && name === count && roles?.[0] === 'row'),
  );
  for (const reading of readings.filter(isText)) {
    // To place every element costs far more than to learn that none has the words.
    if (reading.relations && findPassages(layout, elements, reading.name ?? '').length === 0) continue;
    const placed = (reading.relations ?? []).reduce((left, { kind, anchor }) => {
      const anchors = findAll(anchor, layout.screen, 'read')
        .slice(0, 50)
        .map((element) => ({ element, distance: distanceBy(layout, kind, element, true) }));
      return left.filter((element) =>
        anchors.some(
          (each) =>
            each.distance(element) < Infinity &&
            !(kind === 'near' && isAnothers(layout, element, each.element)) &&
            !(kind === 'below' && isNextRemark(layout, each.element, element)) &&
            !(kind === 'row' && areApart(layout, each.element, element)),
        ),
      );
    }, elements);
    const { name = '', exact, relations } = reading;
    const passages = findPassages(layout, placed, name).filter(
      (passage) => !relations || !((!exact && isCutShort(passage.text, name)) || isNamesake(layout, passage, name)),
    );
    if (passages.length > 0) return passages;
  }
  // What is literal text is not there; only a lower-case description or a kind of element may still be.
  const described = readings.filter((reading) =>
    isText(reading)
      ? !reading.exact && !/\d|^\S+\.\w+$/.test(reading.name ?? '')
      : !/^-?\p{Sc}?\d/u.test(reading.noun ?? ''),
  );
  const among = new Set(elements);
  const isWritten =
    described.length > 0 && described.every((reading) => isText(reading) && /^\p{Lu}/u.test(reading.name ?? ''));
  const isFormLine = (element: Element): boolean =>
    element.role === 'group' &&
    described.some(({ noun }) => noun) &&
    layout.labelsIn(element) <= 4 &&
    layout.subtreeOf(element).some(({ role }) => role === 'field');
  const near = described[0]?.relations?.find(({ kind }) => kind === 'near');
  const labels = near && findAll(near.anchor, layout.screen, 'read');
  return findAll(target.kind === 'phrase' ? { ...target, readings: described } : target, layout.screen, 'read')
    .filter(
      (element) =>
        among.has(element) &&
        !(isWritten && isKnownByHint(element)) &&
        !isKnownByContent(element, described) &&
        !isFormLine(element) &&
        !isMerePicture(layout, element, wordsOfTarget(target)) &&
        !described.some(
          ({ name, relations }) => name && relations && isNamesake(layout, { element, text: element.name }, name),
        ) &&
        hasSum(layout, element, wordsOfTarget(target)) &&
        hasSize(layout, element, wordsOfTarget(target)) &&
        (!labels || labels.some((label) => !isAnothers(layout, element, label))) &&
        (element.name === wordsOfTarget(target) || !isInOtherRow(layout, element, described)) &&
        !isMerelyNear(layout, element, described),
    )
    .map((element) => ({ element, text: '' }));
}
