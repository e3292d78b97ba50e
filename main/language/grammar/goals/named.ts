// An entry of a list, as steps refer to it: `the "Milk" todo`, `a project named Apollo`, `the note you just created`.
import type { Text } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import { rule } from '../readers.ts';
import { applyRules } from '../rule.ts';
import type { Rule } from '../rule.ts';
import {
  ARTICLES,
  CONTROL_NOUNS,
  isAny,
  isCapitalised,
  isIn,
  isPlainly,
  isVerbatim,
  PREPOSITIONS,
  spell,
  VAGUE_WORDS,
} from '../words.ts';
import type { Tokens } from '../words.ts';

export const CALLED =
  '(called | named | titled | entitled | saying | that (says | reads) | with [the] (text | title | name) | :)';

/** What sort of thing it is: "todo", "calendar event". */
export function readKind(words: Tokens): Text | undefined {
  const isPlain = words.every((token) => token.kind === 'word' && !isIn(PREPOSITIONS, token) && !isIn(ARTICLES, token));
  return words.length <= 2 && isPlain ? textOf(words) : undefined;
}

/** A chip or a link is a control, and "the last task" is not told by its name. */
function isKindOfEntry(kind: Tokens): boolean {
  const isOther = kind.some(
    (token) =>
      (isIn(CONTROL_NOUNS, token) && !isAny(token, 'item row card')) ||
      isPlainly(VAGUE_WORDS, token) ||
      isAny(token, 'first second third last latest oldest completed filter'),
  );
  return readKind(kind) !== undefined && !isOther && !kind.some(isCapitalised);
}

const JUST_MADE = '[that] (i | we | you | was) [have] [just] (added | created | made) [earlier | before | above]';

export interface Named {
  /** The very words by which it is listed. */
  item: Text;
  noun?: Text;
}

function named(item: Text | undefined, kind: Tokens): Named | undefined {
  return item && isKindOfEntry(kind) ? { item, ...(kind.length > 0 && { noun: textOf(kind) }) } : undefined;
}

const NAMED: Rule<Named>[] = [
  rule(
    `the {words} ${JUST_MADE} | the (new | newly (added | created) | just (added | created)) {words}`,
    ({ words }, { added }) => named(added.at(-1), words),
  ),
  rule('the {words} [that] (i | we | you) [just] renamed', ({ words }, { lastAction }) =>
    lastAction?.kind === 'goal' && lastAction.goal.kind === 'rename' ? named(lastAction.goal.to, words) : undefined,
  ),
  rule('it', (_, { lastAction, value, topic }) => {
    const isJustNamed = lastAction?.kind === 'goal' && ['add', 'rename'].includes(lastAction.goal.kind);
    const isStillMeant = value && topic?.kind === 'phrase' && spell(topic.words) === spell(value);
    return isJustNamed && isStillMeant ? { item: value } : undefined;
  }),
  rule(`[the] {kind:words} ${CALLED} {item:marked}`, ({ kind, item }) => named(item, kind)),
  rule(['[the] [{kind:words?}] {item:datum}', '[the] {item:datum} {kind:words}'], ({ kind = [], item }, _, tokens) =>
    tokens.some(isVerbatim) ? named(item, kind) : undefined,
  ),
];

export function readNamed(tokens: Tokens, discourse: Discourse): Named | undefined {
  return applyRules(NAMED, tokens, discourse);
}
