import { describeElement, type Element } from '../../domain/screen.ts';
import { openEntryOn } from '../articles.ts';
import { isMarkedAsChip } from '../chips.ts';
import { titleOf } from '../context.ts';
import { isSameMoment } from '../dates.ts';
import { findAll } from '../ground.ts';
import { hasControlRole, isEntry, isInput, type Layout } from '../layout.ts';
import { markedRowOf, rowOf } from '../members.ts';
import { heightOf, widthOf } from '../space.ts';
import { plain } from '../words.ts';
import { areaOf, confine, contentOf, isAnyList, isOneRow } from './areas.ts';
import { badgeMeant } from './badges.ts';
import { cardIn } from './cards.ts';
import { areComparable, compare, compareValue, containsPart, numberIn } from './compare.ts';
import { textsAt } from './fields.ts';
import { holdingsOf, namesValue } from './holdings.ts';
import { type Holding, sayingsOf } from './labelled-values.ts';
import { isCutShort, isInPassing, isMerePlaceholder, isOtherDeed } from './mentions.ts';
import { errorsOn } from './messages.ts';
import { isLookalike } from './notices.ts';
import { findPassages, isOldPrice, isUnchosen, listedRowOf, textIn, textOn, textsOf } from './passages.ts';
import { HEADING, headingsOf } from './screens.ts';
import { checkState } from './states.ts';
import { factMentioning, thingAt } from './things/thing.ts';
import { namesBar } from './unmarked-areas.ts';
import {
  type CheckOf,
  decide,
  isWorded,
  missing,
  notFound,
  quoted,
  undecidable,
  type Verdict,
  wordsOfTarget,
} from './verdict.ts';

/** Parts of a screen that apps show without a label, so that the words themselves are the evidence. */
const UNLABELLED = new RegExp(
  `\\b(${`status state line confirmation greeting counter text label banner footer header heading result summary calendar month timer clock countdown
    display output preview player wizard stepper pager pagination indicator caption subtitle subheading tagline tooltip hint helper
    question prompt description instructions breadcrumb legend chart widget headline readout progress count strength speed bio`
    .split(/\s+/)
    .join('|')})$`,
);

const FIELD = / (editor|field|input|(text ?)?box)$/;
const GREETING = /^\W*(hi|hey|hello|welcome|good \w+)\b/i;
const WHOLE_VALUE = /\b(reads?|holds?|says?)\b/;

/** A field for tags or recipients is a box that holds those entered so far, and then a bare input for the next. */
function chipsIn(layout: Layout, field: Element): string[] {
  const box = layout.parentOf(field);
  if (!box?.clickable || box.role !== 'group' || layout.inputsIn(box) > 1 || field.bounds[0] === box.bounds[0])
    return [];
  return layout.elements
    .slice(box.index + 1, field.index)
    .filter((part) => layout.ownerOf(part) !== box || layout.closest(part, isMarkedAsChip))
    .map(textOn)
    .filter((text) => text && text !== titleOf(layout, field));
}

/** A timer's face may have its buttons drawn on it. */
function readoutOf(layout: Layout, block: Element): string[] {
  const texts = block.role === 'group' ? layout.subtreeOf(block, 20).filter(textOn) : [];
  const shown = texts.filter((text) => !hasControlRole(layout.ownerOf(text) ?? text));
  return shown.length === 1 ? shown.map(textOn) : [];
}

