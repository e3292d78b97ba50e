import type { Element } from '../domain/screen.ts';
import { type Icon, ICONS } from './icons.ts';
import { once } from './layout.ts';
import { GRADE, MAIN_MEANINGS, MARGIN, mayBe, type Wanted } from './names.ts';
import {
  ACTION_VERBS,
  CODE_WORDS,
  NEGATIONS,
  OPENING_VERBS,
  OPPOSITES,
  OTHER_FIELD_WORDS,
  set,
  SWEEPING_WORDS,
} from './vocabulary.ts';
import { includesAll, indexOfRun, rootOf, sameWords, type Wording, wordingOf, wordingOfCode } from './words.ts';

const SPELLED_OUT = set('cancel ok save confirm apply accept discard scan');
/** `ivTopFavorites` says no more of what it is than `favorites` does. */
const BAR_WORDS = set('top bottom header toolbar appbar titlebar');
const ADDS_MARK = /^add (a )?(star|heart)$/;
const LONGEST_ICON_LABEL = 4;

/** Grades the label of what may be an icon: a drawn character, the picture's name, or what the picture means. */
export function gradeIcon(wanted: Wanted, text: string, isIconSized: boolean): number {
  if (!wanted.sieve.test(text)) return GRADE.none;
  const label = wordingOf(text);
  const namesPicture = wanted.meanings.length > 0;
  const isDrawn = label.words.length === 0 || label.plain === 'x';
  const isPicture = (picture: Wording): boolean =>
    isDrawn ? picture.plain === label.plain : namesPicture && sameWords(picture.words, label.words);
  if (wanted.pictures.some(isPicture)) return GRADE.icon + (namesPicture ? MARGIN + 1 : 0);
  if (!namesPicture || isDrawn) return GRADE.none;
  // "🗑 Clear" has its picture drawn before its words.
  if (wanted.pictures.some(({ plain }) => /^\p{Extended_Pictographic}$/u.test(plain) && label.plain.startsWith(plain)))
    return GRADE.begins;

  const keys = label.keys.filter((key) => !OPENING_VERBS.has(key));
  // A wide Cancel or Save is spelled out, and is no cross or tick.
  if (!isIconSized && SPELLED_OUT.has(keys[0] ?? '') && wanted.meanings[0]?.keys[0] !== keys[0]) return GRADE.none;
  const rank = wanted.meanings.findIndex(
    (meaning) => sameWords(meaning.keys, keys) || sameWords(meaning.keys, label.keys),
  );
  if (rank >= 0) return GRADE.icon - (Number(rank > 0) + Number(!isIconSized)) * (MARGIN + 1);
  if (ACTION_VERBS.has(keys[0] ?? '') && keys.slice(1).some((key) => SWEEPING_WORDS.has(key))) return GRADE.none;
  // "Add star" is drawn as a star, and not as a plus.
  if (ADDS_MARK.test(label.plain) && wanted.meanings[0]?.plain === 'add') return GRADE.none;
  const leading = wanted.meanings.findIndex(
    (meaning) => indexOfRun(keys, meaning.keys) === 0 || (isIconSized && indexOfRun(label.keys, meaning.keys) === 0),
  );
  if (leading >= 0 && isIconSized) return GRADE.contains - (leading < MAIN_MEANINGS ? 0 : MARGIN + 1);
  if (leading >= 0) return leading <= MAIN_MEANINGS ? GRADE.contains - MARGIN - 1 : GRADE.none;
  return isIconSized &&
    keys.length <= LONGEST_ICON_LABEL &&
    wanted.meanings.some((meaning) => indexOfRun(keys, meaning.keys) > 0)
    ? GRADE.scattered
    : GRADE.none;
}

/** A quick test that every id or list of classes passes which can match. */
export const mayBeCalled = (wanted: Wanted, code: string | undefined): boolean =>
  code !== undefined && (wanted.meanings.length > 0 ? wanted.sieve.test(code) : mayBe(wanted, code));

