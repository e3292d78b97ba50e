import type { Element } from '../domain/screen.ts';
import { codeKeysOf } from './codes.ts';
import { flatRowOf } from './flat-rows.ts';
import { hasOtherObject, isOtherPartOfSpeech } from './gaps.ts';
import { isEntry, isInput, isWording, labelOf, type Layout, once } from './layout.ts';
import { rowOf } from './members.ts';
import { GRADE, MARGIN, MOST_SIFTED, type Wanted } from './names.ts';
import { titleIn } from './parts.ts';
import {
  ACTION_VERBS,
  CREATING_WORDS,
  IMPLIED_OBJECTS,
  NEGATIONS,
  PLACING_WORDS,
  SWEEPING_WORDS,
} from './vocabulary.ts';
import { includesAll, indexOfRun, plain, remembering, sameWords, spellingsOf, wordingOf } from './words.ts';

const LEVELS = 5;
const REACH = 30;
const LONGEST_TITLE = 7;
const LONGEST_NAME = 7;

/**
 * "The Dark theme", "Delete Milk": the label is part of the name, and what surrounds the element says the rest.
 * The labels of other controls are no part of that, or "Album Artists" would be found between Albums and Artists.
 */
export function gradeInContext(layout: Layout, wanted: Wanted, element: Element, isLooking: boolean): number {
  if (element.role === 'field' && !element.name) return gradeField(layout, wanted, element);
  if (wanted.stems.length < 2 || wanted.stems.length > LONGEST_NAME) return GRADE.none;
  const owner = layout.ownerOf(element);
  // Words in capitals are to be seen as they are written.
  if (isLooking ? !wanted.isLowerCase : !owner && !layout.hidesControls) return GRADE.none;
  // A choice may have its price in brackets: "Express ($5)".
  const label = element.role === 'radio' ? labelOf(element).replace(/ \(.*\)$/, '') : labelOf(element);
  const remainder = label && remainders(wanted)[isLooking ? 'looking' : 'acting'](label);
  if (!remainder) return GRADE.none;
  // A badge is no name for the control that it is on.
  if (/^\d+$/.test(label) && owner && layout.labelsIn(owner) > 2) return GRADE.none;
  // What is done is said by the control itself.
  if (!isLooking && remainder.hasVerb && !isInput(owner ?? element)) return GRADE.none;
  if (!remainder.needed.every(mayShow(layout))) return GRADE.none;
  const around = keysRound(layout, element, true);
  if (!remainder.needed.every((key) => around.has(key))) return GRADE.none;
  // The note title is a title before it is a note.
  return isEntry(element) && remainder.hasHead ? GRADE.inContext - MARGIN - 1 : GRADE.inContext;
}

/** What a name says beyond a label that is part of it. */
interface Remainder {
  needed: string[];
  hasVerb: boolean;
  hasHead: boolean;
}

/** The rows of a list repeat their labels. */
const remainders = once((wanted: Wanted) => ({
  looking: remembering((label) => remainderOf(wanted, label, true), MOST_SIFTED),
  acting: remembering((label) => remainderOf(wanted, label, false), MOST_SIFTED),
}));

function remainderOf(wanted: Wanted, label: string, isLooking: boolean): Remainder | null {
  if (label.match(/\d+/g)?.some((number) => !wanted.plain.includes(number))) return null;
  // "Ann's photo" is not Ann.
  if (!wanted.sieve.test(label) || wanted.plain.startsWith(`${plain(label)}'s `)) return null;
  if (!isLooking && (isOtherPartOfSpeech(wanted, label) || hasOtherObject(wanted.text, label))) return null;
  const wording = wordingOf(label);
  // By keys, "skip to next" is one word.
  const isByKeys = indexOfRun(wanted.keys, wording.keys) >= 0 && wording.keys.length < wanted.keys.length;
  const form = isByKeys ? 'keys' : 'stems';
  const [own, all] = [wording[form], wanted[form]];
  if (own.length >= all.length || indexOfRun(all, own) < 0) return null;

  const rest = all.filter((key) => !own.includes(key));
  if (rest.some((key) => SWEEPING_WORDS.has(key) || NEGATIONS.has(key) || PLACING_WORDS.has(key))) return null;
  const isImplied = (key: string): boolean =>
    !isLooking &&
    !CREATING_WORDS.has(all[0] ?? '') &&
    // A video call is a thing of its own, and not the call of some video.
    wanted.keys.length > 1 &&
    wanted.stems.some(
      (stem) =>
        IMPLIED_OBJECTS.has(stem) && wanted.text.includes(stem) && [stem, ...wordingOf(stem).keys].includes(key),
    );
  return {
    needed: rest.filter((key) => !isImplied(key)),
    hasVerb: rest[0] === all[0] && ACTION_VERBS.has(rest[0] ?? ''),
    hasHead: rest.at(-1) === all.at(-1),
  };
}

/** A field with no label goes by its container and, if it is the only one there, by the button beside it. */
function gradeField(layout: Layout, wanted: Wanted, field: Element): number {
  // What its own placeholder says has been weighed already.
  if (includesAll(wordingOf(field.hint ?? '').stems, wanted.stems)) return GRADE.none;
  if (isPanelOf(layout, field, wanted)) return GRADE.inContext;
  const parent = layout.parentOf(field);
  const isAlone = parent !== undefined && layout.inputsIn(parent) === 1;
  const beside = isAlone
    ? layout.elements.slice(layout.endOf(field), Math.min(layout.endOf(parent), layout.endOf(field) + 2))
    : [];
  const dialog = layout.closest(field, ({ role }) => role === 'dialog');
  const question = dialog && layout.inputsIn(dialog) === 1 ? layout.elements.slice(dialog.index, field.index) : [];
  const around = keysAround(layout, field, [...question, field, ...beside.filter((other) => layout.ownerOf(other))], 3);
  return wanted.keys.length > 0 && wanted.keys.every((key) => around.has(key)) ? GRADE.scattered : GRADE.none;
}

