import { describeElement, type Element } from '../../domain/screen.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { findAll } from '../ground.ts';
import { unmarkedDialog } from '../kinds.ts';
import { hasControlRole, type Layout } from '../layout.ts';
import { nearestTo } from '../nearest.ts';
import { seriesWith } from '../series.ts';
import { widthOf } from '../space.ts';
import { plain } from '../words.ts';
import { doubtOfAbsence } from './absence.ts';
import { areaOf, confine, contentOf, isAnyList, plainNamesOf } from './areas.ts';
import { badgeMeant } from './badges.ts';
import { compare, containsPart, containsPhrase } from './compare.ts';
import { doubtOfList } from './denials.ts';
import { holdingsOf, namesValue } from './holdings.ts';
import { neighbourOf } from './labelled-values.ts';
import { isCutShort, isDescribedPlace, isMereMention, isMerePlaceholder, isOtherButton } from './mentions.ts';
import { isLookalike } from './notices.ts';
import { checkFolded, checkMenuOpen } from './openings.ts';
import { checkOutcome } from './outcomes.ts';
import { checkOverlay } from './overlays.ts';
import { findPassages, listedRowOf, type Passage, textIn, textOn } from './passages.ts';
import { findScreenTitle, type Title } from './screens.ts';
import { findShown, isText } from './shown.ts';
import { DENIAL, isRowTitle, regionOf } from './statements/facts.ts';
import {
  type CheckOf,
  decide,
  isWorded,
  messagesIn,
  missing,
  notFound,
  quoted,
  type Seen,
  undecidable,
  type Verdict,
  wordsOfTarget,
} from './verdict.ts';

type Claim = CheckOf<'present'>;

const MASK = /^\p{Sc}?[•●*∗ ]{3,}$/u;

/** "The dashboard" and "the login form" are there if the screen is called so. */
function titleNaming(layout: Layout, words: string): Title | undefined {
  const [, name, form] = /^the (.+?)( form)?$/.exec(words) ?? [];
  const title =
    name && (!form || layout.elements.some(({ role, covered }) => role === 'field' && !covered))
      ? findScreenTitle(layout, name)
      : undefined;
  return title?.source === 'address' ? undefined : title;
}

/** "The balance" is shown if it has a value, and that is not masked. */
function checkNamedValue(check: Claim, layout: Layout, words: string): Verdict | undefined {
  const holdings = /^(the|my) (?!\p{Sc}\d)/u.test(words) && namesValue(words) ? holdingsOf(layout, check.target) : [];
  const holding = holdings.find(({ value }) => value && !MASK.test(value)) ?? holdings.find(({ value }) => value);
  const evidence = `${quoted(words)} reads ${quoted(holding?.value ?? '')}`;
  return holding && decide(check, !MASK.test(holding.value), evidence, { element: holding.element });
}

/** "The order confirmation" is whatever says that the order is confirmed. */
function checkConfirmation(check: Claim, layout: Layout, seen: Seen): Verdict | undefined {
  const [, subject] = /^(?:the|an?) (\p{Ll}+) confirmation$/u.exec(wordsOfTarget(check.target)) ?? [];
  const outcome = subject ? checkOutcome({ kind: 'outcome', subject, result: 'confirmed' }, layout, seen) : undefined;
  return outcome?.kind === 'holds' ? decide(check, true, outcome.evidence, { element: outcome.element }) : undefined;
}

/** What is behind a dialog is not shown, but has not gone either. */
function checkBehindDialog(check: Claim, layout: Layout, target: Filled<Target>): Verdict | undefined {
  const dialog = layout.elements.find(({ role, covered }) => role === 'dialog' && !covered) ?? unmarkedDialog(layout);
  const behind = layout.elements.filter(({ covered }) => covered);
  // "The note" may be any of the rows.
  const isAnyRow = target.kind === 'phrase' && target.readings.some(({ noun, name }) => noun && !name);
  const isBehind =
    dialog && (findShown(layout, target, behind).length > 0 || (isAnyRow && behind.some(({ role }) => role === 'row')));
  if (!isBehind) return undefined;
  const cover = dialog.role === 'dialog' ? `the ${describeElement(dialog)}` : 'a dialog';
  return {
    kind: check.negated ? 'undecidable' : 'fails',
    evidence: `${quoted(wordsOfTarget(target))} is behind ${cover}`,
  };
}

