// The things that a noun stands for on a screen: "messages", "speeds", "unread emails", "push toggles".
import type { Element } from '../../../domain/screen.ts';
import { isQuality } from '../../../language/grammar/claims/qualities.ts';
import { CONTENT_NOUNS, ROLE_NOUNS } from '../../../language/target-lexicon.ts';
import { timeTexts } from '../../dates.ts';
import { findEach } from '../../ground.ts';
import { labelOf, type Layout } from '../../layout.ts';
import { mentions } from '../../members.ts';
import { titleIn } from '../../parts.ts';
import { inReadingOrder } from '../../space.ts';
import { includesAll, plain, wordingOf } from '../../words.ts';
import { tablesOn } from '../columns.ts';
import { errorsOn } from '../messages.ts';
import { findNothingFound, saysEmpty } from '../notices.ts';
import { dialogOn } from '../overlays.ts';
import { bubblesOn, listedRowOf, textIn } from '../passages.ts';
import { headingsOf } from '../screens.ts';
import { hasShape } from '../shapes.ts';
import { choicesIn, isBox, panelsIn, stripIn } from './choices.ts';
import { codedIn, entriesIn, lanesIn, rowsIn } from './entries.ts';
import {
  ANY_THING,
  BUBBLES,
  CHOICES,
  headOf,
  IDLE,
  isCommonNoun,
  isKinKnown,
  kinOf,
  PANELS,
  singularOf,
} from './nouns.ts';
import { columnCalled, headersOver, propertyOf } from './properties.ts';
import { listedUnder, sectionsCalled } from './sections.ts';
import { type Thing, wholeOf } from './thing.ts';

export interface Collection {
  things: Thing[];
  /** The words before the noun that no caption accounts for, and that must be true of each: "unread". */
  qualifier?: string;
  /** "Prices" are one value of each row. */
  property?: string;
  /** They are only the screen's main list, which seems to be of something else. */
  isDoubtful?: boolean;
  /** The heading that says so. */
  otherTitle?: string;
}

interface Query {
  layout: Layout;
  area: Element[];
  /** In the singular. */
  noun: string;
  /** A common noun stands for the main list, though the screen does not use the word. */
  trusting: boolean;
}

/** Undefined where it has nothing to say; empty where it shows that there are none. */
type Finder = (query: Query) => Thing[] | undefined;

const some = (things: Thing[]): Thing[] | undefined => (things.length > 0 ? things : undefined);
const wholes = (layout: Layout, elements: Element[]): Thing[] => elements.map((element) => wholeOf(layout, element));

/** Nouns that have a way of their own to be found. */
const byKind: Finder = ({ layout, area, noun }) => {
  const among = new Set(area);
  const within = (elements: Element[] | undefined): Thing[] | undefined =>
    elements &&
    wholes(
      layout,
      elements.filter((element) => among.has(element)),
    );
  if (BUBBLES.has(noun)) return within(bubblesOn(layout));
  if (/^error( message)?$/.test(noun)) return within(errorsOn(layout));
  if (/^(search )?(result|match)$/.test(noun)) return findNothingFound(layout) && [];
  if (ROLE_NOUNS.get(noun)?.[0] === 'dialog') return within([dialogOn(layout) ?? []].flat());
  if (noun === 'slot')
    return some(
      wholes(
        layout,
        area.filter(
          (element) =>
            layout.ownerOf(element) === element &&
            layout.labelsIn(element) <= 2 &&
            timeTexts(textIn(layout, element)).length > 0,
        ),
      ),
    );
  if (noun === 'suggestion' && area.some(({ role, expanded }) => role === 'field' && expanded === false)) return [];
  const [table, otherTable] = noun === 'row' ? tablesOn(layout) : [];
  const isBlank = table?.rows.length === 1 && table.rows.some((row) => layout.subtreeOf(row).some(saysEmpty));
  if (table && !otherTable && !isBlank) return some(within(table.rows) ?? []);
  if (noun === 'step')
    return some(
      wholes(
        layout,
        stripIn(layout, area, ({ role }) => role === 'row'),
      ),
    );
  const lanes = /^(column|list|lane)$/.test(noun) ? lanesIn(layout, area, noun) : [];
  if (lanes.length > 0) return wholes(layout, lanes);
  if (noun === 'column')
    return some(
      wholes(
        layout,
        rowsIn(layout, area)
          .slice(0, 1)
          .flatMap((row) => headersOver(layout, row)),
      ),
    );
  return PANELS.has(noun) ? some(panelsIn(layout, area)) : undefined;
};

