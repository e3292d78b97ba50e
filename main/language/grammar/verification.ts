// "Verify that A and B": the words that lead into claims, and the ways in which claims are joined.
import type { Check } from '../../domain/check.ts';
import type { Command } from '../../domain/step.ts';
import { BARE_CLAIMS } from './claims/presence.ts';
import { readOneClaim, readStatement } from './claims/readings.ts';
import { rememberChecks } from './discourse.ts';
import type { Discourse } from './discourse.ts';
import { rule } from './readers.ts';
import type { CommandRule } from './readers.ts';
import { applyRules, fits, wordRule } from './rule.ts';
import type { Rule } from './rule.ts';
import { everyOf } from './things.ts';
import type { Token } from '../token.ts';
import {
  closesName,
  ARTICLES,
  AUXILIARIES,
  TOGGLE_NOUNS,
  isAny,
  isCapitalised,
  isIn,
  isPlainly,
  isVerb,
  isVerbatim,
  keyOf,
  word,
  wordSet,
} from './words.ts';
import type { Tokens } from './words.ts';

const CLAIM_VERBS =
  wordSet(`show display contain include list mention say read appear exist disappear vanish close open load see equal
  match start begin end remain stay become land return go come pop get receive succeed change update redirect navigate cost fail grow drop launch ask warn announce default turn last offer complain confirm explain belong flash increase decrease increment decrement`);
const PLURAL_SUBJECT = /^(i|we|you|they|it)$|(?<!alway|thi|s)s$/;
const CONTRACTION = /^(i|you|we|they|it|there)'(m|re|s|ll)$/;
const JOINTS = wordSet('and , but &');

/** Where the verb of a statement is; -1 if there is none. "Open Display" has none, though "display" is a verb of claims. */
export function findFiniteVerb(tokens: Tokens): number {
  return tokens.findIndex((token, at) => {
    if (token.kind !== 'word' || (isCapitalised(token) && at > 0 && token.raw !== token.raw.toUpperCase()))
      return false;
    if (isIn(AUXILIARIES, token) || (at > 0 && CONTRACTION.test(token.norm))) return true;
    // In "Mentions is on", what could be a verb is the subject.
    if (isAny(tokens[at + 1], 'is are was were')) return false;
    if (CLAIM_VERBS.has(token.norm)) return PLURAL_SUBJECT.test(keyOf(tokens[at - 1]));
    return CLAIM_VERBS.has(token.norm.replace(/s$/, '')) || CLAIM_VERBS.has(token.norm.replace(/es$/, ''));
  });
}

const isOnlooker = fits('{words} [should | can | must | does | is] [not] (see~ | (logged | signed) (in | out))');

/** "Alice should see X" is about the user. */
function withUser(tokens: Tokens): Tokens {
  const isNamed = isCapitalised(tokens[0]) && [2, 3, 4, 5].some((length) => isOnlooker(tokens.slice(0, length)));
  return isNamed && findFiniteVerb(tokens) === 1 ? [word('user'), ...tokens.slice(1)] : tokens;
}

const spoken = (text: string): Token[] => text.split(' ').map(word);

const NAMED_CONTROLS = wordRule(
  '{lead:words} (tabs | fields | buttons | links | checkboxes | options | switches | toggles) (for | named | called | labelled | labeled | :) {names:words}',
  ({ lead, names }, _, tokens) =>
    findFiniteVerb(names) < 0 &&
    names.some((token) => isAny(token, 'and')) &&
    !lead.some((token) => /^\d+$/.test(keyOf(token)))
      ? [...lead, ...names, ...tokens.slice(lead.length, lead.length + 1)]
      : undefined,
);

