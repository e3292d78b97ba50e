import type { CommandOf } from '../../domain/step.ts';
import { readValue } from '../../grounding/value.ts';
import { shownValue } from '../../variables/rules.ts';
import type { StepContext } from '../context.ts';
import { StepFailure, targetFailure } from '../failure.ts';
import { wordsOf } from '../reach.ts';

export function getVariable({ name }: Pick<CommandOf<'getVariable'>, 'name'>, context: StepContext): void {
  const value = context.values.sources.pool.get(name);
  if (value === undefined) throw new StepFailure('error', `There is no variable ${name}. Names are case-sensitive.`);
  context.note('variable', `${name} = ${shownValue(value)}`);
}

export async function setVariable({ name, from }: CommandOf<'setVariable'>, context: StepContext): Promise<void> {
  const source = context.values.fill(from);
  const { pool } = context.values.sources;
  if ('value' in source) pool.set(name, source.value);
  else if ('location' in source) pool.set(name, (await context.stage.settle()).location ?? '');
  else {
    await context.stage.until(async (screen) => {
      const read = readValue(source.target, screen);
      if (read.kind !== 'found') return targetFailure(wordsOf(source.target), read);
      // Saved first, so that a secret is known by the time that its picture is taken.
      pool.set(name, read.value);
      await context.focus(screen, read.element);
      return { value: true };
    });
  }
  getVariable({ name }, context);
}
