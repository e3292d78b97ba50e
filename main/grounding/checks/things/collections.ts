// The things that a noun stands for on a screen: "messages", "speeds", "unread emails", "push toggles".
import type { Element, Role } from '../../../domain/screen.ts';
import { isQuality } from '../../../language/grammar/claims/qualities.ts';
import { CONTENT_NOUNS, ROLE_NOUNS } from '../../../language/target-lexicon.ts';
import { findEach } from '../../ground.ts';
import { hasControlRole, isEntry, isInput, isToggle, isWording, labelOf, type Layout } from '../../layout.ts';
import { membersOf, mentions, rowOf, seriesOf, seriesWith } from '../../members.ts';
import { distanceBy } from '../../relations.ts';
import { inReadingOrder } from '../../space.ts';
import { transcriptOf } from '../../transcript.ts';
import { includesAll, sameWords, wordingOf, wordingOfCode } from '../../words.ts';
import { saysEmpty } from '../areas.ts';
import { PROMPT } from '../element-states.ts';
import { hasShape } from '../implied-values.ts';
import { errorsOn } from '../messages.ts';
import { textIn } from '../passages.ts';
import { headingsOf } from '../screens.ts';
import { columnCalled, headersOver, isHeaderRow, propertyOf } from './properties.ts';
import { type Thing, wholeOf } from './thing.ts';

export interface Collection {
  things: Thing[];
  /** The words before the noun that no caption accounts for, and that must be true of each: "unread". */
  qualifier?: string;
  /** "Prices" are one value of each row. */
  property?: string;
  /** They are only the screen's main list, which seems to be of something else. */
  isDoubtful?: boolean;
}

const set = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Nouns for anything that is listed. */
export const ANY_THING = set('item row entry card line tile one thing element record result');
const CHOICES = set('option choice filter chip tag pill slot');
const PANELS = set('section panel accordion question faq answer group category');
const BUBBLES = set('message bubble reply text');
/** They say where things are listed, not which of them are meant. */
const IDLE = set(
  'chat search list table grid data accordion form input validation visible displayed shown listed matching individual separate different',
);

export function singularOf(noun: string): string {
  const irregular = { people: 'person', children: 'child', movies: 'movie', cookies: 'cookie', statuses: 'status' }[
    noun
  ];
  return irregular ?? noun.replace(/ies$/, 'y').replace(/(?<=ss|x|ch|sh)es$|(?<!s|u)s$/, '');
}

export const isCommonNoun = (noun: string): boolean => ANY_THING.has(noun) || CONTENT_NOUNS.has(noun);

/** Paragraphs that happen to be alike are no list, and bare links beside real cards are a menu. */
function rowsIn(layout: Layout, area: Element[], noun: string, trusting: boolean): Element[] {
  const among = new Set(area);
  const hasCards = area.some((element) => element.role === 'row' && layout.labelsIn(element) > 2);
  const isListed = (member: Element): boolean =>
    member.role === 'text'
      ? layout.parentOf(member)?.role === 'list' || Boolean(member.clickable)
      : !hasCards || layout.labelsIn(member) > 1 || !layout.subtreeOf(member).some(({ role }) => role === 'link');
  const rows = membersOf(layout, {
    noun,
    trusting,
    counting: true,
    accepts: (member) => among.has(member) && isListed(member),
  });
  // The lines of a form are alike too.
  const isFormLine = (row: Element): boolean =>
    row.role !== 'row' &&
    layout.labelsIn(row) <= 3 &&
    layout.subtreeOf(row).some(({ role, inputType }) => role === 'field' && inputType !== 'number');
  return rows.filter(isFormLine).length > rows.length / 2 ? [] : rows.filter((row) => !isHeaderRow(layout, row));
}

