// A terse writer's notes, which leave out the verb: "3 posts in feed", "Milk still there, eggs gone".
import type { Check } from '../../../domain/check.ts';
import type { Discourse } from '../discourse.ts';
import { type Rule, applyRules, fits } from '../rule.ts';
import { everyOf } from '../things.ts';
import {
  PLAIN_VERBS,
  baseVerbOf,
  isAny,
  isCapitalised,
  isPlainly,
  isVerbatim,
  keyOf,
  splitAt,
  word,
} from '../words.ts';
import type { Tokens } from '../words.ts';
import { readClaims } from './joining.ts';
import { withPlainWords } from './plain-words.ts';
import { isQuality } from './qualities.ts';
import { spoken } from './rewording.ts';
import { rewrite } from './rewrite.ts';
import { readPhrases, readStatement } from './statements.ts';
import { findFiniteVerb } from './verbs.ts';

export const NOTES: Rule<Tokens>[] = [
  rewrite(
    '[only | exactly | still] {count} {label} [@visible | again | now | [in] total]',
    'there are {count} {label}',
  ),
  rewrite(
    '[only | exactly | still] {count} {label} (in | on) [the] {place:label}',
    'there are {count} {label} in the {place}',
  ),
  rewrite('(only | just) {name} [left | now] | {name} only', 'only {name} is shown'),
  rewrite('(still | back | now) (on | at) {words}', 'I am on {words}'),
  rewrite('(sorted | ordered) by {words}', 'the list is sorted by {words}'),
  rewrite('nothing found', 'there are no results'),
  rewrite('{thing} (dialog | modal | popup | sheet) up', '{thing} dialog is shown'),
  rewrite('no [more] {name}', 'there is no {name}'),
  rewrite('no [more] error~', 'there is no error'),
  rewrite('no [more] (results | matches)', 'there are no results'),
  rewrite('(says | shows) {words}', 'the page shows {words}'),
  ...['error', 'warning', 'toast'].map((noun) => rewrite(`${noun} [message] : {words}`, `the ${noun} says {words}`)),
  rewrite('(snackbar | banner | alert) [message] : {words}', 'the message says {words}'),
  rewrite('dialog : {words}', 'the dialog says {words}'),
  rewrite('{label} back to {figure}', '{label} is {figure}'),
  ...['up', 'down'].map((way) => rewrite(`{label} ${way} to {figure}`, `{label} goes ${way} to {figure}`)),
  rewrite('{label} [at | still | now] {figure}', '{label} is {figure}'),
];

const isPredicate = fits(
  '[still | now | both | all] [not | no longer] ({state} | @visible | @hidden | open | closed) [@anymore] [(in | on | from | as | for) {words}] | [still | now | both] [not | no longer] (in | under) {words}',
);

/** The note with "is" put in before what it says of its subject. */
function withVerb(note: Tokens): Tokens | undefined {
  const at = note.findIndex((token, index) => {
    if (index === 0 || isCapitalised(token) || isAny(note[index - 1], 'the a an not no to log sign')) return false;
    // "50% off" is a discount, not a switch.
    if (isAny(token, 'off') && /^\p{Sc}\d|\d%$/u.test(keyOf(note[index - 1]))) return false;
    const rest = note.slice(index);
    return (
      isPredicate(rest) ||
      isQuality(
        rest
          .map(keyOf)
          .join(' ')
          .replace(/^((still|now|not) )+/, ''),
      )
    );
  });
  if (at < 0 || /^\d+$|^no$/.test(keyOf(note[0]))) return undefined;
  const verb = note.slice(0, at).some((token) => isAny(token, 'and')) ? 'are' : 'is';
  return note.toSpliced(at, Number(isAny(note[at], 'both all')), word(verb));
}

function readNote(note: Tokens, discourse: Discourse): Check[] | undefined {
  const sentences = findFiniteVerb(note) > 0 ? [note] : [applyRules(NOTES, note, discourse), withVerb(note)];
  const checks = sentences.reduce<Check[] | undefined>(
    (found, sentence) => found ?? (sentence && readClaims(sentence, discourse)),
    undefined,
  );
  const [only] = checks ?? [];
  if (checks?.length !== 1 || !only?.asWritten) return checks ?? readStatement(note, discourse);
  return [{ ...only, asWritten: readPhrases(note, discourse) }];
}

