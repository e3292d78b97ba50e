import type { Element } from '../../domain/screen.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { findEach } from '../ground.ts';
import type { Layout } from '../layout.ts';
import { mentions, rowOf } from '../members.ts';
import { titleIn } from '../parts.ts';
import { plain, wordingOf } from '../words.ts';
import { confine, contentOf, isOneRow, mayBeUnlisted } from './areas.ts';
import { badgeMeant } from './badges.ts';
import { holdingsOf } from './holdings.ts';
import { findOwned } from './implied-values.ts';
import { findNothingFound, saysEmpty } from './notices.ts';
import { findPassages, textOn } from './passages.ts';
import { findShown } from './shown.ts';
import { regionOf } from './statements/facts.ts';
import { isOpenEnded, isWithin, mayGoOn } from './things/claims.ts';
import { entriesIn } from './things/entries.ts';
import { ANY_THING, headOf, isCommonNoun, singularOf } from './things/nouns.ts';
import { findQuality } from './things/qualities.ts';
import { select } from './things/selection.ts';
import { wholeOf } from './things/thing.ts';
import {
  type CheckOf,
  decide,
  isWorded,
  missing,
  quoted,
  unclear,
  undecidable,
  type Verdict,
  wordsOfTarget,
} from './verdict.ts';

export const ROWS: Filled<Target> = { kind: 'phrase', words: 'rows', readings: [{ roles: ['row'] }] };
const REMAINDER = /^(\d+|no) \w+ (?:left|remaining)\b/;

/** Undefined if there is no telling what to count. */
export function findCounted(
  layout: Layout,
  target: Filled<Target>,
  area: Element[],
  isVague = false,
): Element[] | undefined {
  const readings = target.kind === 'phrase' ? target.readings : [];
  const shown = (): Element[] => findShown(layout, target, area).map(({ element }) => element);
  if (readings.every(({ exact }) => exact)) return shown();
  const words = wordsOfTarget(target);
  // All five stars of a rating are drawn, whatever it is.
  if (/^stars?$/.test(words)) return undefined;
  // "Orders" may have its capital from the heading over them.
  const isNoun = /^[\p{Ll} -]+$/u.test(words) || (/^\p{L}\p{Ll}+s$/u.test(words) && isCommonNoun(headOf(words)));
  const selection = isNoun ? select(layout, area, { noun: words.toLowerCase(), traits: [] }, isVague) : undefined;
  if (selection)
    return 'doubt' in selection || selection.property ? undefined : selection.things.map(({ element }) => element);
  if (isNoun && isCommonNoun(singularOf(words.toLowerCase()))) return isOneRow(layout, area) ? undefined : [];
  const among = new Set(area);
  const kinds = readings.some(({ roles }) => roles)
    ? findEach(target, layout.screen).filter((element) => among.has(element))
    : undefined;
  return isNoun && !kinds?.length ? undefined : (kinds ?? shown());
}

/** The app's own count: "3 items", "Showing 3 results". Not "2 items left", which counts something else. */
function findStated(
  check: CheckOf<'count'>,
  noun: string,
  area: Element[],
): { element: Element; count: number } | undefined {
  // On "1-5 of 12" there are 12, but 5 are shown.
  const mayBeTotal = !ANY_THING.has(headOf(noun)) && !isWorded(check, /\b(shown|showing|displayed|visible|sees?)\b/);
  const wanted = wordingOf(noun).keys.join();
  for (const element of area) {
    const [, count, said = ''] =
      /(?:^|[(,:] ?|showing |found |have )(\d+) ([a-z ]+?)(?: found| in [a-z ]+| for .*)?[.)]?$/.exec(
        plain(textOn(element)).replace(/(?<=\d),(?=\d{3})/g, ''),
      ) ?? [];
    const [, total] = mayBeTotal ? (/^\d+ ?- ?\d+ of (\d+)$/.exec(plain(textOn(element))) ?? []) : [];
    if (total) return { element, count: Number(total) };
    if (count && wordingOf(said).keys.join() === wanted) return { element, count: Number(count) };
  }
  return undefined;
}

/** "Ann has 7 orders" is told by a cell of her row. */
function inRowOf(target: Filled<Target>, anchor: Filled<Target>): Filled<Target> {
  if (target.kind === 'locator') return target;
  return { ...target, readings: [{ name: target.words, relations: [{ kind: 'row', anchor }] }] };
}

/** "In Hackney" may be no part of the screen, but something that some of its rows say. */
function rowsMentioning(layout: Layout, things: Filled<Target>, place: Filled<Target>): Element[] | undefined {
  const name = wordsOfTarget(place);
  const all =
    /^\p{Lu}/u.test(name) && isCommonNoun(headOf(wordsOfTarget(things)))
      ? findCounted(layout, things, contentOf(layout))
      : [];
  const rows = all?.filter((row) =>
    findPassages(layout, layout.subtreeOf(row), name).some(({ element }) => element !== titleIn(layout, row)),
  );
  return rows?.length ? rows : undefined;
}

