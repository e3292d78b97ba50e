// What is left over when a name is lined up with a label, and whether they may mean the same in spite of it.
import { CONTENT_NOUNS, ORDINALS } from '../language/target-lexicon.ts';
import { type Form, isKin, type Overlap, overlapOf, withInitials } from './overlap.ts';
import { DEED_VERBS, GRAVE_VERBS, IDLE_WORDS, LIGHT_OPENINGS, SORT_NOUNS } from './paraphrases.ts';
import {
  ACTION_VERBS,
  CREATING_WORDS,
  ENABLING_WORDS,
  NEGATIONS,
  OPENING_VERBS,
  OTHER_FIELD_WORDS,
  PLACING_WORDS,
  PROMPT_WORDS,
  REVERSING_VERBS,
  set,
  SWEEPING_WORDS,
} from './vocabulary.ts';
import { isReversed, type Wording, wordingOf } from './words.ts';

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
/** After a whole label they say what sort of thing it is, but after one word of it they are another thing. */
const OWN_THINGS = set('address number date');
/** "The number of guests" and "the required email" are Guests and Email. */
const FIELD_OPENINGS = set('number required optional');
const PROMPTS: Partial<Record<Bearer, Set<string>>> = {
  entry: new Set([...PROMPT_WORDS, 'add', 'write', 'full']),
  toggle: ENABLING_WORDS,
};

export const isVerb = (word = ''): boolean => ACTION_VERBS.has(word) || DEED_VERBS.has(word);

/** No paraphrase may add or drop it. */
export const isWeighty = (word = ''): boolean =>
  NEGATIONS.has(word) || SWEEPING_WORDS.has(word) || OTHER_FIELD_WORDS.has(word) || word === 'every';

const isIdle = (word: string): boolean => IDLE_WORDS.has(word) || OPENING_VERBS.has(word);

/** "Download the file" is not done by Downloads, and Contacts are not "Contact us". */
export function isOtherPartOfSpeech(name: Wording, text: string): boolean {
  const label = wordingOf(text);
  const isPluralNoun = ({ words: [word = '', other], stems }: Wording): boolean =>
    other === undefined && word === `${stems[0]}s`;
  return isPluralNoun(name)
    ? label.words.length > 1 && label.words[0] === name.stems[0]
    : isPluralNoun(label) &&
        isVerb(label.keys[0]) &&
        name.words.length > 1 &&
        isVerb(name.keys[0]) &&
        name.words[0] === name.stems[0];
}

const PREPOSITION = /\s(?:from|in|of|on|to|for|with|into|at)\s/i;

/** "Delete playlist" neither deletes a song from the playlist, nor the playlist's cover. */
export function hasOtherObject(name: string, text: string): boolean {
  const [said, label] = [wordingOf(name), wordingOf(text)];
  const object = label.keys.at(-1) ?? '';
  const isSameDeed = label.keys.length > 1 && ACTION_VERBS.has(label.keys[0] ?? '') && said.keys[0] === label.keys[0];
  if (!isSameDeed || isWeighty(object) || isIdle(object) || PREPOSITION.test(text) || !said.keys.includes(object))
    return false;
  const [deed = ''] = name.split(PREPOSITION);
  const { keys } = wordingOf(deed);
  const head = keys.at(-1) ?? '';
  if (!keys.includes(object)) return keys.length > 1 || said.words.includes('from');
  return head !== object && / \p{Ll}+$/u.test(deed) && !isIdle(head) && !SORT_NOUNS.has(head);
}

/** Each way in which the label may be a paraphrase of the name. */
export function gapsBetween(name: string, label: string, bearer: Bearer): Gap[] {
  // A summary, a remark in brackets or a question before it is no part of what the label says.
  const [line = ''] = label.trim().split('\n');
  const lines = new Set([line, line.replace(/ ?\(.*\)$/, ''), line.replace(/^.*\? /, '')]);
  return [...lines].flatMap((text) => {
    const [said, written] = [wordingOf(withInitials(name, text)), wordingOf(text)];
    if (isReversed(said, written)) return [];
    return (['keys', 'stems'] as const).flatMap(
      (form) => gapOf(said[form], written[form], form, bearer, / \p{Lu}/u.test(name)) ?? [],
    );
  });
}

/** A name lined up with a label, with the places of the words of each that the other lacks and that matter. */
interface Lineup {
  name: string[];
  label: string[];
  overlap: Overlap;
  unshown: number[];
  unsaid: number[];
}

function gapOf(name: string[], label: string[], form: Form, bearer: Bearer, isProperName: boolean): Gap | undefined {
  if (label.length > name.length + 2 * MOST_UNSAID) return undefined;
  const overlap = overlapOf(name, label, form);
  if (name.every((word, at) => !overlap.name[at] || isIdle(word))) return undefined;
  const full = lineUp(name, label, overlap, bearer);
  const lineup = !isProperName && form === 'keys' && differsLightly(full) ? { ...full, unshown: [], unsaid: [] } : full;
  if (changesSense(lineup, bearer) || isTooLittle(lineup, bearer)) return undefined;

  // "Battery Saver" is not "Data Saver": each has a word of its own on the same side of those that they share.
  const contested = contestedIn(lineup);
  if (contested.some((at) => isVerb(name[0]) || at < name.length - 1)) return undefined;
  const doubts = Number(lineup !== full || lineup.unsaid.length > 0) + Number(isOnlyLike(lineup));
  return { name, shown: overlap.name, unshown: lineup.unshown, contested, doubts };
}

