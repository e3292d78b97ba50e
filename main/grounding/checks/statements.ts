import type { Layout } from '../layout.ts';
import { contentOf } from './areas.ts';
import { saysGist } from './gist.ts';
import { textOn } from './passages.ts';
import { type CheckOf, decide, messagesIn, quoted, type Seen, unclear, type Verdict } from './verdict.ts';

/** Only a text can bear a statement out. That none does is no proof against it. */
export function checkStatement(check: CheckOf<'statement'>, layout: Layout, { events }: Seen): Verdict {
  const states = (text: string): boolean => !text.endsWith('?') && saysGist(text, check.words);
  const alerts = layout.elements.filter(
    (part) => !part.covered && layout.closest(part, ({ role }) => role === 'alert'),
  );
  const element = [...alerts, ...contentOf(layout)].find(
    (each) =>
      ['text', 'heading', 'alert'].includes(each.role) &&
      layout.ownerOf(each)?.role !== 'button' &&
      states(textOn(each)),
  );
  const text = element ? textOn(element) : messagesIn(events).find(states);
  return text === undefined
    ? unclear(`Nothing on the screen says ${quoted(check.words)}`)
    : decide(check, true, `The screen says ${quoted(text)}`, { element });
}
