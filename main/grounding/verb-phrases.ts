// Names that begin with what is done, where the control says only what it is done to, or how.
import type { Element } from '../domain/screen.ts';
import type { Target } from '../domain/target.ts';
import { fill, type Filled } from '../domain/text.ts';
import { parseTarget } from '../language/targets.ts';
import { tokenize } from '../language/tokenize.ts';
import { unmarkedTabs } from './bars.ts';
import { COST, type Match } from './casting.ts';
import { isVerb } from './gaps.ts';
import { matchName, type NameQuery } from './labels.ts';
import { isEntry, isInput, isWording, labelOf, type Layout } from './layout.ts';
import { mentions } from './members.ts';
import { GRADE, wantedOf } from './names.ts';
import { matchBeforeNoun, matchCategory } from './noun-phrases.ts';
import { matchParaphrase } from './paraphrase.ts';
import { CHANGING_VERBS, GRAVE_VERBS, MAKING_VERBS, PLAYING_VERBS, USING_VERBS } from './paraphrases.ts';
import { matchShownValue } from './shown-values.ts';
import { isListed, topicOf } from './surroundings.ts';
import { wordingOf } from './words.ts';

const VERB_AND_OBJECT = /^(\S+) (?:to )?(?:(the|this|my|an?) )?(.+)$/;
const SIGN_IN = /^((log|sign) ?(in|up)|continue|register)$/i;
const VERB_AND_MEANS =
  /^(?:(\S+(?: in| up)?) (?:with|using|via|by)|(share|post) (?:to|on)|(export|download|view) as) (?:(?:the|my|your|an?) )?(.+)$/i;

const isChoice = ({ role }: Element): boolean => role === 'option' || role === 'radio';

/** "Place order" neither shows the order nor changes it. */
function doesOtherDeed(layout: Layout, control: Element, object: string): boolean {
  const [deed = '', thing] = wordingOf(labelOf(layout.subtreeOf(control).find(isWording) ?? control)).stems;
  const isMild = [CHANGING_VERBS, USING_VERBS, MAKING_VERBS].some((verbs) => verbs.has(deed)) || deed === 'edit';
  return thing !== undefined && !isInput(control) && isVerb(deed) && !isMild && !wordingOf(object).stems.includes(deed);
}

/** "Change the date", "Start the fasting timer", "Repeat every month": the verb is no more than a tap on its object. */
export function matchObject(layout: Layout, { wanted, roles, purpose }: NameQuery): Match[] {
  const [, verb = '', article, object = ''] = VERB_AND_OBJECT.exec(wanted.text) ?? [];
  const [key = ''] = wordingOf(verb).keys;
  if (purpose !== 'tap' || roles || !key || (key === 'show' && !article)) return [];
  // "Start Workout" may be a label that is not there, but what is played has a title.
  const isTitled = !article && /^\p{Lu}/u.test(object);
  if (isTitled && !PLAYING_VERBS.has(key)) return [];
  if (/^(all|more|less|everything)$/i.test(object)) return [];
  const isChange = CHANGING_VERBS.has(key);
  // To start a sale is to make a new one.
  const isUse =
    (USING_VERBS.has(key) && !/^(start|begin) an? /i.test(wanted.text)) ||
    (key === 'confirm' && /^\S+ing\b/.test(object));
  const isMaking = MAKING_VERBS.has(key) && (article === 'a' || article === 'an');
  // Under "Repeat" or "Sort by", each choice is a way to do that.
  const isTopic = !isChange && !isUse && !isMaking && layout.elements.some(isChoice) && topicOf(layout).has(key);
  if (!isChange && !isUse && !isMaking && !isTopic) return [];

  const query: NameQuery = {
    // A tap on the avatar that leads to Profile changes no picture.
    wanted: {
      ...wantedOf(object, false),
      ...(isChange && /\b(picture|photo|avatar)$/.test(object) && { meanings: [], pictures: [] }),
    },
    roles: undefined,
    purpose: isChange ? 'set' : 'tap',
    isDescription: article !== undefined,
  };
  const tabs = isUse ? [] : unmarkedTabs(layout);
  const isFit = ({ element, subject, score }: Match): boolean => {
    const isTitle = element.role === 'heading' && layout.screen.platform !== 'web';
    // Neither the word Password over a field nor a remark under it shows anything.
    const isCaption =
      !isChange &&
      !layout.ownerOf(subject) &&
      layout.elements.slice(Math.max(0, subject.index - 2), subject.index + 3).some(isEntry);
    const isControl = !isTitle && !isCaption && (layout.hidesControls || layout.ownerOf(subject) === subject);
    if (!isControl || subject.role === 'field' || (!isUse && (subject.role === 'tab' || tabs.includes(subject))))
      return false;
    if (/^(change|set|show|see|view|check)$/.test(key) && doesOtherDeed(layout, subject, object)) return false;
    if (isTitled) return score >= GRADE.headline && layout.labelsIn(subject) > 1;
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

/** "Sign in with Google", "Export as PDF": the screen speaks of the deed, and the button names only the way to do it. */
export function matchMeans(layout: Layout, query: NameQuery): Match[] {
  const [, ...parts] = VERB_AND_MEANS.exec(query.wanted.text) ?? [];
  const [verb, means] = parts.filter(Boolean);
  if (!verb || !means) return [];
  const deeds = SIGN_IN.test(verb) ? ['sign in', 'with', 'sign up'] : isVerb(wordingOf(verb).keys[0]) ? [verb] : [];
  // Picking a card does not pay with it.
  if (GRAVE_VERBS.has(verb.toLowerCase()) || !deeds.some((deed) => mentions(layout, deed))) return [];
  // Nor does ticking Email send anything, although it does sort or filter.
  const isChoosing = /^(sort|filter|search|view)$/i.test(verb);
  return [means, `your ${means}`]
    .flatMap((name) => matchName(layout, { ...query, wanted: wantedOf(name, true) }))
    .filter(
      ({ score, subject }) =>
        score >= GRADE.headline && !(isChoosing ? isEntry : isInput)(subject) && subject.role !== 'tab',
    );
}
