// What the app has told its user: errors, confirmations and toasts, also those that have gone again.
import type { Element, Screen } from '../../domain/screen.ts';
import { isLow } from '../bars.ts';
import { titleOf } from '../context.ts';
import { unmarkedDialog } from '../kinds.ts';
import { hasControlRole, isEntry, isInput, type Layout, once } from '../layout.ts';
import { gapBetween, heightOf } from '../space.ts';
import { plain, wordingOf, wordingOfCode } from '../words.ts';
import { containsPhrase, indexOfPhrase } from './compare.ts';
import { saysGist } from './gist.ts';
import { bubbleOf, findPassages, listedRowOf, outermostOf, textIn, textOn } from './passages.ts';
import {
  type CheckOf,
  decide,
  isWorded,
  messagesIn,
  notFound,
  quoted,
  type Seen,
  undecidable,
  type Verdict,
} from './verdict.ts';

export interface Message {
  text: string;
  element?: Element;
  /** The app marked it as a message: a toast, an alert, a dialog. */
  isAnnounced: boolean;
  tone?: 'error' | 'success';
}

export const anyOf = (phrases: string): RegExp => new RegExp(`\\b(?:${phrases.trim().split(/,\s*/).join('|')})\\b`);

/** These make any text an error. The milder ones may as well be a hint under a field, unless it is announced. */
const ERROR =
  anyOf(`error, invalid, incorrect, failed, failure, unsuccessful, (?:not|n't) successful, went wrong, is wrong, ^wrong, is required, is too (?:short|long), not valid, (?:do|does|did)(?: not|n't) match,
  could(?: not|n't), unable to, denied, declined, insufficient, not found, has expired, enter a valid, already (?:exists|taken|registered|in use), (?:can't|cannot) be (?:blank|empty)`);
const MILD_ERROR =
  anyOf(`required, must, cannot, can't, not, isn't, please (?:enter|fill|select|provide|choose|include), ^enter, try again, too (?:short|long|many),
  at least, sorry, oops, unknown, missing, locked, expired, wrong, exceeds, problem, unavailable`);
const SUCCESS = anyOf('success, successful, successfully, thank you, thanks, congratulations, all set');
const MILD_SUCCESS = anyOf(
  'saved, added, created, updated, sent, done, complete, completed, confirmed, placed, verified, applied, submitted, deleted, removed, copied, welcome',
);

/** Longer text is an article or release notes, whatever thanks it holds. */
const MAX_NOTICE_LENGTH = 160;

function toneOf(text: string, isAnnounced: boolean, code: string): Message['tone'] {
  const { words } = wordingOfCode(code);
  const said = plain(text).replace(/\b(no|0|without) errors?\b/, '');
  // Red and green are also the colours of figures and captions.
  const isWorded = isAnnounced || said.split(' ').length > 2 || MILD_ERROR.test(said) || MILD_SUCCESS.test(said);
  const isCoded = words.some(
    (word) => /^(error|errors|invalid|failure)$/.test(word) || (word === 'danger' && isWorded),
  );
  if (isCoded || ERROR.test(said)) return 'error';
  if (words.includes('success') && isWorded) return 'success';
  if (isAnnounced && (MILD_ERROR.test(said) || /^(choose|select|pick) an? /.test(said))) return 'error';
  if (/\b(once|when|if|until)\b[^.!,]* success/.test(said)) return undefined;
  return (SUCCESS.test(said) && said.length <= MAX_NOTICE_LENGTH) || (isAnnounced && MILD_SUCCESS.test(said))
    ? 'success'
    : undefined;
}

const SUPPOSING = /^(what to do )?if [^,]*$|\bwill be \w+ after \d+ $/;
const QUESTION_OR_RULE = /^(why|what|how) .*\?$|^an? [^,:]{1,40} is \w+ed (if|when) /;
const TALLY =
  /^(failed|declined) \w+s( \(\d+\))?$|\berror (logs?|rates?|report(s|ing))\b|^0 (\w+ )?failed$|^[\w ]+: 0%?$/;

/** "Why was my payment declined?", "It will be locked after 5 failed attempts" and "Failed jobs" report no error. */
function onlySpeaksOfErrors({ text, isAnnounced, element }: Message): boolean {
  const said = plain(text);
  const isIdle = (sentence: string): boolean => {
    const error = ERROR.exec(sentence);
    return (
      !error ||
      TALLY.test(sentence) ||
      QUESTION_OR_RULE.test(sentence) ||
      SUPPOSING.test(sentence.slice(0, error.index))
    );
  };
  const isMarked = isAnnounced || /error|invalid|danger|failure|alert|red/i.test(`${element?.id} ${element?.clues}`);
  return !isMarked && ERROR.test(said) && said.split(/(?<=[.!?]) /).every(isIdle);
}

