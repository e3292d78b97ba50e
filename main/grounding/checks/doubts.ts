// A claim's words may all be found in the right place, and still not say there what the claim says.
import type { Check } from '../../domain/check.ts';
import type { Element } from '../../domain/screen.ts';
import type { Filled } from '../../domain/text.ts';
import { isQuality } from '../../language/grammar/claims/qualities.ts';
import { isVerb } from '../gaps.ts';
import { isEntry, isWording, labelOf, type Layout } from '../layout.ts';
import { isExpanded, titleIn } from '../parts.ts';
import { seriesWith } from '../series.ts';
import { onSameLine } from '../space.ts';
import { tableOf } from '../tables.ts';
import { plain, wordingOf } from '../words.ts';
import { cardCalled } from './cards.ts';
import { containsPhrase, indexOfPhrase, isLimitAfter } from './compare.ts';
import { namesValue } from './holdings.ts';
import { errorsOn } from './messages.ts';
import { doubtOfPair, doubtOfTerm } from './pairs.ts';
import { findPassages, isUnchosen, listedRowOf, type Passage, textIn, textOn } from './passages.ts';
import { doubtOfWhere } from './places.ts';
import { headingsOf } from './screens.ts';
import { regionOf } from './statements/facts.ts';
import { choiceOf, untakenAmong } from './untaken.ts';
import { isWorded, quoted, sentenceOf, undecidable, type Verdict, wordsOfTarget } from './verdict.ts';

/** `found` is the element that the claim was taken to hold by. */
type Doubt = (check: Filled<Check>, layout: Layout, found: Element) => Verdict | undefined;

