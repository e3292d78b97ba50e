// Words that were taken for one label are never found, so a denial of them holds whatever the screen shows.
import type { Check } from '../../domain/check.ts';
import type { Element } from '../../domain/screen.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { isEntry, type Layout } from '../layout.ts';
import { set } from '../vocabulary.ts';
import { plain } from '../words.ts';
import { contentOf, isAnyList } from './areas.ts';
import { findNothingFound, saysEmpty } from './notices.ts';
import { doubtOfOwned } from './owned.ts';
import { findPassages, listedRowOf, textOn } from './passages.ts';
import { isRowTitle, regionOf } from './statements/facts.ts';
import { GLUE, LIGHT_VERBS } from './statements/lexicon.ts';
import { isNone } from './things/claims.ts';
import { ANY_THING, singularOf } from './things/nouns.ts';
import { isWorded, quoted, undecidable, type Verdict, wordsOfTarget } from './verdict.ts';

const PADDING =
  set(`really definitely actually indeed anymore any more longer yet either ever anywhere else today itself at next beside under together
  mention sign trace reference link option button entry item row card line title name word text`);

const isPadding = (word: string): boolean => GLUE.has(word) || LIGHT_VERBS.has(word) || PADDING.has(word);

/** The names that some words are made of, if the rest only joins or pads them: "Ann" and "Admin" of "Ann as Admin". */
function namesIn(words: string): string[] {
  const marked = words.split(' ').map((word) => (isPadding(word) ? '\n' : word));
  const names = marked.join(' ').split('\n');
  return names.length > 1 ? names.map((name) => name.trim()).filter(Boolean) : [];
}

/** The first of the names, if each is a whole text, and they stand together. */
function findTogether(layout: Layout, [first, ...others]: string[]): Element | undefined {
  const isCalled = (text: Element, name: string): boolean => !isEntry(text) && plain(textOn(text)) === plain(name);
  const isWithOthers = (text: Element): boolean =>
    others.every((name) => regionOf(layout, text).some((part) => isCalled(part, name)));
  return first !== undefined && /^[\p{Lu}\p{Sc}\d]/u.test(first)
    ? layout.elements.find((text) => !text.covered && isCalled(text, first) && isWithOthers(text))
    : undefined;
}

