import { UserError } from '../domain/errors.ts';
import type { TaughtStep } from '../domain/project.ts';
import { flattenCommands } from '../domain/step.ts';
import type { Command, Step } from '../domain/step.ts';
import { withFollowUps } from './follow-ups.ts';
import { newDiscourse } from './grammar/discourse.ts';
import type { Discourse } from './grammar/discourse.ts';
import { unknown } from './grammar/reasons.ts';
import { ARTICLES, VAGUE_WORDS, isIn, keyOf } from './grammar/words.ts';
import type { Tokens } from './grammar/words.ts';
import { withImpliedSaves, withImpliedSubmits } from './implied-submit.ts';
import { LIMITS } from './limits.ts';
import { flattenLists } from './lists.ts';
import { outline } from './outline.ts';
import type { Sentence } from './outline.ts';
import { createRereader } from './reread.ts';
import { withSavedNames } from './saved-names.ts';
import { readSentence } from './sentence.ts';
import type { Source } from './sentence.ts';
import { createTeacher } from './taught.ts';

/**
 * Reads a flow's instructions. What has no confident reading becomes an `unknown` command, so no words are lost.
 * Throws a `UserError` only past one of the `LIMITS`, or for a faulty taught step.
 */
export function parseFlow(instructions: string, options: { taughtSteps?: TaughtStep[] } = {}): Step[] {
  if (instructions.length > LIMITS.characters) {
    throw new UserError(`Instructions may have at most ${LIMITS.characters} characters. Split this flow into several.`);
  }
  let commandCount = 0;
  const sources = new Map<Command, Source>();
  const teacher = createTeacher(options.taughtSteps ?? [], (sentences, discourse) =>
    readSteps(sentences, discourse).flatMap(({ commands }) => commands),
  );

  const reread = createRereader(sources, teacher, (command) => {
    const commands = flattenCommands(steps.flatMap((step) => step.commands));
    return commands.slice(commands.indexOf(command) + 1);
  });

  function readSteps(sentences: Sentence[], discourse: Discourse): Step[] {
    return flattenLists(sentences).map(({ text, line, tokens }) => {
      const countBefore = commandCount;
      const words = withoutKeyword(withSavedNames(tokens, discourse.variables), discourse);
      const read = readSentence(words, { discourse, teacher, depth: 0, sources });
      const commands = read.length > 0 ? read : [unknown(tokens, 'It says nothing to do or to check.')];
      commandCount = countBefore + flattenCommands(commands).length;
      if (commandCount > LIMITS.commands) {
        throw new UserError(`A flow may have at most ${LIMITS.commands} commands, counting repeats and taught steps.`);
      }
      return { text, line, commands, reread };
    });
  }

  const steps: Step[] = withImpliedSubmits(readSteps(outline(instructions), newDiscourse()));
  return withFollowUps(withImpliedSaves(steps));
}

/** Takes off Gherkin's keyword, noting its mood, and the capital that only says that a sentence begins. */
function withoutKeyword(tokens: Tokens, discourse: Discourse): Tokens {
  const keyword = keyOf(tokens[0]);
  const isMood = keyword === 'given' || keyword === 'when' || keyword === 'then';
  if (isMood) discourse.mood = keyword;
  else discourse.mood = keyword === 'and' || keyword === 'but' ? (discourse.mood ?? 'when') : undefined;
  const [first, ...rest] = tokens.slice(isMood && tokens.length > 1 ? 1 : 0);
  if (first?.kind !== 'word') return first ? [first, ...rest] : [];
  const isSmallWord = isIn(ARTICLES, first) || isIn(VAGUE_WORDS, first) || first.norm === 'no';
  return [isSmallWord ? { ...first, raw: first.norm } : first, ...rest];
}
