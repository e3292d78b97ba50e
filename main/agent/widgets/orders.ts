// The many names of one way to sort: "cheapest first", "Price (low to high)", "Lowest price".
import { wordingOf } from '../../grounding/words.ts';

type Way = 'up' | 'down';

/** Words that say both what is compared and which comes first. */
const SUPERLATIVES: [RegExp, key: string, Way][] = [
  [/\b(cheapest|least expensive)\b/, 'price', 'up'],
  [/\b(priciest|most expensive)\b/, 'price', 'down'],
  [/\b(newest|latest|most recent|new to old)\b/, 'date', 'down'],
  [/\b(oldest|earliest|old to new)\b/, 'date', 'up'],
  [/\b(top|best|highest) rated\b/, 'rating', 'down'],
  [/\b(z (to )?a|reverse alphabetical(ly)?)\b/, 'name', 'down'],
  [/\b(a (to )?z|alphabetical(ly)?)\b/, 'name', 'up'],
];
const WAYS: [RegExp, Way][] = [
  [/\b(asc(ending)?|increasing|low (to )?high|lowest|smallest)\b/, 'up'],
  [/\b(desc(ending)?|decreasing|high (to )?low|highest|largest)\b/, 'down'],
];
const IDLE = /\b(sort(ed)?|order|by|in|from|to|first|the)\b/g;

/** What is compared and which way, in one spelling. Undefined where the words do not say both. */
export function orderIn(text: string): string | undefined {
  const words = wordingOf(text).words.join(' ');
  // Of "high to low" and "newest to oldest", the first word tells.
  const [said] = [...SUPERLATIVES, ...WAYS.map(([pattern, way]) => [pattern, '', way] as const)]
    .filter(([pattern]) => pattern.test(words))
    .toSorted(([a], [b]) => words.search(a) - words.search(b));
  if (!said) return undefined;
  const [, implied, way] = said;
  const bare = [...SUPERLATIVES, ...WAYS].reduce((rest, [pattern]) => rest.replace(pattern, ''), words);
  const key = [...new Set(wordingOf(`${implied} ${bare.replace(IDLE, '')}`).keys)].join(' ');
  return key ? `${key} ${way}` : undefined;
}