/** Other ways to begin a claim, put as the rules expect them. */
const REWORDINGS: Rule<Tokens>[] = [
  wordRule(
    [
      '[must | should] (appear~ | exist~ | is (showing | shown | displayed)) {thing:words}',
      '(this | that | it | which) (should | will) (open | bring up) {thing:words}',
      '(this | that | which) [should | will] (show~ | display~) {thing:words}',
    ],
    ({ thing }) => (isIn(ARTICLES, thing[0]) || isVerbatim(thing[0]) ? [...spoken('there is'), ...thing] : undefined),
  ),
  wordRule(
    [
      '@page (has | is) (finished | done | stopped) loading',
      'loading (finishes | completes | (is | has) (complete | completed | finished | done))',
    ],
    () => spoken('the loading indicator is gone'),
  ),
  NAMED_CONTROLS,
  wordRule(
    [
      '(@app | this | that | it | which) [should | will] (take~ | bring~ | send~ | redirect~) @person [back] to {place:words}',
      '[the] user (navigated | redirected | landed | returned) [back] (to | on) {place:words}',
    ],
    ({ place }) => [...spoken('I am on'), ...place],
  ),
];

/** Spells out the start of a claim: "you're" as "you are", and "it shows" as "the page shows" if "it" is nothing else. */
function withSubject(tokens: Tokens, discourse: Discourse): Tokens {
  const [, pronoun] = CONTRACTION.exec(keyOf(tokens[0])) ?? [];
  if (pronoun) return [word(pronoun), word(keyOf(tokens[0]).endsWith('ll') ? 'will' : 'is'), ...tokens.slice(1)];
  const reordered = applyRules(REWORDINGS, tokens, discourse);
  if (reordered) return reordered;
  const { topic } = discourse;
  const predicate = isAny(tokens[0], 'it') && !topic ? tokens.slice(1) : isAny(tokens[0], 'should') ? tokens : [];
  return isShowing(predicate) ? [word('page'), ...predicate] : tokens;
}

const isShowing = fits('{does} @show {words}');

/** One claim or several. Every word must belong to one of them. */
export function readClaims(written: Tokens, discourse: Discourse): Check[] | undefined {
  const tokens = withSubject(withPlainWords(written), discourse);
  const either = readEither(tokens, discourse);
  if (either) return either;
  for (const [at, token] of tokens.entries()) {
    if (at < 2 || !JOINTS.has(keyOf(token))) continue;
    const left = tokens.slice(0, at);
    const right = tokens.slice(at).slice(JOINTS.has(keyOf(tokens[at + 1])) ? 2 : 1);
    const first = readClaim(left, discourse);
    if (!first) continue;
    const after = { ...discourse };
    rememberChecks(after, first);
    const next = continuation(left, right, after);
    if (!next) continue;
    const rest = readClaims(next, after);
    return rest && [...first, ...rest];
  }
  return readClaim(tokens, discourse);
}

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
];

function readEither(tokens: Tokens, discourse: Discourse): Check[] | undefined {
  const written = tokens.some((token) => keyOf(token) === 'or') ? applyRules(EITHER, tokens, discourse) : undefined;
  const options = written && everyOf(written.map((option) => readClaim(option, discourse)));
  return options && [{ kind: 'either', options }];
}

const isAside = fits(
  'as expected | by default | initially | to (me | the user) | for the user | at this point | this time | briefly | for a moment | right away | immediately | straight away',
);

/** Drops a closing remark that claims nothing, and puts other wordings as the rules expect them. */
function withPlainWords(tokens: Tokens): Tokens {
  const aside = [3, 2, 1].find(
    (length) => tokens.length > length + 1 && !isCapitalised(tokens.at(-1)) && isAside(tokens.slice(-length)),
  );
  if (aside) return withPlainWords(tokens.slice(0, isAny(tokens.at(-aside - 1), ',') ? -aside - 1 : -aside));
  const idleAt = tokens.findIndex(
    (token, at) =>
      at > 1 &&
      isAny(tokens[0], 'the') &&
      isAny(token, 'shown displayed') &&
      isAny(tokens[at + 1], 'is are should') &&
      !isIn(AUXILIARIES, tokens[at - 1]),
  );
  if (idleAt > 0) return withPlainWords(tokens.toSpliced(idleAt, 1));
  const at = tokens.findIndex((token, index) =>
    /^(instead of|rather than)$/.test(`${keyOf(token)} ${keyOf(tokens[index + 1])}`),
  );
  return at > 1 ? tokens.toSpliced(at, 2, word('but'), word('not')) : tokens;
}

function readClaim(tokens: Tokens, discourse: Discourse): Check[] | undefined {
  return readOneClaim(withPlainNegation(withUser(withCopula(tokens))), discourse);
}

