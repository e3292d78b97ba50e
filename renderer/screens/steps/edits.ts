// Changes to whole rows, and the place where a paused run goes on.
import { type EditorState, StateEffect, StateField, type TransactionSpec } from '@codemirror/state';

/** The end of the line before the paused one, so that a step that is typed in between is run too. -1 at the top. */
const setAnchor = StateEffect.define<number | undefined>();

export const pauseAnchor = StateField.define<number | undefined>({
  create: () => undefined,
  update(anchor, { effects, changes }) {
    const set = effects.find((effect) => effect.is(setAnchor));
    if (set) return set.value;
    return anchor === undefined || anchor < 0 ? anchor : changes.mapPos(anchor, -1);
  },
});

/** The first line that has text from there on. */
export function resumeLineOf(state: EditorState): number | undefined {
  const anchor = state.field(pauseAnchor);
  if (anchor === undefined) return undefined;
  let line = anchor < 0 ? 1 : state.doc.lineAt(anchor).number + 1;
  while (line < state.doc.lines && /^\s*(?:#|$)/.test(state.doc.line(line).text)) line++;
  return line;
}

export function cursorLineOf({ doc, selection }: EditorState): number {
  return doc.lineAt(selection.main.head).number;
}

/** Marks a pause at a step, which may have moved since its run began, or with none clears the mark. */
export function pausing({ doc }: EditorState, step: { line: number; text: string } | undefined): TransactionSpec {
  if (!step) return { effects: setAnchor.of(undefined) };
  const parts = step.text.split('***');
  const holders = [...doc.iterLines()].flatMap((text, index) =>
    parts.every((part) => text.includes(part)) ? [index + 1] : [],
  );
  const [nearest = step.line] = holders.toSorted((a, b) => Math.abs(a - step.line) - Math.abs(b - step.line));
  const { from, to } = doc.line(Math.min(nearest, doc.lines));
  return { effects: setAnchor.of(from - 1), selection: { anchor: to }, scrollIntoView: true };
}

/** Puts steps after the cursor's line. At a pause, steps that are `done` already go before it, and the run passes them by. */
export function inserting(state: EditorState, lines: string[], areDone = false): TransactionSpec {
  const { from, to, text, number } = state.doc.line(cursorLineOf(state));
  const steps = lines.join('\n');
  const common = { scrollIntoView: true, userEvent: 'input.step' };
  if (areDone && number === resumeLineOf(state)) {
    const selection = { anchor: to + steps.length + 1 };
    return {
      ...common,
      changes: { from, insert: `${steps}\n` },
      selection,
      effects: setAnchor.of(from + steps.length),
    };
  }
  const insert = text.trim() === '' ? steps : `\n${steps}`;
  return { ...common, changes: { from: to, insert }, selection: { anchor: to + insert.length } };
}

/** Removes a line with its line break. */
export function removing({ doc }: EditorState, line: number): TransactionSpec {
  const { from, to } = doc.line(line);
  return {
    changes: line < doc.lines ? { from, to: to + 1 } : { from: Math.max(0, from - 1), to },
    userEvent: 'delete',
  };
}

/** Moves a line to just before line `before`, which may be one past the last. */
export function moving(state: EditorState, line: number, before: number): TransactionSpec {
  const { doc } = state;
  if (before === line || before === line + 1) return {};
  const { text } = doc.line(line);
  const isLast = before > doc.lines;
  const from = isLast ? doc.length : doc.line(before).from;
  const changes = state.changes([
    removing(state, line).changes ?? [],
    { from, insert: isLast ? `\n${text}` : `${text}\n` },
  ]);
  const anchor = changes.mapPos(from, 1) - (isLast ? 0 : 1);
  return { changes, selection: { anchor }, userEvent: 'move.line' };
}
