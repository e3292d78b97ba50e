// Entries of a list, such as todos, contacts or the lines of a cart: making them and removing them.
import type { Command, FormEntry } from '../../../domain/step.ts';
import { literal } from '../../../domain/text.ts';
import type { Text } from '../../../domain/text.ts';
import { textOf } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import { rule } from '../readers.ts';
import type { CommandRule } from '../readers.ts';
import { everyOf, membersOf, readTarget } from '../things.ts';
import { namesData, readDatum, readMarkedValue } from '../values.ts';
import {
  ARTICLES,
  FIELD_NOUNS,
  isAny,
  isCapitalised,
  isIn,
  isListSeparator,
  isPlainly,
  isVerbatim,
  keyOf,
  spell,
  splitAt,
  VAGUE_WORDS,
  word,
} from '../words.ts';
import type { Tokens } from '../words.ts';
import { readEntries } from './entries.ts';
import { goal } from './goal.ts';
import { CALLED, readKind, readNamed } from './named.ts';
import { isCollection, readItem } from './shopping.ts';

const CREATE =
  '((add | create) [a | an | the | another] [new] | (make | insert | log | record | schedule | write | compose | post | send | leave) (a | an | another) [new] | (save | start | enter | register | set up | open) (a | another) new)';
const LIST_NOUNS = 'todos tasks items notes contacts tags projects lists folders files cards users entries comments';

function readItems(list: Tokens, discourse: Discourse): Text[] | undefined {
  const members = membersOf(list);
  const listed = members.every((member) => readDatum(member, discourse)) ? members : [list];
  return everyOf(listed.map((member) => readItem(member, discourse)));
}

function add(list: Tokens, container: Text | undefined, discourse: Discourse): Command[] | undefined {
  return readItems(list, discourse)?.map((item) => goal({ kind: 'add', item, container }));
}

const isTitle = ({ field }: FormEntry): boolean =>
  field?.kind === 'phrase' && /\b(name|title|subject|description|text)$/i.test(spell(field.words));

function addWith(kind: Tokens, item: Text | undefined, entries: FormEntry[] | undefined): Command | undefined {
  const container = readKind(kind);
  const shown = item ?? (entries?.find(isTitle) ?? entries?.[0])?.value;
  // One title alone needs no field of that name.
  const isBare = !item && entries?.length === 1 && entries.every((entry) => isTitle(entry) || !entry.field);
  return container && entries && shown
    ? goal({ kind: 'add', item: shown, container, ...(!isBare && { entries }) })
    : undefined;
}

