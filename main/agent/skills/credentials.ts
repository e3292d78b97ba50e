import type { Goal } from '../../domain/step.ts';
import { isSlot, type Text } from '../../domain/text.ts';
import type { Situation } from '../planner.ts';
import { ACCOUNT_PREFIXES, EMAIL_ENDINGS, PASSWORD_ENDINGS, USERNAME_ENDINGS } from './vocabulary/credentials.ts';
import type { Phrases } from './vocabulary/phrases.ts';

type LogIn = Extract<Goal, { kind: 'logIn' }>;

/** The step's own credentials, else the variables that evidently hold them. */
export function credentialsFor(
  { user, password }: LogIn,
  { variableNames, fill }: Situation,
  wantsUsername: boolean,
): Omit<LogIn, 'kind'> {
  const [part] = user?.parts ?? [];
  // A sign-up has made up both an address and a username.
  if (wantsUsername && part?.kind === 'generated' && part.isEarlier)
    return { user: { parts: [{ ...part, generator: 'username' }] }, password };
  const find = (prefixes: Phrases, endings: Phrases): { prefix: string; text: Text } | undefined => {
    for (const ending of endings) {
      for (const prefix of prefixes) {
        const name = variableNames.find((candidate) => candidate.toUpperCase() === prefix + ending);
        if (name) return { prefix, text: { parts: [{ kind: 'env', name }] } };
      }
    }
    return undefined;
  };
  const userEndings = wantsUsername ? [...USERNAME_ENDINGS, ...EMAIL_ENDINGS] : [...EMAIL_ENDINGS, ...USERNAME_ENDINGS];

  // "Log in as admin" means ADMIN_EMAIL, where there is one.
  const role =
    user && !password && !user.parts.some(isSlot) ? find([`${fill(user).toUpperCase()}_`], userEndings) : undefined;
  const account = role ?? (user ? undefined : find(ACCOUNT_PREFIXES, userEndings));
  const slot = user?.parts.find((part) => part.kind === 'env');
  const ownPrefix = account?.prefix ?? slot?.name.toUpperCase().replace(/[^_]+$/, '');
  const prefixes = ownPrefix === undefined ? ACCOUNT_PREFIXES : [ownPrefix, ...ACCOUNT_PREFIXES];
  return { user: account?.text ?? user, password: password ?? find(prefixes, PASSWORD_ENDINGS)?.text };
}

/** Who is likely to be signed in, by the variables. Empty if they name nobody. */
export function usualUser(situation: Situation): string {
  const { user } = credentialsFor({ kind: 'logIn' }, situation, false);
  return user ? situation.fill(user) : '';
}
