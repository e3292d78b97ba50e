import { distance } from 'fastest-levenshtein';
import type { Element } from '../domain/screen.ts';
import type { Intent, Target } from '../domain/target.ts';
import type { Filled } from '../domain/text.ts';
import { isToggle, labelOf, type Layout } from './layout.ts';
import { wantedOf } from './names.ts';
import { plainText, wordingOf } from './words.ts';

const SHOWN = 5;
const COMPARED_CHARACTERS = 32;

/** What the user may have meant by a target that is not there, the likeliest first. */
export function nearestTo(layout: Layout, target: Filled<Target>, intent: Intent): Element[] {
  const readings = target.kind === 'phrase' ? target.readings : [{ name: target.name, roles: [target.role] }];
  const roles = new Set(readings.flatMap((reading) => reading.roles ?? []));
  const wanted = wordingOf(readings.findLast(({ name }) => name)?.name ?? '');
  const all = wantedOf(target.kind === 'phrase' ? target.words : target.name, true);
  const name = wanted.plain.slice(0, COMPARED_CHARACTERS);

  const likeness = new Map<string, { element: Element; score: number }>();
  for (const element of layout.elements) {
    const isFit =
      intent === 'type' ? element.role === 'field' : intent === 'toggle' ? isToggle(element) : roles.has(element.role);
    const label = plainText(labelOf(element) || element.hint || '');
    if (!isFit && (intent === 'type' || !label)) continue;
    const key = label || `${element.role} ${element.id}`;
    const text = label.slice(0, COMPARED_CHARACTERS);
    const spelling = 1 - distance(name, text) / Math.max(1, name.length, text.length);
    const keys = all.sieve.test(label) ? wordingOf(label).keys : [];
    const shared = keys.filter((word) => all.keys.includes(word)).length / Math.max(1, keys.length);
    const score =
      spelling + shared + (isFit ? 0.3 : 0) + (layout.ownerOf(element) ? 0.1 : 0) - (element.covered ? 0.2 : 0);
    if (score > (likeness.get(key)?.score ?? -1)) likeness.set(key, { element, score });
  }
  const ranked = [...likeness.values()].sort((a, b) => b.score - a.score);
  return ranked.slice(0, SHOWN).map(({ element }) => element);
}
