// A verb with the traits that it gives its subject: "is sold out", "costs $5", "shows a fee of $2".
import type { Trait } from '../../../domain/check.ts';
import type { Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import type { Text } from '../../../domain/text.ts';
import type { Discourse } from '../discourse.ts';
import { applyRules } from '../rule.ts';
import type { Rule } from '../rule.ts';
import { everyOf } from '../things.ts';
import { ARTICLES, isAny, isPlainly, isVerbatim, spell, splitAt } from '../words.ts';
import type { Tokens } from '../words.ts';

import { deny, readStated, traitRule, valueTrait } from './traits.ts';

export interface Predicate {
  /** None, if it is only said to be there. */
  traits: Trait[];
  place?: Target;
  /** It is said not to be there. */
  isAbsent?: boolean;
  /** "The results show X" is said of them together, not of each. */
  isCollective?: boolean;
}

const WHERE = '[@here | (@in | among) {place:subject?}]';

/** Several traits are each denied, unless they are one range. */
function said(traits: Trait[], negated: boolean | undefined, place?: Target): Predicate | undefined {
  const isRange = traits.length > 1 && traits.every((trait) => trait.negated);
  return negated && isRange ? undefined : { traits: traits.map((trait) => deny(trait, negated ?? false)), place };
}

/** Verbs that say which of a thing's figures is meant. */
const MEASURES = {
  duration: 'last~ | take~',
  total: 'totals | come~ to | amount~ to | add~ up to',
  weight: 'weigh~',
  'start time': '(start~ | begin~ | depart~ | leave~ | open~) at',
  'end time': '(end~ | finish~ | arrive~ | land~ | close~) at',
  date: '(arrived | came in | (was | were) (posted | sent | received | created | placed | added) | expire~ | take~ place) [on]',
};

const PREDICATES: Rule<Predicate>[] = [
  traitRule('{is} available', ({ is }) =>
    is ? undefined : { traits: [{ kind: 'quality', words: literal('available') }] },
  ),
  traitRule(
    `({is?} [@visible] | {does?} @appear) [(in | on | under) {place:subject?}] with {objects}`,
    ({ is, does, place, objects }) => (is || does ? undefined : { traits: objects, place }),
  ),
  traitRule(`({is?} @visible | {does?} @appear) [@anymore] ${WHERE} [@anymore]`, ({ is, does, place }) => ({
    traits: [],
    place,
    isAbsent: is || does,
  })),
  traitRule('{is} (in | inside | under | among) {place:subject}', ({ is, place }, _, tokens) =>
    tokens.some((token) => isPlainly(ARTICLES, token)) && !isAny(tokens.at(-1), 'state status')
      ? { traits: [], place, isAbsent: is }
      : undefined,
  ),
  traitRule(`{is} @hidden [(from | in) {place:subject?}]`, ({ is, place }) => ({ traits: [], place, isAbsent: !is })),
  traitRule(`{is} [all] {complement} [@anymore] ${WHERE}`, ({ is, complement, place }) => said(complement, is, place)),
  traitRule(
    `({is?} @visible | {does?} @appear) [(in | on | under) {place:subject?}] as ({quality?} | {stated?})`,
    ({ is, does, place, quality, stated }) =>
      said([quality ? { kind: 'quality', words: quality } : valueTrait(undefined, stated as Text)], is || does, place),
  ),
  traitRule('{is} {words}', ({ is, words }, discourse) => {
    const cells = splitAt(words, (token) => isAny(token, ','));
    const values = is || cells.length < 3 ? undefined : everyOf(cells.map((cell) => readStated(cell, discourse)));
    return values && { traits: values.map((each) => valueTrait(undefined, each, undefined, 'contains')) };
  }),
  traitRule('{is} {stated} with {objects}', ({ is, stated, objects }) =>
    is ? undefined : { traits: [valueTrait(undefined, stated), ...objects] },
  ),
  traitRule(`{is} [exactly | equal to | at | :] {stated} ${WHERE}`, ({ is, stated, place }, _, tokens) =>
    // No one thing is "A, B and C", so to deny that would say nothing.
    is && tokens.some((token) => isAny(token, 'and ,')) ? undefined : said([valueTrait(undefined, stated)], is, place),
  ),
  traitRule(
    '{does} [all] (@show | has | have | feature~ | offer~ | carry | carries) [:] {objects}',
    ({ does, objects }, _, tokens) => {
      const predicate = said(objects, does);
      return predicate && { ...predicate, isCollective: !tokens.some((token) => isAny(token, 'all have')) };
    },
  ),
  traitRule('{does} cost~ [{exceeding?}] {datum}', ({ does, exceeding, datum }) =>
    said([valueTrait('price', datum, exceeding)], does),
  ),
  ...Object.entries(MEASURES).map(([name, verbs]) =>
    traitRule(`{does} (${verbs}) {stated}`, ({ does, stated }) =>
      /\d/.test(spell(stated)) ? said([valueTrait(name, stated)], does) : undefined,
    ),
  ),
  // "Maya owes $70": the verb must be the figure's label.
  traitRule('{property} {datum}', ({ property, datum }) =>
    /^\p{L}+s$/u.test(property) && /\p{Sc}\d/u.test(spell(datum))
      ? { traits: [valueTrait(property, datum)] }
      : undefined,
  ),
  traitRule('{does} (give~ | gave | rate~ | rated) [it] {datum} star~', ({ does, datum }) =>
    said([valueTrait('rating', datum)], does),
  ),
  traitRule('{does} (belong~ to | come~ from) {stated}', ({ does, stated }) => said([valueTrait('of', stated)], does)),
  traitRule('{does} {comparing} {value}', ({ does, comparing, value: expected }, discourse, tokens) =>
    // "It does not contain duplicates" is not about the word, and would pass for the lack of it.
    (does || spell(expected).includes(' ')) &&
    !readStated(tokens.slice(-spell(expected).split(' ').length), discourse) &&
    !isVerbatim(tokens.at(-1))
      ? undefined
      : said([valueTrait(undefined, expected, undefined, comparing)], does),
  ),
  traitRule(
    '{does} (@show | confirm~ | explain~ | complain~ | tell~ | inform~ | remind~ | prompt~) [me | us | you | them | the user] [that | to | if | whether | for | about] {gist}',
    ({ does, gist }) => (does ? undefined : { traits: [{ kind: 'gist', expected: gist }] }),
  ),
];

export function readPredicate(tokens: Tokens, discourse: Discourse): Predicate | undefined {
  return applyRules(PREDICATES, tokens, discourse);
}