const isTersePredicate = fits('[not] ({state} | @visible | @hidden) | not in {words}');
const isTerseState = fits('[not] (visible | displayed | enabled | disabled | checked | unchecked | selected | empty)');

/** A terse claim leaves out its verb: `"Saved" not visible`. */
function withCopula(tokens: Tokens): Tokens {
  const at = tokens.findIndex((_, index) =>
    closesName(tokens[index - 1])
      ? isTersePredicate(tokens.slice(index))
      : index > 0 && !/^(\d+|no|none|nothing)$/.test(keyOf(tokens[0])) && isTerseState(tokens.slice(index)),
  );
  return at < 0 || (findFiniteVerb(tokens) >= 0 && findFiniteVerb(tokens) < at)
    ? tokens
    : tokens.toSpliced(at, 0, word('is'));
}

const isNegation = (token: Token): boolean =>
  isAny(token, "not no never don't doesn't shouldn't isn't aren't can't cannot") && !isCapitalised(token);

/** "Neither A nor B" and "not A or B" deny each of the two. */
function withPlainNegation(tokens: Tokens): Tokens {
  const norAt = isAny(tokens[0], 'neither') ? tokens.findIndex((token) => isAny(token, 'nor')) : -1;
  const verbAt = norAt < 0 ? -1 : tokens.findIndex((token, at) => at > norAt && isAny(token, 'is are'));
  if (verbAt > 0)
    return tokens
      .toSpliced(verbAt, 1, ...spoken('are not'))
      .with(norAt, word('and'))
      .slice(1);
  const negationAt = tokens.findIndex((token) => isNegation(token) || isAny(token, 'neither'));
  return tokens.map((token, at) => {
    if (negationAt < 0 || at < negationAt) return token;
    if (isAny(token, 'neither')) return word('no');
    return isAny(token, 'nor') || (isAny(token, 'or') && closesName(tokens[at - 1])) ? word('and') : token;
  });
}

const isBarePredicate = fits('[not] ({state} | @visible | @hidden)');
const isElliptical = fits("{words} ((is | are) [not] | isn't | aren't)");
const isNegatedObject = fits('not {words}');

/** The next claim in full: "…is visible and enabled" and "…is visible and shows 3" leave its subject unsaid. */
function continuation(left: Tokens, right: Tokens, discourse: Discourse): Tokens | undefined {
  const verbAt = findFiniteVerb(left);
  const subject = left.slice(0, verbAt);
  const jointAt = right.findIndex((token) => JOINTS.has(keyOf(token)));
  const first = jointAt < 0 ? right : right.slice(0, jointAt);
  // After "is not visible", it is unclear whether "and enabled" is negated too.
  if (isBarePredicate(first)) return left.some(isNegation) ? [] : [...subject, word('is'), ...right];
  if (isElliptical(first))
    return [...first, ...left.slice(verbAt + 1).filter((token) => !isNegation(token)), ...right.slice(first.length)];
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
  if (findFiniteVerb(first) === 0 && !isCapitalised(first[0])) return [...subject, ...right];
  const claim = isLead(right.slice(0, 1)) ? right.slice(1) : right;
  const isWhole =
    findFiniteVerb(first) > 0 || claim.some((token) => isPlainly(PLURAL_VERBS, token)) || readClaim(claim, discourse);
  return isWhole ? claim : undefined;
}

const PLURAL_VERBS = wordSet('are were');
const isLead = fits('that | also');

const isSubjectless = fits(
  '(on | logged | signed | no) {words} | {words} (item~ | row~ | result~ | product~) (in | on) {words}',
);

function check(words: Tokens, discourse: Discourse, mayBeBare: boolean, timeoutMs?: number): Command | undefined {
  const isStatement =
    findFiniteVerb(withSubject(words, discourse)) > 0 || words.some((token) => isAny(token, 'to = =='));
  const stated = isStatement || mayBeBare ? readClaims(words, discourse) : undefined;
  const checks =
    stated ??
    (mayBeBare && isSubjectless(words)
      ? readClaims([...spoken(isAny(words[0], 'on logged signed') ? 'I am' : 'there is'), ...words], discourse)
      : undefined) ??
    (mayBeBare && !words.some((token) => isPlainly(AUXILIARIES, token))
      ? applyRules(BARE_CLAIMS, words, discourse)
      : undefined) ??
    (isStatement ? readStatement(words) : undefined);
  return checks && { kind: 'check', checks, timeoutMs };
}

