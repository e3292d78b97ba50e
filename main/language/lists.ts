// What a line that ends in a colon means for the list under it.
import { fits } from './grammar/rule.ts';
import { findFiniteVerb } from './grammar/verification.ts';
import { PLAIN_VERBS, PREPOSITIONS, isAny, isIn, isVerb, keyOf, word, wordSet } from './grammar/words.ts';
import type { Tokens } from './grammar/words.ts';
import { LIMITS } from './limits.ts';
import type { Sentence } from './outline.ts';
import type { Token } from './token.ts';
import { tokenize } from './tokenize.ts';

export type Statement = Omit<Sentence, 'items'>;

const FOLLOWING =
  '([all] [of] the following | [all] these) [items | elements | texts | fields | buttons | things | values | details | options | checks | steps]';
const isFollowing = fits(FOLLOWING);
const isVerifyHeader = fits(
  `[then | and | finally] (@verify [that] [${FOLLOWING} [(is | are) true]] | expected [result~ | outcome~ | behaviour | behavior] | checks | assertions | verification~ | acceptance criteria | result~)`,
);
const isBlockHeader = fits(
  '(if | unless | in case | otherwise | else | repeat | for (each | every) | while | until | do not | never | optionally | optional | only) [{words}]',
);
const isInOrder = fits('{words} (this | following) order');
const isOpenEnded = fits(
  '{words} (with | see | show~ | display~ | contain~ | include~ | list~ | has | have | are | is) | @tap [on] | @type | @fill | @choose | {switching} | add',
);
const SCOPES = wordSet('in on inside within under');

/** The sentences that are steps, in order. An item of a list has its header's words put into it. */
export function flattenLists(sentences: readonly Sentence[]): Statement[] {
  const statements: Statement[] = [];
  for (const sentence of sentences) {
    const previous = statements.at(-1);
    const [first, ...others] = statementsOf(sentence);
    if (previous && first && isAny(first.tokens[0], 'otherwise else')) {
      previous.text += ` ${first.text}`;
      for (const token of [mark(','), ...first.tokens]) previous.tokens.push(token);
    } else if (first) statements.push(first);
    for (const other of others) statements.push(other);
  }
  return statements;
}

const mark = (raw: string): Token => ({ kind: 'mark', raw, spaceBefore: false });

function statementsOf({ text, line, tokens: written, items }: Sentence): Statement[] {
  const tokens = tidy(written);
  const isHeader = keyOf(tokens.at(-1)) === ':';
  const header = isHeader ? tokens.slice(0, -1) : tokens;
  const inner = flattenLists(items);
  if (tokens.length === 0) return inner;
  if (inner.length === 0) return isHeader && isTitle(header) ? [] : [{ text, line, tokens: header }];

  const joined = (joint: Token[], lead: Tokens): Statement[] => [
    {
      text: `${text} ${inner.map((item) => item.text).join('; ')}`,
      line,
      tokens: [...lead, ...inner.flatMap((item, at) => (at === 0 ? item.tokens : [...joint, ...item.tokens]))],
    },
  ];
  const each = (complete: (item: Tokens) => Tokens): Statement[] =>
    inner.map((item) => ({ ...item, tokens: [...complete(item.tokens)] }));

  if (isBlockHeader(header) || header.length > LIMITS.clauseWords) return joined([mark(';')], tokens);
  if (isInOrder(header)) return joined([mark(',')], tokens);
  if (isVerifyHeader(header)) return each((item) => (isCommand(item) ? item : [word('verify'), ...item]));
  const [from, to] = findFollowing(header);
  if (from >= 0 && !isAny(header[0], 'do perform follow'))
    return each((item) => [...header.slice(0, from), ...item, ...header.slice(to)]);
  if (isOpenEnded(header)) return each((item) => (isCommand(item) ? item : [...header, ...item]));
  if (isIn(SCOPES, header[0])) return each((item) => [...header, mark(','), ...item]);
  if (isAny(header[0], 'fill complete') && !inner.some((item) => isCommand(item.tokens))) {
    return each((item) => (isCommand(item) ? item : [...header, word('with'), ...item]));
  }
  // "Log in:" sums up the steps under it; "Open Settings:" is a step before them.
  const isStep =
    isIn(PLAIN_VERBS, header[0]) ||
    keyOf(header[0]) === 'open' ||
    findFiniteVerb(header) > 0 ||
    header.some(({ kind }) => kind === 'hook');
  return isStep ? [{ text, line, tokens: header }, ...inner] : inner;
}

function isCommand(tokens: Tokens): boolean {
  return (
    tokens[0]?.kind === 'hook' ||
    (isIn(PLAIN_VERBS, tokens[0]) && tokens.length > 1 && keyOf(tokens[1]) !== ':') ||
    /^(check|confirm|make) (that|sure)$/.test(tokens.slice(0, 2).map(keyOf).join(' '))
  );
}

function findFollowing(header: Tokens): [from: number, to: number] {
  for (const from of header.keys()) {
    const length = [5, 4, 3, 2, 1].find(
      (count) => from + count <= header.length && isFollowing(header.slice(from, from + count)),
    );
    if (length) return [from, from + length];
  }
  return [-1, -1];
}

/** "Setup:" with nothing under it. */
function isTitle(header: Tokens): boolean {
  const saysSomething =
    isVerb(header[0]) ||
    isIn(PREPOSITIONS, header[0]) ||
    isBlockHeader(header) ||
    isVerifyHeader(header) ||
    findFiniteVerb(header) >= 0;
  return !saysSomething && header.every(({ kind }) => kind !== 'hook');
}

const LEADS = wordSet('given when then and but if expected otherwise');

/** Whether emphasis at the start of a sentence is on its verb ("**Tap** Save"), not on a label ("**Save** is shown"). */
function isEmphasisedLead(inner: Tokens, sentence: Tokens): boolean {
  if (sentence.length <= 2 || isIn(LEADS, inner[0])) return true;
  const verbAt = findFiniteVerb(sentence);
  return isVerb(inner[0]) && (verbAt < 0 || (verbAt > 1 && isIn(PLAIN_VERBS, inner[0])));
}

/** Takes off the full stop, and emphasis on words that are grammar. */
function tidy(written: Tokens): Token[] {
  const tokens = written.flatMap((token, at) => {
    if (token.kind !== 'quote' || token.emphasised === undefined) return [token];
    const inner = tokenize(token.emphasised);
    const isGrammar = /^(not|no|never|NOT)$/.test(token.emphasised) || (at === 0 && isEmphasisedLead(inner, written));
    return isGrammar
      ? inner.map((part, index) => (index === 0 ? { ...part, spaceBefore: token.spaceBefore } : part))
      : [token];
  });
  const endsInPassword = (): boolean => /\d/.test(keyOf(tokens.at(-2))) && /^[a-z]/.test(keyOf(tokens.at(-2)));
  while (isAny(tokens.at(-1), '. ; , 。 ✅') || (isAny(tokens.at(-1), '! ?') && !endsInPassword())) tokens.pop();
  return tokens;
}