/** The title of a row that is one part of the words: "Mug" of "Mug ($9)", "Teapot & Mug", "the Mug I removed" or "Mugs". */
function findTitleIn(layout: Layout, words: string): Element | undefined {
  const parts = words
    .replace(/^(the|an?|my) /, '')
    .split(/ \((?=\p{Sc}|\d+ ?x|the )|: | [&/] | x ?\d+$|^\d+ ?x | (?:that )?(?:I|we|you) /u);
  const names = new Set(parts.flatMap((part) => (/^\p{Lu}/u.test(part) ? [plain(part), singularOf(plain(part))] : [])));
  return contentOf(layout).find((text) => names.has(plain(text.name)) && isRowTitle(layout, text));
}

/** What was read, where the words go on from it in lower case: "Oslo" of "Oslo typed in". */
function isRunOn(words: string, read: Element | undefined): boolean {
  const value = read && (read.value ?? textOn(read));
  return Boolean(
    value &&
    words.startsWith(`${value} `) &&
    words
      .slice(value.length + 1)
      .split(' ')
      .every((word) => isPadding(word) || /^(all|after|right|typed|selected|chosen)$/.test(word)),
  );
}

const isOnlyLabel = (target: Filled<Target>): boolean =>
  target.kind === 'phrase' &&
  target.readings.every(({ roles, relations, regions, ordinal }) => !(roles ?? relations ?? regions ?? ordinal));

/** What a claim denies that its subject says. */
function deniedValues(check: Filled<Check>): string[] {
  if (check.kind === 'value') return check.negated ? [check.expected] : [];
  if (check.kind !== 'traits') return [];
  const isOfNone = isNone(check.quantity);
  return check.traits
    .filter(({ negated }) => Boolean(negated) !== isOfNone)
    .flatMap((trait) => {
      if (trait.kind === 'part')
        return isOnlyLabel(trait.target) ? wordsOfTarget(trait.target).replace(/^an? /, '') : [];
      return trait.kind === 'value' ? trait.expected : [];
    });
}

/** What a claim denies is there, where that has no other reading than as a label. */
const deniedLabel = (check: Filled<Check>): string[] =>
  check.kind === 'present' && check.negated && isOnlyLabel(check.target) ? [wordsOfTarget(check.target)] : [];

/** What has been taken for the list may not be all of it. */
export function doubtOfList(layout: Layout, words: string): Verdict | undefined {
  const isListed = (text: Element): boolean =>
    plain(textOn(text)) === plain(words) && !isEntry(text) && listedRowOf(layout, text) !== undefined;
  const text = findNothingFound(layout) ? undefined : contentOf(layout).find(isListed);
  return text && undecidable(`${quoted(words)} is in a row, which may be part of the list`, [text]);
}

function isOfAnyRows(check: Filled<Check>): boolean {
  if (check.kind === 'value') return check.comparison === 'contains' && isAnyList(check.target);
  if (check.kind !== 'traits' || check.traits.some((trait, at) => at > 0 || (trait.kind === 'value' && trait.name)))
    return false;
  const isPlaced = check.target.kind === 'phrase' && check.target.readings.some(({ relations }) => relations);
  const isOfAny =
    typeof check.quantity === 'object' && ANY_THING.has(wordsOfTarget(check.target).replace(/^the |s$/g, ''));
  return !isPlaced && (isOfAny || isAnyList(check.target));
}

/** "The post is deleted" is not shown by a page that has no such word, while it still offers to delete it. */
function doubtOfDeletion(check: Filled<Check>, layout: Layout): Verdict | undefined {
  const [, noun] = check.kind === 'present' ? (/^(?:the|my) (\p{Ll}+)$/u.exec(wordsOfTarget(check.target)) ?? []) : [];
  if (!noun || !check.negated || !isWorded(check, /\b(deleted|removed)\b/)) return undefined;
  const offers = ['delete', `delete ${noun}`, `remove ${noun}`];
  const button = layout.elements.find(
    (each) => each.role === 'button' && !each.covered && !each.disabled && offers.includes(plain(each.name)),
  );
  return button && !listedRowOf(layout, button) && !layout.elements.some(saysEmpty)
    ? undecidable(`The screen still offers ${quoted(button.name)}, and nothing says that the ${noun} has gone`, [
        button,
      ])
    : undefined;
}

/** Undefined unless there is a reason not to trust a denial that was found to hold. */
export function doubtOfDenial(check: Filled<Check>, layout: Layout, { element }: Verdict): Verdict | undefined {
  const isQuoted = (words: string): boolean =>
    check.sentence?.some(({ text, isVerbatim }) => isVerbatim && text === words) ?? true;
  for (const words of [...deniedValues(check), ...deniedLabel(check)]) {
    const isLabel = isQuoted(words) || findPassages(layout, layout.elements, words).length > 0;
    if (isLabel) continue;
    const isOfList =
      check.kind === 'present' ||
      ('target' in check &&
        !('quantity' in check && check.quantity) &&
        /\b(cart|list|basket|bag)$/.test(wordsOfTarget(check.target)));
    const text = isRunOn(words, element)
      ? element
      : (findTogether(layout, namesIn(words)) ?? (isOfList ? findTitleIn(layout, words) : undefined));
    if (text)
      return undecidable(
        `${quoted(text.value ?? textOn(text))} is on the screen, and ${quoted(words)} may not be one text. Put what is meant in quotes`,
        [text],
      );
  }
  const [value] = isOfAnyRows(check) ? deniedValues(check) : [];
  return (
    (value === undefined ? undefined : doubtOfList(layout, value)) ??
    doubtOfOwned(check, layout) ??
    doubtOfDeletion(check, layout)
  );
}