/** "In Lisbon" may be no part of the screen, but what the thing's own row says. */
function doubtOfPlace(layout: Layout, target: Filled<Target>, place: Filled<Target>): Verdict | undefined {
  const name = wordsOfTarget(place);
  const [passage] = findShown(layout, target, contentOf(layout))
    .filter(({ element }) => isRowTitle(layout, element))
    .flatMap(({ element }) =>
      findPassages(
        layout,
        regionOf(layout, element).filter((part) => part.role === 'text' && part !== element),
        name,
      ),
    );
  return (
    passage &&
    undecidable(`The row of ${quoted(wordsOfTarget(target))} reads ${quoted(passage.text)}`, [passage.element])
  );
}

const ATTENDANCE = [
  ['present', 'absent'],
  ['visible', 'hidden'],
];

/** "Ann is present" and "Pets allowed" are not borne out by their labels, where the row says Absent or No. */
function checkOwnWord(check: Claim, layout: Layout, label: Element, words: string): Verdict | undefined {
  if (label.role !== 'text' && label.role !== 'group') return undefined;
  const pair =
    ATTENDANCE.find(
      (both) =>
        isWorded(check, new RegExp(`\\b(${both.join('|')})\\b`, 'i')) &&
        !both.some((word) => containsPhrase(words, word)),
    ) ?? [];
  const isStatus = (text: Element): boolean =>
    text !== label && pair.includes(plain(text.name)) && !hasControlRole(layout.ownerOf(text) ?? text);
  const row = listedRowOf(layout, label);
  const [own] = row ? layout.subtreeOf(row).filter(isStatus) : [];
  const evidence = `The row of ${quoted(words)} reads ${quoted(own?.name ?? '')}`;
  if (own) return decide(check, plain(own.name) === pair[0], evidence, { element: own });
  if (row && seriesWith(layout, row)?.members.some((peer) => layout.subtreeOf(peer).some(isStatus)))
    return undecidable(`The row of ${quoted(words)} says neither ${pair.join(' nor ')}, as others do`, [label]);
  const isBare = check.sentence?.length === 1 && check.sentence[0]?.text === words && !check.sentence[0].isVerbatim;
  const [answer] = isBare && /(ed|able)$/.test(words) ? neighbourOf(layout, label) : [];
  return answer && DENIAL.test(textOn(answer))
    ? decide(check, false, `${quoted(words)} reads ${quoted(textOn(answer))}`, { element: answer })
    : undefined;
}

/** What is further down a page counts as shown, but not the slide that a swipe has yet to bring in. */
function isOnOtherSlide(layout: Layout, element: Element): boolean {
  const isSlide = (block: Element): boolean => {
    const frame = layout.parentOf(block)?.bounds;
    const isBeside = frame !== undefined && (block.bounds[0] >= frame[2] - 1 || block.bounds[2] <= frame[0] + 1);
    return isBeside && widthOf(block.bounds) > widthOf(frame) * 0.95 && widthOf(frame) > 0;
  };
  return layout.screen.platform === 'web' && Boolean(element.offscreen && layout.closest(element, isSlide));
}

