import { RELATED } from './paraphrases.ts';
import { indexOfRun, remembering, type Wording, wordingOf } from './words.ts';

/** Synonyms of several words are one key, so some phrases line up only by their stems. */
export type Form = 'keys' | 'stems';

/** For each word of a name and of a label, whether the other has a word for it. */
export interface Overlap {
  name: boolean[];
  label: boolean[];
  /** How many of the name's words the label has only a likeness of. */
  likenesses: number;
  /** A phrase of the name is matched by only a part of itself, as "full name" is by "name". */
  isShortened: boolean;
}

const ENDINGS = 'ation ment ion ing ed er ly al'.split(' ');
const LONGEST_INITIALS = 4;

const linesByFirstWord: Partial<Record<Form, Map<string | undefined, { words: string[]; line: string[] }[]>>> = {};

/** The lines of related phrases that have a phrase beginning with the word, the longest phrase first. */
function linesFrom(word: string, form: Form): { words: string[]; line: string[] }[] {
  linesByFirstWord[form] ??= Map.groupBy(
    RELATED.flatMap((line) => line.map((phrase) => ({ words: wordingOf(phrase)[form], line }))).sort(
      (a, b) => b.words.length - a.words.length,
    ),
    ({ words }) => words[0],
  );
  return linesByFirstWord[form].get(word) ?? [];
}

/** Every phrase that may stand for a part of the name. */
export function relatedTo(name: Wording): Wording[] {
  return (['keys', 'stems'] as const).flatMap((form) =>
    name[form]
      .flatMap((word) => linesFrom(word, form))
      .flatMap(({ words, line }) => (indexOfRun(name[form], words) < 0 ? [] : line.map(wordingOf))),
  );
}

/** The word, and what is left of it without each ending that it may have. */
const basesOf = remembering((word) =>
  [
    word,
    ...ENDINGS.flatMap((ending) =>
      word.length > ending.length + 2 && word.endsWith(ending) ? word.slice(0, -ending.length) : [],
    ),
  ].flatMap((base) => [base, base.replace(/(?<=...)e$|(?<=([bdgmnprt]))\1$/, '')]),
);

/** "Editing" and "edit"; "rotation" and "rotate"; "saving" and "saver". */
export const isKin = (a: string, b: string): boolean =>
  a[0] === b[0] && basesOf(a).some((base) => basesOf(b).includes(base));

/** Endings that make no other control of a lone word, as "-ed" does of Save and "-ing" of Record. */
const isVariant = (long: string, short: string): boolean =>
  short.length > 3 && ['ly', 'ation', 'ness', 'ize'].some((ending) => long === short + ending);

/** A slip of the fingers: two letters swapped, or one not doubled. A wrong letter may be another name. */
function isSlip(word: string, other: string): boolean {
  const single = (text: string): string => text.replace(/(.)\1/g, '$1');
  const at = word.split('').findIndex((letter, place) => letter !== other[place]);
  const swapped = word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
  return other.length > 6 && word !== other && (single(word) === single(other) || (at > 1 && swapped === other));
}

/** Lines a name up with a label: the same words, related phrases and, beside one of those, other forms of a word. */
export function overlapOf(name: string[], label: string[], form: Form): Overlap {
  const overlap: Overlap = {
    name: name.map((word) => label.includes(word)),
    label: label.map((word) => name.includes(word)),
    likenesses: 0,
    isShortened: false,
  };
  const pair = (at: number, length: number, labelAt: number, labelLength: number, likenesses = 1): void => {
    if (labelAt < 0 || !overlap.name.slice(at, at + length).includes(false)) return;
    // One word of the label stands for two only as verb and object: "Publish the post".
    if (labelLength === 1 && length === 1 && (at > 0 || label.length > 1) && overlap.label[labelAt]) return;
    overlap.name.fill(true, at, at + length);
    overlap.label.fill(true, labelAt, labelAt + labelLength);
    overlap.likenesses += likenesses;
  };
  const pairWord = (at: number, isLike: (word: string) => boolean): void => pair(at, 1, label.findIndex(isLike), 1);

  for (const [at, word] of name.entries()) {
    for (const { words, line } of linesFrom(word, form)) {
      if (indexOfRun(name.slice(at), words) !== 0) continue;
      for (const other of line.map((phrase) => wordingOf(phrase)[form]).sort((a, b) => b.length - a.length)) {
        const before = overlap.likenesses;
        pair(at, words.length, indexOfRun(label, other), other.length);
        overlap.isShortened ||= overlap.likenesses > before && indexOfRun(words, other) >= 0;
      }
    }
    // "Log book" is "Logbook", but 1 is no half of 11.
    if (/\d/.test(word)) continue;
    if (at + 1 < name.length) pair(at, 2, label.indexOf(word + name[at + 1]), 1, 0);
    pair(
      at,
      1,
      label.findIndex((other, next) => other + label[next + 1] === word),
      2,
      0,
    );
    // "Messaging" describes Messages, although "Record" is not Recordings.
    pairWord(
      at,
      (other) =>
        isSlip(word, other) ||
        isVariant(word, other) ||
        isVariant(other, word) ||
        (/.{5}ing$/.test(word) && other.endsWith('e') && isKin(word, other)),
    );
  }
  if (!overlap.name.includes(true)) return overlap;
  for (const [at, word] of name.entries()) {
    const isShortFor = (other: string): boolean =>
      form === 'stems' &&
      label.length <= name.length &&
      other.length > 2 &&
      word.length > other.length + 3 &&
      word.startsWith(other);
    pairWord(at, (other) => isKin(word, other) || isShortFor(other));
  }
  return overlap;
}

/** "YT" for YouTube, and "PIP" for Picture in Picture: the name as it is with each run of words that the label abbreviates. */
export function withInitials(name: string, label: string): string {
  return (label.match(new RegExp(`\\b[A-Z]{2,${LONGEST_INITIALS}}\\b`, 'g')) ?? []).reduce((text, initials) => {
    if (label === label.toUpperCase() && label !== initials) return text;
    const run = initials.split('').map((letter) => `(?:${letter}|(?<= )${letter.toLowerCase()})[a-z]+`);
    return text.replace(new RegExp(`\\b${run.join(' ?')}\\b`), initials);
  }, name);
}
