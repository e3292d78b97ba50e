// The account that a flow has made or used, for "Log in with the same credentials".
import type { Command, FormEntry } from '../../../domain/step.ts';
import type { Generator, Text } from '../../../domain/text.ts';
import { spell } from '../words.ts';

export interface Account {
  user?: Text;
  password?: Text;
}

const earlier = (generator: Generator): Text => ({ parts: [{ kind: 'generated', generator, isEarlier: true }] });

/** What a value is for shows in its field's name, or else in its own. */
function given(entries: FormEntry[], kind: RegExp): Text | undefined {
  const wordsOf = ({ field, value }: FormEntry): string => spell(field?.kind === 'phrase' ? field.words : value);
  return entries.find((entry) => kind.test(wordsOf(entry)))?.value;
}

/** The account that "the same credentials" stand for once this command has run. */
export function accountAfter(command: Command, known: Account | undefined): Account | undefined {
  const goal = command.kind === 'goal' ? command.goal : undefined;
  if (goal?.kind === 'logIn') return { user: goal.user, password: goal.password };
  const isForm = goal?.kind === 'signUp' || goal?.kind === 'fillForm';
  const typed = command.kind === 'type' ? [{ field: command.target, value: command.value }] : [];
  const entries = isForm ? goal.entries : typed;
  const [user, password] = [given(entries, /e-?mail|user ?name|@/i), given(entries, /password/i)];
  if (goal?.kind === 'signUp') return { user: user ?? earlier('email'), password: password ?? earlier('password') };
  if (isForm && user && !known) return { user, password: password ?? earlier('password') };
  return password || (user && !known?.password) ? { user: user ?? known?.user, password } : known;
}
