// Picking an answer that a step names, in whatever form the app offers it.
import type { Element } from '../../domain/screen.ts';
import type { Text } from '../../domain/text.ts';
import { literal } from '../../domain/text.ts';
import { isToggle } from '../../grounding/layout.ts';
import { indexOfRun, sameWords, wordingOf } from '../../grounding/words.ts';
import type { Decision, Situation } from '../planner.ts';
import { locatorOf, tap, wordingWith } from './moves.ts';
import { answersOn } from './seeing/choices.ts';

/** The move that picks the one answer of that name. "Express" is "Express ($9)", but "L" is not "XL". */
export function choose(
  value: Text,
  situation: Situation,
  purpose: string,
  isOwn: (element: Element) => boolean = () => true,
): Decision | undefined {
  const { screen, fill } = situation;
  // The question need not be repeated in its answer: "express delivery".
  const wanted = wordingOf(
    fill(value).replace(/(?<=^(?:standard|express|free|next.day|overnight)) (?:delivery|shipping)$/i, ''),
  );
  const answers = answersOn(screen).filter(({ element }) => isOwn(element));
  const same = answers.filter(({ label }) => sameWords(wordingOf(label).words, wanted.words));
  const [answer, rival] =
    same.length > 0
      ? same
      : answers.filter(({ label }) => {
          const at = indexOfRun(wordingOf(label).words, wanted.words);
          return at === 0 || (at > 0 && /^(size|colou?r|pay|credit|debit)\b/i.test(label));
        });
  if (!answer || rival) return undefined;
  const { element, label } = answer;
  const target = locatorOf(screen, element);
  if (element.options)
    return { kind: 'act', command: { kind: 'set', target, value: literal(label) }, purpose, element };
  if (isToggle(element)) return { kind: 'act', command: { kind: 'toggle', target, to: true }, purpose, element };
  return tap(screen, element, purpose, wordingWith(situation, value));
}