function lineUp(name: string[], label: string[], overlap: Overlap, bearer: Bearer): Lineup {
  const isCreating = name.some((word, at) => overlap.name[at] && CREATING_WORDS.has(word));
  const isSpare = (word: string): boolean => isIdle(word) || (isCreating && CREATING_WORDS.has(word));
  const isNeeded = (word: string, at: number): boolean =>
    !(isSpare(word) || (bearer === 'entry' && at === 0 && FIELD_OPENINGS.has(word))) ||
    word === 'show' ||
    (word === 'about' && at === 0) ||
    (at === name.length - 1 && PARTICLES.has(word));
  const unshown = name.flatMap((word, at) => (!overlap.name[at] && isNeeded(word, at) ? at : []));
  // In "Change view", the view is what is changed.
  const isObject = (at: number): boolean =>
    at === 1 && OPENING_VERBS.has(label[1] ?? '') && isVerb(label[0]) && unshown.length > 0;
  const unsaid = label.flatMap((word, at) =>
    overlap.label[at] || (isSpare(word) && !isObject(at)) || PROMPTS[bearer]?.has(word) ? [] : at,
  );
  return { name, label, overlap, unshown, unsaid };
}

function contestedIn({ overlap, unshown, unsaid }: Lineup): number[] {
  const sides = unsaid.map((at) => at < overlap.label.indexOf(true));
  return unshown.filter((at) => sides.includes(at < overlap.name.indexOf(true)));
}

/** "App version" and "Version", "Export data" and "Export": all that either adds could be said of anything. */
function differsLightly(lineup: Lineup): boolean {
  const { name, label, overlap, unshown, unsaid } = lineup;
  const isLight = (words: string[], at: number): boolean =>
    at === 0 ? LIGHT_OPENINGS.has(words[0] ?? '') : at === 1 && words[1] === 'data' && isVerb(words[0]);
  return (
    unshown.length + unsaid.length > 0 &&
    unshown.every((at) => isLight(name, at)) &&
    unsaid.every((at) => isLight(label, at)) &&
    name.some((word, at) => overlap.name[at] && !LIGHT_OPENINGS.has(word)) &&
    !GRAVE_VERBS.has(name[0] ?? '') &&
    contestedIn(lineup).length === 0
  );
}

/** Deleted items are not "Delete item", nor is a printer Print. */
function isDeedAndThing(a = '', b = ''): boolean {
  const [short = '', long = ''] = [a, b].toSorted((one, other) => one.length - other.length);
  return short !== long && /e[dr]$/.test(long) && isVerb(short) && isKin(short, long);
}

function changesSense({ name, label, overlap, unshown, unsaid }: Lineup, bearer: Bearer): boolean {
  const isPinning = (word = ''): boolean => isWeighty(word) || /\d/.test(word) || PLACING_WORDS.has(word);
  if (unsaid.some((at) => isWeighty(label[at])) || unshown.some((at) => isPinning(name[at]))) return true;
  if (bearer === 'control') {
    // What a control does is the first thing that either says, and both must say it.
    const lacksVerb = isVerb(name[0]) && (unshown[0] === 0 || (unsaid[0] === 0 && unshown.length > 0));
    return isDeedAndThing(name[0], label[0]) || lacksVerb || (unsaid[0] === 0 && isVerb(label[0]));
  }
  // A word put in after a noun makes another noun of it: the time, and the time zone.
  const isWedged = (shares: boolean[]) => (at: number) => at > 1 && shares[at - 1] && shares[at + 1];
  return (
    (unsaid[0] === 0 && REVERSING_VERBS.has(label[0] ?? '')) ||
    unsaid.some(isWedged(overlap.label)) ||
    unshown.some(isWedged(overlap.name))
  );
}

const isOnlyLike = ({ name, label, overlap }: Lineup): boolean =>
  overlap.likenesses > 0 && !name.some((word) => label.includes(word));

/** One word is too little to go on: "Scan now" is not "Virus scan", and "the messaging app" is not just any app. */
function isTooLittle(lineup: Lineup, bearer: Bearer): boolean {
  const { name, label, overlap, unshown, unsaid } = lineup;
  const { likenesses, isShortened } = overlap;
  if (unsaid.length > (isShortened ? 0 : MOST_UNSAID)) return true;
  const shared = name.filter((_, at) => overlap.name[at]);
  const isOneWord = shared.length === 1 && overlap.label.filter(Boolean).length === 1;
  // "The delivery address" has nothing but one word of "Today's deliveries".
  const isAside = bearer === 'control' && unshown.some((at) => OWN_THINGS.has(name[at] ?? ''));
  if (unsaid.length > 0 && (isOnlyLike(lineup) ? likenesses < 2 : isOneWord && (unshown.length === 0 || isAside)))
    return true;
  // A Link API Key is a key, whatever else a link may be called.
  if (likenesses > 0 && bearer === 'entry' && unsaid.length > 1 && unsaid.at(-1) === label.length - 1) return true;
  const isOnlySort = shared.length === 1 && (overlap.name.at(-1) ? CONTENT_NOUNS : SORT_NOUNS).has(shared[0] ?? '');
  return unshown.length > 0 && (isOnlySort || shared.every((word) => /^\d+$/.test(word) || ORDINALS.has(word)));
}