/** One entry alone forms no series. It is the one block that is built like an entry: a card, or a line that takes taps. */
function loneEntryIn(layout: Layout, area: Element[]): Element[] {
  const isEntryLike = (element: Element): boolean => {
    const labels = layout.labelsIn(element);
    if (!['row', 'group', 'button', 'link', 'option'].includes(element.role) || labels === 0 || labels > 14)
      return false;
    const parts = layout.subtreeOf(element);
    const isCoded =
      element.role === 'row' ||
      wordingOfCode(element.clues ?? '').words.some((word) => /^(card|item|tile|cell)$/.test(word));
    const isBuilt = isCoded
      ? labels > 1 || parts.some((part) => isToggle(part) || part.role === 'heading')
      : Boolean(element.clickable) && labels > 2;
    const isPanel = parts.some(
      (part) =>
        (part.role === 'field' && part.inputType !== 'number') ||
        saysEmpty(part) ||
        /^(sub)?total\b/i.test(labelOf(part)),
    );
    return (
      isBuilt &&
      !isPanel &&
      !seriesWith(layout, element)?.members[1] &&
      !layout.closest(element, ({ role }) => role === 'navigation' || role === 'alert')
    );
  };
  const blocks = new Set(area.some(saysEmpty) ? [] : area.filter(isEntryLike));
  const outermost = [...blocks].filter(
    (block) => !layout.closest(layout.parentOf(block), (above) => blocks.has(above)),
  );
  const [first] = outermost;
  const areAlike = outermost.every(({ role, clues }) => role === first?.role && clues === first.clues);
  return areAlike
    ? outermost
    : outermost.filter(({ clues = '' }) => wordingOfCode(clues).words.some((word) => CONTENT_NOUNS.has(word)));
}

/** What the developer calls by the noun, in an id or a class: `note`, `note-card`, `note_3`. */
function codedIn(layout: Layout, area: Element[], noun: string): Element[] {
  const { keys } = wordingOf(noun);
  const isNoun = (code: string): boolean => {
    const { keys: said, words } = wordingOfCode(code.replace(/[-_]?\d+$/, ''));
    const named = said.filter((key) => !ANY_THING.has(key));
    return (
      sameWords(named.slice(-keys.length), keys) &&
      (named.length < said.length || singularOf(words.at(-1) ?? '') === words.at(-1))
    );
  };
  const coded = new Set(
    area.filter(
      (element) =>
        !isEntry(element) &&
        element.role !== 'heading' &&
        [element.id ?? '', ...(element.clues ?? '').split(' ')].some(isNoun),
    ),
  );
  const outermost = [...coded].filter(
    (element) => !layout.closest(layout.parentOf(element), (above) => coded.has(above)),
  );
  const [first] = outermost;
  const isOneKind = outermost.every(
    (other) => other.role === first?.role && layout.depthOf(other) === layout.depthOf(first),
  );
  return isOneKind &&
    first &&
    (outermost.length > 1 || layout.labelsIn(first) > 1) &&
    !(outermost.length === 1 && rowsIn(layout, layout.subtreeOf(first).slice(1), 'item', true).length > 0)
    ? outermost
    : [];
}

/** The choices of a native dropdown are not elements of the screen. */
function optionsOf(select: Element): Thing[] {
  return (select.options ?? [])
    .filter((name) => !PROMPT.test(name))
    .map((name) => {
      const { index, parent, bounds } = select;
      const element: Element = { index, parent, bounds, role: 'option', name, selected: name === select.value };
      return { element, parts: [element] };
    });
}

/** Radio buttons, boxes, a strip of chips, or a dropdown's options. */
function choicesIn(layout: Layout, area: Element[]): Thing[] {
  const controls = area.filter((element) => layout.ownerOf(element) === element);
  const first = controls.find(
    (control) => isToggle(control) || control.options || control.role === 'option' || seriesWith(layout, control),
  );
  if (first?.options) return optionsOf(first);
  const isAlike = (control: Element): boolean =>
    control.role === first?.role &&
    (control.role === 'radio' ? control.clues === first.clues : isToggle(first) || control.parent === first.parent);
  return controls.filter(isAlike).map((control) => wholeOf(layout, control));
}