const namesOn = once((screen: Screen) => new Set(screen.elements.map(({ name }) => name)));

/** It came with the last action, on a screen that has mostly stayed. */
function isAnswer({ element }: Message, { screen, before }: Seen): boolean {
  if (!before || namesOn(before).has(element?.name ?? '')) return false;
  return namesOn(screen).intersection(namesOn(before)).size * 2 > namesOn(screen).size;
}

export function hasErrorUnder(layout: Layout, field: Element): boolean {
  const next = layout.elements[layout.endOf(field)];
  return (
    next !== undefined &&
    !isInput(next) &&
    // A toast follows the last field in the document, wherever it is drawn.
    !/toast|snackbar/i.test(next.clues ?? '') &&
    gapBetween(field.bounds, next.bounds) < 2 * heightOf(next.bounds) &&
    toneOf(textOn(next), next.role === 'alert', `${next.id ?? ''} ${next.clues ?? ''}`) === 'error'
  );
}

/** "Please choose a payee" under a field is an error or a mere hint. */
export function hasDemandUnder(layout: Layout, field: Element): boolean {
  const next = layout.elements[layout.endOf(field)];
  return next?.role === 'text' && MILD_ERROR.test(plain(textOn(next)));
}

/** It is an error if the last action brought it up under a field that was there already, and is not being typed in. */
function isNewDemand(layout: Layout, remark: Element, before: Screen | undefined): boolean {
  const field = layout.elements[remark.index - 1];
  if (!before || !field || !isEntry(field) || field.focused || !hasDemandUnder(layout, field)) return false;
  return (
    before.elements.some(
      ({ role, name, ref }) =>
        role === field.role && (name ? name === field.name : ref !== undefined && ref === field.ref),
    ) && !namesOn(before).has(remark.name)
  );
}

/** A text that is built as a notice, or that says something has been done and came with the last action. */
function isNotice({ name, clues = '' }: Element, before: Screen | undefined): boolean {
  if (/message.?bar|callout|\b(alert|toast|snackbar|flash)\b/i.test(clues)) return true;
  return (
    /^(\S+ ){1,5}\w+ed[.!]?$/.test(name) &&
    !MILD_ERROR.test(plain(name)) &&
    before !== undefined &&
    !namesOn(before).has(name)
  );
}

/** "Build failed" in a list of emails, or "Thanks" in a chat, is not the app speaking. */
function isContentRow(layout: Layout, element: Element): boolean {
  if (bubbleOf(layout, element)) return true;
  const row = listedRowOf(layout, element);
  return row !== undefined && layout.labelsIn(row) > (row.clickable ? 1 : 2) && !layout.subtreeOf(row).some(isEntry);
}

/** The label of a field may turn red with its error. */
function isFieldLabel({ elements }: Layout, { index, name, clues = '' }: Element): boolean {
  const isCalledSo =
    /(form|input)-?label/i.test(clues) && !COMPLAINT.test(plain(name)) && !MILD_ERROR.test(plain(name));
  return (
    isCalledSo ||
    elements
      .slice(index + 1, index + 4)
      .some((field) => field.role === 'field' && field.name !== '' && name.replace(/\s*\*$/, '') === field.name)
  );
}

/** The messages in front, or those that are covered. */
function messagesOn(layout: Layout, areCovered: boolean, before?: Screen): Message[] {
  const hasInvalidField = layout.elements.some(({ invalid, covered }) => invalid && Boolean(covered) === areCovered);
  return layout.elements.flatMap((element): Message[] => {
    const text = element.role === 'alert' ? textIn(layout, element) : textOn(element);
    if (
      !text ||
      Boolean(element.covered) !== areCovered ||
      isInput(element) ||
      hasControlRole(layout.ownerOf(element) ?? element)
    )
      return [];
    const isAnnounced = Boolean(layout.closest(element, ({ role }) => role === 'alert' || role === 'dialog'));
    const parent = layout.parentOf(element);
    const code = [element, ...(parent && layout.inputsIn(parent) === 0 && layout.labelsIn(parent) <= 3 ? [parent] : [])]
      .map(({ id = '', clues = '' }) => `${id} ${clues}`)
      .join(' ');
    if (!isAnnounced && (/error|invalid/i.test(code) ? isFieldLabel(layout, element) : isContentRow(layout, element)))
      return [{ text, element, isAnnounced }];
    const isUnderBadField =
      hasInvalidField &&
      Boolean(layout.elements[element.index - 1]?.invalid) &&
      [MILD_ERROR, COMPLAINT].some((form) => form.test(plain(text)));
    const tone =
      isUnderBadField || isNewDemand(layout, element, before)
        ? 'error'
        : toneOf(
            text,
            Boolean(layout.closest(element, ({ role }) => role === 'alert')) ||
              isNotice(element, before) ||
              (element.role === 'heading' && !MILD_ERROR.test(plain(text)) && /^\w+ \w+ed\b/.test(text)),
            code,
          );
    return [
      { text, element, isAnnounced, tone: tone ?? (element.role === 'alert' && hasInvalidField ? 'error' : undefined) },
    ];
  });
}

