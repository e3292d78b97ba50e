import { describeElement, type Element } from '../../domain/screen.ts';
import type { Reading, Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { CONTENT_NOUNS } from '../../language/target-lexicon.ts';
import { findAll } from '../ground.ts';
import { unmarkedDialog } from '../kinds.ts';
import { hasControlRole, type Layout, isEntry } from '../layout.ts';
import { rowOf } from '../members.ts';
import { nearestTo } from '../nearest.ts';
import { distanceBy } from '../relations.ts';
import { onSameLine } from '../space.ts';
import { plain, wordingOf } from '../words.ts';
import { doubtOfAbsence } from './absence.ts';
import { areaOf, findNothingFound, isAnyList, isLookalike, plainNamesOf, splitScope, contentOf } from './areas.ts';
import { compare, containsPhrase } from './compare.ts';
import { checkOutcome } from './outcomes.ts';
import { findScreenTitle, type Title } from './screens.ts';
import { holdingsOf, namesValue } from './holdings.ts';
import { neighbourOf } from './labelled-values.ts';
import { regionOf } from './statements/facts.ts';
import { checkOverlay } from './overlays.ts';
import { findPassages, type Passage, textIn, listedRowOf, textOn } from './passages.ts';
import {
  type CheckOf,
  decide,
  messagesIn,
  missing,
  notFound,
  quoted,
  type Seen,
  type Verdict,
  wordsOfTarget,
  undecidable,
} from './verdict.ts';

const PROMISE = /\b(to (get|unlock|receive)|away from|if|when|once|will)\b/;

const isText = (reading: Filled<Reading>): boolean =>
  reading.name !== undefined && !(reading.roles || reading.ordinal || reading.regions || reading.noun);

const isKnownByHint = ({ role, name, hint }: Element): boolean => role === 'field' && (!name || name === hint);

/** What was typed is no evidence that a text is shown. */
function isKnownByContent({ role, value = '', readOnly }: Element, readings: Filled<Reading>[]): boolean {
  const isAsked = readings.some(({ roles }) => roles?.includes('field'));
  return role === 'field' && !readOnly && !isAsked && readings.some(({ name }) => name && containsPhrase(value, name));
}

/** A text near a label may yet be the next label, or its value. */
function isOthers(layout: Layout, text: Element, label: Element): boolean {
  if (label.role !== 'text' || text.role !== 'text') return false;
  const [value] = neighbourOf(layout, label);
  return value?.role === 'text' && value !== text && !regionOf(layout, label).includes(text);
}

/** "A checkbox for the password" is not Remember me, though that stands near it. */
function isMerelyNear(layout: Layout, control: Element, readings: Filled<Reading>[]): boolean {
  const anchor = readings.find(({ name, relations }) => !name && /^(near|row)$/.test(relations?.[0]?.kind ?? ''))
    ?.relations?.[0]?.anchor;
  if (!anchor || !hasControlRole(control) || !control.name || rowOf(layout, control)) return false;
  const isBeside = findAll(anchor, layout.screen, 'read').some(({ bounds }) => onSameLine(bounds, control.bounds));
  return !isBeside && !wordingOf(wordsOfTarget(anchor)).keys.some((key) => wordingOf(control.name).keys.includes(key));
}

/** Where a target is to be seen among `elements`. Text is searched for as it stands; a description is grounded. */
export function findShown(layout: Layout, target: Filled<Target>, elements: readonly Element[]): Passage[] {
  const readings = target.kind === 'phrase' ? target.readings : [];
  for (const reading of readings.filter(isText)) {
    const placed = (reading.relations ?? []).reduce((left, { kind, anchor }) => {
      const anchors = findAll(anchor, layout.screen, 'read')
        .slice(0, 50)
        .map((element) => ({ element, distance: distanceBy(layout, kind, element, true) }));
      return left.filter((element) =>
        anchors.some(
          (each) => each.distance(element) < Infinity && !(kind === 'near' && isOthers(layout, element, each.element)),
        ),
      );
    }, elements);
    const passages = findPassages(layout, placed, reading.name ?? '');
    if (passages.length > 0) return passages;
  }
  // What is literal text is not there; only a lower-case description or a kind of element may still be.
  const described = readings.filter(
    (reading) => !isText(reading) || (!reading.exact && !/\d/.test(reading.name ?? '')),
  );
  const among = new Set(elements);
  const isWritten =
    described.length > 0 && described.every((reading) => isText(reading) && /^\p{Lu}/u.test(reading.name ?? ''));
  const isFormLine = (element: Element): boolean =>
    element.role === 'group' &&
    described.some(({ noun }) => noun) &&
    layout.labelsIn(element) <= 4 &&
    layout.subtreeOf(element).some(({ role }) => role === 'field');
  return findAll(target.kind === 'phrase' ? { ...target, readings: described } : target, layout.screen, 'read')
    .filter(
      (element) =>
        among.has(element) &&
        !(isWritten && isKnownByHint(element)) &&
        !isKnownByContent(element, described) &&
        !isFormLine(element) &&
        !isMerelyNear(layout, element, described),
    )
    .map((element) => ({ element, text: '' }));
}

/** "The dashboard" and "the login form" are there if the screen is called so. */
function titleNaming(layout: Layout, words: string): Title | undefined {
  const [, name, form] = /^the (.+?)( form)?$/.exec(words) ?? [];
  const title =
    name && (!form || layout.elements.some(({ role, covered }) => role === 'field' && !covered))
      ? findScreenTitle(layout, name)
      : undefined;
  return title?.source === 'address' ? undefined : title;
}

/** "The dashboard": neither quoted text nor a kind of element. */
function isDescribedPlace(target: Filled<Target>): boolean {
  if (target.kind === 'locator' || !target.words.startsWith('the ')) return false;
  const isLiteral = target.readings.every(({ exact }) => exact);
  return (
    !isLiteral &&
    target.readings.every(({ roles, noun, exact, name }) => (!roles || noun) && (!exact || name === target.words))
  );
}

/** The dashboard is not the link that leads to it, nor "Sign in to see your dashboard". */
function isMereMention(layout: Layout, { element, text }: Passage, words: string): boolean {
  if (layout.closest(element, ({ role }) => role === 'navigation' || role === 'tab')) return true;
  if (element.role === 'link' && !rowOf(layout, element)) return true;
  const extraWords = text.replace(/:.*/s, '').split(' ').length - words.split(' ').length;
  return (
    extraWords > (element.role === 'button' ? 0 : 1) && words === words.toLowerCase() && words.split(' ').length < 4
  );
}

/** A heading may be unmarked, but is never a few words in a longer text. */
function isInProse({ element, text }: Passage, target: Filled<Target>): boolean {
  // "Spend $50 to get free shipping" is no free shipping.
  const isDescribed =
    target.kind === 'phrase' && !target.readings.every(({ exact }) => exact) && /^\p{Ll}/u.test(target.words);
  if (isDescribed && PROMISE.test(plain(text).split(plain(target.words))[0] ?? '')) return true;
  // "Hotels are listed" is not borne out by a Find hotels button.
  const isPlural =
    target.kind === 'phrase' &&
    CONTENT_NOUNS.has(/^(\p{L}+)s$/u.exec(plain(target.words))?.[1] ?? '') &&
    !target.readings.every(({ exact }) => exact);
  // Nor by the heading Hotels, over an empty list.
  if (isPlural && text !== '' && /^\p{Ll}/u.test(target.words) && plain(text) === plain(target.words)) return true;
  if (isPlural && element.role === 'button' && plain(element.name) !== plain(target.words)) return true;
  // "Badges" heads the badges, and is not one.
  if (
    element.role === 'heading' &&
    wordsOfTarget(target).replace(/^an? (.*)/, '$1s') === plain(element.name) &&
    /^an? /.test(wordsOfTarget(target))
  )
    return true;
  const [heading] =
    target.kind === 'phrase' ? target.readings.filter(({ roles, name }) => roles?.[0] === 'heading' && name) : [];
  return heading !== undefined && element.role === 'text' && !compare(element.name, 'equals', heading.name ?? '');
}

export function checkPresence(check: CheckOf<'present'>, layout: Layout, seen: Seen): Verdict {
  const { events, before } = seen;
  const { inner, scope } = splitScope(check.target);
  const words = wordsOfTarget(inner);
  const isQuoted = inner.kind === 'phrase' && inner.readings.every(({ exact }) => exact) && !/^(the|an?) /.test(words);
  const overlay = scope || isQuoted ? undefined : checkOverlay(check, layout, words);
  if (overlay) return overlay;
  const place = scope ? `in ${wordsOfTarget(scope)}` : 'on the screen';
  const offered = scope && checkOffered(check, layout, inner, scope);
  if (offered) return offered;
  const area = areaOf(layout, scope);
  if (!area) {
    const added =
      !check.negated && messagesIn(events).find((text) => containsPhrase(text, 'added') && containsPhrase(text, words));
    return added ? decide(check, true, `The message ${quoted(added)} was shown`) : missing(layout, scope ?? inner);
  }

  const title = scope ? undefined : titleNaming(layout, words);
  if (title)
    return decide(check, true, `The screen's ${title.source} is ${quoted(title.text)}`, { element: title.element });

  const isPlace = isDescribedPlace(inner);
  const values = /^(the|my) /.test(words) && namesValue(words) ? holdingsOf(layout, check.target) : [];
  const [masked] = values.every(({ value }) => /^\p{Sc}?[•●*∗ ]{3,}$/u.test(value)) ? values : [];
  if (masked)
    return decide(check, false, `${quoted(words)} reads ${quoted(masked.value)}`, { element: masked.element });
  // "No matches for lamp" is no result, in whatever words results are asked for.
  const nothing = findNothingFound(layout);
  const isBadge = /^(the|an?) \p{Ll}+ (badge|count|counter)$/u.test(words);
  const isForm = words.endsWith(' form');
  // A filter above the table may have a column's name.
  const isColumn = words.endsWith(' column') && area.some(({ role }) => role === 'list');
  const searched = isColumn ? area.filter((element) => layout.closest(element, ({ role }) => role === 'list')) : area;
  const shown = findShown(layout, inner, searched).filter(
    (passage) =>
      !isInProse(passage, inner) &&
      !(passage.text === '' && passage.element === nothing && !/\b(no|empty)\b/i.test(words)) &&
      !(isForm && passage.element.role === 'text' && passage.text === '') &&
      !(isPlace && isMereMention(layout, passage, words)) &&
      !(isBadge && hasControlRole(passage.element) && !/\d/.test(textIn(layout, passage.element))) &&
      !isLookalike(passage.text, words, scope),
  );
  const found = shown.find(({ element }) => !element.offscreen) ?? shown[0];
  if (found) {
    const { element, text } = found;
    return decide(check, true, `${text ? quoted(text) : `The ${describeElement(element)}`} is ${place}`, { element });
  }
  const [holding] = isPlace ? values.filter(({ value }) => value) : [];
  if (holding)
    return decide(check, true, `${quoted(words)} reads ${quoted(holding.value)}`, { element: holding.element });
  const [, deed] = (!scope && /^(?:the|an?) (\p{Ll}+) confirmation$/u.exec(words)) || [];
  const confirmed = deed
    ? checkOutcome({ kind: 'outcome', subject: deed, result: 'confirmed' }, layout, seen)
    : undefined;
  if (confirmed?.kind === 'holds') return decide(check, true, confirmed.evidence, { element: confirmed.element });
  const isLiteral = inner.kind === 'phrase' && inner.readings.some(isText);
  const message =
    isLiteral && !scope && !check.negated && messagesIn(events).find((text) => containsPhrase(text, words));
  if (message) return decide(check, true, `The message ${quoted(message)} was shown`);

  const dialog = layout.elements.find(({ role, covered }) => role === 'dialog' && !covered) ?? unmarkedDialog(layout);
  const behind = layout.elements.filter(({ covered }) => covered);
  // "The note" may be any of the rows.
  const isAnyRow = inner.kind === 'phrase' && inner.readings.some(({ noun, name }) => noun && !name);
  const isBehind =
    dialog &&
    (!scope || isAnyList(scope)) &&
    (findShown(layout, inner, behind).length > 0 || (isAnyRow && behind.some(({ role }) => role === 'row')));
  if (isBehind)
    return {
      kind: check.negated ? 'undecidable' : 'fails',
      evidence: `${quoted(words)} is behind ${dialog.role === 'dialog' ? `the ${describeElement(dialog)}` : 'a dialog'}`,
    };

  // What is taken for the list may not be all of it.
  const unlisted =
    check.negated && scope && isAnyList(scope) && !nothing
      ? contentOf(layout).find(
          (text) => plain(textOn(text)) === plain(words) && !isEntry(text) && listedRowOf(layout, text),
        )
      : undefined;
  if (unlisted) return undecidable(`${quoted(words)} is in a row, which may be part of ${place.slice(3)}`, [unlisted]);
  const doubt = check.negated ? doubtOfAbsence(layout, inner, area, before) : undefined;
  if (doubt) return doubt;
  return notFound(
    check,
    `${quoted(words)} is not ${place}`,
    check.negated ? undefined : nearestTo(layout, inner, 'read'),
  );
}

/** The choices of a native dropdown are not elements. */
function checkOffered(
  check: CheckOf<'present'>,
  layout: Layout,
  option: Filled<Target>,
  dropdown: Filled<Target>,
): Verdict | undefined {
  const element = findAll(dropdown, layout.screen, 'read').find(({ options, covered }) => options && !covered);
  if (!element?.options) return undefined;
  const names = plainNamesOf(option);
  const choice = element.options.find((each) => names.some((name) => compare(each, 'equals', name)));
  const offers = choice === undefined ? `does not offer ${wordsOfTarget(option)}` : `offers ${quoted(choice)}`;
  return decide(check, choice !== undefined, `The ${describeElement(element)} ${offers}`, { element });
}
