import type { Check } from '../domain/check.ts';
import { fill, type Filled } from '../domain/text.ts';
import { readWithLabels } from '../language/grammar/claims/labels.ts';
import { isQuality } from '../language/grammar/claims/qualities.ts';
import { checkChange, checkComparison, checkHistory } from './checks/changes.ts';
import { containsPhrase } from './checks/compare.ts';
import { checkCount } from './checks/counts.ts';
import { doubtOfDenial } from './checks/denials.ts';
import { doubtOfEvidence } from './checks/doubts.ts';
import { checkFeature } from './checks/features.ts';
import { checkSorted } from './checks/lists.ts';
import { refuteMeasure } from './checks/measures.ts';
import { checkMessage } from './checks/messages.ts';
import { checkOrder } from './checks/order.ts';
import { checkOutcome, doubtOfDeniedOutcome } from './checks/outcomes.ts';
import { textOn, textsOf } from './checks/passages.ts';
import { checkPresence } from './checks/presence.ts';
import { checkRequest } from './checks/requests.ts';
import { checkRow, doubtOfColumn, isBesideTables } from './checks/rows.ts';
import { checkScreen, checkTitle } from './checks/screens.ts';
import { saidOutright } from './checks/sentences.ts';
import { checkSession } from './checks/session.ts';
import { checkStatement } from './checks/statements/alignment.ts';
import { PIECE_NOUNS } from './checks/statements/lexicon.ts';
import { checkState } from './checks/states.ts';
import { checkDistinct, checkTraits } from './checks/things/claims.ts';
import { headOf } from './checks/things/nouns.ts';
import { checkUrl } from './checks/urls.ts';
import { checkValue } from './checks/values.ts';
import { isWorded, messagesIn, type Seen, undecidable, type Verdict, wordsOfTarget } from './checks/verdict.ts';
import { checkChosenIn, checkWidgetValue } from './checks/widgets.ts';
import { layoutOf } from './layout.ts';

export type { Seen, Verdict };

/** Judges one claim on one screen. It holds only on evidence, which the verdict states. */
export function evaluateCheck(check: Filled<Check>, seen: Seen): Verdict {
  const { sentence = [], negated } = check;
  const layout = layoutOf(seen.screen);
  const ofFeature = checkFeature(sentence, layout);
  if (ofFeature) return ofFeature;
  const ofRow = checkRow(sentence, layout);
  if (ofRow?.kind === 'holds') return ofRow;
  const verdict = evaluateWords(check, seen);
  const rival =
    check.isAmbiguous && check.otherwise && verdict.kind === 'holds' && evaluateWords(check.otherwise, seen);
  if (rival && rival.kind !== 'holds' && !rival.isUnfound)
    return undecidable(`The step can be read in two ways. ${verdict.evidence}. ${rival.evidence}`);
  const refutation =
    verdict.kind === 'holds' && (refuteMeasure(check, layout, verdict) ?? doubtOfDeniedOutcome(check, layout, seen));
  if (refutation) return refutation;
  const isShown = verdict.kind === 'holds' && !verdict.byAbsence && !negated;
  // A page's own summary may speak of what a table under it also lists.
  if (ofRow) return isShown && isBesideTables(layout, ofRow, verdict) ? verdict : ofRow;
  return (isShown && (doubtOfColumn(sentence, layout) ?? doubtOfEvidence(check, layout, verdict))) || verdict;
}

function evaluateWords(check: Filled<Check>, seen: Seen): Verdict {
  const read = evaluateReadings(check, seen);
  const verdict =
    read.kind === 'holds'
      ? read
      : (asWritten(check, read, seen) ?? saidOutright(check, read, layoutOf(seen.screen)) ?? read);
  // To find nothing proves nothing if a label was taken apart.
  const other = verdict.kind === 'holds' && !verdict.byAbsence ? undefined : withLabels(check, seen);
  return other && (other.kind === 'holds' || verdict.kind === 'holds') ? other : verdict;
}

