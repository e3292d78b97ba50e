import { findHook } from '../domain/project.ts';
import type { Hook, Problem } from '../domain/project.ts';
import { flattenCommands } from '../domain/step.ts';
import type { Command, Step } from '../domain/step.ts';
import { spell } from './grammar/words.ts';

/** `{{KEY}}`, `${KEY}` and `$KEY`, which other tools fill in. */
const LOOKALIKE = /\{\{ ?(?:env[.:])?(\w+) ?\}\}|\$\{(?:env\.)?(\w+)\}|\$(\w+)/g;

export function hasLookalike(text: string): boolean {
  return text.search(LOOKALIKE) >= 0;
}

/** What can be said against steps before they run. */
export function lintSteps(steps: Step[], known: { hooks: Hook[]; variables: string[] }): Problem[] {
  const variables = new Set(known.variables);
  const saved = new Set<string>();
  return steps.flatMap(({ text, line, commands }) => {
    const all = [...new Set(flattenCommands(commands))];
    const problems = [
      ...all.flatMap((command) => problemsOf(command, known.hooks)),
      ...lookalikesIn(text, variables, saved),
    ];
    for (const command of all)
      if (command.kind === 'setVariable' || command.kind === 'getVariable') saved.add(command.name);
    return problems.map((problem) => ({ ...problem, line }));
  });
}

function problemsOf(command: Command, hooks: Hook[]): Problem[] {
  if (command.kind === 'unknown') {
    return [{ severity: 'warning', message: `Not understood: "${spell(command.words)}". ${command.reason}` }];
  }
  if (command.kind !== 'hook') return [];
  const hook = findHook(hooks, command.name);
  if (hook?.kind === 'launch_args') {
    return [
      { severity: 'error', message: `"${hook.name}" is a launch configuration, which works only as a setup hook.` },
    ];
  }
  return hook ? [] : [{ severity: 'error', message: `There is no hook named "${command.name}".` }];
}

function lookalikesIn(text: string, variables: ReadonlySet<string>, saved: ReadonlySet<string>): Problem[] {
  return [...text.matchAll(LOOKALIKE)].flatMap(([written, ...names]): Problem[] => {
    const name = names.find((candidate) => variables.has(candidate) || saved.has(candidate));
    const meant = name && `\${${saved.has(name) ? '' : 'env:'}${name}}`;
    return meant && meant !== written
      ? [{ severity: 'warning', message: `${written} is plain text. For the variable, write ${meant}.` }]
      : [];
  });
}
