// Names that have a word for what sort of thing is meant, which the control does not say.
import { centerOf, containsPoint } from '../domain/geometry.ts';
import type { Element } from '../domain/screen.ts';
import { LEADS_TO_OBJECT } from '../language/target-lexicon.ts';
import { kindOf } from '../language/target-nouns.ts';
import { isInNavigation } from './bars.ts';
import type { Match } from './casting.ts';
import { isIconWord } from './codes.ts';
import { titleOf } from './context.ts';
import { isVerb, isWeighty } from './gaps.ts';
import { matchName, type NameQuery } from './labels.ts';
import { labelOf, type Layout } from './layout.ts';
import { listNounOf } from './list-names.ts';
import { mentions, rowOf } from './members.ts';
import { GRADE, wantedOf } from './names.ts';
import { DOUBT, isSortNoun, matchParaphrase } from './paraphrase.ts';
import { CHOICE_NOUNS, DETAIL_NOUNS } from './paraphrases.ts';
import { seriesWith } from './series.ts';
import { isListed, keysRound, topicOf } from './surroundings.ts';
import { ACTION_VERBS, CATEGORY_NOUNS, OPENING_VERBS } from './vocabulary.ts';
import { plain, wordingOf } from './words.ts';

const NOUN_AND_LABEL = /^\p{Ll}+(?: \p{Ll}+){0,2}, (\p{Lu}.*)$/u;
const NOUN_AND_CODE = /^(\p{Ll}+) #?([\p{Lu}\d]{1,4})$/u;
const OFFER = /\b(add|new|create) /i;
/** A control, its wrapper and its text may all have the one label. */
const MOST_ECHOES = 3;
const LABEL_AND_NOUN = /^(.+) (\p{Ll}+)$/u;

/** "The privacy settings" are what Privacy leads to. */
export function matchCategory(layout: Layout, query: NameQuery): Match[] {
  const [, label, noun = ''] = /^(.+) ([a-z]+?)s?$/.exec(query.wanted.text) ?? [];
  if (!label || query.wanted.exact || !CATEGORY_NOUNS.has(noun) || !isSortNoun(noun, query)) return [];
  // With no article, the noun after a verb is its object: "Search settings".
  if (LEADS_TO_OBJECT.has(label.toLowerCase())) return [];
  if (!query.isDescription && isVerb(wordingOf(label).keys.join(' '))) return [];
  return (
    matchName(layout, { ...query, wanted: wantedOf(label, false) })
      .filter(
        ({ score, subject }) =>
          (query.isDescription || score >= GRADE.begins - 2) && mayTakeTaps(layout, query, subject),
      )
      // The plot size is not typed into Plot label.
      .filter(({ score, subject }) => subject.role !== 'field' || score > GRADE.begins)
      .filter(
        ({ element }) =>
          wordingOf(labelOf(element).split('\n')[0] ?? '').words.length <= wordingOf(label).words.length + 3,
      )
      .map((match) => ({ ...match, score: Math.min(match.score, GRADE.icon) }))
  );
}

/** A caption may be tapped by its very words, but a description is of something that answers. */
function mayTakeTaps(layout: Layout, { purpose }: NameQuery, element: Element): boolean {
  // React Native may list a button's text after the button instead of in it.
  const isUnder = (other: Element): boolean =>
    layout.ownerOf(other) === other && containsPoint(other.bounds, centerOf(element.bounds));
  return (
    purpose !== 'tap' ||
    layout.hidesControls ||
    layout.ownerOf(element) !== undefined ||
    isListed(layout, element) ||
    layout.elements.slice(Math.max(0, element.index - 2), element.index).some(isUnder)
  );
}

/** "Seat B2", "table 4": one of a set of keys, on a screen that speaks of such things. */
export function matchCoded(layout: Layout, query: NameQuery): Match[] {
  const [, noun, code] = NOUN_AND_CODE.exec(query.wanted.text) ?? [];
  if (!noun || !code || isVerb(noun) || listNounOf(noun, false).isCommon || !mentions(layout, noun)) return [];
  return matchName(layout, { ...query, wanted: wantedOf(code, true) }).filter(
    ({ score, subject }) => score >= GRADE.headline && isOneOfSeveral(layout, subject),
  );
}

function isOneOfSeveral(layout: Layout, control: Element): boolean {
  return (
    layout.ownerOf(control) === control && seriesWith(layout, control) !== undefined && !isInNavigation(layout, control)
  );
}

