import type { Command, Step } from '../domain/step.ts';
import type { Text } from '../domain/text.ts';
import { spell } from './grammar/words.ts';

const FILLING = new Set<Command['kind']>(['type', 'set', 'toggle', 'upload', 'tap']);

function onlyBegins(command: Command): command is Command & { kind: 'tap'; deed: Text } {
  return command.kind === 'tap' && command.deed !== undefined && /^\S+ an? /i.test(spell(command.deed));
}

function fillsIn(command: Command | undefined): boolean {
  return command?.kind === 'goal'
    ? command.goal.kind === 'fillForm'
    : command !== undefined && FILLING.has(command.kind);
}

/** One tap only begins "Create an invoice". That will do where the flow goes on to fill it in, and nowhere else. */
export function withoutMereBeginnings(steps: Step[]): Step[] {
  return steps.map((step, at) => ({
    ...step,
    commands: step.commands.map((command, position): Command => {
      if (!onlyBegins(command) || fillsIn(step.commands[position + 1] ?? steps[at + 1]?.commands[0])) return command;
      const reason = 'Say what it should hold, or give the steps that make it.';
      return { kind: 'unknown', words: command.deed, isCheck: false, reason };
    }),
  }));
}
