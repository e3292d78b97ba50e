// What the rules for claims share.
import type { Check } from '../../../domain/check.ts';
import type { Relation, Target } from '../../../domain/target.ts';
import type { Text } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import { fits } from '../rule.ts';
import type { Rule } from '../rule.ts';
import { withRelation } from '../things.ts';
import { namesData } from '../values.ts';
import {
  AUXILIARIES,
  VAGUE_WORDS,
  isAny,
  isCapitalised,
  isIn,
  isPlainly,
  isVerbatim,
  keyOf,
  withoutArticle,
} from '../words.ts';
import type { Tokens } from '../words.ts';
import { isImpression } from './statements.ts';

export type ClaimRule = Rule<Check[]>;

export const negate = (check: Check, negated: boolean | undefined): Check =>
  negated ? { ...check, negated: !check.negated } : check;

export const inside = (target: Target, place: Target | undefined): Target =>
  withRelation(target, place && { kind: 'inside', anchor: place });

export const property = (name: Text, owner: Target): Target =>
  withRelation({ kind: 'phrase', words: name, readings: [{ name }] }, { kind: 'row', anchor: owner });

export const SHOWN = '({is?} @visible | {does?} @appear)';
export const GONE = '({is?} @hidden | {does?} @vanish | (has | have | should have) (disappeared | gone | vanished))';
export const SEEN =
  '([@person] {does?} @see | @person {does?} (find~ | get~ | receive~ | read~ | spot~ | observe~) | [@person] {is?} (shown | presented with) | there {is?} | @page {does?} (@show | has | have))';

const endsInRole = fits(
  '{words} (button | link | field | tab | icon | heading | checkbox | switch | dialog | image | dropdown | text)',
);

/** Whether the words are a label or a control, and not a description of how things should be. */
export function isName(tokens: Tokens): boolean {
  const words = withoutArticle(tokens);
  if (words.some((token) => isPlainly(VAGUE_WORDS, token) || isIn(AUXILIARIES, token)) || words.length > 5)
    return false;
  return isVerbatim(words.at(-1))
    ? !namesData(words.slice(0, -1)) || words.length === 1 || isAny(words.at(-2), 'text heading label link')
    : endsInRole(words) || isCapitalised(words[0]) || /^\d/.test(keyOf(words[0]));
}

/** What a text is said to say, in the step's own words. */
export function readGist(tokens: Tokens): Text | undefined {
  // An app may ask for "your correct number".
  const isAskedFor = (at: number): boolean => isAny(tokens[at], 'correct') && isAny(tokens[at - 1], 'a the my your');
  const isPlain = tokens.every(
    (token, at) =>
      (!isImpression(token) || isAskedFor(at)) &&
      !isAny(token, 'and but , when while before after because only which once until unless'),
  );
  return isPlain && !isAny(tokens[0], 'is are') && tokens.length <= 12 && !tokens.every(isVerbatim)
    ? textOf(withoutArticle(tokens))
    : undefined;
}

/** A check with a place put on its target, and on that of each of its other readings. */
export function placed(check: Check, relation: Relation): Check | undefined {
  if (!('target' in check)) return undefined;
  const otherwise = check.otherwise && placed(check.otherwise, relation);
  return {
    ...check,
    target: withRelation(check.target, relation),
    otherwise,
    asWritten: undefined,
    sentence: undefined,
  };
}
