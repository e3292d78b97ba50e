import type { Move, Passage, RecordedStep } from '../../cache/recording.ts';
import type { Locator } from '../../domain/target.ts';
import type { Command } from '../../domain/step.ts';
import { isSlot, literal, mapTexts, slotsIn, type Slot, type TextPart } from '../../domain/text.ts';
import type { Masker } from '../../variables/masker.ts';
import type { Values } from '../values.ts';

/** A shorter value is taken for a slot's only where it is the whole text. */
export const MIN_INFIX_LENGTH = 4;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

type Known = [slot: Slot, value: string];

/** The values that a step's own slots and the hooks' exports have now, longest first. */
export function knownValues(commands: readonly Command[], values: Values): Known[] {
  const exported = values.sources.outputs.flatMap(({ exports }) =>
    Object.keys(exports).map((name): Slot => ({ kind: 'variable', name })),
  );
  const own = slotsIn(commands).flatMap((slot): Known[] => [[slot, values.peek(slot) ?? '']]);
  const others = exported
    .map((slot): Known => [slot, values.peek(slot) ?? ''])
    .filter(([, value]) => value.length >= MIN_INFIX_LENGTH);
  return [...own, ...others].filter(([, value]) => value !== '').toSorted((a, b) => b[1].length - a[1].length);
}

function standsAlone(text: string, at: number, length: number): boolean {
  return !WORD_CHARACTER.test(text[at - 1] ?? '') && !WORD_CHARACTER.test(text[at + length] ?? '');
}

/** The text, with each known value in it as its slot. */
export function splitAround(text: string, known: readonly Known[]): TextPart[] {
  for (const [slot, value] of known) {
    const at = value.length < MIN_INFIX_LENGTH && text !== value ? -1 : text.indexOf(value);
    if (at < 0 || !standsAlone(text, at, value.length)) continue;
    return [...splitAround(text.slice(0, at), known), slot, ...splitAround(text.slice(at + value.length), known)];
  }
  return text === '' ? [] : [...literal(text).parts];
}

/** Whether `words` stand in `text` by themselves: 123 is not in 1234. */
export function holdsWhole(text: string, words: string): boolean {
  for (let at = text.indexOf(words); at >= 0 && words !== ''; at = text.indexOf(words, at + 1)) {
    if (standsAlone(text, at, words.length)) return true;
  }
  return false;
}

/** Text that was read from the screen has lost its origin. This puts the slots back. */
export function withSlots<T>(node: T, known: readonly Known[]): T {
  return mapTexts(node, ({ parts }) => ({
    parts: parts.flatMap((part) => (isSlot(part) ? part : splitAround(part.text, known))),
  })) as T;
}

/** For the end of a run, since a value may turn out to be a secret after the step that recorded it. */
export function withoutSecrets(step: RecordedStep, masker: Masker): RecordedStep {
  const safe = <T extends object>(target: T & Pick<Locator, 'id'>): T =>
    target.id !== undefined && masker.holdsSecret(target.id) ? { ...target, id: undefined } : target;
  const safeMove = ({ command, premise, ...move }: Move): Move => ({
    command:
      'target' in command && command.target?.kind === 'locator'
        ? { ...command, target: safe(command.target) }
        : command,
    ...move,
    premise:
      premise?.kind === 'copied' ? { ...premise, texts: premise.texts.map((text) => masker.mask(text)) } : premise,
  });
  const { text, checkpoint, targets, passages } = mapTexts(step, ({ parts }) => ({
    parts: parts.map((part) => (isSlot(part) ? part : { ...part, text: masker.mask(part.text) })),
  })) as RecordedStep;
  return {
    text: masker.mask(text),
    checkpoint,
    targets: targets.map(safe),
    passages: passages.map((passage) => ({
      ...passage,
      moves: passage.moves.map(safeMove),
      ending: passage.ending && { ...passage.ending, evidence: masker.mask(passage.ending.evidence) },
      borrowed: passage.borrowed?.map((each) => ({ ...each, text: masker.mask(each.text) })),
    })),
  };
}

/** The text that a command types, and that neither the step nor a slot accounts for. */
export function ownTextOf(command: Command, stepText: string): string[] {
  const typed = 'value' in command ? command.value.parts : command.kind === 'open' ? command.url.parts : [];
  return typed.flatMap((part) =>
    isSlot(part) || part.text.trim() === '' || holdsWhole(stepText, part.text.trim()) ? [] : part.text,
  );
}

/** Where the text of the model's own may have come from. What it copied from the screen is a move's premise instead. */
export function borrowedText(moves: readonly Move[], stepText: string, values: Values): Passage['borrowed'] {
  return moves.flatMap(({ command, premise }) =>
    ownTextOf(command, stepText).flatMap((text): NonNullable<Passage['borrowed']> => {
      if (values.sources.outputs.some(({ output }) => holdsWhole(output, text))) return [{ text, from: 'printed' }];
      return premise?.kind === 'copied' && premise.texts.includes(text) ? [] : [{ text, from: 'unknown' }];
    }),
  );
}
