import { literal } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import { textTarget } from '../discourse.ts';
import { rule } from '../readers.ts';
import type { CommandRule } from '../readers.ts';
import { CONTROL_NOUNS, isAny, isIn, isVerbatim, keyOf, spell } from '../words.ts';
import { goal } from './goal.ts';

const BOX = '[the] search [field | box | bar | input | function | feature] [at the top | in the header]';
const SEARCH_FOR =
  '(search [@app | the (site | catalog | store | shop)] for | look up | query for | (do | perform | run | make) a search (for | on | with))';
const TERM =
  '[the | a | an] [search] (product | item | term | word | keyword | text | phrase | query | name | user | contact | order [number | id] | city) [called | named | :]';

export const SEARCHING: CommandRule[] = [
  rule('(search [for] | find | look for) [a] {noun} from {from:marked} to {to:marked}', ({ from, to }) => {
    const [origin, destination] = [textTarget(literal('From')), textTarget(literal('To'))];
    return [
      { kind: 'set', target: origin, value: from } as const,
      { kind: 'set', target: destination, value: to } as const,
      goal({ kind: 'submit' }),
    ];
  }),
  rule(
    [
      `(search [for] | look (up | for) | find) {query:value} (in | using | with | via | from | through) ${BOX}`,
      `search for ${TERM} {query:marked} (in | using | with | via | from) ${BOX}`,
      'search : {query:value}',
      'find (products | items | results) (matching | containing | for) {query:datum}',
      `use ${BOX} to (find | look (for | up) | search [for]) [the] {query:value}`,
      `(${SEARCH_FOR} | search [by | with | using]) ${TERM} {query:marked}`,
      `${SEARCH_FOR} the (term | keyword | word | text) : {query:value}`,
      `find ${TERM} {query:marked} by searching [for it]`,
      'search by (name | title | keyword | number | id) for {query:marked}',
      'search {query:marked}',
    ],
    ({ query }) => goal({ kind: 'search', query }),
  ),
  rule(
    [
      'search for {query:datum} (in | among | within) {noun}',
      'search [in] [the] {noun} for ({query:datum} | {query:marked})',
    ],
    ({ query, noun }, _, tokens) => {
      const isEverywhere =
        /^(again|header|app|application|site|catalog|store|shop|list|table|products|items|page)$/i.test(spell(noun));
      return isIn(CONTROL_NOUNS, tokens.at(-1))
        ? undefined
        : goal({ kind: 'search', query, ...(!isEverywhere && { among: noun }) });
    },
  ),
  // The words around the one value only say what sort of thing it finds.
  rule(
    [
      `${SEARCH_FOR} {words} [,] (named | called | titled | containing | matching | about | like | such as | e.g. | e.g | for example) [,] {query:datum}`,
      `${SEARCH_FOR} {query:datum} {words}`,
    ],
    ({ words, query }, _, tokens) => {
      const isKind = words.length === 1 && words[0]?.kind === 'word' && /[^s]s$/.test(keyOf(words[0]));
      const isDescribed =
        tokens.at(-1) !== words.at(-1) && !words.some(isVerbatim) && !isAny(words.at(-1), 'not no never');
      return isKind || isDescribed ? goal({ kind: 'search', query }) : undefined;
    },
  ),
  rule([`${SEARCH_FOR} [the] {query:value}`, 'filter [the] {noun?} (with | using | for) {query:datum}'], ({ query }) =>
    goal({ kind: 'search', query }),
  ),
  rule('search for {words}', ({ words }) =>
    words.length === 1 && isIn(CONTROL_NOUNS, words[0]) ? goal({ kind: 'search', query: textOf(words) }) : undefined,
  ),
  rule('search {query:value}', ({ query }, _, [, first, ...rest]) =>
    rest.length === 0 && !isAny(first, 'again results now') ? goal({ kind: 'search', query }) : undefined,
  ),
];
