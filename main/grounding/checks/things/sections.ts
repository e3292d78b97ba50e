// What is listed under a heading, a legend or a label.
import type { Element } from '../../../domain/screen.ts';
import { hasControlRole, isInput, isToggle, isWording, labelOf, type Layout, once } from '../../layout.ts';
import { rowOf } from '../../members.ts';
import { distanceBy } from '../../relations.ts';
import { includesAll, wordingOf } from '../../words.ts';
import { saysEmpty } from '../notices.ts';
import { choicesIn } from './choices.ts';
import { entriesIn, likeTextsIn } from './entries.ts';
import { type Thing, wholeOf } from './thing.ts';

const MOST_EXTRA_WORDS = 3;
const MOST_SECTIONS = 4;
/** "Book a flight" heads no flights, nor "Tap to edit a todo" any todos. */
const PROMPT = /\b(click|tap|press|swipe|drag) \w+ |^(book|add|create|find|plan|send) an? /i;

const inputNamesOn = once((layout: Layout) => new Set(layout.elements.filter(isInput).map(({ name }) => name)));

function isCaption(layout: Layout, element: Element): boolean {
  if (element.role === 'select') return true;
  if (['group', 'list', 'form'].includes(element.role)) return !element.clickable;
  const isPlain =
    element.role === 'text' &&
    !layout.ownerOf(element) &&
    !/^\d/.test(element.name) &&
    !inputNamesOn(layout).has(element.name);
  if (element.role !== 'heading' && !isPlain) return false;
  if (PROMPT.test(element.name)) return false;
  // A row's title heads nothing, unless the row holds a list or choices of its own.
  const row = rowOf(layout, element);
  if (row && layout.subtreeOf(row).filter((part) => isToggle(part) || (part.role === 'row' && part !== row)).length < 2)
    return false;
  return !saysEmpty(element) && !layout.closest(element, ({ role }) => role === 'navigation');
}

/** The sections whose captions have these words, the closest first. */
export function sectionsCalled(layout: Layout, area: Element[], name: string): Element[][] {
  const { keys } = wordingOf(name);
  const keysOn = (element: Element): string[] => wordingOf(labelOf(element)).keys;
  return area
    .filter(
      (element) =>
        includesAll(keysOn(element), keys) &&
        keysOn(element).length <= keys.length + MOST_EXTRA_WORDS &&
        isCaption(layout, element),
    )
    .toSorted((a, b) => keysOn(a).length - keysOn(b).length)
    .slice(0, MOST_SECTIONS)
    .map((caption) => {
      const distance = distanceBy(layout, 'inside', caption, false);
      return caption.options ? [caption] : area.filter((element) => distance(element) < Infinity);
    });
}

const speaksOf = (text: Element, name: string): boolean =>
  text.role === 'text' && includesAll(wordingOf(text.name).keys, wordingOf(name).keys);

function listedIn(layout: Layout, section: Element[], name: string, mayBeChosen: boolean): Thing[] | undefined {
  if (section.filter(isWording).slice(0, 2).some(saysEmpty)) return [];
  const entries = entriesIn(layout, section);
  // An empty table has its headings before its notice, and the page's buttons after it.
  const hasEntries = entries.some(({ element }) => !hasControlRole(element) || layout.labelsIn(element) > 1);
  if (!hasEntries && section.some((text) => saysEmpty(text) && speaksOf(text, name))) return [];
  // The icons in the bar beside a title are not what it heads.
  const offered = choicesIn(layout, section);
  const choices = offered.every(({ parts }) => parts.some(labelOf)) ? offered : [];
  const [entry, choice] = [entries[0]?.element, choices[1] && choices[0]?.element];
  if (choice && (!entry || (hasControlRole(entry) && layout.labelsIn(entry) <= 1))) return choices;
  // Filters may stand over a list, but what comes right after "Size" is the sizes.
  const isFirst =
    choice &&
    entry &&
    !layout.contains(entry, choice) &&
    !section.some((part) => isWording(part) && part.index < choice.index - 1);
  if (isFirst && (mayBeChosen || (choice.role === 'radio' && !/^all\b/i.test(choice.name)))) return choices;
  const things = entry ? entries : likeTextsIn(layout, section).map((text) => wholeOf(layout, text));
  return things.length > 0 ? things : undefined;
}

/** Undefined unless such a section lists something, or says that it is empty. */
export function listedUnder(layout: Layout, area: Element[], name: string, mayBeChosen = false): Thing[] | undefined {
  return sectionsCalled(layout, area, name)
    .map((section) => listedIn(layout, section, name, mayBeChosen))
    .find(Boolean);
}
