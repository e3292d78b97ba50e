import type { Variables } from '../domain/project.ts';
import { lookUp } from '../variables/placeholders.ts';

/** How JavaScript and Python read a variable that has no default. */
const READ = /(?:process\.env\.(\w+)\b|(?:process\.env|os\.environ)\[["'](\w+)["']\])(?!\s*(?:\?\?|\|\||=[^=]))/g;

/** The names that a script reads and does not get, which is the likeliest cause of its failure on a new machine. */
export function unsetVariablesIn(script: string, environment: Variables): string[] {
  const names = new Set(Array.from(script.matchAll(READ), ([, dotted, indexed]) => dotted ?? indexed ?? ''));
  return [...names].filter((name) => lookUp(environment, name) === undefined);
}