export function checkPresence(check: Claim, layout: Layout, seen: Seen): Verdict {
  const badge = badgeMeant(layout, wordsOfTarget(check.target), seen.before);
  if (badge === 'none') return decide(check, false, 'There is no badge on it', { byAbsence: true });
  if (badge) return decide(check, true, `The badge reads ${quoted(badge.value)}`, { element: badge.element });
  const { inner, scope, area } = confine(layout, check.target);
  const words = wordsOfTarget(inner);
  const isQuoted = inner.kind === 'phrase' && inner.readings.every(({ exact }) => exact) && !/^(the|an?) /.test(words);
  const overlay =
    scope || isQuoted
      ? undefined
      : (checkMenuOpen(check, layout) ?? checkFolded(check, layout) ?? checkOverlay(check, layout, words));
  const special =
    overlay ?? (scope && (checkOffered(check, layout, inner, scope) ?? checkTyped(check, layout, words, scope)));
  if (special) return special;
  const told = (...phrases: string[]): Verdict | undefined => {
    const message = messagesIn(seen.events).find(
      (text) =>
        phrases.every((phrase) => containsPhrase(text, phrase)) && !isLookalike(text, phrases.join(' '), undefined),
    );
    return message && !check.negated ? decide(check, true, `The message ${quoted(message)} was shown`) : undefined;
  };
  if (!area) return told('added', words) ?? missing(layout, scope ?? inner);

  const title = scope ? undefined : titleNaming(layout, words);
  if (title)
    return decide(check, true, `The screen's ${title.source} is ${quoted(title.text)}`, { element: title.element });
  const value = checkNamedValue(check, layout, words);
  const isMasked = value?.kind === (check.negated ? 'holds' : 'fails');
  if (isMasked) return value;

  // A filter above the table may have a column's name.
  const isColumn = words.endsWith(' column') && area.some(({ role }) => role === 'list');
  const searched = isColumn ? area.filter((element) => layout.closest(element, ({ role }) => role === 'list')) : area;
  // "A new invoice" is not just any that is listed.
  const isOld = ({ element, text }: Passage): boolean =>
    text === '' &&
    element.role === 'row' &&
    /^an? new /.test(words) &&
    layout.subtreeOf(element).every(({ name }) => seen.before?.elements.some((old) => old.name === name) ?? true);
  // What is on another slide is out of sight, but has not gone.
  const isOfSight = !check.negated || isWorded(check, /\b(visible|shown|showing|displayed|see)\b/);
  const shown = findShown(layout, inner, searched).filter(
    (passage) =>
      !isMereMention(layout, passage, inner) &&
      !isLookalike(passage.text, words, scope) &&
      !isOld(passage) &&
      !(isOfSight && isOnOtherSlide(layout, passage.element)) &&
      !(scope && isMerePlaceholder(check, passage)),
  );
  const [other] = shown.filter(({ element }) => isOtherButton(layout, element, inner));
  if (other && shown.length === 1)
    return decide(check, false, `The button reads ${quoted(textIn(layout, other.element))}`, { byAbsence: true });
  const place = scope ? `in ${wordsOfTarget(scope)}` : 'on the screen';
  const whole = isQuoted ? shown : shown.filter(({ text }) => !isCutShort(text, words));
  if (shown[0] && whole.length === 0)
    return undecidable(`${quoted(words)} is only a part of ${quoted(shown[0].text)}`, [shown[0].element]);
  const found = whole.find(({ element }) => !element.offscreen) ?? whole[0];
  if (found) {
    const { element, text } = found;
    const otherwise = isQuoted ? undefined : checkOwnWord(check, layout, element, words);
    if (otherwise) return otherwise;
    return decide(check, true, `${text ? quoted(text) : `The ${describeElement(element)}`} is ${place}`, { element });
  }

  const isLiteral = inner.kind === 'phrase' && inner.readings.some(isText);
  const isInList = scope !== undefined && isAnyList(scope);
  const otherwise =
    (isDescribedPlace(inner) ? value : undefined) ??
    checkConfirmation(check, layout, seen) ??
    (isLiteral && !scope ? told(words) : undefined) ??
    (!scope || isInList ? checkBehindDialog(check, layout, inner) : undefined);
  if (otherwise) return otherwise;
  const evidence = `${quoted(words)} is not ${place}`;
  if (!check.negated) return notFound(check, evidence, nearestTo(layout, inner, 'read'));
  const doubt =
    (isInList ? doubtOfList(layout, words) : scope && doubtOfPlace(layout, inner, scope)) ??
    doubtOfAbsence(layout, inner, area, seen.before);
  return doubt ?? notFound(check, evidence);
}

/** The choices of a native dropdown are not elements. */
function checkOffered(
  check: Claim,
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

/** What was typed is on the screen only to a step that looks for it in its field. */
function checkTyped(check: Claim, layout: Layout, words: string, place: Filled<Target>): Verdict | undefined {
  const [field, other] = findAll(place, layout.screen, 'read').filter(
    ({ role, covered }) => role === 'field' && !covered,
  );
  const isNamed = /\b(field|input|(text ?)?box|textarea|bar)$/.test(wordsOfTarget(place));
  if (!field || other || !isNamed || field.inputType === 'password') return undefined;
  const isTyped = containsPart(field.value ?? '', words);
  const evidence = `The ${describeElement(field)} holds ${quoted(field.value ?? '')}`;
  return isTyped || !areaOf(layout, place) ? decide(check, isTyped, evidence, { element: field }) : undefined;
}
