// Drops from a claim what claims nothing, and joins what only looks like grammar.
import { textOf } from '../../token.ts';
import { fits } from '../rule.ts';
import { AUXILIARIES, isAny, isCapitalised, isIn, isPlainly, isVerbatim, keyOf, word, wordSet } from '../words.ts';
import type { Tokens } from '../words.ts';
import { findFiniteVerb, isNegation } from './verbs.ts';

const isAside = fits(
  'as expected | already | in it | too | as well | again | instead | by default | initially | to (me | the user) | for the user | at this point | this time | briefly | for a moment | right away | immediately | straight away | afterwards | here | so far | at first | from the start',
);
/** These may as well end a label, as in "Skip for now". */
const isAsideOrLabel = fits(
  'at all | at the moment | right now | for now | for good | after all | either | to (begin | start) with',
);
const isDisabled = fits('{words} (is | be | stay~ | remain~) (disabled | inactive | (greyed | grayed) out)');
const isAsWellAs = fits('as well as');
const isPredicate = fits('(is | are | be) ({state} | @visible | @hidden)');
const isStatedAs = fits(
  '[shown | displayed | calculated | updated | set] (as | to) {words} | (shows | displays | reads) {words}',
);
const isPlaced = fits('{words} ((is | are | be) [not | still | no longer] [@visible] | @appear) in it');
const isPresence = fits('@visible | @hidden');
const PREMISES = wordSet('because since when while');

/** Undefined if it has nothing to change. */
type Edit = (tokens: Tokens) => Tokens | undefined;

const upTo = (tokens: Tokens, end: number): Tokens => tokens.slice(0, isAny(tokens[end - 1], ',') ? end - 1 : end);

/** "Disabled until a date is chosen" is checked before the choice. */
const withoutUntil: Edit = (tokens) => {
  const at = tokens.findIndex((token, index) => isAny(token, 'until') && isDisabled(tokens.slice(0, index)));
  return at > 0 ? tokens.slice(0, at) : undefined;
};

/** Why it is so is no part of what is claimed, unless that is the state of a named control. When it is so is. */
const withoutReason: Edit = (tokens) => {
  const at = tokens.findIndex((token, index) => index > 2 && isPlainly(PREMISES, token));
  const reason = tokens.slice(at + 1);
  if (at < 0 || !reason.some((token) => isAny(token, "is are has have isn't hasn't"))) return undefined;
  const hasValue = reason.some((token) => isVerbatim(token) || /\d/.test(keyOf(token)));
  const isState = isAny(reason.at(-1), 'empty blank checked unchecked selected off on');
  const isOfControl = isState && isCapitalised(reason[0]) && !isAny(reason[0], 'i');
  if (isAny(tokens[at], 'because since') && !hasValue && !isOfControl) return upTo(tokens, at);
  return isState ? [...upTo(tokens, at), word('and'), ...reason] : undefined;
};

/** The comma in "May 3, 2027" joins nothing. */
const withWholeDate: Edit = (tokens) => {
  const dateAt = (at: number): string => `${keyOf(tokens[at - 1])}, ${keyOf(tokens[at + 1])}`;
  const at = tokens.findIndex(
    (token, index) =>
      isAny(token, ',') && isCapitalised(tokens[index - 2]) && /^\d\d?(st|nd|rd|th)?, \d{4}$/.test(dateAt(index)),
  );
  return at > 0 ? tokens.toSpliced(at - 1, 3, word(dateAt(at))) : undefined;
};

/** "$ 3,500" and "of - $ 22" are one figure each. In "Mug - $ 9", the dash is no minus. */
const withWholeSum: Edit = (tokens) => {
  const at = tokens.findIndex(
    (token, index) =>
      (/^[-+]?\p{Sc}$/u.test(keyOf(token)) &&
        /^\d/.test(keyOf(tokens[index + 1])) &&
        !/\d$/.test(keyOf(tokens[index - 1]))) ||
      (isAny(token, '- +') && isAny(tokens[index - 1], 'of is be to') && /^\p{Sc}\d/u.test(keyOf(tokens[index + 1]))),
  );
  return at < 0 ? undefined : tokens.toSpliced(at, 2, word(keyOf(tokens[at]) + keyOf(tokens[at + 1])));
};

const withoutAnymore: Edit = (tokens) => {
  const length =
    isAny(tokens.at(-2), 'any') && isAny(tokens.at(-1), 'more longer')
      ? 2
      : Number(isAny(tokens.at(-1), 'anymore yet'));
  const isAdverb = tokens.some((token) => isAny(token, 'in on under') || (isNegation(token) && !isCapitalised(token)));
  return length > 0 && isAdverb ? tokens.slice(0, -length) : undefined;
};

