// The entries of a list, however little the app does to mark them as such.
import type { Element } from '../../../domain/screen.ts';
import { CONTENT_NOUNS } from '../../../language/target-lexicon.ts';
import { flatListsOf } from '../../flat-rows.ts';
import { isEntry, isToggle, isWording, labelOf, type Layout } from '../../layout.ts';
import { itemsOfRow, membersOf } from '../../members.ts';
import { seriesOf, seriesWith } from '../../series.ts';
import { heightOf, onSameLine } from '../../space.ts';
import { sameWords, wordingOf, wordingOfCode } from '../../words.ts';
import { saysEmpty } from '../notices.ts';
import { outermostOf } from '../passages.ts';
import { ANY_THING, singularOf } from './nouns.ts';
import { isHeaderRow } from './properties.ts';
import { type Thing, wholeOf } from './thing.ts';

const MOST_LABELS = 14;

const isTextField = ({ role, inputType, value = '' }: Element): boolean =>
  role === 'field' && inputType !== 'number' && !/^\d\d?$/.test(value);

const isSum = (element: Element): boolean => /^(sub|order |grand )?total:?$/i.test(labelOf(element));

/** The lines that add a bill up are not its items. Under a list of items, only the total's own line is one. */
function sumLinesIn(layout: Layout, area: Element[]): Element[] {
  return area.filter(isSum).flatMap((sum) => {
    const line = layout.closest(
      sum,
      (above) => seriesWith(layout, above) !== undefined && layout.labelsIn(above) === 2,
    );
    const lines = (line && seriesWith(layout, line)?.members) ?? [];
    return /^sub/i.test(labelOf(sum))
      ? lines.filter(({ index }) => index >= (line?.index ?? 0))
      : lines.filter((other) => other === line);
  });
}

/** A screen and the bar of tabs under it may be built alike. */
function isFrame(layout: Layout, member: Element): boolean {
  const { height } = layout.screen.size;
  const members = seriesWith(layout, member)?.members ?? [];
  const [last, page] = members.slice(-2).reverse();
  return Boolean(
    members.length <= 3 &&
    page &&
    last &&
    heightOf(page.bounds) > height * 0.7 &&
    heightOf(last.bounds) < height * 0.15,
  );
}

/** The rows of the main list or, with a noun, of the list that the app calls so. */
export function rowsIn(layout: Layout, area: Element[], noun?: string): Element[] {
  const among = new Set(area);
  const hasCards = area.some((element) => element.role === 'row' && layout.labelsIn(element) > 2);
  // Paragraphs that happen to be alike are no list, and bare links or buttons beside real cards are a menu.
  const isListed = (member: Element): boolean =>
    member.role === 'text'
      ? layout.parentOf(member)?.role === 'list' || Boolean(member.clickable)
      : !hasCards ||
        layout.labelsIn(member) > 1 ||
        !(member.role === 'button' || layout.subtreeOf(member).some(({ role }) => role === 'link'));
  const sums = new Set(sumLinesIn(layout, area));
  const accepts = (member: Element): boolean =>
    among.has(member) &&
    isListed(member) &&
    !isFrame(layout, member) &&
    !sums.has(member) &&
    !/form.?(item|group|field)/i.test(member.clues ?? '');
  const rows = membersOf(layout, { noun, trusting: noun === undefined, counting: true, accepts });
  const formLines = rows.filter(
    (row) =>
      row.role !== 'row' &&
      layout.labelsIn(row) <= 3 &&
      layout.subtreeOf(row).some((part) => isTextField(part) || (part.role === 'select' && layout.labelsIn(row) <= 2)),
  );
  const isPlaceholder = (row: Element): boolean =>
    rows.length <= 2 &&
    layout.subtreeOf(row).filter(isWording).every(saysEmpty) &&
    layout.subtreeOf(row).some(saysEmpty);
  const isComposer = (row: Element): boolean =>
    row === rows.at(-1) &&
    layout
      .subtreeOf(row)
      .some((part) => isTextField(part) && /^(add|write|type|new)\b/i.test(part.name || (part.hint ?? '')));
  return formLines.length > rows.length / 2
    ? []
    : rows.filter((row) => !isHeaderRow(layout, row) && !isComposer(row) && !isPlaceholder(row));
}

/** Two like blocks may be chance on a whole screen, unless they are cards with the same parts. */
function pairIn(layout: Layout, area: Element[]): Element[] {
  const among = new Set(area);
  const buildOf = (block: Element): string =>
    layout
      .subtreeOf(block)
      .map(({ role }) => role)
      .join();
  const isSection = area.length < layout.elements.length / 2;
  const areCards = (blocks: Element[]): boolean =>
    new Set(blocks.map(buildOf)).size === 1 && blocks.every((block) => layout.labelsIn(block) > 2);
  return (
    seriesOf(layout)
      .filter(({ isBar }) => !isBar)
      .map(({ members }) => members.filter((member) => among.has(member) && layout.labelsIn(member) > 1))
      .find(
        (blocks) =>
          blocks.length === 2 &&
          (isSection || areCards(blocks)) &&
          !blocks.some((block) => layout.subtreeOf(block).some(isTextField)),
      ) ?? []
  );
}

/** A few lines with a button that acts on them. */
function isCard(layout: Layout, block: Element | undefined): boolean {
  const [button, other] = block ? layout.childrenOf(block).filter(({ role }) => role === 'button') : [];
  return Boolean(
    block && !other && layout.labelsIn(block) > 2 && /^(cancel \w|delete|remove)/i.test(button?.name ?? ''),
  );
}

