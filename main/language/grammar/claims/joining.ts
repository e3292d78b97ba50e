// Claims that are joined by "and", "but" or "or", and the words that the later ones leave unsaid.
import type { Check } from '../../../domain/check.ts';
import { textOf } from '../../token.ts';
import { rememberChecks } from '../discourse.ts';
import type { Discourse } from '../discourse.ts';
import { applyRules, fits, wordRule } from '../rule.ts';
import { everyOf } from '../things.ts';
import { wasEntered } from '../values.ts';
import {
  AUXILIARIES,
  CONTROL_NOUNS,
  isAny,
  isCapitalised,
  isPlainly,
  isVerbatim,
  keyOf,
  word,
  wordSet,
} from '../words.ts';
import type { Tokens } from '../words.ts';
import { withPlainWords } from './plain-words.ts';
import { chained, readOneClaim } from './readings.ts';
import { inPlainForm, spoken, withCopula, withSubject } from './rewording.ts';
import { findFiniteVerb, isNegation } from './verbs.ts';

const JOINTS = wordSet('and , but &');
const AFTER_NAME = wordSet('and , but is are should appears appear shows');

const readClaim = (tokens: Tokens, discourse: Discourse): Check[] | undefined =>
  readOneClaim(inPlainForm(tokens), discourse);

const LONGEST_ENTRY = 6;

/** What an earlier step typed or added is one name, whatever grammar is in it: "Water plants". */
function withEnteredQuoted(tokens: Tokens, discourse: Discourse): Tokens {
  for (const [at, token] of tokens.entries()) {
    if (!isCapitalised(token) || (at > 0 && isCapitalised(tokens[at - 1]) && !isAny(tokens[at - 1], 'only'))) continue;
    for (let end = Math.min(tokens.length, at + LONGEST_ENTRY); end > at + 1; end--) {
      const name = tokens.slice(at, end);
      const isWhole = end === tokens.length || isPlainly(AFTER_NAME, tokens[end]);
      if (
        isWhole &&
        name.length < tokens.length &&
        name.every(
          (part) => part.kind === 'word' && !isPlainly(AUXILIARIES, part) && !isPlainly(CONTROL_NOUNS, part),
        ) &&
        !name.every(isCapitalised) &&
        wasEntered(name, discourse)
      )
        return withEnteredQuoted(
          tokens.toSpliced(at, name.length, { kind: 'quote', text: textOf(name), spaceBefore: true }),
          discourse,
        );
    }
  }
  return tokens;
}

/** One claim or several. Every word must belong to one of them. */
export function readClaims(written: Tokens, discourse: Discourse): Check[] | undefined {
  const tokens = withSubject(withPlainWords(withEnteredQuoted(written, discourse)), discourse);
  const either = readEither(tokens, discourse);
  if (either) return either;
  for (const [at, token] of tokens.entries()) {
    if (at < 2 || !JOINTS.has(keyOf(token))) continue;
    const left = tokens.slice(0, at);
    const right = tokens.slice(at).slice(JOINTS.has(keyOf(tokens[at + 1])) ? 2 : 1);
    // "Only Water plants" is no claim, though it could be one about plants.
    if (
      isAny(left[0], 'only') &&
      [left[1], right[0]].every((name) => isCapitalised(name) || isVerbatim(name)) &&
      isAny(right[findFiniteVerb(right)], 'are should') &&
      !left.some((word) => isAny(word, 'is are should'))
    )
      continue;
    // Each claim may have a turn of phrase of its own.
    const reworded = withSubject(left, discourse);
    const first = (reworded === left ? undefined : readClaim(reworded, discourse)) ?? readClaim(left, discourse);
    if (!first) continue;
    const after = { ...discourse };
    rememberChecks(after, first);
    const next = continuation(left, right, after);
    if (!next) continue;
    const rest = readClaims(next, after);
    return rest && [...first, ...rest];
  }
  const checks = readClaim(tokens, discourse);
  return isAny(written[0], 'its his her their') ? orOfScreen(checks, written, discourse) : checks;
}

/** On a thing's own screen, "its price" is the price, whether or not the thing is named there. */
function orOfScreen(checks: Check[] | undefined, written: Tokens, discourse: Discourse): Check[] | undefined {
  const [owned, other] = checks ?? [];
  const [plain, more] = readClaim(withPlainWords(written.with(0, word('the'))), discourse) ?? [];
  return owned && plain && !other && !more && !plain.negated ? [chained(owned, plain)] : checks;
}

const COPULAS = wordSet('is are should');
const isState = fits('{state}');

