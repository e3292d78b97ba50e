// Noun phrases in their place in a sentence. Their inner grammar is in ../targets.ts.
import type { PhraseTarget, Reading, Relation, Target } from '../../domain/target.ts';
import { parseTarget } from '../targets.ts';
import { textOf } from '../token.ts';
import type { Token } from '../token.ts';
import { textTarget } from './discourse.ts';
import type { Discourse } from './discourse.ts';
import { fits } from './rule.ts';
import { readReference, savedValue, wasEntered } from './values.ts';
import {
  ARTICLES,
  AUXILIARIES,
  CONTROL_NOUNS,
  DEED_VERBS,
  FIELD_NOUNS,
  PLAIN_VERBS,
  PREPOSITIONS,
  VAGUE_WORDS,
  baseVerbOf,
  closesName,
  isAny,
  isCapitalised,
  isIn,
  isListSeparator,
  isPlainly,
  isVerb,
  isVerbatim,
  keyOf,
  splitAt,
  withoutArticle,
  spaced,
  word,
  wordSet,
} from './words.ts';
import type { Tokens } from './words.ts';

const QUANTIFIERS = wordSet(
  'any some several every each multiple another many them everything anything something anywhere somewhere both',
);
const SUBORDINATORS = wordSet('when if unless while until once without by using because so or except after before');
const MAX_NAME_WORDS = 24;
/** In tokens, with the brackets. "Inbox (3)" and "Phone (not required)" are labels. */
const LONGEST_BRACKETED_LABEL = 6;

const isIt = fits('it | that | this | (that | this) (one | field | button | item | element)');

const isInterval = fits('every [{words}] (minute~ | hour~ | day~ | weekday | week~ | month~ | year~)');

const isBareControl = fits('(the | a) (button | link | icon | option | switch | toggle | checkbox)');

/** What an action is aimed at. */
export function readTarget(tokens: Tokens, discourse: Discourse): Target | undefined {
  if (isIt(tokens)) return discourse.target;
  const isInIt = tokens.length > 2 && isAny(tokens.at(-1), 'it') && isAny(tokens.at(-2), 'in inside within');
  const thing = keyOf(tokens[0]) === 'its' ? [word('the'), ...tokens.slice(1)] : isInIt && tokens.slice(0, -2);
  const owner = thing && (discourse.topic ?? discourse.target);
  const owned = owner && readTarget(thing, discourse);
  if (owned) return withRelation(owned, { kind: 'row', anchor: owner });
  const remarkAt = findRemark(tokens);
  if (remarkAt > 0 && (closesName(tokens[remarkAt - 1]) || tokens.length - remarkAt > LONGEST_BRACKETED_LABEL))
    return withRemark(tokens, remarkAt, discourse);
  const tailAt = findTail(tokens);
  if (tailAt < 0) return orInRow(readPhrase(tokens, discourse), tokens, remarkAt, discourse);
  const short = readTarget(tokens.slice(0, tailAt), discourse);
  // In "the link to create an account", the purpose is all that tells which.
  const isNamed = closesName(tokens[tailAt - 1]) && !isBareControl(tokens.slice(0, tailAt));
  if (isNamed || short?.kind !== 'phrase') return short;
  // "Sign in to continue" and "Try again" may be whole labels, so those readings come first.
  const whole = readPhrase(tokens, discourse);
  return whole ? { ...whole, readings: [...whole.readings, ...short.readings] } : short;
}

/** "Edit (Ann Lee)" may be a label, or the Edit of her row. */
function orInRow(
  whole: PhraseTarget | undefined,
  tokens: Tokens,
  remarkAt: number,
  discourse: Discourse,
): Target | undefined {
  const remark = tokens.slice(remarkAt + 1, -1);
  if (!whole || remarkAt < 1 || !isCapitalised(remark[0])) return whole;
  return { ...whole, readings: [...whole.readings, ...readingsInRow(tokens.slice(0, remarkAt), remark, discourse)] };
}

const readingsInRow = (thing: Tokens, row: Tokens, discourse: Discourse): Reading[] =>
  readPhrase([...thing, word('for'), ...row], discourse)?.readings.filter(({ relations }) => relations) ?? [];

/** Where a closing remark in brackets starts; -1 if there is none, or if it may be a command or a claim of its own. */
export function findRemark(tokens: Tokens): number {
  const at = isAny(tokens.at(-1), ')') ? tokens.findLastIndex((token) => isAny(token, '(')) : -1;
  const words = tokens.slice(at + 1);
  return isVerb(words[0]) ||
    words.some((token) => isIn(AUXILIARIES, token) || isAny(token, 'if unless times twice') || token.kind === 'hook')
    ? -1
    : at;
}

