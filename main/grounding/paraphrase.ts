// The last try for an action: a control that says the same in other words, or that does what the step's verb does.
import type { Element } from '../domain/screen.ts';
import { CONTENT_NOUNS } from '../language/target-lexicon.ts';
import { kindOf } from '../language/target-nouns.ts';
import { captionsOf } from './captions.ts';
import { castAs, type Match } from './casting.ts';
import { contradicts } from './codes.ts';
import { captionTest, isAside, matchName, type NameQuery, placesNear } from './labels.ts';
import { isEntry, isInput, isToggle, labelOf, type Layout } from './layout.ts';
import { mentions, unmarkedTabs } from './members.ts';
import { GRADE, MARGIN, sieveFor, type Wanted, wantedOf } from './names.ts';
import { type Form, isKin, overlapOf, relatedTo, withInitials } from './overlap.ts';
import {
  CHANGING_VERBS,
  DEED_VERBS,
  DETAIL_NOUNS,
  IDLE_WORDS,
  MAKING_VERBS,
  SORT_NOUNS,
  USING_VERBS,
} from './paraphrases.ts';
import { isListed, keysRound, topicOf } from './surroundings.ts';
import {
  ACTION_VERBS,
  CATEGORY_NOUNS,
  CODE_WORDS,
  CREATING_WORDS,
  IMPLIED_OBJECTS,
  NEGATIONS,
  OPENING_VERBS,
  OTHER_FIELD_WORDS,
  PLACING_WORDS,
  PROMPT_WORDS,
  SWEEPING_WORDS,
} from './vocabulary.ts';
import { wordingOf, wordingOfCode } from './words.ts';

const LONGEST_NAME = 8;
const MOST_UNSAID = 3;
const STEP_DOWN = MARGIN + 1;

const isVerb = (word = ''): boolean => ACTION_VERBS.has(word) || DEED_VERBS.has(word);
const isWeighty = (word: string): boolean =>
  NEGATIONS.has(word) || SWEEPING_WORDS.has(word) || OTHER_FIELD_WORDS.has(word);

/** `isDescription`: the phrase begins with "the" or the like, so its last word may say what sort of thing is meant. */
export function matchParaphrase(layout: Layout, query: NameQuery, isDescription: boolean): Match[] {
  if (query.wanted.exact) return [];
  return [
    ...matchOtherWords(layout, query),
    ...matchObject(layout, query),
    ...(isDescription ? matchBeforeNoun(layout, query) : []),
  ];
}

function matchOtherWords(layout: Layout, query: NameQuery): Match[] {
  const { wanted, roles, purpose } = query;
  if (wanted.stems.length === 0 || wanted.stems.length > LONGEST_NAME) return [];
  // "My Shop" and `test_repo` are names, and mean nothing.
  if (/^(My|Your|This) \p{Lu}|\w[_./@]\w| next to /u.test(wanted.text)) return [];
  const sieve = sieveFor([wanted, ...relatedTo(wanted)], 3);
  const mayAbbreviate = wanted.text.split(/ |(?<=[a-z])(?=[A-Z])/).length > 1;
  const passes = (text = ''): boolean =>
    text !== '' && (sieve.test(text) || (mayAbbreviate && /^[A-Z]{2,4}$/.test(text)));
  const hasCaption = captionTest(query);
  let nearName: Uint8Array | undefined;

  const matches: Match[] = [];
  for (const element of layout.elements) {
    const owner = layout.ownerOf(element);
    if (purpose === 'type' ? owner?.role !== 'field' : !owner && !layout.hidesControls && !isWordBeside(element, query))
      continue;
    const { name, text, hint, value, id } = element;
    const labels = [name, text, hint];
    if (id && owner === element && layout.labelsIn(element) === 0 && passes(id)) labels.push(wordsOfId(id));
    if (isEntry(element) && !name && !hint && element.inputType !== 'password') labels.push(value);
    if (!name && hasCaption(element) && (nearName ??= placesNear(layout, passes))[element.index])
      labels.push(...captionsOf(layout, element, true).slice(0, 1).map(labelOf));
    let grade = 0;
    for (const label of labels) {
      if (label && passes(label)) grade = Math.max(grade, gradeParaphrase(layout, wanted, element, label));
    }
    // A title that is drawn on a control, as on an old Up button, is not what the control does.
    const isTitle = element.role === 'heading' && isVerb(wanted.keys[0]) && wanted.keys.length > 1;
    const match =
      grade > 0 && !isTitle && !isAside(layout, element, GRADE.icon) && castAs(layout, element, grade, roles, purpose);
    if (match && match.score > 0) matches.push(match);
  }
  return matches;
}