const EITHER = [
  wordRule('either {first:words} or {second:words}', ({ first, second }) => {
    const verbAt = findFiniteVerb(first) < 0 ? findFiniteVerb(second) : second.length;
    return verbAt > 0 ? [[...first, ...second.slice(verbAt)], second] : undefined;
  }),
  wordRule('{lead:words} either {first:words} or {second:words}', ({ lead, first, second }) =>
    lead.some(isNegation) ? undefined : [first, second].map((option) => [...lead, ...option]),
  ),
  wordRule('{first:words} or {second:words} {rest:words}', ({ first, second, rest }) =>
    [first, second].every((option) => option.length === 1 && isVerbatim(option[0])) && !rest.some(isNegation)
      ? [first, second].map((option) => [...option, ...rest])
      : undefined,
  ),
  // Unquoted, "Cash or Card" may be one label, which neither half would show to be there.
  wordRule(
    [
      '{first:words} or {second:words} (is | should be) {rest:words}',
      'at least one of {first:words} (and | or) {second:words} (is | should be) {rest:words}',
    ],
    ({ first, second, rest }) =>
      isState(rest) && [first, second].every((option) => isCapitalised(option[0]) && findFiniteVerb(option) < 0)
        ? [first, second].map((option) => [...option, word('is'), ...rest])
        : undefined,
  ),
  wordRule('{first:words} [,] or {second:words}', ({ first, second }) =>
    [first, second].every(
      (option) =>
        option.some((token, at) => at > 0 && isPlainly(COPULAS, token)) &&
        !option.some((token) => isAny(token, 'and but')),
    )
      ? [first, second]
      : undefined,
  ),
];

function readEither(tokens: Tokens, discourse: Discourse): Check[] | undefined {
  const written = tokens.some((token) => isAny(token, 'or least')) ? applyRules(EITHER, tokens, discourse) : undefined;
  const options = written && everyOf(written.map((option) => readClaim(option, discourse)));
  return options && [{ kind: 'either', options }];
}

const isBarePredicate = fits('[not] ({state} | @visible | @hidden)');
const isElliptical = fits(
  "{words} ((is | are | should | does) [not] [be] | isn't | aren't | shouldn't [be] | doesn't | not)",
);
const isApposition = fits(
  '(set to | equal to | marked as | filled with | prefilled with | (redirected | taken | returned | sent | brought | navigated) [back] to) {words}',
);
const isNoLonger = fits('no longer (has | shows | contains | lists | includes) {words}');
const isNegatedObject = fits('not {words}');

/** The next claim in full: "…is visible and enabled" and "…is visible and shows 3" leave its subject unsaid. */
function continuation(left: Tokens, right: Tokens, discourse: Discourse): Tokens | undefined {
  const verbAt = findFiniteVerb(left);
  const subject = left.slice(0, verbAt);
  const jointAt = right.findIndex((token) => JOINTS.has(keyOf(token)));
  const first = jointAt < 0 ? right : right.slice(0, jointAt);
  // After "is not visible", it is unclear whether "and enabled" is negated too.
  if (isBarePredicate(first)) return left.some(isNegation) ? [] : [...subject, word('is'), ...right];
  if (isElliptical(first)) {
    const ownAt = first.findIndex(
      (token) => isAny(token, "is are should does isn't aren't shouldn't doesn't not") && !isCapitalised(token),
    );
    const said = withCopula(left);
    const predicate = said
      .slice(findFiniteVerb(said))
      .filter((token) => !isNegation(token) && !isAny(token, 'should must will does do still now'));
    const isCopular = isAny(predicate[0], 'is are be') || said.some((token) => isAny(token, "isn't aren't"));
    const verb = `${isCopular ? 'is' : 'does'}${first.some(isNegation) ? ' not' : ''}`;
    return [
      ...first.slice(0, ownAt),
      ...spoken(verb),
      ...predicate.slice(Number(isAny(predicate[0], 'is are be'))),
      ...right.slice(first.length),
    ];
  }
  if (isNegatedObject(first)) {
    const verb = left.slice(verbAt).find((token) => !isAny(token, 'should must can will'));
    // "A is shown but not B" denies it of B; "the status is A, not B" denies B.
    const predicate = left.slice(left.indexOf(verb ?? word('')) + 1);
    if (isAny(verb, 'is are be')) {
      const isShared = [1, 2].some((length) => isBarePredicate(predicate.slice(0, length)));
      return isShared
        ? [...right.slice(1), ...spoken('is not'), ...predicate]
        : [...subject, ...spoken('is not'), ...right.slice(1)];
    }
    return [...subject, word('does'), word('not'), ...(verb ? [verb] : []), ...right.slice(1)];
  }
  if (isNoLonger(first)) return [...subject, ...spoken('does not show'), ...right.slice(3)];
  // "Subtotal is $5 and Tax $1".
  const isGapped = first.length > 1 && isCapitalised(first[0]) && findFiniteVerb(first) < 0 && isAny(left.at(-2), 'is');
  if (isGapped && [left, first].every((claim) => /^\p{Sc}\d/u.test(keyOf(claim.at(-1)))))
    return right.toSpliced(first.length - 1, 0, word('is'));
  if (isApposition(first) && !left.some(isNegation)) return [...subject, word('is'), ...right];
  if (findFiniteVerb(first) === 0 && !isCapitalised(first[0])) return [...subject, ...right];
  const claim = isLead(right.slice(0, 1)) ? right.slice(1) : right;
  const isWhole =
    findFiniteVerb(first) > 0 || claim.some((token) => isPlainly(PLURAL_VERBS, token)) || readClaim(claim, discourse);
  return isWhole ? claim : undefined;
}

const PLURAL_VERBS = wordSet('are were');
const isLead = fits('that | also');