const PARTS_OF_A_SCREEN = new Set([...CONTROL_NOUNS, ...wordSet('section sidebar nav navigation header footer cta')]);

/** `"Edit" (top right)`: the remark is used if it says where to look. */
function withRemark(tokens: Tokens, at: number, discourse: Discourse): Target | undefined {
  const head = tokens.slice(0, at);
  const remark = spaced(tokens.slice(at + 1, -1));
  const saysWhere = isIn(PREPOSITIONS, remark[0]) || isAny(remark[0], 'next');
  if (saysWhere) return readTarget([...head, ...remark], discourse);
  // `"Edit" (the second one)`.
  const ordinal = withoutArticle(remark).filter((token) => !isAny(token, 'one'));
  if (ordinal.length === 1 && isAny(ordinal[0], 'first second third fourth fifth last 1st 2nd 3rd'))
    return readTarget([word('the'), word(keyOf(ordinal[0])), ...withoutArticle(head)], discourse);
  if (isAny(remark[0], 'top bottom upper lower')) return readTarget([...head, word('at'), ...remark], discourse);
  const bare = readTarget(head, discourse);
  const isName = (isCapitalised(remark[0]) || isVerbatim(remark[0])) && !isIn(PARTS_OF_A_SCREEN, remark.at(-1));
  if (bare?.kind !== 'phrase' || !isName) return bare;
  // `"Delete" (Milk)` is not the Delete of whatever row is left.
  const unlisted = bare.readings.map((reading) =>
    reading.relations || reading.ordinal ? reading : { ...reading, isUnlisted: true },
  );
  return { ...bare, words: textOf(tokens), readings: [...readingsInRow(head, remark, discourse), ...unlisted] };
}

const PURPOSE_VERBS = wordSet('see load show display reveal bring begin reach list mark initiate');
const BARE_PURPOSES = wordSet(
  'confirm continue proceed submit save search close dismiss finish start begin enable apply',
);
const RELATION_WORDS = wordSet('next close right left adjacent');
const isInOrderTo = fits('in order to | so as to');
const isAside = fits(
  `again | once more | one more time | [,] please | as well | on the {words} (page | screen) | instead [of {words}] | rather than {words} | , not {words}
  | without (filling | entering | typing | selecting | choosing | ticking | checking | changing | making | accepting | completing | providing | uploading | picking | agreeing | touching) {words}
  | without (a | an | any) {words} | with (no | empty) {words} | with {words} [left] (blank | empty) | so [that] (@person | it | the) {words} | one last time | straight away`,
);
const isUnsaving = fits('without (saving | applying) [(it | them | anything | [the | my | any] changes)]');

/** Where words start that say why or how, and change nothing: "to open the menu", "again". -1 if there are none. */
export function findTail(tokens: Tokens): number {
  return tokens.findIndex((token, at) => {
    // "Scan Again" is a label.
    if (at === 0 || (isAny(token, 'again') && isCapitalised(token))) return false;
    if (isInOrderTo(tokens.slice(at, at + 3)) || (tokens.length - at <= 9 && isAside(tokens.slice(at)))) return true;
    // "Leave without saving" may be a label, but not "Leave the page without saving".
    if (isAny(token, 'without') && isUnsaving(tokens.slice(at)))
      return closesName(tokens[at - 1]) || tokens.slice(0, at).some((before) => isAny(before, 'the it back'));
    const verb = tokens[at + 1];
    if (
      keyOf(token) !== 'to' ||
      isCapitalised(verb) ||
      (at > 1 && isPlainly(RELATION_WORDS, tokens[at - 1]) && !isAny(tokens[0], 'swipe scroll slide drag'))
    )
      return false;
    // Were "Move to archive" missing, a button that says "Move" would be no substitute.
    const mayBeLabel =
      !closesName(tokens[at - 1]) &&
      ((at === 1 && isAny(tokens[0], 'go move how back add send') && isCapitalised(tokens[0]) && tokens.length <= 3) ||
        (at + 2 === tokens.length && !isIn(BARE_PURPOSES, verb)));
    const hasObject = closesName(tokens[at - 1]) || isIn(ARTICLES, tokens[at + 2]) || isAny(tokens[at + 2], 'it');
    return !mayBeLabel && (isVerb(verb) || isIn(PURPOSE_VERBS, verb) || (isIn(DEED_VERBS, verb) && hasObject));
  });
}

