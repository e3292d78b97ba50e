// What a step asks for, and which of its words a label has.
import { isKin, overlapOf } from '../overlap.ts';
import { LEADING_VERBS } from '../related/verbs.ts';
import { wordingOf } from '../words.ts';

const LED = /^(\S+) (?:it (?!an? )|to |(?=\p{Ll}+ing\b))(.+)$/u;
const PARTICLE_AT_END = /^(\S+) (.+) (aloud|again|up|out|back)$/;

/** What a step asks for, as keys. */
export interface Request {
  text: string;
  keys: string[];
  /** Where its verbs are. A phrase that only names a thing has none. */
  verbs: number[];
}

/** Which words of a request and of a label have a counterpart in the other. */
interface Pairing {
  shown: boolean[];
  said: boolean[];
}

/** "Read it aloud" is also "read aloud it", and "Make it repeat" is also "repeat". */
export function requestsIn(text: string, isClause: boolean): Request[] {
  if (!isClause) return [{ text, keys: wordingOf(text).keys, verbs: [] }];
  const [, lead = '', led = ''] = LED.exec(text) ?? [];
  const texts = [text, text.replace(PARTICLE_AT_END, '$1 $3 $2'), LEADING_VERBS.has(lead.toLowerCase()) ? led : text];
  return [...new Set(texts)].map((each) => {
    const { keys } = wordingOf(each);
    const [aim = ''] = wordingOf(/ (?:to|as) (\p{Ll}.*)/u.exec(each)?.[1] ?? '').keys;
    return { text, keys, verbs: [0, ...(keys.includes(aim) ? [keys.lastIndexOf(aim)] : [])] };
  });
}

export function pair(keys: string[], label: string[]): Pairing {
  const overlap = overlapOf(keys, label, 'keys');
  // A scanner is what scans, but a poster is no post.
  const isForm = (key: string, at: number, other: string): boolean =>
    isKin(key, other) && (at === 0 || !other.endsWith('er'));
  return {
    shown: keys.map((key, at) => overlap.name[at] === true || label.some((other) => isForm(key, at, other))),
    said: label.map((other, place) => overlap.label[place] === true || keys.some((key, at) => isForm(key, at, other))),
  };
}

export const beginAlike = (keys: string[], label: string[]): boolean =>
  [1, 2, 3].some((length) => {
    const { shown, said } = pair(keys.slice(0, length), label.slice(0, 3));
    return !shown.includes(false) && said[0];
  });