/** One element for each error on the screen. */
export function errorsOn(layout: Layout): Element[] {
  return outermostOf(
    layout,
    messagesOn(layout, false).flatMap(
      ({ tone, element }) => (tone === 'error' && element && !isFieldLabel(layout, element) && element) || [],
    ),
  );
}

function messagesOf(layout: Layout, { events, before }: Seen): Message[] {
  return [
    ...messagesOn(layout, false, before),
    ...messagesIn(events).map((text): Message => ({ text, isAnnounced: true, tone: toneOf(text, true, '') })),
  ];
}

/** A toast that an earlier action left behind says nothing of the last one, if that has had an answer of its own. */
export function latestOf(layout: Layout, seen: Seen): Message[] {
  const messages = messagesOf(layout, seen);
  const said = messagesIn(seen.events).map(plain);
  const isLeftOver = ({ element, text }: Message): boolean =>
    layout.closest(element, ({ role }) => role === 'alert') !== undefined &&
    !said.some((news) => news.includes(plain(text)) || plain(text).includes(news)) &&
    Boolean(seen.before?.elements.some(({ ref, name }) => ref === element?.ref && name === element?.name));
  const fresh = messages.filter((message) => !isLeftOver(message));
  const isAnswered = fresh.some(({ element, tone }) => !element && tone !== undefined);
  return isAnswered ? messages.filter((message) => message.tone === 'error' || fresh.includes(message)) : messages;
}

export const told = ({ text, element }: Message): string =>
  `The message ${quoted(text)} ${element ? 'is' : 'was'} shown`;

const isWarning = ({ text, element }: Message): boolean =>
  /^\W*(warning|caution)\b|⚠/i.test(text) ||
  (/warn/i.test(`${element?.id} ${element?.clues}`) && text.split(' ').length > 2);

function isSentencesOf(text: string, words: string): boolean {
  const [said, wanted] = [plain(text), plain(words)];
  const at = indexOfPhrase(said, wanted);
  const [before, after] = [said.slice(0, at), said.slice(at + wanted.length - 1)];
  // A snackbar's own button follows its words.
  return (
    at >= 0 &&
    /^[^\p{L}\p{N}]*$|[.!?:] $/u.test(before) &&
    /^[.!?]|^.([.!?:]|[^\p{L}\p{N}]*$| (undo|close|dismiss|ok|retry|view)\W*$)/u.test(after)
  );
}