function readPhrase(tokens: Tokens, discourse: Discourse): PhraseTarget | undefined {
  if (tokens.length > MAX_NAME_WORDS || (isPlainly(QUANTIFIERS, tokens[0]) && !isInterval(tokens))) return undefined;
  if (tokens.some((token) => token.kind === 'hook') || hasCondition(tokens)) return undefined;
  const read = (words: Tokens): PhraseTarget | undefined =>
    parseTarget(words.map((token, at) => withReference(token, words[at - 1], words[at + 1], discourse)));
  const whole = read(tokens);
  const quoted = withBracketsAsQuotes(tokens);
  return whole && quoted ? { ...whole, readings: [...whole.readings, ...(read(quoted)?.readings ?? [])] } : whole;
}

/** Test plans write `[Save]` for "Save". */
function withBracketsAsQuotes(tokens: Tokens): Tokens | undefined {
  const [from, to] = ['[', ']'].map((mark) => tokens.findIndex((token) => keyOf(token) === mark));
  if (from === undefined || to === undefined || from < 0 || to < from + 2) return undefined;
  return tokens.toSpliced(from, to - from + 1, {
    kind: 'quote',
    text: textOf(tokens.slice(from + 1, to)),
    spaceBefore: true,
  });
}

/** "The Save button when the form is full" says more than where to tap. "Continue without saving" is a label. */
function hasCondition(tokens: Tokens): boolean {
  return tokens.some((token, at) => {
    if (isAny(token, 'and or') && closesName(tokens[at - 1])) return true;
    if (!isIn(SUBORDINATORS, token) || at === 0) return false;
    if (isAny(token, 'after before'))
      return (
        keyOf(tokens[at + 1]).endsWith('ing') && !isCapitalised(tokens[at + 1]) && Boolean(baseVerbOf(tokens[at + 1]))
      );
    return (
      closesName(tokens[at - 1]) ||
      isAny(token, 'if unless until') ||
      (isVerbatim(tokens[at + 1]) && isAny(token, 'when while once'))
    );
  });
}

/** `product_name` and "it" stand for a value in "Delete next to product_name", but not in "the product_name field". */
function withReference(
  token: Token,
  previous: Token | undefined,
  next: Token | undefined,
  discourse: Discourse,
): Token {
  const standsAlone = (!previous || isIn(PREPOSITIONS, previous)) && (!next || isIn(PREPOSITIONS, next));
  if (!standsAlone || token.kind !== 'word') return token;
  const named = /_|[a-z][A-Z]/.test(token.raw) ? savedValue([token], discourse) : undefined;
  const text = token.raw === 'it' && previous ? discourse.value : named;
  return text ? { kind: 'quote', text, spaceBefore: token.spaceBefore } : token;
}

/** "The Search field": a target that is plainly a field, which settles where the text before it ends. */
export function readField(tokens: Tokens, discourse: Discourse): Target | undefined {
  const nounAt = tokens.findIndex((token) => isIn(FIELD_NOUNS, token));
  const runsOn = tokens.slice(0, nounAt).some((token, at) => keyOf(token) === 'in' && keyOf(tokens[at + 1]) === 'the');
  return nounAt > 0 && !runsOn && keyOf(tokens[0]) === 'the' ? readTarget(tokens, discourse) : undefined;
}

const DANGLING = wordSet('that which who and or but , - : no only neither either disappears vanishes');
const isEmptySubject = fits('there | i | we | you | they | @page');

function startsWithCommand([verb, next]: Tokens): boolean {
  if (!isVerb(verb) || !next) return false;
  return isIn(ARTICLES, next) || isVerbatim(next) || (isIn(PLAIN_VERBS, verb) && !isIn(CONTROL_NOUNS, next));
}

/** A clause of its own, or no noun at all. A message may have a verb ("Email is required"), but has its capital too. */
function isRambling(tokens: Tokens): boolean {
  const unquoted = tokens.filter((token) => !isVerbatim(token));
  if (tokens.length === 1)
    return isPlainly(ARTICLES, tokens[0]) || (isPlainly(PLAIN_VERBS, tokens[0]) && !isAny(tokens[0], 'input type'));
  const hasClause = unquoted.some((token) => isPlainly(AUXILIARIES, token) || isAny(token, 'which whose when while'));
  const isMessage = isCapitalised(tokens[0]) && !unquoted.some((token) => isAny(token, 'that which whose'));
  const isRelative = tokens.some((token, at) => isAny(token, 'that which') && closesName(tokens[at - 1]));
  const isImpression =
    !isCapitalised(tokens[0]) && (isAny(tokens[0], 'it') || tokens.some((token) => isAny(token, 'looks seems feels')));
  const isAction =
    keyOf(tokens[0]).endsWith('ing') && PLAIN_VERBS.has(baseVerbOf(tokens[0]) ?? '') && !isCapitalised(tokens[0]);
  return (
    unquoted.length > 14 ||
    isAction ||
    isImpression ||
    isPlainly(PREPOSITIONS, tokens[0]) ||
    (hasClause && !isMessage && !isRelative)
  );
}

