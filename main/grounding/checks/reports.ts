// A sentence may have the words of an outcome without reporting it: "Orders placed before 2 PM ship today".
import { set } from '../vocabulary.ts';
import { wordingOf } from '../words.ts';
import { anyOf } from './messages.ts';

/** A sentence in plain form, cut at the word for the result. */
export interface Report {
  lead: string;
  result: string;
  tail: string;
  /** It came as a toast or an alert, and is not the page's standing text. */
  isAnnounced: boolean;
  /** The text beside it, which is its value if it is a label. */
  beside: string;
}

const DONE = String.raw`(?:\p{L}{3,}ed|sent|paid|complete)\b`;
const NEXT_SUBJECT = String.raw`(?!(?:has|have|was|were|is|are|successfully) )(?:\S+ ){1,4}`;
const CLAUSE_END = new RegExp(String.raw`(?<=\S ${DONE})(?:[,;]|,? and|,? but) (?=${NEXT_SUBJECT}${DONE})`, 'u');

const NOT_YET = anyOf(
  "not, never, no, \\w+n't, cannot, will, would, once, until, when, if, must, to be, to get, being, pending, please, partially, partly, almost",
);
/** Before the result, these count only since the last comma: "After review, your order was confirmed". */
const NOT_SO = /\b(be|after|before|unless|as soon as|none|nothing)\b|(^| )0 /;
const UNDONE_VALUE = /^(no|never|none|false|not yet|pending|0|[-–—])$/;
const PROGRESS = set('complete completed finished done uploaded downloaded loaded processed synced');
/** Apps and people call one notice by any of these. */
const NOTICES = set('email mail link code message request ticket');
const BY_RULE = /^ (only )?(before|after|within|every|daily|weekly|monthly|once|when|whenever|if|upon|as (soon|you))\b/;
const LONG_AGO = /\b((hour|day|week|month|year)s? ago|yesterday)\b/;
/** What can be done again and again. */
const REPEATABLE = set('saved updated changed reset');
const IDLE =
  set(`the a an my your our this that new all has have been is are was were now just successfully user details
  changes info information settings`);

/** "Order cancelled, refund completed" tells of two things, but "Once it is paid, your order is placed" of none. */
export const clausesOf = (text: string): string[] =>
  text
    .split(/[.!] |(?<=\?) /)
    .flatMap((sentence) => (NOT_YET.test(sentence) || NOT_SO.test(sentence) ? sentence : sentence.split(CLAUSE_END)));

/** "40% complete" is not complete, though "15% applied" is applied. */
export const isUnderWay = (figure: string, result: string): boolean => PROGRESS.has(result) && /^\d\d?%$/.test(figure);

/** The "discounts" of "Discounts are applied at checkout", which is about them all. */
export const kindRuledIn = (sentence: string): string | undefined =>
  /^(?:(?!(?:the|your|my|all|both|these|\d+) )\S+ ){0,2}(\p{L}+s) are (?!now |successfully )\S+ (?!successfully)\S/u.exec(
    sentence,
  )?.[1];

const names = (subject: string[], words = ''): boolean => wordingOf(words).keys.some((key) => subject.includes(key));

/** A question, a request, a condition or a standing rule. */
function isUnasserted(subject: string, { lead, result, tail, isAnnounced }: Report): boolean {
  if (lead === '' && /^(complete|reset)$/.test(result) && /^ (your|the|my|this) /.test(tail)) return true;
  const kind = kindRuledIn(lead + result + tail);
  const isRule =
    (BY_RULE.test(tail) && !/\b(was|were|been) (\w+ )?$/.test(lead)) ||
    (tail.startsWith(' automatically') && /\b(is|are) $/.test(lead)) ||
    (kind !== undefined && !subject.toLowerCase().endsWith(kind));
  return (
    NOT_YET.test(lead) ||
    NOT_SO.test(lead.slice(lead.lastIndexOf(',') + 1)) ||
    /^[^,:–—-]*\?$/.test(tail) ||
    (isRule && !isAnnounced)
  );
}

/** "Saved items" is a title, "a verified seller" a kind, and "Password reset email sent" is about the email. */
function isPartOfName(subject: string[], { lead, result, tail, isAnnounced }: Report): boolean {
  if (result === 'reset' && /^ (e-?mail|link|code|request|requested|instruction)s?\b/.test(tail)) return true;
  if (tail.startsWith(' on hold') || /(^| )an? $/.test(lead)) return true;
  const [, noun] = /^ (\p{L}+)(?: \(?\d+\)?)?$/u.exec(tail) ?? [];
  return !isAnnounced && !result.includes(' ') && /^((my|your|all|recently) )?$/.test(lead) && names(subject, noun);
}

/** "Email sent: never" is a label, whose value denies it. */
function isDeniedLabel({ result, tail, beside, isAnnounced }: Report): boolean {
  const value = /^(:|$)/.test(tail) ? tail.slice(1).trim() || (isAnnounced ? '' : beside) : '';
  return UNDONE_VALUE.test(value) || isUnderWay(value, result);
}

/** "2 of 5 files uploaded" does not say that the files are. */
function isPartly(subject: string, { lead, result }: Report): boolean {
  const [, part, whole] = /\b(\d+) (?:out )?of (\d+) (?:\p{L}+ ){0,4}$/u.exec(lead) ?? [];
  return (part !== whole && !/\d/.test(subject)) || isUnderWay(lead.split(' ').at(-2) ?? '', result);
}

/** "Shipping address saved" is neither of the billing address nor of the shipping method. */
function isOfSibling(subject: string, { lead }: Report): boolean {
  const [own = [], theirs = []] = [subject, lead].map(
    (words) => wordingOf(words.replace(/\p{L}+/gu, (word) => (IDLE.has(word.toLowerCase()) ? '' : word))).keys,
  );
  const isOneNotice = own[0] === theirs[0] && [own, theirs].every((keys) => NOTICES.has(keys[1] ?? ''));
  return (
    !isOneNotice && own.length === 2 && theirs.length === 2 && own.filter((key) => theirs.includes(key)).length === 1
  );
}

/** "Task added to project" adds no project, though "Changes saved to your profile" does save the profile. */
function isOnlyPlace(subject: string[], { lead, result, tail }: Report): boolean {
  const [, object = '', place] = /^(.*?) (?:to|into|from) (.*)$/s.exec(tail) ?? [];
  return !REPEATABLE.has(result) && !names(subject, lead + object) && names(subject.slice(-1), place);
}

/** Whether the sentence, for all its words, does not say that the subject has come to this result. */
export function saysOtherwise(subject: string, report: Report): boolean {
  const { keys } = wordingOf(subject);
  return (
    isUnasserted(subject, report) ||
    isDeniedLabel(report) ||
    isPartly(subject, report) ||
    (REPEATABLE.has(report.result) && LONG_AGO.test(report.tail)) ||
    isPartOfName(keys, report) ||
    isOfSibling(subject, report) ||
    isOnlyPlace(keys, report)
  );
}
