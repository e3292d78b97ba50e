import { LOOKS } from '../language/target-lexicon.ts';
import { dateIn, showsDate } from './dates.ts';
import { type Icon, ICONS } from './icons.ts';
import { once } from './layout.ts';
import {
  ACTION_VERBS,
  CREATING_WORDS,
  ENABLING_WORDS,
  NEGATIONS,
  OPENING_VERBS,
  OTHER_FIELD_WORDS,
  PROMPT_WORDS,
  REVERSING_VERBS,
  SWEEPING_WORDS,
} from './vocabulary.ts';
import {
  includesAll,
  indexOfRun,
  isReversed,
  remembering,
  rootOf,
  sameWords,
  spellingsOf,
  type Wording,
  wordingOf,
} from './words.ts';

/** How well a label answers to a name. Grades that differ by no more than `MARGIN` are equally good. */
export const GRADE = {
  same: 100,
  sameWords: 94,
  /** One line of the label, or the label without its count. */
  headline: 86,
  sameMeaning: 78,
  /** No name was given, and the element is of the kind that was asked for. */
  kind: 75,
  icon: 72,
  id: 68,
  begins: 62,
  inContext: 57,
  contains: 56,
  partOfId: 51,
  scattered: 46,
  /** Other words for the same thing. Tried only for an action, and only when nothing else fits. */
  paraphrase: 44,
  /** No label at all, but where apps always put such a thing. */
  custom: 25,
  /** The words that carry the meaning, in any order and form. */
  sense: 20,
  none: 0,
} as const;

export const MARGIN = 4;

export type Sieve = Pick<RegExp, 'test'>;

/** A name that a step gave, ready to be compared with many labels. */
export interface Wanted extends Wording {
  text: string;
  exact: boolean;
  /** So it reads as a description rather than as a label. */
  isLowerCase: boolean;
  /** No label that lacks one of these can match. */
  numbers: string[];
  date: ReturnType<typeof dateIn>;
  /** Fails most labels and ids that cannot match, at far less cost than splitting them into words. */
  sieve: Sieve;
  /** If it names a picture: what that may be labelled, the likeliest first. */
  meanings: Wording[];
  /** The pictures that may stand for it. */
  pictures: Wording[];
}

/** What kind of label is compared: a command, a field's prompt, the name of a setting, a row's text, or text to be read. */
export type Use = 'control' | 'prompt' | 'content' | 'row' | 'prose';

const MAX_EXTRA_WORDS = 5;
const LONGEST_PROMPT = 30;
/** Few are kept ready, since each remembers the labels that it has met. */
const MOST_NAMES = 16;
/** Past about a screenful, looking a label up costs more than sifting it again. */
export const MOST_SIFTED = 2000;
/** A minus may be labelled Remove, but a step that says "remove" does not mean just any minus. */
export const MAIN_MEANINGS = 3;
/** Digits may be cut off, or written in another form. */
const UNUSUAL = /[^ -~]|\.\.\.$/;
const UNSIFTED = /[^ -~\n]|^[^a-z\d]+$/i;
const NOBODYS = /\b(today|tonight|tomorrow|yesterday|week|month|year|men|women|kid|children|editor|chef)'s /;

const wordingsOf = once((phrases: string[]) => phrases.map(wordingOf));

function isNamed(phrases: Wording[], name: Wording): boolean {
  // The time is not the `times` of an icon set.
  const isForm = ({ plain, keys }: Wording): boolean =>
    plain !== 'times' && keys.length > 0 && sameWords(keys, name.keys);
  return phrases.some((phrase) => phrase.plain === name.plain || isForm(phrase));
}

/** "The settings gear", "the comment bubble": the picture, with only the meaning that is named. */
function withMeaningIn({ keys }: Wording, icon: Icon): Icon[] {
  if (keys.length < 2 || keys.length > 4) return [];
  const isLook = wordingsOf(icon.looks).some((look) => sameWords(look.keys, keys.slice(1)));
  const means = isLook ? icon.means.filter((meaning) => sameWords(wordingOf(meaning).keys, keys.slice(0, 1))) : [];
  return means.length > 0 ? [{ ...icon, means }] : [];
}

