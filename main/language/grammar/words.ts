import { describeSlot, isSlot } from '../../domain/text.ts';
import type { Text } from '../../domain/text.ts';
import type { Token } from '../token.ts';
import { thirdPersonOf } from './pattern.ts';

export type Tokens = readonly Token[];

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export const ARTICLES = wordSet('the a an my your their his her its our this that');

export const PREPOSITIONS = wordSet(
  'in into inside within on onto at to from of for with by under over above below beside near as containing named called',
);

export const AUXILIARIES =
  wordSet(`is are am was were be been should must shall will can cannot does do did has have not never
  isn't aren't wasn't doesn't don't shouldn't won't can't`);

export const FIELD_NOUNS = wordSet('field box input textbox textfield textarea area bar editor searchbox searchbar');

export const CHOOSER_NOUNS = wordSet('dropdown drop-down picker selector select spinner combobox combo wheel');

export const TOGGLE_NOUNS = wordSet('checkbox check-box tickbox box switch toggle radio');

/** Nouns that end the name of a control, so that what follows is no part of its label. */
export const CONTROL_NOUNS: ReadonlySet<string> = new Set([
  ...FIELD_NOUNS,
  ...CHOOSER_NOUNS,
  ...TOGGLE_NOUNS,
  ...wordSet('button btn link icon tab option slider row card item menu image heading label chip dialog section arrow'),
]);

/** Nouns for a piece of data: "Enter email" names what to enter, and "the status is pending" compares one. */
export const DATA_NOUNS =
  wordSet(`email e-mail address password passcode pin code otp token username user name surname phone number
  credentials details data information info value text title subtitle description note notes comment message query term keyword search
  url link date time amount price total subtotal quantity qty count counter badge balance status state city country zip postcode id
  characters chars digits pattern label heading header result role type language size color colour placeholder
  priority category brand tag currency gender age weight height subject company cvv cvc expiry destination origin units bio nickname duration frequency theme`);

/** Words that describe a thing without saying which it is, or what it should be. */
export const VAGUE_WORDS =
  wordSet(`correct correctly incorrect wrong right proper properly valid invalid appropriate appropriately
  expected relevant accurate consistent same different good fine ok okay nice nicely well normal normally everything anything something
  nothing all any some several every each various multiple other another random existing look looks work works working broken
  responsive aligned centered centred readable sorted filtered able unchanged`);

/** Verbs that hardly ever stand in a label with words after them, so they begin a new clause. */
export const PLAIN_VERBS =
  wordSet(`tap click press touch hit double-tap double-click right-click long-press hover type enter input re-enter retype
  fill select choose pick uncheck untick tick toggle scroll swipe drag wait verify assert ensure expect validate navigate go append`);

/** The other verbs that begin a command. "Save and continue" or "Review and place order" may be one label. */
const LABEL_VERBS =
  wordSet(`accept access acknowledge activate add adjust agree allow apply approve archive attach attempt authenticate
  background browse buy cancel capture change check checkout clear close collapse complete confirm continue copy create deactivate decline
  decrease delete deny deselect disable discard dismiss do double download edit empty enable erase execute exit expand extract fetch find
  finish flip focus force get give grant head hide hold increase insert install invite keep kill launch leave like load log login logout
  long look make mark minimize minimise move note observe open pause pay paste place filter play subscribe populate proceed provide publish pull push put quit
  read record refresh register reject relaunch reload remember remove rename reopen repeat replace reply reset restart resume retrieve
  retry return revoke rotate run save scan search send set share sign skip sleep slide sort start stop store submit switch take terminate
  trigger try turn undo post follow introduce goto nav dblclick pop raise reduce lower increment decrement bump unselect specify supply overwrite modify wipe locate opt unfold update upload use view visit write
  ask drill dig dive include exclude stick jot narrow restrict refine inspect examine explore carry shut describe categorize reassign flick crank begin bring`);

/** Verbs that apps put on controls. Many are nouns too, so they alone do not show that a clause is a command. */
export const DEED_VERBS =
  wordSet(`accept acknowledge add approve archive assign block book bookmark buy call cancel change claim clear clone
  close compare compose connect convert copy create decline delete deposit discard disconnect dismiss dislike donate download downgrade
  duplicate edit email empty end enroll export favorite favourite finish flag forward generate hide ignore import install invite join
  leave like link load lock log manage merge message mute order pair pause pay pin place play post postpone preview print publish
  purchase rate react reactivate rebook record redeem redo refresh refund regenerate reject remove rename renew reopen reorder repeat
  reply report repost request reschedule resend reserve reset resolve restart restore resume retake retry retweet reveal revert review
  revoke save scan schedule send share show shuffle skip snooze star start stop submit subscribe suspend sync take track transfer
  translate trash unarchive unassign unblock undo unfavorite unflag unfollow unhide uninstall unlike unlink unlock unmute unpin unpublish
  unstar unsubscribe update upgrade browse contact crop filter give grant kill switch use upvote downvote vote watch withdraw write zoom`);