/** The headings, legends and labels that have these words, the closest first. */
export function sectionsCalled(layout: Layout, area: Element[], name: string): Element[][] {
  const { keys } = wordingOf(name);
  const extraOf = (element: Element): number => wordingOf(labelOf(element)).keys.length - keys.length;
  const isCaption = (element: Element): boolean => {
    if (!includesAll(wordingOf(labelOf(element)).keys, keys) || extraOf(element) > 3) return false;
    if (element.role === 'select' || ['group', 'list', 'form'].includes(element.role))
      return !element.clickable || element.role === 'select';
    const row = rowOf(layout, element);
    const holdsChoices =
      row !== undefined && layout.subtreeOf(row).filter((part) => isToggle(part) || part.role === 'row').length > 1;
    return (
      (element.role === 'heading' ||
        (element.role === 'text' &&
          !layout.ownerOf(element) &&
          !/^\d/.test(labelOf(element)) &&
          !saysEmpty(element))) &&
      (!row || holdsChoices) &&
      !layout.closest(element, ({ role }) => role === 'navigation')
    );
  };
  const isInputLabel = (text: Element): boolean => area.some((other) => isInput(other) && other.name === text.name);
  return area
    .filter((element) => isCaption(element) && !(element.role === 'text' && isInputLabel(element)))
    .toSorted((a, b) => extraOf(a) - extraOf(b))
    .slice(0, 4)
    .map((caption) => {
      const distance = distanceBy(layout, 'inside', caption, false);
      return caption.options ? [caption] : area.filter((element) => distance(element) < Infinity);
    });
}

/** Undefined if the section neither lists anything nor says that it is empty. */
function listedUnder(layout: Layout, section: Element[], isChoice: boolean): Thing[] | undefined {
  if (section.filter(isWording).slice(0, 2).some(saysEmpty)) return [];
  const rows = rowsIn(layout, section, 'item', true);
  const choices = choicesIn(layout, section);
  const [row, choice] = [rows[0], choices[0]?.element];
  // Filters may stand over a list, but what comes right after "Size" is the sizes.
  const isFirst = choice && !section.some((part) => isWording(part) && part.index < choice.index - 1);
  const areChoices =
    choices.length > 1 &&
    (!row ||
      hasControlRole(row) ||
      (isFirst && !layout.contains(row, choice ?? row) && (isChoice || choice?.role === 'radio')));
  if (areChoices) return choices;
  return rows.length > 0 ? rows.map((each) => wholeOf(layout, each)) : undefined;
}

function panelsIn(layout: Layout, area: Element[]): Thing[] {
  const handles = area.filter(
    (element) =>
      element.expanded !== undefined &&
      !isEntry(element) &&
      !layout.closest(element, ({ role }) => role === 'navigation'),
  );
  const [most = []] = [...Map.groupBy(handles, (handle) => layout.depthOf(handle)).values()].sort(
    (a, b) => b.length - a.length,
  );
  if (most.length > 1) return most.map((handle) => wholeOf(layout, handle));
  // Handles that do not say whether they are open have an arrow or a plus.
  const marked = area.filter(
    (element) =>
      layout.ownerOf(element) === element && /\p{L}.* [+−▸▾▼▲⌄]$|^[+−▸▾▼▲▶] .*\p{L}/u.test(textIn(layout, element)),
  );
  const panelOf = (handle: Element): Element =>
    layout.closest(handle, (above) =>
      marked.some((other) => other !== handle && layout.contains(layout.parentOf(above) ?? other, other)),
    ) ?? handle;
  return marked.length > 1 ? marked.map((handle) => wholeOf(layout, panelOf(handle))) : [];
}