/** "The little red heart", "the gear-shaped icon", "the arrow pointing left": the picture's own name. */
function withoutLooks(text: string): string {
  const words = text.replace(/[ -](shaped|pointing|facing)\b/, '').split(' ');
  return words.slice(words.findIndex((word) => !LOOKS.has(word))).join(' ');
}

const exactly = remembering((text) => prepare(text, true), MOST_NAMES);
const roughly = remembering((text) => prepare(text, false), MOST_NAMES);

export const wantedOf = (text: string, exact: boolean): Wanted => (exact ? exactly(text) : roughly(text));

function prepare(text: string, exact: boolean): Wanted {
  const name = wordingOf(text);
  // A quoted "×" or "+" can only mean the picture, whatever the control is labelled.
  const icons = exact && name.words.length > 0 ? [] : ICONS;
  const calledBy = [...new Set([name, exact ? name : wordingOf(withoutLooks(text))])];
  const seen = icons.flatMap((icon) =>
    calledBy.some((called) => isNamed(wordingsOf(icon.looks), called))
      ? icon
      : text === name.plain
        ? withMeaningIn(name, icon)
        : [],
  );
  const meant = icons.filter(({ means }) => isNamed(wordingsOf(means).slice(0, MAIN_MEANINGS), name));
  const meanings = seen.flatMap(({ means }) => means).map(wordingOf);
  const pictures = [...[...seen, ...meant].flatMap(({ looks }) => looks), ...seen.flatMap(({ covers }) => covers)].map(
    wordingOf,
  );
  const sieve = sieveFor([name, ...meanings, ...pictures]);
  return {
    ...name,
    text,
    exact,
    isLowerCase: text === text.toLowerCase(),
    // The 2 of "2FA" is part of a word that has synonyms.
    numbers: name.words.filter((word) => /\d/.test(word) && (exact || name.keys.includes(word))),
    date: exact ? undefined : dateIn(name),
    sieve,
    meanings,
    pictures,
  };
}