/** The verdict on the claim's own words, if they hold and its reading has not shown it to be false. */
function asWritten(check: Filled<Check>, { kind, isUnfound, element }: Verdict, seen: Seen): Verdict | undefined {
  if (!check.asWritten || check.negated) return undefined;
  // An app may state a count of more than it lists, which is then no count of its list.
  if (check.kind === 'count' && kind === 'fails' && !isUnfound && isWorded(check, /\b(list|listed|table|grid)\b/))
    return undefined;
  const isOpen = kind === 'undecidable' || isUnfound || check.kind === 'count';
  // What was found may have been compared with too many of the words: "Visa ending in 4242".
  const isWordy =
    ['value', 'traits', 'present'].includes(check.kind) &&
    element &&
    !check.asWritten.some(({ isVerbatim }) => isVerbatim);
  if (!isOpen && !isWordy) return undefined;
  const about = isOpen || element?.role === 'heading' ? undefined : element;
  const verdict = checkStatement(check.asWritten, layoutOf(seen.screen), seen, about);
  // A statement needs no word for a chip or a card, so any lone 2 would do for "2 chips".
  const isOfPieces = check.kind === 'count' && PIECE_NOUNS.has(headOf(wordsOfTarget(check.target)));
  const isBare = isOfPieces && verdict.element && /^\d+$/.test(textOn(verdict.element));
  // Nor does an active tab "Members (4)" say that 4 members are active.
  const [quality = ''] = check.kind === 'count' && kind === 'fails' ? wordsOfTarget(check.target).split(' ') : [];
  const isUnsaid = isQuality(quality) && !containsPhrase(verdict.evidence, quality);
  return verdict.kind === 'holds' && !isBare && !isUnsaid ? verdict : undefined;
}

/** The verdict on the whole sentence, if some of its words turn out to be a label. */
function withLabels({ sentence }: Filled<Check>, seen: Seen): Verdict | undefined {
  if (!sentence) return undefined;
  const texts = [...seen.screen.elements, ...(seen.before?.elements ?? [])].flatMap(textsOf);
  const checks = readWithLabels(sentence, [...texts, ...messagesIn(seen.events)]);
  return checks && evaluateEither([fill(checks, String)], seen);
}

function evaluateReadings(check: Filled<Check>, seen: Seen, sentence = check.sentence): Verdict {
  const read = evaluateReading(check, seen);
  const verdict = (read.kind === 'holds' && doubtOfDenial({ ...check, sentence }, layoutOf(seen.screen), read)) || read;
  if (!verdict.isUnfound || !check.otherwise) return verdict;
  const other = evaluateReadings(check.otherwise, seen, sentence);
  const isBetter = other.kind !== 'undecidable' && !other.isUnfound;
  return isBetter || verdict.isMisread ? other : verdict;
}

function evaluateEither(options: Filled<Check>[][], seen: Seen): Verdict {
  const verdicts = options.flatMap((checks) => {
    const each = checks.map((check) => evaluateCheck(check, seen));
    return each.find(({ kind }) => kind !== 'holds') ?? each.slice(-1);
  });
  const open = verdicts.find(({ kind }) => kind === 'holds') ?? verdicts.find(({ kind }) => kind === 'undecidable');
  return open ?? { kind: 'fails', evidence: verdicts.map(({ evidence }) => evidence).join(', and ') };
}

function evaluateReading(check: Filled<Check>, seen: Seen): Verdict {
  const layout = layoutOf(seen.screen);
  switch (check.kind) {
    case 'present':
      return checkPresence(check, layout, seen);
    case 'value':
      return checkHistory(check, layout, seen) ?? checkWidgetValue(check, layout) ?? checkValue(check, layout);
    case 'state':
      return checkChosenIn(check, layout) ?? checkState(check, layout);
    case 'count':
      return checkCount(check, layout);
    case 'order':
      return checkOrder(check, layout);
    case 'change':
      return checkChange(check, layout, seen);
    case 'sorted':
      return checkSorted(check, layout);
    case 'traits':
      return checkTraits(check, layout, seen.before);
    case 'each': {
      const { target, expected, negated } = check;
      const listing = { noun: wordsOfTarget(target), traits: [] };
      return checkTraits(
        {
          kind: 'traits',
          target,
          listing,
          quantity: 'all',
          traits: [{ kind: 'value', comparison: 'contains', expected }],
          negated,
        },
        layout,
      );
    }
    case 'distinct':
      return checkDistinct(check, layout);
    case 'comparison':
      return checkComparison(check, layout);
    case 'statement':
      return checkStatement(check.phrases ?? [{ text: check.words }], layout, seen);
    case 'either':
      return evaluateEither(check.options, seen);
    case 'url':
      return checkUrl(check, layout);
    case 'title':
      return checkTitle(check, layout);
    case 'screen':
      return checkScreen(check, layout);
    case 'message':
      return checkMessage(check, layout, seen);
    case 'outcome':
      return (check.result.startsWith('signed ') ? checkSession : checkOutcome)(check, layout, seen);
    case 'request':
      return checkRequest(check, seen);
  }
}