const asChoices: Finder = ({ layout, area, noun }) => {
  const isOffered = /^(option|choice|suggestion|menu (item|option))$/.test(noun);
  if (!isOffered && !CHOICES.has(noun)) return undefined;
  const marked = area.filter(({ role }) => role === 'option' || role === 'menuitem');
  const chips = isOffered
    ? marked
    : [codedIn(layout, area, noun), stripIn(layout, area, ({ role }) => role !== 'tab')].find(
        ({ length }) => length > 0,
      );
  const others = (): Thing[] | undefined =>
    some(choicesIn(layout, area, (control) => noun === 'option' && isBox(control)));
  return (
    some(wholes(layout, chips ?? [])) ??
    (isOffered ? undefined : listedUnder(layout, area, noun, true)) ??
    others() ??
    some(entriesIn(layout, area))
  );
};

/** "Editors" are the rows that have that word for a cell. */
const byCell: Finder = ({ layout, area, noun }) => {
  if (isCommonNoun(noun)) return undefined;
  const isCell = (element: Element): boolean => element.role === 'text' && element.name.toLowerCase() === noun;
  return area.some(isCell)
    ? some(
        entriesIn(layout, area).filter(({ element, parts }) =>
          parts.some((part) => isCell(part) && part !== titleIn(layout, element)),
        ),
      )
    : undefined;
};

const byRole: Finder = ({ layout, area, noun }) => {
  const roles = ROLE_NOUNS.get(noun);
  if (
    !roles ||
    roles[0] === 'row' ||
    roles[0] === 'group' ||
    roles[0] === 'text' ||
    noun === 'column' ||
    CHOICES.has(noun)
  )
    return undefined;
  const among = new Set(area);
  const found = findEach({ kind: 'phrase', words: noun, readings: [{ roles }] }, layout.screen).filter((element) =>
    among.has(element),
  );
  return wholes(layout, found.length > 0 ? found : area.filter(({ role }) => role === roles[0]));
};

/** By the app's own word for them: a class, a caption, or the name of their list. */
const byName: Finder = ({ layout, area, noun }) => {
  // A bank's cards are under "Cards", but any block may have the class.
  if (ANY_THING.has(noun)) return noun === 'card' ? listedUnder(layout, area, noun) : undefined;
  const coded = wholes(layout, codedIn(layout, area, noun));
  if (coded.length > 1) return coded;
  const named =
    listedUnder(layout, area, noun, !CONTENT_NOUNS.has(noun)) ??
    some(wholes(layout, rowsIn(layout, area, noun))) ??
    some(coded);
  // Tiles that count the things at nought are not the things.
  const isTally = ({ parts }: Thing): boolean => parts.some(({ name }) => name === '0');
  return named?.every(isTally) && area.some(saysEmpty) ? undefined : named;
};

const asMainList: Finder = ({ layout, area, noun, trusting }) => {
  if (!trusting || (BUBBLES.has(noun) && noun !== 'message')) return undefined;
  const speaksOfIt = (element: Element): boolean =>
    includesAll(wordingOf(`${labelOf(element)} ${element.hint ?? ''}`).keys, wordingOf(noun).keys);
  const isOfAny = (element: Element): boolean => /^no (data|records|entries)\b/i.test(element.name);
  if (!ANY_THING.has(noun) && area.some((element) => saysEmpty(element) && speaksOfIt(element))) return [];
  if (area.some(isOfAny) && entriesIn(layout, area).length === 0) return [];
  const isKnown =
    isCommonNoun(noun) ||
    PANELS.has(noun) ||
    layout.elements.some((element) => element.role !== 'text' && speaksOfIt(element));
  // A post is not its own comment.
  const entries = isKnown ? entriesIn(layout, area) : [];
  const isItself =
    entries.length === 1 &&
    entries.every(({ element }) => element === area[0] && listedRowOf(layout, element) === element);
  return isItself ? undefined : some(entries);
};

/** In order of trust. */
const FINDERS = [byKind, asChoices, byCell, byRole, byName, asMainList];

function thingsCalled(query: Query): Thing[] | undefined {
  for (const find of FINDERS) {
    const things = find(query);
    if (things) return things;
  }
  return undefined;
}

/** "Delivery speeds", "note cards" and "push toggles": a word before the noun that is part of their name. */
function thingsNamed(layout: Layout, area: Element[], name: string, head: string): Thing[] | undefined {
  if (isQuality(name.split(' ')[0] ?? '')) return listedUnder(layout, area, `${name} ${head}`);
  const isGeneral = (ANY_THING.has(head) || CHOICES.has(head) || PANELS.has(head)) && name !== 'menu';
  const noun = singularOf(name);
  return (
    (isGeneral ? thingsCalled({ layout, area, noun, trusting: isCommonNoun(noun) || PANELS.has(noun) }) : undefined) ??
    thingsCalled({ layout, area, noun: `${name} ${head}`, trusting: false }) ??
    sectionsCalled(layout, area, name)
      .map((section) => thingsCalled({ layout, area: section, noun: head, trusting: true }))
      .find((things) => things?.length)
  );
}

