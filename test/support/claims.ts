import { expect } from 'vitest';
import { fill } from '../../main/domain/text.ts';
import { evaluateCheck } from '../../main/grounding/checks.ts';
import { node } from './sketch.ts';
import { commandsOf } from './steps.ts';

export const text = (words, traits) => node('text', words, traits);
export const row = (...cells) =>
  node(
    'row',
    cells.map((cell) => (typeof cell === 'string' ? text(cell) : cell)),
  );
export const pair = (label, value) => node('group', { across: true }, [text(label), text(value)]);

export function passes(step, screen, { before, variables = {} } = {}) {
  return commandsOf(step)
    .filter(({ kind }) => kind !== 'getVariable')
    .every(({ checks }) =>
      checks?.every(
        (check) =>
          evaluateCheck(
            fill(check, ({ name }) => variables[name]),
            { screen, events: [], before },
          ).kind === 'holds',
      ),
    );
}

/** In each step, the first choice in braces is true and the others are false. */
export function judge(screen, steps, more) {
  const cases = steps.flatMap((step) => {
    const [whole, choices] = /\{(.*\|.*)\}/.exec(step);
    return choices.split('|').flatMap((choice, at) => (choice ? [[step.replace(whole, () => choice), at === 0]] : []));
  });
  expect(cases.map(([step]) => [step, passes(step, screen, more)])).toEqual(cases);
}