/** "The cardiologist, Dr. Green". */
export function matchAfterNoun(layout: Layout, query: NameQuery): Match[] {
  const [, label] = NOUN_AND_LABEL.exec(query.wanted.text) ?? [];
  const matches = label ? matchName(layout, { ...query, wanted: wantedOf(label, true) }) : [];
  return matches.filter(({ subject }) => isListed(layout, subject) || layout.ownerOf(subject) === subject);
}

/** "The KJV translation": a whole label, or words of a listed row, and then a word for what it is. */
export function matchBeforeNoun(layout: Layout, query: NameQuery): Match[] {
  const [, label, noun = ''] = LABEL_AND_NOUN.exec(query.wanted.text) ?? [];
  const [key = ''] = wordingOf(noun).keys;
  if (!label || !query.isDescription || query.roles || kindOf(noun)) return [];
  if (DETAIL_NOUNS.has(key) || ACTION_VERBS.has(key) || isWeighty(key)) return [];
  // Where something is called Flag, the Euro flag is not the Euro.
  if (isIconWord(key) && layout.elements.some((element) => plain(element.name) === noun)) return [];
  if (/^\p{Ll}/u.test(label)) return matchChoice(layout, query, label, key);
  const wanted = wantedOf(label, true);
  const whole = matchName(layout, { ...query, wanted }).filter(
    ({ score, subject }) =>
      score >= GRADE.sameMeaning - 2 && subject.role !== 'heading' && mayTakeTaps(layout, query, subject),
  );
  // Where the screen has a title with the noun, what is under it is the likelier.
  const isElsewhere = ({ subject }: Match): boolean =>
    topicOf(layout).has(key) && !keysRound(layout, subject, true).has(key);
  if (whole.length > 0 || !/^\p{Lu}/u.test(label))
    return whole.map((match) => (isElsewhere(match) ? { ...match, score: GRADE.paraphrase - 2 * DOUBT } : match));
  // "The Gemini model" is the button that shows Gemini 3.1 Pro.
  const isValue = ({ element, subject }: Match): boolean =>
    CHOICE_NOUNS.has(key) &&
    layout.ownerOf(subject) === subject &&
    labelOf(element).startsWith(label) &&
    /\d/.test(labelOf(element));
  return matchName(layout, { ...query, wanted, roles: ['row'] }).filter(
    (match) => seriesWith(layout, rowOf(layout, match.subject) ?? match.subject)?.isBar === false || isValue(match),
  );
}

/** "The rain sound": one of several like choices, and a word for what they all are. */
function matchChoice(layout: Layout, query: NameQuery, label: string, noun: string): Match[] {
  if (!CHOICE_NOUNS.has(noun) && !topicOf(layout).has(noun)) return [];
  return matchName(layout, { ...query, wanted: wantedOf(label, false) }).filter(
    ({ score, subject }) =>
      score >= (topicOf(layout).has(noun) ? GRADE.begins : GRADE.sameMeaning) && isOneOfSeveral(layout, subject),
  );
}

/** "The location row" is the one that offers to add a location. A bare "the product" is not "Add product". */
export function matchOffer(layout: Layout, query: NameQuery): Match[] {
  const { wanted, roles, purpose } = query;
  const [, thing = wanted.text, noun] = /^(.+) (tool|setting)$/.exec(wanted.text) ?? [];
  const [key = ''] = wanted.keys;
  const isControl = roles ? roles[0] !== 'tab' && roles[0] !== 'option' : noun !== undefined;
  if (purpose !== 'tap' || !wanted.isLowerCase || !isControl || isVerb(key) || OPENING_VERBS.has(key)) return [];
  // An Add in every row offers nothing by name, and a long list is costly to search twice more.
  const offers = Map.groupBy(
    layout.elements.filter(({ name }) => OFFER.test(name)),
    ({ name }) => name,
  );
  if (![...offers.values()].some(({ length }) => length <= MOST_ECHOES)) return [];
  const offer = { ...query, wanted: wantedOf(`add ${thing}`, false) };
  const isOnlyThat = ({ element }: Match): boolean =>
    wordingOf(titleOf(layout, element)).keys.length === offer.wanted.keys.length && !isListed(layout, element);
  return [...matchName(layout, offer), ...matchParaphrase(layout, offer)].filter(isOnlyThat);
}