const runTogether = (text: string): string => text.toLowerCase().replace(/['. _-]/g, '');

/** Lets through what has the start of one of the words, or of a synonym's, and all that is not plain ASCII or has no words. */
export function sieveFor(names: Wording[], letters = 4): Sieve {
  const words = [
    ...names.flatMap(({ words, stems }) => (stems.length > 0 ? stems : words)),
    ...spellingsOf(names.flatMap(({ keys }) => keys)),
  ];
  // Compiling a pattern for each name would cost more than all its tests.
  const starts = [...new Set(words.map((word) => runTogether(word.replace(/(?<=..)y$/, '').slice(0, letters))))];
  const test = (text: string): boolean => {
    const spelling = runTogether(text);
    return starts.some((start) => spelling.includes(start)) || UNSIFTED.test(text);
  };
  // The rows of a list repeat their labels and classes.
  return { test: remembering(test, MOST_SIFTED) };
}

/** A quick test that every label passes which can match. */
export function mayBe({ words, sieve, numbers, date }: Wanted, text: string): boolean {
  if (words.length === 0) return true;
  if (date === undefined) {
    for (const number of numbers) if (!text.includes(number)) return UNUSUAL.test(text) && sieve.test(text);
  }
  return sieve.test(text);
}

export function gradeLabel(wanted: Wanted, text: string, use: Use): number {
  if (!mayBe(wanted, text)) return GRADE.none;
  const label = wordingOf(text);
  if (label.plain === wanted.plain) return label.plain ? GRADE.same : GRADE.none;
  const [first] = wanted.words;
  if (first === undefined)
    return use === 'prose' && wanted.plain && label.plain.includes(wanted.plain) ? GRADE.contains : GRADE.none;
  if (wanted.date && !sameWords(label.words, wanted.words) && showsDate(label, wanted.date)) return GRADE.sameMeaning;
  const mayMatch =
    label.words.includes(first) || label.plain[0] === first[0] || label.keys.some((key) => wanted.keys.includes(key));
  if (!mayMatch) return GRADE.none;
  if (isShortened(label, wanted)) return GRADE.begins;
  if (!wanted.numbers.every((number) => label.words.includes(number))) return GRADE.none;

  if (sameWords(label.words, wanted.words)) return GRADE.sameWords;
  if (wanted.numbers.length === 0 && label.words.join('') === wanted.words.join('')) return GRADE.sameWords - 2;
  const at = indexOfRun(label.words, wanted.words);
  if (at >= 0 && headlinesOf(text).some((line) => sameWords(wordingOf(line).words, wanted.words)))
    return GRADE.headline;
  // "This" is in too many labels to be a name for one.
  if (!wanted.exact && wanted.keys.length === 0) return GRADE.none;
  if (wanted.exact)
    return at < 0 || use === 'control' || use === 'content' ? GRADE.none : gradePart(wanted, label, at, use);
  const lines = text.includes('\n')
    ? text.split('\n').map((line) => Math.min(GRADE.sameMeaning, gradeLabel(wanted, line, use)))
    : [];
  return Math.max(gradeMeaning(wanted, label, at, use), ...lines);
}

function gradeMeaning(wanted: Wanted, label: Wording, at: number, use: Use): number {
  const spare = use === 'prompt' ? PROMPT_WORDS : OPENING_VERBS;
  const isSpare = (key: string): boolean =>
    spare.has(key) || (use === 'content' && ENABLING_WORDS.has(key)) || (key === 'full' && wanted.plain === 'name');
  const keys = label.keys.filter((key) => !isSpare(key) || wanted.keys.includes(key));
  if (keys.length > 0 && sameWords(keys, wanted.keys)) return GRADE.sameMeaning;
  const created = use === 'control' && createdThing(keys);
  if (created && created === createdThing(wanted.keys)) return GRADE.icon;
  // "My Orders" may be "Orders", but it is not "Orders on hold".
  if (/^(My|Your|This) /.test(wanted.text) && at < 0) return GRADE.none;
  const keyAt = indexOfRun(keys, wanted.keys);
  if (at >= 0 || keyAt >= 0) {
    if (isFragment(wanted, label, keyAt, use)) return GRADE.none;
    return gradePart(wanted, label, keyAt >= 0 ? keyAt : at, use);
  }

  // "Turn 1 into 2" is not "Turn 2 into 1", and words strewn over a list of topics are not a name.
  if (use === 'prose' || wanted.numbers.length > 0 || /\w[_./@]\w/.test(wanted.text)) return GRADE.none;
  const isLongTitle =
    keys.length > MAX_EXTRA_WORDS &&
    keys[0] === wanted.keys[0] &&
    !label.plain.endsWith('?') &&
    /^\p{Lu}/u.test(wanted.text);
  if (!isLongTitle && (keys.length - wanted.keys.length > 3 || label.plain.includes(','))) return GRADE.none;
  if (isReversed(wanted, label)) return GRADE.none;
  const needed = wanted.keys.filter((key) => key !== 'with');
  const isStrewn = includesAll(keys.map(rootOf), needed.map(rootOf)) && (needed.length > 1 || keys.length > 1);
  return isStrewn && !changesMeaning(wanted, label, use) ? GRADE.scattered : GRADE.none;
}

/** One word that only helps to name another thing: Log is not "Log in", nor Contacts "Contact us", nor an address an email address. */
function isFragment({ words: [word = '', other], stems }: Wanted, label: Wording, keyAt: number, use: Use): boolean {
  if (other !== undefined || use === 'prose' || use === 'row') return false;
  if (use === 'prompt') return keyAt < 0 && word === 'address';
  const isModifier =
    stems[0] !== word &&
    label.words.length === 2 &&
    label.words[0] === stems[0] &&
    !/^(list|view|page)$/.test(label.words[1] ?? '');
  return isModifier || (keyAt < 0 && (label.keys.length === 1 || word.length <= 3));
}

/** "New alarm", "Add an alarm" and "Create new alarm" all make an alarm. */
function createdThing(keys: string[]): string {
  return CREATING_WORDS.has(keys[0] ?? '') ? keys.filter((key) => !CREATING_WORDS.has(key)).join(' ') : '';
}

/** A label that the app has cut off in the middle of a word or a long title. "Save…" is whole, and is not "Save as". */
function isShortened({ plain }: Wording, wanted: Wanted): boolean {
  const shown = plain.endsWith('...') && plain.slice(0, -3);
  if (!shown || wanted.plain === shown || !wanted.plain.startsWith(shown)) return false;
  return shown.length >= 20 || (shown.length >= 6 && /\p{L}/u.test(wanted.plain.charAt(shown.length)));
}

/** The parts of a label that could each be a label: native screens join a row's texts into one. */
function headlinesOf(text: string): string[] {
  const [lead = ''] = text.split(/[,;:] |\. | [-–—] /);
  const uncounted = text.replace(/\s*[([][^)\]]*[)\]]\s*$|\s+\p{Sc}?\d[\d.,]*\+?$|^\d+[.)]?\s+(?=\p{Lu})/u, '');
  const either = /^[\p{L} ]+\/[\p{L} ]+$/u.test(text) ? text.split('/') : [];
  // "No account yet? Sign up" is known by its answer.
  const answer = /\? (.+)$/.exec(text)?.slice(1) ?? [];
  // So is "B. Paris" among the answers to a question.
  const unlettered = /^[A-F][.)] (.+)$/.exec(text)?.slice(1) ?? [];
  return [...text.split(/\n| [·•|] /), lead, uncounted, ...either, ...answer, ...unlettered];
}

