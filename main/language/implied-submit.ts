import type { Command, Step } from '../domain/step.ts';
import { fill } from '../domain/text.ts';
import { describeCommand } from './describe.ts';

const CODE_FIELD = /\b(code|verification|confirmation|otp|pin)\b/i;

/** People write "Enter the code. Verify the account is verified", and take the button between the two for granted. */
export function withImpliedSubmits(steps: Step[]): Step[] {
  return steps.map((step, at) => ({
    ...step,
    commands: step.commands.flatMap((command, position): Command[] => {
      const next = step.commands[position + 1] ?? steps[at + 1]?.commands[0];
      return entersCode(command) && expectsOutcome(next)
        ? [command, { kind: 'goal', goal: { kind: 'submit', ifCodeUnsent: true } }]
        : [command];
    }),
  }));
}

const NAMES_GESTURE = /\b(tap|click|press|hit|touch|select|choose|swipe)/i;

/** `Edit "Bob" and set the phone to 1` also means the Save, unless the flow goes on with the form. */
export function withImpliedSaves(steps: Step[]): Step[] {
  return steps.map((step, at) => {
    if (!opensAndFills(step.commands) || NAMES_GESTURE.test(step.text)) return step;
    const next = steps
      .slice(at + 1, at + 4)
      .flatMap(({ commands }) => commands)
      .find(({ kind }) => kind !== 'check' && kind !== 'wait');
    if (next && (next.kind !== 'goal' || ['submit', 'fillForm'].includes(next.goal.kind))) return step;
    const renaming = asRenaming(step.commands);
    return { ...step, commands: renaming ? [renaming] : [...step.commands, { kind: 'goal', goal: { kind: 'save' } }] };
  });
}

/** `Edit "Milk" and change its title to "Oat milk"`. The field of an entry's own words seldom has a label. */
function asRenaming([opening, change, ...rest]: Command[]): Command | undefined {
  const readings = opening?.kind === 'tap' && opening.target.kind === 'phrase' ? opening.target.readings : [];
  const row = readings.find(({ relations }) => relations)?.relations?.[0]?.anchor;
  const item = row?.kind === 'phrase' ? row.readings.findLast(({ exact }) => exact)?.name : undefined;
  const isOfName =
    change?.kind === 'set' && /^Set (the |its )?"?(name|title|text)\b"? (next to|to) /.test(describeCommand(change));
  return item && isOfName && rest.length === 0
    ? { kind: 'goal', goal: { kind: 'rename', item, to: change.value } }
    : undefined;
}

function opensAndFills([first, ...rest]: Command[]): boolean {
  if (!first || rest.length === 0 || rest.some(({ kind }) => kind !== 'type' && kind !== 'set')) return false;
  return first.kind === 'goal' ? first.goal.kind === 'begin' : /^Tap "?edit\b/i.test(describeCommand(first));
}

function entersCode(command: Command): boolean {
  if (command.kind !== 'type') return false;
  return command.target?.kind !== 'phrase' || CODE_FIELD.test(fill(command.target.words, () => ''));
}

function expectsOutcome(command: Command | undefined): boolean {
  return command?.kind === 'check' && command.checks.some(({ kind, negated }) => kind === 'outcome' && !negated);
}
