// What a command may mean when no rule is sure of it. Each guess names what the screen must have for it to be right.
import type { Guess } from '../../domain/step.ts';
import { partyIn } from './buttons.ts';
import { asImperative, isReport, withoutPoliteness } from './clause.ts';
import type { Discourse } from './discourse.ts';
import { CHOOSING, SWITCHING } from './guesses/choices.ts';
import { BY_SENSE, DEEDS } from './guesses/deeds.ts';
import { TAP_GUESSES } from './guesses/taps.ts';
import { VALUE_GUESSES } from './guesses/values.ts';
import { inPlainWords } from './paraphrases.ts';
import { applyAll, fits } from './rule.ts';
import { findFiniteVerb } from './verification.ts';
import { ARTICLES, isAny, isPlainly, isVerb } from './words.ts';
import type { Tokens } from './words.ts';

const MOST_WORDS = 14;

const GUESSES = [...VALUE_GUESSES, ...CHOOSING, ...DEEDS, ...SWITCHING, ...TAP_GUESSES, BY_SENSE];
/** A tap on Edit would pass without the value having been given. */
const WITH_VALUE = GUESSES.filter((each) => !DEEDS.includes(each) && each !== BY_SENSE);
const givesValue = fits('@set {words} to {words}');

export function guessesAt(clause: Tokens, discourse: Discourse): Guess[] {
  const plain = inPlainWords(withoutPoliteness(clause), discourse);
  const tokens = asImperative(plain, discourse) ?? plain;
  const verbAt = findFiniteVerb(tokens);
  // "Show the bookmarks list".
  const endsInNoun = verbAt === tokens.length - 1 && isVerb(tokens[0]) && isPlainly(ARTICLES, tokens[1]);
  const isCommand =
    (verbAt < 1 || isPlainly(ARTICLES, tokens[verbAt - 1]) || endsInNoun) &&
    !isReport(plain, discourse) &&
    !tokens.some((token) => isAny(token, "not don't never unless if"));
  // A row that only mentions Dev is not the booking with him.
  return isCommand && tokens.length <= MOST_WORDS && !partyIn(tokens)
    ? applyAll(givesValue(tokens) ? WITH_VALUE : GUESSES, tokens, discourse).flat()
    : [];
}