/** The lines of a summary, one of which is "Items 2", are not items. */
function hasLineFor(layout: Layout, lines: Element[], noun: string): boolean {
  const block = lines[0] && layout.parentOf(lines[0]);
  const isLine = (line: Element): boolean =>
    line.parent === block?.index &&
    layout.labelsIn(line) === 2 &&
    layout.subtreeOf(line).some((part) => plain(textOn(part)) === plain(noun));
  return block !== undefined && layout.subtreeOf(block).some(isLine);
}

/** "Available" means no more than "listed", unless some of what is listed is not. */
function countAvailable(
  check: CheckOf<'count'>,
  layout: Layout,
  target: Filled<Target>,
  area: Element[],
): Verdict | undefined {
  const counted = findCounted(layout, target, area) ?? [];
  const rows = counted.map((element) => rowOf(layout, element) ?? element);
  const things = (new Set(rows).size === counted.length ? rows : counted).map((row) => wholeOf(layout, row));
  const listed = things.length > 0 ? things : entriesIn(layout, area);
  const findings = listed.map((thing) => findQuality(layout, thing, 'available', () => listed).has);
  if (!findings.includes(false)) return undefined;
  const count = findings.filter((has) => has !== false).length;
  return decide(check, isWithin(check, count), `${count} of the ${listed.length} listed are available`, {
    byAbsence: !isOpenEnded(check),
  });
}