/** "A comes first, then B". */
const withoutThen: Edit = (tokens) => {
  const at = tokens.findIndex((token, index) => isAny(token, 'then') && isAny(tokens[index - 1], ', and'));
  return at > 0 && tokens.some((token) => isAny(token, 'first')) ? tokens.toSpliced(at, 1) : undefined;
};

/** The name of a column is no verb. */
const withWholeToDo: Edit = (tokens) => {
  const at = tokens.findIndex(
    (token, index) =>
      isAny(token, 'to') && isAny(tokens[index + 1], 'do') && (isCapitalised(token) || isAny(tokens[index - 1], 'the')),
  );
  return at < 0 ? undefined : tokens.toSpliced(at, 2, word(isCapitalised(tokens[at + 1]) ? 'To Do' : 'To do'));
};

const withoutAside: Edit = (tokens) => {
  const length = [3, 2, 1].find(
    (each) =>
      tokens.length > each + 1 &&
      !isCapitalised(tokens.at(-1)) &&
      (isAside(tokens.slice(-each)) || (isAsideOrLabel(tokens.slice(-each)) && !isCapitalised(tokens.at(-each - 1)))),
  );
  // "It has 2 items in it" says no more, but "Milk is in it" says where.
  const isPlace = isAny(tokens.at(-1), 'it') && isPlaced(tokens);
  return length && !isPlace ? upTo(tokens, tokens.length - length) : undefined;
};

/** "The total shown is $5". */
const withoutShown: Edit = (tokens) => {
  const at = tokens.findIndex(
    (token, index) =>
      index > 1 &&
      isAny(token, 'shown displayed') &&
      isAny(tokens[index + 1], 'is are should') &&
      !isIn(AUXILIARIES, tokens[index - 1]),
  );
  return at > 0 && isAny(tokens[0], 'the') ? tokens.toSpliced(at, 1) : undefined;
};

const withButNot: Edit = (tokens) => {
  const at = tokens.findIndex(
    (token, index) =>
      (isAny(token, 'instead') && isAny(tokens[index + 1], 'of')) ||
      (isAny(token, 'rather') && isAny(tokens[index + 1], 'than')),
  );
  return at > 1 ? tokens.toSpliced(at, 2, word('but'), word('not')) : undefined;
};

/** Between two claims, these are no more than "and". */
const withAnd: Edit = (tokens) => {
  const isClaim = (words: Tokens): boolean => findFiniteVerb(words) > 0;
  const at = tokens.findIndex(
    (token, index) =>
      (isAny(token, 'whereas however though although') ||
        (isAny(token, 'while') && isCapitalised(tokens[index + 1]) && !isAny(tokens[index + 1], 'i'))) &&
      isClaim(tokens.slice(0, index)) &&
      isClaim(tokens.slice(index + 1)),
  );
  if (at > 0) return [...upTo(tokens, at), word('and'), ...tokens.slice(at + 1)];
  const from = tokens.findIndex((_, index) => isAsWellAs(tokens.slice(index, index + 3)));
  if (from <= 0) return undefined;
  // "A is on as well as B" says the same of B.
  const said = tokens.slice(from - 2, from);
  const rest = tokens.slice(from + 3);
  return [...upTo(tokens, from), word('and'), ...rest, ...(isPredicate(said) && !isClaim(rest) ? said : [])];
};

/** A list that is announced needs no "and". */
const withLastJoint: Edit = (tokens) => {
  const colonAt = tokens.findIndex((token) => isAny(token, ':'));
  const at = tokens.findLastIndex((token) => isAny(token, ', and'));
  const isAnnounced = tokens.slice(0, Math.max(0, colonAt)).some((token) => isAny(token, 'following these order'));
  return isAnnounced && at > colonAt && isAny(tokens[at], ',') ? tokens.with(at, word('and')) : undefined;
};

/** In "the status is Absent", the last word is a value. */
const withQuotedStatus: Edit = (tokens) => {
  const last = tokens.slice(-1);
  const isStatus = tokens.some((token, at) => at < tokens.length - 2 && isAny(token, 'status state'));
  return isStatus &&
    isCapitalised(last[0]) &&
    isPresence(last) &&
    tokens.some((token) => isAny(token, 'is be to') && !isCapitalised(token))
    ? tokens.with(-1, { kind: 'quote', text: textOf(last), spaceBefore: true })
    : undefined;
};

/** "Not yet" is "not", and what is "correctly shown as $5" is shown so. */
const withoutAdverb: Edit = (tokens) => {
  const at = tokens.findIndex(
    (token, index) =>
      (isAny(token, 'yet') &&
        isAny(tokens[index - 1], 'not') &&
        !isCapitalised(tokens[index - 1]) &&
        index < tokens.length - 1) ||
      (isAny(token, 'correctly') && isStatedAs(tokens.slice(index + 1))),
  );
  return at > 0 ? tokens.toSpliced(at, 1) : undefined;
};

