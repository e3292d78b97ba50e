// A terse writer's notes, which leave out the verb: "3 posts in feed", "Milk still there, eggs gone".
import type { Check } from '../../../domain/check.ts';
import type { Discourse } from '../discourse.ts';
import { applyRules, fits } from '../rule.ts';
import { everyOf } from '../things.ts';
import { isAny, isCapitalised, isVerbatim, keyOf, splitAt, word } from '../words.ts';
import type { Tokens } from '../words.ts';

import { readClaims } from './joining.ts';
import { isQuality } from './qualities.ts';
import { spoken, withPlainWords } from './rewording.ts';
import { NOTES } from './rewrites.ts';
import { readPhrases, readStatement } from './statements.ts';
import { findFiniteVerb } from './verbs.ts';

const isPredicate = fits(
  '[still | now | both | all] [not | no longer] ({state} | @visible | @hidden | open | closed) [@anymore] [(in | on | from | as | for) {words}] | [still | now | both] [not | no longer] (in | under) {words}',
);

/** The note with "is" put in before what it says of its subject. */
function withVerb(note: Tokens): Tokens | undefined {
  const at = note.findIndex((token, index) => {
    if (index === 0 || isCapitalised(token) || isAny(note[index - 1], 'the a an not no to log sign')) return false;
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
