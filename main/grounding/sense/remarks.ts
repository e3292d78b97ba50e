// A control that says more than its title: a row with a line on what it is for, or a banner that is a whole sentence.
import type { Element } from '../../domain/screen.ts';
import { CONTENT_NOUNS, ORDINALS } from '../../language/target-lexicon.ts';
import { isInNavigation } from '../bars.ts';
import { isVerb, isWeighty } from '../gaps.ts';
import { isInput, isWording, labelOf, type Layout } from '../layout.ts';
import type { Sieve } from '../names.ts';
import { isKin } from '../overlap.ts';
import { CHOICE_NOUNS, GRAVE_VERBS } from '../paraphrases.ts';
import { CHANGING, CHOOSING, EMPTY_NOUNS, GRAMMAR_WORDS, SHOWING } from '../related/verbs.ts';
import { seriesWith } from '../series.ts';
import { ACTION_VERBS, NEGATIONS, set } from '../vocabulary.ts';
import { wordingOf } from '../words.ts';
import { beginAlike, pair, type Request } from './requests.ts';

const MOST_TEXTS = 5;
const MOST_WORDS = 40;
const FEWEST_WORDS_OF_NOTICE = 6;
const NOTICE_NOUNS = set('banner warning notice alert prompt hint tip');
/** They only lead from a control to what it says: "the link saying…". */
const QUOTING_WORDS = set('saying say mentioning regarding telling asking');
/** Mail and questions speak of deeds that a tap on them does not do. */
const CORRESPONDENCE = /\?\s*\S|\b\d\d?:\d\d\b|\bago\b|\byesterday\b/i;
const STARTS_OF_DEEDS = /\n|[.,:;—–] | (?:and|or|to|by) /;

interface Remarked {
  control: Element;
  title: string;
  /** Its title and what follows that, less any list of topics, which only mentions them. */
  lines: string[];
}

const isLight = (verb: string): boolean => [SHOWING, CHANGING, CHOOSING].some(({ said }) => said.has(verb));

function remarkedControls(layout: Layout, sieve: Sieve): Remarked[] {
  const remarked: Remarked[] = [];
  for (const control of layout.elements) {
    const count = layout.labelsIn(control);
    if (layout.ownerOf(control) !== control || control.covered || count === 0 || count > MOST_TEXTS) continue;
    if (layout.inputsIn(control) > 0 || isInput(control)) continue;
    const parts = layout.subtreeOf(control);
    if (!parts.some(({ name }) => sieve.test(name))) continue;
    const texts = parts.filter((part) => isWording(part) && layout.ownerOf(part) === control);
    // A wrapper may be labelled with all the texts in it.
    const own = texts.length > 1 && control.name.includes(', ') ? texts.slice(1) : texts;
    const [title, ...rest] = own.flatMap((text) => labelOf(text).split('\n')).filter((line) => /\p{L}{2}/u.test(line));
    if (title) remarked.push({ control, title, lines: [title, ...rest.filter((line) => !line.includes(', '))] });
  }
  return remarked;
}

/** Whether the control does what the request's verb says, or is merely to be opened or chosen. */
function allowsVerb(layout: Layout, { keys, verbs }: Request, { control, title, lines }: Remarked): boolean {
  const [verb = ''] = keys;
  const [written = ''] = wordingOf(title).keys;
  if (verbs.length === 0) return !ACTION_VERBS.has(written) || keys.includes(written);
  if (isInNavigation(layout, control)) return SHOWING.said.has(verb);
  if (lines.some((line) => CORRESPONDENCE.test(line))) return false;
  if (GRAVE_VERBS.has(verb) !== GRAVE_VERBS.has(written) || NEGATIONS.has(written)) return false;
  const isOffered = lines
    .flatMap((line) => line.split(STARTS_OF_DEEDS))
    .map(wordingOf)
    .some((deed) => !/(ed|[^s]s)$/.test(deed.words[0] ?? '') && beginAlike(keys, deed.keys));
  return isOffered || (!isVerb(written) && isLight(verb));
}

/** "The portable edition", "the location banner": one word of a title is enough for one of several, or for a notice. */
function isNamedInPart(layout: Layout, { control, title }: Remarked, key: string, nouns: string[]): boolean {
  const { keys } = wordingOf(title);
  if (ORDINALS.has(key) || !keys.some((other) => isKin(key, other))) return false;
  if (nouns.some((noun) => NOTICE_NOUNS.has(noun))) return keys.length >= FEWEST_WORDS_OF_NOTICE;
  const isSort = (noun: string): boolean => CHOICE_NOUNS.has(noun) || CONTENT_NOUNS.has(noun);
  return (
    nouns.some((noun) => isSort(noun) && noun !== 'setting') &&
    !isVerb(keys[0]) &&
    seriesWith(layout, control) !== undefined &&
    !isInNavigation(layout, control)
  );
}

function isDescribed(layout: Layout, request: Request, remarked: Remarked, isNotice: boolean): boolean {
  const { keys, verbs, text } = request;
  const said = remarked.lines.flatMap((line) => wordingOf(line).keys);
  if (said.length > MOST_WORDS) return false;
  const { shown } = pair(keys, said);
  const places = [...keys.keys()].filter(
    (at) => at !== verbs[0] && !GRAMMAR_WORDS.has(keys[at] ?? '') && !QUOTING_WORDS.has(keys[at] ?? ''),
  );
  const isKind = (at: number): boolean => {
    const key = keys[at] ?? '';
    const isSort = at === keys.length - 1 && (CHOICE_NOUNS.has(key) || CONTENT_NOUNS.has(key));
    return EMPTY_NOUNS.has(key) || NOTICE_NOUNS.has(key) || isSort;
  };
  const missing = places.filter((at) => !shown[at]);
  const matched = places.filter((at) => shown[at]).map((at) => keys[at] ?? '');
  const written = matched.filter((key) => said.some((other) => isKin(key, other)));
  const isOwnVerb = verbs.length > 0 && said.includes(keys[0] ?? '') && !isLight(keys[0] ?? '');
  const isTelling = written.some((key) => isOwnVerb || !EMPTY_NOUNS.has(key));
  if (!isTelling || !missing.every(isKind) || !allowsVerb(layout, request, remarked)) return false;
  const nouns = [...missing.map((at) => keys[at] ?? ''), ...(isNotice ? ['notice'] : [])];
  const title = wordingOf(remarked.title).keys;
  const isSentence = nouns.some((noun) => NOTICE_NOUNS.has(noun));
  if (!isSentence && title.some((word) => isWeighty(word) && word !== 'all' && !keys.includes(word))) return false;
  const isSaidInFull = missing.every((at) => EMPTY_NOUNS.has(keys[at] ?? '') || NOTICE_NOUNS.has(keys[at] ?? ''));
  const weight = matched.length + Number(verbs.length > 0 && shown[0] === true);
  return (
    (weight > 1 && isSaidInFull) ||
    (/^(\S+ )?the |^\p{Ll}/u.test(text) && matched.every((each) => isNamedInPart(layout, remarked, each, nouns)))
  );
}

/** The controls whose texts have every word of one of the requests. */
export function describedControls(
  layout: Layout,
  requests: Request[],
  sieve: Sieve,
  isNotice: boolean,
  most: number,
): Element[] {
  const candidates = remarkedControls(layout, sieve);
  return (candidates.length > most ? [] : candidates)
    .filter((remarked) => requests.some((request) => isDescribed(layout, request, remarked, isNotice)))
    .map(({ control }) => control);
}