function ofRole(layout: Layout, area: Element[], roles: Role[], words: string): Element[] {
  const among = new Set(area);
  const found = findEach({ kind: 'phrase', words, readings: [{ roles }] }, layout.screen).filter((element) =>
    among.has(element),
  );
  return found.length > 0 ? found : area.filter(({ role }) => role === roles[0]);
}

/** `trusting`: a common noun stands for the main list, though the screen does not use the word. */
function thingsCalled(layout: Layout, area: Element[], noun: string, trusting: boolean): Thing[] | undefined {
  const whole = (elements: Element[]): Thing[] | undefined =>
    elements.length > 0 ? elements.map((element) => wholeOf(layout, element)) : undefined;
  const among = new Set(area);
  const bubbles = BUBBLES.has(noun) ? transcriptOf(layout)?.filter((bubble) => among.has(bubble)) : undefined;
  if (bubbles) return whole(bubbles) ?? [];
  if (/^error( message)?$/.test(noun)) return whole(errorsOn(layout).filter((error) => among.has(error))) ?? [];
  if (noun === 'column')
    return whole(headersOver(layout, rowsIn(layout, area, 'row', true)[0] ?? (area[0] as Element)));
  const mainList = (): Thing[] | undefined =>
    whole(rowsIn(layout, area, 'item', true)) ?? whole(loneEntryIn(layout, area));
  if (ANY_THING.has(noun)) return trusting ? mainList() : undefined;
  if (CHOICES.has(noun) || /^(menu (item|option)|suggestion)$/.test(noun)) {
    const marked = whole(area.filter(({ role }) => role === 'option' || role === 'menuitem'));
    const bar = seriesOf(layout).find(
      ({ isBar, members }) => isBar && members.every((member) => among.has(member) && member.role !== 'tab'),
    );
    const choices = choicesIn(layout, area);
    if (noun === 'slot' && !trusting) return undefined;
    if (noun === 'option' || noun === 'choice' || !bar)
      return marked ?? (choices.length > 0 ? choices : whole(rowsIn(layout, area, 'item', true)));
    return whole(codedIn(layout, area, noun)) ?? whole(bar.members);
  }
  const steps =
    noun === 'step'
      ? seriesOf(layout).find(
          ({ isBar, members }) => isBar && members.every((member) => among.has(member) && member.role === 'row'),
        )
      : undefined;
  if (steps) return whole(steps.members);
  const panels = PANELS.has(noun) ? panelsIn(layout, area) : [];
  if (panels.length > 0) return panels;
  const roles = ROLE_NOUNS.get(noun);
  if (roles && roles[0] !== 'row' && roles[0] !== 'group') return whole(ofRole(layout, area, roles, noun)) ?? [];

  const sections = sectionsCalled(layout, area, noun).map((section) =>
    listedUnder(layout, section, !CONTENT_NOUNS.has(noun)),
  );
  const coded = codedIn(layout, area, noun);
  const named = whole(rowsIn(layout, area, noun, false));
  const found = (coded.length > 1 ? whole(coded) : undefined) ?? sections.find(Boolean) ?? named ?? whole(coded);
  if (found || !trusting) return found;
  const isSaidEmpty = area.some(
    (element) => saysEmpty(element) && includesAll(wordingOf(labelOf(element)).keys, wordingOf(noun).keys),
  );
  if (isSaidEmpty) return [];
  const isTrusted =
    CONTENT_NOUNS.has(noun) ||
    PANELS.has(noun) ||
    layout.elements.some(
      (element) =>
        element.role !== 'text' &&
        includesAll(wordingOf(`${labelOf(element)} ${element.hint ?? ''}`).keys, wordingOf(noun).keys),
    );
  return (isTrusted && !BUBBLES.has(noun)) || noun === 'message' ? mainList() : undefined;
}

/** Nouns that apps and people use for the same things. */
const KIN = [
  'message email mail conversation chat thread inbox reply comment',
  'user person contact member friend customer employee people team',
  'transaction payment expense transfer activity bill invoice order purchase history',
  'task todo reminder',
  'booking trip reservation appointment event',
  'file document folder',
  'article post story news feed',
].map((nouns) => nouns.split(' '));

