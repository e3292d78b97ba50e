import { literal } from '../../domain/text.ts';
import { evaluateCheck } from '../../grounding/checks.ts';
import { findColumn } from '../../grounding/checks/lists.ts';
import { layoutOf } from '../../grounding/layout.ts';
import { plain } from '../../grounding/words.ts';
import type { Skill } from '../planner.ts';
import { awaiting, done, lastTurn, tap } from './moves.ts';
import { hasResponded } from './seeing/page.ts';

const SORT = literal('Sort');

/** By the heading of a column, which turns the order round at each tap, or else by the app's Sort control. */
export const sort: Skill<'sort'> = ({ choice, by, direction }, situation) => {
  const { screen, history, fill } = situation;
  if (lastTurn(situation, 'choose')) return done(`Chose "${fill(choice)}" as the order`);
  const column = findColumn(layoutOf(screen), fill(by));
  // The orders may be on offer under the name of what they sort by: "Price", then "Low to high".
  const [, order = ''] = fill(choice).split(/, /);
  const offered = screen.elements.find(({ role, name }) => role === 'radio' && order && plain(name) === plain(order));
  const caption = offered && screen.elements.slice(0, offered.index).findLast(({ role }) => role === 'heading');
  if (offered && caption && plain(caption.name) === plain(fill(by))) {
    const target = { kind: 'phrase' as const, words: by, readings: [{ name: by }] };
    return { kind: 'act', command: { kind: 'set', target, value: literal(offered.name) }, purpose: 'choose' };
  }
  if (!column) {
    const target = { kind: 'phrase' as const, words: SORT, readings: [{ name: SORT }] };
    return { kind: 'act', command: { kind: 'set', target, value: choice }, purpose: 'choose' };
  }
  const verdict = evaluateCheck({ kind: 'sorted', by: fill(by), direction }, { screen, events: [] });
  const last = history.at(-1);
  if (verdict.kind === 'holds' && (last || direction)) return done(verdict.evidence, column);
  const mayTap = !last || (history.length === 1 && verdict.kind === 'fails' && hasResponded(last, screen));
  return mayTap
    ? tap(screen, column, 'sort')
    : awaiting(`Tapped the heading, but it did not sort. ${verdict.evidence}`);
};
