// Whether the screen says that something has happened: "the order is placed".
import type { Check } from '../../domain/check.ts';
import type { Filled } from '../../domain/text.ts';
import type { Layout } from '../layout.ts';
import { plain, wordingOf } from '../words.ts';
import { indexOfPhrase, takesWholeForPart } from './compare.ts';
import { neighbourOf } from './labelled-values.ts';
import { latestOf, type Message, told } from './messages.ts';
import { listedRowOf } from './passages.ts';
import { clausesOf, saysOtherwise } from './reports.ts';
import { type CheckOf, decide, notFound, type Seen, sentenceOf, undecidable, type Verdict } from './verdict.ts';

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
const DEEDS = /^(\p{L}{4,}?)(?:ation|ration|ing|ption)$/u;
const THANKS = /^thanks?\b.*\b(order|booking) (number|reference|id|#)/;

/** "Saved!" and "Your changes have been saved" name nothing, so they are about whatever was just done. */
const GENERAL =
  /^(?:(?:your |all )?(?:changes|details|email(?=.*sent\b)) )?(?:(?:has|have) been |was |were |is |are )?(?:successfully )?\w+(?: successfully)?[.!]?$/;

function reports(check: CheckOf<'outcome'>, layout: Layout, message: Message, sentence: string): boolean {
  const { isAnnounced, tone, element } = message;
  const results = [check.result, ...(SAME_RESULT.find((group) => group.includes(check.result)) ?? [])];
  // "Table reserved" confirms a reservation.
  const root = /^(confirmed|placed|completed|successful)$/.test(check.result) && DEEDS.exec(check.subject)?.[1];
  const deed = root ? new RegExp(`\\b${root}\\p{L}{0,2}ed\\b`, 'iu').exec(sentence)?.[0] : undefined;
  const result = deed ?? results.find((word) => indexOfPhrase(sentence, word) >= 0);
  if (!result || tone === 'error') return false;
  const at = deed ? sentence.indexOf(deed) : indexOfPhrase(sentence, result);
  const [lead, tail] = [sentence.slice(0, at), sentence.slice(at + result.length)];
  const beside = plain((element && neighbourOf(layout, element)[0]?.name) ?? '');
  if (saysOtherwise(check.subject, { lead, result, tail, isAnnounced, beside })) return false;
  // "Refund request received" says that a refund has been asked for.
  const isAskedFor = /\brequest (\w+ ){0,2}$/.test(lead) && !/request/i.test(check.subject);
  if (isAskedFor && result === 'received' && !/^(submitted|sent|created)$/.test(check.result)) return false;
  if (takesWholeForPart(check.subject, sentence)) return false;
  const isSaid = (key: string): boolean => wordingOf(sentence).keys.includes(key);
  if (check.place && / to /.test(sentence) && !isSaid(check.place)) return false;
  const subject = wordingOf(check.subject).keys;
  // Of a name, every word counts: "Order 12" is not "Order 13", nor "Desk Lamp" "Floor Lamp".
  const isNamed = /\d|\s\p{Lu}/u.test(check.subject);
  const isAbout =
    deed !== undefined ||
    ((isAnnounced || tone === 'success') && /^(item|product|changes?)$/i.test(check.subject)) ||
    (isNamed ? subject.every(isSaid) : subject.some(isSaid));
  const isNews = isAnnounced || tone === 'success' || element?.role === 'heading';
  return isAbout || (GENERAL.test(sentence) && (isNews || result === check.result));
}

export function checkOutcome(check: CheckOf<'outcome'>, layout: Layout, seen: Seen): Verdict {
  // One row's status, or one step of a tracker, is not news of the whole screen.
  const messages = latestOf(layout, seen).filter(
    ({ element, isAnnounced, tone }) => !element || isAnnounced || tone === 'error' || !listedRowOf(layout, element),
  );
  const isThanked = ({ text, tone }: Message): boolean =>
    tone === 'success' &&
    /^(placed|confirmed)$/.test(check.result) &&
    THANKS.exec(plain(text))?.[1] === plain(check.subject);
  const report = messages.find(
    (message) =>
      isThanked(message) ||
      clausesOf(plain(message.text)).some((sentence) => reports(check, layout, message, sentence)),
  );
  if (report) return decide(check, true, told(report), { element: report.element });
  const contrary = messages.find(
    ({ tone, text }) =>
      tone === 'error' || new RegExp(`\\b(?:not (?:yet |been )*|un)${check.result}`).test(plain(text)),
  );
  if (contrary) return decide(check, false, told(contrary), { element: contrary.element });
  return notFound(check, `Nothing on the screen says that the ${check.subject} is ${check.result}`);
}

const DENIED =
  /^(?:(?:the|my) (?<thing>[a-z ]{1,40}) (?:(?:is|was|are|were)(?: not|n't)|ha(?:s|ve)(?: not|n't) been)|no (?<any>[a-z ]{1,40}) (?:is|was|are|were|ha(?:s|ve) been)) (?<result>\w+ed|sent|paid)$/;
const OF_ONE_AMONG_OTHERS = /^(first|second|third|last|other|next|previous|old) /;
const OF_A_CONTROL = /^(displayed|listed|(un)?(selected|checked|ticked)|enabled|disabled|focused|required)$/;

/** "The message was not sent" cannot rest on some other text while the screen says that it was. */
export function doubtOfDeniedOutcome(check: Filled<Check>, layout: Layout, seen: Seen): Verdict | undefined {
  const written = sentenceOf(check);
  const { thing, any, result = '' } = DENIED.exec(written.charAt(0).toLowerCase() + written.slice(1))?.groups ?? {};
  const subject = thing ?? any;
  if (!subject || OF_ONE_AMONG_OTHERS.test(subject) || OF_A_CONTROL.test(result)) return undefined;
  const { kind, evidence, element } = checkOutcome({ kind: 'outcome', subject, result }, layout, seen);
  // A bare "Completed" may be the title of a section.
  const isTitle = element && !element.name.includes(' ') && element.role !== 'alert';
  return kind === 'holds' && !isTitle ? undecidable(`${evidence}, which may say the opposite`) : undefined;
}