/** Grades an id, or the best of a list of classes. With `mustBeWhole`, it may say nothing more than the name. */
export function gradeCode(wanted: Wanted, code: string, mustBeWhole: boolean): number {
  if (!mayBeCalled(wanted, code)) return GRADE.none;
  if (code.includes(' ')) return Math.max(...code.split(' ').map((one) => gradeCode(wanted, one, mustBeWhole)));

  const { keys, stems, words } = wordingOfCode(code);
  const says = (name: Wording, best: number): number => {
    const joined = name.words.join('');
    const isSpelled = includesAll(stems, name.stems) || stems.includes(joined);
    if (!isSpelled && !includesAll(keys, name.keys))
      return !mustBeWhole && includesAll(keys.map(rootOf), name.keys) ? GRADE.scattered : GRADE.none;
    const [said, named] = isSpelled && !includesAll(keys, name.keys) ? [stems, name.stems] : [keys, name.keys];
    const extra = said.filter(
      (key, at) =>
        !CODE_WORDS.has(key) && !(BAR_WORDS.has(key) && at < said.length - 1) && !named.includes(key) && key !== joined,
    );
    if (extra.length === 0) return best;
    const isOther =
      extra.some((key) => NEGATIONS.has(key) || OTHER_FIELD_WORDS.has(key) || key === 'delete' || key === 'status') ||
      (!wanted.isLowerCase && ACTION_VERBS.has(keys[0] ?? '') && extra[0] === keys[0]);
    return mustBeWhole || isOther ? GRADE.none : GRADE.partOfId;
  };
  if (wanted.exact && wanted.words.length > 0)
    return indexOfRun(words, wanted.words) < 0 ? GRADE.none : says(wanted, GRADE.id);
  const others = [...wanted.pictures, ...wanted.meanings].map((other) => {
    const grade = says(other, GRADE.id - 2);
    // The bars of a menu icon are not the bar in `statusBar`, nor is an eye's "view" that of `imageView`.
    const isVague =
      other.plain.length === 1 ||
      other.stems.every((stem) => CODE_WORDS.has(stem)) ||
      wanted.meanings.indexOf(other) > MAIN_MEANINGS;
    const [plural] = /(bars|times)$/.exec(other.plain) ?? [];
    const isWidget = (plural && !words.includes(plural)) || (other.plain === 'edit' && words.includes('text'));
    return isWidget || (isVague && grade <= GRADE.partOfId) ? GRADE.none : grade;
  });
  // A generated class name may have any letter in it.
  const own = says(wanted, GRADE.id);
  return Math.max(wanted.plain.length === 1 && own < GRADE.id && /\d/.test(code) ? GRADE.none : own, ...others);
}

const iconWords = once(
  (icons: Icon[]) => new Set(icons.flatMap(({ looks, means }) => wordingOf([...looks, ...means].join(' ')).keys)),
);

/** Whether a picture or its meaning is spelled with the word. */
export const isIconWord = (key: string): boolean => iconWords(ICONS).has(key);

export function codeKeysOf({ id = '', clues = '' }: Element): string[] {
  return [wordingOfCode(id), wordingOfCode(clues)].flatMap(({ keys, stems }) => [...keys, ...stems]);
}

/** A button with the id `follow` that now says "Unfollow" is no longer the follow button. */
export function contradicts(wanted: Wanted, text: string): boolean {
  const { keys, words } = wordingOf(text);
  const has = (some: string[], phrase = ''): boolean => includesAll(some, wordingOf(phrase).keys);
  return (
    wanted.keys.some((key) => keys.includes(`un${key}`)) ||
    (words.length > 1 &&
      words.some((word) => OTHER_FIELD_WORDS.has(word) && !wanted.words.includes(word)) &&
      includesAll(words, wanted.words)) ||
    OPPOSITES.some(([a, b]) => (has(wanted.keys, a) && has(keys, b)) || (has(wanted.keys, b) && has(keys, a)))
  );
}
