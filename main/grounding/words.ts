import { FILLERS, SYNONYMS } from './vocabulary.ts';

/** A label or a name, in the forms that are compared. */
export interface Wording {
  /** Lower case, with plain spaces, quotes and dashes. */
  plain: string;
  words: string[];
  /** The words without fillers and endings. */
  stems: string[];
  /** What the stems mean: all synonyms, of one word or several, have one key. */
  keys: string[];
}

const ASCII = /^[ -~]*$/;
const TIDY = /^[!-~]+(?: [!-~]+)*$/;
const ASCII_WORD = /(?<!\w)-?\d+(?:[.,:]\d+)*|\d+|[a-z](?:\+\+|[+#])|[a-z]+|[$%]/g;
/** Scripts that put no spaces between words are compared a character at a time. */
const WORD =
  /(?<![\p{L}\d])-?\d+(?:[.,:]\d+)*|\p{N}+|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}])+(?:\+\+|#)?|[\p{Sc}%]/gu;

/** The spaces in "$ 5", "5 €" and "Balance: - $5". In "2 $5" and "Mug - $5", they part two things. */
export const IN_SUM =
  /(?<=(?:^|: |\b(?:of|is|be) )[-+]) (?=\p{Sc} ?\d)|(?<=(?<!\d ?)\p{Sc}) (?=\d)|(?<=\d) (?=\p{Sc}(?! ?\d))/gu;

/** Text as people take it to be the same: letter case, spacing and the shapes of quotes and dashes aside. */
export function plainText(text: string): string {
  if (TIDY.test(text) && !text.includes('$')) return text.toLowerCase();
  const simple = ASCII.test(text)
    ? text
    : text
        .normalize('NFKC')
        .replace(/[\p{Cf}\p{Co}\uFE0E\uFE0F]/gv, '')
        .replace(/[‘’ʼ]/g, "'")
        .replace(/[“”„]/g, '"')
        .replace(/[‐-―−]/g, '-');
  return simple.toLowerCase().replace(/\s+/g, ' ').trim().replace(IN_SUM, '');
}

function wordsOf(plain: string): string[] {
  const spelled = /['&]/.test(plain) ? plain.replaceAll("'", '').replaceAll('&', ' and ') : plain;
  return spelled.match(ASCII.test(spelled) ? ASCII_WORD : WORD) ?? [];
}

const BRITISH = /(?<=.{3}o)u(?=r(s|ites?|ed|ing)?$)|(?<=.{3}[iy])s(?=(e[drs]?|ing|ations?)$)|(?<=.)a(?=e[md])/;

const SURE_STEM = /^[ -~]{0,4}[ -rt-~]$|^[^a-z\P{ASCII}]+$/u;

/** Drops accents, British spellings and plural endings. Other endings stay, as "Save" and "Saved" are different controls. */
function stem(word: string): string {
  if (SURE_STEM.test(word)) return word;
  const unaccented = ASCII.test(word) ? word : word.normalize('NFD').replace(/(?<=[a-z])\p{M}+/gu, '');
  const bare =
    unaccented.length < 6 ? unaccented : unaccented.replace(BRITISH, (british) => (british === 's' ? 'z' : ''));
  if (bare.length < 4 || !bare.endsWith('s') || /(ss|us|^news)$/.test(bare)) return bare;
  if (/^(calor|mov|cook|smooth|hood|self|brown|vegg|zomb)ies$/.test(bare)) return bare.slice(0, -1);
  return bare.replace(/ies$/, 'y').replace(/(?<=ss|x|ch|sh)es$|s$/, '');
}

/** "Spelling" is "spell", for a last loose try. */
export const rootOf = (key: string): string => key.replace(/(?<=.{4})ing$/, '');

/** The A of "Plan A" is no article. */
const stemsOf = (words: string[]): string[] =>
  words.filter((word, at) => !FILLERS.has(word) || (word === 'a' && at > 0 && at === words.length - 1)).map(stem);

/** By first word, longest first. */
const SYNONYM_KEYS = Map.groupBy(
  SYNONYMS.flatMap((phrases) => {
    const all = phrases.map((phrase) => stemsOf(wordsOf(phrase)));
    return all.map((stems) => ({ stems, key: all[0]?.join('') ?? '' }));
  }).toSorted((a, b) => b.stems.length - a.stems.length),
  ({ stems }) => stems[0],
);

const SYNONYMS_BY_KEY = Map.groupBy([...SYNONYM_KEYS.values()].flat(), ({ key }) => key);

function keysOf(stems: string[]): string[] {
  if (!stems.some((word) => SYNONYM_KEYS.has(word))) return stems;
  const keys: string[] = [];
  for (let at = 0; at < stems.length;) {
    const synonym = SYNONYM_KEYS.get(stems[at])?.find((entry) => entry.stems.every((s, i) => s === stems[at + i]));
    keys.push(synonym?.key ?? stems[at] ?? '');
    at += synonym?.stems.length ?? 1;
  }
  return keys;
}

const MAX_REMEMBERED = 20_000;

/** One read of a screen has much the same labels as the last. */
export function remembering<Result>(
  compute: (text: string) => Result,
  most = MAX_REMEMBERED,
): (text: string) => Result {
  const remembered = new Map<string, Result>();
  return (text) => {
    let result = remembered.get(text);
    if (result === undefined) {
      if (remembered.size >= most) remembered.clear();
      remembered.set(text, (result = compute(text)));
    }
    return result;
  };
}

export const wordingOf = remembering((text) => {
  const plain = plainText(text);
  const words = wordsOf(plain);
  const stems = stemsOf(words);
  return { plain, words, stems, keys: keysOf(stems) };
});

/** `plainText`, remembered. */
export const plain = (text: string): string => wordingOf(text).plain;

/** `saveButton`, `save_button` and `save-button` all say "save button". */
export const wordingOfCode = remembering((code) =>
  wordingOf(
    code
      .replace(/^\S*\/([^/]+)\.(png|jpe?g|svg|webp)$/, '$1')
      .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[-_]/g, ' ')
      .replace(/(?<=[a-z]{3})(?=(btn|button)\b)|(?<=\bbtn)(?=[a-z]{3})/g, ' '),
  ),
);

/** Every word that a synonym of one of the keys is spelled with. */
export function spellingsOf(keys: readonly string[]): string[] {
  return [...new Set(keys)].flatMap((key) => SYNONYMS_BY_KEY.get(key) ?? []).flatMap(({ stems }) => stems);
}

export function sameWords(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((word, at) => word === b[at]);
}

/** Where `part` occurs unbroken in `whole`, or -1. */
export function indexOfRun(whole: readonly string[], part: readonly string[]): number {
  if (part.length === 0) return -1;
  return whole.findIndex((_, start) => part.every((word, at) => word === whole[start + at]));
}

/** "Oslo to Rome" has the words of "Rome to Oslo". */
export function isReversed(a: Wording, b: Wording): boolean {
  const [first, second] = [a, b].map(({ words }) => words.findIndex((word) => word === 'to' || word === 'into'));
  if (!first || !second || first < 0 || second < 0) return false;
  return a.words.slice(0, first).some((word) => b.words.indexOf(word) > second);
}

export function includesAll(whole: readonly string[], part: readonly string[]): boolean {
  return part.length > 0 && part.every((word) => whole.includes(word));
}
