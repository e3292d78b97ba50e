// The last try for an action, when nothing on the screen answers to its words as they are.
import { centerOf, containsPoint } from '../domain/geometry.ts';
import type { Element } from '../domain/screen.ts';
import type { Target } from '../domain/target.ts';
import { fill, type Filled } from '../domain/text.ts';
import { LEADS_TO_OBJECT } from '../language/target-lexicon.ts';
import { kindOf } from '../language/target-nouns.ts';
import { parseTarget } from '../language/targets.ts';
import { tokenize } from '../language/tokenize.ts';
import { isInNavigation, unmarkedTabs } from './bars.ts';
import { CAPTION_REACH, captionsOf } from './captions.ts';
import { castAs, COST, type Match } from './casting.ts';
import { matchByCustom } from './customs.ts';
import { isVerb, isWeighty } from './gaps.ts';
import { matchName, type NameQuery } from './labels.ts';
import { isEntry, isInput, isToggle, isWording, labelOf, type Layout } from './layout.ts';
import { mentions, rowOf, seriesWith } from './members.ts';
import { GRADE, gradeLabel, MARGIN, wantedOf } from './names.ts';
import { DOUBT, isSortNoun, matchParaphrase } from './paraphrase.ts';
import {
  CHANGING_VERBS,
  CHOICE_NOUNS,
  DETAIL_NOUNS,
  GRAVE_VERBS,
  MAKING_VERBS,
  PLAYING_VERBS,
  USING_VERBS,
} from './paraphrases.ts';
import { matchShownValue } from './shown-values.ts';
import { gapBetween, heightOf, inSameColumn, liesToward, onSameLine } from './space.ts';
import { isListed, topicOf } from './surroundings.ts';
import { ACTION_VERBS, CATEGORY_NOUNS } from './vocabulary.ts';
import { wordingOf } from './words.ts';

const VERB_AND_OBJECT = /^(\S+) (?:to )?(?:(the|this|my|an?) )?(.+)$/;
const SIGN_IN = /^((log|sign) ?(in|up)|continue|register)$/i;
const VERB_AND_MEANS =
  /^(?:(\S+(?: in| up)?) (?:with|using|via|by)|(share|post) (?:to|on)|(export|download|view) as) (?:(?:the|my|your|an?) )?(.+)$/i;
const NOUN_AND_LABEL = /^\p{Ll}+(?: \p{Ll}+){0,2}, (\p{Lu}.*)$/u;
const LABEL_AND_NOUN = /^(.+) (\p{Ll}+)$/u;
const MOST_JOINED = 4;

const isChoice = ({ role }: Element): boolean => role === 'option' || role === 'radio';

export function matchLoosely(layout: Layout, query: NameQuery): Match[] {
  if (query.wanted.exact) return [];
  const matches = [
    ...matchParaphrase(layout, query),
    ...asParaphrase(matchObject(layout, query)),
    ...asParaphrase(matchUnderTitle(layout, query)),
    ...asParaphrase(matchMeans(layout, query)),
    ...asParaphrase(matchJoined(layout, query)),
    ...asParaphrase(matchAfterNoun(layout, query)),
    ...asParaphrase(matchBeforeNoun(layout, query)),
  ];
  if (matches.length > 0) return matches;
  const shown = matchShownValue(layout, query);
  return shown.length > 0 ? shown : matchByCustom(layout, query);
}