function gradePart(wanted: Wanted, label: Wording, at: number, use: Use): number {
  // 7 is not in "24*7", nor X in "1.0x".
  if (
    use !== 'prose' &&
    /^(\d+|[a-z])$/.test(wanted.plain) &&
    !label.plain.split(/[\s,#()]+|(?:st|nd|rd|th|\.)(?: |$)/).includes(wanted.plain)
  )
    return GRADE.none;
  // Ann's status is not Status, but Today's Deals are Deals.
  const isSomeones = label.plain.includes(`'s ${wanted.plain}`) && !NOBODYS.test(label.plain);
  if (use === 'control' && !wanted.isLowerCase && isSomeones) return GRADE.none;
  if (use === 'prose' ? isNegated(wanted, label) : changesMeaning(wanted, label, use)) return GRADE.none;
  // A phone may call a paragraph a field.
  if (use === 'prompt' && label.keys.length > LONGEST_PROMPT) return GRADE.none;
  if (
    (use === 'control' || use === 'content') &&
    label.keys.length - wanted.keys.length > MAX_EXTRA_WORDS + (at === 0 ? 3 : 0)
  )
    return GRADE.none;
  return at === 0 ? GRADE.begins : GRADE.contains;
}

/** "Saved" is not shown by "Not saved". A name that was quoted is only asked to be there. */
function isNegated(wanted: Wanted, label: Wording): boolean {
  return !wanted.exact && NEGATIONS.has(label.words[indexOfRun(label.words, wanted.words) - 1] ?? '');
}

/** Whether the words that a label has beyond the name make it another control. */
function changesMeaning(wanted: Wanted, label: Wording, use: Use): boolean {
  const extra = label.words.filter((word) => !wanted.words.includes(word));
  if (use === 'prompt') return extra.some((word) => OTHER_FIELD_WORDS.has(word));
  if (extra.some((word) => NEGATIONS.has(word))) return true;
  const verbs = use === 'content' ? REVERSING_VERBS : ACTION_VERBS;
  const forms = [label.keys[0] ?? '', label.stems[0] ?? ''];
  if (!forms.some((verb) => verbs.has(verb))) return false;
  return (
    !forms.some((verb) => wanted.keys.includes(verb) || wanted.stems.includes(verb)) ||
    extra.some((word) => SWEEPING_WORDS.has(word))
  );
}
