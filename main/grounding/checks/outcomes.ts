// Whether the screen says that something has happened: "the order is placed".
import type { Element } from '../../domain/screen.ts';
import type { Layout } from '../layout.ts';
import { rowOf, seriesWith } from '../members.ts';
import { plain, wordingOf } from '../words.ts';
import { indexOfPhrase } from './compare.ts';
import { anyOf, messagesOf, told } from './messages.ts';
import { type CheckOf, decide, notFound, type Seen, type Verdict } from './verdict.ts';

/** Other words in which apps report the same result. */
const SAME_RESULT = [
  ['placed', 'confirmed', 'received', 'thank you for your', 'thanks for your'],
  ['completed', 'complete', 'confirmed', 'finished'],
  ['saved', 'updated', 'changed'],
  ['submitted', 'sent', 'received'],
  ['created', 'registered', 'added'],
  ['cancelled', 'canceled'],
  ['successful', 'successfully', 'success', 'succeeded'],
];
const NOT_YET = anyOf(
  "not, never, no, \\w+n't, cannot, will, would, once, until, when, if, must, to be, to get, being, pending, please",
);

function isListed(layout: Layout, element: Element): boolean {
  const row = rowOf(layout, element);
  return row !== undefined && (seriesWith(layout, row)?.members.length ?? 0) > 1;
}

export function checkOutcome(check: CheckOf<'outcome'>, layout: Layout, seen: Seen): Verdict {
  const results = [check.result, ...(SAME_RESULT.find((group) => group.includes(check.result)) ?? [])];
  const subject = wordingOf(check.subject).keys;
  const messages = messagesOf(layout, seen);
  const report = messages.find(({ text, isAnnounced, tone, element }) =>
    plain(text)
      .split(/[.!] /)
      .some((sentence) => {
        const result = results.find((word) => indexOfPhrase(sentence, word) >= 0);
        if (!result || tone === 'error' || NOT_YET.test(sentence.slice(0, sentence.indexOf(result)))) return false;
        const isSaid = (key: string): boolean => wordingOf(sentence).keys.includes(key);
        // One row's status, or one step of a tracker, is not news of the whole screen.
        if (element && !isAnnounced && isListed(layout, element)) return false;
        const isAbout =
          (isAnnounced && /^(item|product)$/i.test(check.subject)) ||
          (subject.some(isSaid) && subject.filter((key) => /\d/.test(key)).every(isSaid));
        const isNews = isAnnounced || tone === 'success' || element?.role === 'heading';
        // A toast that names another thing ("Address saved") says nothing of this one.
        const isGeneral =
          /^(?:(?:your |all )?(?:changes|settings|details|email) )?(?:(?:has|have) been |was |were |is |are )?(?:successfully )?\w+(?: successfully)?[.!]?$/.test(
            sentence,
          );
        return isAbout || (isGeneral && (isNews || result === check.result));
      }),
  );
  if (report) return decide(check, true, told(report), { element: report.element });
  const contrary = messages.find(
    ({ tone, text }) =>
      tone === 'error' || new RegExp(`\\b(?:not (?:yet |been )*|un)${check.result}`).test(plain(text)),
  );
  if (contrary) return decide(check, false, told(contrary), { element: contrary.element });
  return notFound(check, `Nothing on the screen says that the ${check.subject} is ${check.result}`);
}