const wordsOfId = (id: string): string =>
  wordingOfCode(id)
    .words.filter((word) => !CODE_WORDS.has(word) && word !== 'top')
    .join(' ');

/** An anchor is mostly plain text. */
function isWordBeside({ role }: Element, { purpose }: NameQuery): boolean {
  return (purpose === 'read' || purpose === 'scope') && (role === 'text' || role === 'heading');
}

function gradeParaphrase(layout: Layout, wanted: Wanted, element: Element, label: string): number {
  // A summary, a remark in brackets or a question before it is no part of what the label says.
  const [line = ''] = label.trim().split('\n');
  const lines = new Set([line, line.replace(/ ?\(.*\)$/, ''), line.replace(/^.*\? /, '')]);
  let best = 0;
  for (const text of lines) {
    const name = wordingOf(withInitials(wanted.text, text));
    for (const form of ['keys', 'stems'] as const)
      best = Math.max(
        best,
        gradeWords(layout, { wanted, element, name: name[form], label: wordingOf(text)[form] }, form),
      );
  }
  return best > 0 && contradicts(wanted, line) ? 0 : best;
}

interface Comparison {
  wanted: Wanted;
  element: Element;
  name: string[];
  label: string[];
}

function gradeWords(layout: Layout, comparison: Comparison, form: Form): number {
  const { element, name, label } = comparison;
  if (label.length > name.length + MOST_UNSAID + 3) return GRADE.none;
  const overlap = overlapOf(name, label, form);
  if (!name.some((word, at) => overlap.name[at] && !IDLE_WORDS.has(word) && !OPENING_VERBS.has(word)))
    return GRADE.none;

  const owner = layout.ownerOf(element);
  const isSetting = isInput(element) || (owner !== undefined && layout.inputsIn(owner) > 0);
  const isIdle = (word: string): boolean => IDLE_WORDS.has(word) || OPENING_VERBS.has(word);
  const isPrompt = (word: string): boolean =>
    (isEntry(element) && (PROMPT_WORDS.has(word) || word === 'add' || word === 'write')) ||
    (isToggle(element) && (word === 'enable' || word === 'use' || word === 'allow'));
  const isCreating = name.some((word, at) => overlap.name[at] && CREATING_WORDS.has(word));
  const isSaid = (word: string): boolean => isIdle(word) || (isCreating && CREATING_WORDS.has(word));
  const unsaid = label.flatMap((word, at) => (overlap.label[at] || isSaid(word) || isPrompt(word) ? [] : at));
  // "Save as" is not Save.
  const isParticle = (word: string, at: number): boolean =>
    at === name.length - 1 && /^(as|for|with|from|by)$/.test(word);
  const unshown = name.flatMap((word, at) => (overlap.name[at] || (isSaid(word) && !isParticle(word, at)) ? [] : at));
  if (unsaid.length > MOST_UNSAID || unsaid.some((at) => isWeighty(label[at] ?? ''))) return GRADE.none;
  // What a control does is the first thing that it says, and the step must say it too.
  if (unsaid[0] === 0 && (isSetting ? ['hide', 'disable', 'block', 'mute'].includes(label[0] ?? '') : isVerb(label[0])))
    return GRADE.none;

  const around = unshown.length > 0 ? [...keysRound(layout, element)] : [];
  const implied = unshown.filter((at) => !around.some((key) => isKin(key, name[at] ?? '')));
  const isStated = (word = ''): boolean => isWeighty(word) || /\d/.test(word) || PLACING_WORDS.has(word);
  if (unshown.some((at) => isStated(name[at]) || (at === 0 && !isSetting && isVerb(name[0])))) return GRADE.none;
  if (!implied.every((at) => isImplied(layout, comparison, at, overlap.name))) return GRADE.none;

  // "Battery Saver" is not "Data Saver": each has a word of its own in the same place.
  const sidesOf = (places: number[], shared: boolean[]): boolean[] => places.map((at) => at < shared.indexOf(true));
  const labelSides = sidesOf(unsaid, overlap.label);
  if (sidesOf(unshown, overlap.name).some((side) => labelSides.includes(side))) return GRADE.none;
  // A likeness of one word is too little to go on in a label that has others.
  const isOnlyLike = overlap.likenesses > 0 && !name.some((word) => label.includes(word));
  if (isOnlyLike && unsaid.length > 0 && overlap.likenesses < 2) return GRADE.none;
  return GRADE.paraphrase - STEP_DOWN * (Number(unsaid.length > 0) + Number(implied.length > 0) + Number(isOnlyLike));
}

