import { describeElement, type Element } from '../../domain/screen.ts';
import type { Intent } from '../../domain/target.ts';
import { findAll, ground } from '../ground.ts';
import { isToggle, type Layout } from '../layout.ts';
import { rowOf } from '../members.ts';
import { includesAll, plain, wordingOf } from '../words.ts';
import { areaOf, isAnyList, isOneRow, plainNamesOf } from './areas.ts';
import { compare } from './compare.ts';
import { findCounted, ROWS } from './counts.ts';
import { holdingsOf, namesValue, onlySearches } from './holdings.ts';
import { STATE_WORDS, STATES } from './element-states.ts';
import { isMisnamed } from './misnamed.ts';
import { findNothingFound, saysEmpty } from './notices.ts';
import { textOn } from './passages.ts';
import {
  type CheckOf,
  decide,
  isWorded,
  missing,
  notFound,
  quoted,
  unclear,
  undecidable,
  type Verdict,
  wordsOfTarget,
} from './verdict.ts';

export function checkState(check: CheckOf<'state'>, layout: Layout): Verdict {
  const { intents, test } = STATES[check.state];
  const words = STATE_WORDS[check.state];
  const subject = wordsOfTarget(check.target);
  const special =
    check.state === 'empty'
      ? checkEmptyPlace(check, layout)
      : check.state === 'selected'
        ? checkChoice(check, layout)
        : undefined;
  if (special) return special;

  // A chip that is off can still be tapped.
  const isAboutTaps = isWorded(check, /\b(tap|click|press)(p?ed|p?able)?\b/);
  const searches: Intent[] =
    check.state === 'enabled' && !/\b(button|link|field)$/.test(plain(subject)) ? ['tap', 'toggle'] : intents;
  const readings = searches.map((intent) =>
    findAll(check.target, layout.screen, intent)
      .filter(
        (element) =>
          !element.covered && !isMisnamed(layout, element, check.target) && !onlySearches(layout, element, subject),
      )
      .map((element) => ({
        element,
        state: test(element, layout, plain(isAboutTaps ? `${subject} button` : subject)),
      })),
  );
  const known = readings
    .map((found) => found.filter(({ state }) => state !== undefined))
    .find((found) => found.length > 0);
  const [first] = known ?? readings.flat();
  if (!first) return missing(layout, check.target);
  const { element, state } = first;
  if (state === undefined)
    return unclear(`The ${describeElement(element)} does not tell whether it is ${words[0]}`, [element]);
  // A row of boxes is not checked for its first box being so.
  const isRowNamed =
    check.target.kind === 'phrase' && check.target.readings.every(({ relations, ordinal }) => !relations && !ordinal);
  const isUnnamed = ({ name }: Element): boolean =>
    !wordingOf(name).keys.some((key) => wordingOf(subject).keys.includes(key));
  const row = isRowNamed && isToggle(element) && isUnnamed(element) ? rowOf(layout, element) : undefined;
  const boxes = row ? layout.subtreeOf(row).filter((box) => box.role === element.role && isUnnamed(box)) : [];
  if (row?.role === 'row' && boxes.some(({ checked }) => checked !== element.checked))
    return undecidable(`${quoted(subject)} has ${boxes.length} boxes, and they differ`, boxes);
  if (known?.some((other) => other.state !== state)) {
    return undecidable(
      `${quoted(subject)} could be any of ${known.length} elements, and they differ`,
      known.map((other) => other.element),
    );
  }
  return decide(check, state, `The ${describeElement(element)} is ${words[state ? 0 : 1]}`, { element });
}

/** "Large is selected", where Large is one of a dropdown's choices. */
function checkChoice(check: CheckOf<'state'>, layout: Layout): Verdict | undefined {
  const names = plainNamesOf(check.target);
  const isNamed = (choice = ''): boolean => names.some((name) => compare(choice, 'equals', name));
  const selects = layout.elements.filter(
    ({ role, covered, options = [], value }) => role === 'select' && !covered && [...options, value].some(isNamed),
  );
  const element = selects.find(({ value }) => isNamed(value)) ?? selects[0];
  return (
    element &&
    decide(check, isNamed(element.value), `The ${describeElement(element)} holds ${quoted(element.value ?? '')}`, {
      element,
    })
  );
}

/** "The cart is empty" is about a place, which says so or has no rows. */
function checkEmptyPlace(check: CheckOf<'state'>, layout: Layout): Verdict | undefined {
  const { target } = check;
  const words = plain(wordsOfTarget(target));
  const area = areaOf(layout, target);
  // The only field under "Your cart" loosely answers to "the cart".
  const field = /\b(list|results|table)$/.test(words) ? undefined : ground(target, layout.screen, 'type');
  const isField =
    field?.kind === 'found'
      ? (!field.loose || !area) && !onlySearches(layout, field.element, words)
      : field?.kind === 'ambiguous';
  if (isField || /\b(field|input|box|bar|dropdown)\b/.test(words)) return undefined;
  if (!area && isAnyList(target)) return missing(layout, target);
  const nothing = /\bresults?\b/.test(words) ? findNothingFound(layout) : undefined;
  if (nothing) return decide(check, true, `The screen says ${quoted(textOn(nothing))}`, { element: nothing });
  const { keys } = wordingOf(words);
  const notice = layout.elements.find((element) => {
    const text = textOn(element);
    return (
      !element.covered && saysEmpty(element) && (includesAll(wordingOf(text).keys, keys) || area?.includes(element))
    );
  });
  const [row] = (area && findCounted(layout, ROWS, area)) ?? [];
  const opening = area?.filter(textOn).slice(0, 2).find(saysEmpty);
  if (opening) return decide(check, true, `The screen says ${quoted(textOn(opening))}`, { element: opening });
  if (notice && !(row && !includesAll(wordingOf(textOn(notice)).keys, keys)))
    return decide(check, true, `The screen says ${quoted(textOn(notice))}`, { element: notice });
  if (!area || namesValue(words)) {
    const [holding] = holdingsOf(layout, target);
    return (
      holding &&
      decide(check, !holding.value || holding.value === '0', `${quoted(words)} reads ${quoted(holding.value)}`, {
        element: holding.element,
      })
    );
  }
  if (row) return decide(check, false, `There are rows in ${words}`, { element: row });
  // A folder's row has no rows in it, whatever the folder has.
  const isBare =
    area.filter(textOn).length <= 2 && !(isOneRow(layout, area) && area.some((part) => /[1-9]/.test(textOn(part))));
  const isMarkedUp = layout.screen.platform === 'web' && (isAnyList(target) || isBare);
  return isMarkedUp
    ? notFound({ negated: !check.negated }, `There are no rows in ${words}`)
    : undecidable(`Nothing on the screen tells whether ${words} is empty`);
}