const HAVING = /\b(has|have|holds?|contains?|there (is|are))\b/i;
const SHOWING = /\b(shows?|displays?|says?|reads?)\b/;
const FIGURE = /(?<!\S)(?:\p{Sc}\d(?:[\d.,]*\d)?|\d(?:[\d.,]*\d)?$)/gu;
const AIM = /\b(goal|target|limit|budget|capacity|max|maximum)\b/;
const LACKING = /^ (to go|needed|more|short)\b/;
const EXAMPLE = /\b(e\.g\.|for example|such as)\W*$/;
const PRONOUN = /\b(it|its|his|her|their|which|that (row|item|card|one|entry))\b/;
const BESIDE_ROW = /\b(above|below|before|after|next|previous|other|another)\b(?! to)/;
const CONDITION = /\b((over|above) \p{Sc}\d|(if|when) you\b)/u;
const UNAVAILABLE = /\b(unavailable|(not|n't|no longer) (\w+ )?(available|offered)|(is|already) (taken|in use))\b/;
const MOST_CHOICES = 40;

/** What the subject is called on the screen: "Theme", of "the Theme setting". */
const nameIn = (subject: string): string => plain(subject).replace(/^the | (row|setting)$/g, '');

const isCaptionOf = (name: string, text: Element): boolean =>
  !text.covered && plain(text.name).replace(/:$/, '') === name;

/** A pot does not have the sum that a button offers to add, nor the one that it aims at or still lacks. */
function isNotHad(layout: Layout, { element, text }: Passage, figure: string, claim: string): boolean {
  const written = plain(text);
  const at = indexOfPhrase(written, figure);
  const [before, after] = [written.slice(0, Math.max(0, at)), written.slice(at + figure.length)];
  if (at < 0) return false;
  if (LACKING.test(after)) return !LACKING.test(claim.slice(claim.indexOf(figure) + figure.length));
  const isDeed = /^\+ ?$/.test(before) || (/^\S+ $/.test(before) && isVerb(wordingOf(before).keys[0]));
  const isOffer = isDeed && layout.ownerOf(element)?.role === 'button';
  const isQuoted = claim.includes(before.slice(-6) + figure);
  return !isQuoted && (isOffer || isLimitAfter(before, figure) || AIM.test(before.slice(-12)));
}

const doubtOfFigure: Doubt = (check, layout, found) => {
  const said = plain(sentenceOf(check));
  if (!isWorded(check, HAVING) || isWorded(check, /\b(button|link|text|label|price|cost)\b/) || AIM.test(said))
    return undefined;
  for (const { text } of check.sentence?.filter(({ isVerbatim }) => !isVerbatim) ?? []) {
    for (const figure of plain(text).match(FIGURE) ?? []) {
      const passages = findPassages(layout, regionOf(layout, found), figure);
      const [first] = passages;
      if (first && passages.every((passage) => isNotHad(layout, passage, figure, said)))
        return undecidable(`${quoted(first.text)} does not say that there is ${figure}`, [first.element]);
    }
  }
  return undefined;
};

/** What is said to show what. "View" and "Activity" are read as the screen, and may be settings too. */
function shownBy(check: Filled<Check>): string[] | undefined {
  if (check.kind === 'present') return [sentenceOf(check).split(' ')[0] ?? '', wordsOfTarget(check.target)];
  return check.kind === 'value' && check.comparison === 'contains'
    ? [wordsOfTarget(check.target), check.expected]
    : undefined;
}

/** "Theme shows Dark" is about the choice that is taken, unless it lists the others too. */
const doubtOfChoice: Doubt = (check, layout) => {
  const [subject, expected] = shownBy(check) ?? [];
  if (!subject || !expected || !isWorded(check, SHOWING)) return undefined;
  const name = nameIn(subject);
  // The title of a list box's entry is no caption of the entries.
  const caption = layout.elements.find((text) => isCaptionOf(name, text) && layout.ownerOf(text)?.role !== 'option');
  const after = (caption ? layout.elements.slice(caption.index + 1, caption.index + MOST_CHOICES) : []).filter(
    (part) => part.name !== caption?.name,
  );
  const end = after.findIndex((part) => isWording(part) && !choiceOf(layout, part));
  const parts = after.slice(0, end < 0 ? undefined : end);
  const untaken = untakenAmong(layout, parts);
  const [passage, ...others] = findPassages(layout, parts, expected);
  const role = passage && choiceOf(layout, passage.element)?.role;
  // A list of boxes shows what is not ticked too, and a screen all its tabs and buttons.
  const isSetting = role === 'radio' || (role !== 'checkbox' && caption !== headingsOf(layout)[0]);
  const listed = new Set(parts.map(textOn).filter((text) => containsPhrase(sentenceOf(check), text)));
  const isUntaken = passage && [passage, ...others].every(({ element }) => untaken.has(element));
  return isUntaken && isSetting && listed.size < 2
    ? undecidable(`${quoted(passage.text)} is only one of the choices`, [passage.element])
    : undefined;
};

/** The theme is not Dark for having an empty box of that name beside it. */
const doubtOfBox: Doubt = (check, layout, found) => {
  if (check.kind !== 'value') return undefined;
  const name = nameIn(wordsOfTarget(check.target));
  const caption = layout.elements.find((text) => isCaptionOf(name, text));
  const near = caption ? layout.elements.slice(caption.index + 1, caption.index + MOST_CHOICES) : [];
  // A section does show the boxes that it lists.
  const isOnLine = caption && onSameLine(caption.bounds, found.bounds) && isWorded(check, SHOWING);
  if (check.comparison !== 'equals' && !(isOnLine && layout.inputsIn(layout.parentOf(caption) ?? caption) === 1))
    return undefined;
  const boxes = findPassages(layout, near, check.expected).map(({ element }) => element);
  const isEmpty = (box: Element): boolean => isUnchosen(layout, box, ['checkbox', 'switch']);
  return boxes.length > 0 &&
    boxes.every(isEmpty) &&
    !isEntry(found) &&
    (boxes.includes(found) || !containsPhrase(textOn(found), check.expected))
    ? undecidable(`${quoted(check.expected)} is a box that is not ticked`, boxes)
    : undefined;
};

/** Listed cards repeat the labels of their lines, where the entries of a panel have names of their own. */
function isLineOfCard(layout: Layout, heading: Element, line: Element): boolean {
  const card = listedRowOf(layout, heading);
  const peer = card && seriesWith(layout, card)?.members.find((member) => member !== card);
  if (!card || !peer || !layout.contains(card, line)) return false;
  const labelsOf = (block: Element): string[] =>
    layout.subtreeOf(block).flatMap((part) => (isWording(part) && part.parent === part.index - 1 ? part.name : []));
  return labelsOf(card).some((label) => labelsOf(peer).includes(label));
}

/** The row that an element is in, or one of several lines that each begin with a name. */
function entryOf(layout: Layout, element: Element): Element | undefined {
  const line = layout.parentOf(element);
  const lines = (line && seriesWith(layout, line)?.members) ?? [];
  const isNamed = (each: Element): boolean => /^\D+$/.test(titleIn(layout, each)?.name ?? '');
  return lines.length > 1 && lines.every(isNamed) ? line : listedRowOf(layout, element);
}

/** A panel is no row, and does not have the sum or the status of one of its entries. */
const doubtOfEntry: Doubt = (check, layout, found) => {
  if (check.kind !== 'value') return undefined;
  const subject = wordsOfTarget(check.target);
  const isValue = /^[-+]?\p{Sc}?[\d.,]+$/u.test(check.expected) || isQuality(plain(check.expected));
  const isOwned = isValue && isWorded(check, /\b(has|have|is)\b/) && /^\p{Lu}/u.test(subject);
  const entry = isOwned || subject.endsWith(' row') ? entryOf(layout, found) : undefined;
  const title = entry && titleIn(layout, entry);
  if (!entry || !title || title === found || namesValue(labelOf(title))) return undefined;
  const heading = layout.elements.find(({ role, name }) => role === 'heading' && plain(name) === nameIn(subject));
  return heading &&
    !isLineOfCard(layout, heading, entry) &&
    findPassages(layout, layout.subtreeOf(entry), heading.name).length === 0
    ? undecidable(`${quoted(textOn(found))} is said of ${quoted(labelOf(title))}, one of several entries`, [found])
    : undefined;
};

/** Where a row is called Alarms, "Alarms with 1 item" is that row, and not any of a kind. */
const doubtOfRow: Doubt = (check, layout, found) => {
  const [, name] = ('target' in check && /^(\p{Lu}.*?) with /u.exec(wordsOfTarget(check.target))) || [];
  const rows = layout.elements.flatMap(
    (text) => (text.name === name && !text.covered && listedRowOf(layout, text)) || [],
  );
  return name && rows.length > 0 && !rows.some((row) => layout.contains(row, found))
    ? undecidable(`What was found is not in the row of ${quoted(name)}`, [found])
    : undefined;
};

/** The Paid card does not show what a table's row of that status does. */
const doubtOfCard: Doubt = (check, layout, found) => {
  const [, title = '', noun = ''] = /\b[Tt]he (\p{Lu}\S*(?: \S+)?) (card|tile)\b/u.exec(sentenceOf(check)) ?? [];
  return title && tableOf(layout, found) && cardCalled(layout, layout.elements, title, noun)
    ? undecidable(`What was found is in the table, not on the ${noun} ${quoted(title)}`, [found])
    : undefined;
};

/** The heading of a folded section is not its answer. */
const doubtOfFolded: Doubt = (check, layout, found) =>
  check.kind === 'present' &&
  /^the .+ (answer|contents?|details|body|text)$/.test(wordsOfTarget(check.target)) &&
  !containsPhrase(textOn(found), wordsOfTarget(check.target).split(' ').at(-1) ?? '') &&
  isExpanded(layout, found) === false
    ? { kind: 'fails', evidence: `${quoted(textIn(layout, found))} is folded`, element: found }
    : undefined;

/** A field's help may give a value that is not there. */
const doubtOfExample: Doubt = (check, layout, found) => {
  const at = check.kind === 'value' ? indexOfPhrase(plain(found.name), plain(check.expected)) : -1;
  const isHelp = at > 0 && layout.elements[found.index - 1]?.role === 'field';
  return isHelp && EXAMPLE.test(plain(found.name).slice(0, at)) && !isWorded(check, /\b(help\w*|hint|text|message)\b/i)
    ? undecidable(`${quoted(found.name)} only gives an example`, [found])
    : undefined;
};

/** "Milk is listed and its price is $2" is not borne out by the next row, however "its" was read. */
const doubtOfPronoun: Doubt = (check, layout, found) => {
  const refers = isWorded(check, PRONOUN) || check.sentence?.[0]?.isTopic;
  const row = refers && check.kind !== 'order' ? listedRowOf(layout, found) : undefined;
  if (!row || isWorded(check, BESIDE_ROW)) return undefined;
  const named = (seriesWith(layout, row)?.members ?? []).flatMap((member) => {
    // An avatar's initials may come first.
    const title = layout
      .subtreeOf(member, 8)
      .find((part) => layout.labelsIn(part) === 1 && /\p{L}{3}/u.test(part.name) && part.role !== 'button');
    return title && containsPhrase(sentenceOf(check), title.name) ? { member, title } : [];
  });
  const [first] = named;
  return first && !named.some(({ member }) => member === row)
    ? undecidable(`What was found is not in the row of ${quoted(first.title.name)}`, [found])
    : undefined;
};

/** "No unread messages" has all the words of "there are unread messages". */
const doubtOfNone: Doubt = (check, layout, found) => {
  const words = check.kind === 'present' ? wordsOfTarget(check.target).replace(/^(an?|some) /, '') : '';
  const isNone = ({ name, covered }: Element): boolean => !covered && plain(name).replace(/\W+$/, '') === `no ${words}`;
  const notice = words && !listedRowOf(layout, found) ? layout.elements.find(isNone) : undefined;
  return notice && { kind: 'fails', evidence: `The screen says ${quoted(notice.name)}`, element: notice };
};

/** A wizard names all its steps on each of them. */
const doubtOfStep: Doubt = (check, layout, found) => {
  const isAboutStep = check.kind === 'present' && /^the .+ step$/.test(wordsOfTarget(check.target));
  if (!isAboutStep || isWorded(check, /\b(listed|there is|has|exists?|present)\b/)) return undefined;
  const isCurrent = (step: Element): boolean => layout.subtreeOf(step, 8).some(({ selected }) => selected);
  const own = layout.closest(found, (step) => Boolean(seriesWith(layout, step)?.members.some(isCurrent)));
  const current = own && seriesWith(layout, own)?.members.findLast(isCurrent);
  return current && current !== own && onSameLine(current.bounds, own.bounds)
    ? { kind: 'fails', evidence: `The current step is ${quoted(textIn(layout, current))}`, element: current }
    : undefined;
};

/** "Free shipping on orders over $50" is not had by whoever reads it. */
const doubtOfOffer: Doubt = (check, _, found) => {
  const [offer] = check.kind === 'present' ? (CONDITION.exec(plain(textOn(found))) ?? []) : [];
  return offer && isWorded(check, /^(I|we|the user) (gets?|ha(s|ve))\b/i) && !plain(sentenceOf(check)).includes(offer)
    ? undecidable(`${quoted(textOn(found))} is an offer on a condition`, [found])
    : undefined;
};

/** "Not available for pickup" and "That username is taken" have the thing's name, and say the opposite. */
const doubtOfAvailability: Doubt = (check, layout, found) => {
  const [, name] =
    /^(?:the )?(.+) (?:is|are|should be) (?:still |now )?available$/.exec(plain(sentenceOf(check))) ?? [];
  if (!name) return undefined;
  const denies = (text: Element): boolean =>
    plain(textOn(text))
      .split(/[,;.] | but /)
      .some((part) => UNAVAILABLE.test(part) && containsPhrase(part.replace(UNAVAILABLE, ''), name));
  const text = layout.elements.find(
    (each) =>
      !each.covered &&
      denies(each) &&
      (each === found || !listedRowOf(layout, each) || errorsOn(layout).includes(each)),
  );
  return text && undecidable(`The screen says ${quoted(textOn(text))}`, [text]);
};

const DOUBTS: Doubt[] = [
  doubtOfAvailability,
  doubtOfOffer,
  doubtOfPronoun,
  doubtOfExample,
  doubtOfFolded,
  doubtOfFigure,
  doubtOfChoice,
  doubtOfBox,
  doubtOfEntry,
  doubtOfRow,
  doubtOfCard,
  doubtOfPair,
  doubtOfTerm,
  doubtOfStep,
  doubtOfNone,
  doubtOfWhere,
];

/** Undefined unless there is a reason not to trust a claim that was found to hold. */
export function doubtOfEvidence(check: Filled<Check>, layout: Layout, { element }: Verdict): Verdict | undefined {
  return (
    element &&
    DOUBTS.values()
      .map((doubt) => doubt(check, layout, element))
      .find(Boolean)
  );
}