const VERBS = new Set([...PLAIN_VERBS, ...LABEL_VERBS]);

const IRREGULAR = { chose: 'choose', chosen: 'choose', went: 'go', wrote: 'write', written: 'write', sent: 'send' };

const BASE_FORMS = new Map([
  ...[...DEED_VERBS, ...VERBS].flatMap((verb) => inflectionsOf(verb).map((form) => [form, verb] as const)),
  ...Object.entries(IRREGULAR),
]);

function inflectionsOf(verb: string): string[] {
  const stems = [verb.replace(/e$/, ''), verb + verb.slice(-1)];
  return [verb, thirdPersonOf(verb), ...stems.flatMap((stem) => [`${stem}ed`, `${stem}ing`])];
}

/** "tap" for taps, tapped and tapping. Undefined for what is no verb of a command. */
export function baseVerbOf(token: Token | undefined): string | undefined {
  return BASE_FORMS.get(keyOf(token));
}

export function isVerb(token: Token | undefined): boolean {
  return VERBS.has(keyOf(token));
}

/** What patterns compare. Quotes, slots and hooks get keys that no word of the lexicon has. */
export function keyOf(token: Token | undefined): string {
  switch (token?.kind) {
    case undefined:
      return '';
    case 'word':
      return token.norm;
    case 'mark':
      return token.raw;
    case 'quote':
      return quoteKeyOf(token.text);
    case 'slot':
      return ` ${describeSlot(token.slot)}`;
    case 'hook':
      return ` hook ${token.name}`;
  }
}

/** A clause asks for its keys dozens of times, and a string that is built anew must be hashed anew. */
const quoteKeys = new WeakMap<Text, string>();

function quoteKeyOf(text: Text): string {
  let key = quoteKeys.get(text);
  if (key === undefined) quoteKeys.set(text, (key = ` "${spell(text)}"`));
  return key;
}

/** A text with its slots in words, never their values. */
export function spell(text: Text): string {
  return text.parts.map((part) => (isSlot(part) ? describeSlot(part) : part.text)).join('');
}

export function isIn(words: ReadonlySet<string>, token: Token | undefined): boolean {
  return token?.kind === 'word' && words.has(token.norm);
}

/** The lists that `isAny` is given are written in the grammar, so there are only so many. */
const wordSets = new Map<string, ReadonlySet<string>>();

/** Whether the token is one of these words or marks, which are separated by spaces. */
export function isAny(token: Token | undefined, words: string): boolean {
  if (token?.kind !== 'word' && token?.kind !== 'mark') return false;
  let set = wordSets.get(words);
  if (!set) wordSets.set(words, (set = wordSet(words)));
  return set.has(keyOf(token));
}

export function isCapitalised(token: Token | undefined): boolean {
  return token?.kind === 'word' && /^\p{Lu}/u.test(token.raw);
}

/** In the set and written in lower case: "all" is a quantifier, but "All" may be a label. */
export function isPlainly(words: ReadonlySet<string>, token: Token | undefined): boolean {
  return isIn(words, token) && !isCapitalised(token);
}

export function isVerbatim(token: Token | undefined): boolean {
  return token?.kind === 'quote' || token?.kind === 'slot';
}

/** Whether a label cannot run on past this token. */
export function closesName(token: Token | undefined): boolean {
  return isVerbatim(token) || isPlainly(CONTROL_NOUNS, token) || keyOf(token) === 'it' || keyOf(token) === ')';
}

export function withoutArticle(tokens: Tokens): Tokens {
  return tokens.length > 1 && isPlainly(ARTICLES, tokens[0]) ? tokens.slice(1) : tokens;
}

export function word(raw: string): Token {
  return { kind: 'word', raw, norm: raw.toLowerCase(), spaceBefore: true };
}

/** Cuts at each run of tokens that `isSeparator` picks. */
export function splitAt(tokens: Tokens, isSeparator: (token: Token) => boolean): Token[][] {
  const groups: Token[][] = [[]];
  for (const token of tokens) {
    if (isSeparator(token)) groups.push([]);
    else groups.at(-1)?.push(token);
  }
  return groups.filter((group) => group.length > 0);
}

const LIST_SEPARATORS = wordSet(', and &');

export function isListSeparator(token: Token): boolean {
  return LIST_SEPARATORS.has(keyOf(token));
}

/** What began a sentence or a remark may now stand in the middle of one. */
export const spaced = (tokens: Tokens = []): Tokens =>
  tokens.map((token, at) => (at === 0 ? { ...token, spaceBefore: true } : token));