/** A title, and a line of the buttons that every entry has. */
function isEditedCard(layout: Layout, block: Element): boolean {
  const parts = layout.subtreeOf(block);
  const has = (deed: RegExp): boolean => parts.some(({ role, name }) => role === 'button' && deed.test(name));
  return parts.find(isWording)?.role === 'heading' && has(/^edit$/i) && has(/^(delete|remove|trash|archive)$/i);
}

function isBuiltAsEntry(layout: Layout, element: Element): boolean {
  const labels = layout.labelsIn(element);
  if (!['row', 'group', 'button', 'link', 'option'].includes(element.role) || labels === 0 || labels > MOST_LABELS)
    return false;
  // A page may listen for taps anywhere on it.
  if (element.role === 'group' && element.bounds[1] <= 0 && element.bounds[3] >= layout.screen.size.height)
    return false;
  const parts = layout.subtreeOf(element);
  if (parts.some((part) => isTextField(part) || isSum(part))) return false;
  const isCoded = element.role === 'row' || /\b(card|item|tile|cell)\b/.test(wordingOfCode(element.clues ?? '').plain);
  return isCoded
    ? labels > 1 || parts.some((part) => isToggle(part) || part.role === 'heading')
    : (Boolean(element.clickable) && labels > 2) || isCard(layout, element) || isEditedCard(layout, element);
}

/** One entry alone forms no series. It is the one block that is built like an entry: a card, or a line that takes taps. */
function loneEntryIn(layout: Layout, area: Element[]): Element[] {
  const isAlone = (element: Element): boolean =>
    !seriesWith(layout, element)?.members[1] &&
    !layout.closest(element, ({ role }) => role === 'navigation' || role === 'alert');
  const blocks = outermostOf(
    layout,
    area.some(saysEmpty) ? [] : area.filter((element) => isBuiltAsEntry(layout, element) && isAlone(element)),
  );
  const [first] = blocks;
  return blocks.every(({ role, clues }) => role === first?.role && clues === first.clues)
    ? blocks
    : blocks.filter(({ clues = '' }) => wordingOfCode(clues).words.some((word) => CONTENT_NOUNS.has(word)));
}

/** The rows of the main list: marked up, merely alike, without wrappers, or the only one. */
export function entriesIn(layout: Layout, area: Element[]): Thing[] {
  const rows = rowsIn(layout, area);
  const flat = (rows.length > 0 ? [] : flatListsOf(layout))
    .map((list) => list.filter(({ title }) => area.includes(title)))
    .find(({ length }) => length > 0);
  if (flat)
    return flat.map(({ title, parts }) => ({ element: title, parts: parts.flatMap((part) => layout.subtreeOf(part)) }));
  const pair = rows.length > 0 ? rows : pairIn(layout, area);
  return (pair.length > 0 ? pair : loneEntryIn(layout, area))
    .flatMap((row) => itemsOfRow(layout, row))
    .map((row) => wholeOf(layout, row));
}

/** Tags, or the lines of a plain list: all that a section holds is short texts of one build. */
export function likeTextsIn(layout: Layout, section: Element[]): Element[] {
  const texts = section.filter((element) => labelOf(element) && !layout.ownerOf(element));
  const [first] = texts;
  const isAlike = (text: Element): boolean =>
    text.role === 'text' &&
    text.parent === first?.parent &&
    text.clues === first.clues &&
    heightOf(text.bounds) === heightOf(first.bounds) &&
    !/[.:]$/.test(text.name) &&
    (text.bounds[0] === first.bounds[0] || (onSameLine(text.bounds, first.bounds) && Boolean(text.clues)));
  return texts.length > 1 && texts.every(isAlike) && !isCard(layout, layout.elements[first?.parent ?? -1]) ? texts : [];
}

/** The columns of a board: titled blocks that stand side by side, and that the developer calls so. */
export function lanesIn(layout: Layout, area: Element[], noun: string): Element[] {
  // Any page may be laid out in columns.
  const code = noun === 'list' ? /(^|[ _-])list( |$)/i : /(^|[ _-])(column|lane|list)( |$)/i;
  const isLane = ({ role, clues = '' }: Element): boolean => role !== 'list' && code.test(clues);
  const blocks = outermostOf(
    layout,
    area.filter((block) => isLane(block) && layout.labelsIn(block) > 0),
  );
  const [first] = blocks;
  const isBeside = ({ parent, bounds, clues }: Element): boolean =>
    parent === first?.parent && clues === first.clues && bounds[1] === first.bounds[1];
  return blocks.length > 1 &&
    blocks.every(isBeside) &&
    !layout.closest(first, ({ role }) => role === 'row' || role === 'list')
    ? blocks
    : [];
}

/** What the developer calls by the noun, in an id or a class: `note`, `note-card`, `note_3`. */
export function codedIn(layout: Layout, area: Element[], noun: string): Element[] {
  const { keys } = wordingOf(noun);
  const isNoun = (code: string): boolean => {
    const { keys: said, words } = wordingOfCode(code.replace(/[-_]?\d+$/, ''));
    const named = said.filter((key) => !ANY_THING.has(key));
    // `notes` is what holds them.
    return (
      sameWords(named.slice(-keys.length), keys) &&
      (named.length < said.length || singularOf(words.at(-1) ?? '') === words.at(-1))
    );
  };
  const isCoded = (element: Element): boolean =>
    !isEntry(element) &&
    element.role !== 'heading' &&
    [element.id ?? '', ...(element.clues ?? '').split(' ')].some(isNoun);
  const coded = outermostOf(layout, area.filter(isCoded));
  const [first, second] = coded;
  if (!first || coded.some((other) => other.role !== first.role || layout.depthOf(other) !== layout.depthOf(first)))
    return [];
  const isOneEntry = (): boolean =>
    layout.labelsIn(first) > 1 && rowsIn(layout, layout.subtreeOf(first).slice(1)).length === 0;
  return second || isOneEntry() ? coded : [];
}
