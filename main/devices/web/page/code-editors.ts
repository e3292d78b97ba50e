// Code editors that draw their text themselves, and take keys through an input that is hidden.
import { queryAll } from './natives.ts';
import { boxOf } from './tree.ts';

/** CodeMirror 5, Monaco and Ace. */
const ROOT_CLASSES = ['CodeMirror', 'monaco-editor', 'ace_editor'];
const ROOTS = ROOT_CLASSES.map((name) => `.${name}`).join();
const ROOT_CLASS = new RegExp(`(^| )(${ROOT_CLASSES.join('|')})( |$)`);
const LINES = '.CodeMirror-code .CodeMirror-line, .view-lines > .view-line, .ace_text-layer .ace_line';
const INPUTS = '.native-edit-context, textarea';

/** Monaco gives its popups the editor's class too. */
export function isCodeEditor(element: Element): boolean {
  return ROOT_CLASS.test(element.getAttribute('class') ?? '') && inputOf(element) !== null;
}

/** The editor that takes its keys through this input. */
export const editorOf = (input: Element): Element | null => (input.matches(INPUTS) ? input.closest(ROOTS) : null);

export const inputOf = (editor: Element): Element | null => editor.querySelector(INPUTS);

/** Only the lines in view are drawn, and Monaco keeps them in no order. */
export function codeIn(editor: Element): string {
  return queryAll(editor, LINES)
    .toSorted((a, b) => boxOf(a)[1] - boxOf(b)[1])
    .map((line) => line.textContent.replaceAll('\u00a0', ' ').replaceAll('\u200b', ''))
    .join('\n');
}