function satisfies(layout: Layout, { element, value, remark }: Holding, check: CheckOf<'value'>): boolean {
  const { target, comparison, expected, negated } = check;
  if (comparison === 'moreThan' || comparison === 'lessThan') return compareValue(value, comparison, expected);
  const { min = 0, max = 100 } = element.range ?? {};
  const isGauge = element.role === 'progress' || (element.role === 'slider' && max === 100);
  const share = (100 * (Number.parseFloat(value) - min)) / (max - min);
  // Nearly done is not done.
  const percent = max === 100 ? value : share < 1 || share > 99 ? share : Math.round(share);
  if (isGauge && compare(`${percent}%`, comparison, expected)) return true;
  // A slider's unit, and what a progress bar stands for, are written beside it.
  const near = ['slider', 'progress'].includes(element.role)
    ? layout.elements.slice(Math.max(0, element.index - 3), element.index + 4)
    : [];
  if (
    (numberIn(expected) === Number(value) || /^\d+ ?(of|\/) ?\d/.test(expected)) &&
    findPassages(layout, near, expected).length > 0
  )
    return true;
  if (element.role === 'field') {
    if (comparison === 'contains' && chipsIn(layout, element).some((chip) => compare(chip, 'contains', expected)))
      return true;
    if (comparison === 'equals')
      return (
        value.trim() === expected.trim() ||
        isSameMoment(value, expected) ||
        (/\d/.test(value) && !/\p{L}/u.test(value) && compare(value, comparison, expected))
      );
    // To read or hold something is to have nothing else.
    if (comparison === 'contains' && !negated && isWorded(check, WHOLE_VALUE) && !isWorded(check, /\b(contain|includ)/))
      return compare(value.trim(), 'equals', expected);
    // A denial is not borne out by "crab" for "ab", any more than the claim is.
    const isPart = negated ? value.includes(expected) : containsPart(value, expected);
    return compare(value, comparison, expected) || (comparison === 'contains' && /\D$/.test(expected) && isPart);
  }
  // "Order A-1 is Shipped" is about the order's whole row, and so is any denial.
  const words = wordsOfTarget(target);
  const isOfRow = !namesValue(words) && (/\d/.test(words) || element.role === 'row' || negated);
  const marked = isOfRow ? markedRowOf(layout, element) : undefined;
  // A panel may be marked as a row, and list rows of its own.
  const listed = marked && listedRowOf(layout, element);
  const row = marked && cardIn(layout, listed && layout.contains(marked, listed) ? listed : marked, [words]);
  const isPassedOver = (part: Element): boolean =>
    comparison === 'equals' && (isOldPrice(part) || isUnchosen(layout, part, ['radio', 'switch', 'button']));
  const facts = row
    ? layout
        .subtreeOf(row)
        .filter((part) => !isPassedOver(part))
        .flatMap(textsOf)
        .flatMap((text) => [text, text.replace(/^[\p{L} ]+: /u, '')])
    : textsOf(element);
  const whole = [
    ...(isEntry(element) ? [] : [...facts, textIn(layout, element), ...readoutOf(layout, element)]),
    ...sayingsOf(value, remark, words),
  ];
  return [value, ...whole].some((text) => compare(text, comparison, expected));
}

/** "Dark mode: ON" is about its switch, whatever stands under its label. */
function checkSwitch({ target, comparison, expected, negated }: CheckOf<'value'>, layout: Layout): Verdict | undefined {
  const [word, on] = /^(?:(on|true|enabled)|off|false|disabled)$/i.exec(expected) ?? [];
  if (!word || comparison !== 'equals') return undefined;
  const verdict = checkState(
    { kind: 'state', target, state: 'checked', negated: Boolean(negated) === Boolean(on) },
    layout,
  );
  return verdict.isUnfound || verdict.kind === 'undecidable' ? undefined : verdict;
}

/** "Your Feed includes X" is about what that tab lists while it is the open one. */
function underOpenTab(check: CheckOf<'value'>, layout: Layout): Element[] | undefined {
  if (!isWorded(check, /\b(includes?|lists?)\b/) || !/\p{L}{3}/u.test(check.expected)) return undefined;
  const name = plain(wordsOfTarget(check.target));
  const [tab, namesake] = layout.elements.filter((element) => plain(element.name) === name);
  if (!tab?.selected || !hasControlRole(tab) || namesake || tab.covered) return undefined;
  // What a tab at the side opens is not under it.
  const bar = layout.closest(tab, (above) => layout.labelsIn(above) > layout.labelsIn(tab));
  return bar && heightOf(bar.bounds) < heightOf(tab.bounds) * 3 && widthOf(bar.bounds) > widthOf(tab.bounds) * 1.5
    ? contentOf(layout).filter(({ bounds }) => bounds[1] >= tab.bounds[3] && bounds[2] > tab.bounds[0])
    : undefined;
}