/** What a claim is about. Vague subjects, and words that belong to the predicate, are refused. */
export function readSubject(tokens: Tokens, discourse: Discourse): Target | undefined {
  if (isIt(tokens)) return discourse.target;
  const [first, second] = tokens;
  const last = tokens.at(-1);
  if (DANGLING.has(keyOf(last)) || isPlainly(AUXILIARIES, last) || isPlainly(DANGLING, first)) return undefined;
  if (isEmptySubject(tokens) || (startsWithCommand(tokens) && !isPlainly(CONTROL_NOUNS, last))) return undefined;
  const isQuantified =
    isIn(VAGUE_WORDS, first) && (!isCapitalised(first) || /^(every|any|no|some)thing$/.test(keyOf(first)));
  if (isQuantified || isRambling(tokens) || (isIn(ARTICLES, first) && isPlainly(VAGUE_WORDS, second))) return undefined;
  if (
    tokens.some(
      (token, at) =>
        closesName(tokens[at - 1]) && (isIn(AUXILIARIES, token) || isListSeparator(token) || isAny(token, 'or nor')),
    )
  )
    return undefined;
  return readPhrase(tokens, discourse);
}

const isTextNoun = fits('[@the] [exact] (text | word~ | string | phrase | label | value | {tone}) [:]');

/** What is said to be there or not: a subject, or a value such as a saved name. */
export function readThing(tokens: Tokens, discourse: Discourse): Target | undefined {
  if (isIt(tokens)) return discourse.topic;
  const quotes = tokens.filter(isVerbatim);
  const isIntroduced = quotes.length === 1 && isTextNoun(tokens.filter((token) => !isVerbatim(token)));
  const value = isIntroduced ? textOf(quotes) : readReference(tokens, discourse);
  if (value) return textTarget(value);
  return wasEntered(tokens, discourse) ? textTarget(textOf(tokens)) : readSubject(tokens, discourse);
}

/** The members of "A, B and C". `next` tells "Terms and Conditions is…" from "Milk and Eggs are…". */
export function membersOf(tokens: Tokens, next?: Token): Tokens[] {
  const members = splitAt(isAny(tokens[0], 'both') ? tokens.slice(1) : tokens, isListSeparator);
  const last = tokens.at(-1);
  const areClosed = members.slice(0, -1).every((member) => closesName(member.at(-1)));
  if (members.length < 2 || (keyOf(next) === 'is' && !areClosed)) return [tokens];
  const noun = singularOf(last);
  if (noun) {
    return members.map((member) => {
      if (member.at(-1) === last) return [...member.slice(0, -1), noun];
      return isIn(CONTROL_NOUNS, member.at(-1)) ? member : [...member, noun];
    });
  }
  // An article begins another thing: "the heading Hello and an Edit button".
  if (areClosed || members.every((member) => isPlainly(ARTICLES, member[0]))) return members;
  const hasConjunction = tokens.some((token) => keyOf(token) === 'and');
  return hasConjunction && (!isPlainly(CONTROL_NOUNS, last) || keyOf(next) === 'are') ? members : [tokens];
}

/** "Button" for "buttons". */
function singularOf(token: Token | undefined): Token | undefined {
  const singular = [keyOf(token).replace(/s$/, ''), keyOf(token).replace(/es$/, '')].find((stem) =>
    CONTROL_NOUNS.has(stem),
  );
  return singular && singular !== keyOf(token) && !isCapitalised(token) ? word(singular) : undefined;
}

export function everyOf<T>(items: (T | undefined)[]): T[] | undefined {
  return items.every((item) => item !== undefined) ? items : undefined;
}

export function withRelation(target: Target, relation: Relation | undefined): Target {
  if (!relation || target.kind !== 'phrase') return target;
  const relate = (reading: Reading): Reading => ({ ...reading, relations: [...(reading.relations ?? []), relation] });
  const joint = { kind: 'literal', text: relation.kind === 'inside' ? ' in ' : ' next to ' } as const;
  const anchor = relation.anchor.kind === 'phrase' ? relation.anchor.words : relation.anchor.name;
  return {
    ...target,
    words: { parts: [...target.words.parts, joint, ...anchor.parts] },
    readings: target.readings.map(relate),
  };
}

/** Words that could stand on a control just as they are. */
export function isLabelLike(tokens: Tokens): boolean {
  return !tokens.some((token) => isVerbatim(token) || isPlainly(ARTICLES, token));
}

/** Adds a reading that is tried first: these very words, as a label. */
export function orLabel(target: Target, label: Tokens): Target {
  if (target.kind !== 'phrase') return target;
  return { ...target, readings: [{ name: textOf(label), exact: true }, ...target.readings] };
}
