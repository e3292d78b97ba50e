// The nouns by which people speak of what is listed.
import { CONTENT_NOUNS } from '../../../language/target-lexicon.ts';
import { set } from '../../vocabulary.ts';

/** Nouns for anything that is listed. */
export const ANY_THING = set('item row entry card line tile one thing element record result');
export const CHOICES = set('option choice suggestion filter chip tag pill');
export const PANELS = set('section panel accordion question faq answer group category');
export const BUBBLES = set('message bubble reply text');
/** Before a noun, they say where things are listed, not which of them are meant. */
export const IDLE = set(
  'chat search list table grid data accordion form input validation visible displayed shown listed matching individual separate different small little',
);

export function singularOf(noun: string): string {
  const irregular = { people: 'person', children: 'child', movies: 'movie', cookies: 'cookie', statuses: 'status' }[
    noun
  ];
  return irregular ?? noun.replace(/ies$/, 'y').replace(/(?<=ss|x|ch|sh)es$|(?<!s|u)s$/, '');
}

export const isCommonNoun = (noun: string): boolean => ANY_THING.has(noun) || CONTENT_NOUNS.has(noun);

/** "Order: #1042" stands for its whole row, where "Country: Peru" and "Budget: $5" are one value of it. */
export const namesRow = (noun: string, value: string): boolean =>
  isCommonNoun(headOf(noun)) && /^#?[\w-]*\d[\w-]*$/.test(value);

/** Nouns that apps and people use for the same things. */
const KIN = [
  'message email mail conversation chat thread inbox reply comment',
  'user person contact member friend customer employee people team',
  'transaction payment expense transfer activity bill invoice order purchase history',
  'task todo reminder',
  'booking trip reservation appointment event',
  'file document folder',
  'article post story news feed',
  'song track episode recording album',
  'recipe dish meal',
].map((nouns) => nouns.split(' '));

export const kinOf = (noun: string): string[] => KIN.find((nouns) => nouns.includes(noun)) ?? [noun];

/** For any other noun, there is no telling what else an app may call it. */
export const isKinKnown = (noun: string): boolean => kinOf(noun).length > 1;

/** The last word of a phrase, in the singular. */
export const headOf = (phrase: string): string => singularOf(phrase.toLowerCase().split(' ').at(-1) ?? '');