const isName = (note: Tokens): boolean => note.every((token) => isCapitalised(token) || isVerbatim(token));

/** "Milk in the list, Eggs not" says of the eggs what it said of the milk. */
function inFull(note: Tokens, previous: Tokens | undefined): Tokens {
  const said = previous && isAny(note.at(-1), 'not too') ? withVerb(previous) : undefined;
  if (!said) return note;
  const predicate = said.slice(findFiniteVerb(said) + 1).filter((token) => !isAny(token, 'still'));
  return [...note.slice(0, -1), ...spoken(isAny(note.at(-1), 'not') ? 'is not' : 'is'), ...predicate];
}

/** Undefined unless each of the notes is read. */
export function readNotes(written: Tokens, discourse: Discourse): Check[] | undefined {
  const tokens = withPlainWords(written).map((token) => (isAny(token, '+') && token.spaceBefore ? word('and') : token));
  const isYear = (token: Tokens[number]): boolean => /^\d{4}$/.test(keyOf(tokens[tokens.indexOf(token) + 1]));
  for (const joints of [', but and', ', but']) {
    const notes = splitAt(tokens, (token) => isAny(token, joints) && !isYear(token));
    // "Milk, Eggs and Tea gone" is one note about three things.
    if (notes.length < 2 || notes.some((note) => isName(note) || note.length < 2)) continue;
    const checks = everyOf(notes.map((note, at) => readNote(inFull(note, notes[at - 1]), discourse)));
    if (checks) return checks.flat();
  }
  return findFiniteVerb(tokens) > 0 ? readStatement(tokens, discourse) : readNote(tokens, discourse);
}

const endsInState = fits(
  '{words} ({state} | @visible | @hidden | not | too | only | left | open | closed | up | yet | now | {state} as {other:words} | still {other:words})',
);

/** Whether words that no rule reads are surely a claim. "Allocate 5 seats" may be a command that only a model knows. */
function isRemark(words: Tokens, { mood }: Discourse): boolean {
  const [first, last] = [keyOf(words[0]), keyOf(words.at(-1))];
  if (words.some((token) => isPlainly(PLAIN_VERBS, token) || isAny(token, '|'))) return false;
  if (findFiniteVerb(words) > 0 || mood === 'then') return true;
  if (/^(i|we|you|user)$/.test(first)) return isAny(words[1], 'own owe got');
  if (/^\p{Sc}?\d|^(the|an?|my|no|nothing|still|sorted|ordered|i've|i'm|we're)$/u.test(first)) return true;
  if (isAny(words[1], 'the a an it all')) return false;
  if (/\p{L}{2}ed$|^(paid|sent|due)$/u.test(first) && isAny(words[1], 'on by at for to in')) return true;
  // "Upload running" is a remark, but "Search by speaking" and "Stop cleaning" are commands.
  const isActivity =
    last.endsWith('ing') && (isAny(words[0], 'start begin stop keep answer') || isAny(words.at(-2), 'by without'));
  if (isActivity) return false;
  const isState = /\p{L}{2}([^e]ed|\p{L}ing)$/u.test(last) || isQuality(last) || endsInState(words);
  if (baseVerbOf(words[0]) === first) return isState && !/^(up|only|now)$/.test(last);
  const figureAt = words.findLastIndex(
    (token, at) => /\d/.test(keyOf(token)) && (!isAny(words[at - 1], 'to by') || isAny(words[at - 2], 'up down back')),
  );
  const isValued = figureAt === words.length - 1 || (figureAt > 0 && (last.length <= 3 || figureAt > 1));
  return isState || isValued || words.some((token) => isAny(token, 'in'));
}

/** A step that does not say that it is a check, and that no rule for commands reads. */
export function readRemark(words: Tokens, discourse: Discourse): Check[] | undefined {
  const isSure = isRemark(words, discourse);
  const checks = isSure || applyRules(NOTES, words, discourse) ? readNotes(words, discourse) : undefined;
  return isSure || checks?.every(({ kind }) => kind !== 'statement') ? checks : undefined;
}