/** Whether a word that the control does not show only describes it. A capital makes it part of a label. */
function isImplied(layout: Layout, { wanted, name, element }: Comparison, at: number, shown: boolean[]): boolean {
  const word = name[at] ?? '';
  const written = wanted.text
    .split(' ')
    .find((one) => [wordingOf(one).stems[0], wordingOf(one).keys[0]].includes(word));
  const isAfter = at > shown.indexOf(true);
  const isObject = isAfter && shown[0] === true && isVerb(name[0]) && !isInput(element);
  // "Call Ann", on the screen that is about Ann.
  if (isObject && !isListed(layout, element) && topicOf(layout).has(word)) return true;
  if (written === undefined || /\P{Ll}/u.test(written)) return false;
  if (isAfter && at === name.length - 1 && (SORT_NOUNS.has(word) || CATEGORY_NOUNS.has(word))) return true;
  const isThing = CONTENT_NOUNS.has(wordingOf(written).stems[0] ?? '') || IMPLIED_OBJECTS.has(word);
  if (!isObject) return isThing && !isAfter && mentions(layout, written);

  // The object of a verb: "Export the logs", "Delete this expense".
  const determiner = new RegExp(`\\b(the|this|these|my|an?|all)( \\S+){0,2} ${written}\\b`).exec(wanted.text)?.[1];
  const isHead = !name[at + 1] || IDLE_WORDS.has(name[at + 1] ?? '') || shown[at + 1] === true;
  if (determiner === undefined) return written.endsWith('ing') || IMPLIED_OBJECTS.has(word);
  if (!isHead && !isThing) return false;
  return isThing || determiner === 'this' || word === 'current' || mentions(layout, written);
}

/** The best of the matches, as no better than a paraphrase that leaves a word out. */
function asParaphrase(matches: Match[]): Match[] {
  const best = matches.reduce((most, { score }) => Math.max(most, score), 0);
  return matches.flatMap((match) =>
    match.score < best - MARGIN ? [] : { ...match, score: Math.min(match.score, GRADE.paraphrase - STEP_DOWN) },
  );
}

/** "Change the date", "Start the fasting timer": the verb is no more than a tap on its object. */
function matchObject(layout: Layout, { wanted, roles, purpose }: NameQuery): Match[] {
  const [, verb = '', object = ''] = /^(\S+) (?:to )?(?:(?:the|this|my|an?) )?(.+)$/.exec(wanted.text) ?? [];
  const [key = ''] = wordingOf(verb).keys;
  const [isChange, isUse] = [CHANGING_VERBS.has(key), USING_VERBS.has(key)];
  const isMaking = MAKING_VERBS.has(key) && /^\S+ an? /.test(wanted.text);
  const isLabel = /^\S+ \p{Lu}/u.test(wanted.text);
  if (purpose !== 'tap' || roles || isLabel || !(isChange || isUse || isMaking)) return [];
  const asked: NameQuery = { wanted: wantedOf(object, false), roles: undefined, purpose: isChange ? 'set' : 'tap' };
  const tabs = isUse ? [] : unmarkedTabs(layout);
  const isFit = ({ subject, score }: Match): boolean =>
    (layout.hidesControls || layout.ownerOf(subject) === subject) &&
    subject.role !== 'field' &&
    (isUse || (subject.role !== 'tab' && !tabs.includes(subject))) &&
    (!isMaking || (score >= GRADE.headline && subject.role !== 'link' && !isListed(layout, subject)));
  const named = matchName(layout, asked).filter(isFit);
  return asParaphrase(
    named.length > 0 ? named : matchOtherWords(layout, { ...asked, purpose: 'choose' }).filter(isFit),
  );
}

/** "The KJV translation": a whole label, and a word for what it is. */
function matchBeforeNoun(layout: Layout, query: NameQuery): Match[] {
  const [, label, noun = ''] = /^(\P{Ll}.*) (\p{Ll}+)$/u.exec(query.wanted.text) ?? [];
  const [key = ''] = wordingOf(noun).keys;
  if (!label || query.roles || DETAIL_NOUNS.has(key) || ACTION_VERBS.has(key) || isWeighty(key) || kindOf(noun))
    return [];
  const matches = matchName(layout, { ...query, wanted: wantedOf(label, true) });
  return asParaphrase(
    matches.filter(({ score, subject }) => score >= GRADE.sameMeaning - 2 && subject.role !== 'heading'),
  );
}
