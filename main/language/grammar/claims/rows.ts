// What is said of one row of a table or list, read with the screen's headings and cells in hand.
import type { Phrase, Trait } from '../../../domain/check.ts';
import type { Target } from '../../../domain/target.ts';
import { type Filled, literal, type Text } from '../../../domain/text.ts';
import { ORDINALS } from '../../target-lexicon.ts';
import { textOf, type Token } from '../../token.ts';
import { tokenize } from '../../tokenize.ts';
import { type Discourse, newDiscourse } from '../discourse.ts';
import { readNumber } from '../quantities.ts';
import { applyAll, applyRules, fits, type Rule, rulesWith } from '../rule.ts';
import { everyOf, membersOf, readSubject } from '../things.ts';
import { isAny, isCapitalised, isIn, keyOf, spell, type Tokens, word, wordSet } from '../words.ts';
import { deny, valueTrait } from './traits.ts';

/** Which row: the one at a place (from 1, negative from the end), or the one with some values. */
export interface Row {
  place?: number;
  /** The table or list that it is in. */
  scope?: Target;
  traits: Trait[];
}

export interface RowClaim {
  row: Row;
  traits: Trait[];
  /** "There is a row with…" and "no row has…" are about whichever has the traits. */
  exists?: boolean;
}

/** Tells whether some words are, as a whole, one of the screen's. */
export interface RowWords {
  isHeading(words: string): boolean;
  isCell(words: string): boolean;
}

const MOST_WORDS = 40;
const LONGEST_CELL = 12;
const ROW = '(row | entry | record | line | item | card)';
const HAS = '(has | have | @show)';
const LISTED = '(@visible | in the table)';
const GRAMMAR =
  wordSet(`a an the its no not every each all any some one only row rows column cell table list there i it is are has
  have shows for of in on under as with and or to by from first last`);

const quote = (text: string): Token => ({ kind: 'quote', text: literal(text), spaceBefore: true });
const wordsOf = (tokens: Tokens): string => spell(textOf(tokens));

/** "Ann's" as "Ann" and "'s". */
function apart(token: Token): Token[] {
  const isOwner = token.kind === 'word' && token.norm.length > 2 && token.norm.endsWith("'s");
  return isOwner
    ? [...tokenize(token.raw.slice(0, -2)).map((stem) => ({ ...stem, spaceBefore: true })), word("'s")]
    : [token];
}

/** Quotes the cells that the words name, and writes each heading as `"Price" column`. */
function marked(tokens: Tokens, { isHeading, isCell }: RowWords): Token[] {
  const result: Token[] = [];
  for (let at = 0; at < tokens.length;) {
    const spans = Array.from({ length: Math.min(LONGEST_CELL, tokens.length - at) }, (_, more) =>
      tokens.slice(at, at + more + 1),
    );
    const isGrammar = ([first, second]: Tokens): boolean =>
      !second && (keyOf(first) === ',' || (isIn(GRAMMAR, first) && (at === 0 || !isCapitalised(first))));
    const span = spans.findLast((each) => !isGrammar(each) && (isHeading(wordsOf(each)) || isCell(wordsOf(each))));
    at += span?.length ?? 1;
    if (!span) result.push(...(spans[0] ?? []));
    else if (!isHeading(wordsOf(span))) result.push(quote(wordsOf(span)));
    else {
      result.push(quote(wordsOf(span)), word('column'));
      if (isAny(tokens[at], 'column cell field')) at++;
    }
  }
  return result;
}

const isCondition = fits('@visible | @hidden | {state} | (> | < | >= | <= | = | == | != | ≥ | ≤) {words}');

/** Words that are no cell of the screen must stand out as a value. */
function readCell(tokens: Tokens): Text | undefined {
  const standsOut = (token: Token): boolean =>
    token.kind !== 'word' || ((isCapitalised(token) || !/^\p{L}/u.test(token.raw)) && !isIn(GRAMMAR, token));
  const isOne = tokens.length === 1 || tokens.every((token) => token.kind !== 'quote' && keyOf(token) !== ',');
  const isValue = isOne && tokens.every(standsOut) && /[\p{L}\d]/u.test(wordsOf(tokens)) && !isCondition(tokens);
  return isValue ? textOf(tokens) : undefined;
}

function readColumn(tokens: Tokens): string | undefined {
  const [name, noun, more] = tokens.slice(Number(isAny(tokens[0], 'the a an its their his her')));
  return name?.kind === 'quote' && keyOf(noun) === 'column' && !more ? spell(name.text) : undefined;
}

/** Only a table that has a name narrows the rows down. */
function readTable(tokens: Tokens, discourse: Discourse): Pick<Row, 'scope'> | undefined {
  if (keyOf(tokens[0]) !== 'the' || !isAny(tokens.at(-1), 'table list grid')) return undefined;
  const scope = tokens.length > 2 ? readSubject(tokens, discourse) : undefined;
  return tokens.length > 2 ? scope && { scope } : {};
}

const rowRule = rulesWith({
  table: readTable,
  ordinal: (tokens: Tokens) => ORDINALS.get(tokens.map(keyOf).join(' ')),
  number: readNumber,
  cell: readCell,
  column: readColumn,
  facts: readFacts,
  row: readRow,
});

const anywhere = (cell: Text): Trait => valueTrait(undefined, cell, undefined, 'contains');
const under = (column: string, cell: Text): Trait => valueTrait(column, cell);
const within = (column: string, cell: Text): Trait => valueTrait(column, cell, undefined, 'contains');

