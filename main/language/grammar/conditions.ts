// "If X appears, tap Y, otherwise Z", and "Tap Y if it appears".
import type { Check } from '../../domain/check.ts';
import type { Command } from '../../domain/step.ts';
import { LIMITS } from '../limits.ts';
import type { Token } from '../token.ts';
import { spoken } from './claims/rewording.ts';
import { ANY_DIALOG, rememberChecks } from './discourse.ts';
import { phrasesOf } from './claims/statements.ts';
import type { Discourse } from './discourse.ts';
import { unknown } from './reasons.ts';
import { fits } from './rule.ts';
import { readClaims } from './verification.ts';
import { isAny, isVerb, keyOf, word, wordSet } from './words.ts';
import type { Tokens } from './words.ts';

const GLUE = wordSet(', ; : . ( ) then or and only');

const isOtherwise = fits('otherwise | else | if not ,');
const isAboutPresence = fits(
  "[it's] @visible | needed | necessary | required | possible | applicable | offered | prompted | asked | any | there is one | one (appears | is shown)",
);
const isMarkedOptional = (tokens: Tokens): boolean => tokens.map(keyOf).join('') === '(optional)';
const isState = fits('[not] [already] {state} [already]');

function trim(tokens: Tokens): Tokens {
  const isContent = (token: Token): boolean => !GLUE.has(keyOf(token));
  return tokens.slice(Math.max(0, tokens.findIndex(isContent)), tokens.findLastIndex(isContent) + 1);
}

const isPrompted = fits(
  '[@person (am | is | are | get~)] (prompted | asked) [(for | to | about) {words}] | (@app | it) (asks | prompts) [{words}]',
);

const isAskedToSignIn = fits(
  '([@person (am | is | are | get~)] (prompted | asked) | (@app | it) (asks | prompts) [me | you]) to @logIn',
);

const SIGNS_OF_SIGN_IN = [
  'the login screen is shown',
  'the password field and the sign in button are shown',
  'the dialog has a sign in button',
];

function readCondition(tokens: Tokens, discourse: Discourse): Check[] | undefined {
  if (isAskedToSignIn(tokens))
    return [{ kind: 'either', options: SIGNS_OF_SIGN_IN.map((sign) => readClaims(spoken(sign), discourse) ?? []) }];
  if (isPrompted(tokens)) return [{ kind: 'present', target: ANY_DIALOG }];
  const claims = tokens.length > 1 ? readClaims(tokens, discourse) : undefined;
  return claims?.map((claim) => ({ ...claim, sentence: phrasesOf(tokens, discourse) }));
}

/** `tokens` begin with "if", "in case" or "unless". */
export function readConditional(tokens: Tokens, readBody: (body: Tokens) => Command[], discourse: Discourse): Command {
  const elseAt = tokens.findIndex(
    (_, at) => at > 1 && [1, 3].some((length) => isOtherwise(tokens.slice(at, at + length))),
  );
  const main = trim(tokens.slice(keyOf(tokens[0]) === 'in' ? 2 : 1, elseAt < 0 ? undefined : elseAt));
  const otherwise = elseAt < 0 ? [] : trim(tokens.slice(elseAt + (keyOf(tokens[elseAt]) === 'if' ? 2 : 1)));

  const starts = [...main.keys()].slice(1, LIMITS.clauseWords);
  const marked = starts.filter((at) => isAny(main[at], ', : then'));
  const unmarked = starts.filter((at) => main[at]?.kind === 'hook' || isVerb(main[at]));
  for (const at of [...marked, ...unmarked]) {
    const conditions = readCondition(main.slice(0, at), discourse);
    if (!conditions) continue;
    rememberChecks(discourse, conditions);
    const branches = [readBody(trim(main.slice(at))), readBody(otherwise)];
    const [whenTrue = [], whenFalse = []] = keyOf(tokens[0]) === 'unless' ? branches.reverse() : branches;
    return { kind: 'if', conditions, whenTrue, whenFalse };
  }
  return unknown(tokens, 'Say what must be on the screen, then what to do: If "Skip" is shown, tap it.');
}

export function readTrailingCondition(
  tokens: Tokens,
  readBody: (body: Tokens) => Command[] | undefined,
  discourse: Discourse,
): Command[] | undefined {
  if (isAny(tokens[0], 'optionally'))
    return readTrailingCondition([...tokens.slice(1), word('if'), word('shown')], readBody, discourse);
  const isOptional = isMarkedOptional(tokens.slice(-3));
  const at = isOptional ? tokens.length - 2 : tokens.findIndex((token, index) => index > 1 && keyOf(token) === 'if');
  const whenTrue = at < 0 ? undefined : readBody(trim(tokens.slice(0, at)));
  const first = whenTrue?.[0];
  if (!whenTrue || !first) return undefined;

  const said = trim(tokens.slice(at + 1));
  const predicate =
    isOptional || isAboutPresence(said)
      ? [word('shown')]
      : isState(said)
        ? said.filter((token) => keyOf(token) !== 'already')
        : undefined;
  const target = first.kind === 'answer' ? ANY_DIALOG : 'target' in first ? first.target : undefined;
  const claim = predicate ? [word('it'), word('is'), ...predicate] : said;
  const conditions = readClaims(claim, { ...discourse, target, topic: target });
  return conditions && [{ kind: 'if', conditions, whenTrue, whenFalse: [] }];
}
