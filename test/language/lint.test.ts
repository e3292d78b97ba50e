import { expect, test } from 'vitest';
import { lintSteps } from '../../main/language/lint.ts';
import { parseFlow } from '../../main/language/parse.ts';

const hooks = [
  { name: 'Seed Data', slug: 'seed-data', kind: 'bash' },
  { name: 'Flags', slug: 'flags', kind: 'launch_args' },
];
const lint = (instructions) =>
  lintSteps(parseFlow(instructions), { hooks, variables: ['EMAIL'] }).map(
    ({ severity, line, message }) => `${line} ${severity}: ${message}`,
  );

test('a hook is known by its name or its slug, and must be able to run in a step', () => {
  expect(lint('${hooks:Seed Data}\n${hooks:seed-data}\nIf "A" is shown, ${hooks:Sow}\n${hooks:Flags}')).toEqual([
    '3 error: There is no hook named "Sow".',
    expect.stringMatching(/^4 error: "Flags" is a launch configuration/),
  ]);
});

test("other tools' placeholders are pointed out, where they name a variable", () => {
  expect(lint('Type "{{EMAIL}}" in A\nType "$EMAIL" in B\nType "$5 $OTHER ${env:EMAIL}" in C')).toEqual([
    '1 warning: {{EMAIL}} is plain text. For the variable, write ${env:EMAIL}.',
    '2 warning: $EMAIL is plain text. For the variable, write ${env:EMAIL}.',
  ]);
});

test('a variable that the flow has saved is known in braces alone', () => {
  expect(lint('Set the variable id to "7"\nType ${id} in A\nType $id in B')).toEqual([
    '3 warning: $id is plain text. For the variable, write ${id}.',
  ]);
});

test('what is not understood is a warning that says how to reword it', () => {
  expect(lint('Tap A\nEnter a valid email')).toEqual([
    expect.stringMatching(/^2 warning: .*"valid".*Put the text in quotes/),
  ]);
});
