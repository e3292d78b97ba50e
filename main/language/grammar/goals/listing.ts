// Entries of a list, such as todos, contacts or the lines of a cart: making them and removing them.
import type { Command, FormEntry } from '../../../domain/step.ts';
import { literal } from '../../../domain/text.ts';
import type { Text } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import { rule } from '../readers.ts';
import type { CommandRule } from '../readers.ts';
import { applyRules } from '../rule.ts';
import type { Rule } from '../rule.ts';
import { everyOf, membersOf } from '../things.ts';
import { readDatum, readMarkedValue } from '../values.ts';
import {
  ARTICLES,
  CONTROL_NOUNS,
  FIELD_NOUNS,
  PREPOSITIONS,
  isAny,
  isIn,
  isListSeparator,
  isVerbatim,
  keyOf,
  spell,
  splitAt,
} from '../words.ts';
import type { Tokens } from '../words.ts';
import { readEntries } from './entries.ts';
import { goal } from './goal.ts';
import { isCollection, readItem } from './shopping.ts';

const CREATE = '((add | create) [a | an | the | another] [new] | make a new)';
const CALLED = '(called | named | titled | saying | with [the] (text | title | name) | :)';

function readItems(list: Tokens, discourse: Discourse): Text[] | undefined {
  const members = membersOf(list);
  const listed = members.every((member) => readDatum(member, discourse)) ? members : [list];
  return everyOf(listed.map((member) => readItem(member, discourse)));
}

function add(list: Tokens, container: Text | undefined, discourse: Discourse): Command[] | undefined {
  return readItems(list, discourse)?.map((item) => goal({ kind: 'add', item, container }));
}

/** What sort of thing is made: "todo", "calendar event". */
function readKind(words: Tokens): Text | undefined {
  const isPlain = words.every((token) => token.kind === 'word' && !isIn(PREPOSITIONS, token) && !isIn(ARTICLES, token));
  return words.length <= 2 && isPlain ? textOf(words) : undefined;
}

const isTitle = ({ field }: FormEntry): boolean =>
  field?.kind === 'phrase' && /\b(name|title|subject|description|text)$/i.test(spell(field.words));

const ADDING: CommandRule[] = [
  rule(
    '(add | create) [the [following] | these] [{number?}] [new] {kind:words} [: | called | named] {words}',
    ({ number, kind: [noun, ...others], words }, discourse) => {
      const isPlural = isAny(noun, 'todos tasks items notes') && others.length === 0;
      const items = isPlural
        ? everyOf(splitAt(words, isListSeparator).map((member) => readMarkedValue(member, discourse)))
        : undefined;
      const container = literal(keyOf(noun).slice(0, -1));
      return items?.length === (number ?? items?.length)
        ? items?.map((item) => goal({ kind: 'add', item, container }))
        : undefined;
    },
  ),
  rule(
    `${CREATE} {kind:words} [[called | named | titled] {item:datum?}] [,] with [:] {words}`,
    ({ kind, item, words }, discourse) => {
      const container = readKind(kind);
      const entries = container && readEntries(words, discourse);
      const shown = item ?? (entries?.find(isTitle) ?? entries?.[0])?.value;
      // One title alone needs no field of that name.
      const isBare = !item && entries?.length === 1 && entries.every(isTitle);
      return entries && shown && !isBare ? goal({ kind: 'add', item: shown, container, entries }) : undefined;
    },
  ),
  rule('add [[the] item] {words} (to | into | in) {noun}', ({ words, noun }, discourse, tokens) =>
    isIn(FIELD_NOUNS, tokens.at(-1)) ? undefined : add(words, noun, discourse),
  ),
  rule('(add | create) {words} as [a | an] [new] {noun}', ({ words, noun }, discourse) => add(words, noun, discourse)),
  rule(`${CREATE} {noun} ${CALLED} {words}`, ({ noun, words }, discourse) => add(words, noun, discourse)),
  rule([`${CREATE} {words} {item:datum} [to the list]`, 'new {words} : {item:datum}'], ({ words, item }) => {
    const container = readKind(words);
    return container && goal({ kind: 'add', item, container });
  }),
  rule(
    [
      '(post | send | leave) [a | the] [new] {words} [saying | with [the] text | :] {item:datum}',
      '(make | enter) [a] new {words} [called | named | :] {item:datum}',
    ],
    ({ words, item }) =>
      words.length === 1 && isAny(words[0], 'comment message reply note todo task item')
        ? goal({ kind: 'add', item, container: textOf(words) })
        : undefined,
  ),
  rule('(send | post) {item:datum} (in | to) the (chat | conversation | feed | channel)', ({ item }, _, [verb]) =>
    goal({ kind: 'add', item, container: literal(isAny(verb, 'send') ? 'message' : 'post') }),
  ),
  rule('add {words}', ({ words }, discourse) =>
    membersOf(words).every((member) => readDatum(member, discourse)) ? add(words, undefined, discourse) : undefined,
  ),
];

const REMOVE = '(remove | delete | trash | get rid of)';

/** `the "Milk" todo`, `the note called "Ideas"`. A chip or a link is a control, and is left to its own button. */
const NAMED_ENTRY: Rule<Text> = rule(
  '[the] [{before:words?} [called | named | titled]] {item:datum} [{after:words?}]',
  ({ before = [], item, after = [] }, _, tokens) => {
    const kind = [...before, ...after];
    const isOther = kind.some(
      (token) =>
        (isIn(CONTROL_NOUNS, token) && !isAny(token, 'item row card')) ||
        isAny(token, 'first second third last all every completed filter'),
    );
    return kind.length <= 1 && readKind(kind) && !isOther && tokens.some(isVerbatim) ? item : undefined;
  },
);

function remove(list: Tokens, container: Text | undefined, discourse: Discourse): Command[] | undefined {
  const named = applyRules([NAMED_ENTRY], list, discourse);
  const isPicked = container && isCollection(container);
  const items = named
    ? [named]
    : isPicked || membersOf(list).every((member) => member.every(isVerbatim))
      ? readItems(list, discourse)
      : undefined;
  return items?.map((item) => goal({ kind: 'remove', item, ...(isPicked && { container }) }));
}

const REMOVING: CommandRule[] = [
  rule(
    [
      `(empty | clear [out]) {noun}`,
      `${REMOVE} (everything | (all [the] | every) (item~ | product~)) (from | in) {noun}`,
    ],
    ({ noun }) => (isCollection(noun) ? goal({ kind: 'remove', container: noun }) : undefined),
  ),
  rule([`${REMOVE} {words} (from | in) {noun}`, 'take {words} (out of | off) {noun}'], ({ words, noun }, discourse) =>
    isCollection(noun) || /^((to-?do|task|shopping) )?list$/.test(spell(noun))
      ? remove(words, noun, discourse)
      : undefined,
  ),
  rule(`${REMOVE} {words}`, ({ words }, discourse) => remove(words, undefined, discourse)),
];

export const LISTING: CommandRule[] = [...ADDING, ...REMOVING];