export function checkValue(check: CheckOf<'value'>, layout: Layout): Verdict {
  const { target, comparison, expected } = check;
  const words = wordsOfTarget(target);
  if (isAnyList(target) && !areaOf(layout, target)) return missing(layout, target);
  const badge = badgeMeant(layout, words);
  if (badge === 'none') return decide(check, false, 'There is no badge on it', { byAbsence: true });
  const switched = checkSwitch(check, layout);
  if (switched) return switched;
  // The first heading may be the app's own name.
  const heading =
    HEADING.test(words) && !check.negated
      ? [...headingsOf(layout), openEntryOn(layout)?.heading ?? []]
          .flat()
          .find((each) => compareValue(textOn(each), comparison, expected))
      : undefined;
  if (heading) return decide(check, true, `The heading is ${quoted(textOn(heading))}`, { element: heading });
  // "Donate $20" on a button is something to do, not a value.
  const isOffer = (element: Element, value: string): boolean =>
    element.role === 'button' && /^\p{Sc}\d/u.test(value) && plain(textOn(element)) === plain(`${words} ${value}`);
  const holdings = isAnyList(target)
    ? []
    : holdingsOf(layout, target).filter(
        ({ element, value }) =>
          !isOffer(element, value) &&
          !(namesBar(words) && isEntry(element)) &&
          (isEntry(element) || /^$|[\p{L}\p{N}]/u.test(value) || value === expected),
      );
  const isRelabelled = ({ value }: Holding): boolean => isOtherDeed(value, expected);
  if (/\bbutton\b/.test(words) && isWorded(check, /\b(says?|reads?)\b/) && holdings[0] && holdings.every(isRelabelled))
    return decide(check, false, `${quoted(words)} reads ${quoted(holdings[0].value)}`);
  const area =
    comparison === 'contains' && !badge ? (underOpenTab(check, layout) ?? areaOf(layout, target)) : undefined;
  // A heading's neighbour is not all that its section shows, and "the cart" is more than the number on its tab.
  const isPlace =
    area !== undefined &&
    !holdings.some(({ element }) => isEntry(element) && (FIELD.test(words) || !headsMore(layout, area, element))) &&
    (holdings.length === 0 || isSection(layout, words, holdings));
  if (area && isPlace) {
    const passages = findPassages(layout, area, expected).filter(
      (passage) => !isLookalike(passage.text, expected, target) && !isMerePlaceholder(check, passage),
    );
    const isQuoted = check.sentence?.some(({ text, isVerbatim }) => isVerbatim && text === expected);
    const isRow = isOneRow(layout, area);
    const saysOther = (text: string): boolean =>
      (isRow && (isInPassing(text, expected) || isOtherDeed(text, expected))) ||
      (!isQuoted && isCutShort(text, expected));
    const passage = passages.find(({ text }) => !saysOther(text));
    if (passages[0] && !passage)
      return undecidable(`${quoted(expected)} is only a word in ${quoted(passages[0].text)}`, [passages[0].element]);
    if (passage) return decide(check, true, `${quoted(passage.text)} is in ${words}`, { element: passage.element });
    if (!holdings.some((holding) => satisfies(layout, holding, check)))
      return notFound(check, `${quoted(expected)} is not in ${words}`);
  }

  const agreeing = holdings.filter((holding) => satisfies(layout, holding, check));
  const [shown] = agreeing.length > 0 ? agreeing : holdings;
  if (!shown) return unlabelled(check, layout) ?? missing(layout, target);
  // "The button says Pay" is true of whichever does.
  const isAny = !check.negated && /^(the|a) (button|link|text|label)$/.test(words);
  if (agreeing.length > 0 && agreeing.length < holdings.length && !isAny) {
    return undecidable(
      `${quoted(words)} could be any of ${holdings.length} values, and they differ`,
      holdings.map(({ element }) => element),
    );
  }
  const { element, value } = shown;
  if (comparison.endsWith('Than') && !areComparable(value, expected)) {
    return undecidable(`${quoted(value)} and ${quoted(expected)} are not amounts of one kind`, [element]);
  }
  if (element.inputType === 'password') {
    if (/^[•●*]+$/.test(value)) return undecidable(`The ${describeElement(element)} hides its content`);
    return decide(
      check,
      agreeing.length > 0,
      `The ${describeElement(element)} ${agreeing.length > 0 ? 'holds' : 'does not hold'} that text`,
      { element },
    );
  }
  const remark = agreeing.length === 0 && !check.negated ? remarkShownBy(check, layout, element) : undefined;
  if (remark)
    return decide(check, true, `${quoted(remark.name)} is at the ${describeElement(element)}`, { element: remark });
  const isDenied = check.negated && agreeing.length === 0 && !isEntry(element);
  const denied = isDenied ? (otherValue(check, layout, value) ?? doubtOfGuess(check, layout, shown)) : undefined;
  if (denied) return denied;
  const evidence = isEntry(element)
    ? `The ${describeElement(element)} holds ${quoted(value || chipsIn(layout, element).join(', '))}`
    : `${quoted(words)} reads ${quoted(value)}`;
  // What stands next to "Rent" is not all that its row says.
  const isOtherKind = !/\d/.test(expected) || !/\d/.test(value) || (/\p{Sc}/u.test(expected) && !/\p{Sc}/u.test(value));
  const isColumnName = /\p{Sc}/u.test(expected) && plain(words).endsWith(` ${plain(value)}`);
  const isUnfound = agreeing.length === 0 && !isEntry(element) && (namesValue(words) ? isColumnName : isOtherKind);
  return decide(check, agreeing.length > 0, evidence, { element, byAbsence: check.negated, isUnfound });
}

/** A field also shows its error, though it does not hold it. */
function remarkShownBy(check: CheckOf<'value'>, layout: Layout, field: Element): Element | undefined {
  if (field.role !== 'field' || !isWorded(check, /\b(shows?|displays?)\b/)) return undefined;
  const errors = errorsOn(layout);
  const texts = textsAt(layout, field);
  const end = texts.findIndex(isInput);
  return texts
    .slice(0, end < 0 ? undefined : end)
    .find((text) => errors.includes(text) && compare(text.name, 'equals', check.expected));
}