export function checkCount(check: CheckOf<'count'>, layout: Layout): Verdict {
  const expected = Number(check.expected);
  if (!/^\d+$/.test(check.expected.trim())) return undecidable(`${quoted(check.expected)} is not a number of things`);
  const { inner, scope, area } = confine(layout, check.target);
  const words = wordsOfTarget(inner);
  const fits = (count: number): boolean => isWithin(check, count);

  const byNumberOn = (label: Filled<Target>, mustBeBare = false): Verdict | undefined => {
    // "Chips" may be any buttons, but a button that reads 2 does not count them.
    const named = label.kind === 'phrase' ? { ...label, readings: label.readings.filter(({ name }) => name) } : label;
    const [badge, ...others] = holdingsOf(layout, named)
      .map((holding) => ({ ...holding, value: holding.value.replace(/^[^\w$£€-]+|,(?=\d{3})/g, '') }))
      .filter(({ value }) => (mustBeBare ? /^\d+$/ : /^\d+( \w+)?$/).test(value));
    if (!badge || others.some(({ value }) => value !== badge.value)) return undefined;
    const evidence = `${quoted(wordsOfTarget(label))} reads ${quoted(badge.value)}`;
    return decide(check, fits(Number.parseInt(badge.value)), evidence, { element: badge.element });
  };
  // Away from the cart, "the cart has 2 items" is told by the number on its tab.
  const onControl = scope && /\b(icon|badge|counter)$/.test(wordsOfTarget(scope)) ? byNumberOn(scope) : undefined;
  if (onControl) return onControl;
  if (!area) return (scope && byNumberOn(scope)) ?? missing(layout, scope ?? inner);
  if (check.isTimes) {
    const places = findShown(layout, inner, area);
    const more = { element: places[0]?.element, byAbsence: !isOpenEnded(check) };
    return decide(check, fits(places.length), `The count of ${words} is ${places.length}`, more);
  }
  const available = check.isAvailable ? countAvailable(check, layout, inner, area) : undefined;
  if (available) return available;
  const [denied] =
    check.negated && check.comparison === 'exactly' ? findPassages(layout, area, `${expected} ${words}`) : [];
  if (denied) return decide(check, true, `The screen says ${quoted(denied.text)}`, { element: denied.element });
  const left = check.isRemainder ? area.find((element) => REMAINDER.test(plain(textOn(element)))) : undefined;
  if (left) {
    const evidence = `The screen says ${quoted(textOn(left))}`;
    return decide(check, fits(Number.parseInt(textOn(left)) || 0), evidence, { element: left });
  }
  // What is suggested under "No results" is no result.
  const nothing = /\b(results?|match(es)?)$/.test(plain(words)) ? findNothingFound(layout) : undefined;
  if (nothing) return decide(check, fits(0), `The screen says ${quoted(textOn(nothing))}`, { element: nothing });
  // The rows of a page that never speaks of notifications are none, but the number on its bell counts them.
  const badge = scope ? undefined : badgeMeant(layout, `the ${words} badge`);
  const isUnlisted = (): boolean =>
    !area.some((text) => !layout.ownerOf(text) && plain(textOn(text)).includes(headOf(words)));
  if (typeof badge === 'object' && /^notifications?$/.test(words) && isUnlisted()) {
    const [count, evidence] = [Number.parseInt(badge.value), `Its badge reads ${quoted(badge.value)}`];
    const isCapped = badge.value.endsWith('+') && !(isOpenEnded(check) && fits(count));
    return isCapped ? undecidable(evidence) : decide(check, fits(count), evidence, { element: badge.element });
  }
  const inArea = findCounted(layout, inner, area, isOpenEnded(check));
  const listed = scope && !inArea?.length ? (rowsMentioning(layout, inner, scope) ?? inArea) : inArea;
  // A task that is ticked off is not left, but a table's row with a ticked cell is.
  const counted =
    check.isRemainder && !/^(row|record|result|user)$/.test(headOf(words))
      ? listed?.filter((row) => !layout.subtreeOf(row).some(({ role, checked }) => role === 'checkbox' && checked))
      : listed;
  // One line of a cart may stand for several of a product.
  const [line, otherLine] = /^\p{Lu}/u.test(words) ? (counted ?? []) : [];
  const [quantity] = line && !otherLine ? findOwned(layout, regionOf(layout, line), 'quantity') : [];
  if (quantity)
    return decide(check, fits(Number(quantity.value)), `The quantity of ${words} is ${quantity.value}`, {
      element: line,
    });
  // The row of a folder is not one of the files that it says it has.
  const own = scope && isOneRow(layout, area) ? findStated(check, words, area) : undefined;
  if (own)
    return decide(check, fits(own.count), `The screen says ${quoted(textOn(own.element))}`, { element: own.element });
  const rows = new Set(listed);
  const stated = findStated(
    check,
    words,
    area.filter((element) => !layout.closest(element, (above) => rows.has(above))),
  );
  // That so many were found does not tell how those stand that are not listed.
  if (
    stated &&
    check.isAvailable &&
    stated.count > (counted?.length ?? 0) &&
    !/\bavailable\b/i.test(textOn(stated.element))
  )
    return undecidable(`${quoted(textOn(stated.element))} does not say how many are available`, [stated.element]);
  if (stated && (!counted?.length || decide(check, fits(stated.count), '').kind === 'holds')) {
    return decide(check, fits(stated.count), `The screen says ${quoted(textOn(stated.element))}`, {
      element: stated.element,
    });
  }
  // What is not a thing that apps list, such as "512 calories", is a figure beside its label.
  const isFigure = !counted?.length || !isCommonNoun(headOf(words));
  const labelled = isFigure
    ? byNumberOn(scope ? inRowOf(inner, scope) : inner, Boolean(counted?.length))
    : hasLineFor(layout, counted, words)
      ? byNumberOn(inner, true)
      : undefined;
  const isListable = isCommonNoun(headOf(words)) || mentions(layout, headOf(words));
  const figure =
    labelled ??
    (scope && isListable && !counted?.length && !area.some(saysEmpty) ? byNumberOn(scope, true) : undefined);
  if (figure) return figure;
  // A row tells what is unread by a badge, or by a dot or bold type that cannot be read.
  if (!counted?.length && /^unread\b/.test(plain(words))) {
    const [badge, ...others] = scope ? area.filter((element) => /^\d+$/.test(textOn(element))) : [];
    return badge && others.length === 0 && isOneRow(layout, area)
      ? decide(check, fits(Number(textOn(badge))), `Its badge reads ${quoted(textOn(badge))}`, { element: badge })
      : undecidable(`There is no telling which elements are ${quoted(words)}`);
  }
  if (!counted) return unclear(`There is no telling which elements are ${quoted(words)}`);
  const isHidden = counted.length === 0 && layout.elements.some(({ role, covered }) => role === 'row' && covered);
  if (isHidden) return undecidable('The list is behind a dialog');
  const isUnproven =
    counted.length === 0 &&
    (layout.screen.platform !== 'web' || mayBeUnlisted(words)) &&
    !area.some((element) => element.role === 'list' || saysEmpty(element));
  if (isUnproven && isCommonNoun(headOf(words)) && decide(check, fits(0), '').kind === 'holds')
    return undecidable(`Nothing on the screen tells how many ${words} there are`);
  if (mayGoOn(layout, counted) && counted.length < expected + Number(check.comparison !== 'atLeast')) {
    return undecidable(`The list shows ${counted.length} ${words}, and may have more that are scrolled away`);
  }
  return decide(check, fits(counted.length), `The count of ${words} is ${counted.length}`, {
    element: counted[0],
    byAbsence: !isOpenEnded(check),
    // "Gym transaction" is no text, but may be a transaction called Gym.
    isUnfound: counted.length === 0 && /^\p{Lu}.* \p{Ll}+$/u.test(words),
  });
}
