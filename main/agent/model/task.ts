import { type CommandOf, isJudgement } from '../../domain/step.ts';
import { describeSlot, fill, literal, slotsIn, type Slot, type Text } from '../../domain/text.ts';
import { describeCommand } from '../../language/describe.ts';
import { shownValue } from '../../variables/rules.ts';
import { splitAround } from '../replay/origins.ts';
import type { Values } from '../values.ts';

/** A step as the model is told it. */
export interface Task {
  words: string;
  /** The words, with the quote marks that the step had. */
  claim: string;
  guidance: string;
  isCheck: boolean;
  /** What the model wants typed, with the slots that it stands for put back. */
  textOf(typed: string): Text;
}

const placeholderOf = (slot: Slot): string => (slot.kind === 'env' ? describeSlot(slot) : `\${${describeSlot(slot)}}`);

/** Secrets and large values appear as placeholders. Only those of the step and its context can be typed through one. */
export function taskOf(command: CommandOf<'goal' | 'unknown' | 'check'>, guidance: string, values: Values): Task {
  const named = Array.from(guidance.matchAll(/\$\{env:(\w+)\}/g), ([, name = '']): Slot => ({ kind: 'env', name }));
  const slots = [...slotsIn(command), ...named.filter((slot) => values.peek(slot) !== undefined)];
  const shown = (slot: Slot): string => {
    const value = values.valueOf(slot);
    return values.sources.masker.holdsSecret(value) || shownValue(value) !== value ? placeholderOf(slot) : value;
  };
  const filledIn = (words: string): string =>
    slots.reduce((text, slot) => text.replaceAll(describeSlot(slot), () => shown(slot)), words);
  const known = slots.map((slot): [Slot, string] => [slot, shown(slot)]).filter(([, value]) => value !== '');
  const words = command.kind === 'unknown' ? fill(command.words, shown) : filledIn(describeCommand(command));
  const quoted = command.kind === 'unknown' ? (command.quoted ?? []).map(filledIn) : [];
  return {
    words,
    claim: quoted.reduce((text, quote) => text.replace(quote, () => `"${quote}"`), words),
    guidance: filledIn(guidance),
    isCheck: isJudgement(command),
    textOf: (typed) => (typed === '' ? literal('') : { parts: splitAround(typed, known) }),
  };
}