const isSaidOfOne = fits(
  'is [still | now | not | no longer] ((@visible | @hidden) [(in | on) {words}] | (in | on) {words})',
);

/** In "orders is listed", the word is a name, and not the plural that it looks like. */
const withCapitalName: Edit = ([name, ...rest]) =>
  name?.kind === 'word' && /^(?!result|item|row)\p{Ll}+[^sui]s$/u.test(name.raw) && isSaidOfOne(rest)
    ? [{ ...name, raw: name.raw.replace(/^./u, (first) => first.toUpperCase()) }, ...rest]
    : undefined;

/** After "a message that", these begin what it says, where "that Ann sent" says which one it is. */
const withSaying: Edit = (tokens) => {
  const at = tokens.findIndex(
    (token, index) =>
      isAny(token, 'that') &&
      isAny(tokens[index - 1], 'message notice note') &&
      isAny(tokens[index + 1], 'no nothing there your'),
  );
  return at > 0 ? tokens.with(at, word('saying')) : undefined;
};

const withHasBeen: Edit = (tokens) => {
  const at = tokens.findIndex(
    (token, index) =>
      isAny(token, 'should must') && isAny(tokens[index + 1], 'have') && isAny(tokens[index + 2], 'been'),
  );
  return at > 0 && isAny(tokens[at + 3], 'removed deleted added') ? tokens.toSpliced(at, 2, word('has')) : undefined;
};

const isOwnDeed = fits(
  '[that] (i | we) [just | have] (added | created | removed | deleted | entered | typed | picked | chose) [earlier]',
);

/** The name says which it is, in "the Mug I removed" and "the deleted Mug". */
const withBareName: Edit = (tokens) => {
  const isName = (at: number): boolean =>
    isVerbatim(tokens[at]) || (isCapitalised(tokens[at]) && !isAny(tokens[at], 'i'));
  for (const at of tokens.keys()) {
    if (isAny(tokens[at], 'the') && isAny(tokens[at + 1], 'old deleted removed') && !isName(at + 1) && isName(at + 2))
      return tokens.toSpliced(at, 2);
    const length = isName(at - 1) && [5, 4, 3, 2].find((each) => isOwnDeed(tokens.slice(at, at + each)));
    if (length) return tokens.toSpliced(at, length);
  }
  return undefined;
};

/** "Ann Lee's row" is the Ann Lee row. */
const withNamedRow: Edit = (tokens) => {
  const at = tokens.findIndex(
    (token, index) => isCapitalised(token) && keyOf(token).endsWith("'s") && isAny(tokens[index + 1], 'row'),
  );
  const [owner, name] = [tokens[at], tokens.slice(0, at)];
  return owner?.kind === 'word' && name.every(isCapitalised)
    ? [
        word('the'),
        ...name.map((token) => ({ ...token, spaceBefore: true })),
        word(owner.raw.slice(0, -2)),
        ...tokens.slice(at + 1),
      ]
    : undefined;
};

/** "The following: A is shown, B is listed" announces claims, where "the following are shown: A, B" is one. */
const withoutAnnouncement: Edit = (tokens) =>
  isAny(tokens[0], 'the') && isAny(tokens[1], 'following') && isAny(tokens[2], ':') && findFiniteVerb(tokens) > 3
    ? tokens.slice(3)
    : undefined;

const isOnList = fits('on the list [[only | just | exactly] (twice | once)]');

/** What is on the list is in it, and what is still here is still there. */
const withUsualPlace: Edit = (tokens) => {
  if (isAny(tokens.at(-1), 'here') && isAny(tokens.at(-2), 'is are be still not longer'))
    return tokens.with(-1, word('there'));
  const at = [-3, -4, -5].find(
    (from) => tokens.length + from > 1 && isOnList(tokens.slice(from)) && !isCapitalised(tokens.at(from + 2)),
  );
  return at === undefined ? undefined : tokens.with(at, word('in'));
};

const EDITS = [
  withUsualPlace,
  withoutAnnouncement,
  withNamedRow,
  withBareName,
  withHasBeen,
  withCapitalName,
  withSaying,
  withoutAdverb,
  withAnd,
  withLastJoint,
  withQuotedStatus,
  withoutUntil,
  withoutReason,
  withWholeDate,
  withWholeSum,
  withoutAnymore,
  withoutThen,
  withWholeToDo,
  withoutAside,
  withoutShown,
  withButNot,
];

export function withPlainWords(tokens: Tokens): Tokens {
  for (const edit of EDITS) {
    const edited = edit(tokens);
    if (edited) return withPlainWords(edited);
  }
  return tokens;
}