/** The value of each row that a noun such as "prices" stands for: a column, or what is known by its shape. */
function propertyCalled(layout: Layout, [row]: Thing[], modifiers: string[], head: string): string | undefined {
  const name = [...modifiers, head].join(' ');
  if (!row || ANY_THING.has(head)) return undefined;
  if (columnCalled(headersOver(layout, row.element), name))
    return !CONTENT_NOUNS.has(head) || head === 'email' ? name : undefined;
  const isShaped =
    (hasShape(head) && !/^(email|badge|count|counter|number|id|code)$/.test(head)) || /^(name|title)$/.test(head);
  return isShaped && modifiers.every(isCommonNoun) && propertyOf(layout, row, head).length > 0 ? head : undefined;
}

/** Whether nothing on the screen speaks of the noun, or no search was made. Prices speak of products, and boxes of tasks. */
function isOtherList(layout: Layout, noun: string): boolean {
  const isSaid = (word: string): boolean =>
    mentions(layout, word) || Boolean(layout.screen.location?.toLowerCase().includes(word));
  if (ANY_THING.has(noun) && noun !== 'result') return false;
  if (noun === 'result') {
    const isTyped = layout.elements.some(
      ({ role, value, inputType }) => role === 'field' && value && inputType !== 'password',
    );
    return (
      !isTyped && !['result', 'found', 'match', 'filter', 'sort'].some(isSaid) && !layout.screen.location?.includes('?')
    );
  }
  const hasSign = layout.elements.some(({ name, role }) =>
    noun === 'product' ? /\p{Sc}/u.test(name) : kinOf(noun).includes('task') && role === 'checkbox',
  );
  const titles = headingsOf(layout).flatMap((heading) => wordingOf(labelOf(heading)).stems);
  const isTitledOtherwise = titles.some(
    (word) => CONTENT_NOUNS.has(word) || /^(sign|log|login|welcome|checkout|help)$/.test(word),
  );
  return ![noun, ...kinOf(noun)].some(isSaid) && (!hasSign || isTitledOtherwise);
}

/** The heading right over a list, if it is the plural of another kind of thing than the noun. */
function otherTitleOver(layout: Layout, first: Element, noun: string): string | undefined {
  const heading = layout.elements.slice(0, first.index).findLast(({ role, covered }) => role === 'heading' && !covered);
  const words = plain(heading?.name ?? '');
  const isOther = /^(my |your |all )?\p{L}+s$/u.test(words) && CONTENT_NOUNS.has(headOf(words));
  return isOther && isKinKnown(noun) && isKinKnown(headOf(words)) ? heading?.name : undefined;
}

/** Undefined if there is no telling what the words stand for. */
export function findCollection(layout: Layout, area: Element[], phrase: string): Collection | undefined {
  const head = headOf(phrase);
  const modifiers = phrase
    .toLowerCase()
    .split(' ')
    .slice(0, -1)
    .filter((word) => !IDLE.has(word));
  const collection = (things: Thing[], qualifier: string[]): Collection => ({
    things: inReadingOrder(things, ({ element }) => element.bounds),
    qualifier: qualifier.join(' ') || undefined,
  });
  for (const at of modifiers.keys()) {
    const named = thingsNamed(layout, area, modifiers.slice(at).join(' '), head);
    if (named) return collection(named, modifiers.slice(0, at));
  }

  const rows = entriesIn(layout, area);
  const property = propertyCalled(layout, rows, modifiers, head);
  if (property) return { ...collection(rows, []), property };
  const things = /^(number|id|code)$/.test(head)
    ? undefined
    : thingsCalled({ layout, area, noun: head, trusting: true });
  // "No liked songs" does not say that there are no songs.
  const isOfSome = (notice: Element): boolean => {
    const [, kind] = new RegExp(`^no (\\p{L}+) ${RegExp.escape(head)}s?\\b`, 'iu').exec(notice.name) ?? [];
    return kind !== undefined && !modifiers.includes(kind.toLowerCase()) && !/^(more|matching)$/i.test(kind);
  };
  if (things?.length === 0 && rows.length > 0 && area.some(isOfSome)) return undefined;
  const isMainList = things?.[0] !== undefined && things[0].element === rows[0]?.element;
  const isDoubtful = isMainList && isOtherList(layout, head);
  const otherTitle = isDoubtful && rows[0] ? otherTitleOver(layout, rows[0].element, head) : undefined;
  return things && { ...collection(things, modifiers), isDoubtful, otherTitle };
}
