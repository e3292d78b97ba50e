// What is left over when a name is lined up with a label, and whether they may mean the same in spite of it.
import { CONTENT_NOUNS } from '../language/target-lexicon.ts';
import { type Form, overlapOf, withInitials } from './overlap.ts';
import { DEED_VERBS, IDLE_WORDS, SORT_NOUNS } from './paraphrases.ts';
import {
  ACTION_VERBS,
  CREATING_WORDS,
  NEGATIONS,
  OPENING_VERBS,
  OTHER_FIELD_WORDS,
  PLACING_WORDS,
  PROMPT_WORDS,
  REVERSING_VERBS,
  set,
  SWEEPING_WORDS,
} from './vocabulary.ts';
import { isReversed, wordingOf } from './words.ts';

/** Whose label it is. A setting is a row that holds an input. */
export type Bearer = 'entry' | 'toggle' | 'setting' | 'control';

export interface Gap {
  name: string[];
  /** For each word of the name, whether the label has a word for it. */
  shown: boolean[];
  /** The places of the name's words that the screen has yet to account for. */
  unshown: number[];
  /** A last word that the label has another in place of, so that only a title over it can account for it. */
  contested: number[];
  /** How many things count against it: words that the name leaves out, and having no word in common. */
  doubts: number;
}

const MOST_UNSAID = 3;
/** "Save as" is not Save. */
const PARTICLES = set('as for with from by');
const PROMPTS: Partial<Record<Bearer, Set<string>>> = {
  entry: new Set([...PROMPT_WORDS, 'add', 'write']),
  toggle: set('enable use allow'),
};

export const isVerb = (word = ''): boolean => ACTION_VERBS.has(word) || DEED_VERBS.has(word);

/** No paraphrase may add or drop it. */
export const isWeighty = (word = ''): boolean =>
  NEGATIONS.has(word) || SWEEPING_WORDS.has(word) || OTHER_FIELD_WORDS.has(word) || word === 'every';

const isIdle = (word: string): boolean => IDLE_WORDS.has(word) || OPENING_VERBS.has(word);

/** Each way in which the label may be a paraphrase of the name. */
export function gapsBetween(name: string, label: string, bearer: Bearer): Gap[] {
  // A summary, a remark in brackets or a question before it is no part of what the label says.
  const [line = ''] = label.trim().split('\n');
  const lines = new Set([line, line.replace(/ ?\(.*\)$/, ''), line.replace(/^.*\? /, '')]);
  return [...lines].flatMap((text) => {
    const [said, written] = [wordingOf(withInitials(name, text)), wordingOf(text)];
    if (isReversed(said, written)) return [];
    return (['keys', 'stems'] as const).flatMap((form) => gapOf(said[form], written[form], form, bearer) ?? []);
  });
}

function gapOf(name: string[], label: string[], form: Form, bearer: Bearer): Gap | undefined {
  if (label.length > name.length + 2 * MOST_UNSAID) return undefined;
  const { name: shown, label: said, likenesses, isShortened } = overlapOf(name, label, form);
  const shared = name.filter((_, at) => shown[at]);
  if (shared.every(isIdle)) return undefined;

  const isCreating = shared.some((word) => CREATING_WORDS.has(word));
  const isSpare = (word: string): boolean => isIdle(word) || (isCreating && CREATING_WORDS.has(word));
  const isNeeded = (word: string, at: number): boolean =>
    !isSpare(word) || word === 'show' || (at === name.length - 1 && PARTICLES.has(word));
  const unshown = name.flatMap((word, at) => (!shown[at] && isNeeded(word, at) ? at : []));
  // In "Change view", the view is what is changed.
  const isObject = (at: number): boolean =>
    at === 1 && OPENING_VERBS.has(label[1] ?? '') && isVerb(label[0]) && unshown.length > 0;
  const unsaid = label.flatMap((word, at) =>
    said[at] || (isSpare(word) && !isObject(at)) || PROMPTS[bearer]?.has(word) ? [] : at,
  );
  if (unsaid.length > (isShortened ? 0 : MOST_UNSAID) || unsaid.some((at) => isWeighty(label[at]))) return undefined;
  if (unshown.some((at) => isWeighty(name[at]) || /\d/.test(name[at] ?? '') || PLACING_WORDS.has(name[at] ?? '')))
    return undefined;

  // A word put in after a noun makes another noun of it: the time, and the time zone.
  const isWedged = (at: number, shares: boolean[]): boolean =>
    at > 1 && shares[at - 1] === true && shares[at + 1] === true;
  if (bearer !== 'control' && (unsaid.some((at) => isWedged(at, said)) || unshown.some((at) => isWedged(at, shown))))
    return undefined;

  // What a control does is the first thing that either says, and both must say it.
  const isControl = bearer === 'control';
  if (unsaid[0] === 0 && (isControl ? isVerb(label[0]) : REVERSING_VERBS.has(label[0] ?? ''))) return undefined;
  if (isControl && isVerb(name[0]) && (unshown[0] === 0 || (unsaid[0] === 0 && unshown.length > 0))) return undefined;

  // One word is too little to go on: "Scan now" is not "Virus scan", and "the messaging app" is not just any app.
  const isOnlyLike = likenesses > 0 && !name.some((word) => label.includes(word));
  const isOnlySort = shared.length === 1 && (shown.at(-1) ? CONTENT_NOUNS : SORT_NOUNS).has(shared[0] ?? '');
  if (unsaid.length > 0 && (isOnlyLike ? likenesses < 2 : shared.length === 1 && unshown.length === 0))
    return undefined;
  // A Link API Key is a key, whatever else a link may be called.
  if (likenesses > 0 && bearer === 'entry' && unsaid.length > 1 && unsaid.at(-1) === label.length - 1) return undefined;
  if ((isOnlySort || shared.every((word) => /^\d+$/.test(word))) && unshown.length > 0) return undefined;

  // "Battery Saver" is not "Data Saver": each has a word of its own on the same side of those that they share.
  const sides = unsaid.map((at) => at < said.indexOf(true));
  const contested = unshown.filter((at) => sides.includes(at < shown.indexOf(true)));
  if (contested.some((at) => isVerb(name[0]) || at < name.length - 1)) return undefined;
  return { name, shown, unshown, contested, doubts: Number(unsaid.length > 0) + Number(isOnlyLike) };
}
