import type { Check } from '../domain/check.ts';
import type { Filled } from '../domain/text.ts';
import { checkChange, checkComparison } from './checks/changes.ts';
import { checkCount } from './checks/counts.ts';
import { checkSorted } from './checks/lists.ts';
import { checkMessage } from './checks/messages.ts';
import { checkOrder } from './checks/order.ts';
import { checkOutcome } from './checks/outcomes.ts';
import { checkPresence } from './checks/presence.ts';
import { checkRequest } from './checks/requests.ts';
import { checkScreen, checkTitle, checkUrl } from './checks/screens.ts';
import { checkSession } from './checks/session.ts';
import { checkStatement } from './checks/statements.ts';
import { checkState } from './checks/states.ts';
import { checkDistinct, checkTraits } from './checks/things/claims.ts';
import { checkValue } from './checks/values.ts';
import { type Seen, type Verdict, wordsOfTarget } from './checks/verdict.ts';
import { layoutOf } from './layout.ts';

export type { Seen, Verdict };

/** Judges one claim on one screen. It holds only on evidence, which the verdict states. */
export function evaluateCheck(check: Filled<Check>, seen: Seen): Verdict {
  const verdict = evaluateReading(check, seen);
  if (!verdict.isUnfound || !check.otherwise) return verdict;
  const other = evaluateCheck(check.otherwise, seen);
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
      return checkValue(check, layout);
    case 'state':
      return checkState(check, layout);
    case 'count':
      return checkCount(check, layout);
    case 'order':
      return checkOrder(check, layout);
    case 'change':
      return checkChange(check, layout, seen);
    case 'sorted':
      return checkSorted(check, layout);
    case 'traits':
      return checkTraits(check, layout);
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
      return checkStatement(check, layout, seen);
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