/** The only field under an open tab goes by the tab's name. */
function isPanelOf(layout: Layout, field: Element, { keys }: Wanted): boolean {
  const before = layout.elements.slice(Math.max(0, field.index - REACH), field.index);
  const tab = before.findLast(({ role, selected }) => role === 'tab' && selected);
  const both = tab && sameWords(wordingOf(tab.name).keys, keys) ? layout.commonAncestor(tab, field) : undefined;
  return both !== undefined && layout.inputsIn(both) === 1;
}

/** Rules out a word that is nowhere on the screen, so that the rows of a long list need not each be searched for it. */
export const mayShow = once((layout: Layout): ((key: string) => boolean) => {
  const texts = layout.elements.map(
    ({ name, text = '', hint = '', id = '', clues = '' }) => `${name} ${text} ${hint} ${id} ${clues}`,
  );
  const all = texts
    .join(' ')
    .normalize('NFKD')
    .replace(/['’\p{M}]/gu, '')
    .toLowerCase();
  return remembering(
    (key) => /\P{ASCII}/u.test(key) || [key, ...spellingsOf([key])].some((word) => all.includes(word.slice(0, 3))),
  );
});

/** The words of an element's wrappers, of its row and of the titles over it. */
export function keysRound(layout: Layout, element: Element, withIds: boolean): Set<string> {
  return keysAround(layout, element, textsAround(layout, layout.ownerOf(element) ?? element), LEVELS, withIds);
}

/** What the screen as a whole is about: its title, and its short texts that are in no control and no list. */
export const topicOf = once((layout: Layout): Set<string> => {
  const texts = layout.elements.filter(
    (text) => isWording(text) && !text.covered && !layout.ownerOf(text) && !isListed(layout, text),
  );
  const wordings = [layout.screen.title ?? '', ...texts.map(labelOf)].map(wordingOf);
  return new Set(wordings.flatMap(({ keys, stems }) => (stems.length > LONGEST_TITLE ? [] : [...keys, ...stems])));
});

export function isListed(layout: Layout, element: Element): boolean {
  const row = rowOf(layout, element);
  return (
    (row !== undefined && row !== (layout.ownerOf(element) ?? element)) || flatRowOf(layout, element) !== undefined
  );
}

function keysAround(layout: Layout, element: Element, texts: Element[], levels: number, withIds = true): Set<string> {
  const sources = [...texts];
  let above: Element | undefined = element;
  for (let level = 0; above && level < levels; level++, above = layout.parentOf(above)) sources.push(above);
  // React Native labels a wrapper with all the texts in it, which are other controls' as much as this one's.
  const isSummary = (source: Element): boolean => source.name.includes(', ') && layout.inputsIn(source) > 1;
  const wordings = sources
    .filter((source) => !isSummary(source))
    .map((source) => wordingOf(`${labelOf(source)} ${source.hint ?? ''}`));
  return new Set([
    ...(withIds ? sources.flatMap(codeKeysOf) : []),
    ...wordings.flatMap(({ keys, stems }) => [...keys, ...stems]),
  ]);
}

/** The words of a control's row, the titles over it, and the field that it follows. */
function textsAround(layout: Layout, control: Element): Element[] {
  // The only card of a list is in no series, but it takes taps.
  const row = rowOf(layout, control) ?? layout.ownerOf(layout.parentOf(control) ?? control);
  const title = row && titleIn(layout, row);
  // Beside a row's title, its other links are controls as its buttons are.
  const isOfTitle = title !== undefined && (layout.contains(title, control) || layout.contains(control, title));
  const isRowText = (text: Element): boolean => {
    const role = layout.ownerOf(text)?.role;
    return isWording(text) && role !== 'button' && !(isOfTitle && role === 'link' && layout.ownerOf(text) !== control);
  };
  const flat = flatRowOf(layout, control);
  const inRow = (flat?.parts ?? (row && row !== control ? layout.subtreeOf(row, REACH) : [])).filter(isRowText);
  const before = layout.elements.slice(Math.max(0, control.index - REACH * 2), control.index);
  const isTitle = (text: Element): boolean =>
    isWording(text) &&
    !layout.ownerOf(text) &&
    text.covered === control.covered &&
    wordingOf(labelOf(text)).words.length <= LONGEST_TITLE &&
    [undefined, flat].includes(flatRowOf(layout, text)) &&
    [undefined, row].includes(rowOf(layout, text));
  const titles = [before.findLast(isTitle), before.findLast((text) => text.role === 'heading' && isTitle(text))];
  const field = before.slice(-3).findLast((entry) => isEntry(entry) && rowOf(layout, entry) === rowOf(layout, control));
  // Under "Add medicine", the Name is the medicine's.
  const form = layout.closest(control, ({ role }) => role === 'dialog');
  const formTitle = isEntry(control)
    ? (form ? layout.subtreeOf(form, REACH) : layout.elements.slice(0, REACH)).find(isTitle)
    : undefined;
  return [...inRow, ...titles, field, formTitle].filter((text) => text !== undefined);
}