/** What only a class calls "the response" may be a small part of it, and so does not show that the words are not in it. */
function doubtOfGuess(check: CheckOf<'value'>, layout: Layout, { element, value }: Holding): Verdict | undefined {
  const words = wordsOfTarget(check.target);
  const [, noun] = /^the (\p{Ll}+)$/u.exec(words) ?? [];
  if (!noun || check.comparison !== 'contains' || namesValue(words)) return undefined;
  const isLabelled = layout.elements.some(({ name }) => plain(name).replace(/:.*/, '') === noun);
  const isCalledSo = [element.id, ...(element.clues ?? '').split(' ')].includes(noun);
  const [passage] = isLabelled || isCalledSo ? [] : findPassages(layout, contentOf(layout), check.expected);
  return (
    passage &&
    undecidable(`${quoted(value)} may not be all of ${words}, and ${quoted(check.expected)} is on the screen`, [
      passage.element,
    ])
  );
}

/** A row has several values, and "Rent is not X" denies X of each, not only of the one next to its title. */
function otherValue(check: CheckOf<'value'>, layout: Layout, value: string): Verdict | undefined {
  const { target, comparison, expected } = check;
  const words = wordsOfTarget(target);
  const isMereLabel = plain(value) === plain(words);
  if (!isMereLabel && (comparison !== 'equals' || namesValue(words))) return undefined;
  const [fact] = findAll(target, layout.screen, 'read')
    .filter(({ covered }) => !covered)
    .flatMap((element) => factMentioning(layout, thingAt(layout, element), expected) ?? []);
  if (!fact) return undefined;
  const evidence = `${quoted(words)} also reads ${quoted(fact.text)}`;
  return compare(fact.text, 'equals', expected)
    ? decide(check, true, evidence, { element: fact.element })
    : undecidable(evidence, [fact.element]);
}

/** The first field of a section is not the value of its heading. */
function headsMore(layout: Layout, area: Element[], field: Element): boolean {
  return (
    area.includes(field) && area.some((other) => other !== field && isInput(other) && !layout.contains(field, other))
  );
}

function isSection(layout: Layout, words: string, holdings: Holding[]): boolean {
  return !namesValue(words) || holdings.every(({ element }) => rowOf(layout, element) === element);
}

function unlabelled(check: CheckOf<'value'>, layout: Layout): Verdict | undefined {
  const { inner, scope, area = [] } = confine(layout, check.target);
  const { negated, comparison, expected } = check;
  const [, words = '', side] = /^(.*?)(?: at the (top|bottom))?$/s.exec(plain(wordsOfTarget(inner))) ?? [];
  const isOnSide = ({ bounds }: Element): boolean =>
    !side || Math.abs(bounds[1] / layout.screen.size.height - (side === 'top' ? 0 : 1)) < 0.25;
  const isNarrowed =
    inner.kind === 'locator' ||
    inner.readings.some(({ ordinal, relations }) => ordinal || (relations && !/^the( \p{Ll}+){2}$/u.test(inner.words)));
  if (negated || comparison.endsWith('Than') || isNarrowed || !UNLABELLED.test(words)) return undefined;
  // A name that merely ends in such a word has a value of its own, or none.
  if (/^\p{Lu}.* \p{Lu}/u.test(wordsOfTarget(inner)) && area.some(({ name }) => plain(name) === words))
    return undefined;
  const isHeading = (text: Element): boolean => text.role === 'heading' || headingsOf(layout).includes(text);
  const texts = area
    .filter((element) => textOn(element) && isOnSide(element) && !hasControlRole(layout.ownerOf(element) ?? element))
    .filter((element) => !/\b(page|screen) heading$/.test(words) || isHeading(element));
  // A number alone could be anything's, unless there is no other.
  const isFigure = (text: string): boolean => !Number.isNaN(numberIn(text));
  if (
    isFigure(expected) &&
    (words.split(' ').length > 2 || texts.filter((element) => isFigure(textOn(element))).length > 1)
  )
    return undefined;
  const isPhrase = comparison === 'contains' && (expected.includes(' ') || words.endsWith('greeting'));
  const element = texts.find(
    (text) =>
      compare(textOn(text), isPhrase ? 'contains' : 'equals', expected) &&
      (expected.includes(' ') || !isPhrase || GREETING.test(textOn(text))) &&
      (scope ||
        !/\b(status|state|result|label|text|description|subtitle|caption)$/.test(words) ||
        !listedRowOf(layout, text)),
  );
  return element && decide(check, true, `${quoted(textOn(element))} is on the screen`, { element });
}