/** "The privacy settings" are what Privacy leads to. */
export function matchCategory(layout: Layout, query: NameQuery): Match[] {
  const [, label, noun = ''] = /^(.+) ([a-z]+?)s?$/.exec(query.wanted.text) ?? [];
  if (!label || query.wanted.exact || !CATEGORY_NOUNS.has(noun) || !isSortNoun(noun, query)) return [];
  // With no article, the noun after a verb is its object: "Search settings".
  if (LEADS_TO_OBJECT.has(label.toLowerCase())) return [];
  if (!query.isDescription && isVerb(wordingOf(label).keys.join(' '))) return [];
  return matchName(layout, { ...query, wanted: wantedOf(label, false) })
    .filter(
      ({ score, subject }) => (query.isDescription || score >= GRADE.begins - 2) && mayTakeTaps(layout, query, subject),
    )
    .filter(
      ({ element }) =>
        wordingOf(labelOf(element).split('\n')[0] ?? '').words.length <= wordingOf(label).words.length + 3,
    )
    .map((match) => ({ ...match, score: Math.min(match.score, GRADE.icon) }));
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

/** The best of the matches, as no better than a paraphrase that leaves a word out. */
function asParaphrase(matches: Match[]): Match[] {
  const best = matches.reduce((most, { score }) => Math.max(most, score), 0);
  return matches.flatMap((match) =>
    match.score < best - MARGIN ? [] : { ...match, score: Math.min(match.score, GRADE.paraphrase - DOUBT) },
  );
}

/** "Change the date", "Start the fasting timer", "Repeat every month": the verb is no more than a tap on its object. */
function matchObject(layout: Layout, { wanted, roles, purpose }: NameQuery): Match[] {
  const [, verb = '', article, object = ''] = VERB_AND_OBJECT.exec(wanted.text) ?? [];
  const [key = ''] = wordingOf(verb).keys;
  if (purpose !== 'tap' || roles || !key || (key === 'show' && !article)) return [];
  // "Start Workout" may be a label that is not there, but what is played has a title.
  const isTitled = !article && /^\p{Lu}/u.test(object);
  if (isTitled && !PLAYING_VERBS.has(key)) return [];
  if (/^(all|more|less|everything)$/i.test(object)) return [];
  const isChange = CHANGING_VERBS.has(key);
  const isUse = USING_VERBS.has(key) || (key === 'confirm' && /^\S+ing\b/.test(object));
  const isMaking = MAKING_VERBS.has(key) && (article === 'a' || article === 'an');
  // Under "Repeat" or "Sort by", each choice is a way to do that.
  const isTopic = !isChange && !isUse && !isMaking && layout.elements.some(isChoice) && topicOf(layout).has(key);
  if (!isChange && !isUse && !isMaking && !isTopic) return [];

  const query: NameQuery = {
    wanted: wantedOf(object, false),
    roles: undefined,
    purpose: isChange ? 'set' : 'tap',
    isDescription: article !== undefined,
  };
  const tabs = isUse ? [] : unmarkedTabs(layout);
  const isFit = ({ subject, score }: Match): boolean => {
    const isControl = layout.hidesControls || layout.ownerOf(subject) === subject;
    if (!isControl || subject.role === 'field' || (!isUse && (subject.role === 'tab' || tabs.includes(subject))))
      return false;
    if (isTitled) return score >= GRADE.headline && layout.labelsIn(subject) > 2;
    if (isTopic) return score >= GRADE.sameMeaning && isChoice(subject);
    if (!isMaking)
      return article !== undefined || score >= GRADE.sameMeaning - (isChange ? COST.unfit : 0) || key === 'confirm';
    const isOffered = topicOf(layout).has(key) || !isListed(layout, subject);
    return isOffered && subject.role !== 'link' && score >= GRADE.headline - (layout.hidesControls ? COST.inert : 0);
  };
  const named = matchName(layout, query).filter(isFit);
  if (named.length > 0) return named;
  const described = isUse ? [...matchCategory(layout, query), ...matchBeforeNoun(layout, query)] : [];
  const others = [...described, ...matchParaphrase(layout, { ...query, purpose: 'choose' })].filter(isFit);
  return others.length === 0 && isChange ? matchShownValue(layout, { ...query, purpose }) : others;
}

/** "Start the Food lesson", "Play the second track": the object as a phrase of its own, where using it is tapping it. */
export function usedThing({ wanted, roles, purpose }: NameQuery): Filled<Target> | undefined {
  const [, verb = '', article, object] = VERB_AND_OBJECT.exec(wanted.text) ?? [];
  const isUse = !wanted.exact && !roles && purpose === 'tap' && USING_VERBS.has(wordingOf(verb).keys[0] ?? '');
  const target = isUse && article === 'the' ? parseTarget(tokenize(`the ${object}`)) : undefined;
  const rows = target?.readings.filter((reading) => reading.roles?.[0] === 'row' && (reading.name ?? reading.ordinal));
  return target && rows?.length ? fill({ ...target, readings: rows }, () => '') : undefined;
}

/** A switch or a slider that has no words beside it goes by the title of the tile that it is in. */
function matchUnderTitle(layout: Layout, query: NameQuery): Match[] {
  const [role] = query.roles ?? [];
  const isSlid = role === 'slider' || (query.purpose === 'set' && !role);
  if (!isSlid && query.purpose !== 'toggle' && role !== 'switch') return [];
  const isUnnamed = (input: Element): boolean =>
    (isSlid ? input.role === 'slider' : isToggle(input)) &&
    !input.name &&
    !captionsOf(layout, input, true).some(
      ({ name, bounds }) => /\p{L}/u.test(name) && onSameLine(bounds, input.bounds),
    );
  return matchName(layout, { wanted: query.wanted, roles: undefined, purpose: 'read' }).flatMap(
    ({ element, score }) => {
      const isUnder = ({ bounds }: Element): boolean =>
        liesToward(bounds, 'down', element.bounds) &&
        inSameColumn(bounds, element.bounds) &&
        gapBetween(bounds, element.bounds) < 4 * heightOf(element.bounds);
      const input = layout.elements
        .slice(element.index, element.index + CAPTION_REACH)
        .find((other) => isInput(other) && isUnder(other));
      return input && isUnnamed(input) && !layout.ownerOf(element) ? { element: input, subject: input, score } : [];
    },
  );
}

/** "Sign in with Google", "Export as PDF": the screen speaks of the deed, and the button names only the way to do it. */
function matchMeans(layout: Layout, query: NameQuery): Match[] {
  const [, ...parts] = VERB_AND_MEANS.exec(query.wanted.text) ?? [];
  const [verb, means] = parts.filter(Boolean);
  if (!verb || !means) return [];
  const deeds = SIGN_IN.test(verb) ? ['sign in', 'with', 'sign up'] : isVerb(wordingOf(verb).keys[0]) ? [verb] : [];
  // Picking a card does not pay with it.
  if (GRAVE_VERBS.has(verb.toLowerCase()) || !deeds.some((deed) => mentions(layout, deed))) return [];
  return [means, `your ${means}`]
    .flatMap((name) => matchName(layout, { ...query, wanted: wantedOf(name, true) }))
    .filter(({ score, subject }) => score >= GRADE.headline && !isEntry(subject) && subject.role !== 'tab');
}

/** "June 23", where the control has a text for each word. */
function matchJoined(layout: Layout, { wanted, roles, purpose }: NameQuery): Match[] {
  if (wanted.stems.length < 2 || purpose === 'type') return [];
  return layout.elements.flatMap((control) => {
    const count = layout.labelsIn(control);
    if (count < 2 || count > MOST_JOINED || layout.ownerOf(control) !== control) return [];
    const label = layout.subtreeOf(control).filter(isWording).map(labelOf).join(' ');
    const grade = gradeLabel(wanted, label, 'control');
    return (grade >= GRADE.begins && castAs(layout, control, grade, roles, purpose)) || [];
  });
}

/** "The cardiologist, Dr. Green". */
function matchAfterNoun(layout: Layout, query: NameQuery): Match[] {
  const [, label] = NOUN_AND_LABEL.exec(query.wanted.text) ?? [];
  const matches = label ? matchName(layout, { ...query, wanted: wantedOf(label, true) }) : [];
  return matches.filter(({ subject }) => isListed(layout, subject) || layout.ownerOf(subject) === subject);
}

/** "The KJV translation": a whole label, or words of a listed row, and then a word for what it is. */
function matchBeforeNoun(layout: Layout, query: NameQuery): Match[] {
  const [, label, noun = ''] = LABEL_AND_NOUN.exec(query.wanted.text) ?? [];
  const [key = ''] = wordingOf(noun).keys;
  if (!label || !query.isDescription || query.roles || kindOf(noun)) return [];
  if (DETAIL_NOUNS.has(key) || ACTION_VERBS.has(key) || isWeighty(key)) return [];
  if (/^\p{Ll}/u.test(label)) return matchChoice(layout, query, label, key);
  const wanted = wantedOf(label, true);
  const whole = matchName(layout, { ...query, wanted }).filter(
    ({ score, subject }) =>
      score >= GRADE.sameMeaning - 2 && subject.role !== 'heading' && mayTakeTaps(layout, query, subject),
  );
  if (whole.length > 0 || !/^\p{Lu}/u.test(label)) return whole;
  return matchName(layout, { ...query, wanted, roles: ['row'] }).filter(
    ({ subject }) => seriesWith(layout, rowOf(layout, subject) ?? subject)?.isBar === false,
  );
}

/** "The rain sound": one of several like choices, and a word for what they all are. */
function matchChoice(layout: Layout, query: NameQuery, label: string, noun: string): Match[] {
  if (!CHOICE_NOUNS.has(noun) && !topicOf(layout).has(noun)) return [];
  const isOneOfSeveral = (control: Element): boolean =>
    layout.ownerOf(control) === control &&
    seriesWith(layout, control) !== undefined &&
    !isInNavigation(layout, control);
  return matchName(layout, { ...query, wanted: wantedOf(label, false) }).filter(
    ({ score, subject }) =>
      score >= (topicOf(layout).has(noun) ? GRADE.begins : GRADE.sameMeaning) && isOneOfSeveral(subject),
  );
}