const FACTS: Rule<Trait>[] = [
  rowRule('{column} [of | : | = | as | set to] {cell}', ({ column, cell }) => under(column, cell)),
  rowRule('{column} {is} [set to | equal to] {cell}', ({ column, is, cell }) => deny(under(column, cell), is)),
  rowRule('{column} {does} (equal~ | read~ | say~) {cell}', ({ column, does, cell }) =>
    deny(under(column, cell), does),
  ),
  rowRule(`{column} {does} ${HAS} {cell}`, ({ column, does, cell }) => deny(within(column, cell), does)),
  rowRule('{cell} (in | under) {column}', ({ cell, column }) => within(column, cell)),
  rowRule('{cell} {is} [@visible] (in | under) {column}', ({ cell, is, column }) => deny(within(column, cell), is)),
  rowRule('{cell} (as | for) {column}', ({ cell, column }) => under(column, cell)),
  rowRule('(a | an) {cell} {column}', ({ cell, column }) => under(column, cell)),
  rowRule('{cell}', ({ cell }) => anywhere(cell)),
];

function readFacts(tokens: Tokens, discourse: Discourse): Trait[] | undefined {
  const joined = tokens.map((token, at) =>
    isAny(token, 'with') && tokens[at - 1]?.kind === 'quote' ? word('and') : token,
  );
  return everyOf(membersOf(joined).map((fact) => applyRules(FACTS, fact, discourse)));
}

const ROWS: Rule<Row>[] = [
  rowRule(`[the] {place:ordinal} ${ROW} [(in | of) {table?}]`, ({ place, table }) => ({ place, traits: [], ...table })),
  rowRule('(row | line) [number | #] {place:number}', ({ place }) =>
    Number.isInteger(place) && place > 0 ? { place, traits: [] } : undefined,
  ),
  rowRule(`[the] {cell} ${ROW} | {cell} 's row`, ({ cell }) => ({ traits: [anywhere(cell)] })),
  rowRule(`the ${ROW} (for | of | with | containing | where | whose | named | that has) {facts}`, ({ facts }) => ({
    traits: facts,
  })),
  rowRule('{column} {cell}', ({ column, cell }) => ({ traits: [within(column, cell)] })),
  rowRule('{cell}', ({ cell }) => ({ traits: [anywhere(cell)] })),
];

function readRow(tokens: Tokens, discourse: Discourse): Row | undefined {
  return applyRules(ROWS, tokens, discourse);
}

/** "Does not have A and B" may deny either or both. */
function claimOf(row: Row, facts: Trait[], negated = false): RowClaim | undefined {
  return negated && facts.length > 1 ? undefined : { row, traits: facts.map((fact) => deny(fact, negated)) };
}

const CLAIMS: Rule<RowClaim>[] = [
  rowRule(
    [
      `(there (is | 's) | @person [can | should] @see | {table?} [should] ${HAS}) (a | an) ${ROW} (with | containing | showing | where | whose | for) {facts}`,
      `(a | an | at least one) ${ROW} (with | containing | showing | where | whose | for) {facts} (exists | (is | should be) ${LISTED} | appears)`,
      `([at least] one | a | an) ${ROW} ${HAS} {facts} | one of the (rows | entries | items | cards) ${HAS} {facts}`,
    ],
    ({ facts, table }) => ({ row: { traits: [], ...table }, traits: facts, exists: true }),
  ),
  rowRule(
    `no ${ROW} ${HAS} {facts} | there (is | 's) no ${ROW} (with | containing | showing) {facts}`,
    ({ facts }) => ({ row: { traits: [] }, traits: facts, exists: false }),
  ),
  rowRule(`{row} {does} ${HAS} {facts}`, ({ row, does, facts }) => claimOf(row, facts, does)),
  rowRule(`{row} ((is | should be) ${LISTED} | appears) [in {table?}] with {facts}`, ({ row, facts, table }) =>
    claimOf({ ...row, ...table }, facts),
  ),
  rowRule("{row} 's {facts}", ({ row, facts }) => claimOf(row, facts)),
  rowRule('{column} (of | for | in | on) {row} {is} [set to | equal to] {cell}', ({ column, row, is, cell }) =>
    claimOf(row, [under(column, cell)], is),
  ),
  rowRule('{column} (of | for | in | on) {row} {does} (equal~ | read~ | say~) {cell}', ({ column, row, does, cell }) =>
    claimOf(row, [under(column, cell)], does),
  ),
  rowRule(`{column} (of | for | in | on) {row} {does} ${HAS} {cell}`, ({ column, row, does, cell }) =>
    claimOf(row, [within(column, cell)], does),
  ),
  rowRule(
    `[@person [can | should] @see | {table?} [should] @show] {facts} (for | in | on | of) {row}`,
    ({ facts, row, table }) => claimOf({ ...row, ...table }, facts),
  ),
];

function tokensOf(sentence: readonly Filled<Phrase>[], screen: RowWords): Token[] {
  const tokens = sentence.flatMap(({ text, isVerbatim }) => (isVerbatim ? quote(text) : tokenize(text).flatMap(apart)));
  return tokens.length > MOST_WORDS ? [] : marked(tokens, screen);
}

/** Each way to read the sentence as being about a row. */
export function readRowClaims(sentence: readonly Filled<Phrase>[], screen: RowWords): RowClaim[] {
  return applyAll(CLAIMS, tokensOf(sentence, screen), newDiscourse());
}

/** The headings and the values that a sentence names, whatever it says of them. */
export function namedIn(
  sentence: readonly Filled<Phrase>[],
  screen: RowWords,
): { columns: string[]; values: string[] } {
  const tokens = tokensOf(sentence, screen);
  const quotes = (isColumn: boolean): string[] =>
    tokens.flatMap((token, at) =>
      token.kind === 'quote' && isAny(tokens[at + 1], 'column') === isColumn ? spell(token.text) : [],
    );
  return { columns: quotes(true), values: quotes(false) };
}