/** Whether nothing on the screen speaks of the noun, while its title names another kind of thing, or no search was made. */
function isOtherList(layout: Layout, noun: string, things: Thing[]): boolean {
  const isSaid = (word: string): boolean =>
    mentions(layout, word) || Boolean(layout.screen.location?.toLowerCase().includes(word));
  if (things.length === 0 || (ANY_THING.has(noun) && noun !== 'result')) return false;
  if (noun === 'result') {
    const isTyped = layout.elements.some(
      ({ role, value, inputType }) => role === 'field' && value && inputType !== 'password',
    );
    return (
      !isTyped && !['result', 'found', 'match', 'filter', 'sort'].some(isSaid) && !layout.screen.location?.includes('?')
    );
  }
  const kin = KIN.find((nouns) => nouns.includes(noun)) ?? [noun];
  const titles = headingsOf(layout).flatMap((heading) => wordingOf(labelOf(heading)).stems);
  return (
    !kin.some(isSaid) &&
    titles.some((word) => CONTENT_NOUNS.has(word) || /^(sign|log|login|welcome|checkout|help)$/.test(word))
  );
}

/** Undefined if there is no telling what the words stand for. */
export function findCollection(layout: Layout, area: Element[], phrase: string): Collection | undefined {
  const said = phrase.toLowerCase().split(' ');
  const head = singularOf(said.at(-1) ?? '');
  const modifiers = said.slice(0, -1).filter((word) => !IDLE.has(word));
  const collection = (things: Thing[] | undefined, qualifier: string[] = []): Collection | undefined =>
    things && {
      things: inReadingOrder(things, ({ element }) => element.bounds),
      ...(qualifier.length > 0 && { qualifier: qualifier.join(' ') }),
    };

  for (const at of modifiers.keys()) {
    const [qualifier, name] = [modifiers.slice(0, at), modifiers.slice(at).join(' ')];
    if (isQuality(modifiers[at] ?? '')) {
      const captioned = sectionsCalled(layout, area, `${name} ${head}`)
        .map((section) => listedUnder(layout, section, false))
        .find(Boolean);
      if (captioned) return collection(captioned, qualifier);
      continue;
    }
    // "Delivery speeds", "push toggles" and "note cards".
    const isGeneral = ANY_THING.has(head) || CHOICES.has(head) || PANELS.has(head);
    const things =
      (isGeneral && name !== 'menu'
        ? thingsCalled(layout, area, singularOf(name), isCommonNoun(singularOf(name)) || PANELS.has(name))
        : undefined) ??
      thingsCalled(layout, area, `${name} ${head}`, false) ??
      sectionsCalled(layout, area, name)
        .map((section) => thingsCalled(layout, section, head, true))
        .find((found) => found?.length);
    if (things) return collection(things, qualifier);
  }

  const rows = thingsCalled(layout, area, 'row', true) ?? [];
  const name = [...modifiers, head].join(' ');
  const isColumn = rows[0] && !ANY_THING.has(head) && columnCalled(headersOver(layout, rows[0].element), name);
  const isProperty = isColumn
    ? !CONTENT_NOUNS.has(head) || head === 'email'
    : (hasShape(name) && head !== 'email') || /^(name|title)$/.test(head);
  const property = isColumn ? name : head;
  const isBare = isColumn || modifiers.every(isCommonNoun);
  if (isProperty)
    return isBare &&
      rows.some((row) => propertyOf(layout, row, property).length > 0) &&
      !/^(number|id|code)$/.test(isColumn ? '' : head)
      ? { things: rows, property }
      : undefined;
  const found = collection(thingsCalled(layout, area, head, true), modifiers);
  return (
    found && {
      ...found,
      isDoubtful: found.things[0]?.element === rows[0]?.element && isOtherList(layout, head, found.things),
    }
  );
}
