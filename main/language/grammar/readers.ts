import type { Command } from '../../domain/step.ts';
import type { Target } from '../../domain/target.ts';
import type { Text } from '../../domain/text.ts';
import { textOf } from '../token.ts';

import { readCoordinates, readDuration, readKey, readNumber } from './quantities.ts';
import { fits, rulesWith } from './rule.ts';
import type { Reader, Rule } from './rule.ts';
import { everyOf, membersOf, readField, readSubject, readTarget, readThing } from './things.ts';
import { readAddress, readAmount, readDatum, readMarkedValue, readName, readValue } from './values.ts';
import {
  ARTICLES,
  AUXILIARIES,
  PLAIN_VERBS,
  PREPOSITIONS,
  VAGUE_WORDS,
  isAny,
  isCapitalised,
  isIn,
  isPlainly,
  isVerb,
  isVerbatim,
  keyOf,
  withoutArticle,
  wordSet,
} from './words.ts';
import type { Tokens } from './words.ts';

export type CommandRule = Rule<Command | Command[]>;

function listOf(read: Reader<Target>): Reader<Target[]> {
  return (tokens, discourse, next) => everyOf(membersOf(tokens, next).map((member) => read(member, discourse)));
}

/** A short noun phrase with nothing attached: "cart", "shopping list", "Order History". */
function readNoun(tokens: Tokens): Text | undefined {
  const words = withoutArticle(tokens);
  const isPlain = words.every(
    (token) => ![PREPOSITIONS, AUXILIARIES, VAGUE_WORDS].some((set) => isPlainly(set, token)),
  );
  return words.length <= 4 && isPlain ? textOf(words) : undefined;
}

/** The name of a screen, which may hold small words: "Sign in", "Terms of Use". */
function readScreenName(tokens: Tokens): Text | undefined {
  const words = withoutArticle(tokens);
  const [first, ...rest] = words;
  const isVague =
    isPlainly(VAGUE_WORDS, first) || (rest.length === 0 && isAny(first, 'next previous last new the this current'));
  const runsOn = rest.some(
    (token) =>
      isVerbatim(first) ||
      isVerbatim(token) ||
      isPlainly(AUXILIARIES, token) ||
      (isPlainly(ARTICLES, token) && !isVerb(first)),
  );
  return words.length <= 6 && !isVague && !runsOn ? textOf(words) : undefined;
}

const isManner = fits(
  '[{words}] ({direction} | back | @bit | way | halfway | pixels | px | again | slowly | some | past) | (@bit | all the way) {words}',
);

/** What is scrolled. Words that say how far or which way are no part of that. */
const readArea: Reader<Target> = (tokens, discourse) =>
  isManner(tokens) && !isCapitalised(tokens.at(-1)) ? undefined : readTarget(tokens, discourse);

const NO_VERBS = wordSet('i we you he she it they there no only and or but if unless when then so');

/** Any one word that could be a verb, other than those for input, which have rules of their own. */
function readVerb(tokens: Tokens): Tokens | undefined {
  const [verb] = tokens;
  const isSmall = [ARTICLES, AUXILIARIES, PLAIN_VERBS, PREPOSITIONS, VAGUE_WORDS, NO_VERBS].some((set) =>
    isIn(set, verb),
  );
  return tokens.length === 1 && /^[a-z][a-z-]+$/.test(keyOf(verb)) && !isSmall ? tokens : undefined;
}

/** Makes a rule of the grammar. These are the types that its captures may have, beside the lexicon's meanings. */
export const rule = rulesWith({
  words: (tokens: Tokens) => tokens,
  verb: readVerb,
  noun: readNoun,
  screen: readScreenName,
  target: readTarget,
  area: readArea,
  field: readField,
  subject: readSubject,
  subjects: listOf(readSubject),
  thing: readThing,
  things: listOf(readThing),
  value: readValue,
  datum: readDatum,
  marked: readMarkedValue,
  amount: readAmount,
  address: readAddress,
  name: readName,
  number: readNumber,
  duration: readDuration,
  coordinates: readCoordinates,
  key: readKey,
});
