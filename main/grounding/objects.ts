// A deed is done to one thing: "Close the comments" is not done by Close Friends, however well the verb fits.
import type { Element, Screen } from '../domain/screen.ts';
import type { Reading, Relation } from '../domain/target.ts';
import type { Filled } from '../domain/text.ts';
import { kindOf } from '../language/target-nouns.ts';
import { isInNavigation } from './bars.ts';
import { titleOf } from './context.ts';
import { isVerb } from './gaps.ts';
import type { Layout } from './layout.ts';
import { rowOf } from './members.ts';
import { isKin, overlapOf } from './overlap.ts';
import { GRAMMAR_WORDS } from './related/verbs.ts';
import { isListed } from './surroundings.ts';
import { set } from './vocabulary.ts';
import { type Wording, wordingOf } from './words.ts';

/** Objects that stand for whatever is at hand, or only say in what form. */
const ANYTHING = set(`item entry change form detail info data selection selected all page screen step dialog modal popup
  sheet drawer panel window menu banner toast alert button app anyway more up out again pdf csv excel zip file copy`);

const OF_COLLECTION =
  /^(\S+) (?:next to )?(?:the|this|my) (playlist|list|album|folder|collection|queue|group|board|cart|basket)$/;
const ACCEPTS_TERMS = /^accept (the |all )?(privacy (policy|notice)|terms( .+)?|cookies)$/i;
const TERMS =
  /terms|conditions|privacy|polic(y|ies)|cookie|consent|agree|\bi accept|licen[cs]e|eula|legal|\bdata\b|tracking/i;
const ASKS = /^(how|why|when|should|please)\b/i;
const MOST_PARTS = 12;
const PERSON = / (this|the) (profile|person|user|contact|member|channel|creator)$/;

/** What the words after a leading verb say that it is done to. Empty if they leave that open. */
function objectOf(text: string): string[] {
  const [deed = ''] = text.split(/\n|[,(.:]| (?:and|&|or) /i);
  const { keys, stems, words } = wordingOf(deed);
  const isDeed = words[0] === stems[0] && [keys[0], stems[0]].some(isVerb);
  return isDeed
    ? stems.slice(1).filter((word) => /^\p{L}+$/u.test(word) && !GRAMMAR_WORDS.has(word) && !ANYTHING.has(word))
    : [];
}

/** "Skip this profile" is Skip Ann on the screen that is about Ann, and the channel may go by its handle. */
export function isAboutPerson(layout: Layout, phrase: string, title: string): boolean {
  const [, name] = PERSON.test(phrase)
    ? (/^\S+ (?:to )?(@\S+|\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?)$/u.exec(title) ?? [])
    : [];
  if (!name || name.startsWith('@')) return name !== undefined;
  const isTitle = (text: Element): boolean => text.name === name && !layout.ownerOf(text);
  const isOwner = (text: Element): boolean => text.name.startsWith(`${name}'s `);
  return (
    layout.elements.some(isOwner) ||
    (!kindOf(name.toLowerCase()) &&
      layout.elements.some((text) => isTitle(text) && text.bounds[1] < layout.screen.size.height / 6))
  );
}

/** "The comments" may be any list, and so says of no row that it is the one. */
const isAnyList = ({ anchor }: Filled<Relation>): boolean =>
  anchor.kind === 'phrase' &&
  anchor.readings.some(
    ({ noun, name, ordinal, relations }) => noun && !noun.includes(' ') && !name && !ordinal && !relations,
  );

/** Whether the rest of the phrase says where the control is, or what kind it is, and not what it acts on. */
const isPlaced = ({ relations, regions, ordinal, roles, noun }: Filled<Reading>): boolean =>
  relations ? !relations.every(isAnyList) : (regions ?? ordinal ?? (noun ? undefined : roles)) !== undefined;

/** The Remove of a song does not remove the playlist, unless playlists are what is listed. */
function isOfOneMember(layout: Layout, phrase: string, control: Element): boolean {
  const [, verb = '', whole] = OF_COLLECTION.exec(phrase) ?? [];
  const row = whole && isListed(layout, control) ? rowOf(layout, control) : undefined;
  if (!row || wordingOf(titleOf(layout, control)).keys.join() !== wordingOf(verb).keys.join()) return false;
  const says = (word: string | undefined) => (part: Element) => wordingOf(part.name).words.includes(word ?? '');
  return !layout.subtreeOf(row).some(says(whole)) && !layout.elements.some(says(`${whole}s`));
}

/** "How to cancel the lease" cancels nothing. */
function onlyAsks(texts: string[], { keys: [verb = ''], words }: Wording): boolean {
  const withVerb = texts.filter((text) => wordingOf(text).keys.includes(verb));
  return words.length > 2 && withVerb.length > 0 && withVerb.every((text) => ASKS.test(text));
}

/** An invitation's Accept agrees to no terms. Those are named on the screen that asks for them. */
export const speaksOfTerms = ({ elements }: Screen): boolean => elements.some(({ name }) => TERMS.test(name));

type ObjectTest = (reading: Filled<Reading>, control: Element) => boolean;

/** A test for controls that do a deed to something else than the phrase says. Undefined if it names no object. */
export function otherObjectTest(layout: Layout, phrase: string): ObjectTest | undefined {
  const saidObject = objectOf(phrase).join();
  if (!saidObject) return undefined;
  if (ACCEPTS_TERMS.test(phrase) && !speaksOfTerms(layout.screen)) return () => true;
  const said = wordingOf(phrase);
  return (reading, control) => {
    if (isOfOneMember(layout, phrase, control)) return true;
    const texts = layout.subtreeOf(control, MOST_PARTS).map(({ name }) => name);
    if (
      !reading.roles &&
      !reading.noun &&
      control.role !== 'button' &&
      /^\p{Lu}/u.test(phrase) &&
      onlyAsks(texts, said)
    )
      return true;
    // Outside a list, no row says what a button is for.
    const isOfNoRow =
      reading.relations?.every(({ kind }) => kind === 'row') === true && !reading.roles && !isListed(layout, control);
    if (isPlaced(reading) && !isOfNoRow) return false;
    const title = titleOf(layout, control);
    const object = objectOf(title);
    const label = wordingOf(title);
    const isShared = (['keys', 'stems'] as const).some((form) => {
      const shared = overlapOf(said[form], label[form], form).label;
      return shared.length === 1 ? shared[0] : shared.slice(1).includes(true);
    });
    // The Log tab logs no mood.
    if (object.length === 0)
      return (
        (said.words[1] === 'my' || isOfNoRow) &&
        isInNavigation(layout, control) &&
        overlapOf(said.stems.slice(0, 1), label.stems, 'stems').label.every(Boolean)
      );
    return (
      !isShared &&
      !isAboutPerson(layout, phrase, title) &&
      !texts.some((text) => objectOf(text).join() === saidObject) &&
      !object.some((word) => said.stems.some((other) => isKin(word, other)))
    );
  };
}
