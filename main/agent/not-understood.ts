import type { Failure } from '../domain/run.ts';
import type { Screen } from '../domain/screen.ts';
import { adviceFor } from './commands/check-advice.ts';
import { listCandidates } from './failure.ts';

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];
}

/** The failure for words that only a model could carry out, with the controls that share the most words with them. */
export function notUnderstood(words: string, reason: string, screen: Screen, isCheck = false): Failure {
  const said = new Set(wordsIn(words));
  const nearest = screen.elements
    .filter((element) => element.name && !element.covered && (element.clickable || element.role === 'field'))
    .map((element) => ({ element, shared: wordsIn(element.name).filter((word) => said.has(word)).length }))
    .toSorted((a, b) => b.shared - a.shared);
  return {
    message: `Not understood: "${words}". ${reason}`,
    candidates: listCandidates(nearest.map(({ element }) => element)),
    advice:
      (isCheck ? adviceFor(words, screen) : undefined) ??
      'Reword it as one action or check on a visible label (Tap "Save"; Verify "Saved" is shown), ' +
        'teach it by showing it once in the app, or add a model with --model-url.',
  };
}
