// What people call by its purpose, and no app labels so: "the cookie banner", "the empty state", "the loading spinner".
import { describeElement, type Element } from '../../domain/screen.ts';
import { unmarkedDialog } from '../kinds.ts';
import { hasControlRole, type Layout } from '../layout.ts';
import { type Series, seriesOf } from '../series.ts';
import { plain } from '../words.ts';
import { saysGist } from './gist.ts';
import { neighbourOf } from './labelled-values.ts';
import { findNothingFound, saysEmpty } from './notices.ts';
import { listedRowOf, textIn, textOn } from './passages.ts';
import { type CheckOf, decide, notFound, quoted, undecidable, type Verdict } from './verdict.ts';

const KEYBOARD = /^(soft |virtual |on-screen )?keyboard$/;
const LOADING =
  /^(loading (spinner|indicator|animation|state|icon|skeleton)|spinner|loader|skeleton|activity indicator)s?$/;
const EMPTY_STATE =
  /^((empty|no)[ -](state|results?|data)( (message|text|placeholder|view|screen))?|empty \w+ (message|state))$/;
const DISCOUNT = /^discount( line| row)?$/;
const DIALOG = /^(.*?) ?\b(?:dialog|modal|pop-?up|prompt|sheet)(?: box| window)?(?: (?:for|about|to|with) (.+))?$/;
const BANNER = /^(.+) (?:banner|notice|bar)$/;
/** They say what kind of dialog it is, which its words need not. */
const KINDS = /\b(confirm(ation)?|permissions?|warning|alert|system|native|modal|bottom|action|request|consent)\b/g;
const NOTICES = /^(cookies?|offline|update|promo|privacy|consent)\b/;

/** A question that pops up beside its button may be marked as a mere tooltip. */
export function dialogOn(layout: Layout): Element | undefined {
  const isPopover = (element: Element): boolean =>
    /(?<!has-?)pop(confirm|over|per|up)/i.test(element.clues ?? '') &&
    layout.labelsIn(element) > 2 &&
    layout.subtreeOf(element).some(({ role }) => role === 'button');
  const shown = layout.elements.filter(({ covered }) => !covered);
  return shown.find(({ role }) => role === 'dialog') ?? unmarkedDialog(layout) ?? shown.find(isPopover);
}

function checkKeyboard(check: CheckOf<'present'>, { screen }: Layout): Verdict {
  if (screen.platform === 'web') return undecidable('A browser does not tell whether a keyboard is shown');
  return screen.keyboard ? decide(check, true, 'The keyboard is up') : notFound(check, 'The keyboard is down');
}

/** A bar that shows how far a goal has come is no sign of loading. */
function isLoading({ role, value, name, clues = '' }: Element): boolean {
  return (
    (role === 'progress' && !value) ||
    /^(loading|please wait)( \w+)?\W*$/i.test(name) ||
    (role !== 'select' && /\b(spinner|loader|skeleton)\b/.test(clues))
  );
}

function hasRowsOrColumns(layout: Layout): boolean {
  const isStacked = ({ members: [first, second] }: Series): boolean =>
    first !== undefined &&
    (!second || second.bounds[1] > first.bounds[1]) &&
    (first.role === 'row' || layout.labelsIn(first) > 1);
  return (
    layout.elements.some(
      ({ role, id, clues, name }) => role === 'list' && /table|grid/i.test(`${id} ${clues} ${name}`),
    ) ||
    layout.elements.some(({ role }, at) => role === 'list' && layout.elements[at + 1]?.role === 'group') ||
    seriesOf(layout).some((series) => isStacked(series) && !/step/i.test(series.members[0]?.clues ?? ''))
  );
}

function isDeduction(layout: Layout, element: Element): boolean {
  const text = layout.ownerOf(element) ? '' : plain(textOn(element));
  const isNamed = /\b(discount|savings?|you saved?)\b|\b(coupon|promo|code)\b.* applied/.test(text);
  const amounts = [text, ...(isNamed ? neighbourOf(layout, element).map(textOn) : [])].join(' ');
  return (isNamed || /^- ?\p{Sc}/u.test(text)) && !/\p{Sc}0(\.00)?(?![\d.,])/u.test(amounts);
}

/** Undefined if the words name none of these, or if nothing shows for a dialog that may yet be found by its label. */
export function checkOverlay(check: CheckOf<'present'>, layout: Layout, phrase: string): Verdict | undefined {
  const words = phrase.replace(/^(the|an?|any) /i, '');
  const shown = layout.elements.filter(({ covered }) => !covered);
  const verdict = (element: Element | undefined, absence: string): Verdict =>
    element
      ? decide(
          check,
          true,
          `The screen shows ${textIn(layout, element) ? quoted(textIn(layout, element)) : `the ${describeElement(element)}`}`,
          { element },
        )
      : decide(check, false, absence, { byAbsence: true });
  if (KEYBOARD.test(words)) return checkKeyboard(check, layout);
  if (LOADING.test(words)) return verdict(shown.find(isLoading), 'Nothing shows that the app is loading');
  // A line of steps or of page numbers is marked up as a list, but is no table.
  if (words === 'table' && !hasRowsOrColumns(layout)) return verdict(undefined, 'The screen has no table');
  if (DISCOUNT.test(words)) {
    const line = shown.find((element) => isDeduction(layout, element));
    if (line || check.negated) return verdict(line, 'No amount on the screen is a discount');
  }
  if (EMPTY_STATE.test(words)) {
    const notice =
      findNothingFound(layout) ?? shown.find((element) => saysEmpty(element) && !listedRowOf(layout, element));
    return notice || !check.negated ? verdict(notice, 'Nothing on the screen says that it is empty') : undefined;
  }

  const [topic] = NOTICES.exec(BANNER.exec(words)?.[1] ?? DIALOG.exec(words)?.[1] ?? '') ?? [];
  const isSentence = (element: Element): boolean =>
    textOn(element).split(' ').length > 2 && !hasControlRole(layout.ownerOf(element) ?? element);
  const notice = topic && shown.find((element) => isSentence(element) && saysGist(textOn(element), topic));
  if (notice) return verdict(notice, '');
  if (topic?.startsWith('cookie')) return verdict(undefined, 'Nothing on the screen speaks of cookies');

  const [, untitled = words, title] = /^(.+) titled (.+)$/.exec(words) ?? [];
  const [, kind, about = ''] = DIALOG.exec(untitled) ?? [];
  const dialog = kind === undefined ? undefined : dialogOn(layout);
  if (!dialog || kind === undefined) return undefined;
  const heading = layout.subtreeOf(dialog).find(({ role }) => role === 'heading');
  if (title && (dialog.role === 'dialog' || plain(heading?.name ?? '') !== plain(title))) return undefined;
  const said = textIn(layout, dialog);
  const topics = [kind.replace(KINDS, ''), about].map((each) => each.trim()).filter(Boolean);
  const isOfKind = !/permission/.test(kind) || /\b(allow|access|permission)\b/i.test(said);
  const isAbout = topics.every((each) =>
    each.split(' ').every((word) => /^(the|an?)$/.test(word) || saysGist(said, word)),
  );
  return isOfKind && isAbout && (kind !== '' || about !== '' || dialog.role !== 'dialog')
    ? verdict(dialog, '')
    : undefined;
}