/** How forms word a complaint, which nothing but its colour may mark as one. */
const COMPLAINT =
  /^(required\W*$|(please |enter (a|an|your) |select (a|an) |choose (a|an) ))|\b(too (short|long)|is missing|cannot|can't)\b/;

/** A message that is there may be the one that is denied. */
function doubtOfSilence(
  { tone, expected, isGist }: CheckOf<'message'>,
  layout: Layout,
  ofTone: Message[],
): Verdict | undefined {
  if (expected !== undefined && !isGist) return undefined;
  const isComplaint = (remark: Element): boolean =>
    remark.role === 'text' &&
    !remark.covered &&
    COMPLAINT.test(plain(remark.name)) &&
    layout.elements
      .slice(Math.max(0, remark.index - 2), remark.index)
      .some((field) => isEntry(field) && field.bounds[3] <= remark.bounds[1] + 2) &&
    !layout.elements.some((field) => isInput(field) && field.name === remark.name);
  // "The email error" is not the one under the password.
  const isMeant = (field: Element): boolean => containsPhrase(titleOf(layout, field), expected ?? '');
  const namesField = layout.elements.some((field) => isEntry(field) && isMeant(field));
  const mayBeIt = ({ index, name }: Element): boolean => {
    const [, subject] = /^(\p{L}[\p{L} ]*) is (?:required|not valid|invalid)\W*$/u.exec(name) ?? [];
    if (namesField && subject && !/^(this|the) /i.test(subject) && !/\b(field|value|input)$/i.test(subject)) {
      const isOfLabel = layout.elements
        .slice(Math.max(0, index - 6), index)
        .some((label) => plain(label.name).replace(/ ?\*$/, '') === plain(subject));
      if (isOfLabel) return containsPhrase(subject, expected ?? '');
    }
    const field = namesField && layout.elements.slice(Math.max(0, index - 3), index).findLast(isEntry);
    return !field || isMeant(field);
  };
  const remark = tone === 'error' ? layout.elements.find((each) => isComplaint(each) && mayBeIt(each)) : undefined;
  if (remark) return undecidable(`${quoted(remark.name)} stands under a field, and may be an error`, [remark]);
  const [other] = ofTone.filter(({ element }) => element && mayBeIt(element));
  return other && undecidable(`${told(other)}, and may be the one that is meant. Quote its words`);
}

/** A page's help may have the words of an error in it, but was there all along. */
const isStandingText = ({ element, isAnnounced }: Message, { before }: Seen): boolean =>
  !isAnnounced &&
  element !== undefined &&
  (/^\w+_\w+$/.test(element.name) || (before !== undefined && namesOn(before).has(element.name)));

/** One that an earlier action brought may still be at the foot of the window. */
function mayBeToast(layout: Layout, message: Message, seen: Seen): boolean {
  const { element } = message;
  if (element && isContentRow(layout, element)) return false;
  return (
    !isStandingText(message, seen) || (element !== undefined && !element.offscreen && isLow(layout.screen, element))
  );
}

export function checkMessage(check: CheckOf<'message'>, layout: Layout, seen: Seen): Verdict {
  const { tone, expected } = check;
  // A toast has gone once it has left the screen, but an error that came and went was still shown.
  const messages = (check.negated ? messagesOf : latestOf)(layout, seen).filter(
    ({ element }) =>
      element || !check.negated || check.isEver || ((tone === 'error' || tone === 'warning') && expected === undefined),
  );
  const isOfTone = (message: Message): boolean =>
    tone === 'any'
      ? message.isAnnounced || message.tone !== undefined
      : tone === 'warning'
        ? message.tone === 'error' || isWarning(message)
        : message.tone === tone;
  const isToast = !check.negated && isWorded(check, /\b(toast|snack ?bar)\b/i);
  // One word, as in "an email error", is also the label of a field. A sentence speaks for itself.
  const speaksForItself = (message: Message): boolean =>
    tone === 'any'
      ? !isToast || mayBeToast(layout, message, seen)
      : message.tone === undefined &&
        !(check.isGist && !check.negated && isStandingText(message, seen)) &&
        (message.isAnnounced ||
          MILD_ERROR.test(plain(message.text)) ||
          wordingOf(expected ?? '').words.length > 2 ||
          /[^\0-\u024f]/.test(expected ?? '') ||
          tone === 'success');
  const says = (text: string, words: string): boolean =>
    check.isWhole
      ? isSentencesOf(text, words)
      : containsPhrase(text, words) || (Boolean(check.isGist) && saysGist(text, words));
  const isMeant = (message: Message): boolean =>
    expected === undefined
      ? isOfTone(message) && (Boolean(check.negated) || !onlySpeaksOfErrors(message) || isAnswer(message, seen))
      : says(message.text, expected) &&
        (isOfTone(message) || speaksForItself(message) || (Boolean(check.negated) && !check.isGist));
  const match = messages.find(isMeant);
  if (match) return decide(check, true, told(match), { element: match.element });

  // A dialog leaves the page in sight. What is not marked as one may as well be a whole new screen.
  const behind = check.negated ? messagesOn(layout, true).find(isMeant) : undefined;
  if (behind && layout.elements.some(({ role, covered }) => role === 'dialog' && !covered))
    return decide(check, true, `${told(behind)} behind a dialog`, { element: behind.element });
  if (behind && unmarkedDialog(layout))
    return undecidable(`The message ${quoted(behind.text)} is covered, but has not gone`);

  const texts = messages.flatMap(({ element }) => element ?? []);
  const [spread] =
    expected && !messages.some(({ text }) => containsPhrase(text, expected))
      ? findPassages(layout, texts, expected)
      : [];
  if (spread) return decide(check, true, told({ ...spread, isAnnounced: false }), { element: spread.element });
  const others = messages.filter((message) => message.isAnnounced || message.tone);
  const doubt = check.negated ? doubtOfSilence(check, layout, others.filter(isOfTone)) : undefined;
  if (doubt) return doubt;
  const kind = tone === 'any' ? 'message' : `${tone} message`;
  const instead = others[0] && !check.negated ? `. ${told(others[0])}` : '';
  return notFound(
    check,
    `No ${kind}${expected ? ` saying ${quoted(expected)}` : ''} is shown${instead}`,
    others.flatMap(({ element }) => element ?? []),
  );
}