const ADDING: CommandRule[] = [
  rule(
    '(add | create) [the [following] | these] [{number?}] [new] {kind:words} [: | called | named] {words}',
    ({ number, kind: [noun, ...others], words }, discourse) => {
      const isPlural = isAny(noun, LIST_NOUNS) && others.length === 0;
      const items = isPlural
        ? everyOf(splitAt(words, isListSeparator).map((member) => readMarkedValue(member, discourse)))
        : undefined;
      const container = literal(keyOf(noun).replace(/ies$/, 'y').replace(/s$/, ''));
      return items?.length === (number ?? items?.length)
        ? items?.map((item) => goal({ kind: 'add', item, container }))
        : undefined;
    },
  ),
  rule(
    `${CREATE} {kind:words} [[called | named | titled | for] {item:datum?}] [,] (with [:] | : | -) {words}`,
    ({ kind, item, words }, discourse) => addWith(kind, item, readEntries(words, discourse)),
  ),
  rule(
    [
      `${CREATE} {kind:words?} [called | named | titled] {item:datum} (to | in | under) [the] {section:marked} (column | section | lane)`,
      'add {item:datum} (to | in | under) [the] {section:marked} (column | section | lane)',
    ],
    ({ kind, item, section }) =>
      goal({ kind: 'add', item, container: kind ? readKind(kind) : literal('card'), section }),
  ),
  // An unquoted name may have a "with" of its own, so what follows must name its fields.
  rule(
    `${CREATE} {kind:words} (called | named | titled) {item:marked} [,] with [a | an | the] {words}`,
    ({ kind, item, words }, discourse) => {
      const isNamed = namesData(words.slice(0, 1)) || (words.length === 2 && /^\d+$/.test(keyOf(words[0])));
      const entries = isNamed ? readEntries(words, discourse) : undefined;
      return entries?.every(({ field }) => field) ? addWith(kind, item, entries) : undefined;
    },
  ),
  rule(
    `${CREATE} (entry | expense | transaction | payment | income) (called | named | titled) {item:marked} for {words}`,
    ({ item, words }, discourse, tokens) => {
      const [, amount] = /^(?!20\d\d$)\p{Sc}?(-?\d[\d.,]*)$/u.exec(spell(textOf(words))) ?? [];
      const kind = tokens.filter((token) => isAny(token, 'entry expense transaction payment income')).slice(0, 1);
      return amount
        ? addWith(kind, item, [{ field: readTarget([word('amount')], discourse), value: literal(amount) }])
        : undefined;
    },
  ),
  rule('(add | create) (task | todo | to-do | note | reminder) {words}', ({ words }, _, [, noun]) =>
    noun &&
    !isCapitalised(noun) &&
    isCapitalised(words[0]) &&
    !words.some((token) => isVerbatim(token) || isAny(token, 'to with in : ,'))
      ? goal({ kind: 'add', item: textOf(words), container: textOf([noun]) })
      : undefined,
  ),
  rule('(add | create) a [new] (task | todo | to-do | reminder) to {words}', ({ words }, _, tokens) =>
    isIn(ARTICLES, words[0]) ||
    words.length < 2 ||
    words.some(
      (token) =>
        (isCapitalised(token) && token === words[0]) || isVerbatim(token) || isAny(token, 'list project board with'),
    )
      ? undefined
      : goal({
          kind: 'add',
          item: textOf(words),
          container: textOf(tokens.slice(-words.length - 2, -words.length - 1)),
        }),
  ),
  rule(
    `${CREATE} {kind:words} [called | named | titled] {item:datum} [,] [in | under | to | of] {words}`,
    ({ kind, item, words }, discourse) => {
      const entries = readEntries(words, discourse);
      return entries?.every(({ field }) => field) && !isIn(FIELD_NOUNS, words.at(-1))
        ? addWith(kind, item, entries)
        : undefined;
    },
  ),
  rule(
    `${CREATE} {kind:words} (of | for) {words} (for | called | named | titled) {item:datum}`,
    ({ kind, words, item }, discourse) => {
      const value =
        /^\p{Sc}?\d[\d.,]*$/u.test(spell(textOf(words))) && literal(spell(textOf(words)).replace(/\p{Sc}/u, ''));
      return value ? addWith(kind, item, [{ field: readTarget([word('amount')], discourse), value }]) : undefined;
    },
  ),
  rule('add [[the] item] {words} (to | into | in) {noun}', ({ words, noun }, discourse, tokens) =>
    isIn(FIELD_NOUNS, tokens.at(-1)) ? undefined : add(words, noun, discourse),
  ),
  rule('(add | create) {words} as [a | an] [new] {noun}', ({ words, noun }, discourse) => add(words, noun, discourse)),
  rule(`${CREATE} {noun} [to the list] ${CALLED} {words}`, ({ noun, words }, discourse) => add(words, noun, discourse)),
  rule(
    [
      `${CREATE} {words} [,] {item:datum} [(to | in) the (list | chat | conversation | feed | channel)]`,
      'new {words} : {item:datum}',
    ],
    ({ words, item }, _, [verb]) => {
      const container = readKind(words);
      // "Send a reminder" and `Enter a new password "x"` list nothing.
      const isWritten = isAny(words.at(-1), 'comment message reply note todo task item post review entry');
      return container && (isWritten || !isAny(verb, 'send leave write enter save'))
        ? goal({ kind: 'add', item, container })
        : undefined;
    },
  ),
  rule(
    '(post | send | leave) [the] (comment | message | reply | note) [saying | :] {item:datum}',
    ({ item }, _, tokens) =>
      goal({
        kind: 'add',
        item,
        container: textOf(tokens.filter((token) => isAny(token, 'comment message reply note'))),
      }),
  ),
  rule('(send | post) {item:datum} (in | to) the (chat | conversation | feed | channel)', ({ item }, _, [verb]) =>
    goal({ kind: 'add', item, container: literal(isAny(verb, 'send') ? 'message' : 'post') }),
  ),
  rule('add {words}', ({ words }, discourse) =>
    membersOf(words).every((member) => readDatum(member, discourse)) ? add(words, undefined, discourse) : undefined,
  ),
];

/** With no "a" or "new", the words are those of a button: "Add location". */
const BEGINNING: CommandRule = rule(
  [
    '((add | create | compose | write) (a | an | another | one more | a second | a third) [new | blank | empty] | (add | create | make | start | begin | compose | write) [a | another] (new | fresh | blank) | (open [up] | set up) a (new | fresh | blank)) {words}',
    '(start | begin) (adding | creating | writing | composing) (a | an) [new] {words}',
    'add a new {words} to the list',
  ],
  ({ words }, discourse) => {
    const isOther = words.some(
      (token) =>
        isPlainly(VAGUE_WORDS, token) ||
        isAny(token, 'account tab window random and or second third photo picture image attachment') ||
        readDatum([token], discourse),
    );
    const noun = isOther || isIn(FIELD_NOUNS, words.at(-1)) ? undefined : readKind(words);
    return noun && goal({ kind: 'begin', noun });
  },
);

const REMOVE = '([permanently] (remove | delete) | trash | get rid of)';

function remove(list: Tokens, container: Text | undefined, discourse: Discourse): Command[] | undefined {
  const named = readNamed(list, discourse);
  const isPicked = container && isCollection(container);
  const items = named
    ? [named.item]
    : isPicked || membersOf(list).every((member) => member.every(isVerbatim))
      ? readItems(list, discourse)
      : undefined;
  return items?.map((item) => goal({ kind: 'remove', item, ...(isPicked ? { container } : named) }));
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
    isCollection(noun) || /^((to-?do|task|shopping) )?list$|^table$/.test(spell(noun))
      ? remove(words, noun, discourse)
      : undefined,
  ),
  rule(
    '(move | send) [the] {words} [note | file | task | item | email | message] to [the] (trash | bin)',
    ({ words }, discourse) => {
      const item = readNamed(words, discourse)?.item ?? readMarkedValue(words, discourse);
      return item && goal({ kind: 'remove', item });
    },
  ),
  rule(`${REMOVE} {words}`, ({ words }, discourse) => remove(words, undefined, discourse)),
];

export const LISTING: CommandRule[] = [...ADDING, BEGINNING, ...REMOVING];