const LIMIT = '(within | for up to | up to | for at most | in under | in less than) {duration?}';

export const VERIFICATIONS: CommandRule[] = [
  rule(
    [
      `(verify | assert | ensure | validate | expect | check for | look for | expected [result~ | outcome] | result :) [that | if | whether] [:] {words} [[,] ${LIMIT}]`,
      `wait [${LIMIT} | [for] {duration?}] (for | until | till) {words} [[,] ${LIMIT}]`,
    ],
    ({ words, duration }, discourse) => check(words, discourse, true, duration),
  ),
  rule(`wait [${LIMIT}] for {thing} [[,] ${LIMIT}]`, ({ thing, duration }, _, tokens) =>
    isAny(tokens[2], 'the a an') && tokens.length <= 6 && !tokens.some((token) => isAny(token, 'to'))
      ? { kind: 'check', checks: [{ kind: 'present', target: thing }], timeoutMs: duration }
      : undefined,
  ),
  // "Check the box" ticks it and "Confirm order" taps, so these verbs need a whole statement.
  rule(
    `(@verify | see that) [to see | to make sure] [that | if | whether] [:] {words} [[,] ${LIMIT}]`,
    ({ words, duration }, discourse, [verb]) =>
      keyOf(verb) === 'check' && isIn(TOGGLE_NOUNS, words.at(-1))
        ? undefined
        : check(words, discourse, false, duration),
  ),
];

/** In "Go to the orders list" and "Open Settings display", what could be a statement's verb is a noun. In "Swipe until it disappears" it is not the main one. */
function isCommand(tokens: Tokens): boolean {
  if (isAny(tokens[0], 'go navigate return')) return true;
  if (isVerb(tokens[0]) && tokens.some((token) => isAny(token, 'until till so when once if after before it')))
    return true;
  return isVerb(tokens[0]) && isIn(CLAIM_VERBS, tokens[findFiniteVerb(tokens)]) && !isAny(tokens[1], 'results');
}

/** "Total = $5" is a claim, where "Email = ann@x.org" is something to type. */
const RESULTS = wordSet(
  'total subtotal balance count counter badge status tax discount shipping fee sum result score url heading',
);

const PAST_VERBS = wordSet('called requested fetched succeeded failed returned responded appeared disappeared');

/** A statement with no "verify": "The total should be $5", "I see Welcome". */
export const STATEMENT: CommandRule = rule(`{words} [${LIMIT}]`, ({ words, duration }, discourse) => {
  if (isCommand(words)) return undefined;
  const isImpersonal =
    isAny(words[0], 'see should') ||
    (isAny(words[0], 'the no') && words.some((token) => isIn(PAST_VERBS, token))) ||
    (isVerbatim(words[0]) && withCopula(words) !== words) ||
    (!isVerb(words[0]) &&
      words.some(
        (token, at) =>
          (isAny(token, '== > < >= <=') && /\d/.test(keyOf(words[at + 1]))) ||
          isAny(token, '==') ||
          (isAny(token, '=') && isIn(RESULTS, words[at - 1])),
      ));
  const checks =
    isImpersonal || findFiniteVerb(withSubject(words, discourse)) > 0 ? readClaims(words, discourse) : undefined;
  return checks && { kind: 'check', checks, timeoutMs: duration };
});

const isAnnounced = fits(
  '(verify | assert | ensure | expect | make sure | wait | (@verify | see) (that | if | whether)) {words}',
);

/** Whether the clause can only be a verification, so that no other reading may be tried. */
export function isSurelyVerification(tokens: Tokens): boolean {
  return (
    isAnnounced(tokens) ||
    (isAny(tokens[0], 'check confirm') && findFiniteVerb(tokens) > 0 && !isIn(TOGGLE_NOUNS, tokens.at(-1)))
  );
}
